/* What keys, typing, input methods and pointers do to a text field. */
#include <copra/clipboard.h>

#include "base/utf8.h"
#include "ui/widgets/text_field.h"

#define CLICK_INTERVAL (COP_TICKS_PER_SECOND * 2 / 5)

enum { MAX_COMPOSITION_SIZE = 1024 };

void cop_text_field_end_composition(cop_text_field *self) {
    cop_give_back_string(cop_widget_core(&self->widget), self->composition);
    self->composition = NULL;
}

static void finish(cop_text_field *self, cop_edit_result result) {
    cop_widget *widget = &self->widget;
    cop_widget_core(widget)->starved |= !cop_text_field_show(self) || result.starved;
    if (result.changed) {
        cop_widget_fire(widget, COP_FEEDBACK_CHANGE, self->on_change);
    } else if (result.cut_short) {
        cop_ui_feedback(&widget->base, COP_FEEDBACK_REFUSE);
    }
}

static void select_range(cop_text_field *self, size_t start, size_t caret) {
    cop_editor_select(&self->editor, start, caret);
    finish(self, (cop_edit_result){0});
}

static void compose(cop_text_field *self, const cop_event *event) {
    char text[MAX_COMPOSITION_SIZE];
    cop_utf8_copy(text, sizeof text, event->text.utf8);
    const char *caret = text;
    for (int32_t i = 0; i < event->text.cursor && *caret; i++) {
        cop_utf8_next(&caret);
    }
    cop_text_field_end_composition(self);
    bool shows = text[0] && !self->password;
    self->composition = shows ? cop_take_string(cop_widget_core(&self->widget), text) : NULL;
    self->composition_caret = (size_t)(caret - text);
    finish(self, (cop_edit_result){.starved = shows && !self->composition});
}

/* A password is one word, or the caret would give its spaces away. */
static size_t step_from_caret(const cop_text_field *self, bool onward, bool by_word) {
    const char *text = cop_editor_text(&self->editor);
    size_t caret = cop_editor_state(&self->editor)->caret;
    if (!by_word) {
        return onward ? cop_text_next_grapheme(text, caret) : cop_text_previous_grapheme(text, caret);
    }
    if (self->password) {
        return onward ? strlen(text) : 0;
    }
    return onward ? cop_text_next_word(text, caret) : cop_text_previous_word(text, caret);
}

static void move_caret(cop_text_field *self, cop_key key, uint32_t modifiers) {
    const cop_editor *editor = &self->editor;
    bool is_arrow = key == COP_KEY_LEFT || key == COP_KEY_RIGHT;
    bool onward =
        is_arrow ? (key == COP_KEY_RIGHT) != self->shown.block.layout.metrics.right_to_left : key == COP_KEY_END;
    bool extends = modifiers & COP_MODIFIER_SHIFT;
    bool by_word = modifiers & (COP_MODIFIER_CONTROL | COP_MODIFIER_ALT);
    size_t to = step_from_caret(self, onward, by_word);
    if (!is_arrow || (modifiers & COP_MODIFIER_SUPER)) {
        to = onward ? SIZE_MAX : 0;
    } else if (!extends && !by_word && cop_editor_low(editor) < cop_editor_high(editor)) {
        to = onward ? cop_editor_high(editor) : cop_editor_low(editor);
    }
    select_range(self, extends ? cop_editor_state(editor)->start : to, to);
}

static void erase(cop_text_field *self, bool onward, uint32_t modifiers) {
    cop_editor *editor = &self->editor;
    cop_edit_state *state = &editor->history[editor->current];
    if (state->start == state->caret) {
        state->start = step_from_caret(self, onward, modifiers & (COP_MODIFIER_CONTROL | COP_MODIFIER_ALT));
    }
    finish(self, cop_editor_replace(editor, "", COP_EDIT_DELETING));
}

static void copy(cop_text_field *self, bool cuts) {
    cop_core *core = cop_widget_core(&self->widget);
    size_t low = cop_editor_low(&self->editor);
    size_t length = cop_editor_high(&self->editor) - low;
    if (self->password || length == 0) {
        return;
    }
    char *text = cop_take(core, length + 1);
    if (!text) {
        core->starved = true;
        return;
    }
    memcpy(text, cop_editor_text(&self->editor) + low, length);
    bool copied = cop_clipboard_set_text(core->engine, text);
    cop_give_back(core, text, length + 1);
    if (copied && cuts) {
        finish(self, cop_editor_replace(&self->editor, "", COP_EDIT_ALONE));
    }
}

static void paste(cop_text_field *self) {
    const char *text = cop_clipboard_text(cop_widget_core(&self->widget)->engine);
    if (*text) {
        finish(self, cop_editor_replace(&self->editor, text, COP_EDIT_ALONE));
    }
}

