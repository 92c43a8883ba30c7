/* The worker has a storage of its own, with a copy of the changes and its own way to the folder, and writes that as a
 * flush would. So it shares nothing with the game, whose reads need not wait for it. */
#include "platform/jobs.h"
#include "platform/web/page.h"
#include "storage/storage.h"

/* An engine that is stepped flat out could get minutes ahead of a write. While one is under way, it is held to this
 * many times real time. One that keeps to real time so never waits. */
#define TOP_SPEED 4.0
#define NAP_NANOSECONDS (COP_NANOSECONDS_PER_SECOND / 5000)

/* After so many writes in a row that only its steps made due, it is a simulation, and writes once a minute of them. */
enum { MOST_EARLY_WRITES = 16, SIMULATION_SECONDS = 60 };

struct cop_autosave_worker {
    cop_core heap; /* The engine's own recycler of small blocks is not for other threads. */
    cop_storage copy;
    cop_jobs *jobs;
    cop_job job;
    bool written;
    cop_cause cause;
};

static void forget_copy(cop_autosave_worker *worker) {
    cop_pairs_free(&worker->heap, &worker->copy.values);
    cop_pairs_free(&worker->heap, &worker->copy.changed);
}

static void write_copy(void *data) {
    cop_autosave_worker *worker = data;
    worker->written = cop_values_write(&worker->copy, &worker->cause);
    forget_copy(worker);
}

static void destroy_worker(const cop_core *core, cop_autosave_worker *worker) {
    if (worker->jobs) {
        cop_jobs_destroy(worker->jobs);
    }
    if (worker->copy.disk.destroy) {
        worker->copy.disk.destroy(worker->copy.disk.self);
    }
    cop_recycler_empty(&worker->heap);
    cop_free(core, worker, sizeof *worker);
}

static cop_autosave_worker *create_worker(const cop_storage *storage) {
    const cop_core *core = storage->core;
    cop_autosave_worker *worker = cop_allocate_zeroed(core, sizeof *worker);
    if (!worker) {
        return NULL;
    }
    worker->heap.allocator = core->allocator;
    worker->copy.core = &worker->heap;
    worker->job = (cop_job){write_copy, worker};
    worker->jobs = cop_jobs_create(core);
    if (!worker->jobs || !cop_storage_open_folder(storage, &worker->copy.disk)) {
        destroy_worker(core, worker);
        return NULL;
    }
    return worker;
}

static bool copy_changes(const cop_storage *storage, cop_storage *copy) {
    const cop_pairs *changed = &storage->changed;
    bool needs_all = storage->autosave.needs_all;
    bool copied = !needs_all || cop_values_copy_all(storage, copy->core, &copy->values);
    for (uint32_t i = 0; copied && i < changed->list.count; i++) {
        const cop_stored_pair *mark = changed->list.items[i];
        const cop_stored_pair *pair = needs_all ? NULL : cop_pairs_find(&storage->values, mark->key);
        copied = cop_pairs_put(copy->core, &copy->changed, mark->key, mark->datum) &&
                 (!pair || cop_pairs_put(copy->core, &copy->values, pair->key, pair->datum));
    }
    copy->blind = storage->blind;
    copy->sharing = (cop_sharing){storage->sharing.stamp, storage->sharing.behind};
    copy->partial = !needs_all && copy->values.list.count < storage->values.list.count;
    copy->autosave.needs_all = false;
    return copied;
}

static void note_failure(cop_autosave *self, const cop_cause *cause) {
    if (!self->failing) {
        self->news = *cause;
    }
    self->failing = true;
}

void cop_autosave_begin(cop_storage *storage) {
    cop_autosave *self = &storage->autosave;
    self->writes++;
    self->began = cop_clock_now();
    self->stepped = 0;
    /* The worker's way to the folder knows nothing of the run. */
    cop_cause cause;
    if (cop_storage_is_in_run(storage) && !cop_run_disk_keep(storage->run, COP_VALUES_FILE, &cause)) {
        cop_cause reason = cause;
        cop_cause_set(&cause, "cannot write %s: %s", COP_VALUES_FILE, reason.text);
        note_failure(self, &cause);
        return;
    }
    self->worker = self->worker ? self->worker : create_worker(storage);
    self->busy = self->worker && copy_changes(storage, &self->worker->copy);
    if (self->busy) {
        cop_jobs_add(self->worker->jobs, &self->worker->job);
        return;
    }
    if (self->worker) {
        forget_copy(self->worker);
    }
    note_failure(self, &(cop_cause){"out of memory"});
}

