//! The Python SDK's typed methods, and the shapes of what they take and give.

use heck::{ToSnakeCase, ToUpperCamelCase};

use super::{Offer, field_docs};
use crate::model::{Field, Operation, Record, Type};

const HEADER: &str = "# Generated from wit/ by `cargo xtask codegen`. Do not edit.\n";

const TYPES_IMPORTS: &str = r#""""What commands take and give. Records are plain dicts, spelled as in JSON."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, Protocol, TypedDict


class ActorHandle(Protocol):
    """Anything that stands for an actor."""

    ref: int | str


ActorRef = int | str | ActorHandle
VectorInput = Sequence[float] | Mapping[str, float]
"#;

const COMMANDS_IMPORTS: &str = r#""""Each command as a method, in a blocking and an awaitable style."""

from __future__ import annotations

from asyncio import Future
from collections.abc import Sequence
from typing import Any

from . import types


class Caller:
    """What the methods below are built on."""

    def call(self, command: str, parameters: Any = None, *, timeout: float | None = None) -> Any:
        raise NotImplementedError
"#;

pub(super) fn types(offer: &Offer) -> String {
    let mut out = format!("{HEADER}{TYPES_IMPORTS}");
    for it in offer.model.enums.iter().filter(|it| offer.uses(&it.name)) {
        let cases: Vec<_> = it.cases.iter().map(|case| &case.json_name).collect();
        out += &format!("{} = Literal{cases:?}\n", it.name.to_upper_camel_case());
    }
    let is_request =
        |record: &Record| offer.operations.iter().any(|it| it.request.as_ref() == Some(&record.name));
    for record in offer.model.records.iter().filter(|it| offer.uses(&it.name) && !it.array && !is_request(it))
    {
        let (taken, given) = (offer.taken.contains(&*record.name), offer.given.contains(&*record.name));
        let fields: String = (record.fields.iter())
            .map(|field| {
                let ty = spell(offer, field.resolved_type(), !given, "");
                let optional = field.omit || taken && !field.required();
                let ty = if optional { format!("NotRequired[{ty:?}]") } else { format!("{ty:?}") };
                format!("    {:?}: {ty},  # {}\n", field.json_name(), field_docs(field).replace('\n', " "))
            })
            .collect();
        out += &format!(
            "\n{name} = TypedDict({name:?}, {{\n{fields}}})\n",
            name = record.name.to_upper_camel_case()
        );
    }
    out
}

fn spell(offer: &Offer, ty: &Type, input: bool, module: &str) -> String {
    match ty {
        Type::Bool => "bool".into(),
        Type::U8 | Type::U32 | Type::U64 | Type::S32 | Type::Id(_) => "int".into(),
        Type::F64 => "float".into(),
        Type::Bytes if input => "bytes | str".into(),
        Type::String | Type::Bytes => "str".into(),
        Type::Json => "Any".into(),
        Type::ActorRef => format!("{module}ActorRef"),
        Type::Record(name) if offer.model.record(name).array => {
            if input {
                format!("{module}VectorInput")
            } else {
                "list[float]".into()
            }
        }
        Type::Record(name) | Type::Enum(name) => format!("{module}{}", name.to_upper_camel_case()),
        Type::Option(inner) => format!("{} | None", spell(offer, inner, input, module)),
        Type::List(item) => {
            format!("{}[{}]", if input { "Sequence" } else { "list" }, spell(offer, item, input, module))
        }
    }
}

pub(super) fn commands(offer: &Offer) -> String {
    let of_world: Vec<_> =
        offer.operations.iter().map(|it| (*it, it.name.clone(), offer.fields(it).iter().collect())).collect();
    let of_actor: Vec<_> = offer.actor_methods().collect();
    let mut out = format!("{HEADER}{COMMANDS_IMPORTS}");
    for (owner, methods) in [("World", &of_world), ("Actor", &of_actor)] {
        for style in ["", "Async"] {
            out += &format!(
                "\n\nclass {style}{owner}Commands(Caller):\n    \"\"\"The {}'s commands.\"\"\"\n",
                owner.to_lowercase()
            );
            out.extend(
                methods.iter().map(|(it, name, fields)| method(offer, it, name, fields, !style.is_empty())),
            );
        }
    }
    out
}

fn identifier(name: &str) -> String {
    const KEYWORDS: [&str; 12] =
        ["and", "as", "class", "from", "global", "import", "in", "is", "not", "or", "pass", "with"];
    name.to_snake_case() + if KEYWORDS.contains(&name) { "_" } else { "" }
}

fn method(offer: &Offer, operation: &Operation, name: &str, fields: &[&Field], awaitable: bool) -> String {
    let (mut required, mut optional, mut passed) = (String::new(), String::new(), Vec::new());
    let mut docs = operation.docs.replace('\n', " ");
    for field in fields {
        let (name, ty) = (identifier(&field.name), spell(offer, &field.ty, true, "types."));
        match field.required() {
            true => required += &format!("{name}: {ty}, "),
            false => optional += &format!("{name}: {ty} = None, "),
        }
        if !awaitable {
            let gap = if passed.is_empty() { "\n\n" } else { "\n" };
            docs += &format!("{gap}        :param {name}: {}", field_docs(field).replace('\n', " "));
        }
        passed.push(format!("{:?}: {name}", field.json_name()));
    }
    let result =
        operation.result.as_ref().map_or("dict[str, Any]".into(), |ty| spell(offer, ty, false, "types."));
    let result = if awaitable { format!("Future[{result}]") } else { result };
    format!(
        "\n    def {}(self, {required}*, {optional}timeout: float | None = None) -> {result}:\n        \
         r\"\"\"{docs}\n        \"\"\"\n        \
         result: {result} = self.call({:?}, {{{}}}, timeout=timeout)\n        return result\n",
        identifier(name),
        operation.command(),
        passed.join(", ")
    )
}
