/* Walks with a stack of its own, so depth costs no C stack. Runs of plain sprites go to the sweep, and only other rows
 * are looked at one by one.
 *
 * A draw callback may do anything to the tree. The families on the stack are pinned, so their rows stay where they are,
 * and those that are added to them meanwhile wait for the next frame. */
#include "scene/walk.h"

#include "scene/still.h"
#include "scene/sweep.h"
#include "scene/transform.h"

/* No row has this key. */
#define NO_MATERIAL UINT32_MAX

enum { FEW_ROWS = 3 };

/* A draw callback may have made the node, or taken it out of the scene, since this layer began. */
static bool may_call(const cop_walker *walker, cop_spot spot) {
    uint32_t age = walker->store->core->generation - cop_id_generation(spot.family->node[spot.row].id);
    return age >= walker->store->core->generation - walker->layer_generation &&
           (cop_spot_record(spot)->stage != COP_STAGE_OUT || walker->apart);
}

static COP_INLINE void draw_plain_node(cop_walker *walker, cop_spot spot, const cop_pen *pen) {
    const cop_record *record = cop_spot_record(spot);
    if (record->image) {
        const cop_look *look = &spot.family->quad[spot.row].look;
        cop_queue_quad(&walker->queue, pen, cop_trim_box(cop_record_box(record), record->image, look),
                       record->image->texture, *look, record->flags & COP_FLAG_PART ? COP_NEEDS_CLAMP : 0);
    } else if (record->kind->draw && may_call(walker, spot)) {
        walker->restless |= !record->kind->bounded;
        cop_node node = cop_store_handle(spot.store, spot.index);
        cop_walker_call(walker, pen, record->kind->draw, node, record->extra->custom.user);
    }
}

static COP_COLD void draw_styled_node(cop_walker *walker, cop_spot spot, const cop_pen *pen) {
    cop_queue_shade(&walker->queue, cop_spot_record(spot)->extra->style->shader, (cop_shading){0});
    draw_plain_node(walker, spot, pen);
    walker->queue.shading = 0;
}

static COP_INLINE void draw_node(cop_walker *walker, cop_spot spot, const cop_pen *pen) {
    if (pen->unseen) {
        return;
    }
    if (COP_LIKELY(!(cop_spot_record(spot)->flags & COP_FLAG_STYLED))) {
        draw_plain_node(walker, spot, pen);
    } else {
        draw_styled_node(walker, spot, pen);
    }
}

static COP_INLINE void close_scopes(cop_walker *walker, uint32_t count) {
    if (!COP_LIKELY(walker->scopes.open.count == count)) {
        cop_scopes_close(&walker->scopes, &walker->queue, count);
    }
}

static void enter_family(cop_walker *walker, cop_family *family, const cop_pen *pen, uint32_t scopes) {
    cop_store *store = walker->store;
    if (!cop_array_reserve(store->core, &walker->visits, walker->visits.count + 1)) {
        store->core->starved = true;
        close_scopes(walker, scopes);
        return;
    }
    if (family->unsorted || family->live < family->count) {
        cop_family_tidy(store, family);
    }
    cop_still_enter(store, family, walker->walks);
    family->pins++;
    walker->visits.items[walker->visits.count++] = (cop_visit){
        .family = family,
        .front = cop_order_z(family->order[0]) >= 0 ? 0 : cop_family_seek(family, cop_order_make(0, 0)),
        .end = family->count,
        .scopes = scopes,
        .pen = *pen,
    };
}

static void leave_family(cop_walker *walker) {
    cop_family *family = walker->visits.items[--walker->visits.count].family;
    close_scopes(walker, walker->visits.items[walker->visits.count].scopes);
    family->pins--;
    if (family->owner != COP_NO_NODE) {
        cop_still_leave(walker->store, family, walker->walks);
    } else if (family->pins == 0) {
        cop_family_destroy(walker->store, family);
    }
}

/* A change to its mask can bring the node into view, and a family that is left marked passes no change on. */
static COP_COLD void pass_over(cop_walker *walker, const cop_record *record, uint32_t scopes) {
    close_scopes(walker, scopes);
    if (record->children) {
        cop_still_enter(walker->store, record->children, walker->walks);
    }
}

