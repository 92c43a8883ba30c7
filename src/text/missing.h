/* Tells the developer of characters that no font has: the first of each script, so that a page of them is one line. */
#ifndef COP_TEXT_MISSING_H
#define COP_TEXT_MISSING_H

#include "base/core.h"

enum { COP_MAX_MISSING_SCRIPTS = 32 };

/* A zeroed one is ready. */
typedef struct cop_missing {
    uint32_t characters[COP_MAX_MISSING_SCRIPTS];
    uint32_t count, told;
} cop_missing;

/* On the game side. */
void cop_missing_add(cop_missing *missing, uint32_t character);
/* Gives a notice for each that is new. On the main thread, while the game side is at rest. */
void cop_missing_tell(cop_missing *missing, const cop_core *core);

#endif
