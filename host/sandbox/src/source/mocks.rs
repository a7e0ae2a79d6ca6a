//! Rewrites the files that use `vi.mock`, so that their mocks come before their imports. The other half is
//! guests/js/runtime/testing/mocks.js.
//!
//! Invariant: every line stays where it was, so stack traces need no map.

use std::collections::{BTreeMap, BTreeSet};

use callboard_api::Error;
use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression, ImportDeclarationSpecifier as Binding, Statement};
use oxc::semantic::Semantic;
use oxc::span::{GetSpan, Span};
use serde_json::{Value, json};

use super::javascript::{COMMONJS_PREFIX, SDK_PREFIX};
use super::packages::Target;
use super::syntax::{self, with_syntax};
use super::{Sources, beside, javascript, typescript};

/// What a rewritten file imports mocks.js by.
const RUNTIME: &str = "callboard:testing/mocks.js";
/// The functions of `vi` that take a module's path.
const NAMING: [&str; 4] = ["mock", "unmock", "importActual", "importMock"];
const HOISTED: [&str; 3] = ["mock", "unmock", "hoisted"];

/// Spares most files a parser. Packages are left as they are, as Vitest leaves them.
pub(super) fn may_mock(path: &str, text: &str) -> bool {
    let is_named = |name: &&str| text.contains(&format!(".{name}(")) || text.contains(&format!(".{name}<"));
    !path.contains("node_modules/") && NAMING.iter().chain(&HOISTED).any(is_named)
}

fn function_of_vi<'a>(call: &CallExpression<'a>) -> Option<&'a str> {
    let Expression::StaticMemberExpression(member) = &call.callee else { return None };
    (member.object.is_specific_id("vi") || member.object.is_specific_id("vitest"))
        .then(|| member.property.name.as_str())
}

/// The argument that names a module, as a string or as `import("...")`.
fn named_module<'a>(call: &CallExpression<'a>) -> Option<(&'a str, Span)> {
    function_of_vi(call).filter(|name| NAMING.contains(name))?;
    let argument = call.arguments.first()?.as_expression()?;
    let path = if let Expression::ImportExpression(import) = argument { &import.source } else { argument };
    Some((syntax::string(path)?, argument.span()))
}

/// The specifiers that a file gives to `vi`, each with whether that is to mock it.
pub(super) fn specifiers(path: &str, text: &str) -> Result<Vec<(String, bool)>, Error> {
    if !may_mock(path, text) {
        return Ok(Vec::new());
    }
    with_syntax(path, text, |syntax| {
        let named = syntax::calls(syntax).filter_map(|call| {
            Some((
                named_module(call)?.0.to_owned(),
                function_of_vi(call).is_some_and(|it| HOISTED.contains(&it)),
            ))
        });
        named.collect()
    })
}

/// The specifier of the file that mocks a module if no factory does: in `__mocks__` beside it, or for a package in `top`.
pub(super) fn stand_in(specifier: &str, file: Option<&str>, top: &str) -> String {
    match file.filter(|file| !file.contains("node_modules/")) {
        Some(file) => beside(file, &format!("__mocks__/{}", file.rsplit('/').next().unwrap_or_default())),
        None => beside(top, &format!("__mocks__/{}", specifier.trim_start_matches("node:"))),
    }
}

/// What a mock is known by: its module's path, or its name if there is no such module.
fn key(sources: &Sources, specifier: &str, importer: &str) -> String {
    let is_empty = matches!(sources.manifest.target(specifier, importer), Some(Target::Empty));
    match javascript::find(sources, specifier, importer) {
        Ok(path) if !is_empty => path,
        _ if javascript::is_relative(specifier) => beside(importer, specifier),
        _ => specifier.trim_start_matches("node:").to_owned(),
    }
}

/// A mock is an object of exports, as a CommonJS module is.
fn mock_name(key: &str) -> String {
    format!("{COMMONJS_PREFIX}mock:{key}")
}

/// The module that an import means, if that is a mock or what makes them.
pub(super) fn resolve(sources: &Sources, specifier: &str, importer: &str) -> Option<String> {
    if specifier == RUNTIME && sources.needs_tests {
        return Some(specifier.into());
    }
    let is_authors = !importer.contains("node_modules/")
        && ![COMMONJS_PREFIX, SDK_PREFIX].iter().any(|it| importer.starts_with(it));
    let key = (is_authors && !sources.mocked.is_empty()).then(|| key(sources, specifier, importer))?;
    sources.mocked.contains(&key).then(|| mock_name(&key))
}

