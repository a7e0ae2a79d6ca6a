//! What an interpreter made of a scenario, kept as its changes to an image that all scenarios share.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;

const BLOCK_BYTES: usize = 1024;

pub(crate) struct Image {
    base: Arc<Vec<u8>>,
    length: usize,
    /// Each block that differs from the base, after its offset.
    changes: Vec<(usize, Box<[u8]>)>,
    /// The whole image, which runs that are alive together share.
    in_use: Mutex<Weak<Vec<u8>>>,
}

impl Image {
    pub(crate) fn whole(bytes: Vec<u8>) -> Self {
        Self { length: bytes.len(), base: bytes.into(), changes: Vec::new(), in_use: Mutex::default() }
    }

    pub(crate) fn on_top_of(base: Arc<Vec<u8>>, bytes: &[u8]) -> Self {
        let blocks = (0..).step_by(BLOCK_BYTES).zip(bytes.chunks(BLOCK_BYTES));
        let changed = blocks.filter(|(offset, block)| base.get(*offset..offset + block.len()) != Some(block));
        let changes = changed.map(|(offset, block)| (offset, block.into())).collect();
        Self { base, length: bytes.len(), changes, in_use: Mutex::default() }
    }

    pub(crate) fn bytes(&self) -> Arc<Vec<u8>> {
        if self.changes.is_empty() && self.length == self.base.len() {
            return self.base.clone();
        }
        let mut in_use = self.in_use.lock();
        if let Some(bytes) = in_use.upgrade() {
            return bytes;
        }
        let mut bytes = Vec::with_capacity(self.length.max(self.base.len()));
        bytes.extend_from_slice(&self.base);
        bytes.resize(self.length, 0);
        for (offset, block) in &self.changes {
            bytes[*offset..offset + block.len()].copy_from_slice(block);
        }
        let bytes = Arc::new(bytes);
        *in_use = Arc::downgrade(&bytes);
        bytes
    }
}

#[test]
fn an_image_comes_back_whole_from_the_blocks_that_changed() {
    let base: Arc<Vec<u8>> = Arc::new((0..5000).map(|index| index as u8).collect());
    for (length, changed_at, blocks) in
        [(5000, None, 0), (5000, Some(1024), 1), (7000, Some(0), 4), (10, None, 0)]
    {
        let mut bytes: Vec<u8> = (0..length).map(|index| index as u8).collect();
        changed_at.into_iter().for_each(|index: usize| bytes[index] ^= 1);
        let image = Image::on_top_of(base.clone(), &bytes);
        assert_eq!((&*image.bytes(), image.changes.len()), (&bytes, blocks));
    }
}
