/* Walks with a stack of its own, so depth costs no C stack. The sweep does all that it can, and hands back the nodes
 * that need more.
 *
 * A draw callback may do anything to the tree. The families on the stack keep their children in their places, those
 * that are added to them meanwhile wait for the next frame, and the index of a node that dies is not used again until
 * the walk is over. */
#include "scene/walk.h"

#include "scene/key.h"
#include "scene/still.h"
#include "scene/sweep.h"

/* Each takes some of the C stack. Deeper ones are drawn as other children are. */
enum { MOST_NESTED_INSETS = 16 };

static bool is_alive(cop_spot spot) {
    return spot.store->columns.generation[spot.index] != 0;
}

/* A draw callback may have made the node, or taken it out of the scene, since this layer began. */
static bool may_call(const cop_walker *walker, cop_spot spot) {
    uint32_t age = walker->store->core->generation - spot.store->columns.generation[spot.index];
    return age >= walker->store->core->generation - walker->layer_generation &&
           (cop_spot_stage(spot) != COP_STAGE_OUT || walker->apart);
}

static void call_kind(cop_walker *walker, cop_spot spot, const cop_pen *pen, cop_draw_fn draw, void *user) {
    if (may_call(walker, spot)) {
        walker->restless |= !cop_spot_kind(spot)->bounded;
        walker->store->walk_stack = &walker->visits;
        walker->shader = cop_spot_shader(spot);
        cop_walker_call(walker, pen, draw, cop_spot_handle(spot), user);
        cop_store_flush(walker->store);
    }
}

/* Draws the node itself, with its shader. `draw` stands in for its kind's, unless it is null. */
static void draw_node(cop_walker *walker, cop_spot spot, const cop_pen *pen, cop_draw_fn draw) {
    if (pen->unseen || !is_alive(spot)) {
        return;
    }
    const cop_style *style = cop_spot_style(spot);
    if (style) {
        cop_queue_shade(&walker->queue, style->shader, (cop_shading){0});
    }
    walker->queue.lit_layers = pen->lit_layers;
    if (draw) {
        call_kind(walker, spot, pen, draw, &walker->y_sort);
    } else if (cop_spot_image(spot)) {
        cop_queue_quad(&walker->queue, pen, cop_key_picture_box(spot), cop_spot_image(spot)->texture,
                       cop_spot_texels(spot), cop_spot_flags(spot) & COP_FLAG_PART ? COP_NEEDS_CLAMP : 0);
    } else if (cop_spot_kind(spot)->draw) {
        call_kind(walker, spot, pen, cop_spot_kind(spot)->draw, cop_spot_custom(spot));
    }
    walker->queue.shading = 0;
}

static COP_INLINE void close_scopes(cop_walker *walker, uint32_t count) {
    if (!COP_LIKELY(walker->scopes.open.count == count)) {
        cop_scopes_close(&walker->scopes, &walker->queue, count);
    }
}

static void sort_entries(cop_walker *walker, cop_visit *visit) {
    cop_y_sort *sort = &walker->y_sort;
    uintptr_t old = (uintptr_t)sort->entries.items;
    uint32_t first = sort->entries.count;
    visit->type = cop_y_sort_list(sort, &walker->queue, visit->owner, &visit->pen);
    if (sort->entries.count > first) {
        visit->next = sort->entries.items + first;
        visit->end = sort->entries.items + sort->entries.count;
        visit->stop = visit->type == COP_VISIT_Y_MIXED ? visit->next : visit->end;
    }
    for (uint32_t i = 0; old != (uintptr_t)sort->entries.items && i < walker->visits.count; i++) {
        if (walker->visits.items[i].type >= COP_VISIT_Y_SORTED) {
            cop_visit_follow(&walker->visits.items[i], old, sort->entries.items);
        }
    }
}

static void begin_visit(cop_walker *walker, cop_spot spot, const cop_pen *pen, uint32_t scopes) {
    cop_store *store = walker->store;
    if (!cop_array_reserve(store->core, &walker->visits, walker->visits.count + 1)) {
        store->core->starved = true;
        close_scopes(walker, scopes);
        return;
    }
    cop_visit visit = {.pen = *pen, .owner = spot.index, .scopes = scopes};
    if (cop_spot_flags(spot) & COP_FLAG_Y_SORTING) {
        sort_entries(walker, &visit);
    } else {
        cop_family_prepare(store, spot.index);
        const cop_family *family = store->columns.family[spot.index];
        visit.type = COP_VISIT_SPECIAL_BEHIND;
        visit.next = family->children;
        visit.end = visit.next + family->count;
        visit.stop = visit.next + cop_family_front(family, store->columns.rank);
    }
    walker->visits.items[walker->visits.count++] = visit;
}

