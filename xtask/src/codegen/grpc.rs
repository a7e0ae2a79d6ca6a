//! The gRPC services and messages of `host/tongsim/proto`, as Rust. protox compiles them, so nobody needs `protoc`.

use std::fmt::Write;
use std::fs;

use anyhow::Result;
use prost::Message;

use crate::root;

const PACKAGES: [&str; 6] = ["common", "object", "demo_rl", "arena", "capture", "voxel"];

pub(super) fn generate() -> Result<String> {
    let files = PACKAGES.map(|package| format!("tongsim_lite/{package}.proto"));
    let mut descriptors = protox::compile(files, [root().join("host/tongsim/proto")])?;
    descriptors.file.iter_mut().for_each(|file| file.source_code_info = None);
    let encoded = descriptors.encode_to_vec();

    let scratch = root().join(format!("target/tmp/grpc-{}", std::process::id()));
    fs::create_dir_all(&scratch)?;
    let builder = tonic_prost_build::configure().build_client(false).emit_rerun_if_changed(false);
    builder.out_dir(&scratch).compile_fds(descriptors)?;
    let mut code =
        String::from("// Generated from host/tongsim/proto by `cargo xtask codegen`. Do not edit.\n\n");
    for package in PACKAGES {
        let module = fs::read_to_string(scratch.join(format!("tongsim_lite.{package}.rs")))?;
        writeln!(code, "pub mod {package} {{\n{module}\n}}")?;
    }
    fs::remove_dir_all(scratch)?;
    writeln!(code, "/// For reflection.\npub const DESCRIPTORS: &[u8] = b\"{}\";", encoded.escape_ascii())?;
    super::rust::format(&code)
}
