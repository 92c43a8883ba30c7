/* A variable font's axes and named instances, and the choice of a place on them. */
#ifndef COP_TEXT_VARIATIONS_H
#define COP_TEXT_VARIATIONS_H

#include <copra/font.h>

#include "base/core.h"
#include "text/font_table.h"

enum { COP_MAX_FONT_INSTANCES = 1024, COP_AXIS_TAG_SIZE = 5, COP_VARIATION_NAME_SIZE = 128 };

/* What a font's def asks for. It points to nothing, so it can be kept for a reload. */
typedef struct cop_variation_wish {
    char instance[COP_VARIATION_NAME_SIZE];
    size_t count;
    struct {
        char tag[COP_AXIS_TAG_SIZE];
        float value;
    } axes[COP_MAX_FONT_AXES];
} cop_variation_wish;

/* A zeroed one is that of a font which does not vary. */
typedef struct cop_variations {
    cop_font_axis *axes;
    const char **instances;
    size_t axis_count, instance_count;
    cop_font_table records; /* The instances', in the font's bytes. */
    size_t record_size;
    size_t memory_size; /* Of the one block that `axes` begins. */
} cop_variations;

typedef struct cop_font_style {
    bool bold, italic;
} cop_font_style;

/* From the font's tables of those names. Each axis is left at its default. Returns false if memory ran out. */
bool cop_variations_read(const cop_core *core, cop_font_table fvar, cop_font_table name, cop_variations *self);
void cop_variations_free(const cop_core *core, cop_variations *self);

/* Moves the axes to an instance, counted from 1, or to their defaults for any other number. */
void cop_variations_go_to(cop_variations *self, size_t instance);
/* Moves them to the wish's instance, then to `style`, and then to the wish's values. It takes out of `style` what need
 * not be imitated. The wish may be null. */
bool cop_variations_choose(cop_variations *self, const cop_variation_wish *wish, cop_font_style *style,
                           cop_cause *cause);

/* The instance where the axes are, or null. */
const char *cop_variations_name(const cop_variations *self);
/* How the font looks where the axes are. Where it has no axis to say, that is as in `otherwise`. */
cop_font_style cop_variations_style(const cop_variations *self, cop_font_style otherwise);

#endif
