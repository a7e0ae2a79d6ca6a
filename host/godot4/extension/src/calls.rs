//! Calls the game's methods and commands, and waits for those that await, and for signals.
//!
//! Invariant: arguments are checked against what the method declares before it runs.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::{Rc, Weak};

use callboard_api::{CommandInfo, Error, ErrorCode, did_you_mean, excerpt, make};
use callboard_engine::kit::{Returned, paths};
use serde_json::{Map, Value, json};

use crate::api::{CONNECT_ONE_SHOT, CallError, Type, Variant, callable};
use crate::world::properties::follow;
use crate::world::tree::Tree;
use crate::world::values::{Reader, to_json};

/// The key of the dictionary that `fail` in boot.gd gives.
const FAILURE: &str = "@callboard failure";
const METHOD_FLAG_VARARG: i64 = 16;

/// A method as it is declared.
#[derive(Default)]
struct Signature {
    /// Each with its type, and that of its items if it is a typed array.
    parameters: Vec<(String, Type, Option<Type>)>,
    required: usize,
    takes_more: bool,
}

type Outcome = Rc<RefCell<Option<Result<Value, Error>>>>;

/// An object's script and class, and the method's name.
type MethodKey = (Option<u64>, String, String);

struct Wait {
    /// A suspended method lives as long as this does.
    emitter: Variant,
    signal: String,
    listener: Variant,
    /// The wait is in vain once this has been freed.
    owner: Variant,
    outcome: Outcome,
}

pub(crate) struct Calls {
    tree: Rc<Tree>,
    /// Of the game's commands, by name: the callable and the description.
    commands: Variant,
    signatures: RefCell<HashMap<MethodKey, Rc<Signature>>>,
    waits: RefCell<BTreeMap<u64, Wait>>,
    tickets: Cell<u64>,
}

fn names_in(object: &Variant, list: &'static str) -> Vec<String> {
    object.call(list, ()).items().map(|it| it.field("name").text()).collect()
}

/// The object that the start of a dotted path leads to, and the path's last step.
fn split<'a>(node: &Variant, path: &'a str) -> Result<(Variant, &'a str), Error> {
    let mut steps = paths::steps(path)?;
    let last = steps.pop().unwrap_or_default();
    let not_object =
        || Error::invalid_argument(format!("`{}` is no node or other object", excerpt(&steps.join("."))));
    Ok((follow(node, &steps)?.object().ok_or_else(not_object)?, last))
}

fn result_of(tree: &Tree, returned: &Variant) -> Result<Value, Error> {
    let Some(failure) = (returned.kind() == Type::DICTIONARY).then(|| returned.at(FAILURE)).flatten() else {
        return to_json(tree, returned);
    };
    let [code, message] = [0, 1].map(|index| failure.at(index).unwrap_or_default().text());
    let code = ErrorCode::ALL
        .iter()
        .copied()
        .find(|it| it.as_str() == code)
        .unwrap_or(ErrorCode::FailedPrecondition);
    Err(Error::new(code, message))
}

impl Signature {
    fn of(method: &Variant) -> Self {
        let parameters = method.field("args").items().map(|it| {
            let (kind, hint) = (Type(it.field("type").int() as u32), it.field("hint_string").text());
            let items =
                (kind == Type::ARRAY).then(|| (1..Type::OBJECT.0).map(Type).find(|kind| kind.name() == hint));
            (it.field("name").text(), kind, items.flatten())
        });
        let parameters: Vec<_> = parameters.collect();
        let required = parameters.len().saturating_sub(method.field("default_args").items().count());
        Self { parameters, required, takes_more: method.field("flags").int() & METHOD_FLAG_VARARG != 0 }
    }

