/* What widgets look like: colours, corners, states and skins. */
#include "support/picture.h"
#include "support/widgets.h"

static const cop_theme flat = {
    .accent = {0, 255, 0},
    .control = {0, 0, 255},
    .focus = {255, 0, 0},
    .font_size = 20,
    .border_width = COP_UI_NONE,
    .shadow = COP_UI_NONE,
};

static void start(cop_engine_def def) {
    def.design_size = V(128, 64);
    restart_drawing(def);
    cop_font_set_default(engine, cop_font_built_in(engine));
    cop_ui_set_theme(engine, &flat);
}

static void settle(void) {
    frames(30);
    snap();
}

TEST(a_button_is_in_place_in_its_first_frame_with_round_corners_and_sharp_edges) {
    for (int scale = 1; scale <= 3; scale++) {
        start((cop_engine_def){.window_size = {128 * (float)scale, 64 * (float)scale}});
        cop_node_pin(cop_button_create(scene, &(cop_button_def){.size = {100, 40}}), NULL);
        snap();
        assert_pixel(14 * scale - 1, 32 * scale, BLACK);
        assert_pixel(14 * scale, 32 * scale, BLUE);
        assert_pixel(64 * scale, 52 * scale - 1, BLUE);
        assert_pixel(64 * scale, 52 * scale, BLACK);
        assert_pixel(15 * scale, 13 * scale, BLACK);
        assert_pixel(18 * scale, 16 * scale, BLUE);
    }
}

TEST(a_button_shows_hover_press_focus_and_being_disabled) {
    start((cop_engine_def){0});
    cop_node button = cop_button_create(scene, &(cop_button_def){.position = {64, 32}, .size = {100, 40}});
    send_input((cop_event){.type = COP_EVENT_HOVER, .pointer.position = {64, 32}});
    settle();
    assert_pixel(64, 32, RGB(33, 33, 255));
    send_pointer(COP_MOUSE_ID, COP_PHASE_BEGAN, V(64, 32));
    cop_widget_focus(button);
    settle();
    assert_pixel(64, 32, RGB(0, 0, 214));
    assert_pixel(64, 9, BLACK);
    send_pointer(COP_MOUSE_ID, COP_PHASE_ENDED, V(0, 0));
    hit_key(COP_KEY_DOWN);
    settle();
    assert_pixel(64, 9, RED);
    cop_widget_set_enabled(button, false);
    settle();
    assert_pixel(64, 32, RGB(0, 0, 107));
    assert_pixel(64, 9, BLACK);
}

TEST(an_icon_lies_in_the_middle_in_its_own_colour_or_that_of_the_text) {
    start((cop_engine_def){0});
    cop_node_set_theme(scene, &(cop_theme){.text = RED});
    cop_button_def def = {.icon.texture = solid_texture(8, 4, WHITE), .icon_size = 10, .size = {64, 40}, CORNER};
    cop_node plain = cop_button_create(scene, &def);
    def.position.x = 64;
    def.tint_icon = true;
    cop_button_create(scene, &def);
    snap();
    assert_pixel(21, 20, BLUE);
    assert_pixel(22, 20, WHITE);
    assert_pixel(96, 20, RED);
    assert_true(cop_button_set_icon(plain, NULL));
    cop_button_set_style(plain, COP_BUTTON_PRIMARY);
    snap();
    assert_pixel(32, 20, GREEN);
}

TEST(skins_stand_in_by_part_and_state_and_outlive_their_handles) {
    start((cop_engine_def){0});
    cop_texture white = solid_texture(9, 9, WHITE);
    const cop_skin skins[] = {
        {COP_SKIN_BUTTON, .texture = white, .tint = RED},
        {COP_SKIN_BUTTON, COP_SKIN_STATE_PRESSED, .texture = white, .tint = GREEN},
        {COP_SKIN_BUTTON, COP_SKIN_STATE_DISABLED, .texture = white},
    };
    assert_true(cop_node_set_theme(scene, &(cop_theme){.skins = skins, .skin_count = COUNT_OF(skins)}));
    cop_texture_release(white);
    cop_node button =
        cop_button_create(scene, &(cop_button_def){.style = COP_BUTTON_PRIMARY, .size = {100, 40}, CORNER});
    send_input((cop_event){.type = COP_EVENT_HOVER, .pointer.position = {64, 32}});
    settle();
    assert_pixel(0, 0, RED);
    send_pointer(0, COP_PHASE_BEGAN, V(64, 32));
    settle();
    assert_pixel(50, 20, GREEN);
    cop_widget_set_enabled(button, false);
    snap();
    assert_pixel(50, 20, WHITE);
}

TEST(a_progress_bar_fills_from_the_start_of_the_line_while_the_game_is_paused) {
    start((cop_engine_def){0});
    cop_node bar = cop_progress_bar_create(scene, &(cop_progress_bar_def){.size = {100, 20}, CORNER});
    cop_director_set_paused(engine, true);
    cop_progress_bar_set_value(bar, 0.6f);
    settle();
    assert_pixel(57, 10, GREEN);
    assert_pixel(61, 10, BLUE);
    cop_node_set_theme(bar, &(cop_theme){.direction = COP_TEXT_DIRECTION_RIGHT_TO_LEFT});
    snap();
    assert_pixel(38, 10, BLUE);
    assert_pixel(42, 10, GREEN);
    cop_progress_bar_set_value(bar, 7);
    assert_near(cop_progress_bar_value(bar), 1, 0);
}

TEST(a_panel_of_widgets_is_one_draw_call_and_lets_an_idle_engine_rest) {
    restart((cop_engine_def){.idle = true, .hash_draws = true});
    cop_node panel = cop_panel_create(scene, &(cop_panel_def){"Options", CORNER, .focused = true});
    cop_node toggle = cop_toggle_create(panel, &(cop_toggle_def){"Music"});
    cop_slider_create(panel, &(cop_slider_def){"Volume", 0.5f});
    cop_text_field_create(panel, &(cop_text_field_def){"Name"});
    cop_button_create(panel, &(cop_button_def){"Back"});
    frames(40);
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_AFTER_DRAW, .fn = note_event, .user = TEXT("drawn")});
    frames(5);
    assert_log("");
    cop_toggle_set_on(toggle, true);
    frames(3);
    assert_log("drawn drawn drawn");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_button_is_in_place_in_its_first_frame_with_round_corners_and_sharp_edges),
        CASE(a_button_shows_hover_press_focus_and_being_disabled),
        CASE(an_icon_lies_in_the_middle_in_its_own_colour_or_that_of_the_text),
        CASE(skins_stand_in_by_part_and_state_and_outlive_their_handles),
        CASE(a_progress_bar_fills_from_the_start_of_the_line_while_the_game_is_paused),
        CASE(a_panel_of_widgets_is_one_draw_call_and_lets_an_idle_engine_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
