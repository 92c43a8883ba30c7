/* The standard flags. */
#ifndef COP_APP_FLAGS_H
#define COP_APP_FLAGS_H

#include "base/core.h"

enum { COP_MAX_CONTEXT_LOSSES = 64 };

/* Those that are not options of the engine's def. */
typedef struct cop_flags {
    bool help, headless, no_render, inspect, monkey;
    bool has_seed, has_frames;
    uint64_t frames, seek;
    const char *screenshot, *stats_json, *record, *replay, *trace;
    char arguments[256]; /* The game's own, as far as they fit. */
    uint64_t context_losses[COP_MAX_CONTEXT_LOSSES];
    size_t context_loss_count;
} cop_flags;

/* Changes `def` as the flags say. Arguments that are not standard flags, and all after "--", are the game's. */
bool cop_flags_read(int argc, char **argv, cop_engine_def *def, cop_flags *flags, cop_cause *cause);
void cop_flags_print_help(void);

#endif
