/* Prints the calls that led to a crash, for whoever has started the game and asked for that. */
#ifndef COP_PLATFORM_CRASH_H
#define COP_PLATFORM_CRASH_H

/* Nothing here does anything unless the environment has this as "1". */
#define COP_BACKTRACE_VARIABLE "COPRA_BACKTRACE"
/* What the environment has as this is printed after the calls. */
#define COP_CRASH_NOTE_VARIABLE "COPRA_CRASH_NOTE"
/* A report on stderr is a line that starts with this, and then a line for each call, as a sanitizer would write it:
 * "    #3 in FUNCTION (MODULE+0xOFFSET)". The function is left out unless the system knows it. */
#define COP_CRASH_HEADING "copra: crashed"
/* The heading goes on with this if the stack has run out. */
#define COP_CRASH_OVERFLOW " with a stack overflow"

enum { COP_MOST_CRASH_CALLS = 48 };

/* From now on a crash on any thread is reported, and then ends the process as it would have. A signal that has a
 * handler already is left to that. */
void cop_crash_watch(void);
/* Sets both variables for this process, and then watches. */
void cop_crash_ask_for_report(const char *note);

/* Sets aside room to report an overflow of this thread's stack. The same thread gives the result, which may be null, to
 * the second. */
void *cop_crash_reserve_stack(void);
void cop_crash_release_stack(void *reserve);

#endif
