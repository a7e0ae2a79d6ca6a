//! The bytes of a glTF file's buffers, and of its views of them.

use std::ops::Range;
use std::sync::Arc;

use base64::Engine as _;
use callboard_api::Error;

use super::compression::decode_meshopt;
use super::document::Document;

/// A stretch of a buffer.
pub(super) struct Slice(Arc<Vec<u8>>, Range<usize>);

impl std::ops::Deref for Slice {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0[self.1.clone()]
    }
}

impl Document<'_, '_> {
    /// The bytes of a `data:` URI, or of a file beside this one.
    pub(super) fn fetch(&mut self, uri: &str) -> Result<Arc<Vec<u8>>, Error> {
        if let Some(data) = uri.strip_prefix("data:") {
            let text = data.split_once(',').map_or(data, |(_, text)| text).trim_end_matches('=');
            let decoded = base64::engine::general_purpose::STANDARD_NO_PAD.decode(text);
            return decoded
                .map(Arc::new)
                .map_err(|cause| self.fault(format!("a `data:` URI is not base64: {cause}")));
        }
        let file = self
            .reader
            .follow(self.source, &percent_decoded(uri))
            .or_else(|_| self.reader.follow(self.source, uri));
        let file =
            file.map_err(|error| Error::not_found(format!("{}: {}", self.source.name(), error.message)))?;
        self.reader.read(&file)
    }

    pub(super) fn view(&mut self, index: usize) -> Result<Slice, Error> {
        let view = self.item(&self.root.buffer_views, index, "bufferViews")?;
        let Some(packed) = &view.extensions.meshopt else {
            return self.slice(index, view.buffer, view.byte_offset, view.byte_length);
        };
        if !self.decompressed_views.contains_key(&index) {
            self.reader.count_unpacked(self.source, packed.count.saturating_mul(packed.byte_stride))?;
            let bytes = self.slice(index, packed.buffer, packed.byte_offset, packed.byte_length)?;
            let bytes = decode_meshopt(packed, &bytes).map_err(|cause| {
                self.fault(format!("the meshopt data of bufferViews[{index}] is damaged: {cause}"))
            })?;
            self.decompressed_views.insert(index, Arc::new(bytes));
        }
        let bytes = &self.decompressed_views[&index];
        Ok(Slice(bytes.clone(), 0..bytes.len()))
    }

    fn slice(&mut self, view: usize, buffer: usize, start: usize, length: usize) -> Result<Slice, Error> {
        if !self.buffers.contains_key(&buffer) {
            let bytes = match &self.item(&self.root.buffers, buffer, "buffers")?.uri {
                Some(uri) => self.fetch(uri)?,
                None => {
                    self.chunk.clone().ok_or_else(|| self.fault(format!("buffers[{buffer}] has no `uri`")))?
                }
            };
            self.buffers.insert(buffer, bytes);
        }
        let (bytes, end) = (self.buffers[&buffer].clone(), start.saturating_add(length));
        if end > bytes.len() {
            let length = bytes.len();
            return Err(
                self.fault(format!("bufferViews[{view}] ends at byte {end}, but its buffer has {length}"))
            );
        }
        Ok(Slice(bytes, start..end))
    }
}

fn percent_decoded(uri: &str) -> String {
    let mut pieces = uri.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        match piece
            .split_at_checked(2)
            .and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest)))
        {
            Some((byte, rest)) => bytes.extend([byte].iter().chain(rest.as_bytes())),
            None => bytes.extend(b"%".iter().chain(piece.as_bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
