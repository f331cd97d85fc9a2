//! What proves that a message comes from one side. The code cannot, since others may have seen it.

use ring::rand::{self, RandomlyConstructable, SystemRandom};
use ring::signature::{ED25519, Ed25519KeyPair, KeyPair, Signature, UnparsedPublicKey};
use serde::{Deserialize, Serialize};

use super::spelling::bytes;

/// The seed of an Ed25519 key. Each side makes a new one for each invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity(#[serde(with = "bytes")] pub [u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicKey(#[serde(with = "bytes")] pub [u8; 32]);

impl Identity {
    pub fn random() -> Self {
        Self(random_bytes())
    }

    pub fn public_key(self) -> PublicKey {
        PublicKey(self.key_pair().public_key().as_ref().try_into().expect("it has 32 bytes"))
    }

    pub fn sign(self, message: &[u8]) -> Signature {
        self.key_pair().sign(message)
    }

    fn key_pair(self) -> Ed25519KeyPair {
        Ed25519KeyPair::from_seed_unchecked(&self.0).expect("any 32 bytes are a seed")
    }
}

impl PublicKey {
    pub fn has_signed(self, message: &[u8], signature: &[u8]) -> bool {
        UnparsedPublicKey::new(&ED25519, self.0).verify(message, signature).is_ok()
    }
}

/// From the system, and never from `--seed`.
pub fn random_bytes<Bytes: RandomlyConstructable>() -> Bytes {
    rand::generate(&SystemRandom::new()).expect("the system has a random source").expose()
}