    /// `given` is a list, an object by name, or null.
    fn arguments(&self, method: &str, given: Value, reader: &Reader) -> Result<Vec<Variant>, Error> {
        let names: Vec<_> = self.parameters.iter().map(|it| it.0.as_str()).collect();
        let refusal = |reason: &str| {
            Error::invalid_argument(format!("{}({}) {reason}", excerpt(method), names.join(", ")))
        };
        let values = match given {
            Value::Null => Vec::new(),
            Value::Array(values) => values,
            Value::Object(mut fields) => {
                let values: Vec<_> = names.iter().map_while(|name| fields.shift_remove(*name)).collect();
                match fields.keys().find(|key| !names.contains(&key.as_str())) {
                    Some(key) => {
                        return Err(refusal(&format!(
                            "has no `{}`{}",
                            excerpt(key),
                            did_you_mean(key, names.iter().copied())
                        )));
                    }
                    None if !fields.is_empty() => {
                        return Err(refusal(&format!("needs `{}`", names[values.len()])));
                    }
                    None => values,
                }
            }
            _ => return Err(Error::invalid_argument("`args` must be a list, or an object by name")),
        };
        if values.len() < self.required {
            return Err(refusal(&format!("needs `{}`", names[values.len()])));
        }
        if values.len() > names.len() && !self.takes_more {
            return Err(refusal(&format!("cannot take {} arguments", values.len())));
        }
        let argument = |(index, value): (usize, &Value)| {
            let Some((name, kind, items)) = self.parameters.get(index) else {
                return reader.plain(value, Type::NIL, "args");
            };
            let typed =
                |items: Type| [Variant::list([]), i64::from(items.0).into(), "".into(), Variant::default()];
            reader.read(
                value,
                *kind,
                &items.and_then(|it| Variant::construct(Type::ARRAY, &typed(it))).unwrap_or_default(),
                name,
            )
        };
        values.iter().enumerate().map(argument).collect()
    }

    fn schema(&self) -> Value {
        let properties = self.parameters.iter().map(|(name, kind, _)| {
            let schema = match *kind {
                Type::BOOL => json!({ "type": "boolean" }),
                Type::INT => json!({ "type": "integer" }),
                Type::FLOAT => json!({ "type": "number" }),
                Type::STRING | Type::STRING_NAME | Type::NODE_PATH => json!({ "type": "string" }),
                Type::OBJECT => json!({ "type": ["integer", "string"], "description": "An actor." }),
                Type::NIL => json!({}),
                kind => json!({ "description": format!("A `{}`.", kind.name()) }),
            };
            (name.clone(), schema)
        });
        let required: Vec<_> = self.parameters[..self.required].iter().map(|it| &it.0).collect();
        json!({ "type": "object", "properties": properties.collect::<Map<_, _>>(), "required": required })
    }
}

impl Calls {
    pub(crate) fn new(tree: Rc<Tree>, commands: Variant) -> Self {
        Self {
            tree,
            commands,
            signatures: RefCell::default(),
            waits: RefCell::default(),
            tickets: Cell::default(),
        }
    }

    fn signature(&self, object: &Variant, method: &str) -> Result<Rc<Signature>, Error> {
        let key =
            (object.call("get_script", ()).id(), object.call("get_class", ()).text(), method.to_owned());
        if let Some(known) = self.signatures.borrow().get(&key) {
            return Ok(known.clone());
        }
        // A script's methods come last, and override Godot's.
        let lists = [
            object.call("get_script", ()).call("get_script_method_list", ()),
            object.call("get_method_list", ()),
        ];
        let Some(found) =
            lists.into_iter().flat_map(Variant::items).find(|it| it.field("name").text() == method)
        else {
            let names = names_in(object, "get_method_list");
            let hint = did_you_mean(method, names.iter().map(String::as_str));
            return Err(Error::not_found(format!(
                "there is no method `{}`{hint}; DescribeClass lists a script's",
                excerpt(method)
            )));
        };
        Ok(self.signatures.borrow_mut().entry(key).or_insert(Rc::new(Signature::of(&found))).clone())
    }

    pub(crate) fn call_method(
        &self,
        node: &Variant,
        path: &str,
        args: Value,
        reader: &Reader,
    ) -> Result<Returned, Error> {
        let (object, method) = split(node, path)?;
        self.call(&object, method, method, args, reader)
    }

