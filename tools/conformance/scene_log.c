/* Compares two logs of a director's callbacks. */
#include "scene_log.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct entry {
    const char *text;
    const char *what; /* The text without its frame. */
    long frame;
    bool unordered;
    bool may_be_later;
    bool matched;
} entry;

typedef struct entries {
    entry *items;
    size_t count;
} entries;

static entry parse_entry(trial *t, const char *text, const cJSON *let_go) {
    char *rest = NULL;
    entry parsed = {.text = text, .what = "", .frame = strtol(text, &rest, 10)};
    if (rest == text || *rest != ' ' || parsed.frame < 0) {
        refuse(t, "the log entry \"%s\" does not start with a frame number", text);
        return parsed;
    }
    parsed.what = rest + 1;
    const char *callback = strrchr(parsed.what, '.');
    if (callback) {
        char who[256];
        snprintf(who, sizeof who, "%.*s", (int)(callback - parsed.what), parsed.what);
        bool is_end =
            same_text(callback, ".destroy") || (same_text(callback, ".cleanup") && cJSON_IsTrue(field(let_go, who)));
        parsed.unordered = is_end || same_text(callback, ".render");
        parsed.may_be_later = is_end && field(let_go, who);
    }
    return parsed;
}

static entries parse_log(trial *t, const cJSON *log, const cJSON *let_go) {
    entries parsed = {.items = allocate(t, item_count(log), sizeof(entry))};
    EACH(t, item, log) {
        parsed.items[parsed.count++] = parse_entry(t, as_text(t, item, "log"), let_go);
    }
    return parsed;
}

static size_t next_ordered(entries log, size_t from) {
    while (from < log.count && log.items[from].unordered) {
        from++;
    }
    return from;
}

/* It stops at the first difference, since all that follows would differ too. */
static void compare_ordered(trial *t, entries actual, entries expected) {
    size_t a = next_ordered(actual, 0);
    size_t e = next_ordered(expected, 0);
    while (a < actual.count || e < expected.count) {
        const char *actual_text = a < actual.count ? actual.items[a].text : "(the end)";
        const char *expected_text = e < expected.count ? expected.items[e].text : "(the end)";
        if (!same_text(actual_text, expected_text)) {
            differ(t, "log[%zu] is \"%s\", but the data has \"%s\"", e, actual_text, expected_text);
            return;
        }
        a = next_ordered(actual, a + 1);
        e = next_ordered(expected, e + 1);
    }
}

static bool match(entries actual, const entry *wanted) {
    for (size_t i = 0; i < actual.count; i++) {
        entry *candidate = &actual.items[i];
        long delay = candidate->frame - wanted->frame;
        if (!candidate->matched && same_text(candidate->what, wanted->what) &&
            (delay == 0 || (delay == 1 && wanted->may_be_later))) {
            candidate->matched = true;
            return true;
        }
    }
    return false;
}

static void compare_unordered(trial *t, entries actual, entries expected) {
    for (size_t i = 0; i < expected.count; i++) {
        if (expected.items[i].unordered && !match(actual, &expected.items[i])) {
            differ(t, "the log lacks \"%s\", which the data has as log[%zu]", expected.items[i].text, i);
        }
    }
    for (size_t i = 0; i < actual.count; i++) {
        if (actual.items[i].unordered && !actual.items[i].matched) {
            differ(t, "the log has \"%s\", which the data lacks", actual.items[i].text);
        }
    }
}

void expect_scene_log(trial *t, const cJSON *actual, const cJSON *expected, const cJSON *let_go) {
    entries actual_entries = parse_log(t, actual, let_go);
    entries expected_entries = parse_log(t, expected, let_go);
    compare_ordered(t, actual_entries, expected_entries);
    compare_unordered(t, actual_entries, expected_entries);
}
