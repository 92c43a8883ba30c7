/* Widgets under bad arguments, destruction in callbacks, failing memory and random input. */
#include <math.h>

#include "support/widgets.h"

static const char *const options[] = {"a", "b"};
static int drops;
static cop_node doomed;

static void count_drop(void *user UNUSED) {
    drops++;
}

static void destroy_doomed(cop_node node UNUSED, void *user UNUSED) {
    cop_node_destroy(doomed);
}

static void fill_row(cop_node row, int32_t index, void *user UNUSED) {
    cop_widget_printf(row, "%d", index);
}

enum { KINDS = 12 };

/* Each owns one drop, and calls `fn` when it is worked. */
static cop_node add_kind(cop_node parent, int kind, cop_node_fn fn) {
    const cop_menu_item items[] = {{"a", fn}, {"b", fn}};
    switch (kind) {
    case 0: return cop_button_create(parent, &(cop_button_def){"a", .on_press = fn, .drop = count_drop});
    case 1: return cop_toggle_create(parent, &(cop_toggle_def){"a", .on_change = fn, .drop = count_drop});
    case 2:
        return cop_radio_group_create(parent,
                                      &(cop_radio_group_def){options, 2, -1, .on_change = fn, .drop = count_drop});
    case 3: return cop_chooser_create(parent, &(cop_chooser_def){"a", options, 2, .on_change = fn, .drop = count_drop});
    case 4: return cop_slider_create(parent, &(cop_slider_def){"a", .show_value = true, fn, fn, .drop = count_drop});
    case 5:
        return cop_text_field_create(parent, &(cop_text_field_def){"a", "b", .on_change = fn, fn, .drop = count_drop});
    case 6: return cop_menu_create(parent, &(cop_menu_def){items, 2, .on_choose = fn, fn, .drop = count_drop});
    case 7: return cop_list_create(parent, &(cop_list_def){50, fill_row, .on_change = fn, fn, .drop = count_drop});
    case 8: return cop_dialog_create(parent, &(cop_dialog_def){"a", "b", items, 2, .on_close = fn, .drop = count_drop});
    case 9: return cop_panel_create(parent, &(cop_panel_def){"a", .on_cancel = fn, .drop = count_drop});
    case 10:
        return cop_scroll_view_create(parent,
                                      &(cop_scroll_view_def){COP_SCROLL_BOTH, .on_scroll = fn, .drop = count_drop});
    default: return cop_page_view_create(parent, &(cop_page_view_def){.on_change = fn, .drop = count_drop});
    }
}

static void destroy_on_feedback(cop_node widget UNUSED, cop_feedback feedback UNUSED, void *user UNUSED) {
    cop_node_destroy(doomed);
}

TEST(each_widget_may_be_destroyed_by_its_callback_or_its_feedback) {
    static const cop_key keys[] = {COP_KEY_ENTER, COP_KEY_RIGHT, COP_KEY_DOWN, COP_KEY_ESCAPE};
    use_plain_theme();
    for (int i = 0; i < 2 * KINDS; i++) {
        drops = 0;
        cop_ui_set_feedback(engine, i % 2 ? destroy_on_feedback : NULL, NULL, NULL);
        doomed = cop_column_create(scene, &(cop_layout_def){CORNER, .focused = true});
        cop_node widget = add_kind(doomed, i / 2, destroy_doomed);
        for (int child = 0; i / 2 > 8 && child < 9; child++) {
            cop_button_create(widget, &(cop_button_def){.size = {300, 200}});
        }
        for (size_t key = 0; key < COUNT_OF(keys); key++) {
            hit_key(keys[key]);
        }
        assert_false(cop_node_is_alive(widget));
        assert_int_equal(drops, 1);
    }
}

static void fill_and_destroy(cop_node row, int32_t index, void *user UNUSED) {
    cop_node_destroy(index == 3 ? doomed : row);
}

TEST(a_list_or_its_row_may_be_destroyed_while_it_is_filled) {
    doomed = cop_list_create(scene, &(cop_list_def){50, fill_and_destroy});
    frames(2);
    assert_false(cop_node_is_alive(doomed));
    doomed = cop_list_create(scene, &(cop_list_def){50, fill_row, destroy_doomed});
    frames(2);
    assert_false(cop_node_is_alive(doomed));
}

