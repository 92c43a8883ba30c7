/* The editor behind a text field: its text, its selection and their history. It reports nothing. */
#ifndef COP_UI_WIDGETS_EDITOR_H
#define COP_UI_WIDGETS_EDITOR_H

#include "base/core.h"

enum { COP_EDITOR_HISTORY = 32 };

typedef struct cop_edit_state {
    char *text; /* Valid UTF-8 with no control characters, or null for none. */
    size_t start, caret;
} cop_edit_state;

/* Edits of one kind in a row, but for the first kind, are undone together. */
typedef enum cop_edit_kind { COP_EDIT_ALONE, COP_EDIT_TYPING, COP_EDIT_DELETING } cop_edit_kind;

/* A zeroed one, with its core set, is empty. */
typedef struct cop_editor {
    cop_core *core;
    int32_t max_length;
    cop_edit_state history[COP_EDITOR_HISTORY];
    int current, newest;
    cop_edit_kind last_edit;
} cop_editor;

typedef struct cop_edit_result {
    bool changed, cut_short, starved;
} cop_edit_result;

/* Puts as much of `text` as fits in place of the selection. */
cop_edit_result cop_editor_replace(cop_editor *editor, const char *text, cop_edit_kind kind);
/* The same in place of everything, and the history is forgotten. */
cop_edit_result cop_editor_reset(cop_editor *editor, const char *text);
/* Each offset is moved back to the start of a grapheme. */
void cop_editor_select(cop_editor *editor, size_t start, size_t caret);
/* Goes a step back, or on again. Returns whether there was one. */
bool cop_editor_undo(cop_editor *editor, bool redo);
void cop_editor_free(cop_editor *editor);
/* Those that start before `end`. */
size_t cop_count_graphemes(const char *text, size_t end);
/* The offset after that many, or the end. */
size_t cop_skip_graphemes(const char *text, size_t count);

static inline const cop_edit_state *cop_editor_state(const cop_editor *editor) {
    return &editor->history[editor->current];
}

static inline const char *cop_editor_text(const cop_editor *editor) {
    return cop_editor_state(editor)->text ? cop_editor_state(editor)->text : "";
}

static inline size_t cop_editor_low(const cop_editor *editor) {
    return COP_MIN(cop_editor_state(editor)->start, cop_editor_state(editor)->caret);
}

static inline size_t cop_editor_high(const cop_editor *editor) {
    return COP_MAX(cop_editor_state(editor)->start, cop_editor_state(editor)->caret);
}

#endif
