/* Unfiltered pictures show each of their texels equally often, wherever they lie. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "support/fonts.h"
#include "support/maps.h"

enum { SIDE = 32, MOST_TEXELS = 15, STEP = 16 };

/* A texel's red and green say which it is. */
static const cop_color *numbered_texels(int width, int height) {
    static cop_color texels[MOST_TEXELS * MOST_TEXELS];
    for (int i = 0; i < width * height; i++) {
        texels[i] = RGB((uint8_t)(i % width * STEP), (uint8_t)(i / width * STEP), 255);
    }
    return texels;
}

/* Either a texture of its own, or a file, which goes into the atlas. */
static cop_texture numbered_texture(int width, int height, bool in_atlas) {
    const cop_color *texels = numbered_texels(width, height);
    if (!in_atlas) {
        return cop_texture_create(engine, &(cop_texture_def){.pixels = texels, .width = width, .height = height});
    }
    char path[32];
    snprintf(path, sizeof path, "%dx%d.png", width, height);
    write_png(path, width, height, texels);
    return cop_texture_create(engine, &(cop_texture_def){.image = path});
}

static void start(int zoom, int samples) {
    restart_drawing((cop_engine_def){.design_size = {SIDE, SIDE},
                                     .window_size = {(float)(SIDE * zoom), (float)(SIDE * zoom)},
                                     .background = BLACK,
                                     .filter = COP_FILTER_NEAREST,
                                     .fit = COP_FIT_WHOLE_PIXELS,
                                     .samples = samples});
}

static void assert_each_texel_shows(int width, int height, int times) {
    int seen[MOST_TEXELS + 1][MOST_TEXELS + 1] = {{0}};
    int side = (int)cop_window_pixel_size(engine).x;
    int all = 0;
    snap();
    for (int i = 0; i < side * side; i++) {
        cop_color color = pixel(i % side, i / side);
        seen[color.g / STEP][color.r / STEP] += color.b == 255;
        all += color.b > 0;
    }
    for (int i = 0; i < width * height; i++) {
        assert_int_equal(seen[i / width][i % width], times);
    }
    assert_int_equal(all, width * height * times);
}

/* Near the middle, and as often as not within a hair of a place where rounding goes either way. */
static float awkward_place(int zoom) {
    float hair = (float)dice(-12, 12) / (dice(0, 1) ? 1024.0f : 1048576.0f);
    float part = dice(0, 2) ? (float)dice(0, 1) / 2 + hair : (float)dice(0, 999) / 1000;
    return (float)dice(15, 16) + (float)dice(0, 1) / 2 + part / (float)zoom;
}

static cop_vec2 awkward_point(int zoom) {
    float x = awkward_place(zoom);
    return V(x, awkward_place(zoom));
}

static void place_at_random(cop_node node, int zoom) {
    cop_node_set_position(node, awkward_point(zoom));
    cop_node_set_rotation(node, 90 * (float)dice(-1, 3));
    float flip = dice(0, 1) ? 1 : -1;
    cop_node_set_scale(node, V(flip, dice(0, 1) ? 1 : -1));
    float anchor = (float)dice(1, 3) / 4;
    cop_node_set_anchor(node, dice(0, 1) ? V(0.5f, 0.5f) : V(anchor, 0.3f));
}

static cop_node create_showing(cop_node parent, int kind, cop_texture texture) {
    switch (kind) {
    case 0: return cop_nine_slice_create(parent, &(cop_nine_slice_def){.texture = texture, .insets = {1, 2, 1, 1}});
    case 1: return cop_progress_create(parent, &(cop_progress_def){.texture = texture, .value = 1});
    case 2: return cop_backdrop_create(parent, &(cop_backdrop_def){.texture = texture, .tiling = COP_TILING_NONE});
    default: return cop_sprite_create(parent, &(cop_sprite_def){.texture = texture, .flip_x = kind == 3});
    }
}

TEST(no_place_anchor_flip_or_quarter_turn_loses_a_texel) {
    seed_dice(1);
    for (int zoom = 1; zoom <= 4; zoom++) {
        start(zoom, 0);
        for (int round = 0; round < 150; round++) {
            int width = dice(4, MOST_TEXELS);
            int height = dice(4, MOST_TEXELS);
            cop_node node = create_showing(scene, round % 5, numbered_texture(width, height, dice(0, 1)));
            place_at_random(node, zoom);
            assert_each_texel_shows(width, height, zoom * zoom);
            cop_node_destroy(node);
        }
    }
}

