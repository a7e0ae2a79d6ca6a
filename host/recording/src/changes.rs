//! Turns samples into what has really changed, in few bytes.
//!
//! Invariant: equal runs give equal bytes, and runs that differ in one bit of a motion almost never do. The
//! viewer's `motion.ts` reads what this writes.

use std::collections::BTreeMap;

use callboard_api::ActorId;
use serde_json::{Map, Value, json};

use crate::entries::{Changes, Key, key_of, to_json};
use callboard_engine_api::host::SampleParts;
use callboard_engine_api::{Description, Motion, Part, PartShape};

/// The fields of a motion that are kept: where each starts among the channels, and its steps in a unit.
pub(crate) const KEPT: [(&str, std::ops::Range<usize>, f64); 3] =
    [("location", 0..3, 100.0), ("rotation", 3..7, 8192.0), ("velocity", 7..10, 10.0)];
/// From this channel on, a value is expected to stay as it is, rather than to go on changing as it did.
const FIRST_STEADY: usize = 7;

/// An actor's motion in whole steps, and how that last changed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Channels {
    pub(crate) values: [i64; 10],
    trends: [i64; 10],
}

impl Channels {
    fn expected(&self) -> [i64; 10] {
        std::array::from_fn(|at| {
            self.values[at].wrapping_add(if at < FIRST_STEADY { self.trends[at] } else { 0 })
        })
    }

    fn advance(&mut self, values: [i64; 10]) {
        *self = Self { trends: std::array::from_fn(|at| values[at].wrapping_sub(self.values[at])), values };
    }

    fn write(&mut self, motion: &Motion, bytes: &mut Vec<u8>) {
        let mut values = [0; 10];
        let fields = [&motion.location[..], &motion.rotation, &motion.velocity];
        for ((_, channels, steps), field) in KEPT.into_iter().zip(fields) {
            for (value, number) in values[channels].iter_mut().zip(field) {
                *value = (number * steps + 0.5_f64.copysign(*number)) as i64;
            }
        }
        self.write_steps(values, bytes);
    }

    pub(crate) fn write_steps(&mut self, values: [i64; 10], bytes: &mut Vec<u8>) {
        let (expected, mask) = (self.expected(), bytes.len());
        bytes.push(0);
        for (bit, (_, channels, _)) in KEPT.into_iter().enumerate() {
            if values[channels.clone()] != expected[channels.clone()] {
                bytes[mask] |= 1 << bit;
                for surprise in channels.map(|at| values[at].wrapping_sub(expected[at])) {
                    write_number(((surprise << 1) ^ (surprise >> 63)) as u64, bytes);
                }
            }
        }
        self.advance(values);
    }

    pub(crate) fn read(&mut self, bytes: &mut &[u8]) -> Option<()> {
        let (mask, mut values) = (read_number(bytes)?, self.expected());
        for (_, (_, channels, _)) in KEPT.into_iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1) {
            for value in &mut values[channels] {
                let surprise = read_number(bytes)?;
                *value = value.wrapping_add((surprise >> 1) as i64 ^ -((surprise & 1) as i64));
            }
        }
        self.advance(values);
        Some(())
    }
}

pub(crate) fn write_number(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub(crate) fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    let length = 1 + bytes.iter().take(10).position(|byte| *byte < 0x80)?;
    let number =
        bytes.split_off(..length)?.iter().rfold(0, |number, byte| number << 7 | u64::from(byte & 0x7f));
    Some(number)
}

