/* Widgets on a touch screen. The sizes expected are the manual's: controls of 44 points, and text of 16 down to 12. */
#include <math.h>

#include "support/widgets.h"

#define UPRIGHT V(390, 664)
#define SIDEWAYS V(844, 390)
#define LEAST 43.99f

/* A game of 1280 by 720, whose text is 24 units high. */
static void hold_phone(cop_vec2 size, cop_fit fit) {
    restart((cop_engine_def){.design_size = {1280, 720}, .window_size = size, .fit = fit, .touch_screen = true});
}

static float points_a_unit(void) {
    cop_vec2 window = cop_window_size(engine);
    cop_vec2 design = cop_engine_design_size(engine);
    return fminf(window.x / design.x, window.y / design.y);
}

static cop_rect on_screen(cop_node node) {
    cop_rect world = cop_node_world_bounds(node);
    cop_vec2 a = cop_screen_from_world(node, V(world.x, world.y));
    cop_vec2 b = cop_screen_from_world(node, V(world.x + world.width, world.y + world.height));
    return (cop_rect){a.x, a.y, b.x - a.x, b.y - a.y};
}

static float points_high(cop_node node) {
    return on_screen(node).height * points_a_unit();
}

static float text_points(cop_node widget) {
    return cop_node_theme(widget).font_size * points_high(widget) / cop_node_size(widget).y;
}

static bool lies_in(cop_rect inner, cop_rect outer) {
    outer = cop_rect_grow(outer, 0.2f);
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

static bool is_whole(cop_node node) {
    return lies_in(on_screen(node), cop_screen_bounds(engine));
}

static bool overlap(cop_node a, cop_node b) {
    return cop_rect_overlaps(cop_rect_grow(on_screen(a), -0.1f), cop_rect_grow(on_screen(b), -0.1f));
}

static bool suits_a_finger(cop_node node) {
    return points_high(node) >= LEAST && on_screen(node).width * points_a_unit() >= LEAST && is_whole(node);
}

static cop_node button_at(const char *name, cop_vec2 position) {
    return cop_button_create(scene, &(cop_button_def){name, .on_press = note_name, .name = name, .position = position});
}

static cop_node pause_menu(int count) {
    static const char *const names[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"};
    cop_node panel = cop_panel_create(scene, &(cop_panel_def){.title = "Paused", .size.x = 440});
    cop_node_pin(panel, NULL);
    for (int i = 0; i < count; i++) {
        add_named_button(panel, names[i]);
    }
    frames(3);
    return panel;
}

static void tap(cop_node node) {
    tap_at(0, middle_of(node));
}

TEST(a_menu_has_controls_of_44_points_and_text_of_16) {
    const cop_vec2 phones[] = {UPRIGHT, SIDEWAYS, {664, 390}};
    for (size_t i = 0; i < COUNT_OF(phones); i++) {
        hold_phone(phones[i], COP_FIT_EXPAND);
        cop_node panel = pause_menu(4);
        assert_true(is_whole(panel));
        for (int j = 0; j < 4; j++) {
            assert_near(points_high(child_at(panel, j)), 44, 0.01);
            assert_near(text_points(child_at(panel, j)), 16, 0.01);
            tap(child_at(panel, j));
        }
        assert_log("a b c d");
    }
}

TEST(nothing_grows_for_a_mouse_or_where_it_is_large_enough) {
    restart((cop_engine_def){.design_size = {1280, 720}, .window_size = UPRIGHT});
    assert_false(cop_window_is_touch_screen(engine));
    cop_node panel = pause_menu(2);
    cop_rect usual = cop_node_world_bounds(panel);
    assert_near(usual.width, 440, 0.01);
    tap(child_at(panel, 0));
    assert_bounds(panel, usual.x, usual.y, usual.width, usual.height);
    hold_phone(V(1280, 720), COP_FIT_LETTERBOX);
    assert_true(cop_window_is_touch_screen(engine));
    panel = pause_menu(2);
    assert_false(cop_ui_focus_is_shown(engine));
    assert_bounds(panel, usual.x, usual.y, usual.width, usual.height);
    assert_log("a");
}

TEST(a_theme_sets_the_least_size_or_turns_it_off) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node button = child_at(pause_menu(1), 0);
    cop_ui_set_theme(engine, &(cop_theme){.touch_size = 55});
    frames(1);
    assert_near(points_high(button), 55, 0.01);
    assert_near(text_points(button), 20, 0.01);
    cop_node_set_theme(scene, &(cop_theme){.touch_size = COP_UI_NONE});
    frames(1);
    assert_near(on_screen(button).height, 48, 0.01);
    assert_false(cop_ui_set_theme(engine, &(cop_theme){.touch_size = NAN}));
    assert_error("touch size");
}

TEST(it_follows_a_turn_of_the_phone_in_the_next_frame) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node panel = pause_menu(4);
    cop_window_set_size(engine, SIDEWAYS);
    frames(2);
    assert_vec2(cop_window_size(engine), 844, 390);
    assert_near(points_high(child_at(panel, 0)), 44, 0.01);
    assert_true(is_whole(panel));
}

