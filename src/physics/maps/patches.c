/* Keeps the patches of a layer, and swaps their parts for new ones so that nothing notices but what has to.
 *
 * A part that is planned just as it was stays. A long edge is replaced even for a change at its far end, so whatever
 * touches a part that goes is handed over to the part that takes its place: it keeps its contact, and sleeps on. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"
#include "physics/maps/source.h"

static uint64_t hash_of_key(cop_patch_key key) {
    uint64_t place = (uint64_t)(uint32_t)key.corner.x << 32 | (uint32_t)key.corner.y;
    return cop_hash_word(cop_hash_word(cop_hash_word(key.type, place), key.object_id), key.role);
}

static bool is_same_key(cop_patch_key a, cop_patch_key b) {
    return a.type == b.type && a.corner.x == b.corner.x && a.corner.y == b.corner.y && a.object_id == b.object_id &&
           a.role == b.role;
}

void cop_map_patch_mark_existing(cop_map_source *source, cop_map_patch *patch) {
    if (!patch->stale) {
        patch->stale = true;
        patch->next_stale = NULL;
        *(source->first_stale ? &source->last_stale->next_stale : &source->first_stale) = patch;
        source->last_stale = patch;
    }
}

cop_map_patch *cop_map_patch_mark(cop_map_source *source, cop_patch_key key) {
    cop_core *core = source->shapes.core;
    cop_map_patch *patch = cop_hash_table_find(&source->patches, hash_of_key(key));
    while (patch && !is_same_key(patch->key, key)) {
        patch = cop_hash_table_find_next(&patch->link);
    }
    if (!patch) {
        patch = cop_take(core, sizeof *patch);
        if (!patch || !cop_hash_table_add(core, &source->patches, &patch->link, hash_of_key(key))) {
            cop_give_back(core, patch, sizeof *patch);
            return NULL;
        }
        patch->key = key;
        cop_link_insert(&source->all, &patch->in_all, patch, NULL);
        for (int role = 0; role < COP_ROLES; role++) {
            patch->planned[role].core = core;
        }
    }
    cop_map_patch_mark_existing(source, patch);
    return patch;
}

void cop_map_patch_free(cop_map_source *source, cop_map_patch *patch) {
    cop_core *core = source->shapes.core;
    for (int role = 0; role < COP_ROLES; role++) {
        cop_array_free(core, &patch->roles[role].sorted);
    }
    cop_hash_table_remove(&source->patches, &patch->link);
    cop_link_remove(&patch->in_all);
    cop_give_back(core, patch, sizeof *patch);
}

bool cop_map_patch_reserve(cop_map_source *source, cop_map_patch *patch, int role) {
    size_t count = patch->planned[role].count;
    return cop_array_reserve(source->shapes.core, &patch->roles[role].sorted, count) &&
           cop_array_reserve(source->shapes.core, &source->sorted, 2 * count);
}

static uint64_t hash_of_part(const cop_part *part) {
    uint64_t hash = part->type;
    for (int32_t i = 0; i < part->point_count; i++) {
        hash = cop_hash_word(hash, (uint64_t)cop_sort_key_float(part->points[i].x) << 32 |
                                       cop_sort_key_float(part->points[i].y));
    }
    return hash;
}

static bool is_same_part(const cop_part *a, const cop_part *b) {
    bool same = a->type == b->type && a->point_count == b->point_count;
    for (int32_t i = 0; i < a->point_count && same; i++) {
        same = a->points[i].x == b->points[i].x && a->points[i].y == b->points[i].y;
    }
    return same;
}

static bool is_line(const cop_part *part) {
    return part->type == COP_PART_EDGE || part->type == COP_PART_LINK;
}

/* How much of `other` lies over a part: along an edge that is in line with `old`, or by the boxes of other shapes. It
 * is negative for a part that cannot stand in for `old`. */
