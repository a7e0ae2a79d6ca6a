//! An archive as a file, to go on from or to merge.
//!
//! Invariant: a field that is added has a default. Any other change takes a new version, and a migration.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use callboard_runner::outputs::{Kind, Output};
use serde::{Deserialize, Serialize};

use crate::archive::{Cell, NODES_MAX, Node, Spot};
use crate::knowledge::Knowledge;
use crate::search::Search;
use crate::trace::Level;

const FORMAT: &str = "callboard-archive";
const VERSION: u32 = 1;
const BYTES_MAX: u64 = 1 << 30;
const KIND: Kind = Kind {
    name: "an explorer's archive",
    recognises: |head| head.starts_with(br#"{"format":"callboard-archive""#),
};

#[derive(Serialize, Deserialize)]
struct Head {
    format: String,
    version: u32,
}

/// What its steps mean anything for.
#[derive(PartialEq, Serialize, Deserialize)]
struct Setting {
    level: Option<String>,
    scenario: Option<String>,
    game_seed: u64,
    /// Unless it is the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    frame_rate: Option<f64>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u32,
    setting: Setting,
    levels: Vec<Level>,
    nodes: Vec<Node>,
    cells: Vec<Cell>,
    visits: Vec<(Spot, u32)>,
    knowledge: Knowledge,
}

impl Setting {
    /// By bare names, since another machine has other folders.
    fn of(search: &Search) -> Self {
        let (subject, name) = (search.subject, |path: &Path| {
            path.file_name().unwrap_or_default().to_string_lossy().into_owned()
        });
        let level = subject.level.as_deref().map(|it| name(it.as_ref()));
        let frame_rate =
            subject.frame_rate.filter(|it| *it != callboard_api::CreateWorldRequest::default().frame_rate);
        Self {
            level,
            scenario: subject.options.file.as_deref().map(name),
            game_seed: subject.start.seed,
            frame_rate,
        }
    }

    fn describe(&self) -> String {
        let [level, scenario] =
            [&self.level, &self.scenario].map(|it| it.as_ref().map_or("none".into(), |it| format!("`{it}`")));
        let rate = self.frame_rate.map(|it| format!(" at {it} frames a second")).unwrap_or_default();
        format!("the level {level}{rate}, the scenario {scenario} and the game's seed {}", self.game_seed)
    }
}

pub(crate) struct ArchiveFile(Output, PathBuf);

impl ArchiveFile {
    pub(crate) fn claim(path: &Path) -> Result<Self> {
        Ok(Self(
            Output::claim(path, KIND).with_context(|| format!("--archive {}", path.display()))?,
            path.to_owned(),
        ))
    }

    pub(crate) fn exists(&self) -> bool {
        self.0.exists() && self.1.metadata().is_ok_and(|it| it.len() > 0)
    }

    pub(crate) fn write(&mut self, search: &Search) -> Result<()> {
        let archive = &search.archive;
        let stored = Stored {
            format: FORMAT.into(),
            version: VERSION,
            setting: Setting::of(search),
            levels: archive.levels.values().cloned().collect(),
            nodes: archive.nodes.clone(),
            cells: archive.cells.clone(),
            visits: archive.visits.iter().map(|(spot, count)| (*spot, *count)).collect(),
            knowledge: search.knowledge.clone(),
        };
        self.0
            .replace(|out| Ok(serde_json::to_writer(out, &stored)?))
            .with_context(|| format!("cannot write {}", self.1.display()))
    }
}

fn read(path: &Path) -> Result<Stored> {
    let mut bytes = Vec::new();
    File::open(path)?.take(BYTES_MAX + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= BYTES_MAX, "it is over the limit of {BYTES_MAX} bytes");
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let head: Head =
        serde_json::from_slice(text).context("it is damaged, or no archive of the explorer's")?;
    ensure!(head.format == FORMAT, "it is no archive of the explorer's");
    ensure!(
        head.version == VERSION,
        "it is of version {}, and this Callboard reads only {VERSION}",
        head.version
    );
    let stored: Stored = serde_json::from_slice(text).context("it is damaged")?;
    let is_sound = stored.nodes.iter().enumerate().all(|(index, node)| node.parent <= index)
        && stored.cells.iter().all(|it| it.node <= stored.nodes.len() && it.picks < 1 << 24)
        && stored.levels.iter().all(|it| it.cell_size >= 1.0);
    ensure!(is_sound, "it is damaged");
    Ok(stored)
}

pub(crate) fn merge(path: &Path, search: &mut Search) -> Result<()> {
    let failed = || format!("cannot go on from {}", path.display());
    let Stored { setting, levels, nodes, cells, visits, knowledge, .. } = read(path).with_context(failed)?;
    let (own, archive) = (Setting::of(search), &mut search.archive);
    ensure!(
        setting == own,
        "{}: it is for {}, and this run has {}",
        failed(),
        setting.describe(),
        own.describe()
    );
    levels.iter().for_each(|level| _ = archive.enter(level));
    visits.into_iter().for_each(|(spot, count)| archive.visit(spot, count));
    // Only the nodes that a kept cell needs are taken over, each once.
    let mut taken = vec![None; nodes.len() + 1];
    taken[0] = Some(0);
    for cell in cells {
        if archive.wants(&cell) && archive.nodes.len() < NODES_MAX {
            let missing = std::iter::successors(Some(cell.node), |it| Some(nodes[it.checked_sub(1)?].parent));
            for index in Vec::from_iter(missing.take_while(|it| taken[*it].is_none())).into_iter().rev() {
                let node = &nodes[index - 1];
                taken[index] =
                    taken[node.parent].map(|parent| archive.extend_path(Node { parent, ..node.clone() }));
            }
            archive.add(Cell { node: taken[cell.node].unwrap_or_default(), ..cell });
        }
    }
    let own = &mut search.knowledge;
    own.novelty.merge(knowledge.novelty);
    own.episodes += knowledge.episodes;
    own.screens.extend(knowledge.screens);
    knowledge
        .goals
        .into_iter()
        .for_each(|(name, is_reached)| *own.goals.entry(name).or_default() |= is_reached);
    own.tries.merge(knowledge.tries);
    own.ignored.extend(Vec::from_iter(knowledge.ignored.into_iter().filter(|it| !own.ignored.contains(it))));
    for found in knowledge.found {
        match own.found.iter_mut().find(|it| it.fault.has_cause_of(&found.fault)) {
            Some(known) if found.frames < known.frames => *known = found,
            Some(_) => {}
            None => own.found.push(found),
        }
    }
    Ok(())
}
