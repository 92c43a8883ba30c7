/* Memory from an engine's allocator. Everything here returns null on failure and reports nothing: an error runs the
 * game's callback, so the caller reports once its own state is whole again. */
#ifndef COP_BASE_MEMORY_H
#define COP_BASE_MEMORY_H

#include <copra/engine.h>

typedef struct cop_core cop_core;

cop_allocator cop_default_allocator(void);

/* Any thread may use these. */
void *cop_allocate(const cop_core *core, size_t size);
void *cop_allocate_zeroed(const cop_core *core, size_t size);
void *cop_reallocate(const cop_core *core, void *block, size_t old_size, size_t new_size);
void cop_free(const cop_core *core, void *block, size_t size);

enum { COP_RECYCLER_GRAIN = 16, COP_RECYCLER_CLASSES = 257 };

/* Small blocks that were given back, by size, so that a game which makes and destroys things at a steady rate stops
 * asking the allocator. */
typedef struct cop_recycler {
    void *free[COP_RECYCLER_CLASSES];
    size_t bytes;
} cop_recycler;

/* For the game side only. A block comes zeroed. */
void *cop_take(cop_core *core, size_t size);
void cop_give_back(cop_core *core, void *block, size_t size);
char *cop_take_string(cop_core *core, const char *text);
void cop_give_back_string(cop_core *core, char *text);
void cop_recycler_empty(cop_core *core);

#endif
