//! The world as a whole: its zones, its ids, and finding an actor among them.
//!
//! Invariant: a zone is only changed through [`BuiltinEngine::zone_mut`], which lists it for the next frame.
//! A zone that is not listed is at rest, and a frame does not look at it.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use callboard_api::{ActorId, ActorRef, ArenaId, Error, did_you_mean, excerpt};
use callboard_engine_api::{Context, EngineSettings, Rights, Sample};
use callboard_kit::Ids;
use callboard_kit::moves::Tickets;
use callboard_sim::actor::Actor;
use callboard_sim::level;
use callboard_sim::math::Pose;
use callboard_sim::scene::Slot;
use glam::DVec3;
use parking_lot::Mutex;

use crate::Assets;
use crate::observer::Observer;
use crate::zone::{InitialState, View, Zone, ZoneId, stop_script};

/// Bounds a world's memory to about a gigabyte.
pub(crate) const WORLD_ACTORS_MAX: usize = 2_000_000;
/// Bounds what a query of the whole world looks through.
pub(crate) const ARENAS_MAX: usize = 20_000;
/// With fewer actors awake, waking another thread costs more than it saves.
const PARALLEL_ACTORS_MIN: usize = 64;
const FUEL_PER_NEIGHBOUR: u64 = 100;
/// How many names an error lists or looks through for a near miss.
const NAMES_SHOWN_MAX: usize = 20;
const NAMES_SEARCHED_MAX: usize = 2000;

/// Where an actor is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub(crate) zone: ZoneId,
    pub(crate) slot: Slot,
}

/// A state that has been read.
pub(crate) struct Restored {
    pub(crate) zones: Vec<Zone>,
    pub(crate) actors_issued: u64,
    pub(crate) arenas_issued: u64,
    pub(crate) arenas_loaded: u64,
}

/// Callboard's own headless engine: levels, arenas, physics, navigation, sensors and cameras.
#[derive(Clone)]
pub struct BuiltinEngine {
    pub(crate) assets: Arc<Assets>,
    /// Those of the last command, which say whose uploads its paths name. No other starts while it waits for a file.
    pub(crate) rights: Arc<Rights>,
    zones: BTreeMap<ZoneId, Box<Zone>>,
    listed: Vec<ZoneId>,
    /// The zone that the current command has changed.
    changed_zone: Option<ZoneId>,
    pub(crate) actor_ids: Ids<Key>,
    pub(crate) arena_ids: Ids<()>,
    /// Since the level was loaded or reset. It gives each arena its default seed.
    pub(crate) arenas_loaded: u64,
    pub(crate) move_tickets: Tickets,
    pub(crate) bakes: u64,
    /// How often the level has been loaded, reset or restored.
    pub(crate) restarts: u64,
    observer: Observer,
}

impl BuiltinEngine {
    /// A world with the level `/Game/Maps/Empty`.
    pub fn new(settings: EngineSettings, assets: Arc<Assets>) -> Self {
        let mut engine = Self {
            assets,
            rights: Rights::unlimited().clone(),
            zones: BTreeMap::new(),
            listed: Vec::new(),
            changed_zone: None,
            actor_ids: Ids::new("actor", "QueryState"),
            arena_ids: Ids::new("arena", "ListArenas"),
            arenas_loaded: 0,
            move_tickets: Tickets::default(),
            bakes: 0,
            restarts: 0,
            observer: Observer::default(),
        };
        let initial = InitialState::new(level::EMPTY.clone(), settings.seed).expect("Empty scatters nothing");
        engine.insert(Zone::new(ZoneId::BASE, Pose::IDENTITY, true, initial).into());
        engine
    }

    /// Adds a zone, gives its actors their ids, and starts their scripts.
    pub(crate) fn open(&mut self, zone: impl Into<Box<Zone>>, context: &mut Context) {
        let zone = zone.into();
        let id = zone.id;
        self.insert(zone);
        self.zone_mut(id).start_scripts(context);
    }

