//! The sentences that explain each rule about a safe.

use super::{
    SafeClues, Step,
    rule::{Conflict, MAX_CASES, Rule},
    sum::Rest,
    suppose::Refutation,
    tally::{Count, Known, about, symbols},
};
use crate::{
    coach::{
        facts::{Claim, Facts, Fault, bits},
        riddle::measure::voice::{number, ordinal, plural},
    },
    rules::Code,
    text::{capital, joined, series},
};

impl SafeClues {
    /// The step in which a rule gives these claims.
    pub(super) fn word(&self, known: &Known, rule: Rule, claims: Vec<Claim>) -> Option<Step> {
        let (voice, told) = (&self.voice, &known.facts);
        let clues: Vec<usize> = rule.clues().collect();
        let so = voice.claims(told, &claims);
        let text = match rule {
            Rule::OnlyPlaces(symbol) => return voice.only_places(told, symbol),
            Rule::NoRoom => return voice.no_room(told),
            _ if rule.uses_sum() => self.by_sum(&self.rest(known)?, told, rule, &claims)?,
            Rule::Compare(count, a, b) => {
                format!("{} So {so}.", self.comparison(known, count, a, b))
            }
            _ => self.by_clue(known, rule, &clues, &claims),
        };
        let step = voice.step(told, claims, self.look(rule, &clues), text);
        Some(Step { clues, uses_sum: rule.uses_sum(), ..step })
    }

    fn look(&self, rule: Rule, clues: &[usize]) -> String {
        let (noun, which) = (self.voice.noun, self.voice.clues(clues));
        match rule {
            Rule::Range(too_big) => {
                format!(
                    "Look at the sum. Are some digits too {} for it?",
                    if too_big { "big" } else { "small" }
                )
            }
            Rule::LastTwo | Rule::Ways(None, _) => {
                "Look at the sum. In how many ways can it still be made?".into()
            }
            _ if rule.uses_sum() => {
                format!("List the ways to make the sum, and check them against {which}.")
            }
            Rule::Compare(..) => {
                format!("Compare {which}. What changed, and what did that do to the score?")
            }
            Rule::Covered(..) => {
                format!("Look at {which}. How many of the code's {noun}s are in there?")
            }
            Rule::NoStrays(_) => {
                format!("Look at {which}. None of its {noun}s is in a wrong place.")
            }
            Rule::Spent(Count::Placed, _) => {
                format!("Look at {which}. Which of its {noun}s cannot be in the right place?")
            }
            Rule::Needed(Count::Placed, _) => {
                format!("Look at {which}. Which of its {noun}s can be in the right place?")
            }
            Rule::Spent(..) | Rule::Surplus(_) => {
                format!("Look at {which}. What does its score rule out?")
            }
            _ => format!("Look at {which}. Which of its {noun}s can have earned that score?"),
        }
    }

    /// `two right digits`, `one digit in place`.
    fn amount(&self, count: Count, amount: usize) -> String {
        match count {
            Count::Right => self.voice.some(amount).replacen(' ', " right ", 1),
            Count::Placed => format!("{} in place", self.voice.some(amount)),
        }
    }

    /// `guess 2 has one right digit`.
    fn has(&self, count: Count, clue: usize) -> String {
        format!(
            "{} has {}",
            self.voice.clues(&[clue]),
            self.amount(count, count.of(&self.clues[clue]))
        )
    }

    /// `the 4 and the second 0`, or for places `the 4 and the 0 in third place`.
    fn named(&self, count: Count, statements: u128, clue: usize, last: &str) -> String {
        let name = |bit: usize| {
            let (name, slot) = (&self.voice.names[bit / 8], bit % 8);
            match count {
                Count::Right if slot > 0 => format!("a {} {name}", ordinal(slot)),
                Count::Placed if self.clues[clue].guess.copies((bit / 8) as u8) > 1 => {
                    format!("the {name} in {} place", ordinal(slot))
                }
                _ => format!("the {name}"),
            }
        };
        series(bits(statements).map(name), last)
    }

