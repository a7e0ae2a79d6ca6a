//! Finds where a test file keeps its inline snapshots, and spells their texts.

use std::ops::{Range, RangeInclusive};

use callboard_api::Error;
use oxc::ast::ast::Expression;
use oxc::span::GetSpan;

use super::syntax::{self, line_at, with_syntax};

/// One call of `toMatchInlineSnapshot` or its kin.
pub struct InlineSnapshot {
    /// Those of the whole call, `expect(...)` included.
    pub lines: RangeInclusive<usize>,
    /// That of the matcher's name.
    pub line: usize,
    /// The bytes of its text, or where that belongs.
    pub range: Range<usize>,
    /// What has to come before the text.
    separator: &'static str,
    indentation: String,
}

impl InlineSnapshot {
    /// Those of a JavaScript or TypeScript file, in the order of their texts.
    pub fn all_in(path: &str, text: &str) -> Result<Vec<Self>, Error> {
        let mut all: Vec<_> = with_syntax(path, text, |syntax| {
            let found = syntax::calls(syntax).filter_map(|call| {
                let Expression::StaticMemberExpression(member) = &call.callee else { return None };
                member.property.name.strip_suffix("InlineSnapshot")?;
                // A shape may come first, and a hint last.
                let stored =
                    call.arguments.iter().find(|it| it.as_expression().and_then(syntax::string).is_some());
                let (span, separator) = match (stored, call.arguments.last()) {
                    (Some(stored), _) => (stored.span().start..stored.span().end, ""),
                    (None, Some(shape)) => (shape.span().end..shape.span().end, ", "),
                    (None, None) => (call.span.end - 1..call.span.end - 1, ""),
                };
                let line = line_at(text, member.property.span.start);
                let own_line = text.lines().nth(line - 1).unwrap_or_default();
                Some(Self {
                    lines: line_at(text, call.span.start)..=line_at(text, call.span.end),
                    line,
                    range: span.start as usize..span.end as usize,
                    separator,
                    indentation: own_line[..own_line.len() - own_line.trim_start().len()].to_owned(),
                })
            });
            found.collect()
        })?;
        all.sort_by_key(|it: &Self| it.range.start);
        Ok(all)
    }

    /// What takes the place of its `range`, laid out as Vitest does it.
    pub fn literal(&self, text: &str) -> String {
        let Self { separator, indentation, .. } = self;
        let text = text.replace('\\', "\\\\").replace('`', "\\`").replace("${", "\\${");
        if !text.contains('\n') {
            return format!("{separator}`{text}`");
        }
        let step = if indentation.contains('\t') { "\t" } else { "  " };
        let indented = |line: &str| {
            if line.is_empty() { "\n".to_owned() } else { format!("{indentation}{step}{line}\n") }
        };
        format!("{separator}`\n{}{indentation}`", text.lines().map(indented).collect::<String>())
    }
}
