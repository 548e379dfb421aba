//! The report's appendix, cut from the source.

const HEADING: &str = "\n## Appendix: the code\n";

/// A part's heading, its file, the file's text, and the text at which it starts and stops.
const PARTS: [[&str; 5]; 7] = [
    [
        "Scoring",
        "src/rules/score.rs",
        include_str!("../../src/rules/score.rs"),
        "/// Scores a guess at the standard",
        "\n/// What one position",
    ],
    [
        "Drawing the code",
        "src/seed/deal.rs",
        include_str!("../../src/seed/deal.rs"),
        "/// The code of a seed's safe",
        "\n/// Draws a fit scramble",
    ],
    [
        "Choosing the list",
        "src/term/files.rs",
        include_str!("../../src/term/files.rs"),
        "/// The list that a game plays",
        "\n/// The list that the settings name",
    ],
    [
        "Loading the list",
        "src/words/reader/mod.rs",
        include_str!("../../src/words/reader/mod.rs"),
        "/// Reads a word list in whatever",
        "\n/// Refuses the formats",
    ],
    [
        "Scrambling",
        "src/seed/deal.rs",
        include_str!("../../src/seed/deal.rs"),
        "/// Draws a fit scramble",
        "\n/// Reads `SCRAMBLE=WORD`",
    ],
    [
        "The safe's loop",
        "src/term/line/safe.rs",
        include_str!("../../src/term/line/safe.rs"),
        "/// Plays one safe",
        "\npub fn counts",
    ],
    [
        "The word game's loop",
        "src/term/line/words.rs",
        include_str!("../../src/term/line/words.rs"),
        "/// Plays one codeword",
        "\npub fn counts",
    ],
];

/// The report, with its appendix as the source now stands.
pub fn refreshed(report: &str) -> String {
    let part = |[title, path, source, start, stop]: [&str; 5]| {
        let code = &source[source.find(start).expect(start)..source.find(stop).expect(stop)];
        format!("\n### {title}\n\nFrom [`{path}`](../{path}).\n\n````rust\n{code}````\n")
    };
    [report.split(HEADING).next().unwrap_or_default(), HEADING, &PARTS.map(part).concat()].concat()
}
