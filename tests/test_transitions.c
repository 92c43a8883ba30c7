/* What transitions and overlays look like, part of the way through. */
#include "support/picture.h"

static cop_node fill(cop_node parent, cop_rect area, cop_color color) {
    cop_rectangle_def def = {{area.width, area.height}, {area.x, area.y}, .tint = color, .anchor = COP_ANCHOR_TOP_LEFT};
    cop_rectangle_create(parent, &def);
    return parent;
}

static cop_node filled(cop_node parent, cop_color color) {
    return fill(parent, (cop_rect){0, 0, 64, 64}, color);
}

static void start_red(cop_engine_def def) {
    restart_drawing(def);
    filled(scene, RED);
}

static void replace_with(cop_node next, cop_transition_def def) {
    def.duration = 1;
    assert_true(cop_director_replace(engine, next, &def));
    snap();
}

static void look_after(double seconds) {
    step(seconds);
    snap();
}

TEST(a_fade_goes_out_to_its_colour_and_in_again) {
    start_red((cop_engine_def){0});
    replace_with(filled(cop_scene_create(engine), BLUE), (cop_transition_def){.color = GREEN});
    assert_pixel(32, 32, RED);
    look_after(0.125);
    assert_pixel(32, 32, RGB(191, 64, 0));
    look_after(0.375);
    assert_pixel(0, 0, GREEN);
    look_after(0.25);
    assert_pixel(63, 63, RGB(0, 128, 128));
    look_after(0.25);
    assert_pixel(32, 32, BLUE);
}

TEST(a_fade_is_eased_and_spares_the_notification_node) {
    start_red((cop_engine_def){0});
    fill(cop_director_notification_node(engine), (cop_rect){0, 0, 8, 8}, WHITE);
    replace_with(filled(cop_scene_create(engine), BLUE), (cop_transition_def){.easing = COP_EASE_IN_QUAD});
    look_after(0.5);
    assert_pixel(32, 32, RGB(128, 0, 0));
    assert_pixel(4, 4, WHITE);
}

TEST(the_first_scene_fades_in_for_the_whole_time) {
    restart_bare((cop_engine_def){.display = COP_DISPLAY_OFFSCREEN, .design_size = {64, 64}});
    replace_with(filled(cop_scene_create(engine), BLUE), (cop_transition_def){0});
    assert_pixel(32, 32, BLACK);
    look_after(0.25);
    assert_pixel(32, 32, RGB(0, 0, 64));
}

TEST(a_slide_moves_both_scenes_in_its_direction) {
    /* A quarter of the way: the last pixel of the new scene, the first of the old, and the old one's middle. */
    static const int places[4][3][2] = {
        [COP_DIRECTION_LEFT] = {{48, 5}, {47, 5}, {16, 32}},
        [COP_DIRECTION_RIGHT] = {{15, 5}, {16, 5}, {48, 32}},
        [COP_DIRECTION_UP] = {{5, 48}, {5, 47}, {32, 16}},
        [COP_DIRECTION_DOWN] = {{5, 15}, {5, 16}, {32, 48}},
    };
    for (int way = COP_DIRECTION_LEFT; way <= COP_DIRECTION_DOWN; way++) {
        start_red((cop_engine_def){0});
        fill(scene, (cop_rect){31, 31, 2, 2}, WHITE);
        cop_node oversized = fill(cop_scene_create(engine), (cop_rect){-64, -64, 192, 192}, BLUE);
        replace_with(oversized, (cop_transition_def){COP_TRANSITION_SLIDE, .direction = (cop_direction)way});
        look_after(0.25);
        assert_pixel(places[way][0][0], places[way][0][1], BLUE);
        assert_pixel(places[way][1][0], places[way][1][1], RED);
        assert_pixel(places[way][2][0], places[way][2][1], WHITE);
    }
}

TEST(transitions_keep_out_of_the_bars) {
    for (int kind = COP_TRANSITION_FADE; kind <= COP_TRANSITION_SLIDE; kind++) {
        start_red((cop_engine_def){.window_size = {192, 128}});
        replace_with(filled(cop_scene_create(engine), BLUE),
                     (cop_transition_def){(cop_transition_type)kind, .color = WHITE});
        look_after(0.5);
        assert_pixel(31, 64, BLACK);
        assert_pixel(95, 64, kind == COP_TRANSITION_FADE ? WHITE : RED);
        assert_pixel(96, 64, kind == COP_TRANSITION_FADE ? WHITE : BLUE);
        assert_pixel(160, 64, BLACK);
    }
}

