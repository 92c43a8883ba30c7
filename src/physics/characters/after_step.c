/* After the solver: a character keeps to the ground, lands on it, or slides down what is too steep to stand on. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"
#include "physics/characters/character.h"

/* A surface that faces up by less than this cosine is a wall, and one that faces sideways by less is level. */
#define MIN_LEAN 1e-4
/* What leans less than this is not left by going sideways. */
#define WALL_SINE 0.5
/* As a share of its height: how far it follows ground that falls away, even if it takes no steps. */
#define LEAST_REACH 0.05

/* What has pushed on it in this step. */
typedef struct pushes {
    cpVect floor, slope; /* The normals of ground, and of what is too steep. Zero for none. */
    cpVect floor_velocity, slope_velocity;
    double support; /* The impulse from the ground. */
    double sunk;    /* To the right: the way out of the wall that it is deepest in. */
    double crushed; /* How deep it is in ground that does not yield. */
    bool capped;    /* By a ceiling that does not yield either. */
    bool bumped;    /* From the side. */
    bool thrown;    /* By a bounce. */
} pushes;

/* Of one side of the pair, where they touch. Its turning counts only along the normal, as a character has no friction.
 */
static cpVect velocity_at_touch(const cop_pair *pair, int side) {
    const cop_body *body = pair->bodies[side];
    double lever = (double)pair->touch.levers[side][pair->touch.gaps[1] < pair->touch.gaps[0]];
    return body->paused ? cpvzero
                        : cpvadd(body->solid.v, cpvmult(cop_widen(pair->touch.normal), body->solid.w * lever));
}

static void add_push(pushes *all, const cop_character *character, const cop_pair *pair) {
    int side = pair->bodies[1] == character->body;
    cpVect normal = cpvmult(cop_widen(pair->touch.normal), side ? 1 : -1);
    double level = cpvdot(normal, character->up);
    cpVect velocity = velocity_at_touch(pair, !side);
    all->thrown |= pair->parting && level > MIN_LEAN;
    bool is_firm = !cop_body_yields(pair->bodies[!side]);
    all->capped |= is_firm && level < -WALL_SINE;
    if (cop_character_can_stand(character, normal)) {
        all->crushed = cpfmax(all->crushed, is_firm ? -(double)pair->last_gap / level : 0);
        all->floor = normal;
        all->floor_velocity = velocity;
        all->support += (double)pair->impulse;
        return;
    }
    double across = cpvdot(normal, character->right);
    all->bumped |= fabs(across) > MIN_LEAN;
    if (pair->last_gap < 0 && fabs(across) > WALL_SINE && is_firm && !pair->one_way) {
        double way_out = -(double)pair->last_gap / across;
        all->sunk = fabs(way_out) > fabs(all->sunk) ? way_out : all->sunk;
    }
    if (level > MIN_LEAN) {
        all->slope = normal;
        all->slope_velocity = velocity;
    }
}

static pushes find_pushes(const cop_character *character) {
    pushes all = {0};
    for (const cop_collider_data *collider = character->body->colliders; collider; collider = collider->next) {
        for (const cop_part *part = collider->parts; part; part = part->next) {
            for (const cop_link *link = part->pairs; link; link = link->next) {
                const cop_pair *pair = link->pair;
                if (pair->active && pair->pushed) {
                    add_push(&all, character, pair);
                }
            }
        }
    }
    return all;
}

/* Moves it down onto the ground, if there is any within reach. */
static cop_obstacle set_down(cop_character *character, double reach) {
    cpVect to = cpvzero;
    cop_obstacle ground = cop_character_descend(character, &to, reach + character->body->world->slop);
    if (ground.part) {
        cop_body_shift(character->body, to);
        character->lead += cpvdot(to, character->right);
    }
    return ground;
}

/* How far ground can fall away over that distance. */
static double fall_over(const cop_character *character, double distance) {
    return fabs(distance) * character->steepest.y / character->steepest.x;
}

/* Goes sideways with ground that has not moved as it was expected to. Returns how far that has sunk from it. */
static double make_up_slip(cop_character *character, const cop_body *ground) {
    const cop_footing *footing = &character->footing;
    cpTransform move = cpTransformMult(ground->solid.transform, cpTransformRigidInverse(footing->place));
    cpVect anchor = cop_footing_anchor(footing);
    cpVect expected = cpvadd(anchor, cpvmult(character->carried, ground->world->solver.seconds));
    cpVect slip = cpvsub(cpTransformPoint(move, anchor), expected);
    cop_character_nudge(character, cpvproject(slip, cpvperp(footing->normal)), NULL);
    return ground->character ? cpfmax(-cpvdot(slip, character->up), 0) : 0;
}

