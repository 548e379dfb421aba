//! The slowest hint and the slowest review, in games of good and of random play.

use std::time::Duration;

use crate::{lists::write_list, measure::Bench};

/// Plays a game with six hints before each guess, and returns the slowest hint and the review's time.
/// Odd games ignore the hints.
fn play(bench: &Bench, args: &str, symbols: &[u8], game: u64) -> [Duration; 2] {
    let mut dialogue = bench.dialogue(&format!("{args} --seed {game}"));
    let (mut said, mut slowest, mut noise) = (dialogue.prompt(), Duration::ZERO, game);
    if args.starts_with("words") {
        said = dialogue.answer("y").0;
    }
    while !said.contains("try again") {
        let mut guess = String::new();
        for hints in 0..100 {
            let (hint, time) = dialogue.answer("?");
            slowest = slowest.max(time);
            if let Some((_, rest)) = hint
                .split_once("Try ")
                .or(hint.split_once("fit: "))
                .or(hint.split_once("words: "))
                .or(hint.split_once("list: "))
            {
                guess = rest.chars().take_while(|c| c.is_alphanumeric()).collect();
            }
            if !["", "what"].contains(&&*guess) && (hints >= 5 || hint.contains("Only one")) {
                break;
            }
        }
        assert!(!["", "what"].contains(&&*guess), "the coach suggested no guess");
        let random = |_| {
            noise = noise.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
            char::from(symbols[(noise >> 33) as usize % symbols.len()])
        };
        said = dialogue
            .answer(&if game % 2 == 1 { guess.chars().map(random).collect() } else { guess })
            .0;
    }
    [slowest, dialogue.answer("?").1]
}

pub fn run(bench: &Bench) {
    write_list(bench, 1_000_000);
    let (digits, letters) = (&b"0123456789"[..], &b"eetaoinsrhldcumfpgwy"[..]);
    for (args, symbols, games) in [
        ("safe", digits, 400),
        ("words --no-bonus --wordlist common", letters, 200),
        ("safe --length 6", digits, 6),
        ("safe --length 8 --symbols 0-9A-F", digits, 2),
        ("words --no-bonus --code misunderstanding", letters, 6),
        ("words --no-bonus --wordlist list.txt", letters, 6),
    ] {
        let times: Vec<[Duration; 2]> =
            (0..games).map(|game| play(bench, args, symbols, game)).collect();
        println!("  {args}, the slowest of {games} games");
        for (index, what) in ["  hint", "  review"].into_iter().enumerate() {
            bench.report(what, times.iter().map(|game| game[index]).max().unwrap_or_default(), "");
        }
    }
}
