//! The functions of Godot's C interface, as of 4.6.

use std::ffi::{c_char, c_void};
use std::sync::OnceLock;

pub(super) type In = *const c_void;
pub(super) type Out = *mut c_void;
pub(super) type Conversion = unsafe extern "C" fn(Out, In);
pub(crate) type GetProcAddress = unsafe extern "C" fn(*const c_char) -> Option<unsafe extern "C" fn()>;

/// The types that a variant can have.
pub(super) const TYPES: usize = 39;
const LEVEL_SCENE: u32 = 2;

#[repr(C)]
#[derive(Default)]
pub(super) struct CallStatus {
    pub(super) error: u32,
    pub(super) argument: i32,
    pub(super) expected: i32,
}

#[repr(C)]
pub(super) struct CallableInfo {
    pub(super) data: Out,
    pub(super) token: Out,
    pub(super) object: u64,
    pub(super) call: unsafe extern "C" fn(Out, *const In, i64, Out, *mut CallStatus),
    pub(super) is_valid: In,
    pub(super) free: unsafe extern "C" fn(Out),
    /// Hash, equality, order, text and argument count, for which Godot has defaults.
    pub(super) optional: [In; 5],
}

#[repr(C)]
pub(crate) struct Initialization {
    level: u32,
    data: Out,
    initialize: extern "C" fn(Out, u32),
    deinitialize: extern "C" fn(Out, u32),
}

#[repr(C)]
pub(crate) struct MainLoopCallbacks {
    /// The autoloads and the main scene have been made, and are about to enter the tree.
    pub(crate) startup: extern "C" fn(),
    pub(crate) shutdown: extern "C" fn(),
    /// A frame has been simulated and drawn.
    pub(crate) frame: extern "C" fn(),
}

macro_rules! functions {
    ($($name:ident($($parameter:ty),*) $(-> $result:ty)?;)*) => {
        pub(super) struct Functions {
            $(pub(super) $name: unsafe extern "C" fn($($parameter),*) $(-> $result)?,)*
        }

        impl Functions {
            unsafe fn load(find: GetProcAddress) -> Option<Self> {
                // SAFETY: each signature is the one that Godot's header gives for that name.
                Some(Self {$($name: unsafe {
                    let found = find(concat!(stringify!($name), "\0").as_ptr().cast())?;
                    std::mem::transmute::<unsafe extern "C" fn(), unsafe extern "C" fn($($parameter),*) $(-> $result)?>(found)
                },)*})
            }
        }
    };
}

functions! {
    variant_new_copy(Out, In);
    variant_destroy(Out);
    variant_get_type(In) -> u32;
    variant_get_type_name(u32, Out);
    variant_get_object_instance_id(In) -> u64;
    variant_call(In, In, *const In, i64, Out, *mut CallStatus);
    variant_construct(u32, Out, *const In, i32, *mut CallStatus);
    variant_get(In, In, Out, *mut u8);
    variant_set(In, In, In, *mut u8);
    variant_get_named(In, In, Out, *mut u8);
    variant_set_named(In, In, In, *mut u8);
    variant_get_indexed(In, i64, Out, *mut u8, *mut u8);
    variant_stringify(In, Out);
    variant_get_ptr_destructor(u32) -> Option<unsafe extern "C" fn(Out)>;
    variant_get_ptr_utility_function(In, i64) -> Option<unsafe extern "C" fn(Out, *const In, i32)>;
    get_variant_from_type_constructor(u32) -> Option<Conversion>;
    get_variant_to_type_constructor(u32) -> Option<Conversion>;
    string_new_with_utf8_chars_and_len2(Out, *const u8, i64) -> i64;
    string_to_utf8_chars(In, *mut u8, i64) -> i64;
    string_name_new_with_utf8_chars_and_len(Out, *const u8, i64);
    packed_byte_array_operator_index_const(In, i64) -> *const u8;
    global_get_singleton(In) -> Out;
    object_get_instance_from_id(u64) -> Out;
    object_cast_to(In, In) -> Out;
    classdb_get_class_tag(In) -> In;
    classdb_get_method_bind(In, In, i64) -> In;
    object_method_bind_ptrcall(In, Out, *const In, Out);
    callable_custom_create2(Out, *const CallableInfo);
    register_main_loop_callbacks(Out, *const MainLoopCallbacks);
}

pub(super) struct Interface {
    pub(super) functions: Functions,
    /// By type.
    pub(super) to_variant: [Option<Conversion>; TYPES],
    pub(super) from_variant: [Option<Conversion>; TYPES],
}

static INTERFACE: OnceLock<Interface> = OnceLock::new();

#[inline]
pub(super) fn interface() -> &'static Interface {
    INTERFACE.get().expect("Godot calls the entry point first")
}

#[inline]
pub(super) fn godot() -> &'static Functions {
    &interface().functions
}

/// Tells whether this Godot has all that is needed.
///
/// # Safety
/// The first three arguments are those that Godot gave the entry point.
pub(crate) unsafe fn start(
    find: GetProcAddress,
    library: *mut c_void,
    initialization: *mut Initialization,
    callbacks: &MainLoopCallbacks,
) -> bool {
    extern "C" fn nothing(_: Out, _: u32) {}
    // SAFETY: by this function's contract. Nil has no conversions, and asking for them is an error.
    unsafe {
        let Some(functions) = Functions::load(find) else { return false };
        let table = |get: unsafe extern "C" fn(u32) -> Option<Conversion>| {
            std::array::from_fn(|kind| (kind > 0).then(|| get(kind as u32)).flatten())
        };
        let (to_variant, from_variant) = (
            table(functions.get_variant_from_type_constructor),
            table(functions.get_variant_to_type_constructor),
        );
        (functions.register_main_loop_callbacks)(library, callbacks);
        let data = std::ptr::null_mut();
        initialization.write(Initialization {
            level: LEVEL_SCENE,
            data,
            initialize: nothing,
            deinitialize: nothing,
        });
        INTERFACE.set(Interface { functions, to_variant, from_variant }).is_ok()
    }
}
