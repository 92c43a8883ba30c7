/* The text field: what it shows, and its calls. */
#include "ui/widgets/text_field.h"

#include "text/font.h"
#include "ui/focus.h"
#include "ui/widgets/line.h"

/* In ems. */
#define USUAL_WIDTH 12
#define PADDING 0.55f

#define BLINK_SECONDS 1.06f
#define REFUSAL_SECONDS 1.0f

enum { MAX_SELECTION_RECTS = 32 };

static const char *dot_of(const cop_text_field *self) {
    return cop_font_data_of(self->widget.style.font)->face.outlines ? "\xE2\x80\xA2" : "*";
}

/* From an offset in the text to one in what is shown, while nothing is being composed. */
static size_t shown_offset(const cop_text_field *self, size_t offset) {
    return self->password ? cop_count_graphemes(cop_editor_text(&self->editor), offset) * strlen(dot_of(self)) : offset;
}

static size_t shown_caret(const cop_text_field *self) {
    return self->composition ? cop_editor_low(&self->editor) + self->composition_caret
                             : shown_offset(self, self->editor.selection.caret);
}

bool cop_text_field_show(cop_text_field *self) {
    cop_core *core = cop_widget_core(&self->widget);
    const char *text = cop_editor_text(&self->editor);
    size_t head = self->composition ? cop_editor_low(&self->editor) : 0;
    const char *tail = self->composition ? text + cop_editor_high(&self->editor) : text;
    size_t middle = self->composition ? strlen(self->composition) : 0;
    size_t size = (self->password ? shown_offset(self, SIZE_MAX) : head + middle + strlen(tail)) + 1;
    char *shown = cop_take(core, size);
    if (!shown) {
        return false;
    }
    if (self->password) {
        const char *dot = dot_of(self);
        for (size_t i = 0; i + 1 < size; i++) {
            shown[i] = dot[i % strlen(dot)];
        }
    } else {
        memcpy(shown, text, head);
        memcpy(shown + head, self->composition ? self->composition : "", middle);
        memcpy(shown + head + middle, tail, strlen(tail) + 1);
    }
    bool is_new = !self->shown.block.memory || strcmp(shown, cop_caption_text(&self->shown)) != 0;
    bool set = !is_new || cop_caption_set(core, &self->shown, &self->widget.style, shown);
    cop_give_back(core, shown, size);
    self->blink = 0;
    cop_widget_wake(&self->widget);
    return set;
}

static bool apply_style(cop_widget *widget) {
    cop_text_field *self = (cop_text_field *)widget;
    cop_core *core = cop_widget_core(widget);
    return cop_caption_set(core, &self->placeholder, &widget->style, NULL) &&
           cop_caption_set(core, &self->shown, &widget->style, NULL) && cop_text_field_show(self);
}

static bool has_label(const cop_widget *widget) {
    return !cop_caption_is_empty(&widget->caption);
}

static cop_rect field_box(const cop_widget *widget) {
    const float *size = widget->base.size;
    if (!has_label(widget)) {
        return (cop_rect){0, 0, size[COP_X], size[COP_Y]};
    }
    cop_rect control = cop_line_control(widget, USUAL_WIDTH * cop_widget_em(widget), true);
    return cop_rect_around(cop_rect_center(control), control.width, control.height * 0.85f);
}

/* Where the text goes. It is not mirrored, since the text runs as its letters do. */
static cop_rect room_of(const cop_widget *widget) {
    cop_rect room = field_box(widget);
    float padding = fminf(PADDING * cop_widget_em(widget), room.width / 4);
    room.x = cop_widget_is_mirrored(widget) ? widget->base.size[COP_X] - room.x - room.width : room.x;
    return (cop_rect){room.x + padding, room.y, room.width - 2 * padding, room.height};
}

