/* Every blend mode gives the same result through a mask, an effect, a target or a transition as drawn straight. */
#include "support/picture.h"

enum { SIDE = 64 };

static cop_color straight[SIDE * SIDE];

static cop_color random_color(int most, int least_alpha) {
    cop_color color;
    color.r = (uint8_t)dice(1, most);
    color.g = (uint8_t)dice(1, most);
    color.b = (uint8_t)dice(1, most);
    color.a = (uint8_t)(dice(0, 1) ? 255 : dice(least_alpha, 255));
    return color;
}

static cop_node box(cop_node parent, cop_rect area, cop_color color, cop_blend blend) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.position = {area.x, area.y},
                                                             .size = {area.width, area.height},
                                                             .anchor = COP_ANCHOR_TOP_LEFT,
                                                             .tint = color,
                                                             .blend = blend});
}

static void start(void) {
    restart_drawing((cop_engine_def){.background = RGB(40, 90, 150)});
    box(scene, (cop_rect){0, 0, 30, SIDE}, RGB(150, 120, 30), COP_BLEND_NORMAL);
}

/* Overlapping boxes in all the blend modes. The light is dim, so that no sum is cut off at white. */
static cop_node add_pile(cop_node parent) {
    cop_node pile = cop_node_create(parent, NULL);
    int first = dice(0, 3);
    for (int i = 0; i < 6; i++) {
        cop_blend blend = (cop_blend)((first + i) % 4);
        cop_rect area = {(float)dice(8, 28), 0, 28, 28};
        area.y = (float)dice(8, 28);
        box(pile, area, random_color(blend == COP_BLEND_MULTIPLY ? 255 : blend == COP_BLEND_ADD ? 25 : 110, 60), blend);
    }
    return pile;
}

static void keep_straight_picture(void) {
    snap();
    for (int i = 0; i < SIDE * SIDE; i++) {
        straight[i] = pixel(i % SIDE, i / SIDE);
    }
}

/* The picture is that share of the way from the bare scene to the straight picture, left of `end`. */
static void assert_straight_picture(double share, int end) {
    snap();
    for (int i = 0; i < SIDE * SIDE; i++) {
        cop_color bare = i % SIDE < 30 ? RGB(150, 120, 30) : RGB(40, 90, 150);
        cop_color found = pixel(i % SIDE, i / SIDE);
        if (i % SIDE == end) {
            continue; /* A wipe's edge is soft. */
        }
        double part = i % SIDE < end ? share : 0;
        assert_near(found.r, bare.r + part * (straight[i].r - bare.r), 3);
        assert_near(found.g, bare.g + part * (straight[i].g - bare.g), 3);
        assert_near(found.b, bare.b + part * (straight[i].b - bare.b), 3);
    }
}

static cop_shader plain_shader(int32_t passes) {
    return cop_shader_create(
        engine, &(cop_shader_def){.source = "vec4 shade(vec2 uv) { return cop_sample(uv); }", .passes = passes});
}

TEST(in_masks_that_are_soft_nested_or_inverted) {
    seed_dice(1);
    start();
    for (int round = 0; round < 12; round++) {
        cop_node outer = cop_node_create(scene, NULL);
        cop_node pile = add_pile(outer);
        keep_straight_picture();
        cop_node_set_mask(pile,
                          box(pile, (cop_rect){0, 0, 50, SIDE}, (cop_color){255, 255, 255, 204}, COP_BLEND_NORMAL),
                          COP_MASK_INSIDE);
        assert_straight_picture(0.8, 50);
        cop_node_set_mask(outer, box(outer, (cop_rect){40, 0, 30, SIDE}, WHITE, COP_BLEND_NORMAL), COP_MASK_OUTSIDE);
        assert_straight_picture(0.8, 40);
        cop_node_destroy(outer);
    }
}

TEST(in_effects_which_can_fade_the_whole) {
    seed_dice(2);
    start();
    for (int round = 0; round < 9; round++) {
        cop_node pile = add_pile(scene);
        keep_straight_picture();
        cop_node_add_effect(pile,
                            round % 3 ? plain_shader(round % 3) : cop_effect_create(engine, COP_EFFECT_COLOR_GRADE));
        assert_straight_picture(1, SIDE);
        cop_node_set_opacity(pile, 0.4f);
        assert_straight_picture(0.4, SIDE);
        cop_node_destroy(pile);
    }
}

TEST(in_a_target_that_is_built_up_and_shown_in_another) {
    seed_dice(3);
    start();
    cop_texture inner = cop_target_create(engine, &(cop_target_def){SIDE, SIDE});
    cop_texture outer = cop_target_create(engine, &(cop_target_def){SIDE, SIDE});
    cop_sprite_def shown = {.texture = inner, .anchor = COP_ANCHOR_TOP_LEFT, .hidden = true};
    cop_node inner_sprite = cop_sprite_create(scene, &shown);
    shown.texture = outer;
    cop_node outer_sprite = cop_sprite_create(scene, &shown);
    for (int round = 0; round < 8; round++) {
        cop_node pile = add_pile(scene);
        cop_node_set_visible(outer_sprite, false);
        keep_straight_picture();
        cop_node_set_visible(pile, false);
        bool keep = false;
        for (cop_children it = cop_node_children(pile); cop_children_next(&it); keep = true) {
            cop_target_draw(inner, &(cop_target_draw_def){.node = it.node, .keep = keep});
            frames(1);
        }
        cop_target_draw(outer, &(cop_target_draw_def){.node = inner_sprite});
        cop_node_set_visible(outer_sprite, true);
        assert_straight_picture(1, SIDE);
    }
}

TEST(in_an_overlay_as_it_comes_and_goes) {
    seed_dice(4);
    for (int round = 0; round < 4; round++) {
        start();
        cop_node overlay = cop_overlay_create(engine, NULL);
        cop_node_retain(overlay);
        add_pile(overlay);
        cop_director_push(engine, overlay, NULL);
        frames(1);
        keep_straight_picture();
        cop_transition_def def = {.type = round % 2 ? COP_TRANSITION_FADE : COP_TRANSITION_BAR_WIPE, .duration = 1};
        cop_director_pop(engine, &def);
        step(0);
        for (int i = 0; i < 5; i++) {
            step(0.05);
        }
        if (round % 2) {
            assert_straight_picture(0.75, SIDE);
        } else {
            assert_straight_picture(1, SIDE * 3 / 4);
        }
        cop_director_push(engine, overlay, &(cop_transition_def){.type = COP_TRANSITION_CROSS_FADE, .duration = 1});
        step(0);
        for (int i = 0; i < 10; i++) {
            step(0.05);
        }
        assert_straight_picture(0.5, SIDE);
    }
}

TEST(under_a_cameras_effect) {
    seed_dice(5);
    start();
    add_pile(scene);
    keep_straight_picture();
    cop_node_add_effect(cop_camera_create(scene, NULL), plain_shader(2));
    assert_straight_picture(1, SIDE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(in_masks_that_are_soft_nested_or_inverted),
        CASE(in_effects_which_can_fade_the_whole),
        CASE(in_a_target_that_is_built_up_and_shown_in_another),
        CASE(in_an_overlay_as_it_comes_and_goes),
        CASE(under_a_cameras_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
