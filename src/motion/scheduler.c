/* Runs tasks. One that ends stays in its list until the end of the frame, so a pass can go on whatever is done in it.
 */
#include "motion/scheduler.h"

#include "scene/camera.h"
#include "scene/lit.h"

static cop_spot owner_of(const cop_scheduler *scheduler, const cop_task_data *task) {
    return cop_store_spot(scheduler->store, cop_id_index(task->owner.id));
}

cop_task cop_scheduler_add(cop_scheduler *scheduler, const cop_task_data *task) {
    cop_core *core = scheduler->store->core;
    cop_task_list *list = &scheduler->lists[task->kind];
    cop_task_data *added =
        cop_array_reserve(core, &list->tasks, list->tasks.count + 1) ? cop_take(core, sizeof *added) : NULL;
    cop_task handle = {added ? cop_table_add(core, &scheduler->handles, added) : 0};
    cop_spot owner = owner_of(scheduler, task);
    cop_task_data *first = cop_spot_attachment(owner, COP_ATTACHMENT_TASKS);
    if (!added || !handle.id || !cop_spot_attach(owner, COP_ATTACHMENT_TASKS, added)) {
        if (handle.id) {
            cop_table_remove(core, &scheduler->handles, handle.id, "was never made");
        }
        cop_give_back(core, added, sizeof *added);
        return (cop_task){0};
    }
    *added = *task;
    added->handle = handle;
    added->frame = scheduler->frame;
    added->serial = scheduler->serial++;
    added->next = first;
    if (added->next) {
        added->next->previous = added;
    }
    list->unsorted |= list->tasks.count > 0 && list->tasks.items[list->tasks.count - 1]->priority > task->priority;
    list->tasks.items[list->tasks.count++] = added;
    return handle;
}

void cop_scheduler_end(cop_scheduler *scheduler, cop_task_data *task, const char *fate) {
    if (task->previous) {
        task->previous->next = task->next;
    } else {
        cop_spot_attach(owner_of(scheduler, task), COP_ATTACHMENT_TASKS, task->next);
    }
    if (task->next) {
        task->next->previous = task->previous;
    }
    task->ended = true;
    task->next = scheduler->ended;
    scheduler->ended = task;
    scheduler->lists[task->kind].has_ended = true;
    cop_table_remove(scheduler->store->core, &scheduler->handles, task->handle.id, fate);
}

static void sort(cop_scheduler *scheduler, cop_task_list *list) {
    cop_store *store = scheduler->store;
    uint32_t count = list->tasks.count;
    if (!cop_array_reserve(store->core, &scheduler->sort_room, 2 * (size_t)count)) {
        store->core->starved = true;
        return;
    }
    cop_sort_item *items = scheduler->sort_room.items;
    for (uint32_t i = 0; i < count; i++) {
        items[i] = (cop_sort_item){.key = list->tasks.items[i]->serial, .object = list->tasks.items[i]};
    }
    cop_sort(items, count);
    for (uint32_t i = 0; i < count; i++) {
        items[i].key = cop_sort_key_int(((const cop_task_data *)items[i].object)->priority);
    }
    cop_sort(items, count);
    for (uint32_t i = 0; i < count; i++) {
        list->tasks.items[i] = items[i].object;
    }
    list->unsorted = false;
}

void cop_scheduler_begin_frame(cop_scheduler *scheduler) {
    scheduler->frame++;
    for (int kind = 0; kind < COP_TASK_KINDS; kind++) {
        if (scheduler->lists[kind].unsorted) {
            sort(scheduler, &scheduler->lists[kind]);
        }
    }
}

static bool can_run(const cop_scheduler *scheduler, const cop_task_data *task) {
    return !task->ended && !task->paused && task->frame != scheduler->frame &&
           cop_spot_is_updating(owner_of(scheduler, task));
}

static void call(cop_task_data *task, cop_ticks time) {
    task->tick(task->owner, (float)cop_ticks_to_seconds(time), task->owned.user);
}

/* The last call ends the timer first, so that the callback finds it gone and can start another. */
static void fire(cop_scheduler *scheduler, cop_task_data *timer, cop_ticks time) {
    if (timer->calls_left > 0 && --timer->calls_left == 0) {
        cop_scheduler_end(scheduler, timer, "has made its last call");
    }
    call(timer, time);
}

static void run_timer(cop_scheduler *scheduler, cop_task_data *timer, cop_ticks step) {
    if (timer->wait == 0) {
        /* A delay of less than a tick is still followed by the interval. */
        timer->wait = timer->interval;
        fire(scheduler, timer, step);
        return;
    }
    timer->waited = cop_ticks_add(timer->waited, step);
    for (int laps = 0; timer->wait > 0 && timer->waited >= timer->wait - cop_ticks_slack(timer->wait); laps++) {
        if (laps == COP_MAX_LAPS) {
            timer->waited %= timer->wait;
            return;
        }
        if (!can_run(scheduler, timer)) {
            return;
        }
        cop_ticks wait = timer->wait;
        timer->waited -= wait;
        timer->wait = timer->interval;
        fire(scheduler, timer, wait);
    }
}

