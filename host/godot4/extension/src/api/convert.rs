//! Between variants and Rust's plain values. Reading one of another type gives a default.

use callboard_engine::kit::Rect;
use callboard_engine::kit::glam::{Affine2, Affine3A, Mat3, Vec2, Vec3};

use super::variant::{DirectMethod, Opaque, Type, Variant};

/// Implements both ways for a type that Godot lays out as `$raw`.
macro_rules! plain {
    ($($read:ident: $kind:ident, $rust:ty, $raw:ty, $from_raw:expr, $to_raw:expr;)*) => {$(
        impl From<$rust> for Variant {
            fn from(value: $rust) -> Self {
                let raw: $raw = ($to_raw)(value);
                // SAFETY: that is the type's layout.
                unsafe { Self::from_raw(Type::$kind, (&raw const raw).cast()) }
            }
        }

        impl Variant {
            pub(crate) fn $read(&self) -> Option<$rust> {
                let mut raw = <$raw>::default();
                // SAFETY: that is the type's layout.
                unsafe { self.read_raw(Type::$kind, (&raw mut raw).cast()) }.then(|| ($from_raw)(raw))
            }
        }
    )*};
}

/// Godot keeps a basis by rows.
fn from_rows(raw: [f32; 12]) -> Affine3A {
    Affine3A::from_mat3_translation(Mat3::from_cols_slice(&raw).transpose(), Vec3::from_slice(&raw[9..]))
}

fn to_rows(transform: Affine3A) -> [f32; 12] {
    Affine3A { matrix3: transform.matrix3.transpose(), ..transform }.to_cols_array()
}

plain! {
    as_bool: BOOL, bool, u8, |raw| raw != 0, u8::from;
    as_int: INT, i64, i64, |raw| raw, |it| it;
    as_float: FLOAT, f64, f64, |raw| raw, |it| it;
    as_vec2: VECTOR2, Vec2, [f32; 2], Vec2::from, |it: Vec2| it.to_array();
    as_vec3: VECTOR3, Vec3, [f32; 3], Vec3::from, |it: Vec3| it.to_array();
    as_transform2: TRANSFORM2D, Affine2, [f32; 6], |raw| Affine2::from_cols_array(&raw), |it: Affine2| it.to_cols_array();
    as_transform3: TRANSFORM3D, Affine3A, [f32; 12], from_rows, to_rows;
}

impl From<&str> for Variant {
    fn from(text: &str) -> Self {
        Opaque::string(text).into_variant()
    }
}

impl From<&Self> for Variant {
    fn from(value: &Self) -> Self {
        value.clone()
    }
}

impl From<Rect> for Variant {
    fn from(rect: Rect) -> Self {
        Self::construct(Type::RECT2, &[rect.min.into(), rect.size().into()]).unwrap_or_default()
    }
}

impl Variant {
    pub(crate) fn is_true(&self) -> bool {
        self.as_bool() == Some(true)
    }

    pub(crate) fn int(&self) -> i64 {
        self.as_int().unwrap_or_default()
    }

    pub(crate) fn float(&self) -> f64 {
        self.as_float().unwrap_or_else(|| self.int() as f64)
    }

    /// Of a `Vector2` or a `Vector2i`.
    pub(crate) fn vec2(&self) -> Vec2 {
        self.as_vec2()
            .unwrap_or_else(|| Vec2::new(self.get("x").float() as f32, self.get("y").float() as f32))
    }

    pub(crate) fn vec3(&self) -> Vec3 {
        self.as_vec3().unwrap_or_default()
    }

    /// Of a `Rect2` or a `Rect2i`.
    pub(crate) fn rect(&self) -> Rect {
        Rect::new(self.get("position").vec2(), self.get("size").vec2())
    }

    pub(crate) fn transform2(&self) -> Affine2 {
        self.as_transform2().unwrap_or_default()
    }

    pub(crate) fn transform3(&self) -> Affine3A {
        self.as_transform3().unwrap_or_default()
    }
}

/// A node that has a place in the world, by its instance id.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    id: u64,
    is_flat: bool,
}

thread_local! {
    static TRANSFORM_2D: DirectMethod = DirectMethod::find("CanvasItem", "get_global_transform", 3_814_499_831);
    static TRANSFORM_3D: DirectMethod = DirectMethod::find("Node3D", "get_global_transform", 3_229_777_777);
}

impl Placed {
    /// If it is a `Node2D` or a `Node3D`.
    pub(crate) fn new(node: &Variant) -> Option<Self> {
        let (id, is_flat) = (node.id()?, node.is("Node2D"));
        (is_flat || node.is("Node3D")).then_some(Self { id, is_flat })
    }

    pub(crate) fn is_flat(self) -> bool {
        self.is_flat
    }

    /// Its global transform. A flat one is in the plane of X and Y. The node has to be in the tree.
    pub(crate) fn transform(self) -> Affine3A {
        let mut raw = [0.0_f32; 12];
        let method = if self.is_flat { &TRANSFORM_2D } else { &TRANSFORM_3D };
        // SAFETY: `new` has checked the class, an id is never reused, and neither transform is larger.
        method.with(|method| unsafe { method.call(self.id, raw.as_mut_ptr().cast()) });
        let [a, b, c, d, x, y, ..] = raw;
        if self.is_flat {
            Affine3A::from_cols_array(&[a, b, 0.0, c, d, 0.0, 0.0, 0.0, 1.0, x, y, 0.0])
        } else {
            from_rows(raw)
        }
    }
}
