//! Chooses what to do next. What has been tried less is chosen more.

use callboard_api::PlayActor;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::appeal::features;
use crate::controls::{is_usable, name_of, using};
use crate::episode::{Command, Input, Note, Point, Rollout, Step, distance};
use crate::play::{Play, Stop};
use crate::walking::Gait;

/// In cm. What is nearer is a part of the player, or has been touched already.
const TARGET_DISTANCE_MIN: f64 = 60.0;
/// What is farther has not been reached.
const TARGET_DISTANCE_MAX: f64 = 200.0;

#[derive(Clone, Copy)]
enum Move {
    Control,
    Action,
    Visit,
    Frontier,
    Wander,
    Press,
    Carry,
    Point,
    Wait,
}

pub(crate) struct Policy {
    rollout: Rollout,
    random: Rng,
    /// Of the state that the move begins in.
    features: Vec<u64>,
}

fn pick<T>(random: &mut Rng, choices: impl IntoIterator<Item = (T, f64)>) -> Option<T> {
    let mut total = 0.0;
    choices.into_iter().filter(|it| it.1 > 0.0).fold(None, |chosen, (choice, weight)| {
        total += weight;
        if random.f64() * total < weight { Some(choice) } else { chosen }
    })
}

fn label(actor: &PlayActor) -> String {
    format!("go to {}", actor.name.as_deref().map_or(&*actor.class, |it| it.rsplit('/').next().unwrap_or(it)))
}

impl Policy {
    pub(crate) fn new(rollout: Rollout) -> Self {
        Self { random: Rng::with_seed(rollout.seed), rollout, features: Vec::new() }
    }

    pub(crate) async fn play(mut self, play: &mut Play) -> Result<(), Stop> {
        let end = play.link.frames() + self.rollout.frames;
        if self.rollout.climbs {
            play.climb(self.random.usize(..8), &mut self.random).await?;
            play.watch_fall(&self.rollout.edges).await?;
        }
        while play.link.frames() < end {
            let start = play.link.frames();
            self.features = features(&play.view.variables, &self.rollout.dull);
            self.make_move(play).await?;
            if play.link.frames() == start {
                play.hold(Vec::new(), 5, false).await?;
            }
            play.watch_fall(&self.rollout.edges).await?;
        }
        Ok(())
    }

    fn appeal(&self, name: &str) -> f64 {
        let tries = &self.rollout.tries;
        if self.rollout.is_blind { tries.safety(name) } else { tries.appeal(name, &self.features) }
    }

    fn note_try(&mut self, play: &Play, name: &str) {
        self.rollout.tries.add(name, &self.features);
        play.link.tell(&Note::Tried(name.to_owned(), self.features.clone()));
    }

    /// From 1 to `most`, and as often short as long.
    fn frames(&mut self, most: u32) -> u32 {
        let top = most >> self.random.u32(..4);
        self.random.u32(top / 2..=top).max(1)
    }

    fn input(&mut self, among: &[Input]) -> Option<Input> {
        let input = among.get(self.random.usize(..among.len().max(1)))?;
        (self.random.f64() < self.rollout.tries.safety(input.name())).then(|| input.clone())
    }