    /// Why some statements are false: `3 is out, and 7 is not second`.
    fn denied(&self, known: &Known, count: Count, statements: u128) -> String {
        let plainest = |claim: Claim| {
            let out = Claim::AtMost(claim.symbol(), 0);
            if known.facts.knows(out) { out } else { claim }
        };
        self.voice.claims(
            &known.facts,
            &Vec::from_iter(count.claims(0, statements).into_iter().map(plainest)),
        )
    }

    fn by_clue(&self, known: &Known, rule: Rule, clues: &[usize], claims: &[Claim]) -> String {
        let (voice, clue, noun) = (&self.voice, clues[0], self.voice.noun);
        let (which, so) = (voice.clues(clues), voice.claims(&known.facts, claims));
        let count = if let Rule::Spent(count, _) | Rule::Needed(count, _) = rule {
            count
        } else {
            Count::Right
        };
        let (tally, has) = (self.tally(known, count, clue), self.has(count, clue));
        let mut subjects: Vec<usize> = claims.iter().map(|claim| claim.symbol()).collect();
        subjects.dedup();
        let (names, many) = (voice.list(subjects.clone(), "and"), subjects.len());
        let told = count.of(&self.clues[clue]);
        match rule {
            Rule::Spent(Count::Right, _) if told == 0 => {
                format!("{which} scored nothing, so {so}.")
            }
            Rule::Spent(..) if told == 0 => format!("{has}, so {so}."),
            Rule::Spent(..) => {
                let found = self.named(count, tally.sure, clue, "and");
                format!("{has}, and you know which: {found}. So {so}.")
            }
            Rule::Needed(..) if tally.wrong == 0 => {
                format!("{has}, which is all of them. So {so}.")
            }
            Rule::Needed(..) => {
                format!("{has}. You know that {}. So {so}.", self.denied(known, count, tally.wrong))
            }
            Rule::Shortfall(_) => {
                let symbol = claims[0].symbol();
                let others = (tally.sure | tally.open) & !about(symbol);
                match others.count_ones() as usize {
                    0 if tally.wrong == 0 => format!("{has}, so {so}."),
                    0 => format!(
                        "{has}. You know that {}. So {so}.",
                        self.denied(known, count, tally.wrong)
                    ),
                    most => {
                        let others = self.named(count, others, clue, "and");
                        format!(
                            "{has}, and {others} can give only {} of them. So {so}.",
                            number(most)
                        )
                    }
                }
            }
            Rule::Surplus(_) => {
                format!(
                    "{has}, though it repeats {names}. More copies in the code would have scored more, so {so}."
                )
            }
            Rule::NoStrays(_) => {
                let rule = format!("In {which}, every right {noun} is in the right place.");
                match claims[0] {
                    Claim::At(..) => format!(
                        "{rule} You know that {names} {} in, so {so}.",
                        plural(many, "is", "are")
                    ),
                    _ => {
                        let places = self.tally(known, Count::Placed, clue).wrong
                            & subjects.into_iter().map(about).sum::<u128>();
                        format!(
                            "{rule} You know that {}, so {so}.",
                            self.denied(known, Count::Placed, places)
                        )
                    }
                }
            }
            _ => self.covering(known, clues, claims),
        }
    }

    /// Some guesses hold all that is still to be found.
    fn covering(&self, known: &Known, clues: &[usize], claims: &[Claim]) -> String {
        let voice = &self.voice;
        let share = |&clue: &usize| {
            let tally = self.tally(known, Count::Right, clue);
            let among = joined(symbols(tally.open).map(|symbol| &voice.names[symbol]), ", ");
            format!("{} needs {} of {among}", voice.clues(&[clue]), number(tally.due as usize))
        };
        let shares = joined(clues.iter().map(share), ", and ");
        let out: Vec<Claim> =
            claims.iter().copied().filter(|claim| matches!(claim, Claim::AtMost(_, 0))).collect();
        let so = if out.is_empty() {
            String::new()
        } else {
            format!(": {}", voice.claims(&known.facts, &out))
        };
        let found = match known.facts.found().next() {
            Some(_) => format!("Besides {}, ", voice.list(known.facts.found(), "and")),
            None => String::new(),
        };
        format!("{found}{shares}. That fills the code, so nothing else is in{so}.")
    }

