/* Sprites and nine-slices that show a sheet's frames. */
#include <math.h>

#include "sheet_files.h"

enum { SIDE = 64 };
static cop_color remembered[SIDE][SIDE];

static void begin(void) {
    restart_drawing((cop_engine_def){0});
    write_loose_png("loose.png");
    write_page("packed.png", 1);
    write_json("packed.json",
               "{'frames':{'plain.png':{" PACKED_FRAME "},'pivoted.png':{" PACKED_FRAME ",'pivot':{'x':0.25,'y':1}},"
               "'panel.png':{" PACKED_FRAME ",'borders':{'left':5,'top':3,'right':7,'bottom':6}},"
               "'whole.png':{'frame':{'x':0,'y':0,'w':12,'h':12}}}}");
}

/* Keeps the picture, which must show something, and empties the scene. */
static void remember(void) {
    snap();
    int lit = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        remembered[i / SIDE][i % SIDE] = pixel(i % SIDE, i / SIDE);
        lit += pixel(i % SIDE, i / SIDE).b > 0;
    }
    assert_true(lit > 0);
    cop_node_destroy_children(scene);
}

static void assert_as_remembered(bool flip_x, bool flip_y) {
    snap();
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE;
        int y = i / SIDE;
        assert_pixel(x, y, remembered[flip_y ? SIDE - 1 - y : y][flip_x ? SIDE - 1 - x : x]);
    }
    cop_node_destroy_children(scene);
}

static void draw_sprite(cop_node node UNUSED, cop_canvas canvas, void *def) {
    cop_draw_sprite(canvas, def);
}

static void draw_nine_slice(cop_node node UNUSED, cop_canvas canvas, void *def) {
    cop_draw_nine_slice(canvas, def);
}

static void draw_by_hand(cop_draw_fn fn, void *def) {
    cop_schedule_draw(cop_node_create(scene, NULL), &(cop_draw_handler_def){.fn = fn, .user = def});
}

TEST(a_trimmed_rotated_frame_looks_like_the_loose_image_in_every_flip) {
    begin();
    for (int i = 0; i < 8; i++) {
        cop_sprite_def def = {.image = "loose.png", .position = {20, 40}, .flip_x = i & 1, .flip_y = i & 2};
        def.scale = i & 4 ? V(2.5f, 1.75f) : V(1, 1);
        def.rotation = i & 4 ? 20 : 0;
        cop_node_set_anchor(cop_sprite_create(scene, &def), V(0.25f, 1));
        remember();

        def.image = NULL;
        def.sheet_file = "packed.json";
        cop_node_set_anchor(cop_sprite_create(scene, &def), V(0.25f, 1));
        assert_as_remembered(false, false);
        def.frame = "pivoted";
        cop_node_create(cop_sprite_create(scene, &def), NULL);
        assert_as_remembered(false, false);
        draw_by_hand(draw_sprite, &def);
        assert_as_remembered(false, false);
    }
}

TEST(a_trimmed_rotated_nine_slice_looks_like_the_loose_one_in_every_flip) {
    begin();
    const cop_vec2 sizes[] = {{44, 30}, {6, 36}};
    for (int i = 0; i < 24; i++) {
        cop_nine_slice_def def = {.image = "loose.png",
                                  .insets = {5, 3, 7, 6},
                                  .size = sizes[i / 12],
                                  .position = {12, 44},
                                  .flip_x = i & 1,
                                  .flip_y = i & 2,
                                  .fill = (cop_slice_fill)(i / 4 % 3)};
        def.anchor = COP_ANCHOR_BOTTOM_LEFT;
        cop_nine_slice_create(scene, &def);
        remember();

        def.image = NULL;
        def.insets = (cop_insets){0};
        def.sheet_file = "packed.json";
        def.frame = "panel";
        cop_nine_slice_create(scene, &def);
        assert_as_remembered(false, false);
        draw_by_hand(draw_nine_slice, &def);
        assert_as_remembered(false, false);
    }
}

