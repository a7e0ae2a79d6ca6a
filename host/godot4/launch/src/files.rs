//! The files that get the host into a game.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use callboard_api::Error;

pub(crate) const EXTENSION: &str = "callboard.gdextension";
pub(crate) const OVERRIDES: &str = "override.cfg";
const BOOT: &str = include_str!("boot.gd");
const BLANK_SCENE: &str = "[gd_scene format=3]\n\n[node name=\"Blank\" type=\"Node\"]\n";
/// The versions of the host that the cache keeps.
const HOSTS_MAX: usize = 4;
/// What would make a game depend on its threads, or on having a window.
const SETTINGS: &str = "
[navigation]
world/map_use_async_iterations=false
world/region_use_async_iterations=false
baking/thread_model/baking_use_multiple_threads=false
avoidance/thread_model/avoidance_use_multiple_threads=false

[physics]
2d/run_on_separate_thread=false
3d/run_on_separate_thread=false

[rendering]
driver/threads/thread_model=1

[audio]
driver/mix_rate=44100

[display]
window/subwindows/embed_subwindows=true
window/size/mode=0

[application]
run/disable_stdout=false
run/disable_stderr=false
boot_splash/minimum_display_time=0

[debug]
settings/gdscript/always_track_call_stacks=true
file_logging/enable_file_logging.pc=false
";

pub(crate) fn failed(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> Error + use<> {
    let what = format!("cannot {verb} {}", path.display());
    move |error| Error::failed_precondition(format!("{what}: {error}"))
}

pub(crate) fn key_of(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}

/// A path in Godot's configuration files.
fn quoted(path: &Path) -> String {
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    format!("\"{}\"", path.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Gives the folder that has the host's library and what loads it.
pub(crate) fn install_host(cache: &Path, library: &[u8]) -> Result<PathBuf, Error> {
    // Reading all of the library would take longer than starting a game. Its start has the linker's hash of it.
    let sampled = library
        .chunks(64 << 10)
        .flat_map(|chunk| &chunk[..chunk.len().min(64)])
        .chain(&library[..library.len().min(8192)]);
    let key = key_of(&sampled.chain(BOOT.as_bytes()).copied().collect::<Vec<_>>());
    let (hosts, name) = (cache.join("hosts"), format!("callboard{}", std::env::consts::DLL_SUFFIX));
    let folder = hosts.join(format!("{key}-{}", library.len()));
    if folder.is_dir() {
        return Ok(folder);
    }
    let description = format!(
        "[configuration]\nentry_symbol=\"callboard_godot_init\"\ncompatibility_minimum=\"4.6\"\n\n[libraries]\n{}={}\n",
        std::env::consts::OS,
        quoted(&folder.join(&name))
    );
    let write = || {
        fs::create_dir_all(&hosts)?;
        remove_old_hosts(&hosts)?;
        let partial = tempfile::Builder::new().prefix(".").tempdir_in(&hosts)?;
        let files = [
            (&*name, library),
            (EXTENSION, description.as_bytes()),
            ("boot.gd", BOOT.as_bytes()),
            ("blank.tscn", BLANK_SCENE.as_bytes()),
        ];
        files.iter().try_for_each(|(name, content)| fs::write(partial.path().join(name), content))?;
        fs::create_dir(partial.path().join("bin"))?;
        let mut options = fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
        options
            .create_new(true)
            .write(true)
            .open(partial.path().join("bin/xdg-open"))?
            .write_all(b"#!/bin/sh\n")?;
        // Another run may have been quicker.
        fs::rename(partial.path(), &folder).or_else(|error| if folder.is_dir() { Ok(()) } else { Err(error) })
    };
    write().map_err(failed("write to", &hosts))?;
    Ok(folder)
}

fn remove_old_hosts(hosts: &Path) -> io::Result<()> {
    let mut found: Vec<_> = fs::read_dir(hosts)?
        .flatten()
        .map(|it| (it.metadata().and_then(|it| it.modified()).ok(), it.path()))
        .collect();
    found.sort();
    for (_, old) in found.iter().rev().skip(HOSTS_MAX - 1) {
        let _it_may_be_in_use = fs::remove_dir_all(old);
    }
    Ok(())
}

/// Godot reads this file after the game's settings. It has those of the game's own such file first.
pub(crate) fn write_overrides(
    original: &Path,
    folder: &Path,
    host_files: &Path,
    has_main_scene: bool,
) -> Result<(), Error> {
    let mut text = fs::read(original.join(OVERRIDES)).unwrap_or_default();
    let mut own = format!(
        "\n{SETTINGS}\n[autoload_prepend]\n_callboard_boot_={}\n",
        quoted(&host_files.join("boot.gd"))
    );
    if !has_main_scene {
        own += &format!("\n[application]\nrun/main_scene={}\n", quoted(&host_files.join("blank.tscn")));
    }
    text.extend(own.bytes());
    write_whole(&folder.join(OVERRIDES), &text)
}

/// A game of another run may be reading it.
pub(crate) fn write_whole(path: &Path, content: &[u8]) -> Result<(), Error> {
    let write = || {
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        file.write_all(content)?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(failed("write", path))
}
