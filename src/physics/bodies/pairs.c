/* The broad phase: two parts are a pair for as long as their leaves overlap. */
#include "physics/bodies/pairs.h"

#include "base/hash.h"
#include "physics/bodies/body.h"
#include "physics/bodies/touch.h"

enum { FOUND_AT_ONCE = 32 };

static bool overlap(cpBB a, cpBB b) {
    return cpfmax(cpfmax(a.l - b.r, b.l - a.r), cpfmax(a.b - b.t, b.b - a.t)) <= 0;
}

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
    pair->sensor = one->collider->sensor || other->collider->sensor;
    pair->color = (uint8_t)(cop_hash_word(0, ++world->pairs_made) % COP_USUAL_COLORS);
    pair->index = world->pairs.count;
    cop_link_insert(&one->pairs, &pair->links[side], pair, other);
    cop_link_insert(&other->pairs, &pair->links[!side], pair, one);
    world->pairs.items[world->pairs.count++] =
        (cop_pair_entry){pair, {one, other}, .is_new = true, .is_idle = !cop_pair_is_watched(pair)};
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
        part->paired = false;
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
    /* Those that it has stopped touching have woken as their pairs ended. */
    cop_body_wake(collider->body);
    collider->body->disturbed = true;
}

/* Its boxes tell that at once, as a rule. Going through a part's pairs would fetch each of them from memory. */
static bool has_pair(const cop_part *a, const cop_part *b) {
    if (a->paired && b->paired) {
        return overlap(a->paired_box, b->paired_box);
    }
    return cop_link_find(a->pairs, a, b->pairs, b) != NULL;
}

/* Of two parts that are both seeking, the later makes the pair. A part that was `alone` had no pairs before this. */
static bool find_neighbours(cop_world_data *world, cop_part *part, const cop_box_tree *tree, bool alone) {
    uint32_t types =
        part->body->type == COP_BODY_STATIC ? 1U << COP_BODY_DYNAMIC | 1U << COP_BODY_KINEMATIC : UINT32_MAX;
    cop_box_search search;
    cop_box_search_begin(&search, tree, part->leaf_box, cpvzero, types);
    cop_part *found[FOUND_AT_ONCE];
    for (size_t count = FOUND_AT_ONCE; count == FOUND_AT_ONCE;) {
        for (count = 0; count < FOUND_AT_ONCE && (found[count] = cop_box_search_next(&search)); count++) {
            cop_prefetch_range(&found[count]->paired, sizeof(cpBB));
        }
        for (size_t i = 0; i < count; i++) {
            if (found[i]->searched && (alone || !has_pair(part, found[i])) && cop_parts_may_meet(part, found[i]) &&
                !add_pair(world, part, found[i])) {
                return false;
            }
        }
    }
    return true;
}

/* If memory runs out, the parts go on seeking in the next step. */
void cop_world_find_pairs(cop_world_data *world) {
    bool whole = true;
    for (const cop_link *link = world->seeking; link && whole; link = link->next) {
        cop_part *part = link->pair;
        bool alone = !part->pairs;
        whole = find_neighbours(world, part, &world->trees[0], alone) &&
                find_neighbours(world, part, &world->trees[1], alone);
        part->searched = true;
    }
    for (cop_link *link = world->seeking, *next; link; link = next) {
        cop_part *part = link->pair;
        next = link->next;
        part->paired_box = part->leaf_box;
        part->paired = part->searched = whole;
        if (whole) {
            cop_link_remove(link);
        }
    }
    world->core->starved |= !whole;
}

/* Whether the boxes are far apart, and stay so along their paths. */
static bool stay_apart(const cop_part *a, const cop_part *b, double near) {
    cpVect travel = cpvsub(cop_widen(b->travel), cop_widen(a->travel));
    double across = cpfmax(b->box.l - a->box.r + cpfmin(travel.x, 0), a->box.l - b->box.r - cpfmax(travel.x, 0));
    double down = cpfmax(b->box.b - a->box.t + cpfmin(travel.y, 0), a->box.b - b->box.t - cpfmax(travel.y, 0));
    return cpfmax(across, down) > near;
}

static bool may_have_changed(const cop_body *body) {
    return body->moving || body->changed == body->world->steps;
}

void cop_world_list_near_pairs(cop_world_data *world) {
    double near = COP_NEAR_SLOPS * world->slop;
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->pairs.count;) {
        const cop_pair_entry *ahead = &world->pairs.items[COP_MIN(i + 4 * COP_AHEAD, world->pairs.count - 1)];
        cop_prefetch_range(ahead->parts[0], offsetof(cop_part, seeking));
        cop_prefetch_range(ahead->parts[1], offsetof(cop_part, seeking));
        const cop_pair_entry *entry = &world->pairs.items[i];
        const cop_part *a = entry->parts[0];
        const cop_part *b = entry->parts[1];
        if (!overlap(a->paired_box, b->paired_box)) {
            cop_pair_end(world, entry->pair);
            continue;
        }
        if ((a->moving | b->moving) || entry->is_new || may_have_changed(a->body) || may_have_changed(b->body)) {
            /* The processor could not guess which pairs are apart, so that is no branch. */
            world->near.items[count] = entry->pair;
            count += !(entry->is_idle & stay_apart(a, b, near));
        }
        i++;
    }
    world->near.count = count;
}
