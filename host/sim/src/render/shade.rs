//! Colours a raster: matt surfaces under a sun, light from all round, and lamps.
//!
//! Each face is set up once, when its first pixel is met, so what is hidden costs nothing here.

use std::ops::Range;

use glam::{DMat3, DVec2, DVec3, Vec3};
use wide::f32x4;

use super::Shot;
use super::raster::{Draw, Facet, Raster, SKY};
use super::shadows::{SunMap, openness};
use crate::geometry::{Shape, lengths};
use crate::material::{PLAIN, Texture, Wrap};

/// How many pixels of a row share one colour of the sky, or one size of a texture.
const STRIDE: usize = 8;

/// How one triangle looks. Each `DVec3` but the normal is some value over depth, as a function of the pixel.
struct Face<'a> {
    /// From 0 to 255.
    color: Vec3,
    glows: bool,
    /// In the camera's coordinates, on the side that is seen.
    normal: DVec3,
    nearness: DVec3,
    /// How much it has of the sun, and of the light from all round.
    light: [DVec3; 2],
    /// Those two, if they are the same all over.
    even_light: Option<[f32; 2]>,
    texture: Option<(&'a Texture, [DVec3; 2])>,
    /// The red, green and blue of its vertices, from 0 to 1.
    vertex_color: Option<[DVec3; 3]>,
}

#[derive(Clone, Copy)]
enum Surface {
    Unseen,
    /// One colour all over.
    Flat([u8; 4]),
    /// The index of a [`Face`].
    Varied(u32),
}

struct Painter<'a> {
    shot: &'a Shot,
    raster: &'a Raster<'a>,
    /// The zone's axes and the way to the sun, in the camera's coordinates.
    axes: DMat3,
    to_sun: DVec3,
    sun: Vec3,
    ambient: Vec3,
    shadows: Option<(SunMap<'a>, Vec<f32>)>,
}

fn tint(color: [f64; 3], strength: f64) -> Vec3 {
    (DVec3::from(color) * strength).as_vec3()
}

fn pixel(color: Vec3) -> [u8; 4] {
    [color.x as u8, color.y as u8, color.z as u8, u8::MAX]
}

/// RGBA, top row first.
pub(super) fn paint(shot: &Shot, raster: &Raster) -> Vec<u8> {
    let (environment, axes) = (&shot.environment, shot.camera.affine().matrix3.transpose());
    let to_sun = -(axes * DVec3::from(environment.sun_direction)).normalize();
    let painter = Painter {
        shot,
        raster,
        axes,
        to_sun,
        sun: tint(environment.sun_color, environment.sun_intensity * shot.lens.exposure),
        ambient: tint(environment.ambient_color, environment.ambient_intensity * shot.lens.exposure),
        shadows: shot.lens.shadows.then(|| (SunMap::new(&shot.items, raster, to_sun), openness(raster))),
    };
    let mut bytes = vec![0; raster.faces_at.len() * 4];
    let (mut faces, mut looks) = (Vec::new(), vec![Surface::Unseen; raster.faces.len()]);
    let flat_colors: Vec<_> = raster.draws.iter().map(|draw| painter.flat_color(draw)).collect();
    for (row, columns, face) in raster.runs() {
        let pixels = &mut bytes.as_chunks_mut().0[row * raster.pinhole.width..][columns.clone()];
        if face == SKY {
            painter.sky(row, columns, pixels);
            continue;
        }
        let look = &mut looks[face as usize];
        if let Surface::Unseen = look {
            let facet = &raster.faces[face as usize];
            *look = if let Some(color) = flat_colors[facet.draw as usize] {
                let light = painter.light_on(-facet.away.as_dvec3().normalize()).as_vec2();
                Surface::Flat(pixel(color * (painter.sun * light.x + painter.ambient * light.y)))
            } else {
                faces.push(painter.face(facet));
                Surface::Varied(faces.len() as u32 - 1)
            };
        }
        match *look {
            Surface::Varied(index) => painter.run(&faces[index as usize], row, columns, pixels),
            Surface::Flat(color) => pixels.fill(color),
            Surface::Unseen => unreachable!("it was just seen"),
        }
    }
    bytes
}

