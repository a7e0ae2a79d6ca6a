//! Puts the library of `callboard-godot` into the program that is being compiled.
//!
//! `cargo install` installs nothing but programs, and stable Cargo has no way to name a dependency's dynamic library.
//! But it builds one beside that crate's Rust library, whose path it gives the compiler. So each way to install has the
//! host for Godot, for the price of one more link.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]

use std::path::Path;

use proc_macro::TokenStream;

/// Its bytes, as a `&'static [u8]`. The crate that uses this has to depend on `callboard-godot`.
#[proc_macro]
pub fn godot_library(_: TokenStream) -> TokenStream {
    // A very long command line is given in a file.
    let unpack = |word: String| {
        word.strip_prefix('@').and_then(|file| std::fs::read_to_string(file).ok()).unwrap_or(word)
    };
    let arguments = std::env::args().map(unpack).collect::<Vec<_>>().join("\n");
    let rust_library =
        arguments.lines().find_map(|word| word.strip_prefix("callboard_godot=")).map(Path::new);
    let code = match rust_library.filter(|path| path.extension().is_some_and(|it| it == "rlib")) {
        Some(path) => {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let names = [
                format!("{name}.so"),
                format!("{name}.dylib"),
                format!("{}.dll", name.trim_start_matches("lib")),
            ];
            match names.into_iter().map(|name| path.with_file_name(name)).find(|it| it.is_file()) {
                Some(library) => format!("include_bytes!({library:?})"),
                // A target that links statically has no dynamic libraries.
                None => "b\"\"".to_owned(),
            }
        }
        // `cargo check` builds none, and makes no program.
        None => "b\"\"".to_owned(),
    };
    code.parse().expect("it is an expression")
}
