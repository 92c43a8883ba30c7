/* The controls of the gallery's examples do what they say, for a finger too. */
#include "visitor.h"

static cop_binding binding_of(const char *control, cop_device device) {
    return cop_control_binding(engine, control, device, 0);
}

static void visit_fresh_controls(cop_vec2 window) {
    visit("controls", window);
    cop_controls_reset(engine);
}

static void reopen(const char *name) {
    hit_button(COP_GAMEPAD_BACK);
    frames(FADE_FRAMES);
    assert_open("menu");
    open_example(engine, find_example(name), false);
    frames(3);
}

static void swipe_to_next_page(void) {
    cop_rect pages = cop_node_world_bounds(named("pages"));
    cop_vec2 title = cop_screen_from_world(named("pages"), V(pages.x + pages.width - 30, pages.y + 24));
    drag(FINGER, title, V(title.x - 0.8f * pages.width, title.y));
    frames(60);
}

TEST(the_keyboard_rebinds_a_control_and_goes_back_to_playing) {
    for (int small = 0; small < 2; small++) {
        visit_fresh_controls(small ? SIDEWAYS : DESKTOP);
        hit_key(COP_KEY_TAB);
        assert_focus("left");
        hit_key(COP_KEY_DOWN);
        hit_key(COP_KEY_ENTER);
        hit_key(COP_KEY_L);
        assert_int_equal(binding_of("right", COP_DEVICE_KEYBOARD), COP_KEY_L);
        hit_key(COP_KEY_ESCAPE);
        assert_open("controls");
        hit_key(COP_KEY_L);
        assert_true(cop_node_position(named("walker")).x > 0);
        hit_key(COP_KEY_UP);
        assert_true(cop_node_position(named("walker")).y < 0);
        hit_key(COP_KEY_ESCAPE);
        assert_open("menu");
    }
}

TEST(a_gamepad_rebinds_a_control_even_to_its_east_button) {
    visit_fresh_controls(DESKTOP);
    hit_button(COP_GAMEPAD_START);
    hit_button(COP_GAMEPAD_DPAD_RIGHT);
    hit_button(COP_GAMEPAD_SOUTH);
    hit_button(COP_GAMEPAD_EAST);
    assert_int_equal(binding_of("left", COP_DEVICE_GAMEPAD), COP_BIND_EAST);
    hit_button(COP_GAMEPAD_EAST);
    assert_focus("none");
    hit_button(COP_GAMEPAD_EAST);
    assert_open("controls");
    assert_true(cop_node_position(named("walker")).x < 0);
}

TEST(a_binding_is_kept_across_visits_and_runs_until_it_is_reset) {
    visit_fresh_controls(DESKTOP);
    reopen("car");
    reopen("controls");
    click(named("jump"));
    /* The car has it too. */
    hit_key(COP_KEY_R);
    assert_int_equal(binding_of("rescue", COP_DEVICE_KEYBOARD), COP_KEY_R);
    reopen("controls");
    assert_int_equal(binding_of("jump", COP_DEVICE_KEYBOARD), COP_KEY_R);
    visit("controls", DESKTOP);
    assert_string_equal(cop_widget_text(named("jump")), "R");
    click(named("reset"));
    visit("controls", DESKTOP);
    assert_string_equal(cop_widget_text(named("jump")), "Space");
}

TEST(a_finger_on_the_stick_moves_coco_and_not_the_page) {
    visit_fresh_controls(UPRIGHT);
    cop_vec2 stick = middle_of(named("stick"));
    drag(FINGER, stick, V(stick.x - 40, stick.y));
    assert_true(cop_node_position(named("walker")).x < -20);
    assert_int_equal(cop_page_view_page(named("pages")), 0);
    swipe_to_next_page();
    assert_int_equal(cop_page_view_page(named("pages")), 1);
}

TEST(cancel_goes_back_to_what_was_applied_and_reset_to_the_defaults) {
    visit("widgets", UPRIGHT);
    cop_color night = cop_node_theme(named("theme")).panel;
    touch("shake");
    touch("apply");
    touch("shake");
    cop_widget_focus(named("theme"));
    hit_key(COP_KEY_RIGHT);
    hit_key(COP_KEY_DOWN);
    hit_key(COP_KEY_LEFT);
    assert_int_not_equal(cop_node_theme(named("theme")).panel.r, night.r);
    assert_near(cop_progress_bar_value(named("meter")), 0.65, 0.001);

    touch("cancel");
    assert_false(cop_toggle_is_on(named("shake")));
    assert_int_equal(cop_node_theme(named("theme")).panel.r, night.r);
    assert_near(cop_slider_value(named("music")), 0.7, 0.001);
    assert_near(cop_progress_bar_value(named("meter")), 0.7, 0.001);
    touch("reset");
    assert_true(cop_toggle_is_on(named("shake")));
    touch("cancel");
    assert_false(cop_toggle_is_on(named("shake")));
}

