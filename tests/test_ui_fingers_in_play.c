/* Fitting widgets to a finger must not spoil a game in which they move, or lie among its pictures. */
#include "support/widgets.h"

#define UPRIGHT V(390, 664)
#define SIDEWAYS V(844, 390)
/* In units of a game of 1280 by 720 that is held upright. */
#define POINT (1280.0f / 390)

static void hold_phone(cop_vec2 size, cop_fit fit) {
    restart((cop_engine_def){.design_size = {1280, 720}, .window_size = size, .fit = fit, .touch_screen = true});
}

static cop_node button_at(cop_node parent, cop_vec2 position, cop_vec2 size) {
    return cop_button_create(parent, &(cop_button_def){"Go", .position = position, .size = size});
}

static cop_node picture_at(cop_vec2 position, cop_vec2 size) {
    return cop_shape_create(scene, &(cop_shape_def){.size = size, .position = position});
}

static bool overlap(cop_node a, cop_node b) {
    return cop_rect_overlaps(cop_rect_grow(cop_node_world_bounds(a), -0.1f), cop_node_world_bounds(b));
}

static void assert_stays(cop_node node, cop_rect before, cop_vec2 moved) {
    assert_bounds(node, before.x + moved.x, before.y + moved.y, before.width, before.height);
}

TEST(a_card_that_suits_a_finger_stays_the_size_of_its_slot) {
    hold_phone(SIDEWAYS, COP_FIT_LETTERBOX);
    cop_node card = button_at(scene, V(640, 600), V(120, 170));
    frames(2);
    assert_bounds(card, 580, 515, 120, 170);
}

TEST(a_card_that_is_dragged_keeps_to_the_finger_and_jolts_no_other) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node cards[7];
    cop_rect before[7];
    for (int i = 0; i < 7; i++) {
        cards[i] = button_at(scene, V((float)(250 + 130 * i), 600), V(120, 170));
    }
    cop_node score = cop_label_create(scene, NULL);
    cop_node_pin(score, &(cop_pin_def){.at = COP_ANCHOR_TOP});
    frames(2);
    for (int i = 0; i < 7; i++) {
        before[i] = cop_node_world_bounds(cards[i]);
    }
    for (int step = 1; step <= 40; step++) {
        cop_vec2 way = V(3 * (float)step, -8 * (float)step);
        cop_node_set_position(cards[2], cop_vec2_add(V(510, 600), way));
        cop_label_printf(score, "%d", step);
        frames(1);
        for (int i = 0; i < 7; i++) {
            assert_stays(cards[i], before[i], i == 2 ? way : V(0, 0));
        }
    }
}

TEST(buttons_on_a_map_stay_on_their_places_as_the_camera_pans) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.position = {640, 360}});
    cop_node levels[10];
    for (int i = 0; i < 10; i++) {
        levels[i] = button_at(scene, V((float)(200 + 200 * i), 360), V(72, 72));
    }
    for (int step = 0; step < 200; step++) {
        /* It stops for the last half. */
        cop_node_set_position(camera, V((float)(640 + 7 * (step < 100 ? step : 100)), 360));
        frames(1);
        for (int i = 0; i < 10 && step > 60; i++) {
            assert_bounds(levels[i], (float)(200 + 200 * i) - 22 * POINT, 360 - 22 * POINT, 44 * POINT, 44 * POINT);
        }
    }
}

TEST(a_shake_of_the_camera_leaves_a_button_on_the_screen) {
    hold_phone(UPRIGHT, COP_FIT_LETTERBOX);
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.position = {640, 360}});
    cop_node button = button_at(scene, V(50, 40), V(0, 0));
    frames(2);
    cop_camera_shake(camera, 20, 0.3f);
    frames(90);
    assert_true(cop_node_world_bounds(button).x >= 0 && cop_node_world_bounds(button).y >= 0);
}

TEST(the_name_and_the_health_of_an_enemy_follow_it_and_push_no_button) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node button = button_at(scene, V(640, 400), V(48, 48));
    cop_node enemy = picture_at(V(200, 400), V(40, 40));
    cop_node name = cop_text_block_create(enemy, &(cop_text_block_def){"Troll", .position = {0, -50}});
    cop_node health = cop_progress_bar_create(enemy, &(cop_progress_bar_def){.size = {40, 6}});
    cop_node_pin(health, &(cop_pin_def){.at = COP_ANCHOR_TOP, .to = COP_PIN_PARENT});
    for (int x = 200; x < 1400; x += 10) {
        cop_node_set_position(enemy, V((float)x, 400));
        frames(1);
        assert_near(middle_of(button).x, 640, 0.01);
        assert_near(middle_of(button).y, 400, 0.01);
        assert_near(middle_of(name).x, x, 0.01);
        assert_bounds(health, x - 20, 380, 40, 6);
    }
}

TEST(buttons_that_slide_in_do_not_jump_and_end_apart) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node title = cop_label_create(scene, &(cop_label_def){"Title", .font_size = 80, .position = {640, 150}});
    cop_node buttons[4];
    float heights[4];
    for (int i = 0; i < 4; i++) {
        float y = (float)(280 + 70 * i);
        buttons[i] = button_at(scene, V(-200, y), V(300, 0));
        COP_RUN_ACTION(buttons[i], cop_delay(0.1f * (float)i), cop_move_to(0.8f, V(640, y)));
    }
    for (int frame = 0; frame < 150; frame++) {
        frames(1);
        for (int i = 0; i < 4; i++) {
            float y = middle_of(buttons[i]).y;
            assert_true(frame == 0 || (y - heights[i] < 4 * POINT && heights[i] - y < 4 * POINT));
            assert_true(i == 0 || !overlap(buttons[i], buttons[i - 1]));
            heights[i] = y;
        }
    }
    assert_near(middle_of(buttons[0]).x, 640, 0.01);
    assert_false(overlap(buttons[0], title));
}