TEST(a_flipped_nine_slice_is_the_mirror_image) {
    begin();
    cop_nine_slice_def def = {
        .sheet_file = "packed.json", .frame = "panel", .size = {46, 30}, .position = {32, 32}, .fill = COP_SLICE_TILE};
    cop_nine_slice_create(scene, &def);
    remember();
    cop_nine_slice_set_flip(cop_nine_slice_create(scene, &def), true, false);
    assert_as_remembered(true, false);
    def.size.y = -30;
    cop_nine_slice_create(scene, &def);
    assert_as_remembered(false, true);
}

/* The top row, as the digits of the columns that it shows of an image 6 wide, with 1 in its left corner and 2 in its
 * right. */
static void assert_columns(cop_nine_slice_def def, const char *expected) {
    cop_color pixels[3 * 6];
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = RGB((uint8_t)(40 * (i % 6)), 0, 255);
    }
    def.texture = cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = 6, .height = 3});
    def.insets = (cop_insets){1, 1, 2, 1};
    def.anchor = COP_ANCHOR_TOP_LEFT;
    cop_nine_slice_create(scene, &def);
    snap();
    char row[SIDE] = "";
    for (int x = 0; x < (int)def.size.x; x++) {
        row[x] = (char)(pixel(x, 1).b ? '0' + pixel(x, 1).r / 40 : '.');
    }
    assert_string_equal(row, expected);
    cop_node_destroy_children(scene);
}

TEST(a_nine_slice_keeps_its_corners_and_fills_the_rest) {
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
    assert_columns((cop_nine_slice_def){.size = {9, 3}}, "011223345");
    assert_columns((cop_nine_slice_def){.size = {11, 3}, .fill = COP_SLICE_TILE}, "01231231245");
    assert_columns((cop_nine_slice_def){.size = {7, 3}, .fill = COP_SLICE_TILE_WHOLE, .hollow = true}, "0....45");
    assert_columns((cop_nine_slice_def){.size = {9, 3}, .fill = COP_SLICE_TILE_WHOLE}, "012312345");
    assert_columns((cop_nine_slice_def){.size = {9, 6}, .border_scale = 2}, "001234455");
    assert_columns((cop_nine_slice_def){.size = {3, 6}, .border_scale = 2}, "045");
}

TEST(a_nine_slice_changes_its_frame_and_refuses_what_is_wrong) {
    begin();
    cop_node panel = cop_nine_slice_create(scene, &(cop_nine_slice_def){.sheet_file = "packed.json", .frame = "whole"});
    assert_near(cop_nine_slice_insets(panel).left, 4, 0);
    assert_true(cop_nine_slice_set_frame(panel, &(cop_frame){.frame = "panel"}));
    assert_near(cop_nine_slice_insets(panel).right, 7, 0);
    assert_vec2(cop_node_size(panel), 12, 12);
    assert_false(cop_nine_slice_set_insets(panel, (cop_insets){.top = NAN}));
    assert_error("inset");
    assert_true(cop_nine_slice_set_insets(panel, (cop_insets){99, 99, 99, 99}));
    assert_false(cop_nine_slice_set_frame(scene, &(cop_frame){0}));
    assert_error("nine-slice");
    cop_nine_slice_create(scene, &(cop_nine_slice_def){.image = "loose.png", .fill = (cop_slice_fill)9});
    assert_error("cop_slice_fill");
    cop_nine_slice_create(scene,
                          &(cop_nine_slice_def){.image = "loose.png", .fill = COP_SLICE_TILE, .size = {1e9f, 1e9f}});
    snap();
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
}

