/* Rows, columns, grids and pins. */
#include "support/widgets.h"

static cop_node add_block(cop_node parent, float width, float height) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.size = {width, height}});
}

TEST(a_row_fits_its_children_with_gaps_and_padding) {
    cop_node row = cop_row_create(scene, &(cop_layout_def){.gap = 10, .padding = 5, .insets.left = 2, CORNER});
    cop_node a = add_block(row, 30, 20);
    cop_node b = add_block(row, 40, 60);
    cop_node_set_anchor(b, V(1, 0));
    frames(1);
    assert_bounds(row, 0, 0, 92, 70);
    assert_bounds(a, 7, 25, 30, 20);
    assert_bounds(b, 47, 5, 40, 60);
}

TEST(spare_room_goes_to_those_that_grow_and_comes_back) {
    cop_node row = cop_row_create(scene, &(cop_layout_def){.gap = COP_UI_NONE, .size = {330, 50}, CORNER});
    cop_node a = add_block(row, 10, 10);
    cop_node b = add_block(row, 20, 10);
    cop_node_set_layout_item(a, &(cop_layout_item_def){.grow = 1, .align = COP_PLACE_STRETCH});
    cop_node_set_layout_item(b, &(cop_layout_item_def){.grow = 2, .min_size.y = 30, .align = COP_PLACE_END});
    frames(1);
    assert_bounds(a, 0, 0, 110, 50);
    assert_bounds(b, 110, 20, 220, 30);
    cop_node_set_size(row, V(0, 0));
    frames(1);
    assert_bounds(a, 0, 0, 10, 30);
    assert_bounds(row, 0, 0, 30, 30);
}

TEST(children_are_justified_and_mirrored) {
    static const struct {
        cop_placement justify;
        float first, second;
    } cases[] = {
        {COP_PLACE_START, 0, 30}, {COP_PLACE_CENTER, 25, 55}, {COP_PLACE_END, 50, 80}, {COP_PLACE_STRETCH, 0, 80}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        cop_layout_def def = {.gap = 10, .justify = cases[i / 2].justify, .size.x = 100, CORNER};
        def.direction = i % 2 ? COP_TEXT_DIRECTION_RIGHT_TO_LEFT : COP_TEXT_DIRECTION_AUTO;
        cop_node row = cop_row_create(scene, &def);
        cop_node a = add_block(row, 20, 20);
        cop_node b = add_block(row, 20, 20);
        cop_layout_update(engine);
        assert_near(cop_node_world_bounds(a).x, i % 2 ? 80 - cases[i / 2].first : cases[i / 2].first, 0.01);
        assert_near(cop_node_world_bounds(b).x, i % 2 ? 80 - cases[i / 2].second : cases[i / 2].second, 0.01);
    }
}

TEST(a_grid_sizes_each_column_and_row_by_its_largest) {
    cop_node grid = cop_grid_create(scene, &(cop_layout_def){.gap = 10, .align = COP_PLACE_START, CORNER});
    add_block(grid, 20, 20);
    cop_node b = add_block(grid, 30, 40);
    cop_node c = add_block(grid, 50, 10);
    frames(1);
    assert_bounds(grid, 0, 0, 90, 60);
    assert_bounds(b, 60, 0, 30, 40);
    assert_bounds(c, 0, 50, 50, 10);
}

TEST(a_layout_follows_each_kind_of_change_to_its_children) {
    cop_node outer = cop_column_create(scene, &(cop_layout_def){.gap = 10, .align = COP_PLACE_START, CORNER});
    cop_node inner = cop_column_create(outer, &(cop_layout_def){.gap = 10});
    cop_node a = add_block(inner, 10, 10);
    cop_node b = cop_button_create(inner, &(cop_button_def){.size = {10, 20}});
    cop_node last = add_block(outer, 10, 10);
    frames(20);
    assert_near(cop_node_world_bounds(last).y, 50, 0.01);
    cop_node_set_size(a, V(10, 30));
    frames(1);
    assert_near(cop_node_world_bounds(last).y, 70, 0.01);
    cop_node_set_visible(b, false);
    frames(1);
    assert_near(cop_node_world_bounds(last).y, 40, 0.01);
    cop_node_set_visible(b, true);
    cop_node_set_visible(a, false);
    frames(20);
    assert_near(cop_node_world_bounds(last).y, 30, 0.01);
    cop_node_set_visible(a, true);
    cop_node_set_z(last, -1);
    frames(1);
    assert_near(cop_node_world_bounds(a).y, 20, 0.01);
    cop_node_destroy(last);
    cop_node_set_parent(a, outer);
    frames(1);
    assert_near(cop_node_world_bounds(a).y, 30, 0.01);
    cop_node_set_layout_item(inner, &(cop_layout_item_def){.ignored = true});
    frames(1);
    assert_bounds(outer, 0, 0, 10, 30);
}