static cop_vec2 corner_of(const cop_text_field *self) {
    cop_rect room = room_of(&self->widget);
    cop_vec2 size = cop_caption_size(&self->shown);
    bool to_right = self->shown.block.layout.metrics.right_to_left || cop_widget_is_mirrored(&self->widget);
    float spare = to_right ? fmaxf(room.width - size.x, 0) : 0;
    return (cop_vec2){room.x + spare - self->scroll, room.y + (room.height - size.y) / 2};
}

size_t cop_text_field_offset_at(const cop_text_field *self, cop_vec2 point) {
    point.x = cop_widget_is_mirrored(&self->widget) ? self->widget.base.size[COP_X] - point.x : point.x;
    size_t offset = cop_layout_offset_at(&self->shown.block.layout, cop_vec2_subtract(point, corner_of(self)));
    return self->password ? cop_skip_graphemes(cop_editor_text(&self->editor), offset / strlen(dot_of(self))) : offset;
}

static void measure(cop_widget *widget, int axis) {
    float em = cop_widget_em(widget);
    cop_line_measure(widget, axis, USUAL_WIDTH * em - (has_label(widget) ? 0 : em), 4 * em);
}

static void arrange(cop_widget *widget, int axis) {
    if (axis == COP_X) {
        cop_line_fit(widget, field_box(widget));
        cop_caption_fit(cop_widget_core(widget), &((cop_text_field *)widget)->placeholder, room_of(widget).width);
    }
}

static void paint_range(const cop_text_field *self, const cop_ui_painter *painter, size_t start, size_t end,
                        bool underline) {
    cop_rect rects[MAX_SELECTION_RECTS];
    cop_vec2 corner = corner_of(self);
    size_t count = cop_layout_range_rects(&self->shown.block.layout, start, end, rects, COP_COUNT_OF(rects));
    for (size_t i = 0; i < COP_MIN(count, COP_COUNT_OF(rects)); i++) {
        cop_rect rect = {corner.x + rects[i].x, corner.y + rects[i].y, rects[i].width, rects[i].height};
        if (underline) {
            rect = (cop_rect){rect.x, rect.y + rect.height * 0.9f, rect.width, painter->em / 12};
        }
        cop_ui_paint_box(painter, rect, 0, cop_faded(painter->theme->accent, underline ? 1 : 0.4f));
    }
}

static void paint_text(cop_text_field *self, const cop_ui_painter *painter) {
    size_t low = cop_editor_low(&self->editor);
    size_t high = cop_editor_high(&self->editor);
    cop_vec2 corner = corner_of(self);
    cop_vec2 size = cop_caption_size(&self->shown);
    if (self->composition) {
        paint_range(self, painter, low, low + strlen(self->composition), true);
    } else if (self->widget.focused) {
        paint_range(self, painter, shown_offset(self, low), shown_offset(self, high), false);
    }
    cop_ui_paint_caption(painter, &self->shown, (cop_rect){corner.x, corner.y, size.x, size.y}, painter->theme->text);
    if (self->widget.focused && self->blink < BLINK_SECONDS / 2 && (low == high || self->composition)) {
        cop_rect caret = cop_layout_caret(&self->shown.block.layout, shown_caret(self));
        cop_vec2 center = cop_vec2_add(corner, cop_rect_center(caret));
        cop_ui_paint_box(painter, cop_rect_around(center, painter->em / 12, painter->em * 1.2f), 0,
                         painter->theme->accent);
    }
}

