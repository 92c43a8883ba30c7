/* Lists the entries of a y-sort in the tree's order, and then sorts them stably by z and y. Picking works out the same
 * numbers with the same sums, so it agrees with the picture to the last bit. */
#include "scene/y_sort.h"

#include "scene/camera.h"
#include "scene/key.h"
#include "scene/still.h"
#include "scene/style.h"

/* Whether a child of a y-sorting node hands its own children over to that sort. */
static bool joins_outer_sort(cop_spot spot) {
    const cop_style *style = cop_spot_style(spot);
    cop_spot mask;
    return (cop_spot_flags(spot) & (COP_FLAG_Y_SORTING | COP_FLAG_CAMERA)) == COP_FLAG_Y_SORTING &&
           !cop_spot_is_mask(spot) &&
           !(style && (style->clips || style->effect_count > 0 || cop_spot_locate_mask(spot, &mask)));
}

#define ROOT_PLACEMENT ((cop_y_placement){COP_IDENTITY, 0})

static cop_y_placement placement_within(const cop_y_placement *outer, cop_spot space, const cop_sight *sight) {
    cop_transform step = cop_spot_transform(space, true);
    if (cop_spot_flags(space) & COP_FLAG_PARALLAX) {
        cop_vec2 seen = cop_transform_point(step, cop_spot_own_parallax_shift(space, sight));
        step.tx = seen.x;
        step.ty = seen.y;
    }
    return (cop_y_placement){cop_transform_combine(&outer->transform, &step), outer->z + cop_spot_z(space)};
}

/* The placement of a space, from that of the one `levels` above it. It must be worked out from the top down, as it is
 * for drawing, and halving the way does that with no list of the spaces. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static cop_y_placement placement_beneath(cop_y_placement outer, cop_spot space, uint32_t levels,
                                         const cop_sight *sight) {
    if (levels <= 1) {
        return levels == 0 ? outer : placement_within(&outer, space, sight);
    }
    cop_spot middle = space;
    for (uint32_t i = 0; i < levels / 2; i++) {
        middle = cop_spot_parent(middle);
    }
    return placement_beneath(placement_beneath(outer, middle, levels - levels / 2, sight), space, levels / 2, sight);
}

static COP_INLINE uint64_t order_of(int64_t z, float y) {
    z = COP_MAX(COP_MIN(z, INT32_MAX), INT32_MIN);
    return (uint64_t)cop_sort_key_int((int32_t)z) << 32 | cop_sort_key_float(y);
}

static COP_INLINE uint64_t order_at(const cop_y_placement *placement, int32_t z, cop_vec2 feet) {
    const cop_transform *t = &placement->transform;
    return order_of(placement->z + z, cop_finite(t->b * feet.x + t->d * feet.y + t->ty));
}

/* `placement` is its parent's. */
static COP_INLINE uint64_t order_of_child(const cop_y_placement *placement, cop_spot child) {
    cop_vec2 position = cop_spot_drawn_position(child);
    return order_at(placement, cop_spot_z(child), (cop_vec2){position.x, position.y + cop_spot_y_sort_offset(child)});
}

/* What the root draws itself lies behind all whose z is not below zero, as it does without the switch. */
#define ORDER_OF_ROOT order_of(0, -INFINITY)

uint64_t cop_y_sort_order(const cop_store *store, uint32_t sorter, uint32_t index) {
    cop_spot root = cop_store_spot(store, sorter);
    while (joins_outer_sort(root) && (cop_spot_flags(cop_spot_parent(root)) & COP_FLAG_Y_SORTING)) {
        root = cop_spot_parent(root);
    }
    cop_spot entry = cop_store_spot(store, index);
    for (cop_spot above = entry; above.index != sorter; above = cop_spot_parent(above)) {
        entry = joins_outer_sort(above) ? entry : above;
    }
    if (entry.index == root.index) {
        return ORDER_OF_ROOT;
    }
    uint32_t levels = 0;
    bool has_parallax = false;
    for (cop_spot above = cop_spot_parent(entry); above.index != root.index; above = cop_spot_parent(above)) {
        levels++;
        has_parallax |= (cop_spot_flags(above) & COP_FLAG_PARALLAX) != 0;
    }
    cop_sight sight = has_parallax ? cop_store_first_sight(store, entry.index) : (cop_sight){0};
    cop_y_placement placement = placement_beneath(ROOT_PLACEMENT, cop_spot_parent(entry), levels, &sight);
    return order_of_child(&placement, entry);
}

static bool make_room(cop_y_sort *sort, uint32_t more) {
    bool made = cop_array_reserve(sort->store->core, &sort->unsorted, 2 * ((size_t)sort->unsorted.count + more));
    sort->store->core->starved |= !made;
    return made;
}