static void end_on_ground(cop_character *character, const pushes *pushed) {
    cop_body *body = character->body;
    const cop_body *beneath = cop_character_ground(character)->body;
    double seconds = body->world->solver.seconds;
    cpVect normal = character->footing.normal;
    cpVect tangent = cop_character_tangent(character, normal);
    cpVect carried =
        pushed->bumped ? cop_body_point_velocity(beneath, cop_footing_anchor(&character->footing)) : character->carried;
    body->solid.v = cpvadd(body->solid.v, cpvmult(tangent, character->spent));
    double speed = cpvdot(cpvsub(body->solid.v, carried), tangent) / cpvlengthsq(tangent);
    character->pace = speed - character->belt;

    cpVect walked = cpvsub(cpvsub(body->solid.p, character->start), cpvmult(character->carried, seconds));
    bool hoisted = body->joints && pushed->support == 0 && cpvdot(walked, normal) > 0;
    cop_obstacle ground = {0};
    if (!pushed->thrown && !hoisted) {
        /* At a seam the solver may have had nothing to hold it up with. */
        double sunk = pushed->support == 0 ? cpfmax(-cpvdot(walked, normal), 0) : 0;
        cop_character_nudge(character, cpvmult(normal, sunk), NULL);
        sunk += cop_body_yields(beneath) && !pushed->bumped ? make_up_slip(character, beneath) : 0;
        double step =
            cpfmax(cop_character_step_height(character), LEAST_REACH * cop_character_extent(character, character->up));
        double fall = cpfmax(step, fall_over(character, cpvdot(walked, character->right)));
        ground = set_down(character, fall + sunk + cpfmax(cpvdot(walked, character->up), 0));
    }
    if (!ground.part) {
        cop_character_take_off(character);
        return;
    }
    double sliding = cpvdot(cpvsub(body->solid.v, cop_body_point_velocity(beneath, ground.point)), character->right);
    cop_character_set_footing(character, &ground);
    cop_character_read_ground(character, cpvdot(cpvsub(body->solid.v, cpvmult(tangent, sliding)), character->up));
    cop_character_keep_pace(character);

    double weight = -cpvdot(body->world->gravity, normal) * body->gravity_scale * seconds;
    character->load = weight > 0 ? cpfmin(pushed->support * body->solid.m_inv / weight, 1) : 0;
}

/* The solver has turned some of its fall into a slide along the ground, which is taken back. */
static void end_with_landing(cop_character *character, const pushes *pushed) {
    cop_body *body = character->body;
    double seconds = body->world->solver.seconds;
    double speed = cpvdot(body->joints ? body->solid.v : character->velocity, character->right);
    if (pushed->bumped) {
        double still = cpvdot(pushed->floor_velocity, character->right);
        speed = cpfclamp(cpvdot(body->solid.v, character->right), cpfmin(still, speed), cpfmax(still, speed));
    }
    cpVect stopped_at = body->solid.p;
    if (!body->joints) {
        double gone = cpvdot(cpvsub(body->solid.p, character->start), character->right);
        double short_by = cpvdot(character->velocity, character->right) * seconds - gone;
        cop_character_nudge(character, cpvmult(cop_character_tangent(character, pushed->floor), short_by), NULL);
    }
    double fall = cpfmax(-cpvdot(character->velocity, character->up), 0) * seconds;
    fall = cpfmin(fall, LEAST_REACH * cop_character_extent(character, character->up));
    fall += cpfmax(cpvdot(cpvsub(body->solid.p, stopped_at), character->up), 0);
    cpVect climbed = cpvsub(cpvsub(stopped_at, character->start), cpvmult(pushed->floor_velocity, seconds));
    fall += cpfmax(cpvdot(climbed, character->up), 0);
    cop_obstacle ground = set_down(character, fall + 2 * fall_over(character, speed * seconds) + body->world->slop);
    if (ground.part) {
        cop_character_land(character, &ground, speed);
    }
}

/* The solver has turned sideways motion into a climb. It may rise only as it would have in the open, and must fall at
 * least as it would with nothing to press it against the slope. */
