/* Measures families that have held still, and keeps buffers for the large ones. */
#include "scene/still.h"

#include "scene/extra.h"
#include "scene/key.h"

/* A kept buffer takes a draw call of its own, which costs about as much as sweeping this many quads. */
enum { MIN_KEPT_QUADS = 2048 };

typedef struct survey {
    cop_vec2 low, high;
    uint32_t drawn;
    bool is_one_batch;
} survey;

/* Returns false if some child has no bounds. */
static bool survey_children(cop_store *store, const cop_family *family, survey *all) {
    *all = (survey){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}, .is_one_batch = true};
    cop_material material = 0;
    for (uint32_t place = 0; place < family->count; place++) {
        uint32_t child = family->children[place];
        uint32_t key = store->columns.key[child];
        if (key & COP_KEY_SKIPPED) {
            continue;
        }
        cop_rect box =
            cop_transform_rect(cop_key_transform(cop_store_spot(store, child)), store->columns.quad[child].box);
        if ((key & COP_KEY_UNBOUNDED) || !cop_rect_is_finite(box)) {
            return false;
        }
        all->low = (cop_vec2){COP_MIN(all->low.x, box.x), COP_MIN(all->low.y, box.y)};
        all->high = (cop_vec2){COP_MAX(all->high.x, box.x + box.width), COP_MAX(all->high.y, box.y + box.height)};
        material = all->drawn++ == 0 ? cop_key_material(key) : material;
        all->is_one_batch &= !(key & (COP_KEY_PARENT | COP_KEY_SPECIAL)) && cop_key_material(key) == material;
    }
    return true;
}

void cop_still_measure(cop_store *store, uint32_t owner) {
    cop_family *family = cop_family_of(store, owner);
    survey all;
    if (!family) {
        return;
    }
    family->flags |= COP_FAMILY_MEASURED;
    if (!survey_children(store, family, &all)) {
        return;
    }
    /* The margin covers the rounding of a box that is much larger than the quads at its edge. */
    float margin = (fabsf(all.low.x) + fabsf(all.low.y) + fabsf(all.high.x) + fabsf(all.high.y)) * 1e-6f;
    cop_rect bounds =
        cop_rect_grow((cop_rect){all.low.x, all.low.y, all.high.x - all.low.x, all.high.y - all.low.y}, margin);
    if (all.drawn > 0 && !cop_rect_is_finite(bounds)) {
        return;
    }
    family->flags |= all.is_one_batch && all.drawn >= MIN_KEPT_QUADS ? COP_FAMILY_KEEPABLE : 0;
    uint32_t parent = cop_store_parent(store, owner);
    if (cop_key_bound(store, owner, all.drawn > 0 ? &bounds : NULL) &&
        (store->columns.key[parent] & COP_KEY_UNBOUNDED)) {
        /* The family above may have been measured first, and found this one in its way. */
        store->columns.family[parent]->flags &= (uint8_t)~COP_FAMILY_MEASURED;
    }
}

void cop_still_forget(cop_store *store, uint32_t owner) {
    cop_extra *extra = store->columns.record[owner].extra;
    if (extra && extra->buffer) {
        cop_resources_delete_buffer(&store->images->resources, extra->buffer);
        extra->buffer = 0;
    }
    store->columns.family[owner]->flags &= (uint8_t) ~(COP_FAMILY_MEASURED | COP_FAMILY_KEEPABLE);
    cop_key_update(store, owner);
}

static void make_buffer(cop_store *store, cop_queue *queue, const cop_family *family, cop_extra *extra) {
    cop_instance *room = cop_queue_reserve(queue, family->live);
    extra->buffer_count = 0;
    extra->buffer_key = 0;
    for (uint32_t place = 0; room && place < family->count; place++) {
        uint32_t child = family->children[place];
        if (!(store->columns.key[child] & COP_KEY_SKIPPED)) {
            cop_transform transform = cop_key_transform(cop_store_spot(store, child));
            room[extra->buffer_count] = cop_instance_make(&transform, store->columns.quad[child].box);
            room[extra->buffer_count++].look = store->columns.quad[child].look;
            extra->buffer_key |= store->columns.key[child];
        }
    }
    extra->buffer = room ? cop_resources_make_buffer(&store->images->resources, room, extra->buffer_count) : 0;
}

/* A buffer is drawn whole, so it pays only while most of it shows. */
static bool is_mostly_in_view(const cop_queue *queue, cop_rect bounds, const cop_pen *pen) {
    cop_rect all = cop_transform_rect(pen->transform, bounds);
    cop_rect seen = cop_rect_intersection(all, queue->view);
    return seen.width * seen.height > 0.75f * all.width * all.height;
}

bool cop_still_draw(cop_store *store, cop_queue *queue, uint32_t owner, const cop_pen *pen) {
    cop_family *family = store->columns.family[owner];
    if ((store->columns.key[owner] & (COP_KEY_UNBOUNDED | COP_KEY_PARENT)) != COP_KEY_PARENT ||
        !is_mostly_in_view(queue, store->columns.quad[owner].box, pen)) {
        return false;
    }
    cop_extra *extra = cop_extra_obtain(cop_store_spot(store, owner));
    if (extra && !extra->buffer) {
        make_buffer(store, queue, family, extra);
    }
    if (!extra || !extra->buffer) {
        family->flags &= (uint8_t)~COP_FAMILY_KEEPABLE;
        return false;
    }
    cop_batch batch = {cop_key_material(extra->buffer_key),
                       cop_key_needs(extra->buffer_key),
                       extra->buffer,
                       0,
                       extra->buffer_count,
                       pen->transform,
                       pen->color};
    cop_queue_batch(queue, batch, pen->global_z);
    return true;
}
