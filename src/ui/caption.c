/* Lays out captions. */
#include "ui/caption.h"

#include "ui/ui.h"

/* The lines follow the theme's direction, while each paragraph runs as its own letters do. */
static cop_align align_in(const cop_ui_style *style, cop_align align) {
    bool mirrored = style->theme.direction == COP_TEXT_DIRECTION_RIGHT_TO_LEFT;
    if (align == COP_ALIGN_START || align == COP_ALIGN_END) {
        return (align == COP_ALIGN_END) == mirrored ? COP_ALIGN_LEFT : COP_ALIGN_RIGHT;
    }
    return align;
}

static float size_for(const cop_theme *theme, cop_text_role role) {
    switch (role) {
    case COP_TEXT_ROLE_TITLE: return theme->title_size;
    case COP_TEXT_ROLE_HEADING: return theme->heading_size;
    case COP_TEXT_ROLE_NOTE: return theme->note_size;
    default: return theme->font_size;
    }
}

bool cop_caption_set(cop_core *core, cop_caption *caption, const cop_ui_style *style, const char *text) {
    const float min_size = 1e-3f;
    if (!text && !caption->block.memory) {
        return true;
    }
    bool is_heading = caption->role == COP_TEXT_ROLE_TITLE || caption->role == COP_TEXT_ROLE_HEADING;
    cop_text_style text_style = {
        .font = is_heading ? style->heading_font : style->font,
        .size = cop_clamp(size_for(&style->theme, caption->role), min_size, COP_UI_MAX_LENGTH),
        .line_spacing = 1,
        .max_lines = caption->max_lines,
        .align = align_in(style, caption->align),
    };
    memcpy(text_style.language, style->language, sizeof text_style.language);
    cop_text_service *service = cop_text_service_obtain(core);
    cop_text_content content = {text ? text : caption->block.content.text};
    if (!service || !cop_text_block_set(service, &caption->block, &content, &text_style)) {
        return false;
    }
    caption->natural_width = cop_caption_size(caption).x;
    return true;
}

void cop_caption_fit(cop_core *core, cop_caption *caption, float width) {
    const float rounding = 0.01f;
    cop_text_block *block = &caption->block;
    cop_text_style text_style = block->style;
    text_style.wrap_width = caption->natural_width > width + rounding ? cop_clamp(width, 1, COP_UI_MAX_LENGTH) : 0;
    if (block->memory && text_style.wrap_width != block->style.wrap_width) {
        core->starved |= !cop_text_block_set(cop_text_service_of(core), block, &block->content, &text_style);
    }
}

void cop_caption_free(cop_core *core, cop_caption *caption) {
    if (caption->block.memory) {
        cop_text_block_free(core, &caption->block);
    }
}
