//! Local files as a server takes them.

use std::path::Path;

use anyhow::{Context, Result, bail};
use callboard_api::{Bytes, UploadAssetRequest, UploadScenarioRequest};
use callboard_runtime::ScenarioCode;

pub(crate) fn level(file: &Path) -> Result<UploadAssetRequest> {
    let data = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(UploadAssetRequest {
        name: file.file_name().unwrap_or_default().display().to_string(),
        data: Bytes(data),
    })
}

pub(crate) fn scenario(name: String, code: ScenarioCode) -> Result<UploadScenarioRequest> {
    let request = UploadScenarioRequest { name, ..Default::default() };
    Ok(match code {
        ScenarioCode::Wasm(wasm) => UploadScenarioRequest { wasm: Some(Bytes(wasm)), ..request },
        ScenarioCode::Source { language, entry, modules } => UploadScenarioRequest {
            source: Some(entry.source),
            language: Some(language),
            file: Some(entry.path),
            modules,
            ..request
        },
        _ => bail!("this kind of scenario cannot be uploaded"),
    })
}
