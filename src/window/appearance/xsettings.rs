//! The GTK theme's name, from XSETTINGS. Xfce and MATE can be dark while their portal reports no
//! preference, and mundy and dark-light both read only the portal.

use std::error::Error;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask};

/// Reports whether the GTK theme is dark, at the start and after each change.
pub fn watch(report: impl Fn(bool) + Send + 'static) {
    // As in GTK itself, the variable overrides the desktop's setting.
    match std::env::var("GTK_THEME") {
        Ok(name) if !name.is_empty() => report(is_dark_theme(&name)),
        _ => _ = std::thread::spawn(move || listen(report).ok()),
    }
}

/// Runs until the display closes.
fn listen(report: impl Fn(bool)) -> Result<(), Box<dyn Error>> {
    let (server, screen) = x11rb::connect(None)?;
    let selection = server.intern_atom(false, format!("_XSETTINGS_S{screen}").as_bytes())?;
    let property = server.intern_atom(false, b"_XSETTINGS_SETTINGS")?;
    let (selection, property) = (selection.reply()?.atom, property.reply()?.atom);
    let subscribe = |window, events| {
        server
            .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))
    };
    // A new settings daemon announces itself on the root window.
    subscribe(server.setup().roots[screen].root, EventMask::STRUCTURE_NOTIFY)?;
    loop {
        let owner = server.get_selection_owner(selection)?.reply()?.owner;
        // Without `check`, the error for a missing owner would arrive as an event and spin the loop.
        subscribe(owner, EventMask::PROPERTY_CHANGE | EventMask::STRUCTURE_NOTIFY)?.check().ok();
        let settings = server.get_property(false, owner, property, AtomEnum::ANY, 0, 1 << 16)?;
        let settings = settings.reply().map(|it| it.value).unwrap_or_default();
        report(theme_name(&settings).is_some_and(is_dark_theme));
        server.wait_for_event()?;
    }
}

/// A "darker" theme has dark title bars on light windows.
fn is_dark_theme(name: &str) -> bool {
    let name = name.to_lowercase().replace("darker", "");
    ["dark", "black", "inverse"].iter().any(|word| name.contains(word))
}

/// Finds `Net/ThemeName` in the binary `_XSETTINGS_SETTINGS` property.
fn theme_name(settings: &[u8]) -> Option<&str> {
    const INTEGER: u8 = 0;
    const STRING: u8 = 1;
    let is_big_endian = *settings.first()? != 0;
    let number = |bytes: &[u8]| {
        let append = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        if is_big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
    };
    let mut rest = settings;
    let mut take = |length: usize| {
        rest.split_off(..length.checked_next_multiple_of(4)?).map(|padded| &padded[..length])
    };
    let _header = take(12)?;
    loop {
        let head = take(4)?;
        let (name, _serial) = (take(number(&head[2..]))?, take(4)?);
        let length = match head[0] {
            INTEGER => 4,
            STRING => number(take(4)?),
            _colour => 8,
        };
        let value = take(length)?;
        if name == b"Net/ThemeName" {
            return str::from_utf8(value).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_is_known_by_its_name() {
        let dark = "Adwaita:dark Greybird-dark Mint-Y-Dark-Aqua BlackMATE HighContrastInverse";
        assert!(dark.split(' ').all(is_dark_theme));
        assert!(!["", "Adwaita", "Arc-Darker", "Menta", "Breeze"].into_iter().any(is_dark_theme));
    }

    #[test]
    fn the_name_is_found_in_either_byte_order_and_never_in_a_part() {
        let little = b"\0\0\0\0serl\x03\0\0\0\
            \0\0\x07\0Xft/DPI\0serl\0\x80\x01\0\
            \x02\0\x03\0Ink\0serlrrggbbaa\
            \x01\0\x0d\0Net/ThemeName\0\0\0serl\x05\0\0\0Menta\0\0\0";
        let big = b"\x01\0\0\0serl\0\0\0\x01\x01\0\0\x0dNet/ThemeName\0\0\0serl\0\0\0\x04Yaru";
        assert_eq!([theme_name(little), theme_name(big)], [Some("Menta"), Some("Yaru")]);
        assert!((0..little.len()).all(|length| theme_name(&little[..length]).is_none()));
    }
}
