//! Removes unfinished files when the run is interrupted.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

static LEFTOVERS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// The files to remove on an interruption, which waits for as long as they are held.
pub(super) fn leftovers() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    #[cfg(unix)]
    {
        static WATCHING: std::sync::Once = std::sync::Once::new();
        WATCHING.call_once(watch);
    }
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn watch() {
    let wanted = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP].into_iter().filter(|&signal| is_fatal(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        for signal in &mut signals {
            let leftovers = leftovers();
            for path in leftovers.iter() {
                let _ = std::fs::remove_file(path);
            }
            // A shell stops its loop only if the command died of the signal.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Whether the signal would end the process, as under `nohup` a hangup would not.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_fatal(signal: libc::c_int) -> bool {
    // SAFETY: the struct is plain data that may be all zero, and a null action only reads the current one.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0 && current.sa_sigaction == libc::SIG_DFL
    }
}
