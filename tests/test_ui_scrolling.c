/* Scroll views, lists and page views. */
#include <stdio.h>

#include "support/widgets.h"

static cop_node view;
static int fills;

/* Twenty lines of 40 with no gaps, in a view of 200 by 200 with a padding of 6: the range is 612. */
static void add_view(bool of_buttons) {
    use_plain_theme();
    view = cop_scroll_view_create(
        scene, &(cop_scroll_view_def){.gap = COP_UI_NONE, .size = {200, 200}, CORNER, .name = "view", .focused = true});
    for (int i = 0; i < 20; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "%d", i);
        if (of_buttons) {
            add_named_button(view, name);
        } else {
            cop_rectangle_create(view, &(cop_rectangle_def){.size = {100, 40}});
        }
    }
    frames(1);
}

#define assert_offset(expected) assert_near(cop_scroll_view_offset(view).y, expected, 0.01)

TEST(a_drag_that_starts_on_a_button_takes_over_from_it) {
    add_view(true);
    assert_vec2(cop_scroll_view_range(view), 0, 612);
    drag(0, V(50, 150), V(53, 147));
    assert_log("3");
    drag(0, V(50, 150), V(50, 50));
    frames(30);
    assert_log("");
    assert_offset(100);
    tap_at(0, V(50, 150));
    tap_at(0, V(50, 250));
    assert_log("6");
}

/* At 600 a second, with a friction of 3, it coasts for 200. */
TEST(a_fling_coasts_to_a_stop_and_a_touch_catches_it) {
    add_view(true);
    pull(0, V(50, 150), V(50, 50));
    send_pointer(0, COP_PHASE_ENDED, V(50, 40));
    frames(200);
    assert_near(cop_scroll_view_offset(view).y, 110 + 200, 5);
    pull(0, V(50, 150), V(50, 50));
    send_pointer(0, COP_PHASE_ENDED, V(50, 40));
    frames(2);
    float caught = cop_scroll_view_offset(view).y;
    tap_at(0, V(50, 100));
    frames(30);
    assert_offset(caught);
    assert_log("");
}

TEST(past_an_end_it_resists_and_springs_back) {
    add_view(false);
    pull(COP_MOUSE_ID, V(50, 50), V(50, 250));
    assert_offset(-50);
    send_pointer(COP_MOUSE_ID, COP_PHASE_ENDED, V(50, 250));
    frames(60);
    assert_offset(0);
    cop_scroll_view_set_offset(view, V(0, 400), false);
    pull(0, V(50, 190), V(50, 18));
    send_pointer(0, COP_PHASE_ENDED, V(50, 0));
    float furthest = 0;
    for (int i = 0; i < 90; i++) {
        frames(1);
        furthest = cop_clamp(cop_scroll_view_offset(view).y, furthest, 1e6f);
    }
    assert_true(furthest > 620 && furthest < 612 + 60);
    assert_offset(612);
}

TEST(the_wheel_the_bar_and_keys_scroll_a_view_of_plain_nodes) {
    add_view(false);
    assert_focus("view");
    turn_wheel(V(50, 50), V(0, 2));
    turn_wheel(V(250, 50), V(0, 2));
    frames(40);
    assert_offset(160);
    hit_key(COP_KEY_UP);
    hit_button(COP_GAMEPAD_RIGHT_SHOULDER);
    frames(40);
    assert_offset(160 - 60 + 180);
    hit_key(COP_KEY_HOME);
    frames(40);
    drag(COP_MOUSE_ID, V(194, 20), V(194, 300));
    assert_offset(612);
}

TEST(the_focus_is_scrolled_into_view) {
    add_view(true);
    for (int i = 0; i < 7; i++) {
        hit_key(COP_KEY_DOWN);
    }
    frames(40);
    assert_focus("7");
    assert_offset(8 * 40 + 12 - 200);
    cop_widget_focus(cop_node_find(view, "1"));
    frames(40);
    assert_offset(40);
    cop_scroll_view_reveal(view, cop_node_find(view, "19"), false);
    assert_offset(612);
    cop_node_destroy_children(view);
    frames(2);
    assert_offset(0);
    assert_int_equal(cop_node_child_count(view), 1);
}

