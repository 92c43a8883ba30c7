/* The game's side of a run that has a supervisor. It records the run, catches up with one that an earlier process
 * began, keeps the inspector's timeline, and asks for a successor when the player wants to go back.
 *
 * All of these are for the platform side and, but for cop_rerun_reveal, while the game side is at rest. */
#ifndef COP_APP_RERUN_RERUN_H
#define COP_APP_RERUN_RERUN_H

#include "app/flags.h"
#include "app/replay/playback.h"
#include "app/replay/recording.h"
#include "app/rerun/devices.h"
#include "app/rerun/messages.h"
#include "app/rerun/supervisor.h"

typedef struct cop_rerun {
    cop_app *app;
    cop_playback *playback;     /* May be null. */
    cop_supervisor *supervisor; /* Null unless it is in this process. */
    cop_mailbox mailbox;
    int64_t supervisor_check; /* When next to see whether that is still alive. */
    int32_t number;
    char folder[COP_PATH_SIZE], source[COP_PATH_SIZE];
    cop_message start;

    cop_timeline timeline;
    cop_marks past, future; /* Those of this process's recording, and of the one that it plays. */
    uint32_t listed_past, first_future;
    bool marks_are_stale;
    bool differs; /* Somewhere in the run, as this process or an earlier one has found. */
    cop_mark difference;
    int64_t work_began;

    bool on_its_way;      /* To `timeline.target`, in this process. */
    bool pauses_there;    /* It is a seek, and not the catching up of a new process. */
    bool revealed, shown; /* The window has been; the supervisor has been told. */
    bool waiting;         /* For a successor, which is to go to `wanted`. */
    bool leaving;         /* That has taken over, and no more frames are to run. */
    cop_bookmark wanted, reported;
    uint64_t focused_frame; /* The last in which the player was at the game. */

    cop_device_states heard, real;
    bool missed_input; /* So those two may differ. */
} cop_rerun;

/* Before there is an engine. Returns whether the game takes part in such a run: one that has started this process, or
 * one of its own if it is being inspected or watched. It then changes `def` and `flags` to suit. */
bool cop_rerun_join(cop_rerun *self, cop_engine_def *def, cop_flags *flags);
/* Where the window is to open, hidden, or null. */
const cop_window_place *cop_rerun_place(const cop_rerun *self);
/* Before the game starts, in place of the beginning of `playback`, which may be null, and of --record. `recording`
 * stays null for a window that only tells of a failure. It reports its own errors. */
bool cop_rerun_begin(cop_rerun *self, cop_app *app, cop_playback *playback, const cop_flags *flags,
                     cop_recording **recording);

/* In place of cop_app_admit. */
bool cop_rerun_admit(cop_rerun *self);
/* The same, now and then while it catches up. Returns whether the window has progress to show. */
bool cop_rerun_glance(cop_rerun *self);
/* After the start, and after each frame: once the game has caught up, or has had its list skipped. */
void cop_rerun_note_frame(cop_rerun *self, const cop_draw_list *list);
/* Before each present. */
void cop_rerun_reveal(cop_rerun *self);

/* Once the game has stopped. After a failure it keeps the window for a moment, until another tells of that. */
void cop_rerun_end(cop_rerun *self);
/* Once the engine is gone. A process that has the supervisor stays for its successors, and gives the last one's exit
 * status. */
int cop_rerun_close(cop_rerun *self, int status);

/* Between rerun.c and steering.c. */

/* Where the run stands, for a successor that is to go on from here. */
cop_bookmark cop_rerun_bookmark(const cop_rerun *self);
/* The same for one whose code has changed, which plays any loop. */
cop_bookmark cop_rerun_bookmark_for_edit(const cop_rerun *self);
/* Stands still until a successor has gone to the bookmark, and tells the supervisor with that kind of report. */
void cop_rerun_hand_on(cop_rerun *self, cop_bookmark bookmark, cop_message_type type);
void cop_rerun_carry_out_request(cop_rerun *self);
/* Stops a seek within this process after one more frame. */
void cop_rerun_stop_seeking(cop_rerun *self);
void cop_rerun_list_marks(cop_rerun *self);

#endif
