//! The slow path: serves a guest built against older types, by way of the wire's JSON.
//!
//! Invariant: `fit` has accepted the guest's types, so each of its fields and cases has a counterpart.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use callboard_api::{Error, Operation, Request, Response, Shape, Shaped, TaskId};
use serde_json::{Value, json};
use wasmtime::component::{LinkerInstance, Type, Val};
use wasmtime::format_err;

use super::typed::Role;
use crate::guest::Guest;

pub(super) fn link(
    target: &mut LinkerInstance<'_, Guest>,
    operation: &'static Operation,
    name: &str,
    role: Role,
) -> wasmtime::Result<()> {
    target.func_new_async(name, move |mut store, signature, arguments, results| {
        Box::new(async move {
            let guest = store.data_mut();
            let result = match (role, arguments) {
                (Role::Finish, [Val::U64(task)]) => guest.link.wait(TaskId(*task)).await,
                (Role::Start, _) => {
                    let request = request(guest, operation, arguments);
                    results[0] = Val::U64(guest.link.start(request).await.0);
                    return Ok(());
                }
                _ => {
                    let request = request(guest, operation, arguments);
                    guest.link.call(request).await
                }
            };
            results[0] =
                (signature.results().next()).and_then(|ty| reply(result, operation, &ty)).ok_or_else(
                    || format_err!("the result of {} does not fit the guest's type", operation.name),
                )?;
            Ok(())
        })
    })
}

fn request(guest: &Guest, operation: &Operation, arguments: &[Val]) -> Result<Request, Error> {
    let parameters = match (arguments, &operation.parameters) {
        ([record], Some(shape)) => to_json(guest, record, shape)
            .map_err(|error| Error::new(error.code, format!("{}: {}", operation.name, error.message)))?,
        _ => Value::Null,
    };
    Request::from_json(operation.name, parameters, &mut Vec::new())
}

fn to_json(guest: &Guest, value: &Val, shape: &Shape) -> Result<Value, Error> {
    guest.charge_bytes(if let Val::String(text) = value { text.len() } else { 8 });
    let misfit = || Error::internal("a value does not fit the type that was checked");
    Ok(match (value, shape) {
        (Val::Option(None), _) => Value::Null,
        (Val::Option(Some(inner)), _) => to_json(guest, inner, shape)?,
        (_, Shape::Option(inner)) => to_json(guest, value, inner)?,
        (Val::Bool(value), _) => json!(value),
        (Val::U8(number), _) => json!(number),
        (Val::U32(number), _) => json!(number),
        (Val::U64(number), _) => json!(number),
        (Val::S32(number), _) => json!(number),
        (Val::Float64(number), _) if number.is_finite() => json!(number),
        (Val::Float64(number), _) => {
            return Err(Error::invalid_argument(format!("numbers must be finite, not {number}")));
        }
        (Val::String(text), Shape::Json) => guest.parse("a `json` parameter", text)?,
        (Val::String(text), _) => json!(text),
        (Val::Variant(_, Some(id_or_name)), _) => to_json(guest, id_or_name, shape)?,
        (Val::List(bytes), Shape::Bytes) => {
            guest.charge_bytes(bytes.len());
            let bytes: Vec<u8> =
                bytes.iter().map(|it| if let Val::U8(byte) = it { *byte } else { 0 }).collect();
            STANDARD.encode(bytes).into()
        }
        (Val::List(items), Shape::List(item)) => {
            items.iter().map(|value| to_json(guest, value, item)).collect::<Result<_, _>>()?
        }
        (Val::Enum(name), Shape::Enum(cases)) => {
            cases.iter().find(|case| case.wit_name == name).ok_or_else(misfit)?.json_name.into()
        }
        (Val::Record(values), Shape::Record { fields, .. }) => (values.iter())
            .map(|(name, value)| {
                let field = fields.iter().find(|field| field.wit_name == name).ok_or_else(misfit)?;
                Ok((field.json_name, to_json(guest, value, &field.shape)?))
            })
            .collect::<Result<_, Error>>()?,
        _ => return Err(misfit()),
    })
}

fn reply(result: Result<Response, Error>, operation: &Operation, ty: &Type) -> Option<Val> {
    let Type::Result(ty) = ty else { return None };
    Some(Val::Result(match (result, ty.ok()) {
        (Ok(_), None) => Ok(None),
        (Ok(response), Some(ty)) => {
            Ok(Some(to_guest(&response.into_json(), operation.result.as_ref()?, &ty)?.into()))
        }
        (Err(error), _) => {
            let error = json!({"code": error.code, "message": error.message});
            Err(Some(to_guest(&error, &Error::SHAPE, &ty.err()?)?.into()))
        }
    }))
}

fn to_guest(value: &Value, shape: &Shape, ty: &Type) -> Option<Val> {
    Some(match (shape, ty) {
        (Shape::Option(_), _) if value.is_null() => Val::Option(None),
        (Shape::Option(inner), Type::Option(ty)) => {
            Val::Option(Some(to_guest(value, inner, &ty.ty())?.into()))
        }
        (Shape::Bool, _) => Val::Bool(value.as_bool()?),
        (Shape::U8, _) => Val::U8(value.as_u64()?.try_into().ok()?),
        (Shape::U32, _) => Val::U32(value.as_u64()?.try_into().ok()?),
        (Shape::U64, _) => Val::U64(value.as_u64()?),
        (Shape::S32, _) => Val::S32(value.as_i64()?.try_into().ok()?),
        (Shape::F64, _) => Val::Float64(value.as_f64()?),
        (Shape::String, _) => Val::String(value.as_str()?.into()),
        (Shape::Json, _) => Val::String(value.to_string()),
        (Shape::Bytes, _) => {
            Val::List(STANDARD.decode(value.as_str()?).ok()?.into_iter().map(Val::U8).collect())
        }
        (Shape::ActorRef, _) => match value.as_u64() {
            Some(id) => Val::Variant("id".into(), Some(Val::U64(id).into())),
            None => Val::Variant("name".into(), Some(Val::String(value.as_str()?.into()).into())),
        },
        (Shape::List(item), Type::List(ty)) => {
            Val::List(value.as_array()?.iter().map(|it| to_guest(it, item, &ty.ty())).collect::<Option<_>>()?)
        }
        (Shape::Enum(cases), Type::Enum(ty)) => {
            let known = || cases.iter().filter(|case| ty.names().any(|name| name == case.wit_name));
            let case =
                known().find(|case| value == case.json_name).or_else(|| known().find(|case| case.fallback));
            Val::Enum(case?.wit_name.into())
        }
        (Shape::Record { array, fields }, Type::Record(ty)) => Val::Record(
            (ty.fields())
                .map(|wanted| {
                    let index = fields.iter().position(|field| field.wit_name == wanted.name)?;
                    let value = if *array { &value[index] } else { &value[fields[index].json_name] };
                    Some((wanted.name.to_owned(), to_guest(value, &fields[index].shape, &wanted.ty)?))
                })
                .collect::<Option<_>>()?,
        ),
        _ => return None,
    })
}
