/* Tells the player when their progress cannot be saved, as on a full disk or in a browser that forbids it. */
#ifndef COMMON_SAVE_WARNING_H
#define COMMON_SAVE_WARNING_H

#include <copra/copra.h>

/* Gives the words, in the language that the player has chosen by then. */
typedef const char *(*save_warning_text_fn)(cop_engine engine);

/* Call it once, at the start. The warning lies over whatever is on the screen for a few seconds, or until it is tapped,
 * and comes only once in a run. With no `text_of` it is in English. */
void save_warning_start(cop_engine engine, save_warning_text_fn text_of);

#endif