TEST(a_finger_erases_the_profile_on_the_second_page) {
    visit("widgets", SIDEWAYS);
    swipe_to_next_page();
    touch("erase");
    frames(30);
    touch("confirm");
    assert_string_equal(cop_widget_text(named("name")), "");
}

TEST(the_panels_keep_their_state_when_the_window_becomes_small) {
    visit("widgets", DESKTOP);
    click(named("shake"));
    cop_window_set_size(engine, UPRIGHT);
    frames(3);
    assert_int_equal(cop_page_view_count(named("pages")), 3);
    assert_false(cop_toggle_is_on(named("shake")));
    touch("reset");
    assert_true(cop_toggle_is_on(named("shake")));
}

TEST(reset_everything_resets_the_settings_of_lists) {
    visit("lists", DESKTOP);
    cop_slider_set_value(named("Master"), 0.1f);
    cop_widget_press(named("reset"));
    assert_near(cop_slider_value(named("Master")), 0.9, 0.001);
}

TEST(an_upright_phone_shows_one_panel_at_a_time) {
    visit("text", UPRIGHT);
    cop_rect chooser = cop_node_world_bounds(named("views"));
    for (int i = 1; i < 6; i++) {
        tap_at(FINGER, V(chooser.x + chooser.width - 10, cop_rect_center(chooser).y));
    }
    cop_node camera = named("stage camera");
    cop_vec2 sixth = cop_rect_center(grid_cell(3, 2, 5));
    assert_vec2(cop_camera_view_center(camera), sixth.x, sixth.y);
    assert_true(cop_camera_view_scale(camera) > 0.9f);

    /* And there a finger moves the caret, as the mouse does by hovering. */
    cop_node label = named("caret text");
    cop_rect box = cop_node_world_bounds(label);
    tap_at(FINGER, cop_screen_from_world(label, V(box.x + 1, box.y + 5)));
    assert_int_equal(*(size_t *)cop_node_state(label), 0);
}

TEST(coco_walks_to_a_finger_in_the_village_but_not_to_a_tool) {
    visit("village", SIDEWAYS);
    cop_vec2 start = cop_node_position(named("coco"));
    touch("Hitboxes");
    assert_true(cop_node_is_visible(named("outlines")));
    assert_vec2(cop_node_position(named("coco")), start.x, start.y);

    cop_vec2 goal = V(start.x + 80, start.y);
    cop_node map = cop_node_parent(named("coco"));
    send_pointer(FINGER, COP_PHASE_BEGAN, cop_screen_from_world(map, cop_node_to_world(map, goal)));
    frames(60);
    assert_true(cop_vec2_distance(cop_node_position(named("coco")), goal) <= GAP + 1);
}

TEST(the_fox_follows_a_finger_or_the_arrows_and_jumps_and_changes) {
    visit("skeletons", SIDEWAYS);
    cop_node fox = named("fox");
    cop_node panel = cop_node_parent(fox);
    tap_at(FINGER, cop_screen_from_world(panel, cop_node_to_world(panel, V(-360, 0))));
    frames(2);
    assert_true(cop_rig_is_flipped_x(fox));
    assert_string_equal(cop_rig_animation(fox, 0), "walk");
    touch("Jump");
    assert_string_equal(cop_rig_animation(fox, 0), "jump");
    frames(60);
    assert_string_equal(cop_rig_animation(fox, 0), "idle");
    touch("Hat");
    hit_key(COP_KEY_C);
    assert_true(cop_rig_has_skin(fox, "hat") && cop_rig_has_skin(fox, "arctic") && !cop_rig_has_skin(fox, "fox"));
    float before = cop_node_position(named("firefly")).x;
    hit_key(COP_KEY_RIGHT);
    assert_true(cop_node_position(named("firefly")).x > before);
}

TEST(only_the_rooms_beside_cocos_are_loaded) {
    visit("rooms", SIDEWAYS);
    frames(3);
    assert_int_equal(cop_node_child_count(named("rooms")), 6);
    cop_node land = cop_node_parent(named("coco"));
    cop_vec2 to_the_left = cop_vec2_add(cop_node_position(named("coco")), V(-200, 0));
    cop_node_set_position(named("coco"), cop_vec2_add(cop_node_position(named("coco")), V(0, 40)));
    frames(1);
    to_the_left.y += 40;
    send_pointer(FINGER, COP_PHASE_BEGAN, cop_screen_from_world(land, cop_node_to_world(land, to_the_left)));
    frames(120);
    assert_int_equal(cop_node_child_count(named("rooms")), 4);
    assert_true(COP_IS_NULL(cop_node_find(named("rooms"), "Pond")));
}

