#include <stdio.h>

#include "callboard.h"

// Spawns a character, walks it forward, and tells where it got to.
static cb_vec3 walk(double distance) {
    cb_actors_spawn_actor_request_t spawn = {.class_ = cb_text("Character"), .location = {0, 0, 88}};
    cb_actors_spawned_actor_t hero;
    CB_TRY(cb_actors_spawn_actor(&spawn, &hero, &cb_error));

    cb_movement_move_towards_request_t move = {.actor = cb_actor_by_id(hero.actor), .target = {distance, 0, 88}};
    cb_movement_move_outcome_t outcome;
    CB_TRY(cb_movement_finish_move_towards(cb_movement_move_towards(&move), &outcome, &cb_error));
    return outcome.location;
}

CB_MAIN {
    cb_vec3 location = walk(500);
    printf("arrived after %llu frames\n", cb_script_frames());
    cb_result("{\"x\": %g}", location.x);
}

CB_TEST(a_character_walks_to_its_target) {
    cb_vec3 target = {300, 0, 88};
    CB_ASSERT(cb_distance(walk(300), target) < 10);
}