/* `above` may lie on the stack of visits, which can grow here. */
static COP_INLINE void visit_node(cop_walker *walker, cop_spot spot, const cop_pen *above) {
    const cop_record *record = cop_spot_record(spot);
    const cop_look *look = &spot.family->quad[spot.row].look;
    cop_transform own =
        record->flags & (COP_FLAG_SKEWED | COP_FLAG_INTERPOLATED)
            ? cop_spot_transform(spot, true)
            : cop_transform_make(spot.family->position[spot.row], spot.family->rotation[spot.row], record->scale);
    cop_pen pen = {
        .transform = cop_transform_combine(&above->transform, &own),
        .color = cop_color_multiply(above->color, look->color),
        .flash = look->flash,
        .blend = (cop_blend)record->blend,
        .global_z = record->flags & COP_FLAG_GLOBAL_Z ? record->extra->global_z : above->global_z,
        .unseen = above->unseen,
    };
    uint32_t scopes = walker->scopes.open.count;
    if (!COP_LIKELY(!(record->flags & (COP_FLAG_STYLED | COP_FLAG_MASK))) &&
        !cop_scopes_open_node(&walker->scopes, &walker->queue, spot, &pen)) {
        pass_over(walker, record, scopes);
    } else if (record->children && record->children->live > 0) {
        enter_family(walker, record->children, &pen, scopes);
    } else {
        draw_node(walker, spot, &pen);
        close_scopes(walker, scopes);
    }
}

static void multiply_colors(cop_instance *instances, uint32_t count, cop_color color) {
    for (uint32_t i = 0; i < count; i++) {
        instances[i].look.color = cop_color_multiply(instances[i].look.color, color);
    }
}

/* Queues plain rows, of any materials, and returns the first row that needs a visit, or `end`. */
static uint32_t sweep_plain_rows(cop_walker *walker, const cop_visit *visit, uint32_t end) {
    const cop_family *family = visit->family;
    cop_queue *queue = &walker->queue;
    cop_sweep sweep = {family, visit->pen.transform, queue->view, NO_MATERIAL, visit->row, end, NULL};
    do {
        uint32_t key = family->key[sweep.row];
        if (key == COP_ROW_VISIT) {
            break;
        }
        cop_instance *room = cop_queue_reserve(queue, end - sweep.row + 1);
        if (!room) {
            return end;
        }
        sweep.material = key >= COP_FIRST_MATERIAL ? key : NO_MATERIAL;
        sweep.end = end;
        sweep.out = room;
        walker->store->sweep_rows(&sweep);
        uint32_t count = (uint32_t)(sweep.out - room);
        if (!cop_color_is_white(visit->pen.color)) {
            multiply_colors(room, count, visit->pen.color);
        }
        cop_queue_commit(queue, count, sweep.material, family->needs, visit->pen.global_z);
    } while (sweep.row < end && family->key[sweep.row] >= COP_FIRST_MATERIAL);
    return sweep.row;
}

/* The same one row at a time, which is quicker for a few. */
static uint32_t queue_plain_rows(cop_walker *walker, const cop_visit *visit, uint32_t end) {
    const cop_family *family = visit->family;
    cop_queue *queue = &walker->queue;
    for (uint32_t row = visit->row; row < end; row++) {
        uint32_t key = family->key[row];
        if (key == COP_ROW_SKIP) {
            continue;
        }
        cop_transform own = cop_transform_make(family->position[row], family->rotation[row], (cop_vec2){1, 1});
        cop_transform to_world = cop_transform_combine(&visit->pen.transform, &own);
        cop_instance quad = cop_instance_make(&to_world, family->quad[row].box);
        if (key != COP_ROW_VISIT && !cop_queue_sees(queue, &quad)) {
            continue;
        }
        cop_instance *room = key >= COP_FIRST_MATERIAL ? cop_queue_reserve(queue, 1) : NULL;
        if (!room) {
            return row;
        }
        quad.look = family->quad[row].look;
        quad.look.color = cop_color_multiply(quad.look.color, visit->pen.color);
        *room = quad;
        cop_queue_commit(queue, 1, key, family->needs, visit->pen.global_z);
    }
    return end;
}

static const cop_family *children_at(const cop_store *store, const cop_family *family, uint32_t row) {
    bool is_group = row < family->count && family->key[row] != COP_ROW_SKIP && family->key[row] < COP_FIRST_MATERIAL;
    return is_group ? store->records.items[cop_family_index(family, row)].children : NULL;
}

/* Siblings with children of their own come in crowds, and each one's family is somewhere else in memory. */
static void prefetch_families(const cop_store *store, const cop_family *family, uint32_t row) {
    enum { AHEAD = 3 };
    const cop_family *later = children_at(store, family, row + 2 * AHEAD);
    const cop_family *sooner = children_at(store, family, row + AHEAD);
    if (later) {
        COP_PREFETCH(later);
        COP_PREFETCH(&later->pins);
    }
    if (sooner) {
        COP_PREFETCH(sooner->quad);
        COP_PREFETCH(sooner->order);
        COP_PREFETCH(sooner->key);
    }
}

