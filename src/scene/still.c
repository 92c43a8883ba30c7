/* Measures families that have held still, and keeps buffers for the large ones. */
#include "scene/still.h"

#include "scene/extra.h"
#include "scene/key.h"

enum {
    CHUNK = 32,
    MIN_CHUNKED = 8 * CHUNK,
    /* A kept buffer takes a draw call of its own, which costs about as much as sweeping this many quads. */
    MIN_KEPT_QUADS = 2048,
};

/* What the owner of a long family keeps. Its chunks are counted from the end, as the sweep's blocks are. */
struct cop_still {
    uint32_t buffer, buffer_count; /* Its children's quads on the GPU, or 0. */
    uint32_t buffer_key;
    COP_ARRAY(cop_rect) chunks;
};

/* The combined bounds and keys of a range of children. */
typedef struct survey {
    cop_vec2 low, high;
    uint32_t drawn;
    uint32_t any_key, every_key; /* The bits that any of their keys has, and that all of them have. */
} survey;

#define NO_CHILDREN ((survey){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}, .every_key = UINT32_MAX})

static survey joined(survey a, survey b) {
    return (survey){{COP_MIN(a.low.x, b.low.x), COP_MIN(a.low.y, b.low.y)},
                    {COP_MAX(a.high.x, b.high.x), COP_MAX(a.high.y, b.high.y)},
                    a.drawn + b.drawn,
                    a.any_key | b.any_key,
                    a.every_key & b.every_key};
}

static survey survey_of(const cop_store *store, const uint32_t *child, const uint32_t *end) {
    survey all = NO_CHILDREN;
    for (; child < end; child++) {
        uint32_t key = store->columns.key[*child];
        if (!(key & COP_KEY_SKIPPED)) {
            cop_rect box =
                cop_transform_rect(cop_key_transform(cop_store_spot(store, *child)), store->columns.quad[*child].box);
            key |= cop_rect_is_finite(box) ? 0 : COP_KEY_UNBOUNDED;
            all = joined(all, (survey){{box.x, box.y}, {box.x + box.width, box.y + box.height}, 1, key, key});
        }
    }
    return all;
}

static cop_rect bounds_of(survey all) {
    /* The margin covers the rounding of a box that is much larger than the quads at its edge. */
    float margin = (fabsf(all.low.x) + fabsf(all.low.y) + fabsf(all.high.x) + fabsf(all.high.y)) * 1e-6f;
    cop_rect bounds = {all.low.x, all.low.y, all.high.x - all.low.x, all.high.y - all.low.y};
    return all.drawn > 0 ? cop_rect_grow(bounds, margin) : (cop_rect){0};
}

static bool is_one_batch(survey all) {
    return !(all.any_key & (COP_KEY_PARENT | COP_KEY_SPECIAL)) &&
           cop_key_material(all.any_key) == cop_key_material(all.every_key);
}

/* Null if memory ran out, which only makes the walk slower. */
static cop_still *make_room_for_chunks(cop_store *store, uint32_t owner, uint32_t count) {
    cop_extra *extra = cop_extra_obtain(cop_store_spot(store, owner));
    if (extra && !extra->still) {
        extra->still = cop_take(store->core, sizeof *extra->still);
    }
    return extra && extra->still && cop_array_reserve(store->core, &extra->still->chunks, count / CHUNK + 1)
               ? extra->still
               : NULL;
}

static void measure(cop_store *store, uint32_t owner, cop_family *family) {
    cop_still *still = family->count >= MIN_CHUNKED ? make_room_for_chunks(store, owner, family->count) : NULL;
    survey all = NO_CHILDREN;
    for (uint32_t end = family->count, chunk = 0; end > 0 && !(all.any_key & COP_KEY_UNBOUNDED); chunk++) {
        uint32_t start = end - COP_MIN(end, CHUNK);
        survey part = survey_of(store, family->children + start, family->children + end);
        if (still) {
            still->chunks.items[chunk] = bounds_of(part);
        }
        all = joined(all, part);
        end = start;
    }
    family->flags |= COP_FAMILY_MEASURED;
    cop_rect bounds = bounds_of(all);
    if (family->live == 0 || (all.any_key & COP_KEY_UNBOUNDED) || !cop_rect_is_finite(bounds)) {
        return;
    }
    family->flags |= still ? COP_FAMILY_CHUNKED : 0;
    family->flags |= still && all.drawn >= MIN_KEPT_QUADS && is_one_batch(all) ? COP_FAMILY_KEEPABLE : 0;
    uint32_t parent = cop_store_parent(store, owner);
    if (cop_key_bound(store, owner, all.drawn > 0 ? &bounds : NULL) &&
        (store->columns.key[parent] & COP_KEY_UNBOUNDED)) {
        /* The parent got no bounds because this node had none. Have it measured again. */
        store->columns.family[parent]->flags &= (uint16_t)~COP_FAMILY_MEASURED;
    }
}

