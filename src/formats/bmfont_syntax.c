/* The four ways of writing a BMFont's records. Text, XML and JSON share their names, and so their readers. */
#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "formats/bmfont_draft.h"
#include "formats/document.h"
#include "formats/encoding.h"

enum { MAX_FIELDS = 32, MAX_LENGTH = 32767, ALL_CHANNELS = 15 };

static void add_page(cop_bmfont_draft *draft, uint32_t id, const char *name, uint32_t line) {
    cop_check_text(draft->reading, draft->path, line, name);
    draft->pages[id].path = cop_reading_path(draft->reading, draft->path, name);
    draft->pages[id].line = line;
    draft->font->page_count = COP_MAX(draft->font->page_count, id + 1);
}

static void add_char(cop_bmfont_draft *draft, cop_bmfont_char entry) {
    if (draft->chars.count == COP_MAX_BMFONT_GLYPHS) {
        cop_reading_fail(draft->reading, draft->path, entry.line, "a font may have at most %d chars",
                         COP_MAX_BMFONT_GLYPHS);
    } else if (!cop_array_push(draft->reading->core, &draft->chars, entry)) {
        cop_reading_fail_memory(draft->reading);
    }
}

static void add_kerning(cop_bmfont_draft *draft, uint32_t first, uint32_t second, float amount, uint32_t line) {
    cop_bmfont_kerning kerning = {(uint64_t)first << 32 | second, amount};
    if (draft->kernings.count == COP_MAX_BMFONT_KERNINGS) {
        cop_reading_fail(draft->reading, draft->path, line, "a font may have at most %d kerning pairs",
                         COP_MAX_BMFONT_KERNINGS);
    } else if (!cop_array_push(draft->reading->core, &draft->kernings, kerning)) {
        cop_reading_fail_memory(draft->reading);
    }
}

/* Some tools write an empty value for what they do not know. */
static const cop_value *optional(const cop_value *record, const char *name) {
    const cop_value *value = cop_value_get(record, name);
    return value && value->type == COP_VALUE_STRING && !*value->text ? NULL : value;
}

static float length_of(const cop_value *value) {
    float length = cop_value_float(value, 0);
    if (fabsf(length) > MAX_LENGTH) {
        cop_value_fail(value, "\"%s\" is more than %d pixels", value->name, MAX_LENGTH);
        return 0;
    }
    return length;
}

static uint16_t pixels_of(const cop_value *record, const char *name) {
    float pixels = length_of(cop_value_require(record, name));
    if (pixels < 0) {
        cop_value_fail(record, "\"%s\" is negative", name);
        return 0;
    }
    return (uint16_t)(pixels + 0.5f);
}

static uint32_t character_of(const cop_value *record, const char *name) {
    return (uint32_t)cop_value_integer(cop_value_require(record, name), -1, UINT32_MAX, 0);
}

static cop_bmfont_content content_of(const cop_value *record, const char *name) {
    return (cop_bmfont_content)cop_value_integer(optional(record, name), 0, COP_BMFONT_ONE, 0);
}

static void read_info(cop_bmfont_draft *draft, const cop_value *record) {
    cop_bmfont *font = draft->font;
    /* BMFont writes this in the system's code page. Nothing depends on it, so a stray byte may stay. */
    const cop_value *face = cop_value_get(record, "face");
    font->family = cop_reading_keep_string(draft->reading, face ? face->text : "");
    font->size = fabsf(length_of(optional(record, "size")));
    font->bold = cop_value_bool(optional(record, "bold"), false);
    font->italic = cop_value_bool(optional(record, "italic"), false);
    font->smooth = cop_value_bool(optional(record, "smooth"), true) || cop_value_float(optional(record, "aa"), 1) > 1;
}

