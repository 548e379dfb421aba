//! Long word lists, and input that does not end.

use std::{
    fs::File,
    io::{BufWriter, Write},
    time::Duration,
};

use crate::measure::{Bench, cost, median};

/// Writes this many different words of 5 to 10 letters, in no order.
pub fn write_list(bench: &Bench, words: u64) {
    let mut file = BufWriter::new(File::create(bench.folder().join("list.txt")).unwrap());
    for number in 0..words {
        let digits =
            std::iter::successors(Some(number.wrapping_mul(0x9e37_79b9_7f4a_7c15)), |rest| {
                Some(rest / 26)
            });
        let word: Vec<u8> =
            digits.take(5 + number as usize % 6).map(|digit| b'a' + (digit % 26) as u8).collect();
        file.write_all(&[&word[..], b"\n"].concat()).unwrap();
    }
}

pub fn run(bench: &Bench) {
    let mut first = None;
    for words in [250_000, 500_000, 1_000_000] {
        write_list(bench, words);
        let megabytes = bench.run("words --wordlist list.txt").megabytes;
        let time = median(5, || bench.first_prompt("words --wordlist list.txt"));
        let each = time.as_secs_f64() / words as f64;
        let more = format!(
            "{megabytes:.0} MB, {:.2} x the first per word",
            each / *first.get_or_insert(each)
        );
        bench.report(&format!("a list of {words} words"), time, &more);
    }
    for (what, args) in [("an endless list", "wordlist -"), ("an endless line of input", "safe")] {
        let Ok(endless) = File::open("/dev/zero") else { continue };
        let used = cost(bench.command(args).stdin(endless), Duration::MAX);
        bench.report(&format!("{what}, refused"), used.time, &format!("{:.0} MB", used.megabytes));
    }
}
