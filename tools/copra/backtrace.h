/* Works out how a game crashed, from its status and the last of its stderr. That has the calls if the game was started
 * with COP_BACKTRACE_VARIABLE set to "1", or was built with a sanitizer. They take up to 16 KB. */
#ifndef COMMAND_BACKTRACE_H
#define COMMAND_BACKTRACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "platform/crash.h"

enum { MOST_CRASH_CALLS = COP_MOST_CRASH_CALLS, CRASH_TEXT_SIZE = 512 };

/* What is not known is "" or 0. */
typedef struct crash_call {
    char function[CRASH_TEXT_SIZE];
    char file[CRASH_TEXT_SIZE];
    int line;
    char module[CRASH_TEXT_SIZE]; /* The path of the program or the library. */
    uint64_t offset;
} crash_call;

/* It takes about 75 KB, and owns nothing. */
typedef struct crash_report {
    char cause[CRASH_TEXT_SIZE]; /* To follow "crashed with": "a segmentation fault", "a failed assertion: x > 0". */
    uint64_t signature; /* Equal for the same crash in two runs of one build. With no calls, it is the cause's alone. */
    crash_call calls[MOST_CRASH_CALLS]; /* The innermost first. */
    int call_count;
    int own_call; /* The first that is in the game's own code, or -1. */
} crash_report;

/* `status` is as from cop_child_has_ended. Returns false if the process did not crash, but ended by itself or was told
 * to. It is quick, and starts no program. */
bool read_crash(int status, const char *errors, crash_report *crash);
/* Adds functions, files and lines, as far as addr2line or the like is installed and the game has them, and corrects
 * `own_call`. The signature stays. It may take a second, and must come before the game is built again. */
void name_crash_calls(crash_report *crash);
/* As "update_player at /game/main.c:42", or with as much as is known, down to "game+0x1a2b". */
void describe_crash_call(const crash_call *call, char *text, size_t size);

#endif
