//! The numbers of a glTF file's accessors, whatever type they are stored as.

use callboard_api::Error;

use super::document::Document;

/// Bounds the numbers that one accessor is unpacked into.
const ELEMENTS_MAX: usize = 12_000_000;

#[derive(Clone, Copy)]
enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

impl Component {
    fn of(code: u32) -> Option<Self> {
        Some(match code {
            5120 => Self::I8,
            5121 => Self::U8,
            5122 => Self::I16,
            5123 => Self::U16,
            5125 => Self::U32,
            5126 => Self::F32,
            _ => return None,
        })
    }

    fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    fn read(self, bytes: &[u8]) -> f64 {
        match self {
            Self::I8 => (bytes[0] as i8).into(),
            Self::U8 => bytes[0].into(),
            Self::I16 => i16::from_le_bytes([bytes[0], bytes[1]]).into(),
            Self::U16 => u16::from_le_bytes([bytes[0], bytes[1]]).into(),
            Self::U32 => u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
            Self::F32 => f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
        }
    }

    /// A whole number as a fraction of the greatest of its type.
    fn normalized(self, value: f64) -> f64 {
        let most = match self {
            Self::I8 => 127.0,
            Self::U8 => 255.0,
            Self::I16 => 32767.0,
            Self::U16 => 65535.0,
            Self::U32 | Self::F32 => return value,
        };
        (value / most).max(-1.0)
    }
}

/// Where and how some elements are stored.
struct Layout {
    view: usize,
    offset: usize,
    component: Component,
    /// How many numbers each has.
    width: usize,
}

impl Document<'_, '_> {
    /// Where three numbers are wanted, a fourth is left out, as a colour's opacity is.
    pub(super) fn accessor<const N: usize>(&mut self, index: usize) -> Result<Vec<[f64; N]>, Error> {
        let accessor = self.item(&self.root.accessors, index, "accessors")?;
        let (component, width) = self.kind::<N>(index)?;
        self.reader.count_unpacked(self.source, accessor.count * size_of::<[f64; N]>())?;
        let mut elements = match accessor.buffer_view {
            Some(view) => self
                .elements(&Layout { view, offset: accessor.byte_offset, component, width }, accessor.count)?,
            None => vec![[0.0; N]; accessor.count],
        };
        if let Some(sparse) = &accessor.sparse {
            let (indices, values, count) =
                (&sparse.indices, &sparse.values, sparse.count.min(accessor.count));
            let kind = Component::of(indices.component_type).ok_or_else(|| {
                self.fault(format!("accessors[{index}] has sparse indices of an unknown type"))
            })?;
            let places =
                Layout { view: indices.buffer_view, offset: indices.byte_offset, component: kind, width: 1 };
            let values = Layout { view: values.buffer_view, offset: values.byte_offset, component, width };
            for ([place], value) in
                self.elements(&places, count)?.into_iter().zip(self.elements(&values, count)?)
            {
                let outside = || self.fault(format!("accessors[{index}] has a sparse index past its end"));
                *elements.get_mut(place as usize).ok_or_else(outside)? = value;
            }
        }
        if accessor.normalized {
            elements.as_flattened_mut().iter_mut().for_each(|it| *it = component.normalized(*it));
        }
        Ok(elements)
    }

    /// The same, of an accessor whose numbers are an attribute of a Draco mesh.
    pub(super) fn draco_accessor<const N: usize>(
        &mut self,
        index: usize,
        mesh: &draco_core::Mesh,
        id: usize,
    ) -> Result<Vec<[f64; N]>, Error> {
        let (component, _) = self.kind::<N>(index)?;
        let attribute = u32::try_from(id).ok().and_then(|id| mesh.attribute_by_unique_id(id));
        let attribute = attribute
            .ok_or_else(|| self.fault(format!("the Draco data of accessors[{index}] is missing")))?;
        self.reader.count_unpacked(self.source, mesh.num_points() * size_of::<[f64; N]>())?;
        let is_fraction =
            self.root.accessors[index].normalized && attribute.data_type() != draco_core::DataType::Float32;
        let read = |value: f32| if is_fraction { component.normalized(value.into()) } else { value.into() };
        Ok(attribute.read_f32s(mesh.num_points(), N).as_chunks().0.iter().map(|it| it.map(read)).collect())
    }

    /// The type of an accessor's numbers, and how many of them each element has.
    fn kind<const N: usize>(&self, index: usize) -> Result<(Component, usize), Error> {
        let accessor = self.item(&self.root.accessors, index, "accessors")?;
        let widths = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];
        let width = widths.into_iter().find(|(name, _)| *name == accessor.r#type).map(|(_, width)| width);
        let width =
            width.filter(|width| (*width == N || (*width, N) == (4, 3)) && accessor.count <= ELEMENTS_MAX);
        Component::of(accessor.component_type).zip(width).ok_or_else(|| {
            self.fault(format!("accessors[{index}] must have up to {ELEMENTS_MAX} elements of {N} numbers"))
        })
    }

    fn elements<const N: usize>(&mut self, layout: &Layout, count: usize) -> Result<Vec<[f64; N]>, Error> {
        let &Layout { view, offset, component, width } = layout;
        let (bytes, size) = (self.view(view)?, component.size());
        let stride =
            Some(self.root.buffer_views[view].byte_stride).filter(|it| *it > 0).unwrap_or(size * width);
        let element = |index: usize| {
            let bytes = bytes.get(index.checked_mul(stride)?.checked_add(offset)?..)?.get(..size * N)?;
            Some(std::array::from_fn(|at| component.read(&bytes[at * size..])))
        };
        let elements: Option<_> = (0..count).map(element).collect();
        elements.ok_or_else(|| self.fault(format!("an accessor reads past the end of bufferViews[{view}]")))
    }
}
