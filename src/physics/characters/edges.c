/* Helps a character past edges that it only just meets: up low steps, and round the corners of ceilings. */
#include "physics/bodies/body.h"
#include "physics/characters/character.h"

/* As shares of its height and of its width. */
#define DEFAULT_STEP_HEIGHT 0.2
#define DEFAULT_CORNER_SLIP 0.25
/* In slops. Corners that overlap by less than this only graze each other. */
#define FOOTHOLD 3.0
/* The cosine of the steepest thing overhead that stops a jump. Steeper ones only turn it aside. */
#define CEILING_COSINE 0.3

enum { LANDINGS = 3, HALVINGS = 6 };

double cop_character_step_height(const cop_character *character) {
    return character->step_height.given ? (double)character->step_height.value
                                        : DEFAULT_STEP_HEIGHT * cop_character_extent(character, character->up);
}

double cop_character_corner_slip(const cop_character *character) {
    return character->corner_slip.given ? (double)character->corner_slip.value
                                        : DEFAULT_CORNER_SLIP * cop_character_extent(character, character->right);
}

bool cop_character_kicks(const cop_character *character, const cop_body *other) {
    return cop_body_yields(other) && !other->joints && other->solid.m_inv > character->body->solid.m_inv;
}

/* How far the bottom of a round corner hangs below the point where it touches. */
static double sag(const cop_character *character, double radius, cpVect normal) {
    return radius * (1 - cpvdot(normal, character->up));
}

/* How far the steepest ground goes on while it rises by that much. */
static double run_for(const cop_character *character, double rise) {
    double width = cop_character_extent(character, character->right);
    return cpfmin(rise * character->steepest.x / cpfmax(character->steepest.y, 1e-3), width);
}

typedef struct climb {
    const cop_character *character;
    cpVect from, forward;
    double highest;  /* From the bottom of the character to the top of the step. */
    double foothold; /* How far it must go forward to stand on a square edge. */
} climb;

/* Stairs that are steeper than the slope limit are a wall, so a step must be deep enough for its height. */
static bool has_tread(const climb *at, double height) {
    const cop_character *character = at->character;
    double slop = character->body->world->slop;
    cpVect above = cpvadd(at->from, cpvmult(character->up, height + slop / 2));
    cop_obstacle next = cop_character_cast(character, above, at->forward, run_for(character, height - slop), NULL);
    return !next.part || cop_character_can_stand(character, next.normal) ||
           cop_character_kicks(character, next.part->body);
}

/* Goes up by `room`, forward and down again. */
static cop_obstacle go_over(const climb *at, double room, cpVect *to) {
    const cop_character *character = at->character;
    double slop = character->body->world->slop;
    cpVect raised = cpvadd(at->from, cpvmult(character->up, room));
    /* The top of a bevelled edge lies farther on. */
    double bevel = run_for(character, room);
    double clear = cop_character_cast(character, raised, at->forward, at->foothold + bevel, NULL).distance;
    for (int i = 0; i < LANDINGS && clear >= at->foothold; i++) {
        cpVect over = cpvadd(raised, cpvmult(at->forward, cpfmin(at->foothold + bevel * i / (LANDINGS - 1), clear)));
        cop_obstacle top = cop_character_cast(character, over, cpvneg(character->up), room, NULL);
        if (top.part && cop_character_can_stand(character, top.normal)) {
            double height = room - top.distance + sag(character, cop_part_radius(top.own), top.normal);
            *to = cpvsub(over, cpvmult(character->up, top.distance));
            bool fits = height <= cpfmin(room, at->highest + slop / 2) && top.distance < room;
            return fits && !cop_character_kicks(character, top.part->body) && has_tread(at, height) ? top
                                                                                                    : (cop_obstacle){0};
        }
    }
    return (cop_obstacle){0};
}

static double top_of(cpBB box, cpVect up) {
    return cpfmax(box.l * up.x, box.r * up.x) + cpfmax(box.b * up.y, box.t * up.y);
}

cop_obstacle cop_character_step_up(const cop_character *character, cpVect *from, const cop_obstacle *wall,
                                   double highest) {
    double slop = character->body->world->slop;
    double side = cpvdot(wall->normal, character->right);
    if (highest <= 0 || cop_character_kicks(character, wall->part->body)) {
        return (cop_obstacle){0};
    }
    const cop_footing *footing = &character->footing;
    const climb at = {
        .character = character,
        .from = *from,
        .forward = cpvmult(character->right, side > 0 ? -1 : 1),
        .highest = highest + (character->standing ? sag(character, footing->radius, footing->normal) : 0),
        .foothold = FOOTHOLD * slop + cop_part_radius(wall->own) * cpfmax(fabs(side) - character->steepest.y, 0),
    };
    double room = cop_character_cast(character, *from, character->up, at.highest + slop, NULL).distance;
    cpVect to = *from;
    cop_obstacle top = go_over(&at, room, &to);
    /* With a ceiling over the step, it may fit only if it goes no higher than it must. */
    double least = top_of(wall->part->shape->bb, character->up) + slop / 2 +
                   top_of(cpBBOffset(wall->own->shape->bb, *from), cpvneg(character->up));
    if (!top.part && least > 0 && least < room) {
        top = go_over(&at, least, &to);
    }
    *from = top.part ? to : *from;
    return top;
}

/* The least way to that side from which it can go on up, or HUGE_VAL. */
static double way_round(const cop_character *character, cpVect from, cpVect side) {
    double slop = character->body->world->slop;
    double rise = cop_character_extent(character, character->up) / 2;
    double most = cop_character_corner_slip(character);
    double room = cop_character_cast(character, cpvzero, side, most + FOOTHOLD * slop, NULL).distance;
    room = cop_character_cast(character, from, side, room, NULL).distance;
    double blocked = 0;
    double clear = cpfmin(most, room);
    if (cop_character_cast(character, cpvadd(from, cpvmult(side, clear)), character->up, rise, NULL).part) {
        return HUGE_VAL;
    }
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (blocked + clear) / 2;
        bool hits = cop_character_cast(character, cpvadd(from, cpvmult(side, middle)), character->up, rise, NULL).part;
        *(hits ? &blocked : &clear) = middle;
    }
    return cpfmin(clear + FOOTHOLD * slop, room);
}

void cop_character_slip(const cop_character *character, cpVect way) {
    cpVect direction = cpvnormalize(way);
    cop_obstacle hit = cop_character_cast(character, cpvzero, direction, cpvlength(way), NULL);
    if (!hit.part || cpvdot(hit.normal, character->up) > -CEILING_COSINE ||
        cop_character_kicks(character, hit.part->body) || cop_character_corner_slip(character) == 0) {
        return;
    }
    /* It is never moved against the way that it is being steered. */
    cpVect from = cpvmult(direction, hit.distance);
    double right = character->wanted >= 0 ? way_round(character, from, character->right) : HUGE_VAL;
    double left = character->wanted <= 0 ? way_round(character, from, cpvneg(character->right)) : HUGE_VAL;
    if (cpfmin(right, left) < HUGE_VAL) {
        cop_body_shift(character->body, cpvmult(character->right, right < left ? right : -left));
    }
}