static void read_common(cop_bmfont_draft *draft, const cop_value *record) {
    draft->has_common = true;
    draft->font->line_height = length_of(cop_value_require(record, "lineHeight"));
    draft->font->base = optional(record, "base") ? length_of(optional(record, "base")) : draft->font->line_height;
    draft->packed = cop_value_bool(optional(record, "packed"), false);
    draft->alpha = content_of(record, "alphaChnl");
    draft->red = content_of(record, "redChnl");
    draft->green = content_of(record, "greenChnl");
    draft->blue = content_of(record, "blueChnl");
    if (draft->font->line_height < 1) {
        cop_value_fail(record, "\"lineHeight\" must be at least 1");
    }
}

static void read_distance_field(cop_bmfont_draft *draft, const cop_value *record) {
    const char *type = cop_get_text(record, "fieldType", "sdf");
    draft->many_distances = cop_same_word(type, "msdf") || cop_same_word(type, "mtsdf");
    if (draft->many_distances || cop_same_word(type, "sdf") || cop_same_word(type, "psdf")) {
        draft->font->distance_range = length_of(cop_value_require(record, "distanceRange"));
        if (draft->font->distance_range <= 0) {
            cop_value_fail(record, "\"distanceRange\" must be above 0");
        }
    } else if (!cop_same_word(type, "none")) {
        cop_value_fail(record, "the field type \"%.40s\" is none of sdf, psdf, msdf and mtsdf", type);
    }
}

static void read_page(cop_bmfont_draft *draft, const cop_value *record) {
    bool bare = record->type == COP_VALUE_STRING;
    int32_t id = bare ? (int32_t)draft->font->page_count : cop_get_int(record, "id", 0, INT32_MAX, 0);
    if (id >= COP_MAX_BMFONT_PAGES) {
        cop_value_fail(record, "a font may have at most %d pages", COP_MAX_BMFONT_PAGES);
        return;
    }
    add_page(draft, (uint32_t)id, cop_value_text(bare ? record : cop_value_require(record, "file"), ""), record->line);
}

static void read_char(cop_bmfont_draft *draft, const cop_value *record) {
    cop_bmfont_char entry = {.line = record->line};
    entry.glyph.character = character_of(record, "id");
    entry.glyph.x = pixels_of(record, "x");
    entry.glyph.y = pixels_of(record, "y");
    entry.glyph.width = pixels_of(record, "width");
    entry.glyph.height = pixels_of(record, "height");
    entry.glyph.offset.x = length_of(optional(record, "xoffset"));
    entry.glyph.offset.y = length_of(optional(record, "yoffset"));
    entry.glyph.advance = length_of(cop_value_require(record, "xadvance"));
    entry.page = (uint8_t)cop_value_integer(optional(record, "page"), 0, COP_MAX_BMFONT_PAGES - 1, 0);
    entry.channels = (uint8_t)cop_value_integer(optional(record, "chnl"), 0, ALL_CHANNELS, 0);
    add_char(draft, entry);
}

static void read_kerning(cop_bmfont_draft *draft, const cop_value *record) {
    uint32_t first = character_of(record, "first");
    uint32_t second = character_of(record, "second");
    add_kerning(draft, first, second, length_of(cop_value_require(record, "amount")), record->line);
}

static const struct {
    const char *name, *list;
    void (*read)(cop_bmfont_draft *draft, const cop_value *record);
} readers[] = {
    {"char", "chars", read_char}, {"kerning", "kernings", read_kerning}, {"page", "pages", read_page},
    {"info", "", read_info},      {"common", "", read_common},           {"distanceField", "", read_distance_field},
};

/* A record, or a list of records. */
static void read_entry(cop_bmfont_draft *draft, const cop_value *entry) {
    for (size_t i = 0; i < COP_COUNT_OF(readers); i++) {
        if (cop_value_is(entry, readers[i].name)) {
            readers[i].read(draft, entry);
            return;
        }
        if (*readers[i].list && cop_value_is(entry, readers[i].list)) {
            COP_FOR_CHILDREN(record, entry) {
                if (!*record->name || cop_value_is(record, readers[i].name)) {
                    readers[i].read(draft, record);
                }
            }
        }
    }
}

/* Ends the word with a zero, and gives what was there. */
static char cut_word(char **text, bool at_equals) {
    while (**text && !cop_is_space(**text) && !(at_equals && **text == '=')) {
        ++*text;
    }
    char last = **text;
    if (last) {
        *(*text)++ = '\0';
    }
    return last;
}

