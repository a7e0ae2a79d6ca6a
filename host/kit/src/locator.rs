//! Finds elements by their role, text, name and path.
//!
//! Invariant: a filter matches only below what the one before it has picked.

use std::fmt;

use callboard_api::{Error, TextMatch, UiFilter, did_you_mean, excerpt};
use regex_lite::{Regex, RegexBuilder};

use crate::elements::Element;

/// Of a compiled pattern, which with the texts' lengths bounds the work of a search.
const PATTERN_BYTES_MAX: usize = 64 << 10;
/// Of an element's text, in bytes. A pattern is not tried on more.
const SEARCHED_BYTES_MAX: usize = 16 << 10;
const NEAREST_MAX: usize = 5;
/// Those that a game's control can have, for the hint on a misspelt one.
const ROLES: [&str; 28] = [
    "button",
    "checkbox",
    "combobox",
    "dialog",
    "generic",
    "group",
    "img",
    "link",
    "listbox",
    "menu",
    "menubar",
    "menuitem",
    "menuitemcheckbox",
    "menuitemradio",
    "option",
    "paragraph",
    "progressbar",
    "radio",
    "scrollbar",
    "separator",
    "slider",
    "spinbutton",
    "switch",
    "tab",
    "tablist",
    "textbox",
    "tree",
    "treeitem",
];

enum Text {
    /// In lower case.
    Part(String),
    Whole(String),
    Pattern(Regex),
}

struct Step {
    filter: UiFilter,
    text: Option<Text>,
    label: Option<Text>,
}

pub(crate) struct Locator(Vec<Step>);

fn normalized(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Text {
    fn new(text: &str, compare: TextMatch) -> Result<Self, Error> {
        Ok(match compare {
            TextMatch::Exact => Self::Whole(normalized(text)),
            TextMatch::Pattern => Self::Pattern(
                RegexBuilder::new(text).size_limit(PATTERN_BYTES_MAX).build().map_err(|error| {
                    Error::invalid_argument(format!(
                        "the pattern `{}` cannot be used: {error}",
                        excerpt(text)
                    ))
                })?,
            ),
            _ => Self::Part(normalized(text).to_lowercase()),
        })
    }

    fn matches(&self, text: &str) -> bool {
        let text = normalized(text);
        match self {
            Self::Part(part) => text.to_lowercase().contains(part),
            Self::Whole(whole) => text == *whole,
            Self::Pattern(pattern) => pattern.is_match(&text[..text.floor_char_boundary(SEARCHED_BYTES_MAX)]),
        }
    }
}

impl Step {
    fn new(filter: UiFilter) -> Result<Self, Error> {
        if let Some(role) = filter.role.as_deref().filter(|role| !ROLES.contains(role)) {
            let hint = did_you_mean(role, ROLES);
            return Err(Error::invalid_argument(format!(
                "there is no role `{}`{hint}; there are {}",
                excerpt(role),
                ROLES.join(", ")
            )));
        }
        let compile =
            |text: &Option<String>| text.as_deref().map(|it| Text::new(it, filter.compare)).transpose();
        Ok(Self { text: compile(&filter.text)?, label: compile(&filter.label)?, filter })
    }

    /// Whether it matches, if it is as visible as it should be.
    fn describes(&self, element: &Element) -> bool {
        let ends_in = |path: &str| {
            element
                .path
                .strip_suffix(path)
                .is_some_and(|rest| if path.starts_with('/') { rest.is_empty() } else { rest.ends_with('/') })
        };
        self.filter.role.as_deref().is_none_or(|role| role == element.role)
            && self.filter.name.as_deref().is_none_or(|name| name == element.name)
            && self.filter.path.as_deref().is_none_or(ends_in)
            && self.text.as_ref().is_none_or(|text| text.matches(&element.text))
            && self.label.as_ref().is_none_or(|label| label.matches(&element.label))
    }

    /// From 0 to about 2.
    fn likeness(&self, element: &Element) -> f64 {
        let UiFilter { role, text, label, name, path, .. } = &self.filter;
        let wanted = [text, label, name, path]
            .into_iter()
            .flatten()
            .map(|it| it.rsplit('/').next().unwrap_or(it).to_lowercase());
        let own = [&element.text, &element.label, &element.name].map(|it| excerpt(it).to_lowercase());
        let words = wanted.flat_map(|wanted| {
            own.clone().map(|own| strsim::normalized_damerau_levenshtein(&excerpt(&wanted), &own))
        });
        let says_something = element.role != "generic" && !element.label.is_empty();
        words.fold(0.0, f64::max)
            + 0.3 * f64::from(role.as_deref() == Some(element.role))
            + 0.2 * f64::from(element.visible && says_something)
    }
}

impl Locator {
    /// Outermost first.
    pub(crate) fn new(filters: impl IntoIterator<Item = UiFilter>) -> Result<Self, Error> {
        filters.into_iter().map(Step::new).collect::<Result<_, _>>().map(Self)
    }

    /// The indices of its matches.
    pub(crate) fn find(&self, elements: &[Element]) -> Vec<usize> {
        self.search(elements, true)
    }

    /// Those that it would have if they were visible.
    pub(crate) fn find_hidden(&self, elements: &[Element]) -> Vec<usize> {
        self.search(elements, false)
    }

    fn search(&self, elements: &[Element], minds_visibility: bool) -> Vec<usize> {
        let mut found: Option<Vec<usize>> = None;
        for step in &self.0 {
            let mut is_within = vec![found.is_none(); elements.len()];
            for (index, element) in elements.iter().enumerate() {
                let holds = |parent: usize| {
                    is_within[parent] || found.as_ref().is_some_and(|it| it.binary_search(&parent).is_ok())
                };
                is_within[index] |= element.parent.is_some_and(holds);
            }
            let is_as_visible = |element: &Element| {
                !minds_visibility || step.filter.visible.is_none_or(|it| it == element.visible)
            };
            let matches = (0..elements.len()).filter(|it| {
                is_within[*it] && is_as_visible(&elements[*it]) && step.describes(&elements[*it])
            });
            let mut matches = matches.collect::<Vec<_>>().into_iter();
            found = Some(match step.filter.nth {
                Some(nth @ 0..) => matches.nth(nth as usize).into_iter().collect(),
                Some(nth) => matches.nth_back(!nth as usize).into_iter().collect(),
                None => matches.collect(),
            });
        }
        found.unwrap_or_else(|| (0..elements.len()).collect())
    }

    /// For when it has no match: the few that were most likely meant.
    pub(crate) fn nearest(&self, elements: &[Element]) -> Vec<usize> {
        let (mut nearest, Some(last)) = (self.find_hidden(elements), self.0.last()) else {
            return Vec::new();
        };
        if nearest.is_empty() {
            let mut ranked: Vec<_> =
                elements.iter().map(|it| last.likeness(it)).enumerate().filter(|it| it.1 >= 0.3).collect();
            ranked.sort_by(|left, right| right.1.total_cmp(&left.1));
            nearest.extend(ranked.into_iter().map(|it| it.0));
        }
        nearest.truncate(NEAREST_MAX);
        nearest
    }
}

impl fmt::Display for Locator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = self.0.iter().rev().map(|Step { filter, .. }| {
            let words = [
                ("with the text", &filter.text),
                ("labelled", &filter.label),
                ("named", &filter.name),
                ("at", &filter.path),
            ];
            let words = words
                .into_iter()
                .filter_map(|(how, what)| Some(format!(" {how} \"{}\"", excerpt(what.as_ref()?))));
            let nth = filter.nth.map(|nth| format!(" (match {nth})")).unwrap_or_default();
            format!("the {}{}{nth}", filter.role.as_deref().unwrap_or("element"), words.collect::<String>())
        });
        formatter.write_str(&steps.collect::<Vec<_>>().join(" in "))
    }
}

