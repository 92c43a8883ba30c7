/* Knows binary files by their first bytes, documents by their root, and plain text by its first lines. It looks only
 * for what tells the kinds apart, and leaves the checking to their readers, whose messages are the better ones. */
#include "formats/identify.h"

#include <string.h>

#include "base/scan.h"
#include "formats/document.h"
#include "formats/encoding.h"
#include "formats/flipbook.h"
#include "formats/map/world.h"
#include "formats/sound/tracker_format.h"
#include "formats/spine/spine.h"

typedef struct sign {
    const char *text;
    cop_file_type kind;
} sign;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static cop_file_type identify_binary(const cop_file *file) {
    static const sign magics[] = {
        {"BMF", COP_FILE_FONT},   {"OTTO", COP_FILE_FONT},  {"ttcf", COP_FILE_FONT},  {"wOFF", COP_FILE_FONT},
        {"wOF2", COP_FILE_FONT},  {"RIFF", COP_FILE_SOUND}, {"RF64", COP_FILE_SOUND}, {"OggS", COP_FILE_SOUND},
        {"fLaC", COP_FILE_SOUND}, {"ID3", COP_FILE_SOUND},  {"FORM", COP_FILE_SOUND},
    };
    const uint8_t *bytes = file->bytes;
    /* A module may begin with its title, which can be anything. */
    if (cop_tracker_format(bytes, file->size)) {
        return COP_FILE_SOUND;
    }
    if (cop_bitmap_sniff(bytes, file->size)) {
        return COP_FILE_IMAGE;
    }
    /* A libGDX atlas begins with any name at all, but it is text. */
    if (file->size < 4 || !memchr(bytes, 0, COP_MIN(file->size, 1024))) {
        return COP_FILE_UNKNOWN;
    }
    for (size_t i = 0; i < COP_COUNT_OF(magics); i++) {
        if (starts_with((const char *)bytes, magics[i].text)) {
            return magics[i].kind;
        }
    }
    if (memcmp(bytes, "\0\1\0\0", 4) == 0 || memcmp(bytes, "true", sizeof "true") == 0) {
        return COP_FILE_FONT;
    }
    return COP_FILE_UNKNOWN;
}

/* An MPEG frame's eleven bits of sync, which a UTF-16 byte-order mark has too. */
static bool is_mpeg(const cop_file *file) {
    return file->size >= 4 && file->bytes[0] == 0xFF && file->bytes[1] >= 0xE0 && file->bytes[1] < 0xFE;
}

static cop_file_type identify_xml(const cop_value *root) {
    static const sign tags[] = {
        {"map", COP_FILE_MAP},
        {"TextureAtlas", COP_FILE_SHEET},
        {"font", COP_FILE_FONT},
        {"particleEmitterConfig", COP_FILE_EMITTER},
    };
    for (size_t i = 0; i < COP_COUNT_OF(tags); i++) {
        if (cop_same_word(root->name, tags[i].text)) {
            return tags[i].kind;
        }
    }
    return COP_FILE_UNKNOWN;
}

static cop_file_type identify_by_keys(const cop_value *root) {
    static const sign keys[] = {
        {"bones", COP_FILE_SKELETON},
        {"skeleton", COP_FILE_SKELETON},
        {"armature", COP_FILE_SKELETON},
        {"maxParticles", COP_FILE_EMITTER},
        {"particleLifespan", COP_FILE_EMITTER},
        {"emitterType", COP_FILE_EMITTER},
        {"frames", COP_FILE_SHEET},
        {"textures", COP_FILE_SHEET},
        {"animations", COP_FILE_SHEET},
        {"layers", COP_FILE_MAP},
        {"tilesets", COP_FILE_MAP},
        {"chars", COP_FILE_FONT},
    };
    for (size_t i = 0; i < COP_COUNT_OF(keys); i++) {
        if (cop_value_get(root, keys[i].text)) {
            return keys[i].kind;
        }
    }
    return cop_is_world_document(root) ? COP_FILE_WORLD : COP_FILE_UNKNOWN;
}

