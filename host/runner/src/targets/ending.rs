//! Judges a run by what became of its game.

use callboard_api::{Error, Outcome, RunReport};
use callboard_remote::Game;

/// Fails a run whose game is gone, and says what became of it, unless the run expected it to quit and it did so cleanly.
pub(super) fn account_for_loss(game: &mut Game, report: &mut Result<RunReport, Error>, expects_quit: bool) {
    let Some(mut loss) = game.loss_after_run() else { return };
    // A game closes its port early in a shutdown that may take a while.
    let status = game.ending(game.settings().timeout * u32::from(expects_quit));
    let is_clean = status.map_or(game.settings().launches.is_none(), |status| status.success());
    match status {
        _ if expects_quit
            && is_clean
            && !matches!(report, Ok(RunReport { outcome: Outcome::Cancelled, .. })) =>
        {
            return;
        }
        Some(_) if expects_quit && is_clean => {
            loss +=
                "\nThe script still waited for it. After an expected quit, it can give the game no command."
        }
        Some(_) if expects_quit => loss = game.loss().unwrap_or(loss),
        Some(_) if is_clean => {
            loss += "\nIf the game is meant to quit, call expectQuit before what makes it."
        }
        _ => {}
    }
    match report {
        Ok(report) if matches!(report.outcome, Outcome::Passed | Outcome::Cancelled) => {
            (report.outcome, report.message) = (Outcome::Failed, loss);
        }
        Ok(RunReport { message, .. }) | Err(Error { message, .. }) => *message += &format!("\n{loss}"),
    }
}
