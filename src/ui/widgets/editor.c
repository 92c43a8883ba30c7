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

/* Writes as much as fits in `room` bytes, and a terminator. Returns whether that was all. */
static bool clean(const char *text, char *to, size_t room) {
    size_t length = 0;
    bool whole = true;
    while (*text && whole) {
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
        whole = length + size <= room;
        if (whole) {
            memcpy(to + length, bytes, size);
            length += size;
        }
    }
    to[length] = '\0';
    return whole;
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
        editor->history[i] = (cop_edit_state){0};
    }
}

static void remember(cop_editor *editor, cop_edit_state state, cop_edit_kind kind) {
    bool continues = kind != COP_EDIT_ALONE && kind == editor->last_edit;
    editor->current += !continues;
    forget(editor, editor->current, editor->newest);
    if (editor->current == COP_EDITOR_HISTORY) {
        forget(editor, 0, 0);
        editor->current--;
        memmove(editor->history, editor->history + 1, (size_t)editor->current * sizeof state);
    }
    editor->history[editor->current] = state;
    editor->newest = editor->current;
    editor->last_edit = kind;
}

static cop_edit_result splice(cop_editor *editor, size_t head, size_t tail, const char *text, cop_edit_kind kind) {
    const char *old = cop_editor_text(editor);
    size_t kept = head + strlen(old + tail);
    /* Cleaning turns a bad byte into three. */
    size_t room = COP_MIN(3 * strnlen(text, COP_MAX_TEXT_FIELD_SIZE), COP_MAX_TEXT_FIELD_SIZE - kept);
    char *made = cop_take(editor->core, kept + room + 1);
    if (!made) {
        return (cop_edit_result){.starved = true};
    }
    memcpy(made, old, head);
    bool whole = clean(text, made + head, room);
    size_t added = strlen(made + head);
    whole &= join(made, head, &added, old + tail, editor->max_length);
    cop_edit_result result = {.changed = strcmp(made, old) != 0, .cut_short = !whole};
    char *copy = result.changed ? cop_take_string(editor->core, made) : NULL;
    cop_give_back(editor->core, made, kept + room + 1);
    if (result.changed && !copy) {
        return (cop_edit_result){.starved = true};
    }
    if (result.changed) {
        remember(editor, (cop_edit_state){copy}, kind);
    }
    editor->history[editor->current].start = head + added;
    editor->history[editor->current].caret = head + added;
    return result;
}

cop_edit_result cop_editor_replace(cop_editor *editor, const char *text, cop_edit_kind kind) {
    return splice(editor, cop_editor_low(editor), cop_editor_high(editor), text, kind);
}

cop_edit_result cop_editor_reset(cop_editor *editor, const char *text) {
    cop_edit_result result = splice(editor, 0, strlen(cop_editor_text(editor)), text, COP_EDIT_ALONE);
    cop_edit_state kept = editor->history[editor->current];
    editor->history[editor->current].text = NULL;
    cop_editor_free(editor);
    editor->history[0] = kept;
    return result;
}

static size_t grapheme_start(const char *text, size_t offset) {
    size_t length = strlen(text);
    return offset >= length ? length : cop_text_previous_grapheme(text, cop_text_next_grapheme(text, offset));
}

void cop_editor_select(cop_editor *editor, size_t start, size_t caret) {
    const char *text = cop_editor_text(editor);
    editor->history[editor->current].start = grapheme_start(text, start);
    editor->history[editor->current].caret = grapheme_start(text, caret);
    editor->last_edit = COP_EDIT_ALONE;
}

bool cop_editor_undo(cop_editor *editor, bool redo) {
    if (editor->current == (redo ? editor->newest : 0)) {
        return false;
    }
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
