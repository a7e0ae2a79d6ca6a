//! WASI with nothing real behind it: world time, seeded randomness, output into the log, only granted
//! folders and variables, and no network.

pub(crate) mod clock;
mod descriptors;
mod files;
mod output;
mod preview1;

use wasmtime::component::{Linker, Resource};
use wasmtime::format_err;
use wasmtime_wasi::p1::WasiP1Ctx;
use wasmtime_wasi::p2::DynPollable;
use wasmtime_wasi::{WasiCtxBuilder, WasiCtxView, WasiView};

use self::clock::{Sleep, WorldClock};
use self::output::Output;
pub(crate) use self::preview1::link as link_preview1;
use crate::disk::{Descriptor, GrantedPath};
use crate::guest::Guest;
use crate::host_functions::define;
use crate::link::{FUEL_PER_CALL, Stream};

/// The version under which wasmtime defines the functions that are replaced here.
const VERSION: &str = "0.2.12";
/// Bounds how long one request for random bytes holds the game thread.
const RANDOM_BYTES_MAX: u64 = 1 << 20;

/// Sets WASI up for a guest that imports it.
pub(crate) fn prepare(guest: &mut Guest) {
    let link = &guest.link;
    let mut builder = WasiCtxBuilder::new();
    builder
        .allow_tcp(false)
        .allow_udp(false)
        .allow_ip_name_lookup(false)
        .arg("scenario")
        .envs(&guest.environment())
        .insecure_random_seed(guest.launch.seed.into())
        .wall_clock(WorldClock(link.clone()))
        .monotonic_clock(WorldClock(link.clone()))
        .stdout(Output(link.clone(), Stream::Output))
        .stderr(Output(link.clone(), Stream::Error));
    guest.descriptors =
        guest.folders().map(|folder| Some(Descriptor::root(GrantedPath::root(link, folder)))).collect();
    guest.wasi = Some(Box::new(builder.build_p1()));
}

/// Wasmtime asks for this in every WASI call, which makes it the place to charge for one.
fn context(guest: &mut Guest) -> &mut WasiP1Ctx {
    guest.link.lock().fuel.charge(FUEL_PER_CALL);
    guest.wasi.as_mut().expect("WASI is prepared for each guest that imports it")
}

impl WasiView for Guest {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        context(self).ctx()
    }
}

pub(crate) fn link_preview2(linker: &mut Linker<Guest>) -> wasmtime::Result<()> {
    wasmtime_wasi::p2::add_to_linker_async(linker)?;
    linker.allow_shadowing(true);
    files::link(linker)?;

    // Wasmtime's own sleeps take real time, whatever clock it is given.
    let mut clocks = linker.instance(&format!("wasi:clocks/monotonic-clock@{VERSION}"))?;
    define(&mut clocks, "subscribe-duration", |guest, (nanoseconds,)| sleep(guest, nanoseconds))?;
    define(&mut clocks, "subscribe-instant", |guest, (when,): (u64,)| {
        sleep(guest, when.saturating_sub(clock::monotonic(&guest.link)))
    })?;

    for (interface, bytes, number) in [
        ("random", "get-random-bytes", "get-random-u64"),
        ("insecure", "get-insecure-random-bytes", "get-insecure-random-u64"),
    ] {
        let mut random = linker.instance(&format!("wasi:random/{interface}@{VERSION}"))?;
        define(&mut random, bytes, |guest, (count,)| Ok((random_bytes(guest, count)?,)))?;
        define(&mut random, number, |guest, ()| Ok((guest.link.lock().random(),)))?;
    }
    Ok(())
}

fn sleep(guest: &mut Guest, nanoseconds: u64) -> wasmtime::Result<(Resource<DynPollable>,)> {
    let sleep = Sleep::new(guest.link.clone(), nanoseconds);
    let table = guest.ctx().table;
    let sleep = table.push(sleep)?;
    Ok((wasmtime_wasi::p2::subscribe(table, sleep)?,))
}

fn random_bytes(guest: &Guest, count: u64) -> wasmtime::Result<Vec<u8>> {
    if count > RANDOM_BYTES_MAX {
        return Err(format_err!(
            "the script asked for {count} random bytes, but the limit is {RANDOM_BYTES_MAX}"
        ));
    }
    guest.charge_bytes(count as usize);
    let mut state = guest.link.lock();
    Ok(std::iter::repeat_with(|| state.random().to_le_bytes()).flatten().take(count as usize).collect())
}
