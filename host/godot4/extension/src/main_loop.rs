//! From the library's loading to the game's end.
//!
//! Invariant: the game's first frame runs before any request. After that, each runs only when Callboard steps.

use std::cell::RefCell;
use std::env;
use std::rc::Rc;
use std::time::{Duration, Instant};

use callboard_api::{ClockMode, Error};
use callboard_engine::kit::{Game, GameAccess, KitEngine, Registry};
use callboard_engine::{Endpoint, EndpointSettings, LogLevel};

use crate::api::{MainLoopCallbacks, Variant, guarded, seed_random, singleton};
use crate::game::GodotGame;
use crate::host::Host;
use crate::world::scenes;
use crate::{fiber, log, process};

/// How soon the host notices that the game has ended, or that its clock has changed.
const SHIFT: Duration = Duration::from_millis(20);

pub(crate) const CALLBACKS: MainLoopCallbacks = MainLoopCallbacks { startup, shutdown, frame };

thread_local!(static HOST: RefCell<Option<Rc<Host>>> = const { RefCell::new(None) });

fn host() -> Option<Rc<Host>> {
    HOST.with_borrow(Clone::clone)
}

struct MainThreadGame;

impl GameAccess for MainThreadGame {
    fn with(&self, work: &mut dyn FnMut(&mut dyn Game)) {
        host().into_iter().for_each(|host| work(&mut GodotGame(host)));
    }
}

/// Ends a game that cannot be served. Whoever started it shows its last output.
fn give_up(reason: &str) -> ! {
    eprintln!("error: {reason}");
    process::end(2)
}

/// From boot.gd, before any of the game's scripts has run.
pub(crate) fn load() -> bool {
    let (registry, link) = (Registry::default(), singleton("Engine").call("get_meta", ("callboard",)));
    let logger = link.get("logger").with("on_error", log::error_logger(registry.clone()));
    singleton("OS").call("add_logger", (logger.with("on_message", log::message_logger(registry.clone())),));

    let seed = env::var("CALLBOARD_SEED").ok().and_then(|it| it.parse().ok()).unwrap_or_default();
    if let Err(reason) =
        process::take_over(seed, || singleton("Time").call("get_ticks_usec", ()).int() as u64)
    {
        let consequence = "so `randomize()`, `Time` and the ends of sounds differ from run to run";
        registry.log(
            LogLevel::Warn,
            &format!("Callboard cannot take the game's clock ({reason}), {consequence}"),
        );
    }
    seed_random(seed);
    let host = Host::new(registry, link, seed);
    #[cfg(target_os = "linux")]
    if let Err(reason) = crate::methods::replace(host.display.is_headless) {
        give_up(&format!("Callboard does not support this build of Godot: {reason}"));
    }
    HOST.set(Some(host));
    true
}

extern "C" fn startup() {
    guarded(|| {
        let Some(host) = host() else { return };
        scenes::free(&host.link.get("boot"));
        if let Some(level) = env::var("CALLBOARD_LEVEL").ok().filter(|it| !it.is_empty()) {
            host.scenes.start_on(&host.tree, &level).unwrap_or_else(|error| give_up(&error.message));
        }
        // After the root has entered the tree, which is when it takes the window's size and input.
        let weak = Rc::downgrade(&host);
        let entered = crate::api::callable(move |_: &[&Variant]| {
            let Some(host) = weak.upgrade() else { return };
            let is_exact = host.is_exact.clone();
            host.display.imitate_window_size();
            host.display.filter_system_input(host.tree.registry.clone(), move || is_exact.get());
        });
        host.tree.root.call("connect", ("tree_entered", entered));
        let registry = host.tree.registry.clone();
        let serve = move || serve(&registry).unwrap_or_else(|error| give_up(&error.message));
        fiber::spawn(serve).unwrap_or_else(|error| give_up(&error.to_string()));
    });
}

fn serve(registry: &Registry) -> Result<(), Error> {
    let settings = EndpointSettings::from_environment(None)
        .ok_or_else(|| Error::failed_precondition("CALLBOARD_LISTEN is not set"))?;
    let registry = registry.clone();
    let endpoint =
        Endpoint::open("Godot", &settings, move |_| KitEngine::borrowing(MainThreadGame, registry.clone()))?;
    println!("listening on {}", endpoint.address());
    while let Some(is_exact) = host().map(|host| host.is_exact.clone()) {
        is_exact.set(endpoint.clock() != ClockMode::Realtime);
        endpoint.serve_until(Instant::now() + SHIFT);
    }
    Ok(())
}

extern "C" fn frame() {
    guarded(|| {
        host().iter().for_each(|host| host.end_frame());
        fiber::resume();
    });
}

extern "C" fn shutdown() {
    guarded(|| {
        let Some(link) = HOST.take().map(|host| host.link.clone()) else { return };
        // What Godot logs from here on is about its own clearing up.
        singleton("OS").call("remove_logger", (link.get("logger"),));
        singleton("Engine").call("remove_meta", ("callboard",));
        fiber::resume();
        process::release();
    });
}