static void add(cop_y_sort *sort, uint64_t order, uint32_t entry, uint32_t type) {
    if (make_room(sort, 1)) {
        sort->unsorted.items[sort->unsorted.count++] = (cop_sort_item){order, .pair = {entry, sort->space | type}};
    }
}

void cop_y_sort_add_piece(cop_y_sort *sort, cop_vec2 feet, uint64_t id) {
    if (cop_array_push(sort->store->core, &sort->pieces, id)) {
        add(sort, order_at(&sort->spaces.items[sort->space].placement, 0, feet), sort->pieces.count - 1,
            COP_Y_TAG_PIECE);
    } else {
        sort->store->core->starved = true;
    }
}

bool cop_y_sort_is_level(const cop_y_sort *sort) {
    return sort->spaces.items[sort->space].placement.transform.b == 0;
}

static void add_owner(cop_y_sort *sort, cop_queue *queue, uint32_t root) {
    const cop_y_space *space = &sort->spaces.items[sort->space];
    cop_spot owner = cop_store_spot(sort->store, space->owner);
    if (space->pen.unseen) {
        return;
    }
    if (cop_spot_flags(owner) & COP_FLAG_IN_PIECES) {
        ((const cop_pieced_kind *)cop_spot_kind(owner))->list(cop_spot_custom(owner), queue, &space->pen, sort);
    } else if (cop_spot_image(owner) || cop_spot_kind(owner)->draw) {
        uint64_t order =
            owner.index == root ? ORDER_OF_ROOT : order_of_child(&sort->spaces.items[space->outer].placement, owner);
        add(sort, order, owner.index, COP_Y_TAG_OWNER);
    }
}

/* The upright bounds of the view in a space. */
static cop_rect view_in(const cop_queue *queue, const cop_y_space *space) {
    cop_transform from_world;
    return cop_transform_invert(space->pen.transform, &from_world) ? cop_transform_rect(from_world, queue->view)
                                                                   : (cop_rect){0};
}

/* `view` is in its parent's space. */
static bool is_in_view(cop_spot spot, cop_rect view) {
    cop_transform own = cop_key_transform(spot);
    cop_instance quad = cop_instance_make(&own, spot.store->columns.quad[spot.index].box);
    return cop_view_sees(view, &quad);
}

/* The same for a node that is neither turned, scaled nor interpolated, with x and y in the first two lanes. `view_ends`
 * is the sum of the view's two edges. */
static COP_INLINE bool is_upright_in_view(cop_spot spot, cop_lanes view_ends, cop_lanes view_size) {
    cop_lanes box = cop_lanes_load(&spot.store->columns.quad[spot.index].box);
    cop_lanes corner = cop_lanes_add(box, cop_lanes_splat_pair(&spot.store->columns.position[spot.index]));
    cop_lanes size = cop_lanes_swap(box);
    cop_lanes distance = cop_lanes_abs(cop_lanes_sub(cop_lanes_add(cop_lanes_add(corner, corner), size), view_ends));
    return (cop_lanes_signs(cop_lanes_less(distance, cop_lanes_add(cop_lanes_abs(size), view_size))) & 3) == 3;
}

/* Lists the current space's children up to `stop`. Returns early with one that needs a space of its own, and otherwise
 * with COP_NO_NODE. */
static uint32_t add_children(cop_y_sort *sort, uint32_t stop, uint32_t type) {
    enum { AHEAD = 16 };
    cop_store *store = sort->store;
    cop_y_space *space = &sort->spaces.items[sort->space];
    const cop_family *family = store->columns.family[space->owner];
    const cop_rect view = space->view;
    const cop_lanes view_ends = cop_lanes_splat_pair(&(cop_vec2){2 * view.x + view.width, 2 * view.y + view.height});
    const cop_lanes view_size = cop_lanes_splat_pair(&(cop_vec2){view.width, view.height});
    const cop_y_placement placement = space->placement;
    uint32_t place = make_room(sort, stop - space->place) ? space->place : stop;
    cop_sort_item *out = sort->unsorted.items + sort->unsorted.count;
    uint32_t tag = sort->space | type;
    uint32_t nested = COP_NO_NODE;
    while (place < stop) {
        COP_PREFETCH(&store->columns.quad[family->children[COP_MIN(place + AHEAD, stop - 1)]]);
        cop_spot child = {store, family->children[place++]};
        uint32_t key = store->columns.key[child.index];
        bool is_seen = COP_LIKELY(!(key & (COP_KEY_SKIPPED | COP_KEY_UNBOUNDED | COP_KEY_WARPED | COP_KEY_LAGS)))
                           ? is_upright_in_view(child, view_ends, view_size)
                           : !(key & COP_KEY_SKIPPED) && ((key & COP_KEY_UNBOUNDED) || is_in_view(child, view));
        if (!is_seen) {
            continue;
        }
        if (!COP_LIKELY(!(key & COP_KEY_SPECIAL)) && joins_outer_sort(child)) {
            nested = child.index;
            break;
        }
        out->key = order_of_child(&placement, child);
        out->pair[0] = child.index;
        out->pair[1] = tag;
        out++;
    }
    space->place = place;
    sort->unsorted.count = (uint32_t)(out - sort->unsorted.items);
    return nested;
}

