//! The data folder: the history, saved games and settings.
//!
//! Every file is lines of JSON, and is only ever added to. So nothing that we cannot read is
//! overwritten, and a kill can tear one line at most.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use etcetera::BaseStrategy;

use super::files::shown;
use crate::{
    game::{Game, History, Phase, Record, Settings, Unread, read_lines},
    text::Result,
    words::WordList,
};

const HISTORY: &str = "history.jsonl";
const SETTINGS: &str = "settings.jsonl";
const SAVED: &str = "saved";

/// A saved game, locked so that no other copy of the program takes it up.
struct Save {
    path: PathBuf,
    file: File,
    record: Option<Record>,
    /// It has lines that we cannot read, so it is never deleted.
    is_kept: bool,
}

#[derive(Default)]
pub struct Store {
    /// There is none where nothing is to be kept.
    folder: Option<PathBuf>,
    save: Option<Save>,
    /// What the player should be told, and whether they have been.
    notices: Vec<(String, bool)>,
    has_failed: bool,
}

/// Opens a file for adding to. Anything but a plain file could block for good.
fn open(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    check_plain(path)?;
    File::options().read(true).append(true).create(true).open(path)
}

fn check_plain(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(about) if !about.is_file() => Err(io::Error::other("it is not a plain file")),
        _ => Ok(()),
    }
}

/// Adds lines in one write, after ending any line that was torn.
fn append(mut file: &File, lines: &str) -> io::Result<()> {
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    file.write_all(format!("{}{lines}\n", if last == [b'\n'] { "" } else { "\n" }).as_bytes())
}

impl Store {
    /// The player's own store: in `CODECRACK_HOME`, or in the platform's data folder.
    pub fn open() -> Store {
        let home =
            std::env::var_os("CODECRACK_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let native = || {
            Some(
                etcetera::base_strategy::choose_native_strategy()
                    .ok()?
                    .data_dir()
                    .join("codecrack"),
            )
        };
        let mut store = Store { folder: home.or_else(native), ..Store::default() };
        if store.folder.is_none() {
            store.notice(
                "There is no data folder, so games are not kept. Name one in CODECRACK_HOME."
                    .into(),
            );
        }
        store
    }

    fn notice(&mut self, text: String) {
        if self.notices.iter().all(|(known, _)| *known != text) {
            self.notices.push((text, false));
        }
    }

    /// What the player has not been told yet.
    pub fn notices(&mut self) -> Vec<String> {
        let untold = self
            .notices
            .iter_mut()
            .filter_map(|(text, told)| (!std::mem::replace(told, true)).then(|| text.clone()));
        untold.collect()
    }

    /// A disk that fails gets one notice.
    fn attempt<T>(&mut self, path: &Path, done: io::Result<T>) -> Option<T> {
        let first = done.as_ref().err().filter(|_| !std::mem::replace(&mut self.has_failed, true));
        if let Some(error) = first {
            self.notice(format!(
                "Games are not being kept, but you can play on. Cannot use {}: {error}.",
                shown(path)
            ));
        }
        done.ok()
    }

    fn report(&mut self, path: &Path, unread: &Unread) {
        if let Some(lines) = unread.describe() {
            self.notice(format!("Skipped {lines}. The file is kept as it is: {}", shown(path)));
        }
    }

    fn read(&mut self, name: &str) -> Option<(PathBuf, Vec<u8>)> {
        let path = Some(self.folder.as_ref()?.join(name)).filter(|path| path.exists())?;
        let bytes = self.attempt(&path, check_plain(&path).and_then(|()| fs::read(&path)))?;
        Some((path, bytes))
    }

    fn add(&self, name: &str, lines: &str) -> io::Result<()> {
        let file = open(&self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?.join(name))?;
        // A copy that was stopped while it held the lock must not hold up this one.
        for _ in (0..200).take_while(|_| matches!(file.try_lock(), Err(TryLockError::WouldBlock))) {
            std::thread::sleep(Duration::from_millis(5));
        }
        append(&file, lines)?;
        file.sync_data()
    }

    fn try_add(&mut self, name: &str, lines: &str) -> Option<()> {
        let path = self.folder.as_ref()?.join(name);
        self.attempt(&path, self.add(name, lines))
    }

    pub fn history(&mut self) -> History {
        self.saves(&mut |_| false);
        let Some((path, bytes)) = self.read(HISTORY) else { return History::default() };
        let history = History::read(&bytes);
        self.report(&path, &history.unread);
        history
    }

    /// Merges an export into the history, and says how it went.
    pub fn import(&mut self, bytes: &[u8]) -> Result<String> {
        let (lines, account) = self.history().import(bytes)?;
        let stored = if lines.is_empty() { Ok(()) } else { self.add(HISTORY, &lines.join("\n")) };
        stored.map(|()| account).map_err(|error| format!("The history cannot be written: {error}."))
    }