TEST(the_anchor_follows_pivots_until_the_game_chooses_one) {
    begin();
    cop_node free = cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "packed.json", .frame = "pivoted"});
    cop_node chosen =
        cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "packed.json", .anchor = COP_ANCHOR_CENTER});
    assert_vec2(cop_node_anchor(free), 0.25f, 1);
    cop_sprite_set_frame(free, &(cop_frame){.frame = "plain"});
    assert_vec2(cop_node_anchor(free), 0.5f, 0.5f);
    cop_node_set_anchor(free, V(0, 1));
    cop_sprite_set_frame(free, &(cop_frame){.frame = "pivoted"});
    cop_sprite_set_frame(chosen, &(cop_frame){.frame = "pivoted"});
    assert_vec2(cop_node_anchor(free), 0, 1);
    assert_vec2(cop_node_anchor(chosen), 0.5f, 0.5f);
}

TEST(cop_animate_takes_frames_by_name) {
    begin();
    cop_node sprite = cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "packed.json"});
    char name[] = "whole";
    cop_frame list[] = {{.frame = name}, {.sheet_file = "packed.json", .frame = "panel"}};
    COP_RUN_ACTION(sprite, cop_animate(1, list, 2));
    name[0] = '?';
    step(0.5);
    assert_string_equal(cop_sprite_frame_name(sprite), "whole.png");
    step(1);
    assert_string_equal(cop_sprite_frame_name(sprite), "panel.png");
}

TEST(frames_outlive_their_sheet_s_handle_and_go_with_their_last_user) {
    begin();
    uint32_t before = cop_engine_stats(engine).images;
    cop_sheet sheet = cop_sheet_load(engine, "packed.json");
    cop_node sprite = cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet});
    cop_sheet_release(sheet);
    cop_sheet_release(sheet);
    frames(2);
    assert_false(cop_sheet_is_alive(sheet));
    assert_true(cop_sprite_set_frame(sprite, &(cop_frame){.frame = "whole", .source = {2, 1, 6, 8}}));
    assert_vec2(cop_node_size(sprite), 6, 8);
    cop_node_destroy(sprite);
    frames(2);
    assert_int_equal(cop_engine_stats(engine).images, before);
    assert_int_equal(cop_sheet_describe(sheet).frame_count, 0);
    assert_error("released");
    assert_string_equal(cop_sheet_frame_at((cop_sheet){0}, 0).name, "");
}

TEST(a_wrong_frame_is_reported_and_changes_nothing) {
    begin();
    cop_node sprite = cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "packed.json", .frame = "%s"});
    assert_error("\"packed.json\" has no frame \"%s\"");
    assert_true(cop_sprite_set_frame(sprite, &(cop_frame){.frame = "plain"}));
    assert_false(cop_sprite_set_frame(sprite, &(cop_frame){.sheet_file = "packed.json", .frame = "nothing"}));
    assert_error("no frame");
    assert_false(cop_sprite_set_frame(sprite, &(cop_frame){.source = {1, 1, 2, 2}}));
    assert_error("trimmed");
    assert_false(cop_sprite_set_frame(sprite, &(cop_frame){.image = "loose.png", .frame = "plain"}));
    assert_error("only one");
    assert_string_equal(cop_sprite_frame_name(sprite), "plain.png");
    cop_sheet_frame_at(cop_sheet_load(engine, "packed.json"), 4);
    assert_error("the index is 4");
}

