//! What `--symbols` takes, and the IDs of games with unusual symbols.

use crate::support::run;

/// The ID that `id` prints.
fn id(args: &str) -> String {
    let ran = run(&format!("id {args}"), "");
    assert_eq!(ran.status, 0, "{ran:#?}");
    ran.out.lines().next().unwrap().into()
}

#[test]
fn numbers_above_nine_are_told_what_works() {
    let ranges = "1-10 0-10 10-20 1-12 2-12 1-16 1-20 1-26 1-50 1-99 1-100 01-10 1..10 1–10";
    let lists = "1,2,...,10 1,2,3,4,5,6,7,8,9,10 2,4,6,8,10 3,6,9,12 10,20,30 2-9,10,J,Q,K,A";
    for symbols in ranges.split(' ').chain(lists.split(' ')) {
        run(&format!("play safe --symbols {symbols}"), "").refuses("Use 0-9 for ten symbols");
    }
    run("play safe --symbols 1123", "").refuses("given twice");
}

#[test]
fn digits_side_by_side_are_still_symbols() {
    for (short, spelled_out) in [
        ("0-9A-F", "0123456789ABCDEF"),
        ("1-9A-C", "123456789ABC"),
        ("1-90", "1234567890"),
        ("1-46", "12346"),
        ("13-6", "13456"),
        ("0-25-9", "01256789"),
        ("1-2,0", "120"),
        ("1,0", "10"),
        ("12,34", "1234"),
        ("9,0,4,1,7", "90417"),
        ("3,A,1,0", "3A10"),
    ] {
        let safe = |symbols| id(&format!("safe --seed 1 --symbols {symbols}"));
        assert_eq!(safe(short), safe(spelled_out));
    }
}

#[test]
fn symbols_that_unicode_would_join_can_be_played() {
    let code = "\u{1100}\u{1161}\u{1100}\u{1161}";
    let id = id(&format!("safe --symbols \u{1100}\u{1161} --code {code}"));
    run(&format!("play {id}"), format!("{code}\n")).says("You cracked the safe!");
}