    fn insert(&mut self, mut zone: Box<Zone>) {
        let id = zone.id;
        zone.scene.renumber(|slot| ActorId(self.actor_ids.issue(Key { zone: id, slot })));
        self.zones.insert(id, zone);
        self.zone_mut(id);
    }

    /// Removes a zone, and ends its actors' ids and moves. `cause` is the command's name.
    pub(crate) fn close(&mut self, id: ZoneId, cause: &'static str, context: &mut Context) -> Box<Zone> {
        let mut zone = self.zones.remove(&id).expect("the zone exists");
        zone.report_events(context);
        self.actor_ids.end_all(zone.scene.actors().map(|(_, actor)| actor.id.0), cause, context.frame());
        for (_, actor) in zone.scene.actors() {
            stop_script(actor.id, &actor.traits, context);
        }
        if zone.listed {
            self.listed.retain(|listed| *listed != id);
        }
        context.recheck_reactors();
        zone
    }

    /// Removes every zone, for another base level to be opened or a state to be reinstated.
    pub(crate) fn close_all(&mut self, cause: &'static str, context: &mut Context) {
        self.listed.clear();
        for id in self.zones.keys().copied().collect::<Vec<_>>() {
            self.close(id, cause, context);
            if id != ZoneId::BASE {
                self.arena_ids.end(id.0, cause, context.frame());
            }
        }
        (self.arenas_loaded, self.restarts) = (0, self.restarts + 1);
    }

    /// Fills an empty world with zones that have their ids already, and starts their scripts.
    pub(crate) fn reinstate(&mut self, restored: Restored, context: &mut Context) {
        self.actor_ids.skip_to(restored.actors_issued);
        self.arena_ids.skip_to(restored.arenas_issued);
        self.arenas_loaded = restored.arenas_loaded;
        for zone in restored.zones {
            let id = zone.id;
            zone.scene
                .actors()
                .for_each(|(slot, actor)| self.actor_ids.revive(actor.id.0, Key { zone: id, slot }));
            if id != ZoneId::BASE {
                self.arena_ids.revive(id.0, ());
            }
            self.zones.insert(id, Box::new(zone));
            self.zone_mut(id).start_scripts(context);
        }
    }

    pub(crate) fn check_room(&self, more_actors: usize) -> Result<(), Error> {
        if self.actor_ids.len() + more_actors <= WORLD_ACTORS_MAX {
            return Ok(());
        }
        Err(Error::resource_exhausted(format!("a world may have {WORLD_ACTORS_MAX} actors")))
    }

    /// Refuses `more` bytes of `user` data for a zone that has `own`. Adding up takes a look at every zone, so it
    /// is done only as one passes a step.
    pub(crate) fn check_user_room(&self, own: usize, more: usize) -> Result<(), Error> {
        const STEP: usize = 16 << 10;
        if own / STEP == (own + more) / STEP {
            return Ok(());
        }
        callboard_sim::scene::check_user_bytes(
            self.zones().map(|zone| zone.scene.user_bytes()).sum::<usize>() + more,
        )
    }

    /// In load order, the base level first.
    pub(crate) fn zones(&self) -> impl DoubleEndedIterator<Item = &Zone> {
        self.zones.values().map(|zone| &**zone)
    }

    pub(crate) fn zone(&self, id: ZoneId) -> &Zone {
        &self.zones[&id]
    }

    pub(crate) fn find_zone(&self, id: ZoneId) -> Option<&Zone> {
        self.zones.get(&id).map(|zone| &**zone)
    }

    pub(crate) fn zone_mut(&mut self, id: ZoneId) -> &mut Zone {
        self.zone_and_ids(id).0
    }

    pub(crate) fn zone_and_ids(&mut self, id: ZoneId) -> (&mut Zone, &mut Ids<Key>) {
        let zone = self.zones.get_mut(&id).expect("the zone exists");
        if !std::mem::replace(&mut zone.listed, true) {
            self.listed.push(id);
        }
        self.changed_zone = Some(id);
        (zone, &mut self.actor_ids)
    }

