/* Frames that nobody will see, while a run catches up. */
#ifndef COP_APP_SKIPPING_H
#define COP_APP_SKIPPING_H

#include "app/app.h"

/* In place of cop_app_draw, and just as good for all that later frames can show or read. Both are for while the game
 * side is at rest. It may take the list's arrays, and leave it others. */
void cop_app_skip(cop_app *app, cop_draw_list *list);
/* Brings the picture up to date with the lists that were skipped. It comes before any other is drawn. */
void cop_app_end_skipping(cop_app *app);

#endif
