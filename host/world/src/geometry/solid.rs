//! What an actor is made of: a [`Model`] as its class declares it, and a [`Solid`] at one scale.
//!
//! Invariant: sensors, movers and cameras all use the same pieces, so what is seen is what is hit.

use std::f64::consts::PI;
use std::sync::{Arc, OnceLock};

use glam::{DAffine3, DMat3, DQuat, DVec3};

use super::{Convex, Mesh};
use crate::assets::Material;
use crate::math::{Aabb, Pose};
use crate::physics::{Collider, Inertia};

/// A shape before it has a size. All but a mesh fill the cube from -1 to 1.
#[derive(Clone, Debug)]
pub(crate) enum Form {
    Box,
    Sphere,
    Cylinder,
    Capsule,
    Mesh(Arc<Mesh>),
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) form: Form,
    /// From the form's coordinates to the actor's.
    pub(crate) transform: DAffine3,
    pub(crate) material: Option<Arc<Material>>,
    /// False for decoration, which only cameras see.
    pub(crate) tangible: bool,
    pub(crate) visible: bool,
}

impl Part {
    pub(crate) fn new(form: Form, transform: DAffine3) -> Self {
        Self { form, transform, material: None, tangible: true, visible: true }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Model {
    pub(crate) parts: Vec<Part>,
}

/// A piece's shape, in the piece's own coordinates.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Box,
    Ellipsoid,
    Cylinder,
    /// A capsule along Z, or a ball if `half` is 0. Its transform does not scale.
    Round {
        half: f64,
        radius: f64,
    },
    Mesh(Arc<Mesh>),
}

#[derive(Debug)]
pub(crate) struct Piece {
    pub(crate) shape: Shape,
    pub(crate) to_actor: DAffine3,
    pub(crate) from_actor: DAffine3,
    /// In the actor's coordinates.
    pub(crate) bounds: Aabb,
    pub(crate) material: Option<Arc<Material>>,
    pub(crate) tangible: bool,
    pub(crate) visible: bool,
    /// The solver's version of it: when fixed, and when dynamic.
    pub(crate) colliders: [OnceLock<Option<Collider>>; 2],
}

impl Piece {
    pub(crate) fn new(part: &Part, scale: DVec3) -> Self {
        let mut to_actor = DAffine3::from_scale(scale) * part.transform;
        let half = lengths(&to_actor.matrix3);
        let round = |half, radius| Shape::Round { half, radius };
        let shape = match &part.form {
            Form::Box => Shape::Box,
            Form::Cylinder => Shape::Cylinder,
            Form::Mesh(mesh) => Shape::Mesh(mesh.clone()),
            Form::Sphere
                if is_square(&to_actor.matrix3) && half.max_element() - half.min_element() < 1e-9 =>
            {
                round(0.0, half.x)
            }
            Form::Sphere => Shape::Ellipsoid,
            Form::Capsule => round(half.z - half.min_element(), half.min_element()),
        };
        if matches!(shape, Shape::Round { .. }) {
            to_actor = Pose::new(to_actor.translation, rotation_of(&to_actor.matrix3)).affine();
        }
        let mut piece = Self {
            shape,
            to_actor,
            from_actor: to_actor.inverse(),
            bounds: Aabb::EMPTY,
            material: part.material.clone(),
            tangible: part.tangible,
            visible: part.visible,
            colliders: Default::default(),
        };
        piece.bounds = piece.bounds_under(&DAffine3::IDENTITY);
        piece
    }

    /// Its box once the actor is placed by `actor`.
    pub(crate) fn bounds_under(&self, actor: &DAffine3) -> Aabb {
        let transform = *actor * self.to_actor;
        let rows = transform.matrix3.transpose();
        let half = match &self.shape {
            Shape::Mesh(mesh) => return mesh.bounds.transformed(&transform),
            Shape::Box => transform.matrix3.abs() * DVec3::ONE,
            Shape::Ellipsoid => lengths(&rows),
            Shape::Cylinder => DVec3::from_array(
                [rows.x_axis, rows.y_axis, rows.z_axis].map(|row| row.truncate().length() + row.z.abs()),
            ),
            Shape::Round { half, radius } => transform.matrix3.z_axis.abs() * *half + *radius,
        };
        Aabb::around(transform.translation, half)
    }

    /// Visits the convex shapes that it consists of and that may meet `region`: itself, or a mesh's triangles.
    pub(crate) fn convexes(&self, actor: &DAffine3, region: &Aabb, visit: &mut impl FnMut(&Convex)) {
        match &self.shape {
            Shape::Mesh(mesh) if !mesh.convex => {
                let transform = *actor * self.to_actor;
                mesh.tree.near(&region.transformed(&transform.inverse()), |index| {
                    visit(&Convex::triangle(
                        mesh.triangle(index).map(|corner| transform.transform_point3(corner)),
                    ));
                });
            }
            _ => visit(&Convex::of(self, actor)),
        }
    }

