/* A thread that speaks up when one frame runs on and on. It cannot know that the game will never come back, as it may
 * be in a debugger or on a slow machine, so it ends nothing. */
#include <inttypes.h>
#include <stdio.h>

#include "app/monkey/state.h"

/* Time is counted in these ticks, so none passes while the process stands still. */
enum { TICKS_A_SECOND = 50, SECONDS_OF_PATIENCE = 10 };

static void watch(void *data) {
    cop_hang_watch *self = data;
    uint64_t frame = 0;
    for (uint64_t ticks = 0; !atomic_load(&self->is_over); ticks++) {
        uint64_t running = atomic_load(&self->running_frame);
        ticks = running != 0 && running == frame ? ticks : 0;
        frame = running;
        /* The game's on_notice is for the main thread, which may be the one that hangs. */
        if (ticks == (uint64_t)TICKS_A_SECOND * SECONDS_OF_PATIENCE) {
            fprintf(stderr, "copra: --monkey: the game seems to hang, as frame %" PRIu64 " has run for %d seconds\n%s",
                    frame, SECONDS_OF_PATIENCE, self->advice);
        }
        cop_clock_sleep_until(cop_clock_now() + COP_NANOSECONDS_PER_SECOND / TICKS_A_SECOND);
    }
}

void cop_hang_watch_begin(cop_hang_watch *self, const cop_core *core, const char *advice) {
    self->advice = advice;
    self->worker = cop_worker_create(core, COP_THREAD_PRIORITY_NORMAL, &(cop_cause){""});
    if (self->worker) {
        cop_worker_begin(self->worker, watch, self);
    }
}

void cop_hang_watch_end(cop_hang_watch *self) {
    if (self->worker) {
        atomic_store(&self->is_over, true);
        cop_worker_wait(self->worker);
        cop_worker_destroy(self->worker);
    }
}
