//! Splits a WIT doc comment into its text and its `@tag value` lines.

use std::str::FromStr;

use anyhow::{Result, anyhow, bail};
use wit_parser::Docs;

pub(super) struct Tags {
    text: String,
    unused: Vec<(String, String)>,
}

impl Tags {
    pub(super) fn new(docs: &Docs) -> Self {
        let mut text = Vec::new();
        let mut unused = Vec::new();
        for line in docs.contents.as_deref().unwrap_or_default().lines().map(str::trim) {
            match line.strip_prefix('@') {
                Some(tag) => {
                    let (name, value) = tag.split_once(' ').unwrap_or((tag, ""));
                    unused.push((name.to_owned(), value.trim().to_owned()));
                }
                None => text.push(line),
            }
        }
        Self { text: text.join("\n").trim().to_owned(), unused }
    }

    pub(super) fn value(&mut self, name: &str) -> Option<String> {
        let index = self.unused.iter().position(|(tag, _)| tag == name)?;
        Some(self.unused.remove(index).1)
    }

    pub(super) fn flag(&mut self, name: &str) -> bool {
        self.value(name).is_some()
    }

    pub(super) fn words(&mut self, name: &str) -> Vec<String> {
        self.value(name).unwrap_or_default().split_whitespace().map(str::to_owned).collect()
    }

    pub(super) fn parsed<T: FromStr>(&mut self, name: &str) -> Result<Option<T>> {
        self.value(name)
            .map(|value| value.parse().map_err(|_| anyhow!("`@{name} {value}` is malformed")))
            .transpose()
    }

    /// The comment's text. A tag that nobody asked for is a typo, and would otherwise do nothing.
    pub(super) fn into_text(self) -> Result<String> {
        match self.unused.first() {
            Some((name, _)) => bail!("`@{name}` means nothing here"),
            None => Ok(self.text),
        }
    }

    /// As [`Tags::into_text`], where the reference would have a hole without it.
    pub(super) fn into_required_text(self) -> Result<String> {
        let text = self.into_text()?;
        if text.is_empty() {
            bail!("it needs a doc comment");
        }
        Ok(text)
    }
}