TEST(a_label_pushes_its_neighbour_as_its_text_grows) {
    cop_node row = cop_row_create(scene, &(cop_layout_def){.gap = 10, CORNER});
    cop_node label = cop_label_create(row, &(cop_label_def){.text = "1", .font = cop_font_built_in(engine)});
    cop_node next = add_block(row, 10, 10);
    frames(20);
    cop_label_set_text(label, "1000000");
    frames(1);
    assert_near(cop_node_world_bounds(next).x, cop_node_size(label).x + 10, 0.01);
}

TEST(text_wraps_to_its_column_in_the_first_frame) {
    use_plain_theme();
    const char *words = "one two three four five six seven eight";
    cop_label_def same = {.text = words, .font_size = 20, .font = cop_font_built_in(engine), .wrap_width = 120};
    cop_node column = cop_column_create(scene, &(cop_layout_def){.size.x = 120, CORNER});
    cop_text_block_create(column, &(cop_text_block_def){words});
    cop_node button = add_named_button(column, "a");
    frames(1);
    assert_true(cop_label_measure(engine, &same).line_count > 2);
    assert_bounds(button, 0, cop_label_measure(engine, &same).size.y + 10, 120, 40);
}

TEST(actions_are_left_to_scale_fade_and_shake_a_child) {
    cop_node row = cop_row_create(scene, &(cop_layout_def){.gap = 10, CORNER});
    cop_node a = add_block(row, 20, 20);
    cop_node b = add_block(row, 20, 20);
    frames(1);
    COP_RUN_ACTION(a, COP_TOGETHER(cop_move_by(0.1f, V(0, 7)), cop_scale_to(0.1f, V(3, 3)), cop_fade_to(0.1f, 0)));
    frames(3);
    add_block(row, 20, 20);
    frames(10);
    assert_vec2(cop_node_position(a), 10, 17);
    assert_bounds(b, 30, 0, 20, 20);
}

TEST(pins_follow_the_window) {
    restart((cop_engine_def){.design_size = {640, 360}, .fit = COP_FIT_EXPAND});
    cop_node corner = add_block(scene, 40, 20);
    cop_node bar = add_block(scene, 0, 30);
    cop_node inner = add_block(bar, 10, 10);
    cop_node_pin(inner, &(cop_pin_def){COP_ANCHOR_RIGHT, COP_PIN_PARENT, .offset.x = -1});
    cop_node_pin(corner, &(cop_pin_def){COP_ANCHOR_TOP_RIGHT, .margin = 8});
    cop_node_pin(bar, &(cop_pin_def){COP_ANCHOR_BOTTOM, COP_PIN_SCREEN, .insets.left = 4, .stretch_x = true});
    frames(1);
    assert_bounds(corner, 592, 8, 40, 20);
    assert_bounds(bar, 4, 330, 636, 30);
    cop_window_set_size(engine, V(840, 360));
    frames(2);
    assert_bounds(corner, 692, 8, 40, 20);
    assert_bounds(bar, -96, 330, 836, 30);
    assert_bounds(inner, 729, 340, 10, 10);
    cop_node_unpin(corner);
    cop_window_set_size(engine, V(640, 360));
    frames(2);
    assert_bounds(corner, 692, 8, 40, 20);
}

TEST(a_pin_keeps_to_its_half_of_a_split_screen_or_moves_with_the_camera) {
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.viewport = {0.5f, 0, 0.5f, 1}});
    cop_node badge = add_block(cop_camera_hud(camera), 20, 20);
    cop_node_pin(badge, &(cop_pin_def){COP_ANCHOR_BOTTOM_RIGHT});
    frames(1);
    assert_vec2(middle_of(badge), 630, 350);
    cop_node_destroy(camera);
    camera = cop_camera_create(scene, NULL);
    badge = add_block(scene, 20, 20);
    cop_node_pin(badge, &(cop_pin_def){COP_ANCHOR_TOP_LEFT});
    cop_node_set_position(camera, V(5000, 700));
    frames(1);
    assert_vec2(middle_of(badge), 10, 10);
}