/// Finds the modules that are mocked, and rewrites the files that have to know.
pub(super) fn apply(sources: &mut Sources) -> Result<(), Error> {
    let mut mocked = BTreeMap::new();
    let mut rewritten = BTreeSet::new();
    for (path, file) in sources.files.iter().filter(|(path, file)| may_mock(path, &file.text)) {
        rewritten.insert(path.clone());
        for (specifier, _) in specifiers(path, &file.text)?.into_iter().filter(|it| it.1) {
            if javascript::is_sdk(&specifier) {
                return Err(Error::invalid_argument(format!(
                    "{path}: \"{specifier}\" cannot be mocked; use vi.spyOn on its objects, such as `world`"
                )));
            }
            mocked.insert(key(sources, &specifier, path), (specifier, path.clone()));
        }
    }
    if rewritten.is_empty() {
        return Ok(());
    }
    sources.mocked = mocked.keys().cloned().collect();
    // Every import starts from one of these.
    rewritten.extend(sources.manifest.setup_files().chain([&*sources.entry]).map(str::to_owned));
    let graph = Graph::of(sources)?;
    let declared: Value = mocked.values().map(|(specifier, path)| graph.mock(specifier, path)).collect();
    let mut texts = Vec::new();
    for (path, file) in sources.files.iter().filter(|(path, _)| rewritten.contains(*path)) {
        let text = with_syntax(path, &file.text, |syntax| rewrite(syntax, path, &graph, &declared))?;
        texts.push((path.clone(), text));
    }
    for (path, text) in texts {
        sources.files.entry(path).and_modify(|file| file.text = text);
    }
    Ok(())
}

/// Which of the author's files import what.
struct Graph<'a> {
    sources: &'a Sources,
    /// The keys that each file imports.
    edges: BTreeMap<&'a str, Vec<String>>,
    /// The names that any file imports from each key.
    names: BTreeMap<String, BTreeSet<String>>,
}

impl<'a> Graph<'a> {
    fn of(sources: &'a Sources) -> Result<Self, Error> {
        let mut graph = Self { sources, edges: BTreeMap::new(), names: BTreeMap::new() };
        for (path, file) in sources.files.iter().filter(|(path, _)| !path.contains("node_modules/")) {
            let imports = typescript::imports(path, &file.text)?;
            graph.edges.insert(path, imports.specifiers.iter().map(|it| key(sources, it, path)).collect());
            for (specifier, name) in imports.names {
                graph.names.entry(key(sources, &specifier, path)).or_default().insert(name);
            }
        }
        Ok(graph)
    }

    /// The mocks that the imports of a file lead to.
    fn needs(&self, file: &str) -> BTreeSet<&str> {
        let (mut seen, mut unread) = (BTreeSet::new(), vec![file]);
        while let Some(file) = unread.pop() {
            for key in self.edges.get(file).into_iter().flatten() {
                if seen.insert(&**key) && !self.sources.mocked.contains(key) {
                    unread.push(key);
                }
            }
        }
        seen.retain(|key| self.sources.mocked.contains(*key));
        seen
    }

    fn file(&self, path: &str) -> Value {
        json!({"name": javascript::module_name(self.sources, path), "needs": self.needs(path)})
    }

    fn actual(&self, specifier: &str, importer: &str) -> Value {
        javascript::find(self.sources, specifier, importer)
            .map_or_else(|error| json!({"error": error, "needs": []}), |path| self.file(&path))
    }

    /// What `importModule` takes.
    fn import(&self, specifier: &str, importer: &str) -> Value {
        match key(self.sources, specifier, importer) {
            key if self.sources.mocked.contains(&key) => {
                json!({"name": mock_name(&key), "needs": [key]})
            }
            _ => self.actual(specifier, importer),
        }
    }

    /// What the functions of `vi` take.
    fn mock(&self, specifier: &str, importer: &str) -> Value {
        let key = key(self.sources, specifier, importer);
        let stand_in = self.sources.manifest.stand_ins.get(importer).and_then(|it| it.get(specifier));
        json!({
            "actual": self.actual(specifier, importer),
            "standIn": stand_in.map(|path| self.file(path)),
            "imported": self.names.get(&key).unwrap_or(&BTreeSet::new()),
            "key": key,
        })
    }
}

