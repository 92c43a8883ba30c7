/* Reads the tables "fvar" and "name". FreeType would give the first only in memory that a failed allocation throws
 * away, and the web's HarfBuzz is built without the second. */
#include "text/variations.h"

#include <math.h>
#include <string.h>

#include "base/format.h"
#include "base/numbers.h"
#include "base/scan.h"
#include "base/utf8.h"

/* The font's numbers are whole multiples of this. */
#define STEP (1.0f / 65536)

/* As in CSS. A slant is in degrees, and is negative to the right. */
enum { BOLD_WEIGHT = 700, LEAST_BOLD_WEIGHT = 600, ITALIC_SLANT = -14 };
enum { AXIS_RECORD_SIZE = 20, NAME_RECORD_SIZE = 12, LIST_SIZE = 200 };

static float read_fixed(cop_font_table table, size_t offset) {
    return (float)(int32_t)cop_font_table_read(table, offset, 4) * STEP;
}

/* American English from Windows, or else any name in UTF-16, or else the Macintosh's. */
static cop_font_table find_name_record(cop_font_table names, uint32_t id) {
    enum { UNICODE = 0, WINDOWS = 3, AMERICAN = 0x409 };
    cop_font_table best = {0};
    int best_rank = 0;
    size_t count = COP_MIN((size_t)cop_font_table_read(names, 2, 2), names.size / NAME_RECORD_SIZE);
    for (size_t i = 0; i < count; i++) {
        cop_font_table record = cop_font_table_from(names, 6 + i * NAME_RECORD_SIZE);
        if (cop_font_table_read(record, 6, 2) == id) {
            uint32_t platform = cop_font_table_read(record, 0, 2);
            int rank = 1 + (platform == UNICODE || platform == WINDOWS) +
                       (platform == WINDOWS && cop_font_table_read(record, 4, 2) == AMERICAN);
            best = rank > best_rank ? record : best;
            best_rank = COP_MAX(rank, best_rank);
        }
    }
    return best;
}

/* Of the Macintosh's characters, only ASCII is known. */
static const char *read_name(cop_font_table names, uint32_t id, char to[COP_VARIATION_NAME_SIZE]) {
    enum { MACINTOSH = 1, FIRST_HIGH_SURROGATE = 0xD800, FIRST_LOW_SURROGATE = 0xDC00, SURROGATES = 0x400 };
    cop_font_table record = find_name_record(names, id);
    cop_font_table text = cop_font_table_from(cop_font_table_follow(names, 4, 2), cop_font_table_read(record, 10, 2));
    text.size = COP_MIN(text.size, (size_t)cop_font_table_read(record, 8, 2));
    size_t width = cop_font_table_read(record, 0, 2) == MACINTOSH ? 1 : 2;
    size_t used = 0;
    for (size_t at = 0; at + width <= text.size && used + COP_UTF8_MAX < COP_VARIATION_NAME_SIZE; at += width) {
        uint32_t character = cop_font_table_read(text, at, width);
        uint32_t low = cop_font_table_read(text, at + 2, 2) - FIRST_LOW_SURROGATE;
        if (character - FIRST_HIGH_SURROGATE < SURROGATES && low < SURROGATES) {
            character = 0x10000 + (character - FIRST_HIGH_SURROGATE) * SURROGATES + low;
            at += 2;
        }
        used += cop_utf8_put(width == 1 && character > '~' ? COP_REPLACEMENT_CHARACTER : character, to + used);
    }
    to[used] = '\0';
    return to;
}

/* A short tag is filled out with spaces. */
static const char *read_tag(cop_font_table record, char to[COP_AXIS_TAG_SIZE]) {
    size_t length = 0;
    for (uint32_t letter; length < 4 && (letter = cop_font_table_read(record, length, 1)) != ' '; length++) {
        to[length] = (char)(letter > ' ' && letter <= '~' ? letter : '?');
    }
    to[length] = '\0';
    return to;
}