    pub(crate) fn actor(&self, key: Key) -> &Actor {
        &self.zone(key.zone).scene[key.slot]
    }

    /// The zone of a command's `arena`, or else the base level.
    pub(crate) fn scope(&self, arena: Option<ArenaId>) -> Result<ZoneId, Error> {
        arena.map_or(Ok(ZoneId::BASE), |arena| self.arena_ids.get(arena.0).map(|()| ZoneId(arena.0)))
    }

    /// The zones that a query looks at: its `arena`, or else all that are visible.
    pub(crate) fn in_scope(
        &self,
        arena: Option<ArenaId>,
    ) -> Result<impl Iterator<Item = (&Zone, View)>, Error> {
        let first = self.scope(arena)?;
        let zones = self.zones.range(first..=if arena.is_some() { first } else { ZoneId(u64::MAX) });
        Ok(zones.filter_map(move |(_, zone)| match arena {
            Some(_) => Some((&**zone, View::LOCAL)),
            None => zone.visible.then(|| (&**zone, zone.world_view())),
        }))
    }

    /// The zone that a command's point belongs to.
    pub(crate) fn zone_at(&self, point: DVec3, arena: Option<ArenaId>) -> Result<(ZoneId, View), Error> {
        if arena.is_some() {
            return Ok((self.scope(arena)?, View::LOCAL));
        }
        let holder = self.zones().rev().find(|zone| zone.id != ZoneId::BASE && zone.footprint_holds(point));
        Ok(holder.map_or((ZoneId::BASE, View::LOCAL), |zone| (zone.id, zone.world_view())))
    }

    /// Finds a command's actor, and how its zone looks in the command's coordinates.
    #[inline]
    pub(crate) fn find(&self, actor: &ActorRef, arena: Option<ArenaId>) -> Result<(Key, View), Error> {
        let scope = self.scope(arena)?;
        let key = match actor {
            ActorRef::Id(id) => self.actor_ids.get(id.0)?,
            ActorRef::Name(path) if path.starts_with('/') => self.find_path(path)?,
            ActorRef::Name(name) => self.find_name(name, arena.map(|_| scope))?,
        };
        let view = if key.zone == scope {
            View::LOCAL
        } else {
            View::new(self.zone(scope).anchor.relative(&self.zone(key.zone).anchor))
        };
        Ok((key, view))
    }

    /// Finds a command's second actor, which has to be in the zone of its first.
    pub(crate) fn find_beside(&self, first: Key, field: &str, second: &ActorRef) -> Result<Slot, Error> {
        let zone = self.zone(first.zone);
        let nearby = if let ActorRef::Name(name) = second { zone.scene.named(name) } else { None };
        let key = nearby
            .map_or_else(|| self.find(second, None).map(|it| it.0), |slot| Ok(Key { slot, ..first }))?;
        if key.zone == first.zone {
            return Ok(key.slot);
        }
        let (first, second) = (zone.path_of(self.actor(first)), self.zone(key.zone).path_of(self.actor(key)));
        Err(Error::failed_precondition(format!(
            "`{field}` is {second}, which is not in the same arena as {first}"
        )))
    }

    fn find_path(&self, path: &str) -> Result<Key, Error> {
        let in_arena = || {
            let (arena, name) = path.strip_prefix("/Arenas/")?.split_once('/')?;
            Some((ZoneId(arena.parse().ok().filter(|id| *id > 0)?), name))
        };
        let parsed = path.strip_prefix("/World/").map(|name| (ZoneId::BASE, name)).or_else(in_arena);
        let found = parsed
            .and_then(|(zone, name)| Some(Key { zone, slot: self.zones.get(&zone)?.scene.named(name)? }));
        found.ok_or_else(|| {
            let hint = self.name_hint(path.rsplit('/').next().unwrap_or_default(), None);
            Error::not_found(format!(
                "there is no actor at `{}`{hint}; QueryState lists the paths",
                excerpt(path)
            ))
        })
    }

