//! The base colour of a glTF material, its texture, and where that is cut out.

use std::sync::Arc;

use callboard_api::{Error, ErrorCode};
use glam::{DAffine2, DMat2, DVec2};

use super::document::Document;
use super::schema::TextureTransform;
use crate::assets::picture::{Cutout, read_bitmap};
use crate::material::{Material, Texture, Wrap};

pub(super) struct Look {
    pub(super) material: Option<Arc<Material>>,
    /// Which texture coordinates it uses, and what it does to them.
    pub(super) uv_set: u32,
    pub(super) uv_transform: DAffine2,
    /// False if all of it is cut out.
    pub(super) visible: bool,
}

/// glTF's colours are linear.
pub(super) fn to_srgb(linear: f64) -> f64 {
    match linear.clamp(0.0, 1.0) {
        dark if dark <= 0.003_130_8 => dark * 12.92,
        linear => crate::math::tidy_number(1.055 * libm::pow(linear, 1.0 / 2.4) - 0.055),
    }
}

impl TextureTransform {
    fn affine(&self) -> DAffine2 {
        // Anticlockwise in a picture whose V goes down.
        let turn = DMat2::from_angle(-self.rotation);
        let scale = DMat2::from_diagonal(self.scale.map_or(DVec2::ONE, DVec2::from));
        DAffine2::from_mat2_translation(turn * scale, self.offset.into())
    }
}

impl Document<'_, '_> {
    pub(super) fn look(&mut self, index: Option<usize>) -> Result<Look, Error> {
        let mut look = Look { material: None, uv_set: 0, uv_transform: DAffine2::IDENTITY, visible: true };
        let Some(index) = index else { return Ok(look) };
        let given = self.item(&self.root.materials, index, "materials")?;
        let base = given.extensions.diffuse.as_ref().unwrap_or(&given.pbr_metallic_roughness);
        let [red, green, blue, opacity] = base.base_color_factor.unwrap_or([1.0; 4]);
        // The opacity that a texel needs. Nothing is blended: glass is drawn solid, and leaves are cut out.
        let least = match &*given.alpha_mode {
            "MASK" => given.alpha_cutoff.unwrap_or(0.5) / opacity.max(1e-9),
            "BLEND" if opacity <= 0.0 => f32::INFINITY,
            "BLEND" => 0.5,
            _ => 0.0,
        };
        look.visible = least <= 1.0;
        let color = [red, green, blue].map(|level| to_srgb(level.into()));
        let mut material = Material::new(given.name.as_deref().unwrap_or("Unnamed"), color);
        material.glows = given.extensions.unlit.is_some();
        if let Some(texture) = &base.base_color_texture {
            let transform = &texture.extensions.transform;
            material.texture = self.texture(texture.index, Cutout((least * 255.0).ceil() as u8))?;
            (look.uv_set, look.uv_transform) =
                (transform.tex_coord.unwrap_or(texture.tex_coord), transform.affine());
        }
        Ok(Look { material: Some(Arc::new(material)), ..look })
    }

    /// None if the picture is missing or in another format: the mesh is still of use.
    fn texture(&mut self, index: usize, cutout: Cutout) -> Result<Option<Arc<Texture>>, Error> {
        let texture = self.item(&self.root.textures, index, "textures")?;
        let sampler = texture.sampler.and_then(|index| self.root.samplers.get(index));
        let wrap = sampler.map_or([0; 2], |it| [it.wrap_s, it.wrap_t]).map(|code| match code {
            33071 => Wrap::Clamp,
            33648 => Wrap::Mirror,
            _ => Wrap::Repeat,
        });
        for image in [texture.extensions.webp.source, texture.source].into_iter().flatten() {
            let key = (image, cutout, wrap);
            if !self.textures.contains_key(&key) {
                let texture = match self.image(image, cutout, wrap) {
                    Err(error) if error.code != ErrorCode::ResourceExhausted => {
                        tracing::warn!(
                            "{}: images[{image}] is left out: {}",
                            self.source.name(),
                            error.message
                        );
                        None
                    }
                    read => Some(Arc::new(read?)),
                };
                self.textures.insert(key, texture);
            }
            if let Some(texture) = &self.textures[&key] {
                return Ok(Some(texture.clone()));
            }
        }
        Ok(None)
    }

    fn image(&mut self, index: usize, cutout: Cutout, wrap: [Wrap; 2]) -> Result<Texture, Error> {
        let image = self.item(&self.root.images, index, "images")?;
        let bitmap = match image.buffer_view {
            Some(view) => read_bitmap(self.source, &self.view(view)?, cutout, self.reader),
            None => read_bitmap(self.source, &self.fetch(&image.uri)?, cutout, self.reader),
        };
        Ok(Texture::new(format!("{}#{index}", self.source.path()), bitmap?, wrap))
    }
}
