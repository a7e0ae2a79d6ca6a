//! Levels, meshes and pictures that commands name, and the commands that upload and list them.
//!
//! Invariant: every use of the [`Assets`] goes through an external read, so a replay never touches them.

use std::sync::Arc;

use callboard_api::{DeleteAssetRequest, Error, UploadAssetRequest};
use callboard_engine_api::{Caller, Context};
use callboard_sim::assets::Source;
use serde_json::json;

use super::{MICROSECOND, Outcome, done, load};
use crate::state::Asset;
use crate::{Assets, BuiltinEngine};

/// Finds a file. Gives its path, and what reads it with `read` off the game thread.
pub(super) fn find<T: Asset>(
    engine: &BuiltinEngine,
    path: &str,
    read: fn(&Assets, &Source) -> Result<T, Error>,
    context: &mut Context,
) -> Result<(String, impl FnOnce() -> Result<T, Error> + Send + use<T>), Error> {
    let (assets, mut source) = (engine.assets.clone(), None);
    let path = context
        .external_read("path")
        .get(|| Ok(source.insert(assets.files.find(T::TOPIC, path, &engine.rights)?).path()))?;
    let external = context.external_read(T::TOPIC);
    Ok((path, move || {
        let packer = Arc::clone(&assets);
        external.get_with(
            || read(&assets, &source.expect("only a replay finds no source, and it reads none")),
            move |asset| asset.pack(&packer),
            |bytes| T::unpack(bytes, &assets),
        )
    }))
}

pub(super) fn upload_asset(
    engine: &mut BuiltinEngine,
    caller: &Caller,
    request: UploadAssetRequest,
    context: &mut Context,
) -> Outcome {
    context.charge(100 * MICROSECOND + request.data.0.len() as u64);
    let (assets, uploader, external) =
        (engine.assets.clone(), caller.rights.clone(), context.external_read("upload"));
    let upload = move || assets.upload(&request.name, request.data.0, &uploader).map(|info| json!(info));
    load("an upload to be stored".into(), || external.get(upload), |_, info, _| done(info))
}

pub(super) fn delete_asset(
    engine: &mut BuiltinEngine,
    caller: &Caller,
    request: DeleteAssetRequest,
    context: &mut Context,
) -> Outcome {
    let (assets, rights, external) =
        (engine.assets.clone(), caller.rights.clone(), context.external_read("deletion"));
    let delete = move || assets.delete(&request.path, &rights);
    load("an upload to be deleted".into(), || external.get(delete), |_, (), _| done(()))
}

pub(super) fn list_assets(engine: &mut BuiltinEngine, context: &mut Context) -> Outcome {
    context.charge(100 * MICROSECOND);
    done(context.external_read("assets").get(|| Ok(json!(engine.assets.files.list(&engine.rights))))?)
}