/// Some elements for a message, each on a line of its own.
pub(crate) fn listed(elements: &[Element], indices: &[usize]) -> String {
    let lines = indices.iter().take(2 * NEAREST_MAX).map(|index| {
        let Element { role, label, path, visible, enabled, .. } = &elements[*index];
        let label =
            if label.is_empty() { String::new() } else { format!(" \"{}\"", excerpt(&normalized(label))) };
        let state = if !visible {
            " (hidden)"
        } else if !enabled {
            " (disabled)"
        } else {
            ""
        };
        format!("\n  {role}{label} at {}{state}", excerpt(path))
    });
    lines.chain((indices.len() > 2 * NEAREST_MAX).then(|| "\n  and more".to_owned())).collect()
}

#[test]
fn filters_narrow_down_within_one_another() {
    use callboard_api::make;

    use crate::{ElementId, Handle};
    let rows = [
        (None, "/Menu", ""),
        (Some(0), "/Menu/Back", "Go  back"),
        (None, "/Shop", ""),
        (Some(2), "/Shop/Back", "Back"),
    ];
    let elements = rows.map(|(parent, path, text)| {
        let element = Element::new(ElementId(Handle(0), 0), parent);
        Element { path: path.into(), text: text.into(), visible: path != "/Shop/Back", ..element }
    });
    let text = |text: &str, compare| make!(UiFilter { text: Some(text.into()), compare });
    let path = |path: &str| make!(UiFilter { path: Some(path.into()) });
    for (filters, found) in [
        (vec![text("BACK", TextMatch::Contains)], vec![1, 3]),
        (vec![text("Go back", TextMatch::Exact)], vec![1]),
        (vec![text("^B", TextMatch::Pattern)], vec![3]),
        (vec![make!(UiFilter { visible: Some(true), ..path("Back") })], vec![1]),
        (vec![make!(UiFilter { nth: Some(-1), ..path("Back") })], vec![3]),
        (vec![path("Shop"), path("Back")], vec![3]),
        (vec![path("Shop"), path("Shop")], vec![]),
        (vec![path("ack")], vec![]),
    ] {
        let locator = Locator::new(filters).unwrap();
        assert_eq!(locator.find(&elements), found, "{locator}");
    }
}
