/* Turns what happens into the bytes of a replay file. */
#ifndef COP_APP_REPLAY_WRITER_H
#define COP_APP_REPLAY_WRITER_H

#include "app/replay/format.h"

/* A zeroed one, with its core set, is ready. */
typedef struct cop_replay_writer {
    const cop_core *core;
    cop_bytes bytes; /* The caller takes them away, after each call, by setting their count to 0. */
    bool starved;
    cop_replay_history history;
    uint32_t check, unchecked_records;
} cop_replay_writer;

void cop_replay_write_header(cop_replay_writer *writer, const cop_replay_header *header);
/* `hash` is that of the frame before, or null if there was none. */
void cop_replay_write_input(cop_replay_writer *writer, const cop_frame_input *input, const uint32_t *hash);
void cop_replay_write_answer(cop_replay_writer *writer, cop_replay_key key, const cop_answer *answer);
void cop_replay_write_end(cop_replay_writer *writer, const uint32_t *hash);

#endif
