/* Takes a layer's merged outlines from the planner of colliders, and keeps them until their tiles change. */
#include "lighting/casters/layer_caster.h"

#include "physics/maps/layer_plan.h"

/* In the layer's units. Where overlapping shapes cross, their edges are cut a little short. They are drawn on for this
 * far, into the solid, so that no light gets between them. */
#define OVERLAP 1.0f

typedef struct patch {
    cop_hash_link link;
    cop_cell corner;
    cop_link in_all;
    uint64_t used; /* A frame. */
    bool current;
    cop_silhouette silhouette;
} patch;

struct cop_layer_caster {
    cop_layer_shapes shapes;
    cop_layer_planner planner;
    bool includes_one_way;
    cop_hash_table patches;
    cop_link *all;
    COP_ARRAY(cop_sort_item) order; /* Scratch. */
};

static uint64_t hash_of(cop_cell corner) {
    return cop_hash_word(0, (uint64_t)(uint32_t)corner.x << 32 | (uint32_t)corner.y);
}

static patch *find_patch(const cop_layer_caster *self, cop_cell corner) {
    patch *found = cop_hash_table_find(&self->patches, hash_of(corner));
    while (found && (found->corner.x != corner.x || found->corner.y != corner.y)) {
        found = cop_hash_table_find_next(&found->link);
    }
    return found;
}

static void free_patch(cop_layer_caster *self, patch *old) {
    cop_hash_table_remove(&self->patches, &old->link);
    cop_link_remove(&old->in_all);
    cop_silhouette_free(&old->silhouette);
    cop_give_back(self->shapes.core, old, sizeof *old);
}

static void free_patches(cop_layer_caster *self) {
    while (self->all) {
        free_patch(self, self->all->pair);
    }
}

void cop_layer_caster_forget(cop_layer_caster *self, uint64_t frames) {
    for (cop_link *link = self->all, *next; link; link = next) {
        next = link->next;
        if (self->shapes.core->frame - ((const patch *)link->pair)->used > frames) {
            free_patch(self, link->pair);
        }
    }
}

static void outdate_chunk(void *user, cop_cell_rect cells, const cop_tile *tiles) {
    (void)tiles;
    patch *found = find_patch(user, cop_chunk_corner((cop_cell){cells.x, cells.y}));
    if (found) {
        found->current = false;
    }
}

static void layer_changed(void *user, const cop_cell_rect *cells) {
    cop_layer_caster *self = user;
    if (cells) {
        cop_layer_each_chunk(self->shapes.layer, cop_plan_neighbourhood(&self->shapes, *cells), outdate_chunk, self);
    } else {
        cop_layer_shapes_forget(&self->shapes);
        free_patches(self);
    }
}

cop_layer_caster *cop_layer_caster_create(cop_spot layer, cop_tile_collision tiles, bool includes_one_way) {
    cop_core *core = layer.store->core;
    cop_layer_caster *self = cop_take(core, sizeof *self);
    if (self) {
        self->planner = (cop_layer_planner){&self->shapes, {{.core = core}, {.core = core}, {.core = core}}};
        self->planner.whole_one_way = true;
        self->includes_one_way = includes_one_way;
        cop_layer_shapes_begin(&self->shapes, cop_layer_of(layer), tiles, COP_ROLE_SOLID);
        self->shapes.watcher.changed = layer_changed;
        self->shapes.watcher.user = self;
    }
    return self;
}

void cop_layer_caster_destroy(cop_layer_caster *self) {
    cop_core *core = self->shapes.core;
    free_patches(self);
    cop_hash_table_free(core, &self->patches);
    cop_array_free(core, &self->order);
    cop_layer_planner_free(&self->planner);
    cop_layer_shapes_end(&self->shapes);
    cop_give_back(core, self, sizeof *self);
}

static bool has_objects(const cop_layer_caster *self) {
    return self->shapes.layer->data->info->type == COP_MAP_LAYER_OBJECT;
}

static void plan_objects(cop_layer_caster *self, cop_parts parts[COP_ROLES]) {
    cop_core *core = self->shapes.core;
    const cop_map_layer *info = self->shapes.layer->data->info;
    COP_ARRAY(cop_map_figure) figures = {0};
    self->shapes.starved = !cop_array_reserve(core, &figures, info->object_count);
    for (size_t i = 0; i < info->object_count && !self->shapes.starved; i++) {
        cop_map_figure *figure = &figures.items[figures.count++];
        cop_layer_shapes_of_object(&self->shapes, &info->objects[i], figure);
        cop_plan_merged_object(&self->planner, figure, parts);
    }
    cop_plan_finish(&self->planner, parts);
    for (uint32_t i = 0; i < figures.count; i++) {
        cop_map_figure_free(core, &figures.items[i]);
    }
    cop_array_free(core, &figures);
}

/* The corners of an outline lie on the map's grid, so an end that does not has been cut. */
static cop_vec2 mended_end(cop_vec2 end, cop_vec2 other_end) {
    cop_vec2 steps = cop_times(end, COP_MAP_GRID);
    bool is_cut = steps.x != floorf(steps.x) || steps.y != floorf(steps.y);
    return is_cut ? cop_along(end, cop_vec2_normalize(cop_minus(end, other_end)), OVERLAP) : end;
}

