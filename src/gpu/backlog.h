/* Skipped draw lists, which wait until later ones have shown which of their passes matter.
 *
 * A pass matters if something that matters samples its target before that is cleared or deleted. Whatever comes after
 * the newest list may show the surface or any render target, so those matter at the end. */
#ifndef COP_GPU_BACKLOG_H
#define COP_GPU_BACKLOG_H

#include "gpu/textures.h"

typedef struct cop_backlog {
    COP_ARRAY(cop_draw_list) lists; /* The first `waiting`, oldest first. The rest only lend their arrays. */
    uint32_t waiting;
    uint32_t pruned;        /* How many of those were there when it was last pruned. */
    size_t bytes;           /* What they hold, or a little more. */
    COP_ARRAY(bool) needed; /* By texture number, while pruning. */
} cop_backlog;

/* Takes the list's arrays, and leaves it empty ones. Returns false, with the list as it was, if memory runs out. */
bool cop_backlog_add(const cop_core *core, cop_backlog *backlog, cop_draw_list *list);
/* Whether enough has come in for pruning to be worth its time. */
bool cop_backlog_is_due(const cop_backlog *backlog);
/* Takes out the passes that do not matter. `next`, which may be null, will be drawn whole after the newest. */
void cop_backlog_prune(const cop_core *core, cop_backlog *backlog, const cop_gpu_textures *textures,
                       const cop_draw_list *next);
/* How many of the oldest lists to run now: those with nothing to draw, and half of all if there is no room for more. */
uint32_t cop_backlog_ready(const cop_backlog *backlog);
/* Forgets the oldest, once they have been run. */
void cop_backlog_remove(const cop_core *core, cop_backlog *backlog, uint32_t count);
void cop_backlog_free(const cop_core *core, cop_backlog *backlog);

#endif
