//! Game IDs: a whole puzzle in a few characters. `docs/formats.md` gives the layout.

use super::{Purpose, Stream};
use crate::{
    rules::{
        Clue, ClueKind, Code, Codeword, Given, Level, MAX_GUESSES, Marked, Puzzle, Riddle, Rules,
        Safe, WORD_GUESSES, Word,
    },
    text::{Result, joined, quoted},
};

/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A queue of bits, highest first.
#[derive(Default)]
struct Bits(std::collections::VecDeque<bool>);

impl Bits {
    fn put(&mut self, value: usize, width: u32) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    fn take(&mut self, width: u32) -> Option<usize> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | usize::from(self.0.pop_front()?)))
    }

    fn flag(&mut self) -> Option<bool> {
        self.0.pop_front()
    }

    /// A character count, then each character as a short step from the one before, or whole.
    fn put_text(&mut self, text: &str) {
        self.put(text.chars().count(), 8);
        let mut before = 'a' as usize;
        for c in text.chars().map(|c| c as usize) {
            let step = (c + 64).checked_sub(before).filter(|&step| step < 128);
            self.put(step.is_some().into(), 1);
            self.put(step.unwrap_or(c), if step.is_some() { 7 } else { 21 });
            before = c;
        }
    }

    fn take_text(&mut self) -> Option<String> {
        let mut before = 'a' as usize;
        let count = self.take(8)?;
        let next = |_| {
            before = if self.flag()? {
                (before + self.take(7)?).checked_sub(64)?
            } else {
                self.take(21)?
            };
            char::from_u32(before as u32)
        };
        (0..count).map(next).collect()
    }
}

/// How many bits tell `choices` things apart.
fn width(choices: usize) -> u32 {
    choices.next_power_of_two().ilog2()
}

/// The forms that an ID's first three bits name. A usual puzzle has its game's standard rules,
/// and so needs fewer bits.
const OTHER_SAFE: usize = 0;
const USUAL_SAFE: usize = 1;
const OTHER_CODEWORD: usize = 2;
const USUAL_CODEWORD: usize = 3;
const RIDDLE: usize = 4;

impl Bits {
    fn put_code(&mut self, code: &Code) {
        for &symbol in code.iter() {
            self.put(symbol.into(), 4);
        }
    }

    fn take_code(&mut self, rules: &Rules) -> Option<Code> {
        let mut text = String::new();
        for _ in 0..rules.length {
            text.push(*rules.symbols.chars().get(self.take(4)?)?);
            text.push(' ');
        }
        rules.parse(&text).ok()
    }

    fn put_word(&mut self, word: &Word) {
        let text = word.to_string();
        if text.is_ascii() {
            self.put(word.len() - 1, 4);
            text.bytes().for_each(|letter| self.put((letter - b'a').into(), 5));
        } else {
            self.put(0, 4);
            self.put_text(&text);
        }
    }

    fn take_word(&mut self) -> Option<Word> {
        let last = self.take(4)?;
        if last == 0 {
            return Word::parse(&self.take_text()?).ok();
        }
        let mut text = String::new();
        for _ in 0..=last {
            text.push(char::from(b'a' + self.take(5)? as u8));
        }
        Word::parse(&text).ok()
    }

    fn take_limit(&mut self) -> Option<usize> {
        self.take(7).filter(|limit| (1..=MAX_GUESSES).contains(limit))
    }

    fn put_safe(&mut self, Safe { rules, code, limit }: &Safe) {
        if *rules == Rules::STANDARD && *limit == rules.default_limit() {
            self.put(USUAL_SAFE, 3);
        } else {
            self.put(OTHER_SAFE, 3);
            self.put(*limit, 7);
            self.put(rules.length - 1, 3);
            self.put(rules.distinct.into(), 1);
            self.put(rules.tells_sum.into(), 1);
            self.put_text(&rules.symbols.to_string());
        }
        self.put_code(code);
    }

    fn take_safe(&mut self, form: usize) -> Option<Safe> {
        let mut rules = Rules::STANDARD;
        let mut limit = rules.default_limit();
        if form == OTHER_SAFE {
            limit = self.take_limit()?;
            rules.length = self.take(3)? + 1;
            rules.distinct = self.flag()?;
            rules.tells_sum = self.flag()?;
            rules.symbols = self.take_text()?.parse().ok()?;
            rules = rules.checked().ok()?;
        }
        Some(Safe { rules, code: self.take_code(&rules)?, limit })
    }

    fn put_codeword(&mut self, Codeword { code, word, clues, limit, bonus }: &Codeword) {
        if *clues == ClueKind::Counted && *limit == WORD_GUESSES && *bonus {
            self.put(USUAL_CODEWORD, 3);
        } else {
            self.put(OTHER_CODEWORD, 3);
            self.put(*limit, 7);
            self.put((*clues == ClueKind::Anywhere).into(), 1);
            self.put((*bonus).into(), 1);
        }
        self.put_word(word);
        let mut left = word.0.clone();
        for letter in code.iter() {
            let place = left.iter().position(|other| other == letter).unwrap_or(0);
            self.put(place, width(left.len()));
            left.remove(place);
        }
    }

