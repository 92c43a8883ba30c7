/* The run of one case: its engine, its memory, and what went wrong. */
#include "trial.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct block {
    struct block *next;
    max_align_t data[];
} block;

COP_PRINTF(2, 0) static void add_problem(trial *t, const char *format, va_list arguments) {
    if (t->broken || t->problems++ >= REPORTED_PROBLEMS) {
        return;
    }
    char problem[sizeof t->report / REPORTED_PROBLEMS - 2];
    vsnprintf(problem, sizeof problem, format, arguments);
    size_t used = t->problems == 1 ? 0 : strlen(t->report);
    snprintf(t->report + used, sizeof t->report - used, "%s%s", used > 0 ? "; " : "", problem);
}

void differ(trial *t, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_problem(t, format, arguments);
    va_end(arguments);
}

void refuse(trial *t, const char *format, ...) {
    /* A refusal says more than any difference that came before it. */
    if (!t->broken) {
        t->problems = 0;
    }
    va_list arguments;
    va_start(arguments, format);
    add_problem(t, format, arguments);
    va_end(arguments);
    t->broken = true;
}

static void on_error(cop_engine engine, const char *message, void *user) {
    (void)engine;
    refuse(user, "the engine reported: %s", message);
}

void open_engine(trial *t, cop_engine_def def) {
    def.display = COP_DISPLAY_NONE;
    def.on_error = on_error;
    def.user = t;
    t->engine = cop_engine_create(&def);
    if (COP_IS_NULL(t->engine)) {
        refuse(t, "the engine did not start");
    }
}

cop_node open_scene(trial *t) {
    cop_node scene = cop_scene_create(t->engine);
    cop_director_push(t->engine, scene, NULL);
    run_frame(t, 0);
    return scene;
}

void close_engine(trial *t) {
    cop_engine_destroy(t->engine);
    t->engine = (cop_engine){0};
}

void run_frame(trial *t, double seconds) {
    if (!t->broken && !cop_engine_step(t->engine, seconds)) {
        refuse(t, "the engine did not go on after a step of %g s", seconds);
    }
}

cop_node node_named(trial *t, cop_node scene, const char *name) {
    cop_node node = strcmp(name, "scene") == 0 ? scene : cop_node_find(scene, name);
    if (COP_IS_NULL(node)) {
        refuse(t, "there is no node \"%s\"", name);
        return scene;
    }
    return node;
}

cop_vec2 anchor_offset(cop_node node) {
    cop_vec2 anchor = cop_node_anchor(node);
    cop_vec2 size = cop_node_size(node);
    return (cop_vec2){anchor.x * size.x, anchor.y * size.y};
}

void *allocate(trial *t, size_t count, size_t size) {
    block *added = calloc(1, sizeof *added + count * size);
    if (!added) {
        fputs("conformance: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    added->next = t->blocks;
    t->blocks = added;
    return added->data;
}

void end_trial(trial *t) {
    while (t->blocks) {
        block *next = t->blocks->next;
        free(t->blocks);
        t->blocks = next;
    }
}
