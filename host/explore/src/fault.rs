//! What has gone wrong, and when two things have gone wrong for one reason.

use callboard_api::{Outcome, RunReport};
use callboard_player::{Input, Point};
use serde::{Deserialize, Serialize};

const LOGGED: &str = "the engine logged an error: ";
const ENDED: &str = "the game ended with ";
const CLEAN_ENDS: [&str; 3] =
    ["the game ended with exit status: 0", "the game ended with exit code: 0", "the game quit"];
/// What Godot says when a headless game reads a picture back, which no player meets.
const WITHOUT_PICTURES: [&str; 2] = ["servers/rendering/dummy/", "Parameter \"t\" is null"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Rule,
    Error,
    Crash,
    Hang,
    OutOfBounds,
    Stuck,
}

impl Kind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Rule => "rule",
            Self::Error => "error",
            Self::Crash => "crash",
            Self::Hang => "hang",
            Self::OutOfBounds => "out-of-bounds",
            Self::Stuck => "stuck",
        }
    }
}

/// The player, as a test has to know it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) name: String,
    pub(crate) inputs: Vec<Input>,
    pub(crate) level: String,
    pub(crate) is_flat: bool,
}

/// How a test sees the fault.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Symptom {
    /// It fails by itself.
    Failure,
    ScriptFailed,
    Fall(Player, Point),
    /// With the lowest and the highest corner of where the player stays.
    Pit(Player, [Point; 2]),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub(crate) kind: Kind,
    /// Equal for faults of one kind that have one cause.
    pub(crate) cause: String,
    pub(crate) message: String,
    pub(crate) symptom: Symptom,
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

/// Ids, places and times differ from one time to the next.
pub(crate) fn without_numbers(text: &str) -> String {
    let is_numeric = |letter: char| letter.is_ascii_digit() || "-.".contains(letter);
    first_line(text).split(is_numeric).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("#")
}

fn between<'a>(text: &'a str, start: &str, ends: &[char]) -> Option<&'a str> {
    text.split_once(start)?.1.split(ends).next()
}

/// Such as `(at res://shop.gd:12 in buy`. An engine's own line may serve many errors, so only a script's counts.
fn script_line(error: &str) -> Option<&str> {
    let place = &error[error.rfind("(at res://")?..];
    place.split([',', ')']).next()
}

/// `door.js:12`, from a path that may start anywhere and have a column.
fn file_and_line(location: &str) -> String {
    location.rsplit(['/', '\\']).next().unwrap_or_default().split(':').take(2).collect::<Vec<_>>().join(":")
}

/// Whether the game has ended in a way that is no fault of its own.
pub(crate) fn is_quit(report: &RunReport) -> bool {
    let has = |texts: &[&str]| texts.iter().any(|it| report.message.contains(it));
    (has(&CLEAN_ENDS) && !has(&[LOGGED])) || has(&WITHOUT_PICTURES)
}

impl Fault {
    /// Nothing if the run passed, or the game quit as games may.
    pub(crate) fn of(report: &RunReport) -> Option<Self> {
        let message = &*report.message;
        let (kind, cause) = match (report.outcome, message.split_once(LOGGED), &report.location) {
            (Outcome::Passed, ..) => return None,
            _ if is_quit(report) => return None,
            (Outcome::TimedOut, ..) => (Kind::Hang, String::new()),
            _ if message.contains(ENDED)
                || (message.contains("UNAVAILABLE") && report.location.is_none()) =>
            {
                let panic = between(message, "panicked at ", &['\n']).map(file_and_line);
                (
                    Kind::Crash,
                    panic.unwrap_or_else(|| between(message, ENDED, &['\n', ';']).unwrap_or_default().into()),
                )
            }
            (_, Some((_, error)), _) => {
                (Kind::Error, script_line(error).map_or_else(|| without_numbers(error), str::to_owned))
            }
            (_, _, Some(location)) => (Kind::Rule, file_and_line(location)),
            _ => (Kind::Rule, without_numbers(message)),
        };
        let place = report.location.as_ref().filter(|_| kind == Kind::Rule).map(|it| format!(" (at {it})"));
        let message = match kind {
            Kind::Crash => message.find(ENDED).map_or(message, |start| &message[start..]),
            _ => message
                .strip_prefix(LOGGED)
                .or(message.strip_prefix("DEADLINE_EXCEEDED: "))
                .unwrap_or(message),
        };
        Some(Self {
            kind,
            cause,
            message: message.to_owned() + &place.unwrap_or_default(),
            symptom: Symptom::Failure,
        })
    }

