//! `cargo notices`: writes the licence notices of the crates in the program and in the page, from
//! those crates' own files. With `--check` it fails if they are stale, and writes nothing.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    process::Command,
};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const SYSTEMS: [&str; 3] =
    ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"];

/// Where a crate offers MIT as one of several licences, the files with these in their names are not needed.
const ALTERNATIVES: [&str; 5] = ["APACHE", "UNLICENSE", "ZLIB", "BOOST", "BSD"];

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let metadata: Value = serde_json::from_str(&cargo(&["metadata", "--format-version=1"])?)?;
    let products = [
        ("program", "codecrack", &SYSTEMS[..]),
        ("page", "codecrack-web", &["wasm32-unknown-unknown"]),
    ];
    for (product, package, targets) in products {
        let text = notices(&metadata, &crates(package, targets)?)?;
        let path = root.join(format!("data/crates-in-{product}.txt"));
        if std::env::args().all(|arg| arg != "--check") {
            fs::write(path, text)?;
        } else if fs::read_to_string(path)? != text {
            return Err(format!("The {product}'s notices are stale. Run `cargo notices`.").into());
        }
    }
    Ok(())
}

fn cargo(args: &[&str]) -> Result<String> {
    let mut cargo = Command::new(env!("CARGO"));
    let output =
        cargo.args(args).arg("--locked").current_dir(env!("CARGO_MANIFEST_DIR")).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// The crates that are compiled into a package, each as `name v1.2.3`.
fn crates(package: &str, targets: &[&str]) -> Result<BTreeSet<String>> {
    let mut args =
        vec!["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--package", package];
    for target in targets {
        args.extend(["--target", target]);
    }
    let tree = cargo(&args)?;
    let lines = tree.lines().filter(|line| !line.is_empty() && !line.starts_with("codecrack"));
    Ok(lines.map(|line| line.split(" (").next().unwrap_or(line).into()).collect())
}

/// Each text once, under the crates that share it.
fn notices(metadata: &Value, crates: &BTreeSet<String>) -> Result<String> {
    let mut users: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for package in metadata["packages"].as_array().ok_or("The metadata has no packages.")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        if crates.contains(&format!("{} v{}", field("name"), field("version"))) {
            let folder = Path::new(field("manifest_path")).with_file_name("");
            let mut texts = licence_texts(&folder, field("license"))?;
            if texts.is_empty() {
                texts.push(format!(
                    "Licensed under {}. See {}.",
                    field("license"),
                    field("repository")
                ));
            }
            for text in texts {
                users.entry(text).or_default().insert(field("name"));
            }
        }
    }
    let mut sections: Vec<String> = users
        .into_iter()
        .map(|(text, names)| format!("\n== {}\n\n{text}\n", Vec::from_iter(names).join(", ")))
        .collect();
    sections.sort();
    let heading = "The crates in codecrack\n\nIt also holds parts of Rust's standard library, which is copyright\nThe Rust Project Contributors, under the MIT licence.\n";
    Ok(heading.to_string() + &sections.concat())
}

fn licence_texts(folder: &Path, licence: &str) -> Result<Vec<String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_notice =
            ["LICEN", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start));
        if is_notice && entry.path().is_file() {
            let text = fs::read_to_string(entry.path())?;
            let lines: Vec<&str> = text.trim().lines().map(str::trim_end).collect();
            files.insert(name, lines.join("\n"));
        }
    }
    let offers_a_choice = licence.contains(" OR ") || licence.contains('/');
    if offers_a_choice && files.keys().any(|name| name.contains("MIT")) {
        files.retain(|name, _| !ALTERNATIVES.iter().any(|other| name.contains(other)));
    }
    Ok(files.into_values().collect())
}
