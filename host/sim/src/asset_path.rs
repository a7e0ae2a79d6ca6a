//! The parts of a path such as `/Game/Maps/Empty`, in any letter case.

/// In lower case.
pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default()
}

pub fn strip_prefix<'a>(path: &'a str, prefix: &str) -> Option<&'a str> {
    path.split_at_checked(prefix.len())
        .filter(|(head, _)| head.eq_ignore_ascii_case(prefix))
        .map(|(_, tail)| tail)
}

/// The name in `FOLDER/Name`, or in Unreal's `FOLDER/Name.Name` and `FOLDER/Name.Name_C`.
pub(crate) fn bare_name<'a>(path: &'a str, folder: &str) -> &'a str {
    let name = strip_prefix(path, folder).unwrap_or(path);
    match name.split_once('.') {
        Some((package, object)) if package.eq_ignore_ascii_case(object.trim_end_matches("_C")) => package,
        _ => name,
    }
}
