/* The text atlases of libGDX and Spine, old and new. A line is a name, or a field of the page or region named last. A
 * blank line ends a page. Offsets are from the bottom, and regions are turned anticlockwise. */
#include "base/format.h"
#include "base/numbers.h"
#include "base/scan.h"
#include "formats/encoding.h"
#include "formats/sheet/builder.h"

typedef struct entry {
    const char *name; /* Null if there is none. */
    uint32_t line;
    bool is_page, has_fields, indented, premultiplied, has_size;
    float bounds[4], offsets[4], split[4], pad[4], index, degrees;
} entry;

typedef struct parser {
    cop_sheet_builder *builder;
    uint32_t line;
    entry open;
    COP_ARRAY(int32_t) numbers; /* For each frame. */
    COP_ARRAY(size_t) bases;
} parser;

static bool read_numbers(const parser *self, const char *key, const char *value, float *numbers, size_t count) {
    const char *text = value;
    size_t found = 0;
    for (double number; found < count && cop_scan_number(&text, &number) && fabs(number) < 1e9;) {
        numbers[found++] = (float)number;
        text += strspn(text, ", \t");
    }
    return (found == count && *text == '\0') ||
           cop_reading_fail(self->builder->reading, self->builder->path, self->line,
                            "\"%s\" is \"%.60s\", and should be %zu number%s", key, value, count, count > 1 ? "s" : "");
}

static bool read_field(parser *self, const char *key, const char *value) {
    entry *open = &self->open;
    const struct {
        const char *key;
        float *numbers;
        size_t count;
    } fields[] = {
        {"xy", open->bounds, 2},       {"size", open->bounds + 2, 2},  {"bounds", open->bounds, 4},
        {"offset", open->offsets, 2},  {"orig", open->offsets + 2, 2}, {"offsets", open->offsets, 4},
        {"split", open->split, 4},     {"pad", open->pad, 4},          {"index", &open->index, 1},
        {"rotate", &open->degrees, 1},
    };
    open->has_fields = true;
    if (open->is_page) {
        open->premultiplied |= strcmp(key, "pma") == 0 && strcmp(value, "true") == 0;
        return true;
    }
    if (strcmp(key, "rotate") == 0 && (strcmp(value, "true") == 0 || strcmp(value, "false") == 0)) {
        open->degrees = value[0] == 't' ? 90 : 0;
        return true;
    }
    if (strcmp(key, "xy") == 0) {
        self->builder->sheet->variant = "legacy";
    }
    open->has_size |= strcmp(key, "size") == 0 || strcmp(key, "bounds") == 0;
    for (size_t i = 0; i < COP_COUNT_OF(fields); i++) {
        if (strcmp(key, fields[i].key) == 0) {
            return read_numbers(self, key, value, fields[i].numbers, fields[i].count);
        }
    }
    return true;
}

/* libGDX lists left, right, top and bottom, and has -1 for a side that was not marked. */
static cop_insets to_insets(const float sides[4]) {
    return (cop_insets){fmaxf(sides[0], 0), fmaxf(sides[2], 0), fmaxf(sides[1], 0), fmaxf(sides[3], 0)};
}

/* The packer took the index off the end of the file's name. The bare name still gives the first such region. */
static void name_with_index(const cop_sheet_builder *builder, const entry *region, cop_sheet_frame *frame) {
    size_t size = strlen(region->name) + 16;
    char *name = cop_reading_scratch(builder->reading, size, 1);
    if (name) {
        cop_format(name, size, "%s_%d", region->name, (int)region->index);
        frame->name = name;
    }
}

