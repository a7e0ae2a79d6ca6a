//! A file's syntax tree, for what reads or rewrites particular calls.

use callboard_api::Error;
use oxc::allocator::Allocator;
use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression};
use oxc::parser::Parser;
use oxc::semantic::{Semantic, SemanticBuilder};

use super::typescript::{check, source_type, with_stack_for};

pub(super) fn with_syntax<T: Send>(
    path: &str,
    text: &str,
    work: impl FnOnce(&Semantic) -> T + Send,
) -> Result<T, Error> {
    with_stack_for(path, text, || {
        let allocator = Allocator::default();
        let parsed = Parser::new(&allocator, text, source_type(path)).parse();
        check(path, text, &parsed.diagnostics)?;
        Ok(work(&SemanticBuilder::new().with_build_nodes(true).build(&parsed.program).semantic))
    })?
}

/// Outer ones first.
pub(super) fn calls<'a, 'b>(syntax: &'b Semantic<'a>) -> impl Iterator<Item = &'a CallExpression<'a>> + 'b {
    syntax.nodes().iter().filter_map(|node| match node.kind() {
        AstKind::CallExpression(call) => Some(call),
        _ => None,
    })
}

/// The value of a string that is written out.
pub(super) fn string<'a>(expression: &Expression<'a>) -> Option<&'a str> {
    match expression {
        Expression::StringLiteral(literal) => Some(literal.value.as_str()),
        Expression::TemplateLiteral(template) => template.single_quasi().map(|text| text.as_str()),
        _ => None,
    }
}

/// Counted from 1.
pub(super) fn line_at(text: &str, offset: u32) -> usize {
    text[..offset as usize].matches('\n').count() + 1
}