impl<'a> Painter<'a> {
    fn sky(&self, row: usize, columns: Range<usize>, pixels: &mut [[u8; 4]]) {
        let environment = &self.shot.environment;
        let [zenith, horizon] = [environment.sky_color, environment.horizon_color]
            .map(|it| tint(it, 255.0 * self.shot.lens.exposure));
        for (column, pixels) in columns.step_by(STRIDE).zip(pixels.chunks_mut(STRIDE)) {
            let sight = self.raster.pinhole.sight(column, row);
            let height = (sight.dot(self.axes.z_axis) / sight.length() * 2.0).clamp(0.0, 1.0) as f32;
            pixels.fill(pixel(horizon.lerp(zenith, height * (2.0 - height)) + 0.5));
        }
    }

    /// How much a surface has of the sun, and of the light from all round. That is a little uneven, so that
    /// a box's sides differ even in the shade.
    fn light_on(&self, normal: DVec3) -> DVec2 {
        let uneven = self.axes * DVec3::new(-0.06, 0.03, 0.1);
        DVec2::new(normal.dot(self.to_sun).max(0.0), 0.9 + normal.dot(uneven))
    }

    fn is_plain_day(&self) -> bool {
        self.shadows.is_none() && self.shot.lights.is_empty()
    }

    /// A piece's colour, if each of its triangles is lit alike all over. Those need no [`Face`].
    fn flat_color(&self, Draw { item, piece, data, .. }: &Draw) -> Option<Vec3> {
        let traits = &self.shot.items[*item].traits;
        let material = traits.material.as_ref().or(piece.material.as_ref());
        let is_matt = traits.texture.is_none() && material.is_none_or(|it| it.texture.is_none() && !it.glows);
        (is_matt && data.normals.is_empty() && data.colors.is_empty() && self.is_plain_day())
            .then(|| tint(traits.color.or(material.map(|it| it.color)).unwrap_or(PLAIN), 255.0))
    }

    fn face(&self, &Facet { draw, triangle, .. }: &Facet) -> Face<'a> {
        let Draw { item, piece, data, to_camera } = &self.raster.draws[draw as usize];
        let (traits, indices) =
            (&self.shot.items[*item].traits, data.triangles[triangle as usize].map(|it| it as usize));
        let own = indices.map(|index| piece.shape.stretch(data.positions[index]).as_dvec3());
        let [a, b, c] = own.map(|corner| to_camera.transform_point3(corner));
        let spread = self.raster.pinhole.interpolator([a, b, c]);
        let pair = |values: [DVec2; 3]| [spread(values.map(|it| it.x)), spread(values.map(|it| it.y))];
        let normal = (b - a).cross(c - a).normalize();
        let normal = if normal.dot(a) > 0.0 { -normal } else { normal };
        let light = if data.normals.is_empty() {
            [self.light_on(normal); 3]
        } else {
            let to_normal = to_camera.matrix3.inverse().transpose();
            indices
                .map(|index| (to_normal * data.normals[index].as_dvec3()).normalize())
                .map(|it| self.light_on(it * it.dot(normal).signum()))
        };

