//! From a file's bytes to its text.

use std::borrow::Cow;

use crate::text::Result;

/// The opening bytes of files that hold more than text, and what to call them.
const DOCUMENTS: [(&[u8], &str); 7] = [
    (b"%PDF-", "a PDF file"),
    (b"PK\x03\x04", "a Word, Excel or other zipped file"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel file"),
    (b"{\\rtf", "a rich text (RTF) file"),
    (b"\x1f\x8b", "a compressed file"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];

/// How much of a file is looked at to guess its encoding.
const SAMPLE: usize = 1 << 16;

/// How a file's bytes stand for its text.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Utf8,
    Utf16Le,
    Utf16Be,
    /// One of the encodings from before Unicode.
    Legacy,
}

fn refuse<T>(what: &str) -> Result<T> {
    Err(format!("It is {what}. Save the words as plain text (.txt) or CSV, and use that."))
}

/// Whether a text file is in an encoding from before Unicode. The page leaves those to the
/// browser, because their tables would make it a third larger.
pub fn is_legacy(bytes: &[u8]) -> bool {
    form(bytes) == Ok(Form::Legacy)
}

/// The text, with `\n` ending each line, and the name of its encoding.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static str)> {
    let wide = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        let text = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
        Cow::Owned(text.skip_while(|&c| c == '\u{feff}').collect())
    };
    let (mut text, encoding) = match form(bytes)? {
        Form::Utf16Le => (wide(u16::from_le_bytes), "UTF-16LE"),
        Form::Utf16Be => (wide(u16::from_be_bytes), "UTF-16BE"),
        #[cfg(feature = "terminal")]
        Form::Legacy => decode_legacy(bytes),
        _ => {
            (String::from_utf8_lossy(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)), "UTF-8")
        }
    };
    let start = text.trim_start().chars().take(14).collect::<String>().to_lowercase();
    let odd = text.chars().take(SAMPLE).filter(|c| c.is_control() && !c.is_whitespace()).count();
    if ["<!doctype", "<html", "<?xml"].iter().any(|tag| start.starts_with(tag)) {
        return refuse("a web page or an XML file");
    } else if odd > 16 && odd * 16 > text.len().min(SAMPLE) {
        return refuse("not a text file");
    }
    let breaks = ['\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];
    let has_breaks = breaks.iter().any(|&other| text.contains(other));
    if has_breaks {
        text = Cow::Owned(text.replace("\r\n", "\n").replace(breaks, "\n"));
    }
    let spaces = ['\u{a0}', '\u{202f}'];
    if spaces.iter().any(|&space| text.contains(space)) {
        text = Cow::Owned(text.replace(spaces, " "));
    }
    Ok((text, encoding))
}

fn form(bytes: &[u8]) -> Result<Form> {
    if let Some((_, what)) = DOCUMENTS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return refuse(what);
    }
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return refuse("in UTF-32"),
        [0xef, 0xbb, 0xbf, ..] => return Ok(Form::Utf8),
        [0xff, 0xfe, ..] => return Ok(Form::Utf16Le),
        [0xfe, 0xff, ..] => return Ok(Form::Utf16Be),
        _ => {}
    }
    // In UTF-16 of an alphabetic script, every other byte is a very small number.
    let start = &bytes[..bytes.len().min(SAMPLE)];
    let small = |first| start.iter().skip(first).step_by(2).filter(|&&byte| byte < 9).count();
    match (small(0), small(1)) {
        (even, odd) if odd * 3 > start.len() && even * 4 < odd => return Ok(Form::Utf16Le),
        (even, odd) if even * 3 > start.len() && odd * 4 < even => return Ok(Form::Utf16Be),
        _ => {}
    }
    if str::from_utf8(bytes).is_ok() {
        return Ok(Form::Utf8);
    }
    // A few bad bytes in what is otherwise UTF-8 should cost only their own entries.
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    Ok(if good >= 2 * bad { Form::Utf8 } else { Form::Legacy })
}

#[cfg(feature = "terminal")]
fn decode_legacy(bytes: &[u8]) -> (Cow<'_, str>, &'static str) {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let from = encoding_rs::Encoding::ascii_valid_up_to(bytes).saturating_sub(64);
    detector.feed(&bytes[from..bytes.len().min(from + SAMPLE)], false);
    let encoding = detector.guess(None, Utf8Detection::Deny);
    (encoding.decode_without_bom_handling(bytes).0, encoding.name())
}
