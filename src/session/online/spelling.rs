//! How the game's values are spelt in JSON, for `#[serde(with)]`.

pub mod mark {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::Mark;
    use crate::rules::keyword::Keyword;

    pub fn serialize<S: Serializer>(mark: &Mark, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(mark.keyword())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Mark, D::Error> {
        Mark::from_keyword(&String::deserialize(from)?).ok_or_else(|| Error::custom("not a mark"))
    }
}

pub mod mode {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::Mode;
    use crate::rules::keyword::{read_mode, spell_mode};

    pub fn serialize<S: Serializer>(mode: &Mode, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&spell_mode(*mode))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Mode, D::Error> {
        read_mode(&String::deserialize(from)?).ok_or_else(|| Error::custom("not a mode"))
    }
}

pub mod bytes {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(bytes: &[u8; 32], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<[u8; 32], D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(from)?).map_err(Error::custom)?;
        bytes.try_into().map_err(|_| Error::custom("not 32 bytes"))
    }
}
