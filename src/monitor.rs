//! Watches long work, and cancels it.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

type Observer = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// Watches a [`Solver`](crate::Solver) or a [`Batch`](crate::collection::Batch), and can cancel it.
/// Clones share one state, so another thread may cancel; where there is no other thread, the
/// observer can. Once cancelled it stays so.
///
/// ```
/// use tesuji::{Failure, Monitor, Pipeline, Solver};
///
/// let hard = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1".parse()?;
/// let monitor = Monitor::new();
/// let mut solver = Solver::new(&Pipeline::se()).with_monitor(monitor.clone());
/// monitor.cancel();
/// assert_eq!(solver.grade(&hard), Err(Failure::Cancelled));
/// # Ok::<(), tesuji::ParsePuzzleError>(())
/// ```
#[derive(Clone, Default)]
pub struct Monitor {
    is_cancelled: Arc<AtomicBool>,
    observer: Option<Arc<Observer>>,
}

/// How far some work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// A solver is about to search for a technique beyond the basic ones, or is searching for a variant's
    /// solutions.
    #[non_exhaustive]
    Solving {
        /// The cells still to fill.
        empty_cells: usize,
    },
    /// A batch has delivered a result, or a generator has ended an attempt.
    #[non_exhaustive]
    Puzzles {
        /// The results so far.
        done: usize,
    },
}

impl Monitor {
    /// A monitor that only cancels.
    pub fn new() -> Self {
        Self::default()
    }

    /// A monitor that calls the observer, on whichever thread does the work. `Break` cancels.
    pub fn observing(observer: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self { observer: Some(Arc::new(observer)), ..Self::new() }
    }

    /// Stops the work as soon as each thread ends its search for one technique.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Whether the work was cancelled.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    /// `Break` if the work is to stop.
    pub(crate) fn report(&self, progress: Progress) -> ControlFlow<()> {
        if !self.is_cancelled() && self.observer.as_ref().is_some_and(|observe| observe(progress).is_break())
        {
            self.cancel();
        }
        if self.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl fmt::Debug for Monitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Monitor").field("is_cancelled", &self.is_cancelled()).finish_non_exhaustive()
    }
}