    /// In cm³. A mesh counts as half of its box.
    fn volume(&self) -> f64 {
        let unit = match &self.shape {
            Shape::Box => 8.0,
            Shape::Ellipsoid => 4.0 / 3.0 * PI,
            Shape::Cylinder => 2.0 * PI,
            Shape::Round { half, radius } => PI * radius * radius * (2.0 * half + 4.0 / 3.0 * radius),
            Shape::Mesh(mesh) => mesh.bounds.size().element_product() / 2.0,
        };
        unit * self.to_actor.matrix3.determinant().abs()
    }
}

#[derive(Debug)]
pub(crate) struct Solid {
    pub(crate) pieces: Vec<Piece>,
    /// Of the tangible pieces, in cm³.
    pub(crate) volume: f64,
    /// Of all its meshes.
    pub(crate) triangles: usize,
    /// Tells solids apart by their tangible shape.
    pub(crate) digest: [u8; 32],
    inertia: OnceLock<Inertia>,
}

impl Solid {
    pub(crate) fn new(model: &Model, scale: DVec3) -> Self {
        let pieces: Vec<_> = model.parts.iter().map(|part| Piece::new(part, scale)).collect();
        let (mut hasher, mut volume, mut triangles) = (blake3::Hasher::new(), 0.0, 0);
        for piece in &pieces {
            let (kind, half, radius) = match &piece.shape {
                Shape::Box => (0.0, 0.0, 0.0),
                Shape::Ellipsoid => (1.0, 0.0, 0.0),
                Shape::Cylinder => (2.0, 0.0, 0.0),
                Shape::Round { half, radius } => (3.0, *half, *radius),
                Shape::Mesh(mesh) => {
                    triangles += mesh.data.triangles.len();
                    hasher.update(&mesh.digest);
                    (4.0, 0.0, 0.0)
                }
            };
            if piece.tangible {
                volume += piece.volume();
                for number in piece.to_actor.to_cols_array().into_iter().chain([kind, half, radius]) {
                    hasher.update(&(number + 0.0).to_le_bytes());
                }
            }
        }
        Self { pieces, volume, triangles, digest: hasher.finalize().into(), inertia: OnceLock::new() }
    }

    pub(crate) fn inertia(&self) -> &Inertia {
        self.inertia.get_or_init(|| Inertia::of(self))
    }

    /// Whether it fills the same space however it is turned about its centre.
    pub(crate) fn is_ball(&self) -> bool {
        matches!(self.pieces[..], [Piece { shape: Shape::Round { half: 0.0, .. }, .. }])
    }

    /// Whether giving it to the solver takes more than a millisecond or so.
    pub(crate) fn is_heavy(&self) -> bool {
        self.triangles > 1000
    }

    pub(crate) fn tangible(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.tangible)
    }

    /// Its box once it is placed, or just that place if it has no pieces.
    pub(crate) fn bounds_under(&self, actor: &DAffine3) -> Aabb {
        let boxes = self.pieces.iter().map(|piece| piece.bounds_under(actor));
        boxes.reduce(|all, next| all.merged(&next)).unwrap_or(Aabb::around(actor.translation, DVec3::ZERO))
    }
}

/// The rotation and the scale of a matrix, unless it shears or mirrors.
pub(crate) fn rotation_and_scale(matrix: &DMat3) -> Option<(DQuat, DVec3)> {
    (is_square(matrix) && matrix.determinant() > 0.0).then(|| (rotation_of(matrix), lengths(matrix)))
}

/// The length of each column.
pub(crate) fn lengths(matrix: &DMat3) -> DVec3 {
    DVec3::new(matrix.x_axis.length(), matrix.y_axis.length(), matrix.z_axis.length())
}

/// Whether the columns are at right angles.
fn is_square(matrix: &DMat3) -> bool {
    let [x, y, z] = [matrix.x_axis, matrix.y_axis, matrix.z_axis].map(DVec3::normalize);
    x.dot(y).abs().max(y.dot(z).abs()).max(z.dot(x).abs()) < 1e-6
}

/// The rotation that keeps the matrix's Z axis.
fn rotation_of(matrix: &DMat3) -> DQuat {
    let z = matrix.z_axis.normalize();
    let y = z.cross(matrix.x_axis).normalize();
    DQuat::from_mat3(&DMat3::from_cols(y.cross(z), y, z)).normalize()
}
