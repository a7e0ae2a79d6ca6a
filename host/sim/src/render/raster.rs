//! Finds the nearest triangle at each pixel's centre.
//!
//! Invariant: depth comes from the triangle's plane in `f64`, not from its clipped corners, so it agrees
//! with a ray. Triangles that share an edge leave no pixel out.

use std::ops::Range;

use glam::{DAffine3, DMat3, DVec2, DVec3, Vec3};
use wide::f32x4;

use super::Item;
use crate::geometry::{DETAILS, MeshData, Piece, Shape, lengths, tessellate};
use crate::material::Texture;
use crate::math::Aabb;

/// The face of a pixel that shows nothing.
pub(super) const SKY: u32 = u32::MAX;
/// A surface has to be this much nearer to cover another, so that two in one plane do not flicker.
const NEARER: f32 = 1.0 + 4e-6;

const LANES: usize = 4;

/// A camera at the origin that looks along X, with Y to the right and Z up.
#[derive(Clone, Copy)]
pub(super) struct Pinhole {
    pub(super) width: usize,
    pub(super) height: usize,
    /// In pixels, across and down.
    pub(super) focal: DVec2,
    /// Where the view axis is.
    pub(super) centre: DVec2,
    pub(super) near: f64,
    pub(super) far: f64,
}

impl Pinhole {
    pub(super) fn project(&self, point: DVec3) -> DVec2 {
        let zoom = self.focal / point.x;
        DVec2::new(self.centre.x + point.y * zoom.x, self.centre.y - point.z * zoom.y)
    }

    /// The point at depth 1 that a pixel's centre shows.
    pub(super) fn sight(&self, column: usize, row: usize) -> DVec3 {
        let (right, down) = (column as f64 + 0.5 - self.centre.x, row as f64 + 0.5 - self.centre.y);
        DVec3::new(1.0, right / self.focal.x, -down / self.focal.y)
    }

    /// `gradient.dot(sight)` as a function of the pixel: its change a column, a row, and its value at (0, 0).
    pub(super) fn over_pixels(&self, gradient: DVec3) -> DVec3 {
        DVec3::new(gradient.y / self.focal.x, -gradient.z / self.focal.y, gradient.dot(self.sight(0, 0)))
    }

    /// Takes a value at each corner of a triangle to that value over depth, which is linear in the pixel.
    pub(super) fn interpolator(&self, [a, b, c]: [DVec3; 3]) -> impl Fn([f64; 3]) -> DVec3 {
        let weights = DMat3::from_cols(b.cross(c), c.cross(a), a.cross(b)) / a.dot(b.cross(c));
        move |values| self.over_pixels(weights * DVec3::from(values))
    }

    /// False only if a box is wholly out of view.
    pub(super) fn may_see(&self, bounds: &Aabb, to_camera: &DAffine3) -> bool {
        let (centre, half) = (to_camera.transform_point3(bounds.centre()), bounds.size() / 2.0);
        let furthest = |inwards: DVec3| {
            inwards.dot(centre) + to_camera.matrix3.mul_transpose_vec3(inwards).abs().dot(half)
        };
        let [left, up] = (self.centre / self.focal).to_array();
        let [right, down] =
            ((DVec2::new(self.width as f64, self.height as f64) - self.centre) / self.focal).to_array();
        let sides = [[left, 1.0, 0.0], [right, -1.0, 0.0], [down, 0.0, 1.0], [up, 0.0, -1.0]];
        furthest(DVec3::X) >= self.near
            && furthest(DVec3::NEG_X) >= -self.far
            && sides.iter().all(|side| furthest((*side).into()) >= 0.0)
    }
}

/// One piece of one item.
pub(super) struct Draw<'a> {
    pub(super) item: usize,
    pub(super) piece: &'a Piece,
    pub(super) data: &'a MeshData,
    /// From the piece's coordinates to the camera's.
    pub(super) to_camera: DAffine3,
}

