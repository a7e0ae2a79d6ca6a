//! Uploaded scenarios, by name and owner.
//!
//! Invariant: operations on one name take effect in the order that they were asked for, so an invocation sent
//! right behind its upload waits for the compiler. Other names are not held up.

use std::collections::{BTreeMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use callboard_api::{
    Error, ScenarioInfo, ScenarioList, SourceFile, UploadScenarioRequest, did_you_mean, excerpt, make,
};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::memory::{self, Need};
use crate::workers::Workers;
use crate::{
    Compiler, Ending, Launch, LentWorld, Program, Progress, Rights, ScenarioCode, Script, Storage, UploadKind,
};
use callboard_recording::entries::{from_bytes, from_json, to_bytes, to_json};

/// Uploads of all clients that wait for the compiler, each with its bytes in memory.
const PENDING_MAX: usize = 1024;
/// Beside the lanes of source and of WebAssembly.
const DELETIONS_LANE: u64 = 2;

#[derive(Clone)]
pub(crate) struct StoredScenario {
    pub(crate) info: ScenarioInfo,
    pub(crate) program: Arc<dyn Program>,
    pub(crate) uploader: Arc<Rights>,
    /// Not always its uploader, who may have replaced one that is shared.
    pub(crate) owner: String,
}

impl StoredScenario {
    #[cfg(test)]
    pub(crate) fn unrunnable(name: &str) -> Self {
        let program = Arc::new(Uncompiled(Error::internal("it is not for running")));
        Self {
            info: describe(name, &ScenarioCode::Wasm(Vec::new())),
            program,
            uploader: Arc::default(),
            owner: String::new(),
        }
    }

    /// As a recording holds it.
    pub(crate) fn pack(&self) -> Result<Vec<u8>, Error> {
        let code =
            self.program.code().ok_or_else(|| Error::unimplemented("this script cannot be recorded"))?;
        let origin = Origin { uploader: Rights::clone(&self.uploader), owned_by: Some(self.owner.clone()) };
        Ok(to_bytes(&(&self.info.name, to_json(&origin), code)))
    }

    pub(crate) fn unpack(bytes: &[u8], store: &ScenarioStore) -> Result<Self, Error> {
        let (name, origin, code): (String, String, _) = from_bytes(bytes)?;
        let program = store.compile_now(&code)?;
        let Origin { uploader, owned_by } = from_json(origin)?;
        let owner = owned_by.unwrap_or_default();
        Ok(Self { info: describe(&name, &code), program, uploader: uploader.into(), owner })
    }

    /// Whether a new version of this may take the place of `installed`. One that names no owner is its uploader's.
    pub(crate) fn succeeds(&self, installed: &Self) -> bool {
        self.owner == installed.owner
            || (installed.owner.is_empty() && self.owner == installed.uploader.holder)
    }
}

#[derive(Serialize, Deserialize)]
struct Origin {
    #[serde(flatten)]
    uploader: Rights,
    owned_by: Option<String>,
}

type Done = Box<dyn FnOnce(Result<StoredScenario, Error>) + Send>;

enum StoreAction {
    Upload(Arc<ScenarioCode>, Arc<Rights>),
    Get(Arc<Rights>),
    Delete(Arc<Rights>),
}

#[derive(Clone)]
pub(crate) struct ScenarioStore(Arc<Inner>);

struct Inner {
    compiler: Arc<dyn Compiler>,
    workers: Workers,
    storage: Mutex<Arc<Storage>>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// By name, and then by owner.
    stored: BTreeMap<String, BTreeMap<String, StoredScenario>>,
    /// For each name that is being compiled, that upload and then what waits behind it.
    lines: BTreeMap<String, VecDeque<(StoreAction, Done)>>,
    closed: Option<Error>,
}

impl ScenarioStore {
    pub(crate) fn new(compiler: Arc<dyn Compiler>, threads: usize) -> Self {
        Self(Arc::new(Inner {
            compiler,
            workers: Workers::new("compile", threads),
            storage: Mutex::default(),
            state: Mutex::default(),
        }))
    }

    pub(crate) fn upload(&self, request: UploadScenarioRequest, rights: Arc<Rights>, done: Done) {
        let name = request.name.clone();
        match read_code(request) {
            Ok(code) => self.enqueue(name, StoreAction::Upload(Arc::new(code), rights), done),
            Err(error) => done(Err(error)),
        }
    }

    /// The scenario, unless an upload of that name is still compiling.
    pub(crate) fn get_now(&self, name: &str, rights: &Rights) -> Option<Result<StoredScenario, Error>> {
        let state = self.0.state.lock();
        (!state.lines.contains_key(name)).then(|| state.get(name, rights))
    }

    pub(crate) fn get(&self, name: String, rights: Arc<Rights>, done: Done) {
        self.enqueue(name, StoreAction::Get(rights), done);
    }

    pub(crate) fn delete(&self, name: String, rights: Arc<Rights>, done: Done) {
        self.enqueue(name, StoreAction::Delete(rights), done);
    }

    pub(crate) fn list(&self, rights: &Rights) -> ScenarioList {
        make!(ScenarioList {
            scenarios: self.0.state.lock().usable(rights).map(|it| it.info.clone()).collect()
        })
    }

    /// For a replay, which has a thread to itself.
    pub(crate) fn compile_now(&self, code: &ScenarioCode) -> Result<Arc<dyn Program>, Error> {
        self.0.compiler.compile(code)
    }

    /// Compiles a scenario that is not to be stored.
    pub(crate) fn compile(
        &self,
        code: Arc<ScenarioCode>,
        done: impl FnOnce(Result<Arc<dyn Program>, Error>) + Send + 'static,
    ) {
        let compiler = self.0.compiler.clone();
        // Source is quickly read, so it does not wait behind WebAssembly, which may take minutes.
        let lane = u64::from(matches!(*code, ScenarioCode::Wasm(_)));
        self.0.workers.spawn(lane, move || {
            let crashed =
                |_| Err(Error::internal("the compiler crashed on this scenario; the log says where"));
            let compile =
                |()| catch_unwind(AssertUnwindSafe(|| compiler.compile(&code))).unwrap_or_else(crashed);
            done(memory::admit(Need::Lasting, 0).and_then(compile));
        });
    }

    pub(crate) fn close(&self, reason: &Error) {
        let mut state = self.0.state.lock();
        state.closed = Some(reason.clone());
        let lines = std::mem::take(&mut state.lines);
        drop(state);
        lines.into_values().flatten().for_each(|(_, done)| done(Err(reason.clone())));
    }

    fn enqueue(&self, name: String, action: StoreAction, done: Done) {
        let mut state = self.0.state.lock();
        if let Err(error) = state.admit(&action) {
            drop(state);
            return done(Err(error));
        }
        let line = state.lines.entry(name.clone()).or_default();
        line.push_back((action, done));
        let is_first = line.len() == 1;
        drop(state);
        if is_first {
            self.serve(name, None);
        }
    }

    /// Works through a name's line until it is empty or needs a worker. `compiled` is what one did for its head.
    fn serve(&self, name: String, mut compiled: Option<Result<StoredScenario, Error>>) {
        loop {
            let mut state = self.0.state.lock();
            let Some((action, _)) = state.lines.get(&name).and_then(VecDeque::front) else { return };
            let result = match (action, compiled.take()) {
                (StoreAction::Upload(..), Some(compiled)) => {
                    compiled.inspect(|stored| state.insert(stored.clone()))
                }
                (StoreAction::Upload(code, rights), None) => {
                    return self.compile_head(name, code.clone(), rights.clone());
                }
                (StoreAction::Get(rights), _) => state.get(&name, rights),
                (StoreAction::Delete(_), Some(removed)) => removed.inspect(|stored| state.remove(stored)),
                (StoreAction::Delete(rights), None) => match state.get(&name, rights) {
                    Ok(stored) => return self.delete_head(name, stored, rights.clone()),
                    missing => missing,
                },
            };
            let line = state.lines.get_mut(&name).expect("it has a head");
            let (_, done) = line.pop_front().expect("it has a head");
            let is_last = line.is_empty();
            if is_last {
                state.lines.remove(&name);
            }
            drop(state);
            done(result);
            if is_last {
                return;
            }
        }
    }

    fn compile_head(&self, name: String, code: Arc<ScenarioCode>, uploader: Arc<Rights>) {
        let store = self.clone();
        self.compile(code.clone(), move |program| {
            let stored = program.and_then(|program| {
                let owner = store.storage().put(
                    UploadKind::Scenarios,
                    &name,
                    &to_bytes(&*code),
                    &uploader,
                    str::to_owned,
                )?;
                Ok(StoredScenario { info: describe(&name, &code), program, uploader, owner })
            });
            store.serve(name, Some(stored));
        });
    }

    fn delete_head(&self, name: String, stored: StoredScenario, rights: Arc<Rights>) {
        let store = self.clone();
        self.0.workers.spawn(DELETIONS_LANE, move || {
            let removed = store.storage().remove(UploadKind::Scenarios, &name, &rights, |_| stored);
            store.serve(name, Some(removed));
        });
    }

    pub(crate) fn storage(&self) -> Arc<Storage> {
        self.0.storage.lock().clone()
    }

    /// Compiles what an earlier server left there.
    pub(crate) fn use_storage(&self, storage: Arc<Storage>) -> Result<(), Error> {
        *self.0.storage.lock() = storage.clone();
        storage.restore(UploadKind::Scenarios, |name, owner, content, uploader| {
            let code: ScenarioCode = from_bytes(content)?;
            let program = self.compile_now(&code).unwrap_or_else(|error| {
                tracing::error!("the stored scenario `{name}` no longer compiles: {}", error.message);
                Arc::new(Uncompiled(error))
            });
            let stored = StoredScenario {
                info: describe(name, &code),
                program,
                uploader: uploader.clone(),
                owner: owner.to_owned(),
            };
            self.0.state.lock().insert(stored);
            Ok(())
        })
    }
}

/// Stands in for a stored scenario that does not compile now, perhaps only for want of its interpreter.
#[derive(Clone)]
struct Uncompiled(Error);

impl Program for Uncompiled {
    fn start(&self, _: Launch) -> Box<dyn Script> {
        Box::new(self.clone())
    }
}

impl Script for Uncompiled {
    fn resume(&mut self, world: LentWorld) -> (LentWorld, Progress) {
        let message = format!("it did not compile when the server started: {}", self.0.message);
        (world, Progress::Ended(Ending::new(callboard_api::Outcome::Failed, message)))
    }
}

impl State {
    fn insert(&mut self, stored: StoredScenario) {
        self.stored.entry(stored.info.name.clone()).or_default().insert(stored.owner.clone(), stored);
    }

    fn remove(&mut self, stored: &StoredScenario) {
        self.stored.get_mut(&stored.info.name).and_then(|namesakes| namesakes.remove(&stored.owner));
        self.stored.retain(|_, namesakes| !namesakes.is_empty());
    }

    fn find(&self, name: &str, rights: &Rights) -> Option<&StoredScenario> {
        let namesakes = self.stored.get(name)?;
        namesakes.get(rights.choose_owner(namesakes.keys().map(String::as_str))?)
    }

    fn usable(&self, rights: &Rights) -> impl Iterator<Item = &StoredScenario> {
        self.stored.keys().filter_map(|name| self.find(name, rights))
    }

    fn get(&self, name: &str, rights: &Rights) -> Result<StoredScenario, Error> {
        self.find(name, rights).cloned().ok_or_else(|| {
            let hint = did_you_mean(name, self.usable(rights).map(|it| &*it.info.name));
            Error::not_found(format!(
                "there is no scenario `{}`{hint}; ListScenarios lists them",
                excerpt(name)
            ))
        })
    }

    fn admit(&self, action: &StoreAction) -> Result<(), Error> {
        if let Some(reason) = &self.closed {
            return Err(reason.clone());
        }
        if !matches!(action, StoreAction::Upload(..)) {
            return Ok(());
        }
        if self.lines.values().map(VecDeque::len).sum::<usize>() >= PENDING_MAX {
            return Err(Error::resource_exhausted(format!(
                "{PENDING_MAX} uploads already wait for the compiler"
            )));
        }
        Ok(())
    }
}

fn read_code(request: UploadScenarioRequest) -> Result<ScenarioCode, Error> {
    let refuse = |problem: &str| Err(Error::invalid_argument(format!("UploadScenario: {problem}")));
    match (request.wasm, request.source, request.language) {
        _ if request.name.is_empty() => refuse("`name` is empty"),
        (Some(wasm), None, _) => Ok(ScenarioCode::Wasm(wasm.0)),
        (None, Some(source), Some(language)) => {
            let extension = format!(".{}", language.as_str());
            let stem = request.name.strip_suffix(&extension).unwrap_or(&request.name);
            let path = request.file.unwrap_or_else(|| format!("{stem}{extension}"));
            Ok(ScenarioCode::Source {
                language,
                entry: make!(SourceFile { path, source }),
                modules: request.modules,
            })
        }
        (None, Some(_), None) => refuse("`source` needs `language`: js, ts or py"),
        (Some(_), Some(_), _) => refuse("give `wasm` or `source`, not both"),
        (None, None, _) => refuse("give `wasm`, or `source` with `language`"),
    }
}

fn describe(name: &str, code: &ScenarioCode) -> ScenarioInfo {
    let mut hasher = blake3::Hasher::new();
    let mut size = 0;
    // Each part goes in with its length, so that no two scenarios share a byte stream.
    let mut add = |label: &str, content: &[u8]| {
        for part in [label.as_bytes(), content] {
            hasher.update(&(part.len() as u64).to_le_bytes()).update(part);
        }
        size += content.len() as u64;
    };
    match code {
        ScenarioCode::Wasm(wasm) => add("wasm", wasm),
        ScenarioCode::Source { language, entry, modules } => {
            add(language.as_str(), entry.source.as_bytes());
            modules.iter().for_each(|module| add(&module.path, module.source.as_bytes()));
        }
        other => add("other", &to_bytes(other)),
    }
    make!(ScenarioInfo { name: name.to_owned(), hash: hasher.finalize().to_hex().to_string(), size })
}
