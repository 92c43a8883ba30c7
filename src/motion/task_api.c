/* The public calls that schedule, steer and cancel tasks. */
#include <copra/scheduler.h>

#include "motion/scheduler.h"

/* `problem` is what the caller found wrong with the def, or null. */
static cop_task schedule(const cop_task_data *task, const char *problem, const char *call) {
    cop_spot spot;
    cop_task handle = {0};
    if (cop_node_require(task->owner, call, &spot)) {
        problem = task->tick || task->draw ? problem : "the def or its fn is null";
        if (!problem) {
            handle = cop_scheduler_add(cop_module_of(task->owner.id, COP_MODULE_SCHEDULER), task);
        }
        if (!handle.id) {
            cop_error(spot.store->core, call, "%s", problem ? problem : "out of memory");
        }
    }
    if (!handle.id) {
        cop_drop(cop_core_of(task->owner.id), task->owned);
    }
    return handle;
}

static cop_task schedule_update(cop_node owner, cop_task_kind kind, const cop_update_def *def, const char *call) {
    cop_update_def given = def ? *def : (cop_update_def){0};
    cop_task_data task = {
        .tick = given.fn,
        .owned = {given.user, given.drop},
        .owner = owner,
        .real_time = given.real_time,
        .kind = kind,
        .priority = given.priority,
    };
    return schedule(&task, kind == COP_TASK_FIXED && given.real_time ? "a fixed update cannot be real-time" : NULL,
                    call);
}

cop_task cop_schedule_update(cop_node owner, const cop_update_def *def) {
    return schedule_update(owner, COP_TASK_UPDATE, def, __func__);
}

cop_task cop_schedule_fixed_update(cop_node owner, const cop_update_def *def) {
    return schedule_update(owner, COP_TASK_FIXED, def, __func__);
}

cop_task cop_schedule_own(cop_node owner, cop_tick_fn fn, void *user, const char *call) {
    return schedule_update(owner, COP_TASK_OWN, &(cop_update_def){.fn = fn, .user = user}, call);
}

cop_task cop_schedule_timer(cop_node owner, const cop_timer_def *def) {
    cop_timer_def given = def ? *def : (cop_timer_def){0};
    cop_task_data task = {
        .tick = given.fn,
        .owned = {given.user, given.drop},
        .owner = owner,
        .real_time = given.real_time,
        .kind = COP_TASK_TIMER,
        .calls_left = given.times,
    };
    if (!cop_vec2_is_finite((cop_vec2){given.interval, given.delay}) || given.interval < 0 || given.delay < 0 ||
        given.times < 0) {
        return schedule(&task, "the interval, the delay or the number of times is negative or not finite", __func__);
    }
    task.interval = cop_ticks_from_seconds(given.interval);
    task.wait = cop_ticks_from_seconds(cop_or(given.delay, given.interval));
    return schedule(&task, NULL, __func__);
}

cop_task cop_schedule_draw(cop_node owner, const cop_draw_handler_def *def) {
    cop_draw_handler_def given = def ? *def : (cop_draw_handler_def){0};
    cop_task_data task = {
        .draw = given.fn,
        .owned = {given.user, given.drop},
        .owner = owner,
        .kind = given.above ? COP_TASK_DRAW_ABOVE : COP_TASK_DRAW_BENEATH,
    };
    cop_task handle = schedule(&task, NULL, __func__);
    if (handle.id) {
        ((cop_walker *)cop_module_of(owner.id, COP_MODULE_WALKER))->restless = true;
    }
    return handle;
}

static cop_task_data *task_of(cop_task task) {
    const cop_scheduler *scheduler = cop_module_of(task.id, COP_MODULE_SCHEDULER);
    return scheduler ? cop_table_get(&scheduler->handles, task.id) : NULL;
}

static cop_task_data *require_task(cop_task task, const char *call) {
    cop_task_data *data = task_of(task);
    if (!data) {
        cop_error_stale(task.id, call, "task");
    }
    return data;
}

void cop_task_cancel(cop_task task) {
    cop_task_data *data = task_of(task);
    if (data) {
        cop_scheduler_end(cop_module_of(task.id, COP_MODULE_SCHEDULER), data, "has been cancelled");
    }
}

bool cop_task_is_alive(cop_task task) {
    return task_of(task) != NULL;
}

void cop_task_set_paused(cop_task task, bool paused) {
    cop_task_data *data = require_task(task, __func__);
    if (data) {
        data->paused = paused;
    }
}

bool cop_task_is_paused(cop_task task) {
    const cop_task_data *data = require_task(task, __func__);
    return data && data->paused;
}

void cop_task_set_priority(cop_task task, int32_t priority) {
    cop_task_data *data = require_task(task, __func__);
    cop_scheduler *scheduler = cop_module_of(task.id, COP_MODULE_SCHEDULER);
    if (data && data->kind > COP_TASK_UPDATE) {
        cop_error(scheduler->store->core, __func__, "only updates have a priority");
    } else if (data) {
        data->priority = priority;
        data->serial = scheduler->serial++;
        scheduler->lists[data->kind].unsorted = true;
    }
}

int32_t cop_task_priority(cop_task task) {
    const cop_task_data *self = require_task(task, __func__);
    return self ? self->priority : 0;
}

void cop_node_cancel_tasks(cop_node node) {
    cop_spot spot;
    const cop_task_data *task =
        cop_node_require(node, __func__, &spot) ? cop_spot_attachment(spot, COP_ATTACHMENT_TASKS) : NULL;
    while (task) {
        const cop_task_data *next = task->next;
        if (task->kind != COP_TASK_OWN) {
            cop_task_cancel(task->handle);
        }
        task = next;
    }
}
