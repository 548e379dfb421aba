//! Hints, the review, `solve` and `demo`.

use serde_json::json;

use crate::support::{Home, run};

#[test]
fn each_hint_goes_a_step_further_and_spends_no_guess() {
    let ran = run("safe --code 9300", "1234\n5678\n?\n?\n?\n");
    ran.says("Guess 3. ?\nLook at guess 2.")
        .says("Guess 3. ?\nGuess 2 scored nothing, so 5, 6, 7 and 8 are out.\nGuess 3. ?\nTry ");
    run("words --code crueed=reduce", "y\nabcdef\n?\n?\n?\n")
        .says("E is fifth")
        .says("going by common words");
}

#[test]
fn a_hint_rests_on_the_clues_and_not_on_the_code() {
    let hints = |code: &str| {
        run(&format!("safe --code {code}"), "1234\n?\n?\n?\n?\n")
            .out
            .split("The code was")
            .next()
            .unwrap()
            .to_string()
    };
    assert_eq!(hints("0057"), hints("6600"));
}

#[test]
fn the_review_counts_the_codes_and_remarks_on_a_spare_guess() {
    let transcript =
        std::fs::read_to_string(crate::support::fixture("transcripts/safe-win.txt")).unwrap();
    let guesses: String = transcript
        .lines()
        .filter_map(|line| Some(line.strip_prefix("Guess ")?.split_once(". ")?.1.to_owned() + "\n"))
        .collect();
    let ran = run("safe --code 9300", guesses + "?\nn\n");
    for codes in [
        "415 → 63",
        "63 → 11",
        "11 → 4",
        "4 → 2",
        "2 → 1",
        "1 → 1, spare\n  The clues already left just one code",
    ] {
        ran.says(codes);
    }
    ran.says("The code was certain after guess 5.").says("Par for this sum is 3.98 guesses");
    run("safe --code 0000", "#\n?\n").says("The sum alone gave the code away.");
}

#[test]
fn the_coach_counts_and_warns_only_when_asked_to() {
    let guesses = "1234\n1234\n";
    run("safe --code 9300 --coach", guesses)
        .says("63 codes fit.")
        .says("cannot be the code: it was guess 1 already.");
    assert!(!run("safe --code 9300", guesses).out.contains("fit"));
}

#[test]
fn solve_lists_what_fits() {
    let answer = run("solve safe --sum 12 1234=0,0 --json", "").json();
    assert_eq!(
        [&answer["count"], &answer["codes"][0], &answer["codes"][17]],
        [&json!(18), &json!("0057"), &json!("7500")]
    );
    assert_eq!(
        run("solve safe 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1 --json", "").json()["codes"],
        json!(["042"])
    );
    let words = run("solve words reduce=xxxxxx --unscrambled --json", "").json();
    assert_eq!((&words["codes"], &words["next"]), (&json!(["reduce"]), &json!("reduce")));
}

#[test]
fn a_guess_is_called_a_possible_code_only_if_it_fits() {
    for clue in ["abcdef=__oox_", "zzzzzze=______o", "ezz=o__", "azzz=o___"] {
        let (said, answer) = (
            run(&format!("solve words {clue}"), "").out,
            run(&format!("solve words {clue} --json"), "").json(),
        );
        let (guess, length) = (answer["next"].as_str().unwrap(), clue.len() / 2);
        let fits = run(&format!("solve words {clue} {guess}={} --json", "x".repeat(length)), "")
            .json()["codes"][0]
            .as_str()
            == Some(guess);
        assert!(fits || !said.contains("could be the code"), "{said}");
    }
}

#[test]
fn a_contradiction_names_its_suspects() {
    let args = "solve safe --sum 12 1234=0,1 5678=0,0 9012=0,0";
    let ran = run(&format!("{args} --json"), "");
    assert_eq!(
        (ran.status, &ran.json()["count"], &ran.json()["suspects"]),
        (1, &json!(0), &json!([1, 3]))
    );
    run(args, "").says("clue 1, \"1234=0,1\": 1 code\n").says("clue 3, \"9012=0,0\": 11 codes\n");
}

#[test]
fn a_bad_clue_is_named() {
    for (clues, cause) in [
        ("safe 1234=3,1", "Clue 1, \"1234=3,1\": That reply is impossible"),
        ("safe 1234=0,0 567=0,0", "Clue 2, \"567=0,0\": Too few"),
        ("safe 1234", "Clue 1, \"1234\": Write the guess"),
        ("safe 1234=5,0", "impossible"),
        ("safe --sum 37 1234=0,0", "adds up to 37"),
        ("words abc=xxo", "impossible"),
        ("words abc=xx", "3 letters and 2 marks"),
        ("words abc=___ abcd=____", "Clue 2"),
    ] {
        run(&format!("solve {clues}"), "").refuses(cause);
    }
}

#[test]
fn the_computer_cracks_a_code_and_takes_an_answer_back() {
    let home = Home::new();
    let mut terminal = home.terminal("solve safe", (200, 50));
    terminal
        .shows("add up to?")
        .send("12\r")
        .shows("Guess 1 is 1124")
        .send("0,0\r")
        .shows("Guess 2 is")
        .send("u\r");
    terminal
        .shows("Took back 1124=0,0.\n415 codes fit.")
        .send("3,1\r")
        .shows("impossible")
        .send("4,0\r");
    terminal.shows("Check clue 1.").send("u 1\r").shows("Took back 1124=4,0.");
    let mut answers = String::new();
    for _ in 0..6 {
        let said = run("solve safe --sum 12", &answers).out;
        let Some(guess) =
            said.strip_suffix(". Your answer: \n").map(|said| &said[said.len() - 4..])
        else {
            break;
        };
        let score = run(&format!("score 9300 {guess} --json"), "").json();
        answers += &format!("{},{}\n", score["exact"], score["misplaced"]);
    }
    run("solve safe --sum 12", answers).says("Your code is 9300.");
}

#[test]
fn the_demo_explains_its_way_to_the_code() {
    run("demo", "").says("scored nothing").says("The sum is").says("4 in the right place");
    run("demo --code 0000", "").says("The code was 0000.");
}
