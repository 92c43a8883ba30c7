/* What keys, typing, input methods and pointers do to a text field. */
#include <copra/clipboard.h>

#include "base/utf8.h"
#include "ui/widgets/text_field.h"

#define CLICK_INTERVAL (COP_TICKS_PER_SECOND * 2 / 5)

enum { MAX_COMPOSITION_SIZE = 1024 };

static void forget_composition(cop_text_field *self) {
    cop_give_back_string(cop_widget_core(&self->widget), self->composition);
    self->composition = NULL;
}

void cop_text_field_drop_composition(cop_text_field *self) {
    if (self->widget.focused && !self->widget.base.dead) {
        cop_typing_drop_composition(self->widget.base.ui->input);
    }
    forget_composition(self);
}

void cop_text_field_commit_composition(cop_text_field *self) {
    if (self->composition) {
        cop_edit_result result = cop_editor_replace(&self->editor, self->composition, COP_EDIT_TYPING);
        self->owes_change |= result.changed;
        self->refusal = result.too_long ? 1 : self->refusal;
        cop_text_field_drop_composition(self);
        cop_widget_core(&self->widget)->starved |= !cop_text_field_show(self) || result.starved;
    }
}

static void finish(cop_text_field *self, cop_edit_result result) {
    cop_widget *widget = &self->widget;
    cop_widget_core(widget)->starved |= !cop_text_field_show(self) || result.starved;
    if (result.too_long) {
        self->refusal = 1;
        cop_ui_feedback(&widget->base, COP_FEEDBACK_REFUSE);
    }
    if (result.changed) {
        cop_widget_fire(widget, COP_FEEDBACK_CHANGE, self->on_change);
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
    forget_composition(self);
    bool shows = text[0] && !self->password;
    self->composition = shows ? cop_take_string(cop_widget_core(&self->widget), text) : NULL;
    self->composition_caret = (size_t)(caret - text);
    finish(self, (cop_edit_result){.starved = shows && !self->composition});
}

/* A password is one word, or the caret would give its spaces away. */
static size_t step_from_caret(const cop_text_field *self, bool onward, bool by_word) {
    const char *text = cop_editor_text(&self->editor);
    size_t caret = self->editor.selection.caret;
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
    select_range(self, extends ? editor->selection.start : to, to);
}

static void erase(cop_text_field *self, bool onward, uint32_t modifiers) {
    size_t to = step_from_caret(self, onward, modifiers & (COP_MODIFIER_CONTROL | COP_MODIFIER_ALT));
    finish(self, cop_editor_erase(&self->editor, to));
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

static bool press_key(cop_text_field *self, const cop_event *event) {
    cop_key key = event->key.code;
    uint32_t modifiers = event->key.modifiers;
    bool shifted = modifiers & COP_MODIFIER_SHIFT;
    if (key == COP_KEY_LEFT || key == COP_KEY_RIGHT || key == COP_KEY_HOME || key == COP_KEY_END) {
        move_caret(self, key, modifiers);
    } else if (key == COP_KEY_DELETE && shifted && !event->key.shortcut) {
        copy(self, true);
    } else if (key == COP_KEY_BACKSPACE || key == COP_KEY_DELETE) {
        erase(self, key == COP_KEY_DELETE, modifiers);
    } else if (key == COP_KEY_INSERT && shifted) {
        paste(self);
    } else {
        return event->key.shortcut ? run_shortcut(self, event->key.meaning, shifted) : cop_key_types_text((int32_t)key);
    }
    return true;
}

bool cop_text_field_type(cop_widget *widget, const cop_event *event) {
    cop_text_field *self = (cop_text_field *)widget;
    if (event->type == COP_EVENT_KEY) {
        /* While an input method is at work, the keys are its own. */
        return self->composition || press_key(self, event);
    }
    if (event->type == COP_EVENT_POINTER) {
        cop_text_field_commit_composition(self);
    } else if (event->type == COP_EVENT_COMPOSITION) {
        compose(self, event);
    } else if (*event->text.utf8) {
        forget_composition(self);
        /* Each word is undone by itself, but a password is one word. */
        self->editor.last_edit = *event->text.utf8 == ' ' && !self->password ? COP_EDIT_ALONE : self->editor.last_edit;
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
    find_unit(self, extends ? self->editor.selection.start : offset, &self->click.start, &self->click.end);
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
