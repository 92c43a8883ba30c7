/* The setters and getters of a label's look. */
#include "base/utf8.h"
#include "nodes/label_parts.h"

/* A copy of a label's style and paint, to change and then commit. */
typedef struct edit {
    cop_label *label;
    cop_spot spot;
    const char *call;
    cop_text_style style;
    cop_text_paint paint;
} edit;

static bool begin(edit *self, cop_node node, const char *call) {
    self->call = call;
    self->label = cop_label_require(node, call, &self->spot);
    if (self->label) {
        self->style = self->label->block.style;
        self->paint = self->label->paint;
    }
    return self->label != NULL;
}

static bool commit_style(edit *self) {
    return cop_text_style_settle(self->spot.store->core, &self->style, self->call) &&
           cop_label_change(self->label, self->spot, &self->label->block.content, &self->style, self->call);
}

static bool commit_paint(const edit *self) {
    if (!cop_text_paint_check(self->spot.store->core, &self->paint, self->call)) {
        return false;
    }
    self->label->paint = self->paint;
    cop_label_refresh(self->label, self->spot);
    return true;
}

bool cop_label_set_font(cop_node node, cop_font font) {
    edit change;
    if (!begin(&change, node, __func__)) {
        return false;
    }
    change.style.font = cop_label_find_font(change.spot.store->core, font, __func__);
    if (!change.style.font || !commit_style(&change)) {
        return false;
    }
    change.label->font = font;
    change.label->default_font = COP_IS_NULL(font);
    return true;
}

cop_font cop_label_font(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    if (!self) {
        return (cop_font){0};
    }
    const cop_text_service *text = self->service;
    cop_asset *font = self->block.style.font;
    bool is_default = self->default_font && font == (text->chosen_default ? text->chosen_default : text->first_default);
    return (cop_font){is_default ? 0 : cop_asset_lend_handle(font, self->font.id, __func__)};
}

bool cop_label_set_language(cop_node node, const char *language) {
    edit change;
    if (!begin(&change, node, __func__) ||
        !cop_text_style_set_language(change.spot.store->core, &change.style, language, __func__) ||
        !commit_style(&change)) {
        return false;
    }
    cop_utf8_copy(change.label->language, sizeof change.label->language, language ? language : "");
    return true;
}

const char *cop_label_language(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->language : "";
}

float cop_label_font_size(cop_node node) {
    cop_spot spot;
    const cop_label *self = cop_label_require(node, __func__, &spot);
    return self ? self->block.style.size : 0;
}

bool cop_label_set_font_size(cop_node node, float size) {
    edit change;
    if (!begin(&change, node, __func__)) {
        return false;
    }
    change.style.size = size;
    return commit_style(&change);
}

bool cop_label_set_align(cop_node node, cop_align align) {
    edit change;
    if (!begin(&change, node, __func__)) {
        return false;
    }
    change.style.align = align;
    return commit_style(&change);
}

cop_align cop_label_align(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->block.style.align : COP_ALIGN_START;
}

bool cop_label_set_wrap_width(cop_node node, float width) {
    edit change;
    if (!begin(&change, node, __func__)) {
        return false;
    }
    change.style.wrap_width = width;
    return commit_style(&change);
}

float cop_label_wrap_width(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->block.style.wrap_width : 0;
}

bool cop_label_set_max_lines(cop_node node, int32_t lines) {
    edit change;
    if (!begin(&change, node, __func__)) {
        return false;
    }
    change.style.max_lines = lines;
    return commit_style(&change);
}

int32_t cop_label_max_lines(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->block.style.max_lines : 0;
}

bool cop_label_set_line_spacing(cop_node node, float spacing) {
    edit change;
    if (!begin(&change, node, __func__)) {
        return false;
    }
    change.style.line_spacing = spacing;
    return commit_style(&change);
}

float cop_label_line_spacing(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->block.style.line_spacing : 0;
}

bool cop_label_set_letter_spacing(cop_node node, float spacing) {
    edit change;
    if (!begin(&change, node, __func__)) {
        return false;
    }
    change.style.letter_spacing = spacing;
    return commit_style(&change);
}

float cop_label_letter_spacing(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->block.style.letter_spacing : 0;
}

bool cop_label_set_direction(cop_node node, cop_text_direction direction) {
    edit change;
    if (!begin(&change, node, __func__)) {
        return false;
    }
    change.style.direction = direction;
    return commit_style(&change);
}

cop_text_direction cop_label_direction(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->block.style.direction : COP_TEXT_DIRECTION_AUTO;
}

bool cop_label_set_color(cop_node node, cop_color color) {
    edit change;
    if (!begin(&change, node, __func__)) {
        return false;
    }
    change.paint.color = color;
    return commit_paint(&change);
}

cop_color cop_label_color(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->paint.color : (cop_color){0};
}

bool cop_label_set_outline(cop_node node, float width, cop_color color) {
    edit change;
    if (!begin(&change, node, __func__)) {
        return false;
    }
    change.paint.outline_width = width;
    change.paint.outline_color = color;
    return commit_paint(&change);
}

float cop_label_outline_width(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->paint.outline_width : 0;
}

cop_color cop_label_outline_color(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->paint.outline_color : (cop_color){0};
}

bool cop_label_set_shadow(cop_node node, cop_vec2 offset, cop_color color) {
    edit change;
    if (!begin(&change, node, __func__)) {
        return false;
    }
    change.paint.shadow_offset = offset;
    change.paint.shadow_color = color;
    return commit_paint(&change);
}

cop_vec2 cop_label_shadow_offset(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->paint.shadow_offset : (cop_vec2){0};
}

cop_color cop_label_shadow_color(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->paint.shadow_color : (cop_color){0};
}
