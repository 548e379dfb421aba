//! Word lists in files.

use std::fs;

use crate::support::{Home, fixture, run};

#[test]
fn every_sample_gives_the_expected_words() {
    let expected = fs::read_to_string(fixture("wordlists/expected.txt")).unwrap();
    let samples: Vec<_> =
        fs::read_dir(fixture("wordlists")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(samples.len() >= 20);
    for sample in samples.iter().filter(|path| !path.ends_with(".gitattributes")) {
        let ran = run("wordlist -", fs::read(sample).unwrap());
        assert_eq!(ran.out, expected, "{sample:?}: {}", ran.err);
        assert!(ran.err.starts_with("Read 12 words"));
    }
}

#[test]
fn nothing_is_dropped_silently() {
    let home = Home::new();
    home.write("list.txt", fs::read(fixture("wordlists/with-unusable-entries.txt")).unwrap());
    let report = home.run("wordlist list.txt", "").err;
    for line in [4, 5, 9, 10, 11, 12, 19] {
        assert!(report.contains(&format!("Line {line}: skipped")), "{report}");
    }
    let notice = home.run("words --wordlist list.txt", "n\n").err;
    assert!(notice.starts_with("Skipped 7 entries") && notice.lines().count() == 1);
}

#[test]
fn the_folders_own_list_is_played_and_announced() {
    let home = Home::new();
    home.write("wordlist.txt", include_str!("../../wordlist.txt"));
    assert_eq!(home.run("words --seed 1", "y\n#\n"), run("words --seed 1", "y\n#\n"));
    home.write("wordlist.txt", "ΛΟΓΟΣ");
    let ran = home.run("words --level hard", "y\n#\n");
    assert_eq!(ran.says("created from λογος").err, "Using wordlist.txt from this folder.\n");
}

#[test]
fn what_cannot_be_a_list_is_refused_with_its_cause() {
    let home = Home::new();
    home.write("folder/list.docx", "PK\x03\x04");
    fs::File::create(home.path("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    for (file, cause) in [
        ("folder", "folder"),
        ("folder/list.docx", "Word"),
        ("none", "no such file"),
        ("huge", "64 MiB"),
    ] {
        home.run(&format!("wordlist {file}"), "").refuses(cause);
        home.run(&format!("words --wordlist {file}"), "").refuses(cause);
    }
    if cfg!(unix) {
        run("wordlist /dev/zero", "").refuses("64 MiB");
    }
}
