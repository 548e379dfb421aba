//! Tidying up when a signal ends the program.

/// Runs `tidy` on Ctrl-C, SIGTERM or a hang-up, and then lets the signal end the program.
/// This has a thread of its own, because the main one may be stuck on a terminal that is gone.
#[cfg(unix)]
pub fn before_exit(tidy: impl FnOnce() + Send + 'static) {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]) else { return };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // A terminal that takes no output must not keep the program alive.
            let (sender, tidied) = std::sync::mpsc::channel();
            std::thread::spawn(move || {
                tidy();
                sender.send(())
            });
            let _ = tidied.recv_timeout(std::time::Duration::from_secs(1));
            let _ = emulate_default_handler(signal);
        }
    });
}

#[cfg(not(unix))]
pub fn before_exit(_: impl FnOnce() + Send + 'static) {}

/// Has a write beyond the user's limit on file sizes fail, where it would end the program.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
