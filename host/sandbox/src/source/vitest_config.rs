//! Reads a project's `vitest.config`. It is never run, since it is written for Node.
//!
//! Invariant: a setting that could change a verdict is either applied or refused by its name.

use std::fs;
use std::path::Path;

use callboard_api::{Error, did_you_mean};
use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, CallExpression, Expression, ObjectPropertyKind, Statement};
use oxc::semantic::Semantic;
use serde_json::{Map, Value, json};

use super::python::inside;
use super::python_project::folders_above;
use super::syntax::{self, with_syntax};
use super::{PROJECT_MARKS, beside, normal_path};

/// What guests/js/runtime/testing/configure.js applies.
const APPLIED: [&str; 17] = [
    "clearMocks",
    "env",
    "expect",
    "fakeTimers",
    "globals",
    "hookTimeout",
    "maxConcurrency",
    "mockReset",
    "repeats",
    "restoreMocks",
    "retry",
    "sequence",
    "setupFiles",
    "tags",
    "testTimeout",
    "unstubEnvs",
    "unstubGlobals",
];
/// How Vitest's own command finds, schedules and reports tests. Callboard's has flags for that.
const NOT_OURS: [&str; 41] = [
    "allowOnly",
    "api",
    "attachmentsDir",
    "bail",
    "benchmark",
    "cache",
    "coverage",
    "css",
    "deps",
    "diff",
    "dir",
    "disableConsoleIntercept",
    "exclude",
    "execArgv",
    "fileParallelism",
    "forceRerunTriggers",
    "hideSkippedTests",
    "include",
    "includeTaskLocation",
    "isolate",
    "logHeapUsage",
    "maxWorkers",
    "minWorkers",
    "name",
    "onConsoleLog",
    "onStackTrace",
    "open",
    "outputFile",
    "passWithNoTests",
    "pool",
    "poolOptions",
    "printConsoleTrace",
    "reporters",
    "server",
    "silent",
    "slowTestThreshold",
    "strictTags",
    "teardownTimeout",
    "typecheck",
    "ui",
    "watch",
];
/// The key that stands for what only running the file would tell. Its value is the name of what is called, if any.
const COMPUTED: &str = "...";
/// Bounds how far one constant may lead to another.
const DEPTH_MAX: usize = 32;

#[derive(Default)]
pub(super) struct VitestConfig {
    pub(super) path: String,
    pub(super) settings: Map<String, Value>,
    /// Each name, and the path or name that takes its place.
    pub(super) aliases: Vec<(String, String)>,
}

impl VitestConfig {
    /// The nearest one above a test file, inside its project.
    pub(super) fn above(entry: &str) -> Result<Option<Self>, Error> {
        for folder in folders_above(entry) {
            for tool in ["vitest", "vite"] {
                for extension in ["ts", "mts", "js", "mjs", "cts", "cjs"] {
                    let path = inside(&folder, &format!("{tool}.config.{extension}"));
                    // Vite's own is Vitest's too if it says anything about tests.
                    match fs::read_to_string(&path) {
                        Ok(text) if tool == "vitest" || text.contains("test:") => {
                            return Self::read(path, &text).map(Some);
                        }
                        _ => {}
                    }
                }
            }
            if PROJECT_MARKS.iter().any(|mark| Path::new(&inside(&folder, mark)).exists()) {
                break;
            }
        }
        Ok(None)
    }

    fn read(path: String, text: &str) -> Result<Self, Error> {
        let folder = std::path::absolute(inside(&beside(&path, ""), "x")).unwrap_or_default();
        let folder = beside(&normal_path(&folder.to_string_lossy()), "");
        let all = with_syntax(&path, text, |syntax| Reader { syntax, folder: &folder }.default_export())?;
        if ["include", "dir"].iter().any(|name| all["test"].get(name).is_some()) {
            super::warn_of_patterns(&path, "`include`");
        }
        let mut config = Self { path, ..Self::default() };
        config.take(&all, &folder).map_err(|problem| {
            Error::invalid_argument(format!(
                "{}: {problem}. To run tests without this file, put a callboard.toml in a folder below it",
                config.path
            ))
        })?;
        Ok(config)
    }

    fn take(&mut self, all: &Value, folder: &str) -> Result<(), String> {
        let test = &all["test"];
        for (name, value) in [("its default export", all), ("`test`", test), ("`resolve`", &all["resolve"])] {
            if value.get(COMPUTED).is_some() {
                return Err(computed(name));
            }
        }
        let is_harmless = |plugin: &Value| plugin[COMPUTED] == "tsconfigPaths";
        if !all["plugins"].is_null()
            && !all["plugins"].as_array().is_some_and(|it| it.iter().all(is_harmless))
        {
            return Err("Vite's `plugins` cannot run in the sandbox".into());
        }
        let others = ["root", "define"].map(|name| Some((name, all.get(name)?))).into_iter().flatten();
        let own = test.as_object().into_iter().flatten().map(|(name, value)| (&**name, value));
        for (name, value) in own.chain(others).chain(all["resolve"].get("alias").map(|it| ("alias", it))) {
            match name {
                _ if NOT_OURS.contains(&name) || (name == "environment" && value == "node") => {}
                "alias" => self.take_aliases(value, folder)?,
                _ if name != "define" && !APPLIED.contains(&name) => {
                    let hint = did_you_mean(name, APPLIED);
                    return Err(format!("Callboard does not support the setting `{name}`{hint}"));
                }
                _ if is_computed(value) => return Err(computed(&format!("`{name}`"))),
                _ => drop(self.settings.insert(name.into(), value.clone())),
            }
        }
        Ok(())
    }

