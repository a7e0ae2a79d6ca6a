//! Replaces methods of Godot's own classes, for what no setting changes.
//!
//! Godot keeps a C++ pointer to a member for each method that scripts can call. Where it keeps that is found, not
//! assumed, and a build whose pointers are of another form is refused.

use std::ffi::c_void;

use super::interface::{Out, godot};
use super::variant::{DirectMethod, Variant};

/// Two virtual methods that are declared one after the other, each with the hash of its signature.
pub(crate) const MOUSE_MODE: [Method; 2] =
    [("DisplayServer", "mouse_set_mode", 348_288_463), ("DisplayServer", "mouse_get_mode", 1_353_961_651)];
/// Of what Godot keeps for a method, the first so many words are searched.
const WORDS_MAX: usize = 16;
const TABLE_BYTES_MAX: usize = 1 << 14;

/// Its class, its name, and the hash of its signature.
pub(crate) type Method = (&'static str, &'static str, i64);

fn words((class, name, hash): Method) -> Result<*mut usize, String> {
    let words = DirectMethod::find(class, name, hash).0.cast_mut().cast::<usize>();
    if words.is_null() { Err(format!("this Godot has no {class}.{name}")) } else { Ok(words) }
}

fn member_pointer(method: Method) -> Result<*mut usize, String> {
    let (first, second) = (words(MOUSE_MODE[0])?, words(MOUSE_MODE[1])?);
    // A pointer to a virtual method is its offset in the table, so these two are small and one entry apart.
    // SAFETY: the search ends at the pointer, which is within both.
    let index = (1..WORDS_MAX).find(|index| unsafe {
        let offset = *first.add(*index);
        offset < TABLE_BYTES_MAX && *second.add(*index) == offset + size_of::<usize>()
    });
    Ok(words(method)?.wrapping_add(index.ok_or("its methods are kept in an unknown form")?))
}

/// For scripts' calls of a method that is not virtual.
///
/// # Safety
/// `function` takes the object and then the method's parameters, and gives its result.
pub(crate) unsafe fn replace_method(method: Method, function: *const c_void) -> Result<(), String> {
    // An odd one would be taken for an offset.
    if !function.addr().is_multiple_of(2) {
        return Err("a function has an odd address".into());
    }
    // SAFETY: it is that method's pointer, on the heap.
    member_pointer(method).map(|pointer| unsafe { pointer.write(function.expose_provenance()) })
}

/// For every call on `object` and its like, the engine's own included.
///
/// # Safety
/// As for [`replace_method`], and `object` has that virtual method.
pub(crate) unsafe fn replace_virtual_method(
    object: &Variant,
    method: Method,
    function: *const c_void,
) -> Result<(), String> {
    let id = object.id().ok_or("the object is gone")?;
    // SAFETY: an object starts with its table. The page stays writable, since other data on it may have been.
    unsafe {
        let table = *(godot().object_get_instance_from_id)(id).cast::<*mut u8>();
        let entry = table.add(*member_pointer(method)? & !1);
        let page = entry.map_addr(|it| it & !(libc::sysconf(libc::_SC_PAGESIZE) as usize - 1));
        if libc::mprotect(page.cast(), 1, libc::PROT_READ | libc::PROT_WRITE) != 0 {
            return Err(std::io::Error::last_os_error().to_string());
        }
        entry.cast::<*const c_void>().write(function);
    }
    Ok(())
}

/// The instance id of the object that a replacement was called on.
///
/// # Safety
/// `object` is what Godot gave the replacement.
pub(crate) unsafe fn id_of(object: Out) -> Option<u64> {
    // SAFETY: by this function's contract.
    unsafe { Variant::from_object(object) }.id()
}
