/* All that can hold a picture follows a reload, however the picture was named. */
#include <stdio.h>

#include "support/disk.h"

/* Each maker covers the middle of the view with the picture. */
#define PICTURE(f) .image = (f).image, .texture = (f).texture, .sheet_file = (f).sheet_file, .sheet = (f).sheet
#define MIDDLE .position = {32, 32}

static void make_sprite(cop_frame frame) {
    cop_sprite_create(scene, &(cop_sprite_def){PICTURE(frame), MIDDLE});
}

static void make_still_crowd(cop_frame frame) {
    for (int i = 0; i < 2100; i++) {
        cop_sprite_create(scene, &(cop_sprite_def){PICTURE(frame), MIDDLE, .size = {2, 2}});
    }
}

static void make_nine_slice(cop_frame frame) {
    cop_nine_slice_create(scene, &(cop_nine_slice_def){PICTURE(frame), MIDDLE});
}

static void make_mesh(cop_frame frame) {
    static const cop_mesh_vertex corners[] = {{{-30, -30}, {0, 0}}, {{90, -30}, {1, 0}}, {{-30, 90}, {0, 1}}};
    cop_mesh_create(scene, &(cop_mesh_def){{corners, 3}, PICTURE(frame), .position = {8, 8}});
}

static void make_progress(cop_frame frame) {
    cop_progress_create(scene, &(cop_progress_def){.value = 1, PICTURE(frame), MIDDLE});
}

static void make_backdrop(cop_frame frame) {
    cop_backdrop_create(scene, &(cop_backdrop_def){PICTURE(frame), MIDDLE});
}

static void make_streak(cop_frame frame) {
    cop_node runner = cop_node_create(scene, &(cop_node_def){.position = {0, 32}});
    cop_streak_create(scene, &(cop_streak_def){runner, .width = 20, .lifetime = 100, .no_fade = true, PICTURE(frame)});
    COP_RUN_ACTION(runner, cop_move_by(0.1f, V(64, 0)));
}

static void make_emitter(cop_frame frame) {
    cop_particle_settings settings = {.max_particles = 20, .rate = 200, .lifetime = {100}, .start_size = {20}};
    cop_emitter_create(scene, &(cop_emitter_def){.settings = &settings, PICTURE(frame), MIDDLE});
}

static void make_icon(cop_frame frame) {
    cop_button_create(scene, &(cop_button_def){.icon = frame, MIDDLE, .anchor = COP_ANCHOR_CENTER});
}

static void make_skin(cop_frame frame) {
    cop_skin skin = {COP_SKIN_BUTTON, PICTURE(frame)};
    cop_ui_set_theme(engine, &(cop_theme){.skins = &skin, .skin_count = 1});
    cop_button_create(scene, &(cop_button_def){MIDDLE, .size = {40, 40}, .anchor = COP_ANCHOR_CENTER});
}

static void make_animation(cop_frame frame) {
    cop_node sprite = cop_sprite_create(scene, &(cop_sprite_def){.texture = solid_texture(8, 8, BLUE), MIDDLE});
    COP_RUN_ACTION(sprite, COP_FOREVER(cop_animate(0.05f, (cop_frame[]){frame, frame}, 2)));
}

static void make_sampler(cop_frame frame) {
    cop_sheet sheet = frame.sheet_file ? cop_sheet_load(engine, frame.sheet_file) : frame.sheet;
    cop_texture texture = frame.image ? cop_texture_load(engine, frame.image) : frame.texture;
    cop_shader shader = cop_shader_create(
        engine, &(cop_shader_def){"uniform sampler2D art; vec4 shade(vec2 uv) { return texture(art, uv); }"});
    cop_shader_set_texture(shader, "art", COP_IS_NULL(sheet) ? texture : cop_sheet_texture(sheet, NULL));
    cop_node_add_effect(cop_rectangle_create(scene, &(cop_rectangle_def){.size = {9, 9}, MIDDLE}), shader);
}

static cop_frame name_picture(int way) {
    switch (way) {
    case 0: return (cop_frame){.image = "art.png"};
    case 1: return (cop_frame){.texture = cop_texture_load(engine, "art.png")};
    case 2: return (cop_frame){.sheet_file = "art.xml"};
    case 3: return (cop_frame){.sheet = cop_sheet_load(engine, "art.xml")};
    default: return (cop_frame){.sheet = cop_sheet_create(engine, &(cop_sheet_def){"art.png", .columns = 2})};
    }
}

