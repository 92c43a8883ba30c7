/* A translucent label is one picture: its shadow, its outline and its letters do not show through each other. */
#include <stdlib.h>
#include <string.h>

#include "support/fonts.h"

#define GROUND RGB(0, 100, 200)

enum { SIDE = 64, FONT_TYPES = 4 };

static cop_color opaque[SIDE * SIDE];

static void start(void) {
    restart_drawing((cop_engine_def){.background = GROUND});
}

static cop_font font_from(const char *text) {
    write_font_file("made.fnt", text, strlen(text));
    return cop_font_create(engine, &(cop_font_def){.file = "made.fnt"});
}

/* Its letter is a disc of radius 3 in a square of 12. */
static cop_font distance_font(void) {
    cop_color texels[12 * 12];
    for (int i = 0; i < 12 * 12; i++) {
        int row = i / 12;
        float inside = 3 - cop_vec2_length(V((float)(i % 12) - 5.5f, (float)row - 5.5f));
        uint8_t level = (uint8_t)cop_clamp(128 + inside * 255 / 8, 0, 255);
        texels[i] = RGB(level, level, level);
    }
    write_png("disc.png", 12, 12, texels);
    return font_from("info size=10\ncommon lineHeight=12 base=10\ndistanceField fieldType=msdf distanceRange=8\n"
                     "page id=0 file=disc.png\nchar id=97 x=0 y=0 width=12 height=12 xadvance=7\n");
}

/* Its letter has a black border painted in, which overlaps the next one's. */
static cop_font bordered_font(void) {
    cop_color texels[8 * 8];
    for (int i = 0; i < 8 * 8; i++) {
        texels[i] = i % 8 >= 2 && i % 8 < 6 && i / 8 >= 2 && i / 8 < 6 ? WHITE : BLACK;
    }
    write_png("bordered.png", 8, 8, texels);
    return font_from("info size=10\ncommon lineHeight=12 base=10\npage id=0 file=bordered.png\n"
                     "char id=97 x=0 y=0 width=8 height=8 xadvance=6\n");
}

static cop_label_def layered_def(int type) {
    cop_label_def def = {.text = "aaa", .font_size = 20, .position = {32, 32}};
    if (type == 3) {
        def.font = bordered_font();
        return def;
    }
    def.font = type == 0 ? (cop_font){0} : type == 1 ? block_font() : distance_font();
    def.outline_width = 4;
    def.outline_color = RED;
    def.shadow_offset = V(3, 4);
    return def;
}

static void keep_opaque_picture(void) {
    int inked = 0;
    snap();
    for (int i = 0; i < SIDE * SIDE; i++) {
        opaque[i] = pixel(i % SIDE, i / SIDE);
        inked += opaque[i].b != GROUND.b;
    }
    assert_true(inked > 20);
}

static cop_color over_ground(cop_color color, double share) {
    return RGB((uint8_t)(color.r * share + GROUND.r * (1 - share) + 0.5),
               (uint8_t)(color.g * share + GROUND.g * (1 - share) + 0.5),
               (uint8_t)(color.b * share + GROUND.b * (1 - share) + 0.5));
}

static void assert_opaque_picture_faded(double share) {
    snap();
    for (int i = 0; i < SIDE * SIDE; i++) {
        cop_color expected = over_ground(opaque[i], share);
        cop_color found = pixel(i % SIDE, i / SIDE);
        assert_near(found.r, expected.r, 3);
        assert_near(found.g, expected.g, 3);
        assert_near(found.b, expected.b, 3);
    }
}

TEST(a_fading_label_is_its_opaque_picture_faded_in_every_type_of_font) {
    seed_dice(1);
    for (int type = 0; type < FONT_TYPES; type++) {
        start();
        cop_node parent = cop_node_create(scene, NULL);
        cop_label_def def = layered_def(type);
        for (int round = 0; round < 8; round++) {
            def.rotation = round % 4 == 3 ? 30 : 0;
            def.position.x = (float)dice(0, 640) / 10;
            def.shadow_color = round % 2 ? BLACK : (cop_color){0};
            cop_node label = cop_label_create(parent, &def);
            float share = (float)dice(10, 90) / 100;
            cop_node_set_opacity(parent, 1);
            keep_opaque_picture();
            cop_node_set_opacity(round < 4 ? label : parent, share);
            assert_opaque_picture_faded(share);
            cop_node_destroy(label);
        }
    }
}

static void draw_def(cop_node node UNUSED, cop_canvas canvas, void *user) {
    cop_draw_label(canvas, user);
}

TEST(so_is_one_that_is_drawn_by_hand_under_a_turned_camera_in_a_mask) {
    static const cop_node_kind kind = {.name = "painter", .draw = draw_def};
    start();
    cop_label_def def = layered_def(0);
    cop_node painter = cop_node_create_custom(scene, NULL, &kind, &def, NULL);
    cop_node mask = cop_rectangle_create(painter, &(cop_rectangle_def){.position = {32, 32}, .size = {24, 40}});
    cop_node_set_mask(painter, mask, COP_MASK_INSIDE);
    cop_camera_create(scene, &(cop_camera_def){.rotation = 20, .zoom = 1.3f});
    keep_opaque_picture();
    def.tint = (cop_color){255, 255, 255, 102};
    assert_opaque_picture_faded(0.4);
}