    async fn make_move(&mut self, play: &mut Play) -> Result<(), Stop> {
        let (view, options) = (&play.view, &play.scenario.options);
        let controls = view.elements.iter().filter(|it| is_usable(it) && options.default_actions);
        let controls: Vec<_> = controls.map(|it| (it, self.appeal(&name_of(it)))).collect();
        let best_control = controls.iter().map(|it| it.1).fold(0.0, f64::max);
        let safest_control =
            controls.iter().map(|it| self.rollout.tries.safety(&name_of(it.0))).fold(0.0, f64::max);
        let targets = self.targets(play);
        let best_target = targets.iter().map(|it| it.1).fold(0.0, f64::max);
        let has = |condition: bool| f64::from(u8::from(condition));
        let walks = has(play.place.is_some() && view.inputs.can_walk() && !self.rollout.is_blind);
        let errands = if self.rollout.roams && !self.rollout.is_blind { 0.05 } else { 1.0 };
        let moves = [
            (
                Move::Control,
                safest_control * if play.place.is_some() { 1.0 + 8.0 * best_control } else { 20.0 },
            ),
            (Move::Action, 2.0 * (options.actions.len() as f64).sqrt()),
            (Move::Visit, (2.0 + 20.0 * best_target) * errands * walks * has(!targets.is_empty())),
            (Move::Frontier, 4.0 * walks * has(!self.rollout.aims.is_empty())),
            (Move::Wander, 3.0 * has(view.inputs.can_walk())),
            (Move::Press, 1.5 * has(!view.inputs.all.is_empty())),
            (
                Move::Carry,
                errands * has(play.carrier().is_some() && view.play.actors.iter().any(|it| it.carriable)),
            ),
            (Move::Point, has(view.play.mouse.is_some() && options.default_actions)),
            (Move::Wait, 0.4),
        ];
        match pick(&mut self.random, moves).unwrap_or(Move::Wait) {
            Move::Control => {
                let Some(element) = pick(&mut self.random, controls) else { return Ok(()) };
                let mut command = using(element, &view.elements, &mut self.random);
                // A covered control costs all of the wait, and one that bobs needs it.
                command.parameters["within"] = if self.random.u8(..8) == 0 { 3.0 } else { 0.25 }.into();
                self.call(play, command, 40).await
            }
            Move::Action => {
                let action = &options.actions[self.random.usize(..options.actions.len())];
                let (name, parameters) =
                    (action.name.as_ref().unwrap_or(&action.command), action.parameters.clone());
                self.call(play, command(name, &action.command, parameters), 20).await
            }
            Move::Visit => self.visit(play, targets).await,
            Move::Frontier => self.frontier(play).await,
            Move::Wander => {
                let mut inputs = view.inputs.towards(self.random.usize(..8));
                inputs.extend(view.inputs.jump.clone().filter(|_| self.random.u8(..3) == 0));
                if self.random.u8(..5) == 0 {
                    inputs.extend(self.input(&view.inputs.others));
                }
                play.hold(inputs, self.frames(200), true).await
            }
            Move::Press => {
                let among = if view.inputs.others.is_empty() || self.random.u8(..4) == 0 {
                    &view.inputs.all
                } else {
                    &view.inputs.others
                };
                let input = self.input(among);
                play.hold(Vec::from_iter(input), self.frames(60), true).await
            }
            Move::Carry => self.carry(play).await,
            Move::Point => {
                let size = view.play.mouse.unwrap_or_default();
                let point = [size.x, size.y].map(|side| (self.random.f64() * side) as i64);
                let mut parameters = json!({ "point": point });
                if self.random.u8(..4) == 0 {
                    parameters["button"] = "right".into();
                }
                self.call(play, command("click a point", "Click", parameters), 40).await
            }
            Move::Wait => play.hold(Vec::new(), self.frames(240), true).await,
        }
    }

    async fn call(&mut self, play: &mut Play, command: Command, frames_max: u32) -> Result<(), Stop> {
        self.note_try(play, &command.name);
        let _a_player_may_try_what_does_not_work =
            play.take(Step::Call(command.into(), 2 + self.frames(frames_max)), true).await?;
        Ok(())
    }

    fn gait(&mut self) -> Gait {
        Gait { frames_max: self.random.u32(15..60), always_jumps: self.random.u8(..4) == 0 }
    }

    async fn approach(&mut self, play: &mut Play, name: &str, place: Point) -> Result<(), Stop> {
        let navigation = play.navigation(name, place).filter(|_| self.random.u8(..6) != 0);
        for may_open in [self.random.u8(..4) != 0, false] {
            let is_done = match navigation.clone() {
                Some(command) => play.take(Step::Call(command.into(), 0), true).await?.is_ok(),
                None => false,
            };
            if !is_done {
                play.walk(place, self.gait()).await?;
            }
            // What is in the way may be a door.
            let is_short = play.place.is_some_and(|it| distance(it, place) > TARGET_DISTANCE_MAX)
                && !play.descent.is_deep();
            match self.input(&play.view.inputs.others).filter(|_| is_short && may_open && is_done) {
                Some(input) => play.hold(vec![input], 30, true).await?,
                None if is_done && self.random.u8(..3) == 0 => {
                    return play.walk(place, self.gait()).await.map(drop);
                }
                None => break,
            }
        }
        Ok(())
    }

