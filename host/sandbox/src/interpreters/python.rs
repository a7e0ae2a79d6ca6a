//! The Python interpreter: the one that came with the program, or else one that is built on first use.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, LazyLock};

use callboard_api::Error;
use callboard_bundle as bundle;

use super::preparation;
use crate::compile::{Data, WasmCompiler};
use crate::linked::LinkedComponent;
use crate::pool::Pooled;
use crate::source::Sources;
use crate::{SandboxConfig, cache};

/// Names a folder with a ready-made Python interpreter.
pub const INTERPRETER_VARIABLE: &str = "CALLBOARD_INTERPRETER_DIR";
/// It brings CPython 3.14.
const COMPONENTIZE_PY: &str = "componentize-py==0.25.1";
/// pytest and what it needs, which become a part of the interpreter.
const PYTEST: [&str; 5] =
    ["pytest==9.2.0", "iniconfig==2.3.1", "packaging==26.4", "pluggy==1.7.0", "pygments==2.21.1"];
/// How many times the usual fuel it may take to compile one installed package.
const PACKAGE_EFFORT: u64 = 20;

/// What the interpreter is built from, as paths and texts.
fn inputs() -> impl Iterator<Item = (&'static str, Cow<'static, [u8]>)> {
    let world = [b"package callboard:api@1.0.0;\n", bundle::file("wit/interpreter.wit")].concat();
    let sources = bundle::folder("sdks/python")
        .chain([("interpreter.py", bundle::file("interpreters/interpreter.py"))])
        .chain([("_callboard.cpython-314-wasm32-wasi.so", bundle::file("interpreters/binding.wasm"))]);
    sources.map(|(path, text)| (path, text.into())).chain([("wit/interpreter.wit", world.into())])
}

/// Stands for all that decides what the interpreter is.
static RECIPE: LazyLock<blake3::Hash> = LazyLock::new(|| {
    let mut recipe = blake3::Hasher::new();
    let packages = PYTEST.iter().chain([&COMPONENTIZE_PY]).map(|it| it.as_bytes().into());
    for text in inputs().map(|(_, text)| text).chain(packages) {
        recipe.update(&text);
    }
    recipe.finalize()
});

pub(super) fn interpreter(compiler: &WasmCompiler) -> Result<Pooled<LinkedComponent>, Error> {
    let usual = load(compiler, Data::Shared)?;
    let pooled = compiler.pool.clone().map(|pool| load(compiler, Data::Pooled).map(|it| (pool, it)));
    Ok(Pooled { usual, pooled: pooled.transpose()? })
}

fn load(compiler: &WasmCompiler, data: Data) -> Result<LinkedComponent, Error> {
    compiler.component(data, Some(RECIPE.as_bytes()), || {
        eprintln!("Setting up Python for the sandbox. This happens once, and takes about a minute...");
        match interpreter_folder().map(|folder| folder.join(file_name())) {
            Some(file) => fs::read(&file).map_err(|error| {
                Error::failed_precondition(format!("{} cannot be read: {error}", file.display()))
            }),
            None => build(&compiler.config).map(|built| built.wasm),
        }
        .map(Cow::Owned)
    })
}

/// It has the recipe, so that no other version's is taken for it.
fn file_name() -> String {
    format!("callboard-python-{}.wasm", &RECIPE.to_hex()[..16])
}

/// The folder with a ready-made Python interpreter, if there is one: that of the variable, or else of this program.
pub fn interpreter_folder() -> Option<PathBuf> {
    let given = std::env::var_os(INTERPRETER_VARIABLE).and_then(|it| std::path::absolute(it).ok());
    let program = std::env::current_exe().and_then(dunce::canonicalize).ok();
    let own = program.and_then(|it| Some(it.parent()?.to_owned()));
    given.into_iter().chain(own).find(|folder| folder.join(file_name()).is_file())
}

/// Builds the Python interpreter into a folder, with the licences of its packages, and gives its file.
pub fn write_python_interpreter(folder: &Path) -> Result<PathBuf, Error> {
    let unwritable =
        |error: io::Error| Error::invalid_argument(format!("cannot write to {}: {error}", folder.display()));
    fs::create_dir_all(folder).map_err(unwritable)?;
    let (built, file) = (build(&SandboxConfig::default())?, folder.join(file_name()));
    fs::write(folder.join("callboard-python-NOTICES.txt"), built.notices).map_err(unwritable)?;
    fs::write(&file, built.wasm).map(|()| file).map_err(unwritable)
}

