/* Before the solver: a character looks along its way, and gets the velocity that keeps it on the ground.
 *
 * The solver moves a body in a straight line. Where the way bends upward or meets a step, the character is first put
 * at the bend, and the solver gets only what is left of its speed. */
#include "base/sort.h"
#include "physics/bodies/body.h"
#include "physics/characters/character.h"

/* In slops. The solver stops a body dead across a gap, and only softly in an overlap. */
#define WALL_GAP 0.05

enum { MAX_BENDS = 6 };

typedef struct way {
    cpVect moved;
    double left; /* To the right, for the solver. */
    cpVect wall; /* The normal of what stops it, or zero. */
} way;

/* Takes it over what it has met, to that new ground. */
static void go_on(cop_character *character, way *ahead, cpVect to, const cop_obstacle *ground) {
    double left = ahead->left - cpvdot(cpvsub(to, ahead->moved), character->right);
    bool overshot = left * ahead->left < 0;
    character->lead -= overshot ? left : 0;
    ahead->left = overshot ? 0 : left;
    ahead->moved = to;
    cop_character_set_footing(character, ground);
}

static way look_ahead(cop_character *character, double distance) {
    way ahead = {.left = distance};
    for (int i = 0; i < MAX_BENDS && ahead.left != 0; i++) {
        cpVect along = cpvmult(cop_character_tangent(character, character->footing.normal), ahead.left);
        cpVect direction = cpvnormalize(along);
        cop_obstacle hit = cop_character_cast(character, ahead.moved, direction, cpvlength(along), NULL);
        if (!hit.part || cop_character_kicks(character, hit.part->body)) {
            /* At the very point of a bend, the solver could take the end of the new ground for a wall. */
            double onward = i > 0 ? cpfmin(character->body->world->slop, hit.distance) : 0;
            ahead.moved = cpvadd(ahead.moved, cpvmult(direction, onward));
            ahead.left -= cpvdot(direction, character->right) * onward;
            break;
        }
        cpVect touching = cpvadd(ahead.moved, cpvmult(direction, hit.distance));
        cpVect to = touching;
        cop_obstacle ground = cop_character_can_stand(character, hit.normal)
                                  ? hit
                                  : cop_character_step_up(character, &to, &hit, cop_character_step_height(character));
        if (!ground.part) {
            cpVect short_of = cpvsub(touching, cpvmult(direction, WALL_GAP * character->body->world->slop));
            return cop_body_yields(hit.part->body) ? ahead : (way){short_of, distance, hit.normal};
        }
        go_on(character, &ahead, to, &ground);
    }
    return ahead;
}

/* A step puts it ahead, so it goes slower until its pace has caught up. */
static double distance_to_go(cop_character *character, double distance) {
    character->lead = character->lead * distance > 0 ? character->lead : 0;
    double repaid = cpfclamp(character->lead, -fabs(distance) / 2, fabs(distance) / 2);
    character->lead -= repaid;
    return distance - repaid;
}

/* Its grip takes away gravity's pull along the slope, and passes that on to the ground. */
static void grip(cop_character *character) {
    cop_body *body = character->body;
    cop_body *ground = cop_character_ground(character)->body;
    cpVect along = cpvperp(character->footing.normal);
    double pull = cpvdot(body->world->gravity, along) * body->gravity_scale;
    character->hold = body->solid.m_inv > 0 ? cpvmult(along, -pull / body->solid.m_inv) : cpvzero;
    body->solid.f = cpvadd(body->solid.f, character->hold);
    if (cop_body_yields(ground)) {
        character->reaction = cpvmult(character->hold, -character->load);
        character->reaction_torque = cpvcross(cpvsub(character->footing.point, ground->solid.p), character->reaction);
        ground->solid.f = cpvadd(ground->solid.f, character->reaction);
        ground->solid.t += character->reaction_torque;
    }
}

static void set_off_on_ground(cop_character *character) {
    cop_body *body = character->body;
    double seconds = body->world->solver.seconds;
    double rise = cpvdot(character->carried, character->up);
    cop_character_read_ground(character, rise);
    double speed = character->pace + character->belt;
    way ahead = look_ahead(character, distance_to_go(character, speed * seconds));
    cop_body_shift(body, ahead.moved);
    cop_character_read_ground(character, rise);
    cpVect own = cpvmult(cop_character_tangent(character, character->footing.normal), ahead.left / seconds);
    character->spent = speed - ahead.left / seconds;
    if (!cpveql(ahead.wall, cpvzero)) {
        /* It runs squarely into the wall, which so has nothing to turn into a climb. */
        own = cpvproject(own, ahead.wall);
        character->spent = 0;
    }
    body->solid.v = cpvadd(character->carried, own);
    grip(character);
}

