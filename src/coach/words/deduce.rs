//! The next step about a scrambled word, and its sentences.

use super::WordClues;
use crate::{
    coach::{
        facts::{Claim, Facts},
        voice::{Step, number, plural, times},
    },
    rules::{ClueKind, Mark},
    text::capital,
};

impl WordClues {
    pub(super) fn step(&self, told: &Facts) -> Option<Step> {
        let placed =
            || (1..self.letters.len()).find_map(|letter| self.voice.only_places(told, letter));
        let inferred = || placed().or_else(|| self.voice.no_room(told));
        self.read_marks(told).or_else(|| self.read_repeats(told)).or_else(inferred)
    }

    /// What each mark says by itself, in every guess that has news.
    fn read_marks(&self, told: &Facts) -> Option<Step> {
        let (mut clues, mut by_mark) = (Vec::new(), [Vec::new(), Vec::new(), Vec::new()]);
        for (clue, guess) in self.numbered.iter().enumerate() {
            for (place, (&letter, &mark)) in guess.iter().zip(&self.clues[clue].marks).enumerate() {
                let claims = match mark {
                    Mark::Exact => vec![Claim::At(letter, place)],
                    Mark::Misplaced => vec![Claim::AtLeast(letter, 1), Claim::NotAt(letter, place)],
                    _ if self.earned(clue, letter).iter().all(|&other| other == mark) => {
                        vec![Claim::AtMost(letter, 0)]
                    }
                    Mark::Absent => continue,
                };
                if !claims.iter().all(|&claim| told.knows(claim)) {
                    clues.extend(Some(clue).filter(|clue| clues.last() != Some(clue)));
                    by_mark[mark as usize].extend(claims);
                }
            }
        }
        clues.first()?;
        let (voice, [out, misplaced, exact]) = (&self.voice, &by_mark);
        let (which, mut sentences) = (voice.clues(&clues), Vec::new());
        if !exact.is_empty() {
            sentences.push(format!("the x marks show that {}.", voice.claims(told, exact)));
        }
        let moved: Vec<usize> = (1..self.letters.len())
            .filter(|&letter| misplaced.contains(&Claim::AtLeast(letter, 1)))
            .collect();
        if !moved.is_empty() {
            let (is, it) = (plural(moved.len(), "is", "are"), plural(moved.len(), "it", "they"));
            sentences.push(format!(
                "{} {is} in, but not where {it} got an o.",
                voice.list(moved, "and")
            ));
        }
        if !out.is_empty() {
            sentences.push(format!("the _ marks show that {}.", voice.claims(told, out)));
        }
        let later: String =
            sentences[1..].iter().map(|sentence| format!(" {}", capital(sentence))).collect();
        let text = format!("In {which}, {}{later}", sentences[0]);
        let look =
            format!("Look at the marks of {which}. Which letters are in, and which are out?");
        Some(Step { clues, ..voice.step(told, by_mark.concat(), look, text) })
    }

    /// What the marks of a repeated letter say together.
    fn read_repeats(&self, told: &Facts) -> Option<Step> {
        let voice = &self.voice;
        let step = |(clue, letter): (usize, usize)| {
            let is_news = |claim: &Claim| claim.symbol() == letter && !told.knows(*claim);
            let claims: Vec<Claim> = self.claims(clue).into_iter().filter(is_news).collect();
            let (marks, name, which) =
                (self.earned(clue, letter), &voice.names[letter], voice.clues(&[clue]));
            let found = marks.iter().filter(|&&mark| mark != Mark::Absent).count();
            let has = format!("{which} has {name} {}", times(marks.len() as u8));
            let text = match found < marks.len() {
                _ if claims.is_empty() || self.setting.kind == ClueKind::Anywhere => return None,
                true => format!(
                    "{has}, and only {} got an x or an o. So {name} is in exactly {}, and not where it got a _.",
                    number(found),
                    times(found as u8)
                ),
                false => format!(
                    "{has}, and each got an x or an o. So {name} is in at least {}.",
                    times(found as u8)
                ),
            };
            let look = format!("Look at each {name} in {which}. How many does the code have?");
            Some(Step { clues: vec![clue], ..voice.step(told, claims, look, text) })
        };
        let letters = |clue: usize| self.numbered[clue].iter().map(move |&letter| (clue, letter));
        (0..self.clues.len()).flat_map(letters).find_map(step)
    }
}
