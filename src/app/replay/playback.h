/* --replay: feeds a game the inputs of a recording, and checks each frame against it. */
#ifndef COP_APP_REPLAY_PLAYBACK_H
#define COP_APP_REPLAY_PLAYBACK_H

#include "app/app.h"
#include "app/replay/reader.h"

typedef struct cop_playback {
    cop_core heap; /* The file is read before there is an engine, and this lends it an allocator. */
    cop_bytes file;
    cop_replay_reader reader;
    cop_replay_header header;
    cop_app *app;
    cop_disk scratch;       /* In memory, for the game's writes. */
    const char *arguments;  /* The game's own. */
    uint64_t frames_wanted; /* By --frames, or 0. */
    uint64_t frame;         /* The one that is running, or 0 at the start. */
    bool over;              /* No more frames are to be run. */
    bool cut_short;         /* By --frames, or by whoever is watching. */
    bool loses_context;     /* The recording did before this frame. What that wiped may be the very bug. */
    bool differs;
    bool told;            /* Of the difference, in a notice. */
    cop_cause difference; /* The first. */
    cop_cause other_font; /* The first system font that is not as it was recorded, or "". */
} cop_playback;

/* Reads the file, and changes `def` to what it was recorded with. Close it even if this fails. */
bool cop_playback_open(cop_playback *playback, const char *path, cop_engine_def *def, cop_cause *cause);
void cop_playback_close(cop_playback *playback);

/* The rest is for while the game side is at rest. */

/* Before the game starts. Returns false if memory ran out. */
bool cop_playback_begin(cop_playback *playback, cop_app *app);
/* After the start, with no list, and after each frame. It sets `over` unless there is an input to go on with. */
void cop_playback_check(cop_playback *playback, const cop_draw_list *list);
/* Replaces all of the input but its frame's number. */
void cop_playback_feed(cop_playback *playback, cop_frame_input *input);
/* Once the game has stopped. Returns false, with the cause, if it did not do what was recorded. */
bool cop_playback_judge(const cop_playback *playback, cop_cause *cause);

/* Between playback.c and answers.c. */

/* Notes that this frame differs, if it is the first to. */
void cop_playback_differ(cop_playback *playback, const char *how);
/* Returns false if memory ran out. */
bool cop_playback_take_over_storage(cop_playback *playback);

#endif
