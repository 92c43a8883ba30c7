/* Pixels that have been read back, and wait for the input of the frame after the next. */
#ifndef COP_APP_READ_BACKS_H
#define COP_APP_READ_BACKS_H

#include "gpu/gpu.h"

typedef struct cop_read_back {
    uint64_t due; /* A frame's number. */
    uint32_t number;
    cop_color *pixels; /* Null if memory ran out. */
    size_t size;
} cop_read_back;

typedef COP_ARRAY(cop_read_back) cop_read_backs;

/* Carries out the list's reads. With no `gpu` the pixels are all zero. */
void cop_read_backs_take(const cop_core *core, cop_read_backs *waiting, cop_gpu *gpu, const cop_draw_list *list);
/* Moves those that are due by `frame` to the signals. */
void cop_read_backs_send(const cop_core *core, cop_read_backs *waiting, uint64_t frame, cop_signals *signals);
void cop_read_backs_free(const cop_core *core, cop_read_backs *waiting);

#endif
