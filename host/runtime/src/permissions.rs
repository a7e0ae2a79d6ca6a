//! Which requests some rights allow.

use callboard_api::{Error, Request, excerpt};
use callboard_engine_api::Rights;

/// Whether the host answers it, without a world's game thread.
pub(crate) fn is_for_host(request: &Request) -> bool {
    matches!(
        request,
        Request::Hello(_)
            | Request::Auth(_)
            | Request::Stats
            | Request::CreateWorld(_)
            | Request::DestroyWorld(_)
            | Request::ListWorlds
            | Request::UploadScenario(_)
            | Request::ListScenarios
            | Request::DeleteScenario(_)
    )
}

/// Refuses a request, sent to `world`, that the rights do not allow.
pub(crate) fn permit(rights: &Rights, request: &Request, world: &str) -> Result<(), Error> {
    if !rights.may_call(request.command()) {
        return Err(rights.refusal(&format!("call {}", excerpt(request.command()))));
    }
    let changes = match request {
        Request::CreateWorld(request) => return rights.permit_change(&request.name),
        Request::DestroyWorld(request) => return rights.permit_change(&request.name),
        Request::ForkWorld(request) => rights.permit_change(&request.name).map(|()| false)?,
        Request::Ping | Request::UploadAsset(_) | Request::DeleteAsset(_) | Request::ListAssets => {
            return Ok(());
        }
        request if is_for_host(request) => return Ok(()),
        Request::ConsoleCommand(request) => {
            rights.permit_console(&request.cmd)?;
            let verb = request.cmd.split_whitespace().next().map(str::to_lowercase);
            !matches!(verb.as_deref(), Some("help" | "stat"))
        }
        Request::InvokeScenario(request) => !request.isolated,
        // A batch's items, and the task to cancel, are looked at one by one.
        Request::Batch(_) | Request::Cancel(_) => false,
        Request::Subscribe(_) | Request::WatchActors(_) | Request::Unsubscribe(_) => false,
        request => !request.operation().is_some_and(|operation| operation.reads),
    };
    if !rights.may_read(world) {
        return Err(rights.refusal(&format!("use world `{}`", excerpt(world))));
    }
    if changes { rights.permit_change(world) } else { Ok(()) }
}
