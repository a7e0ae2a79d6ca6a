#include "small_json.h"

#include <math.h>
#include <string.h>

#include "dtoa.h"

#define DEPTH_MAX 16
#define ITEMS_MAX 64
#define NUMBER_BYTES_MAX 32
// With no more digits, a number and its power of ten are both exact, and so their quotient is rounded correctly.
#define EXACT_DIGITS_MAX 15

typedef struct {
    JSContext *context;
    char *at, *end;
} Writer;

static bool write_bytes(Writer *out, const char *bytes, size_t length) {
    if (length > (size_t)(out->end - out->at)) return false;
    while (length--) *out->at++ = *bytes++;
    return true;
}

static bool write_byte(Writer *out, char byte) { return write_bytes(out, &byte, 1); }

// Frees `text`.
static bool write_string(Writer *out, const char *text, size_t length) {
    bool is_plain = text != NULL;
    for (size_t index = 0; is_plain && index < length; index++) {
        is_plain = text[index] >= ' ' && text[index] <= '~' && text[index] != '"' && text[index] != '\\';
    }
    is_plain = is_plain && write_byte(out, '"') && write_bytes(out, text, length) && write_byte(out, '"');
    JS_FreeCString(out->context, text);
    return is_plain;
}

static bool write_number(Writer *out, double number) {
    if (!isfinite(number) || out->end - out->at < NUMBER_BYTES_MAX) return false;
    JSDTOATempMem scratch;
    bool is_whole = fabs(number) < 1e15 && number == trunc(number);
    out->at += is_whole ? (int)i64toa(out->at, (int64_t)number)
                        : js_dtoa(out->at, number, 10, 0, JS_DTOA_FORMAT_FREE, &scratch);
    return true;
}

static bool write_value(Writer *out, JSValueConst value, int depth);

static bool write_array(Writer *out, JSValueConst array, int depth) {
    int64_t length;
    bool is_written = JS_GetLength(out->context, array, &length) == 0 && write_byte(out, '[');
    for (uint32_t index = 0; is_written && index < length; index++) {
        JSValue item = JS_GetPropertyUint32(out->context, array, index);
        is_written = (index == 0 || write_byte(out, ',')) && write_value(out, item, depth);
        JS_FreeValue(out->context, item);
    }
    return is_written && write_byte(out, ']');
}

static bool write_object(Writer *out, JSValueConst object, int depth) {
    JSPropertyEnum *keys;
    uint32_t count;
    if (JS_GetOwnPropertyNames(out->context, &keys, &count, object, JS_GPN_STRING_MASK | JS_GPN_ENUM_ONLY)) return false;
    bool is_written = write_byte(out, '{'), is_first = true;
    for (uint32_t index = 0; is_written && index < count; index++) {
        JSValue field = JS_GetProperty(out->context, object, keys[index].atom);
        if (JS_IsUndefined(field)) continue;
        size_t length = 0;
        is_written = is_first || write_byte(out, ',');
        const char *key = JS_AtomToCStringLen(out->context, &length, keys[index].atom);
        is_written &= write_string(out, key, length) && write_byte(out, ':') && write_value(out, field, depth);
        is_first = false;
        JS_FreeValue(out->context, field);
    }
    JS_FreePropertyEnum(out->context, keys, count);
    return is_written && write_byte(out, '}');
}

// Anything with a prototype of its own may have `toJSON`.
static bool is_plain(JSContext *context, JSValueConst object) {
    static JSClassID plain_object;
    if (!plain_object) {
        JSValue sample = JS_NewObject(context);
        plain_object = JS_GetClassID(sample);
        JS_FreeValue(context, sample);
    }
    JSClassID class = JS_GetClassID(object);
    if (class != plain_object && !JS_IsArray(object)) return false;
    JSValue own = JS_GetPrototype(context, object), usual = JS_GetClassProto(context, class);
    bool is_usual = JS_IsObject(own) && JS_VALUE_GET_PTR(own) == JS_VALUE_GET_PTR(usual);
    JS_FreeValue(context, own);
    JS_FreeValue(context, usual);
    return is_usual;
}

