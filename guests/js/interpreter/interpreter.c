// Binds QuickJS to the `layered-interpreter` world of wit/interpreter.wit.
//
// Invariant: nothing here knows a command or the SDK, which are JavaScript that the host supplies
// (../runtime). This file therefore changes rarely, and so does the binary built from it.
//
// `prepare` builds the engine's heap once and hands the host a copy of all memory above the stack.
// `extend` has that copy written back in place, parses a scenario into it and hands it back, so that
// `run` neither parses nor initialises anything.

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <wasi/api.h>

#include "quickjs.h"
#include "small_json.h"

// Below the linker's stack size, so that QuickJS throws before the stack really overflows.
#define JS_STACK_BYTES (3 * 1024 * 1024)
#define PAGE_BYTES 65536

#define IMPORT(interface, name) \
    __attribute__((import_module("callboard:api/" interface "@1.0.0"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

// The canonical ABI's layout of a string or byte list, and of a result of two of them.
typedef struct {
    char *bytes;
    size_t length;
} Text;
typedef struct {
    bool failed;
    Text text;
} TextResult;

typedef void PlainFunction(const char *, size_t, const char *, size_t, Text *);
IMPORT("plain", "call") PlainFunction host_call;
IMPORT("plain", "start") PlainFunction host_start;
IMPORT("interpreting", "resolve") void host_resolve(const char *, size_t, const char *, size_t, TextResult *);
IMPORT("interpreting", "load") void host_load(const char *, size_t, TextResult *);
IMPORT("interpreting", "now") uint64_t host_now(void);
IMPORT("interpreting", "random") double host_random(void);
IMPORT("interpreting", "exhausted") bool host_exhausted(void);
IMPORT("interpreting", "stop") void host_stop(const char *, size_t, const char *, size_t);

extern char __global_base;

static JSContext *context;
// The exports of the module "callboard:boot".
static JSValue boot;
// Pairs of a rejected promise and whether it has now been handled, for the event loop to read.
static JSValue rejections;

// Ends the run with `error`.
static _Noreturn void stop(JSValue error) {
    const char *message = JS_ToCString(context, error);
    const char *stack = JS_ToCString(context, JS_GetPropertyStr(context, error, "stack"));
    message = message ? message : "out of memory";
    stack = stack ? stack : "";
    host_stop(message, strlen(message), stack, strlen(stack));
    __builtin_trap();
}

static JSValue checked(JSValue value) {
    if (JS_IsException(value)) stop(JS_GetException(context));
    return value;
}

EXPORT("cabi_realloc") void *cabi_realloc(void *old, size_t old_size, size_t align, size_t size) {
    if (context) {
        // One more byte, for the terminator that QuickJS wants after source text.
        void *memory = realloc(old, size + 1);
        if (!memory) stop(JS_NewString(context, "InternalError: out of memory"));
        return memory;
    }
    // Only the image arrives before there is a context. It goes back where it came from.
    size_t pages = ((size_t)&__global_base + size) / PAGE_BYTES;
    __builtin_wasm_memory_grow(0, pages - __builtin_wasm_memory_size(0));
    return &__global_base;
}

static Text terminated(Text text) {
    text.bytes[text.length] = 0;
    return text;
}

static char *resolve_module(JSContext *ctx, const char *importer, const char *specifier, void *opaque) {
    TextResult result;
    host_resolve(specifier, strlen(specifier), importer, strlen(importer), &result);
    Text text = terminated(result.text);
    char *path = result.failed ? NULL : js_strdup(ctx, text.bytes);
    if (result.failed) JS_ThrowReferenceError(ctx, "%s", text.bytes);
    free(text.bytes);
    return path;
}

// Parses a module and all that it imports.
static JSValue compile_module(const char *path) {
    TextResult result;
    host_load(path, strlen(path), &result);
    Text text = terminated(result.text);
    int flags = JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY;
    JSValue module = result.failed ? JS_ThrowReferenceError(context, "%s", text.bytes)
                                   : JS_Eval(context, text.bytes, text.length, path, flags);
    free(text.bytes);
    if (JS_IsException(module)) return module;
    JSValue meta = JS_GetImportMeta(context, JS_VALUE_GET_PTR(module));
    JS_SetPropertyStr(context, meta, "url", JS_NewString(context, path));
    JS_FreeValue(context, meta);
    return module;
}

static JSModuleDef *load_module(JSContext *ctx, const char *path, void *opaque, JSValueConst attributes) {
    JSValue module = compile_module(path);
    return JS_IsException(module) ? NULL : JS_VALUE_GET_PTR(module);
}

// Runs no JavaScript: a rejection can happen with the stack full.
static void track_rejection(JSContext *ctx, JSValueConst promise, JSValueConst reason, bool handled,
                            void *opaque) {
    int64_t length = 0;
    JS_GetLength(ctx, rejections, &length);
    JS_SetPropertyInt64(ctx, rejections, length, JS_DupValue(ctx, promise));
    JS_SetPropertyInt64(ctx, rejections, length + 1, JS_NewBool(ctx, handled));
}

static int check_fuel(JSContext *ctx, void *opaque) {
    if (host_exhausted()) stop(JS_NewError(ctx));
    return 0;
}

static JSValue exchange(PlainFunction *function, JSValueConst name, const char *parameters, size_t length) {
    size_t command_length;
    const char *command = JS_ToCStringLen(context, &command_length, name);
    if (!command) return JS_EXCEPTION;
    Text text;
    function(command, command_length, parameters, length, &text);
    JSValue reply = read_small_json(context, terminated(text).bytes, text.length);
    if (JS_IsUndefined(reply)) reply = JS_ParseJSON(context, text.bytes, text.length, "callboard:reply");
    free(text.bytes);
    JS_FreeCString(context, command);
    return reply;
}

// `call` and `start`: (command, parameters, what writes those as JSON unless they are small) to the parsed reply.
static JSValue plain(PlainFunction *function, JSValueConst *arguments) {
    char small[SMALL_JSON_BYTES];
    size_t length = write_small_json(context, arguments[1], small);
    if (JS_HasException(context)) return JS_EXCEPTION;
    if (length || JS_IsUndefined(arguments[1])) return exchange(function, arguments[0], small, length);
    JSValue written = JS_Call(context, arguments[2], JS_UNDEFINED, 1, &arguments[1]);
    const char *parameters = JS_IsException(written) ? NULL : JS_ToCStringLen(context, &length, written);
    JSValue reply = parameters ? exchange(function, arguments[0], parameters, length) : JS_EXCEPTION;
    JS_FreeCString(context, parameters);
    JS_FreeValue(context, written);
    return reply;
}

#define NATIVE(name) static JSValue name(JSContext *ctx, JSValueConst self, int count, JSValueConst *arguments)

NATIVE(js_call) { return plain(host_call, arguments); }

NATIVE(js_start) { return plain(host_start, arguments); }

NATIVE(js_random) { return JS_NewFloat64(ctx, host_random()); }

NATIVE(js_now) { return JS_NewFloat64(ctx, (double)host_now()); }

NATIVE(js_compile) {
    const char *path = JS_ToCString(ctx, arguments[0]);
    JSValue module = path ? compile_module(path) : JS_EXCEPTION;
    JS_FreeCString(ctx, path);
    return JS_IsException(module) ? module : JS_UNDEFINED;
}

// Runs promise jobs until none is left.
NATIVE(js_drain) {
    JSContext *failed;
    int status;
    while ((status = JS_ExecutePendingJob(JS_GetRuntime(ctx), &failed)) > 0) {
    }
    return status < 0 ? JS_EXCEPTION : JS_UNDEFINED;
}

// What a settled promise holds.
NATIVE(js_settled) { return JS_PromiseResult(ctx, arguments[0]); }

static const JSCFunctionListEntry natives[] = {
    JS_CFUNC_DEF("call", 3, js_call),       JS_CFUNC_DEF("start", 3, js_start),
    JS_CFUNC_DEF("random", 0, js_random),   JS_CFUNC_DEF("now", 0, js_now),
    JS_CFUNC_DEF("compile", 1, js_compile), JS_CFUNC_DEF("drain", 0, js_drain),
    JS_CFUNC_DEF("settled", 1, js_settled),
};

static JSValue call_boot(const char *name) {
    return checked(JS_Call(context, JS_GetPropertyStr(context, boot, name), JS_UNDEFINED, 0, NULL));
}

static TextResult prepared;

static TextResult *image(void) {
    size_t end = __builtin_wasm_memory_size(0) * PAGE_BYTES;
    prepared.failed = false;
    prepared.text = (Text){&__global_base, end - (size_t)&__global_base};
    return &prepared;
}

EXPORT("prepare") TextResult *prepare(void) {
    JSRuntime *runtime = JS_NewRuntime();
    JS_SetMaxStackSize(runtime, JS_STACK_BYTES);
    JS_SetModuleLoaderFunc2(runtime, resolve_module, load_module, NULL, NULL);
    JS_SetHostPromiseRejectionTracker(runtime, track_rejection, NULL);
    JS_SetInterruptHandler(runtime, check_fuel, NULL);
    context = JS_NewContext(runtime);

    rejections = JS_NewArray(context);
    JSValue host = JS_NewObject(context);
    JS_SetPropertyFunctionList(context, host, natives, sizeof natives / sizeof *natives);
    JS_SetPropertyStr(context, host, "rejections", JS_DupValue(context, rejections));
    JS_SetPropertyStr(context, JS_GetGlobalObject(context), "callboardHost", host);

    JSValue module = checked(compile_module("callboard:boot"));
    JSValue evaluated = checked(JS_EvalFunction(context, JS_DupValue(context, module)));
    if (JS_PromiseState(context, evaluated) == JS_PROMISE_REJECTED) stop(JS_PromiseResult(context, evaluated));
    boot = JS_GetModuleNamespace(context, JS_VALUE_GET_PTR(module));
    return image();
}

EXPORT("extend") TextResult *extend(char *base, size_t length) {
    JSValue failure = call_boot("prepare");
    if (!JS_IsString(failure)) return image();
    prepared.failed = true;
    prepared.text.bytes = (char *)JS_ToCStringLen(context, &prepared.text.length, failure);
    return &prepared;
}

EXPORT("run") void run(char *image, size_t length) { call_boot("run"); }

// The C library's ways out, which would otherwise import WASI.

int gettimeofday(struct timeval *time, void *zone) {
    uint64_t now = host_now();
    *time = (struct timeval){now / 1000000, now % 1000000};
    return 0;
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    uint64_t now = host_now();
    *time = (struct timespec){now / 1000000, now % 1000000 * 1000};
    return 0;
}

// Only seeds the engine's hash tables, which must be the same in every run.
int32_t __imported_wasi_snapshot_preview1_random_get(int32_t bytes, int32_t length) {
    memset((void *)bytes, 0x5a, length);
    return __WASI_ERRNO_SUCCESS;
}

#define UNSUPPORTED(name, ...) \
    int32_t __imported_wasi_snapshot_preview1_##name(__VA_ARGS__) { return __WASI_ERRNO_NOSYS; }

UNSUPPORTED(fd_fdstat_get, int32_t file, int32_t status)
UNSUPPORTED(fd_seek, int32_t file, int64_t offset, int32_t whence, int32_t position)
UNSUPPORTED(fd_write, int32_t file, int32_t parts, int32_t count, int32_t written)

int close(int file) { return -1; }
