//! One function for each command, in one file for each interface of `wit/`.
//!
//! Invariant: a command that fails has changed nothing. Whether one becomes a job follows from the request
//! and the world, never from what happens to be cached.

mod actors;
mod arenas;
mod bulk;
mod cameras;
mod carrying;
mod console;
mod fans;
mod files;
mod input;
mod joints;
mod kinematics;
mod levels;
mod methods;
mod movement;
mod navigation;
mod play;
mod properties;
mod property_values;
mod routes;
mod sensors;
mod spawning;
mod state;
mod voxels;

use callboard_api::{Error, Request, Response};
use callboard_engine_api::{Answer, Caller, Context, Hold, Job};

use crate::BuiltinEngine;

/// How a command is taken up.
type Outcome = Result<Answer<BuiltinEngine>, Error>;

/// A microsecond of work, in fuel.
const MICROSECOND: u64 = 5000;

macro_rules! commands {
    ($($name:ident$(($request:ident))? $(by $caller:ident)? => $function:path,)*) => {
        pub(crate) const NAMES: &[&str] = &[$(stringify!($name)),*];

        pub(crate) fn handle(engine: &mut BuiltinEngine, caller: &Caller, request: Request, context: &mut Context) -> Outcome {
            if !std::sync::Arc::ptr_eq(&engine.rights, caller.rights) {
                engine.rights = caller.rights.clone();
            }
            match request {
                $(Request::$name$(($request))? => $function(engine, $({ let $caller = caller; $caller },)? $($request.into(),)? context),)*
                other => Err(Error::unknown_command(other.command())),
            }
        }
    };
}

commands! {
    LoadLevel(it) by caller => levels::load_level,
    ResetLevel(it) => levels::reset_level,
    GetLevelInfo(it) => levels::get_level_info,
    SaveLevel(it) => levels::save_level,
    FindSpawnPoint(it) => levels::find_spawn_point,
    StateHash(it) => state::state_hash,
    SaveState => state::save_state,
    RestoreState(it) by caller => state::restore_state,
    UploadAsset(it) by caller => files::upload_asset,
    DeleteAsset(it) by caller => files::delete_asset,
    ListAssets => files::list_assets,
    SpawnActor(it) => spawning::spawn_actor,
    DestroyActor(it) => actors::destroy_actor,
    QueryState(it) => actors::query_state,
    GetActorState(it) => actors::get_actor_state,
    GetActorLocation(it) => actors::get_actor_location,
    SetActorTransform(it) => actors::set_actor_transform,
    SetActorMaterial(it) => actors::set_actor_material,
    AttachActor(it) => actors::attach_actor,
    MoveTowards(it) => movement::move_towards,
    SetMovement(it) => movement::set_movement,
    SetVelocity(it) => movement::set_velocity,
    AddImpulse(it) => movement::add_impulse,
    GetActorPoses(it) => bulk::get_actor_poses,
    SetActorPoses(it) => bulk::set_actor_poses,
    SetActorVelocities(it) => bulk::set_actor_velocities,
    MoveActors(it) => bulk::move_actors,
    CreateJoint(it) => joints::create_joint,
    SetJointMotor(it) => joints::set_joint_motor,
    SetJointPosition(it) => joints::set_joint_position,
    SolveIk(it) => kinematics::solve_ik,
    GetJointState(it) => joints::get_joint_state,
    DestroyJoint(it) => joints::destroy_joint,
    ListJoints(it) => joints::list_joints,
    GetContacts(it) => joints::get_contacts,
    LineTrace(it) => sensors::line_trace,
    MultiLineTrace(it) => sensors::multi_line_trace,
    FanTrace(it) => fans::fan_trace,
    Overlap(it) => sensors::overlap,
    ShapeTrace(it) => sensors::shape_trace,
    QueryVoxels(it) => voxels::query_voxels,
    QueryNavigationPath(it) => navigation::query_navigation_path,
    GetRandomReachablePoint(it) => navigation::get_random_reachable_point,
    NavigateToLocation(it) => navigation::navigate_to_location,
    PickUpObject(it) => carrying::pick_up_object,
    DropObject(it) => carrying::drop_object,
    LoadArena(it) by caller => arenas::load_arena,
    ResetArena(it) => arenas::reset_arena,
    DestroyArena(it) => arenas::destroy_arena,
    SetArenaVisible(it) => arenas::set_arena_visible,
    ListArenas => arenas::list_arenas,
    LocalToWorld(it) => arenas::local_to_world,
    WorldToLocal(it) => arenas::world_to_local,
    CreateCamera(it) => cameras::create_camera,
    CaptureSnapshot(it) => cameras::capture_snapshot,
    CaptureSnapshots(it) => cameras::capture_snapshots,
    CaptureBatch(it) => cameras::capture_batch,
    GetProperty(it) => properties::get_property,
    SetProperty(it) => properties::set_property,
    CallMethod(it) => methods::call_method,
    DescribeClass(it) => properties::describe_class,
    SendInput(it) => input::send_input,
    GetInput(it) => input::get_input,
    DescribePlay => play::describe_play,
    ConsoleCommand(it) by caller => console::console_command,
}

fn done(result: impl Into<Response>) -> Outcome {
    Ok(Answer::now(result))
}

/// Does `work` off the game thread while the world stands still, then goes on with `finish`.
fn load<T: Send + 'static>(
    waiting_for: String,
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
    finish: impl FnOnce(&mut BuiltinEngine, T, &mut Context) -> Outcome + Send + 'static,
) -> Outcome {
    Ok(Answer::Job(Job::new(waiting_for, Hold::Everything, work, |engine, it, context| {
        finish(engine, it?, context)
    })))
}

/// Works out a reply off the game thread, from a copy of what it needs. No frame runs meanwhile.
fn compute<T: Into<Response> + Send + 'static>(
    waiting_for: String,
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Outcome {
    compute_large(waiting_for, 0, work)
}

/// The same, for work whose input and result take so many bytes.
fn compute_large<T: Into<Response> + Send + 'static>(
    waiting_for: String,
    bytes: u64,
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Outcome {
    Ok(Answer::Job(Job::new(waiting_for, Hold::Frames, work, |_, result, _| done(result?)).weighing(bytes)))
}
