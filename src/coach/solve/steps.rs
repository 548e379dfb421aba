//! A step of an argument, as a script gets it. Here clues and places count from 1.

use serde::Serialize;

use crate::{
    coach::{
        Claim, Hint,
        hint::{Case, Test},
        technique::Technique,
    },
    rules::Symbols,
};

#[derive(Serialize)]
pub struct Step {
    technique: Option<&'static str>,
    clues: Vec<usize>,
    uses_sum: bool,
    cases: Vec<StepCase>,
    text: String,
    claims: Vec<StepClaim>,
}

#[derive(Serialize)]
struct StepCase {
    case: String,
    breaks: Option<Broken>,
}

/// What a case breaks: `"sum"`, or a clue's number.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Broken {
    Sum,
    #[serde(untagged)]
    Clue(usize),
}

#[derive(Serialize)]
#[serde(untagged)]
enum StepClaim {
    AtLeast { symbol: char, at_least: u8 },
    AtMost { symbol: char, at_most: u8 },
    At { symbol: char, at: usize },
    NotAt { symbol: char, not_at: usize },
}

impl Step {
    pub fn of(hint: &Hint, symbols: &Symbols) -> Step {
        let cases = hint.table.iter().flat_map(|table| &table.cases);
        Step {
            technique: hint.technique.map(Technique::name),
            clues: hint.clues.iter().map(|clue| clue + 1).collect(),
            uses_sum: hint.uses_sum,
            cases: cases.map(StepCase::of).collect(),
            text: hint.text.clone(),
            claims: hint.claims.iter().map(|&claim| StepClaim::of(claim, symbols)).collect(),
        }
    }
}

impl StepCase {
    fn of(case: &Case) -> StepCase {
        let breaks = case.breaks.map(|test| match test {
            Test::Sum => Broken::Sum,
            Test::Clue(clue) => Broken::Clue(clue + 1),
        });
        StepCase { case: case.name.clone(), breaks }
    }
}

impl StepClaim {
    fn of(claim: Claim, symbols: &Symbols) -> StepClaim {
        let symbol = symbols.chars()[claim.symbol()];
        match claim {
            Claim::AtLeast(_, copies) => StepClaim::AtLeast { symbol, at_least: copies },
            Claim::AtMost(_, copies) => StepClaim::AtMost { symbol, at_most: copies },
            Claim::At(_, place) => StepClaim::At { symbol, at: place + 1 },
            Claim::NotAt(_, place) => StepClaim::NotAt { symbol, not_at: place + 1 },
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_case_breaks_a_clue_or_the_sum_or_nothing() {
        let written =
            |breaks| json!(StepCase::of(&Case { name: "2436".into(), breaks, why: String::new() }));
        assert_eq!(written(Some(Test::Clue(1))), json!({ "case": "2436", "breaks": 2 }));
        assert_eq!(written(Some(Test::Sum)), json!({ "case": "2436", "breaks": "sum" }));
        assert_eq!(written(None), json!({ "case": "2436", "breaks": null }));
    }

    #[test]
    fn a_claim_names_its_symbol_and_counts_places_from_one() {
        let written = |claim| json!(StepClaim::of(claim, &Symbols::digits(1, 6)));
        assert_eq!(written(Claim::At(1, 2)), json!({ "symbol": "2", "at": 3 }));
        assert_eq!(written(Claim::NotAt(3, 0)), json!({ "symbol": "4", "not_at": 1 }));
    }
}
