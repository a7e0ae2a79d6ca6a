//! The built-in shapes as triangles. Each fills the cube from -1 to 1.

use std::f64::consts::TAU;
use std::sync::{Arc, LazyLock};

use glam::{DVec3, Vec3};

use super::{Mesh, MeshData, Shape};

/// A wedge that rises along X.
pub(crate) fn ramp() -> Arc<Mesh> {
    static RAMP: LazyLock<Arc<Mesh>> = LazyLock::new(|| {
        let side = |y| [Vec3::new(-1.0, y, -1.0), Vec3::new(1.0, y, -1.0), Vec3::new(1.0, y, 1.0)];
        let triangles =
            vec![[0, 1, 2], [3, 5, 4], [0, 3, 4], [0, 4, 1], [1, 4, 5], [1, 5, 2], [0, 2, 5], [0, 5, 3]];
        convex(MeshData { positions: [side(-1.0), side(1.0)].concat(), triangles, ..MeshData::default() })
    });
    RAMP.clone()
}

/// A cone with its tip up.
pub(crate) fn cone() -> Arc<Mesh> {
    const SIDES: u32 = 32;
    static CONE: LazyLock<Arc<Mesh>> = LazyLock::new(|| {
        let mut positions = vec![Vec3::Z, Vec3::NEG_Z];
        let mut triangles = Vec::new();
        for side in 0..SIDES {
            let (sine, cosine) = libm::sincos(TAU * f64::from(side) / f64::from(SIDES));
            positions.push(Vec3::new(cosine as f32, sine as f32, -1.0));
            let (here, next) = (2 + side, 2 + (side + 1) % SIDES);
            triangles.extend([[0, here, next], [1, next, here]]);
        }
        convex(MeshData { positions, triangles, ..MeshData::default() })
    });
    CONE.clone()
}

/// How many sides a round shape has at each level of detail.
pub(crate) const DETAILS: [u32; 4] = [8, 16, 32, 64];

/// A shape's triangles, at a level of detail. A capsule's are a ball's: see [`Shape::stretch`].
pub(crate) fn tessellate(shape: &Shape, detail: usize) -> &MeshData {
    static CUBE: LazyLock<MeshData> = LazyLock::new(|| {
        let corner =
            |index: u32| Vec3::from_array([1, 2, 4].map(|bit| if index & bit == 0 { -1.0 } else { 1.0 }));
        let quads = [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
        let triangles = quads.iter().flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]]).collect();
        MeshData { positions: (0..8).map(corner).collect(), triangles, ..MeshData::default() }
    });
    static BALLS: LazyLock<[MeshData; 4]> = LazyLock::new(|| {
        DETAILS.map(|sides| {
            // The equator is there twice, just apart, so that the halves can be pulled into a capsule.
            let quarter = sides / 4;
            let rings = (0..=quarter)
                .map(|ring| (ring, -1e-6))
                .chain((quarter..=2 * quarter).map(|ring| (ring, 1e-6)));
            let profile = rings.map(|(ring, nudge)| {
                let (radius, depth) = libm::sincos(TAU * f64::from(ring) / f64::from(sides));
                [[radius, nudge - depth]; 2]
            });
            lathe(sides, &profile.collect::<Vec<_>>())
        })
    });
    static CYLINDERS: LazyLock<[MeshData; 4]> = LazyLock::new(|| {
        let (down, out, up) = ([0.0, -1.0], [1.0, 0.0], [0.0, 1.0]);
        let profile = [
            [down, down],
            [[1.0, -1.0], down],
            [[1.0, -1.0], out],
            [[1.0, 1.0], out],
            [[1.0, 1.0], up],
            [up, up],
        ];
        DETAILS.map(|sides| lathe(sides, &profile))
    });
    match shape {
        Shape::Box => &CUBE,
        Shape::Ellipsoid | Shape::Round { .. } => &BALLS[detail],
        Shape::Cylinder => &CYLINDERS[detail],
        Shape::Mesh(mesh) => &mesh.data,
    }
}

impl Shape {
    /// Takes a point of [`tessellate`] to the shape's own coordinates.
    pub(crate) fn stretch(&self, point: Vec3) -> Vec3 {
        match *self {
            Self::Round { half, radius } => point * radius as f32 + Vec3::Z * (half as f32).copysign(point.z),
            _ => point,
        }
    }
}

/// Points whose hull is close to a built-in shape.
pub(crate) fn round_points(shape: &Shape) -> Vec<DVec3> {
    let mut points: Vec<DVec3> = Vec::new();
    for point in &tessellate(shape, 1).positions {
        let point = shape.stretch(*point).as_dvec3();
        if points.iter().all(|known| known.distance(point) > 1e-4) {
            points.push(point);
        }
    }
    points
}

/// Spins a profile about Z. It runs upwards; each entry is a radius and height, then those of the normal.
fn lathe(sides: u32, profile: &[[[f64; 2]; 2]]) -> MeshData {
    let mut data = MeshData::default();
    for (ring, [point, normal]) in (0..).zip(profile) {
        let below = profile[(ring as usize).saturating_sub(1)][0];
        for side in 0..sides {
            let (sine, cosine) = libm::sincos(TAU * f64::from(side) / f64::from(sides));
            let spun = |[radius, z]: &[f64; 2]| DVec3::new(radius * cosine, radius * sine, *z).as_vec3();
            data.positions.push(spun(point));
            data.normals.push(spun(normal));
            if below != *point {
                let (here, next) = (ring * sides + side, ring * sides + (side + 1) % sides);
                data.triangles.extend((below[0] > 1e-9).then_some([here - sides, next - sides, next]));
                data.triangles.extend((point[0] > 1e-9).then_some([here - sides, next, here]));
            }
        }
    }
    data
}

fn convex(data: MeshData) -> Arc<Mesh> {
    Arc::new(Mesh { convex: true, ..Mesh::new(data).expect("a built-in shape has area") })
}

#[test]
fn built_in_meshes_are_closed_and_face_outwards() {
    assert!(ramp().closed && cone().closed);
    for shape in [Shape::Box, Shape::Ellipsoid, Shape::Cylinder] {
        let data = tessellate(&shape, 1);
        for [a, b, c] in data.triangles.iter().map(|it| it.map(|corner| data.positions[corner as usize])) {
            assert!((b - a).cross(c - a).dot(a) > 0.0, "{shape:?}");
        }
    }
}