    fn take_codeword(&mut self, form: usize) -> Option<Codeword> {
        let mut limit = WORD_GUESSES;
        let mut clues = ClueKind::Counted;
        let mut bonus = true;
        if form == OTHER_CODEWORD {
            limit = self.take_limit()?;
            clues = if self.flag()? { ClueKind::Anywhere } else { ClueKind::Counted };
            bonus = self.flag()?;
        }
        let word = self.take_word()?;
        let mut left = word.0.clone();
        let mut code = Word::default();
        while !left.is_empty() {
            let place = self.take(width(left.len())).filter(|&place| place < left.len())?;
            code.0.push(left.remove(place));
        }
        Codeword::check(&code, &word).ok()?;
        Some(Codeword { code, word, clues, limit, bonus })
    }

    fn put_riddle(&mut self, riddle: &Riddle) {
        self.put(RIDDLE, 3);
        self.put(riddle.level as usize, 2);
        match &riddle.given {
            Given::Safe(safe, clues) => {
                self.put(clues.len(), 4);
                self.put_safe(safe);
                clues.iter().for_each(|clue| self.put_code(&clue.guess));
            }
            Given::Words(codeword, clues) => {
                self.put(clues.len(), 4);
                self.put_codeword(codeword);
                clues.iter().for_each(|clue| self.put_word(&clue.guess));
            }
        }
    }

    fn take_riddle(&mut self) -> Option<Riddle> {
        let level = *[Level::Easy, Level::Medium, Level::Hard].get(self.take(2)?)?;
        let count = self.take(4).filter(|&count| count > 0)?;
        let given = match self.take(3)? {
            form @ (OTHER_SAFE | USUAL_SAFE) => {
                let safe = self.take_safe(form)?;
                Riddle::check_rules(&safe.rules).ok()?;
                let mut clues = Vec::new();
                for _ in 0..count {
                    clues.push(Clue::new(&safe.code, self.take_code(&safe.rules)?));
                }
                Given::Safe(safe, clues)
            }
            form @ (OTHER_CODEWORD | USUAL_CODEWORD) => {
                let codeword = self.take_codeword(form)?;
                let mut clues = Vec::new();
                for _ in 0..count {
                    let guess =
                        self.take_word().filter(|word| word.len() == codeword.code.len())?;
                    clues.push(Marked::new(codeword.clues, &codeword.code, guess));
                }
                Given::Words(codeword, clues)
            }
            _ => return None,
        };
        Some(Riddle { level, given })
    }
}

/// CRC-10 as two digits. It catches any one wrong character and any swap of two neighbours.
fn check(digits: &[usize]) -> [usize; 2] {
    let step = |crc: usize, _| (crc << 1) ^ if crc & 0x200 == 0 { 0 } else { 0x633 };
    let crc = digits.iter().fold(0x3ff, |crc, digit| (0..5).fold(crc ^ digit << 5, step));
    [crc >> 5, crc & 31]
}

/// Hides or uncovers the digits, so that similar puzzles have unlike IDs.
fn masked(salt: usize, digits: &[usize]) -> impl Iterator<Item = usize> {
    let mut stream = Stream::new(0, Purpose::Mask, salt as u64);
    digits.iter().map(move |digit| digit ^ stream.below(32) as usize)
}

pub fn encode(puzzle: &Puzzle) -> String {
    let mut bits = Bits::default();
    match puzzle {
        Puzzle::Safe(safe) => bits.put_safe(safe),
        Puzzle::Words(codeword) => bits.put_codeword(codeword),
        Puzzle::Riddle(riddle) => bits.put_riddle(riddle),
    }
    bits.put(0, 4);
    let plain: Vec<usize> = std::iter::from_fn(|| bits.take(5)).collect();
    let [_, salt] = check(&plain);
    let mut digits: Vec<usize> = std::iter::once(salt).chain(masked(salt, &plain)).collect();
    digits.extend(check(&digits));
    let group = |group: &[usize]| {
        group.iter().map(|&digit| char::from(ALPHABET[digit])).collect::<String>()
    };
    joined(digits.chunks(4).map(group), "-")
}

