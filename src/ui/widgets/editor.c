/* Edits a line of text, within its limits, and keeps its history. */
#include "ui/widgets/editor.h"

#include <copra/label.h>
#include <copra/text_field.h>
#include <string.h>

#include "base/utf8.h"

enum { NEXT_LINE = 0x85, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

size_t cop_count_graphemes(const char *text, size_t end) {
    size_t count = 0;
    for (size_t at = 0; at < end && text[at]; at += cop_text_next_grapheme(text + at, 0)) {
        count++;
    }
    return count;
}

size_t cop_skip_graphemes(const char *text, size_t count) {
    size_t at = 0;
    for (; count > 0 && text[at]; count--) {
        at += cop_text_next_grapheme(text + at, 0);
    }
    return at;
}

static size_t grapheme_start(const char *text, size_t offset) {
    size_t length = strlen(text);
    return offset >= length ? length : cop_text_previous_grapheme(text, cop_text_next_grapheme(text, offset));
}

/* Writes as much as fits in `room` bytes, and a terminator. */
static void clean(const char *text, char *to, size_t room) {
    size_t length = 0;
    bool fits = true;
    while (*text && fits) {
        uint32_t character = cop_utf8_next(&text);
        bool is_break = (character >= '\t' && character <= '\r') || character == NEXT_LINE ||
                        character == LINE_SEPARATOR || character == PARAGRAPH_SEPARATOR;
        bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
        /* The break at the end of a copied line is no part of it. */
        if (is_break ? !*text || (character == '\r' && *text == '\n') : is_control) {
            continue;
        }
        char bytes[COP_UTF8_MAX];
        size_t size = cop_utf8_put(is_break ? ' ' : character, bytes);
        fits = length + size <= room;
        if (fits) {
            memcpy(to + length, bytes, size);
            length += size;
        }
    }
    to[length] = '\0';
}

/* `made` has the head, then `*added` bytes, and gets the tail. An accent may join the grapheme before it, and so cost
 * nothing: that is why it is the result that is counted. Returns whether all that was added could stay. */
static bool join(char *made, size_t head, size_t *added, const char *tail, int32_t max_length) {
    size_t wanted = *added;
    if (max_length > 0) {
        *added = cop_skip_graphemes(made + head, (size_t)max_length + 1);
    }
    for (;;) {
        memcpy(made + head + *added, tail, strlen(tail) + 1);
        size_t length = max_length > 0 ? cop_count_graphemes(made, SIZE_MAX) : 0;
        if (length <= (size_t)max_length || *added == 0) {
            return *added == wanted;
        }
        size_t own = cop_count_graphemes(made + head, *added);
        *added = cop_skip_graphemes(made + head, own - COP_MIN(length - (size_t)max_length, own));
    }
}

static void forget(cop_editor *editor, int first, int last) {
    for (int i = first; i <= last; i++) {
        cop_give_back_string(editor->core, editor->history[i].text);
        editor->history[i] = (cop_edit_step){0};
    }
}

/* It takes over `text`. */
static void remember(cop_editor *editor, char *text, cop_selection after, cop_edit_kind kind) {
    bool continues = kind != COP_EDIT_ALONE && kind == editor->last_edit;
    cop_selection before = continues ? editor->history[editor->current].before : editor->selection;
    editor->current += !continues;
    forget(editor, editor->current, editor->newest);
    if (editor->current == COP_EDITOR_HISTORY) {
        forget(editor, 0, 0);
        editor->current--;
        memmove(editor->history, editor->history + 1, (size_t)editor->current * sizeof(cop_edit_step));
    }
    editor->history[editor->current] = (cop_edit_step){.before = before, .after = after};
    editor->history[editor->current].text = text;
    editor->newest = editor->current;
    editor->last_edit = kind;
}

/* Makes `made` the text, with the caret at `offset` or, if that lies inside a grapheme, after it. */
static cop_edit_result adopt(cop_editor *editor, const char *made, size_t offset, cop_edit_kind kind) {
    size_t caret = grapheme_start(made, offset) == offset ? offset : cop_text_next_grapheme(made, offset);
    bool changed = strcmp(made, cop_editor_text(editor)) != 0;
    char *copy = changed ? cop_take_string(editor->core, made) : NULL;
    if (changed && !copy) {
        return (cop_edit_result){.starved = true};
    }
    if (changed) {
        remember(editor, copy, (cop_selection){caret, caret}, kind);
    }
    editor->selection = (cop_selection){caret, caret};
    return (cop_edit_result){.changed = changed};
}

typedef struct edit {
    size_t from, to; /* What it replaces. */
    const char *text;
    cop_edit_kind kind;
    bool never_cuts;
    bool may_be_empty; /* Otherwise it erases nothing unless some of its text goes in. */
} edit;

static cop_edit_result apply(cop_editor *editor, edit wanted) {
    const char *old = cop_editor_text(editor);
    size_t kept = wanted.from + strlen(old + wanted.to);
    /* Cleaning turns a bad byte into three. */
    size_t room = COP_MIN(3 * strnlen(wanted.text, COP_MAX_TEXT_FIELD_SIZE), COP_MAX_TEXT_FIELD_SIZE - kept);
    size_t size = kept + room + COP_UTF8_MAX + 1;
    char *made = cop_take(editor->core, size);
    if (!made) {
        return (cop_edit_result){.starved = true};
    }
    memcpy(made, old, wanted.from);
    /* A character beyond the room shows whether the last grapheme in it is whole. */
    clean(wanted.text, made + wanted.from, room + COP_UTF8_MAX);
    size_t added = grapheme_start(made + wanted.from, room);
    bool whole = made[wanted.from + added] == '\0';
    whole &= join(made, wanted.from, &added, old + wanted.to, editor->max_length);
    cop_edit_result result = {0};
    if ((whole || !wanted.never_cuts) && (added > 0 || wanted.may_be_empty)) {
        result = adopt(editor, made, wanted.from + added, wanted.kind);
    }
    cop_give_back(editor->core, made, size);
    result.too_long = !whole;
    return result;
}

cop_edit_result cop_editor_replace(cop_editor *editor, const char *text, cop_edit_kind kind) {
    return apply(editor, (edit){cop_editor_low(editor), cop_editor_high(editor), text, kind, editor->never_cuts,
                                .may_be_empty = !*text});
}

cop_edit_result cop_editor_erase(cop_editor *editor, size_t offset) {
    size_t caret = editor->selection.caret;
    size_t other = editor->selection.start == caret ? offset : editor->selection.start;
    return apply(editor,
                 (edit){COP_MIN(caret, other), COP_MAX(caret, other), "", COP_EDIT_DELETING, .may_be_empty = true});
}

cop_edit_result cop_editor_reset(cop_editor *editor, const char *text) {
    edit all = {0, strlen(cop_editor_text(editor)), text, COP_EDIT_ALONE, .never_cuts = true, .may_be_empty = true};
    cop_edit_result result = apply(editor, all);
    if (!result.too_long && !result.starved) {
        char *kept = editor->history[editor->current].text;
        editor->history[editor->current].text = NULL;
        cop_editor_free(editor);
        editor->history[0].text = kept;
    }
    return result;
}

void cop_editor_select(cop_editor *editor, size_t start, size_t caret) {
    const char *text = cop_editor_text(editor);
    editor->selection = (cop_selection){grapheme_start(text, start), grapheme_start(text, caret)};
    editor->last_edit = COP_EDIT_ALONE;
}

bool cop_editor_undo(cop_editor *editor, bool redo) {
    if (editor->current == (redo ? editor->newest : 0)) {
        return false;
    }
    editor->selection = redo ? editor->history[editor->current + 1].after : editor->history[editor->current].before;
    editor->current += redo ? 1 : -1;
    editor->last_edit = COP_EDIT_ALONE;
    return true;
}

void cop_editor_free(cop_editor *editor) {
    forget(editor, 0, editor->newest);
    editor->current = 0;
    editor->newest = 0;
    editor->last_edit = COP_EDIT_ALONE;
}