TEST(a_pinned_panel_squeezes_its_scroll_view_to_fit_the_screen) {
    use_plain_theme();
    cop_node panel = cop_panel_create(scene, NULL);
    cop_node view = cop_scroll_view_create(panel, NULL);
    add_block(view, 100, 1000);
    add_named_button(panel, "a");
    cop_node_pin(panel, &(cop_pin_def){.margin = 60});
    frames(1);
    assert_near(cop_node_size(panel).y, 240, 0.01);
    assert_near(cop_node_size(view).y, 240 - 40 - 10 - 40, 0.01);
}

TEST(deep_nesting_takes_no_stack) {
    cop_node top = cop_column_create(scene, &(cop_layout_def){.padding = 1, CORNER});
    cop_node parent = top;
    for (int i = 1; i < 1000; i++) {
        parent = cop_column_create(parent, &(cop_layout_def){.padding = 1});
    }
    frames(1);
    assert_bounds(top, 0, 0, 2000, 2000);
}

TEST(a_theme_is_inherited_field_by_field_and_followed) {
    use_plain_theme();
    cop_node group = cop_node_create(scene, NULL);
    cop_node button = cop_button_create(scene, NULL);
    assert_near(cop_node_size(button).y, 40, 0);
    cop_node_set_theme(group, &(cop_theme){.height = 70, .accent = {255, 255, 0}, .radius = COP_UI_NONE});
    cop_node_set_parent(button, group);
    frames(1);
    assert_near(cop_node_size(button).y, 70, 0);
    cop_theme theme = cop_node_theme(button);
    assert_true(theme.font_size == 20 && theme.radius == 0 && theme.accent.a == 255 && theme.accent_text.r < 64);
    cop_node_set_theme(group, NULL);
    cop_ui_set_theme(engine, NULL);
    frames(1);
    assert_near(cop_node_size(button).y, 2 * 360.0 / 30, 0);
}

TEST(a_pin_follows_its_parents_size_and_anchor_and_a_new_parent) {
    cop_node first = cop_node_create(scene, &(cop_node_def){.size = {100, 100}, CORNER});
    cop_node second = cop_node_create(scene, &(cop_node_def){.size = {300, 300}, CORNER});
    cop_node badge = add_block(first, 10, 10);
    cop_node_pin(badge, &(cop_pin_def){COP_ANCHOR_BOTTOM_RIGHT, COP_PIN_PARENT});
    frames(20);
    cop_node_set_size(first, V(200, 50));
    frames(1);
    assert_bounds(badge, 190, 40, 10, 10);
    cop_node_set_anchor(first, V(1, 1));
    frames(1);
    assert_bounds(badge, -10, -10, 10, 10);
    cop_node_set_parent(badge, second);
    frames(1);
    assert_bounds(badge, 290, 290, 10, 10);
    cop_node_set_visible(second, false);
    frames(20);
    cop_node_set_size(second, V(40, 40));
    frames(1);
    assert_bounds(badge, 30, 30, 10, 10);
}

TEST(a_long_chain_of_pins_settles_at_once) {
    cop_node top = cop_node_create(scene, &(cop_node_def){.size = {100, 100}, CORNER});
    cop_node last = top;
    for (int i = 0; i < 30; i++) {
        last = add_block(last, 1, 1);
        cop_node_pin(last, &(cop_pin_def){.to = COP_PIN_PARENT, .margin = 1, .stretch_x = true, .stretch_y = true});
    }
    frames(1);
    cop_node_set_size(top, V(200, 300));
    cop_layout_update(engine);
    assert_bounds(last, 30, 30, 140, 240);
}

TEST(a_node_that_is_moved_just_after_it_is_pinned_stays_there) {
    cop_node banner = add_block(scene, 10, 10);
    cop_node_pin(banner, NULL);
    cop_node_set_position(banner, V(-50, 7));
    frames(2);
    assert_vec2(cop_node_position(banner), -50, 7);
}

enum { COLUMNS = 6, PIECES = 24 };

/* The first are columns, and the rest are blocks and buttons of these heights. */
static cop_node pieces[PIECES];
static float heights[PIECES];

/* The heights of all blocks and buttons that are shown in a column, added up. */
static float height_of(cop_node column) {
    float sum = 0;
    for (int i = COLUMNS; i < PIECES; i++) {
        cop_node node = pieces[i];
        while (cop_node_is_alive(node) && !COP_SAME(node, column) && cop_node_is_visible(node) &&
               cop_node_is_active(node)) {
            node = cop_node_parent(node);
        }
        sum += COP_SAME(node, column) ? heights[i] : 0;
    }
    return sum;
}