TEST(a_camera_or_a_scale_does_not_make_a_button_smaller) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.position = {640, 360}, .zoom = 0.5f});
    cop_node holder = cop_node_create(scene, &(cop_node_def){.position = {640, 360}, .scale = {0.5f, 0.5f}});
    cop_node in_world = add_named_button(holder, "world");
    cop_node in_hud = add_named_button(cop_camera_hud(camera), "hud");
    cop_node_pin(in_hud, &(cop_pin_def){.at = COP_ANCHOR_TOP_RIGHT, .margin = 16});
    frames(1);
    assert_near(points_high(in_world), 44, 0.01);
    assert_true(suits_a_finger(in_hud));
    cop_camera_set_zoom(camera, 0.25f);
    frames(1);
    assert_near(points_high(in_world), 44, 0.01);
    tap(in_world);
    tap(in_hud);
    assert_log("world hud");
}

TEST(actions_scale_and_slide_what_has_grown) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node holder = cop_node_create(scene, &(cop_node_def){.position = {640, 100}, .scale = {0.1f, 0.1f}});
    cop_node popping = add_named_button(holder, "pop");
    COP_RUN_ACTION(holder, cop_scale_to(0.9f, V(1, 1)));
    cop_node drawer = button_at("drawer", V(-70, 600));
    frames(1);
    assert_near(points_high(popping), 44 * cop_node_scale(holder).y, 0.01);
    assert_true(on_screen(drawer).x + on_screen(drawer).width < 0);
    COP_RUN_ACTION(drawer, cop_move_to(0.2f, V(70, 600)));
    frames(23);
    assert_near(points_high(popping), 44 * cop_node_scale(holder).y, 0.01);
    assert_near(cop_node_scale(holder).y, 0.5, 0.02);
    assert_vec2(cop_node_position(drawer), 70, 600);
    frames(60);
    assert_true(suits_a_finger(drawer));
}

TEST(what_is_too_tall_scrolls_from_a_drag_on_a_button) {
    hold_phone(UPRIGHT, COP_FIT_LETTERBOX);
    cop_node panel = pause_menu(6);
    cop_node first = child_at(panel, 0);
    cop_node last = child_at(panel, 5);
    assert_true(is_whole(panel) && suits_a_finger(first));
    assert_false(lies_in(on_screen(last), on_screen(panel)));
    cop_vec2 from = middle_of(child_at(panel, 2));
    float before = on_screen(first).y;
    drag(0, from, V(from.x, from.y - 200));
    assert_near(on_screen(first).y, before - 200, 0.1);
    drag(0, from, V(from.x, from.y - 500));
    frames(60);
    assert_log("");
    assert_true(lies_in(on_screen(last), on_screen(panel)));
    tap(last);
    assert_log("f");

    cop_widget_focus(first);
    frames(60);
    assert_true(lies_in(on_screen(first), on_screen(panel)));

    /* With room again it is a plain panel. */
    cop_window_set_fit(engine, COP_FIT_EXPAND);
    frames(2);
    assert_true(suits_a_finger(first) && suits_a_finger(last) && !cop_node_is_clipping(panel));
    assert_int_equal(cop_node_child_count(panel), 6);
}