TEST(a_stale_parent_is_refused_and_the_drop_still_runs) {
    cop_node gone = cop_node_create(scene, NULL);
    cop_node_destroy(gone);
    drops = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        assert_true(COP_IS_NULL(add_kind(gone, kind, NULL)));
        assert_error("destroyed");
    }
    assert_int_equal(drops, KINDS);
    assert_string_equal(cop_widget_text(gone), "");
    assert_error("destroyed");
    assert_false(cop_node_pin(gone, NULL));
    assert_error("destroyed");
    assert_false(cop_widget_set_text(scene, "a"));
    assert_error("this call is for a widget");
    cop_slider_set_value(cop_button_create(scene, NULL), 1);
    assert_error("this call is for a slider");
}

#define assert_refused(call, part)      \
    do {                                \
        assert_true(COP_IS_NULL(call)); \
        assert_error(part);             \
    } while (0)

TEST(bad_defs_are_refused_by_name_and_leave_nothing) {
    uint32_t nodes = cop_engine_stats(engine).nodes;
    assert_refused(cop_row_create(scene, &(cop_layout_def){.gap = NAN}), "gap");
    assert_refused(cop_grid_create(scene, &(cop_layout_def){.columns = -1}), "columns");
    assert_refused(cop_button_create(scene, &(cop_button_def){.size.x = -5}), "width");
    assert_refused(cop_button_create(scene, &(cop_button_def){.style = (cop_button_style)9}), "cop_button_style");
    assert_refused(cop_slider_create(scene, &(cop_slider_def){.min = 2, .max = 1}), "not above");
    assert_refused(cop_progress_bar_create(scene, &(cop_progress_bar_def){.value = INFINITY}), "not finite");
    assert_refused(cop_chooser_create(scene, &(cop_chooser_def){"a", options, 2, 2}), "index is 2");
    assert_refused(cop_radio_group_create(scene, &(cop_radio_group_def){NULL, 2}), "array is null");
    assert_refused(cop_menu_create(scene, &(cop_menu_def){.item_count = SIZE_MAX}), "limit");
    assert_refused(cop_dialog_create(scene, &(cop_dialog_def){.width = NAN}), "width");
    assert_refused(cop_list_create(scene, &(cop_list_def){-1}), "negative");
    assert_refused(cop_text_field_create(scene, &(cop_text_field_def){.max_length = -1}), "negative");
    assert_int_equal(cop_engine_stats(engine).nodes, nodes);
    assert_false(cop_ui_set_theme(engine, &(cop_theme){.skins = &(cop_skin){.image = "absent.png"}, .skin_count = 1}));
    assert_error("absent.png");
    assert_false(cop_node_pin(scene, NULL));
    assert_error("pin a child");
    frames(1);
}

TEST(a_null_def_makes_each_widget) {
    const cop_node all[] = {
        cop_row_create(scene, NULL),          cop_column_create(scene, NULL),  cop_grid_create(scene, NULL),
        cop_text_block_create(scene, NULL),   cop_panel_create(scene, NULL),   cop_toggle_create(scene, NULL),
        cop_radio_group_create(scene, NULL),  cop_chooser_create(scene, NULL), cop_slider_create(scene, NULL),
        cop_progress_bar_create(scene, NULL), cop_menu_create(scene, NULL),    cop_dialog_create(scene, NULL),
        cop_text_field_create(scene, NULL),   cop_list_create(scene, NULL),    cop_scroll_view_create(scene, NULL),
        cop_page_view_create(scene, NULL),
    };
    frames(2);
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        assert_true(cop_node_is_alive(all[i]));
    }
}

TEST(each_allocation_may_fail) {
    for (long failing = 1, used = 1; failing <= used; failing++) {
        restart((cop_engine_def){0});
        cop_font_set_default(engine, cop_font_built_in(engine));
        long before = memory.requests;
        memory.failing_request = before + failing;
        drops = 0;
        cop_node_set_theme(scene, &(cop_theme){.font_size = 10});
        for (int kind = KINDS; kind-- > 0;) {
            cop_node widget = add_kind(scene, kind, NULL);
            if (kind == 5 && cop_node_is_alive(widget)) {
                cop_widget_focus(widget);
            }
        }
        const cop_event input[] = {{COP_EVENT_KEY, .key.code = COP_KEY_ESCAPE}, {COP_EVENT_TEXT, .text.utf8 = "b"}};
        for (size_t i = 0; i < COUNT_OF(input); i++) {
            cop_input_inject(engine, &input[i]);
            frames(1);
        }
        used = failing == 1 ? memory.requests - before + 20 : used;
        memory.failing_request = 0;
        cop_engine_destroy(engine);
        take_errors();
        assert_int_equal(drops, KINDS);
        assert_int_equal(memory.bytes, 0);
    }
}

