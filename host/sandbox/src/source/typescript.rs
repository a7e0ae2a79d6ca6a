//! What oxc does for us: stripping TypeScript's types, and finding a module's imports.

use std::path::Path;

use callboard_api::Error;
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::diagnostics::Diagnostics;
use oxc::parser::Parser;
use oxc::semantic::SemanticBuilder;
use oxc::span::SourceType;
use oxc::syntax::module_record::{ExportImportName, ImportImportName};
use oxc::transformer::{TransformOptions, Transformer};

use super::syntax_error;

/// With `STACK_BYTES_PER_BYTE`, bounds the stack that one file can need.
const TYPESCRIPT_BYTES_MAX: usize = 1 << 20;
/// oxc recurses without a limit, so its thread gets enough stack for a file in which every byte nests one
/// level deeper. Only the part that is touched becomes resident.
const STACK_BYTES_PER_BYTE: usize = 4096;

/// Lines and columns, counted from 1: where a token is now, and where it was. Sorted.
pub(super) struct PositionMap(Vec<((u32, u32), (u32, u32))>);

impl PositionMap {
    pub(super) fn original(&self, line: u32, column: u32) -> (u32, u32) {
        let after = self.0.partition_point(|(now, _)| *now <= (line, column));
        let before = self.0[..after].last();
        let on_line = |(now, _): &&((u32, u32), _)| now.0 == line;
        before
            .filter(on_line)
            .or(self.0.get(after).filter(on_line))
            .or(before)
            .map_or((line, column), |it| it.1)
    }
}

pub(super) fn is_typescript(path: &str) -> bool {
    path.ends_with(".ts") || path.ends_with(".mts")
}

pub(super) fn source_type(path: &str) -> SourceType {
    if is_typescript(path) { SourceType::ts().with_module(true) } else { SourceType::mjs() }
}

pub(super) fn with_stack_for<T: Send>(
    path: &str,
    text: &str,
    work: impl FnOnce() -> T + Send,
) -> Result<T, Error> {
    let stack = (4 << 20) + text.len().min(TYPESCRIPT_BYTES_MAX) * STACK_BYTES_PER_BYTE;
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(stack).spawn_scoped(scope, work);
        let thread =
            thread.map_err(|error| Error::resource_exhausted(format!("{path} cannot be parsed: {error}")))?;
        thread.join().map_err(|_| Error::internal(format!("the parser failed on {path}")))
    })
}

/// `assigns_fields` is tsconfig's `useDefineForClassFields: false`, under which a field with no value is only a type.
pub(super) fn strip(path: &str, text: &str, assigns_fields: bool) -> Result<(String, PositionMap), Error> {
    if text.len() > TYPESCRIPT_BYTES_MAX {
        return Err(Error::resource_exhausted(format!(
            "{path} has {} bytes, but the limit for a TypeScript file is {TYPESCRIPT_BYTES_MAX}; split it",
            text.len()
        )));
    }
    with_stack_for(path, text, || {
        let allocator = Allocator::default();
        let mut parsed = Parser::new(&allocator, text, SourceType::ts().with_module(true)).parse();
        check(path, text, &parsed.diagnostics)?;
        let analysis = SemanticBuilder::new_compiler().with_enum_eval(true).with_check_syntax_error(true);
        let analysed = analysis.build(&parsed.program);
        check(path, text, &analysed.diagnostics)?;
        let scoping = analysed.semantic.into_scoping();
        let mut settings = TransformOptions::default();
        settings.typescript.remove_class_fields_without_initializer = assigns_fields;
        settings.assumptions.set_public_class_fields = assigns_fields;
        let transformer = Transformer::new(&allocator, Path::new(path), &settings);
        check(path, text, &transformer.build_with_scoping(scoping, &mut parsed.program).diagnostics)?;

        let options = CodegenOptions { source_map_path: Some(path.into()), ..CodegenOptions::default() };
        let output = Codegen::new().with_options(options).build(&parsed.program);
        let tokens = output.map.iter().flat_map(|map| map.get_tokens()).map(|token| {
            let now = (token.get_dst_line() + 1, token.get_dst_col() + 1);
            (now, (token.get_src_line() + 1, token.get_src_col() + 1))
        });
        let positions = PositionMap(tokens.collect());
        Ok((output.code, positions))
    })?
}

