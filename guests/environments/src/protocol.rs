//! The three commands of docs/environments.md, for any task.

use std::cell::RefCell;
use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use callboard::{ArenaId, Error, ErrorCode, Result, Value, World};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::invalid;
use crate::random::Random;

/// Fast enough for any move to end on its first frame, so that a step is one frame in every arena.
pub(crate) const AT_ONCE: f64 = 1e5;

/// A task's rules.
pub(crate) trait Task: Sized {
    type Options: DeserializeOwned;
    type Action: DeserializeOwned;
    /// The moves of a step that has begun.
    type Moves;
    type Reward: Serialize;

    fn check_options(options: &Self::Options) -> Result;
    fn describe(options: &Self::Options) -> Value;
    async fn start(world: World, options: &Self::Options, arena: ArenaId, random: Random) -> Result<Self>;
    fn check_action(options: &Self::Options, action: &Self::Action) -> Result;
    fn begin(&mut self, action: Self::Action) -> Self::Moves;
    async fn finish(&mut self, world: World, moves: Self::Moves) -> Result<Self::Reward>;
    fn is_over(&self) -> bool;
    fn info(&self) -> Option<Value>;
    /// Appends the observation's bytes, with one buffer for each field.
    async fn observe(&self, world: World, fields: &mut [Vec<u8>]) -> Result;
    /// The names of an observation's fields; one empty name if it is a single array.
    const FIELDS: &[&str];
}

#[derive(Deserialize)]
pub(crate) struct Reset {
    arenas: Vec<ArenaId>,
    seeds: Vec<u64>,
}

#[derive(Deserialize)]
pub(crate) struct Step {
    arenas: Vec<ArenaId>,
    actions: Box<RawValue>,
}

pub(crate) struct Episodes<T: Task> {
    options: T::Options,
    /// A call takes its episodes out while it works, so that calls for other arenas can overlap it.
    idle: RefCell<BTreeMap<ArenaId, T>>,
}

impl<T: Task> Episodes<T> {
    pub(crate) fn new(options: Value) -> Result<Self> {
        let options = serde_json::from_value(options).map_err(|error| invalid(error.to_string()))?;
        T::check_options(&options)?;
        Ok(Self { options, idle: RefCell::default() })
    }

    pub(crate) fn describe(&self) -> Value {
        T::describe(&self.options)
    }

    pub(crate) async fn reset(&self, world: World, request: Reset) -> Result<Box<RawValue>> {
        if request.seeds.len() != request.arenas.len() {
            return Err(invalid("`seeds` needs one for each arena"));
        }
        let mut episodes = Vec::new();
        for (arena, seed) in request.arenas.into_iter().zip(request.seeds) {
            episodes.push((arena, T::start(world, &self.options, arena, Random::new(seed)).await?));
        }
        self.report(world, episodes, Vec::new()).await
    }

    pub(crate) async fn step(&self, world: World, request: Step) -> Result<Box<RawValue>> {
        let actions: Vec<T::Action> = serde_json::from_str(request.actions.get())
            .map_err(|error| invalid(format!("`actions` do not fit the action space: {error}")))?;
        if actions.len() != request.arenas.len() {
            return Err(invalid("`actions` needs one for each arena"));
        }
        actions.iter().try_for_each(|action| T::check_action(&self.options, action))?;
        let take = |arena: ArenaId| {
            let problem = || format!("arena {} has no episode; reset it first", arena.0);
            let episode = self.idle.borrow_mut().remove(&arena);
            Ok((arena, episode.ok_or_else(|| Error::with_code(ErrorCode::FailedPrecondition, problem()))?))
        };
        let mut episodes = request.arenas.into_iter().map(take).collect::<Result<Vec<_>>>()?;
        let begun: Vec<_> =
            episodes.iter_mut().zip(actions).map(|((_, episode), action)| episode.begin(action)).collect();
        let mut rewards = Vec::with_capacity(begun.len());
        for ((_, episode), moves) in episodes.iter_mut().zip(begun) {
            rewards.push(episode.finish(world, moves).await?);
        }
        self.report(world, episodes, rewards).await
    }

    async fn report(
        &self,
        world: World,
        episodes: Vec<(ArenaId, T)>,
        rewards: Vec<T::Reward>,
    ) -> Result<Box<RawValue>> {
        let mut fields = vec![Vec::new(); T::FIELDS.len()];
        for (_, episode) in &episodes {
            episode.observe(world, &mut fields).await?;
        }
        let packed = T::FIELDS.iter().zip(&fields).map(|(name, bytes)| Ok((*name, pack(bytes)?)));
        let mut packed = packed.collect::<Result<BTreeMap<_, _>>>()?;
        let report = Report {
            observations: packed.remove("").map_or(Observations::Fields(packed), Observations::Array),
            rewards,
            terminated: episodes.iter().map(|(_, episode)| episode.is_over()).collect(),
            infos: episodes.iter().map(|(_, episode)| episode.info()).collect(),
        };
        self.idle.borrow_mut().extend(episodes);
        Ok(serde_json::value::to_raw_value(&report)?)
    }
}

/// As JSON already, since the writer would look for something to escape byte by byte.
fn pack(bytes: &[u8]) -> Result<Box<RawValue>> {
    let mut text = vec![b'"'; bytes.len().div_ceil(3) * 4 + 2];
    STANDARD.encode_slice(bytes, &mut text[1..]).expect("there is room");
    Ok(RawValue::from_string(String::from_utf8(text).expect("base64 is ASCII"))?)
}

#[derive(Serialize)]
#[serde(untagged)]
enum Observations {
    Array(Box<RawValue>),
    Fields(BTreeMap<&'static str, Box<RawValue>>),
}

#[derive(Serialize)]
struct Report<Reward> {
    observations: Observations,
    rewards: Vec<Reward>,
    terminated: Vec<bool>,
    infos: Option<Vec<Value>>,
}
