/* A hero: a body that runs and jumps, the sprite that shows it, and the camera that chases it. */
#ifndef PLATFORMER_HERO_H
#define PLATFORMER_HERO_H

#include "level.h"

#define HERO_HEIGHT 56.0f
#define RUN_SPEED 400.0f
#define JUMP_SPEED 960.0f
#define AIR_ACCELERATION 2600.0f
/* A fall that is faster than the rise feels snappy. */
#define FALL_GRAVITY_SCALE 1.35f

enum { MAX_HEARTS = 3 };

/* What a player, or the pilot, asks of a hero. */
typedef struct hero_intent {
    float run; /* From -1 to 1. */
    bool jump, drop;
} hero_intent;

/* It is the state of its node. */
typedef struct hero {
    level *level;
    cop_node node, sprite, camera;
    hero_intent intent; /* Set it in a fixed update of priority 0. */
    int hearts, coins;
    bool on_ground, knocked_out;
    bool held_jump; /* In the last step. */
    bool rising;    /* In a jump that letting go would cut short. */
    float facing, fall_speed;
    float coyote_time, buffer_time, safe_time; /* What is left of each. */
} hero;

extern const char *const hero_sheets[MAX_PLAYERS];

hero *hero_create(level *in, int player, cop_node camera);
cop_vec2 hero_feet(const hero *self);
bool hero_is_falling(const hero *self);
/* Throws it upward, whatever the player does. */
void hero_launch(hero *self, float speed);
/* Takes a heart, unless it has just lost one. */
void hero_hurt(hero *self);
/* Sends it back to the checkpoint, after a moment. */
void hero_knock_out(hero *self);

#endif
