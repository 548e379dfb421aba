//! Where `--html` and `--tree` write.

use std::{
    fs::{self, File, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    process::{Command, Output},
};

use crate::support::{Home, PROGRAM};

/// Each command that writes a file, without the file's name.
const WRITERS: [&str; 2] =
    ["riddle --seed 1 --count 2 --html", "strategy --rules mastermind --tree"];

const LIST: &str = "planet\nstream\ngarden\n";

fn read(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path(name)).unwrap()
}

/// What a command writes to a new file.
fn expected(writer: &str) -> String {
    let home = Home::new();
    assert_eq!(home.run(&format!("{writer} new"), "").status, 0);
    read(&home, "new")
}

/// Runs a shell script in which `$0` is the program.
fn shell(home: &Home, script: &str) -> Output {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, PROGRAM]).current_dir(home.path(""));
    shell.env("CODECRACK_HOME", home.path("data")).output().unwrap()
}

#[test]
fn a_write_that_fails_leaves_the_folder_as_it_was() {
    for writer in WRITERS {
        let home = Home::new();
        home.write("old", "last week's");
        symlink("old", home.path("link")).unwrap();
        symlink("absent", home.path("loose")).unwrap();
        for name in ["old", "link", "loose", "new"] {
            let ran = shell(&home, &format!("ulimit -f 1; \"$0\" {writer} {name}"));
            assert_eq!(ran.status.code(), Some(2), "{ran:?}");
            assert!(String::from_utf8_lossy(&ran.stderr).contains("Cannot write"));
            assert_eq!(read(&home, "old"), "last week's");
            assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 3);
        }
    }
}

#[test]
fn a_link_stays_a_link_and_its_file_keeps_its_permissions() {
    for writer in WRITERS {
        let home = Home::new();
        home.write("class/old", "last week's");
        fs::set_permissions(home.path("class/old"), Permissions::from_mode(0o640)).unwrap();
        symlink("old", home.path("class/link")).unwrap();
        symlink("../absent", home.path("class/loose")).unwrap();
        for (link, file) in [("class/link", "class/old"), ("class/loose", "absent")] {
            assert_eq!(home.run(&format!("{writer} {link}"), "").status, 0);
            assert!(home.path(link).is_symlink());
            assert_eq!(read(&home, file), expected(writer));
        }
        let mode = home.path("class/old").metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o640);
    }
}

#[test]
fn the_longest_name_is_written() {
    let home = Home::new();
    let name = "n".repeat(255);
    assert_eq!(home.run(&format!("{} {name}", WRITERS[0]), "").status, 0);
    assert_eq!(read(&home, &name), expected(WRITERS[0]));
}

#[test]
fn what_cannot_be_a_file_is_refused() {
    let home = Home::new();
    symlink("circle", home.path("circle")).unwrap();
    for name in [".", "absent/", "absent/sheet", "circle"] {
        home.run(&format!("{} {name}", WRITERS[0]), "").refuses("Cannot write");
    }
}

#[test]
fn a_named_pipe_is_written() {
    for writer in WRITERS.into_iter().chain(["riddle --seed 1 --wordlist list.txt --html"]) {
        let home = Home::new();
        home.write("list.txt", LIST);
        let script = format!("mkfifo pipe; cat pipe >got & \"$0\" {writer} pipe && wait");
        assert!(shell(&home, &script).status.success());
        assert_eq!(home.run(&format!("{writer} file"), "").status, 0);
        assert_eq!(read(&home, "got"), read(&home, "file"));
    }
}

#[test]
fn standard_output_is_written_wherever_it_leads() {
    for writer in WRITERS {
        let home = Home::new();
        let piped = home.run(&format!("{writer} /dev/stdout"), "");
        assert!(piped.out.ends_with(&expected(writer)));
        home.write("log", "before\n");
        assert!(shell(&home, &format!("\"$0\" {writer} /dev/stdout >>log")).status.success());
        assert_eq!(read(&home, "log"), format!("before\n{}", piped.out));
    }
}

#[test]
fn the_word_list_is_not_written_over_by_any_name() {
    let home = Home::new();
    home.write("list.txt", LIST);
    fs::hard_link(home.path("list.txt"), home.path("hard")).unwrap();
    symlink("list.txt", home.path("soft")).unwrap();
    for list in ["list.txt", "hard", "soft", "-", "/dev/stdin"] {
        for sheet in ["list.txt", "hard", "soft"] {
            let mut command = home.command(&format!("riddle --wordlist {list} --html {sheet}"));
            let ran = command.stdin(File::open(home.path("list.txt")).unwrap()).output().unwrap();
            assert_eq!(ran.status.code(), Some(2), "{list} {sheet}");
            assert!(String::from_utf8_lossy(&ran.stderr).contains("overwrite the word list"));
            assert_eq!(read(&home, sheet), LIST);
        }
    }
    home.write("copy", LIST);
    assert_eq!(home.run("riddle --wordlist - --html copy", LIST).status, 0);
}
