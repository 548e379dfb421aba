//! One game: its moves, its record and its view.

use crate::{
    coach::Claim,
    game::{Dealer, Game, Order, Sign, settings::Settings, stamp},
    rules::{Kind, Mark},
    words::{self, WordList},
};

fn dealt(kind: Kind, code: &str, list: WordList) -> Game {
    let order = Order { codes: vec![code.into()], ..Order::of(kind) };
    let mut dealer = Dealer::new(&order, &Settings::default(), 0, || Ok(list)).unwrap();
    let mut game = dealer.deal().unwrap();
    game.stamp.key = stamp::own_key(1);
    game
}

fn safe(code: &str) -> Game {
    dealt(Kind::Safe, code, WordList::classic())
}

fn word(code: &str, list: WordList) -> Game {
    dealt(Kind::Words, code, list)
}

#[test]
fn a_resumed_game_goes_on_as_the_first_would() {
    let mut game = safe("9300");
    for guess in ["1234", "5678"] {
        game.enter(guess).unwrap();
        (0..2).for_each(|_| drop(game.hint()));
    }
    game.type_in("9 0").unwrap();
    game.notebook_mut().unwrap().put(Claim::AtMost(5, 0)).unwrap();
    let mut resumed = game.record().game().unwrap();
    assert_eq!(resumed.record(), game.record());
    assert!((0..5).all(|_| resumed.hint() == game.hint()));
}

#[test]
fn a_lists_anagram_still_wins_without_the_list() {
    let mut game = word("qzx=xqz", words::read(b"xqz zqx").unwrap().list);
    game.enter("qzx").unwrap();
    let mut resumed = game.record().game().unwrap();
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
    assert_eq!(view.keys[1][0].tile.mark, Some(Sign(Mark::Exact)));
    assert_eq!(view.draft.unwrap().spoken, "ta");
}

#[test]
fn a_game_without_its_list_has_the_keys_for_its_code_or_says_so() {
    for (code, has_keys, has_latin) in
        [("собака", true, false), ("café", true, true), ("tail", true, true), ("学校", false, true)]
    {
        let view = Game::new(word(code, WordList::classic()).puzzle().clone(), None).view();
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
