//! WASI preview 1 for plain modules: wasmtime's, but for files, sleeping, randomness and exit statuses.

use wasmtime::{Caller, Linker};
use wasmtime_wasi::I32Exit;
use wasmtime_wasi::p2::Pollable;

use super::clock::{self, Sleep};
use super::descriptors::MODULE;
use super::{context, random_bytes};
use crate::guest::Guest;
use crate::host_functions::memory;

const SUCCESS: u32 = 0;
const INVALID: u32 = 28;
/// Bounds the work of one `poll_oneoff`.
const SUBSCRIPTIONS_MAX: u32 = 1024;
const SUBSCRIPTION_BYTES: usize = 48;
const EVENT_BYTES: usize = 32;
const CLOCK_EVENT: u8 = 0;
const WALL_CLOCK: u64 = 0;

pub(crate) fn link(linker: &mut Linker<Guest>) -> wasmtime::Result<()> {
    wasmtime_wasi::p1::add_to_linker_async(linker, context)?;
    linker.allow_shadowing(true);
    super::descriptors::link(linker)?;
    linker
        .func_wrap(MODULE, "proc_exit", |status: i32| Err::<(), _>(wasmtime::Error::from(I32Exit(status))))?;
    linker.func_wrap_async(MODULE, "random_get", |mut caller, (address, count): (u32, u32)| {
        Box::new(async move {
            let bytes = random_bytes(caller.data(), count.into())?;
            memory(&mut caller, address, bytes.len())?.copy_from_slice(&bytes);
            caller.data_mut().link.pace().await;
            Ok(SUCCESS)
        })
    })?;
    linker.func_wrap_async(MODULE, "poll_oneoff", |caller, arguments| Box::new(poll(caller, arguments)))?;
    Ok(())
}

struct Subscription {
    /// The start of the event that reports it: its user data, no error, and its type.
    event: [u8; 11],
    /// Without one it waits for a file, and those are always ready.
    sleep: Option<Sleep>,
}

impl Subscription {
    fn read(bytes: &[u8], guest: &Guest) -> Self {
        let number = |at: usize, size: usize| {
            bytes[at..at + size].iter().rfold(0, |sum, byte| sum << 8 | u64::from(*byte))
        };
        let mut event = [0; 11];
        event[..8].copy_from_slice(&bytes[..8]);
        event[10] = bytes[8];
        let (clock, timeout, absolute) = (number(16, 4), number(24, 8), number(40, 2) & 1 == 1);
        let start = match (absolute, clock) {
            (false, _) => 0,
            (true, WALL_CLOCK) => clock::wall(&guest.link).as_nanos() as u64,
            (true, _) => clock::monotonic(&guest.link),
        };
        let sleep =
            (bytes[8] == CLOCK_EVENT).then(|| Sleep::new(guest.link.clone(), timeout.saturating_sub(start)));
        Self { event, sleep }
    }
}

async fn poll(
    mut caller: Caller<'_, Guest>,
    (input, output, count, count_output): (u32, u32, u32, u32),
) -> wasmtime::Result<u32> {
    if !(1..=SUBSCRIPTIONS_MAX).contains(&count) {
        return Ok(INVALID);
    }
    let bytes = memory(&mut caller, input, count as usize * SUBSCRIPTION_BYTES)?.to_vec();
    caller.data().charge_bytes(bytes.len());
    let mut subscriptions: Vec<_> =
        bytes.chunks(SUBSCRIPTION_BYTES).map(|bytes| Subscription::read(bytes, caller.data())).collect();
    let first = subscriptions.iter_mut().min_by_key(|it| it.sleep.as_ref().map(Sleep::until_frame));
    if let Some(Subscription { sleep: Some(sleep), .. }) = first {
        sleep.ready().await;
    }
    caller.data_mut().link.pace().await;

    subscriptions.retain(|it| it.sleep.as_ref().is_none_or(Sleep::is_over));
    let events = memory(&mut caller, output, subscriptions.len() * EVENT_BYTES)?;
    events.fill(0);
    for (event, subscription) in events.chunks_mut(EVENT_BYTES).zip(&subscriptions) {
        event[..subscription.event.len()].copy_from_slice(&subscription.event);
    }
    memory(&mut caller, count_output, 4)?.copy_from_slice(&(subscriptions.len() as u32).to_le_bytes());
    Ok(SUCCESS)
}