bool cop_variations_read(const cop_core *core, cop_font_table fvar, cop_font_table name, cop_variations *self) {
    cop_font_table axes = cop_font_table_follow(fvar, 4, 2);
    size_t all_axes = cop_font_table_read(fvar, 8, 2);
    size_t record_size = cop_font_table_read(fvar, 14, 2);
    if (all_axes == 0 || cop_font_table_read(fvar, 10, 2) != AXIS_RECORD_SIZE ||
        all_axes > axes.size / AXIS_RECORD_SIZE || record_size < 4 + 4 * all_axes) {
        return true;
    }
    cop_font_table records = cop_font_table_from(axes, all_axes * AXIS_RECORD_SIZE);
    size_t axis_count = COP_MIN(all_axes, (size_t)COP_MAX_FONT_AXES);
    size_t count = COP_MIN((size_t)cop_font_table_read(fvar, 12, 2), records.size / record_size);
    count = COP_MIN(count, (size_t)COP_MAX_FONT_INSTANCES);
    size_t size = axis_count * (sizeof(cop_font_axis) + COP_AXIS_TAG_SIZE + COP_VARIATION_NAME_SIZE) +
                  count * (sizeof(char *) + COP_VARIATION_NAME_SIZE);
    cop_font_axis *block = cop_allocate(core, size);
    if (!block) {
        return false;
    }
    *self = (cop_variations){block, (const char **)(block + axis_count), axis_count, count, records, record_size, size};
    char *text = (char *)(self->instances + count);
    for (size_t i = 0; i < axis_count; i++, text += COP_AXIS_TAG_SIZE + COP_VARIATION_NAME_SIZE) {
        cop_font_table axis = cop_font_table_from(axes, i * AXIS_RECORD_SIZE);
        float initial = read_fixed(axis, 8);
        self->axes[i] = (cop_font_axis){
            .tag = read_tag(axis, text),
            .name = read_name(name, cop_font_table_read(axis, 18, 2), text + COP_AXIS_TAG_SIZE),
            .min = fminf(read_fixed(axis, 4), initial),
            .max = fmaxf(read_fixed(axis, 12), initial),
            .initial = initial,
            .value = initial,
        };
    }
    for (size_t i = 0; i < count; i++, text += COP_VARIATION_NAME_SIZE) {
        self->instances[i] = read_name(name, cop_font_table_read(records, i * record_size, 2), text);
    }
    return true;
}

void cop_variations_free(const cop_core *core, cop_variations *self) {
    cop_free(core, self->axes, self->memory_size);
    *self = (cop_variations){0};
}

static float value_in_instance(const cop_variations *self, size_t instance, size_t axis) {
    float value = read_fixed(self->records, instance * self->record_size + 4 + 4 * axis);
    return cop_clamp(value, self->axes[axis].min, self->axes[axis].max);
}

void cop_variations_go_to(cop_variations *self, size_t instance) {
    bool exists = instance >= 1 && instance <= self->instance_count;
    for (size_t i = 0; i < self->axis_count; i++) {
        self->axes[i].value = exists ? value_in_instance(self, instance - 1, i) : self->axes[i].initial;
    }
}

static const cop_font_axis *find_axis(const cop_variations *self, const char *tag) {
    for (size_t i = 0; i < self->axis_count; i++) {
        if (strcmp(self->axes[i].tag, tag) == 0) {
            return &self->axes[i];
        }
    }
    return NULL;
}

/* A font may have several axes with one tag, which move together. */
static void move(cop_variations *self, const char *tag, float value) {
    for (size_t i = 0; i < self->axis_count; i++) {
        cop_font_axis *axis = &self->axes[i];
        axis->value = strcmp(axis->tag, tag) == 0 ? cop_clamp(value, axis->min, axis->max) : axis->value;
    }
}

