//! Godot's value of any type, and calling, reading and writing through one.

use std::cell::RefCell;
use std::collections::HashMap;
use std::marker::PhantomData;
use std::ptr;

use rustc_hash::FxBuildHasher;

use super::interface::{CallStatus, In, Out, godot, interface};

/// A variant's type, by Godot's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Type(pub(crate) u32);

macro_rules! types {
    ($($name:ident = $number:literal),*) => {
        impl Type { $(pub(crate) const $name: Self = Self($number);)* }
    };
}

types!(
    NIL = 0,
    BOOL = 1,
    INT = 2,
    FLOAT = 3,
    STRING = 4,
    VECTOR2 = 5,
    VECTOR2I = 6,
    RECT2 = 7,
    RECT2I = 8,
    VECTOR3 = 9,
    VECTOR3I = 10,
    TRANSFORM2D = 11,
    VECTOR4 = 12,
    VECTOR4I = 13,
    PLANE = 14,
    QUATERNION = 15,
    AABB = 16,
    BASIS = 17,
    TRANSFORM3D = 18,
    PROJECTION = 19,
    COLOR = 20,
    STRING_NAME = 21,
    NODE_PATH = 22,
    OBJECT = 24,
    CALLABLE = 25,
    DICTIONARY = 27,
    ARRAY = 28,
    PACKED_BYTES = 29
);

impl Type {
    pub(crate) fn is_list(self) -> bool {
        self.0 >= Self::ARRAY.0
    }

    /// As GDScript spells it.
    pub(crate) fn name(self) -> String {
        let mut text = Opaque::empty(Self::STRING);
        // SAFETY: it writes a string.
        unsafe { (godot().variant_get_type_name)(self.0, text.out()) };
        text.read_string()
    }
}

/// A string, a name, a callable or a packed array, outside a variant. None is larger than two words.
pub(super) struct Opaque([usize; 2], Type);

impl Opaque {
    /// It has to be written before it is dropped, unless it is a string or a name, whose empty value is zero.
    pub(super) fn empty(kind: Type) -> Self {
        Self([0; 2], kind)
    }

    pub(super) fn string(text: &str) -> Self {
        let mut string = Self::empty(Type::STRING);
        // SAFETY: it reads so many bytes, and writes a string.
        unsafe {
            (godot().string_new_with_utf8_chars_and_len2)(string.out(), text.as_ptr(), text.len() as i64)
        };
        string
    }

    fn name(text: &str) -> Self {
        let mut name = Self::empty(Type::STRING_NAME);
        // SAFETY: it reads so many bytes, and writes a name.
        unsafe {
            (godot().string_name_new_with_utf8_chars_and_len)(name.out(), text.as_ptr(), text.len() as i64)
        };
        name
    }

    pub(super) fn pointer(&self) -> In {
        self.0.as_ptr().cast()
    }

    pub(super) fn out(&mut self) -> Out {
        self.0.as_mut_ptr().cast()
    }

    pub(super) fn into_variant(self) -> Variant {
        // SAFETY: it holds a value of its type.
        unsafe { Variant::from_raw(self.1, self.pointer()) }
    }

    fn read_string(&self) -> String {
        debug_assert_eq!(self.1, Type::STRING);
        let mut bytes = vec![0; 64];
        loop {
            // SAFETY: it writes no more than so many bytes, and tells how many there are.
            let length = unsafe {
                (godot().string_to_utf8_chars)(self.pointer(), bytes.as_mut_ptr(), bytes.len() as i64)
            };
            let fitted = length as usize <= bytes.len();
            bytes.resize(length as usize, 0);
            if fitted {
                return String::from_utf8(bytes)
                    .unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into_owned());
            }
        }
    }
}

impl Drop for Opaque {
    fn drop(&mut self) {
        // SAFETY: it holds a value of its type.
        unsafe {
            (godot().variant_get_ptr_destructor)(self.1.0).into_iter().for_each(|destroy| destroy(self.out()))
        }
    }
}

/// The name of a method or a property. Those in this crate's source are made once, and live as long as the process.
fn known_name(name: &'static str) -> usize {
    thread_local!(static NAMES: RefCell<HashMap<(usize, usize), usize, FxBuildHasher>> = RefCell::default());
    let make = || std::mem::ManuallyDrop::new(Opaque::name(name)).0[0];
    NAMES.with_borrow_mut(|names| *names.entry((name.as_ptr().addr(), name.len())).or_insert_with(make))
}

