//! Puts the game's process on world time, and keeps its ports on loopback and its files to itself.
//!
//! Godot seeds `randomize()` and each new `RandomNumberGenerator` from the clock, and ends a sound on a thread that
//! sleeps in real time. Neither has a setting, so the C library's functions are replaced in Godot's own import table.
//!
//! Invariant: only Godot's executable is affected, and only its main thread and its audio thread see world time.

#![expect(unsafe_code, reason = "it replaces functions of the C library")]

use std::cell::Cell;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

/// What `Time.get_ticks_usec()` is when the game's first script runs.
const FIRST_TICKS: u64 = 1_000_000;
/// How long the silent audio driver sleeps after each 4096 samples at 44.1 kHz, in microseconds.
const MIX_INTERVAL: u64 = 92_879;
/// In real time. The audio thread is never waited for without bound.
const MIX_WAIT_MAX: Duration = Duration::from_secs(2);

/// How far into a frame of 1/60 s the clock is set, in microseconds. Godot reads it for itself a varying number of
/// times, and each read takes a microsecond, so that two generators get two seeds and a busy wait ends.
#[derive(Clone, Copy)]
pub(crate) enum Phase {
    Input = 1000,
    Physics = 3000,
    Process = 9000,
    Commands = 15_000,
}

#[derive(Clone, Copy)]
struct Clock {
    frame_start: u64,
    now: u64,
    /// What Godot takes from the system's clock to get its ticks.
    origin: u64,
    /// The date of tick 0, in seconds since 1970.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    date: u64,
    last_mix: u64,
}

thread_local!(static CLOCK: Cell<Option<Clock>> = const { Cell::new(None) });

#[derive(PartialEq)]
enum Mixer {
    Free,
    Mixing,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    Waiting,
}

static MIXER: (Mutex<Mixer>, Condvar) = (Mutex::new(Mixer::Free), Condvar::new());

fn update<T>(change: impl FnOnce(&mut Clock) -> T) -> Option<T> {
    let mut clock = CLOCK.get()?;
    let result = change(&mut clock);
    CLOCK.set(Some(clock));
    Some(result)
}

/// `ticks` reads Godot's clock. Fails where this is not written for the platform.
pub(crate) fn take_over(seed: u64, ticks: impl Fn() -> u64) -> Result<(), String> {
    // Each seed has a date of its own within eight years of 2025, which is how it reaches the generators.
    let date = 1_735_689_600 + (seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 36);
    platform::replace_functions()?;
    let high = u64::MAX >> 12;
    CLOCK.set(Some(Clock {
        frame_start: FIRST_TICKS,
        now: FIRST_TICKS,
        origin: high,
        date,
        last_mix: FIRST_TICKS,
    }));
    let excess = ticks() - FIRST_TICKS - 1;
    update(|clock| (clock.origin, clock.now) = (high - excess, FIRST_TICKS));
    // Before the game can start a sound, which would otherwise get one more mix or not.
    mix();
    Ok(())
}

/// Gives the game real time back, so that its audio thread can end.
pub(crate) fn release() {
    CLOCK.set(None);
    *MIXER.0.lock() = Mixer::Free;
    MIXER.1.notify_all();
}

/// At once. `exit` would run Godot's destructors, which wait for threads that nothing has told to stop.
pub(crate) fn end(status: i32) -> ! {
    // SAFETY: it takes any number.
    unsafe { libc::_exit(status) }
}

pub(crate) fn enter(phase: Phase) {
    update(|clock| clock.now = clock.now.max(clock.frame_start + phase as u64));
}

/// `has_sound` tells whether anything plays. Mixing silence would only cost time.
pub(crate) fn start_frame(number: u64, seconds: f64, has_sound: impl Fn() -> bool) {
    let is_mix_due = update(|clock| {
        let length = |frames: u64| (frames as f64 * seconds * 1e6) as u64;
        clock.frame_start = (clock.frame_start + length(number + 1) - length(number)).max(clock.now);
        clock.now = clock.frame_start;
        let is_due = clock.now >= clock.last_mix + MIX_INTERVAL;
        clock.last_mix += if is_due { MIX_INTERVAL } else { 0 };
        is_due
    });
    if is_mix_due == Some(true) && has_sound() {
        mix();
    }
}

/// Lets the audio thread run until it next sleeps.
fn mix() {
    let mut mixer = MIXER.0.lock();
    *mixer = Mixer::Mixing;
    MIXER.1.notify_all();
    if MIXER.1.wait_while_for(&mut mixer, |it| *it == Mixer::Mixing, MIX_WAIT_MAX).timed_out() {
        *mixer = Mixer::Free;
        update(|clock| clock.last_mix = u64::MAX / 2);
    }
}

#[cfg(target_os = "linux")]
mod platform {
    use std::ffi::{CStr, OsStr, c_char, c_int, c_void};
    use std::net::Ipv4Addr;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::MetadataExt;
    use std::path::Path;
    use std::{env, fs, io};

    use libc::{clockid_t, sockaddr, sockaddr_in, sockaddr_in6, socklen_t, time_t, timespec, timeval};

    use super::{MIX_INTERVAL, MIXER, Mixer, update};

    pub(super) fn replace_functions() -> Result<(), String> {
        let godot = plthook::ObjectFile::open_main_program().map_err(|error| error.to_string())?;
        // SAFETY: it has the signature of both. A build of Godot imports one of them.
        let replace = |name| unsafe { godot.replace(name, fopen as _) }.map(|mut it| it.discard());
        replace("fopen64").or_else(|_| replace("fopen")).map_err(|error| error.to_string())?;
        let replacements = [
            ("clock_gettime", clock_gettime as *const c_void),
            ("gettimeofday", gettimeofday as _),
            ("time", time as _),
            ("nanosleep", nanosleep as _),
            ("bind", bind as _),
            ("setsid", setsid as _),
        ];
        replacements.into_iter().try_for_each(|(name, function)| {
            // SAFETY: each has the signature of the one that it replaces, and this library is never unloaded.
            let replaced = unsafe { godot.replace(name, function) };
            replaced.map(|mut it| it.discard()).map_err(|error| error.to_string())
        })
    }