static void paint(cop_widget *widget, cop_ui_painter *painter) {
    cop_text_field *self = (cop_text_field *)widget;
    const cop_theme *theme = painter->theme;
    cop_rect field = field_box(widget);
    if (has_label(widget)) {
        cop_line_paint(painter, field);
    } else {
        cop_ui_paint_focus(painter);
    }
    cop_ui_paint_field(painter, field);
    if (widget->focused && !widget->style.skins) {
        cop_ui_paint_ring(painter, field, theme->radius, painter->em / 12, cop_faded(theme->accent, 1 - widget->focus));
    }
    if (self->refusal > 0) {
        cop_ui_paint_ring(painter, field, theme->radius, painter->em / 8, cop_faded(theme->danger, self->refusal));
    }
    cop_ui_painter plain = *painter;
    cop_rect room = room_of(widget);
    plain.mirrored = false;
    if (cop_caption_is_empty(&self->shown)) {
        cop_ui_paint_caption(&plain, &self->placeholder, room, cop_faded(theme->muted_text, 0.75f));
    }
    /* A clip costs a draw call, so it is only for text that needs one. */
    bool overflows = self->shown.natural_width > room.width;
    if (overflows) {
        cop_rect box = cop_spot_box(cop_ui_node_spot(&widget->base));
        room = cop_rect_grow(room, painter->em / 8);
        cop_canvas_push_clipping(painter->walker->canvas,
                                 (cop_rect){box.x + room.x, box.y + room.y, room.width, room.height});
    }
    paint_text(self, &plain);
    if (overflows) {
        cop_canvas_pop_clipping(painter->walker->canvas);
    }
}

/* With the focus it shows the caret, and otherwise the start of the text. */
static void scroll(cop_text_field *self) {
    float room = room_of(&self->widget).width;
    float caret = cop_layout_caret(&self->shown.block.layout, self->widget.focused ? shown_caret(self) : 0).x;
    float most = fmaxf(self->shown.natural_width - room, 0);
    self->scroll = cop_clamp(cop_clamp(self->scroll, caret - room, caret), 0, most);
}

static void keep_text_input_on(cop_text_field *self) {
    cop_ui *ui = self->widget.base.ui;
    cop_rect area = cop_focus_bounds(&self->widget);
    cop_rect told = self->input_area;
    if (!ui->typing || ui->input->typing.secret != self->password || area.x != told.x || area.y != told.y ||
        area.width != told.width) {
        self->input_area = area;
        ui->typing = true;
        (self->password ? cop_text_input_start_password : cop_text_input_start)(ui->core->engine, area);
    }
}

static void tell_owed_change(cop_text_field *self) {
    if (self->owes_change) {
        self->owes_change = false;
        cop_widget_fire(&self->widget, COP_FEEDBACK_CHANGE, self->on_change);
    }
}

static bool tick(cop_widget *widget, float seconds) {
    cop_text_field *self = (cop_text_field *)widget;
    scroll(self);
    bool fading = cop_glide(&self->refusal, 0, seconds, REFUSAL_SECONDS);
    cop_widget_redraw_if(widget, fading);
    if (widget->focused) {
        bool was_lit = self->blink < BLINK_SECONDS / 2;
        self->blink = fmodf(self->blink + seconds, BLINK_SECONDS);
        cop_widget_redraw_if(widget, was_lit != (self->blink < BLINK_SECONDS / 2));
        keep_text_input_on(self);
    }
    tell_owed_change(self);
    return fading || widget->focused;
}

/* Arriving by Tab selects everything, ready to be typed over. A click goes on to place the caret. */
static void focus_changed(cop_widget *widget) {
    cop_text_field *self = (cop_text_field *)widget;
    cop_text_field_commit_composition(self);
    self->input_area = (cop_rect){0};
    if (widget->focused && self->password) {
        keep_text_input_on(self);
    }
    if (widget->focused && widget->base.ui->navigating) {
        cop_editor_select(&self->editor, 0, SIZE_MAX);
    }
    cop_widget_core(widget)->starved |= !cop_text_field_show(self);
}

static void press(cop_widget *widget) {
    cop_text_field_commit_composition((cop_text_field *)widget);
    tell_owed_change((cop_text_field *)widget);
    cop_focus_give_back(widget);
    cop_widget_fire(widget, COP_FEEDBACK_PRESS, ((cop_text_field *)widget)->on_submit);
}

static bool handle_intent(cop_widget *widget, cop_intent intent) {
    return intent == COP_INTENT_CANCEL && cop_focus_give_back(widget);
}

