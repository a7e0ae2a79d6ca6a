//! Cuts the beginning of a script out as a scenario: the part that sets the scene and states the rules.
//!
//! Invariant: it goes by indentation alone, so each slice is a guess, which counts only if it fails as the script did.
//! Every line keeps its number.

use std::path::Path;

const SLICES_MAX: usize = 40;
/// What a test or a main function starts with.
const HEADS: [&str; 9] = [
    "export default",
    "test(",
    "test.",
    "it(",
    "it.",
    "def main",
    "async def main",
    "def test",
    "async def test",
];
/// What surrounds tests, and has no place in a scenario.
const FRAMES: [&str; 4] = ["describe(", "describe.", "class Test", "if __name__"];
const LOOPS: [&str; 4] = ["for ", "for(", "while ", "while("];

pub(crate) struct Script<'a> {
    pub(crate) source: &'a str,
    pub(crate) is_python: bool,
    /// That of the test or the run.
    pub(crate) name: &'a str,
    /// From 1, if it failed in this file.
    pub(crate) failed_line: Option<usize>,
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn starts_with(line: &str, words: &[&str]) -> bool {
    words.iter().any(|word| line.trim_start().starts_with(word))
}

/// The line after a statement and all that is indented under it.
fn end_of(lines: &[&str], start: usize) -> usize {
    let goes_on = |line: &&&str| {
        let closes = starts_with(line, &["}", ")", "]", "else", "elif", "except", "finally"]);
        line.trim().is_empty()
            || indent(line) > indent(lines[start])
            || (indent(line) == indent(lines[start]) && closes)
    };
    start + 1 + lines[start + 1..].iter().take_while(goes_on).count()
}

impl Script<'_> {
    /// The shortest first.
    pub(crate) fn slices(&self) -> Vec<String> {
        let lines: Vec<_> = self.source.lines().collect();
        let heads: Vec<_> = (0..lines.len()).filter(|it| starts_with(lines[*it], &HEADS)).collect();
        let has_failure = |head: &&usize| {
            self.failed_line.is_some_and(|it| (**head..end_of(&lines, **head)).contains(&(it - 1)))
        };
        let has_name =
            |head: &&usize| self.name.rsplit([' ', ':']).next().is_some_and(|it| lines[**head].contains(it));
        let head = heads.iter().find(has_failure).or(heads.iter().find(has_name)).or(heads.first()).copied();
        let body = head.map_or(0..lines.len(), |head| head + 1..end_of(&lines, head));

        let mut around: Vec<_> = lines.iter().map(|it| (*it).to_owned()).collect();
        for start in
            (0..lines.len()).filter(|it| starts_with(lines[*it], &HEADS) || starts_with(lines[*it], &FRAMES))
        {
            let decorators = lines[..start].iter().rev().take_while(|it| starts_with(it, &["@"])).count();
            around[start - decorators..end_of(&lines, start)].iter_mut().for_each(String::clear);
        }
        around[body.clone()].iter_mut().for_each(String::clear);
        if let Some(head) = head {
            around[head] = match (
                starts_with(lines[head], &["export default", "def main", "async def main"]),
                self.is_python,
            ) {
                (true, _) => lines[head].to_owned(),
                (_, true) => {
                    format!("{}def main():", if starts_with(lines[head], &["async"]) { "async " } else { "" })
                }
                (_, false) => "export default async function () {".to_owned(),
            };
        }
        let is_code =
            |index: &usize| !lines[*index].trim().is_empty() && !starts_with(lines[*index], &["//", "#"]);
        let Some(first) = body.clone().find(is_code) else { return Vec::new() };
        let margin = &lines[first][..indent(lines[first])];
        let next = |start: &usize| {
            Some(end_of(&lines, *start))
                .filter(|it| body.contains(it) && indent(lines[*start]) == margin.len())
        };
        let mut slices = Vec::new();
        for cut in std::iter::successors(Some(first), next).take(SLICES_MAX) {
            // An assertion in a loop is a rule too.
            let repeated = self.failed_line.filter(|it| {
                starts_with(lines[cut], &LOOPS) && (cut + 1..end_of(&lines, cut)).contains(&(it - 1))
            });
            for rule in [None].into_iter().chain(repeated.map(Some)) {
                let mut slice = around.clone();
                (body.start..cut).for_each(|index| lines[index].clone_into(&mut slice[index]));
                let end = rule.map_or(cut, |line| line - 1);
                slice[end] = self.last_lines(margin, rule.map(|line| lines[line - 1].trim()), head.is_some());
                slices.push(slice.join("\n").trim_end().to_owned() + "\n");
            }
            if starts_with(lines[cut], &LOOPS) && repeated.is_some() {
                break;
            }
        }
        slices
    }

    fn last_lines(&self, margin: &str, assertion: Option<&str>, is_function: bool) -> String {
        match (assertion, self.is_python) {
            (None, true) => format!("{margin}pass"),
            (Some(assertion), true) => {
                format!(
                    "{margin}def rule(): {assertion}; return True\n{margin}from callboard import always\n{margin}always(rule)"
                )
            }
            (assertion, false) => {
                let rule = assertion.map(|it| format!("{margin}(await import(\"callboard\")).always(async () => {{ {it}\n{margin}return true; }});\n"));
                rule.unwrap_or_default() + if is_function { "}" } else { "" }
            }
        }
    }

    /// A slice for another folder, from which `way` leads to the script's own.
    pub(crate) fn moved(&self, slice: &str, way: &Path) -> String {
        let way =
            serde_json::json!(way.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")).to_string();
        if self.is_python {
            let setting = format!(
                "import sys, pathlib; sys.path.insert(0, str(pathlib.Path(__file__).parent / {way}))"
            );
            // In place of an empty line, so that the others keep their numbers.
            let imports_neighbours = slice.find("\n\n").filter(|_| way != "\"\"");
            return imports_neighbours
                .map_or(slice.to_owned(), |at| format!("{setting}\n{}{}", &slice[..at], &slice[at + 1..]));
        }
        let way = format!("./{}/", way.trim_matches('"')).replace("//", "/");
        let move_line = |line: &str| match ["import", "from ", "require("].iter().any(|it| line.contains(it))
        {
            true => ["\"./", "'./", "\"../", "'../"]
                .iter()
                .find(|it| line.contains(**it))
                .map_or(line.to_owned(), |it| {
                    line.replacen(it, &format!("{}{way}{}", &it[..1], &it[1..]), 1)
                }),
            false => line.to_owned(),
        };
        slice.lines().map(|line| move_line(line) + "\n").collect()
    }
}

#[test]
fn a_slice_is_a_main_function_up_to_a_statement() {
    let source = "import x from './x.js';\ntest('other', () => {\n  a();\n});\ntest('soak', async () => {\n  set(\n    1,\n  );\n  for (;;) {\n    check();\n  }\n});\n";
    let script = Script { source, is_python: false, name: "soak", failed_line: Some(10) };
    let slices = script.slices();
    let start = "import x from './x.js';\n\n\n\nexport default async function () {\n";
    assert_eq!(slices[..2], [format!("{start}}}\n"), format!("{start}  set(\n    1,\n  );\n}}\n")]);
    assert!(
        slices.len() == 3
            && slices[2].lines().nth(9).is_some_and(|it| it.ends_with("always(async () => { check();"))
    );
    assert!(script.moved(&slices[0], "../tests".as_ref()).starts_with("import x from './../tests/./x.js';"));
}
