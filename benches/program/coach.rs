//! The slowest hint and the slowest review, in games of good and of random play, and `solve`.

use std::time::Duration;

use crate::{
    lists::write_list,
    measure::{Bench, Dialogue, median},
};

const DIGITS: &str = "0123456789";
const HEX: &str = "0123456789ABCDEF";
const LETTERS: &str = "eetaoinsrhldcumfpgwy";

/// The largest rules.
const LARGEST: &str = "--length 8 --symbols 0-9A-F";

/// How a game is played.
#[derive(Clone, Copy)]
enum Player {
    FollowsHints,
    /// Asks for hints, and then guesses a random row of these symbols.
    Random(&'static str),
}

/// A row of random symbols.
fn random_row(symbols: &str, length: usize, noise: &mut u64) -> String {
    let random = |_| {
        *noise = noise.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        char::from(symbols.as_bytes()[(*noise >> 33) as usize % symbols.len()])
    };
    (0..length).map(random).collect()
}

/// The guess in a hint that says `Try 1234.`
fn suggested(hint: &str) -> Option<String> {
    hint.split("Try ").skip(1).find_map(|rest| {
        let (guess, after) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric())?);
        after.starts_with(['.', ',', ':']).then(|| guess.to_string())
    })
}

/// Asks for six hints, or more until one suggests a guess. Returns that, and the slowest hint.
fn ask(dialogue: &mut Dialogue) -> (String, Duration) {
    let (mut guess, mut slowest) = (None, Duration::ZERO);
    for asked in 1..=100 {
        let (hint, time) = dialogue.answer("?");
        slowest = slowest.max(time);
        guess = suggested(&hint).or(guess);
        if guess.is_some() && asked >= 6 {
            break;
        }
    }
    (guess.expect("the coach suggests a guess"), slowest)
}

/// Plays a game, and returns the slowest hint and the review's time.
fn play(bench: &Bench, args: &str, player: Player, seed: u64) -> [Duration; 2] {
    let mut dialogue = bench.dialogue(&format!("{args} --seed {seed}"));
    let (mut said, mut slowest, mut noise) = (dialogue.prompt(), Duration::ZERO, seed);
    if args.starts_with("words") {
        said = dialogue.answer("y").0;
    }
    while !said.contains("try again") {
        let (mut guess, time) = ask(&mut dialogue);
        slowest = slowest.max(time);
        if let Player::Random(symbols) = player {
            guess = random_row(symbols, guess.chars().count(), &mut noise);
        }
        said = dialogue.answer(&guess).0;
    }
    [slowest, dialogue.answer("?").1]
}

fn games(bench: &Bench) {
    write_list(bench, 1_000_000);
    let follows = &[Player::FollowsHints][..];
    let both = |symbols| [Player::FollowsHints, Player::Random(symbols)];
    for (args, players, games) in [
        ("safe", &both(DIGITS)[..], 400),
        ("words --no-bonus --wordlist common", &both(LETTERS), 200),
        ("safe --length 6", &both(DIGITS), 6),
        ("safe --length 8", &both(DIGITS), 6),
        (&format!("safe {LARGEST}"), &both(HEX), 6),
        (&format!("safe {LARGEST} --distinct"), follows, 3),
        ("safe --guesses 99", &[Player::Random(DIGITS)], 1),
        (&format!("safe {LARGEST} --guesses 99"), &[Player::Random(HEX)], 1),
        ("words --no-bonus --code misunderstanding", &both(LETTERS), 6),
        ("words --no-bonus --wordlist list.txt", &both(LETTERS), 6),
    ] {
        let times: Vec<[Duration; 2]> = (0..games)
            .zip(players.iter().cycle())
            .map(|(seed, &player)| play(bench, args, player, seed))
            .collect();
        println!("  {args}, the slowest of {games} games");
        for (index, what) in ["  hint", "  review"].into_iter().enumerate() {
            bench.report(what, times.iter().map(|game| game[index]).max().unwrap_or_default(), "");
        }
    }
}

fn solving(bench: &Bench) {
    let mut noise = 1;
    let wrong: Vec<String> = (0..99).map(|_| random_row(HEX, 8, &mut noise) + "=1,2").collect();
    for (what, clues) in [
        ("the best-known riddle", "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1".to_string()),
        ("one clue of a standard game", "--sum 18 1234=0,1".to_string()),
        ("the largest rules, two clues", format!("{LARGEST} 01234567=1,2 89ABCDEF=0,3")),
        ("the largest rules, two clues at odds", format!("{LARGEST} 01234567=1,3 01234567=2,2")),
        ("the largest rules, 99 clues at odds", format!("{LARGEST} {}", wrong.join(" "))),
    ] {
        println!("  {what}");
        for command in ["solve safe", "solve safe --explain"] {
            let time = median(5, || bench.run(&format!("{command} {clues}")).time);
            bench.report(&format!("  {command}"), time, "");
        }
    }
}

pub fn run(bench: &Bench) {
    games(bench);
    solving(bench);
}
