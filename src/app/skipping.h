/* Frames that nobody will see, while a run catches up. */
#ifndef COP_APP_SKIPPING_H
#define COP_APP_SKIPPING_H

#include "app/app.h"

/* In place of cop_app_draw, and just as good for all that later frames can show or read. It is for while the game side
 * is at rest, and may take the list's arrays and leave it others. The next cop_app_draw brings the picture up to date,
 * even if its own list is empty. */
void cop_app_skip(cop_app *app, cop_draw_list *list);

#endif