/* Gets onto an edge that it meets on its flight and is steering towards. That takes it at most `rise` above where it
 * is. */
static void catch_ledge(cop_character *character, cpVect flight, double rise) {
    cop_body *body = character->body;
    double speed = cpvdot(body->solid.v, character->right);
    cpVect forward = cpvmult(character->right, character->wanted > 0 ? 1 : -1);
    /* It reaches a little way forward, even if a wall has taken all its speed. */
    cpVect reach = cpvadd(flight, cpvmult(forward, cpfmax(body->world->slop - cpvdot(flight, forward), 0)));
    cop_obstacle wall = cop_character_cast(character, cpvzero, cpvnormalize(reach), cpvlength(reach), NULL);
    if (!wall.part || cop_character_can_stand(character, wall.normal) || cpvdot(wall.normal, forward) > 0) {
        return;
    }
    cpVect to = cpvmult(cpvnormalize(reach), wall.distance);
    double highest = cpfmin(cop_character_step_height(character), rise - cpvdot(to, character->up));
    cop_obstacle top = cop_character_step_up(character, &to, &wall, highest);
    if (top.part) {
        cop_body_shift(body, to);
        body->solid.v = cpvmult(character->right, speed);
        cop_character_land(character, &top, speed);
        character->lead = cpvdot(to, character->right);
    }
}

static void set_off(cop_character *character) {
    cop_body *body = character->body;
    double seconds = body->world->solver.seconds;
    cpVect acceleration = cop_body_acceleration(body);
    bool lifted = cpvdot(acceleration, character->up) > 0;
    character->hold = character->reaction = cpvzero;
    character->reaction_torque = 0;
    if (character->standing && lifted) {
        cop_character_take_off(character);
    }
    if (!character->standing) {
        cpVect flight = cpvmult(cpvadd(body->solid.v, cpvmult(acceleration, seconds / 2)), seconds);
        if (cpvdot(flight, character->up) > 0) {
            cop_character_slip(character, flight);
        } else if (character->wanted != 0 && !lifted) {
            catch_ledge(character, flight, character->fallen);
        }
    } else if ((double)character->wanted * character->pace < 0 &&
               (double)character->wanted * cpvdot(body->solid.v, character->right) > 0) {
        /* Its ground may be carrying it into a step, which pushes it back faster than it can gain pace. */
        catch_ledge(character, cpvzero, HUGE_VAL);
    }
    if (character->standing) {
        set_off_on_ground(character);
    }
    character->start = body->path.center = body->solid.p;
    character->velocity = body->solid.v;
    body->changed = body->world->steps;
}

/* How many characters it stands on, one upon another. */
static uint32_t tier_of(const cop_character *character) {
    enum { MAX_TIER = 16 };
    uint32_t tier = 0;
    for (; character && character->standing && tier < MAX_TIER; tier++) {
        const cop_collider_data *ground = cop_character_ground(character);
        character = ground ? ground->body->character : NULL;
    }
    return tier;
}

/* Those that walk in this step, with each before its riders. */
static cop_character *line_up(cop_world_data *world) {
    cop_sort_item *items = world->sorted.items;
    uint32_t count = 0;
    for (const cop_link *link = world->characters; link; link = link->next) {
        cop_character *character = link->pair;
        if (character->due == world->base.physics->steps && character->body->simulated) {
            items[count++] = (cop_sort_item){.key = tier_of(character), .object = character};
        }
    }
    if (count > 1) {
        cop_sort(items, count);
    }
    cop_character *first = NULL;
    while (count > 0) {
        cop_character *character = items[--count].object;
        character->next = first;
        first = character;
    }
    return first;
}

cop_character *cop_characters_begin_step(cop_world_data *world, void (*plan)(cop_body *)) {
    cop_character *first = line_up(world);
    for (cop_character *character = first; character; character = character->next) {
        /* The world has counted this step already. */
        character->step++;
        cop_character_catch_up(character);
        set_off(character);
        cop_body_wake(character->body);
        plan(character->body);
    }
    return first;
}
