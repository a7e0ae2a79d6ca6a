// One errand in seven languages, which all leave the world in the same state.

#include <stdio.h>

#include "callboard.h"

static cb_actor spawn(const char *class_name, const char *name, cb_vec3 location) {
    cb_actors_spawn_actor_request_t request = {
        .class_ = cb_text(class_name), .location = location, .name = CB_SOME(cb_text(name))};
    cb_actors_spawned_actor_t spawned;
    CB_TRY(cb_actors_spawn_actor(&request, &spawned, &cb_error));
    return cb_actor_by_id(spawned.actor);
}

CB_MAIN {
    spawn("Cube", "Crate", (cb_vec3){400, 0, 50});
    cb_movement_move_towards_request_t hero = {.actor = spawn("Character", "Hero", (cb_vec3){0, 0, 88})};
    cb_movement_move_towards_request_t companion = {
        .actor = spawn("Character", "Friend", (cb_vec3){0, -300, 88}), .target = {600, -300, 88}, .speed = CB_SOME(450)};

    cb_sensors_ray_t ray = {.start = {50, 0, 60}, .end = {800, 0, 60}};
    cb_sensors_line_trace_request_t trace = {.rays = {&ray, 1}};
    cb_sensors_first_hits_t found;
    CB_TRY(cb_sensors_line_trace(&trace, &found, &cb_error));
    hero.target = found.hits.ptr[0].is_some ? (cb_vec3){found.hits.ptr[0].val.distance, 200, 88} : (cb_vec3){800, 0, 88};

    uint64_t walks[] = {cb_movement_move_towards(&hero), cb_movement_move_towards(&companion)};
    cb_movement_move_outcome_t outcomes[2];
    for (int index = 0; index < 2; index++) {
        CB_TRY(cb_movement_finish_move_towards(walks[index], &outcomes[index], &cb_error));
    }

    cb_actors_destroy_actor_request_t ghost = {.actor = cb_actor_by_name("Ghost")};
    if (!cb_actors_destroy_actor(&ghost, &cb_error)) {
        CB_ASSERT(cb_error.code == CB_TYPES_ERROR_CODE_NOT_FOUND);
        spawn("Cube", "Gravestone", (cb_vec3){0, 600, 50});
    }
    puts("the errand is done");
    cb_result("{\"reached\": %s}", outcomes[0].reached ? "true" : "false");
}
