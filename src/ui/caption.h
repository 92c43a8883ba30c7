/* Captions: text that a widget draws itself, so that it needs no child for it. */
#ifndef COP_UI_CAPTION_H
#define COP_UI_CAPTION_H

#include <copra/widgets.h>

#include "nodes/label_parts.h"
#include "ui/style.h"

/* A zeroed one is empty, and wraps as body text. */
typedef struct cop_caption {
    cop_text_block block;
    cop_seen_size sizes[COP_LABEL_SIZES];
    cop_text_role role; /* It picks the font and the size. */
    int32_t max_lines;
    cop_align align;
    float natural_width; /* With no wrapping. */
} cop_caption;

/* These report nothing, and return false if memory ran out. `text` is null to keep it and take up a new style. */
bool cop_caption_set(cop_core *core, cop_caption *caption, const cop_ui_style *style, const char *text);
/* Wraps it, or cuts it short, if it is wider than that. */
void cop_caption_fit(cop_core *core, cop_caption *caption, float width);
void cop_caption_free(cop_core *core, cop_caption *caption);

static inline const char *cop_caption_text(const cop_caption *caption) {
    return caption->block.memory ? caption->block.content.text : "";
}

static inline bool cop_caption_is_empty(const cop_caption *caption) {
    return !*cop_caption_text(caption);
}

static inline cop_vec2 cop_caption_size(const cop_caption *caption) {
    return caption->block.layout.metrics.size;
}

#endif
