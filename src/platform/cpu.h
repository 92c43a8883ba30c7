/* What the processor can do. */
#ifndef COP_PLATFORM_CPU_H
#define COP_PLATFORM_CPU_H

#include <stdbool.h>

/* SDL_CPU_FEATURE_MASK=-avx2 in the environment makes this false. */
bool cop_cpu_has_avx2(void);
/* How many threads can run at once. */
int cop_cpu_count(void);

#endif
