/* Gives an ".aseprite" file as an image, a sheet or a tileset. */
#include "formats/aseprite/ase.h"
#include "formats/optional.h"
#include "formats/sheet/flipbook_frames.h"

static bool draw_first_frame(cop_ase *ase, cop_bitmap *bitmap) {
    cop_ase_canvas canvas = {0};
    bool drawn =
        cop_ase_choose_layers(ase, NULL) && cop_ase_prepare(ase, 1) && cop_ase_draw_frame(ase, 0, true, &canvas);
    *bitmap = canvas.bitmap;
    return drawn;
}

static bool decode(const cop_core *core, const uint8_t *bytes, size_t size, bool size_only, cop_bitmap *bitmap,
                   cop_cause *cause) {
    cop_ase ase;
    bool good = cop_ase_parse(core, &(cop_file){"", bytes, size}, &ase, cause) &&
                (size_only ? cop_bitmap_begin(core, bitmap, ase.width, ase.height, true, cause)
                           : draw_first_frame(&ase, bitmap));
    cop_ase_free(&ase);
    return good;
}

static bool is_still(const cop_core *core, const cop_file *file) {
    cop_ase ase;
    cop_cause cause;
    bool still = cop_ase_parse(core, file, &ase, &cause) && ase.frames.count == 1 && ase.tags.count == 0 &&
                 ase.slices.count == 0;
    cop_ase_free(&ase);
    return still;
}

static bool add_frames(cop_ase *ase, cop_sheet_builder *builder) {
    cop_flipbook_frames frames = {builder, {(float)ase->width, (float)ase->height}};
    bool good = cop_ase_choose_layers(ase, builder->def) && cop_ase_prepare(ase, ase->frames.count);
    for (uint32_t i = 0; good && i < ase->frames.count; i++) {
        float seconds = (float)ase->frames.items[i].milliseconds / 1000;
        cop_ase_canvas canvas = {0};
        good = cop_ase_frame_repeats(ase, i)
                   ? cop_flipbook_repeat_frame(&frames, seconds)
                   : cop_ase_draw_frame(ase, i, false, &canvas) &&
                         cop_flipbook_add_frame(&frames, &canvas.bitmap, canvas.box.left, canvas.box.top, seconds);
        cop_bitmap_free(ase->core, &canvas.bitmap);
    }
    cop_flipbook_frames_free(&frames);
    return good;
}

static bool add_tags(const cop_ase *ase, cop_sheet_builder *builder) {
    for (uint32_t i = 0; i < ase->tags.count; i++) {
        const cop_ase_tag *tag = &ase->tags.items[i];
        /* Nothing in the format keeps a tag within the timeline. */
        int32_t last = (int32_t)COP_MIN(tag->to, ase->frames.count - 1);
        cop_sheet_animation *animation = cop_sheet_add_range(builder, tag->name, COP_MIN(tag->from, last), last);
        if (!animation) {
            return false;
        }
        animation->order = tag->order;
        animation->loops = tag->repeats > 0 ? tag->repeats : COP_PLAY_FOREVER;
    }
    return true;
}

static bool add_slices(const cop_ase *ase, cop_sheet_builder *builder) {
    cop_reading *reading = builder->reading;
    cop_sheet_slice kept = {0};
    bool wants_frame = false; /* The first key that shows anything gives the slice's frame. */
    for (uint32_t i = 0; i < ase->slices.count && !reading->failed; i++) {
        cop_sheet_slice key = ase->slices.items[i];
        /* The keys of one slice share its strings. */
        bool is_first = i == 0 || key.name != ase->slices.items[i - 1].name;
        key.name = is_first ? cop_reading_keep_string(reading, key.name) : kept.name;
        key.data = is_first ? cop_reading_keep_string(reading, key.data) : kept.data;
        kept = key;
        if (!cop_array_push(reading->core, &builder->sheet->slices, key)) {
            return cop_reading_fail_memory(reading);
        }
        wants_frame |= is_first;
        if (wants_frame && (uint32_t)key.frame < ase->frames.count && key.bounds.width > 0 && key.bounds.height > 0) {
            wants_frame = false;
            cop_sheet_add_slice_frame(builder, &key, key.frame, 0);
        }
    }
    return !reading->failed;
}

