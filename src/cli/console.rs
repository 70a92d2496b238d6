//! Standard error: diagnostics, and a progress bar that keeps out of their way.

use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::render::printable;
use crate::{Monitor, Progress};

/// A shorter run shows no bar.
const DELAY: Duration = Duration::from_millis(500);

static BAR: OnceLock<ProgressBar> = OnceLock::new();
static IS_QUIET: AtomicBool = AtomicBool::new(false);

pub(super) fn set_up(is_quiet: bool) {
    IS_QUIET.store(is_quiet, Relaxed);
    // A console that refuses escape codes gets no colour.
    #[cfg(windows)]
    if colored::control::set_virtual_terminal(true).is_err() {
        colored::control::set_override(false);
    }
    // `colored` would let CLICOLOR_FORCE win.
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        colored::control::set_override(false);
    }
}

/// Prints a summary, which `--quiet` leaves out.
pub(super) fn note(line: impl Display) {
    if !IS_QUIET.load(Relaxed) {
        say(line);
    }
}

/// Prints one line, which may hold text from the input.
pub(super) fn say(line: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = above_progress(|| writeln!(std::io::stderr(), "{}", printable(&line.to_string())));
}

pub(super) fn above_progress<T>(print: impl FnOnce() -> T) -> T {
    match BAR.get() {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// On a terminal, shows progress once the run proves long. Only then is the total worked out.
pub(super) fn start_progress(total: impl FnOnce() -> Option<u64> + Send + 'static) {
    if IS_QUIET.load(Relaxed) || !std::io::stderr().is_terminal() {
        return;
    }
    let bar = BAR.get_or_init(ProgressBar::hidden);
    let style = |template: &str| ProgressStyle::with_template(template).expect("a valid template");
    bar.set_style(style("{spinner} {human_pos} in {elapsed}"));
    std::thread::spawn(move || {
        std::thread::sleep(DELAY);
        bar.set_draw_target(ProgressDrawTarget::stderr());
        bar.enable_steady_tick(DELAY / 4);
        if let Some(total) = total() {
            bar.set_length(total);
            bar.set_style(style("{wide_bar} {human_pos}/{human_len}, {eta} left"));
        }
    });
}

/// Does some work with a monitor that moves the bar, and then takes the bar away.
pub(super) fn watching<T>(work: impl FnOnce(&Monitor) -> T) -> T {
    let result = work(&monitor());
    end_progress();
    result
}

/// Moves the bar on from where it stands.
fn monitor() -> Monitor {
    let start = BAR.get().map_or(0, ProgressBar::position);
    Monitor::observing(move |progress| {
        if let (Some(bar), Progress::Puzzles { done, .. }) = (BAR.get(), progress) {
            bar.set_position(start + done as u64);
        }
        ControlFlow::Continue(())
    })
}

pub(super) fn advance_progress(count: u64) {
    if let Some(bar) = BAR.get() {
        bar.inc(count);
    }
}

pub(super) fn end_progress() {
    if let Some(bar) = BAR.get() {
        bar.finish_and_clear();
    }
}
