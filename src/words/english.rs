//! The English words that are recognised as real, in the packed form that `build.rs` describes.

include!(concat!(env!("OUT_DIR"), "/english.rs"));

/// Whether a normalised word is in the built-in English dictionary.
pub fn is_english(word: &str) -> bool {
    let (packed, word) = (PACKED.as_bytes(), word.as_bytes());
    let Some(pair) = word.get(..2) else { return false };
    let Ok(group) = STARTS.binary_search_by_key(&pair, |&start| &packed[start as usize + 1..][..2])
    else {
        return false;
    };
    let end = STARTS.get(group + 1).map_or(packed.len(), |&end| end as usize);
    let mut current = Vec::new();
    for &byte in &packed[STARTS[group] as usize..end] {
        if byte.is_ascii_lowercase() {
            current.push(byte);
        } else if current.as_slice() >= word {
            break;
        } else {
            current.truncate(current.len().saturating_sub(usize::from(byte - b'A')));
        }
    }
    current == word
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exactly_the_listed_words_are_english() {
        let listed: Vec<&str> = include_str!("../../data/english.txt").lines().collect();
        for word in listed.iter().step_by(17).chain(listed.last()) {
            for word in [*word, &word[..word.len() - 1], &format!("{word}s")] {
                assert_eq!(is_english(word), listed.binary_search(&word).is_ok(), "{word}");
            }
        }
        assert!(!is_english("") && !is_english("niño"));
    }
}