    fn targets(&self, play: &Play) -> Vec<((Point, String), f64)> {
        let player = play.view.player.as_ref().map(|it| it.id);
        let others = play.view.play.actors.iter().filter(|it| Some(it.id) != player && !it.carried);
        let weigh = |actor: &PlayActor| {
            let (place, name) = (Point::from(actor.location?), label(actor));
            let far = Some(distance(play.place?, place)).filter(|it| *it >= TARGET_DISTANCE_MIN)?;
            // Squared, or in a large level the many far things would drown the few that can be reached.
            let effort = 1.0
                + far / 1000.0
                + (play.view.height(place) - play.view.height(play.place?)).max(0.0) / 300.0;
            let weight = self.appeal(&name) / (effort * effort);
            Some(((place, name), weight))
        };
        others.filter_map(weigh).collect()
    }

    /// Goes to something, and may use it.
    async fn visit(&mut self, play: &mut Play, targets: Vec<((Point, String), f64)>) -> Result<(), Stop> {
        let Some((place, name)) = pick(&mut self.random, targets) else { return Ok(()) };
        self.note_try(play, &name);
        self.approach(play, &name, place).await?;
        let inputs = if self.random.bool() { self.input(&play.view.inputs.others) } else { None };
        let frames = if inputs.is_some() { 30 } else { 2 };
        play.hold(Vec::from_iter(inputs), frames, true).await
    }

    /// Goes where nobody has been, and on beyond that.
    async fn frontier(&mut self, play: &mut Play) -> Result<(), Stop> {
        let Some(here) = play.place else { return Ok(()) };
        let aims = self.rollout.aims.iter().map(|it| 1.0 / (100.0 + distance(here, *it))).enumerate();
        let Some(index) = pick(&mut self.random, aims) else { return Ok(()) };
        let aim = self.rollout.aims.swap_remove(index);
        if distance(here, aim) > 400.0 {
            self.approach(play, "go", aim).await?;
        }
        let Some(here) = play.place else { return Ok(()) };
        let reach = 1.0 + self.random.f64() * 400.0 / distance(here, aim).max(50.0);
        let beyond = [0, 1]
            .map(|axis| here[axis] + (aim[axis] - here[axis]) * reach + 100.0 * (self.random.f64() - 0.5));
        let beyond = [beyond[0], beyond[1], aim[2]];
        if !play.walk(beyond, self.gait()).await? && !play.descent.is_deep() {
            let way = play.place.map_or(0, |here| play.nearest_way(here, beyond));
            if play.view.inputs.jump.is_some() && self.random.u8(..4) == 0 {
                return play.climb(way, &mut self.random).await;
            }
            // Pushing at an angle slides along what is in the way, and into any gap that it has.
            let slant = if way % 2 == 1 { way } else { way + [1, 7][self.random.usize(..2)] };
            return play.hold(play.view.inputs.towards(slant % 8), self.random.u32(60..360), true).await;
        }
        play.hold(Vec::new(), 2, true).await
    }

    async fn carry(&mut self, play: &mut Play) -> Result<(), Stop> {
        let (Some(player), actors) = (play.carrier(), &play.view.play.actors) else { return Ok(()) };
        let loose = actors.iter().filter(|it| it.carriable && !it.carried).filter_map(|it| it.name.as_ref());
        let loose: Vec<_> = loose.map(|it| (it, self.appeal(&format!("pick up {it}")))).collect();
        let carried = actors.iter().filter(|it| it.carried && it.carriable).count();
        let command = match pick(&mut self.random, loose).filter(|_| self.random.usize(..3) >= carried) {
            Some(name) => command(
                &format!("pick up {name}"),
                "PickUpObject",
                json!({ "actor": player, "object": name }),
            ),
            None if carried > 0 => command("put it down", "DropObject", json!({ "actor": player })),
            None => return Ok(()),
        };
        self.call(play, command, 8).await
    }
}

fn command(name: &str, command: &str, parameters: Value) -> Command {
    Command { name: name.into(), command: command.into(), parameters, may_fail: false }
}
