//! Scenarios given as source text, and the interpreters that run them.
//!
//! Invariant: a scenario's files are fixed when it is compiled. No import ever reaches the host's disk.

mod hash_seed;
mod image;
mod javascript;
pub(crate) mod python;
pub(crate) mod read;
mod typescript;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use callboard_api::{Error, Language, SourceFile, excerpt};
use callboard_runtime::{Ending, Launch};
use parking_lot::Mutex;
use serde_json::{Value, json};

pub(crate) use self::image::Image;
use self::typescript::PositionMap;
use crate::SandboxConfig;
use crate::compile::{Data, WasmCompiler};
use crate::ending::{self, Failure};
use crate::guest::Guest;
use crate::link::Link;
use crate::pool::Pool;
use crate::program::{Code, LinkedComponent};
use crate::run::Run;

/// Bounds the memory that one scenario's text takes.
const SOURCE_BYTES_MAX: usize = 32 << 20;

/// A scenario's files, as its interpreter reads them.
pub(crate) struct Sources {
    language: Language,
    entry: String,
    files: BTreeMap<String, File>,
}

struct File {
    text: String,
    /// Where each piece of `text` was before its types were stripped.
    positions: Option<PositionMap>,
}

impl Sources {
    fn new(language: Language, entry: &SourceFile, modules: &[SourceFile]) -> Result<Self, Error> {
        let all = || modules.iter().chain([entry]);
        let bytes: usize = all().map(|file| file.source.len()).sum();
        if bytes > SOURCE_BYTES_MAX {
            let message =
                format!("the scenario has {bytes} bytes of source, but the limit is {SOURCE_BYTES_MAX}");
            return Err(Error::resource_exhausted(message));
        }
        let mut files = BTreeMap::new();
        for file in all() {
            let (path, text) = (normal_path(&file.path), normal_text(&file.source));
            let typescript = language == Language::Ts && file.path == entry.path;
            let file = match language {
                Language::Py => File { text, positions: None },
                _ => javascript::module(&path, text, typescript)?,
            };
            files.insert(path, file);
        }
        Ok(Self { language, entry: normal_path(&entry.path), files })
    }

    /// The entry, then the others.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        let others = self.files.keys().filter(|path| **path != self.entry);
        [&self.entry].into_iter().chain(others).map(String::as_str)
    }

    pub(crate) fn text(&self, path: &str) -> Result<&str, String> {
        let text = javascript::sdk_module(path).or_else(|| Some(&self.files.get(path)?.text));
        text.ok_or_else(|| format!("the scenario has no file {}", excerpt(path)))
    }

    pub(crate) fn resolve(&self, specifier: &str, importer: &str) -> Result<String, String> {
        javascript::resolve(self, specifier, importer)
    }

    /// Points a failure at the author's own lines. Python's side does that itself.
    pub(crate) fn locate(&self, failure: &mut Failure) {
        if self.language != Language::Py {
            javascript::locate(self, failure);
        }
    }
}

