//! A worksheet to print, with the answers on pages of their own.

use super::{Subject, Told, Worked};
use crate::{
    coach::{
        Technique,
        learn::{Lesson, worked_example},
    },
    rules::{capitals, letter_count},
    text::joined,
};

/// A row of more letters than this takes the whole width of a page.
const NARROW: usize = 8;

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn clue(told: &Told) -> String {
    let tile = |(place, symbol): (usize, &String)| match told.marks.get(place) {
        Some(&mark) => {
            format!("<b class=m{}>{}<i>{mark}</i></b>", mark as usize, escaped(symbol))
        }
        None => format!("<b>{}</b>", escaped(symbol)),
    };
    format!(
        "<li><span class=row dir=auto>{}</span><span>{}</span></li>",
        joined(told.symbols.iter().enumerate().map(tile), ""),
        escaped(&told.text)
    )
}

fn question((number, riddle): (usize, &Worked)) -> String {
    let length = letter_count(&riddle.answer);
    let blanks = |label: &str| {
        format!("<p class=blank><span class=row>{}</span>{label}</p>", "<b></b>".repeat(length))
    };
    format!(
        "<section class=\"card{}\"><h2>Riddle {number} <small>{}</small></h2>{}<ol>{}</ol>{}{}</section>\n",
        if length > NARROW { " wide" } else { "" },
        riddle.level,
        if riddle.word.is_some() {
            String::new()
        } else {
            format!("<p>{}</p>", escaped(&riddle.question))
        },
        joined(riddle.clues.iter().map(clue), ""),
        blanks("the code"),
        riddle.word.as_ref().map_or_else(String::new, |_| blanks("the word")),
    )
}

fn answer((number, riddle): (usize, &Worked)) -> String {
    let found =
        joined([&riddle.answer].into_iter().chain(&riddle.word).map(|text| capitals(text)), ", ");
    let step = |(text, title): (&String, &Option<&str>)| match title {
        Some(title) => format!("<li><b>{title}.</b> {}</li>", escaped(text)),
        None => format!("<li>{}</li>", escaped(text)),
    };
    let steps = joined(riddle.steps.iter().zip(&riddle.titles).map(step), "");
    format!("<section><h2>Riddle {number}: {}</h2><ol>{steps}</ol></section>\n", escaped(&found))
}

fn lesson(technique: Technique) -> String {
    format!(
        "<section class=lesson><h2>{}</h2><p>{}</p><p><b>Example.</b> {}</p></section>\n",
        technique.title(),
        escaped(Lesson::Technique(technique).idea()),
        escaped(&worked_example(technique))
    )
}

/// A whole HTML page, which loads nothing and runs nothing.
pub fn sheet(subject: &Subject, seed: i64, riddles: &[Worked]) -> String {
    let rules = match subject {
        Subject::Safe(rules) | Subject::Practice(_, rules) => format!(
            "Each clue is a guess, and says how close it came. No {} of the code counts twice.",
            rules.symbols.noun()
        ),
        Subject::Words(_, kind) => {
            let legend =
                kind.legend().map(|meaning| format!("<b>{}</b> {}", meaning.mark, meaning.text));
            format!(
                "Each code is a shuffled word. Find it, then unscramble it. Each clue is a guess, with a mark for each letter: {}.",
                legend.join(", ")
            )
        }
    };
    let lesson = match subject {
        Subject::Practice(technique, _) => lesson(*technique),
        Subject::Safe(_) | Subject::Words(..) => String::new(),
    };
    let each = |part: fn((usize, &Worked)) -> String| joined((1..).zip(riddles).map(part), "");
    format!(
        "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n\
         <meta name=viewport content=\"width=device-width,initial-scale=1\">\n\
         <title>Crack the code</title>\n<style>\n{}</style>\n\
         <header><h1>Crack the code</h1><p class=name>Name</p>\
         <p>{rules} Every riddle has one answer, and you need every clue.</p></header>\n{lesson}\
         <main>\n{}</main>\n\
         <aside><header><h1>Answers</h1><p>codecrack, seed {seed}</p></header><div>\n{}</div></aside>\n</html>\n",
        include_str!("sheet.css"),
        each(question),
        each(answer),
    )
}