    fn take_aliases(&mut self, aliases: &Value, folder: &str) -> Result<(), String> {
        let pairs: Vec<_> = match aliases {
            Value::Object(all) => all.iter().map(|(name, to)| (Some(&**name), to)).collect(),
            all => all
                .as_array()
                .into_iter()
                .flatten()
                .map(|it| (it["find"].as_str(), &it["replacement"]))
                .collect(),
        };
        for (name, to) in pairs {
            let (name, to) =
                name.filter(|it| *it != COMPUTED).zip(to.as_str()).ok_or_else(|| computed("`alias`"))?;
            // Vite takes `/src` to be in the project.
            let is_in_project =
                to.starts_with('/') && !to.starts_with(folder) && Path::new(&inside(folder, to)).exists();
            let to = if to.starts_with('.') || is_in_project { inside(folder, to) } else { to.to_owned() };
            self.aliases.push((name.trim_end_matches('/').to_owned(), to));
        }
        Ok(())
    }
}

fn computed(what: &str) -> String {
    format!("{what} has to be written out, since Callboard reads this file without running it")
}

fn is_computed(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.contains_key(COMPUTED) || fields.values().any(is_computed),
        Value::Array(items) => items.iter().any(is_computed),
        _ => false,
    }
}

/// Works out literals, constants, and the usual ways to spell a path.
struct Reader<'a, 'b> {
    syntax: &'b Semantic<'a>,
    folder: &'b str,
}

impl Reader<'_, '_> {
    fn default_export(&self) -> Value {
        let exported = self.syntax.nodes().program().body.iter().find_map(|statement| match statement {
            Statement::ExportDefaultDeclaration(export) => export.declaration.as_expression(),
            _ => None,
        });
        self.value(exported, 0)
    }

    fn value(&self, expression: Option<&Expression>, depth: usize) -> Value {
        let expression = expression.filter(|_| depth < DEPTH_MAX).map(Expression::get_inner_expression);
        expression.and_then(|it| self.known(it, depth + 1)).unwrap_or_else(|| {
            let call = expression
                .and_then(|it| if let Expression::CallExpression(it) = it { Some(it) } else { None });
            json!({COMPUTED: call.and_then(|it| it.callee_name())})
        })
    }

    fn known(&self, expression: &Expression, depth: usize) -> Option<Value> {
        Some(match expression {
            Expression::BooleanLiteral(it) => it.value.into(),
            Expression::NumericLiteral(it) => it.value.into(),
            Expression::NullLiteral(_) => Value::Null,
            Expression::ArrayExpression(array) => {
                array.elements.iter().map(|it| self.value(it.as_expression(), depth)).collect()
            }
            Expression::ObjectExpression(object) => {
                let mut fields = Map::new();
                for property in &object.properties {
                    match property {
                        ObjectPropertyKind::ObjectProperty(it) => {
                            let name = it.key.static_name().unwrap_or(COMPUTED.into());
                            fields.insert(name.into(), self.value(Some(&it.value), depth));
                        }
                        ObjectPropertyKind::SpreadProperty(it) => {
                            fields.extend(self.value(Some(&it.argument), depth).as_object()?.clone());
                        }
                    }
                }
                fields.into()
            }
            Expression::Identifier(it) if it.name == "__dirname" => self.folder.into(),
            Expression::Identifier(it) => {
                let symbol = self.syntax.scoping().get_reference(it.reference_id()).symbol_id()?;
                let AstKind::VariableDeclarator(declared) = self.syntax.symbol_declaration(symbol).kind()
                else {
                    return None;
                };
                // Any other use might change it.
                let is_only_use = self.syntax.symbol_references(symbol).count() == 1;
                let value =
                    self.value(declared.id.get_binding_identifier().and(declared.init.as_ref()), depth);
                let is_fixed = !self.syntax.scoping().symbol_is_mutated(symbol)
                    && !value.is_object()
                    && !value.is_array();
                (is_only_use || is_fixed).then_some(value)?
            }
            Expression::ArrowFunctionExpression(function) => self.value(function.get_expression(), depth),
            Expression::CallExpression(call) => self.call(call, depth)?,
            Expression::NewExpression(it) if it.callee.is_specific_id("URL") => {
                self.path(&it.arguments[..1.min(it.arguments.len())], depth)?
            }
            Expression::StaticMemberExpression(it) if it.property.name == "dirname" => self.folder.into(),
            Expression::StaticMemberExpression(it) if it.property.name == "pathname" => {
                self.value(Some(&it.object), depth)
            }
            other => syntax::string(other)?.into(),
        })
    }

    fn call(&self, call: &CallExpression, depth: usize) -> Option<Value> {
        let first = || self.value(call.arguments.first().and_then(Argument::as_expression), depth);
        match call.callee_name()? {
            "defineConfig" | "defineProject" | "fileURLToPath" => Some(first()),
            "resolve" | "join" => self.path(&call.arguments, depth),
            "stringify" => Some(first()).filter(|it| !is_computed(it)).map(|it| it.to_string().into()),
            _ => None,
        }
    }

    fn path(&self, parts: &[Argument], depth: usize) -> Option<Value> {
        let mut path = self.folder.to_owned();
        for part in parts {
            let part = self.value(part.as_expression(), depth);
            let part = part.as_str()?;
            path = if Path::new(part).is_absolute() { part.to_owned() } else { inside(&path, part) };
        }
        Some(path.into())
    }
}