fn stir(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

#[derive(Default)]
pub(crate) struct Tracked {
    motion: Option<Motion>,
    pub(crate) channels: Channels,
    pub(crate) fields: Map<String, Value>,
}

/// What is known of one world's actors.
#[derive(Default)]
pub(crate) struct Tracker {
    pub(crate) actors: BTreeMap<u64, Tracked>,
}

/// Stores a mesh under a key, unless it is there already.
pub(crate) type KeepMesh<'a> = &'a mut dyn FnMut(&Key, &mut dyn FnMut() -> Vec<u8>);

impl Tracker {
    pub(crate) fn take(&mut self, mut sample: SampleParts, keep_mesh: KeepMesh) -> Changes {
        let mut changes = Changes::default();
        sample.removed.sort_unstable();
        changes.removed =
            sample.removed.iter().map(|id| id.0).filter(|id| self.actors.remove(id).is_some()).collect();
        sample.described.sort_by_key(|(id, _)| *id);
        for (ActorId(id), describe) in sample.described {
            let fields = fields_of(describe(), keep_mesh);
            let known = &mut self.actors.entry(id).or_default().fields;
            let gone =
                known.keys().filter(|name| !fields.contains_key(*name)).map(|name| (name, &Value::Null));
            let differing = fields.iter().filter(|(name, value)| known.get(*name) != Some(value));
            let changed: Map<_, _> =
                gone.chain(differing).map(|(name, it)| (name.clone(), it.clone())).collect();
            changes.described.extend((!changed.is_empty()).then(|| (id, to_json(&changed))));
            *known = fields;
        }

        sample.moved.sort_by_key(|(id, _)| *id);
        let (mut last_id, mut digests) = (0, [0; 4]);
        for (ActorId(id), motion) in sample.moved {
            let tracked = self.actors.entry(id).or_default();
            if tracked.motion.replace(motion) == Some(motion) {
                continue;
            }
            write_number(id - std::mem::replace(&mut last_id, id), &mut changes.moved);
            tracked.channels.write(&motion, &mut changes.moved);
            let hashes = [&motion.location[..], &motion.rotation, &motion.velocity, &motion.angular_velocity]
                .map(|field| field.iter().fold(id, |hash, number| stir(hash, (number + 0.0).to_bits())));
            changes.checks.push(hashes.into_iter().fold(0, stir) as u8);
            digests = std::array::from_fn(|field| stir(digests[field], hashes[field]));
        }
        changes.digests = digests.map(|digest| (digest as u16).to_le_bytes());
        changes
    }
}

/// With its `parts`.
pub(crate) fn fields_of(description: Description, keep_mesh: KeepMesh) -> Map<String, Value> {
    let (mut fields, parts) = (description.fields, description.parts.into_iter());
    fields.insert("parts".to_owned(), parts.map(|part| part_as_json(part, keep_mesh)).collect());
    fields
}

fn part_as_json(part: Part, keep_mesh: KeepMesh) -> Value {
    let shape = match part.shape {
        PartShape::Sphere => json!(["sphere"]),
        PartShape::Cylinder => json!(["cylinder"]),
        PartShape::Capsule(radius, half) => json!(["capsule", radius, half]),
        PartShape::Mesh(hash, triangles) => {
            let (key, mut triangles) = (key_of(hash), Some(triangles));
            keep_mesh(&key, &mut || {
                let (corners, triangles) = triangles.take().map(|make| make()).unwrap_or_default();
                let corner_bits = corners.as_flattened().iter().map(|number| number.to_bits());
                let words =
                    [corners.len() as u32].into_iter().chain(corner_bits).chain(triangles.into_flattened());
                words.flat_map(u32::to_le_bytes).collect()
            });
            json!(["mesh", key])
        }
        _ => json!(["box"]),
    };
    let color =
        part.color.map(|color| color.iter().fold(0, |all, level| all << 8 | (level * 255.0) as u8 as u32));
    json!([shape, part.transform.map(|number| (number * 1e4).round() / 1e4), color])
}

#[test]
fn channels_are_read_as_they_were_written() {
    let (mut writer, mut reader, mut bytes) = (Channels::default(), Channels::default(), Vec::new());
    for x in [0.0, 5.0, 10.0, 15.0, -1e9, 1e9, 0.004, -0.006] {
        writer.write(
            &Motion { location: [x, 1.0, 2.0], velocity: [0.0, -x, 0.0], ..Motion::default() },
            &mut bytes,
        );
        reader.read(&mut &std::mem::take(&mut bytes)[..]).unwrap();
        assert_eq!(
            (reader.values[0], reader.values[8]),
            ((x * 100.0).round() as i64, (-x * 10.0).round() as i64)
        );
    }
}
