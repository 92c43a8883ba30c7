/* The transcript: all that saved data tells the game, and nothing more, as questions and their answers. A recording
 * notes the answers. A replay keeps its saved data in memory, and puts the recorded answers in place of its own. */
#ifndef COP_STORAGE_TRANSCRIPT_H
#define COP_STORAGE_TRANSCRIPT_H

#include "base/core.h"

/* Replay files hold these numbers. docs/replay.md says what each answer holds. */
typedef enum cop_question_kind {
    /* The answer depends on when it is asked, so these are replayed in order. */
    COP_ASK_COUNT,
    COP_ASK_READ_SAVE,
    COP_ASK_WRITE_SAVE,
    COP_ASK_REMOVE_SAVE,
    COP_ASK_SAVE_EXISTS,
    COP_ASK_LIST_SAVES,
    COP_ASK_NEWS,
    /* These are asked at most once for each name, and again only after news of it, so a replay looks them up. */
    COP_ASK_TYPE = 16,
    COP_ASK_VALUE,
    COP_ASK_KEYS,
    /* So are these, but they are noted only if something went wrong. The name is the number of the try. */
    COP_ASK_LOAD = 32,
    COP_ASK_FLUSH,
    COP_ASK_ROOM,
} cop_question_kind;

typedef struct cop_question {
    cop_question_kind kind;
    const char *name;    /* A key, a save's name, or "". */
    bool has_own_answer; /* Once a replay differs, its own disk answers this, and not the recording. */
} cop_question;

typedef struct cop_answer {
    uint32_t status, number;
    const void *bytes; /* Those of a replay last until the next question, and a zero byte follows them. */
    size_t size;
    bool out_of_turn; /* The replay differs, and took this from elsewhere in the recording. */
    cop_cause cause;
} cop_answer;

/* Either function may be null. Neither runs the game's code. */
typedef struct cop_transcript {
    /* Returns whether it replaced the answer. That comes from a file, so check it before use. */
    bool (*replay)(void *playback, const cop_question *question, cop_answer *answer);
    void *playback;
    /* It gets the answer after that. */
    void (*note)(void *recording, const cop_question *question, const cop_answer *answer);
    void *recording;
} cop_transcript;

/* The engine's, to be set before the game first uses saved data. Null if memory ran out. */
cop_transcript *cop_storage_transcript(cop_core *core);

#endif
