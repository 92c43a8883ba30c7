/* The life of a node that draws triangles, and the box of one that is made of points. */
#include "nodes/shapes/drawn.h"

#include "motion/scheduler.h"
#include "scene/properties.h"

/* With this overhang a kind is never culled, but can still be `bounded`, and so let the engine idle. */
#define EVERYWHERE 1e12f

cop_store *cop_drawn_check(cop_node parent, cop_blend blend, const char *call) {
    cop_spot spot;
    if (!cop_node_locate(parent, &spot)) {
        cop_error_stale(parent.id, call, "parent");
        return NULL;
    }
    return cop_blend_check(spot.store->core, blend, call) ? spot.store : NULL;
}

static void drop(void *user) {
    cop_drawn *self = user;
    for (size_t i = 0; i < COP_COUNT_OF(self->arrays); i++) {
        cop_give_back(self->store->core, self->arrays[i].items, self->arrays[i].capacity);
    }
    cop_image_let_go(self->store->images, self->swatch.image);
    cop_give_back(self->store->core, self, self->size);
}

void *cop_drawn_create(cop_node parent, const cop_node_def *def, cop_blend blend, cop_node_type type,
                       const cop_node_kind *kind, const cop_drawn *data, const char *call, cop_spot *spot) {
    cop_drawn *self = cop_take(data->store->core, data->size);
    if (!self) {
        cop_error_memory(data->store->core, call);
        return NULL;
    }
    memcpy(self, data, data->size);
    if (self->swatch.image) {
        cop_image_hold(self->swatch.image);
    }
    if (!cop_node_locate(cop_node_make_custom(parent, def, type, kind, (cop_owned){self, drop}, call), spot)) {
        return NULL;
    }
    cop_spot_set_blend(*spot, blend);
    self->own_anchor = def->anchor == COP_ANCHOR_DEFAULT ? cop_spot_anchor(*spot) : (cop_vec2){NAN, NAN};
    return self;
}

cop_node cop_drawn_run_everywhere(cop_spot spot, cop_tick_fn tick, const char *call) {
    cop_node node = cop_store_handle(spot.store, spot.index);
    cop_spot_set_overhang(spot, EVERYWHERE);
    if (COP_IS_NULL(cop_schedule_own(node, tick, cop_spot_custom(spot), call))) {
        cop_node_destroy(node);
        return (cop_node){0};
    }
    return node;
}

cop_node cop_drawn_abandon(cop_spot spot, const char *call) {
    cop_store_remove(spot.store, spot.index, "was never made");
    cop_error_memory(spot.store->core, call);
    return (cop_node){0};
}

void *cop_drawn_require(cop_node node, cop_node_type type, const char *call, cop_spot *spot) {
    return cop_node_require_type(node, type, call, spot) ? cop_spot_custom(*spot) : NULL;
}

bool cop_drawn_reserve(cop_drawn *self, size_t array, size_t size) {
    cop_bytes *bytes = &self->arrays[array];
    if (size <= bytes->capacity) {
        return true;
    }
    size_t capacity = COP_MAX(size, 2 * (size_t)bytes->capacity);
    uint8_t *room = cop_take(self->store->core, capacity);
    if (!room) {
        return false;
    }
    if (bytes->items) {
        memcpy(room, bytes->items, bytes->capacity);
    }
    cop_give_back(self->store->core, bytes->items, bytes->capacity);
    *bytes = (cop_bytes){room, 0, (uint32_t)capacity};
    return true;
}

void *cop_drawn_store(cop_drawn *self, size_t array, const void *items, size_t size) {
    return size > 0 ? memmove(self->arrays[array].items, items, size) : NULL;
}

bool cop_drawn_set_frame(cop_node node, cop_node_type type, const cop_frame *frame, const char *call) {
    cop_spot spot;
    cop_drawn *self = cop_drawn_require(node, type, call, &spot);
    if (!self) {
        return false;
    }
    if (!frame) {
        return cop_error(self->store->core, call, "the frame is null");
    }
    cop_swatch swatch;
    bool good = cop_swatch_find(self->store->images, frame, call, &swatch);
    if ((good || frame->image) && cop_node_locate(node, &spot)) {
        cop_swatch_replace(self->store->images, &self->swatch, swatch);
        cop_spot_redraw(spot);
    }
    return good;
}

cop_frame cop_drawn_frame(cop_node node, cop_node_type type, const char *call) {
    cop_spot spot;
    const cop_drawn *self = cop_drawn_require(node, type, call, &spot);
    return self ? cop_picture_frame(self->swatch.image, self->swatch.source, self->swatch.naming) : (cop_frame){0};
}

static bool has_own_anchor(const cop_drawn *self, cop_spot spot) {
    cop_vec2 anchor = cop_spot_anchor(spot);
    return anchor.x == self->own_anchor.x && anchor.y == self->own_anchor.y;
}

void cop_drawn_fit(cop_spot spot, cop_drawn *self, cop_rect box) {
    if (has_own_anchor(self, spot)) {
        self->own_anchor = (cop_vec2){-box.x / box.width, -box.y / box.height};
        self->own_anchor = cop_vec2_is_finite(self->own_anchor) ? self->own_anchor : (cop_vec2){0};
        cop_spot_set_anchor(spot, self->own_anchor);
    }
    self->corner = (cop_vec2){box.x, box.y};
    cop_spot_set_size(spot, (cop_vec2){box.width, box.height});
    cop_spot_set_flags(spot, COP_FLAG_OWN_SIZE, true);
    cop_spot_redraw(spot);
}

static cop_pen shifted(cop_pen pen, cop_vec2 by) {
    pen.transform = cop_transform_combine(&pen.transform, &(cop_transform){1, 0, 0, 1, by.x, by.y});
    return pen;
}

cop_pen cop_drawn_pen(const cop_drawn *self, cop_pen pen, cop_spot spot) {
    cop_rect box = cop_spot_box(spot);
    return has_own_anchor(self, spot) ? pen : shifted(pen, cop_minus((cop_vec2){box.x, box.y}, self->corner));
}

bool cop_drawn_arrange(const cop_walker *walker, cop_node_def def, cop_blend blend, cop_rect bounds, const char *call,
                       cop_pen *pen) {
    cop_rect box;
    def.size = (cop_vec2){bounds.width, bounds.height};
    if (!cop_canvas_arrange(walker, &def, blend, call, pen, &box)) {
        return false;
    }
    if (def.anchor != COP_ANCHOR_DEFAULT) {
        *pen = shifted(*pen, (cop_vec2){box.x - bounds.x, box.y - bounds.y});
    }
    return true;
}
