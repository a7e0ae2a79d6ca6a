//! Sends the project's level files to the world as they are now, whenever a call names one.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Result;
use callboard_api::{Error, ErrorCode, Operation, same_name};
use callboard_runner::is_level_file;
use callboard_runner::uploads::{LevelFiles, level_files, send_level};
use parking_lot::Mutex;
use serde_json::Value;

use crate::link::Route;
use crate::project::Project;

/// The names of the parameters of built-in commands that take a level.
const PARAMETERS: [&str; 2] = ["levelPath", "level"];

#[derive(Default)]
pub(crate) struct Levels {
    /// The file that each folder of uploads was made from. An assistant sees their paths in results, and uses them.
    sent: Mutex<HashMap<String, PathBuf>>,
}

impl Levels {
    /// The path to load for a level as an assistant names it.
    pub(crate) async fn path(&self, link: &Route<'_>, project: &Project, level: &str) -> Result<String> {
        let file = match LevelFiles::split(level) {
            Some((folder, _)) => self.sent.lock().get(folder).cloned(),
            None => project.file(level).ok().filter(|_| is_level_file(level)),
        };
        let Some(file) = file else { return Ok(level.to_owned()) };
        // A game's own scene may be in the project too.
        if link.call("ListAssets", Value::Null).await.is_err_and(|it| is_unimplemented(&it)) {
            return Ok(level.to_owned());
        }
        let read = file.clone();
        let files = tokio::task::spawn_blocking(move || level_files(&read)).await??;
        self.sent.lock().insert(files.folder(), file);
        send_level(&files, |command, parameters| link.call(command, parameters)).await
    }

    /// Puts those paths into a command's parameters, and into those of a batch's items.
    pub(crate) async fn send_for(
        &self,
        link: &Route<'_>,
        project: &Project,
        command: &str,
        parameters: &mut Value,
    ) -> Result<()> {
        let mut places = Vec::new();
        find_levels(command, parameters, &mut places);
        for level in places {
            *level = self.path(link, project, level).await?;
        }
        Ok(())
    }
}

fn is_unimplemented(error: &anyhow::Error) -> bool {
    error.downcast_ref::<Error>().is_some_and(|error| error.code == ErrorCode::Unimplemented)
}

fn find_levels<'a>(command: &str, parameters: &'a mut Value, places: &mut Vec<&'a mut String>) {
    for (name, value) in parameters.as_object_mut().into_iter().flatten() {
        let is_level = Operation::find(command).is_some() && PARAMETERS.iter().any(|it| same_name(it, name));
        match value {
            Value::String(level) if is_level => places.push(level),
            Value::Array(items) if same_name(command, "Batch") => {
                for item in items {
                    let command = item["command"].as_str().unwrap_or_default().to_owned();
                    item.get_mut("parameters").into_iter().for_each(|it| find_levels(&command, it, places));
                }
            }
            _ => {}
        }
    }
}