/// Without a byte order mark, and with Unix line ends.
fn normal_text(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// With `/` between folders, and with `.` and `..` worked out as far as they can be.
fn normal_path(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    format!("{}{}", if path.starts_with('/') { "/" } else { "" }, parts.join("/"))
}

/// The path of `relative`, seen from the folder of `file`.
fn beside(file: &str, relative: &str) -> String {
    normal_path(&format!("{}{relative}", &file[..file.rfind('/').map_or(0, |slash| slash + 1)]))
}

/// A refusal that points at a line. `place` is `file:line` or `file:line:column`.
fn syntax_error(place: &str, message: &str) -> Error {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let location = match place.rsplit_once(':') {
        Some((rest, _)) if rest.rsplit_once(':').is_some_and(|(_, line)| is_number(line)) => rest,
        _ => place,
    };
    Error::invalid_argument(format!("{place}: {message}")).with_data(json!({"location": location}))
}

/// Each interpreter, from the first scenario that needs it on.
#[derive(Default)]
pub(crate) struct Interpreters {
    javascript: Mutex<Option<JavaScript>>,
    python: Mutex<Option<LinkedComponent>>,
}

#[derive(Clone)]
struct JavaScript {
    interpreter: LinkedComponent,
    pool: Option<Arc<Pool>>,
    /// The image of its heap once the SDK is loaded.
    base: Arc<Vec<u8>>,
}

impl Interpreters {
    pub(crate) fn prepare(
        &self,
        compiler: &WasmCompiler,
        language: Language,
        entry: &SourceFile,
        modules: &[SourceFile],
    ) -> Result<Code, Error> {
        let sources = Arc::new(Sources::new(language, entry, modules)?);
        let (interpreter, pool, image) = if language == Language::Py {
            let interpreter = once(&self.python, || python::interpreter(compiler))?;
            let image = Image::whole(image(compiler, &interpreter, &sources, None)?);
            (interpreter, None, image)
        } else {
            let JavaScript { interpreter, pool, base } = once(&self.javascript, || {
                let wasm = callboard_bundle::file("interpreters/quickjs.wasm");
                let load = |data| compiler.component(data, Some(wasm), || Ok(Cow::Borrowed(wasm)));
                let interpreter = load(Data::Copied)?;
                let pool = compiler.has_pool().then(|| load(Data::Pooled)).transpose()?.map(Pool::new);
                let base = image(compiler, &interpreter, &sources, None)?.into();
                Ok(JavaScript { interpreter, pool, base })
            })?;
            let mut parser = interpreter.clone();
            let _seat = pool.as_ref().and_then(|pool| pool.seat(&mut parser));
            let image = image(compiler, &parser, &sources, Some(base.clone()))?;
            (interpreter, pool.clone(), Image::on_top_of(base, &image))
        };
        Ok(Code::Interpreted { interpreter, pool, sources, image: Arc::new(image) })
    }
}

fn once<T: Clone>(slot: &Mutex<Option<T>>, make: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let mut slot = slot.lock();
    let interpreter = slot.clone().map_or_else(make, Ok)?;
    Ok(slot.insert(interpreter).clone())
}

/// Has the interpreter prepare an image, or extend `base`, inside the sandbox but without a world.
fn image(
    compiler: &WasmCompiler,
    interpreter: &LinkedComponent,
    sources: &Arc<Sources>,
    base: Option<Arc<Vec<u8>>>,
) -> Result<Vec<u8>, Error> {
    // Tight limits are meant for the script's own code, so parsing gets the usual ones at least.
    let (mut launch, usual) = (Launch::default(), SandboxConfig::default());
    launch.limits.fuel = Some(usual.fuel.max(compiler.config.fuel));
    launch.limits.memory_bytes = Some(usual.memory.max(compiler.config.memory) as u64);
    let link = Link::new(&compiler.config, &launch);
    let mut guest = Guest::new(link.clone(), compiler.config.clone(), launch);
    guest.sources = Some(sources.clone());
    let mut store = guest.into_store(interpreter.pre.engine());
    let prepared = Arc::new(Mutex::new(None));
    let (interpreter, slot) = (interpreter.clone(), prepared.clone());
    let ending = Run::new(link, async move {
        let call = async {
            let instance = interpreter.instantiate(&mut store).await?;
            let (image,): (Result<Vec<u8>, String>,) = match &base {
                Some(base) => {
                    instance
                        .get_typed_func(&mut store, "extend")?
                        .call_async(&mut store, (&base[..],))
                        .await?
                }
                None => instance.get_typed_func(&mut store, "prepare")?.call_async(&mut store, ()).await?,
            };
            *slot.lock() = Some(image);
            Ok(Ending::passed(Value::Null))
        };
        call.await.unwrap_or_else(|error| ending::explain(&error, &store.data().link.lock().last_words))
    })
    .finish();
    match prepared.lock().take() {
        Some(Ok(image)) => Ok(image),
        Some(Err(failure)) => Err(refusal(sources, serde_json::from_str(&failure).unwrap_or_default())),
        None => {
            Err(Error::resource_exhausted(format!("{} cannot be parsed: {}", sources.entry, ending.message)))
        }
    }
}

fn refusal(sources: &Sources, failure: Failure) -> Error {
    let place = match sources.language {
        Language::Py => failure.location,
        _ => javascript::first_place(sources, failure.stack.as_deref().unwrap_or_default()),
    };
    match place {
        Some(place) => syntax_error(&place, &failure.message),
        None => Error::invalid_argument(failure.message),
    }
}