    fn date() -> Option<u64> {
        update(|clock| clock.date * 1_000_000 + clock.now)
    }

    unsafe extern "C" fn clock_gettime(kind: clockid_t, out: *mut timespec) -> c_int {
        let read = |clock: &mut super::Clock| {
            clock.now += 1;
            clock.origin + clock.now
        };
        // SAFETY: as for the C library's.
        unsafe {
            let Some(micros) = (kind == libc::CLOCK_MONOTONIC_RAW).then(|| update(read)).flatten() else {
                return libc::clock_gettime(kind, out);
            };
            ((*out).tv_sec, (*out).tv_nsec) = ((micros / 1_000_000) as _, (micros % 1_000_000 * 1000) as _);
        }
        0
    }

    unsafe extern "C" fn gettimeofday(out: *mut timeval, zone: *mut c_void) -> c_int {
        // SAFETY: as for the C library's.
        unsafe {
            let Some(micros) = date().filter(|_| !out.is_null()) else {
                return libc::gettimeofday(out, zone.cast());
            };
            ((*out).tv_sec, (*out).tv_usec) = ((micros / 1_000_000) as _, (micros % 1_000_000) as _);
        }
        0
    }

    unsafe extern "C" fn time(out: *mut time_t) -> time_t {
        // SAFETY: as for the C library's.
        unsafe {
            let Some(seconds) = date().map(|micros| (micros / 1_000_000) as time_t) else {
                return libc::time(out);
            };
            out.as_mut().into_iter().for_each(|out| *out = seconds);
            seconds
        }
    }

    unsafe extern "C" fn nanosleep(length: *const timespec, left: *mut timespec) -> c_int {
        // SAFETY: as for the C library's.
        let micros = unsafe { (*length).tv_sec as u64 * 1_000_000 + (*length).tv_nsec as u64 / 1000 };
        let is_main_thread = update(|clock| clock.now += micros).is_some();
        // The audio thread is known by how long it sleeps.
        if !is_main_thread && micros.abs_diff(MIX_INTERVAL) <= 1 {
            let mut mixer = MIXER.0.lock();
            if *mixer != Mixer::Free {
                *mixer = Mixer::Waiting;
                MIXER.1.notify_all();
                MIXER.1.wait_while(&mut mixer, |it| *it == Mixer::Waiting);
                return 0;
            }
        }
        // SAFETY: as for the C library's.
        unsafe { libc::nanosleep(length, left) }
    }

    /// The game's files are links to those that other tests use, until it is about to write one.
    fn unshare(path: &Path) -> io::Result<()> {
        let (Ok(path), Some(folder)) = (path.canonicalize(), env::var_os("CALLBOARD_GAME_FOLDER")) else {
            return Ok(());
        };
        if path.starts_with(Path::new(&folder).canonicalize()?) && path.metadata()?.nlink() > 1 {
            let own = path.with_added_extension("callboard");
            fs::copy(&path, &own).and_then(|_| fs::rename(&own, &path))?;
        }
        Ok(())
    }

    unsafe extern "C" fn fopen(path: *const c_char, mode: *const c_char) -> *mut libc::FILE {
        // SAFETY: as for the C library's.
        unsafe {
            let writes = CStr::from_ptr(mode).to_bytes().iter().any(|letter| b"wa+".contains(letter));
            if writes && unshare(Path::new(OsStr::from_bytes(CStr::from_ptr(path).to_bytes()))).is_err() {
                return std::ptr::null_mut();
            }
            libc::fopen64(path, mode)
        }
    }

    /// What the game starts stays in its process group, and so ends with it.
    extern "C" fn setsid() -> libc::pid_t {
        std::process::id().cast_signed()
    }

    /// A game that hosts would listen on every address. Port 0 is a client's, which has to reach its server.
    unsafe extern "C" fn bind(socket: c_int, address: *const sockaddr, size: socklen_t) -> c_int {
        // SAFETY: as for the C library's. The family and the size say which kind of address it is.
        unsafe {
            match (c_int::from((*address).sa_family), size as usize) {
                (libc::AF_INET, length) if length >= size_of::<sockaddr_in>() => {
                    let mut own = address.cast::<sockaddr_in>().read_unaligned();
                    if own.sin_port != 0 && own.sin_addr.s_addr == libc::INADDR_ANY {
                        own.sin_addr.s_addr = Ipv4Addr::LOCALHOST.to_bits().to_be();
                    }
                    libc::bind(socket, (&raw const own).cast(), size_of_val(&own) as _)
                }
                (libc::AF_INET6, length) if length >= size_of::<sockaddr_in6>() => {
                    let mut own = address.cast::<sockaddr_in6>().read_unaligned();
                    if own.sin6_port != 0 && own.sin6_addr.s6_addr == [0; 16] {
                        // Godot's sockets take both families, and games connect to 127.0.0.1.
                        own.sin6_addr.s6_addr = Ipv4Addr::LOCALHOST.to_ipv6_mapped().octets();
                    }
                    libc::bind(socket, (&raw const own).cast(), size_of_val(&own) as _)
                }
                _ => libc::bind(socket, address, size),
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    pub(super) fn replace_functions() -> Result<(), String> {
        Err("that is written only for Linux".into())
    }
}