TEST(a_slider_in_a_view_keeps_a_drag_along_it_and_gives_up_one_across) {
    add_view(false);
    cop_node_destroy_children(view);
    cop_node slider = cop_slider_create(view, NULL);
    cop_rectangle_create(view, &(cop_rectangle_def){.size = {100, 800}});
    frames(1);
    drag(0, V(60, 26), V(170, 126));
    assert_near(cop_slider_value(slider), 1, 0);
    assert_offset(0);
    drag(0, V(60, 40), V(60, 10));
    assert_near(cop_slider_value(slider), 1, 0);
    assert_offset(30);
}

TEST(a_view_is_not_dragged_through_what_covers_it) {
    add_view(false);
    cop_panel_create(scene, &(cop_panel_def){.size = {100, 200}, CORNER});
    drag(0, V(50, 150), V(50, 50));
    cop_dialog_create(scene, &(cop_dialog_def){.no_cancel = true});
    drag(0, V(120, 150), V(120, 50));
    turn_wheel(V(120, 50), V(0, 2));
    frames(20);
    assert_offset(0);
}

TEST(a_mirrored_row_starts_at_the_right_and_tells_only_of_the_players_scrolling) {
    use_plain_theme();
    cop_node_set_theme(scene, &(cop_theme){.direction = COP_TEXT_DIRECTION_RIGHT_TO_LEFT});
    view = cop_scroll_view_create(scene, &(cop_scroll_view_def){COP_SCROLL_HORIZONTAL, .on_scroll = note_call,
                                                                TEXT("moved"), .size = {200, 100}, CORNER});
    cop_node first = cop_rectangle_create(view, &(cop_rectangle_def){.size = {100, 40}});
    cop_node second = cop_rectangle_create(view, &(cop_rectangle_def){.size = {150, 40}});
    frames(1);
    assert_near(cop_node_world_bounds(first).x, 94, 0.01);
    cop_scroll_view_reveal(view, second, true);
    frames(40);
    assert_near(cop_node_world_bounds(second).x, 6, 0.01);
    assert_log("");
    send_pointer(0, COP_PHASE_BEGAN, V(100, 50));
    send_pointer(0, COP_PHASE_CHANGED, V(80, 50));
    frames(3);
    assert_near(cop_node_world_bounds(second).x, -14, 0.01);
    assert_log("moved");
}

static void fill_row(cop_node row, int32_t index, void *user UNUSED) {
    fills++;
    cop_widget_printf(row, "%d", index);
}

static void note_selected(cop_node list, void *user UNUSED) {
    note("%d", cop_list_selected(list));
}

static void add_list(int32_t count, cop_node_fn make_row) {
    use_plain_theme();
    fills = 0;
    view =
        cop_list_create(scene, &(cop_list_def){count, fill_row, make_row, 33.3f, note_selected, note_call, TEXT("open"),
                                               .size = {200, 200}, CORNER, .name = "list", .focused = true});
    frames(1);
}

TEST(a_list_has_the_same_few_rows_whatever_its_count_and_places_the_last_exactly) {
    const int32_t counts[] = {20, 100000, INT32_MAX};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        add_list(counts[i], NULL);
        assert_int_equal(fills, 6);
        assert_string_equal(cop_widget_text(cop_list_row(view, 5)), "5");
        cop_list_reveal(view, counts[i] - 1, false);
        frames(5);
        assert_int_equal(fills, 12);
        assert_true(cop_node_child_count(view) <= 9);
        assert_near(cop_node_world_bounds(cop_list_row(view, counts[i] - 1)).y, 200 - 6 - 33.3, 1e-3);
        assert_true(COP_IS_NULL(cop_list_row(view, 0)));
        cop_node_destroy(view);
    }
}

TEST(a_list_selects_by_pointer_keys_and_gamepad) {
    add_list(100, NULL);
    cop_node_set_position(add_named_button(scene, "below"), V(100, 300));
    hit_key(COP_KEY_DOWN);
    tap_at(0, V(50, 90));
    tap_at(0, V(50, 90));
    hit_button(COP_GAMEPAD_DPAD_DOWN);
    hit_key(COP_KEY_PAGE_DOWN);
    hit_key(COP_KEY_END);
    hit_key(COP_KEY_ENTER);
    assert_log("0 2 open 3 8 99 open");
    hit_key(COP_KEY_DOWN);
    assert_focus("below");
    frames(60);
    drag(0, V(50, 50), V(50, 150));
    cop_list_set_selected(view, 4);
    frames(1);
    assert_false(COP_IS_NULL(cop_list_row(view, 4)));
    assert_log("");
}

static void note_row(cop_node button, void *user UNUSED) {
    note("row:%d", cop_list_index_of(button));
}

