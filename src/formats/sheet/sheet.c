/* Tells a sheet's format by what the file holds, and finishes the sheet once that format has been read. */
#include <string.h>

#include "formats/flipbook.h"
#include "formats/sheet/builder.h"

static bool starts_with(const cop_file *file, const char *start) {
    return file->size >= strlen(start) && memcmp(file->bytes, start, strlen(start)) == 0;
}

static bool read_any_format(cop_sheet_builder *builder, const cop_file *file) {
    if (cop_is_flipbook(file)) {
        return cop_sheet_read_flipbook(builder, file);
    }
    if (starts_with(file, "\x89PNG") || starts_with(file, "\xFF\xD8\xFF") || starts_with(file, "RIFF")) {
        return cop_reading_fail(builder->reading, file->path, 0,
                                "it is an image and not a sheet; cut it into a grid with cop_sheet_create");
    }
    if (cop_document_sniff(file) == COP_SYNTAX_OTHER && file->size > 0 && !starts_with(file, "version https://git")) {
        return cop_sheet_read_libgdx(builder, file);
    }
    const cop_value *root = cop_document_parse(builder->reading, file);
    if (!root) {
        return false;
    }
    cop_syntax syntax = root->document->syntax;
    bool has_frames = cop_value_get(root, "frames") != NULL;
    if (syntax == COP_SYNTAX_XML && cop_value_is(root, "TextureAtlas")) {
        return cop_sheet_read_starling(builder, root);
    }
    if (syntax == COP_SYNTAX_JSON && (has_frames || cop_value_get(root, "textures"))) {
        return cop_sheet_read_json(builder, root);
    }
    if (syntax == COP_SYNTAX_PLIST && has_frames) {
        return cop_sheet_read_cocos(builder, root);
    }
    if (syntax == COP_SYNTAX_PLIST && cop_value_get(root, "animations")) {
        return cop_sheet_read_cocos_animations(builder, root);
    }
    return cop_value_fail(root, "it is not a sprite sheet: it has no %s" COP_FORMAT_ADVICE,
                          syntax == COP_SYNTAX_XML ? "<TextureAtlas>" : "\"frames\"");
}

static bool finish(const cop_sheet_builder *builder) {
    cop_sheet_data *sheet = builder->sheet;
    int32_t count = cop_sheet_frame_count(sheet);
    if (count == 0) {
        return cop_reading_fail(builder->reading, builder->path, 0, "the sheet has no frames");
    }
    int32_t *frames = cop_reading_keep(builder->reading, (size_t)count, sizeof *frames);
    float *durations = cop_reading_keep(builder->reading, (size_t)count, sizeof *durations);
    for (int32_t i = 0; frames && durations && i < count; i++) {
        frames[i] = i;
        durations[i] = cop_sheet_frame_seconds(sheet, i);
    }
    sheet->whole = (cop_sheet_animation){"", count, frames, durations, COP_PLAY_ORDER_FORWARD, COP_PLAY_FOREVER};
    for (uint32_t i = 0; i < sheet->pages.count; i++) {
        cop_page_data *page = &sheet->pages.items[i];
        if (!page->bitmap.pixels) {
            cop_reading_decode_image(builder->reading, &page->file, &page->bitmap);
        }
    }
    return !builder->reading->failed;
}

static cop_sheet_builder begin(cop_reading *reading, const char *path, cop_sheet_data *sheet) {
    *sheet = (cop_sheet_data){.format = "", .variant = "", .problem = "", .scale = 1};
    return (cop_sheet_builder){reading, sheet, path, reading->density};
}

bool cop_sheet_read(cop_reading *reading, const cop_file *file, cop_sheet_data *sheet) {
    cop_sheet_builder builder = begin(reading, file->path, sheet);
    return read_any_format(&builder, file) && finish(&builder);
}

bool cop_sheet_read_def(cop_reading *reading, const cop_sheet_def *def, const cop_file *file, cop_sheet_data *sheet) {
    cop_sheet_builder builder = begin(reading, file->path, sheet);
    builder.def = def;
    if ((def->only_layer_count > 0 || def->hidden_layer_count > 0) && !(def->file && cop_is_aseprite(file))) {
        return cop_reading_fail(reading, file->path, 0,
                                "layers can be chosen only in an \".aseprite\" file that is given as `file`");
    }
    bool read = def->file ? read_any_format(&builder, file) : cop_sheet_read_grid(&builder, def, file);
    if (!read || !finish(&builder)) {
        return false;
    }
    const cop_value *animations = def->animations ? cop_document_read(reading, def->animations) : NULL;
    builder.path = def->animations;
    return animations ? cop_sheet_read_cocos_animations(&builder, animations) : !reading->failed;
}

void cop_sheet_data_free(const cop_core *core, cop_sheet_data *sheet) {
    cop_array_free(core, &sheet->pages);
    cop_array_free(core, &sheet->frames);
    cop_array_free(core, &sheet->animations);
    cop_array_free(core, &sheet->slices);
    cop_names_free(core, &sheet->frame_names);
    cop_names_free(core, &sheet->frame_stems);
    cop_names_free(core, &sheet->animation_names);
}
