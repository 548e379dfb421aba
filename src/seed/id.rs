//! Game IDs: a whole puzzle in a few characters. `docs/formats.md` gives the layout.

use super::{Purpose, Stream};
use crate::{
    rules::{ClueKind, Codeword, MAX_GUESSES, Puzzle, Rules, Safe, WORD_GUESSES, Word},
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

fn pack(puzzle: &Puzzle) -> Bits {
    let mut bits = Bits::default();
    match puzzle {
        Puzzle::Safe(Safe { rules, code, limit }) => {
            let usual = *rules == Rules::STANDARD && *limit == rules.default_limit();
            bits.put(usual.into(), 3);
            if !usual {
                bits.put(*limit, 7);
                bits.put(rules.length - 1, 3);
                bits.put(rules.distinct.into(), 1);
                bits.put(rules.tells_sum.into(), 1);
                bits.put_text(&rules.symbols.to_string());
            }
            code.iter().for_each(|&symbol| bits.put(symbol.into(), 4));
        }
        Puzzle::Words(Codeword { code, word, clues, limit, bonus }) => {
            let usual = *clues == ClueKind::Counted && *limit == WORD_GUESSES && *bonus;
            bits.put(2 + usize::from(usual), 3);
            if !usual {
                bits.put(*limit, 7);
                bits.put((*clues == ClueKind::Anywhere).into(), 1);
                bits.put((*bonus).into(), 1);
            }
            let text = word.to_string();
            bits.put(if text.is_ascii() { word.len() - 1 } else { 0 }, 4);
            if text.is_ascii() {
                text.bytes().for_each(|letter| bits.put((letter - b'a').into(), 5));
            } else {
                bits.put_text(&text);
            }
            let mut left = word.0.clone();
            for letter in code.iter() {
                let place = left.iter().position(|other| other == letter).unwrap_or(0);
                bits.put(place, width(left.len()));
                left.remove(place);
            }
        }
    }
    bits
}

fn unpack(form: usize, bits: &mut Bits) -> Option<Puzzle> {
    let usual = form % 2 == 1;
    let limit = if usual {
        None
    } else {
        Some(bits.take(7).filter(|limit| (1..=MAX_GUESSES).contains(limit))?)
    };
    if form < 2 {
        let mut rules = Rules::STANDARD;
        if !usual {
            let (length, distinct, tells_sum) = (bits.take(3)? + 1, bits.flag()?, bits.flag()?);
            rules = Rules { length, distinct, tells_sum, symbols: bits.take_text()?.parse().ok()? }
                .checked()
                .ok()?;
        }
        let text: Option<String> =
            (0..rules.length).map(|_| rules.symbols.chars().get(bits.take(4)?)).collect();
        let code = rules.parse(&text?).ok()?;
        return Some(Puzzle::Safe(Safe {
            rules,
            code,
            limit: limit.unwrap_or(rules.default_limit()),
        }));
    }
    let clues = if !usual && bits.flag()? { ClueKind::Anywhere } else { ClueKind::Counted };
    let bonus = usual || bits.flag()?;
    let text = match bits.take(4)? {
        0 => bits.take_text()?,
        last => (0..=last)
            .map(|_| Some(char::from(b'a' + bits.take(5)? as u8)))
            .collect::<Option<_>>()?,
    };
    let word = Word::parse(&text).ok()?;
    let mut left = word.0.clone();
    let next = |_| {
        bits.take(width(left.len()))
            .filter(|&place| place < left.len())
            .map(|place| left.remove(place))
    };
    let code: Word = (0..word.len()).map(next).collect::<Option<_>>()?;
    Codeword::check(&code, &word).ok()?;
    Some(Puzzle::Words(Codeword { code, word, clues, limit: limit.unwrap_or(WORD_GUESSES), bonus }))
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
    let mut bits = pack(puzzle);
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

/// Reads an ID, by itself or in a link. Case, hyphens and spaces do not matter, and O, I and L
/// are taken as 0, 1 and 1.
pub fn decode(text: &str) -> Result<Puzzle> {
    let text = text.split_once("#id=").map_or(text, |(_, id)| id);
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
    let form = bits.take(3).ok_or_else(mistyped)?;
    if form > 3 {
        return Err(format!("{} is mistyped, or was made by a newer codecrack.", quoted(text)));
    }
    // A puzzle has one ID, so anything that does not come back the same is a mistake.
    unpack(form, &mut bits)
        .filter(|puzzle| encode(puzzle).replace('-', "") == plain.trim())
        .ok_or_else(mistyped)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{Kind, RuleChoice},
        seed::{Day, daily, safe_code},
    };

    fn samples() -> Vec<Puzzle> {
        let mut puzzles: Vec<Puzzle> =
            (0..40).map(|day| daily(Kind::BOTH[day as usize % 2], Day(day)).unwrap()).collect();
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
        for puzzle in samples() {
            let id = encode(&puzzle);
            let sloppy = id.to_lowercase().replace('0', "o").replace('1', "l").replace('-', " ");
            assert_eq!(decode(&id).as_ref(), Ok(&puzzle));
            assert_eq!(decode(&sloppy), Ok(puzzle));
        }
    }

    #[test]
    fn one_slip_is_always_caught() {
        for puzzle in samples() {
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