    pub fn settings(&mut self) -> Settings {
        let mut latest = Settings::default();
        if let Some((path, bytes)) = self.read(SETTINGS) {
            let unread = read_lines(&bytes, |settings, _| {
                latest = settings;
                true
            });
            self.report(&path, &unread);
        }
        latest
    }

    pub fn remember(&mut self, settings: &Settings) {
        self.try_add(SETTINGS, &serde_json::to_string(settings).unwrap_or_default());
    }

    /// Saves a game as it stands, and records it once it has a result.
    pub fn keep(&mut self, game: &Game) {
        let (Some(folder), record) = (&self.folder, game.record()) else { return };
        let path = folder.join(SAVED).join(format!("{}.jsonl", record.key));
        if self.save.as_ref().is_none_or(|save| save.path != path) {
            self.save = self.load(path.clone(), false);
        }
        if let Some(save) = self.save.as_mut().filter(|save| save.record.as_ref() != Some(&record))
        {
            let written = append(&save.file, &record.line());
            let before = save.record.replace(record.clone());
            self.attempt(&path, written);
            if before.is_some_and(|before| before.moves == record.moves) {
                return;
            }
        } else if self.save.is_some() {
            return;
        }
        // The save is written first and deleted last, so a kill at any point loses nothing.
        if self.record(game) && game.phase() == Phase::Over {
            self.save.iter().for_each(Save::delete);
        }
    }

    /// Puts a game that has a result into the history, and says whether it is there.
    pub fn record(&mut self, game: &Game) -> bool {
        game.outcome().is_some() && self.try_add(HISTORY, &game.record().line()).is_some()
    }

    /// Takes up the latest saved game that is `wanted`.
    pub fn resume(
        &mut self,
        list: Option<&WordList>,
        mut wanted: impl FnMut(&Record) -> bool,
    ) -> Option<Game> {
        self.save = None;
        self.save = self.saves(&mut wanted);
        self.save.as_ref()?.record.as_ref()?.replay(list).ok()
    }

    /// Goes through the saved games, latest first, for one that is `wanted`. Those that were
    /// finished just before a kill go into the history on the way.
    fn saves(&mut self, wanted: &mut dyn FnMut(&Record) -> bool) -> Option<Save> {
        let entries = fs::read_dir(self.folder.as_ref()?.join(SAVED)).ok()?.flatten();
        let mut paths: Vec<_> = entries
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok(), entry.path())))
            .collect();
        paths.sort_unstable();
        for (_, path) in paths.into_iter().rev().filter(|(_, path)| path.is_file()) {
            let Some(save) = self.load(path, true) else { continue };
            if let Some(record) = &save.record
                && let Ok(game) = record.replay(None)
            {
                let is_recorded =
                    game.outcome().is_some() && (self.is_recorded(record) || self.record(&game));
                match game.phase() {
                    Phase::Over if is_recorded => save.delete(),
                    Phase::Guessing | Phase::Bonus if wanted(record) => return Some(save),
                    _ => {}
                }
            }
        }
        None
    }

    fn is_recorded(&mut self, record: &Record) -> bool {
        self.recorded(&record.key).is_some_and(|known| !record.continues(&known))
    }

    /// How one game stands in the history. Only the lines that name it are parsed.
    fn recorded(&mut self, key: &str) -> Option<Record> {
        let (_, bytes) = self.read(HISTORY)?;
        let text =
            str::from_utf8(&bytes).map_or_else(|_| String::from_utf8_lossy(&bytes), Into::into);
        let lines: String = text.split_inclusive('\n').filter(|line| line.contains(key)).collect();
        History::read(lines.as_bytes()).get(key).cloned()
    }

    /// A game that has a result, even if a kill kept it out of the history until now.
    pub fn finished(&mut self, key: &str) -> Option<Record> {
        self.saves(&mut |_| false);
        self.recorded(key)
    }

    /// Opens a save and reads its last good line. One that another copy holds is passed over if
    /// it must be `free`. Two copies may play one daily, and then both add to its file.
    fn load(&mut self, path: PathBuf, free: bool) -> Option<Save> {
        let (mut bytes, mut records) = (Vec::new(), Vec::new());
        // Where the disk is read-only, a saved game can still be played.
        let opened = if free {
            File::options()
                .read(true)
                .append(true)
                .open(&path)
                .or_else(|_| File::open(&path))
                .ok()
                .map(Ok)?
        } else {
            open(&path)
        };
        let mut file = self.attempt(&path, opened)?;
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && free {
            return None;
        }
        self.attempt(&path, file.read_to_end(&mut bytes))?;
        let unread = read_lines(&bytes, |record: Record, _| {
            record.replay(None).map(|_| records.push(record)).is_ok()
        });
        if records.last().is_none_or(|last| last.result.is_none()) {
            self.report(&path, &unread);
        }
        Some(Save { path, file, record: records.pop(), is_kept: !unread.is_empty() })
    }
}

impl Save {
    fn delete(&self) {
        if !self.is_kept {
            let _ = fs::remove_file(&self.path);
        }
    }
}
