//! Checks an engine against the contract, from outside.
//!
//! Invariant: a check fails only on what the contract says, and its finding holds the exchange that shows it.

mod core_level;
mod higher_levels;
mod menus;
mod probe;

use callboard_api::Error;

use self::probe::Probe;
use crate::GameSettings;

/// A part of the contract.
struct Level {
    name: &'static str,
    claim: Claim,
    checks: &'static [Check],
}

enum Claim {
    Always,
    /// By its name among `Hello`'s capabilities, or by one of these in `ListCommands`.
    ByAnyOf(&'static [&'static str]),
    /// It is worth knowing, but Callboard itself does not need it.
    Advice,
}

/// What it checks, the commands without which it is left out, and how.
type Check = (&'static str, &'static [&'static str], fn(&mut Probe) -> Result<(), String>);

/// How one check came out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// The engine does as the contract says.
    Met,
    /// It does not, though it has to: why, and the last messages each way.
    Failed(String, Vec<String>),
    /// It does not, and need not.
    Advised(String),
    /// It does not claim this.
    NotClaimed,
}

/// One row of the table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The part of the contract.
    pub level: &'static str,
    /// What was checked.
    pub check: &'static str,
    /// How that came out.
    pub judgement: Judgement,
}

/// Runs every check, which resets the game's level. `class` is that of a static, solid 100 cm cube.
pub fn conform(settings: &GameSettings, class: &str) -> Result<Vec<Finding>, Error> {
    let mut probe = Probe::open(settings, class)?;
    let mut findings = Vec::new();
    for level in
        [core_level::CORE, core_level::LENIENCY].iter().chain(higher_levels::LEVELS).chain([&menus::MENUS])
    {
        let (is_named, is_listed) = match level.claim {
            Claim::ByAnyOf(commands) => (probe.claims(level.name), commands.iter().any(|it| probe.lists(it))),
            _ => (false, true),
        };
        for (index, &(check, needs, run)) in level.checks.iter().enumerate() {
            // An engine that names a level has to pass its first check, whatever it lists.
            let applies = (is_named && index == 0)
                || ((is_named || is_listed) && needs.iter().all(|it| probe.lists(it)));
            let judgement = match (applies.then(|| probe.check(run)), &level.claim) {
                (None, _) => Judgement::NotClaimed,
                (Some(Ok(())), _) => Judgement::Met,
                (Some(Err(why)), Claim::Advice) => Judgement::Advised(why),
                (Some(Err(why)), _) => Judgement::Failed(why, probe.last_messages()),
            };
            findings.push(Finding { level: level.name, check, judgement });
        }
    }
    probe.leave();
    Ok(findings)
}