        let material = traits.material.as_ref().or(piece.material.as_ref());
        let texture = traits.texture_of(piece).map(|texture| {
            let size = traits.texture_size.or(material.map(|it| it.texture_size)).unwrap_or(100.0);
            let uvs = if data.uvs.is_empty() {
                box_mapped(own, piece).map(|it| it / size)
            } else {
                indices.map(|it| data.uvs[it].as_dvec2())
            };
            // Moved above zero by whole repeats, where a cast rounds down.
            let least = uvs[0].min(uvs[1]).min(uvs[2]).floor() - 1.0;
            (texture, pair(if texture.wrap == [Wrap::Repeat; 2] { uvs.map(|uv| uv - least) } else { uvs }))
        });
        let vertex_color = (!data.colors.is_empty() && traits.material.is_none()).then(|| {
            [0, 1, 2].map(|channel| spread(indices.map(|it| f64::from(data.colors[it][channel]) / 255.0)))
        });
        let plain = if traits.texture.is_some() { [1.0; 3] } else { PLAIN };
        Face {
            color: tint(traits.color.or(material.map(|it| it.color)).unwrap_or(plain), 255.0),
            glows: material.is_some_and(|material| material.glows),
            normal,
            nearness: spread([1.0; 3]),
            light: pair(light),
            even_light: (light[0] == light[1] && light[1] == light[2]).then(|| light[0].as_vec2().to_array()),
            texture,
            vertex_color,
        }
    }

    fn run(&self, face: &Face, row: usize, columns: Range<usize>, pixels: &mut [[u8; 4]]) {
        let is_plain_day = self.is_plain_day();
        let even = match face.even_light {
            _ if face.glows => Some(face.color),
            Some([sun, ambient]) if is_plain_day => {
                Some(face.color * (self.sun * sun + self.ambient * ambient))
            }
            _ => None,
        };
        let nearness = &self.raster.nearness[row * self.raster.pinhole.width..][columns.clone()];
        match (&face.texture, even) {
            (None, Some(color)) if face.vertex_color.is_none() => return pixels.fill(pixel(color)),
            (None, _) => pixels.fill([u8::MAX; 4]),
            (Some((texture, uv)), _) => {
                for ((column, pixels), nearness) in columns
                    .clone()
                    .step_by(4 * STRIDE)
                    .zip(pixels.chunks_mut(4 * STRIDE))
                    .zip(nearness.chunks(4 * STRIDE))
                {
                    sample(texture, uv, face.nearness, (column, row), nearness, pixels);
                }
            }
        }
        if let Some(planes) = face.vertex_color {
            let levels = planes.map(|plane| along_row(plane, columns.start, row));
            for (at, (pixel, nearness)) in pixels.iter_mut().zip(nearness).enumerate() {
                for (byte, (first, step)) in pixel.iter_mut().zip(levels) {
                    *byte = (f32::from(*byte) * (first + step * at as f32) / nearness + 0.5) as u8;
                }
            }
        }
        if let Some(color) = even {
            let factors = (color * (256.0 / 255.0)).min(Vec3::splat(65535.0)).to_array().map(|it| it as u32);
            for pixel in pixels {
                let [red, green, blue] =
                    [0, 1, 2].map(|at| ((u32::from(pixel[at]) * factors[at]) >> 8).min(255) as u8);
                *pixel = [red, green, blue, u8::MAX];
            }
            return;
        }
        let [sun, ambient] = face.light.map(|plane| along_row(plane, columns.start, row));
        for (at, (texel, nearness)) in pixels.iter_mut().zip(nearness).enumerate() {
            let value = |(first, step): (f32, f32)| (first + step * at as f32) / nearness;
            let light = match is_plain_day {
                true => self.sun * value(sun) + self.ambient * value(ambient),
                false => self.full_light(face, [value(sun), value(ambient)], columns.start + at, row),
            };
            *texel = pixel(
                Vec3::new(texel[0].into(), texel[1].into(), texel[2].into()) * (face.color / 255.0) * light,
            );
        }
    }

    /// The light at a pixel, with shadows and lamps.
    fn full_light(&self, face: &Face, [mut sun, mut ambient]: [f32; 2], column: usize, row: usize) -> Vec3 {
        let point = self.raster.point_at(column, row).unwrap_or_default();
        if let Some((map, openness)) = &self.shadows {
            sun *= if sun > 0.0 { map.share_at(point, face.normal) } else { 0.0 };
            ambient *= openness[row * self.raster.pinhole.width + column];
        }
        let lamps = self.shot.lights.iter().map(|(location, lamp)| {
            let (direction, distance) = (*location - point).normalize_and_length();
            let fade = (1.0 - distance / lamp.radius).max(0.0);
            tint(
                lamp.color,
                lamp.intensity * self.shot.lens.exposure * fade * fade * direction.dot(face.normal).max(0.0),
            )
        });
        self.sun * sun + self.ambient * ambient + lamps.sum::<Vec3>()
    }
}

