/* Steps through the first rows of a list and back, and prints its figures, a name and a number a line. The rows that
 * show are the same for any count, so the time of a frame should be too.
 *
 * usage: bench_list ROWS SECONDS [the standard flags] */
#include <copra/copra.h>
#include <stdio.h>
#include <stdlib.h>

#include "../workload.h"

enum { FEWEST_ROWS = 20, FRAMES_A_ROW = 4 };

typedef struct run {
    int32_t rows;
    stopwatch watch;
} run;

static void fill_row(cop_node row, int32_t index, void *user) {
    (void)user;
    cop_widget_printf(row, "Level %d", (int)index + 1);
}

static void update(cop_node list, float seconds, void *user) {
    (void)seconds;
    run *self = user;
    if (stopwatch_tick(&self->watch)) {
        cop_engine_quit(cop_node_engine(list));
    }
    const long last = FEWEST_ROWS - 1;
    cop_list_set_selected(list, (int32_t)labs(self->watch.frame / FRAMES_A_ROW % (2 * last) - last));
}

static void start(cop_engine engine, void *user) {
    run *self = user;
    cop_node scene = cop_scene_create(engine);
    cop_node list =
        cop_list_create(scene, &(cop_list_def){.count = self->rows, .fill_row = fill_row, .size = {400, 480}});
    cop_node_pin(list, NULL);
    cop_schedule_update(list, &(cop_update_def){.fn = update, .user = self});
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    long rows = argc >= 3 ? strtol(argv[1], NULL, 10) : 0;
    if (rows < FEWEST_ROWS || rows > INT32_MAX) {
        fputs("usage: bench_list ROWS SECONDS [the standard flags], with at least 20 rows\n", stderr);
        return EXIT_FAILURE;
    }
    run self = {(int32_t)rows, {.seconds = strtod(argv[2], NULL)}};
    cop_engine_def def = {
        .design_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
        .display = COP_DISPLAY_OFFSCREEN,
        .on_start = start,
        .user = &self,
        .strict = true,
    };
    return cop_app_run(&def, argc, argv);
}
