//! Which function serves which method, and which service has which path.

use tonic::service::Routes;
use tonic::{Request, Response, Status};

use crate::generated::tongsim_lite::arena::arena_service_server::{ArenaService, ArenaServiceServer};
use crate::generated::tongsim_lite::capture::capture_service_server::{CaptureService, CaptureServiceServer};
use crate::generated::tongsim_lite::common::Empty;
use crate::generated::tongsim_lite::demo_rl::demo_rl_service_server::{DemoRlService, DemoRlServiceServer};
use crate::generated::tongsim_lite::voxel::voxel_service_server::{VoxelService, VoxelServiceServer};
use crate::generated::tongsim_lite::{DESCRIPTORS, arena, capture, demo_rl as demo, voxel};
use crate::intake::MESSAGE_BYTES_MAX;
use crate::session::RpcContext;
use crate::{actors, arenas, cameras, moves, sensors};

struct Methods;

macro_rules! service {
    ($service:ident { $($module:ident::$method:ident($request:ty) -> $response:ty;)* }) => {
        #[tonic::async_trait]
        impl $service for Methods {$(
            async fn $method(&self, request: Request<$request>) -> Result<Response<$response>, Status> {
                let (_, extensions, message) = request.into_parts();
                let call = extensions.get::<RpcContext>().expect("the connection adds it");
                Ok(Response::new($module::$method(call, message).await?))
            }
        )*}
    };
}

service!(DemoRlService {
    actors::reset_level(Empty) -> Empty;
    actors::query_state(Empty) -> demo::DemoRlState;
    actors::set_actor_transform(demo::SetActorTransformRequest) -> Empty;
    actors::get_actor_transform(demo::GetActorTransformRequest) -> demo::GetActorTransformResponse;
    actors::get_actor_state(demo::GetActorStateRequest) -> demo::GetActorStateResponse;
    actors::spawn_actor(demo::SpawnActorRequest) -> demo::SpawnActorResponse;
    actors::destroy_actor(demo::DestroyActorRequest) -> Empty;
    actors::exec_console_command(demo::ExecConsoleCommandRequest) -> demo::ExecConsoleCommandResponse;
    moves::simple_move_towards(demo::SimpleMoveTowardsRequest) -> demo::SimpleMoveTowardsResponse;
    moves::query_navigation_path(demo::QueryNavigationPathRequest) -> demo::QueryNavigationPathResponse;
    moves::navigate_to_location(demo::NavigateToLocationRequest) -> demo::NavigateToLocationResponse;
    moves::pick_up_object(demo::PickUpObjectRequest) -> demo::PickUpObjectResponse;
    moves::drop_object(demo::DropObjectRequest) -> demo::DropObjectResponse;
    sensors::batch_single_line_trace_by_object(demo::BatchSingleLineTraceByObjectRequest)
        -> demo::BatchSingleLineTraceByObjectResponse;
    sensors::batch_multi_line_trace_by_object(demo::BatchMultiLineTraceByObjectRequest)
        -> demo::BatchMultiLineTraceByObjectResponse;
});

service!(ArenaService {
    arenas::load_arena(arena::LoadArenaRequest) -> arena::LoadArenaResponse;
    arenas::destroy_arena(arena::DestroyArenaRequest) -> Empty;
    arenas::reset_arena(arena::ResetArenaRequest) -> Empty;
    arenas::set_arena_visible(arena::SetArenaVisibleRequest) -> Empty;
    arenas::list_arenas(arena::ListArenasRequest) -> arena::ListArenasResponse;
    arenas::spawn_actor_in_arena(arena::SpawnActorInArenaRequest) -> arena::SpawnActorInArenaResponse;
    arenas::set_actor_pose_local(arena::SetActorPoseLocalRequest) -> Empty;
    arenas::get_actor_pose_local(arena::GetActorPoseLocalRequest) -> arena::GetActorPoseLocalResponse;
    arenas::local_to_world(arena::LocalToWorldRequest) -> arena::LocalToWorldResponse;
    arenas::world_to_local(arena::WorldToLocalRequest) -> arena::WorldToLocalResponse;
    arenas::destroy_actor_in_arena(arena::DestroyActorInArenaRequest) -> Empty;
    arenas::simple_move_towards_in_arena(arena::SimpleMoveTowardsInArenaRequest)
        -> arena::SimpleMoveTowardsInArenaResponse;
});

service!(CaptureService {
    cameras::list_capture_cameras(capture::ListCaptureCamerasRequest) -> capture::ListCaptureCamerasResponse;
    cameras::create_capture_camera(capture::CreateCaptureCameraRequest) -> capture::CreateCaptureCameraResponse;
    cameras::destroy_capture_camera(capture::DestroyCaptureCameraRequest) -> Empty;
    cameras::set_capture_camera_pose(capture::SetCaptureCameraPoseRequest) -> Empty;
    cameras::update_capture_camera_params(capture::UpdateCaptureCameraParamsRequest)
        -> capture::UpdateCaptureCameraParamsResponse;
    cameras::attach_capture_camera(capture::AttachCaptureCameraRequest) -> Empty;
    cameras::capture_snapshot(capture::CaptureSnapshotRequest) -> capture::CaptureFrame;
    cameras::get_capture_status(capture::GetCaptureStatusRequest) -> capture::GetCaptureStatusResponse;
});

service!(VoxelService {
    sensors::query_voxel(voxel::QueryVoxelRequest) -> voxel::Voxel;
});

pub(crate) async fn routes() -> Routes {
    let (health, health_service) = tonic_health::server::health_reporter();
    let reflection = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    let mut routes = Routes::new(health_service)
        .add_service(reflection().build_v1().expect("protox wrote the descriptors"))
        .add_service(reflection().build_v1alpha().expect("protox wrote the descriptors"));
    macro_rules! serve {
        ($($server:ident),*) => {$(
            health.set_serving::<$server<Methods>>().await;
            let server = $server::new(Methods).max_decoding_message_size(MESSAGE_BYTES_MAX);
            routes = routes.add_service(server.max_encoding_message_size(MESSAGE_BYTES_MAX));
        )*};
    }
    serve!(DemoRlServiceServer, ArenaServiceServer, CaptureServiceServer, VoxelServiceServer);
    routes.prepare()
}
