/* Leaves a skipped list to the GPU's backlog, which draws no more of it than later frames depend on. */
#include "app/skipping.h"

void cop_app_skip(cop_app *app, cop_draw_list *list) {
    if (!app->gpu || list->reads.count > 0 || !cop_gpu_skip(app->gpu, list)) {
        cop_app_draw(app, list);
    } else if (cop_gpu_backlog_is_due(app->gpu)) {
        cop_app_use_context(app);
        cop_gpu_shorten_backlog(app->gpu, cop_app_note_fault, app);
    }
}