/// A function of the pixel along a row: its value at a column, and its change for each further one.
fn along_row(plane: DVec3, column: usize, row: usize) -> (f32, f32) {
    (plane.dot(DVec3::new(column as f64, row as f64, 1.0)) as f32, plane.x as f32)
}

/// Texture coordinates in cm for a triangle without any: its own, seen along the axis that it faces most.
fn box_mapped(corners: [DVec3; 3], piece: &crate::geometry::Piece) -> [DVec2; 3] {
    let scale = if matches!(piece.shape, Shape::Round { .. }) {
        DVec3::ONE
    } else {
        lengths(&piece.to_actor.matrix3)
    };
    let corners = corners.map(|corner| corner * scale + piece.to_actor.translation);
    let facing = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
    corners.map(|corner| match facing.abs().max_position() {
        0 => DVec2::new(-corner.y * facing.x.signum(), -corner.z),
        1 => DVec2::new(corner.x * facing.y.signum(), -corner.z),
        _ => corner.truncate(),
    })
}

/// Fills pixels of one row with their nearest texels, from the size whose texels are about a pixel.
fn sample(
    texture: &Texture,
    uv: &[DVec3; 2],
    plane: DVec3,
    (column, row): (usize, usize),
    nearness: &[f32],
    pixels: &mut [[u8; 4]],
) {
    let sizes = texture.sizes();
    let middle = DVec3::new((column + pixels.len() / 2) as f64, row as f64, 1.0);
    let depth = 1.0 / plane.dot(middle);
    let change = |uv: DVec3, texels: usize| {
        (uv - plane * (uv.dot(middle) * depth)).truncate() * (depth * texels as f64)
    };
    let (u, v) = (change(uv[0], sizes[0].width), change(uv[1], sizes[0].height));
    let squares = u * u + v * v;
    // Between the two directions, so that a floor seen at a slant is neither a blur nor a glitter.
    let footprint = (squares.max_element() * squares.min_element().max(squares.max_element() / 4.0)).sqrt();
    let bitmap = &sizes[((footprint as u32 | 1).ilog2().div_ceil(2) as usize).min(sizes.len() - 1)];
    if texture.wrap != [Wrap::Repeat; 2] {
        for (column, pixel) in (column..).zip(pixels) {
            let place = DVec3::new(column as f64, row as f64, 1.0);
            let uv = DVec2::from(uv.map(|it| it.dot(place))) / plane.dot(place);
            let [red, green, blue] = bitmap.texels[bitmap.index_at(uv, texture.wrap)];
            *pixel = [red, green, blue, u8::MAX];
        }
        return;
    }
    let [(u, u_step), (v, v_step)] = uv.map(|plane| along_row(plane, column, row));
    // Each coordinate's fraction of a repeat, in 16 bits. They are worked out first, several at a time.
    let mut fractions = [[0; 4 * STRIDE]; 2];
    for (group, nearness) in nearness.chunks(4).enumerate() {
        let at = f32x4::splat((4 * group) as i32 as f32) + f32x4::from([0.0, 1.0, 2.0, 3.0]);
        let nearness = <[f32; 4]>::try_from(nearness)
            .unwrap_or_else(|_| [0, 1, 2, 2].map(|it| nearness[it.min(nearness.len() - 1)]));
        let depth = f32x4::ONE / f32x4::from(nearness);
        for (fractions, (first, step)) in fractions.iter_mut().zip([(u, u_step), (v, v_step)]) {
            let repeats = (f32x4::splat(first) + f32x4::splat(step) * at) * depth;
            let fraction = (repeats - repeats.trunc_int().round_float()) * f32x4::splat(65536.0);
            fractions.as_chunks_mut().0[group] = fraction.trunc_int().to_array();
        }
    }
    for ((pixel, u), v) in pixels.iter_mut().zip(&fractions[0]).zip(&fractions[1]) {
        let [u, v] = [*u, *v].map(|it| it as u16 as usize);
        let [red, green, blue] =
            bitmap.texels[((v * bitmap.height) >> 16) * bitmap.width + ((u * bitmap.width) >> 16)];
        *pixel = [red, green, blue, u8::MAX];
    }
}