static double share_under(const cop_part *other, const cop_part *part, const cop_part *old) {
    double slop = old->body->world->slop;
    cpBB box = other->shape->bb;
    if (part->type != old->type) {
        return -1;
    }
    if (!is_line(old)) {
        cpBB own = cop_box_grow(part->shape->bb, slop);
        double across = cpfmin(own.r, box.r) - cpfmax(own.l, box.l);
        double down = cpfmin(own.t, box.t) - cpfmax(own.b, box.b);
        return across < 0 || down < 0 ? -1 : across + down;
    }
    const cpSegmentShape *line = (const cpSegmentShape *)part->shape;
    const cpSegmentShape *was = (const cpSegmentShape *)old->shape;
    if (cpvdist(line->tn, was->tn) > 1e-3 || fabs(cpvdot(cpvsub(line->ta, was->ta), was->tn)) > slop / 2) {
        return -1;
    }
    cpVect along = cpvnormalize(cpvsub(line->tb, line->ta));
    double middle = cpvdot(along, cpBBCenter(box));
    double reach = (fabs(along.x) * (box.r - box.l) + fabs(along.y) * (box.t - box.b)) / 2 + slop;
    return cpfmin(middle + reach, cpvdot(along, line->tb)) - cpfmax(middle - reach, cpvdot(along, line->ta));
}

static void hand_over(cop_pair *pair, const cop_part *from, cop_part *to) {
    int side = pair->parts[1] == from;
    pair->parts[side] = to;
    cop_link_remove(&pair->links[side]);
    cop_link_insert(&to->pairs, &pair->links[side], pair, pair->parts[!side]);
    pair->links[!side].other = to;
    pair->hint = 0;
    pair->stale = true;
    to->body->world->pairs.items[pair->index] =
        (cop_pair_entry){pair, {pair->parts[0], pair->parts[1]}, .is_new = true};
}

/* The new parts are the first `count` of its collider. A body wakes if it has lost any of what it stood on. */
static void retire(cop_part *old, uint32_t count) {
    for (cop_link *link = old->pairs, *next; link; link = next) {
        next = link->next;
        cop_pair *pair = link->pair;
        cop_part *other = link->other;
        cop_part *heir = NULL;
        double most = 0;
        cop_part *part = old->collider->parts;
        for (uint32_t i = 0; i < count && (pair->contact || pair->dropped); i++, part = part->next) {
            double share = share_under(other, part, old);
            if (share > most && !cop_link_find(part->pairs, part, other->pairs, other)) {
                most = share;
                heir = part;
            }
        }
        if (heir) {
            if (pair->solid && most < share_under(other, old, old) - old->body->world->slop) {
                cop_body_wake(other->body);
            }
            hand_over(pair, old, heir);
        }
    }
    cop_part_end(old);
}

/* Moves a planned part to the end of another list. */
static void append(cop_parts *parts, cop_part *part) {
    part->next = NULL;
    part->previous = parts->last;
    *(parts->last ? &parts->last->next : &parts->first) = part;
    parts->last = part;
    parts->count++;
}

void cop_map_patch_apply(cop_map_source *source, cop_map_patch *patch, int role, cop_collider_data *collider) {
    cop_patch_parts *parts = &patch->roles[role];
    cop_core *core = source->shapes.core;
    cop_sort_item *planned = source->sorted.items;
    uint32_t count = 0;
    for (cop_part *part = patch->planned[role].first; part; part = part->next) {
        planned[count++] = (cop_sort_item){.key = hash_of_part(part), .object = part};
    }
    cop_sort(planned, count);
    patch->planned[role] = (cop_parts){.core = core};

    cop_sort_item *old = parts->sorted.items;
    uint32_t old_count = COP_SAME(parts->collider, collider->handle) ? parts->sorted.count : 0;
    cop_parts fresh = {.core = core};
    cop_parts needless = {.core = core};
    for (uint32_t i = 0, j = 0; i < count; i++) {
        while (j < old_count && old[j].key < planned[i].key) {
            j++;
        }
        bool stays = j < old_count && old[j].key == planned[i].key && is_same_part(old[j].object, planned[i].object);
        append(stays ? &needless : &fresh, planned[i].object);
        if (stays) {
            planned[i].object = old[j].object;
            old[j++].object = NULL;
        }
    }
    uint32_t fresh_count = fresh.count;
    cop_collider_add_parts(collider, &fresh);
    for (uint32_t j = 0; j < old_count; j++) {
        if (old[j].object) {
            retire(old[j].object, fresh_count);
        }
    }
    cop_parts_free(&needless);
    for (uint32_t i = 0; i < count; i++) {
        old[i] = planned[i];
    }
    parts->sorted.count = count;
    parts->collider = collider->handle;
}
