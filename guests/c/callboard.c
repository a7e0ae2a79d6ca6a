// Runs the part of a C scenario that the host asks for.

#define _GNU_SOURCE

#include "callboard.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

cb_types_error_t cb_error;

static cb_entry *entries;
static char *params;
// What the run, or the running command, will answer.
static cb_script_result_string_fault_t reply;

cb_string_t cb_text(const char *text) { return (cb_string_t){(uint8_t *)text, strlen(text)}; }

bool cb_is(cb_string_t string, const char *text) {
    return string.len == strlen(text) && memcmp(string.ptr, text, string.len) == 0;
}

cb_actor cb_actor_by_id(uint64_t id) { return (cb_actor){CB_TYPES_ACTOR_REF_ID, {.id = id}}; }

cb_actor cb_actor_by_name(const char *name) { return (cb_actor){CB_TYPES_ACTOR_REF_NAME, {.name = cb_text(name)}}; }

cb_vec3 cb_add(cb_vec3 a, cb_vec3 b) { return (cb_vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }

cb_vec3 cb_sub(cb_vec3 a, cb_vec3 b) { return cb_add(a, cb_scale(b, -1)); }

cb_vec3 cb_scale(cb_vec3 a, double factor) { return (cb_vec3){a.x * factor, a.y * factor, a.z * factor}; }

double cb_dot(cb_vec3 a, cb_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

double cb_distance(cb_vec3 a, cb_vec3 b) { return sqrt(cb_dot(cb_sub(a, b), cb_sub(a, b))); }

#define FORMAT_INTO(text, format) \
    va_list arguments; \
    va_start(arguments, format); \
    if (vasprintf(&text, format, arguments) < 0) abort(); \
    va_end(arguments)

void cb_fail(const char *file, int line, const char *format, ...) {
    char *message, *location;
    FORMAT_INTO(message, format);
    if (asprintf(&location, "%s:%d", file, line) < 0) abort();
    fflush(NULL);
    cb_script_fail(&(cb_script_failure_t){.message = cb_text(message), .location = CB_SOME(cb_text(location))});
    abort();
}

static void set_reply(cb_script_result_string_fault_t value) {
    cb_script_result_string_fault_free(&reply);
    reply = value;
}

void cb_result(const char *format, ...) {
    char *json;
    FORMAT_INTO(json, format);
    set_reply((cb_script_result_string_fault_t){.val.ok = cb_text(json)});
}

void cb_refuse(const char *code, const char *message) {
    set_reply((cb_script_result_string_fault_t){true, {.err = {cb_text(strdup(code)), cb_text(strdup(message))}}});
}

void cb_wait_frames(uint32_t frames) {
    cb_time_frame_reached_t reached;
    uint64_t task = cb_time_wait_frames(&(cb_time_wait_frames_request_t){.frames = CB_SOME(frames)});
    CB_TRY(cb_time_finish_wait_frames(task, &reached, &cb_error));
}

uint64_t cb_frame_after(double seconds) {
    // The margin keeps rounding from adding a frame.
    return cb_script_frames() + (uint64_t)fmax(0, ceil(seconds * cb_script_frame_rate() - 1e-6));
}

const char *cb_params(void) { return params; }

// Takes `json` over.
static void set_params(cb_string_t json) {
    free(params);
    params = strndup((char *)json.ptr, json.len);
    cb_string_free(&json);
}

void cb_declare(cb_entry *entry) {
    cb_entry **end = &entries;
    while (*end) end = &(*end)->next;
    *end = entry;
}

// Runs the entries of a kind: all of them, or the one with this name. Tells whether there was any.
static bool run_entries(cb_kind kind, const cb_string_t *name) {
    bool found = false;
    for (cb_entry *entry = entries; entry; entry = entry->next) {
        if (entry->kind != kind || (name && !cb_is(*name, entry->name))) continue;
        entry->body();
        found = true;
    }
    return found;
}

// Writes text for the inside of a JSON string.
static void write_escaped(FILE *json, const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        fprintf(json, *at < ' ' || *at == '"' || *at == '\\' ? "\\u%04x" : "%c", *at);
    }
}

static void list_tests(void) {
    char *text;
    size_t length;
    FILE *json = open_memstream(&text, &length);
    const char *separator = "";
    for (cb_entry *test = entries; test; test = test->next) {
        if (test->kind != CB_KIND_TEST) continue;
        const char *fields[][2] = {{"level", test->level}, {"skip", test->skip}, {"location", test->file}};
        fprintf(json, "%s{\"name\":\"%s", separator, test->name);
        for (size_t index = 0; index < sizeof fields / sizeof *fields; index++) {
            if (!fields[index][1]) continue;
            fprintf(json, "\",\"%s\":\"", fields[index][0]);
            write_escaped(json, fields[index][1]);
        }
        fprintf(json, ":%d\"}", test->line);
        separator = ",";
    }
    fclose(json);
    cb_result("[%s]", text);
}

static void serve(void) {
    cb_string_t nothing = cb_text("");
    for (cb_entry *entry = entries; entry; entry = entry->next) {
        cb_string_t name = cb_text(entry->name);
        cb_script_fault_t fault;
        if (entry->kind == CB_KIND_COMMAND && !cb_script_register_command(&name, &nothing, &nothing, &fault)) {
            cb_fail(entry->file, entry->line, "%.*s", CB_PRINTF(fault.message));
        }
    }
    cb_script_ready();
    run_entries(CB_KIND_MAIN, NULL);
    for (;;) {
        cb_script_wakeup_t wakeup;
        cb_script_next(true, &wakeup);
        if (wakeup.tag == CB_SCRIPT_WAKEUP_ENDED) {
            cb_string_t result;
            cb_script_fault_t fault;
            if (!cb_script_wait(wakeup.val.ended, &result, &fault)) {
                cb_fail(__FILE__, __LINE__, "a command that nothing waited for failed: %.*s", CB_PRINTF(fault.message));
            }
            cb_string_free(&result);
        } else if (wakeup.tag == CB_SCRIPT_WAKEUP_CALLED) {
            set_params(wakeup.val.called.parameters);
            cb_result("{}");
            run_entries(CB_KIND_COMMAND, &wakeup.val.called.command);
            cb_script_answer(wakeup.val.called.id, &reply);
            cb_string_free(&wakeup.val.called.command);
        }
    }
}

void exports_cb_run(void) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    cb_string_t entry, text;
    cb_script_entry(&entry);
    cb_script_params(&text);
    set_params(text);
    if (cb_is(entry, "list-tests")) {
        list_tests();
    } else if (cb_is(entry, "test")) {
        cb_script_test_name(&text);
        run_entries(CB_KIND_HOOK, NULL);
        if (!run_entries(CB_KIND_TEST, &text)) cb_fail(__FILE__, __LINE__, "there is no test %.*s", CB_PRINTF(text));
    } else if (cb_is(entry, "resident")) {
        serve();
    } else {
        run_entries(CB_KIND_MAIN, NULL);
    }
    fflush(NULL);
    if (reply.is_err) cb_script_fail(&(cb_script_failure_t){.message = reply.val.err.message});
    cb_script_finish(&reply.val.ok);
}
