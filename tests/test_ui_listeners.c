/* The game's own listeners on widgets. */
#include <string.h>

#include "support/widgets.h"

static const cop_event_type types[] = {COP_EVENT_HOVER, COP_EVENT_POINTER,    COP_EVENT_POINTERS, COP_EVENT_WHEEL,
                                       COP_EVENT_TAP,   COP_EVENT_DOUBLE_TAP, COP_EVENT_HOLD,     COP_EVENT_DRAG};

typedef struct tally {
    int of[COP_EVENT_PINCH + 1][COP_PHASE_CANCELLED + 1];
} tally;

static void count(cop_node owner UNUSED, const cop_event *event, void *user) {
    ((tally *)user)->of[event->type][event->phase]++;
    if (event->type == COP_EVENT_POINTER) {
        cop_event_claim(event);
    }
}

static void listen_to_all(cop_node node, tally *heard, int32_t priority) {
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        cop_listen(node, &(cop_listener_def){types[i], .fn = count, heard, .priority = priority, .hit_test = true});
    }
}

static void hover(cop_vec2 at) {
    send_input((cop_event){.type = COP_EVENT_HOVER, .phase = COP_PHASE_CHANGED, .pointer.position = at});
}

static void do_everything_at(cop_vec2 at) {
    frames(30);
    hover(at);
    turn_wheel(at, V(0, 1));
    tap_at(COP_MOUSE_ID, at);
    tap_at(COP_MOUSE_ID, at);
    send_pointer(COP_MOUSE_ID, COP_PHASE_BEGAN, at);
    frames(40);
    send_pointer(COP_MOUSE_ID, COP_PHASE_ENDED, at);
    drag(0, at, V(at.x, at.y - 30));
    drag(0, at, V(at.x + 30, at.y));
    hover(V(-5, -5));
}

#define PLACE .position = {200, 150}, .size = {200, 100}
enum { KINDS = 16 };

static cop_node add_widget(int kind) {
    static const char *const options[] = {"a", "b"};
    static const cop_menu_item items[] = {{"a"}, {"b"}};
    cop_node view;
    switch (kind) {
    case 0: return cop_button_create(scene, &(cop_button_def){PLACE});
    case 1: return cop_toggle_create(scene, &(cop_toggle_def){PLACE});
    case 2: return cop_slider_create(scene, &(cop_slider_def){PLACE});
    case 3: return cop_chooser_create(scene, &(cop_chooser_def){.options = options, .option_count = 2, PLACE});
    case 4: return cop_radio_group_create(scene, &(cop_radio_group_def){.options = options, .option_count = 2, PLACE});
    case 5: return cop_text_field_create(scene, &(cop_text_field_def){PLACE});
    case 6: return cop_panel_create(scene, &(cop_panel_def){PLACE});
    case 7: return cop_menu_create(scene, &(cop_menu_def){.items = items, .item_count = 2, PLACE});
    case 8: return cop_list_create(scene, &(cop_list_def){.count = 50, PLACE});
    case 9: return cop_progress_bar_create(scene, &(cop_progress_bar_def){PLACE});
    case 10: return cop_button_create(scene, &(cop_button_def){PLACE, .disabled = true});
    case 11: return cop_dialog_create(scene, &(cop_dialog_def){.text = "a", .no_cancel = true});
    case 12:
        return cop_touch_button_create(scene, &(cop_touch_button_def){"jump", .radius = 90, .position = {200, 150}});
    case 13: return cop_binding_button_create(scene, &(cop_binding_button_def){"jump", PLACE, .disabled = true});
    case 14: view = cop_scroll_view_create(scene, &(cop_scroll_view_def){PLACE}); break;
    default: view = cop_page_view_create(scene, &(cop_page_view_def){PLACE}); break;
    }
    cop_node_create(view, &(cop_node_def){.size = {150, 400}});
    cop_node_create(view, &(cop_node_def){.size = {150, 400}});
    return view;
}

