/* Random edits of a text field, against a simple model in which each step of undo is a copy of the whole state. */
#include <string.h>

#include "support/widgets.h"

enum { SHIFT = COP_MODIFIER_SHIFT, CONTROL = COP_MODIFIER_CONTROL, LIMIT = 12, UNDO_STEPS = 31 };
typedef enum run { ALONE, TYPING, ERASING } run;

/* The text is ASCII, so a byte is a grapheme. */
typedef struct snapshot {
    char text[LIMIT + 1];
    size_t start, caret;
} snapshot;

typedef struct model {
    snapshot now;
    struct {
        snapshot before, after;
    } steps[UNDO_STEPS];
    size_t done, count;
    run last;
    char clipboard[LIMIT + 1];
} model;

static size_t roll(size_t count) {
    return (size_t)cop_random_int(engine, 0, (int32_t)count - 1);
}

static size_t low_of(const snapshot *s) {
    return s->start < s->caret ? s->start : s->caret;
}

static size_t high_of(const snapshot *s) {
    return s->start + s->caret - low_of(s);
}

static void replace(model *m, size_t from, size_t to, const char *text, run kind) {
    snapshot before = m->now;
    size_t room = LIMIT - strlen(before.text) + (to - from);
    size_t added = strlen(text) < room ? strlen(text) : room;
    memcpy(m->now.text + from, text, added);
    memcpy(m->now.text + from + added, before.text + to, strlen(before.text + to) + 1);
    m->now.start = m->now.caret = from + added;
    if (strcmp(before.text, m->now.text) == 0) {
        return;
    }
    if (kind == ALONE || kind != m->last) {
        if (m->done == UNDO_STEPS) {
            memmove(m->steps, m->steps + 1, --m->done * sizeof m->steps[0]);
        }
        m->steps[m->done++].before = before;
    }
    m->steps[m->done - 1].after = m->now;
    m->count = m->done;
    m->last = kind;
}

static void type_one(model *m) {
    const char text[] = {"abc "[roll(4)], '\0'};
    type_text(text);
    m->last = text[0] == ' ' ? ALONE : m->last;
    replace(m, low_of(&m->now), high_of(&m->now), text, TYPING);
}

static void erase(model *m) {
    bool onward = roll(2);
    bool by_word = roll(3) == 0;
    const snapshot *s = &m->now;
    size_t from = low_of(s);
    size_t to = high_of(s);
    chord(by_word ? CONTROL : 0, onward ? COP_KEY_DELETE : COP_KEY_BACKSPACE);
    if (from == to && onward) {
        to = by_word ? cop_text_next_word(s->text, to) : to + (s->text[to] != '\0');
    } else if (from == to) {
        from = by_word ? cop_text_previous_word(s->text, from) : from - (from > 0);
    }
    replace(m, from, to, "", ERASING);
}

static void cut_or_paste(model *m) {
    bool cuts = roll(2);
    size_t from = low_of(&m->now);
    size_t to = high_of(&m->now);
    chord(CONTROL, cuts ? COP_KEY_X : COP_KEY_V);
    if (cuts && from < to) {
        memcpy(m->clipboard, m->now.text + from, to - from);
        m->clipboard[to - from] = '\0';
        replace(m, from, to, "", ALONE);
    } else if (!cuts && m->clipboard[0]) {
        replace(m, from, to, m->clipboard, ALONE);
    }
}

static void select_any(model *m, cop_node field) {
    size_t places = strlen(m->now.text) + 1;
    m->now.start = roll(places);
    m->now.caret = roll(2) ? m->now.start : roll(places);
    m->last = ALONE;
    cop_text_field_select(field, m->now.start, m->now.caret);
}

static void undo(model *m) {
    chord(CONTROL, COP_KEY_Z);
    if (m->done > 0) {
        m->now = m->steps[--m->done].before;
        m->last = ALONE;
    }
}

static void redo(model *m) {
    chord(CONTROL | SHIFT, COP_KEY_Z);
    if (m->done < m->count) {
        m->now = m->steps[m->done++].after;
        m->last = ALONE;
    }
}

static void assert_same(const model *m, cop_node field) {
    assert_string_equal(cop_widget_text(field), m->now.text);
    assert_int_equal(cop_text_field_selection_start(field), m->now.start);
    assert_int_equal(cop_text_field_caret(field), m->now.caret);
}

TEST(undo_and_redo_restore_the_text_the_caret_and_the_selection_after_any_edits) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        restart((cop_engine_def){.seed = seed});
        use_plain_theme();
        cop_node field = cop_text_field_create(scene, &(cop_text_field_def){.max_length = LIMIT, .focused = true});
        model m = {0};
        for (int i = 0; i < 400; i++) {
            switch (roll(10)) {
            case 0:
            case 1: erase(&m); break;
            case 2: cut_or_paste(&m); break;
            case 3:
            case 4: select_any(&m, field); break;
            case 5: undo(&m); break;
            case 6: redo(&m); break;
            default: type_one(&m); break;
            }
            assert_same(&m, field);
        }
        for (int i = 0; i <= 2 * UNDO_STEPS + 1; i++) {
            (i <= UNDO_STEPS ? undo : redo)(&m);
            assert_same(&m, field);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(undo_and_redo_restore_the_text_the_caret_and_the_selection_after_any_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