static bool add_region(parser *self, const entry *region) {
    cop_sheet_builder *builder = self->builder;
    if (!region->has_size || fmodf(region->degrees, 90) != 0) {
        return cop_reading_fail(builder->reading, builder->path, region->line, "the region \"%.80s\" %s", region->name,
                                region->has_size ? "is not rotated by a multiple of 90 degrees"
                                                 : "has no \"bounds\" or \"size\"");
    }
    cop_vec2 pixels = {region->bounds[2], region->bounds[3]};
    cop_vec2 size = {cop_or(region->offsets[2], pixels.x), cop_or(region->offsets[3], pixels.y)};
    cop_sheet_frame frame = {
        .name = region->name,
        .source = {region->bounds[0], region->bounds[1], 0, 0},
        .rotation = (360 - (int32_t)region->degrees % 360) % 360,
        .size = size,
        .trim = {region->offsets[0], size.y - pixels.y - region->offsets[1], pixels.x, pixels.y},
        .insets = to_insets(region->split),
        .padding = to_insets(region->pad),
    };
    if (region->index >= 0) {
        name_with_index(builder, region, &frame);
    }
    if (!cop_sheet_add_frame(builder, frame, region->line)) {
        return false;
    }
    const cop_core *core = builder->reading->core;
    int32_t index = (int32_t)builder->sheet->frames.count - 1;
    size_t base = strlen(region->name);
    return (cop_array_push(core, &self->numbers, region->index >= 0 ? (int32_t)region->index : -1) &&
            cop_array_push(core, &self->bases, base) &&
            cop_names_add(core, &builder->sheet->frame_stems, builder->sheet->frames.items[index].info.name, base,
                          index)) ||
           cop_reading_fail_memory(builder->reading);
}

static bool close_entry(parser *self) {
    entry closed = self->open;
    self->open = (entry){.index = -1};
    if (!closed.name) {
        return true;
    }
    if (!closed.is_page) {
        return add_region(self, &closed);
    }
    if (!closed.has_fields && cop_name_stem(closed.name) == strlen(closed.name)) {
        return cop_reading_fail(
            self->builder->reading, self->builder->path, closed.line,
            "it is not a sprite sheet: neither XML, JSON, a property list nor a libGDX atlas" COP_FORMAT_ADVICE);
    }
    return cop_sheet_add_page(self->builder, closed.name, closed.premultiplied, closed.line);
}

static char *trim(char *text) {
    size_t length = strlen(text);
    while (length > 0 && cop_is_space(text[length - 1])) {
        text[--length] = '\0';
    }
    return text + strspn(text, " \t");
}

static bool read_line(parser *self, char *line) {
    bool indented = cop_is_space(line[0]);
    line = trim(line);
    if (line[0] == '\0') {
        return close_entry(self);
    }
    /* Where a region's fields are indented, a name can hold a colon. */
    char *colon = self->open.indented && !indented ? NULL : strchr(line, ':');
    if (colon && colon[1] != '\\' && colon[1] != '/') {
        *colon = '\0';
        self->open.indented = indented && !self->open.is_page;
        return !self->open.name || read_field(self, trim(line), trim(colon + 1));
    }
    bool is_page = !self->open.name;
    if (!close_entry(self) || !cop_check_text(self->builder->reading, self->builder->path, self->line, line)) {
        return false;
    }
    self->open = (entry){.name = line, .line = self->line, .is_page = is_page, .index = -1};
    return true;
}

bool cop_sheet_read_libgdx(cop_sheet_builder *builder, const cop_file *file) {
    cop_reading *reading = builder->reading;
    cop_file decoded;
    char *text = cop_decode_text(reading, file, &decoded) ? cop_reading_scratch(reading, decoded.size + 1, 1) : NULL;
    if (!text) {
        return false;
    }
    memcpy(text, decoded.bytes, decoded.size);
    builder->sheet->format = "libgdx";
    builder->sheet->variant = "current";
    parser self = {.builder = builder};
    bool good = true;
    while (good && *text != '\0') {
        char *line = text;
        text += strcspn(text, "\n");
        if (*text == '\n') {
            *text++ = '\0';
        }
        self.line++;
        good = read_line(&self, line);
    }
    good = good && close_entry(&self) && cop_sheet_group_frames(builder, self.numbers.items, self.bases.items);
    cop_array_free(reading->core, &self.numbers);
    cop_array_free(reading->core, &self.bases);
    return good;
}