static void end_on_slope(cop_character *character, const pushes *pushed) {
    cop_body *body = character->body;
    cpVect up = character->up;
    double seconds = body->world->solver.seconds;
    double gain = cpvdot(cop_body_acceleration(body), up) * seconds;
    double free_rise = cpvdot(cpvsub(character->velocity, pushed->slope_velocity), up) + gain;
    cpVect along = cpvperp(pushed->slope);
    double steepness = cpvdot(along, up) * cpvdot(along, up);

    double most = free_rise * (free_rise > 0 ? 1 : steepness);
    if (cpvdot(cpvsub(body->solid.v, pushed->slope_velocity), up) > most) {
        body->solid.v = cpvadd(pushed->slope_velocity, cpvmult(along, most / cpvdot(along, up)));
    }
    double highest = (free_rise - gain / 2) * seconds;
    highest = highest * (highest > 0 ? 1 : steepness) + cpvdot(pushed->slope_velocity, up) * seconds;
    cpVect to = cpvzero;
    cop_character_descend(character, &to, cpvdot(cpvsub(body->solid.p, character->start), up) - highest);
    cop_body_shift(body, to);
    character->slide = most < 0 ? pushed->slope : cpvzero;
}

/* Finds ground that has stopped it without a push: by wedging it, or after the solver had finished. */
static void feel_for_floor(const cop_character *character, pushes *pushed) {
    const cop_body *body = character->body;
    double seconds = body->world->solver.seconds;
    cpVect flight = cpvmult(cpvadd(character->velocity, cpvmult(cop_body_acceleration(body), seconds / 2)), seconds);
    double held_up = cpvdot(cpvsub(cpvsub(body->solid.p, character->start), flight), character->up);
    if (held_up > body->world->slop / 2 || !cpveql(pushed->slope, cpvzero)) {
        cpVect to = cpvzero;
        cop_obstacle ground = cop_character_descend(character, &to, body->world->slop);
        cpVect velocity = ground.part ? cop_body_point_velocity(ground.part->body, ground.point) : cpvzero;
        if (ground.part && cpvdot(cpvsub(body->solid.v, velocity), ground.normal) <= body->world->slop / seconds) {
            pushed->floor = ground.normal;
            pushed->floor_velocity = velocity;
        }
    }
}

static void end_in_air(cop_character *character, pushes *pushed) {
    character->slide = cpvzero;
    if (!pushed->thrown && cpveql(pushed->floor, cpvzero)) {
        if (!cpveql(pushed->slope, cpvzero)) {
            end_on_slope(character, pushed);
        }
        feel_for_floor(character, pushed);
    }
    if (!pushed->thrown && !cpveql(pushed->floor, cpvzero)) {
        end_with_landing(character, pushed);
    }
    if (pushed->bumped) {
        cop_character_lose_drift(character, character->velocity);
    }
    double risen = cpvdot(cpvsub(character->body->solid.p, character->start), character->up);
    character->fallen = cpfmax(character->fallen - risen, 0);
}

static void let_go(cop_character *character) {
    cpBody *solid = &character->body->solid;
    solid->f = cpvsub(solid->f, character->hold);
    if (character->standing) {
        cpBody *ground = &cop_character_ground(character)->body->solid;
        ground->f = cpvsub(ground->f, character->reaction);
        ground->t -= character->reaction_torque;
    }
}

static void end_step(cop_character *character) {
    cop_body *body = character->body;
    pushes pushed = find_pushes(character);
    /* The solver's contacts give a little, and a character runs into a wall afresh in every step. */
    cop_character_nudge(character, cpvmult(character->right, pushed.sunk), NULL);
    if (character->standing && pushed.capped) {
        /* Squeezed between the two, it keeps its feet on the ground and its head in the ceiling. */
        cop_body_shift(body, cpvmult(character->up, pushed.crushed));
    }
    if (character->standing) {
        end_on_ground(character, &pushed);
    } else {
        end_in_air(character, &pushed);
    }
    body->path.travel = cpvsub(body->solid.p, body->path.center);
    cop_character_remember(character);
}

void cop_characters_let_go(cop_character *first) {
    for (cop_character *character = first; character; character = character->next) {
        let_go(character);
    }
}

void cop_characters_end_step(cop_character *first) {
    for (cop_character *character = first; character; character = character->next) {
        end_step(character);
    }
}
