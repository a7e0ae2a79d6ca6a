//! How WIT names and types are spelled in Rust.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::model::Type;

pub(super) const HEADER: &str = "// Generated from wit/ by `cargo xtask codegen`. Do not edit.\n\n";

pub(super) fn type_name(ty: &Type) -> String {
    match ty {
        Type::Bool => "bool".into(),
        Type::U8 => "u8".into(),
        Type::U32 => "u32".into(),
        Type::U64 => "u64".into(),
        Type::S32 => "i32".into(),
        Type::F64 => "f64".into(),
        Type::String => "String".into(),
        Type::Json => "Value".into(),
        Type::Bytes => "Bytes".into(),
        Type::ActorRef => "ActorRef".into(),
        Type::Id(name) | Type::Record(name) | Type::Enum(name) => name.to_upper_camel_case(),
        Type::Option(inner) => format!("Option<{}>", type_name(inner)),
        Type::List(item) => format!("Vec<{}>", type_name(item)),
    }
}

pub(super) fn field_name(wit_name: &str) -> String {
    const KEYWORDS: [&str; 10] = ["as", "box", "fn", "in", "loop", "match", "move", "ref", "static", "type"];
    let name = wit_name.to_snake_case();
    if KEYWORDS.contains(&name.as_str()) { format!("r#{name}") } else { name }
}

pub(super) fn doc_comment(text: &str) -> String {
    text.lines().map(|line| format!("/// {line}\n")).collect()
}

pub(super) fn format(source: &str) -> Result<String> {
    let mut rustfmt = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .current_dir(crate::root())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("starting rustfmt (`rustup component add rustfmt`)")?;
    rustfmt.stdin.take().context("rustfmt's input")?.write_all(source.as_bytes())?;
    let output = rustfmt.wait_with_output()?;
    ensure!(output.status.success(), "rustfmt refused the generated code");
    Ok(String::from_utf8(output.stdout)?)
}
