/* A ticking thread, on Windows, in a browser and on POSIX systems. */
#include "player/ticker.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static DWORD WINAPI run(void *user) {
    const ticker *self = user;
    while (WaitForSingleObject(self->stop, TICK_MILLISECONDS) == WAIT_TIMEOUT) {
        self->tick();
    }
    return 0;
}

bool ticker_start(ticker *self, void (*tick)(void)) {
    *self = (ticker){tick, .stop = CreateEventW(NULL, TRUE, FALSE, NULL)};
    self->thread = self->stop ? CreateThread(NULL, 0, run, self, 0, NULL) : NULL;
    if (self->stop && !self->thread) {
        CloseHandle(self->stop);
    }
    return self->thread != NULL;
}

void ticker_stop(ticker *self) {
    SetEvent(self->stop);
    WaitForSingleObject(self->thread, INFINITE);
    CloseHandle(self->thread);
    CloseHandle(self->stop);
}

#elif defined(__EMSCRIPTEN__)

bool ticker_start(ticker *self, void (*tick)(void)) {
    (void)self, (void)tick;
    return false;
}

void ticker_stop(ticker *self) {
    (void)self;
}

#else
#include <poll.h>
#include <unistd.h>

static void *run(void *user) {
    const ticker *self = user;
    while (poll(&(struct pollfd){self->stop[0], POLLIN}, 1, TICK_MILLISECONDS) <= 0) {
        self->tick();
    }
    return NULL;
}

bool ticker_start(ticker *self, void (*tick)(void)) {
    self->tick = tick;
    if (pipe(self->stop) != 0) {
        return false;
    }
    if (pthread_create(&self->thread, NULL, run, self) != 0) {
        close(self->stop[0]);
        close(self->stop[1]);
        return false;
    }
    return true;
}

void ticker_stop(ticker *self) {
    close(self->stop[1]);
    pthread_join(self->thread, NULL);
    close(self->stop[0]);
}
#endif
