//! Traces and voxels.

use std::collections::{BTreeMap, BTreeSet};

use callboard_api::{self as api, ActorId, Error, ObjectType, Request, Response, make};
use tonic::Code;

use crate::convert::{Outcome, Placing, Refusal, actors, vector, wire_remains, wire_state, wire_vector};
use crate::generated::tongsim_lite::demo_rl::*;
use crate::generated::tongsim_lite::voxel::{QueryVoxelRequest, Voxel};
use crate::session::RpcContext;

/// Each hit carries its actor's state, so many more would not fit a message.
const HITS_MAX: usize = 500_000;
/// Each may have a hit.
const JOBS_MAX: usize = HITS_MAX;
/// By TongSIM's number. It has two more, of which we have no actors.
const OBJECT_TYPES: [ObjectType; 4] =
    [ObjectType::Static, ObjectType::Kinematic, ObjectType::Character, ObjectType::Dynamic];

/// Each job's hits. Our traces have one filter for all their rays, so jobs that share one go together.
async fn trace<T: TryFrom<Response, Error = Error>>(
    call: &RpcContext,
    jobs: &[LineTraceByObjectJob],
    request: fn(api::LineTraceRequest) -> Request,
    hits_of: fn(T) -> Vec<Vec<api::Hit>>,
) -> Outcome<Vec<Vec<api::Hit>>> {
    if jobs.len() > JOBS_MAX {
        return Err(Refusal(
            Code::ResourceExhausted,
            format!("one call may have {JOBS_MAX} jobs, not {}", jobs.len()),
        ));
    }
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (index, job) in jobs.iter().enumerate() {
        let types: Vec<_> = (0..4).filter(|number| job.object_types.contains(number)).collect();
        if !types.is_empty() {
            groups.entry((types, actors(&job.actors_to_ignore))).or_default().push(index);
        }
    }
    let ray =
        |index: &usize| make!(api::Ray { start: vector(jobs[*index].start), end: vector(jobs[*index].end) });
    let requests = groups.iter().map(|((types, ignore), members)| {
        request(make!(api::LineTraceRequest {
            rays: members.iter().map(ray).collect(),
            object_types: Some(types.iter().map(|number| OBJECT_TYPES[*number as usize]).collect()),
            ignore: ignore.iter().map(|id| (*id).into()).collect(),
            arena: None,
        }))
    });
    let (results, mut all) = (call.ask_all(requests.collect()).await, vec![Vec::new(); jobs.len()]);
    for (members, result) in groups.values().zip(results) {
        members.iter().zip(hits_of(result?)).for_each(|(index, hits)| all[*index] = hits);
    }
    if all.iter().map(Vec::len).sum::<usize>() > HITS_MAX {
        return Err(Refusal(Code::ResourceExhausted, format!("one call may give {HITS_MAX} hits")));
    }
    Ok(all)
}

async fn states_of(call: &RpcContext, hits: &[Vec<api::Hit>]) -> Outcome<BTreeMap<ActorId, ActorState>> {
    let ids: BTreeSet<_> = hits.iter().flatten().map(|hit| hit.actor).collect();
    let requests =
        ids.iter().map(|id| make!(api::GetActorStateRequest { actor: (*id).into(), arena: None }).into());
    let states = call.ask_all(requests.collect()).await;
    let describe = |(id, state): (ActorId, Result<api::ActorState, Error>)| match state {
        Ok(state) => Ok((id, wire_state(&state, &call.adapter.stand_ins))),
        // Another client has just destroyed it, and clients count on every hit having a state.
        Err(error) if error.code == api::ErrorCode::StaleId => Ok((id, wire_remains(id))),
        Err(error) => Err(error.into()),
    };
    ids.into_iter().zip(states).map(describe).collect()
}

