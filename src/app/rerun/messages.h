/* What a supervisor and the processes of its run tell each other. Each process has a number, and three files of that
 * name in the run's folder: its orders, its reports and its recording. The first two are journals of these structs. */
#ifndef COP_APP_RERUN_MESSAGES_H
#define COP_APP_RERUN_MESSAGES_H

#include "inspector/inspector.h"
#include "platform/files.h"
#include "platform/journal.h"
#include "platform/placing.h"

/* In the environment of a process: its number, a space, and the run's folder. */
#define COP_RUN_VARIABLE "COPRA_RUN"
/* In place of a frame: as far as the recording goes. */
#define COP_END_OF_RUN UINT64_MAX

/* Where a run stands: all that a new process needs to take an old one's place. A zeroed one starts afresh. */
typedef struct cop_bookmark {
    /* The process whose recording is the run. With 0 it is the file of --replay, if there is one. */
    int32_t source;
    int32_t origin; /* The one that began it with the real saves, or 0 if it began as a replay. */
    uint64_t frame; /* To catch up to. */

    uint64_t length; /* These are as in cop_timeline. */
    double total_seconds;
    cop_loop_state loop;
    uint64_t loop_start, loop_end;
    bool differs;
    cop_mark difference;

    bool has_window, has_inspector; /* Whether those are set. */
    cop_window_place window;
    cop_vec2 asked_size; /* The def's. A game that has been changed to ask for another gets that. */
    bool unfocused;      /* As the system last told the process. */
    cop_inspector_state inspector;
} cop_bookmark;

typedef enum cop_message_type {
    COP_ORDER_START,    /* The first, with a bookmark. For one that is `aside`, `frame` is that of the failure. */
    COP_ORDER_HOLD,     /* Stand still while the game is built, and report. */
    COP_ORDER_PROGRESS, /* A successor has reached `frame`. */
    COP_ORDER_STUCK,    /* It has been in `frame` for seconds. */
    COP_ORDER_GO_ON,    /* It has been given up. */
    COP_ORDER_LEAVE,    /* It has taken over. */
    COP_ORDER_QUIT,     /* As if the player had closed the window. */

    COP_REPORT_JOINED,
    COP_REPORT_PROGRESS, /* With the `frame`. */
    COP_REPORT_CANCEL,   /* The player wants no successor after all. */
    /* These have a bookmark and the `frame` too. After the last three it runs no more frames. */
    COP_REPORT_SHOWN,   /* It has caught up, and its window is on the screen. */
    COP_REPORT_CHANGED, /* In case it crashes. */
    COP_REPORT_HELD,    /* The answer to COP_ORDER_HOLD. */
    COP_REPORT_RERUN,   /* It wants a successor, and stands still. */
    COP_REPORT_ENDED,
} cop_message_type;

typedef struct cop_message {
    uint64_t version; /* The mailbox sets it. */
    cop_message_type type;
    uint64_t frame;
    bool editing; /* With a start, as for cop_supervisor_create. */
    bool aside;   /* With a start: it is not the game, and only tells of a failure. */
    bool failed;  /* With an end. */
    bool early;   /* With an end: the game quit while it was playing a run that goes on. */
    cop_bookmark bookmark;
} cop_message;

/* One end of the two journals. A zeroed one is closed. */
typedef struct cop_mailbox {
    cop_journal *in, *out;
    bool is_foreign; /* The other end has another version of Copra. */
} cop_mailbox;

/* The path of a process's file. Returns false if that is too long. */
bool cop_run_file(char path[COP_PATH_SIZE], const char *folder, int32_t process, const char *extension);

/* The supervisor's end, which comes first. */
bool cop_mailbox_create(cop_mailbox *mailbox, const char *folder, int32_t process, cop_cause *cause);
/* The process's end. */
bool cop_mailbox_open(cop_mailbox *mailbox, const char *folder, int32_t process, cop_cause *cause);
void cop_mailbox_close(cop_mailbox *mailbox);

/* One that cannot be written is lost. Neither end waits for ever. */
void cop_mailbox_send(cop_mailbox *mailbox, cop_message message);
/* It never waits. */
bool cop_mailbox_receive(cop_mailbox *mailbox, cop_message *message);

#endif
