//! Reading a word list, and saying how it went.

use super::{
    WordList,
    decode::decode,
    entry::{Style, is_marked},
    json,
    rows::{self, Row, Rows, SAMPLE, is_comment},
    scramble::can_scramble,
    set::WordSet,
    table::{self, Layout},
};
use crate::{
    rules::{check_word, normalise},
    text::{Result, count, quoted},
};

/// The largest file that is read as a word list.
pub const MAX_BYTES: usize = 64 << 20;

/// Skipped entries beyond this many are counted but not listed.
const MAX_LISTED: usize = 10_000;

/// A word list, and an account of how it was read.
#[derive(Debug)]
pub struct Reading {
    pub list: WordList,
    /// One sentence: the number of words, the encoding and the shape.
    pub summary: String,
    /// A line for each skipped entry, with its line number and the reason.
    pub skips: Vec<String>,
    /// How many entries were skipped.
    pub skipped: usize,
}

/// Reads a word list in whatever shape it was saved.
pub fn read(bytes: &[u8]) -> Result<Reading> {
    if bytes.len() > MAX_BYTES {
        return Err("It is larger than 64 MiB. Use a shorter list.".into());
    }
    let (text, encoding) = decode(bytes)?;
    read_decoded(&text, encoding)
}

/// Reads a word list whose bytes were in an `encoding`, and have been decoded already.
pub fn read_decoded(text: &str, encoding: &str) -> Result<Reading> {
    let Rows { mut shape, rows } = json::split(text)?.unwrap_or_else(|| rows::split(text));
    let mut comments = 0;
    let mut rows = rows.filter(|row| {
        // A table's first heading can be a bare #.
        let comment = row
            .cells
            .first()
            .is_some_and(|cell| is_comment(cell) && (cell.trim() != "#" || row.cells.len() == 1));
        comments += usize::from(comment);
        !comment && row.cells.iter().any(|cell| !cell.trim().is_empty())
    });
    let sample: Vec<Row<'_>> = rows.by_ref().take(SAMPLE).collect();
    let Layout { headings, column } = table::layout(&sample);
    let firsts: Vec<&str> = sample[headings..]
        .iter()
        .filter_map(|row| row.cells.get(column.unwrap_or(0)))
        .map(|cell| &**cell)
        .collect();
    let style = Style::of(&firsts);
    // In a numbered or bulleted list, what stands above the first item is its title.
    let titles = firsts
        .iter()
        .position(|entry| is_marked(entry.trim()))
        .filter(|&at| style.marked && at <= 3);
    let headings = headings + titles.unwrap_or(0);

    let mut found = Found { style, ..Found::default() };
    for (index, Row { line, cells }) in sample.into_iter().chain(rows).enumerate() {
        match column.map(|column| cells.get(column).filter(|cell| !cell.trim().is_empty())) {
            _ if index < headings => found.skip(line, &cells.join(" "), "it is a heading"),
            Some(Some(cell)) => found.add(line, cell),
            Some(None) => found.skip(line, &cells.join(" "), "its word column is empty"),
            None => cells
                .iter()
                .filter(|cell| !cell.trim().is_empty())
                .for_each(|cell| found.add(line, cell)),
        }
    }

    if let Some(column) = column {
        shape += &format!(", with the words in column {}", column + 1);
    }
    if found.trimmed {
        shape += ", without the marks and notes around each word";
    }
    if comments > 0 {
        shape += &format!(", passing over {}", count(comments, "comment line"));
    }
    found.finish(encoding, &shape)
}

/// The words and the skipped entries so far.
#[derive(Default)]
struct Found {
    style: Style,
    words: WordSet,
    skips: Vec<String>,
    skipped: usize,
    /// Whether an entry has been seen yet.
    begun: bool,
    /// Whether any word had something around it.
    trimmed: bool,
}