TEST(nor_does_multisampling_a_shader_or_a_target) {
    seed_dice(2);
    start(3, 4);
    cop_shader plain =
        cop_shader_create(engine, &(cop_shader_def){.source = "vec4 shade(vec2 uv) { return cop_sample(uv); }"});
    cop_texture target = cop_target_create(engine, &(cop_target_def){.width = SIDE, .height = SIDE});
    cop_sprite_create(scene, &(cop_sprite_def){.texture = target, .anchor = COP_ANCHOR_TOP_LEFT});
    for (int round = 0; round < 60; round++) {
        bool through_target = round % 3 == 0;
        cop_node node =
            create_showing(through_target ? cop_autorelease_pool(engine) : scene, 4, numbered_texture(7, 13, true));
        place_at_random(node, through_target ? 1 : 3);
        cop_node_set_shader(node, round % 3 == 1 ? plain : (cop_shader){0});
        cop_target_draw(target, &(cop_target_draw_def){.node = through_target ? node : (cop_node){0}});
        assert_each_texel_shows(7, 13, 9);
        cop_node_destroy(node);
    }
}

TEST(nor_does_a_camera_far_from_the_origin) {
    seed_dice(3);
    start(3, 0);
    cop_node camera = cop_camera_create(scene, NULL);
    cop_node sprite = create_showing(scene, 4, numbered_texture(9, 11, true));
    for (int round = 0; round < 100; round++) {
        cop_vec2 far = V((float)dice(-30000, 30000), 0);
        far.y = (float)dice(-30000, 30000);
        cop_node_set_position(camera, cop_vec2_add(far, awkward_point(3)));
        cop_node_set_rotation(camera, 90 * (float)dice(0, 3));
        cop_node_set_position(sprite, cop_vec2_add(far, awkward_point(3)));
        assert_each_texel_shows(9, 11, 9);
    }
}

TEST(tiles_and_bitmap_letters_keep_their_texels_too) {
    static const char font[] = "info size=7\ncommon lineHeight=7 base=7\npage id=0 file=art.png\n"
                               "char id=97 x=0 y=0 width=5 height=7 xadvance=5\n";
    seed_dice(4);
    write_png("art.png", 5, 7, numbered_texels(5, 7));
    write_font_file("art.fnt", font, strlen(font));
    for (int zoom = 1; zoom <= 3; zoom++) {
        start(zoom, 0);
        cop_node nodes[] = {
            cop_label_create(scene, &(cop_label_def){.text = "aa", .font_file = "art.fnt"}),
            show_map_text("<map width='2' height='1' tilewidth='5' tileheight='7'><tileset firstgid='1' tilewidth='5' "
                          "tileheight='7'><image source='art.png'/></tileset>" LAYER("", "1,1") "</map>"),
        };
        for (int round = 0; round < 60; round++) {
            cop_node_set_visible(nodes[0], round % 2 == 0);
            cop_node_set_visible(nodes[1], round % 2 == 1);
            place_at_random(nodes[round % 2], zoom);
            assert_each_texel_shows(5, 7, 2 * zoom * zoom);
        }
    }
}

/* At one and a half pixels a texel, every third pixel's centre lies on a border, and goes to the texel after it. */
TEST(a_zoom_that_is_not_whole_still_keeps_columns_straight) {
    start(1, 0);
    cop_sprite_create(scene, &(cop_sprite_def){.texture = numbered_texture(14, 14, true),
                                               .position = {3, 5},
                                               .scale = {1.5f, 1.5f},
                                               .anchor = COP_ANCHOR_TOP_LEFT});
    snap();
    for (int i = 0; i < 21 * 21; i++) {
        int column = (2 * (i % 21) + 1) / 3;
        int row = (2 * (i / 21) + 1) / 3;
        assert_pixel(3 + i % 21, 5 + i / 21, RGB((uint8_t)(column * STEP), (uint8_t)(row * STEP), 255));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(no_place_anchor_flip_or_quarter_turn_loses_a_texel),
        CASE(nor_does_multisampling_a_shader_or_a_target),
        CASE(nor_does_a_camera_far_from_the_origin),
        CASE(tiles_and_bitmap_letters_keep_their_texels_too),
        CASE(a_zoom_that_is_not_whole_still_keeps_columns_straight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
