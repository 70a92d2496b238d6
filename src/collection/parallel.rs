//! Maps a stream on several threads, and delivers the results in order.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// The most items that a worker takes at once.
const LARGEST_SHARE: usize = 256;
/// A worker that has held its share this long hands back the rest. Only scheduling depends on it.
const PATIENCE: Duration = Duration::from_millis(4);

#[derive(Clone, Copy, Debug)]
pub(super) struct Pool {
    pub jobs: usize,
    /// How many results may wait behind a slow item before the other workers pause.
    pub window: usize,
}

/// Takes a result, and may end the run.
type Deliver<'a, R> = dyn FnMut(R) -> ControlFlow<()> + Send + 'a;

/// Runs of consecutive items or results, each with its first index, in ascending order.
type Shares<S> = VecDeque<(usize, S)>;

struct Input<'a, T> {
    items: &'a mut (dyn Iterator<Item = T> + Send),
    taken: usize,
}

struct Output<'a, R> {
    deliver: &'a mut Deliver<'a, R>,
    delivered: usize,
    waiting: Shares<Vec<R>>,
}

/// It holds the caller's closures as trait objects, so that it is compiled once for each `T` and `R`.
struct Shared<'a, T, R> {
    /// Held while the next item is waited for, so no finished work may depend on it.
    input: Mutex<Input<'a, T>>,
    /// Shares that were handed back.
    returned: Mutex<Shares<VecDeque<T>>>,
    output: Mutex<Output<'a, R>>,
    moved_on: Condvar,
    is_stopped: AtomicBool,
    window: usize,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no other worker has panicked")
}

fn insert<S>(shares: &mut Shares<S>, first: usize, share: S) {
    let place = shares.partition_point(|earlier| earlier.0 < first);
    shares.insert(place, (first, share));
}

impl Pool {
    pub fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    /// Each thread makes one worker, which maps items with their indices. `deliver` may stop the run.
    ///
    /// No result waits for a later item to arrive: beyond its first, a worker takes only the items that
    /// the iterator's `size_hint` promises.
    pub fn run<T: Send, R: Send, W: FnMut(usize, T) -> R>(
        self,
        items: impl Iterator<Item = T> + Send,
        new_worker: impl Fn() -> W + Sync,
        mut deliver: impl FnMut(R) -> ControlFlow<()> + Send,
    ) {
        let mut items = items.fuse();
        let shared = Shared {
            input: Mutex::new(Input { items: &mut items, taken: 0 }),
            returned: Mutex::default(),
            output: Mutex::new(Output { deliver: &mut deliver, delivered: 0, waiting: Shares::new() }),
            moved_on: Condvar::new(),
            is_stopped: AtomicBool::new(false),
            window: self.window,
        };
        self.on_each_thread(&|| shared.work(&mut new_worker()));
    }

    fn on_each_thread(self, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| {
            for _ in 1..self.jobs {
                scope.spawn(work);
            }
            work();
        });
    }
}

/// Stops the other workers if its own panics, since they would wait for its share for ever.
struct StopOnPanic<'a>(&'a AtomicBool);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        self.0.fetch_or(std::thread::panicking(), Relaxed);
    }
}

impl<T, R> Shared<'_, T, R> {
    fn work(&self, worker: &mut dyn FnMut(usize, T) -> R) {
        let _guard = StopOnPanic(&self.is_stopped);
        let mut size = 1;
        while let Some((first, mut share)) = self.take(size) {
            let began = Instant::now();
            let mut results = Vec::with_capacity(share.len());
            let mut is_late = false;
            while !is_late && let Some(item) = share.pop_front() {
                results.push(worker(first + results.len(), item));
                is_late = began.elapsed() > PATIENCE;
            }
            size = if is_late { results.len().div_ceil(2) } else { (size * 2).min(LARGEST_SHARE) };
            if !share.is_empty() {
                insert(&mut locked(&self.returned), first + results.len(), share);
            }
            self.deliver(first, results);
        }
    }

    fn take(&self, size: usize) -> Option<(usize, VecDeque<T>)> {
        loop {
            if self.is_stopped.load(Relaxed) {
                return None;
            }
            if let Some(share) = self.take_returned(size) {
                return Some(share);
            }
            let mut input = locked(&self.input);
            let output = locked(&self.output);
            if input.taken - output.delivered < self.window {
                drop(output);
                let Some(next) = input.items.next() else { return self.take_returned(size) };
                let first = input.taken;
                let ready = input.items.size_hint().0.min(size - 1);
                let mut share = VecDeque::with_capacity(ready + 1);
                share.push_back(next);
                while share.len() <= ready
                    && let Some(item) = input.items.next()
                {
                    share.push_back(item);
                }
                input.taken += share.len();
                return Some((first, share));
            }
            drop(input);
            drop(self.moved_on.wait_timeout(output, PATIENCE));
        }
    }

    fn take_returned(&self, size: usize) -> Option<(usize, VecDeque<T>)> {
        let mut returned = locked(&self.returned);
        let (first, mut share) = returned.pop_front()?;
        if share.len() > size {
            insert(&mut returned, first + size, share.split_off(size));
        }
        Some((first, share))
    }

    /// A slow consumer holds this lock, and so holds every worker back.
    fn deliver(&self, first: usize, results: Vec<R>) {
        let output = &mut *locked(&self.output);
        insert(&mut output.waiting, first, results);
        while !self.is_stopped.load(Relaxed)
            && let Some((_, results)) = output.waiting.pop_front_if(|next| next.0 == output.delivered)
        {
            output.delivered += results.len();
            if results.into_iter().try_for_each(&mut output.deliver).is_break() {
                self.is_stopped.store(true, Relaxed);
            }
        }
        self.moved_on.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;

    #[test]
    fn results_keep_their_order_and_stop_when_told() {
        for jobs in [1, 2, 5] {
            let mut seen = Vec::new();
            Pool { jobs, window: 50 }.run(
                0..,
                || |index, item| (index, item * 2),
                |result| {
                    seen.push(result);
                    if seen.len() == 3000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                },
            );
            assert_eq!(seen, Vec::from_iter((0..3000).map(|i| (i, i * 2))));
        }
    }

    #[test]
    fn a_result_does_not_wait_for_the_next_item() {
        // Each item is sent only once the one before has its result, so waiting would hang this test.
        for jobs in [1, 3] {
            let (sender, items) = std::sync::mpsc::channel();
            let mut last = 0;
            sender.send(0).unwrap();
            let mut sender = Some(sender);
            Pool { jobs, window: 50 }.run(
                items.into_iter(),
                || |_, item| item,
                |item| {
                    last = item;
                    sender = sender.take().filter(|sender| item < 100 && sender.send(item + 1).is_ok());
                    ControlFlow::Continue(())
                },
            );
            assert_eq!(last, 100);
        }
    }

    #[test]
    fn one_slow_item_does_not_idle_the_other_threads() {
        // The first item cannot finish until all the others have, so idling would hang this test.
        let done = AtomicUsize::new(0);
        let mut count = 0;
        let worker = |index, ()| {
            while index == 0 && done.load(Relaxed) < 49_999 {
                std::thread::yield_now();
            }
            done.fetch_add(1, Relaxed);
        };
        Pool { jobs: 2, window: 100_000 }.run(
            std::iter::repeat_n((), 50_000),
            || worker,
            |()| {
                count += 1;
                ControlFlow::Continue(())
            },
        );
        assert_eq!(count, 50_000);
    }
}