impl Found {
    fn add(&mut self, line: usize, entry: &str) {
        // `Monday: cat, dog, sun` is a group of words, but `cat: small, furry` is a definition.
        if let Some((label, group)) = entry.split_once(':').filter(|_| entry.len() < 4096) {
            let is_word = |text: &str| check_word(&normalise(self.style.word(text))).is_ok();
            let parts =
                Vec::from_iter(group.split([',', ';']).filter(|part| !part.trim().is_empty()));
            if parts.len() >= 2 + usize::from(is_word(label))
                && parts.iter().all(|part| !part.contains(':') && is_word(part))
            {
                self.skip(line, label, "it is the heading of the words after it");
                return parts.into_iter().for_each(|part| self.add(line, part));
            }
        }
        let bare = self.style.word(entry);
        // A few lines of a plain list can hold several words.
        if bare.len() < 4096 && bare.contains([',', ';']) {
            let parts = || bare.split([',', ';']).filter(|part| !part.trim().is_empty());
            if parts().all(|part| check_word(&normalise(part.trim())).is_ok()) {
                return parts().for_each(|part| self.add(line, part));
            }
        }
        let word = normalise(bare);
        let first = !std::mem::replace(&mut self.begun, true);
        let heading =
            first && matches!(&*word, "word" | "words") || entry.trim_end().ends_with(':');
        let verdict = match check_word(&word) {
            _ if heading => Err("it is a heading"),
            Ok(()) if !can_scramble(&word) => Err("it has no scramble that is fit to show"),
            Ok(()) if self.words.insert(&word) => Ok(()),
            Ok(()) => Err("it is already in the list"),
            Err(reason) => Err(reason),
        };
        match verdict {
            Ok(()) => self.trimmed |= bare != entry.trim(),
            Err(reason) => self.skip(line, entry, reason),
        }
    }

    fn skip(&mut self, line: usize, entry: &str, reason: &str) {
        self.skipped += 1;
        if self.skipped <= MAX_LISTED {
            self.skips.push(format!("Line {line}: skipped {}: {reason}.", quoted(entry.trim())));
        }
    }

