//! Finds which key was pressed. miniquad tells only what it typed, so that is looked up in the
//! server's table of the layouts.

use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::window::keys::{self, Press};

/// X11's key codes are the PC's scan codes, plus this.
const FIRST_CODE: u8 = 8;
/// The columns that hold the first two layouts, without Shift and with. The rest have no set order.
const KNOWN_COLUMNS: usize = 4;

pub struct Layout(Vec<KeyCap>);

struct KeyCap {
    place: char,
    characters: Vec<Option<char>>,
}

impl Layout {
    pub fn current(server: &RustConnection) -> Result<Self, ReplyError> {
        let count = keys::scan_codes().map(|(_, scan)| scan + 1).max().unwrap_or_default();
        let table = server.get_keyboard_mapping(FIRST_CODE, count)?.reply()?;
        let rows: Vec<_> = table.keysyms.chunks(table.keysyms_per_keycode.max(1).into()).collect();
        let caps = keys::scan_codes().filter_map(|(place, scan)| {
            let symbols = rows.get(usize::from(scan))?.iter();
            Some(KeyCap {
                place,
                characters: symbols.map(|&it| Keysym::new(it).key_char()).collect(),
            })
        });
        Ok(Self(caps.collect()))
    }

    /// A key does not stand for the letter in its place if the layout has that letter on another
    /// key: Dvorak's Ctrl+apostrophe must not quit.
    pub fn place(&self, press: Press) -> Option<char> {
        let (typed, label) = (press.typed?, keys::us_character(press.code));
        // Caps Lock types capitals that the table may lack.
        let (column, place) = (self.find(typed, label, press.modifiers.shift))
            .or_else(|| self.find(typed.to_lowercase().next()?, label, false))?;
        let unshifted = column - column % 2;
        let is_elsewhere = place.is_ascii_alphabetic()
            && column < KNOWN_COLUMNS
            && self.0.iter().any(|cap| cap.character(unshifted) == Some(place));
        (!is_elsewhere).then_some(place)
    }

    /// The column and the place of the key that types this, and has this label in the first layout.
    fn find(&self, typed: char, label: Option<char>, shift: bool) -> Option<(usize, char)> {
        let known = if shift { [1, 3, 0, 2] } else { [0, 2, 1, 3] };
        let mut columns = known.into_iter().chain(KNOWN_COLUMNS..self.0.first()?.characters.len());
        columns.find_map(|column| {
            let fits = |cap: &&KeyCap| cap.character(column) == Some(typed) && cap.label() == label;
            // Serbian has ж twice, and one of them is its only Z.
            let cap =
                self.0.iter().filter(fits).max_by_key(|it| it.place.is_ascii_alphanumeric())?;
            Some((column, cap.place))
        })
    }
}

impl KeyCap {
    fn character(&self, column: usize) -> Option<char> {
        *self.characters.get(column)?
    }

    /// What miniquad names it after.
    fn label(&self) -> Option<char> {
        self.character(0).filter(|&it| keys::ROWS.iter().any(|row| row.contains(it)))
    }
}