TEST(sprites_and_animations_follow_a_reload_by_name) {
    for (int watching = 0; watching < 2; watching++) {
        restart_drawing((cop_engine_def){.hot_reload = watching});
        write_png("edited.png", 3, 1, (cop_color[]){RED, GREEN, BLUE});
        write_text(
            "edited.atlas",
            "edited.png\nsize:3,1\na\nbounds:0,0,1,1\ntwin\nbounds:0,0,1,1\nb\nbounds:1,0,1,1\ngone\nbounds:2,0,1,1\n");
        cop_sheet sheet = cop_sheet_load(engine, "edited.atlas");
        cop_sheet_add_animation(
            sheet, &(cop_animation_def){
                       .name = "mix", .frames = (const char *[]){"b", "gone", "a"}, .frame_count = 3, .frame_rate = 1});
        cop_node twin =
            cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet, .frame = "twin", .anchor = COP_ANCHOR_TOP_LEFT});
        cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet, .frame = "gone", .position = {20.5f, 0.5f}});
        cop_node player =
            cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet, .animation = "mix", .position = {9, 9}});
        write_png("edited.png", 3, 1, (cop_color[]){BLACK, WHITE, WHITE});
        write_text("edited.atlas",
                   "edited.png\nsize:3,1\nb\nbounds:0,0,1,1\ntwin\nbounds:1,0,2,1\na\nbounds:1,0,2,1\n");
        assert_true(cop_cache_reload(engine, "edited.atlas"));
        snap();
        assert_vec2(cop_node_size(twin), 2, 1);
        assert_pixel(1, 0, WHITE);
        assert_pixel(20, 0, BLUE);
        assert_string_equal(cop_sprite_frame_name(player), "b");
        step(1);
        assert_string_equal(cop_sprite_frame_name(player), "a");
    }
}

TEST(a_double_density_variant_has_the_size_of_the_plain_one) {
    restart_drawing((cop_engine_def){.design_size = {32, 32}, .window_size = {64, 64}});
    write_png("dense.png", 1, 1, &RED);
    write_page("dense@2x.png", 1);
    write_json("dense.json", "{'frames':{'a':{'frame':{'x':0,'y':0,'w':1,'h':1}}}}");
    write_json("dense@2x.json",
               "{'frames':{'a':{" PACKED_FRAME ",'borders':{'left':4}}},'meta':{'image':'dense.png'}}");
    cop_node frame =
        cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "dense.json", .anchor = COP_ANCHOR_TOP_LEFT});
    cop_node part = cop_sprite_create(scene, &(cop_sprite_def){.image = "dense.png",
                                                               .source = {1, 0.5f, 3, 4},
                                                               .position = {20, 0},
                                                               .anchor = COP_ANCHOR_TOP_LEFT});
    snap();
    assert_vec2(cop_node_size(frame), 8, 6);
    assert_pixel(KEPT_X, KEPT_Y, kept_pixel(0, 0));
    assert_vec2(cop_node_size(part), 3, 4);
    assert_near(cop_sprite_source(part).y, 0.5, 0);
    assert_pixel(40, 0, kept_pixel(0, 5));
    assert_near(
        cop_nine_slice_insets(cop_nine_slice_create(scene, &(cop_nine_slice_def){.sheet_file = "dense.json"})).left, 2,
        0);
    cop_sheet grid = cop_sheet_create(engine, &(cop_sheet_def){.image = "dense.png", .cell_size = {3, 2}});
    assert_int_equal(cop_sheet_describe(grid).frame_count, 6);
    assert_vec2(cop_texture_size(cop_sheet_texture(grid, "5")), 3, 2);
    assert_vec2(cop_texture_size(cop_sheet_texture(cop_sheet_load(engine, "dense@2x.json"), NULL)), 16, 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_trimmed_rotated_frame_looks_like_the_loose_image_in_every_flip),
        CASE(a_trimmed_rotated_nine_slice_looks_like_the_loose_one_in_every_flip),
        CASE(a_flipped_nine_slice_is_the_mirror_image),
        CASE(a_nine_slice_keeps_its_corners_and_fills_the_rest),
        CASE(a_nine_slice_changes_its_frame_and_refuses_what_is_wrong),
        CASE(the_anchor_follows_pivots_until_the_game_chooses_one),
        CASE(cop_animate_takes_frames_by_name),
        CASE(frames_outlive_their_sheet_s_handle_and_go_with_their_last_user),
        CASE(a_wrong_frame_is_reported_and_changes_nothing),
        CASE(sprites_and_animations_follow_a_reload_by_name),
        CASE(a_double_density_variant_has_the_size_of_the_plain_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