TEST(a_column_scrolls_from_its_gaps_and_keeps_its_place_as_its_text_changes) {
    hold_phone(UPRIGHT, COP_FIT_LETTERBOX);
    cop_node column = cop_column_create(scene, &(cop_layout_def){.position = {640, 360}});
    for (int i = 0; i < 8; i++) {
        add_named_button(column, "item");
    }
    frames(3);
    cop_node second = child_at(column, 1);
    cop_rect before = on_screen(second);
    drag(0, V(640, before.y + before.height + 5), V(640, before.y + before.height - 195));
    cop_widget_set_text(second, "Item");
    frames(2);
    assert_near(on_screen(second).y, before.y - 200, 0.1);
    assert_log("");
}

TEST(a_row_that_is_too_wide_folds) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node row = cop_row_create(scene, NULL);
    cop_node_pin(row, &(cop_pin_def){.at = COP_ANCHOR_BOTTOM});
    for (int i = 0; i < 6; i++) {
        add_named_button(row, "Best scores");
    }
    frames(1);
    for (int i = 0; i < 6; i++) {
        assert_true(suits_a_finger(child_at(row, i)) && text_points(child_at(row, i)) > 11.99f);
        assert_true(i == 0 || !overlap(child_at(row, i), child_at(row, i - 1)));
    }
    assert_near(on_screen(child_at(row, 3)).x, on_screen(child_at(row, 0)).x, 0.01);
}

TEST(a_dialog_stays_on_the_screen_with_all_its_controls) {
    static const cop_menu_item buttons[] = {{"Cancel", .name = "cancel"}, {"Save", note_name, .name = "save"}};
    const cop_vec2 phones[] = {UPRIGHT, SIDEWAYS};
    for (size_t i = 0; i < COUNT_OF(phones); i++) {
        hold_phone(phones[i], COP_FIT_LETTERBOX);
        cop_node dialog = cop_dialog_create(
            scene, &(cop_dialog_def){.title = "Settings", .buttons = buttons, .button_count = 2, .width = 900});
        cop_node content = cop_dialog_content(dialog);
        cop_slider_create(content, &(cop_slider_def){.text = "Music"});
        cop_toggle_create(content, &(cop_toggle_def){.text = "Shake the screen"});
        cop_text_field_create(content, &(cop_text_field_def){.placeholder = "Name"});
        frames(60);
        assert_true(is_whole(cop_node_parent(content)));
        for (int j = 0; j < 3; j++) {
            assert_true(points_high(child_at(content, j)) >= LEAST);
        }
        cop_node save = cop_node_find(dialog, "save");
        cop_widget_focus(save);
        frames(60);
        assert_true(suits_a_finger(save));
        tap(save);
        assert_log("save");
    }
}

TEST(buttons_placed_by_hand_move_apart_with_their_labels) {
    hold_phone(UPRIGHT, COP_FIT_LETTERBOX);
    cop_node title = cop_label_create(scene, &(cop_label_def){"My game", .font_size = 64, .position = {640, 200}});
    cop_node note = cop_label_create(scene, &(cop_label_def){"Level", .font_size = 24, .position = {500, 300}});
    cop_node buttons[] = {button_at("a", V(640, 300)), button_at("b", V(640, 360)), button_at("c", V(640, 420))};
    frames(1);
    for (int i = 0; i < 3; i++) {
        assert_true(suits_a_finger(buttons[i]) && !overlap(buttons[i], title) && !overlap(buttons[i], note));
        assert_true(i == 0 || on_screen(buttons[i]).y >= on_screen(buttons[i - 1]).y + on_screen(buttons[i]).height);
        assert_near(middle_of(buttons[i]).x, middle_of(title).x, 0.01);
    }
    assert_true(is_whole(title));
    assert_near(middle_of(note).y, middle_of(buttons[0]).y, 0.01);
    assert_near(24 * points_high(note) / cop_node_size(note).y, 16, 0.05);
}

