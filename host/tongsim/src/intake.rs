//! Reads a call's message within the limits of its connection.
//!
//! Invariant: what a connection makes the server hold is bounded, decoded too, where two bytes of protobuf
//! can become a hundred.

use std::sync::Arc;

use bytes::{Bytes, BytesMut};
use callboard_runtime::memory::{self, Need};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tonic::Status;

/// Each way, as TongSIM's SDK has it.
pub(crate) const MESSAGE_BYTES_MAX: usize = 100 << 20;
/// Of all the unanswered calls of one connection.
pub(crate) const UNANSWERED_BYTES_MAX: usize = 2 * MESSAGE_BYTES_MAX;
/// A message of this size is taken even by a server that is full.
const SMALL_BYTES_MAX: usize = 256 << 10;
/// A flag and a length.
const HEADER_BYTES: usize = 5;
/// In a message and in those directly within it.
const FIELDS_MAX: usize = 4_000_000;

/// Gives the message with its header, and what keeps its room until it is answered.
pub(crate) async fn read(
    mut body: Incoming,
    room: &Arc<Semaphore>,
) -> Result<(Bytes, OwnedSemaphorePermit), Status> {
    let take = |bytes: usize| {
        room.clone().try_acquire_many_owned(bytes as u32).map_err(|_| {
            Status::resource_exhausted(format!(
                "a connection may have {UNANSWERED_BYTES_MAX} bytes of calls unanswered"
            ))
        })
    };
    let (mut message, mut taken) = (BytesMut::new(), take(0)?);
    while let Some(frame) = body.frame().await {
        let bytes =
            frame.map_err(|error| Status::cancelled(error.to_string()))?.into_data().unwrap_or_default();
        if message.len() + bytes.len() > HEADER_BYTES + MESSAGE_BYTES_MAX {
            return Err(Status::resource_exhausted(format!("a message may have {MESSAGE_BYTES_MAX} bytes")));
        }
        if message.len() > SMALL_BYTES_MAX {
            memory::admit(Need::Passing, bytes.len() as u64)
                .map_err(|it| Status::resource_exhausted(it.message))?;
        }
        taken.merge(take(bytes.len())?);
        message.extend_from_slice(&bytes);
    }
    if message.len() > 2 * FIELDS_MAX && count_fields(&message[HEADER_BYTES..], 2) > FIELDS_MAX {
        return Err(Status::resource_exhausted(format!("a message may have {FIELDS_MAX} fields")));
    }
    Ok((message.freeze(), taken))
}

/// Stops at the limit, and at anything that is no field.
fn count_fields(mut bytes: &[u8], depth: u32) -> usize {
    let mut count = 0;
    while let (true, Ok((tag, kind))) = (count <= FIELDS_MAX, decode_key(&mut bytes)) {
        let mut field = bytes;
        if skip_field(kind, tag, &mut bytes, DecodeContext::default()).is_err() {
            break;
        }
        let length = (kind == WireType::LengthDelimited && depth > 1).then(|| decode_varint(&mut field).ok());
        count += 1 + length.flatten().map_or(0, |length| count_fields(&field[..length as usize], depth - 1));
    }
    count
}