/* `above` may lie on the stack of visits, which can grow here. */
static void enter_node(cop_walker *walker, cop_spot spot, const cop_pen *above) {
    enum { SORTS_PIECES = COP_FLAG_Y_SORTING | COP_FLAG_IN_PIECES };
    unsigned flags = cop_spot_flags(spot);
    cop_pen pen = cop_visit_pen(spot, above, &walker->queue.current.sight);
    uint32_t scopes = walker->scopes.open.count;
    if ((flags & (COP_FLAG_STYLED | COP_FLAG_MASK)) &&
        !cop_scopes_open_node(&walker->scopes, &walker->queue, spot, &pen)) {
        close_scopes(walker, scopes);
    } else if (cop_family_of(walker->store, spot.index) || (flags & SORTS_PIECES) == SORTS_PIECES) {
        begin_visit(walker, spot, &pen, scopes);
    } else {
        draw_node(walker, spot, &pen, NULL);
        close_scopes(walker, scopes);
    }
}

static void draw_nothing(cop_node node, cop_canvas canvas, void *user) {
    (void)node;
    (void)canvas;
    (void)user;
}

/* As it has a `draw`, the sweep hands such a node back. */
const cop_node_kind cop_inset_kind = {.draw = draw_nothing, .bounded = true};

static bool is_inset(const cop_walker *walker, cop_spot spot) {
    return cop_spot_kind(spot) == &cop_inset_kind && cop_spot_custom(spot) == cop_spot_custom(cop_spot_parent(spot)) &&
           walker->insets < MOST_NESTED_INSETS;
}

/* A parent that the camera does not show is not called, and so draws no insets. */
static void visit_node(cop_walker *walker, cop_spot spot, const cop_pen *above) {
    if (!is_inset(walker, spot) || above->unseen) {
        enter_node(walker, spot, above);
    }
}

static void draw_pieces(cop_node node, cop_canvas canvas, void *user) {
    const cop_y_sort *sort = user;
    cop_spot spot = cop_store_spot(sort->store, cop_id_index(node.id));
    if (cop_spot_flags(spot) & COP_FLAG_IN_PIECES) {
        const cop_pieced_kind *kind = (const cop_pieced_kind *)cop_spot_kind(spot);
        kind->draw(node, canvas, cop_spot_custom(spot), sort->drawn_pieces.items, sort->drawn_pieces.count);
    }
}

/* Takes the next entry, and all that follow it with the same tag. */
static void take_pieces(cop_y_sort *sort, cop_visit *visit, uint32_t tag) {
    sort->drawn_pieces.count = 0;
    for (; visit->next != visit->end && cop_y_sort_tag(sort, visit->next) == tag; visit->next++) {
        sort->store->core->starved |=
            !cop_array_push(sort->store->core, &sort->drawn_pieces, sort->pieces.items[*visit->next]);
    }
}

/* Whether a mixed y-sort has come to an entry that is not for the sweep. */
static bool is_at_tagged_entry(const cop_y_sort *sort, const cop_visit *visit) {
    return visit->type == COP_VISIT_Y_MIXED && visit->next != visit->end &&
           (cop_y_sort_tag(sort, visit->next) & COP_Y_TAG_TYPE);
}

static void visit_tagged_entry(cop_walker *walker, cop_visit *visit) {
    cop_store *store = walker->store;
    uint32_t entry = *visit->next;
    uint32_t tag = cop_y_sort_tag(&walker->y_sort, visit->next);
    uint32_t type = tag & COP_Y_TAG_TYPE;
    const cop_y_space *space = &walker->y_sort.spaces.items[tag & COP_Y_TAG_SPACE];
    if (type == COP_Y_TAG_PIECE) {
        take_pieces(&walker->y_sort, visit, tag);
    } else {
        visit->next++;
    }
    visit->stop = visit->next;
    if (type != COP_Y_TAG_OWN_PEN) {
        draw_node(walker, cop_store_spot(store, space->owner), &space->pen,
                  type == COP_Y_TAG_PIECE ? draw_pieces : NULL);
    } else if (!(store->columns.key[entry] & COP_KEY_SKIPPED)) {
        visit_node(walker, cop_store_spot(store, entry), &space->pen);
    }
}

static bool draw_kept_quads(cop_walker *walker, const cop_visit *visit) {
    const cop_family *family = walker->store->columns.family[visit->owner];
    walker->queue.lit_layers = visit->pen.lit_layers;
    return visit->type == COP_VISIT_SPECIAL && (family->flags & COP_FAMILY_KEEPABLE) &&
           visit->next == family->children && !visit->pen.unseen &&
           cop_still_draw(walker->store, &walker->queue, visit->owner, &visit->pen);
}

