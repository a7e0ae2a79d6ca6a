//! Rust functions that Godot can call, as for a signal.

use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use super::interface::{CallStatus, CallableInfo, In, Out, godot};
use super::variant::{Opaque, Type, Variant};

/// Runs what Godot has called. A panic ends the game, which a test reports as a crash with the panic's message.
pub(crate) fn guarded<T>(work: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| std::process::abort())
}

/// A function that belongs to the thread which made it. On any other it does nothing, and is not dropped.
struct Local<F>(ManuallyDrop<F>, usize);

// SAFETY: the function is touched only on its own thread.
unsafe impl<F> Send for Local<F> {}
// SAFETY: as above.
unsafe impl<F> Sync for Local<F> {}

fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| ptr::from_ref(mark).addr())
}

impl<F> Local<F> {
    fn get(&self) -> Option<&F> {
        (self.1 == this_thread()).then_some(&*self.0)
    }
}

impl<F> Drop for Local<F> {
    fn drop(&mut self) {
        if self.get().is_some() {
            // SAFETY: nothing uses it after this.
            unsafe { ManuallyDrop::drop(&mut self.0) }
        }
    }
}

/// A `Callable` that takes any arguments, and hears only of calls on the main thread.
pub(crate) fn callable(function: impl Fn(&[&Variant]) + 'static) -> Variant {
    let function = Local(ManuallyDrop::new(function), this_thread());
    shared_callable(move |arguments| function.get().into_iter().for_each(|function| function(arguments)))
}

/// One that Godot may call and drop on any thread.
pub(crate) fn shared_callable<F: Fn(&[&Variant]) + Send + Sync + 'static>(function: F) -> Variant {
    unsafe extern "C" fn call<F: Fn(&[&Variant])>(
        function: Out,
        arguments: *const In,
        count: i64,
        _result: Out,
        status: *mut CallStatus,
    ) {
        // SAFETY: Godot gives back the function and so many variants.
        unsafe {
            let arguments =
                if count == 0 { &[] } else { std::slice::from_raw_parts(arguments.cast(), count as usize) };
            guarded(|| (*function.cast::<F>())(arguments));
            status.write(CallStatus::default());
        }
    }

    unsafe extern "C" fn free<F>(function: Out) {
        // SAFETY: Godot gives it back once, after the last call.
        drop(unsafe { Box::from_raw(function.cast::<F>()) });
    }

    // With a byte beside it, so that each has an address of its own, by which Godot tells callables apart.
    #[repr(C)]
    struct Unique<F>(F, u8);
    let info = CallableInfo {
        data: Box::into_raw(Box::new(Unique(function, 0))).cast(),
        token: ptr::null_mut(),
        object: 0,
        call: call::<F>,
        is_valid: ptr::null(),
        free: free::<Unique<F>>,
        optional: [ptr::null(); 5],
    };
    let mut callable = Opaque::empty(Type::CALLABLE);
    // SAFETY: it reads the description, and writes a callable.
    unsafe { (godot().callable_custom_create2)(callable.out(), &raw const info) };
    callable.into_variant()
}
