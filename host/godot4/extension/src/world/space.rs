//! Between Godot's two spaces and Callboard's. In 2D the screen is the floor seen from above: a pixel is a centimetre,
//! X and Y are Godot's, Z is 0 and the rotation is the yaw.

use callboard_engine::kit::glam::{Affine2, Affine3A, DQuat, DVec3, Quat, Vec3};
use callboard_engine::kit::{Pose, space, y_up};

use crate::api::{Placed, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    Flat,
    Solid,
}

impl From<Placed> for Space {
    fn from(node: Placed) -> Self {
        if node.is_flat() { Self::Flat } else { Self::Solid }
    }
}

impl Space {
    /// The one of two names that is this space's.
    pub(crate) fn pick<T>(self, flat: T, solid: T) -> T {
        if self == Self::Flat { flat } else { solid }
    }

    pub(crate) fn point_out(self, point: Vec3) -> DVec3 {
        match self {
            Self::Flat => DVec3::new(y_up::widened(point.x, 1.0), y_up::widened(point.y, 1.0), 0.0),
            Self::Solid => y_up::point_out(point.into()),
        }
    }

    pub(crate) fn direction_out(self, direction: Vec3) -> DVec3 {
        self.pick(direction.as_dvec3(), y_up::direction_out(direction.into()))
    }

    /// A `Vector2` or a `Vector3`.
    pub(crate) fn point_in(self, point: DVec3) -> Variant {
        match self {
            Self::Flat => point.truncate().as_vec2().into(),
            Self::Solid => Vec3::from(y_up::point_in(point)).into(),
        }
    }

    /// Reads a `Vector2` or a `Vector3`.
    pub(crate) fn vector(self, vector: &Variant) -> Vec3 {
        if self == Self::Flat { vector.vec2().extend(0.0) } else { vector.vec3() }
    }

    pub(crate) fn read_point(self, point: &Variant) -> DVec3 {
        self.point_out(self.vector(point))
    }

    /// Reads a `Transform2D` or a `Transform3D`.
    pub(crate) fn transform(self, transform: &Variant) -> Affine3A {
        let Some([a, b, c, d, x, y]) = transform.as_transform2().map(|it| it.to_cols_array()) else {
            return transform.transform3();
        };
        Affine3A::from_cols_array(&[a, b, 0.0, c, d, 0.0, 0.0, 0.0, 1.0, x, y, 0.0])
    }

    pub(crate) fn transform_in(self, transform: Affine3A) -> Variant {
        let [a, b, _, c, d, _, _, _, _, x, y, _] = transform.to_cols_array();
        if self == Self::Flat {
            Affine2::from_cols_array(&[a, b, c, d, x, y]).into()
        } else {
            transform.into()
        }
    }

    pub(crate) fn pose_out(self, transform: Affine3A) -> Pose {
        let (axes, location) = (transform.matrix3, self.point_out(transform.translation.into()));
        let determinant = axes.determinant();
        if self == Self::Flat {
            let rotation =
                space::facing(axes.x_axis.as_dvec3().normalize_or_zero()).unwrap_or(DQuat::IDENTITY);
            let scale = [axes.x_axis.length(), axes.y_axis.length().copysign(determinant), 1.0];
            return Pose { location, rotation, scale: scale.map(|it| y_up::widened(it, 1.0)).into() };
        }
        // As Godot has it, a mirrored basis is negative along each axis.
        let scale = Vec3::new(axes.x_axis.length(), axes.y_axis.length(), axes.z_axis.length())
            * determinant.signum();
        let has_rotation = determinant.is_normal();
        let rotation = if has_rotation {
            Quat::from_mat3a(&axes.mul_diagonal_scale(scale.recip()))
        } else {
            Quat::IDENTITY
        };
        y_up::pose_out(transform.translation.into(), rotation.into(), scale.into())
    }

    pub(crate) fn pose_in(self, pose: Pose) -> Affine3A {
        if self == Self::Flat {
            let heading = space::facing(pose.rotation * DVec3::X).unwrap_or(DQuat::IDENTITY).as_quat();
            let (scale, location) = (pose.scale.with_z(1.0).as_vec3(), pose.location.with_z(0.0).as_vec3());
            return Affine3A::from_scale_rotation_translation(scale, heading, location);
        }
        let (translation, rotation, scale) = y_up::pose_in(pose);
        Affine3A::from_scale_rotation_translation(
            scale.into(),
            Quat::from_array(rotation),
            translation.into(),
        )
    }
}

#[test]
fn a_pose_reads_back_in_both_spaces() {
    for (space, location, angles, scale) in [
        (Space::Flat, [123.0, -40.5, 0.0], [0.0, 135.0, 0.0], [2.0, 0.5, 1.0]),
        (Space::Solid, [123.0, -40.5, 88.0], [20.0, -130.0, 55.0], [2.0, 0.5, 3.0]),
    ] {
        let pose = Pose {
            location: location.into(),
            rotation: space::quaternion(angles.into()),
            scale: scale.into(),
        };
        let read = space.pose_out(space.pose_in(pose));
        assert_eq!((read.location, space::rotator(read.rotation, 1e3)), (pose.location, angles.into()));
        assert!(read.scale.abs_diff_eq(pose.scale, 1e-5), "{read:?}");
    }
}
