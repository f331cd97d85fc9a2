//! The short code that two friends share. It is the only secret between them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::identity::random_bytes;

/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Eleven random digits of base 32, and one that checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code([u8; Self::LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum CodeError {
    WrongLength,
    Mistyped,
}

impl Code {
    pub const LENGTH: usize = 12;

    pub fn random() -> Self {
        Self::from_bytes(random_bytes())
    }

    pub fn from_bytes(bytes: [u8; Self::LENGTH]) -> Self {
        let mut digits = bytes.map(|byte| byte % 32);
        digits[Self::LENGTH - 1] = 0;
        digits[Self::LENGTH - 1] = checksum(&digits);
        Self(digits)
    }
}

/// The digits as a polynomial over GF(32). Any one wrong digit changes it, and so does any swap of two.
fn checksum(digits: &[u8]) -> u8 {
    const MODULUS: u8 = 0b10_0101;
    digits.iter().fold(0, |sum, digit| (sum << 1) ^ if sum < 16 { 0 } else { MODULUS } ^ digit)
}

/// In any case, and with any dashes or spaces.
impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let letters: Vec<_> = text.bytes().filter(u8::is_ascii_alphanumeric).collect();
        let mut digits: [u8; Self::LENGTH] = letters.try_into().or(Err(CodeError::WrongLength))?;
        for digit in &mut digits {
            let letter = match digit.to_ascii_uppercase() {
                b'O' => b'0',
                b'I' | b'L' => b'1',
                letter => letter,
            };
            *digit = ALPHABET.iter().position(|&it| it == letter).ok_or(CodeError::Mistyped)? as u8;
        }
        if checksum(&digits) == 0 { Ok(Self(digits)) } else { Err(CodeError::Mistyped) }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |&digit: &u8| char::from(ALPHABET[usize::from(digit)]);
        let groups: Vec<String> =
            self.0.chunks(4).map(|group| group.iter().map(letter).collect()).collect();
        f.pad(&groups.join("-"))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}