static void play_at_random(void) {
    static const cop_key keys[] = {COP_KEY_TAB,       COP_KEY_ENTER,     COP_KEY_ESCAPE, COP_KEY_LEFT,
                                   COP_KEY_RIGHT,     COP_KEY_UP,        COP_KEY_DOWN,   COP_KEY_END,
                                   COP_KEY_PAGE_DOWN, COP_KEY_BACKSPACE, COP_KEY_Z};
    cop_vec2 at = V((float)dice(0, 300), (float)dice(0, 360));
    switch (dice(0, 5)) {
    case 0: chord((uint32_t)dice(0, 3), keys[dice(0, COUNT_OF(keys) - 1)]); break;
    case 1: type_text("x\xCC\x81 "); break;
    case 2: turn_wheel(at, V((float)dice(-1, 1), (float)dice(-2, 2))); break;
    default: send_pointer(dice(0, 1) * COP_MOUSE_ID, (cop_phase)dice(0, 3), at); break;
    }
}

static uint64_t run_at_random(uint64_t seed) {
    restart((cop_engine_def){.hash_draws = true});
    cop_font_set_default(engine, cop_font_built_in(engine));
    seed_dice(seed);
    cop_node nodes[24] = {cop_column_create(scene, &(cop_layout_def){.size = {300, 360}, CORNER, .focused = true})};
    int made = 0;
    drops = 0;
    for (int turn = 0; turn < 400; turn++) {
        cop_node *node = &nodes[dice(1, COUNT_OF(nodes) - 1)];
        cop_node parent = nodes[dice(0, 6)];
        doomed = dice(0, 3) ? (cop_node){0} : *node;
        if (!cop_node_is_alive(*node)) {
            *node = add_kind(cop_node_is_alive(parent) ? parent : nodes[0], dice(0, KINDS - 1), destroy_doomed);
            made++;
        } else if (dice(0, 9) == 0) {
            cop_node_set_visible(*node, dice(0, 1));
            cop_widget_set_enabled(*node, dice(0, 3) != 0);
            cop_node_set_theme(
                *node, &(cop_theme){.font_size = (float)dice(0, 30), .direction = (cop_text_direction)dice(0, 2)});
        }
        play_at_random();
    }
    uint64_t hash = cop_engine_stats(engine).draw_hash;
    cop_engine_destroy(engine);
    assert_int_equal(drops, made);
    return hash;
}

TEST(random_trees_under_random_input_stay_sound_and_repeat_exactly) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        uint64_t first = run_at_random(seed);
        assert_int_equal(run_at_random(seed), first);
    }
}

TEST(a_screen_at_rest_or_scrolling_asks_for_no_memory) {
    use_plain_theme();
    cop_node column = cop_column_create(scene, &(cop_layout_def){CORNER});
    cop_node list = cop_list_create(column, &(cop_list_def){100000, fill_row});
    for (int kind = 0; kind < 7; kind++) {
        add_kind(column, kind, NULL);
    }
    long before = 0;
    for (int32_t frame = 0; frame < 200; frame++) {
        before = frame == 100 ? memory.requests : before;
        cop_list_reveal(list, 50000 + 7 * frame, false);
        frames(1);
    }
    assert_int_equal(memory.requests, before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_widget_may_be_destroyed_by_its_callback_or_its_feedback),
        CASE(a_list_or_its_row_may_be_destroyed_while_it_is_filled),
        CASE(a_stale_parent_is_refused_and_the_drop_still_runs),
        CASE(bad_defs_are_refused_by_name_and_leave_nothing),
        CASE(a_null_def_makes_each_widget),
        CASE(each_allocation_may_fail),
        CASE(random_trees_under_random_input_stay_sound_and_repeat_exactly),
        CASE(a_screen_at_rest_or_scrolling_asks_for_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
