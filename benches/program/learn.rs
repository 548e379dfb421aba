//! How long a player waits for a lesson's next exercise.

use crate::measure::Bench;

const LESSONS: usize = 12;
const EXERCISES: usize = 300;

pub fn run(bench: &Bench) {
    for lesson in 1..=LESSONS {
        let mut dialogue = bench.dialogue(&format!("learn {lesson}"));
        dialogue.prompt();
        dialogue.answer("");
        let mut times = Vec::new();
        for _ in 0..EXERCISES {
            times.push(dialogue.answer("").1);
            while !dialogue.answer("?").0.contains("The answer") {}
        }
        let slowest = times.into_iter().max().unwrap_or_default();
        bench.report(
            &format!("lesson {lesson}, the slowest of {EXERCISES} exercises"),
            slowest,
            "",
        );
    }
}