static void make_row(cop_node row, void *user UNUSED) {
    cop_spacer_create(row);
    cop_button_create(row, &(cop_button_def){.on_press = note_row, .size = {30, 30}, .name = "remove"});
}

TEST(a_list_follows_its_count_and_knows_the_row_of_a_button) {
    add_list(1000, make_row);
    cop_list_set_selected(view, 900);
    frames(1);
    click(cop_node_find(cop_list_row(view, 899), "remove"));
    assert_log("row:899");
    cop_list_set_count(view, 2);
    fills = 0;
    frames(1);
    assert_int_equal(fills, 2);
    assert_int_equal(cop_list_selected(view), -1);
    assert_near(cop_node_world_bounds(cop_list_row(view, 0)).y, 6, 0.01);
    cop_list_refresh(view);
    frames(5);
    assert_int_equal(fills, 4);
}

static void note_page(cop_node node, void *user UNUSED) {
    note("page:%d", cop_page_view_page(node));
}

static void add_pages(void) {
    use_plain_theme();
    view = cop_page_view_create(
        scene, &(cop_page_view_def){.on_change = note_page, .size = {200, 200}, CORNER, .focused = true});
    add_named_button(view, "a");
    add_named_button(view, "b");
    add_named_button(view, "c");
    frames(1);
}

TEST(pages_snap_to_the_nearest_or_follow_a_swipe) {
    add_pages();
    drag(0, V(150, 50), V(70, 50));
    frames(40);
    assert_log("");
    assert_near(middle_of(child_at(view, 0)).x, 100, 0);
    drag(0, V(150, 50), V(30, 50));
    frames(40);
    pull(0, V(150, 50), V(100, 50));
    send_pointer(0, COP_PHASE_ENDED, V(95, 50));
    frames(40);
    assert_log("page:1 page:2");
    cop_node_set_size(view, V(300, 200));
    frames(1);
    assert_near(middle_of(child_at(view, 2)).x, 150, 0);
    tap_at(0, V(130, 183));
    turn_wheel(V(50, 50), V(0, 1));
    assert_log("page:0 page:1");
}

TEST(keys_and_shoulders_turn_pages_and_take_the_focus_along) {
    add_pages();
    hit_key(COP_KEY_TAB);
    assert_focus("a");
    hit_key(COP_KEY_RIGHT);
    hit_button(COP_GAMEPAD_RIGHT_SHOULDER);
    hit_key(COP_KEY_PAGE_DOWN);
    hit_key(COP_KEY_ENTER);
    cop_page_view_set_page(view, 1, false);
    hit_key(COP_KEY_ENTER);
    assert_log("page:1 page:2 c b");
    cop_node_destroy(child_at(view, 2));
    cop_node_destroy(child_at(view, 1));
    assert_int_equal(cop_page_view_count(view), 1);
    assert_int_equal(cop_page_view_page(view), 0);
}

TEST(a_view_in_a_page_shares_drags_by_their_direction) {
    add_view(true);
    cop_node pages = cop_page_view_create(scene, &(cop_page_view_def){.on_change = note_page, CORNER});
    cop_node_set_parent(view, pages);
    add_named_button(pages, "next");
    frames(1);
    drag(0, V(150, 150), V(130, 50));
    assert_offset(100);
    drag(0, V(170, 150), V(20, 120));
    assert_offset(100);
    assert_log("page:1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_drag_that_starts_on_a_button_takes_over_from_it),
        CASE(a_fling_coasts_to_a_stop_and_a_touch_catches_it),
        CASE(past_an_end_it_resists_and_springs_back),
        CASE(the_wheel_the_bar_and_keys_scroll_a_view_of_plain_nodes),
        CASE(the_focus_is_scrolled_into_view),
        CASE(a_slider_in_a_view_keeps_a_drag_along_it_and_gives_up_one_across),
        CASE(a_view_is_not_dragged_through_what_covers_it),
        CASE(a_mirrored_row_starts_at_the_right_and_tells_only_of_the_players_scrolling),
        CASE(a_list_has_the_same_few_rows_whatever_its_count_and_places_the_last_exactly),
        CASE(a_list_selects_by_pointer_keys_and_gamepad),
        CASE(a_list_follows_its_count_and_knows_the_row_of_a_button),
        CASE(pages_snap_to_the_nearest_or_follow_a_swipe),
        CASE(keys_and_shoulders_turn_pages_and_take_the_focus_along),
        CASE(a_view_in_a_page_shares_drags_by_their_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
