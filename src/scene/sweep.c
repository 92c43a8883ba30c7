/* Runs the sweep's two loops, and does for them all that needs a call. */
#include "scene/sweep.h"

#include "scene/key.h"
#include "scene/still.h"

#define NEEDS_BITS ((uint32_t)(COP_KEY_FLASH | COP_KEY_CLAMP))
#define BATCH_BITS (NEEDS_BITS | UINT32_MAX << COP_KEY_MATERIAL_SHIFT)

enum { UNSEEN_ROOM = 64 };
/* No key fits this, as it has a bit that no mask has. */
enum { NO_RUN = COP_KEY_FOLLOWED };

/* Where quads go. The sweep never changes the global z or the layers. */
typedef struct outlet {
    cop_queue *queue;
    float global_z;
    bool unseen;
    cop_instance *discarded; /* Room for quads that the camera does not show, or that there is no memory for. */
} outlet;

static void end_run(const cop_sweep *sweep, const outlet *to) {
    if (sweep->out != sweep->first && sweep->first != to->discarded) {
        cop_queue_commit(to->queue, (uint32_t)(sweep->out - sweep->first), cop_key_material(sweep->key),
                         cop_key_needs(~sweep->mask), to->global_z);
    }
}

static void start_run(cop_sweep *sweep, const outlet *to) {
    /* Quads of one material share a batch anyway, so what one has needed of the shader need not stop the run again. */
    bool same_material = cop_key_material(sweep->key) == cop_key_material(sweep->wanted);
    sweep->mask = (same_material ? sweep->mask : BATCH_BITS | COP_KEY_CATEGORY) & ~(sweep->wanted & NEEDS_BITS);
    sweep->key = sweep->wanted & sweep->mask & BATCH_BITS;
    cop_instance *room = to->unseen ? NULL : cop_queue_reserve(to->queue, 1);
    const cop_instances *all = &to->queue->list->instances;
    sweep->first = room ? room : to->discarded;
    sweep->out = sweep->first;
    sweep->end = room ? all->items + all->capacity : to->discarded + UNSEEN_ROOM;
}

/* Runs the flat loop, over only those parts of a list that may be in view. */
static void sweep_list(cop_sweep *sweep, const cop_queue *queue) {
    cop_visit *visit = sweep->visit;
    for (const uint32_t *stop = visit->next; stop == visit->next && stop != visit->stop;) {
        stop = cop_still_skip_unseen(sweep->store, queue, visit);
        sweep->store->kernels.sweep_flat(sweep, stop);
    }
}

uint32_t cop_sweep_on(cop_queue *queue, cop_visits *visits, const cop_y_sort *sort) {
    cop_instance discarded[UNSEEN_ROOM];
    const cop_columns *columns = &sort->store->columns;
    cop_rect view = queue->view;
    cop_sweep sweep = {
        .store = sort->store,
        .sort = sort,
        .visit = &visits->items[visits->count - 1],
        .last_visit = &visits->items[visits->capacity - 1],
        .view_ends = {2 * view.x + view.width, 2 * view.y + view.height},
        .view_size = {view.width, view.height},
        .keys = columns->key,
        .positions = columns->position,
        .turns = columns->turn,
        .scales = columns->scale,
        .quads = columns->quad,
        .families = columns->family,
        .changed_at = columns->changed_at,
        .epoch = sort->store->epoch,
        .first = discarded,
        .out = discarded,
        .end = discarded,
        .key = NO_RUN,
        .mask = BATCH_BITS | COP_KEY_CATEGORY,
    };
    const outlet to = {queue, sweep.visit->pen.global_z, sweep.visit->pen.unseen, discarded};
    queue->lit_layers = sweep.visit->pen.lit_layers;
    cop_sweep_event event;
    for (bool going = true; going;) {
        event = (cop_sweep_event)sweep.store->kernels.sweep_tree(&sweep);
        visits->count = (uint32_t)(sweep.visit - visits->items) + 1;
        if (event == COP_SWEEP_FLAT) {
            sweep_list(&sweep, queue);
        } else if (event == COP_SWEEP_RUN) {
            end_run(&sweep, &to);
            start_run(&sweep, &to);
        } else {
            going = event == COP_SWEEP_FAMILY && cop_family_prepare(sweep.store, *sweep.visit->next);
        }
    }
    end_run(&sweep, &to);
    sweep.visit->pen.global_z = to.global_z;
    sweep.visit->pen.unseen = to.unseen;
    sweep.visit->pen.lit_layers = queue->lit_layers;
    return event == COP_SWEEP_STOP ? COP_NO_NODE : *sweep.visit->next++;
}
