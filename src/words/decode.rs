//! From a file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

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

/// The text, with `\n` ending each line, and the name of its encoding.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static str)> {
    let refuse = |what: &str| {
        Err(format!("It is {what}. Save the words as plain text (.txt) or CSV, and use that."))
    };
    if let Some((_, what)) = DOCUMENTS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return refuse(what);
    } else if bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff") {
        return refuse("in UTF-32");
    }
    let (mut text, encoding, _) = guess_encoding(bytes).decode(bytes);
    let start = text.trim_start().chars().take(14).collect::<String>().to_lowercase();
    let odd = text.chars().take(SAMPLE).filter(|c| c.is_control() && !c.is_whitespace()).count();
    if ["<!doctype", "<html", "<?xml"].iter().any(|tag| start.starts_with(tag)) {
        return refuse("a web page or an XML file");
    } else if odd > 16 && odd * 16 > text.len().min(SAMPLE) {
        return refuse("not a text file");
    }
    let breaks = ['\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains(breaks) {
        text = Cow::Owned(text.replace("\r\n", "\n").replace(breaks, "\n"));
    }
    Ok((text, encoding.name()))
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // In UTF-16 of an alphabetic script, every other byte is a very small number.
    let start = &bytes[..bytes.len().min(SAMPLE)];
    let small = |first| start.iter().skip(first).step_by(2).filter(|&&byte| byte < 9).count();
    match (small(0), small(1)) {
        (even, odd) if odd * 3 > start.len() && even * 4 < odd => return UTF_16LE,
        (even, odd) if even * 3 > start.len() && odd * 4 < even => return UTF_16BE,
        _ => {}
    }
    // A few bad bytes in what is otherwise UTF-8 should cost only their own entries.
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    if good >= 2 * bad {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let from = Encoding::ascii_valid_up_to(bytes).saturating_sub(64);
    detector.feed(&bytes[from..bytes.len().min(from + SAMPLE)], false);
    detector.guess(None, Utf8Detection::Deny)
}
