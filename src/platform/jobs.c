/* The queue of jobs, on a worker whose one job is to serve it. */
#include "platform/jobs.h"

#include <SDL3/SDL.h>

struct cop_jobs {
    const cop_core *core;
    cop_worker *worker;
    SDL_Mutex *lock;
    SDL_Condition *changed;
    cop_job ring; /* The queue's head and tail. */
    bool ending;
};

static void unlink_job(cop_job *job, cop_job_state state) {
    job->previous->next = job->next;
    job->next->previous = job->previous;
    job->state = state;
}

static void serve(void *data) {
    cop_jobs *jobs = data;
    SDL_LockMutex(jobs->lock);
    while (!jobs->ending) {
        cop_job *job = jobs->ring.next;
        if (job == &jobs->ring) {
            SDL_WaitCondition(jobs->changed, jobs->lock);
            continue;
        }
        unlink_job(job, COP_JOB_RUNNING);
        SDL_UnlockMutex(jobs->lock);
        job->run(job->data);
        SDL_LockMutex(jobs->lock);
        job->state = COP_JOB_IDLE;
        SDL_BroadcastCondition(jobs->changed);
    }
    SDL_UnlockMutex(jobs->lock);
}

cop_jobs *cop_jobs_create(const cop_core *core) {
    cop_jobs *jobs = cop_allocate(core, sizeof *jobs);
    if (!jobs) {
        return NULL;
    }
    *jobs = (cop_jobs){core, .lock = SDL_CreateMutex(), .changed = SDL_CreateCondition()};
    jobs->ring.next = jobs->ring.previous = &jobs->ring;
    cop_cause ignored;
    if (jobs->lock && jobs->changed) {
        jobs->worker = cop_worker_create(core, COP_THREAD_PRIORITY_NORMAL, &ignored);
    }
    if (jobs->worker) {
        cop_worker_begin(jobs->worker, serve, jobs);
    }
    return jobs;
}

void cop_jobs_destroy(cop_jobs *jobs) {
    if (jobs->worker) {
        SDL_LockMutex(jobs->lock);
        jobs->ending = true;
        SDL_BroadcastCondition(jobs->changed);
        SDL_UnlockMutex(jobs->lock);
        cop_worker_wait(jobs->worker);
        cop_worker_destroy(jobs->worker);
    }
    SDL_DestroyCondition(jobs->changed);
    SDL_DestroyMutex(jobs->lock);
    cop_free(jobs->core, jobs, sizeof *jobs);
}

void cop_jobs_add(cop_jobs *jobs, cop_job *job) {
    if (!jobs->worker) {
        job->run(job->data);
        return;
    }
    SDL_LockMutex(jobs->lock);
    job->state = COP_JOB_QUEUED;
    job->next = &jobs->ring;
    job->previous = jobs->ring.previous;
    job->previous->next = job;
    jobs->ring.previous = job;
    SDL_BroadcastCondition(jobs->changed);
    SDL_UnlockMutex(jobs->lock);
}

bool cop_jobs_is_idle(cop_jobs *jobs, const cop_job *job) {
    SDL_LockMutex(jobs->lock);
    bool idle = job->state == COP_JOB_IDLE;
    SDL_UnlockMutex(jobs->lock);
    return idle;
}

void cop_jobs_wait(cop_jobs *jobs, const cop_job *job) {
    SDL_LockMutex(jobs->lock);
    while (job->state != COP_JOB_IDLE) {
        SDL_WaitCondition(jobs->changed, jobs->lock);
    }
    SDL_UnlockMutex(jobs->lock);
}

void cop_jobs_withdraw(cop_jobs *jobs, cop_job *job) {
    SDL_LockMutex(jobs->lock);
    if (job->state == COP_JOB_QUEUED) {
        unlink_job(job, COP_JOB_IDLE);
    }
    SDL_UnlockMutex(jobs->lock);
}
