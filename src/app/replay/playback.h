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
    bool over;              /* No more frames are to be fed. */
    /* It is of a run that an earlier process began, with code that may have changed. So a difference is no failure. */
    bool resumes;
    bool goes_on;                /* Its end is not the game's: the player takes over there. */
    bool has_own_saves;          /* It reads saved data for itself, as storage/rerun.h has it, and not from the file. */
    bool is_trial;               /* It has been cut on purpose, so not even a strict game stops for a difference. */
    bool taken_over;             /* The player has the game now. */
    cop_window_requests put_off; /* For when the player takes over. */
    cop_signals gathered;        /* What this frame's input would have been. */
    bool cut_short;              /* By --frames, or by whoever is watching. */
    bool loses_context;          /* The recording did before this frame. What that wiped may be the very bug. */
    bool differs;
    bool told;                /* Of the difference, in a notice. */
    uint64_t different_frame; /* The first. */
    const char *difference;   /* How. */
    cop_cause other_font;     /* The first system font that is not as it was recorded, or "". */
} cop_playback;

/* Reads the file, and changes `def` to what it was recorded with. Close it even if this fails. */
bool cop_playback_open(cop_playback *playback, const char *path, cop_engine_def *def, cop_cause *cause);
void cop_playback_close(cop_playback *playback);

/* The rest is for while the game side is at rest. */

/* Before the game starts. Returns false if memory ran out. */
bool cop_playback_begin(cop_playback *playback, cop_app *app);
/* After the start, with no list, and after each frame. It sets `over` unless there is an input to go on with. */
void cop_playback_check(cop_playback *playback, const cop_draw_list *list);
/* Replaces the input, but for its frame's number and what the recording cannot know. */
void cop_playback_feed(cop_playback *playback, cop_frame_input *input);
/* A replayed game must not move the window or touch the clipboard. Only its title stays in `requests`. */
void cop_playback_put_off_requests(cop_playback *playback, cop_window_requests *requests);
/* Once the game has stopped. Returns false, with the cause, if it did not do what was recorded. */
bool cop_playback_judge(const cop_playback *playback, cop_cause *cause);

/* Between playback.c, answers.c and outside.c. */

/* Notes that this frame differs, if it is the first to. `how` is static text. */
void cop_playback_differ(cop_playback *playback, const char *how);
/* Returns false if memory ran out. */
bool cop_playback_take_over_storage(cop_playback *playback);
/* Makes the recorded signals of this frame into those that the game is to have, with some of `gathered`. */
void cop_playback_merge_signals(const cop_playback *playback, cop_signals *recorded);

#endif
