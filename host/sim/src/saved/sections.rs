//! What has been added to saved scenes since version 1. It follows the rest, in sections with names.
//!
//! Invariant: a section that would say nothing is left out, and a missing one is empty. So bytes from before a section
//! existed need no conversion. A section's type never changes; a new need gets a new name.

use std::collections::BTreeMap;

use callboard_api::{Error, excerpt};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::schema::Scene;
use super::{damaged, decode, encode, require};

#[derive(Default, Serialize, Deserialize)]
pub struct Sections(BTreeMap<String, Vec<u8>>);

impl Sections {
    pub fn of(scenes: &[&Scene]) -> Self {
        let mut sections = Self::default();
        sections.put("touches", scenes.iter().map(|scene| &scene.touches).collect());
        sections.put("joints", scenes.iter().map(|scene| &scene.joints).collect());
        sections
    }

    /// The inverse of [`Sections::of`].
    pub fn complete(mut self, scenes: &mut [&mut Scene]) -> Result<(), Error> {
        self.take("touches", scenes.iter_mut().map(|scene| &mut scene.touches).collect())?;
        self.take("joints", scenes.iter_mut().map(|scene| &mut scene.joints).collect())?;
        self.0.keys().next().map_or(Ok(()), |name| {
            let name = excerpt(name);
            Err(Error::invalid_argument(format!("it has the section `{name}`, from a newer Callboard")))
        })
    }

    fn put<T: Serialize>(&mut self, name: &str, lists: Vec<&Vec<T>>) {
        if lists.iter().any(|list| !list.is_empty()) {
            self.0.insert(name.to_owned(), encode(Vec::new(), &lists));
        }
    }

    fn take<T: DeserializeOwned>(&mut self, name: &str, places: Vec<&mut Vec<T>>) -> Result<(), Error> {
        let Some(bytes) = self.0.remove(name) else { return Ok(()) };
        let lists: Vec<Vec<T>> = decode(&bytes)?;
        require(lists.len() == places.len(), "a section")?;
        places.into_iter().zip(lists).for_each(|(place, list)| *place = list);
        Ok(())
    }

    /// Puts them after the bytes of what they belong to.
    pub fn after(&self, bytes: Vec<u8>) -> Vec<u8> {
        if self.0.is_empty() { bytes } else { encode(bytes, self) }
    }

    /// Reads a value, and the sections after it.
    pub fn split<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<(T, Self), Error> {
        let (value, rest) = postcard::take_from_bytes(bytes).map_err(|_| damaged("its structure"))?;
        Ok((value, if rest.is_empty() { Self::default() } else { decode(rest)? }))
    }
}