    /// Why the difference between two guesses settles what they do not share.
    fn comparison(&self, known: &Known, count: Count, a: usize, b: usize) -> String {
        let [ours, theirs] = [a, b].map(|clue| self.tally(known, count, clue));
        let shared = ours.open & theirs.open;
        let names = self.named(count, shared, a, "and");
        let [first, second] = [a, b].map(|clue| self.voice.clues(&[clue]));
        let state = if count == Count::Right { "right" } else { "in place" };
        let due = number(theirs.due as usize);
        // Where the stronger guess has nothing open of its own, it pins the shared ones down.
        if ours.open == shared {
            let verb = plural(theirs.due as usize, "is", "are");
            return format!(
                "By {first}, {due} of {names} {verb} {state}. {} has them too, and they use up its score.",
                capital(&second)
            );
        }
        let (both, gap) =
            (self.voice.clues(&[a.min(b), a.max(b)]), number((ours.due - theirs.due) as usize));
        let besides = if ours.sure.count_ones() == theirs.sure.count_ones() {
            ""
        } else {
            "Apart from what you know, "
        };
        let gained = self.named(count, ours.open & !shared, a, "and");
        let dropped = match theirs.open & !shared {
            0 => String::new(),
            dropped => format!(", with nothing lost on {}", self.named(count, dropped, b, "or")),
        };
        format!(
            "{besides}{both} share {names}, but {first} has {gap} more {state}. That must come from {gained}{dropped}."
        )
    }

    /// `The sum is 12. With 9 in, the other three digits make 3`.
    fn remainder(&self, rest: &Rest<'_>, told: &Facts) -> String {
        let (sum, found) = (self.sum.unwrap_or(0), self.voice.list(told.found(), "and"));
        match rest.count {
            _ if found.is_empty() => format!("The digits add up to {sum}"),
            1 => format!(
                "The sum is {sum}. With {found} in, the digit that is missing is {}",
                rest.due
            ),
            count => format!(
                "The sum is {sum}. With {found} in, the other {} add up to {}",
                number(count),
                rest.due
            ),
        }
    }

    fn by_sum(
        &self,
        rest: &Rest<'_>,
        told: &Facts,
        rule: Rule,
        claims: &[Claim],
    ) -> Option<String> {
        let (voice, start) = (&self.voice, self.remainder(rest, told));
        if let Rule::Range(too_big) = rule {
            let out = rest.out_of_range(too_big);
            let (low, high) = rest.range(rest.count - 1);
            let (end, others) =
                if too_big { (rest.choices.first()?, low) } else { (rest.choices.last()?, high) };
            let company = joined(std::iter::repeat_n(&voice.names[*end], rest.count - 1), "+");
            let edge = *if too_big { out.first()? } else { out.last()? };
            let (side, total) =
                (if too_big { "much" } else { "little" }, rest.value(edge) + others);
            let (edge, so) = (&voice.names[edge], voice.claims(told, claims));
            return Some(format!(
                "{start}. Even {company}+{edge} makes {total}, which is too {side}. So {so}."
            ));
        }
        let shown = |ways: &[Code], last| {
            series(ways.iter().map(|way| joined(self.rules.show(way).chars(), "+")), last)
        };
        if rest.count == 1 {
            return Some(format!("{start}."));
        }
        let mut ways = rest.ways(MAX_CASES)?;
        let (listed, choices) =
            (shown(&ways, "or"), voice.list(rest.choices.iter().copied(), "and"));
        let mut text = match rest.choices.len() {
            10 => format!("{start}. Only {listed} can do that."),
            _ => format!("{start}. Of {choices}, only {listed} can do that."),
        };
        for clue in rule.clues() {
            let struck: Vec<Code> =
                ways.extract_if(.., |way| !self.agrees(rest, way, clue)).collect();
            if !struck.is_empty() {
                text += &format!(
                    " {}, which rules out {}.",
                    capital(&self.has(Count::Right, clue)),
                    shown(&struck, "and")
                );
            }
        }
        Some(match &ways[..] {
            [_] if matches!(rule, Rule::Ways(Some(_), _)) => {
                format!("{text} So it is {}.", shown(&ways, ""))
            }
            [_] => text,
            _ => format!("{text} So {}.", voice.claims(told, claims)),
        })
    }