TEST(listeners_on_any_widget_hear_what_they_would_on_a_plain_node) {
    for (int32_t priority = -1; priority <= 1; priority++) {
        tally expected = {0};
        restart((cop_engine_def){0});
        listen_to_all(cop_node_create(scene, &(cop_node_def){PLACE, .anchor = COP_ANCHOR_CENTER}), &expected, priority);
        do_everything_at(V(200, 135));
        assert_int_equal(expected.of[COP_EVENT_DOUBLE_TAP][COP_PHASE_ENDED], 1);
        assert_int_equal(expected.of[COP_EVENT_DRAG][COP_PHASE_ENDED], 2);
        for (int kind = 0; kind < KINDS; kind++) {
            tally heard = {0};
            restart((cop_engine_def){0});
            use_plain_theme();
            cop_control_define(engine, &(cop_control_def){"jump"});
            cop_node widget = add_widget(kind);
            listen_to_all(widget, &heard, priority);
            do_everything_at(kind == 11 ? middle_of(widget) : V(200, 135));
            if (memcmp(&heard, &expected, sizeof heard) != 0) {
                fail_msg("widget %d differs at priority %d", kind, (int)priority);
            }
        }
    }
}

static void answer(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    if (event->type == COP_EVENT_POINTER) {
        cop_event_swallow(event);
    } else {
        cop_event_capture(event);
    }
}

TEST(the_widget_still_works_and_still_shields_what_lies_behind_it) {
    static tally behind; /* Listeners still hear as the engine ends. */
    static tally own;
    use_plain_theme();
    listen_to_all(cop_node_create(scene, &(cop_node_def){PLACE, .anchor = COP_ANCHOR_CENTER}), &behind, 0);
    cop_node button = cop_button_create(scene, &(cop_button_def){.on_press = note_name, PLACE, .name = "press"});
    listen_to_all(button, &own, 0);
    cop_listen(button, &(cop_listener_def){COP_EVENT_POINTER, .fn = answer, .hit_test = true});
    frames(1);
    click(button);
    assert_log("press");
    assert_int_equal(own.of[COP_EVENT_TAP][COP_PHASE_ENDED], 1);
    assert_memory_equal(&behind, &(tally){0}, sizeof behind);
}

TEST(a_gesture_that_captures_its_pointer_takes_the_place_of_the_press) {
    cop_node button = cop_button_create(scene, &(cop_button_def){.on_press = note_name, PLACE, .name = "press"});
    cop_listen(button, &(cop_listener_def){COP_EVENT_HOLD, .fn = answer, .hit_test = true});
    cop_listen(button, &(cop_listener_def){COP_EVENT_DRAG, .fn = answer, .hit_test = true});
    frames(1);
    drag(0, V(200, 150), V(240, 150));
    send_pointer(0, COP_PHASE_BEGAN, V(200, 150));
    frames(40);
    send_pointer(0, COP_PHASE_ENDED, V(200, 150));
    assert_log("");
    click(button);
    assert_log("press");
}

TEST(a_view_that_starts_to_scroll_takes_the_pointer_from_listeners_on_its_buttons) {
    static tally heard;
    use_plain_theme();
    cop_node view = add_widget(14);
    cop_node button = cop_button_create(view, &(cop_button_def){.size = {100, 400}});
    cop_scroll_view_set_offset(view, V(0, 900), false);
    listen_to_all(button, &heard, 0);
    frames(2);
    float before = cop_scroll_view_offset(view).y;
    drag(0, V(150, 150), V(150, 120));
    assert_true(cop_scroll_view_offset(view).y > before);
    assert_int_equal(heard.of[COP_EVENT_POINTER][COP_PHASE_BEGAN], 1);
    assert_int_equal(heard.of[COP_EVENT_POINTER][COP_PHASE_CANCELLED], 1);
    assert_int_equal(heard.of[COP_EVENT_TAP][COP_PHASE_ENDED], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(listeners_on_any_widget_hear_what_they_would_on_a_plain_node),
        CASE(the_widget_still_works_and_still_shields_what_lies_behind_it),
        CASE(a_gesture_that_captures_its_pointer_takes_the_place_of_the_press),
        CASE(a_view_that_starts_to_scroll_takes_the_pointer_from_listeners_on_its_buttons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
