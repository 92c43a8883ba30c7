/* Calls the game for each overlapping pair of hitboxes. All are noted first, as a call may change any of them. */
#include "physics/hitboxes/queries.h"

static bool note_pair(const cop_hitbox *own, const cop_hitbox *other) {
    cop_hitboxes *all = own->all;
    cop_overlap pair = {.node = own->node, .serials = {own->serial, other->serial}};
    if (!own->walls && !other->walls) {
        pair.hit = cop_hitbox_overlap_with(&own->region, other);
        return cop_array_push(all->core, &all->overlaps, pair);
    }
    bool good = own->walls ? cop_hitbox_find_pieces(own, &other->region, true)
                           : cop_hitbox_find_pieces(other, &own->region, true);
    for (uint32_t i = 0; i < all->piece_order.count && good; i++) {
        const cop_met_piece *met = all->piece_order.items[i].object;
        pair.hit = cop_hitbox_layer_hit(other, met);
        pair.tile = met->name.tile;
        good = cop_array_push(all->core, &all->overlaps, pair);
    }
    return good;
}

static bool note_overlaps_of(const cop_probe *query, uint32_t own_layers) {
    cop_hitboxes *all = query->all;
    const cop_hitbox *own = query->own;
    if (!cop_probe_find_overlaps(query)) {
        return false;
    }
    for (uint32_t i = 0; i < all->found.count; i++) {
        const cop_hitbox *other = all->found.items[i].object;
        bool noted =
            other->serial < own->serial && (other->def.layers & own_layers) && (own->def.layers & query->layers);
        if (!noted && !(own->walls && other->walls) && !note_pair(own, other)) {
            return false;
        }
    }
    return true;
}

static bool note_overlaps(cop_probe query, uint32_t own_layers) {
    cop_hitboxes *all = query.all;
    if (!cop_array_reserve(all->core, &all->sorted, 2 * (size_t)all->count + 1)) {
        return false;
    }
    cop_box_search search;
    cop_box_search_begin(&search, &all->tree, cpBBNew(-HUGE_VAL, -HUGE_VAL, HUGE_VAL, HUGE_VAL), cpvzero, own_layers);
    uint32_t count = 0;
    for (cop_hitbox *hitbox; (hitbox = cop_probe_next(&query, &search));) {
        all->sorted.items[count++] = (cop_sort_item){.key = hitbox->serial, .object = hitbox};
    }
    cop_sort(all->sorted.items, count);
    for (uint32_t i = 0; i < count; i++) {
        query.own = all->sorted.items[i].object;
        query.region = query.own->region;
        if (!note_overlaps_of(&query, own_layers)) {
            return false;
        }
    }
    return true;
}

static bool is_still_there(const cop_overlap *pair, int side) {
    const cop_hitbox *hitbox = cop_hitbox_find(side == 0 ? pair->node : pair->hit.node);
    cop_region region;
    uint32_t layer;
    if (!hitbox || hitbox->serial != pair->serials[side] || !cop_hitbox_place(hitbox, &region, &layer)) {
        return false;
    }
    const cop_tile *tiles = hitbox->walls ? cop_layer_chunk(hitbox->walls->shapes.layer, pair->hit.cell) : NULL;
    return !hitbox->walls || pair->tile == (tiles ? tiles[cop_chunk_index(pair->hit.cell)] : 0);
}

void cop_hitboxes_each_overlap(cop_node root, uint32_t layer_mask, uint32_t other_layer_mask, cop_overlap_fn fn,
                               void *user) {
    cop_probe query = {.layers = other_layer_mask};
    if (!fn) {
        cop_error(cop_core_of(root.id), __func__, "fn is null");
        return;
    }
    if (!cop_probe_begin(root, true, true, __func__, &query)) {
        return;
    }
    cop_hitboxes *all = query.all;
    uint32_t first = all->overlaps.count;
    if (!note_overlaps(query, layer_mask)) {
        all->overlaps.count = first;
        cop_error_memory(all->core, __func__);
        return;
    }
    cop_enter_game(all->core);
    for (uint32_t i = first; i < all->overlaps.count; i++) {
        cop_overlap pair = all->overlaps.items[i];
        if (is_still_there(&pair, 0) && is_still_there(&pair, 1)) {
            fn(pair.node, &pair.hit, user);
        }
    }
    cop_leave_game(all->core);
    all->overlaps.count = first;
}
