//! `callboard open`, and what `callboard test --ui` shares with it.

use anyhow::Result;
use callboard_inspector::{Inspector, Subject};
use callboard_runner::{Settings, TestOptions, project_root};

use crate::engines::Engines;
use crate::options::{self, LEVEL_HELP, Output, SignIn};
use crate::signals::stop_signal;
use crate::terminal;

/// Shows a live world in a web page: look around, try a line of script, and record a test
#[derive(clap::Args)]
#[command(after_help = "\
Prints `open at URL` once it is ready, and goes on until Ctrl-C. What a flag does not say comes from the nearest
callboard.toml.

Examples:
  callboard open --level MyTestMap
  callboard open --godot my-game --window
  callboard open --connect 127.0.0.1:9876")]
pub(crate) struct Open {
    #[arg(long, help = LEVEL_HELP)]
    level: Option<String>,

    /// Decides everything random [default: 0]
    #[arg(long, value_name = "N", value_parser = options::seed)]
    seed: Option<u64>,

    #[arg(long, value_name = "HZ", help = options::FRAME_RATE_HELP, value_parser = options::frame_rate)]
    frame_rate: Option<f64>,

    /// Joins a server instead of starting a world: HOST:PORT, or tls://HOST:PORT
    #[arg(long, value_name = "ADDR", conflicts_with_all = ["level", "seed", "frame_rate", "engines", "command", "godot"])]
    connect: Option<String>,

    /// The server's world to join [default: main]
    #[arg(long, value_name = "NAME", requires = "connect")]
    world: Option<String>,

    #[command(flatten)]
    page: Page,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    engines: Engines,

    #[command(flatten)]
    sign_in: SignIn,
}

#[derive(clap::Args)]
#[group(id = "page", multiple = true)]
pub(crate) struct Page {
    /// The loopback address of the inspector's page [default: 127.0.0.1, on a free port]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,

    /// Only prints the page's address
    #[arg(long)]
    no_browser: bool,
}

impl Page {
    /// Until a signal.
    pub(crate) fn serve(&self, subject: Subject) -> Result<()> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        // From before a game starts, so that a signal cannot leave it behind.
        let signal = runtime.block_on(async { stop_signal() })?;
        let address = self.listen.as_deref().unwrap_or("127.0.0.1:0");
        let inspector = Inspector::start(address, subject, runtime.handle(), &terminal::note)?;
        terminal::result(&format!("open at {}", inspector.url()));
        if !self.no_browser
            && let Err(error) = inspector.open_browser()
        {
            terminal::note(&format!("no browser could be started ({error}); open that address in one"));
        }
        runtime.block_on(signal);
        inspector.stop();
        callboard_remote::end_all_games();
        runtime.shutdown_background();
        Ok(())
    }
}

impl Open {
    pub(crate) fn execute(self) -> Result<()> {
        if let Some(address) = self.connect {
            let credentials = self.sign_in.credentials()?;
            return self.page.serve(Subject::Server { address, credentials, world: self.world });
        }
        let (given, settings) =
            (self.engines.given()?, Settings::read(project_root("callboard.toml".as_ref()))?);
        let game = given.or(&settings.game);
        game.check_window()?;
        self.page.serve(Subject::World(Box::new(TestOptions {
            frame_rate: settings.frame_rate(self.frame_rate, &game.choice)?,
            level: self.level.or(settings.level),
            seed: self.seed.or(settings.seed),
            output_folder: self.output.output_dir,
            game,
            ..TestOptions::default()
        })))
    }
}
