/* The public calls that walk a character and set its limits. */
#include <copra/character.h>

#include "physics/bodies/body.h"
#include "physics/characters/character.h"

#define MAX_SLOPE_LIMIT 85.0

static void set_slope_limit(cop_character *character, float degrees) {
    character->slope_limit = degrees;
    character->steepest = cop_widen(cop_cos_sin(degrees));
}

/* The body's character, which it gets at the first call. Null after reporting `fault`, if there is one. */
static cop_character *obtain(cop_body *body, const char *fault, const char *call) {
    if (!body) {
        return NULL;
    }
    if (!fault && !body->character && (body->character = cop_take(body->world->core, sizeof *body->character))) {
        *body->character = (cop_character){.body = body, .lost = true};
        set_slope_limit(body->character, COP_DEFAULT_SLOPE_LIMIT);
        cop_link_insert(&body->world->characters, &body->character->link, body->character, NULL);
    }
    if (fault || !body->character) {
        cop_error(body->world->core, call, "%s", fault ? fault : "out of memory");
        return NULL;
    }
    return body->character;
}

void cop_character_end(cop_body *body) {
    if (body->character) {
        cop_link_remove(&body->character->link);
        cop_give_back(body->world->core, body->character, sizeof *body->character);
        body->character = NULL;
    }
}

static double approach(double pace, double wanted, double change, float acceleration) {
    return acceleration > 0 ? cpflerpconst(pace, wanted, change) : wanted;
}

static void steer(cop_character *character, float speed, float acceleration) {
    cop_body *body = character->body;
    double change = (double)acceleration * body->world->seconds * body->world->time_scale;
    character->wanted = speed;
    if (character->standing) {
        character->pace = approach(character->pace, (double)speed, change, acceleration);
        cop_character_keep_pace(character);
        return;
    }
    /* Steering against its drift wears that away, so a platform's motion never holds a jump back for long. */
    bool against = (double)speed * character->drift < 0;
    cpVect before = body->solid.v;
    double pace = cpvdot(before, character->right) - (against ? 0 : character->drift);
    cpVect gain = cpvmult(character->right, approach(pace, (double)speed, change, acceleration) - pace);
    /* It has no grip with which to slow a slide. */
    if (cpvdot(gain, character->slide) >= 0) {
        body->solid.v = cpvadd(before, gain);
    }
    if (against) {
        cop_character_lose_drift(character, before);
    }
}

static const char *fault_of_walk(const cop_body *body, float speed, float acceleration) {
    if (body && body->type != COP_BODY_DYNAMIC) {
        return "only a dynamic body can walk";
    }
    return cop_is_within(speed, -COP_REACH, COP_REACH) && cop_is_within(acceleration, 0, COP_REACH)
               ? NULL
               : "the speed must be within 1e7 of 0, and the acceleration from 0 to 1e7";
}

bool cop_body_walk(cop_node node, float speed, float acceleration) {
    cop_body *body = cop_body_require(node, __func__);
    cop_character *character = obtain(body, fault_of_walk(body, speed, acceleration), __func__);
    if (!character || !body->present || body->paused) {
        return false;
    }
    cop_world_follow_nodes(body->world);
    character->due = body->base.physics->steps + 1;
    cop_character_catch_up(character);
    steer(character, speed, acceleration);
    cop_character_remember(character);
    cop_body_wake(body);
    return character->standing;
}

void cop_body_set_slope_limit(cop_node node, float degrees) {
    const char *fault = cop_is_within(degrees, 0, MAX_SLOPE_LIMIT) ? NULL : "the limit must be from 0 to 85 degrees";
    cop_character *character = obtain(cop_body_require(node, __func__), fault, __func__);
    if (character) {
        set_slope_limit(character, degrees);
    }
}

float cop_body_slope_limit(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    if (!body) {
        return 0;
    }
    return body->character ? body->character->slope_limit : COP_DEFAULT_SLOPE_LIMIT;
}

static cop_character *obtain_with_length(cop_node node, float length, const char *call) {
    const char *fault = cop_is_within(length, 0, COP_REACH) ? NULL : "the distance must be from 0 to 1e7";
    return obtain(cop_body_require(node, call), fault, call);
}

/* A body that has never walked has the limits that it would start with. */
static float length_of(cop_node node, double (*length)(const cop_character *), const char *call) {
    cop_body *body = cop_body_require(node, call);
    if (!body) {
        return 0;
    }
    cop_character character = body->character ? *body->character : (cop_character){.body = body};
    cop_character_orient(&character);
    return (float)length(&character);
}

void cop_body_set_step_height(cop_node node, float height) {
    cop_character *character = obtain_with_length(node, height, __func__);
    if (character) {
        character->step_height = (cop_optional){height, true};
    }
}

float cop_body_step_height(cop_node node) {
    return length_of(node, cop_character_step_height, __func__);
}

void cop_body_set_corner_slip(cop_node node, float distance) {
    cop_character *character = obtain_with_length(node, distance, __func__);
    if (character) {
        character->corner_slip = (cop_optional){distance, true};
    }
}

float cop_body_corner_slip(cop_node node) {
    return length_of(node, cop_character_corner_slip, __func__);
}
