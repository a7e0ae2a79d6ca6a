//! Running local files on a server: what it takes, and what it gives back.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use callboard_api::{
    Bytes, Error, ErrorCode, Response, RunReport, UploadAssetRequest, UploadScenarioRequest, make,
};
use callboard_runtime::{Compiler, FileReader, Launch, Program, ScenarioCode, Script, script_compiler};
use callboard_sandbox::read_scenario_through;
pub use callboard_world::LevelFiles;
use serde_json::{Value, json};

/// Follows a script's imports, and leaves compiling to the server.
struct ImportsOnly;

impl Compiler for ImportsOnly {
    fn compile(&self, _: &ScenarioCode) -> Result<Arc<dyn Program>, Error> {
        Ok(Arc::new(Self))
    }

    fn compile_file(&self, path: &str, files: FileReader) -> Result<Arc<dyn Program>, Error> {
        self.compile(&read_scenario_through(path, files)?)
    }
}

impl Program for ImportsOnly {
    fn start(&self, _: Launch) -> Box<dyn Script> {
        unreachable!("its level is in no world")
    }
}

pub fn level_files(file: &Path) -> Result<LevelFiles, Error> {
    LevelFiles::of(file, script_compiler(Arc::new(ImportsOnly)))
}

/// Uploads a level with its files, and gives the path to load. If the server is full, earlier versions of it make
/// room. `call` sends a command, and gives its data.
pub async fn send_level<F>(
    level: &LevelFiles,
    mut call: impl FnMut(&'static str, Value) -> F,
) -> Result<String>
where
    F: Future<Output = Result<Value>>,
{
    let (folder, mut has_made_room) = (level.folder(), false);
    let (own, others): (Vec<_>, Vec<_>) = level.files.iter().partition(|(name, _)| **name == level.level);
    let mut path = Value::Null;
    // The level comes last, so that nobody loads it without its files.
    for (name, content) in others.into_iter().chain(own) {
        let request = || {
            json!(make!(UploadAssetRequest {
                name: format!("{folder}/{name}"),
                data: Bytes(content.clone())
            }))
        };
        let mut sent = call("UploadAsset", request()).await;
        let code = sent.as_ref().err().and_then(|error| Some(error.downcast_ref::<Error>()?.code));
        if code == Some(ErrorCode::ResourceExhausted) && !std::mem::replace(&mut has_made_room, true) {
            let listed = call("ListAssets", json!({})).await.unwrap_or_default();
            for path in earlier_versions(level, &folder, &listed) {
                let _it_may_be_somebody_elses = call("DeleteAsset", json!({ "path": path })).await;
            }
            sent = call("UploadAsset", request()).await;
        }
        path = sent.with_context(|| format!("cannot upload {name}"))?["path"].take();
    }
    Ok(path.as_str().context("the server gave the upload no path")?.to_owned())
}

/// The uploads in other folders that have a level of the same name, with those levels first.
fn earlier_versions<'a>(level: &LevelFiles, own_folder: &str, listed: &'a Value) -> Vec<&'a str> {
    let paths = listed["uploads"].as_array().into_iter().flatten().filter_map(|it| it["path"].as_str());
    let others =
        paths.filter_map(|path| Some((path, LevelFiles::split(path).filter(|it| it.0 != own_folder)?)));
    let (levels, files): (Vec<_>, Vec<_>) = others.partition(|(_, (_, name))| *name == level.level);
    let is_of_one = |(_, (folder, _)): &&(_, (&str, _))| levels.iter().any(|(_, known)| known.0 == *folder);
    levels.iter().chain(files.iter().filter(is_of_one)).map(|(path, _)| *path).collect()
}

pub fn scenario(name: String, code: ScenarioCode) -> Result<UploadScenarioRequest> {
    let request = make!(UploadScenarioRequest { name });
    Ok(match code {
        ScenarioCode::Wasm(wasm) => make!(UploadScenarioRequest { wasm: Some(Bytes(wasm)), ..request }),
        ScenarioCode::Source { language, entry, modules } => make!(UploadScenarioRequest {
            source: Some(entry.source),
            language: Some(language),
            file: Some(entry.path),
            modules,
            ..request
        }),
        _ => bail!("this kind of scenario cannot be uploaded"),
    })
}

/// The report in the reply to `InvokeScenario`. It is an error only if the run could not start.
pub fn report_in(mut reply: Value) -> Result<RunReport> {
    if reply["data"].is_null() {
        return Err(callboard_wire::error_in(&reply).into());
    }
    Ok(Response::Json(reply["data"].take()).try_into()?)
}
