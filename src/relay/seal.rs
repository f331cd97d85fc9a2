//! Turning a code into a topic and a key, and a message into text that the server cannot read.
//!
//! A sealed message is the Base64 of a nonce and a ChaCha20-Poly1305 box. In the box are the
//! sender's public key, its Ed25519 signature of the rest, and the JSON, padded with spaces.
//! Later versions must keep this much, so that this one can tell them from junk.

use std::num::NonZeroU32;

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::{hmac, pbkdf2};

use crate::session::online::{Code, Identity, Message, PublicKey, Received, random_bytes};

/// The server sees the topic, so each guess at the code behind it must be slow.
const ROUNDS: NonZeroU32 = NonZeroU32::new(600_000).unwrap();
/// The JSON's length is a multiple of this, so that it says little of the game.
const PADDING: usize = 512;
/// ntfy makes an attachment of anything longer.
pub const LONGEST: usize = 4095;

pub struct Keys {
    pub topic: String,
    cipher: LessSafeKey,
}

impl Keys {
    /// It takes a few tenths of a second.
    pub fn derive(code: Code) -> Self {
        let (salt, password, mut secret) = (b"tictactoe online", code.to_string(), [0; 32]);
        pbkdf2::derive(pbkdf2::PBKDF2_HMAC_SHA256, ROUNDS, salt, password.as_bytes(), &mut secret);
        Self::from_secret(secret)
    }

    pub fn from_secret(secret: [u8; 32]) -> Self {
        let derive =
            |purpose: &[u8]| hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &secret), purpose);
        let key = UnboundKey::new(&CHACHA20_POLY1305, derive(b"key").as_ref());
        Self {
            topic: BASE64_URL_SAFE_NO_PAD.encode(&derive(b"topic").as_ref()[..24]),
            cipher: LessSafeKey::new(key.expect("both have 32 bytes")),
        }
    }

    pub fn seal(&self, sender: Identity, mut json: Vec<u8>) -> String {
        json.resize(json.len().next_multiple_of(PADDING), b' ');
        self.encrypt([&sender.public_key().0, sender.sign(&json).as_ref(), &json].concat())
    }

    pub(super) fn encrypt(&self, mut sealed: Vec<u8>) -> String {
        let nonce: [u8; NONCE_LEN] = random_bytes();
        self.cipher
            .seal_in_place_append_tag(
                Nonce::assume_unique_for_key(nonce),
                Aad::empty(),
                &mut sealed,
            )
            .expect("it is far short of the cipher's limit");
        BASE64_STANDARD.encode([&nonce[..], &sealed].concat())
    }

    /// `None` for junk: whatever was not sealed with this code and signed by its sender.
    pub fn open(&self, text: &str) -> Option<Received> {
        let mut bytes =
            BASE64_STANDARD.decode(Some(text).filter(|it| it.len() <= LONGEST)?).ok()?;
        let (nonce, sealed) = bytes.split_first_chunk_mut()?;
        let nonce = Nonce::assume_unique_for_key(*nonce);
        let plain = self.cipher.open_in_place(nonce, Aad::empty(), sealed).ok()?;
        let (&sender, signed) = plain.split_first_chunk()?;
        let (sender, (signature, json)) = (PublicKey(sender), signed.split_first_chunk::<64>()?);
        sender
            .has_signed(json, signature)
            .then(|| Received { sender, message: Message::from_json(json) })
    }
}
