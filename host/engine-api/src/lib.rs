//! What an engine implements, and what it is given. Knows nothing of the router or of WebAssembly.
//!
//! Invariant: every engine has the same means. The built-in world uses only what is documented here, and
//! `callboard-engine` passes all of that on to games.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod caller;
mod context;
mod engine;
mod erased;
mod external_read;
mod rights;
mod sample;
mod script;

pub use caller::{Caller, FrameRates};
pub use context::{Context, Happening, LogLevel};
pub use engine::{Answer, Engine, EngineSettings, Hold, Job, Reactor};
pub use external_read::ExternalRead;
pub use rights::{Quotas, Rights};
pub use sample::{Description, Motion, Part, PartShape, Sample};
pub use script::{CompiledScript, FileReader, ScenarioCode, ScriptCompiler};

/// The other side: what calls an engine. It is for Callboard's own crates, and may change in any release.
#[doc(hidden)]
pub mod host {
    pub use crate::context::{ContextState, HostContext, ScriptOrder};
    pub use crate::engine::{JobOutput, JobWork};
    pub use crate::erased::{AnyAnswer, AnyEngine, AnyFinish, AnyReactor};
    pub use crate::external_read::{DecodeCache, ExternalReads, PackedAnswer, ReadSink, ReadSource};
    pub use crate::sample::{SCREENSHOT_TOPIC, SampleParts};
    pub use crate::script::{compiled_script, program_of};
}
