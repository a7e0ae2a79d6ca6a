//! A [`Game`], as the runtime's [`Engine`].
//!
//! Invariant: whatever a command or a frame makes the game report is passed on before that call returns.

use std::cell::RefCell;

use callboard_api::{CommandInfo, Error, Operation, Request, Response};
use callboard_engine_api::{Answer, Context, Engine, Reactor, Sample};

use crate::commands::{self, Progress, Task};
use crate::game::Game;
use crate::ids::THE_GAME;
use crate::registry::Registry;
use crate::scene::{Scene, State};

/// The way to a game that the engine cannot own, such as one whose state an app lends for each turn.
pub trait GameAccess: Send + 'static {
    /// Calls `work` with the game, unless that is gone.
    fn with(&self, work: &mut dyn FnMut(&mut dyn Game));
}

struct Owned<G>(RefCell<G>);

impl<G: Game + Send + 'static> GameAccess for Owned<G> {
    fn with(&self, work: &mut dyn FnMut(&mut dyn Game)) {
        work(&mut *self.0.borrow_mut());
    }
}

/// Answers the commands from a game's primitives.
pub struct KitEngine {
    access: Box<dyn GameAccess>,
    state: State,
    /// Whether the game has ended within a frame, after which none may pass.
    has_ended: bool,
}

fn with_game<T>(access: &dyn GameAccess, work: impl FnOnce(&mut dyn Game) -> T) -> Option<T> {
    let (mut work, mut result) = (Some(work), None);
    access.with(&mut |game| result = work.take().map(|work| work(game)));
    result
}

fn game_is_gone() -> Error {
    Error::unavailable("the game is ending")
}

impl KitEngine {
    /// `registry` is the one that the game reports to.
    pub fn new(game: impl Game + Send + 'static, registry: Registry) -> Self {
        Self::borrowing(Owned(RefCell::new(game)), registry)
    }

    /// The same, for a game that is only lent.
    pub fn borrowing(access: impl GameAccess, registry: Registry) -> Self {
        Self { access: Box::new(access), state: State::new(registry), has_ended: false }
    }

    fn with_scene<T>(&mut self, work: impl FnOnce(&mut Scene) -> T) -> Option<T> {
        with_game(&*self.access, |game| work(&mut Scene { game, state: &mut self.state }))
    }
}

impl Engine for KitEngine {
    fn handle(&mut self, request: Request, context: &mut Context) -> Result<Answer<Self>, Error> {
        let progress = self.with_scene(|scene| {
            scene.state.registry.lock().cause =
                request.operation().map_or("a command of the game's", |it| it.name);
            let progress = commands::handle(scene, request, context);
            scene.state.registry.lock().cause = THE_GAME;
            scene.game.settle();
            scene.pass_on_news(context);
            progress
        });
        Ok(match progress.ok_or_else(game_is_gone)?? {
            Progress::Done(response) => Answer::Now(response),
            Progress::Running(task) => Answer::reactor(Running(task)),
        })
    }

    fn step(&mut self, context: &mut Context) {
        self.with_scene(|scene| {
            scene.state.registry.lock().frame = context.frame();
            scene.game.step(context.frame_seconds(), &mut scene.state.input);
            scene.pass_on_news(context);
        });
        self.has_ended = with_game(&*self.access, |_| ()).is_none();
    }

    fn waiting_for(&self) -> Option<&str> {
        self.has_ended.then_some("the game, which has ended")
    }

    fn supports(&self, operation: &Operation) -> bool {
        with_game(&*self.access, |game| commands::supports(game, operation.name)).unwrap_or(false)
    }

    fn own_commands(&self) -> Vec<CommandInfo> {
        with_game(&*self.access, |game| game.commands()).unwrap_or_default()
    }

    fn observe(&mut self, sample: &mut Sample) {
        self.with_scene(|scene| scene.observe(sample));
    }

    fn survey(&mut self, describes: bool, limit: usize) -> Option<Sample> {
        self.with_scene(|scene| scene.survey(describes, limit))
    }

    fn actor_count(&self) -> u64 {
        self.state.registry.count() as u64
    }
}

struct Running(Box<dyn Task>);

impl Reactor<KitEngine> for Running {
    fn advance(&mut self, engine: &mut KitEngine, context: &mut Context) {
        engine.with_scene(|scene| self.0.advance(scene, context.frame_seconds()));
    }

    fn poll(&mut self, engine: &mut KitEngine, _: &mut Context) -> Option<Result<Response, Error>> {
        let ending = engine.with_scene(|scene| {
            let ending = self.0.poll(scene).transpose()?;
            self.0.end(scene);
            Some(ending)
        });
        ending.unwrap_or_else(|| Some(if self.0.has_acted() { Ok(().into()) } else { Err(game_is_gone()) }))
    }

    fn stop(&mut self, engine: &mut KitEngine) {
        engine.with_scene(|scene| self.0.end(scene));
    }

    fn waiting_for(&self, _: &KitEngine) -> String {
        self.0.waiting_for()
    }

    fn takes_frames(&self) -> bool {
        true
    }
}