static cop_file_type identify_document(cop_reading *reading, const cop_file *file) {
    const cop_value *root = cop_document_skim(reading, file, cop_world_bulk);
    if (!root) {
        return COP_FILE_UNKNOWN;
    }
    bool xml = root->document->syntax == COP_SYNTAX_XML;
    cop_file_type kind = xml ? identify_xml(root) : identify_by_keys(root);
    const cop_value *type = kind == COP_FILE_UNKNOWN ? cop_value_get(root, "type") : NULL;
    const char *name = xml || !type ? root->name : type->text;
    if (kind == COP_FILE_UNKNOWN && (strcmp(name, "tileset") == 0 || strcmp(name, "template") == 0)) {
        cop_value_fail(root, "it is a Tiled %s, which is read only through a map that uses it", name);
    } else if (kind == COP_FILE_UNKNOWN && cop_value_get(root, "layerInstances")) {
        cop_value_fail(root, COP_LEVEL_FILE_CAUSE);
    } else if (kind == COP_FILE_UNKNOWN && xml) {
        cop_value_fail(root,
                       "its root is <%.60s>, and not <map>, <TextureAtlas>, <font>, <particleEmitterConfig> or <plist>",
                       name);
    } else if (kind == COP_FILE_UNKNOWN) {
        cop_value_fail(root, "it has neither a sheet's \"frames\", a map's \"layers\", a skeleton's \"bones\", "
                             "a font's \"chars\" nor an emitter's \"maxParticles\"");
    }
    return kind;
}

static const char *next_line(const char *text) {
    return cop_skip_spaces(text + strcspn(text, "\n"));
}

static bool line_has(const char *line, char c) {
    return memchr(line, c, strcspn(line, "\n")) != NULL;
}

/* An atlas has names, each on a line, with "key: value" lines beneath. */
static bool is_atlas(const char *text) {
    static const char *const keys[] = {"size", "format", "filter", "repeat", "pma", "bounds", "xy", "rotate"};
    for (int i = 0; i < 8 && *text; i++, text = next_line(text)) {
        for (size_t key = 0; i > 0 && key < COP_COUNT_OF(keys); key++) {
            if (starts_with(text, keys[key]) && *cop_skip_spaces(text + strlen(keys[key])) == ':') {
                return true;
            }
        }
    }
    return false;
}

/* It has "vec4 shade(", with any spaces. */
static bool is_shader(const char *text) {
    for (const char *type = strstr(text, "vec4"); type; type = strstr(type + 1, "vec4")) {
        const char *name = cop_skip_spaces(type + strlen("vec4"));
        if (starts_with(name, "shade") && *cop_skip_spaces(name + strlen("shade")) == '(') {
            return true;
        }
    }
    return false;
}

static cop_file_type identify_text(const char *text) {
    text = cop_skip_spaces(text);
    if ((starts_with(text, "info") || starts_with(text, "common")) && line_has(text, '=')) {
        return COP_FILE_FONT;
    }
    if (is_shader(text)) {
        return COP_FILE_SHADER;
    }
    return is_atlas(text) ? COP_FILE_SHEET : COP_FILE_UNKNOWN;
}

static cop_file_type identify_other(cop_reading *reading, const cop_file *file) {
    cop_file text;
    if (file->size == 0) {
        cop_reading_fail(reading, file->path, 0, "the file is empty");
    } else if (starts_with((const char *)file->bytes, "version https://git-lfs")) {
        cop_reading_fail(reading, file->path, 0, "it is a Git LFS pointer and not the file; run \"git lfs pull\"");
    } else {
        /* That it is not text either is no news. */
        cop_reading aside = cop_reading_begin(reading->core, reading->source);
        cop_file_type kind = cop_decode_text(&aside, file, &text) ? identify_text((const char *)text.bytes) : 0;
        if (aside.starved) {
            cop_reading_fail(reading, file->path, 0, "out of memory");
        }
        cop_reading_end(&aside);
        return kind;
    }
    return COP_FILE_UNKNOWN;
}

cop_file_type cop_identify(cop_reading *reading, const cop_file *file) {
    if (cop_is_flipbook(file)) {
        return COP_FILE_SHEET;
    }
    /* Those files begin with a hash, which can look like anything. */
    if (cop_spine_refusal(file->path)) {
        cop_reading_fail(reading, file->path, 0, "%s", cop_spine_refusal(file->path));
        return COP_FILE_UNKNOWN;
    }
    cop_file_type kind = is_mpeg(file) ? COP_FILE_SOUND : identify_binary(file);
    if (kind == COP_FILE_UNKNOWN && cop_document_sniff(file) == COP_SYNTAX_OTHER) {
        kind = identify_other(reading, file);
    } else if (kind == COP_FILE_UNKNOWN) {
        cop_reading aside = cop_reading_begin(reading->core, reading->source);
        kind = identify_document(&aside, file);
        if (aside.starved) {
            cop_reading_fail(reading, file->path, 0, "out of memory");
        } else if (aside.failed && !reading->failed) {
            reading->cause = aside.cause;
            reading->failed = true;
        }
        cop_reading_end(&aside);
    }
    if (kind == COP_FILE_UNKNOWN) {
        cop_reading_fail(reading, file->path, !memchr(file->bytes, 0, file->size),
                         "it is not an image, sprite sheet, map, skeleton, font, emitter, sound or shader of a format "
                         "that Copra reads");
    }
    return reading->failed ? COP_FILE_UNKNOWN : kind;
}