/* Where one group is in view the next often is too, and then a sweep would stop where it began. */
static bool starts_at_group_in_view(cop_walker *walker, const cop_visit *visit) {
    return visit->family->key[visit->row] == COP_ROW_BOUNDED &&
           queue_plain_rows(walker, visit, visit->row + 1) == visit->row;
}

/* Any row that is not plain may be, or hold, a node with layers of its own. */
static uint32_t skip_plain_rows(const cop_visit *visit, uint32_t end) {
    uint32_t row = visit->row;
    while (row < end && (visit->family->key[row] == COP_ROW_SKIP || visit->family->key[row] >= COP_FIRST_MATERIAL)) {
        row++;
    }
    return row;
}

static void advance(cop_walker *walker, cop_visit *visit, uint32_t end) {
    cop_family *family = visit->family;
    if (visit->pen.unseen) {
        visit->row = skip_plain_rows(visit, end);
    } else if (end - visit->row <= FEW_ROWS) {
        visit->row = queue_plain_rows(walker, visit, end);
    } else if (visit->row == 0 && end == visit->end &&
               cop_still_draw(walker->store, &walker->queue, family, &visit->pen)) {
        visit->row = end;
    } else if (!starts_at_group_in_view(walker, visit)) {
        visit->row = sweep_plain_rows(walker, visit, end);
    }
    if (visit->row < end) {
        uint32_t row = visit->row++;
        prefetch_families(walker->store, family, row);
        visit_node(walker, (cop_spot){walker->store, family, row, cop_family_index(family, row)}, &visit->pen);
    }
}

static void walk(cop_walker *walker, cop_spot spot, cop_color color) {
    const cop_record *record = cop_spot_record(spot);
    cop_pen pen = {.transform = COP_IDENTITY, .color = color};
    bool is_camera = record->flags & COP_FLAG_CAMERA;
    walker->layer_generation = walker->store->core->generation;
    if (!is_camera) {
        pen.unseen = !(walker->queue.current.layers & COP_DEFAULT_LAYERS);
        visit_node(walker, spot, &pen);
    } else if (record->children && record->children->live > 0) {
        enter_family(walker, record->children, &pen, walker->scopes.open.count);
    } else if (record->children) {
        record->children->changed = false;
    }
    while (walker->visits.count > 0) {
        cop_visit *visit = &walker->visits.items[walker->visits.count - 1];
        uint32_t end = visit->owner_drawn ? visit->end : visit->front;
        if (visit->row < end) {
            advance(walker, visit, end);
        } else if (!visit->owner_drawn && visit->family->owner != COP_NO_NODE) {
            visit->owner_drawn = true;
            draw_node(walker, cop_store_spot(walker->store, visit->family->owner), &visit->pen);
        } else {
            leave_family(walker);
        }
    }
    cop_queue_flush(&walker->queue);
}

void cop_walker_draw_layer(cop_walker *walker, cop_node layer, cop_color color) {
    cop_spot spot;
    if (cop_store_locate(walker->store, layer, &spot) &&
        (spot.family->key[spot.row] != COP_ROW_SKIP || (cop_spot_record(spot)->flags & COP_FLAG_CAMERA))) {
        walk(walker, spot, color);
    }
}

void cop_walker_draw_apart(cop_walker *walker, cop_node node) {
    cop_spot spot;
    if (cop_store_locate(walker->store, node, &spot)) {
        walker->apart = true;
        walk(walker, spot, COP_WHITE);
        walker->apart = false;
    }
}

void cop_walker_begin(cop_walker *walker, cop_draw_list *list, float time) {
    walker->walks++;
    walker->restless = false;
    walker->scopes.too_deep = false;
    cop_queue_begin(&walker->queue, list, time);
    cop_groups_tidy(&walker->queue);
}

cop_walker *cop_walker_create(cop_store *store) {
    cop_walker *walker = cop_allocate(store->core, sizeof *walker);
    if (walker) {
        *walker = (cop_walker){.store = store, .queue = {store->core, store->images}};
        cop_core_set_module(store->core, COP_MODULE_WALKER, walker);
    }
    return walker;
}

void cop_walker_destroy(cop_walker *walker) {
    cop_core *core = walker->store->core;
    cop_queue_free(&walker->queue);
    cop_array_free(core, &walker->scopes.open);
    cop_array_free(core, &walker->visits);
    cop_free(core, walker, sizeof *walker);
    cop_core_set_module(core, COP_MODULE_WALKER, NULL);
}
