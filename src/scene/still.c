/* Measures families that have held still, and keeps buffers for the large ones. */
#include "scene/still.h"

#include "scene/sweep.h"
#include "scene/transform.h"

enum {
    /* Long enough that a family which changes every few frames is never measured in vain. */
    STILL_WALKS = 10,
    /* A kept buffer takes a draw call of its own, which costs about as much as sweeping this many quads. */
    MIN_KEPT_QUADS = 2048,
};

#define EVERYWHERE ((cop_rect){-1e30f, -1e30f, 2e30f, 2e30f})

void cop_still_enter(cop_store *store, cop_family *family, uint64_t walk) {
    if (!family->changed) {
        return;
    }
    family->changed = false;
    family->still_since = walk;
    if (family->buffer) {
        cop_resources_delete_buffer(&store->images->resources, family->buffer);
        family->buffer = 0;
    }
}

static cop_rect row_bounds(const cop_family *family, uint32_t row) {
    cop_transform transform = cop_transform_make(family->position[row], family->rotation[row], (cop_vec2){1, 1});
    return cop_transform_rect(transform, family->quad[row].box);
}

static bool measure(cop_family *family) {
    cop_vec2 low = {INFINITY, INFINITY};
    cop_vec2 high = {-INFINITY, -INFINITY};
    uint32_t common_key = COP_ROW_SKIP;
    for (uint32_t row = 0; row < family->count; row++) {
        uint32_t key = family->key[row];
        if (key == COP_ROW_VISIT) {
            return false;
        }
        if (key != COP_ROW_SKIP) {
            cop_rect box = row_bounds(family, row);
            low = (cop_vec2){COP_MIN(low.x, box.x), COP_MIN(low.y, box.y)};
            high = (cop_vec2){COP_MAX(high.x, box.x + box.width), COP_MAX(high.y, box.y + box.height)};
            common_key = common_key == COP_ROW_SKIP || common_key == key ? key : COP_ROW_BOUNDED;
        }
    }
    family->material = common_key >= COP_FIRST_MATERIAL ? common_key : 0;
    family->bounds = (cop_rect){0};
    if (common_key != COP_ROW_SKIP) {
        /* The margin covers the rounding of a box that is much larger than the quads at its edge. */
        float margin = (fabsf(low.x) + fabsf(low.y) + fabsf(high.x) + fabsf(high.y)) * 1e-6f;
        family->bounds = cop_rect_grow((cop_rect){low.x, low.y, high.x - low.x, high.y - low.y}, margin);
    }
    return cop_rect_is_finite(family->bounds);
}

void cop_still_leave(cop_store *store, cop_family *family, uint64_t walk) {
    if (family->changed || family->measured || walk - family->still_since < STILL_WALKS) {
        return;
    }
    family->measured = true;
    family->bounded = measure(family);
    cop_spot_update_row(cop_store_spot(store, family->owner));
}

static void make_buffer(cop_store *store, cop_queue *queue, cop_family *family) {
    cop_instance *room = cop_queue_reserve(queue, family->count + 1);
    if (room) {
        cop_sweep sweep = {family, COP_IDENTITY, EVERYWHERE, family->material, 0, family->count, room};
        store->sweep_rows(&sweep);
        family->buffer_count = (uint32_t)(sweep.out - room);
        if (family->buffer_count > 0) {
            family->buffer = cop_resources_make_buffer(&store->images->resources, room, family->buffer_count);
        }
    }
}

/* A buffer is drawn whole, so it pays only while most of it shows. */
static bool is_mostly_in_view(const cop_queue *queue, const cop_family *family, const cop_pen *pen) {
    cop_rect all = cop_transform_rect(pen->transform, family->bounds);
    cop_rect seen = cop_rect_intersection(all, queue->view);
    return seen.width * seen.height > 0.75f * all.width * all.height;
}

bool cop_still_draw(cop_store *store, cop_queue *queue, cop_family *family, const cop_pen *pen) {
    if (!family->bounded || !family->material || family->live < MIN_KEPT_QUADS ||
        !is_mostly_in_view(queue, family, pen)) {
        return false;
    }
    if (!family->buffer) {
        make_buffer(store, queue, family);
    }
    if (!family->buffer) {
        family->material = 0;
        return false;
    }
    cop_batch batch = {family->material,     family->needs,  family->buffer, 0,
                       family->buffer_count, pen->transform, pen->color};
    cop_queue_batch(queue, batch, pen->global_z);
    return true;
}
