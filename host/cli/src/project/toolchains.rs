//! Runs each language's own compiler, or says which tool is missing and how to get it.
//!
//! Each function tells whether the code compiled. The compiler has then explained itself on standard error.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::layout::{OUTPUT, SDK_FOLDER, sources};

pub(super) const C_EXTENSIONS: &[&str] = &["c", "cc", "cpp", "cxx"];
const RUST_TARGET: &str = "wasm32-unknown-unknown";

fn command(words: &[&str], folder: &Path) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(folder).stdin(Stdio::null());
    command
}

/// What a tool prints, if it is there and succeeds.
fn ask(words: &[&str], folder: &Path) -> Option<String> {
    let output = command(words, folder).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn compile(command: &mut Command) -> Result<bool> {
    let program = command.get_program().to_string_lossy().into_owned();
    Ok(command
        .stdout(std::io::stderr())
        .status()
        .with_context(|| format!("`{program}` cannot be run"))?
        .success())
}

pub(super) fn rust(folder: &Path) -> Result<bool> {
    let library = ask(&["cargo", "--version"], folder)
        .and(ask(&["rustc", "--print", "target-libdir", "--target", RUST_TARGET], folder))
        .context("building Rust needs `cargo` and `rustc`; install them from https://rustup.rs")?;
    ensure!(
        Path::new(&library).is_dir(),
        "building Rust needs its standard library for {RUST_TARGET}; run `rustup target add {RUST_TARGET}`"
    );
    let output = command(&["cargo", "build", "--release", "--lib", "--target", RUST_TARGET], folder)
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        return Ok(false);
    }
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().map_while(Result::ok);
    let files = messages.filter_map(|message| message["filenames"].as_array().cloned()).flatten();
    let wasm = files
        .filter_map(|file| Some(file.as_str()?.to_owned()))
        .filter(|file| file.ends_with(".wasm"))
        .last();
    let wasm =
        wasm.context("cargo made no .wasm file; Cargo.toml needs `crate-type = [\"cdylib\"]` under [lib]")?;
    callboard_runner::outputs::write_file(&folder.join(OUTPUT), &fs::read(wasm)?)?;
    Ok(true)
}

/// The first of the WASI SDK, Zig and a system clang with wasi-libc.
fn c_compiler(folder: &Path, plus_plus: bool) -> Option<Command> {
    let (zig_mode, clang) = if plus_plus { ("c++", "clang++") } else { ("cc", "clang") };
    if let Some(sdk) = std::env::var_os("WASI_SDK_PATH") {
        return Some(command(&[&Path::new(&sdk).join("bin").join(clang).to_string_lossy()], folder));
    }
    for zig in [&["zig"][..], &["python3", "-m", "ziglang"]] {
        if ask(&[zig, &["version"]].concat(), folder).is_some() {
            return Some(command(&[zig, &[zig_mode, "--target=wasm32-wasi"]].concat(), folder));
        }
    }
    let versions = (15..=25).rev().map(|version| format!("{clang}-{version}"));
    let has_runtime = |clang: &String| {
        let runtime = ask(&[clang, "--target=wasm32-wasi", "-print-libgcc-file-name"], folder);
        runtime.is_some_and(|runtime| Path::new(&runtime).is_file())
    };
    let clang = versions.chain([clang.to_owned()]).find(has_runtime)?;
    let library = Path::new("/usr/lib/wasm32-wasi").join(if plus_plus { "libc++.a" } else { "libc.a" });
    library.is_file().then(|| command(&[&clang, "--target=wasm32-wasi", "--sysroot=/usr"], folder))
}

pub(super) fn c(folder: &Path) -> Result<bool> {
    let files = sources(folder, C_EXTENSIONS)?;
    let plus_plus = files.iter().any(|file| file.extension().is_some_and(|extension| extension != "c"));
    let mut compiler = c_compiler(folder, plus_plus).context(
        "building C or C++ needs a compiler for wasm32-wasi; the simplest is Zig's: run `pip install ziglang`. \
         The WASI SDK (set WASI_SDK_PATH), or clang with lld and wasi-libc, will do too",
    )?;
    let sdk = format!("{SDK_FOLDER}/guests/c");
    // Debug information gives a trap its file and line.
    compiler.args([
        "-mexec-model=reactor",
        "-O2",
        "-g",
        "-fno-exceptions",
        "-fdebug-compilation-dir=.",
        "-o",
        OUTPUT,
    ]);
    compiler.args(["-Wl,-z,stack-size=1048576", "-I", &sdk, &format!("{sdk}/cb_component_type.o")]);
    for file in files.into_iter().chain(["callboard.c", "cb.c"].map(|file| Path::new(&sdk).join(file))) {
        let is_c = file.extension().is_some_and(|extension| extension == "c");
        compiler.args(["-x", if is_c { "c" } else { "c++" }]).arg(file);
    }
    compile(&mut compiler)
}

pub(super) fn go(folder: &Path) -> Result<bool> {
    ask(&["go", "version"], folder)
        .context("building Go needs `go` 1.24 or later; get it from https://go.dev/dl")?;
    let mut go = command(&["go", "build", "-trimpath", "-buildvcs=false", "-o", OUTPUT, "."], folder);
    compile(go.env("GOOS", "wasip1").env("GOARCH", "wasm"))
}

pub(super) fn assemblyscript(folder: &Path) -> Result<bool> {
    ask(&["node", "--version"], folder)
        .context("building AssemblyScript needs `node`; get it from https://nodejs.org")?;
    let compiler = "node_modules/assemblyscript/bin/asc.js";
    ensure!(
        folder.join(compiler).is_file(),
        "building AssemblyScript needs its compiler; run `npm install` in {}",
        folder.display()
    );
    compile(&mut command(&["node", compiler, "--outFile", OUTPUT], folder))
}
