/* The clock and the worker, on SDL's primitives. */
#include "platform/threads.h"

#include <SDL3/SDL.h>
#include <fenv.h>

#include "platform/crash.h"

struct cop_worker {
    const cop_core *core;
    cop_thread_priority priority;
    SDL_Thread *thread;
    SDL_Semaphore *begun, *ended;
    cop_job_fn job; /* Null: end the thread. */
    void *data;
    fenv_t arithmetic; /* Its maker's. */
};

int64_t cop_clock_now(void) {
    uint64_t count = SDL_GetPerformanceCounter();
    uint64_t rate = SDL_GetPerformanceFrequency();
    uint64_t second = COP_NANOSECONDS_PER_SECOND;
    return (int64_t)(count / rate * second + count % rate * second / rate);
}

void cop_clock_sleep_until(int64_t deadline) {
    int64_t left = deadline - cop_clock_now();
    if (left > 0) {
        SDL_DelayNS((Uint64)left);
    }
}

uint64_t cop_clock_seed(void) {
    SDL_Time now = 0;
    SDL_GetCurrentTime(&now);
    return (uint64_t)now ^ SDL_GetPerformanceCounter();
}

static int SDLCALL run_jobs(void *data) {
    cop_worker *worker = data;
    /* On Windows a thread does not inherit it, and MinGW's sin and pow would then round otherwise in each loop. */
    fesetenv(&worker->arithmetic);
    /* The system may refuse a higher priority, and the game runs all the same. */
    if (worker->priority == COP_THREAD_PRIORITY_LOW) {
        SDL_SetCurrentThreadPriority(SDL_THREAD_PRIORITY_LOW);
    } else if (worker->priority == COP_THREAD_PRIORITY_HIGH) {
        SDL_SetCurrentThreadPriority(SDL_THREAD_PRIORITY_HIGH);
    }
    void *reserve = cop_crash_reserve_stack();
    for (SDL_WaitSemaphore(worker->begun); worker->job; SDL_WaitSemaphore(worker->begun)) {
        worker->job(worker->data);
        SDL_SignalSemaphore(worker->ended);
    }
    cop_crash_release_stack(reserve);
    return 0;
}

/* A game must not need a smaller stack in one loop than in another, and some systems give threads very little. */
static SDL_Thread *start_thread(cop_worker *worker) {
    enum { STACK_BYTES = 8 << 20 };
    union {
        SDL_ThreadFunction function;
        void *pointer;
    } entry = {run_jobs};
    SDL_PropertiesID properties = SDL_CreateProperties();
    SDL_SetPointerProperty(properties, SDL_PROP_THREAD_CREATE_ENTRY_FUNCTION_POINTER, entry.pointer);
    SDL_SetPointerProperty(properties, SDL_PROP_THREAD_CREATE_USERDATA_POINTER, worker);
    SDL_SetStringProperty(properties, SDL_PROP_THREAD_CREATE_NAME_STRING, "copra update");
    SDL_SetNumberProperty(properties, SDL_PROP_THREAD_CREATE_STACKSIZE_NUMBER, STACK_BYTES);
    SDL_Thread *thread = SDL_CreateThreadWithProperties(properties);
    SDL_DestroyProperties(properties);
    return thread;
}

cop_worker *cop_worker_create(const cop_core *core, cop_thread_priority priority, cop_cause *cause) {
    cop_worker *worker = cop_allocate(core, sizeof *worker);
    if (!worker) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    *worker = (cop_worker){.core = core, .priority = priority};
    fegetenv(&worker->arithmetic);
    worker->begun = SDL_CreateSemaphore(0);
    worker->ended = SDL_CreateSemaphore(0);
    if (worker->begun && worker->ended) {
        worker->thread = start_thread(worker);
    }
    if (!worker->thread) {
        cop_cause_set(cause, "cannot start the update thread (%s); try --loop single", SDL_GetError());
        cop_worker_destroy(worker);
        return NULL;
    }
    return worker;
}

void cop_worker_begin(cop_worker *worker, cop_job_fn job, void *data) {
    worker->job = job;
    worker->data = data;
    SDL_SignalSemaphore(worker->begun);
}

void cop_worker_wait(cop_worker *worker) {
    SDL_WaitSemaphore(worker->ended);
}

bool cop_worker_wait_for(cop_worker *worker, int32_t milliseconds) {
    return SDL_WaitSemaphoreTimeout(worker->ended, milliseconds);
}

void cop_worker_destroy(cop_worker *worker) {
    if (worker->thread) {
        cop_worker_begin(worker, NULL, NULL);
        SDL_WaitThread(worker->thread, NULL);
    }
    SDL_DestroySemaphore(worker->begun);
    SDL_DestroySemaphore(worker->ended);
    cop_free(worker->core, worker, sizeof *worker);
}

cop_mutex *cop_mutex_create(void) {
    return (cop_mutex *)SDL_CreateMutex();
}

void cop_mutex_destroy(cop_mutex *mutex) {
    SDL_DestroyMutex((SDL_Mutex *)mutex);
}

void cop_mutex_lock(cop_mutex *mutex) {
    SDL_LockMutex((SDL_Mutex *)mutex);
}

void cop_mutex_unlock(cop_mutex *mutex) {
    SDL_UnlockMutex((SDL_Mutex *)mutex);
}
