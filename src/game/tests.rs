//! Games, their records and their statistics.

use super::*;
use crate::{
    rules::{ClueKind, Kind, Level, Mark, Rules},
    seed::Day,
    words::{self, WordList},
};

fn safe(code: &str) -> Game {
    Dealer::safes(Rules::STANDARD, None, &[code.into()], 0)
        .unwrap()
        .deal(Level::Any)
        .unwrap()
        .begun(Day(0), 1)
}

fn word(code: &str, list: WordList) -> Game {
    let rules = WordRules { clues: ClueKind::Counted, limit: None, bonus: true };
    Dealer::words(rules, list, &[code.into()], 0)
        .unwrap()
        .deal(Level::Any)
        .unwrap()
        .begun(Day(0), 2)
}

fn daily_line(day: i32, today: i32, wins: bool) -> String {
    let mut game = Game::daily(Kind::Safe, Day(day), Day(today)).unwrap();
    if wins {
        game.enter(&game.code()).unwrap()
    } else {
        game.stop()
    }
    game.record().line() + "\n"
}

fn streaks(text: &str, today: i32) -> (u64, u64) {
    let stats = Stats::of(&History::read(text.as_bytes()), Kind::Safe, Day(today));
    (stats.streak, stats.best_streak)
}

#[test]
fn a_streak_is_dailies_won_on_their_own_days() {
    let won = [0, 1, 2, 4].map(|day| daily_line(day, day, true)).concat();
    assert_eq!([4, 5, 6].map(|today| streaks(&won, today)), [(1, 3), (1, 3), (0, 3)]);
    assert_eq!(streaks(&(won.clone() + &daily_line(3, 4, true)), 4), (1, 3));
    assert_eq!(streaks(&(won + &daily_line(5, 5, false)), 5), (0, 3));
}

#[test]
fn a_daily_counts_once_and_for_the_day_on_which_it_began() {
    let begun = Game::daily(Kind::Safe, Day(7), Day(7)).unwrap().record();
    let mut next_day = begun.replay(None).unwrap();
    next_day.enter(&next_day.code()).unwrap();
    let text = next_day.record().line() + "\n" + &daily_line(7, 8, false);
    let stats = Stats::of(&History::read(text.as_bytes()), Kind::Safe, Day(8));
    assert_eq!((stats.played, stats.won, stats.streak), (1, 1, 1));
}

#[test]
fn no_games_give_zeros() {
    let figures = Stats::of(&History::default(), Kind::Words, Day(0)).figures();
    assert_eq!(figures.map(|(_, figure)| figure), ["0", "0%", "0.0", "0", "0"]);
}

#[test]
fn a_resumed_game_goes_on_as_the_first_would() {
    let mut game = safe("9300");
    for guess in ["1234", "5678"] {
        game.enter(guess).unwrap();
        (0..2).for_each(|_| drop(game.hint()));
    }
    game.type_in("9 0").unwrap();
    game.cross_out('5').unwrap();
    let mut resumed = game.record().replay(None).unwrap();
    assert_eq!(resumed.record(), game.record());
    assert!((0..5).all(|_| resumed.hint() == game.hint()));
}

#[test]
fn a_lists_anagram_still_wins_without_the_list() {
    let mut game = word("qzx=xqz", words::read(b"xqz zqx").unwrap().list);
    game.enter("qzx").unwrap();
    let mut resumed = game.record().replay(None).unwrap();
    resumed.enter("zqx").unwrap();
    assert!(resumed.unscrambled() && resumed.record().continues(&game.record()));
}

#[test]
fn a_key_keeps_its_best_mark_and_a_refused_row_stays() {
    let mut game = word("atil=tail", WordList::classic());
    ["abcd", "baaa"].iter().for_each(|guess| game.enter(guess).unwrap());
    game.type_in("Ta").unwrap();
    assert!(game.submit().is_err() && game.type_in("7").is_err() && game.type_in("long").is_err());
    let view = game.view();
    assert_eq!(
        (&view.keys[1][0].marks[..], view.draft.concat()),
        (&[Mark::Exact][..], "ta".into())
    );
}

#[test]
fn a_game_without_its_list_has_the_keys_for_its_code_or_says_so() {
    for (code, has_keys, has_latin) in
        [("собака", true, false), ("café", true, true), ("tail", true, true), ("学校", false, true)]
    {
        let view = Game::new(word(code, WordList::classic()).puzzle()).view();
        assert_eq!(
            [view.needs_keyboard, view.status.contains("not on these keys")],
            [!has_keys; 2],
            "{code}"
        );
        assert_eq!(view.keys.iter().flatten().any(|key| key.symbol == "q"), has_latin, "{code}");
    }
}

#[test]
fn nothing_shown_or_shared_gives_the_code_away() {
    let mut game = word("crueed=reduce", WordList::classic());
    let shown = |game: &Game| serde_json::to_string(&game.view()).unwrap();
    assert!(!shown(&game).contains("crueed"));
    game.hint().unwrap();
    game.enter("crueed").unwrap();
    assert!(!shown(&game).contains("reduce"));
    game.enter("reduce").unwrap();
    assert!(
        game.view()
            .share
            .unwrap()
            .ends_with("Scrambled codewords: 1/10, 1 hint, unscrambled\n●●●●●●")
    );
}

#[test]
fn a_known_code_needs_no_guess_to_be_explained() {
    for code in ["0000", "9999"] {
        let mut game = safe(code);
        let hints: Vec<_> = (0..9).map(|_| game.hint().unwrap()).collect();
        assert_eq!(hints[8].guess.as_deref(), Some(code));
        assert!(game.hints_used() < 9);
        game.enter(code).unwrap();
        assert_eq!(game.review().unwrap().summary[0], "The sum alone gave the code away.");
    }
}

#[test]
fn guesses_that_split_alike_are_graded_alike() {
    let grade = |guess: &str| {
        let mut game = safe("9300");
        game.enter(guess).unwrap();
        game.stop();
        game.review().unwrap().turns[0].grade
    };
    assert!(
        ["0129", "1234", "7700"]
            .iter()
            .all(|guess| grade(guess) == grade(&String::from_iter(guess.chars().rev())))
    );
    assert_ne!(grade("0129"), grade("9999"));
}

#[test]
fn damaged_and_newer_lines_are_counted_and_the_rest_is_used() {
    let text = daily_line(0, 0, true)
        + "{\"v\":1,\"key\":\"torn\n\u{0}\n{\"v\":2,\"new\":[]}\n"
        + &daily_line(1, 1, true);
    let mut history = History::read(text.as_bytes());
    assert_eq!(history.records().count(), 2);
    assert_eq!(
        history.unread.describe().unwrap(),
        "2 damaged lines and 1 line from a newer codecrack"
    );
    assert!(history.export().contains("\"new\":[]"));
    assert_eq!(history.import(history.export().as_bytes()).unwrap().0, [""; 0]);
    assert!(history.import(daily_line(2, 2, false).replace("gave-up", "won").as_bytes()).is_err());
}
