//! The one folder whose files an assistant may name.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub(super) struct Project(PathBuf);

impl Project {
    pub(super) fn open(folder: &Path) -> Result<Self> {
        let root = folder.canonicalize().with_context(|| format!("--project {}", folder.display()))?;
        ensure!(root.is_dir(), "--project {} is not a folder", folder.display());
        Ok(Self(root))
    }

    pub(super) fn root(&self) -> &Path {
        &self.0
    }

    /// A file or folder from the root, with its links followed.
    pub(super) fn relative(&self, name: &str) -> Result<PathBuf> {
        let found = self.0.join(name).canonicalize().ok();
        let inside = found.as_ref().and_then(|path| path.strip_prefix(&self.0).ok());
        let path = inside.with_context(|| {
            format!("there is no `{name}` in the project folder {}; give a path inside it", self.0.display())
        })?;
        Ok(if path.as_os_str().is_empty() { ".".into() } else { path.to_owned() })
    }

    pub(super) fn file(&self, name: &str) -> Result<PathBuf> {
        Ok(self.0.join(self.relative(name)?))
    }
}
