/* Tells what kind of data a file holds, runs its cases and counts the outcomes. */
#include "cases.h"

#include "differences.h"
#include "kinds.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct source {
    const char *path;
    const cJSON *file;
    tally tally;
} source;

/* A cocos2d-x case is of the first kind whose field its input has. The tolerance is for a file that gives none. */
static const struct kind {
    const char *name, *input_field;
    void (*run)(trial *t, const cJSON *input, const cJSON *output);
    tolerance tolerance;
} kinds[] = {
    {"actions", "watch", run_actions, {2e-3, 0}},   {"easing", "curve", run_easing, {1e-5, 0}},
    {"scheduler", "dts", run_scheduler, {1e-5, 0}}, {"transforms", "chain", run_transforms, {2e-3, 1e-4}},
    {"events", "listeners", run_events, {0, 0}},    {"draw", "nodes", run_draw, {0, 0}},
    {"scenes", "steps", run_scenes, {0, 0}},
};

static const struct kind *kind_of(const cJSON *input) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (field(input, kinds[i].input_field)) {
            return &kinds[i];
        }
    }
    return NULL;
}

/* A number, or "A absolute plus R relative". */
static tolerance read_tolerance(trial *t, const cJSON *file, tolerance fallback) {
    static const char between[] = " absolute plus ";
    const cJSON *item = field(file, "tolerance");
    if (!cJSON_IsString(item)) {
        return item ? (tolerance){.absolute = as_number(t, item, "tolerance")} : fallback;
    }
    char *rest = NULL;
    tolerance read = {.absolute = strtod(item->valuestring, &rest), .relative = NAN};
    if (strncmp(rest, between, strlen(between)) == 0) {
        read.relative = strtod(rest + strlen(between), &rest);
    }
    if (!same_text(rest, " relative") || !isfinite(read.absolute + read.relative)) {
        refuse(t, "the tolerance \"%s\" is not a number or \"A absolute plus R relative\"", item->valuestring);
    }
    return read;
}

static void judge(source *s, const char *name, trial *t, const difference *listed) {
    if (listed && t->problems <= REPORTED_PROBLEMS && same_text(t->report, listed->report)) {
        printf("DIFFERS %s: %s: on purpose: %s\n", s->path, name, listed->reason);
        s->tally.skipped++;
    } else if (t->problems > 0) {
        printf("FAIL %s: %s: %s", s->path, name, t->report);
        if (t->problems > REPORTED_PROBLEMS) {
            printf(" (and %d more)", t->problems - REPORTED_PROBLEMS);
        }
        puts(listed ? "; the table of deliberate differences does not allow that" : "");
        s->tally.failed++;
    } else if (listed) {
        printf("FAIL %s: %s: it matches the data, so take it out of the table of deliberate differences\n", s->path,
               name);
        s->tally.failed++;
    } else {
        s->tally.passed++;
    }
    end_trial(t);
}

static void run_cocos_case(source *s, const char *name, const cJSON *data) {
    enum { INTENT, QUIRK, BUG };
    static const char *const verdicts[] = {[INTENT] = "intent", [QUIRK] = "quirk", [BUG] = "bug"};
    trial t = {0};
    if (choice_at(&t, data, "verdict", verdicts, COUNT_OF(verdicts)) != INTENT) {
        s->tally.skipped++;
        return;
    }
    const struct kind *kind = kind_of(field(data, "input"));
    if (!kind) {
        refuse(&t, "its input is of no known form");
    } else if (!t.broken) {
        t.tolerance = read_tolerance(&t, s->file, kind->tolerance);
        kind->run(&t, field(data, "input"), field(data, "output"));
    }
    judge(s, name, &t, kind ? find_difference(kind->name, name) : NULL);
}

static void run_case(source *s, const cJSON *data, size_t index) {
    char place[32];
    snprintf(place, sizeof place, "cases[%zu]", index);
    const char *name = cJSON_IsString(field(data, "name")) ? field(data, "name")->valuestring : place;
    trial t = {0};
    if (field(data, "verdict") || field(data, "input")) {
        run_cocos_case(s, name, data);
    } else if (field(data, "rect_xywh")) {
        t.tolerance = read_tolerance(&t, s->file, (tolerance){.absolute = 1e-2});
        (field(data, "pixel") ? run_camera_touch : run_camera)(&t, data);
        judge(s, name, &t, NULL);
    } else if (field(data, "policy")) {
        run_resolution(&t, data);
        judge(s, name, &t, NULL);
    } else if (field(data, "step_hz")) {
        run_fixed_step(&t, data);
        judge(s, name, &t, NULL);
    } else {
        refuse(&t, "it is of no known form");
        judge(s, name, &t, NULL);
    }
}

static void run_function(source *s, const cJSON *function) {
    trial t = {0};
    t.tolerance = read_tolerance(&t, s->file, (tolerance){.absolute = 1e-5});
    if (run_ease_function(&t, s->file, function)) {
        judge(s, function->string, &t, NULL);
    } else {
        s->tally.skipped++;
    }
}

bool run_cases(const char *path, const cJSON *file, tally *total) {
    source s = {.path = path, .file = file};
    const cJSON *cases = field(file, "cases");
    const cJSON *functions = field(file, "functions");
    if (cJSON_IsArray(cases)) {
        size_t index = 0;
        for (const cJSON *data = first_item(cases); data; data = data->next) {
            run_case(&s, data, index++);
        }
    } else if (cJSON_IsObject(functions)) {
        for (const cJSON *function = first_item(functions); function; function = function->next) {
            run_function(&s, function);
        }
    } else if (cases || (functions && field(file, "t"))) {
        printf("FAIL %s: \"cases\" needs an array, and \"functions\" an object\n", path);
        s.tally.failed++;
    } else {
        return false;
    }
    printf("%s: passed %d, failed %d, skipped %d\n", path, s.tally.passed, s.tally.failed, s.tally.skipped);
    total->passed += s.tally.passed;
    total->failed += s.tally.failed;
    total->skipped += s.tally.skipped;
    return true;
}
