/* Places the casters for a view, and finds those near a box. Nothing is kept from one view to the next, so casters that
 * move cost no more than still ones.
 *
 * The view is cut into bands across each axis. Each band has two sets, with a bit for each caster: those that begin by
 * its end, and those that end after its start. So the casters near a box are those that are in four sets. */
#include "lighting/casters/scenery.h"

#include "nodes/map/tilemap.h"
#include "scene/style.h"
#include "scene/transform.h"

enum { BANDS = 64, WORD_BITS = 64 };
enum { BEGUN_X, BEGUN_Y, UNENDED_X, UNENDED_Y, SETS };

/* The last parent that was asked about. Casters that were made together mostly share theirs. */
typedef struct placer {
    const cop_queue *queue;
    uint32_t root, parent;
    bool is_parent_drawn;
    cop_transform parent_to_pixels;
} placer;

static bool find_transform(placer *self, cop_spot spot, cop_transform *to_pixels) {
    enum { UNUSUAL = COP_FLAG_HIDDEN | COP_FLAG_DISABLED | COP_FLAG_CAMERA | COP_FLAG_PARALLAX | COP_FLAG_STEADIED };
    const cop_sight *sight = &self->queue->current.sight;
    cop_pen pen = {0};
    if (spot.index == self->root || cop_spot_is_layer(spot) || (cop_spot_flags(spot) & UNUSUAL)) {
        bool drawn = cop_spot_pen_beneath(spot, self->root, sight, &pen);
        *to_pixels = cop_transform_combine(&self->queue->to_pixels, &pen.transform);
        return drawn;
    }
    cop_spot parent = cop_spot_parent(spot);
    if (parent.index != self->parent) {
        self->parent = parent.index;
        self->is_parent_drawn = cop_spot_pen_beneath(parent, self->root, sight, &pen);
        self->parent_to_pixels = cop_transform_combine(&self->queue->to_pixels, &pen.transform);
    }
    cop_transform own = cop_spot_transform(spot, true);
    *to_pixels = cop_transform_combine(&self->parent_to_pixels, &own);
    return self->is_parent_drawn;
}

/* Maps often keep their collision shapes in a layer, or a group of layers, that is saved as hidden. That still casts.
 */
static bool find_layer_transform(placer *self, cop_spot layer, cop_transform *to_pixels) {
    cop_transform own = COP_IDENTITY;
    cop_spot above = layer;
    for (; above.index != self->root && cop_layer_of(above); above = cop_spot_parent(above)) {
        unsigned hiding = COP_FLAG_DISABLED | (cop_layer_of(above)->data->info->hidden ? 0U : COP_FLAG_HIDDEN);
        if (cop_spot_flags(above) & hiding) {
            return false;
        }
        own = cop_transform_multiply(cop_spot_transform(above, true), own);
    }
    if (!find_transform(self, above, to_pixels)) {
        return false;
    }
    const cop_sight *sight = &self->queue->current.sight;
    cop_vec2 shift =
        cop_minus(cop_spot_total_parallax_shift(layer, sight), cop_spot_total_parallax_shift(above, sight));
    shift = cop_mapped_way(&self->queue->to_pixels, shift);
    *to_pixels = cop_transform_multiply(*to_pixels, own);
    to_pixels->tx += shift.x;
    to_pixels->ty += shift.y;
    return true;
}

/* `placed` has its transform. Returns false if there is nothing to cast. */
static bool place(cop_scenery *scenery, cop_caster *caster, cop_placed_caster *placed) {
    cop_transform *t = &placed->to_pixels;
    const cop_transform of_node = *t;
    float determinant = t->a * t->d - t->b * t->c;
    float scale = sqrtf(fabsf(determinant));
    cop_extent bounds;
    if (caster->layer) {
        *t = cop_transform_combine(t, &(cop_transform){1, 0, 0, 1, caster->def.offset.x, caster->def.offset.y});
        bounds = cop_layer_caster_bounds(caster->layer);
    } else {
        scenery->core->starved |= !cop_caster_renew(caster, scale, &scenery->scratch);
        bounds = caster->silhouette.bounds;
    }
    if (caster->stays_round) {
        cop_vec2 center = cop_mapped(t, caster->center);
        *t = (cop_transform){scale, 0, 0, scale, center.x, center.y};
    }
    if (bounds.low.x > bounds.high.x || !cop_transform_invert(*t, &placed->from_pixels)) {
        return false;
    }
    placed->bounds = cop_extent_mapped(t, bounds);
    placed->shades_itself = caster->def.shades_itself;
    placed->mirrored = determinant < 0 && !caster->stays_round;
    cop_sparing_find_picture(placed, of_node);
    cop_vec2 low = placed->bounds.low;
    cop_vec2 high = placed->bounds.high;
    return caster->layer || fabsf(low.x) + fabsf(low.y) + fabsf(high.x) + fabsf(high.y) < COP_FARTHEST_SHADOW;
}

/* What lies outside the view is in its first or its last band. */
static uint32_t band_at(float place, float origin, float bands_per_pixel) {
    float band = (place - origin) * bands_per_pixel;
    return band > 0 ? (uint32_t)COP_MIN(band, BANDS - 1) : 0;
}

