/* Turns the bytes of a replay file back into what happened. Nothing in them is trusted. */
#ifndef COP_APP_REPLAY_READER_H
#define COP_APP_REPLAY_READER_H

#include "app/replay/format.h"

/* Where an answer is. */
typedef struct cop_replay_place {
    cop_replay_key key;
    const uint8_t *record;
    uint64_t inputs; /* How many come before it. */
} cop_replay_place;

/* One signal of a background load's progress. */
typedef struct cop_replay_arrival {
    int32_t serial;
    float began;     /* The load's frame. */
    uint64_t inputs; /* How many come before it. */
} cop_replay_arrival;

typedef struct cop_replay_reader {
    const cop_core *core; /* For its allocator. */
    const uint8_t *start, *next, *end;
    bool ran_out, damaged, starved;
    bool skimming; /* Blocks are stepped over. */
    cop_replay_history history;
    uint32_t check;
    const uint8_t *checked; /* How far `check` reaches. */
    cop_bytes block;
    uint64_t version;
    uint64_t inputs;                        /* How many have been read. */
    COP_ARRAY(cop_replay_place) places;     /* In the order of their keys, and then of the file. */
    COP_ARRAY(cop_replay_arrival) arrivals; /* By serial, and then in the order of the file. */
    /* The frames that another input follows, and their time. So that leaves out one that quit or crashed. */
    uint64_t frames;
    double seconds;
    bool has_input;
    /* If the file stops at its size limit, how many inputs it has, and otherwise 0. The last of them is never given,
     * since the answers of its frame may be missing. */
    uint64_t full_at;
} cop_replay_reader;

/* What is next. A record that the end of the file cuts short counts as not there, and so does an answer that is
 * only ever looked up. */
typedef enum cop_replay_next { COP_NEXT_NOTHING, COP_NEXT_INPUT, COP_NEXT_ANSWER, COP_NEXT_END } cop_replay_next;

/* Reads the header, and checks all the rest. The bytes must outlast the reader, which is closed even if this fails. */
bool cop_replay_open(cop_replay_reader *reader, const cop_core *core, const uint8_t *bytes, size_t size,
                     cop_replay_header *header, cop_cause *cause);
void cop_replay_close(cop_replay_reader *reader);

cop_replay_next cop_replay_peek(cop_replay_reader *reader);
/* Whether the next record has the hash of the frame before it. */
bool cop_replay_peek_hash(cop_replay_reader *reader, uint32_t *hash);

/* Each of these takes the record that cop_replay_peek has announced, and returns false if a block in it is damaged or
 * memory ran out. */

/* Fills in all but the frame's number. */
bool cop_replay_read_input(cop_replay_reader *reader, cop_frame_input *input);
/* It also returns false, and takes nothing, if the answer is to another question. */
bool cop_replay_take_answer(cop_replay_reader *reader, cop_replay_key key, cop_answer *answer);
void cop_replay_skip_answer(cop_replay_reader *reader);
void cop_replay_read_end(cop_replay_reader *reader);

/* The answer to that question from this frame, or else the last before it, or else the first after it. Like
 * cop_replay_take_answer, it leaves `answer` alone if it returns false. */
bool cop_replay_find_answer(cop_replay_reader *reader, cop_replay_key key, cop_answer *answer);
/* Whether any answer to that question has this status and number. */
bool cop_replay_has_answer(cop_replay_reader *reader, cop_replay_key key, const cop_answer *answer);

/* The answer to that question that has this many before it in the file. */
bool cop_replay_answer_at(cop_replay_reader *reader, cop_replay_key key, uint32_t before, cop_answer *answer);
/* Whether an input that is still to be read tells of the load that this signal is for. */
bool cop_replay_awaits_load(const cop_replay_reader *reader, const cop_signal *signal);

#endif