TEST(a_menu_keeps_clear_of_a_pinned_logo_and_of_the_foreground) {
    hold_phone(UPRIGHT, COP_FIT_LETTERBOX);
    cop_node logo = cop_shape_create(scene, &(cop_shape_def){.size = {600, 100}});
    cop_node_pin(logo, &(cop_pin_def){.at = COP_ANCHOR_TOP});
    cop_node sea = cop_shape_create(scene, &(cop_shape_def){.size = {1280, 100}, .position = {640, 670}, .z = 1});
    cop_node column = cop_column_create(scene, &(cop_layout_def){.position = {640, 450}});
    for (int i = 0; i < 4; i++) {
        add_named_button(column, "item");
    }
    frames(2);
    assert_true(suits_a_finger(child_at(column, 0)) && !overlap(column, logo) && !overlap(column, sea));
    assert_bounds(logo, 340, 0, 600, 100);
    assert_bounds(sea, 0, 620, 1280, 100);
}

TEST(a_board_of_labels_or_of_text_stays_as_it_is_beside_a_button) {
    for (int kind = 0; kind < 2; kind++) {
        hold_phone(UPRIGHT, COP_FIT_EXPAND);
        cop_node cell = {0};
        for (int i = 0; i < 225; i++) {
            int row = i / 15;
            cop_vec2 at = {(float)(400 + i % 15 * 32), (float)(100 + row * 32)};
            cell = kind ? cop_text_block_create(scene, &(cop_text_block_def){"A", .position = at})
                        : cop_label_create(scene, &(cop_label_def){"A", .position = at});
        }
        cop_rect before = cop_node_world_bounds(cell);
        cop_node button = button_at("a", V(640, 690));
        frames(2);
        assert_true(suits_a_finger(button));
        assert_bounds(cell, before.x, before.y, before.width, before.height);
    }
}

TEST(a_label_that_flies_past_pushes_no_button) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node points = cop_label_create(scene, &(cop_label_def){"+100", .position = {640, 600}});
    COP_RUN_ACTION(points, cop_move_by(0.5f, V(0, -500)));
    cop_node button = button_at("a", V(640, 360));
    for (int i = 0; i < 30; i++) {
        frames(1);
        assert_vec2(middle_of(button), 640, 360);
    }
}

TEST(a_tap_that_misses_presses_nothing_and_a_finger_may_roll) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node panel = pause_menu(2);
    cop_rect first = on_screen(child_at(panel, 0));
    float point = 1 / points_a_unit();
    for (int below = 1; below < 8; below++) {
        tap_at(0, V(640, first.y + first.height + (float)below * point));
    }
    assert_log("");
    send_pointer(0, COP_PHASE_BEGAN, V(640, first.y + first.height - point));
    send_pointer(0, COP_PHASE_ENDED, V(640, first.y + first.height + 4 * point));
    assert_log("a");
    drag(0, cop_rect_center(first), middle_of(child_at(panel, 1)));
    assert_log("");
}

TEST(the_rows_of_a_list_suit_a_finger) {
    hold_phone(SIDEWAYS, COP_FIT_EXPAND);
    cop_node list = cop_list_create(scene, &(cop_list_def){.count = 50, .row_height = 30, .position = {640, 360}});
    frames(2);
    assert_true(is_whole(list));
    assert_near(points_high(cop_list_row(list, 1)), 44, 0.01);
    tap(cop_list_row(list, 1));
    assert_int_equal(cop_list_selected(list), 1);
}

