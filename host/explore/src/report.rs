//! What an exploration has come to. As JSON, it is what `--json` prints.

use std::collections::BTreeMap;
use std::path::PathBuf;

use callboard_player::Point;
use serde::Serialize;

use crate::event::Progress;
use crate::fault::Kind;
use crate::search::Search;

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub kind: Kind,
    pub message: String,
    /// Of its shortest known run.
    pub frames: u64,
    pub actions: usize,
    /// The frames that the search had spent when it first met it.
    pub found_after: u64,
    pub recording: Option<PathBuf>,
    pub test: PathBuf,
    pub rerun: Option<String>,
    #[serde(skip)]
    pub replay: Option<String>,
    /// Whether its test failed for that reason in a fresh game.
    pub repeats: bool,
    pub difference: Option<String>,
    /// A level and a place in it.
    #[serde(skip)]
    pub place: Option<(String, Point)>,
}

#[derive(Serialize)]
pub struct Goal {
    pub name: String,
    pub reached: bool,
}

#[derive(Serialize)]
pub struct LevelMap {
    pub path: String,
    #[serde(skip)]
    pub is_flat: bool,
    #[serde(skip)]
    pub cell_size: f64,
    /// How often the player was in each square, from above.
    #[serde(skip)]
    pub visits: BTreeMap<[i32; 2], u32>,
    pub places: usize,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub frames: u64,
    pub states: usize,
    pub wall_seconds: f64,
    /// Whether it was stopped before its budget ran out.
    pub interrupted: bool,
    pub goals: Vec<Goal>,
    pub findings: Vec<Finding>,
    pub levels: Vec<LevelMap>,
    /// Each control that was on a screen, and whether it was used.
    pub controls: BTreeMap<String, bool>,
    #[serde(skip)]
    pub screens: Vec<Vec<String>>,
    #[serde(skip)]
    pub progress: Vec<Progress>,
}

impl Search<'_> {
    pub(crate) fn report(self, findings: Vec<Finding>) -> Report {
        let map = |(key, level): (&u64, &crate::trace::Level)| {
            let mut visits = BTreeMap::new();
            for ([x, y, _], count) in
                self.archive.visits.iter().filter(|it| it.0.0 == *key).filter_map(|it| Some((it.0.1?, it.1)))
            {
                *visits.entry([x, y]).or_insert(0_u32) += (*count).min(1 << 16);
            }
            LevelMap {
                path: level.path.clone(),
                is_flat: level.is_flat,
                cell_size: level.cell_size,
                places: visits.len(),
                visits,
            }
        };
        let mut levels: Vec<_> = self.archive.levels.iter().map(map).collect();
        levels.sort_by(|one, other| one.path.cmp(&other.path));
        let knowledge = self.knowledge;
        Report {
            frames: self.frames,
            states: self.archive.cells.len(),
            wall_seconds: self.progress.last().map_or(0.0, |it| it.seconds),
            interrupted: self.subject.options.cancellation.is_cancelled(),
            goals: knowledge.goals.into_iter().map(|(name, reached)| Goal { name, reached }).collect(),
            findings,
            levels,
            controls: knowledge
                .screens
                .iter()
                .flatten()
                .map(|it| (it.clone(), knowledge.tries.by_name.contains_key(it)))
                .collect(),
            screens: knowledge.screens.into_iter().collect(),
            progress: self.progress,
        }
    }
}
