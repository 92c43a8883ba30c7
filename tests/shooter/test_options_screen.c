/* Works the options screen that the games share. */
#include <stdio.h>

#include "common/options.h"
#include "hands.h"

static const options_control controls[] = {{"jump", "Jump"}};
static const options_def plain = {.controls = controls, .control_count = COUNT_OF(controls)};

static void start(const char *save_folder) {
    restart((cop_engine_def){.design_size = {1280, 720}, .save_folder = save_folder});
    cop_control_define(engine, &(cop_control_def){.name = "jump", .keys = {COP_KEY_Z}, .buttons = {COP_BIND_SOUTH}});
    options_restore(engine);
}

static void open_screen(const options_def *def) {
    options_open(engine, def);
    frames(20);
}

static cop_binding jump_key(void) {
    return cop_control_binding(engine, "jump", COP_DEVICE_KEYBOARD, 0);
}

TEST(choices_are_there_again_in_the_next_run) {
    remove("options-saves/values.json");
    start("options-saves");
    open_screen(&plain);
    tap_key(COP_KEY_LEFT);
    tap_button(COP_GAMEPAD_DPAD_DOWN);
    tap_button(COP_GAMEPAD_DPAD_RIGHT);
    click(0, "options/fullscreen");
    click(COP_MOUSE_ID, "jump");
    tap_key(COP_KEY_J);
    tap_button(COP_GAMEPAD_EAST);
    assert_true(COP_SAME(cop_director_scene(engine), scene));

    start("options-saves");
    assert_near(cop_sound_group_volume(engine, COP_SOUND_GROUP_MUSIC), 0.75 * 0.75, 1e-5);
    assert_near(cop_sound_group_volume(engine, COP_SOUND_GROUP_EFFECTS), 0.85 * 0.85, 1e-5);
    assert_true(cop_storage_bool(engine, "options/fullscreen", false));
    assert_int_equal(jump_key(), COP_KEY_J);
}

TEST(escape_cancels_a_capture_before_it_closes_the_screen_and_a_reset_undoes_a_change) {
    start(NULL);
    open_screen(&plain);
    click(COP_MOUSE_ID, "jump");
    tap_key(COP_KEY_ESCAPE);
    assert_int_equal(jump_key(), COP_KEY_Z);
    click(COP_MOUSE_ID, "jump");
    tap_key(COP_KEY_J);
    click(COP_MOUSE_ID, "options/reset");
    assert_string_equal(cop_widget_text(find("jump")), "Z");
    tap_key(COP_KEY_ESCAPE);
    assert_int_equal(cop_director_scene_count(engine), 1);
}

static void assert_fullscreen(bool expected) {
    frames(2);
    assert_int_equal(cop_window_is_fullscreen(engine), expected);
    assert_int_equal(cop_toggle_is_on(find("options/fullscreen")), expected);
    assert_int_equal(cop_storage_bool(engine, "options/fullscreen", !expected), expected);
}

/* A request that the screen knows nothing of stands for the window manager. */
TEST(the_full_screen_switch_and_what_is_stored_follow_the_window) {
    start(NULL);
    open_screen(&plain);
    click(0, "options/fullscreen");
    assert_fullscreen(true);
    cop_window_set_fullscreen(engine, false);
    assert_fullscreen(false);
    tap_key(COP_KEY_F11);
    assert_fullscreen(true);

    cop_widget_press(find("options/fullscreen"));
    cop_window_set_fullscreen(engine, true); /* It refuses. */
    assert_fullscreen(true);
}

TEST(the_keyboard_reaches_the_bindings) {
    start(NULL);
    open_screen(&plain);
    for (int i = 0; i < 3; i++) {
        tap_key(COP_KEY_TAB);
    }
    tap_key(COP_KEY_ENTER);
    tap_key(COP_KEY_ENTER);
    assert_int_equal(jump_key(), COP_KEY_ENTER);
}

TEST(a_touch_screen_shows_the_bindings_only_to_a_player_with_keys_or_a_gamepad) {
    restart((cop_engine_def){.design_size = {1280, 720}, .window_size = {844, 390}, .touch_screen = true});
    cop_control_define(engine, &(cop_control_def){.name = "jump"});
    open_screen(&plain);
    assert_false(shows("jump") || shows("options/reset"));
    tap_button(COP_GAMEPAD_EAST);
    open_screen(&plain);
    assert_true(shows("jump"));
}

TEST(a_narrow_game_scrolls_to_its_last_binding) {
    options_control many[20];
    for (size_t i = 0; i < COUNT_OF(many); i++) {
        many[i] = controls[0];
    }
    many[COUNT_OF(many) - 1] = (options_control){"duck", "Duck"};
    restart((cop_engine_def){.design_size = {720, 720}});
    cop_control_define(engine, &(cop_control_def){.name = "jump"});
    cop_control_define(engine, &(cop_control_def){.name = "duck"});
    open_screen(&(options_def){.controls = many, .control_count = COUNT_OF(many)});
    assert_true(place_of("options/back").y < 720);
    assert_true(place_of("duck").y > 720);
    cop_widget_focus(find("duck"));
    frames(60);
    assert_true(place_of("duck").y < place_of("options/back").y);
}

static void add_row(cop_node column, void *user) {
    cop_toggle_create(column, &(cop_toggle_def){.text = user, .name = "own row"});
}

TEST(a_rebuild_takes_new_texts_and_a_direction_and_keeps_the_focus) {
    start(NULL);
    options_def def = plain;
    def.add_rows = add_row;
    def.user = TEXT("English");
    open_screen(&def);
    cop_widget_focus(find("own row"));
    frames(1);
    assert_true(place_of("options/back").x > 640);

    def.theme = &(cop_theme){.direction = COP_TEXT_DIRECTION_RIGHT_TO_LEFT};
    def.texts.back = "Kcab";
    options_rebuild(engine, &def);
    frames(2);
    assert_int_equal(cop_director_scene_count(engine), 2);
    assert_string_equal(cop_widget_text(find("options/back")), "Kcab");
    assert_true(place_of("options/back").x < 640);
    assert_true(COP_SAME(cop_ui_focused_widget(engine), find("own row")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(choices_are_there_again_in_the_next_run),
        CASE(escape_cancels_a_capture_before_it_closes_the_screen_and_a_reset_undoes_a_change),
        CASE(the_full_screen_switch_and_what_is_stored_follow_the_window),
        CASE(the_keyboard_reaches_the_bindings),
        CASE(a_touch_screen_shows_the_bindings_only_to_a_player_with_keys_or_a_gamepad),
        CASE(a_narrow_game_scrolls_to_its_last_binding),
        CASE(a_rebuild_takes_new_texts_and_a_direction_and_keeps_the_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