/// Why Godot refused a call.
#[derive(Debug)]
pub(crate) enum CallError {
    NoMethod,
    /// The argument of this index is not of this type.
    Argument(usize, Type),
    ArgumentCount,
}

/// Up to five arguments of any types that a variant can hold.
pub(crate) trait Arguments {
    fn with<T>(self, call: impl FnOnce(&[Variant]) -> T) -> T;
}

macro_rules! arguments {
    ($(($($name:ident)*))*) => {$(
        impl<$($name: Into<Variant>),*> Arguments for ($($name,)*) {
            #[allow(non_snake_case, reason = "each value is named after its type")]
            fn with<T>(self, call: impl FnOnce(&[Variant]) -> T) -> T {
                let ($($name,)*) = self;
                call(&[$($name.into()),*])
            }
        }
    )*};
}

arguments!(() (A) (A B) (A B C) (A B C D) (A B C D E));

/// Its default is null.
#[repr(C)]
#[derive(Default)]
pub(crate) struct Variant([u64; 3], PhantomData<*const ()>);

impl Clone for Variant {
    fn clone(&self) -> Self {
        // SAFETY: it copies a variant.
        Self::written(|copy| unsafe { (godot().variant_new_copy)(copy, self.pointer()) })
    }
}

impl Drop for Variant {
    fn drop(&mut self) {
        if self.0 != [0; 3] {
            // SAFETY: it is a variant that nothing else owns.
            unsafe { (godot().variant_destroy)(self.0.as_mut_ptr().cast()) }
        }
    }
}

impl Variant {
    fn written(write: impl FnOnce(Out)) -> Self {
        let mut variant = Self::default();
        write(variant.0.as_mut_ptr().cast());
        variant
    }

    /// What `write` gives, if it says that this is valid.
    fn written_if(write: impl FnOnce(Out, *mut u8)) -> Option<Self> {
        let mut is_valid = 0;
        let variant = Self::written(|out| write(out, &raw mut is_valid));
        (is_valid != 0).then_some(variant)
    }

    fn pointer(&self) -> In {
        self.0.as_ptr().cast()
    }

    /// # Safety
    /// `value` points to a value of that type.
    pub(super) unsafe fn from_raw(kind: Type, value: In) -> Self {
        let convert = interface().to_variant[kind.0 as usize].expect("only null has no conversion");
        // SAFETY: by this function's contract.
        Self::written(|out| unsafe { convert(out, value) })
    }

    /// Writes its value to `out` if it is of this type, and tells whether it is.
    ///
    /// # Safety
    /// `out` has room for a value of that type.
    pub(super) unsafe fn read_raw(&self, kind: Type, out: Out) -> bool {
        let convert = interface().from_variant[kind.0 as usize].filter(|_| self.kind() == kind);
        // SAFETY: by this function's contract.
        convert.map(|convert| unsafe { convert(out, self.pointer()) }).is_some()
    }

    /// As `Vector2i(...)` or `Array()` does in GDScript.
    pub(crate) fn construct(kind: Type, arguments: &[Self]) -> Option<Self> {
        let (pointers, mut status): (Vec<_>, _) =
            (arguments.iter().map(Self::pointer).collect(), CallStatus::default());
        // SAFETY: it reads so many variants, and writes one.
        let made = Self::written(|out| unsafe {
            (godot().variant_construct)(
                kind.0,
                out,
                pointers.as_ptr(),
                pointers.len() as i32,
                &raw mut status,
            );
        });
        (status.error == 0).then_some(made)
    }

