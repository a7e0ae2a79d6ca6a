//! Pictures, on the CPU.
//!
//! Invariant: colour, depth and segmentation come from one pass, which finds the nearest triangle at each
//! pixel's centre. A [`Shot`] holds all that it needs, so it is rendered off the game thread.

mod encode;
mod raster;
mod shade;
mod shadows;

use std::sync::Arc;

use callboard_api::{ActorId, ImageBox, make};
pub use encode::encode;
use glam::{DAffine3, DVec3};
use raster::{Pinhole, Raster};

use crate::actor::{Environment, Lens, Light, Role, Traits};
use crate::geometry::{Piece, Solid};
use crate::material::Texture;
use crate::math::{Aabb, Pose};
use crate::scene::Scene;

/// A picture is smoothed by rendering it twice as wide and high, if that makes no more pixels than this.
const SMOOTHED_PIXELS_MAX: u32 = 4096 * 4096;
/// Only the nearest lights shine.
const LIGHTS_MAX: usize = 16;

/// An actor as a camera sees it.
struct Item {
    id: ActorId,
    solid: Arc<Solid>,
    traits: Arc<Traits>,
    /// From the actor's coordinates to the camera's: X ahead, Y right, Z up.
    to_camera: DAffine3,
}

impl Item {
    fn texture<'a>(&'a self, piece: &'a Piece) -> Option<&'a Texture> {
        let material = self.traits.material.as_ref().or(piece.material.as_ref());
        self.traits.texture.as_deref().or_else(|| material?.texture.as_deref())
    }
}

/// What one camera is to render.
pub struct Shot {
    lens: Lens,
    environment: Environment,
    /// In the coordinates of its zone, which the sun and the sky go by.
    camera: Pose,
    items: Vec<Item>,
    /// Each in the camera's coordinates.
    lights: Vec<(DVec3, Light)>,
}

/// Which pictures to make.
#[derive(Clone, Copy)]
pub struct Channels {
    pub color: bool,
    pub depth: bool,
    pub segmentation: bool,
}

/// Each picture has four bytes a pixel, top row first.
#[derive(Default)]
pub struct Pictures {
    pub color: Option<Vec<u8>>,
    pub depth: Option<Vec<u8>>,
    pub segmentation: Option<Vec<u8>>,
    /// Oldest actor first.
    pub boxes: Vec<ImageBox>,
}

impl Lens {
    /// In pixels.
    pub fn focal_length(&self) -> f64 {
        crate::math::tidy_number(f64::from(self.width) / 2.0 / libm::tan((self.fov / 2.0).to_radians()))
    }

    fn pinhole(&self, zoom: u32) -> Pinhole {
        let (width, height) = ((self.width * zoom) as usize, (self.height * zoom) as usize);
        Pinhole {
            width,
            height,
            focal: self.focal_length() * f64::from(zoom),
            near: self.near,
            far: self.far,
        }
    }
}

impl Shot {
    pub fn new(lens: Lens, environment: Environment, camera: Pose) -> Self {
        Self { lens, environment, camera, items: Vec::new(), lights: Vec::new() }
    }

    /// The memory that it takes until it is rendered.
    pub fn bytes(&self) -> u64 {
        size_of_val(&self.items[..]) as u64
    }

    /// Adds what the camera may see of a scene. `camera` is in that scene's coordinates.
    pub fn add(&mut self, scene: &Scene, camera: &Pose) {
        let (pinhole, to_camera) = (self.lens.pinhole(1), camera.affine().inverse());
        // What is just outside the picture may still cast a shadow or light into it.
        let matters = |bounds: &Aabb, reach: f64| pinhole.may_see(&bounds.grown(reach), &to_camera);
        let reach = if self.lens.shadows { shadows::REACH } else { 0.0 };
        if !matters(&scene.extent(), shadows::REACH) {
            return;
        }
        for (_, actor) in scene.actors().filter(|(_, actor)| actor.traits.visible) {
            match actor.traits.role {
                Role::Light(light) if matters(&actor.bounds, light.radius) => {
                    self.lights.push((to_camera.transform_point3(actor.pose.location), light));
                }
                _ => {}
            }
            if !actor.solid.pieces.is_empty() && matters(&actor.bounds, reach) {
                let (solid, traits) = (actor.solid.clone(), actor.traits.clone());
                self.items.push(Item { id: actor.id, solid, traits, to_camera: to_camera * actor.transform });
            }
        }
    }