/* A list that is too long ends in dots. */
static void add_to_list(char list[LIST_SIZE], const char *item) {
    size_t used = strlen(list);
    if (used > 0 && list[used - 1] == '.') {
        return;
    }
    if (used + strlen(item) + sizeof ", \"\", ..." <= LIST_SIZE) {
        cop_format(list + used, LIST_SIZE - used, "%s\"%s\"", used > 0 ? ", " : "", item);
    } else {
        cop_format(list + used, LIST_SIZE - used, ", ...");
    }
}

static bool choose_instance(cop_variations *self, const char *name, cop_cause *cause) {
    char list[LIST_SIZE] = "";
    for (size_t i = 0; i < self->instance_count; i++) {
        if (cop_same_word(self->instances[i], name)) {
            cop_variations_go_to(self, i + 1);
            return true;
        }
        add_to_list(list, self->instances[i]);
    }
    return cop_cause_set(cause, "it has no instance \"%s\"; it has %s", name, *list ? list : "none");
}

static bool choose_value(cop_variations *self, const char *tag, float value, cop_cause *cause) {
    const cop_font_axis *axis = find_axis(self, tag);
    if (!axis) {
        char list[LIST_SIZE] = "";
        for (size_t i = 0; i < self->axis_count; i++) {
            add_to_list(list, self->axes[i].tag);
        }
        return cop_cause_set(cause, "it has no axis \"%s\"; it has %s", tag, list);
    }
    if (!cop_is_within(value, axis->min - STEP, axis->max + STEP)) {
        return cop_cause_set(cause, "its axis \"%s\" goes from %g to %g, and cannot be %g", tag, (double)axis->min,
                             (double)axis->max, (double)value);
    }
    move(self, tag, value);
    return true;
}

static void choose_style(cop_variations *self, cop_font_style style) {
    const cop_font_axis *weight = find_axis(self, "wght");
    if (style.bold && weight && weight->value < BOLD_WEIGHT) {
        move(self, "wght", BOLD_WEIGHT);
    }
    if (style.italic && !cop_variations_style(self, (cop_font_style){0}).italic) {
        bool has_italic = find_axis(self, "ital") != NULL;
        move(self, has_italic ? "ital" : "slnt", has_italic ? 1 : ITALIC_SLANT);
    }
}

bool cop_variations_choose(cop_variations *self, const cop_variation_wish *wish, cop_font_style *style,
                           cop_cause *cause) {
    if (wish && self->axis_count == 0) {
        return cop_cause_set(cause, "it is not a variable font, so it has no axes or instances");
    }
    if (wish && *wish->instance && !choose_instance(self, wish->instance, cause)) {
        return false;
    }
    choose_style(self, *style);
    /* Axes that can give the style leave nothing to imitate, even if the wish then moves them away. */
    cop_font_style reached = cop_variations_style(self, (cop_font_style){0});
    *style = (cop_font_style){style->bold && !reached.bold, style->italic && !reached.italic};
    for (size_t i = 0; wish && i < wish->count; i++) {
        if (!choose_value(self, wish->axes[i].tag, wish->axes[i].value, cause)) {
            return false;
        }
    }
    return true;
}

const char *cop_variations_name(const cop_variations *self) {
    for (size_t instance = 0; instance < self->instance_count; instance++) {
        size_t same = 0;
        while (same < self->axis_count && self->axes[same].value == value_in_instance(self, instance, same)) {
            same++;
        }
        if (same == self->axis_count) {
            return self->instances[instance];
        }
    }
    return NULL;
}

cop_font_style cop_variations_style(const cop_variations *self, cop_font_style otherwise) {
    const cop_font_axis *weight = find_axis(self, "wght");
    const cop_font_axis *italic = find_axis(self, "ital");
    const cop_font_axis *slant = find_axis(self, "slnt");
    bool leans = (italic && italic->value >= 0.5f) || (slant && slant->value < 0);
    return (cop_font_style){weight ? weight->value >= LEAST_BOLD_WEIGHT : otherwise.bold,
                            italic || slant ? leans : otherwise.italic};
}
