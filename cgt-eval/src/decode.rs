//! Text files as people save them.

use crate::{Error, Result};

/// What Windows-1252 has at bytes 0x80 to 0x9F. Elsewhere it agrees with Unicode.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}', '‘', '’',
    '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// The text in the bytes of a file: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
/// Every kind of line break becomes `\n`.
///
/// # Errors
///
/// If the bytes are not text, or are damaged.
pub fn decode(bytes: &[u8]) -> Result<String> {
    // UTF-16 of mostly ASCII text has a zero in every other byte.
    let zeros = |parity| bytes.iter().take(4096).skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let is_utf16 = |parity| bytes.len().is_multiple_of(2) && zeros(parity) * 4 > bytes.len().min(4096);
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8(rest.to_vec()).map_err(|_| damaged("UTF-8"))?,
        _ if is_utf16(1) => utf16(bytes, u16::from_le_bytes)?,
        _ if is_utf16(0) => utf16(bytes, u16::from_be_bytes)?,
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            // Read as Windows-1252, the sound part of a UTF-8 file would turn into other symbols.
            Err(_) if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => return Err(damaged("UTF-8")),
            Err(_) => bytes.iter().map(|&byte| windows_1252(byte)).collect(),
        },
    };
    if text.contains('\0') {
        return Err(Error::input("it is not a text file").with_hint("save it as plain text in UTF-8"));
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, []) = bytes.as_chunks() else { return Err(damaged("UTF-16")) };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().map_err(|_| damaged("UTF-16"))
}

fn windows_1252(byte: u8) -> char {
    WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80))).copied().unwrap_or(char::from(byte))
}

fn damaged(encoding: &str) -> Error {
    Error::input(format!("it is {encoding} text, but damaged or cut short")).with_hint("save it again in UTF-8")
}