    fn finish(mut self, encoding: &str, shape: &str) -> Result<Reading> {
        if self.words.len() == 0 {
            let first = self.skips.first().map_or("It is empty.", String::as_str);
            return Err(format!(
                "It has no usable word. {first} Write one word of 2 to 16 letters on each line."
            ));
        } else if self.skipped > MAX_LISTED {
            self.skips.push(format!("And {} more.", self.skipped - MAX_LISTED));
        }
        let summary =
            format!("Read {} from {encoding} text: {shape}.", count(self.words.len(), "word"));
        Ok(Reading {
            list: WordList::new(self.words),
            summary,
            skips: self.skips,
            skipped: self.skipped,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: impl AsRef<[u8]>) -> String {
        crate::text::joined(read(text.as_ref()).unwrap().list.words(), " ")
    }

    #[test]
    fn other_shapes_give_the_same_words() {
        for text in [
            "cat\rdog\rowl\rfig",
            "cat, dog,\nowl, fig\n",
            "cat, dog, owl\nfig",
            "Words\ncat\ndog\nowl\nfig",
            "Spelling\n1) cat\n2) dog\n(3) owl\n4.fig",
            "a. cat\nb. dog\nc. owl\nd. fig",
            "Animals:\n- [ ] **cat**\n- [x] dog\n* owl (noun)\n+ \"fig\" # a fruit",
            "cat: small, furry\ndog: big, loud\nowl = wise\nfig — sweet",
            "cat\tgato\ndog\tperro\nowl\tbúho\nfig\thigo",
            "English,Spanish\ncat,gato\ndog,perro\nowl,búho\nfig,higo",
            "#,Word\n1,cat\n2,dog\n3,owl\n4,fig",
            "item;count\ncat;4\ndog;3\nowl;2\nfig;1",
            "noun,cat\nnoun,dog\nnoun,owl\nnoun,fig",
            "cat,\"a pet,\nsmall\"\ndog,\"a pet\"\nowl,a bird\nfig,a fruit",
            "cat,\"a pet\ndog,a pet\nowl,a bird\nfig,a fruit",
            "| Word | Meaning |\n|---|---|\n| cat | a pet |\n| dog | a pet |\n| owl | a bird |\n| fig | a fruit |",
            "Monday: cat, dog, owl\nfig",
            "Week 1: cat, dog\nWeek 2: owl; fig.",
            "Spelling list: cat, dog, owl, fig",
            "Week 1,Week 2\ncat,dog\nowl,fig",
            "['cat', 'dog', 'owl', 'fig']",
            r#"[{"id":1,"word":"cat"},{"id":2,"word":"dog"},{"word":"owl"},{"word":"fig"},null]"#,
            r#"[{"n":1,"name":"cat"},{"name":"dog","n":2},{"name":"owl"},{"name":"fig"}]"#,
            r#"{"title":"Week","easy":["cat","dog"],"hard":{"more":["owl","fig"]}}"#,
            r#"{"cat":"a pet","dog":"a pet","owl":"a bird","fig":"a fruit"}"#,
            r#"[["cat",4],["dog",3],["owl",2],["fig",1]]"#,
            "{\"word\":\"cat\"}\n{\"word\":\"dog\"}\n{\"word\":\"owl\"}\n{\"word\":\"fig\"}",
        ] {
            assert_eq!(words(text), "cat dog owl fig", "{text}");
        }
    }

    #[test]
    fn what_editors_and_chats_add_is_passed_over() {
        for text in [
            "```json\n[\"cat\", \"dog\"]\n```\n",
            "// exported\n[\"cat\", \"dog\"]",
            "```text\ncat\ndog\n```",
            "cat\u{a0}-\u{a0}it purrs\ndog - it barks",
            "cat\t９０\ndog\t80",
            "Rank,Word\n#DIV/0!,cat\n2,dog",
        ] {
            assert_eq!(words(text), "cat dog", "{text}");
        }
    }

    #[test]
    fn encodings_are_told_without_a_mark() {
        let units = || "café\nдом".encode_utf16();
        assert_eq!(words(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), "дом café");
        assert_eq!(words(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), "дом café");
        let (russian, ..) = encoding_rs::WINDOWS_1251.encode("школа\nучитель\nбиблиотека");
        assert_eq!(words(russian), "школа учитель библиотека");
        assert_eq!(words(b"caf\xc3\xa9\nni\xc3\xb1o\nb\xffd"), "café niño");
    }

    #[test]
    fn skips_name_their_line_and_reason() {
        let reading =
            read(b"Word,Note\n\ncat,\"two\nlines\"\n\nice cream,x\nCat,x\n,x\na\x1bb,x").unwrap();
        assert_eq!(
            reading.skips,
            [
                "Line 1: skipped \"Word Note\": it is a heading.",
                "Line 6: skipped \"ice cream\": it is a phrase, not one word.",
                "Line 7: skipped \"Cat\": it is already in the list.",
                "Line 8: skipped \"x\": its word column is empty.",
                "Line 9: skipped \"a\\u{1b}b\": it has characters that are not letters.",
            ]
        );
        assert!(read(b"[\n\"cat\",\n\"r2\"]").unwrap().skips[0].starts_with("Line 3"));
    }

    #[test]
    fn what_is_no_list_is_named() {
        for (bytes, cause) in [
            (&b""[..], "empty"),
            (b"a\n12\n", "no usable word"),
            (b"%PDF-1.7", "PDF"),
            (b"PK\x03\x04", "Word, Excel"),
            (b"[\"cat\", \"dog\"", "JSON"),
            (&[0; 999], "not a text file"),
        ] {
            assert!(read(bytes).unwrap_err().contains(cause), "{cause}");
        }
    }
}
