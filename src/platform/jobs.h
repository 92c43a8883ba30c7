/* A queue of jobs that one thread works through in order. Only one other thread at a time may use it. */
#ifndef COP_PLATFORM_JOBS_H
#define COP_PLATFORM_JOBS_H

#include "platform/threads.h"

typedef enum cop_job_state { COP_JOB_IDLE, COP_JOB_QUEUED, COP_JOB_RUNNING } cop_job_state;

/* The caller owns it, and must leave it and its data alone unless it is idle. A zeroed one is. */
typedef struct cop_job {
    cop_job_fn run;
    void *data;
    cop_job_state state;
    struct cop_job *next, *previous;
} cop_job;

typedef struct cop_jobs cop_jobs;

/* Where no thread can be had, each job runs when it is added. Null if memory ran out. */
cop_jobs *cop_jobs_create(const cop_core *core);
/* Every job is idle. */
void cop_jobs_destroy(cop_jobs *jobs);

void cop_jobs_add(cop_jobs *jobs, cop_job *job);
/* Once either of these has seen a job idle, all that it wrote is visible. */
bool cop_jobs_is_idle(cop_jobs *jobs, const cop_job *job);
void cop_jobs_wait(cop_jobs *jobs, const cop_job *job);
/* Makes a job that has not begun idle without running it. */
void cop_jobs_withdraw(cop_jobs *jobs, cop_job *job);

#endif