TEST(a_tap_raises_a_hill_on_each_of_the_maps) {
    enum { WATER = 1, HILL = 3 };
    const cop_cell cell = {4, 0};
    int maps = 0;
    visit("maps", SIDEWAYS);
    for (cop_children it = cop_node_children(cop_director_scene(engine)); cop_children_next(&it);) {
        cop_node layer = cop_node_find(it.node, "tiles");
        if (!COP_IS_NULL(layer)) {
            assert_int_equal(cop_tilemap_tile(layer, cell), WATER);
            cop_vec2 corners[6];
            size_t count = cop_tilemap_cell_outline(layer, cell, corners);
            cop_vec2 middle = cop_vec2_lerp(corners[0], corners[count / 2], 0.5f);
            tap_at(FINGER, cop_screen_from_world(layer, cop_node_to_world(layer, middle)));
            assert_int_equal(cop_tilemap_tile(layer, cell), HILL);
            maps++;
        }
    }
    assert_int_equal(maps, 4);
}

TEST(a_gamepad_works_the_tools) {
    visit("time", DESKTOP);
    hit_button(COP_GAMEPAD_DPAD_RIGHT);
    hit_button(COP_GAMEPAD_DPAD_RIGHT);
    hit_button(COP_GAMEPAD_SOUTH);
    assert_near(cop_time_scale(engine), 0.5, 0.001);
}

TEST(a_finger_pauses_time_and_leaves) {
    visit("time", SIDEWAYS);
    touch("Pause");
    assert_true(cop_director_is_paused(engine));
    touch("back");
    frames(FADE_FRAMES);
    assert_false(cop_director_is_paused(engine));
    assert_int_equal(cop_node_child_count(cop_director_notification_node(engine)), 0);
}

TEST(each_quick_tap_in_scenes_counts) {
    static const struct {
        const char *tool;
        int32_t scenes;
    } taps[] = {{"Push", 3}, {"Push", 4}, {"Overlay", 5}, {"Replace", 4}, {"Overlay", 5},
                {"Pop", 4},  {"Pop", 3},  {"Pop", 2},     {"Pop", 1}};
    visit("scenes", SIDEWAYS);
    for (size_t i = 0; i < COUNT_OF(taps); i++) {
        touch(taps[i].tool);
        assert_int_equal(cop_director_scene_count(engine), taps[i].scenes);
    }
    assert_open("menu");
}

TEST(backspace_in_input_takes_a_whole_emoji) {
    visit("input", SIDEWAYS);
    touch("typed");
    type_text("好👍🏽");
    hit_key(COP_KEY_BACKSPACE);
    assert_string_equal(cop_label_text(named("typed")), "Hello好");
}

TEST(a_finger_drives_the_car) {
    visit("car", UPRIGHT);
    send_pointer(FINGER, COP_PHASE_BEGAN, middle_of(named("go")));
    frames(30);
    assert_true(cop_control_is_down(engine, "throttle"));
    send_pointer(FINGER, COP_PHASE_ENDED, middle_of(named("go")));
    assert_false(cop_control_is_down(engine, "throttle"));
}

TEST(coco_carries_the_lantern_to_a_finger_and_the_day_comes) {
    visit("lights", DESKTOP);
    cop_vec2 goal = cop_screen_from_world(named("coco"), V(700, 400));
    send_pointer(FINGER, COP_PHASE_BEGAN, goal);
    send_pointer(FINGER, COP_PHASE_ENDED, goal);
    hit_key(COP_KEY_D);
    frames(70);
    assert_near(cop_vec2_distance(cop_node_to_world(named("lantern"), V(0, 0)), V(700, 400)), 0, 1);
    assert_int_equal(cop_node_tint(named("ambient")).b, 0x90);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_keyboard_rebinds_a_control_and_goes_back_to_playing),
        CASE(a_gamepad_rebinds_a_control_even_to_its_east_button),
        CASE(a_binding_is_kept_across_visits_and_runs_until_it_is_reset),
        CASE(a_finger_on_the_stick_moves_coco_and_not_the_page),
        CASE(cancel_goes_back_to_what_was_applied_and_reset_to_the_defaults),
        CASE(a_finger_erases_the_profile_on_the_second_page),
        CASE(the_panels_keep_their_state_when_the_window_becomes_small),
        CASE(reset_everything_resets_the_settings_of_lists),
        CASE(an_upright_phone_shows_one_panel_at_a_time),
        CASE(coco_walks_to_a_finger_in_the_village_but_not_to_a_tool),
        CASE(the_fox_follows_a_finger_or_the_arrows_and_jumps_and_changes),
        CASE(only_the_rooms_beside_cocos_are_loaded),
        CASE(a_tap_raises_a_hill_on_each_of_the_maps),
        CASE(a_gamepad_works_the_tools),
        CASE(a_finger_pauses_time_and_leaves),
        CASE(each_quick_tap_in_scenes_counts),
        CASE(backspace_in_input_takes_a_whole_emoji),
        CASE(a_finger_drives_the_car),
        CASE(coco_carries_the_lantern_to_a_finger_and_the_day_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