/* A key that has changed again since the write began stays marked. */
static void forget_written_changes(cop_storage *storage) {
    cop_pairs *changed = &storage->changed;
    for (uint32_t i = changed->list.count; i-- > 0;) {
        const cop_stored_pair *pair = changed->list.items[i];
        cop_change *change = (cop_change *)pair->datum.bytes;
        change->base = change->sent;
        if (change->writes < storage->autosave.writes) {
            cop_pairs_remove(storage->core, changed, pair->key);
        }
    }
    if (cop_storage_is_in_run(storage)) {
        cop_run_values_note_write(storage);
    }
}

void cop_autosave_settle(cop_storage *storage) {
    cop_autosave *self = &storage->autosave;
    const cop_autosave_worker *worker = self->worker;
    if (!self->busy) {
        return;
    }
    cop_jobs_wait(worker->jobs, &worker->job);
    self->busy = false;
    storage->blind = worker->copy.blind;
    storage->sharing.stamp = worker->copy.sharing.stamp;
    storage->sharing.behind |= worker->copy.sharing.behind;
    if (!worker->written && !worker->copy.autosave.needs_all) {
        note_failure(self, &worker->cause);
        return;
    }
    self->needs_all = !worker->written;
    /* A damaged file has been set aside. */
    if (worker->cause.text[0] != '\0') {
        self->news = worker->cause;
    }
    if (worker->written) {
        self->failing = false;
        forget_written_changes(storage);
    }
}

static void let_write_catch_up(const cop_autosave *self) {
    const cop_autosave_worker *worker = self->worker;
    double allowed = cop_ticks_to_seconds(self->stepped) / TOP_SPEED * (double)COP_NANOSECONDS_PER_SECOND;
    while (!cop_jobs_is_idle(worker->jobs, &worker->job) && (double)(cop_clock_now() - self->began) < allowed) {
        if (COP_IS_WEB) {
            cop_jobs_wait(worker->jobs, &worker->job);
        } else {
            cop_clock_sleep_until(cop_clock_now() + NAP_NANOSECONDS);
        }
    }
}

bool cop_autosave_is_due(cop_storage *storage, cop_ticks step) {
    const cop_core *core = storage->core;
    if (!storage->has_folder || core->replaying || core->read_only) {
        return false;
    }
    cop_autosave *self = &storage->autosave;
    self->stepped = cop_ticks_add(self->stepped, step);
    if (!self->busy && storage->changed.list.count == 0) {
        return false;
    }
    if (self->busy && !core->live) {
        let_write_catch_up(self);
    }
    /* A write's result is also taken only when the next is due, so that the thread's speed does not decide which frame
     * gets an error. */
    bool early = cop_clock_now() - self->began < COP_NANOSECONDS_PER_SECOND;
    cop_ticks seconds = self->early_writes < MOST_EARLY_WRITES ? 1 : SIMULATION_SECONDS;
    bool due = self->writes == 0 || !early || self->stepped >= seconds * COP_TICKS_PER_SECOND;
    if (!due || (self->busy && !cop_jobs_is_idle(self->worker->jobs, &self->worker->job))) {
        return false;
    }
    cop_autosave_settle(storage);
    if (storage->changed.list.count > 0) {
        self->early_writes = early ? self->early_writes + 1 : 0;
    }
    return storage->changed.list.count > 0;
}

void cop_autosave_poll(cop_core *core) {
    cop_storage *storage = cop_module_of(core->engine.id, COP_MODULE_STORAGE);
    if (storage && cop_autosave_is_due(storage, 0)) {
        cop_autosave_begin(storage);
    }
}

void cop_autosave_now(cop_storage *storage) {
    cop_autosave_settle(storage);
    /* The first try may find that the file has gone, and that it needs all the values. */
    for (int tries = 0; tries < 2 && storage->changed.list.count > 0; tries++) {
        cop_autosave_begin(storage);
        cop_autosave_settle(storage);
        if (!storage->autosave.needs_all) {
            break;
        }
    }
}

void cop_autosave_destroy(cop_storage *storage) {
    cop_autosave_settle(storage);
    if (storage->autosave.worker) {
        destroy_worker(storage->core, storage->autosave.worker);
    }
}
