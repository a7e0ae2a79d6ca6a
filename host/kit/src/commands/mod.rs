//! One function for each command, in one file for each interface of `wit/`.
//!
//! Invariant: nothing that a request says makes one of these panic, and one that fails leaves no actor changed. But if the
//! game refuses one of many actors, those before it stay changed.

mod action;
mod actors;
mod bulk;
mod calls;
mod input;
mod levels;
mod movement;
mod navigation;
mod play;
mod properties;
mod rays;
mod state;
mod target;
mod task;
mod ui;

use callboard_api::{Error, Request};
use callboard_engine_api::Context;
use task::Outcome;
pub(crate) use task::{Progress, Task};

use crate::game::{Feature, Game};
use crate::scene::Scene;

macro_rules! commands {
    ($($name:ident $(if $feature:ident)? => $function:path,)*) => {
        pub(crate) fn supports(game: &dyn Game, command: &str) -> bool {
            match command {
                $(stringify!($name) => true $(&& game.features().contains(&Feature::$feature))?,)*
                other => other == "DescribePlay",
            }
        }

        pub(crate) fn handle(scene: &mut Scene, request: Request, context: &mut Context) -> Outcome {
            match request {
                $(Request::$name(request) $(if scene.has(Feature::$feature))? => $function(scene, request.into(), context),)*
                Request::DescribePlay => play::describe_play(scene, context),
                Request::Custom(request) => calls::own_command(scene, request, context),
                other => Err(Error::unknown_command(other.command())),
            }
        }
    };
}

commands! {
    SpawnActor => actors::spawn_actor,
    DestroyActor => actors::destroy_actor,
    QueryState => actors::query_state,
    GetActorState => actors::get_actor_state,
    GetActorLocation => actors::get_actor_location,
    SetActorTransform => actors::set_actor_transform,
    GetProperty => properties::get_property,
    SetProperty => properties::set_property,
    DescribeClass => properties::describe_class,
    CallMethod if Methods => calls::call_method,
    WaitForSignal if Signals => calls::wait_for_signal,
    StateHash => state::state_hash,
    LoadLevel => levels::load_level,
    ResetLevel => levels::reset_level,
    GetLevelInfo => levels::get_level_info,
    SendInput if Input => input::send_input,
    SendMouse if Devices => input::send_mouse,
    SendTouch if Devices => input::send_touch,
    SendGamepad if Devices => input::send_gamepad,
    LineTrace if Rays => rays::line_trace,
    MoveTowards => movement::move_towards,
    SetVelocity if Velocity => movement::set_velocity,
    GetActorPoses => bulk::get_actor_poses,
    SetActorPoses => bulk::set_actor_poses,
    SetActorVelocities if Velocity => bulk::set_actor_velocities,
    MoveActors => bulk::move_actors,
    QueryNavigationPath if Navigation => navigation::query_navigation_path,
    NavigateToLocation if Navigation => navigation::navigate_to_location,
    QueryUi if Menus => ui::query_ui,
    Click if Menus => ui::click,
    Hover if Menus => ui::hover,
    Fill if Menus => ui::fill,
    Drag if Menus => ui::drag,
    Scroll if Menus => ui::scroll,
    Focus if Menus => ui::focus,
    PressKeys if Menus => ui::press_keys,
    TypeText if Menus => ui::type_text,
    Screenshot if Screenshots => ui::screenshot,
}
