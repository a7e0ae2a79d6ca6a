//! A glTF file as it is being read.

use std::collections::BTreeMap;
use std::sync::Arc;

use callboard_api::Error;

use super::schema::Root;
use crate::assets::picture::Cutout;
use crate::assets::{Reader, Source};
use crate::material::{Texture, Wrap};

pub(super) struct Document<'a, 'r> {
    pub(super) root: &'a Root,
    pub(super) source: &'a Source,
    pub(super) reader: &'a mut Reader<'r>,
    /// The binary chunk of a GLB file.
    pub(super) chunk: Option<Arc<Vec<u8>>>,
    // What has been read, each by its index in the file.
    pub(super) buffers: BTreeMap<usize, Arc<Vec<u8>>>,
    pub(super) decompressed_views: BTreeMap<usize, Arc<Vec<u8>>>,
    pub(super) textures: BTreeMap<(usize, Cutout, [Wrap; 2]), Option<Arc<Texture>>>,
}

impl<'a> Document<'a, '_> {
    pub(super) fn fault(&self, message: impl std::fmt::Display) -> Error {
        self.source.fault(None, message)
    }

    pub(super) fn item<T>(&self, list: &'a [T], index: usize, name: &str) -> Result<&'a T, Error> {
        list.get(index)
            .ok_or_else(|| self.fault(format!("it refers to {name}[{index}], but has only {}", list.len())))
    }
}
