//! A level, a class or a texture as bytes that need no file, which is how a recording holds them.

use std::sync::Arc;

use callboard_api::Error;
use callboard_sim::actor::Class;
use callboard_sim::level::Level;
use callboard_sim::material::Texture;
use callboard_sim::saved::{Packer, ReadLimits, Unpacker, decode, encode};
use glam::DVec3;

use crate::Assets;

/// Something that is read from files, as a recording keeps it.
pub(crate) trait Asset: Clone + Send + Sync + 'static {
    /// A recording files it under this. A new version of the schema needs a new one.
    const TOPIC: &str;

    fn pack(&self, assets: &Assets) -> Result<Vec<u8>, Error>;
    fn unpack(bytes: &[u8], assets: &Assets) -> Result<Self, Error>;
}

impl Asset for Arc<Level> {
    const TOPIC: &str = "level";

    fn pack(&self, assets: &Assets) -> Result<Vec<u8>, Error> {
        Ok(assets.packed_levels.pack(self)?.bytes.clone())
    }

    fn unpack(bytes: &[u8], assets: &Assets) -> Result<Self, Error> {
        assets.packed_levels.unpack(bytes, &mut ReadLimits::generous(assets.files.compiler()))
    }
}

fn pack_alone<T: serde::Serialize>(write: impl FnOnce(&mut Packer) -> T) -> Result<Vec<u8>, Error> {
    let mut packer = Packer::default();
    let packed = write(&mut packer);
    packer.fault.map_or_else(|| Ok(encode(Vec::new(), &(packer.library, packed))), Err)
}

fn unpack_alone<T: serde::de::DeserializeOwned>(
    bytes: &[u8],
    assets: &Assets,
) -> Result<(Unpacker, T), Error> {
    let ((library, packed), mut unpacker) = (decode(bytes)?, Unpacker::default());
    unpacker.read(library, &mut ReadLimits::generous(assets.files.compiler()))?;
    Ok((unpacker, packed))
}

impl Asset for Arc<Class> {
    const TOPIC: &str = "class";

    fn pack(&self, _: &Assets) -> Result<Vec<u8>, Error> {
        pack_alone(|packer| packer.class(self, DVec3::ONE))
    }

    fn unpack(bytes: &[u8], assets: &Assets) -> Result<Self, Error> {
        unpack_alone(bytes, assets).and_then(|(unpacker, class)| unpacker.class(&class).map(Arc::new))
    }
}

impl Asset for Arc<Texture> {
    const TOPIC: &str = "texture";

    fn pack(&self, _: &Assets) -> Result<Vec<u8>, Error> {
        pack_alone(|packer| packer.texture(self))
    }

    fn unpack(bytes: &[u8], assets: &Assets) -> Result<Self, Error> {
        unpack_alone(bytes, assets).and_then(|(unpacker, index)| unpacker.texture(index))
    }
}
