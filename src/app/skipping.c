/* Draws no more of a skipped list than later frames depend on. */
#include "app/skipping.h"

void cop_app_skip(cop_app *app, cop_draw_list *list) {
    cop_app_draw(app, list);
}

void cop_app_end_skipping(cop_app *app) {
    (void)app;
}