/// The call, if it is one that is to come before the imports.
fn hoisted<'a, 'b>(expression: &'b Expression<'a>) -> Option<&'b CallExpression<'a>> {
    match expression.get_inner_expression() {
        Expression::AwaitExpression(waiting) => hoisted(&waiting.argument),
        Expression::CallExpression(call) => {
            let name = function_of_vi(call).filter(|it| HOISTED.contains(it))?;
            (name == "hoisted" || named_module(call).is_some()).then_some(call)
        }
        _ => None,
    }
}

/// Each hoisted statement becomes a function where it stands. The first line calls those, and then imports the rest.
fn rewrite(syntax: &Semantic, path: &str, graph: &Graph, declared: &Value) -> String {
    let (mut edits, mut hoisted_calls) = (Vec::<(Span, String)>::new(), Vec::new());
    let mut first = format!("import * as __mocks from \"{RUNTIME}\"; __mocks.declare({declared});");
    let mut imports = String::new();
    for (index, statement) in syntax.nodes().program().body.iter().enumerate() {
        let inner = match statement {
            Statement::ImportDeclaration(import) if !javascript::is_sdk(&import.source.value) => {
                let module = graph.import(&import.source.value, path);
                imports += &format!("const __import{index} = await __mocks.importModule({module});");
                edits.push((import.span, ";".into()));
                for binding in import.specifiers.iter().flatten() {
                    edits.extend(uses(syntax, binding, &format!("__import{index}")));
                }
                continue;
            }
            Statement::ExpressionStatement(it) if hoisted(&it.expression).is_some() => {
                hoisted_calls.extend(hoisted(&it.expression).map(GetSpan::span));
                it.expression.span()
            }
            Statement::VariableDeclaration(it)
                if it.declarations.iter().all(|it| it.init.as_ref().and_then(hoisted).is_some()) =>
            {
                let names = it.declarations.iter().flat_map(|it| it.id.get_binding_identifiers());
                first.extend(names.map(|it| format!("let {};", it.name)));
                let Some(all) = it.declarations.iter().map(GetSpan::span).reduce(Span::merge) else {
                    continue;
                };
                all
            }
            _ => continue,
        };
        first += &format!("await __hoisted{index}();");
        let opening = format!(";async function __hoisted{index}() {{(");
        edits.push((Span::new(statement.span().start, inner.start), opening));
        edits.push((Span::new(inner.end, statement.span().end), ")}".into()));
    }
    for node in syntax.nodes().iter() {
        match node.kind() {
            AstKind::CallExpression(call) => {
                let Some((specifier, span)) = named_module(call) else { continue };
                let is_too_late = function_of_vi(call).is_some_and(|it| HOISTED.contains(&it))
                    && !hoisted_calls.contains(&call.span);
                // `vi` refuses a plain string.
                let module = if is_too_late { json!(specifier) } else { graph.mock(specifier, path) };
                edits.push((span, module.to_string()));
            }
            AstKind::ImportExpression(import) => {
                let specifier = syntax::string(&import.source).filter(|it| !javascript::is_sdk(it));
                let is_taken = edits.iter().any(|(span, _)| *span == import.span);
                if let Some(specifier) = specifier.filter(|_| !is_taken) {
                    edits.push((
                        import.span,
                        format!("__mocks.importModule({})", graph.import(specifier, path)),
                    ));
                }
            }
            _ => {}
        }
    }
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (source, mut text, mut end) = (syntax.source_text(), first + &imports, 0);
    for (span, replacement) in edits {
        text.extend([&source[end..span.start as usize], &replacement]);
        text.extend(span.source_text(source).matches('\n'));
        end = span.end as usize;
    }
    text + &source[end..]
}

/// Each use of an imported name reads it from its module, so that it stays live.
fn uses(syntax: &Semantic, binding: &Binding, module: &str) -> Vec<(Span, String)> {
    let value = match binding {
        Binding::ImportSpecifier(it) => format!("{module}[{}]", json!(it.imported.name().as_str())),
        Binding::ImportDefaultSpecifier(_) => format!("{module}.default"),
        Binding::ImportNamespaceSpecifier(_) => module.to_owned(),
    };
    let (local, nodes) = (binding.local(), syntax.nodes());
    let edit = |node| match nodes.parent_kind(node) {
        AstKind::ObjectProperty(property) if property.shorthand => {
            (property.span, format!("{}: {value}", local.name))
        }
        _ => (nodes.kind(node).span(), value.clone()),
    };
    let mut edits: Vec<_> =
        syntax.symbol_references(local.symbol_id()).map(|it| edit(it.node_id())).collect();
    edits.dedup();
    edits
}
