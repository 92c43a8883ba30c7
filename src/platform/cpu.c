/* Asks SDL about the processor. */
#include "platform/cpu.h"

#include <SDL3/SDL.h>

bool cop_cpu_has_avx2(void) {
    return SDL_HasAVX2();
}

int cop_cpu_count(void) {
    return SDL_GetNumLogicalCPUCores();
}