static void add_part(cop_silhouette *silhouette, const cop_part *part) {
    const cop_vec2 *points = part->points;
    if (part->type == COP_PART_FILL) {
        cop_silhouette_add_fill(silhouette, points, (uint32_t)part->point_count);
    } else if (part->type == COP_PART_EDGE) {
        cop_silhouette_add_edge(silhouette, mended_end(points[1], points[2]), mended_end(points[2], points[1]));
    } else {
        cop_silhouette_add_edge(silhouette, points[1], points[2]);
        cop_silhouette_add_edge(silhouette, points[2], points[1]);
    }
}

/* Places that are near each other mostly have keys that are: the bits of x and y take turns. */
static uint64_t key_of(cop_vec2 place) {
    uint64_t x = cop_sort_key_int((int32_t)place.x);
    uint64_t y = cop_sort_key_int((int32_t)place.y);
    uint64_t key = 0;
    for (int bit = 0; bit < 32; bit++) {
        key |= (x >> bit & 1) << (2 * bit) | (y >> bit & 1) << (2 * bit + 1);
    }
    return key;
}

/* In that order, so that each run of sides keeps to a small place. */
static void add_parts(cop_layer_caster *self, cop_silhouette *silhouette, const cop_parts *parts) {
    if (parts->starved || !cop_array_reserve(self->shapes.core, &self->order, 2 * (size_t)parts->count)) {
        silhouette->starved = true;
        return;
    }
    uint32_t count = 0;
    for (cop_part *part = parts->first; part; part = part->next) {
        self->order.items[count++] = (cop_sort_item){.key = key_of(part->points[1]), .object = part};
    }
    if (count > 1) {
        cop_sort(self->order.items, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        add_part(silhouette, self->order.items[i].object);
    }
}

static void renew(cop_layer_caster *self, patch *stale) {
    cop_core *core = self->shapes.core;
    cop_parts parts[COP_ROLES] = {{core}, {core}, {core}};
    self->shapes.starved = false;
    if (has_objects(self)) {
        plan_objects(self, parts);
    } else if (cop_plan_is_chunk_in_reach(&self->shapes, stale->corner)) {
        cop_plan_chunk(&self->planner, stale->corner, parts);
    }
    cop_silhouette_clear(&stale->silhouette);
    stale->silhouette.starved = self->shapes.starved;
    add_parts(self, &stale->silhouette, &parts[COP_ROLE_SOLID]);
    if (self->includes_one_way) {
        add_parts(self, &stale->silhouette, &parts[COP_ROLE_ONE_WAY]);
    }
    for (int role = 0; role < COP_ROLES; role++) {
        cop_parts_free(&parts[role]);
    }
    stale->current = cop_silhouette_finish(&stale->silhouette);
    core->starved |= !stale->current;
}

/* Null if memory ran out. */
static const cop_silhouette *silhouette_at(cop_layer_caster *self, cop_cell corner) {
    cop_core *core = self->shapes.core;
    patch *found = find_patch(self, corner);
    if (!found) {
        found = cop_take(core, sizeof *found);
        if (!found || !cop_hash_table_add(core, &self->patches, &found->link, hash_of(corner))) {
            cop_give_back(core, found, sizeof *found);
            core->starved = true;
            return NULL;
        }
        found->corner = corner;
        found->silhouette.core = core;
        cop_link_insert(&self->all, &found->in_all, found, NULL);
    }
    if (!found->current) {
        renew(self, found);
    }
    found->used = core->frame;
    return &found->silhouette;
}

cop_extent cop_layer_caster_bounds(cop_layer_caster *self) {
    if (has_objects(self)) {
        const cop_silhouette *objects = silhouette_at(self, (cop_cell){0, 0});
        return objects ? objects->bounds : COP_NO_EXTENT;
    }
    if (self->shapes.layer->cells.width == 0) {
        return COP_NO_EXTENT;
    }
    cpBB box = cop_layer_shapes_bounds(&self->shapes, self->shapes.layer->cells);
    return (cop_extent){{(float)box.l, (float)box.b}, {(float)box.r, (float)box.t}};
}

typedef struct visit {
    cop_layer_caster *self;
    cop_extent box;
    cop_silhouette_fn fn;
    void *user;
} visit;

static void visit_chunk(void *user, cop_cell_rect cells, const cop_tile *tiles) {
    (void)tiles;
    const visit *near = user;
    const cop_silhouette *silhouette = silhouette_at(near->self, cop_chunk_corner((cop_cell){cells.x, cells.y}));
    if (silhouette && cop_extents_meet(silhouette->bounds, near->box)) {
        near->fn(near->user, silhouette);
    }
}

void cop_layer_caster_each(cop_layer_caster *self, cop_extent box, cop_silhouette_fn fn, void *user) {
    visit near = {self, box, fn, user};
    if (has_objects(self)) {
        visit_chunk(&near, (cop_cell_rect){0}, NULL);
    } else if (cop_vec2_is_finite(box.low) && cop_vec2_is_finite(box.high)) {
        cpVect low = cop_widen(box.low);
        cpVect high = cop_widen(box.high);
        cop_cell_rect cells = cop_layer_shapes_cells_near(&self->shapes, cpBBNew(low.x, low.y, high.x, high.y));
        cop_layer_each_chunk(self->shapes.layer, cells, visit_chunk, &near);
    }
}
