/* What the rows of the catch-up table share. They run whole programs, in a working folder that is thrown away. */
#ifndef BENCH_CATCH_UP_H
#define BENCH_CATCH_UP_H

#include <stdbool.h>
#include <sys/types.h>

enum { RUNS = 5 };

/* `arguments` end with null. What the program prints goes to output.txt. Returns 0 if it cannot be started. */
pid_t start_program(const char *const *arguments);
/* Waits for it too, and returns whether it succeeded. */
bool run_program(const char *const *arguments);
#define RUN_PROGRAM(...) run_program((const char *const[]){__VA_ARGS__, NULL})

/* Each prints its table, and returns false if a run failed. */
bool print_games(void);
bool print_saving(void);

#endif