/// A texture with holes, and a triangle's coordinates in it: over depth, as functions of the pixel.
struct Stencil<'a> {
    texture: &'a Texture,
    uv: [DVec3; 2],
}

/// A triangle that covered a pixel's centre.
#[derive(Clone, Copy)]
pub(super) struct Facet {
    pub(super) draw: u32,
    pub(super) triangle: u32,
    /// Its plane is `away · point = 1`, so this is a normal on the side that is not seen.
    pub(super) away: Vec3,
}

pub(super) struct Raster<'a> {
    pub(super) pinhole: Pinhole,
    /// One over each pixel's depth.
    pub(super) nearness: Vec<f32>,
    /// Each pixel's index into `faces`, or [`SKY`].
    pub(super) faces_at: Vec<u32>,
    pub(super) faces: Vec<Facet>,
    pub(super) draws: Vec<Draw<'a>>,
    /// What [`Pinhole::over_pixels`] multiplies by, which takes four divisions.
    pixel_size: DVec2,
    first_sight: DVec3,
}

impl<'a> Raster<'a> {
    /// `view` takes the items' camera coordinates to this pinhole's.
    pub(super) fn draw(items: &'a [Item], pinhole: Pinhole, view: &DAffine3) -> Self {
        let pixels = pinhole.width * pinhole.height;
        let mut raster = Self {
            pinhole,
            // With room for the last four pixels that `fill` looks at.
            nearness: vec![1.0 / pinhole.far as f32; pixels + LANES],
            faces_at: vec![SKY; pixels + LANES],
            faces: Vec::new(),
            draws: Vec::new(),
            pixel_size: 1.0 / pinhole.focal,
            first_sight: pinhole.sight(0, 0),
        };
        let mut corners = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let actor = *view * item.to_camera;
            for piece in item
                .solid
                .pieces
                .iter()
                .filter(|piece| piece.visible && pinhole.may_see(&piece.bounds, &actor))
            {
                let to_camera = actor * piece.to_actor;
                let data = tessellate(&piece.shape, raster.detail(piece, &to_camera));
                let cut_out =
                    item.traits.texture_of(piece).filter(|it| !data.uvs.is_empty() && it.has_holes());
                raster.draw_piece(Draw { item: index, piece, data, to_camera }, cut_out, &mut corners);
            }
        }
        raster.nearness.truncate(pixels);
        raster.faces_at.truncate(pixels);
        raster
    }

    /// The least detail at which a round piece's outline is within about a fifth of a pixel and, unless it
    /// is a mere speck, its surface within a centimetre.
    fn detail(&self, piece: &Piece, to_camera: &DAffine3) -> usize {
        let radius = match piece.shape {
            Shape::Round { radius, .. } => radius,
            Shape::Cylinder => lengths(&to_camera.matrix3).truncate().max_element(),
            Shape::Ellipsoid => lengths(&to_camera.matrix3).max_element(),
            Shape::Box | Shape::Mesh(_) => return 0,
        };
        let pixels = radius * self.pinhole.focal.max_element()
            / (to_camera.translation.length() - piece.bounds.size().max_element() / 2.0).max(1.0);
        let needed = if pixels > 4.0 { (25.0 * pixels).max(10.0 * radius) } else { 25.0 * pixels };
        DETAILS.iter().position(|sides| f64::from(sides * sides) >= needed).unwrap_or(DETAILS.len() - 1)
    }

    fn draw_piece(&mut self, draw: Draw<'a>, cut_out: Option<&Texture>, corners: &mut Vec<(DVec3, DVec2)>) {
        // The far side of a closed shape is hidden by its near side. From inside, a mesh is seen, as a ray
        // hits it, and a built-in shape is not.
        let hides_backs = match &draw.piece.shape {
            Shape::Mesh(mesh) => {
                let eye = draw.to_camera.inverse().translation;
                mesh.closed && cut_out.is_none() && !mesh.bounds.meets(&Aabb::around(eye, DVec3::ZERO))
            }
            _ => true,
        };
        let outwards = if hides_backs { draw.to_camera.matrix3.determinant().signum() } else { 0.0 };
        let near = self.pinhole.near;
        corners.clear();
        corners.extend(draw.data.positions.iter().map(|position| {
            let point = draw.to_camera.transform_point3(draw.piece.shape.stretch(*position).as_dvec3());
            (point, self.pinhole.project(point))
        }));
        for (index, triangle) in draw.data.triangles.iter().enumerate() {
            let [a, b, c] = [0, 1, 2].map(|corner| &corners[triangle[corner] as usize]);
            let is_whole = a.0.x >= near && b.0.x >= near && c.0.x >= near;
            if is_whole && self.misses_every_centre([a.1, b.1, c.1]) {
                continue;
            }
            let normal = (b.0 - a.0).cross(c.0 - a.0);
            let offset = normal.dot(a.0);
            if offset == 0.0 || offset * outwards > 0.0 {
                continue;
            }
            let away = normal * (1.0 / offset);
            let stencil = cut_out.map(|texture| {
                let spread = self.pinhole.interpolator([a.0, b.0, c.0]);
                let uvs = triangle.map(|corner| draw.data.uvs[corner as usize].as_dvec2());
                Stencil { texture, uv: [0, 1].map(|axis| spread(uvs.map(|uv| uv[axis]))) }
            });
            let covers = if is_whole {
                self.fill([a.1, b.1, c.1], away, stencil.as_ref())
            } else {
                self.fill_clipped([a.0, b.0, c.0], away, stencil.as_ref())
            };
            if covers {
                self.faces.push(Facet {
                    draw: self.draws.len() as u32,
                    triangle: index as u32,
                    away: away.as_vec3(),
                });
            }
        }
        self.draws.push(draw);
    }

    /// As most triangles of a fine mesh do.
    #[inline]
    fn misses_every_centre(&self, [a, b, c]: [DVec2; 3]) -> bool {
        let is_between = |[a, b, c]: [f64; 3], count: usize| {
            let first = first_centre(a, count);
            (first == first_centre(b, count)) & (first == first_centre(c, count))
        };
        is_between([a.y, b.y, c.y], self.pinhole.height) || is_between([a.x, b.x, c.x], self.pinhole.width)
    }

    /// Fills the part of a triangle that is beyond the near plane.
    fn fill_clipped(&mut self, corners: [DVec3; 3], away: DVec3, stencil: Option<&Stencil>) -> bool {
        let (near, mut kept, mut count) = (self.pinhole.near, [DVec2::ZERO; 4], 0);
        for (from, to) in [(0, 1), (1, 2), (2, 0)].map(|(from, to)| (corners[from], corners[to])) {
            let (ahead, behind) = if from.x >= near { (from, to) } else { (to, from) };
            let cut = (ahead.x >= near && behind.x < near)
                .then(|| ahead.lerp(behind, (ahead.x - near) / (ahead.x - behind.x)));
            for point in (from.x >= near).then_some(from).into_iter().chain(cut) {
                kept[count] = self.pinhole.project(point);
                count += 1;
            }
        }
        (2..count)
            .fold(false, |covers, at| self.fill([kept[0], kept[at - 1], kept[at]], away, stencil) | covers)
    }

    /// Fills a triangle of the plane `away · point = 1`. Returns whether it covers a pixel's centre.
    fn fill(&mut self, corners: [DVec2; 3], away: DVec3, stencil: Option<&Stencil>) -> bool {
        let Pinhole { width, height, .. } = self.pinhole;
        let [mut top, mut middle, mut bottom] = corners;
        let order =
            |upper: DVec2, lower: DVec2| if upper.y <= lower.y { (upper, lower) } else { (lower, upper) };
        (top, middle) = order(top, middle);
        (middle, bottom) = order(middle, bottom);
        (top, middle) = order(top, middle);
        let rows = first_centre(top.y, height)..first_centre(bottom.y, height);
        let edge = |from: DVec2, to: DVec2| (from, (to.x - from.x) / (to.y - from.y));
        let (long, upper, lower) = (edge(top, bottom), edge(top, middle), edge(middle, bottom));
        let plane =
            DVec3::new(away.y * self.pixel_size.x, -away.z * self.pixel_size.y, away.dot(self.first_sight));
        let (face, mut covers) = (f32x4::splat(f32::from_bits(self.faces.len() as u32)), false);
        for row in rows {
            let y = row as f64 + 0.5;
            let [one, other] = [long, if y < middle.y { upper } else { lower }]
                .map(|(from, slope)| first_centre(from.x + (y - from.y) * slope, width));
            let columns = one.min(other)..one.max(other);
            covers |= !columns.is_empty();
            if let Some(stencil) = stencil {
                self.fill_around_holes(row, columns, plane, stencil);
                continue;
            }
            let first = (plane.x * columns.start as f64 + plane.y * row as f64 + plane.z) as f32;
            let [first, step, count] = [first, plane.x as f32, columns.len() as i32 as f32].map(f32x4::splat);
            // Whole groups of four, in which a mask keeps what is beyond the end. Most rows need only one.
            let start = row * width + columns.start;
            let pixels = start..start + columns.len().next_multiple_of(LANES);
            let (nearness, faces) = (&mut self.nearness[pixels.clone()], &mut self.faces_at[pixels]);
            let mut at = f32x4::from([0.0, 1.0, 2.0, 3.0]);
            for (nearness, faces) in
                nearness.as_chunks_mut().0.iter_mut().zip(faces.as_chunks_mut::<LANES>().0)
            {
                let (here, before) = (first + step * at, f32x4::from(*nearness));
                let wins = here.simd_gt(before * f32x4::splat(NEARER)) & at.simd_lt(count);
                *nearness = wins.bitselect(here, before).to_array();
                *faces = bytemuck::cast(wins.bitselect(face, bytemuck::cast(*faces)));
                at += f32x4::splat(LANES as f32);
            }
        }
        covers
    }

    fn fill_around_holes(&mut self, row: usize, columns: Range<usize>, plane: DVec3, stencil: &Stencil) {
        for column in columns {
            let (place, pixel) =
                (DVec3::new(column as f64, row as f64, 1.0), row * self.pinhole.width + column);
            let nearness = plane.dot(place);
            if nearness as f32 > self.nearness[pixel] * NEARER
                && !stencil.texture.is_hole(stencil.uv.map(|it| it.dot(place) / nearness).into())
            {
                (self.nearness[pixel], self.faces_at[pixel]) = (nearness as f32, self.faces.len() as u32);
            }
        }
    }

    /// Each stretch of a row that shows one face: the row, its columns and the face.
    pub(super) fn runs(&self) -> impl Iterator<Item = (usize, Range<usize>, u32)> {
        self.faces_at.chunks(self.pinhole.width).enumerate().flat_map(|(row, faces)| {
            let mut start = 0;
            std::iter::from_fn(move || {
                let (face, rest) = (*faces.get(start)?, &faces[start..]);
                let whole = 4 * rest.as_chunks::<4>().0.iter().take_while(|four| **four == [face; 4]).count();
                let columns =
                    start..start + whole + rest[whole..].iter().take_while(|it| **it == face).count();
                start = columns.end;
                Some((row, columns, face))
            })
        })
    }

    pub(super) fn item_of(&self, face: u32) -> usize {
        self.draws[self.faces[face as usize].draw as usize].item
    }

    /// The point that a pixel shows, unless that is the sky.
    pub(super) fn point_at(&self, column: usize, row: usize) -> Option<DVec3> {
        let pixel = row * self.pinhole.width + column;
        (self.faces_at[pixel] != SKY)
            .then(|| self.pinhole.sight(column, row) / f64::from(self.nearness[pixel]))
    }
}

/// The first of `count` pixels whose centre is beyond a coordinate.
fn first_centre(coordinate: f64, count: usize) -> usize {
    ((coordinate + 0.5) as i32).max(0).min(count as i32) as usize
}
