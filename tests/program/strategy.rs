//! `strategy`, and the safe's stored optimum.

use std::{collections::BTreeMap, io::Read};

use serde_json::{Value, json};

use crate::support::{Home, run};

/// How many guesses a tree takes to find a code, by the two-pass function.
fn replay(mut tree: &Value, code: [u8; 4]) -> u64 {
    for guesses in 1.. {
        let (mut exact, mut misplaced) = (0, 0);
        let guess = tree["guess"].as_str().unwrap().as_bytes().try_into().unwrap();
        codecrack::score_safe(&code, guess, &mut exact, &mut misplaced);
        if exact == 4 {
            return guesses;
        }
        tree = &tree["replies"][format!("{exact},{misplaced}")];
    }
    unreachable!()
}

fn codes() -> impl Iterator<Item = [u8; 4]> {
    (0..10_000).map(|number| format!("{number:04}").as_bytes().try_into().unwrap())
}

#[test]
fn an_exported_tree_gives_the_reported_total() {
    let home = Home::new();
    let summary = home.run("strategy --rules mastermind --json --tree tree.json", "").json();
    let tree: Value =
        serde_json::from_slice(&std::fs::read(home.path("tree.json")).unwrap()).unwrap();
    let total: u64 = codes()
        .filter(|code| code.iter().all(|digit| (b'1'..=b'6').contains(digit)))
        .map(|code| replay(&tree, code))
        .sum();
    assert_eq!(
        json!([summary["codes"], summary["total"], summary["worst"], tree["guess"]]),
        json!([1296, total, 5, "1122"])
    );
    assert_eq!(total, 5801);
}

#[test]
fn the_stored_optimum_opens_every_safe_and_is_the_coachs_par() {
    let mut text = String::new();
    let packed =
        std::fs::File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/safe-optimal.json.gz"))
            .unwrap();
    flate2::read::GzDecoder::new(packed).read_to_string(&mut text).unwrap();
    let (trees, mut totals) =
        (serde_json::from_str::<Value>(&text).unwrap()["sums"].take(), BTreeMap::new());
    for code in codes() {
        let sum: u8 = code.iter().map(|digit| digit - b'0').sum();
        *totals.entry(sum).or_insert(0) += replay(&trees[sum.to_string()], code);
    }
    let line = |(sum, total): (&u8, &u64)| {
        format!("{sum} {total} {}\n", trees[sum.to_string()]["guess"].as_str().unwrap())
    };
    assert_eq!(include_str!("../../data/par.txt"), totals.iter().map(line).collect::<String>());
    assert_eq!(totals.values().sum::<u64>(), 40_088);
    assert_eq!(run("strategy --method optimal --sum 7 --json", "").json()["total"], totals[&7]);
}

#[test]
fn the_result_reads_well() {
    run("strategy --rules mastermind", "")
        .says(
            "Average     4.4761 guesses (5,801 in total)\nWorst case  5 guesses\nOpening     1122",
        )
        .says("█ 694");
}

#[test]
fn what_cannot_be_done_is_refused_with_what_would_work() {
    run("strategy --length 8", "").refuses("6 of 10");
    run("strategy --length 5 --method optimal", "").refuses("--method size");
    run("strategy --rules bulls --method optimal --memory 9", "").refuses("--memory 35");
    run("strategy --rules bulls --sum 9", "").refuses("no sum");
    run("strategy --tree no/such/folder", "").refuses("Cannot write");
}

#[test]
#[cfg(unix)]
fn a_long_search_shows_its_progress_and_ends_cleanly_on_ctrl_c() {
    let home = Home::new();
    let mut terminal =
        home.terminal("strategy --method optimal --sum 18 --threads 1 --tree tree.json", (80, 24));
    terminal.shows("Searching").send("\x03");
    assert!(!terminal.finish() && terminal.is_restored() && !home.path("tree.json").exists());
}
