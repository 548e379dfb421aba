//! Taking the terminal over, and giving it back however the program ends.

use std::{
    io::{self, BufWriter, Stdout},
    sync::atomic::{AtomicBool, Ordering::SeqCst},
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, EnableBracketedPaste},
    execute,
    style::ResetColor,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{Frame, Terminal, backend::CrosstermBackend, layout::Rect};

use crate::term::signals;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Takeover(std::mem::ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

fn take_over() -> io::Result<()> {
    IS_TAKEN.store(true, SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste)
}

fn give_back() {
    if IS_TAKEN.swap(false, SeqCst) {
        let _ = terminal::disable_raw_mode();
        let _ =
            execute!(io::stdout(), ResetColor, DisableBracketedPaste, LeaveAlternateScreen, Show);
    }
}

impl Takeover {
    pub fn enter() -> io::Result<Takeover> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        signals::before_exit(|| {
            // The lock is kept, so that no frame is drawn after this.
            std::mem::forget(io::stdout().lock());
            give_back();
        });
        // The paint heeds NO_COLOR. If crossterm did too, it would also drop bold and reverse.
        crossterm::style::force_color_output(true);
        let screen =
            Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 15, io::stdout())))?;
        // Dropping ratatui's terminal prints to standard error, which panics after a hang-up.
        let takeover = Takeover(std::mem::ManuallyDrop::new(screen));
        take_over().map(|()| takeover)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        let size = self.0.size()?;
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        self.0.draw(paint).map(drop)
    }

    /// Has the next frame drawn whole.
    pub fn clear(&mut self) -> io::Result<()> {
        let size = self.0.size()?;
        self.0.resize(Rect::new(0, 0, size.width, size.height))
    }

    /// Ctrl-Z.
    pub fn suspend(&mut self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        take_over()?;
        self.clear()
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        give_back();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::testing::pty;

    /// The test runs itself in a terminal, where it takes the screen and panics.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        if std::env::var_os("PANIC_NOW").is_some() {
            let _takeover = Takeover::enter().unwrap();
            panic!("on purpose");
        }
        let (program, args) = (std::env::current_exe().unwrap(), ["a_panic_gives", "--nocapture"]);
        let env = [("PANIC_NOW", "1"), ("RUST_BACKTRACE", "0")];
        let mut terminal = pty::Terminal::start(
            program.to_str().unwrap(),
            &args,
            &std::env::temp_dir(),
            (80, 50),
            &env,
        );
        assert!(
            !terminal.finish() && terminal.is_restored() && terminal.text().contains("on purpose")
        );
    }
}
