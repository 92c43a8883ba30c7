/* The process's lock and its folder. */
#include "platform/process.h"

#include <SDL3/SDL.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

enum { PATIENCE_NANOSECONDS = 50000 };

/* No engine ever takes slot 0 of the table, so its flag can serve without a second global. */
void cop_process_lock(void) {
    while (atomic_exchange(&cop_engine_table[0].taken, true)) {
        SDL_DelayNS(PATIENCE_NANOSECONDS);
    }
}

void cop_process_unlock(void) {
    atomic_store(&cop_engine_table[0].taken, false);
}

void cop_process_prepare(void) {
    cop_process_lock();
    (void)SDL_HasAVX2();
    (void)SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
    (void)SDL_GetGlobalProperties();
    (void)SDL_GetTicksNS();
    (void)SDL_ClearError();
#ifdef _WIN32
    /* This is never freed. SDL would unload it as a window closes, while a thread of Wine's still runs its code. */
    (void)LoadLibraryExW(L"XInput1_4.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
#endif
    cop_process_unlock();
}

void cop_process_folder(char folder[COP_PATH_SIZE]) {
    /* SDL keeps its answer in a global that it does not guard. */
    cop_process_lock();
    const char *found = SDL_GetBasePath();
    if (!found || SDL_strlcpy(folder, found, COP_PATH_SIZE) >= COP_PATH_SIZE) {
        folder[0] = '\0';
    }
    cop_process_unlock();
}
