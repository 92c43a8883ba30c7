/* The clock, mutexes, and a worker thread that runs one job at a time. */
#ifndef COP_PLATFORM_THREADS_H
#define COP_PLATFORM_THREADS_H

#include "base/core.h"

#define COP_NANOSECONDS_PER_SECOND INT64_C(1000000000)

/* In nanoseconds. It never goes back. */
int64_t cop_clock_now(void);
void cop_clock_sleep_until(int64_t deadline);
/* A number that differs from run to run. */
uint64_t cop_clock_seed(void);

typedef struct cop_mutex cop_mutex;

/* Null if memory ran out. */
cop_mutex *cop_mutex_create(void);
void cop_mutex_destroy(cop_mutex *mutex);
void cop_mutex_lock(cop_mutex *mutex);
void cop_mutex_unlock(cop_mutex *mutex);

typedef struct cop_worker cop_worker;
typedef void (*cop_job_fn)(void *data);

cop_worker *cop_worker_create(const cop_core *core, cop_thread_priority priority, cop_cause *cause);
/* The worker must be idle. All that the caller wrote before is visible to the job. */
void cop_worker_begin(cop_worker *worker, cop_job_fn job, void *data);
/* Returns once the job has ended. All that it wrote is visible to the caller. */
void cop_worker_wait(cop_worker *worker);
/* The same, unless that takes longer. Returns whether the job has ended. */
bool cop_worker_wait_for(cop_worker *worker, int32_t milliseconds);
void cop_worker_destroy(cop_worker *worker);

#endif