    /// Roughly how long it takes to render.
    pub fn microseconds(&self) -> u64 {
        let triangles: usize =
            self.items.iter().map(|item| item.solid.triangles + 30 * item.solid.pieces.len()).sum();
        let pixels = u64::from(self.lens.width * self.lens.height) * if self.lens.antialias { 4 } else { 1 };
        20 + triangles as u64 / 30 + if self.lens.shadows { 20_000 + pixels / 10 } else { pixels / 200 }
    }

    pub fn render(mut self, channels: Channels) -> Pictures {
        // Of two surfaces in one plane the first drawn stays, and sensors give that to the newer actor.
        self.items.sort_by_key(|item| std::cmp::Reverse(item.id));
        self.lights.sort_by(|a, b| a.0.length().total_cmp(&b.0.length()));
        self.lights.truncate(LIGHTS_MAX);
        let smooths = channels.color
            && self.lens.antialias
            && self.lens.width * self.lens.height <= SMOOTHED_PIXELS_MAX / 4;
        let mut pictures = Pictures::default();
        if smooths {
            let large =
                shade::paint(&self, &Raster::draw(&self.items, self.lens.pinhole(2), &DAffine3::IDENTITY));
            pictures.color = Some(halve(&large, self.lens.width as usize));
        }
        if channels.depth || channels.segmentation || (channels.color && !smooths) {
            let raster = Raster::draw(&self.items, self.lens.pinhole(1), &DAffine3::IDENTITY);
            pictures.color = pictures.color.or_else(|| channels.color.then(|| shade::paint(&self, &raster)));
            pictures.depth = channels.depth.then(|| self.depth(&raster));
            pictures.segmentation = channels.segmentation.then(|| self.segment(&raster, &mut pictures.boxes));
        }
        pictures
    }

    fn depth(&self, raster: &Raster) -> Vec<u8> {
        let (far, mut bytes) = (self.lens.far as f32, vec![0; raster.faces_at.len() * 4]);
        for ((pixel, nearness), face) in
            bytes.as_chunks_mut().0.iter_mut().zip(&raster.nearness).zip(&raster.faces_at)
        {
            let depth = 1.0 / nearness;
            *pixel = if *face == raster::SKY { far } else { depth }.to_le_bytes();
        }
        bytes
    }

    fn segment(&self, raster: &Raster, boxes: &mut Vec<ImageBox>) -> Vec<u8> {
        // Each item's first column and row, the ones after its last, and its pixels.
        let mut extents = vec![[u32::MAX, u32::MAX, 0, 0, 0]; self.items.len()];
        for (row, columns, face) in raster.runs().filter(|(.., face)| *face != raster::SKY) {
            let [left, top, right, bottom, pixels] = &mut extents[raster.item_of(face)];
            (*left, *top) = ((*left).min(columns.start as u32), (*top).min(row as u32));
            (*right, *bottom, *pixels) =
                ((*right).max(columns.end as u32), row as u32 + 1, *pixels + columns.len() as u32);
        }
        let mut labels = vec![0_u32; self.items.len()];
        for (index, &[x, y, right, bottom, pixels]) in
            extents.iter().enumerate().rev().filter(|(_, it)| it[4] > 0)
        {
            boxes.push(make!(ImageBox {
                actor: self.items[index].id,
                x,
                y,
                width: right - x,
                height: bottom - y,
                pixels,
            }));
            labels[index] = boxes.len() as u32;
        }
        let mut bytes = vec![0; raster.faces_at.len() * 4];
        for (row, columns, face) in raster.runs().filter(|(.., face)| *face != raster::SKY) {
            bytes.as_chunks_mut().0[row * raster.pinhole.width..][columns]
                .fill(labels[raster.item_of(face)].to_le_bytes());
        }
        bytes
    }
}

/// The mean of each two by two pixels. `width` is the result's.
fn halve(large: &[u8], width: usize) -> Vec<u8> {
    let mut small = Vec::with_capacity(large.len() / 4);
    for rows in large.chunks_exact(width * 16) {
        let (upper, lower) = rows.split_at(width * 8);
        for (upper, lower) in upper.as_chunks::<8>().0.iter().zip(lower.as_chunks::<8>().0) {
            let mean = |at: usize| {
                [upper[at], upper[at + 4], lower[at], lower[at + 4]].map(u16::from).iter().sum::<u16>() / 4
            };
            small.extend([0, 1, 2, 3].map(|channel| mean(channel) as u8));
        }
    }
    small
}
