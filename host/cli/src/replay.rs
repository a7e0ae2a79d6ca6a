//! `callboard replay`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use callboard_reports::page::{self, Page};
use callboard_runner::outputs::Output;
use callboard_runner::recording::{self, About};
use callboard_runner::text::{counted, without_controls};
use callboard_runner::{Grants, Settings, project_root, replay};
use callboard_runtime::{Folder, Recording, Replayed};

use crate::engines::Engines;
use crate::exit::{Verdict, describe};
use crate::options::{Variable, folder, last_of_each};
use crate::{signals, terminal};

/// A server's recording may hold thousands of isolated runs.
const LINES_SHOWN_MAX: usize = 20;

/// Runs a recording again and checks that every frame is as it was
#[derive(clap::Args)]
#[command(after_help = "\
The replay of a failure passes if it fails alike. A recording that was made inside a game starts that game again.
Any other needs no level or script, and writes no file. A recording holds no granted variable or file, so give
those again with the same flags.

Examples:
  callboard run walk.js --record walk.cbr
  callboard replay walk.cbr --html walk.html")]
pub(crate) struct Replay {
    /// What --record wrote, or a failed test left
    file: PathBuf,

    /// Also writes it as a page to look through, which works offline
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// A folder that the script read from
    #[arg(long, value_name = "PATH[::NAME]", value_parser = |text: &str| folder(text, false))]
    dir: Vec<Folder>,

    /// Such a folder that it could write
    #[arg(long, value_name = "PATH[::NAME]", value_parser = |text: &str| folder(text, true))]
    dir_rw: Vec<Folder>,

    /// A variable that the script had; without a value, the one that Callboard has
    #[arg(long, value_name = "NAME[=VALUE]", value_parser = Variable)]
    env: Vec<(String, String)>,

    #[command(flatten)]
    engines: Engines,
}

impl Replay {
    pub(crate) fn execute(self) -> Result<Verdict> {
        terminal::keep_secret(&self.env);
        let (recording, about) = recording::open(&self.file)?;
        let cannot_write = |file: &Path| format!("cannot write {}", file.display());
        let claim = |file: &Path| Output::claim(file, page::KIND).with_context(|| cannot_write(file));
        let output = self.html.as_deref().map(claim).transpose()?;
        signals::end_games_on_signal()?;
        let mut is_only_old = false;
        let (worlds, obstacle) = match self.run_again(&recording, &about) {
            Ok(worlds) => (worlds, None),
            Err(error) if about.game.is_some() || error.is::<replay::Obstacle>() => {
                is_only_old = matches!(error.downcast_ref(), Some(replay::Obstacle::Simulation(_)));
                (Vec::new(), Some(describe(&error)))
            }
            Err(error) => return Err(error.context(format!("cannot replay {}", self.file.display()))),
        };
        let differences = worlds.iter().enumerate().filter_map(|(index, world)| {
            world.difference.as_ref().map(|(frame, how)| (index, *frame, how.as_str()))
        });
        let differences: Vec<_> = differences.collect();
        let mut verdict = match (&obstacle, differences.first()) {
            (Some(obstacle), _) => format!("not checked: {obstacle}"),
            (None, Some((_, frame, _))) => format!("the replay differs from the recording on frame {frame}"),
            (None, None) => agreement(&worlds),
        };
        if let Some(engine) = &about.engine {
            verdict += &format!(
                "; the answers of {} came from the recording, so the game itself was not checked",
                engine.name()
            );
        }
        if let (Some(game), None) = (&about.game, &obstacle) {
            verdict += &format!("; {} was run again", game.name);
        }
        if !recording.is_complete() {
            verdict +=
                "; the recording was cut short, so it is incomplete and was replayed as far as it goes";
        }
        print_findings(&worlds);
        if obstacle.is_some() && output.is_none() {
            bail!("{verdict}; --html still shows it");
        }
        // First, so that it stands whatever becomes of the page.
        terminal::result(&verdict);
        let is_alike = differences.is_empty();
        if let Some((file, mut output)) = self.html.as_deref().zip(output) {
            let status = if is_alike { "" } else { "differs" };
            let page =
                Page { title: &about.title, status, verdict: &verdict, differences, ..Page::default() };
            let write = |text: String| Ok(output.replace(|out| out.write_all(text.as_bytes()))?);
            page.render(&recording).and_then(write).with_context(|| cannot_write(file))?;
            terminal::note(&format!("wrote {}", file.display()));
        }
        if obstacle.is_some() && !is_only_old {
            bail!("the page shows the recording, but that was not checked");
        }
        Ok(Verdict::passed_if(is_alike))
    }

    fn run_again(&self, recording: &Recording, about: &About) -> Result<Vec<Replayed>> {
        // Most recordings need nothing of the project, so only a game's minds a broken one.
        let project = Settings::read(project_root("callboard.toml".as_ref()));
        let of_project = project.as_ref().map_or(&[][..], |project| &project.folders);
        let folders = [&self.dir[..], &self.dir_rw, of_project].concat();
        let granted = Grants { folders, environment: last_of_each(&self.env), ..Grants::default() };
        let Some(game) = &about.game else { return replay::alone(recording, about, &granted) };
        replay::in_game(
            recording,
            about,
            game,
            &self.engines.given()?,
            &project?.game,
            &granted,
            &terminal::note,
        )
    }
}

fn agreement(worlds: &[Replayed]) -> String {
    let frames = counted(worlds.iter().map(|world| world.frames).sum::<u64>(), "frame");
    match worlds {
        [Replayed { state_hash: Some(hash), .. }] => {
            format!("the replay matches the recording: {frames}, state hash {hash}")
        }
        _ => {
            format!("the replay matches the recording: {frames} in {}", counted(worlds.len() as u64, "world"))
        }
    }
}

fn print_findings(worlds: &[Replayed]) {
    let place = |world: &Replayed| {
        if worlds.len() > 1 { format!("world `{}`, ", world.world) } else { String::new() }
    };
    let failures = worlds.iter().flat_map(|world| {
        world.failures.iter().map(move |failure| format!("as recorded: {}{failure}", place(world)))
    });
    let differences = worlds.iter().filter_map(|world| {
        world.difference.as_ref().map(|(frame, how)| format!("{}frame {frame}: {how}", place(world)))
    });
    print_first(failures, "failures");
    print_first(differences, "differences");
}

fn print_first(mut lines: impl Iterator<Item = String>, kind: &str) {
    for line in lines.by_ref().take(LINES_SHOWN_MAX) {
        terminal::result(&without_controls(&line, char::is_control));
    }
    if let more @ 1.. = lines.count() {
        terminal::result(&format!("more {kind} than these: {more}"));
    }
}
