//! What tests share: the binary, a server, a client that knows only the wire, and scratch projects.

mod client;
pub(crate) mod guests;
mod program;
pub(crate) mod recordings;
mod results;
mod server;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use serde_json::Value;

pub(crate) use self::client::Client;
pub(crate) use self::program::{Output, Project, callboard, command, heed_signals, in_shell, wrapped};
pub(crate) use self::results::{assert_failed, assert_passed, results_by_name};
pub(crate) use self::server::Server;

/// Far beyond what any step needs. It turns a hang into a failure, and measures nothing.
pub(crate) const PATIENCE: Duration = Duration::from_secs(300);

/// The top of the checkout.
pub(crate) fn root() -> &'static Path {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| built_path(env!("CARGO_MANIFEST_DIR")));
    ROOT.ancestors().nth(2).unwrap()
}

/// A path that Cargo gave at compile time. Under Wine it lacks a drive.
pub(crate) fn built_path(path: &str) -> PathBuf {
    std::path::absolute(path).unwrap()
}

/// Whether a test can have something optional. Without it the test skips, except in CI, where it fails.
pub(crate) fn available(what: &str, is_there: bool) -> bool {
    assert!(is_there || std::env::var_os("CI").is_none(), "CI needs {what}");
    if !is_there {
        eprintln!("skipped: this test needs {what}");
    }
    is_there
}

/// Runs a program on a processor that has SSE2, and neither SSE4, AVX nor fused multiply-add.
/// Without `G_SLICE`, a forked QEMU can wait for ever for a lock of GLib's.
pub(crate) fn emulator() -> Option<[&'static str; 5]> {
    let has_qemu = std::process::Command::new("qemu-x86_64").arg("--version").output().is_ok();
    (cfg!(all(target_arch = "x86_64", target_os = "linux")) && available("qemu-x86_64", has_qemu))
        .then_some(["env", "G_SLICE=always-malloc", "qemu-x86_64", "-cpu", "qemu64"])
}

/// A file of the public test data beside the checkout.
pub(crate) fn shared_data(path: &str) -> Option<PathBuf> {
    let file = root().join("../shared/data").join(path);
    available(&format!("../shared/data/{path}"), file.exists()).then_some(file)
}

/// The fenced blocks of one language in a page of the manual.
pub(crate) fn code_blocks(page: &str, language: &str) -> Vec<String> {
    let page = std::fs::read_to_string(root().join(page)).unwrap();
    let fence = format!("```{language}\n");
    page.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

pub(crate) fn has_python() -> bool {
    available("python3", std::process::Command::new("python3").arg("--version").output().is_ok())
}

/// How this system words a program's exit with `status`.
pub(crate) fn exit_with(status: u8) -> String {
    format!("exit {}: {status}", if cfg!(windows) { "code" } else { "status" })
}

/// Whether the process with this id is there, and has not ended.
pub(crate) fn is_running(process: &Value) -> bool {
    if cfg!(target_os = "linux") {
        return std::fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|it| !it.contains(") Z"));
    }
    let (id, mut system) = (process.to_string().parse().unwrap(), sysinfo::System::new().unwrap());
    system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[id]), true) == 1
}

/// Asks again until something that happens on another thread has happened.
#[track_caller]
pub(crate) fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
pub(crate) fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// Checks that a reply is an error with this code, whose message has this text.
#[track_caller]
pub(crate) fn assert_error(reply: &Value, code: &str, part: &str) {
    assert_eq!((&reply["status"], &reply["code"]), (&"error".into(), &code.into()), "{reply}");
    assert_has(reply["message"].as_str().unwrap(), part);
}

/// Checks a JSON vector, coordinate by coordinate.
#[track_caller]
pub(crate) fn assert_near(actual: &Value, expected: [f64; 3], tolerance: f64) {
    let is_near =
        (0..3).all(|axis| actual[axis].as_f64().is_some_and(|it| (it - expected[axis]).abs() <= tolerance));
    assert!(is_near, "{actual} is not within {tolerance} of {expected:?}");
}
