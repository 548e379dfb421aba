//! `cargo page`: builds `web/dist/codecrack.html`, the whole game in one file, and beside it
//! `index.html` with the files that let it be installed from a host.

use std::{
    collections::HashSet,
    env, fs,
    num::NonZero,
    path::{Path, PathBuf},
    process::Command,
};

use base64::prelude::*;
use sha2::{Digest, Sha256};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const TARGET: &str = "wasm32-unknown-unknown";

/// Where the hosted page names the files beside it.
const SITE_HEAD: &str = "<!--{{site}}-->\n";

/// The style sheets. A later one overrides those before it.
const STYLES: &[&str] = &[
    "base", "board", "controls", "wide", "hint", "notebook", "desk", "lesson", "panels", "teacher",
];

/// The Rust that conda-forge supplies where rustup cannot supply the target.
const CONDA_RUST: &str = "1.96.0";

fn main() {
    if let Err(why) = build(Path::new(env!("CARGO_MANIFEST_DIR"))) {
        eprintln!("The page was not built: {why}");
        std::process::exit(1);
    }
}

fn build(root: &Path) -> Result<()> {
    // Zopfli's gzip is a twentieth smaller than the usual, and browsers unpack it all the same.
    let effort = zopfli::Options {
        iteration_count: NonZero::<u64>::MIN.saturating_add(4),
        ..Default::default()
    };
    let mut packed = Vec::new();
    zopfli::compress(effort, zopfli::Format::Gzip, &module(root)?[..], &mut packed)?;
    let source = root.join("web/page");
    // A browser drops carriage returns before it checks a script against its hash.
    let read =
        |name: &str| fs::read_to_string(source.join(name)).map(|text| text.replace('\r', ""));
    let script = format!("\n{}", bundle(&source, "main.js", &mut Vec::new())?);
    check_names(&script)?;
    let boot = read("boot.js")?;
    let hashes = [&boot, &script]
        .map(|script| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script))));
    let mut style = String::new();
    for name in STYLES {
        style += &read(&format!("{name}.css"))?;
    }
    let page = read("index.html")?
        .replace("{{hashes}}", &hashes.join(" "))
        .replace("/*{{boot}}*/", &boot)
        .replace("/*{{style}}*/", &style)
        .replace("{{worker}}", &read("worker.js")?)
        .replace("/*{{script}}*/", &script)
        .replace("{{module}}", &BASE64_STANDARD.encode(packed));
    fs::create_dir_all(root.join("web/dist"))?;
    fs::write(root.join("web/dist/codecrack.html"), page.replace(SITE_HEAD, ""))?;
    write_site(&root.join("web/site"), &root.join("web/dist"), &page)?;
    println!("Wrote web/dist/codecrack.html, {} KB, and the site beside it.", page.len() / 1000);
    Ok(())
}

fn write_site(source: &Path, dist: &Path, page: &str) -> Result<()> {
    let page = page.replace(SITE_HEAD, &fs::read_to_string(source.join("head.html"))?);
    let mut stamp = Sha256::new_with_prefix(&page);
    fs::write(dist.join("index.html"), page)?;
    for name in ["manifest.webmanifest", "icon-192.png", "icon-512.png"] {
        stamp.update(fs::read(source.join(name))?);
        fs::copy(source.join(name), dist.join(name))?;
    }
    let worker = fs::read_to_string(source.join("offline-worker.js"))?;
    let stamp = BASE64_URL_SAFE_NO_PAD.encode(stamp.finalize());
    Ok(fs::write(dist.join("offline-worker.js"), worker.replace("{{stamp}}", &stamp))?)
}

/// A module after those that it imports, as one script without comments. A page on disk cannot load modules.
fn bundle(folder: &Path, name: &str, seen: &mut Vec<String>) -> Result<String> {
    let mut script = String::new();
    let mut is_in_import = false;
    for line in fs::read_to_string(folder.join(name))?.lines() {
        if is_comment(line.trim()) {
            continue;
        } else if !is_in_import && !line.starts_with("import ") {
            script += line.strip_prefix("export ").unwrap_or(line);
            script += "\n";
            continue;
        }
        // An import may take several lines. Its last one names the module, in quotes.
        let module = line.split('"').nth(1);
        is_in_import = module.is_none();
        if let Some(module) = module
            && !seen.iter().any(|done| done == module)
        {
            seen.push(module.into());
            script += &bundle(folder, module, seen)?;
        }
    }
    Ok(script)
}

/// Whether a line is a comment, or part of one, and nothing else.
fn is_comment(line: &str) -> bool {
    let is_whole_block =
        line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
    line.starts_with("//")
        || is_whole_block
        || line.starts_with("* ")
        || line == "*/"
        || line == "*"
}

/// In one script the modules share their names, so no two may declare the same.
fn check_names(script: &str) -> Result<()> {
    let mut names = HashSet::new();
    for line in script.lines() {
        let keywords = ["function ", "async function ", "const ", "let ", "class "];
        let Some(rest) = keywords.iter().find_map(|keyword| line.strip_prefix(keyword)) else {
            continue;
        };
        let name: String = rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
        if !name.is_empty() && !names.insert(name.clone()) {
            return Err(format!("two of its modules declare `{name}`.").into());
        }
    }
    Ok(())
}

/// Compiles the engine. The module names no folder of the machine that built it.
fn module(root: &Path) -> Result<Vec<u8>> {
    let (mut cargo, out) = (cargo(root)?, root.join("target/page"));
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    let sources = home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let folders =
        sources.into_iter().flatten().flatten().map(|entry| entry.path()).chain([root.into()]);
    let flags = folders.map(|folder| format!("\x1f--remap-path-prefix={}=", folder.display()));
    cargo.env(
        "CARGO_ENCODED_RUSTFLAGS",
        "-Ctarget-feature=+simd128\x1f-Clink-arg=--compress-relocations".to_string()
            + &flags.collect::<String>(),
    );
    cargo.args([
        "build",
        "--locked",
        "--package",
        "codecrack-web",
        "--profile",
        "page",
        "--target",
        TARGET,
    ]);
    if !cargo.arg("--target-dir").arg(&out).current_dir(root).status()?.success() {
        return Err("the engine did not compile.".into());
    }
    Ok(fs::read(out.join(TARGET).join("page/codecrack_web.wasm"))?)
}

/// A cargo that can compile to WebAssembly, which is installed if there is none.
fn cargo(root: &Path) -> Result<Command> {
    let succeeds =
        |command: &mut Command| command.output().is_ok_and(|output| output.status.success());
    let libraries =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let conda = root.join("target/wasm-rust");
    let has_conda = conda.join("lib/rustlib").join(TARGET).exists();
    if Path::new(String::from_utf8(libraries.stdout)?.trim()).exists()
        || !has_conda && succeeds(Command::new("rustup").args(["target", "add", TARGET]))
    {
        return Ok(Command::new("cargo"));
    }
    let mut install = Command::new("micromamba");
    install.args(["create", "--yes", "--channel", "conda-forge", "--prefix"]).arg(&conda);
    install.args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]);
    if !has_conda {
        eprintln!(
            "rustup cannot add {TARGET}. Installing Rust {CONDA_RUST} from conda-forge into target/."
        );
        if !succeeds(&mut install) {
            return Err(format!(
                "it needs Rust's {TARGET} target. Install rustup or micromamba, and try again."
            )
            .into());
        }
    }
    let mut cargo = Command::new(conda.join("bin/cargo"));
    cargo.env("RUSTC", conda.join("bin/rustc"));
    Ok(cargo)
}
