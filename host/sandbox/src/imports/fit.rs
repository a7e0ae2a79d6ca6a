//! Compares the types that a guest was built with to today's.
//!
//! A command may gain optional parameters, result fields and enum cases, and older guests go on working.
//! Anything else is refused before the guest runs, with the field at fault.

use callboard_api::{Case, Error, Field, Operation, Shape, Shaped};
use wasmtime::component::Type;
use wasmtime::component::types::{ComponentFunc, Enum, Record};

use super::typed::Role;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Same,
    /// It has to be converted by name.
    Older,
}

impl Fit {
    fn same_if(same: bool) -> Self {
        if same { Self::Same } else { Self::Older }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Flow {
    ToHost,
    ToGuest,
}

pub(super) fn function(guest: &ComponentFunc, operation: &Operation, role: Role) -> Result<Fit, String> {
    let parameters: Vec<Type> = guest.params().map(|(_, ty)| ty).collect();
    let taken = match (role, &parameters[..], &operation.parameters) {
        (Role::Finish, [Type::U64], _) | (Role::Call | Role::Start, [], None) => Fit::Same,
        (Role::Call | Role::Start, [ty], Some(shape)) => value(ty, shape, Flow::ToHost)?,
        (Role::Call | Role::Start, [], Some(Shape::Record { fields, .. })) => {
            fields.iter().try_for_each(may_be_left_out)?;
            Fit::Older
        }
        _ => return Err("it takes other parameters".into()),
    };
    let given = match (role, guest.results().next()) {
        (Role::Start, Some(Type::U64)) => Fit::Same,
        (Role::Call | Role::Finish, Some(Type::Result(result))) => {
            let error = result.err().ok_or("its result has no error")?;
            value(&error, &Error::SHAPE, Flow::ToGuest)?.max(match (result.ok(), &operation.result) {
                (Some(ty), Some(shape)) => value(&ty, shape, Flow::ToGuest)?,
                (None, shape) => Fit::same_if(shape.is_none()),
                (Some(_), None) => return Err("it gives no result here".into()),
            })
        }
        _ => return Err("it gives another kind of result".into()),
    };
    Ok(taken.max(given))
}

fn value(guest: &Type, host: &Shape, flow: Flow) -> Result<Fit, String> {
    match (guest, host) {
        (Type::Bool, Shape::Bool)
        | (Type::U8, Shape::U8)
        | (Type::U32, Shape::U32)
        | (Type::U64, Shape::U64)
        | (Type::S32, Shape::S32)
        | (Type::Float64, Shape::F64)
        | (Type::String, Shape::String | Shape::Json) => Ok(Fit::Same),
        (Type::List(list), Shape::Bytes) => value(&list.ty(), &Shape::U8, flow),
        (Type::List(list), Shape::List(item)) => value(&list.ty(), item, flow),
        (Type::Option(option), Shape::Option(inner)) => value(&option.ty(), inner, flow),
        // A parameter that was required may become optional.
        (_, Shape::Option(inner)) if flow == Flow::ToHost => value(guest, inner, flow).map(|_| Fit::Older),
        (Type::Variant(variant), Shape::ActorRef)
            if (variant.cases().map(|case| (case.name, case.ty)))
                .eq([("id", Some(Type::U64)), ("name", Some(Type::String))]) =>
        {
            Ok(Fit::Same)
        }
        (Type::Record(record), Shape::Record { fields, .. }) => self::record(record, fields, flow),
        (Type::Enum(names), Shape::Enum(cases)) => enumeration(names, cases, flow),
        _ => Err(format!("it has another type than the {} expected here", describe(host))),
    }
}

fn describe(shape: &Shape) -> String {
    match shape {
        Shape::Option(inner) => format!("option<{}>", describe(inner)),
        Shape::List(item) => format!("list<{}>", describe(item)),
        Shape::Record { .. } => "record".into(),
        Shape::Enum(_) => "enum".into(),
        Shape::ActorRef => "actor-ref".into(),
        plain => format!("{plain:?}").to_lowercase(),
    }
}

fn record(guest: &Record, host: &[Field], flow: Flow) -> Result<Fit, String> {
    let mut fit = Fit::same_if(guest.fields().map(|it| it.name).eq(host.iter().map(|it| it.wit_name)));
    for field in guest.fields() {
        let today = host.iter().find(|it| it.wit_name == field.name);
        let today = today.ok_or_else(|| format!("there is no field `{}` here", field.name))?;
        let within = |why| format!("field `{}`: {why}", field.name);
        fit = fit.max(value(&field.ty, &today.shape, flow).map_err(within)?);
    }
    if flow == Flow::ToHost {
        let lacks = |today: &&Field| guest.fields().all(|it| it.name != today.wit_name);
        host.iter().filter(lacks).try_for_each(may_be_left_out)?;
    }
    Ok(fit)
}

fn may_be_left_out(field: &Field) -> Result<(), String> {
    match field.shape {
        Shape::Option(_) => Ok(()),
        _ => Err(format!("it lacks the required field `{}`", field.wit_name)),
    }
}

fn enumeration(guest: &Enum, host: &[Case], flow: Flow) -> Result<Fit, String> {
    let knows = |case: &Case| guest.names().any(|name| name == case.wit_name);
    let error = match flow {
        Flow::ToHost => (guest.names().find(|name| host.iter().all(|case| case.wit_name != *name)))
            .map(|name| format!("there is no case `{name}` here")),
        Flow::ToGuest if host.iter().any(|case| case.fallback && knows(case)) => None,
        Flow::ToGuest => {
            host.iter().find(|case| !knows(case)).map(|case| format!("it lacks the case `{}`", case.wit_name))
        }
    };
    error.map_or(Ok(Fit::same_if(guest.names().eq(host.iter().map(|case| case.wit_name)))), Err)
}
