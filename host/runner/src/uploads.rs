//! Running local files on a server: what it takes, and what it gives back.

use std::path::Path;

use anyhow::{Context, Result, bail};
use callboard_api::{Bytes, Response, RunReport, UploadAssetRequest, UploadScenarioRequest, make};
use callboard_runtime::ScenarioCode;
use serde_json::Value;

pub fn level(file: &Path) -> Result<UploadAssetRequest> {
    let data = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(make!(UploadAssetRequest {
        name: file.file_name().unwrap_or_default().display().to_string(),
        data: Bytes(data),
    }))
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
