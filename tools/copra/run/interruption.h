/* Ctrl+C and the other signals that ask the command to end. */
#ifndef COMMAND_RUN_INTERRUPTION_H
#define COMMAND_RUN_INTERRUPTION_H

#include <stdbool.h>

/* From now on they are only noted. */
void interruption_catch(void);
bool interruption_has_come(void);
/* Whether one has come since the last call that the game has not had too, as it has Ctrl+C from the terminal. */
bool interruption_take_for_game(void);

#endif