/* Tools do not escape quotes, as in letter=""", so only one before a space or the end closes a value. */
static char *cut_value(char **text) {
    char *value = *text;
    if (*value != '"') {
        cut_word(text, false);
        return value;
    }
    char *end = ++value;
    while (*end && !(*end == '"' && (!end[1] || cop_is_space(end[1])))) {
        end++;
    }
    *text = *end ? end + 1 : end;
    *end = '\0';
    return value;
}

static void read_line(cop_bmfont_draft *draft, char *text, uint32_t line) {
    cop_document document = {draft->reading, draft->path, COP_SYNTAX_OTHER};
    cop_value fields[MAX_FIELDS];
    text += cop_skip_spaces(text) - text;
    cop_value record = {&document, text, "", .line = line, .type = COP_VALUE_OBJECT};
    cop_value **link = &record.first;
    cut_word(&text, false);
    while (*text && record.count < MAX_FIELDS) {
        const char *name = text;
        if (cut_word(&text, true) == '=') {
            *link = &fields[record.count++];
            **link = (cop_value){&document, name, cut_value(&text), .line = line, .type = COP_VALUE_STRING};
            link = &(*link)->next;
        }
    }
    read_entry(draft, &record);
}

static void parse_text(cop_bmfont_draft *draft, const cop_file *file) {
    cop_file decoded;
    char *text = cop_decode_text(draft->reading, file, &decoded)
                     ? cop_reading_scratch(draft->reading, decoded.size + 1, 1)
                     : NULL;
    if (text) {
        memcpy(text, decoded.bytes, decoded.size);
    }
    for (uint32_t line = 1; text && !draft->reading->failed; line++) {
        char *end = strchr(text, '\n');
        if (end) {
            *end++ = '\0';
        }
        read_line(draft, text, line);
        text = end;
    }
}

enum { INFO_BLOCK = 1, COMMON_BLOCK, PAGES_BLOCK, CHARS_BLOCK, KERNINGS_BLOCK };
enum { BLOCK_HEADER = 5, INFO_SIZE = 14, COMMON_SIZE = 15, CHAR_SIZE = 20, KERNING_SIZE = 10, BINARY_VERSION = 3 };
/* The specification numbers bits from the highest. Some tools took it to mean the lowest. */
enum { FIRST_OR_LAST_BIT = 0x81, ITALIC_BIT = 0x20, BOLD_BIT = 0x10 };

