//! Builds the Python interpreter on first use.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;

use callboard_api::Error;
use callboard_bundle as bundle;

use super::{hash_seed, preparation};
use crate::cache;
use crate::compile::{Data, WasmCompiler};
use crate::linked::LinkedComponent;
use crate::source::Sources;

/// It brings CPython 3.14.
const COMPONENTIZE_PY: &str = "componentize-py==0.25.1";

/// What the interpreter is built from, as paths and texts.
fn inputs() -> impl Iterator<Item = (&'static str, Cow<'static, [u8]>)> {
    let world = [b"package callboard:api@1.0.0;\n", bundle::file("wit/interpreter.wit")].concat();
    let sources = bundle::folder("sdks/python")
        .chain([("interpreter.py", bundle::file("interpreters/interpreter.py"))]);
    sources.map(|(path, text)| (path, text.into())).chain([("wit/interpreter.wit", world.into())])
}

pub(super) fn interpreter(compiler: &WasmCompiler) -> Result<LinkedComponent, Error> {
    let mut recipe = blake3::Hasher::new();
    for text in inputs().map(|(_, text)| text).chain([COMPONENTIZE_PY.as_bytes().into()]) {
        recipe.update(&text);
    }
    let recipe = recipe.update(&hash_seed::library()).finalize().to_hex();
    compiler.component(Data::Shared, Some(recipe.as_bytes()), || {
        eprintln!("Setting up Python for the sandbox. This happens once, and takes about a minute...");
        let kept = compiler.config.cache_folder.as_ref().map(|cache| cache.join("python"));
        build(kept.as_deref().filter(|folder| cache::usable(folder))).map(Cow::Owned).map_err(|error| {
            Error::failed_precondition(format!(
                "Python scenarios need a one-time set-up, with Python 3.9 or later, pip and access to PyPI \
                 (set CALLBOARD_PYTHON to choose the Python): {error}"
            ))
        })
    })
}

/// Has the interpreter compile the sources.
pub(super) fn prepare(
    compiler: &WasmCompiler,
    interpreter: &LinkedComponent,
    sources: &Arc<Sources>,
) -> Result<Vec<u8>, Error> {
    let linked = interpreter.clone();
    let prepared =
        preparation::prepare(compiler, interpreter.pre.engine(), sources, |mut store| async move {
            let instance = linked.instantiate(&mut store).await?;
            let prepare = instance.get_typed_func::<(), (Result<Vec<u8>, String>,)>(&mut store, "prepare")?;
            Ok(prepare.call_async(&mut store, ()).await?.0)
        })?;
    prepared.map_err(|failure| sources.refusal(serde_json::from_str(&failure).unwrap_or_default()))
}

fn build(kept: Option<&Path>) -> io::Result<Vec<u8>> {
    let scratch = tempfile::tempdir()?;
    let work = scratch.path();
    let tools = install_componentize_py(kept.unwrap_or(work))?;
    for (path, text) in inputs() {
        let path = work.join("source").join(path);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, text)?;
    }
    fs::write(work.join("source").join(hash_seed::FILE), hash_seed::library())?;
    run(python()
        .args(["-c", "import componentize_py; componentize_py.script()"])
        .args(["-q", "-d", "wit", "-w", "interpreter", "componentize", "interpreter", "-o", "../python.wasm"])
        .current_dir(work.join("source"))
        .env("PYTHONPATH", std::path::absolute(tools)?)
        // It would bundle the packages of an active environment.
        .env_remove("VIRTUAL_ENV"))?;
    fs::read(work.join("python.wasm"))
}

fn install_componentize_py(folder: &Path) -> io::Result<std::path::PathBuf> {
    let tools = folder.join(COMPONENTIZE_PY.replace("==", "-"));
    let turn = File::create(folder.join("lock"))?;
    turn.lock()?;
    if !tools.exists() {
        let partial = tempfile::tempdir_in(folder)?;
        run(python()
            .args([
                "-m",
                "pip",
                "install",
                "--quiet",
                "--disable-pip-version-check",
                "--only-binary",
                ":all:",
            ])
            .args([COMPONENTIZE_PY, "--target"])
            .arg(partial.path().join("tools")))?;
        fs::rename(partial.path().join("tools"), &tools)?;
    }
    Ok(tools)
}

fn python() -> Command {
    let usual = if cfg!(windows) { "python" } else { "python3" };
    Command::new(std::env::var_os("CALLBOARD_PYTHON").unwrap_or_else(|| usual.into()))
}

fn run(command: &mut Command) -> io::Result<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = (command.stdin(Stdio::null()).output())
        .map_err(|error| io::Error::other(format!("`{program}` cannot be run: {error}")))?;
    if output.status.success() {
        return Ok(());
    }
    Err(io::Error::other(format!("`{program}` failed:\n{}", String::from_utf8_lossy(&output.stderr).trim())))
}