    fn call(
        &self,
        object: &Variant,
        method: &str,
        title: &str,
        args: Value,
        reader: &Reader,
    ) -> Result<Returned, Error> {
        let signature = self.signature(object, method)?;
        let returned =
            object.try_call(method, &signature.arguments(title, args, reader)?).map_err(|error| {
                Error::invalid_argument(match error {
                    CallError::Argument(index, kind) => {
                        let name = signature.parameters.get(index).map_or("args", |it| &it.0);
                        format!("`{name}` is not the kind of {} that {title} takes", kind.name())
                    }
                    CallError::NoMethod | CallError::ArgumentCount => {
                        format!("Godot refuses to call {title} with these arguments")
                    }
                })
            })?;
        if returned.id().is_some() && returned.call("get_class", ()).text() == "GDScriptFunctionState" {
            let result = |tree: &Tree, given: &[&Variant]| {
                given.first().map_or(Ok(Value::Null), |it| result_of(tree, it))
            };
            return Ok(Returned::Later(self.wait(returned, "completed", object, result)));
        }
        result_of(&self.tree, &returned).map(Returned::Value)
    }

    pub(crate) fn wait_for_signal(&self, node: &Variant, path: &str) -> Result<u64, Error> {
        let (object, signal) = split(node, path)?;
        if !object.call("has_signal", (signal,)).is_true() {
            let names = names_in(&object, "get_signal_list");
            let hint = did_you_mean(signal, names.iter().map(String::as_str));
            return Err(Error::not_found(format!("there is no signal `{}`{hint}", excerpt(signal))));
        }
        Ok(self.wait(object.clone(), signal, &object, |tree, given| {
            given.iter().map(|it| to_json(tree, it)).collect()
        }))
    }

    fn wait(
        &self,
        emitter: Variant,
        signal: &str,
        owner: &Variant,
        result: fn(&Tree, &[&Variant]) -> Result<Value, Error>,
    ) -> u64 {
        let outcome = Outcome::default();
        let (tree, heard): (_, Weak<_>) = (Rc::downgrade(&self.tree), Rc::downgrade(&outcome));
        let listener = callable(move |arguments| {
            if let Some((tree, heard)) = tree.upgrade().zip(heard.upgrade()) {
                heard.replace(Some(result(&tree, arguments)));
            }
        });
        emitter.call("connect", (signal, &listener, CONNECT_ONE_SHOT));
        self.tickets.update(|ticket| ticket + 1);
        let wait = Wait { emitter, signal: signal.to_owned(), listener, owner: owner.clone(), outcome };
        self.waits.borrow_mut().insert(self.tickets.get(), wait);
        self.tickets.get()
    }

    pub(crate) fn take_result(&self, ticket: u64) -> Option<Result<Value, Error>> {
        let waits = self.waits.borrow();
        let wait = waits.get(&ticket)?;
        let freed = || Err(Error::aborted("the node was freed while it was waited for"));
        wait.outcome.take().or_else(|| wait.owner.id().is_none().then(freed))
    }

    pub(crate) fn forget(&self, ticket: u64) {
        let Some(wait) = self.waits.borrow_mut().remove(&ticket) else { return };
        if wait.emitter.call("is_connected", (&*wait.signal, &wait.listener)).is_true() {
            wait.emitter.call("disconnect", (&*wait.signal, &wait.listener));
        }
    }

    /// A command's object and method. It ends with its object.
    fn target(&self, name: &str) -> Option<(Variant, String)> {
        let function = self.commands.at(name)?.at(0)?;
        Some((function.call("get_object", ()).object()?, function.call("get_method", ()).text()))
    }

    pub(crate) fn commands(&self) -> Vec<CommandInfo> {
        let info = |name: Variant| {
            let (object, method) = self.target(&name.text())?;
            Some(make!(CommandInfo {
                name: name.text(),
                description: self.commands.at(&name)?.at(1)?.text(),
                parameters: self.signature(&object, &method).ok()?.schema(),
                result: json!({}),
                multi_frame: true,
            }))
        };
        self.commands.call("keys", ()).items().filter_map(info).collect()
    }

    pub(crate) fn call_command(
        &self,
        name: &str,
        parameters: Map<String, Value>,
        reader: &Reader,
    ) -> Result<Returned, Error> {
        let (object, method) = self.target(name).ok_or_else(|| Error::unknown_command(name))?;
        self.call(&object, &method, name, parameters.into(), reader)
    }
}
