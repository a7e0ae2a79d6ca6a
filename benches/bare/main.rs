//! Wasmtime with nothing of Callboard around it, metered as Callboard meters it.
//!
//! Usage: `bare read GUEST.wasm COUNT`, the same with `poses`, or `bare waits GUESTS COUNT`. It prints the seconds that
//! each call or wait took, then what the guests worked out.

use std::future::poll_fn;
use std::task::{Context, Poll, Waker};
use std::time::Instant;

use wasmtime::component::{self, Component, ComponentType, Lift, Lower};
use wasmtime::{Config, Engine, Linker, Module, Result, Store, bail, format_err};

#[derive(ComponentType, Lift)]
#[component(variant)]
#[expect(dead_code, reason = "the import is empty")]
enum ActorRef {
    #[component(name = "id")]
    Id(u64),
    #[component(name = "name")]
    Name(String),
}

#[derive(ComponentType, Lift)]
#[component(record)]
#[expect(dead_code, reason = "the import is empty")]
struct Request {
    actor: ActorRef,
    arena: Option<u64>,
}

#[derive(ComponentType, Lower)]
#[component(record)]
struct Vec3 {
    x: f64,
    y: f64,
    z: f64,
}

#[derive(ComponentType, Lower)]
#[component(record)]
struct Location {
    location: Vec3,
}

#[derive(ComponentType, Lift)]
#[component(record)]
#[expect(dead_code, reason = "the import only copies")]
struct PosesRequest {
    actors: Vec<u64>,
    rotations: Option<bool>,
    velocities: Option<bool>,
    local: Option<bool>,
}

#[derive(ComponentType, Lower)]
#[component(record)]
struct Poses {
    locations: &'static [f64],
    quaternions: &'static [f64],
    rotations: &'static [f64],
    velocities: &'static [f64],
}

static NUMBERS: [f64; 7000] = [3.0; 7000];

#[derive(ComponentType, Lower)]
#[component(record)]
struct Fault {
    code: Code,
    message: String,
}

#[derive(Clone, Copy, ComponentType, Lower)]
#[component(enum)]
#[repr(u8)]
#[expect(dead_code, reason = "the import never fails")]
enum Code {
    #[component(name = "internal")]
    Internal,
    #[component(name = "invalid-argument")]
    InvalidArgument,
    #[component(name = "not-found")]
    NotFound,
    #[component(name = "stale-id")]
    StaleId,
    #[component(name = "already-exists")]
    AlreadyExists,
    #[component(name = "failed-precondition")]
    FailedPrecondition,
    #[component(name = "deadline-exceeded")]
    DeadlineExceeded,
    #[component(name = "cancelled")]
    Cancelled,
    #[component(name = "aborted")]
    Aborted,
    #[component(name = "resource-exhausted")]
    ResourceExhausted,
    #[component(name = "unauthenticated")]
    Unauthenticated,
    #[component(name = "permission-denied")]
    PermissionDenied,
    #[component(name = "unimplemented")]
    Unimplemented,
    #[component(name = "unavailable")]
    Unavailable,
    #[component(name = "scenario-failed")]
    ScenarioFailed,
}

const WAITER: &str = r#"(module
  (import "host" "wait" (func $wait))
  (func (export "run") (param $count i32) (result i32) (local $done i32)
    (loop $again
      (call $wait)
      (br_if $again (i32.lt_u (local.tee $done (i32.add (local.get $done) (i32.const 1))) (local.get $count))))
    (local.get $done)))"#;

fn store<T: Default>(engine: &Engine) -> Result<Store<T>> {
    let mut store = Store::new(engine, T::default());
    store.set_fuel(u64::MAX)?;
    Ok(store)
}

/// Runs the benchmarks' Rust scenario, whose reads get constants.
fn calls(engine: &Engine, work: String, file: &str, count: u32) -> Result<(f64, String)> {
    let wasm = wit_component::ComponentEncoder::default()
        .module(&std::fs::read(file)?)
        .and_then(|mut it| it.encode());
    let component = Component::new(engine, wasm.map_err(|error| format_err!("{error:#}"))?)?;
    let mut linker = component::Linker::new(engine);
    linker.allow_shadowing(true).define_unknown_imports_as_traps(&component)?;
    linker.instance("callboard:api/actors@1.0.0")?.func_wrap("get-actor-location", |_, _: (Request,)| {
        Ok((Ok::<_, Fault>(Location { location: Vec3 { x: 3.0, y: 0.0, z: 50.0 } }),))
    })?;
    linker.instance("callboard:api/bulk@1.0.0")?.func_wrap("get-actor-poses", |_, _: (PosesRequest,)| {
        let (locations, quaternions) = NUMBERS.split_at(3000);
        Ok((Ok::<_, Fault>(Poses { locations, quaternions, rotations: &[], velocities: &[] }),))
    })?;
    let mut script = linker.instance("callboard:api/script@1.0.0")?;
    script.func_wrap("entry", |_, ()| Ok(("main",)))?;
    script.func_wrap("params", move |_, ()| Ok((format!(r#"["{work}", 1, {count}]"#),)))?;
    script.func_wrap("finish", |mut store, (result,): (String,)| {
        *store.data_mut() = result;
        Ok(())
    })?;
    let mut store = store::<String>(engine)?;
    let run = linker.instantiate(&mut store, &component)?.get_typed_func::<(), ()>(&mut store, "run")?;
    let start = Instant::now();
    run.call(&mut store, ())?;
    Ok((start.elapsed().as_secs_f64() / f64::from(count), store.into_data()))
}

/// Resumes guests in turn, each of which suspends at once.
fn waits(engine: &Engine, guests: u32, count: u32) -> Result<(f64, String)> {
    let (module, mut linker) = (Module::new(engine, wat::parse_str(WAITER)?)?, Linker::new(engine));
    linker.func_wrap_async("host", "wait", |_, (): ()| {
        let mut has_waited = false;
        Box::new(poll_fn(move |_| {
            if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
        }))
    })?;
    let run = async || {
        let mut store = store::<()>(engine)?;
        let instance = linker.instantiate_async(&mut store, &module).await?;
        instance.get_typed_func::<u32, u32>(&mut store, "run")?.call_async(&mut store, count).await
    };
    let mut running: Vec<_> = (0..guests).map(|_| Box::pin(run())).collect();
    let (start, mut done) = (Instant::now(), 0);
    while !running.is_empty() {
        running.retain_mut(|guest| match guest.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(waits) => {
                done += waits.expect("the guest only counts");
                false
            }
            Poll::Pending => true,
        });
    }
    Ok((start.elapsed().as_secs_f64() / f64::from(guests * count), done.to_string()))
}

fn main() -> Result<()> {
    let engine = Engine::new(Config::new().consume_fuel(true).cranelift_nan_canonicalization(true))?;
    let (seconds, answer) = match &std::env::args().collect::<Vec<_>>()[..] {
        [_, work, guests, count] if work == "waits" => waits(&engine, guests.parse()?, count.parse()?)?,
        [_, work, file, count] => calls(&engine, work.clone(), file, count.parse()?)?,
        _ => bail!("usage: bare read|poses GUEST.wasm COUNT, or bare waits GUESTS COUNT"),
    };
    println!("{seconds:e} {answer}");
    Ok(())
}
