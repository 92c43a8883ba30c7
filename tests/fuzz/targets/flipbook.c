/* Aseprite's own files and GIFs: as an image, a sheet with and without a choice of layers, and a tileset. */
#include "formats/bitmap.h"
#include "harness.h"

/* A few bytes can ask for a large canvas many times over, which is within the limits and only slow. */
enum { LARGEST_ANIMATED = 1 << 16, MOST_SHOWN = 4 };

static void show_sheet(cop_sheet sheet) {
    if (!explained(!COP_IS_NULL(sheet))) {
        return;
    }
    cop_sheet_info info = cop_sheet_describe(sheet);
    for (int32_t i = 0; i < info.frame_count; i++) {
        cop_sheet_frame frame = cop_sheet_frame_at(sheet, i);
        CHECK(frame.trim.x >= 0 && frame.trim.x + frame.trim.width <= frame.size.x);
        CHECK(frame.trim.y >= 0 && frame.trim.y + frame.trim.height <= frame.size.y);
    }
    for (int32_t i = 0; i < COP_MIN(info.animation_count, MOST_SHOWN); i++) {
        cop_sheet_animation animation = cop_sheet_animation_at(sheet, i);
        CHECK(animation.frame_count > 0 && animation.frames[animation.frame_count - 1] < info.frame_count);
        cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet, .animation = animation.name});
    }
    for (int32_t i = 0; i < COP_MIN(info.slice_count, MOST_SHOWN); i++) {
        cop_sheet_slice slice = cop_sheet_slice_at(sheet, i);
        touch_text(slice.data);
        if (cop_sheet_find_frame(sheet, slice.name) >= 0) {
            cop_nine_slice_create(scene, &(cop_nine_slice_def){.sheet = sheet, .frame = slice.name, .size = {60, 40}});
        }
    }
}

static bool is_small(const uint8_t *bytes, size_t size) {
    cop_core heap = {.allocator = cop_default_allocator()};
    cop_bitmap canvas;
    return cop_bitmap_decode(&heap, bytes, size, COP_DECODE_SIZE_ONLY, &canvas, &(cop_cause){""}) &&
           canvas.width * canvas.height <= LARGEST_ANIMATED;
}

static void run(uint8_t *bytes, size_t size) {
    static const char *const layers[] = {"group/ink"};
    mount_file("file", bytes, size);
    explained(!COP_IS_NULL(cop_texture_load(engine, "file")));
    if (!is_small(bytes, size)) {
        return;
    }
    show_sheet(cop_sheet_load(engine, "file"));
    if (bytes[0] != 'G') {
        show_sheet(cop_sheet_create(engine, &(cop_sheet_def){.file = "file", .only_layers = layers, 1}));
        explained(!COP_IS_NULL(cop_map_create(engine, &(cop_map_def){.tileset = "file"})));
    }
    cop_engine_step(engine, FRAME);
}

/* An image of the largest size, which takes either format only a few bytes if it is all but empty. */
const fuzz_target target = {run, 257 * MEGABYTE};
