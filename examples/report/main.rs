//! `cargo report`: takes the terminal's screenshots from the real program, and copies the
//! report's appendix from the real source.

mod appendix;
#[path = "../../tests/program/support/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;
mod svg;

use std::{error::Error, fs, path::Path, process::Command};

use pty::Terminal;

/// A picture: its name, the program's arguments, the screen's size, and what is done.
/// Each step waits for a text and then types.
struct Shot(&'static str, &'static str, (u16, u16), &'static [(&'static str, &'static str)]);

const FULL: (u16, u16) = (80, 24);
const SMALL: (u16, u16) = (40, 12);

#[rustfmt::skip]
const SHOTS: [Shot; 11] = [
    Shot("win", "safe --code 9300", (96, 18), &[("Guess 1.", "1 2 3 4\r"), ("Guess 2.", "5 6 7 8\r"), ("Guess 3.", "9 0 1 2\r"), ("Guess 4.", "9 2 0 3\r"), ("Guess 5.", "9 3 0 0\r"), ("again?", "")]),
    Shot("loss", "safe --code 9300", (96, 33), &[("Guess 1.", "1111\r"), ("Guess 2.", "2222\r"), ("Guess 3.", "3333\r"), ("Guess 4.", "4444\r"), ("Guess 5.", "5555\r"), ("Guess 6.", "6666\r"), ("Guess 7.", "7777\r"), ("Guess 8.", "8888\r"), ("Guess 9.", "9999\r"), ("Guess 10.", "0039\r"), ("Guess 11.", "3009\r"), ("Guess 12.", "9003\r"), ("again?", "")]),
    Shot("refused", "safe --code 9300", (96, 16), &[("Guess 1.", "1 2 3\r"), ("4.\nGuess 1.", "12 3 4\r"), ("none.\nGuess 1.", "-1 2 3 4\r"), ("Use 0-9.\nGuess 1.", "abcd\r"), ("digits 0-9.\nGuess 1.", "1,2,3,4\r"), ("Guess 2.", "")]),
    Shot("words", "words --code crueed=reduce", (96, 28), &[("y or n)", "y\r"), ("to stop:", "abcdef\r"), ("x _\nYour code is 6 characters long\nPlease", "cursed\r"), ("x x\nYour code is 6 characters long\nPlease", "crueed\r"), ("Chance 1.", "reduce\r"), ("again?", "")]),
    Shot("score", "score", (96, 27), &[("Code:", "1234\r"), ("Guess:", "1235\r"), ("x x x _\nCode:", "1234\r"), ("x x x _\nCode: 1234\nGuess:", "0234\r"), ("_ x x x\nCode:", "1234\r"), ("_ x x x\nCode: 1234\nGuess:", "4321\r"), ("o o o o\nCode:", "0110\r"), ("o o o o\nCode: 0110\nGuess:", "0123\r"), ("x x _ _\nCode:", "0110\r"), ("x x _ _\nCode: 0110\nGuess:", "0011\r"), ("x o x o\nCode:", "0903\r"), ("0903\nGuess:", "9900\r"), ("_ x x o\nCode:", "")]),
    Shot("menu", "", FULL, &[("ready", "")]),
    Shot("screen-safe", "play safe --code 9300", FULL, &[("give up", "1234\r5678\r/5678/9012\r9449\r\t??92"), ("9   2   _", "")]),
    Shot("screen-words", "play words --code crueed=reduce", FULL, &[("give up", "stared\rcloudy\r??cru"), ("8 guesses", "")]),
    Shot("screen-review", "play safe --code 9300", FULL, &[("give up", "1234\r5678\r9012\r9449\r9203\r9030\r9300\rr"), ("You found it.", "")]),
    Shot("small-safe", "play safe --code 9300", SMALL, &[("hint", "1234\r5678\r/5678/??90"), ("9   0   _", "")]),
    Shot("small-words", "play words --code crueed=reduce", SMALL, &[("hint", "stared\rcloudy\rcru"), ("8 guesses", "")]),
];

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    if !Command::new(env!("CARGO")).args(["build", "--quiet"]).current_dir(root).status()?.success()
    {
        return Err("The program did not build.".into());
    }
    let program = std::env::current_exe()?.with_file_name("../codecrack");
    for Shot(name, args, size, steps) in SHOTS {
        let home = tempfile::tempdir()?;
        let mut terminal = Terminal::start(
            &program.to_string_lossy(),
            &Vec::from_iter(args.split_whitespace()),
            home.path(),
            size,
            &[],
        );
        steps.iter().for_each(|(text, keys)| _ = terminal.shows(text).send(keys));
        let picture =
            svg::draw(terminal.settle().parser.screen(), format!("codecrack {args}").trim());
        fs::write(root.join(format!("docs/img/{name}.svg")), picture)?;
    }
    let report = root.join("docs/report.md");
    Ok(fs::write(&report, appendix::refreshed(&fs::read_to_string(&report)?))?)
}
