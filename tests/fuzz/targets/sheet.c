/* Sprite sheets of every format: each frame is shown, and each animation played. */
#include "base/numbers.h"
#include "formats/flipbook.h"
#include "harness.h"

enum { MOST_SHOWN = 12 };

static void show_frame(cop_sheet sheet, const char *name, int32_t index) {
    cop_sprite_create(scene,
                      &(cop_sprite_def){.sheet = sheet, .frame = name, .position = {99, 99}, .flip_x = index % 2});
    cop_nine_slice_create(
        scene,
        &(cop_nine_slice_def){.sheet = sheet, .frame = name, .size = {60, 40}, .fill = (cop_slice_fill)(index % 3)});
}

static void hear_frame(cop_node sprite, int32_t place, void *user) {
    (void)user;
    CHECK(place >= 0);
    touch_text(cop_sprite_frame_name(sprite));
}

static void play_animation(cop_sheet sheet, cop_sheet_animation animation, int32_t frame_count) {
    for (int32_t i = 0; i < animation.frame_count; i++) {
        CHECK(animation.frames[i] >= 0 && animation.frames[i] <= frame_count);
        CHECK(cop_sheet_frame_at(sheet, animation.frames[i]).trim.width == 0 || animation.frames[i] < frame_count);
        CHECK(isfinite(animation.durations[i]) && animation.durations[i] >= 0);
    }
    cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet, .animation = animation.name});
    cop_node watched = cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet});
    if (cop_sprite_play_with(watched, &(cop_sprite_play_def){animation.name, .on_frame = hear_frame})) {
        cop_sprite_seek(watched, animation.frame_count - 1);
    }
}

static void run(uint8_t *bytes, size_t size) {
    /* These have a target of their own, as they may ask for far more memory. */
    if (cop_is_flipbook(&(cop_file){"", bytes, size})) {
        return;
    }
    mount_files("sheet", bytes, size);
    cop_sheet sheet = cop_sheet_load(engine, "sheet");
    if (!explained(!COP_IS_NULL(sheet))) {
        return;
    }
    cop_sheet_info info = cop_sheet_describe(sheet);
    for (int32_t i = 0; i < COP_MIN(info.frame_count, MOST_SHOWN); i++) {
        cop_sheet_frame frame = cop_sheet_frame_at(sheet, i);
        CHECK(cop_rect_is_finite(frame.trim) && cop_vec2_is_finite(frame.pivot) && isfinite(frame.duration));
        touch_text(cop_sheet_page_at(sheet, frame.page).image);
        show_frame(sheet, frame.alias_count > 0 ? frame.aliases[frame.alias_count - 1] : frame.name, i);
    }
    for (int32_t i = 0; i < COP_MIN(info.slice_count, MOST_SHOWN); i++) {
        cop_sheet_slice slice = cop_sheet_slice_at(sheet, i);
        CHECK(cop_rect_is_finite(slice.bounds) && isfinite(slice.insets.right) && isfinite(slice.insets.bottom));
        CHECK(cop_sheet_find_slice(sheet, slice.name, slice.frame) >= 0);
        touch_text(slice.data);
        if (cop_sheet_find_frame(sheet, slice.name) >= 0) {
            show_frame(sheet, slice.name, i);
        }
    }
    for (int32_t i = 0; i < COP_MIN(info.animation_count, MOST_SHOWN); i++) {
        play_animation(sheet, cop_sheet_animation_at(sheet, i), info.frame_count);
    }
    cop_sprite_play(cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet}), NULL);
    play();
    cop_cache_reload(engine, "sheet");
    cop_engine_step(engine, FRAME);
}

const fuzz_target target = {run, 16 * MEGABYTE};