/// Has the interpreter compile the sources. An installed package is compiled once, and then comes from the cache.
pub(super) fn prepare(
    compiler: &WasmCompiler,
    interpreter: &Pooled<LinkedComponent>,
    sources: &Sources,
) -> Result<Vec<u8>, Error> {
    let (interpreter, _slot) = interpreter.choose();
    let (own, packages) = sources.python_parts();
    let mut prepared = compile(compiler, interpreter, &Arc::new(own), 1)?;
    for package in packages {
        let key = [*RECIPE.as_bytes(), *package.digest().as_bytes()].concat();
        let make = || compile(compiler, interpreter, &Arc::new(package), PACKAGE_EFFORT);
        prepared.extend(compiler.cache.get_or(interpreter.pre.engine(), &key, make)?);
    }
    Ok(prepared)
}

fn compile(
    compiler: &WasmCompiler,
    interpreter: &LinkedComponent,
    sources: &Arc<Sources>,
    effort: u64,
) -> Result<Vec<u8>, Error> {
    let linked = interpreter.clone();
    let prepared = preparation::prepare_at_length(
        compiler,
        interpreter.pre.engine(),
        sources,
        effort,
        |mut store| async move {
            let instance = linked.instantiate(&mut store).await?;
            let prepare = instance.get_typed_func::<(), (Result<Vec<u8>, String>,)>(&mut store, "prepare")?;
            Ok(prepare.call_async(&mut store, ()).await?.0)
        },
    )?;
    prepared.map_err(|failure| sources.refusal(serde_json::from_str(&failure).unwrap_or_default()))
}

struct Built {
    wasm: Vec<u8>,
    notices: String,
}

fn build(config: &SandboxConfig) -> Result<Built, Error> {
    let kept = config.cache_folder.as_ref().map(|cache| cache.join("python"));
    componentize(kept.as_deref().filter(|folder| cache::usable(folder))).map_err(|error| {
        Error::failed_precondition(format!(
            "Python scenarios need a one-time set-up, with Python 3.9 or later, pip and access to PyPI \
             (set CALLBOARD_PYTHON to choose the Python), unless a release's {} is beside the program or in \
             ${INTERPRETER_VARIABLE}: {error}",
            file_name()
        ))
    })
}

fn componentize(kept: Option<&Path>) -> io::Result<Built> {
    let scratch = tempfile::tempdir()?;
    let work = scratch.path();
    let tools = install(kept.unwrap_or(work), &[COMPONENTIZE_PY], &[])?;
    let pytest =
        install(kept.unwrap_or(work), &PYTEST, &["--no-deps", "--no-compile", "--python-version=3.14"])?;
    for (path, text) in inputs() {
        let path = work.join("source").join(path);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, text)?;
    }
    run(python()
        .args(["-c", "import componentize_py; componentize_py.script()"])
        .args(["-q", "-d", "wit", "-w", "interpreter", "componentize", "interpreter", "-o", "../python.wasm"])
        .args(["-p", ".", "-p"])
        .arg(std::path::absolute(&pytest)?)
        .current_dir(work.join("source"))
        .env("PYTHONPATH", std::path::absolute(&tools)?)
        // It would bundle the packages of an active environment.
        .env_remove("VIRTUAL_ENV"))?;
    Ok(Built { wasm: fs::read(work.join("python.wasm"))?, notices: licences(&tools) + &licences(&pytest) })
}

/// Those of the packages that pip has installed in a folder.
fn licences(folder: &Path) -> String {
    let entries = |folder: &Path| -> BTreeSet<_> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect()
    };
    let mut text = String::new();
    for package in entries(folder) {
        for licence in entries(&package.join("licenses")).iter().flat_map(fs::read_to_string) {
            text += &format!("==== {}\n\n{licence}\n", package.file_stem().unwrap_or_default().display());
        }
    }
    text
}

/// Gives the folder that then holds the packages. It is named for the first.
fn install(folder: &Path, packages: &[&str], flags: &[&str]) -> io::Result<PathBuf> {
    let tools = folder.join(packages[0].replace("==", "-"));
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
            .args(flags.iter().chain(packages))
            .arg("--target")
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
