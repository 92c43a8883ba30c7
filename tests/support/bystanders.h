/* Checks that objects which take no part in a game, such as an edit might add, do not change what it does. */
#ifndef TESTS_SUPPORT_BYSTANDERS_H
#define TESTS_SUPPORT_BYSTANDERS_H

#include "support/support.h"

/* `launch` restarts the engine with the game. That is played for so many frames with random input, alone and then among
 * bystanders that come and go. In each frame its nodes' places, its random numbers and what it has noted must agree. */
void assert_bystanders_change_nothing(void (*launch)(void), int frame_count);

#endif