/* The blocks lie from 11 to 19 and from 21 to 29 across, and from 12 to 20 down. */
TEST(each_translucent_colour_lies_on_the_ground_alone) {
    const cop_color letters[] = {WHITE, {255, 255, 255, 128}, cop_color_with_alpha(WHITE, 0)};
    start();
    cop_node label = add_label((cop_label_def){.text = "aa",
                                               .font = block_font(),
                                               .position = {10, 10},
                                               .outline_width = 3,
                                               .outline_color = {255, 0, 0, 64},
                                               .shadow_offset = {0, 8},
                                               .shadow_color = {0, 0, 0, 192}});
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        cop_label_set_spans(label, &(cop_text_span){1, 2, letters[i]}, 1);
        snap();
        assert_pixel(15, 18, WHITE);
        assert_pixel(25, 18, over_ground(WHITE, letters[i].a / 255.0));
        assert_pixel(9, 14, over_ground(RED, 0.25));
        assert_pixel(20, 14, over_ground(RED, 0.25)); /* Two outlines meet here, */
        assert_pixel(20, 21, over_ground(RED, 0.25)); /* and here lie over two shadows too. */
        assert_pixel(15, 26, over_ground(BLACK, 0.75));
        assert_pixel(20, 26, over_ground(BLACK, 0.75));
    }
}

TEST(a_label_that_multiplies_does_not_darken_its_letters_with_its_outline) {
    start();
    add_label((cop_label_def){.text = "a", .font = block_font(), .outline_width = 3, .blend = COP_BLEND_MULTIPLY});
    snap();
    assert_pixel(5, 5, GROUND);
    assert_pixel(10, 5, BLACK);
}

TEST(opaque_labels_share_the_sprites_batch_and_hundreds_that_fade_take_a_few_more) {
    cop_node labels[400];
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        cop_vec2 at = V((float)(i % 20) * 30, (float)(i % 19) * 17);
        cop_rectangle_create(scene, &(cop_rectangle_def){.position = at, .size = {8, 8}});
        labels[i] = cop_label_create(scene, &(cop_label_def){.text = "125", .position = at, .outline_width = 2});
    }
    frames(2);
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        cop_node_set_z(labels[i], 1);
        cop_node_set_opacity(labels[i], 0.1f + (float)i / 500);
    }
    frames(3);
    long requests = memory.requests;
    frames(3);
    assert_in_range(cop_engine_stats(engine).draw_calls, 2, 4);
    assert_int_equal(memory.requests, requests);
}

/* Each is larger than any texture that they could share. Only the last lies in front of the cover. */
TEST(any_number_of_huge_labels_can_fade) {
    start();
    cop_label_def def = layered_def(1);
    def.position = V(-2940, 32);
    def.scale = V(110, 110);
    for (int count = 1; count <= 8; count++) {
        cop_rectangle_create(scene, &(cop_rectangle_def){.size = {200, 200}, .tint = GROUND});
        cop_node label = cop_label_create(scene, &def);
        keep_opaque_picture();
        cop_node_set_opacity(label, 0.5f);
        assert_opaque_picture_faded(0.5);
    }
}

TEST(every_type_of_font_takes_its_flash_and_its_shader) {
    for (int type = 1; type <= 2; type++) {
        start();
        cop_font font = type == 1 ? block_font() : distance_font();
        cop_node label = add_label((cop_label_def){.text = "a", .font = font, .font_size = 40, .color = GREEN});
        cop_node_set_flash_color(label, (cop_color){255, 0, 0, 128});
        snap();
        assert_pixel(24, 24, RGB(128, 127, 0));
        cop_shader_def dim = {.source = "vec4 shade(vec2 uv) { return cop_sample(uv) * vec4(1.0, 0.5, 1.0, 1.0); }"};
        cop_node_set_shader(label, cop_shader_create(engine, &dim));
        snap();
        assert_pixel(24, 24, RGB(128, 64, 0));
        cop_node_set_flash_color(label, (cop_color){0});
        snap();
        assert_pixel(24, 24, RGB(0, 128, 0));
        assert_pixel(34, 24, RGB(0, 128, 0));
        assert_pixel(37, 24, GROUND);
    }
}

TEST(a_lack_of_memory_only_leaves_a_label_out_for_a_frame) {
    for (long turn = 1; turn < 12; turn++) {
        restart((cop_engine_def){0});
        cop_node label = add_label((cop_label_def){.text = "a", .font = block_font(), .outline_width = 2});
        frames(2);
        cop_node_set_opacity(label, 0.5f);
        memory.failing_request = memory.requests + turn;
        frames(2);
        memory.failing_request = 0;
        assert_in_range(take_errors(), 0, 1);
        frames(1);
        assert_in_range(cop_engine_stats(engine).draw_calls, 2, 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_fading_label_is_its_opaque_picture_faded_in_every_type_of_font),
        CASE(so_is_one_that_is_drawn_by_hand_under_a_turned_camera_in_a_mask),
        CASE(each_translucent_colour_lies_on_the_ground_alone),
        CASE(a_label_that_multiplies_does_not_darken_its_letters_with_its_outline),
        CASE(opaque_labels_share_the_sprites_batch_and_hundreds_that_fade_take_a_few_more),
        CASE(any_number_of_huge_labels_can_fade),
        CASE(every_type_of_font_takes_its_flash_and_its_shader),
        CASE(a_lack_of_memory_only_leaves_a_label_out_for_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
