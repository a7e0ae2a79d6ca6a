//! Cameras. A client's parameters are kept, unchecked, in a property of the camera's actor.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use callboard_api::{self as api, ActorRef, make};
use prost::Message;
use serde_json::{Value, json};
use tonic::Code;

use crate::convert::{Outcome, Placing, Refusal, actor, actor_guid, actor_or, blaming, wire_info};
use crate::generated::tongsim_lite::capture::*;
use crate::generated::tongsim_lite::common::Empty;
use crate::session::RpcContext;

const KEPT: &str = "user.tongsim";
const SIDE_MAX: i32 = 4096;
/// In cm, for a client that gives none.
const USUAL_DEPTHS: (f32, f32) = (10.0, 5000.0);

async fn set(call: &RpcContext, actor: &ActorRef, property: &str, value: Value) -> Outcome<()> {
    let request = make!(api::SetPropertyRequest {
        actor: actor.clone(),
        property: property.to_owned(),
        value,
        arena: None
    });
    Ok(call.tell(request).await?)
}

async fn apply(call: &RpcContext, camera: &ActorRef, params: &CaptureCameraParams) -> Outcome<()> {
    let fov = Some(params.fov_degrees).filter(|fov| *fov > 0.0).map_or(90.0, |fov| fov.clamp(0.1, 179.0));
    let [width, height] = [params.width, params.height].map(|side| side.clamp(1, SIDE_MAX));
    set(call, camera, "camera", json!({ "width": width, "height": height, "fov": f64::from(fov).max(0.1) }))
        .await?;
    set(call, camera, KEPT, STANDARD.encode(params.encode_to_vec()).into()).await
}

/// The cameras, or the one of that id, each with its parameters.
async fn cameras(
    call: &RpcContext,
    only: Option<ActorRef>,
) -> Outcome<Vec<(api::ActorState, CaptureCameraParams)>> {
    let only = match only {
        Some(camera) => Some(call.state(camera, None).await?),
        None => None,
    };
    let query = make!(api::QueryStateRequest {
        class: Some("Camera".to_owned()),
        name: only.as_ref().map(|state| state.name.clone()),
        properties: vec![KEPT.to_owned(), "camera".to_owned()]
    });
    let states = call.ask::<api::ActorList>(query).await?.actors.into_iter();
    let with_params = |mut state: api::ActorState| {
        let properties = state.properties.take().unwrap_or_default();
        let kept = properties[KEPT].as_str().and_then(|text| STANDARD.decode(text).ok());
        let lens = |name: &str| properties["camera"][name].as_f64().unwrap_or_default();
        let params = kept.and_then(|bytes| Message::decode(&bytes[..]).ok()).unwrap_or(CaptureCameraParams {
            width: lens("width") as i32,
            height: lens("height") as i32,
            fov_degrees: lens("fov") as f32,
            enable_depth: true,
            ..Default::default()
        });
        (state, params)
    };
    Ok(states.filter(|state| only.as_ref().is_none_or(|only| only.id == state.id)).map(with_params).collect())
}

async fn camera(
    call: &RpcContext,
    id: &Option<crate::generated::tongsim_lite::object::ObjectId>,
) -> Outcome<(ActorRef, CaptureCameraParams)> {
    let found = cameras(call, Some(actor(id)?)).await?.pop();
    found
        .map(|(state, params)| (state.id.into(), params))
        .ok_or(Refusal(Code::NotFound, "this actor is no camera".into()))
}

fn status(params: &CaptureCameraParams) -> Option<CaptureCameraStatus> {
    let CaptureCameraParams { width, height, fov_degrees, depth_mode, .. } = *params;
    Some(CaptureCameraStatus { width, height, fov_degrees, depth_mode, ..Default::default() })
}

pub(crate) async fn list_capture_cameras(
    call: &RpcContext,
    _: ListCaptureCamerasRequest,
) -> Outcome<ListCaptureCamerasResponse> {
    let describe = |(state, params)| CaptureCameraDescriptor {
        camera: wire_info(&state, &call.adapter.stand_ins),
        status: status(&params),
        params: Some(params),
    };
    Ok(ListCaptureCamerasResponse { cameras: cameras(call, None).await?.into_iter().map(describe).collect() })
}

pub(crate) async fn create_capture_camera(
    call: &RpcContext,
    request: CreateCaptureCameraRequest,
) -> Outcome<CreateCaptureCameraResponse> {
    let parent = request.attach_parent.filter(|parent| !parent.guid.is_empty());
    let parent = parent.is_some().then(|| actor_or(&parent, Code::InvalidArgument)).transpose()?;
    let (placing, is_attached) = (Placing::from(request.world_transform), parent.is_some());
    let Placing { location, rotation, .. } = if is_attached { None.into() } else { placing };
    let ours = make!(api::CreateCameraRequest { location, rotation, width: 1, height: 1, parent });
    let camera = call.ask::<api::CreatedCamera>(ours).await?.camera.into();
    apply(call, &camera, &request.params.unwrap_or_default()).await?;
    if is_attached && request.keep_world {
        call.slot((camera.clone(), None), placing, false).await?;
    }
    Ok(CreateCaptureCameraResponse {
        camera: wire_info(&call.state(camera, None).await?, &call.adapter.stand_ins),
    })
}