TEST(on_screen_controls_grow_and_stay_apart) {
    hold_phone(UPRIGHT, COP_FIT_LETTERBOX);
    cop_control_define(engine, &(cop_control_def){.name = "go"});
    cop_node pad = cop_touch_pad_create(scene, &(cop_touch_pad_def){.left = "go", .position = {100, 620}});
    cop_node a = cop_touch_button_create(scene, &(cop_touch_button_def){"go", .position = {1100, 660}});
    cop_node b = cop_touch_button_create(scene, &(cop_touch_button_def){"go", .position = {1210, 660}});
    frames(1);
    assert_near(points_high(pad), 112, 0.3);
    assert_near(points_high(a), 60, 0.3);
    assert_true(is_whole(pad) && is_whole(a) && is_whole(b) && !overlap(a, b));
    assert_int_equal(cop_controls_last_device(engine), COP_DEVICE_TOUCH);
    send_pointer(0, COP_PHASE_BEGAN, V(on_screen(a).x + 10, middle_of(a).y));
    assert_true(cop_control_is_down(engine, "go"));
}

/* Its radius is 56 points, so 28 is half of its travel. */
TEST(a_floating_stick_grows_within_its_area) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_control_define(engine, &(cop_control_def){.name = "go"});
    cop_node stick = cop_touch_stick_create(
        scene, &(cop_touch_stick_def){.right = "go", .area = {640, 720}, .position = {320, 360}});
    frames(1);
    assert_bounds(stick, 0, 0, 640, 720);
    pull(0, V(100, 300), V(100 + 26 / points_a_unit(), 300));
    assert_false(cop_control_is_down(engine, "go"));
    send_pointer(0, COP_PHASE_CHANGED, V(100 + 56 / points_a_unit(), 300));
    assert_near(cop_control_value(engine, "go"), 1, 0.001);
}

TEST(pixel_art_grows_to_a_whole_number_of_pixels) {
    restart((cop_engine_def){
        .design_size = {320, 180}, .window_size = UPRIGHT, .filter = COP_FILTER_NEAREST, .touch_screen = true});
    cop_ui_set_theme(engine, &(cop_theme){.font_size = 7});
    cop_node button = button_at("a", V(160, 90));
    frames(1);
    /* Text of 16 points would take 2.29 pixels a unit, and 44 points is then 14.67 units. */
    assert_near(points_high(button) / cop_node_size(button).y, 3, 0.01);
    assert_near(cop_node_size(button).y, 15, 0.001);
}

TEST(scattered_buttons_never_meet_or_leave_the_screen) {
    enum { MOST = 24 };
    seed_dice(17);
    for (int round = 0; round < 60; round++) {
        hold_phone(V((float)dice(320, 900), (float)dice(320, 900)), dice(0, 1) ? COP_FIT_EXPAND : COP_FIT_LETTERBOX);
        cop_node buttons[MOST];
        int count = dice(1, MOST);
        /* Each has a cell of its own, in a grid of 8 by 9. */
        for (int i = 0, cell = 0; i < count; i++, cell += dice(1, 3)) {
            int row = cell / 8;
            buttons[i] = button_at("Go", V((float)(cell % 8 * 160 + dice(45, 115)), (float)(row * 80 + dice(25, 55))));
        }
        frames(1);
        for (int i = 0; i < count; i++) {
            assert_true(is_whole(buttons[i]) && on_screen(buttons[i]).height >= 47.99f);
            assert_true(count > 3 || suits_a_finger(buttons[i]));
            for (int j = 0; j < i; j++) {
                assert_false(overlap(buttons[i], buttons[j]));
            }
        }
    }
}

TEST(a_steady_frame_allocates_nothing) {
    hold_phone(UPRIGHT, COP_FIT_LETTERBOX);
    cop_node panel = pause_menu(8);
    cop_node score = cop_text_block_create(scene, NULL);
    cop_node_pin(score, &(cop_pin_def){.at = COP_ANCHOR_TOP_LEFT});
    long before = 0;
    for (int i = 0; i < 60; i++) {
        before = i == 30 ? memory.requests : before;
        cop_widget_printf(score, "%d", i % 10);
        frames(1);
    }
    assert_int_equal(memory.requests, before);
    assert_false(overlap(panel, score));
}