static uint16_t u16_at(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static float s16_at(const uint8_t *bytes) {
    return (float)(int16_t)u16_at(bytes);
}

static uint32_t u32_at(const uint8_t *bytes) {
    return u16_at(bytes) | (uint32_t)u16_at(bytes + 2) << 16;
}

static const char *string_at(cop_bmfont_draft *draft, const uint8_t *bytes) {
    cop_file text;
    bool decoded = cop_decode_text(draft->reading, &(cop_file){draft->path, bytes, strlen((const char *)bytes)}, &text);
    return decoded ? (const char *)text.bytes : "";
}

static bool read_header_block(cop_bmfont_draft *draft, uint8_t type, const uint8_t *bytes, size_t size) {
    cop_bmfont *font = draft->font;
    if (type == INFO_BLOCK && size > INFO_SIZE && bytes[size - 1] == 0) {
        font->size = fabsf(s16_at(bytes));
        font->smooth = (bytes[2] & FIRST_OR_LAST_BIT) || bytes[6] > 1;
        font->italic = bytes[2] & ITALIC_BIT;
        font->bold = bytes[2] & BOLD_BIT;
        font->family = cop_reading_keep_string(draft->reading, string_at(draft, bytes + INFO_SIZE));
        return true;
    }
    if (type == COMMON_BLOCK && size >= COMMON_SIZE && u16_at(bytes) > 0) {
        draft->has_common = true;
        font->line_height = u16_at(bytes);
        font->base = u16_at(bytes + 2);
        draft->packed = bytes[10] & FIRST_OR_LAST_BIT;
        draft->alpha = (cop_bmfont_content)bytes[11];
        draft->red = (cop_bmfont_content)bytes[12];
        draft->green = (cop_bmfont_content)bytes[13];
        draft->blue = (cop_bmfont_content)bytes[14];
        return true;
    }
    return false;
}

/* Returns whether the block is well formed. */
static bool read_block(cop_bmfont_draft *draft, uint8_t type, const uint8_t *bytes, size_t size) {
    const uint8_t *end = bytes + size;
    switch (type) {
    case INFO_BLOCK:
    case COMMON_BLOCK: return read_header_block(draft, type, bytes, size);
    case PAGES_BLOCK:
        for (; bytes < end && end[-1] == 0 && draft->font->page_count < COP_MAX_BMFONT_PAGES;
             bytes += strlen((const char *)bytes) + 1) {
            add_page(draft, draft->font->page_count, string_at(draft, bytes), 0);
        }
        return bytes == end;
    case CHARS_BLOCK:
        for (; end - bytes >= CHAR_SIZE && !draft->reading->failed; bytes += CHAR_SIZE) {
            cop_bmfont_glyph glyph = {u32_at(bytes),     u16_at(bytes + 4),  u16_at(bytes + 6),
                                      u16_at(bytes + 8), u16_at(bytes + 10), {s16_at(bytes + 12), s16_at(bytes + 14)},
                                      s16_at(bytes + 16)};
            add_char(draft, (cop_bmfont_char){glyph, .page = bytes[18], .channels = bytes[19]});
        }
        return bytes == end;
    case KERNINGS_BLOCK:
        for (; end - bytes >= KERNING_SIZE && !draft->reading->failed; bytes += KERNING_SIZE) {
            add_kerning(draft, u32_at(bytes), u32_at(bytes + 4), s16_at(bytes + 8), 0);
        }
        return bytes == end;
    default: return true;
    }
}

static void parse_binary(cop_bmfont_draft *draft, const cop_file *file) {
    if (file->bytes[3] != BINARY_VERSION) {
        cop_reading_fail(draft->reading, draft->path, 0, "it is a binary BMFont of version %d; save it as version %d",
                         file->bytes[3], BINARY_VERSION);
    }
    for (size_t at = 4; at < file->size && !draft->reading->failed;) {
        size_t left = file->size - at;
        size_t size = left >= BLOCK_HEADER ? u32_at(file->bytes + at + 1) : 0;
        if (left < BLOCK_HEADER || size > left - BLOCK_HEADER ||
            !read_block(draft, file->bytes[at], file->bytes + at + BLOCK_HEADER, size)) {
            cop_reading_fail(draft->reading, draft->path, 0, "the block at byte %zu is damaged or cut short", at);
        }
        at += BLOCK_HEADER + size;
    }
}

/* In any character set. It spares other kinds of file a message about their encoding. */
static bool looks_like_text(const cop_file *file) {
    for (size_t i = 0; i < file->size && file->bytes[i] != '='; i++) {
        if (file->bytes[i] > 0 && file->bytes[i] < ' ' && !cop_is_space((char)file->bytes[i])) {
            return false;
        }
    }
    return true;
}

bool cop_bmfont_parse(cop_bmfont_draft *draft, const cop_file *file) {
    cop_syntax syntax = cop_document_sniff(file);
    if (file->size >= 4 && memcmp(file->bytes, "BMF", 3) == 0) {
        draft->font->format = "bmfont-binary";
        parse_binary(draft, file);
    } else if (syntax == COP_SYNTAX_XML || syntax == COP_SYNTAX_JSON) {
        draft->font->format = syntax == COP_SYNTAX_XML ? "bmfont-xml" : "bmfont-json";
        COP_FOR_CHILDREN(entry, cop_document_parse(draft->reading, file)) {
            read_entry(draft, entry);
        }
    } else if (looks_like_text(file)) {
        draft->font->format = "bmfont-text";
        parse_text(draft, file);
    }
    return !draft->reading->failed;
}