pub(crate) async fn destroy_capture_camera(
    call: &RpcContext,
    request: DestroyCaptureCameraRequest,
) -> Outcome<Empty> {
    call.destroy(camera(call, &request.camera_id).await?.0).await
}

pub(crate) async fn set_capture_camera_pose(
    call: &RpcContext,
    request: SetCaptureCameraPoseRequest,
) -> Outcome<Empty> {
    call.slot((camera(call, &request.camera_id).await?.0, None), request.world_transform.into(), false).await
}

pub(crate) async fn update_capture_camera_params(
    call: &RpcContext,
    request: UpdateCaptureCameraParamsRequest,
) -> Outcome<UpdateCaptureCameraParamsResponse> {
    let params = request.params.unwrap_or_default();
    apply(call, &camera(call, &request.camera_id).await?.0, &params).await?;
    Ok(UpdateCaptureCameraParamsResponse { applied_params: Some(params) })
}

pub(crate) async fn attach_capture_camera(
    call: &RpcContext,
    request: AttachCaptureCameraRequest,
) -> Outcome<Empty> {
    let actor = camera(call, &request.camera_id).await?.0;
    let parent = Some(actor_or(&request.parent_actor_id, Code::InvalidArgument)?);
    let snaps = (!request.keep_world).then_some([0.0; 3]);
    let (location, rotation) = (snaps.map(Into::into), snaps.map(Into::into));
    call.tell(make!(api::AttachActorRequest { actor, parent, location, rotation, arena: None })).await?;
    Ok(Empty {})
}

pub(crate) async fn get_capture_status(
    call: &RpcContext,
    request: GetCaptureStatusRequest,
) -> Outcome<GetCaptureStatusResponse> {
    Ok(GetCaptureStatusResponse { status: status(&camera(call, &request.camera_id).await?.1) })
}

pub(crate) async fn capture_snapshot(
    call: &RpcContext,
    request: CaptureSnapshotRequest,
) -> Outcome<CaptureFrame> {
    let (camera, params) = camera(call, &request.camera_id).await?;
    if ![params.width, params.height].iter().all(|side| (1..=SIDE_MAX).contains(side)) {
        let size = format!("{}x{}", params.width, params.height);
        return Err(Refusal(
            Code::FailedPrecondition,
            format!("a picture has 1 to {SIDE_MAX} pixels a side, not {size}"),
        ));
    }
    let (color, depth) = (request.include_color, request.include_depth && params.enable_depth);
    // Ours has to be asked for something.
    let encoding = api::ImageEncoding::Raw;
    let ours = make!(api::CaptureSnapshotRequest { camera, color: color || !depth, depth, encoding });
    let snapshot: api::Snapshot = call.ask(ours).await.map_err(blaming(Code::FailedPrecondition))?;
    crate::convert::off_thread(move || frame(snapshot, &params, color)).await
}

fn frame(snapshot: api::Snapshot, params: &CaptureCameraParams, has_color: bool) -> CaptureFrame {
    // The field is called RGBA, but holds BGRA.
    let mut pixels = snapshot.color.filter(|_| has_color).unwrap_or_default().0;
    pixels.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| pixel.swap(0, 2));

    let given = (params.depth_near, params.depth_far);
    let (near, far) = if 0.0 < given.0 && given.0 < given.1 { given } else { USUAL_DEPTHS };
    let (mode, mut depths) = (params.depth_mode(), snapshot.depth.unwrap_or_default().0);
    for bytes in depths.as_chunks_mut().0 {
        let depth = f32::from_le_bytes(*bytes);
        *bytes = f32::to_le_bytes(match mode {
            CaptureDepthMode::CaptureDepthDeviceZ => (near / depth).min(1.0),
            CaptureDepthMode::CaptureDepthNormalized01 => ((depth - near) / (far - near)).clamp(0.0, 1.0),
            _ => depth,
        });
    }
    let api::Intrinsics { fx, fy, cx, cy, .. } = snapshot.intrinsics;
    CaptureFrame {
        camera_id: actor_guid(snapshot.camera),
        frame_id: snapshot.frame + 1,
        // gRPC serves the main world, which has the usual frame rate.
        game_time_seconds: snapshot.frame as f64 / api::CreateWorldRequest::default().frame_rate,
        gpu_ready_timestamp: 0.0,
        width: snapshot.width as i32,
        height: snapshot.height as i32,
        world_pose: Placing { location: snapshot.location, rotation: snapshot.rotation, scale: [1.0; 3] }
            .to_wire(),
        intrinsics: Some(CameraIntrinsics { fx: fx as f32, fy: fy as f32, cx: cx as f32, cy: cy as f32 }),
        depth_near: params.depth_near,
        depth_far: params.depth_far,
        depth_mode: params.depth_mode,
        has_color,
        has_depth: !depths.is_empty(),
        rgba8: pixels,
        depth_r32: depths,
    }
}
