/* The error that ended a game's scripts, or under `copra run` its build or its process. */
#ifndef LUA_PLAYER_FAILURE_H
#define LUA_PLAYER_FAILURE_H

#include <copra/engine.h>

enum {
    MESSAGE_SIZE = 8192, /* A longer message ends in "...". */
    TRACEBACK_SIZE = 65536,
    FILE_NAME_SIZE = 1024,
    LINES_AROUND = 3,
    SOURCE_LINE_SIZE = 400,
};

/* It needs no more memory, which may be what has run out. */
typedef struct failure {
    char message[MESSAGE_SIZE];
    /* The message, and beneath it a line for each call. */
    char report[MESSAGE_SIZE + TRACEBACK_SIZE];
    size_t traceback_start;

    /* These may be null. */
    const char *kind;   /* In place of "Error". */
    const char *moment; /* Such as "frame 120". */
    const char *output; /* Lines from a compiler or from the game, to show last. */
    const char *keys;   /* What the player can do, other than copy and quit. */
} failure;

/* The lines of a script round the one that failed. */
typedef struct excerpt {
    char file[FILE_NAME_SIZE]; /* "" if the failure names no script of the game. */
    int line, first_line, count;
    char lines[2 * LINES_AROUND + 1][SOURCE_LINE_SIZE];
    size_t place_size; /* How much of the message is "file:line: ". */
} excerpt;

void failure_set(failure *self, const char *message, const char *traceback);
/* Reports it as the engine's error, or as several if it is longer than one can be. One that `is_fatal` goes through
 * cop_engine_fail(). */
void failure_report(const failure *self, cop_engine engine, bool is_fatal);
void failure_find_excerpt(const failure *self, cop_engine engine, excerpt *out);

#endif
