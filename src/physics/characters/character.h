/* A character is a dynamic body that walks. The solver moves it, as it does any body, and this folder steers it:
 *
 *   character_api.c  cop_body_walk notes the pace that the game asks for
 *   before_step.c    looks ahead, and gives the body its velocity
 *   after_step.c     sets it on the ground again
 *   footing.c        lands and takes off, and notices what the game has done between steps
 *   edges.c          steps up low edges, and slips past corners
 *   probe.c          finds what a character would hit, without moving it */
#ifndef COP_PHYSICS_CHARACTER_H
#define COP_PHYSICS_CHARACTER_H

#include "physics/bodies/world.h"

#define COP_DEFAULT_SLOPE_LIMIT 50.0f
#define COP_DEFAULT_SLOPE_COSINE 0.6427876

/* What a character would hit. It lasts only until the game's code next runs. */
typedef struct cop_obstacle {
    const cop_part *part; /* Null for none. */
    const cop_part *own;  /* The character's part that hits it. */
    double distance;      /* To there, or the whole way if nothing is hit. */
    cpVect normal, point; /* The normal points at the character. */
} cop_obstacle;

/* Where a character stands. */
typedef struct cop_footing {
    cop_collider ground, own;
    cpVect normal, point;
    double radius;     /* Of the character's corner that touches there. */
    cpTransform place; /* Of the ground's body, when the character last kept up with it. */
} cop_footing;

struct cop_character {
    cop_body *body;
    cop_link link;
    cop_optional step_height, corner_slip; /* As the game gave them. */
    float slope_limit;
    cpVect steepest; /* The cosine and the sine of the slope limit. */
    cpVect up, right;

    uint64_t due;  /* The fixed step that it has been told to walk in. */
    uint64_t step; /* The world's count of steps, when the rest of this was true. */
    bool lost;     /* It is not true any more. */
    float wanted;  /* The speed that the game asked for. */
    cpVect origin; /* These two are as they were last seen here, so any difference is the game's doing. */
    cpVect velocity;

    bool standing;
    cop_footing footing; /* In the air, the last that it had. */
    double pace;         /* To the right, over the ground's surface. */
    cpVect carried;      /* The velocity of the ground's body beneath it. */
    double belt;         /* To the right: the speed of the ground's surface over that body. */
    double lead;         /* To the right: how far steps have put it ahead of its pace. */
    double load;         /* The share of its weight that the ground bore. */
    cpVect towed;        /* The velocity at which the game seems to be moving static ground. */
    uint64_t towed_at;   /* The step before which it last did. */

    double drift;  /* In the air: the speed to the right that the ground gave it. */
    double fallen; /* From the top of its flight. */
    cpVect slide;  /* The normal of the steep slope that it is sliding down, or zero. */

    /* These are of the step that is being taken. */
    cop_character *next;
    cpVect start;
    double spent; /* The part of its speed for which it has been moved already, and which the solver does not get. */
    cpVect hold;  /* The force that keeps it from sliding. */
    cpVect reaction;
    double reaction_torque;
};

/* Null for a collider that is gone. */
static inline cop_collider_data *cop_character_ground(const cop_character *character) {
    return cop_table_get(&character->body->base.physics->collider_handles, character->footing.ground.id);
}

/* The cosine of the steepest ground that the body stands on, less a little for rounding. */
static inline double cop_body_least_level(const cop_body *body) {
    return (body->character ? body->character->steepest.x : COP_DEFAULT_SLOPE_COSINE) - 1e-4;
}

static inline bool cop_character_can_stand(const cop_character *character, cpVect normal) {
    return cpvdot(normal, character->up) >= cop_body_least_level(character->body);
}

/* The way along the ground that leads one unit to the right. */
static inline cpVect cop_character_tangent(const cop_character *character, cpVect normal) {
    return cpvmult(cpvperp(normal), 1 / cpvdot(cpvperp(normal), character->right));
}

/* probe.c: each `from` is an offset from where the body is. */

/* Of its corners, in the world. */
double cop_part_radius(const cop_part *part);
/* Works out which ways are up and right. */
void cop_character_orient(cop_character *character);
/* From side to side of its solid colliders, in that direction. */
double cop_character_extent(const cop_character *character, cpVect direction);
/* Its riders are never in its way, and nor is `ignored`, which may be null. */
cop_obstacle cop_character_cast(const cop_character *character, cpVect from, cpVect direction, double length,
                                const cop_body *ignored);
/* Lowers `from` by at most `reach`, sliding down what is too steep, and returns the ground that stops it. */
cop_obstacle cop_character_descend(const cop_character *character, cpVect *from, double reach);
/* Moves the body as far along `way` as it can go. */
void cop_character_nudge(const cop_character *character, cpVect way, const cop_body *ignored);

/* edges.c */

double cop_character_step_height(const cop_character *character);
double cop_character_corner_slip(const cop_character *character);
/* Whether it pushes that body out of its way, where it would step onto another. */
bool cop_character_kicks(const cop_character *character, const cop_body *other);
/* It touches `wall` at `from`. Moves that onto the wall's top, if this is at most `highest` up, and returns the top. */
cop_obstacle cop_character_step_up(const cop_character *character, cpVect *from, const cop_obstacle *wall,
                                   double highest);
/* Moves it aside if it is about to clip the corner of a ceiling on that way. */
void cop_character_slip(const cop_character *character, cpVect way);

/* footing.c */

/* The mean velocity of that point of the body in the coming step. */
cpVect cop_body_point_velocity(const cop_body *body, cpVect point);
/* The point of the ground's body that the character moves with. */
cpVect cop_footing_anchor(const cop_footing *footing);
void cop_character_set_footing(cop_character *character, const cop_obstacle *ground);
/* Works out `carried` and `belt`. `rise` is the speed at which the solver has it going up with the ground. */
void cop_character_read_ground(cop_character *character, double rise);
/* Gives the body the velocity of the ground and of its pace. */
void cop_character_keep_pace(cop_character *character);
/* It was in the air, at that speed to the right. */
void cop_character_land(cop_character *character, const cop_obstacle *ground, double speed);
void cop_character_take_off(cop_character *character);
/* Its velocity has changed from `before`, by the game or by hitting something. That may take its drift away. */
void cop_character_lose_drift(cop_character *character, cpVect before);
/* Takes in what the game has done to it, and to its ground, since it was last seen. */
void cop_character_catch_up(cop_character *character);
void cop_character_remember(cop_character *character);

#endif