TEST(a_button_does_not_flicker_beside_a_score_that_changes) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node score = cop_label_create(scene, NULL);
    cop_node_pin(score, &(cop_pin_def){.at = COP_ANCHOR_TOP_LEFT});
    cop_node button = add_named_button(scene, "Back to the title screen");
    cop_node_pin(button, &(cop_pin_def){.at = COP_ANCHOR_TOP_RIGHT});
    float width = 0;
    for (int i = 0; i < 10; i++) {
        cop_label_set_text(score, i % 2 ? "0" : "1,000,000,000,000,000,000,000,000,000");
        frames(1);
        assert_false(overlap(score, button));
        assert_true(i == 0 || cop_node_world_bounds(button).width == width);
        width = cop_node_world_bounds(button).width;
    }
}

TEST(a_label_on_a_tile_does_not_outgrow_it) {
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    picture_at(V(640, 360), V(1280, 720));
    picture_at(V(640, 360), V(92, 92));
    cop_node number = cop_label_create(scene, &(cop_label_def){"128", .font_size = 32, .position = {640, 360}});
    cop_node caption = cop_label_create(scene, &(cop_label_def){"Best", .position = {200, 100}});
    cop_rect before = cop_node_world_bounds(number);
    button_at(scene, V(1100, 100), V(0, 0));
    frames(2);
    assert_stays(number, before, V(0, 0));
    assert_near(24 * cop_node_world_bounds(caption).height / cop_node_size(caption).y, 16 * POINT, 0.1);
}

TEST(a_menu_pushes_no_title_onto_the_logo_over_it) {
    static const cop_menu_item items[] = {{"Play"}, {"Quit"}};
    hold_phone(UPRIGHT, COP_FIT_EXPAND);
    cop_node logo = picture_at(V(640, 130), V(64, 64));
    cop_node title = cop_label_create(scene, &(cop_label_def){"Title", .font_size = 96, .position = {640, 230}});
    cop_node menu = cop_menu_create(scene, &(cop_menu_def){items, 2, .position = {640, 370}});
    frames(2);
    assert_false(overlap(title, logo) || overlap(title, menu));
    assert_near(cop_node_world_bounds(child_at(menu, 0)).height, 44 * POINT, 0.1);
}

TEST(a_menu_with_no_room_covers_a_logo_rather_than_go_behind_the_foreground) {
    static const cop_menu_item items[] = {{"Play"}, {"Quit"}};
    hold_phone(UPRIGHT, COP_FIT_LETTERBOX);
    picture_at(V(640, 260), V(100, 100));
    cop_node sea = cop_shape_create(scene, &(cop_shape_def){.size = {1280, 160}, .position = {640, 640}, .z = 1});
    cop_node menu = cop_menu_create(scene, &(cop_menu_def){items, 2, .position = {640, 480}});
    frames(2);
    assert_false(overlap(menu, sea));
    assert_near(cop_node_world_bounds(child_at(menu, 0)).height, 44 * POINT, 0.3);
}

TEST(a_list_at_its_end_hands_a_drag_to_the_view_round_it) {
    hold_phone(V(1280, 720), COP_FIT_LETTERBOX);
    cop_node view = cop_scroll_view_create(scene, &(cop_scroll_view_def){.position = {640, 360}, .size = {400, 400}});
    cop_node list = cop_list_create(view, &(cop_list_def){.count = 8, .row_height = 50, .size.y = 300});
    for (int i = 0; i < 9; i++) {
        add_named_button(view, "item");
    }
    frames(2);
    drag(0, V(640, 420), V(640, 220));
    frames(60);
    assert_near(cop_scroll_view_offset(view).y, 0, 0.01);
    drag(0, V(640, 420), V(640, 270));
    assert_near(cop_scroll_view_offset(view).y, 150, 0.01);
    /* The list has room the other way, and so keeps the drag. */
    drag(0, V(640, 200), V(640, 250));
    assert_near(cop_scroll_view_offset(view).y, 150, 0.01);
    assert_int_equal(cop_list_selected(list), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_card_that_suits_a_finger_stays_the_size_of_its_slot),
        CASE(a_card_that_is_dragged_keeps_to_the_finger_and_jolts_no_other),
        CASE(buttons_on_a_map_stay_on_their_places_as_the_camera_pans),
        CASE(a_shake_of_the_camera_leaves_a_button_on_the_screen),
        CASE(the_name_and_the_health_of_an_enemy_follow_it_and_push_no_button),
        CASE(buttons_that_slide_in_do_not_jump_and_end_apart),
        CASE(a_button_does_not_flicker_beside_a_score_that_changes),
        CASE(a_label_on_a_tile_does_not_outgrow_it),
        CASE(a_menu_pushes_no_title_onto_the_logo_over_it),
        CASE(a_menu_with_no_room_covers_a_logo_rather_than_go_behind_the_foreground),
        CASE(a_list_at_its_end_hands_a_drag_to_the_view_round_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
