/* The editor behind a text field: its text, its selection and their history. It reports nothing. */
#ifndef COP_UI_WIDGETS_EDITOR_H
#define COP_UI_WIDGETS_EDITOR_H

#include "base/core.h"

enum { COP_EDITOR_HISTORY = 32 };

/* Offsets into the text. Nothing is selected if they are the same. */
typedef struct cop_selection {
    size_t start, caret;
} cop_selection;

/* The text after one step of the history. */
typedef struct cop_edit_step {
    char *text;                  /* Valid UTF-8 with no control characters, or null for none. */
    cop_selection before, after; /* What undoing the step brings back, and what redoing it does. */
} cop_edit_step;

/* Edits of one kind in a row, but for the first kind, are undone together. */
typedef enum cop_edit_kind { COP_EDIT_ALONE, COP_EDIT_TYPING, COP_EDIT_DELETING } cop_edit_kind;

/* A zeroed one, with its core set, is empty. */
typedef struct cop_editor {
    cop_core *core;
    int32_t max_length;
    bool never_cuts; /* Text that does not fit whole is refused whole. */
    cop_selection selection;
    cop_edit_step history[COP_EDITOR_HISTORY];
    int current, newest;
    cop_edit_kind last_edit;
} cop_editor;

typedef struct cop_edit_result {
    bool changed, starved;
    bool too_long; /* Some or all of the text was left out. */
} cop_edit_result;

/* Puts as much of `text` as fits in place of the selection. */
cop_edit_result cop_editor_replace(cop_editor *editor, const char *text, cop_edit_kind kind);
/* Erases the selection, or if there is none from the caret to `offset`. */
cop_edit_result cop_editor_erase(cop_editor *editor, size_t offset);
/* Replaces everything and forgets the history, or else changes nothing. */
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

static inline const char *cop_editor_text(const cop_editor *editor) {
    const char *text = editor->history[editor->current].text;
    return text ? text : "";
}

static inline size_t cop_editor_low(const cop_editor *editor) {
    return COP_MIN(editor->selection.start, editor->selection.caret);
}

static inline size_t cop_editor_high(const cop_editor *editor) {
    return COP_MAX(editor->selection.start, editor->selection.caret);
}

#endif
