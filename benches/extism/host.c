// Times a host call in Extism: an id goes out and three coordinates come back, as bytes.
// Usage: host GUEST.wat CALLS. It prints the seconds that each call took, then the sum of the first coordinates.
//
// The host function is C, because one in Python would measure Python. Extism's wheel has no header.

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { I64 = 1 };
typedef struct {
    int type;
    int64_t value;
} Value;
typedef void HostFunction(void *, const Value *, uint64_t, Value *, uint64_t, void *);

void *extism_function_new(const char *, const int *, uint64_t, const int *, uint64_t, HostFunction *, void *, void *);
void *extism_plugin_new(const char *, uint64_t, void **, uint64_t, bool, char **);
int32_t extism_plugin_call(void *, const char *, const void *, uint64_t);
const char *extism_plugin_error(void *);
const uint8_t *extism_plugin_output_data(void *);
uint8_t *extism_current_plugin_memory(void *);
uint64_t extism_current_plugin_memory_alloc(void *, uint64_t);

static void locate(void *plugin, const Value *in, uint64_t ins, Value *out, uint64_t outs, void *data) {
    uint64_t actor;
    memcpy(&actor, extism_current_plugin_memory(plugin) + in->value, sizeof actor);
    double location[] = {3.0 * actor, 0, 50};
    out->value = extism_current_plugin_memory_alloc(plugin, sizeof location);
    memcpy(extism_current_plugin_memory(plugin) + out->value, location, sizeof location);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int count, char **arguments) {
    static char guest[4096];
    size_t length = fread(guest, 1, sizeof guest, fopen(arguments[1], "r"));
    uint64_t calls = strtoull(arguments[2], NULL, 10);
    int handle = I64;
    char *problem = NULL;
    void *function = extism_function_new("locate", &handle, 1, &handle, 1, locate, NULL, NULL);
    void *plugin = extism_plugin_new(guest, length, &function, 1, false, &problem);
    double start = now(), sum;
    if (!plugin || extism_plugin_call(plugin, "run", &calls, sizeof calls)) {
        fprintf(stderr, "%s\n", plugin ? extism_plugin_error(plugin) : problem);
        return 1;
    }
    memcpy(&sum, extism_plugin_output_data(plugin), sizeof sum);
    printf("%e %f\n", (now() - start) / calls, sum);
}
