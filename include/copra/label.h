/** @file
 *  Text in the built-in font, which covers printable ASCII. Any other character shows as a box. */
#ifndef COPRA_LABEL_H
#define COPRA_LABEL_H

#include <stdarg.h>

#include "node.h"

COP_BEGIN_C

/** How the lines of a text line up with each other. The anchor places the block as a whole. */
typedef enum cop_align {
    COP_ALIGN_LEFT,
    COP_ALIGN_CENTER,
    COP_ALIGN_RIGHT,
} cop_align;

/** The fields after `align` are as in cop_node_def. */
typedef struct cop_label_def {
    const char *text; /**< UTF-8, copied, and shown as it is. A newline starts a line. */
    float font_size;  /**< The height of a line. Default: 24. */
    cop_align align;
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint;
    cop_anchor anchor;
    const char *name;
    bool hidden;
    cop_blend blend;
} cop_label_def;

/** A label's size follows its text, and cannot be set. */
COP_API cop_node cop_label_create(cop_node parent, const cop_label_def *def);
COP_API bool cop_label_set_text(cop_node node, const char *text);
/** Sets the text as printf would write it in the "C" locale. */
COP_API bool cop_label_printf(cop_node node, const char *format, ...) COP_PRINTF(2, 3);
COP_API bool cop_label_vprintf(cop_node node, const char *format, va_list arguments) COP_PRINTF(2, 0);
/** The text, which lasts until it is changed or the label dies. */
COP_API const char *cop_label_text(cop_node node);

COP_END_C
#endif
