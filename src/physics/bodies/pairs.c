/* The broad phase: two parts are a pair for as long as their leaves overlap. */
#include "physics/bodies/pairs.h"

#include "physics/bodies/body.h"

static bool reserve_pair(cop_world_data *world) {
    cop_core *core = world->core;
    size_t count = (size_t)world->pairs.count + 1;
    return cop_array_reserve(core, &world->pairs, count) && cop_array_reserve(core, &world->near, count) &&
           cop_array_reserve(core, &world->active, count) && cop_array_reserve(core, &world->watched, count) &&
           cop_array_reserve(core, &world->solver.contacts, count);
}

static bool add_pair(cop_world_data *world, cop_part *one, cop_part *other) {
    cop_pair *pair = reserve_pair(world) ? cop_take(world->core, sizeof *pair) : NULL;
    if (!pair) {
        return false;
    }
    int side = cop_part_reach(one) < cop_part_reach(other);
    pair->parts[side] = one;
    pair->parts[!side] = other;
    pair->bodies[side] = one->body;
    pair->bodies[!side] = other->body;
    pair->stale = true;
    pair->index = world->pairs.count;
    cop_link_insert(&one->pairs, &pair->links[side], pair, other);
    cop_link_insert(&other->pairs, &pair->links[!side], pair, one);
    world->pairs.items[world->pairs.count++] = (cop_pair_entry){pair, {one, other}, .is_new = true};
    return true;
}

void cop_pair_end(cop_world_data *world, cop_pair *pair) {
    cop_pair_set_touching(world, pair, false);
    cop_link_remove(&pair->links[0]);
    cop_link_remove(&pair->links[1]);
    cop_pair_entry last = world->pairs.items[--world->pairs.count];
    world->pairs.items[pair->index] = last;
    last.pair->index = pair->index;
    cop_give_back(world->core, pair, sizeof *pair);
}

void cop_collider_meet_again(cop_collider_data *collider) {
    for (cop_part *part = collider->parts; part; part = part->next) {
        if (part->leaf) {
            cop_part_seek_pairs(part);
        }
        for (cop_link *link = part->pairs, *next; link; link = next) {
            next = link->next;
            if (!cop_parts_may_meet(part, link->other)) {
                cop_pair_end(part->body->world, link->pair);
            }
        }
    }
    cop_body_wake_with_neighbours(collider->body);
}

/* Marks the parts that it stays paired with. */
static void review_pairs(cop_world_data *world, cop_part *part, uint64_t mark) {
    part->mark = mark;
    for (cop_link *link = part->pairs, *next; link; link = next) {
        next = link->next;
        cop_part *other = link->other;
        if (cpBBIntersects(part->leaf_box, other->leaf_box)) {
            other->mark = mark;
        } else {
            cop_pair_end(world, link->pair);
        }
    }
}

static bool find_neighbours(cop_world_data *world, cop_part *part) {
    uint64_t mark = ++world->base.physics->serial;
    review_pairs(world, part, mark);
    uint32_t types =
        part->body->type == COP_BODY_STATIC ? 1U << COP_BODY_DYNAMIC | 1U << COP_BODY_KINEMATIC : UINT32_MAX;
    for (size_t i = 0; i < COP_COUNT_OF(world->trees); i++) {
        cop_box_search search;
        cop_box_search_begin(&search, &world->trees[i], part->leaf_box, cpvzero, types);
        for (cop_part *other; (other = cop_box_search_next(&search));) {
            if (other->mark != mark && cop_parts_may_meet(part, other) && !add_pair(world, part, other)) {
                return false;
            }
        }
    }
    return true;
}

/* If memory runs out, the parts that are left wait for the next step. */
void cop_world_find_pairs(cop_world_data *world) {
    while (world->seeking) {
        if (!find_neighbours(world, world->seeking->pair)) {
            world->core->starved = true;
            return;
        }
        cop_link_remove(world->seeking);
    }
}