static bool open_space(cop_y_sort *sort, const cop_queue *queue, cop_y_space space) {
    cop_store *store = sort->store;
    cop_family_prepare(store, space.owner);
    const cop_family *family = store->columns.family[space.owner];
    space.outer = sort->space;
    space.front = family ? cop_family_front(family, store->columns.rank) : 0;
    space.view = view_in(queue, &space);
    if (!cop_array_push(store->core, &sort->spaces, space)) {
        store->core->starved = true;
        return false;
    }
    sort->space = sort->spaces.count - 1;
    return true;
}

static void open_nested_space(cop_y_sort *sort, const cop_queue *queue, cop_spot nested) {
    const cop_y_space *outer = &sort->spaces.items[sort->space];
    cop_pen pen = cop_visit_pen(nested, &outer->pen, &queue->current.sight);
    const cop_style *style = cop_spot_style(nested);
    if (style && style->layers) {
        cop_pen_set_layers(&pen, style->layers, &queue->current);
    }
    open_space(sort, queue,
               (cop_y_space){pen, nested.index, placement_within(&outer->placement, nested, &queue->current.sight)});
}

/* Goes through the spaces depth first, each with its owner between the children behind it and the others. */
static void add_spaces(cop_y_sort *sort, cop_queue *queue, uint32_t root, const cop_pen *root_pen) {
    enum { OWNER_IS_LISTED = INT32_MAX };
    cop_store *store = sort->store;
    for (;;) {
        cop_y_space *space = &sort->spaces.items[sort->space];
        const cop_family *family = store->columns.family[space->owner];
        uint32_t stop = COP_MIN(space->front, family ? family->count : 0);
        bool own_pen = space->pen.global_z != root_pen->global_z || space->pen.unseen != root_pen->unseen ||
                       space->pen.lit_layers != root_pen->lit_layers;
        if (space->place < stop) {
            uint32_t nested = add_children(sort, stop, own_pen ? COP_Y_TAG_OWN_PEN : 0);
            if (nested != COP_NO_NODE) {
                open_nested_space(sort, queue, cop_store_spot(store, nested));
            }
        } else if (space->front != OWNER_IS_LISTED) {
            space->front = OWNER_IS_LISTED;
            add_owner(sort, queue, root);
        } else if (space->owner == root) {
            return;
        } else {
            sort->space = space->outer;
        }
    }
}

cop_visit_type cop_y_sort_list(cop_y_sort *sort, cop_queue *queue, uint32_t root, const cop_pen *pen) {
    cop_core *core = sort->store->core;
    uint32_t root_space = sort->spaces.count;
    sort->unsorted.count = 0;
    if (open_space(sort, queue, (cop_y_space){*pen, root, ROOT_PLACEMENT})) {
        add_spaces(sort, queue, root, pen);
    }
    uint32_t first = sort->entries.count;
    uint32_t count = sort->unsorted.count;
    /* The sweep may read one entry past the last. */
    if (!cop_array_reserve(core, &sort->entries, (size_t)first + count + 1) ||
        !cop_array_reserve(core, &sort->tags, (size_t)first + count)) {
        core->starved = true;
        return COP_VISIT_Y_SORTED;
    }
    const cop_sort_item *items = sort->unsorted.items;
    bool mixed = false;
    cop_sort(sort->unsorted.items, count);
    for (uint32_t i = 0; i < count; i++) {
        sort->entries.items[first + i] = items[i].pair[0];
        sort->tags.items[first + i] = items[i].pair[1];
        mixed |= items[i].pair[1] != root_space;
    }
    sort->entries.count += count;
    sort->entries.items[sort->entries.count] = COP_FAMILY_HOLE;
    return mixed ? COP_VISIT_Y_MIXED : COP_VISIT_Y_SORTED;
}

void cop_y_sort_clear(cop_y_sort *sort) {
    sort->entries.count = 0;
    sort->spaces.count = 0;
    sort->pieces.count = 0;
}

void cop_y_sort_free(cop_y_sort *sort) {
    cop_core *core = sort->store->core;
    cop_array_free(core, &sort->entries);
    cop_array_free(core, &sort->tags);
    cop_array_free(core, &sort->spaces);
    cop_array_free(core, &sort->pieces);
    cop_array_free(core, &sort->unsorted);
    cop_array_free(core, &sort->drawn_pieces);
}