    pub(crate) fn of_level_script(message: String) -> Self {
        let kind = if message.contains("ended as out_of_fuel") || message.contains("ended as out-of-fuel") {
            Kind::Hang
        } else {
            Kind::Error
        };
        let cause =
            between(&message, " at ", &[' ']).map_or_else(|| without_numbers(&message), file_and_line);
        Self { kind, cause, message, symptom: Symptom::ScriptFailed }
    }

    pub(crate) fn of_fall(player: Player, from: Point) -> Self {
        let message = format!("the player leaves the world near {}, and falls for ever", rounded(from));
        Self {
            kind: Kind::OutOfBounds,
            cause: player.level.clone(),
            message,
            symptom: Symptom::Fall(player, from),
        }
    }

    pub(crate) fn of_pit(player: Player, bounds: [Point; 2]) -> Self {
        let middle = rounded([0, 1, 2].map(|axis| bounds[0][axis].midpoint(bounds[1][axis])));
        let message = format!("the player falls into a place near {middle} that has no way out");
        Self {
            kind: Kind::Stuck,
            cause: format!("{} {middle}", player.level),
            message,
            symptom: Symptom::Pit(player, bounds),
        }
    }

    pub(crate) fn has_cause_of(&self, other: &Self) -> bool {
        (self.kind, &self.cause) == (other.kind, &other.cause)
    }

    /// What `--ignore-error` needs to pass over it, if that can.
    pub(crate) fn ignorable_text(&self) -> Option<String> {
        let start =
            || self.message.split(|it: char| it.is_ascii_digit() || it == '\n').max_by_key(|it| it.len());
        let is_logged = self.kind == Kind::Error && matches!(self.symptom, Symptom::Failure);
        script_line(&self.message).or_else(start).filter(|it| is_logged && it.len() >= 8).map(str::to_owned)
    }
}

fn rounded(point: Point) -> String {
    format!("{:?}", point.map(|it| it.round() as i64))
}

#[test]
fn failures_are_grouped_by_what_does_not_change() {
    let of = |message: &str, location: Option<&str>| {
        let (message, location) = (message.to_owned(), location.map(str::to_owned));
        Fault::of(&callboard_api::make!(RunReport { outcome: Outcome::Failed, message, location }))
            .map(|it| (it.kind, it.cause))
    };
    let expected = |kind, cause: &str| Some((kind, cause.to_owned()));
    let error = "the engine logged an error: index 7 (at res://a.gd:3 in buy, from res://b.gd:9 in go)";
    assert_eq!(of(error, None), expected(Kind::Error, "(at res://a.gd:3 in buy"));
    assert_eq!(of("the engine logged an error: has -1.5 of 100", None), expected(Kind::Error, "has # of "));
    assert_eq!(of("stopped being so after 2 s", Some("../rules/a.js:4")), expected(Kind::Rule, "a.js:4"));
    assert_eq!(
        of("UNAVAILABLE: the game ended with signal: 11\nlast words", None),
        expected(Kind::Crash, "signal: 11")
    );
    assert_eq!(
        of("UNAVAILABLE: the game ended with signal: 6\nat ./servers/rendering/dummy/storage", None),
        None
    );
    assert_eq!(of("UNAVAILABLE: the game ended with exit status: 0", None), None);
}