static void change_a_piece(void) {
    int i = dice(0, PIECES - 1);
    /* A column goes only into one before it, so there is never a cycle. */
    int above = dice(-1, (i < COLUMNS ? i : COLUMNS) - 1);
    cop_node parent = above >= 0 && cop_node_is_alive(pieces[above]) ? pieces[above] : scene;
    int what = cop_node_is_alive(pieces[i]) ? dice(0, 6) : -1;
    if (what <= 0 && i >= COLUMNS) {
        heights[i] = (float)dice(1, 50);
    }
    if (what < 0 && i < COLUMNS) {
        pieces[i] = cop_column_create(parent, &(cop_layout_def){.gap = COP_UI_NONE});
    } else if (what < 0) {
        pieces[i] = i % 2 ? add_block(parent, 10, heights[i])
                          : cop_button_create(parent, &(cop_button_def){.size = {10, heights[i]}});
    }
    switch (what) {
    case 0: cop_node_set_size(pieces[i], V(10, heights[i])); break;
    case 1: cop_node_set_parent(pieces[i], parent); break;
    case 2: cop_node_set_visible(pieces[i], dice(0, 2)); break;
    case 3: cop_node_set_active(pieces[i], dice(0, 2)); break;
    case 4: cop_node_set_z(pieces[i], dice(0, 2)); break;
    case 5: cop_node_set_anchor(pieces[i], V(0, (float)dice(0, 1))); break;
    case 6: cop_node_destroy(dice(0, 2) ? (cop_node){0} : pieces[i]); break;
    default: break;
    }
}

/* Returns how many children it shows. */
static int check_column(cop_node column) {
    int count = 0;
    cop_rect bounds = cop_node_world_bounds(column);
    float top = bounds.y;
    assert_near(bounds.height, height_of(column), 0.01);
    for (cop_children it = cop_node_children(column); cop_children_next(&it);) {
        if (cop_node_is_visible(it.node) && cop_node_is_active(it.node)) {
            assert_near(cop_node_world_bounds(it.node).y, top, 0.01);
            top += cop_node_size(it.node).y;
            count++;
        }
    }
    return count;
}

TEST(nested_columns_are_right_after_any_run_of_changes) {
    seed_dice(3);
    int checked = 0;
    for (int round = 0; round < 3000; round++) {
        for (int i = dice(1, 3); i > 0; i--) {
            change_a_piece();
        }
        if (dice(0, 3)) {
            cop_layout_update(engine);
        } else {
            frames(1);
        }
        for (int i = 0; i < COLUMNS; i++) {
            checked += cop_node_is_alive(pieces[i]) ? check_column(pieces[i]) : 0;
        }
    }
    assert_true(checked > 10000);
}

static void note_row(cop_node row UNUSED, int32_t index, void *user UNUSED) {
    note("%d", (int)index);
}

TEST(a_list_that_is_made_outside_a_running_scene_fills_its_rows_once_it_enters) {
    cop_node waiting = cop_scene_create(engine);
    cop_node_retain(waiting);
    cop_list_create(waiting, &(cop_list_def){.count = 1, .fill_row = note_row});
    frames(3);
    assert_log("");
    cop_director_push(engine, waiting, NULL);
    frames(2);
    assert_log("0");
    cop_node_release(waiting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_row_fits_its_children_with_gaps_and_padding),
        CASE(spare_room_goes_to_those_that_grow_and_comes_back),
        CASE(children_are_justified_and_mirrored),
        CASE(a_grid_sizes_each_column_and_row_by_its_largest),
        CASE(a_layout_follows_each_kind_of_change_to_its_children),
        CASE(a_label_pushes_its_neighbour_as_its_text_grows),
        CASE(text_wraps_to_its_column_in_the_first_frame),
        CASE(actions_are_left_to_scale_fade_and_shake_a_child),
        CASE(pins_follow_the_window),
        CASE(a_pin_keeps_to_its_half_of_a_split_screen_or_moves_with_the_camera),
        CASE(a_pinned_panel_squeezes_its_scroll_view_to_fit_the_screen),
        CASE(deep_nesting_takes_no_stack),
        CASE(a_theme_is_inherited_field_by_field_and_followed),
        CASE(a_pin_follows_its_parents_size_and_anchor_and_a_new_parent),
        CASE(a_long_chain_of_pins_settles_at_once),
        CASE(a_node_that_is_moved_just_after_it_is_pinned_stays_there),
        CASE(nested_columns_are_right_after_any_run_of_changes),
        CASE(a_list_that_is_made_outside_a_running_scene_fills_its_rows_once_it_enters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