static bool read_sheet(cop_sheet_builder *builder, const cop_file *file) {
    static const char *const variants[] = {
        [COP_ASE_INDEXED] = "indexed", [COP_ASE_GRAY] = "grayscale", [COP_ASE_RGBA] = "rgba"};
    cop_ase ase;
    cop_cause cause = {""};
    bool good = cop_ase_parse(builder->reading->core, file, &ase, &cause) && add_frames(&ase, builder) &&
                add_tags(&ase, builder) && add_slices(&ase, builder);
    builder->sheet->format = "aseprite";
    builder->sheet->variant = good ? variants[ase.color_mode] : "";
    cop_ase_free(&ase);
    /* If the reading has failed already, that is the cause that stays. */
    return good || cop_reading_fail(builder->reading, file->path, 0, "%s", cause.text);
}

static bool make_room(cop_ase *ase, cop_reading *reading, int64_t width, int64_t height, cop_bitmap *bitmap) {
    if (!cop_bitmap_check_size(width, height, ase->cause)) {
        return false;
    }
    *bitmap = (cop_bitmap){(int32_t)width, (int32_t)height,
                           cop_reading_scratch(reading, (size_t)(width * height), sizeof(cop_color))};
    return bitmap->pixels != NULL;
}

/* In about a square. The tiles start from Aseprite's number 1, as its 0 is the empty one. */
static bool lay_out_tiles(cop_ase *ase, cop_reading *reading, cop_tile_picture *tiles) {
    cop_ase_tileset *tileset = &ase->tilesets.items[0];
    uint32_t first = tileset->zero_is_empty && tileset->tile_count > 0;
    int64_t count = tileset->tile_count - first;
    int64_t columns = 1;
    while (columns * columns * tileset->tile_width < count * tileset->tile_height) {
        columns++;
    }
    int64_t rows = COP_MAX((count + columns - 1) / columns, 1);
    *tiles = (cop_tile_picture){{0}, tileset->tile_width, tileset->tile_height, (int32_t)COP_MIN(count, INT32_MAX)};
    bool good = make_room(ase, reading, columns * tiles->tile_width, rows * tiles->tile_height, &tiles->bitmap);
    for (int64_t i = 0; good && i < count; i++) {
        cop_color *row = tiles->bitmap.pixels + i / columns * tiles->tile_height * tiles->bitmap.width;
        good = cop_ase_copy_tile(ase, tileset, first + (uint32_t)i, row + i % columns * tiles->tile_width,
                                 tiles->bitmap.width);
    }
    return good;
}

static bool cut_by_grid(cop_ase *ase, cop_reading *reading, cop_tile_picture *tiles) {
    if (ase->grid_width == 0 || ase->grid_height == 0 || ase->grid_width > ase->width ||
        ase->grid_height > ase->height) {
        return cop_cause_set(ase->cause, "it has no tileset, nor a grid that fits its canvas; give it as the `image`, "
                                         "with the size of a tile");
    }
    int64_t count = (int64_t)(ase->width / ase->grid_width) * (ase->height / ase->grid_height);
    *tiles = (cop_tile_picture){{0}, ase->grid_width, ase->grid_height, (int32_t)COP_MIN(count, INT32_MAX)};
    cop_bitmap frame = {0};
    bool good = make_room(ase, reading, ase->width, ase->height, &tiles->bitmap) && draw_first_frame(ase, &frame);
    if (good) {
        memcpy(tiles->bitmap.pixels, frame.pixels, (size_t)frame.width * (size_t)frame.height * sizeof(cop_color));
    }
    cop_bitmap_free(ase->core, &frame);
    return good;
}

static bool read_tiles(cop_reading *reading, const cop_file *file, cop_tile_picture *tiles) {
    cop_ase ase;
    cop_cause cause = {""};
    bool good = cop_ase_parse(reading->core, file, &ase, &cause) &&
                (ase.tilesets.count > 0 ? lay_out_tiles(&ase, reading, tiles) : cut_by_grid(&ase, reading, tiles));
    cop_ase_free(&ase);
    return good || cop_reading_fail(reading, file->path, 0, "%s", cause.text);
}

static const cop_flipbook_decoder decoder = {decode, read_sheet, is_still, read_tiles};
const cop_flipbook_decoder *const cop_aseprite_decoder = &decoder;
