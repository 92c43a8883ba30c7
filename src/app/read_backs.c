/* The pipelined loop cannot have pixels sooner than two frames on, so the other loops wait as long. */
#include "app/read_backs.h"

#include <string.h>

enum { DELAY = 2 };

void cop_read_backs_take(const cop_core *core, cop_read_backs *waiting, cop_gpu *gpu, const cop_draw_list *list) {
    for (uint32_t i = 0; i < list->reads.count && cop_array_reserve(core, waiting, waiting->count + 1); i++) {
        const cop_read_request *request = &list->reads.items[i];
        size_t size = (size_t)request->area.width * (size_t)request->area.height * sizeof(cop_color);
        cop_color *pixels = size > 0 ? cop_allocate_zeroed(core, size) : NULL;
        if (pixels && gpu) {
            cop_gpu_read_back(gpu, request, pixels);
        }
        waiting->items[waiting->count++] =
            (cop_read_back){list->frames + DELAY, request->number, pixels, pixels ? size : 0};
    }
}

void cop_read_backs_send(const cop_core *core, cop_read_backs *waiting, uint64_t frame, cop_signals *signals) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < waiting->count; i++) {
        cop_read_back read = waiting->items[i];
        cop_signal signal = {.type = COP_SIGNAL_PIXELS, .code = (int32_t)read.number, .detail = (int32_t)read.size};
        if (read.due <= frame && cop_signals_add_bytes(core, signals, signal, read.pixels, read.size)) {
            cop_free(core, read.pixels, read.size);
        } else {
            waiting->items[kept++] = read;
        }
    }
    waiting->count = kept;
}

void cop_read_backs_free(const cop_core *core, cop_read_backs *waiting) {
    for (uint32_t i = 0; i < waiting->count; i++) {
        cop_free(core, waiting->items[i].pixels, waiting->items[i].size);
    }
    cop_array_free(core, waiting);
}