static void take_step(cop_walker *walker) {
    cop_visit *visit = &walker->visits.items[walker->visits.count - 1];
    if (draw_kept_quads(walker, visit)) {
        visit->next = visit->end;
    }
    if (visit->type == COP_VISIT_SPECIAL_BEHIND && visit->next == visit->stop) {
        visit->type = COP_VISIT_SPECIAL;
        visit->stop = visit->end;
        draw_node(walker, cop_store_spot(walker->store, visit->owner), &visit->pen, NULL);
    } else if (is_at_tagged_entry(&walker->y_sort, visit)) {
        visit_tagged_entry(walker, visit);
    } else if (visit->type < COP_VISIT_SPECIAL || visit->next != visit->end) {
        uint32_t index = cop_sweep_on(&walker->queue, &walker->visits, &walker->y_sort);
        if (index != COP_NO_NODE) {
            visit_node(walker, cop_store_spot(walker->store, index),
                       &walker->visits.items[walker->visits.count - 1].pen);
        }
    } else {
        walker->visits.count--;
        close_scopes(walker, visit->scopes);
    }
}

void cop_walker_draw_inset(cop_walker *walker, cop_spot parent, cop_node inset) {
    cop_spot spot;
    cop_store_flush(walker->store);
    if (!cop_store_locate(walker->store, inset, &spot) || cop_spot_parent(spot).index != parent.index ||
        !is_inset(walker, spot) || (walker->store->columns.key[spot.index] & COP_KEY_SKIPPED)) {
        return;
    }
    const cop_canvas canvas = walker->canvas;
    const cop_pen pen = walker->pen;
    const uint32_t own_scopes = walker->own_scopes;
    const uint32_t shading = walker->queue.shading;
    const uint32_t visits = walker->visits.count;
    walker->canvas.id = 0;
    walker->queue.shading = 0;
    walker->insets++;
    enter_node(walker, spot, &pen);
    while (walker->visits.count > visits) {
        take_step(walker);
    }
    walker->insets--;
    walker->canvas = canvas;
    walker->pen = pen;
    walker->own_scopes = own_scopes;
    walker->queue.shading = shading;
    walker->queue.lit_layers = pen.lit_layers;
}

static void walk(cop_walker *walker, cop_spot spot, cop_color color) {
    cop_pen pen = {
        .transform = COP_IDENTITY, .color = color, .lit_layers = walker->queue.lit.lighter ? COP_DEFAULT_LAYERS : 0};
    walker->layer_generation = walker->store->core->generation;
    if (!(cop_spot_flags(spot) & COP_FLAG_CAMERA)) {
        pen.unseen = !(walker->queue.current.layers & COP_DEFAULT_LAYERS);
        enter_node(walker, spot, &pen);
    } else if (cop_family_of(walker->store, spot.index)) {
        begin_visit(walker, spot, &pen, walker->scopes.open.count);
    }
    while (walker->visits.count > 0) {
        take_step(walker);
    }
    cop_y_sort_clear(&walker->y_sort);
    cop_store_end_walk(walker->store);
    cop_queue_flush(&walker->queue);
}

void cop_walker_draw_layer(cop_walker *walker, cop_node layer, cop_color color) {
    cop_spot spot;
    cop_store_flush(walker->store);
    if (cop_store_locate(walker->store, layer, &spot) &&
        (!(walker->store->columns.key[spot.index] & COP_KEY_SKIPPED) || (cop_spot_flags(spot) & COP_FLAG_CAMERA))) {
        walk(walker, spot, color);
    }
}

void cop_walker_draw_apart(cop_walker *walker, cop_node node) {
    cop_spot spot;
    cop_store_flush(walker->store);
    if (cop_store_locate(walker->store, node, &spot)) {
        walker->apart = true;
        walk(walker, spot, COP_WHITE);
        walker->apart = false;
    }
}

void cop_walker_begin(cop_walker *walker, cop_draw_list *list, float time) {
    walker->restless = false;
    walker->scopes.too_deep = false;
    cop_queue_begin(&walker->queue, list, time);
    cop_groups_tidy(&walker->queue);
}

cop_walker *cop_walker_create(cop_store *store) {
    cop_walker *walker = cop_allocate(store->core, sizeof *walker);
    if (walker) {
        *walker = (cop_walker){
            .store = store,
            .queue = {store->core, store->images},
            .y_sort = {store},
        };
        cop_core_set_module(store->core, COP_MODULE_WALKER, walker);
    }
    return walker;
}

void cop_walker_destroy(cop_walker *walker) {
    cop_core *core = walker->store->core;
    cop_queue_free(&walker->queue);
    cop_y_sort_free(&walker->y_sort);
    cop_array_free(core, &walker->scopes.open);
    cop_array_free(core, &walker->visits);
    cop_free(core, walker, sizeof *walker);
    cop_core_set_module(core, COP_MODULE_WALKER, NULL);
}