TEST(any_allocation_may_fail) {
    for (long failing = 1, failed = 1; failed; failing++) {
        hold_phone(UPRIGHT, COP_FIT_LETTERBOX);
        cop_label_create(scene, &(cop_label_def){"Title", .position = {640, 40}});
        cop_node menu = cop_column_create(scene, &(cop_layout_def){.position = {640, 360}});
        for (int i = 0; i < 7; i++) {
            add_named_button(menu, "item");
        }
        memory.failing_request = memory.requests + failing;
        frames(3);
        failed = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        frames(3);
        take_errors();
        assert_true(is_whole(menu) && points_high(child_at(menu, 0)) >= LEAST);
        float before = middle_of(child_at(menu, 1)).y;
        drag(0, V(640, before), V(640, before - 100));
        assert_near(middle_of(child_at(menu, 1)).y, before - 100, 0.1);
    }
}

static float wheel_distance(bool in_list, int events, float notches) {
    restart((cop_engine_def){0});
    use_plain_theme();
    cop_node view = in_list ? cop_list_create(scene, &(cop_list_def){.count = 99, .position = {320, 180}})
                            : cop_scroll_view_create(scene, &(cop_scroll_view_def){.position = {320, 180}});
    for (int i = 0; i < 30 && !in_list; i++) {
        add_named_button(view, "item");
    }
    frames(2);
    cop_node watched = in_list ? cop_list_row(view, 5) : child_at(view, 5);
    float before = middle_of(watched).y;
    for (int i = 0; i < events; i++) {
        turn_wheel(V(320, 180), V(0, notches));
    }
    frames(60);
    return before - middle_of(watched).y;
}

/* A notch is 4 ems, which is 80 here. */
TEST(a_trackpad_and_a_wheel_scroll_in_proportion) {
    for (int in_list = 0; in_list < 2; in_list++) {
        assert_near(wheel_distance(in_list, 2, 1), 160, 0.01);
        assert_near(wheel_distance(in_list, 100, 0.02f), 160, 0.01);
        assert_near(wheel_distance(in_list, 100, 0.001f), 8, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_menu_has_controls_of_44_points_and_text_of_16),
        CASE(nothing_grows_for_a_mouse_or_where_it_is_large_enough),
        CASE(a_theme_sets_the_least_size_or_turns_it_off),
        CASE(it_follows_a_turn_of_the_phone_in_the_next_frame),
        CASE(a_camera_or_a_scale_does_not_make_a_button_smaller),
        CASE(actions_scale_and_slide_what_has_grown),
        CASE(what_is_too_tall_scrolls_from_a_drag_on_a_button),
        CASE(a_column_scrolls_from_its_gaps_and_keeps_its_place_as_its_text_changes),
        CASE(a_row_that_is_too_wide_folds),
        CASE(a_dialog_stays_on_the_screen_with_all_its_controls),
        CASE(buttons_placed_by_hand_move_apart_with_their_labels),
        CASE(a_menu_keeps_clear_of_a_pinned_logo_and_of_the_foreground),
        CASE(a_board_of_labels_or_of_text_stays_as_it_is_beside_a_button),
        CASE(a_label_that_flies_past_pushes_no_button),
        CASE(a_tap_that_misses_presses_nothing_and_a_finger_may_roll),
        CASE(the_rows_of_a_list_suit_a_finger),
        CASE(on_screen_controls_grow_and_stay_apart),
        CASE(a_floating_stick_grows_within_its_area),
        CASE(pixel_art_grows_to_a_whole_number_of_pixels),
        CASE(scattered_buttons_never_meet_or_leave_the_screen),
        CASE(a_steady_frame_allocates_nothing),
        CASE(any_allocation_may_fail),
        CASE(a_trackpad_and_a_wheel_scroll_in_proportion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