TEST(every_holder_of_a_picture_follows_it_with_no_handle_left_and_no_room_in_the_cache) {
    static void (*const makers[])(cop_frame frame) = {
        make_sprite, make_still_crowd, make_nine_slice, make_mesh, make_progress,  make_backdrop,
        make_streak, make_emitter,     make_icon,       make_skin, make_animation, make_sampler,
    };
    put_text("art.xml", "<TextureAtlas imagePath='art.png'>"
                        "<SubTexture name='a' x='0' y='0' width='12' height='12'/></TextureAtlas>");
    restart_drawing((cop_engine_def){.idle = true, .cache_budget = 1});
    for (size_t i = 0; i < 5 * COUNT_OF(makers); i++) {
        put_image("art.png", 24, 12, RED);
        cop_frame frame = name_picture((int)(i % 5));
        makers[i / 5](frame);
        cop_texture_release(frame.texture);
        cop_sheet_release(frame.sheet);
        frames(14);
        snap();
        cop_color before = pixel(32, 32);
        put_image("art.png", 28, 12, GREEN);
        assert_true(cop_cache_reload(engine, "art.png"));
        frames(2);
        snap();
        if (before.r < 250 || before.g > 5 || pixel(32, 32).r > 5 || pixel(32, 32).g < 250) {
            fail_msg("maker %zu does not follow a picture that was named in way %zu", i / 5, i % 5);
        }
        cop_node_destroy_children(scene);
        cop_ui_set_theme(engine, &(cop_theme){0});
        frames(2);
        cop_cache_purge(engine);
        frames(1);
        put_image("art.png", 24, 12, RED);
        cop_cache_reload(engine, NULL);
    }
}

static void make_changed_sprite(cop_frame frame) {
    cop_sprite_set_frame(cop_sprite_create(scene, &(cop_sprite_def){.texture = solid_texture(8, 8, BLUE), MIDDLE}),
                         &frame);
}

TEST(with_hot_reload_an_image_that_was_missing_or_broken_appears_once_it_is_saved) {
    static void (*const makers[])(cop_frame frame) = {
        make_sprite, make_nine_slice, make_mesh,      make_progress,       make_backdrop,
        make_streak, make_icon,       make_animation, make_changed_sprite, make_emitter,
    };
    restart_drawing((cop_engine_def){.hot_reload = true, .cache_budget = 1});
    uint32_t images = 0;
    for (size_t i = 0; i < 2 * COUNT_OF(makers); i++) {
        char path[32];
        snprintf(path, sizeof path, "late/%zu.png", i);
        (void)remove(path);
        if (i % 2) {
            put_text(path, "half written");
        }
        for (int turn = 0; turn < 2; turn++) {
            makers[i / 2]((cop_frame){.image = path});
            assert_true(take_errors() > 0);
        }
        frames(14);
        snap();
        assert_true(pixel(32, 32).r > 90 && pixel(32, 32).g < 5);
        put_image(path, 24, 12, GREEN);
        frames(6);
        snap();
        if (pixel(32, 32).r > 5 || pixel(32, 32).g < 250) {
            fail_msg("maker %zu still shows the placeholder", i / 2);
        }
        if (makers[i / 2] == make_sprite) {
            assert_pixel(21, 32, GREEN);
            assert_true(pixel(32, 24).g < 250);
        }
        cop_node_destroy_children(scene);
        frames(2);
        images = i == 0 ? cop_engine_stats(engine).images : images;
        assert_true(i != 1 || cop_engine_stats(engine).images == images);
    }
}

TEST(a_stand_in_survives_each_allocation_failing) {
    for (long turn = 1, failed = true; failed; turn++) {
        restart((cop_engine_def){.hot_reload = true});
        memory.failing_request = memory.requests + turn;
        make_sprite((cop_frame){.image = "absent.png"});
        frames(3);
        failed = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        assert_true(take_errors() > 0);
    }
}

TEST(a_part_of_an_image_stays_the_same_part_in_another_variant) {
    const cop_color plain[] = {RED, GREEN};
    const cop_color dense[] = {RED, RED, BLUE, BLUE, RED, RED, BLUE, BLUE};
    write_png("halves.png", 2, 1, plain);
    write_png("halves@2x.png", 4, 2, dense);
    restart_drawing((cop_engine_def){0});
    cop_sprite_create(scene, &(cop_sprite_def){"halves.png", MIDDLE, .scale = {16, 16}, .source = {1, 0, 1, 1}});
    cop_window_set_size(engine, V(128, 128));
    frames(2);
    cop_cache_reload(engine, NULL);
    snap();
    assert_pixel(64, 64, BLUE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_holder_of_a_picture_follows_it_with_no_handle_left_and_no_room_in_the_cache),
        CASE(with_hot_reload_an_image_that_was_missing_or_broken_appears_once_it_is_saved),
        CASE(a_stand_in_survives_each_allocation_failing),
        CASE(a_part_of_an_image_stays_the_same_part_in_another_variant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
