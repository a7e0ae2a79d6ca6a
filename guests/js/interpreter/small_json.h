// JSON for the small, plain values of most commands and replies, at a fraction of the cost of the engine's own.
//
// Invariant: each function either does what JSON.stringify or JSON.parse would, or declines.

#include "quickjs.h"

#define SMALL_JSON_BYTES 2048

// Writes to a buffer of SMALL_JSON_BYTES. Gives the length, or 0 if it declines.
size_t write_small_json(JSContext *context, JSValueConst value, char *buffer);

// `text` is valid JSON without white space, and ends in a zero. Gives JS_UNDEFINED if it declines.
JSValue read_small_json(JSContext *context, const char *text, size_t length);