/* Where the set of each kind begins among the `bands`, for the bands at those corners. */
static void find_sets(const cop_scenery *scenery, cop_vec2 begun, cop_vec2 unended, size_t sets[SETS]) {
    size_t words = scenery->bands.count / (SETS * BANDS);
    cop_vec2 origin = scenery->band_origin;
    cop_vec2 rate = scenery->bands_per_pixel;
    /* The sets of what has not ended are in reverse, so that each set holds the one before it. */
    sets[BEGUN_X] = band_at(begun.x, origin.x, rate.x);
    sets[BEGUN_Y] = band_at(begun.y, origin.y, rate.y);
    sets[UNENDED_X] = BANDS - 1 - band_at(unended.x, origin.x, rate.x);
    sets[UNENDED_Y] = BANDS - 1 - band_at(unended.y, origin.y, rate.y);
    for (size_t kind = 0; kind < SETS; kind++) {
        sets[kind] = (sets[kind] * SETS + kind) * words;
    }
}

static bool make_index(cop_scenery *scenery, cop_rect view) {
    uint32_t band_words = SETS * ((scenery->placed.count + WORD_BITS - 1) / WORD_BITS);
    if (!cop_array_reserve(scenery->core, &scenery->bands, (size_t)band_words * BANDS)) {
        return false;
    }
    uint64_t *bits = scenery->bands.items;
    scenery->bands.count = band_words * BANDS;
    memset(bits, 0, scenery->bands.count * sizeof *bits);
    /* Lamps reach a little way out of view, and should not meet all that is far out. */
    view = cop_rect_grow(view, COP_MAX(view.width, view.height) / 4);
    scenery->band_origin = (cop_vec2){view.x, view.y};
    scenery->bands_per_pixel = (cop_vec2){BANDS / view.width, BANDS / view.height};
    for (uint32_t i = 0; i < scenery->placed.count; i++) {
        size_t sets[SETS];
        find_sets(scenery, scenery->placed.items[i].bounds.low, scenery->placed.items[i].bounds.high, sets);
        for (int kind = 0; kind < SETS; kind++) {
            bits[sets[kind] + i / WORD_BITS] |= UINT64_C(1) << i % WORD_BITS;
        }
    }
    for (uint32_t i = band_words; i < scenery->bands.count; i++) {
        bits[i] |= bits[i - band_words];
    }
    return true;
}

bool cop_scenery_begin(cop_scenery *scenery, const cop_dense_set *casters, const cop_queue *queue, cop_spot root) {
    scenery->to_pixels = queue->to_pixels;
    scenery->placed.count = 0;
    if (!cop_array_reserve(scenery->core, &scenery->placed, casters->count)) {
        scenery->core->starved = true;
        return false;
    }
    placer above = {queue, root.index, COP_NO_NODE};
    for (uint32_t i = 0; i < casters->count; i++) {
        cop_caster *caster = cop_set_at(casters, i);
        cop_placed_caster *placed = &scenery->placed.items[scenery->placed.count];
        placed->caster = caster;
        placed->layers = cop_store_layers(root.store, caster->spot.index);
        scenery->placed.count +=
            (placed->layers & queue->current.layers) &&
            (caster->layer ? find_layer_transform : find_transform)(&above, caster->spot, &placed->to_pixels) &&
            place(scenery, caster, placed);
    }
    if (scenery->placed.count == 0) {
        return false;
    }
    bool indexed = make_index(scenery, cop_rect_from_pixels(queue->current.pass.clip));
    scenery->core->starved |= !indexed;
    return indexed;
}

typedef struct gathering {
    cop_scenery *scenery;
    const cop_placed_caster *placed;
} gathering;

static void add_obstacle(void *user, const cop_silhouette *silhouette) {
    const gathering *self = user;
    cop_core *core = self->scenery->core;
    if (!cop_array_push(core, &self->scenery->near, (cop_near_silhouette){self->placed, silhouette})) {
        core->starved = true;
    }
}

void cop_scenery_gather(cop_scenery *scenery, cop_extent box, uint32_t layer_mask) {
    size_t sets[SETS];
    find_sets(scenery, box.high, box.low, sets);
    scenery->near.count = 0;
    for (uint32_t first = 0; first < scenery->placed.count; first += WORD_BITS) {
        const uint64_t *words = scenery->bands.items + first / WORD_BITS;
        uint64_t found = words[sets[BEGUN_X]] & words[sets[BEGUN_Y]] & words[sets[UNENDED_X]] & words[sets[UNENDED_Y]];
        for (; found; found &= found - 1) {
            const cop_placed_caster *placed = &scenery->placed.items[first + cop_lowest_bit(found)];
            gathering self = {scenery, placed};
            if (!(placed->layers & layer_mask) || !cop_extents_meet(placed->bounds, box)) {
                continue;
            }
            if (placed->caster->layer) {
                cop_layer_caster_each(placed->caster->layer, cop_extent_mapped(&placed->from_pixels, box), add_obstacle,
                                      &self);
            } else {
                add_obstacle(&self, &placed->caster->silhouette);
            }
        }
    }
}

void cop_scenery_free(cop_scenery *scenery) {
    cop_array_free(scenery->core, &scenery->placed);
    cop_array_free(scenery->core, &scenery->bands);
    cop_array_free(scenery->core, &scenery->near);
    cop_array_free(scenery->core, &scenery->edges);
    cop_array_free(scenery->core, &scenery->neighbors);
    cop_array_free(scenery->core, &scenery->pieces);
    cop_array_free(scenery->core, &scenery->scratch);
}