/// Reads an ID. Case, hyphens and spaces do not matter, and O, I and L
/// are taken as 0, 1 and 1.
pub fn decode(text: &str) -> Result<Puzzle> {
    let mistyped =
        || format!("{} is not a game ID. Check it for a wrong or missing character.", quoted(text));
    let plain = text
        .to_ascii_uppercase()
        .replace('O', "0")
        .replace(['I', 'L'], "1")
        .replace(['-', ' '], "");
    let digits: Option<Vec<usize>> =
        plain.trim().bytes().map(|c| ALPHABET.iter().position(|&known| known == c)).collect();
    let digits = digits.ok_or_else(mistyped)?;
    let Some(([salt, hidden @ ..], _)) =
        digits.split_last_chunk().filter(|(body, end)| check(body) == **end)
    else {
        return Err(mistyped());
    };
    let mut bits = Bits::default();
    masked(*salt, hidden).for_each(|digit| bits.put(digit, 5));
    let puzzle = match bits.take(3).ok_or_else(mistyped)? {
        form @ (OTHER_SAFE | USUAL_SAFE) => bits.take_safe(form).map(Puzzle::Safe),
        form @ (OTHER_CODEWORD | USUAL_CODEWORD) => bits.take_codeword(form).map(Puzzle::Words),
        RIDDLE => bits.take_riddle().map(Puzzle::Riddle),
        _ => {
            return Err(format!("{} is mistyped, or was made by a newer codecrack.", quoted(text)));
        }
    };
    // A puzzle has one ID, so anything that does not come back the same is a mistake.
    puzzle.filter(|puzzle| encode(puzzle).replace('-', "") == plain.trim()).ok_or_else(mistyped)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::riddle::{Riddles, Subject},
        rules::RuleChoice,
        seed::{Day, daily_codeword, daily_safe, safe_code},
        words::{self, WordList},
    };

    /// A riddle of each level for each of these seeds, about several safes and in several scripts.
    fn riddles(seeds: std::ops::Range<i64>) -> Vec<Puzzle> {
        let three = Rules { length: 3, tells_sum: false, ..Rules::STANDARD };
        let colours = RuleChoice { symbols: Some("RGBYOP".into()), ..RuleChoice::default() };
        let safes = [Rules::STANDARD, Rules::BULLS, three, colours.rules().unwrap()];
        let mut subjects = Vec::from(safes.map(Subject::Safe));
        subjects.push(Subject::Words(WordList::classic(), ClueKind::Anywhere));
        for text in [
            "on moon banana photosynthesis misunderstanding",
            "niño año corazón mañana",
            "школа учитель книга",
            "σχολείο βιβλίο θάλασσα",
            "किताब विद्यालय कहानी",
            "図書館 新幹線 ひらがな",
        ] {
            let list = words::read(text.as_bytes()).unwrap().list;
            subjects.push(Subject::Words(list, ClueKind::Counted));
        }
        let mut puzzles = Vec::new();
        for subject in &subjects {
            for seed in seeds.clone() {
                let mut riddles = Riddles::new(subject, seed).unwrap();
                // A short list may have no riddle of some level, but it has one of any.
                puzzles.push(Puzzle::Riddle(riddles.next(Level::Any).unwrap()));
                for level in [Level::Easy, Level::Medium, Level::Hard] {
                    puzzles.extend(riddles.next(level).map(Puzzle::Riddle));
                }
            }
        }
        puzzles
    }

    fn samples() -> Vec<Puzzle> {
        let mut puzzles: Vec<Puzzle> = (0..20)
            .flat_map(|day| {
                [
                    Puzzle::Safe(daily_safe(Day(day)).unwrap()),
                    Puzzle::Words(daily_codeword(Day(day)).unwrap()),
                ]
            })
            .collect();
        for (symbols, length, distinct) in
            [("RGBYOP", 5, true), ("0-9A-F", 8, false), ("01", 2, false), ("赤青緑", 3, false)]
        {
            let choice = RuleChoice {
                symbols: Some(symbols.into()),
                length: Some(length),
                distinct,
                ..Default::default()
            };
            let rules = choice.rules().unwrap();
            puzzles.push(Puzzle::Safe(Safe { rules, code: safe_code(&rules, 1, 0), limit: 99 }));
        }
        for word in ["on", "niño", "школа", "किताब", "図書館", "incomprehensible"].map(Word::of)
        {
            let code = word.iter().rev().copied().collect();
            puzzles.push(Puzzle::Words(Codeword {
                code,
                word,
                clues: ClueKind::Anywhere,
                limit: 1,
                bonus: false,
            }));
        }
        puzzles
    }

    #[test]
    fn an_id_gives_back_its_puzzle() {
        for puzzle in [samples(), riddles(-5..5)].concat() {
            let id = encode(&puzzle);
            let sloppy = id.to_lowercase().replace('0', "o").replace('1', "l").replace('-', " ");
            assert_eq!(decode(&id).as_ref(), Ok(&puzzle));
            assert_eq!(decode(&sloppy), Ok(puzzle));
        }
    }

    #[test]
    fn one_slip_is_always_caught() {
        for puzzle in [samples(), riddles(0..1)].concat() {
            let id = encode(&puzzle).replace('-', "").into_bytes();
            for place in 0..id.len() {
                let mut slips = vec![id.clone(); 34];
                (0..32).for_each(|digit| slips[digit][place] = ALPHABET[digit]);
                slips[32].swap(place, place.saturating_sub(1));
                slips[33].remove(place);
                for slip in slips.iter().filter(|slip| **slip != id) {
                    assert!(decode(str::from_utf8(slip).unwrap()).is_err());
                }
            }
        }
    }
}
