//! `callboard conform`.

use anyhow::Result;
use callboard_remote::{Finding, Judgement, conform};
use callboard_runner::text::indented;
use callboard_wire::DEFAULT_ADDRESS;

use crate::engines::{Launch, before_starting};
use crate::exit::Verdict;
use crate::terminal;

/// Reports which parts of the contract an engine meets
#[derive(clap::Args)]
#[command(
    after_help = r#"It spawns actors and resets the game's level. It fails if the core, or a part that the engine
claims, is not met.

Examples:
  callboard conform --connect 127.0.0.1:9876
  callboard conform --launch "godot3-server --path my-game""#
)]
pub(crate) struct Conform {
    /// The engine's address [default: 127.0.0.1:9876, or a free port with --launch]
    #[arg(long, value_name = "ADDR", alias = "engine")]
    connect: Option<String>,

    /// The engine's class of a static, solid cube of 100 cm
    #[arg(long, value_name = "NAME", default_value = "Cube")]
    class: String,

    #[command(flatten)]
    launch: Launch,
}

impl Conform {
    pub(crate) fn execute(self) -> Result<Verdict> {
        let game = self.launch.given()?;
        before_starting(&game)?;
        let mut settings = game.settings(0, &terminal::note)?;
        settings.address = self.connect.or((!game.choice.is_launched()).then(|| DEFAULT_ADDRESS.to_owned()));
        let findings = conform(&settings, &self.class)?;
        let width = findings.iter().map(|finding| finding.check.len()).max().unwrap_or_default();
        terminal::result(&format!("{:10}  {:width$}  Result", "Level", "Check"));
        for Finding { level, check, judgement, .. } in &findings {
            let result = match judgement {
                Judgement::Met => "met".to_owned(),
                Judgement::Failed(..) => "FAILED".to_owned(),
                Judgement::Advised(advice) => format!("optional: {advice}"),
                _ => "not claimed".to_owned(),
            };
            terminal::result(&format!("{level:10}  {check:width$}  {result}"));
        }
        for Finding { level, check, judgement, .. } in &findings {
            if let Judgement::Failed(why, messages) = judgement {
                terminal::result(&format!(
                    "\n{level}, {check}: {why}\n{}",
                    indented(&messages.join("\n"), 4)
                ));
            }
        }
        let levels = findings.chunk_by(|left, right| left.level == right.level);
        let verdicts: Vec<_> =
            levels.map(|level| format!("{}: {}", level[0].level, verdict(level))).collect();
        terminal::result(&format!("\n{}", verdicts.join("\n")));
        Ok(Verdict::passed_if(!findings.iter().any(has_failed)))
    }
}

fn has_failed(finding: &Finding) -> bool {
    matches!(finding.judgement, Judgement::Failed(..))
}

fn verdict(level: &[Finding]) -> String {
    match level.iter().filter(|finding| finding.judgement == Judgement::Met).count() {
        _ if level.iter().any(has_failed) => "FAILED".to_owned(),
        0 => "not claimed".to_owned(),
        met if met == level.len() => "met".to_owned(),
        met => format!("met, in the {met} of {} checks that it claims", level.len()),
    }
}