static bool write_value(Writer *out, JSValueConst value, int depth) {
    size_t length = 0;
    switch (JS_VALUE_GET_NORM_TAG(value)) {
    case JS_TAG_INT: return write_number(out, JS_VALUE_GET_INT(value));
    case JS_TAG_FLOAT64: return write_number(out, JS_VALUE_GET_FLOAT64(value));
    case JS_TAG_NULL: return write_bytes(out, "null", 4);
    case JS_TAG_BOOL: return JS_VALUE_GET_BOOL(value) ? write_bytes(out, "true", 4) : write_bytes(out, "false", 5);
    case JS_TAG_STRING: {
        int64_t letters;
        if (JS_GetLength(out->context, value, &letters) || letters > SMALL_JSON_BYTES) return false;
        const char *text = JS_ToCStringLen(out->context, &length, value);
        return write_string(out, text, length);
    }
    case JS_TAG_OBJECT:
        if (depth == DEPTH_MAX || !is_plain(out->context, value)) return false;
        return (JS_IsArray(value) ? write_array : write_object)(out, value, depth + 1);
    default: return false;
    }
}

size_t write_small_json(JSContext *context, JSValueConst value, char *buffer) {
    Writer out = {context, buffer, buffer + SMALL_JSON_BYTES};
    return write_value(&out, value, 0) ? out.at - buffer : 0;
}

typedef struct {
    JSContext *context;
    const char *at;
} Reader;

// Gives where a string without escapes starts, and leaves the reader after its end.
static const char *read_string(Reader *in, size_t *length) {
    const char *start = ++in->at;
    for (; *in->at != '"'; in->at++) {
        if (*in->at == '\\') return NULL;
    }
    *length = in->at++ - start;
    return start;
}

static JSValue read_number(Reader *in) {
    const char *start = in->at;
    double digits = 0, scale = 1;
    int count = 0;
    bool is_fraction = false;
    for (in->at += *start == '-'; (*in->at >= '0' && *in->at <= '9') || *in->at == '.'; in->at++) {
        if (*in->at == '.') {
            is_fraction = true;
            continue;
        }
        digits = digits * 10 + (*in->at - '0');
        scale *= is_fraction ? 10 : 1;
        count++;
    }
    if (count > EXACT_DIGITS_MAX || *in->at == 'e' || *in->at == 'E') {
        JSATODTempMem scratch;
        return JS_NewNumber(in->context, js_atod(start, &in->at, 10, 0, &scratch));
    }
    return JS_NewNumber(in->context, (*start == '-' ? -digits : digits) / scale);
}

static JSValue read_value(Reader *in, int depth);

static JSValue read_array(Reader *in, int depth) {
    JSValue items[ITEMS_MAX];
    int count = 0;
    for (in->at++; *in->at != ']'; in->at += *in->at == ',') {
        JSValue item = count < ITEMS_MAX ? read_value(in, depth) : JS_UNDEFINED;
        if (JS_IsUndefined(item) || JS_IsException(item)) {
            while (count) JS_FreeValue(in->context, items[--count]);
            return item;
        }
        items[count++] = item;
    }
    in->at++;
    return JS_NewArrayFrom(in->context, count, items);
}

static JSValue read_object(Reader *in, int depth) {
    JSValue object = JS_NewObject(in->context);
    for (in->at++; *in->at != '}' && !JS_IsException(object); in->at += *in->at == ',') {
        size_t length;
        const char *name = read_string(in, &length);
        in->at++;
        JSValue field = name ? read_value(in, depth) : JS_UNDEFINED;
        if (JS_IsUndefined(field) || JS_IsException(field)) {
            JS_FreeValue(in->context, object);
            return field;
        }
        JSAtom key = JS_NewAtomLen(in->context, name, length);
        int status = JS_DefinePropertyValue(in->context, object, key, field, JS_PROP_C_W_E);
        JS_FreeAtom(in->context, key);
        if (status < 0) {
            JS_FreeValue(in->context, object);
            return JS_EXCEPTION;
        }
    }
    in->at++;
    return object;
}

static JSValue read_value(Reader *in, int depth) {
    size_t length;
    switch (*in->at) {
    case 'n': in->at += 4; return JS_NULL;
    case 't': in->at += 4; return JS_TRUE;
    case 'f': in->at += 5; return JS_FALSE;
    case '[': return depth < DEPTH_MAX ? read_array(in, depth + 1) : JS_UNDEFINED;
    case '{': return depth < DEPTH_MAX ? read_object(in, depth + 1) : JS_UNDEFINED;
    case '"': {
        const char *text = read_string(in, &length);
        return text ? JS_NewStringLen(in->context, text, length) : JS_UNDEFINED;
    }
    default: return read_number(in);
    }
}

JSValue read_small_json(JSContext *context, const char *text, size_t length) {
    Reader in = {context, text};
    if (length > SMALL_JSON_BYTES) return JS_UNDEFINED;
    // The engine looks a name up by its bytes as if they were Latin-1.
    for (size_t index = 0; index < length; index++) {
        if (text[index] & 0x80) return JS_UNDEFINED;
    }
    return read_value(&in, 0);
}