static cop_node half_menu(cop_overlay_def def) {
    return fill(cop_overlay_create(engine, &def), (cop_rect){0, 0, 32, 64}, BLUE);
}

TEST(an_overlay_fades_in_and_out_over_the_scene_beneath) {
    const cop_transition_def fade = {.duration = 1};
    start_red((cop_engine_def){0});
    cop_director_push(engine, half_menu((cop_overlay_def){0}), &fade);
    step(0);
    look_after(0.25);
    assert_pixel(10, 10, RGB(191, 0, 64));
    assert_pixel(50, 10, RED);
    cop_director_pop(engine, &fade);
    step(0);
    look_after(0.25);
    assert_pixel(10, 10, RGB(64, 0, 191));
    look_after(0.75);
    assert_pixel(10, 10, RED);
}

TEST(an_overlay_that_hides_the_scene_beneath_brings_the_background_with_it) {
    const cop_transition_def slide = {COP_TRANSITION_SLIDE, .duration = 1};
    start_red((cop_engine_def){.background = GREEN});
    cop_director_push(engine, half_menu((cop_overlay_def){.hide_beneath = true}), &slide);
    step(0);
    look_after(0.75);
    assert_pixel(15, 10, RED);
    assert_pixel(16, 10, BLUE);
    assert_pixel(48, 10, GREEN);
    look_after(0.25);
    assert_pixel(10, 10, BLUE);
    assert_pixel(48, 10, GREEN);
    cop_director_pop(engine, &slide);
    snap();
    assert_pixel(48, 10, GREEN);
    look_after(0.5);
    assert_pixel(48, 10, RED);
}

static void draw_blue(cop_node node UNUSED, cop_canvas canvas, void *user UNUSED) {
    cop_draw_rect(canvas, (cop_rect){0, 0, 64, 64}, BLUE);
}

static cop_node drawn_by_hand(cop_node node) {
    cop_schedule_draw(node, &(cop_draw_handler_def){draw_blue, .above = true});
    return node;
}

TEST(draw_handlers_fade_and_slide_with_their_scene) {
    start_red((cop_engine_def){0});
    replace_with(drawn_by_hand(cop_scene_create(engine)), (cop_transition_def){0});
    look_after(0.25);
    assert_pixel(10, 10, RGB(128, 0, 0));
    look_after(0.5);
    assert_pixel(10, 10, RGB(0, 0, 128));

    replace_with(filled(cop_scene_create(engine), RED), (cop_transition_def){.type = COP_TRANSITION_SLIDE});
    look_after(0.25);
    assert_pixel(47, 10, BLUE);
    assert_pixel(48, 10, RED);

    cop_director_push(engine, drawn_by_hand(cop_overlay_create(engine, NULL)), &(cop_transition_def){.duration = 1});
    step(0);
    look_after(0.25);
    assert_pixel(10, 10, RGB(191, 0, 64));
}

TEST(an_idle_engine_draws_every_frame_of_a_transition) {
    start_red((cop_engine_def){.idle = true});
    replace_with(filled(cop_scene_create(engine), BLUE), (cop_transition_def){0});
    look_after(0.25);
    assert_pixel(10, 10, RGB(128, 0, 0));
    look_after(0.75);
    assert_pixel(10, 10, BLUE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_fade_goes_out_to_its_colour_and_in_again),
        CASE(a_fade_is_eased_and_spares_the_notification_node),
        CASE(the_first_scene_fades_in_for_the_whole_time),
        CASE(a_slide_moves_both_scenes_in_its_direction),
        CASE(transitions_keep_out_of_the_bars),
        CASE(an_overlay_fades_in_and_out_over_the_scene_beneath),
        CASE(an_overlay_that_hides_the_scene_beneath_brings_the_background_with_it),
        CASE(draw_handlers_fade_and_slide_with_their_scene),
        CASE(an_idle_engine_draws_every_frame_of_a_transition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
