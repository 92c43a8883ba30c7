/* A thread that calls one function again and again. */
#ifndef LUA_PLAYER_TICKER_H
#define LUA_PLAYER_TICKER_H

#include <stdbool.h>

#ifndef _WIN32
#include <pthread.h>
#endif

#define TICK_MILLISECONDS 100
#define TICK_SECONDS (TICK_MILLISECONDS / 1000.0)

typedef struct ticker {
    void (*tick)(void);
#ifdef _WIN32
    void *thread, *stop;
#else
    pthread_t thread;
    int stop[2]; /* A pipe, which is closed to end the wait. */
#endif
} ticker;

/* False if there can be no thread, as in a browser. */
bool ticker_start(ticker *self, void (*tick)(void));
/* Returns as soon as the thread has ended. */
void ticker_stop(ticker *self);

#endif