    /// The step that refutes a supposition.
    pub(super) fn word_refutation(&self, told: &Facts, refutation: &Refutation) -> Step {
        let (voice, supposed) = (&self.voice, refutation.supposed);
        let supposition = voice
            .claims(told, &[supposed])
            .replace("cannot repeat", "does not repeat")
            .replace("cannot come", "does not come");
        let mut facts = told.with(&[supposed]);
        let leaves = |before: &Facts, claims: &[Claim]| {
            let forced = voice.forced(before, &before.with(claims), claims);
            if forced.is_empty() {
                String::new()
            } else {
                format!(", which leaves {}", series(forced, "and"))
            }
        };
        let mut text = format!("Suppose {supposition}{}.", leaves(told, &[supposed]));
        for (rule, claims) in &refutation.links {
            let why = match rule {
                _ if rule.uses_sum() => "The sum then means that".into(),
                Rule::OnlyPlaces(_) => "With nowhere else to go,".into(),
                Rule::NoRoom => "That fills the code, so".into(),
                _ => format!(
                    "{} then means that",
                    capital(&voice.clues(&rule.clues().collect::<Vec<_>>()))
                ),
            };
            text += &format!(" {why} {}{}.", voice.claims(&facts, claims), leaves(&facts, claims));
            facts = facts.with(claims);
        }
        let but = if refutation.links.is_empty() { "Then" } else { "But now" };
        let conflict = self.word_conflict(&Known::new(facts), refutation.conflict);
        let claims = vec![supposed.negated()];
        text += &format!(" {but} {conflict}. So {}.", voice.claims(told, &claims));

        let clues = refutation.clues();
        let uses_sum = refutation.conflict == Conflict::Sum
            || refutation.links.iter().any(|(rule, _)| rule.uses_sum());
        let sources = (!clues.is_empty())
            .then(|| voice.clues(&clues))
            .into_iter()
            .chain(uses_sum.then(|| "the sum".into()));
        let sources = Some(joined(sources, " and at ")).filter(|sources| !sources.is_empty());
        let look = format!(
            "Look at {}. What goes wrong if {supposition}?",
            sources.as_deref().unwrap_or("what you know")
        );
        Step { clues, uses_sum, ..voice.step(told, claims, look, text) }
    }

    fn word_conflict(&self, known: &Known, conflict: Conflict) -> String {
        let voice = &self.voice;
        match conflict {
            Conflict::Facts(Fault::Empty(place)) => {
                format!("nothing is left for the {} place", ordinal(place))
            }
            Conflict::Facts(Fault::Homeless(symbol)) => {
                format!("the {} has nowhere to go", voice.names[symbol])
            }
            Conflict::Facts(Fault::Crowded) => format!("the code has too many {}s", voice.noun),
            Conflict::TooMany(count, clue) => {
                let (sure, told) =
                    (self.tally(known, count, clue).sure.count_ones(), count.of(&self.clues[clue]));
                let told = if told == 0 { "none".into() } else { number(told) };
                format!(
                    "{} would have {}, not {told}",
                    voice.clues(&[clue]),
                    self.amount(count, sure as usize)
                )
            }
            Conflict::TooFew(count, clue) => {
                format!(
                    "{} cannot have {}",
                    voice.clues(&[clue]),
                    self.amount(count, count.of(&self.clues[clue]))
                )
            }
            Conflict::NoRoomFor(clue) => {
                let amount = self.amount(Count::Right, self.clues[clue].score.right());
                format!("there is no room for the {amount} of {}", voice.clues(&[clue]))
            }
            Conflict::Sum => {
                let (sum, rest) = (self.sum.unwrap_or(0) as i32, self.rest(known));
                match rest.map_or((0, 0), |rest| (rest.count, rest.due)) {
                    (0, due) => format!("the sum would be {}, not {sum}", sum - due),
                    (_, ..0) => format!("the sum would be over {sum}"),
                    (1, due @ ..10) => {
                        format!("the missing digit would be {due}, which is ruled out")
                    }
                    (1, due) => format!("the missing digit would have to be {due}"),
                    (count, due) => {
                        format!("no {} of the digits left make the missing {due}", number(count))
                    }
                }
            }
        }
    }
}
