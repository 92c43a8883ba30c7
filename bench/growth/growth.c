/* Prints the growth table, which finds operations whose cost grows faster than their number.
 *
 * usage: bench_growth [TEXT]    only the rows whose "group: operation, layout" has that text in it
 *
 * It fails if a row is missed. A time is the least CPU time of several tries, and the two sizes take turns.
 *
 * The usual size is run in ten engines side by side, and its time is their mean. Both sizes then have as much data, and
 * a ratio shows how the work grows. A single small engine would fit in the processor's caches, and an operation of
 * constant time could seem to grow fortyfold. */
#include "growth.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_RATIO = 20,
    TURN_STEPS = USUAL_COUNT / 20, /* Engines that run side by side take turns of this many. */
    FEWEST_TRIES = 5,
    MOST_TRIES = 20,  /* A row that seems to be missed gets more, in case the machine was busy. */
    FRAMES_AFTER = 2, /* What is added in one frame may first run in the next. */
    GRID_SPACING = 30,
    VIEW_SIZE = 4096, /* All of the larger grid is in view. */
};

/* A row that is this slow needs no more tries. */
#define MOST_ROW_SECONDS 1.0

static void step(const trial *t) {
    if (!cop_engine_step(t->engine, FRAME_SECONDS)) {
        exit(EXIT_FAILURE); /* The engine is strict, and has printed the error. */
    }
}

static trial begin_trial(layout chosen, int count) {
    trial t = {.chosen = chosen, .count = count, .items = allocate((size_t)count, sizeof(item))};
    t.engine = cop_engine_create(
        &(cop_engine_def){.display = COP_DISPLAY_NONE, .design_size = {VIEW_SIZE, VIEW_SIZE}, .strict = true});
    cop_director_push(t.engine, cop_scene_create(t.engine), NULL);
    step(&t);
    int columns = (int)sqrt(count);
    for (int i = 0; i < count; i++) {
        int line = i / columns;
        t.items[i].place = (cop_vec2){(float)(i % columns * GRID_SPACING), (float)(line * GRID_SPACING)};
        snprintf(t.items[i].name, NAME_SIZE, "name %d", i);
    }
    return t;
}

static void end_trial(trial *t) {
    cop_engine_destroy(t->engine);
    free(t->items);
}

static void prepare(trial *t, const row *r) {
    t->root = cop_node_create(cop_director_scene(t->engine), NULL);
    for (int i = 0; i < t->count; i++) {
        t->items[i].host = i == 0 || t->chosen == SPREAD ? cop_node_create(t->root, NULL) : t->items[0].host;
    }
    for (int i = 0; r->prepare && i < t->count; i++) {
        r->prepare(t, i);
    }
    step(t);
}

/* Runs trials of one size side by side, and returns the seconds that each took. */
static double time_try(trial *trials, int trial_count, const row *r) {
    for (int each = 0; each < trial_count; each++) {
        prepare(&trials[each], r);
    }
    double start = thread_seconds();
    for (int first = 0; r->operate && first < trials->count; first += TURN_STEPS) {
        for (int each = 0; each < trial_count; each++) {
            for (int i = first; i < first + TURN_STEPS; i++) {
                r->operate(&trials[each], i);
            }
        }
    }
    for (int i = 0; i < FRAMES_AFTER * trial_count; i++) {
        step(&trials[i % trial_count]);
    }
    double seconds = thread_seconds() - start;
    for (int each = 0; each < trial_count; each++) {
        cop_node_destroy(trials[each].root);
        step(&trials[each]);
    }
    return seconds / trial_count;
}

/* Returns whether the row is met. */
static bool print_row(const char *title, const row *r, layout chosen) {
    trial usual[GROWTH];
    for (int i = 0; i < GROWTH; i++) {
        usual[i] = begin_trial(chosen, USUAL_COUNT);
    }
    trial large = begin_trial(chosen, GROWTH * USUAL_COUNT);
    double usual_seconds = INFINITY;
    double large_seconds = INFINITY;
    double start = thread_seconds();
    for (int i = 0; i < MOST_TRIES && thread_seconds() - start < MOST_ROW_SECONDS; i++) {
        usual_seconds = fmin(usual_seconds, time_try(usual, GROWTH, r));
        large_seconds = fmin(large_seconds, time_try(&large, 1, r));
        if (i + 1 >= FEWEST_TRIES && large_seconds <= MOST_RATIO * usual_seconds) {
            break;
        }
    }
    for (int i = 0; i < GROWTH; i++) {
        end_trial(&usual[i]);
    }
    end_trial(&large);
    double ratio = large_seconds / usual_seconds;
    printf("| %-70s | %7.3f | %8.3f | %5.1f | %-6s |\n", title, usual_seconds * 1000, large_seconds * 1000, ratio,
           ratio <= MOST_RATIO ? "met" : "MISSED");
    fflush(stdout);
    return ratio <= MOST_RATIO;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        const row *rows;
    } groups[] = {{"nodes", node_rows},         {"actions", action_rows},  {"tasks", task_rows},
                  {"listeners", listener_rows}, {"hitboxes", hitbox_rows}, {"bodies", body_rows},
                  {"maps", map_rows},           {"widgets", widget_rows},  {"text", text_rows},
                  {"files", file_rows}};
    static const char *const layout_names[] = {[SPREAD] = "spread", [PILED] = "piled", [DEEP] = "deep"};
    printf("CPU ms for %d and for %d, with the %d frames that follow. The ratio may be at most %d\n\n", USUAL_COUNT,
           GROWTH * USUAL_COUNT, FRAMES_AFTER, MOST_RATIO);
    printf("| %-70s |   Usual |  Tenfold | Ratio |        |\n|---|--:|--:|--:|---|\n", "Operation");
    int rows = 0;
    int met = 0;
    for (size_t group = 0; group < sizeof groups / sizeof groups[0]; group++) {
        for (const row *r = groups[group].rows; r->name; r++) {
            for (unsigned chosen = SPREAD; chosen <= DEEP; chosen *= 2) {
                char title[128];
                snprintf(title, sizeof title, "%s: %s, %s", groups[group].name, r->name, layout_names[chosen]);
                if ((r->layouts & chosen) && (argc < 2 || strstr(title, argv[1]))) {
                    met += print_row(title, r, (layout)chosen);
                    rows++;
                }
            }
        }
    }
    printf("\n%d of %d rows are met\n", met, rows);
    return rows > 0 && met == rows ? EXIT_SUCCESS : EXIT_FAILURE;
}