void cop_scheduler_run(cop_scheduler *scheduler, cop_task_kind kind, const cop_beat *beat) {
    const cop_task_list *list = &scheduler->lists[kind];
    for (uint32_t i = 0, count = list->tasks.count; i < count; i++) {
        cop_task_data *task = list->tasks.items[i];
        if (!can_run(scheduler, task)) {
            continue;
        }
        bool real_time = task->real_time || (cop_spot_state(owner_of(scheduler, task)) & COP_STATE_REAL_TIME);
        if (beat->paused && !real_time) {
            continue;
        }
        cop_ticks step = real_time ? beat->real : beat->scaled;
        if (kind == COP_TASK_TIMER) {
            run_timer(scheduler, task, step);
        } else {
            call(task, step);
        }
    }
}

static bool is_seen_in(const cop_store *store, cop_node owner, cop_node world, uint32_t layers) {
    uint32_t index = cop_id_index(owner.id);
    return COP_SAME(cop_store_handle(store, cop_store_world_of(store, index)), world) &&
           (layers == UINT32_MAX || (cop_store_layers(store, index) & layers));
}

void cop_scheduler_draw(cop_scheduler *scheduler, cop_task_kind kind, cop_node world, cop_walker *walker,
                        cop_color color) {
    const cop_task_list *list = &scheduler->lists[kind];
    cop_pen pen = cop_plain_pen();
    pen.color = color;
    for (uint32_t i = 0, count = list->tasks.count; i < count; i++) {
        const cop_task_data *task = list->tasks.items[i];
        cop_spot owner = owner_of(scheduler, task);
        walker->restless |= !task->ended;
        if (!task->ended && !task->paused && cop_spot_stage(owner) != COP_STAGE_OUT &&
            !(cop_spot_state(owner) & COP_STATE_UNSEEN) &&
            is_seen_in(scheduler->store, task->owner, world, walker->queue.current.layers)) {
            pen.lit_layers = walker->queue.lit.lighter ? cop_spot_lit_layers(owner) : 0;
            cop_walker_call(walker, &pen, task->draw, task->owner, task->owned.user);
        }
    }
    cop_queue_flush(&walker->queue);
}

static void forget_ended(cop_task_list *list) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->tasks.count; i++) {
        if (!list->tasks.items[i]->ended) {
            list->tasks.items[kept++] = list->tasks.items[i];
        }
    }
    list->tasks.count = kept;
    list->has_ended = false;
}

bool cop_scheduler_reclaim(cop_scheduler *scheduler) {
    cop_task_data *task = scheduler->ended;
    if (!task) {
        return false;
    }
    scheduler->ended = NULL;
    for (int kind = 0; kind < COP_TASK_KINDS; kind++) {
        if (scheduler->lists[kind].has_ended) {
            forget_ended(&scheduler->lists[kind]);
        }
    }
    while (task) {
        cop_task_data *next = task->next;
        cop_drop_now(task->owned);
        cop_give_back(scheduler->store->core, task, sizeof *task);
        task = next;
    }
    return true;
}

static void node_changed(void *module, void *attachment, bool entered) {
    const cop_scheduler *scheduler = module;
    for (cop_task_data *task = attachment; task && entered; task = task->next) {
        task->frame = scheduler->frame;
    }
}

static void node_died(void *module, void *attachment) {
    for (cop_task_data *task = attachment; task;) {
        cop_task_data *next = task->next;
        cop_scheduler_end(module, task, "ended with its owner");
        task = next;
    }
}

cop_scheduler *cop_scheduler_create(cop_store *store) {
    cop_scheduler *scheduler = cop_allocate(store->core, sizeof *scheduler);
    if (scheduler) {
        *scheduler = (cop_scheduler){.store = store};
        store->hooks[COP_ATTACHMENT_TASKS] =
            (cop_hooks){.module = scheduler, .died = node_died, .state_changed = node_changed};
        cop_core_set_module(store->core, COP_MODULE_SCHEDULER, scheduler);
    }
    return scheduler;
}

void cop_scheduler_destroy(cop_scheduler *scheduler) {
    cop_core *core = scheduler->store->core;
    for (int kind = 0; kind < COP_TASK_KINDS; kind++) {
        cop_array_free(core, &scheduler->lists[kind].tasks);
    }
    cop_array_free(core, &scheduler->sort_room);
    cop_table_free(core, &scheduler->handles);
    cop_free(core, scheduler, sizeof *scheduler);
    cop_core_set_module(core, COP_MODULE_SCHEDULER, NULL);
}