    pub(crate) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let list = Self::construct(Type::ARRAY, &[]).unwrap_or_default();
        items.into_iter().for_each(|item| _ = list.call("push_back", (item,)));
        list
    }

    /// The object with an instance id, or null if it has been freed.
    pub(crate) fn from_id(id: u64) -> Self {
        // SAFETY: Godot gives a live object or null.
        unsafe { Self::from_object((godot().object_get_instance_from_id)(id)) }
    }

    pub(super) unsafe fn from_object(object: Out) -> Self {
        if object.is_null() {
            Self::default()
        } else {
            // SAFETY: the caller gives a live object or null.
            unsafe { Self::from_raw(Type::OBJECT, (&raw const object).cast()) }
        }
    }

    pub(crate) fn kind(&self) -> Type {
        // SAFETY: it reads a variant.
        Type(unsafe { (godot().variant_get_type)(self.pointer()) })
    }

    /// Its instance id, if it is an object that has not been freed.
    pub(crate) fn id(&self) -> Option<u64> {
        // SAFETY: both take any value.
        let id = unsafe { (godot().variant_get_object_instance_id)(self.pointer()) };
        // SAFETY: as above.
        (id != 0 && !unsafe { (godot().object_get_instance_from_id)(id) }.is_null()).then_some(id)
    }

    /// Itself, if it is an object that has not been freed.
    pub(crate) fn object(self) -> Option<Self> {
        self.id().map(|_| self)
    }

    /// Whether it is an object of one of Godot's own classes, or of one that extends that.
    pub(crate) fn is(&self, class: &str) -> bool {
        thread_local!(static TAGS: RefCell<HashMap<String, In, FxBuildHasher>> = RefCell::default());
        // SAFETY: Godot gives a live object or null, and a class's tag lasts as long as the process.
        unsafe {
            let object = (godot().object_get_instance_from_id)((godot().variant_get_object_instance_id)(
                self.pointer(),
            ));
            let tag = TAGS.with_borrow(|tags| tags.get(class).copied()).unwrap_or_else(|| {
                let tag = (godot().classdb_get_class_tag)(Opaque::name(class).pointer());
                TAGS.with_borrow_mut(|tags| *tags.entry(class.to_owned()).or_insert(tag))
            });
            !object.is_null() && !tag.is_null() && !(godot().object_cast_to)(object, tag).is_null()
        }
    }

    fn call_named(&self, name: In, arguments: &[Self]) -> Result<Self, CallError> {
        // A release build of Godot would follow the pointer of a freed object.
        if self.kind() == Type::OBJECT && self.id().is_none() {
            return Err(CallError::NoMethod);
        }
        let (pointers, mut status): (Vec<_>, _) =
            (arguments.iter().map(Self::pointer).collect(), CallStatus::default());
        // SAFETY: it reads a name and so many variants, and writes one.
        let result = Self::written(|out| unsafe {
            (godot().variant_call)(
                self.pointer(),
                name,
                pointers.as_ptr(),
                pointers.len() as i64,
                out,
                &raw mut status,
            );
        });
        match status.error {
            0 => Ok(result),
            2 => Err(CallError::Argument(status.argument as usize, Type(status.expected as u32))),
            3 | 4 => Err(CallError::ArgumentCount),
            _ => Err(CallError::NoMethod),
        }
    }

    /// Calls a method of Godot's own. It gives null if there is none, as on null or a freed object, so calls chain.
    pub(crate) fn call(&self, method: &'static str, arguments: impl Arguments) -> Self {
        let name = known_name(method);
        arguments.with(|arguments| self.call_named((&raw const name).cast(), arguments)).unwrap_or_default()
    }

    /// Calls a method that a user has named.
    pub(crate) fn try_call(&self, method: &str, arguments: &[Self]) -> Result<Self, CallError> {
        self.call_named(Opaque::name(method).pointer(), arguments)
    }

    fn get_named(&self, name: In) -> Option<Self> {
        // SAFETY: it reads a name, and checks that an object is alive.
        Self::written_if(|out, is_valid| unsafe {
            (godot().variant_get_named)(self.pointer(), name, out, is_valid)
        })
    }

    /// A property or a member of Godot's own, or null.
    pub(crate) fn get(&self, property: &'static str) -> Self {
        let name = known_name(property);
        self.get_named((&raw const name).cast()).unwrap_or_default()
    }

    pub(crate) fn try_get(&self, property: &str) -> Option<Self> {
        self.get_named(Opaque::name(property).pointer())
    }

    /// Writes a property or a member, and tells whether it took the value.
    pub(crate) fn set(&mut self, property: &str, value: impl Into<Self>) -> bool {
        let (name, value, mut is_valid) = (Opaque::name(property), value.into(), 0);
        // SAFETY: it reads a name and a variant, and may write this one.
        unsafe {
            (godot().variant_set_named)(
                self.0.as_mut_ptr().cast(),
                name.pointer(),
                value.pointer(),
                &raw mut is_valid,
            )
        };
        is_valid != 0
    }

    /// With a property set, for building an object in one expression.
    #[must_use]
    pub(crate) fn with(mut self, property: &str, value: impl Into<Self>) -> Self {
        self.set(property, value);
        self
    }

    /// As `self[key]`.
    pub(crate) fn at(&self, key: impl Into<Self>) -> Option<Self> {
        let key = key.into();
        // SAFETY: it reads two variants.
        Self::written_if(|out, is_valid| unsafe {
            (godot().variant_get)(self.pointer(), key.pointer(), out, is_valid)
        })
    }

    /// A dictionary's entry, or null.
    pub(crate) fn field(&self, key: &str) -> Self {
        self.at(key).unwrap_or_default()
    }

    /// As `self[key] = value`. Tells whether it took the value.
    pub(crate) fn put(&mut self, key: &Self, value: &Self) -> bool {
        let mut is_valid = 0;
        // SAFETY: it reads two variants, and may write this one.
        unsafe {
            (godot().variant_set)(
                self.0.as_mut_ptr().cast(),
                key.pointer(),
                value.pointer(),
                &raw mut is_valid,
            )
        };
        is_valid != 0
    }

    /// The items of an array or a packed array. Anything else has none.
    pub(crate) fn items(self) -> impl Iterator<Item = Self> {
        let count = if self.kind().is_list() { self.call("size", ()).int() } else { 0 };
        (0..count).map_while(move |index| {
            let mut is_beyond = 0;
            // SAFETY: it checks the index.
            Self::written_if(|out, is_valid| unsafe {
                (godot().variant_get_indexed)(self.pointer(), index, out, is_valid, &raw mut is_beyond);
            })
        })
    }

    /// As `str()` gives it, but empty for null.
    pub(crate) fn text(&self) -> String {
        if self.kind() == Type::NIL {
            return String::new();
        }
        let mut text = Opaque::empty(Type::STRING);
        // SAFETY: it writes a string.
        unsafe { (godot().variant_stringify)(self.pointer(), text.out()) };
        text.read_string()
    }

    /// The content of a `PackedByteArray`.
    pub(crate) fn bytes(&self) -> Vec<u8> {
        let length = if self.kind() == Type::PACKED_BYTES { self.call("size", ()).int() as usize } else { 0 };
        if length == 0 {
            return Vec::new();
        }
        let mut array = Opaque::empty(Type::PACKED_BYTES);
        // SAFETY: it is such an array, whose bytes lie side by side.
        unsafe {
            self.read_raw(Type::PACKED_BYTES, array.out());
            std::slice::from_raw_parts(
                (godot().packed_byte_array_operator_index_const)(array.pointer(), 0),
                length,
            )
            .to_vec()
        }
    }
}

