//! Speaks MCP on standard input and output.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use callboard_runner::TestOptions;
use callboard_runtime::{Host, Secrets};
use callboard_tls::Credentials;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, Implementation, ListToolsResult, PaginatedRequestParams,
    ServerCapabilities, ServerConfig,
};
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use tokio::sync::Semaphore;

use crate::levels::Levels;
use crate::link::{CALLS_MAX, Link};
use crate::project::Project;
use crate::states::States;
use crate::test_runs::TestRunner;
use crate::tools::{self, Workspace};
use crate::{reply, stdio};

const LAST_REPLIES_TIME: Duration = Duration::from_secs(2);
const INSTRUCTIONS: &str = "\
Callboard is a 3D world for testing games and agents. Lengths are in cm; X is forward, Y right and Z up. A rotation is \
[pitch, yaw, roll] in degrees. The world stands still between calls unless its clock is realtime, and the same steps \
always give the same result. Start with describe_world and look. Use call_command for one step, and run_script for \
anything with a loop.";

/// The world that the tools work on.
pub enum World {
    /// The main one of a host in this process.
    Own(Arc<Host>),
    /// One of a server's, by default its main one.
    Joined { address: String, credentials: Credentials, name: Option<String> },
}

/// Serves until the assistant leaves. The working folder is the project. `tests` are the options that each run of
/// tests starts from.
pub fn serve(world: World, tests: TestOptions) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let link = match world {
        World::Own(host) => Link::serve(host, &runtime)?,
        World::Joined { address, credentials, name } => Link::join(address, credentials, name)?,
    };
    let project = Project::open(Path::new("."))?;
    let secrets = Secrets::new(&tests.grants.environment);
    let workspace = Workspace {
        link,
        project,
        tests: TestRunner::new(tests),
        states: States::default(),
        levels: Levels::default(),
    };
    let running = workspace.tests.running();
    let assistant = Assistant { workspace, secrets, calls: Semaphore::new(CALLS_MAX) };
    let ending = runtime.block_on(async {
        let (stream, writing) = stdio::open();
        let ending = match assistant.serve(stream).await {
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            started => Ok(started.context("the client does not speak MCP")?.waiting().await.map(drop)?),
        };
        let _the_assistant_may_have_left = tokio::time::timeout(LAST_REPLIES_TIME, writing).await;
        ending
    });
    runtime.shutdown_background();
    // That has cancelled the suites, which now end their games.
    drop(running.write());
    ending
}

struct Assistant {
    workspace: Workspace,
    secrets: Secrets,
    calls: Semaphore,
}

impl ServerHandler for Assistant {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("callboard", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(tools::TOOLS.clone()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let tool = tools::find(&request.name).map_err(|problem| ErrorData::invalid_params(problem, None))?;
        let work = async {
            let _place =
                self.calls.try_acquire().context("too many calls are running; wait for one to end")?;
            tools::call(&self.workspace, tool, request.arguments.unwrap_or_default()).await
        };
        // Dropping the work hangs up its connection or cancels its tests.
        let outcome = context.ct.run_until_cancelled(work).await;
        Ok(reply::result(outcome.context("cancelled").flatten(), &self.secrets).into())
    }
}
