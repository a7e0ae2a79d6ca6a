//! A host in this process, on the built-in world.

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use callboard_api::{CreateWorldRequest, Error, Request, WorldInfo, WorldList};
use callboard_runtime::{Compiler, Host, LocalClient, MAIN_WORLD, Program, ScenarioCode, Storage};
use callboard_sandbox::Sandbox;
use callboard_world::{Assets, BuiltinEngine};

use crate::levels::is_level_file;

/// Says what is going on if it takes long, as it does for each new build of a Go scenario.
pub fn compile(
    sandbox: &Sandbox,
    code: &ScenarioCode,
    progress: &(dyn Fn(&str) + Sync),
) -> Result<Arc<dyn Program>, Error> {
    if !matches!(code, ScenarioCode::Wasm(_)) {
        return sandbox.compile(code);
    }
    thread::scope(|scope| {
        let (_compiling, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            if ended.recv_timeout(Duration::from_secs(2)) == Err(mpsc::RecvTimeoutError::Timeout) {
                progress("Compiling the WebAssembly for this machine. This happens once for each build...");
            }
        });
        sandbox.compile(code)
    })
}

#[derive(Clone)]
pub struct LocalHost {
    pub host: Arc<Host>,
    pub assets: Arc<Assets>,
}

impl LocalHost {
    pub fn start(sandbox: Arc<Sandbox>, output_folder: &Path) -> Result<Self> {
        let assets = Arc::new(Assets::new());
        assets.set_output_folder(output_folder);
        assets.set_compiler(callboard_runtime::script_compiler(sandbox.clone()));
        let shared = assets.clone();
        let host = Host::new(move |settings| BuiltinEngine::new(settings, shared.clone()), sandbox)?;
        Ok(Self { host: Arc::new(host), assets })
    }

    /// Keeps uploads and persistent worlds in `storage`, and tells whether the main world came back from it.
    pub fn use_storage(&self, storage: Storage) -> Result<bool> {
        let storage = Arc::new(storage);
        self.assets.use_storage(storage.clone())?;
        self.host.use_storage(storage)?;
        let listed: WorldList = LocalClient::new(&self.host).call(MAIN_WORLD, Request::ListWorlds)?;
        Ok(listed.worlds.iter().any(|world| world.name == MAIN_WORLD))
    }

    /// The path to load for a level that the user named. A file's folder is granted to the worlds.
    pub fn level_path(&self, level: &str) -> Result<String, Error> {
        if is_level_file(level) && !level.starts_with("/Game/") {
            self.assets.mount(Path::new(level))
        } else {
            Ok(level.to_owned())
        }
    }

    /// Creates the main world. `settings.level` is as the user named it.
    pub fn create_main_world(&self, mut settings: CreateWorldRequest) -> Result<LocalClient> {
        settings.name = MAIN_WORLD.to_owned();
        settings.level = settings.level.map(|level| self.level_path(&level)).transpose()?;
        let mut client = LocalClient::new(&self.host);
        client.call::<WorldInfo>(MAIN_WORLD, settings)?;
        Ok(client)
    }
}