/// One of Godot's singletons, or null if this build lacks it.
pub(crate) fn singleton(name: &'static str) -> Variant {
    // SAFETY: Godot gives a live object or null.
    let find = |name| unsafe {
        let name = known_name(name);
        Variant::from_object((godot().global_get_singleton)((&raw const name).cast()))
    };
    // Asking for one that is not there logs an error.
    let is_optional = name.ends_with("2D") || name.ends_with("3D");
    if is_optional && !find("Engine").call("has_singleton", (name,)).is_true() {
        Variant::default()
    } else {
        find(name)
    }
}

/// A new object of one of Godot's own classes.
pub(crate) fn create(class: &str) -> Variant {
    singleton("ClassDB").call("instantiate", (class,))
}

/// Calls a global function that takes and gives no more than an integer. `hash` stands for its signature.
fn global_function(name: &'static str, hash: i64, argument: Option<i64>) -> i64 {
    let (name, mut result, value) = (known_name(name), 0_i64, argument.unwrap_or_default());
    let arguments = [(&raw const value).cast()];
    // SAFETY: Godot gives a function only for the hash of its signature.
    unsafe {
        if let Some(function) = (godot().variant_get_ptr_utility_function)((&raw const name).cast(), hash) {
            function((&raw mut result).cast(), arguments.as_ptr(), argument.is_some().into());
        }
    }
    result
}

pub(crate) fn seed_random(seed: u64) {
    global_function("seed", 382_931_173, Some(seed.cast_signed()));
}

pub(crate) fn random_integer() -> i64 {
    global_function("randi", 701_202_648, None)
}

/// A method without arguments that is called for many objects in each frame, and so without variants.
pub(super) struct DirectMethod(pub(super) In);

impl DirectMethod {
    pub(super) fn find(class: &'static str, method: &'static str, hash: i64) -> Self {
        let (class, method) = (known_name(class), known_name(method));
        // SAFETY: it reads two names.
        Self(unsafe {
            (godot().classdb_get_method_bind)((&raw const class).cast(), (&raw const method).cast(), hash)
        })
    }

    /// # Safety
    /// The object with this id, if it is alive, is of the method's class, and `out` has room for the result.
    pub(super) unsafe fn call(&self, id: u64, out: Out) {
        // SAFETY: by this function's contract.
        unsafe {
            let object = (godot().object_get_instance_from_id)(id);
            if !object.is_null() && !self.0.is_null() {
                (godot().object_method_bind_ptrcall)(self.0, object, ptr::null(), out);
            }
        }
    }
}