bool cop_family_prepare(cop_store *store, uint32_t owner) {
    cop_family *family = store->columns.family[owner];
    cop_family_tidy(store, owner);
    if (!family || (family->flags & COP_FAMILY_UNTIDY)) {
        return false;
    }
    if (!cop_family_is_prepared(family, store->epoch - store->columns.changed_at[owner])) {
        measure(store, owner, family);
    }
    return true;
}

static void delete_buffer(cop_store *store, cop_still *still) {
    if (still && still->buffer) {
        cop_resources_delete_buffer(&store->images->resources, still->buffer);
        still->buffer = 0;
    }
}

void cop_still_forget(cop_store *store, uint32_t owner) {
    const cop_extra *extra = store->columns.record[owner].extra;
    delete_buffer(store, extra ? extra->still : NULL);
    store->columns.family[owner]->flags &= (uint16_t)~COP_FAMILY_STILL;
    cop_key_update(store, owner);
}

void cop_still_free(cop_store *store, cop_still *still) {
    if (still) {
        delete_buffer(store, still);
        cop_array_free(store->core, &still->chunks);
        cop_give_back(store->core, still, sizeof *still);
    }
}

const uint32_t *cop_still_skip_unseen(const cop_store *store, const cop_queue *queue, cop_visit *visit) {
    if (visit->type >= COP_VISIT_Y_SORTED || visit->stop != visit->end ||
        !(store->columns.family[visit->owner]->flags & COP_FAMILY_CHUNKED)) {
        return visit->stop;
    }
    const cop_rect *chunks = store->columns.record[visit->owner].extra->still->chunks.items;
    while (visit->next != visit->end) {
        size_t chunk = (size_t)(visit->end - visit->next - 1) / CHUNK;
        cop_instance bounds = cop_instance_make(&visit->pen.transform, chunks[chunk]);
        if (cop_queue_sees(queue, &bounds)) {
            return visit->end - chunk * CHUNK;
        }
        visit->next = visit->end - chunk * CHUNK;
    }
    return visit->end;
}

static void make_buffer(cop_store *store, cop_queue *queue, const cop_family *family, cop_still *still) {
    cop_instance *room = cop_queue_reserve(queue, family->live);
    still->buffer_count = 0;
    still->buffer_key = 0;
    for (uint32_t place = 0; room && place < family->count; place++) {
        uint32_t child = family->children[place];
        if (!(store->columns.key[child] & COP_KEY_SKIPPED)) {
            cop_transform transform = cop_key_transform(cop_store_spot(store, child));
            room[still->buffer_count] = cop_instance_make(&transform, store->columns.quad[child].box);
            room[still->buffer_count++].look = store->columns.quad[child].look;
            still->buffer_key |= store->columns.key[child];
        }
    }
    still->buffer = room ? cop_resources_make_buffer(&store->images->resources, room, still->buffer_count) : 0;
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
    cop_still *still = store->columns.record[owner].extra->still;
    if (!still->buffer) {
        make_buffer(store, queue, family, still);
    }
    if (!still->buffer) {
        family->flags &= (uint16_t)~COP_FAMILY_KEEPABLE;
        return false;
    }
    cop_batch batch = {cop_key_material(still->buffer_key),
                       cop_key_needs(still->buffer_key),
                       still->buffer,
                       0,
                       still->buffer_count,
                       pen->transform,
                       pen->color};
    cop_queue_batch(queue, batch, pen->global_z);
    return true;
}
