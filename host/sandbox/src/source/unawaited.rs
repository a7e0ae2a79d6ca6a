//! Finds the async helpers that assert and are called without `await`, and has the test watch those calls. The other
//! half is guests/js/runtime/testing/unawaited.js.
//!
//! Invariant: every line stays where it was, and a file with no such call is not changed.

use std::collections::BTreeSet;

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression};
use oxc::semantic::{AstNode, Semantic};
use oxc::span::{GetSpan, Span};

use super::Sources;
use super::syntax::with_syntax;

const ASSERTIONS: [&str; 5] = ["expect", "assert", "eventually", "always", "never"];
/// Their callbacks are awaited.
const DECLARATIONS: [&str; 6] = ["test(", "test.", "it(", "it.", "beforeEach(", "afterEach("];
const WATCH: &str = "globalThis[Symbol.for(\"callboard.unawaited\")]";

/// A function, with the names of what it calls.
struct Function {
    name: Option<String>,
    is_async: bool,
    span: Span,
    calls: BTreeSet<String>,
}

/// A call whose promise is thrown away.
enum Dropped {
    /// Of what has this name, or of the function that is written there.
    Call(Span, Option<String>),
    /// The same for the callback of a `forEach`.
    Callback(Span, Option<String>),
}

/// Spares most files a parser.
fn has_async_helper(text: &str) -> bool {
    text.lines().any(|line| {
        let is_declaration = DECLARATIONS.iter().any(|it| line.trim_start().starts_with(it));
        line.matches("async").count() > usize::from(is_declaration)
    })
}

fn name_of(expression: &Expression) -> Option<String> {
    match expression.get_inner_expression() {
        Expression::Identifier(it) => Some(it.name.to_string()),
        Expression::StaticMemberExpression(it)
            if ASSERTIONS.iter().any(|name| it.object.is_specific_id(name)) =>
        {
            name_of(&it.object)
        }
        Expression::StaticMemberExpression(it) => Some(it.property.name.to_string()),
        _ => None,
    }
}

fn function(syntax: &Semantic, node: &AstNode) -> Option<Function> {
    let (is_async, own_name) = match node.kind() {
        AstKind::Function(it) => (it.r#async, it.name().map(|name| name.to_string())),
        AstKind::ArrowFunctionExpression(it) => (it.r#async, None),
        _ => return None,
    };
    let name = match syntax.nodes().parent_kind(node.id()) {
        AstKind::VariableDeclarator(it) => it.id.get_identifier_name().map(|name| name.to_string()),
        AstKind::MethodDefinition(it) => it.key.static_name().map(Into::into),
        AstKind::PropertyDefinition(it) => it.key.static_name().map(Into::into),
        AstKind::ObjectProperty(it) => it.key.static_name().map(Into::into),
        _ => own_name,
    };
    Some(Function { name, is_async, span: node.span(), calls: BTreeSet::new() })
}

fn dropped(call: &CallExpression) -> Dropped {
    match (name_of(&call.callee), call.arguments.first().and_then(|it| it.as_expression())) {
        (Some(name), Some(callback)) if name == "forEach" => {
            Dropped::Callback(callback.span(), name_of(callback))
        }
        (name, _) => Dropped::Call(call.span, name),
    }
}

fn survey(syntax: &Semantic) -> (Vec<Function>, Vec<Dropped>) {
    let nodes = syntax.nodes();
    let (ids, mut functions): (Vec<_>, Vec<_>) =
        nodes.iter().filter_map(|node| Some((node.id(), function(syntax, node)?))).unzip();
    let mut all_dropped = Vec::new();
    for node in nodes.iter() {
        let AstKind::CallExpression(call) = node.kind() else { continue };
        // What a loop without a count asserts, it is meant to assert for as long as the test lasts.
        let has_an_end = |outer: &&AstNode| match outer.kind() {
            AstKind::WhileStatement(_) | AstKind::DoWhileStatement(_) => false,
            AstKind::ForStatement(it) => it.test.is_some(),
            AstKind::ForOfStatement(it) => !it.r#await,
            _ => true,
        };
        let mut outers = nodes.ancestors(node.id()).take_while(has_an_end);
        if let Some(index) = outers.find_map(|it| ids.binary_search(&it.id()).ok()) {
            functions[index].calls.extend(name_of(&call.callee));
        }
        if matches!(nodes.parent_kind(node.id()), AstKind::ExpressionStatement(_)) {
            all_dropped.push(dropped(call));
        }
    }
    (functions, all_dropped)
}

pub(super) fn apply(sources: &mut Sources) {
    let own = || sources.files.iter().filter(|(path, _)| !path.contains("node_modules/"));
    if !own().any(|(_, file)| has_async_helper(&file.text)) {
        return;
    }
    // A file that does not parse is refused if it is imported.
    let surveys =
        own().filter_map(|(path, file)| Some((path.clone(), with_syntax(path, &file.text, survey).ok()?)));
    let surveys: Vec<_> = surveys.collect();
    let functions = || surveys.iter().flat_map(|(_, (functions, _))| functions);
    // Functions are told apart by their names alone, which also holds across files and for methods.
    let mut asserting = BTreeSet::from(ASSERTIONS.map(str::to_owned));
    loop {
        let callers =
            functions().filter(|it| !it.calls.is_disjoint(&asserting)).filter_map(|it| it.name.clone());
        let new: Vec<_> = callers.filter(|it| !asserting.contains(it)).collect();
        if new.is_empty() {
            break;
        }
        asserting.extend(new);
    }
    let is_helper = |it: &&Function| it.is_async && !it.calls.is_disjoint(&asserting);
    let helpers: BTreeSet<_> = functions().filter(is_helper).filter_map(|it| it.name.as_ref()).collect();
    for (path, (functions, dropped)) in &surveys {
        let Some(file) = sources.files.get_mut(path) else { continue };
        let starts: BTreeSet<_> = functions.iter().filter(is_helper).map(|it| it.span.start).collect();
        let mut insertions = Vec::new();
        for it in dropped {
            let (Dropped::Call(span, name) | Dropped::Callback(span, name)) = it;
            // One that is called where it is written stands in brackets.
            let is_written_here = || starts.contains(&span.start) || starts.contains(&(span.start + 1));
            if name.as_ref().map_or_else(is_written_here, |name| helpers.contains(name)) {
                let kind = if matches!(it, Dropped::Call(..)) { "call" } else { "callback" };
                insertions.extend([(span.start, format!("{WATCH}.{kind}(")), (span.end, ")".into())]);
            }
        }
        insertions.sort_by_key(|it| std::cmp::Reverse(it.0));
        insertions.iter().for_each(|(offset, text)| file.text.insert_str(*offset as usize, text));
    }
}
