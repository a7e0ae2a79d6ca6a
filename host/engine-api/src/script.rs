//! The scripts that an engine's levels and actors carry.

use std::any::Any;
use std::sync::Arc;

use callboard_api::{Error, Language, SourceFile, make};
use serde::{Deserialize, Serialize};

/// A scenario as its author gave it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "StoredCode", try_from = "StoredCode")]
#[non_exhaustive]
pub enum ScenarioCode {
    /// Compiled WebAssembly.
    Wasm(Vec<u8>),
    /// Source text.
    Source {
        /// The language of `entry`.
        language: Language,
        /// The file to run.
        entry: SourceFile,
        /// The files that it may import, with paths from the same root.
        modules: Vec<SourceFile>,
    },
}

/// How saved states and recordings hold a scenario. It is written by position, and never changes.
#[derive(Serialize, Deserialize)]
enum StoredCode {
    Wasm(Vec<u8>),
    /// A language's name, and each file's path and text, the entry last.
    Source(String, Vec<(String, String)>),
}

impl From<ScenarioCode> for StoredCode {
    fn from(code: ScenarioCode) -> Self {
        match code {
            ScenarioCode::Wasm(wasm) => Self::Wasm(wasm),
            ScenarioCode::Source { language, entry, modules } => {
                let files = modules.into_iter().chain([entry]).map(|file| (file.path, file.source));
                Self::Source(language.as_str().to_owned(), files.collect())
            }
        }
    }
}

impl TryFrom<StoredCode> for ScenarioCode {
    type Error = &'static str;

    fn try_from(code: StoredCode) -> Result<Self, Self::Error> {
        let (language, files) = match code {
            StoredCode::Wasm(wasm) => return Ok(Self::Wasm(wasm)),
            StoredCode::Source(language, files) => (language, files),
        };
        let language =
            *Language::ALL.iter().find(|it| it.as_str() == language).ok_or("an unknown language")?;
        let mut modules: Vec<_> =
            files.into_iter().map(|(path, source)| make!(SourceFile { path, source })).collect();
        Ok(Self::Source { language, entry: modules.pop().ok_or("no entry")?, modules })
    }
}

/// Gives the content of the file at a path, if there is one.
pub type FileReader<'a> = &'a mut dyn FnMut(&str) -> Result<Option<Vec<u8>>, Error>;

/// Makes scripts for [`Context::start_script`](crate::Context::start_script). It may take its time, so call it
/// from a [`Job`](crate::Job).
pub trait ScriptCompiler: Send + Sync {
    /// Checks and compiles a scenario.
    fn compile(&self, code: &ScenarioCode) -> Result<Arc<CompiledScript>, Error>;

    /// Compiles the scenario at `path` with what it imports, reading only through `files`. Paths have `/`
    /// between folders.
    fn compile_file(&self, path: &str, files: FileReader) -> Result<Arc<CompiledScript>, Error>;
}

/// A script that can be started any number of times.
pub struct CompiledScript {
    code: Option<Arc<ScenarioCode>>,
    program: Box<dyn Any + Send + Sync>,
}

impl CompiledScript {
    /// What it was compiled from, for a saved state.
    pub fn code(&self) -> Option<Arc<ScenarioCode>> {
        self.code.clone()
    }
}

/// Wraps the host's own form of a program, which an engine has no use for.
pub fn compiled_script(
    code: Option<Arc<ScenarioCode>>,
    program: impl Any + Send + Sync,
) -> Arc<CompiledScript> {
    Arc::new(CompiledScript { code, program: Box::new(program) })
}

/// What [`compiled_script`] was given, if it is a `T`.
pub fn program_of<T: Any>(script: &CompiledScript) -> Option<&T> {
    script.program.downcast_ref()
}
