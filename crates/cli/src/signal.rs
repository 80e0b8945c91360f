//! Ctrl-C, for the commands that have something to finish first.

use std::{
    error::Error,
    fmt,
    sync::atomic::{AtomicBool, Ordering},
};

static PRESSED: AtomicBool = AtomicBool::new(false);

/// From here on, Ctrl-C is noted and does not end the program.
pub fn catch() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| PRESSED.store(true, Ordering::Relaxed))
}

/// Whether Ctrl-C was pressed. It serves as a budget's stop signal.
pub fn pressed() -> bool {
    PRESSED.load(Ordering::Relaxed)
}

/// Forgets that Ctrl-C was pressed.
pub fn clear() {
    PRESSED.store(false, Ordering::Relaxed);
}

/// The command ends because of Ctrl-C, and has said all that it has to say.
#[derive(Debug)]
pub struct Interrupted;

impl Interrupted {
    /// The exit status that shells give to a program that Ctrl-C ends.
    pub const STATUS: u8 = 130;
}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl Error for Interrupted {}
