//! Spreads work over workers, each on a thread of its own.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::cancellation::Cancellation;
use crate::targets::worker::Worker;

/// How soon a cancellation is noticed.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// `on_output` gets each output with its item's index, on this thread, as soon as it exists.
/// Each worker begins with the item of its own index.
pub(crate) fn in_parallel<I: Sync, O: Send>(
    workers: Vec<Worker>,
    items: &[I],
    cancellation: &Cancellation,
    work: impl Fn(&mut Worker, usize, &I) -> Option<O> + Sync,
    mut on_output: impl FnMut(usize, O),
) {
    let (next, working) = (AtomicUsize::new(workers.len()), AtomicUsize::new(workers.len()));
    // One whose game is gone leaves the rest to the others. The last one reports them.
    let may_leave = |worker: &Worker| {
        let one_less = |count: usize| (count > 1).then(|| count - 1);
        worker.is_broken() && working.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_less).is_ok()
    };
    // Bounded, so that a slow reader of the results holds the tests back rather than filling memory.
    let (sender, receiver) = mpsc::sync_channel(1024);
    let mut hosts: Vec<_> = workers.iter().filter_map(Worker::host).collect();
    std::thread::scope(|scope| {
        for (first, mut worker) in workers.into_iter().enumerate() {
            let (sender, next, work) = (sender.clone(), &next, &work);
            scope.spawn(move || {
                let mut first = Some(first);
                while !may_leave(&worker) && !cancellation.is_cancelled() {
                    let index = first.take().unwrap_or_else(|| next.fetch_add(1, Ordering::Relaxed));
                    let Some(output) = items.get(index).and_then(|item| work(&mut worker, index, item))
                    else {
                        return;
                    };
                    sender.send((index, output)).expect("the receiver outlives the workers");
                }
            });
        }
        drop(sender);
        loop {
            match receiver.recv_timeout(POLL_INTERVAL) {
                Ok((index, output)) => on_output(index, output),
                Err(RecvTimeoutError::Timeout) if cancellation.is_cancelled() => {
                    hosts.drain(..).for_each(|host| host.shut_down());
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
    });
}