pub(crate) async fn batch_single_line_trace_by_object(
    call: &RpcContext,
    request: BatchSingleLineTraceByObjectRequest,
) -> Outcome<BatchSingleLineTraceByObjectResponse> {
    let listed = |first: api::FirstHits| first.hits.into_iter().map(Vec::from_iter).collect();
    let hits = trace(call, &request.jobs, Request::from, listed).await?;
    let states = states_of(call, &hits).await?;
    let result = |(job_index, hits): (u32, Vec<api::Hit>)| SingleLineTraceByObjectResult {
        job_index,
        blocking_hit: !hits.is_empty(),
        distance: hits.first().map_or(0.0, |hit| hit.distance as f32),
        impact_point: wire_vector(hits.first().map_or([0.0; 3], |hit| hit.point.into())),
        actor_state: hits.first().map(|hit| states[&hit.actor].clone()),
    };
    Ok(BatchSingleLineTraceByObjectResponse { results: (0..).zip(hits).map(result).collect() })
}

pub(crate) async fn batch_multi_line_trace_by_object(
    call: &RpcContext,
    request: BatchMultiLineTraceByObjectRequest,
) -> Outcome<BatchMultiLineTraceByObjectResponse> {
    let through = |api::LineTraceRequest { rays, object_types, ignore, arena, .. }| {
        make!(api::MultiLineTraceRequest { rays, object_types, ignore, arena }).into()
    };
    let hits = trace(call, &request.jobs, through, |all: api::AllHits| all.hits).await?;
    let states = states_of(call, &hits).await?;
    let describe = |hit: api::Hit| MultiLineTraceHit {
        distance: hit.distance as f32,
        impact_point: wire_vector(hit.point),
        actor_state: Some(states[&hit.actor].clone()),
        impact_normal: wire_vector(hit.normal),
    };
    let result = |(job_index, hits): (i32, Vec<_>)| MultiLineTraceResult {
        job_index,
        hits: hits.into_iter().map(describe).collect(),
    };
    Ok(BatchMultiLineTraceByObjectResponse { results: (0..).zip(hits).map(result).collect() })
}

pub(crate) async fn query_voxel(call: &RpcContext, request: QueryVoxelRequest) -> Outcome<Voxel> {
    let mut counts = [request.voxel_num_x, request.voxel_num_y, request.voxel_num_z];
    if counts.iter().any(|count| count % 2 != 0 || *count < 0) {
        return Err(Refusal(Code::InvalidArgument, format!("voxel counts must be even, not {counts:?}")));
    }
    let (mut placing, mut extent) =
        (Placing::from(request.transform), <[f64; 3]>::from(vector(request.extent)));
    if counts.contains(&0) || extent.iter().any(|half| *half <= 0.0) {
        (placing, extent, counts) = (None.into(), [50.0; 3], [32; 3]);
    }
    let [x, y, z] = counts.map(|count| count as u32);
    let ours = make!(api::QueryVoxelsRequest {
        location: placing.location,
        rotation: placing.rotation,
        size: extent.map(|half| 2.0 * half).into(),
        counts: api::GridCounts { x, y, z },
        ignore: actors(&request.actors_to_ignore).into_iter().map(Into::into).collect()
    });
    let bits = call.ask::<api::VoxelGrid>(ours).await?.bits.0;
    if z.is_multiple_of(8) {
        return Ok(Voxel { voxel_buffer: bits });
    }
    crate::convert::off_thread(move || Voxel { voxel_buffer: padded(&bits, (x * y) as usize, z as usize) })
        .await
}

/// Starts each column of `height` bits on a byte of its own.
fn padded(bits: &[u8], columns: usize, height: usize) -> Vec<u8> {
    let byte = |column: usize, done: usize| {
        let (start, count) = (column * height + done, (height - done).min(8));
        let pair = [0, 1].map(|next| bits.get(start / 8 + next).copied().unwrap_or_default());
        (u16::from_le_bytes(pair) >> (start % 8) & ((1 << count) - 1)) as u8
    };
    (0..columns).flat_map(|column| (0..height).step_by(8).map(move |done| byte(column, done))).collect()
}