pub(super) fn check(path: &str, text: &str, diagnostics: &Diagnostics) -> Result<(), Error> {
    let Some(error) = diagnostics.errors().next() else { return Ok(()) };
    let offset = error.labels.iter().map(|label| label.offset() as usize).max().unwrap_or_default();
    let before = &text[..text.floor_char_boundary(offset)];
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|letter| *letter != '\n').count() + 1;
    Err(syntax_error(&format!("{path}:{line}:{column}"), &format!("SyntaxError: {}", error.message)))
}

/// What a module's text says of its imports.
pub(super) struct Imports {
    /// Those that it imports for more than types, `import("literal")` included.
    pub(super) specifiers: Vec<String>,
    /// Each name that it imports or passes on, after its specifier.
    pub(super) names: Vec<(String, String)>,
    pub(super) has_module_syntax: bool,
}

/// A module that does not parse gives what was found, and is refused when it is compiled.
pub(super) fn imports(path: &str, text: &str) -> Result<Imports, Error> {
    with_stack_for(path, text, || {
        let allocator = Allocator::default();
        let module = Parser::new(&allocator, text, source_type(path)).parse().module_record;
        let fixed = module.requested_modules.iter().filter(|(_, uses)| uses.iter().any(|it| !it.is_type));
        let dynamic =
            module.dynamic_imports.iter().filter_map(|it| unquoted(it.module_request.source_text(text)));
        let mut specifiers: Vec<_> =
            fixed.map(|(it, _)| it.as_str()).chain(dynamic).map(str::to_owned).collect();
        specifiers.sort();
        let imported = module.import_entries.iter().filter_map(|it| match &it.import_name {
            ImportImportName::Name(name) => Some((it.module_request.name.to_string(), name.name.to_string())),
            ImportImportName::Default(_) => Some((it.module_request.name.to_string(), "default".into())),
            ImportImportName::NamespaceObject => None,
        });
        let passed_on = module.indirect_export_entries.iter().filter_map(|it| match &it.import_name {
            ExportImportName::Name(name) => {
                Some((it.module_request.as_ref()?.name.to_string(), name.name.to_string()))
            }
            _ => None,
        });
        let names = imported.chain(passed_on).collect();
        Imports { specifiers, names, has_module_syntax: module.has_module_syntax }
    })
}

fn unquoted(literal: &str) -> Option<&str> {
    literal.strip_prefix(['"', '\'', '`'])?.strip_suffix(['"', '\'', '`'])
}

/// Whether a JavaScript module may use more than `names` of the modules that `is_meant` picks.
pub(super) fn imports_more_than(
    path: &str,
    text: &str,
    is_meant: fn(&str) -> bool,
    names: &[&str],
) -> Result<bool, Error> {
    with_stack_for(path, text, || {
        let allocator = Allocator::default();
        let module = Parser::new(&allocator, text, SourceType::mjs()).parse().module_record;
        let is_named = |name: &ImportImportName| matches!(name, ImportImportName::Name(it) if names.contains(&it.name.as_str()));
        let mut passed_on = module.indirect_export_entries.iter().chain(&module.star_export_entries);
        let mut dynamic =
            module.dynamic_imports.iter().filter_map(|it| unquoted(it.module_request.source_text(text)));
        (module.import_entries.iter())
            .any(|it| is_meant(&it.module_request.name) && !is_named(&it.import_name))
            || passed_on.any(|it| it.module_request.as_ref().is_some_and(|request| is_meant(&request.name)))
            || dynamic.any(is_meant)
    })
}
