/* --monkey: plays the game with seeded random input. Like a replay, it stands in for the window: it gives each frame
 * its signals, its surface and its step, and takes the game's requests. So a seed gives the same run in any loop.
 *
 * A game that quits is started again in a new process, for the next *round*.
 *
 * All of these are for the platform side, while the game side is at rest. */
#ifndef COP_APP_MONKEY_MONKEY_H
#define COP_APP_MONKEY_MONKEY_H

#include "app/app.h"
#include "app/flags.h"

enum { COP_MAX_SUSPECTS = 48 };

/* Something that the monkey did just before the game quit, and now does seldom. */
typedef struct cop_suspect {
    uint32_t deed;  /* As from cop_monkey_name_deed. */
    uint32_t quits; /* How often the game has quit after it. */
    uint32_t tries; /* How often it has been done since it was first suspected. */
} cop_suspect;

/* What one round hands on to the next. */
typedef struct cop_monkey_run {
    uint64_t seed;
    uint64_t round;  /* From 1. */
    uint64_t frames; /* Those of the rounds before. */
    cop_suspect suspects[COP_MAX_SUSPECTS];
    uint32_t suspect_count;
    char advice[COP_MESSAGE_SIZE / 3]; /* A line on how to get a failure again. */
    bool goes_on;                      /* The game has quit, and another round is due. */
} cop_monkey_run;

/* A page has no monkey, and this keeps its code out of the download. */
static inline bool cop_app_has_monkey(const cop_app *app) {
    return !COP_IS_WEB && app->monkey;
}

/* Before there is an engine. Takes up the run that an earlier process has handed on, or begins one, and changes `def`
 * and `flags` to suit this round. */
void cop_monkey_prepare(cop_monkey_run *run, cop_engine_def *def, cop_flags *flags);
/* Before the game starts. Sets `app->monkey`, and cuts the game off from the player's files. False if memory ran out.
 */
bool cop_monkey_begin(cop_app *app, cop_monkey_run *run, const cop_flags *flags);

/* Replaces all that has come from the player, but for closing the window. */
void cop_monkey_feed(cop_monkey *self, cop_frame_input *input);
/* Takes the requests that would move the real window, or reach the clipboard, out of the list. */
void cop_monkey_take_requests(cop_monkey *self, cop_draw_list *list);
/* The most frames a second, or 0 for no limit. */
double cop_monkey_rate(const cop_monkey *self);

/* After the game has stopped. Says how the run went, and returns false if the monkey has found a failure. */
bool cop_monkey_judge(cop_monkey *self);
void cop_monkey_destroy(cop_monkey *self);
/* Once the engine is gone, if the run `goes_on`. It may never return, and otherwise gives the exit status. */
int cop_monkey_start_next_round(const cop_monkey_run *run);

#endif
