/* The handler for fonts. */
#include <math.h>

#include "subject.h"

#define SAMPLE "The quick brown fox\njumps over the lazy dog.\n0123456789"

enum { LAST_CHARACTER = 0x10FFFF, SAMPLE_COLUMNS = 16, SAMPLE_CHARACTERS = 96 };

static void load(subject *self) {
    self->font = cop_font_load(self->engine, self->chosen->file);
}

static char *append_utf8(char *to, uint32_t character) {
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *to++ = (char)(leads[following] | character >> 6 * following);
    while (following-- > 0) {
        *to++ = (char)(0x80 | (character >> 6 * following & 0x3F));
    }
    *to = '\0';
    return to;
}

static bool has_sample(cop_font font) {
    const char *next = SAMPLE;
    while (*next && (*next <= ' ' || cop_font_has_character(font, (uint32_t)*next))) {
        next++;
    }
    return *next == '\0';
}

/* A sentence if the font can set it, and otherwise the first characters that it has. */
static const char *choose_sample(cop_font font, char *room) {
    if (has_sample(font)) {
        return SAMPLE;
    }
    char *to = room;
    *to = '\0';
    int count = 0;
    for (uint32_t character = '!'; character <= LAST_CHARACTER && count < SAMPLE_CHARACTERS; character++) {
        if (cop_font_has_character(font, character)) {
            to = count > 0 && count % SAMPLE_COLUMNS == 0 ? append_utf8(to, '\n') : to;
            to = append_utf8(to, character);
            count++;
        }
    }
    return room;
}

/* The hash takes in each character and how wide it is alone, in 64ths of a pixel. */
static void describe_characters(const subject *self, cop_json_writer *out) {
    uint64_t hash = HASH_START;
    int64_t count = 0;
    for (uint32_t character = ' '; character <= LAST_CHARACTER; character++) {
        if (cop_font_has_character(self->font, character)) {
            char text[8];
            append_utf8(text, character);
            float width = cop_label_measure(self->engine, &(cop_label_def){.text = text, .font = self->font}).size.x;
            hash = hash_add(hash_add(hash, character), (uint32_t)llroundf(width * 64));
            count++;
        }
    }
    cop_json_integer(out, "characters", count);
    json_hash(out, "characters_hash", hash);
}

static void describe_axes(const cop_font_info *info, cop_json_writer *out) {
    cop_json_begin_list(out, "axes", COP_JSON_INDENTED);
    for (size_t i = 0; i < info->axis_count; i++) {
        cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
        cop_json_text(out, "tag", info->axes[i].tag);
        cop_json_text(out, "name", info->axes[i].name);
        cop_json_float(out, "min", info->axes[i].min);
        cop_json_float(out, "default", info->axes[i].initial);
        cop_json_float(out, "max", info->axes[i].max);
        cop_json_end_object(out);
    }
    cop_json_end_list(out);
    cop_json_begin_list(out, "instances", COP_JSON_INDENTED);
    for (size_t i = 0; i < info->instance_count; i++) {
        cop_json_text(out, NULL, info->instances[i]);
    }
    cop_json_end_list(out);
}

static void describe(const subject *self, cop_json_writer *out) {
    static const char *const types[] = {"built-in", "outline", "bitmap", "distance-field"};
    cop_font_info info = cop_font_describe(self->font);
    cop_json_text(out, "type", types[info.type]);
    cop_json_text(out, "format", info.format);
    cop_json_text(out, "family", info.family);
    cop_json_text(out, "style", info.style);
    cop_json_float(out, "size", info.size);
    cop_json_float(out, "line_height", info.line_height);
    cop_json_float(out, "ascent", info.ascent);
    cop_json_float(out, "descent", info.descent);
    cop_json_integer(out, "glyphs", info.glyph_count);
    cop_json_integer(out, "faces", info.face_count);
    cop_json_integer(out, "pages", info.page_count);
    cop_json_integer(out, "kerning_pairs", info.kerning_pair_count);
    cop_json_float(out, "distance_range", info.distance_range);
    cop_json_bool(out, "has_color", info.has_color);
    describe_axes(&info, out);
    describe_characters(self, out);
}

static bool stage(const subject *self, cop_node parent, cop_rect *canvas) {
    char room[SAMPLE_CHARACTERS * 5 + 1];
    const char *text = self->chosen->text ? self->chosen->text : choose_sample(self->font, room);
    cop_node label = cop_label_create(parent, &(cop_label_def){.text = text,
                                                               .font_size = self->chosen->font_size,
                                                               .anchor = COP_ANCHOR_TOP_LEFT,
                                                               .font = self->font});
    if (COP_IS_NULL(label)) {
        return false;
    }
    /* Accents, tails and italics reach out of a label's box. */
    *canvas = cop_rect_grow(cop_node_bounds(label), ceilf(cop_label_font_size(label) / 4));
    return true;
}

const handler font_handler = {COP_FILE_FONT, "font", load, describe, stage, .is_set_to_time = true};
