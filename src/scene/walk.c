/* Walks with a stack of its own, so depth costs no C stack. Runs of plain sprites go to the sweep, and only other rows
 * are looked at one by one.
 *
 * A draw callback may do anything to the tree. The families on the stack are pinned, so their rows stay where they are,
 * and those that arrive meanwhile wait for the next frame. */
#include "scene/walk.h"

#include "scene/still.h"
#include "scene/sweep.h"
#include "scene/transform.h"

/* No row has this key. */
#define NO_MATERIAL UINT32_MAX

static void draw_node(cop_walker *walker, cop_spot spot, const cop_pen *pen) {
    const cop_record *record = cop_spot_record(spot);
    if (record->image) {
        cop_queue_quad(&walker->queue, pen, cop_record_box(record), record->image->texture,
                       spot.family->quad[spot.row].look, record->flags & COP_FLAG_PART ? COP_NEEDS_CLAMP : 0);
    } else if (record->kind->draw) {
        walker->restless |= !record->kind->bounded;
        cop_node node = cop_store_handle(spot.store, spot.index);
        cop_walker_call(walker, pen, record->kind->draw, node, record->extra->custom.user);
    }
}

static void enter_family(cop_walker *walker, cop_family *family, const cop_pen *pen) {
    cop_store *store = walker->store;
    if (!cop_array_reserve(store->core, &walker->visits, walker->visits.count + 1)) {
        store->core->starved = true;
        return;
    }
    cop_family_tidy(store, family);
    cop_still_enter(store, family, walker->walks);
    family->pins++;
    walker->visits.items[walker->visits.count++] = (cop_visit){
        .family = family,
        .front = cop_family_seek(family, cop_order_make(0, 0)),
        .end = family->count,
        .pen = *pen,
    };
}

static void leave_family(cop_walker *walker) {
    cop_family *family = walker->visits.items[--walker->visits.count].family;
    family->pins--;
    if (family->owner != COP_NO_NODE) {
        cop_still_leave(walker->store, family, walker->walks);
    } else if (family->pins == 0) {
        cop_family_destroy(walker->store, family);
    }
}

static void visit_node(cop_walker *walker, cop_spot spot, const cop_pen *above) {
    const cop_record *record = cop_spot_record(spot);
    const cop_look *look = &spot.family->quad[spot.row].look;
    cop_pen pen = {
        .transform = cop_transform_multiply(above->transform, cop_spot_transform(spot, true)),
        .color = cop_color_multiply(above->color, look->color),
        .flash = look->flash,
        .blend = (cop_blend)record->blend,
        .global_z = record->flags & COP_FLAG_GLOBAL_Z ? record->extra->global_z : above->global_z,
    };
    if (record->children && record->children->live > 0) {
        enter_family(walker, record->children, &pen);
    } else {
        draw_node(walker, spot, &pen);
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

static void advance(cop_walker *walker, cop_visit *visit, uint32_t end) {
    cop_family *family = visit->family;
    if (visit->row == 0 && end == visit->end && cop_still_draw(walker->store, &walker->queue, family, &visit->pen)) {
        visit->row = end;
        return;
    }
    visit->row = sweep_plain_rows(walker, visit, end);
    if (visit->row < end) {
        cop_pen pen = visit->pen; /* The stack may grow. */
        uint32_t row = visit->row++;
        visit_node(walker, (cop_spot){walker->store, family, row, cop_family_index(family, row)}, &pen);
    }
}

void cop_walker_draw_layer(cop_walker *walker, cop_node layer, cop_color color) {
    cop_spot spot;
    if (!cop_store_locate(walker->store, layer, &spot) || spot.family->key[spot.row] == COP_ROW_SKIP) {
        return;
    }
    visit_node(walker, spot, &(cop_pen){.transform = COP_IDENTITY, .color = color});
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

void cop_walker_begin(cop_walker *walker, cop_draw_list *list) {
    walker->walks++;
    walker->restless = false;
    cop_queue_begin(&walker->queue, list);
}

cop_walker *cop_walker_create(cop_store *store) {
    cop_walker *walker = cop_allocate(store->core, sizeof *walker);
    if (walker) {
        *walker = (cop_walker){.store = store, .queue.core = store->core};
        cop_core_set_module(store->core, COP_MODULE_WALKER, walker);
    }
    return walker;
}

void cop_walker_destroy(cop_walker *walker) {
    cop_core *core = walker->store->core;
    cop_queue_free(&walker->queue);
    cop_array_free(core, &walker->visits);
    cop_free(core, walker, sizeof *walker);
    cop_core_set_module(core, COP_MODULE_WALKER, NULL);
}