/* With Control or Command. */
static bool run_shortcut(cop_text_field *self, cop_key key, bool shifted) {
    switch (key) {
    case COP_KEY_A: select_range(self, 0, SIZE_MAX); return true;
    case COP_KEY_INSERT:
    case COP_KEY_C:
    case COP_KEY_X: copy(self, key == COP_KEY_X); return true;
    case COP_KEY_V: paste(self); return true;
    case COP_KEY_Z:
    case COP_KEY_Y:
        finish(self, (cop_edit_result){.changed = cop_editor_undo(&self->editor, shifted || key == COP_KEY_Y)});
        return true;
    default: return false;
    }
}

static bool types_text(cop_key key) {
    return (key >= COP_KEY_A && key <= COP_KEY_0) || (key >= COP_KEY_SPACE && key <= COP_KEY_SLASH) ||
           (key >= COP_KEY_KEYPAD_DIVIDE && key <= COP_KEY_ISO_BACKSLASH && key != COP_KEY_KEYPAD_ENTER);
}

static bool press_key(cop_text_field *self, cop_key key, uint32_t modifiers) {
    bool shifted = modifiers & COP_MODIFIER_SHIFT;
    /* Control with Alt is AltGr on some systems, which types. */
    bool commands = (modifiers & (COP_MODIFIER_CONTROL | COP_MODIFIER_SUPER)) && !(modifiers & COP_MODIFIER_ALT);
    if (key == COP_KEY_LEFT || key == COP_KEY_RIGHT || key == COP_KEY_HOME || key == COP_KEY_END) {
        move_caret(self, key, modifiers);
    } else if (key == COP_KEY_DELETE && shifted && !commands) {
        copy(self, true);
    } else if (key == COP_KEY_BACKSPACE || key == COP_KEY_DELETE) {
        erase(self, key == COP_KEY_DELETE, modifiers);
    } else if (key == COP_KEY_INSERT && shifted) {
        paste(self);
    } else {
        return commands ? run_shortcut(self, key, shifted) : types_text(key);
    }
    return true;
}

bool cop_text_field_type(cop_widget *widget, const cop_event *event) {
    cop_text_field *self = (cop_text_field *)widget;
    if (event->type == COP_EVENT_KEY) {
        /* While an input method is at work, the keys are its own. */
        return self->composition || press_key(self, event->key.code, event->key.modifiers);
    }
    if (event->type == COP_EVENT_COMPOSITION) {
        compose(self, event);
    } else if (*event->text.utf8) {
        cop_text_field_end_composition(self);
        /* Each word is undone by itself. */
        self->editor.last_edit = *event->text.utf8 == ' ' ? COP_EDIT_ALONE : self->editor.last_edit;
        finish(self, cop_editor_replace(&self->editor, event->text.utf8, COP_EDIT_TYPING));
    }
    return true;
}

/* What one, two or three clicks select at an offset. */
static void find_unit(const cop_text_field *self, size_t offset, size_t *start, size_t *end) {
    const char *text = cop_editor_text(&self->editor);
    *start = offset;
    *end = offset;
    if (self->click.count > 2 || (self->click.count == 2 && self->password)) {
        *start = 0;
        *end = strlen(text);
    } else if (self->click.count == 2) {
        *start = cop_text_previous_word(text, cop_text_next_grapheme(text, offset));
        *end = cop_text_next_word(text, *start);
    }
}

static void begin_click(cop_text_field *self, size_t offset) {
    const cop_input *input = self->widget.base.ui->input;
    const cop_switch *keys = input->polled.switches;
    bool again =
        self->click.count > 0 && offset == self->click.offset && input->now - self->click.time < CLICK_INTERVAL;
    self->click.count = again ? self->click.count % 3 + 1 : 1;
    self->click.time = input->now;
    self->click.offset = offset;
    bool extends = keys[cop_key_switch(COP_KEY_LEFT_SHIFT)].down || keys[cop_key_switch(COP_KEY_RIGHT_SHIFT)].down;
    find_unit(self, extends ? cop_editor_state(&self->editor)->start : offset, &self->click.start, &self->click.end);
}

void cop_text_field_point(cop_widget *widget, const cop_touch *touch) {
    cop_text_field *self = (cop_text_field *)widget;
    if (self->composition || touch->phase >= COP_PHASE_ENDED || !cop_vec2_is_finite(touch->at)) {
        return;
    }
    size_t offset = cop_text_field_offset_at(self, touch->at);
    if (touch->phase == COP_PHASE_BEGAN) {
        begin_click(self, offset);
    }
    size_t start = 0;
    size_t end = 0;
    find_unit(self, offset, &start, &end);
    if (start < self->click.start) {
        select_range(self, self->click.end, start);
    } else {
        select_range(self, self->click.start, end);
    }
}