static bool set_text(cop_widget *widget, const char *text, const char *call) {
    cop_text_field *self = (cop_text_field *)widget;
    text = text ? text : "";
    if (self->shown.block.memory && strcmp(text, cop_editor_text(&self->editor)) == 0) {
        return true;
    }
    cop_core *core = cop_widget_core(widget);
    cop_edit_result result = cop_editor_reset(&self->editor, text);
    if (result.too_long && self->editor.max_length > 0) {
        return cop_error(core, call, "the text is longer than the field's max_length of %d, or than %d bytes",
                         (int)self->editor.max_length, COP_MAX_TEXT_FIELD_SIZE);
    }
    if (result.too_long) {
        return cop_error(core, call, "the text is longer than the %d bytes that a field holds",
                         COP_MAX_TEXT_FIELD_SIZE);
    }
    cop_text_field_drop_composition(self);
    return (cop_text_field_show(self) && !result.starved) || cop_error_memory(core, call);
}

static const char *text_of(const cop_widget *widget) {
    return cop_editor_text(&((const cop_text_field *)widget)->editor);
}

static void release(cop_widget *widget) {
    cop_text_field *self = (cop_text_field *)widget;
    widget->base.ui->input->typing.secret_fields -= self->password;
    cop_text_field_drop_composition(self);
    cop_editor_free(&self->editor);
    cop_caption_free(cop_widget_core(widget), &self->shown);
    cop_caption_free(cop_widget_core(widget), &self->placeholder);
}

static const cop_widget_type field_type = {
    COP_NODE_TYPE_TEXT_FIELD,
    sizeof(cop_text_field),
    COP_TRAIT_CONTROL | COP_TRAIT_TYPES,
    .apply_style = apply_style,
    .measure = measure,
    .arrange = arrange,
    .focus_changed = focus_changed,
    .release = release,
    .paint = paint,
    .tick = tick,
    .press = press,
    .point = cop_text_field_point,
    .type = cop_text_field_type,
    .handle_intent = handle_intent,
    .set_text = set_text,
    .text = text_of,
};

cop_node cop_text_field_create(cop_node parent, const cop_text_field_def *def) {
    static const cop_text_field_def defaults;
    def = def ? def : &defaults;
    cop_widget *widget = cop_widget_make(parent, &field_type, &COP_WIDGET_DEF_OF(def, def->user, def->drop), __func__);
    if (!widget) {
        return (cop_node){0};
    }
    cop_text_field *self = (cop_text_field *)widget;
    self->editor = (cop_editor){cop_widget_core(widget), def->max_length, .never_cuts = def->password};
    self->shown.align = COP_ALIGN_LEFT;
    self->placeholder.max_lines = 1;
    self->password = def->password;
    widget->base.ui->input->typing.secret_fields += def->password;
    self->on_change = def->on_change;
    self->on_submit = def->on_submit;
    widget->drag_axes = 1U << COP_X;
    bool sound =
        (def->max_length >= 0 || cop_error(self->editor.core, __func__, "the limit is negative; 0 is no limit")) &&
        set_text(widget, def->text, __func__) &&
        cop_widget_write(widget, &self->placeholder, def->placeholder, __func__);
    return cop_widget_finish(widget, sound, def->label, def->focused, __func__);
}

void cop_text_field_select(cop_node field, size_t start, size_t end) {
    cop_text_field *self = cop_widget_require(field, &field_type, __func__);
    if (self) {
        cop_text_field_drop_composition(self);
        cop_editor_select(&self->editor, start, end);
        self->editor.core->starved |= !cop_text_field_show(self);
    }
}

size_t cop_text_field_caret(cop_node field) {
    const cop_text_field *self = cop_widget_require(field, &field_type, __func__);
    return self ? self->editor.selection.caret : 0;
}

size_t cop_text_field_selection_start(cop_node field) {
    const cop_text_field *self = cop_widget_require(field, &field_type, __func__);
    return self ? self->editor.selection.start : 0;
}