    fn find_name(&self, name: &str, only: Option<ZoneId>) -> Result<Key, Error> {
        let zones = self.zones.range(only.unwrap_or(ZoneId::BASE)..=only.unwrap_or(ZoneId(u64::MAX)));
        let mut found = zones.filter_map(|(id, zone)| Some(Key { zone: *id, slot: zone.scene.named(name)? }));
        let Some(first) = found.next() else {
            let place = only.map(|zone| format!(" in arena {}", zone.0)).unwrap_or_default();
            let hint = self.name_hint(name, only);
            return Err(Error::not_found(format!(
                "there is no actor named `{}`{place}{hint}",
                excerpt(name)
            )));
        };
        let Some(second) = found.next() else { return Ok(first) };
        let all: Vec<_> = [first, second].into_iter().chain(found).collect();
        let paths: Vec<_> = all
            .iter()
            .take(NAMES_SHOWN_MAX)
            .map(|key| self.zone(key.zone).path_of(self.actor(*key)))
            .collect();
        let more = if all.len() > paths.len() { ", ..." } else { "" };
        let (count, paths) = (all.len(), paths.join(", "));
        Err(Error::invalid_argument(format!(
            "the name `{name}` fits {count} actors: {paths}{more}; give a path or `arena`"
        )))
    }

    fn name_hint(&self, name: &str, only: Option<ZoneId>) -> String {
        let zones = self.zones().filter(|zone| only.is_none_or(|only| only == zone.id));
        did_you_mean(name, zones.flat_map(|zone| zone.scene.names()).take(NAMES_SEARCHED_MAX))
    }

    /// Bills a command for its change, which in a crowd takes as long as it has neighbours.
    pub(crate) fn charge_for_change(&mut self, context: &mut Context) {
        if let Some(zone) = self.changed_zone.take().and_then(|id| self.zones.get_mut(&id)) {
            context.charge(std::mem::take(&mut zone.scene.neighbours_seen) * FUEL_PER_NEIGHBOUR);
        }
    }

    pub(crate) fn report_changes(&mut self, sample: &mut Sample) {
        self.observer.look(&mut self.zones, sample);
    }

    pub(crate) fn run_frame(&mut self, context: &mut Context) {
        self.listed.sort_unstable();
        self.step_zones(context.frame_seconds());
        self.listed.retain(|id| {
            let zone = self.zones.get_mut(id).expect("a listed zone exists");
            zone.report_events(context);
            zone.listed = zone.scene.is_busy();
            zone.listed
        });
    }

    /// Steps the listed zones, on several threads if that pays. They share nothing, so the order is free.
    fn step_zones(&mut self, seconds: f64) {
        static POOL: LazyLock<Option<rayon::ThreadPool>> = LazyLock::new(|| {
            let helpers = std::thread::available_parallelism().map_or(0, |cores| cores.get() - 1);
            let builder =
                rayon::ThreadPoolBuilder::new().num_threads(helpers).thread_name(|it| format!("arena-{it}"));
            (helpers > 0).then(|| builder.build().ok()).flatten()
        });
        let awake: usize = self.listed.iter().map(|id| self.zones[id].scene.awake_count()).sum();
        let is_worth_it = self.listed.len() > 1 && awake >= PARALLEL_ACTORS_MIN;
        let Some(pool) = is_worth_it.then(|| POOL.as_ref()).flatten() else {
            for id in &self.listed {
                self.zones.get_mut(id).expect("a listed zone exists").step(seconds);
            }
            return;
        };
        let queue = Mutex::new(self.zones.values_mut().filter(|zone| zone.listed));
        // From both ends, so that most zones stay in the cache of the core that had them last.
        let next = |is_helper| if is_helper { queue.lock().next_back() } else { queue.lock().next() };
        let work = |is_helper| std::iter::from_fn(|| next(is_helper)).for_each(|zone| zone.step(seconds));
        pool.in_place_scope(|scope| {
            for _ in 0..pool.current_num_threads().min(self.listed.len() - 1) {
                scope.spawn(|_| work(true));
            }
            work(false);
        });
    }
}
