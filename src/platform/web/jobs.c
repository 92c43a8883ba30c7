/* jobs.h in a browser. With no thread to be had, jobs run between frames, a few milliseconds' worth at a time. */
#include "platform/jobs.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/eventloop.h>

#define SLICE_NANOSECONDS (COP_NANOSECONDS_PER_SECOND / 200)

struct cop_jobs {
    const cop_core *core;
    cop_job ring; /* The queue's head and tail. */
    int timer;    /* 0 while none is set. */
};

cop_jobs *cop_jobs_create(const cop_core *core) {
    cop_jobs *jobs = cop_allocate(core, sizeof *jobs);
    if (jobs) {
        *jobs = (cop_jobs){core, .ring = {.next = &jobs->ring, .previous = &jobs->ring}};
    }
    return jobs;
}

void cop_jobs_destroy(cop_jobs *jobs) {
    if (jobs->timer) {
        emscripten_clear_timeout(jobs->timer);
    }
    cop_free(jobs->core, jobs, sizeof *jobs);
}

void cop_jobs_withdraw(cop_jobs *jobs, cop_job *job) {
    (void)jobs;
    if (job->state == COP_JOB_QUEUED) {
        job->previous->next = job->next;
        job->next->previous = job->previous;
        job->state = COP_JOB_IDLE;
    }
}

static void run_first(cop_jobs *jobs) {
    cop_job *job = jobs->ring.next;
    cop_jobs_withdraw(jobs, job);
    job->run(job->data);
}

static void serve(void *data) {
    cop_jobs *jobs = data;
    int64_t end = cop_clock_now() + SLICE_NANOSECONDS;
    while (jobs->ring.next != &jobs->ring && cop_clock_now() < end) {
        run_first(jobs);
    }
    jobs->timer = jobs->ring.next != &jobs->ring ? emscripten_set_timeout(serve, 0, jobs) : 0;
}

void cop_jobs_add(cop_jobs *jobs, cop_job *job) {
    job->state = COP_JOB_QUEUED;
    job->next = &jobs->ring;
    job->previous = jobs->ring.previous;
    job->previous->next = job;
    jobs->ring.previous = job;
    if (!jobs->timer) {
        jobs->timer = emscripten_set_timeout(serve, 0, jobs);
    }
}

bool cop_jobs_is_idle(cop_jobs *jobs, const cop_job *job) {
    (void)jobs;
    return job->state == COP_JOB_IDLE;
}

void cop_jobs_wait(cop_jobs *jobs, const cop_job *job) {
    while (job->state != COP_JOB_IDLE) {
        run_first(jobs);
    }
}
#endif
