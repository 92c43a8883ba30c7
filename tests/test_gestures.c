/* Tap, double tap, hold, drag, swipe and pinch, from injected fingers. */
#include "support/support.h"

static const char *const phases[] = {"began", "changed", "ended", "cancelled"};
static cop_gesture last;
static cop_vec2 whole_way;

static void finger(cop_phase phase, int32_t id, float x, float y) {
    cop_input_inject(engine, &(cop_event){COP_EVENT_POINTER, phase, .pointer = {id, .position = {x, y}}});
    frames(1);
}

static void tap(float x, float y) {
    finger(COP_PHASE_BEGAN, 0, x, y);
    finger(COP_PHASE_ENDED, 0, x, y);
}

static void note_gesture(cop_node owner UNUSED, const cop_event *event, void *user) {
    note("%s:%s", (const char *)user, phases[event->phase]);
    last = event->gesture;
    whole_way = cop_vec2_add(whole_way, last.delta);
}

static void watch(cop_node owner, cop_event_type type, const char *word) {
    cop_listen(owner, &(cop_listener_def){type, .fn = note_gesture, .user = TEXT(word), .hit_test = true});
    whole_way = V(0, 0);
}

static cop_node pad(void) {
    return cop_node_create(scene, &(cop_node_def){.size = {300, 300}, .anchor = COP_ANCHOR_TOP_LEFT});
}

TEST(a_tap_is_short_still_and_on_the_node) {
    watch(pad(), COP_EVENT_TAP, "tap");
    finger(COP_PHASE_BEGAN, 0, 50, 50);
    finger(COP_PHASE_ENDED, 0, 53, 54);
    assert_log("tap:ended");
    assert_vec2(last.position, 53, 54);

    tap(400, 50);
    finger(COP_PHASE_BEGAN, 0, 50, 50);
    finger(COP_PHASE_CHANGED, 0, 90, 50);
    finger(COP_PHASE_ENDED, 0, 50, 50);
    finger(COP_PHASE_BEGAN, 0, 50, 50);
    frames(60);
    finger(COP_PHASE_ENDED, 0, 50, 50);
    finger(COP_PHASE_BEGAN, 0, 50, 50);
    finger(COP_PHASE_CANCELLED, 0, 50, 50);
    assert_log("");
}

TEST(several_fingers_make_no_tap_and_no_hold) {
    cop_node node = pad();
    watch(node, COP_EVENT_TAP, "tap");
    watch(node, COP_EVENT_HOLD, "hold");
    for (int round = 0; round < 4; round++) {
        int32_t fingers = 2 + round % 2;
        for (int32_t id = 0; id < fingers; id++) {
            finger(COP_PHASE_BEGAN, id, 50, 50);
        }
        frames(round < 2 ? 0 : 60);
        for (int32_t id = 0; id < fingers; id++) {
            finger(COP_PHASE_ENDED, id, 50, 50);
        }
        assert_log("");
    }
    tap(50, 50);
    assert_log("tap:ended");
}

TEST(a_double_tap_is_two_taps_close_in_time_and_place) {
    watch(pad(), COP_EVENT_DOUBLE_TAP, "double");
    tap(50, 50);
    frames(60);
    tap(50, 50);
    tap(200, 50);
    assert_log("");
    tap(205, 50);
    assert_log("double:ended");
    tap(205, 50);
    assert_log("");
}

TEST(a_hold_begins_after_half_a_real_second) {
    watch(pad(), COP_EVENT_HOLD, "hold");
    cop_director_set_paused(engine, true);
    finger(COP_PHASE_BEGAN, 0, 50, 50);
    frames(29);
    assert_log("");
    frames(1);
    assert_log("hold:began");
    frames(60);
    finger(COP_PHASE_ENDED, 0, 50, 50);
    assert_log("hold:ended");

    finger(COP_PHASE_BEGAN, 0, 50, 50);
    finger(COP_PHASE_CHANGED, 0, 90, 50);
    frames(60);
    assert_log("");
}

TEST(a_drag_begins_after_a_little_way_and_its_deltas_add_up) {
    watch(pad(), COP_EVENT_DRAG, "drag");
    finger(COP_PHASE_BEGAN, 0, 50, 50);
    finger(COP_PHASE_CHANGED, 0, 53, 50);
    assert_log("");
    finger(COP_PHASE_CHANGED, 0, 80, 50);
    finger(COP_PHASE_BEGAN, 1, 10, 10);
    finger(COP_PHASE_ENDED, 1, 10, 10);
    finger(COP_PHASE_CHANGED, 0, 400, 70);
    finger(COP_PHASE_ENDED, 0, 405, 70);
    assert_log("drag:began drag:changed drag:ended");
    assert_vec2(whole_way, 355, 20);
    assert_vec2(last.start, 50, 50);
}

static void stroke(cop_vec2 each_frame, int count) {
    cop_vec2 at = {150, 150};
    finger(COP_PHASE_BEGAN, 0, at.x, at.y);
    for (int i = 1; i <= count; i++) {
        at = cop_vec2_add(at, each_frame);
        finger(i < count ? COP_PHASE_CHANGED : COP_PHASE_ENDED, 0, at.x, at.y);
    }
}

TEST(a_swipe_is_fast_and_has_a_direction) {
    const cop_vec2 ways[] = {[COP_DIRECTION_LEFT] = {-10, 2}, {10, -2}, {2, -10}, {-2, 10}};
    watch(pad(), COP_EVENT_SWIPE, "swipe");
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        stroke(ways[i], 12);
        assert_log("swipe:ended");
        assert_int_equal(last.direction, i);
        assert_vec2(last.velocity, ways[i].x * 60, ways[i].y * 60);
    }
    stroke(V(1, 0), 120);
    stroke(V(10, 0), 2);
    assert_log("");
}

TEST(a_pinch_tells_its_scale_turn_and_middle) {
    watch(pad(), COP_EVENT_PINCH, "pinch");
    finger(COP_PHASE_BEGAN, 0, 100, 100);
    finger(COP_PHASE_BEGAN, 1, 140, 100);
    finger(COP_PHASE_CHANGED, 1, 100, 180);
    assert_log("pinch:began");
    assert_near(last.scale, 2, 1e-5);
    assert_near(last.rotation, 90, 1e-3);
    assert_vec2(last.position, 100, 140);
    finger(COP_PHASE_CHANGED, 1, 80, 100);
    finger(COP_PHASE_CHANGED, 1, 100, 80);
    assert_near(last.scale, 0.5, 1e-5);
    assert_near(last.rotation, 270, 1e-3);
    finger(COP_PHASE_ENDED, 0, 100, 100);
    finger(COP_PHASE_CHANGED, 1, 200, 80);
    assert_log("pinch:changed pinch:changed pinch:ended");

    finger(COP_PHASE_BEGAN, 0, 210, 80);
    finger(COP_PHASE_CHANGED, 0, 230, 80);
    assert_log("pinch:began");
    assert_near(last.scale, 3, 1e-5);
}

TEST(the_first_node_to_recognise_a_gesture_takes_it) {
    cop_node back = pad();
    watch(back, COP_EVENT_TAP, "back-tap");
    watch(back, COP_EVENT_DRAG, "back-drag");
    watch(pad(), COP_EVENT_TAP, "front-tap");
    tap(50, 50);
    assert_log("front-tap:ended");
    stroke(V(30, 0), 2);
    assert_log("back-drag:began back-drag:ended");
}

TEST(a_node_with_two_listeners_takes_each_tap_from_the_node_behind) {
    watch(pad(), COP_EVENT_TAP, "back");
    cop_node front = pad();
    watch(front, COP_EVENT_TAP, "one");
    watch(front, COP_EVENT_TAP, "two");
    tap(50, 50);
    tap(50, 50);
    assert_log("one:ended two:ended one:ended two:ended");
}

TEST(a_gesture_is_cancelled_when_an_overlay_covers_it) {
    watch(pad(), COP_EVENT_DRAG, "drag");
    finger(COP_PHASE_BEGAN, 0, 50, 50);
    finger(COP_PHASE_CHANGED, 0, 90, 50);
    cop_director_push(engine, cop_overlay_create(engine, NULL), NULL);
    frames(1);
    assert_log("drag:began drag:cancelled");
    cop_director_pop(engine, NULL);
    frames(1);
    finger(COP_PHASE_CHANGED, 0, 150, 50);
    finger(COP_PHASE_ENDED, 0, 150, 50);
    assert_log("");
}

TEST(distances_are_in_points_of_the_display) {
    restart((cop_engine_def){.design_size = {64, 36}, .window_size = {640, 360}});
    watch(pad(), COP_EVENT_DRAG, "drag");
    finger(COP_PHASE_BEGAN, 0, 10, 10);
    finger(COP_PHASE_CHANGED, 0, 13, 10);
    assert_log("drag:began");
}

TEST(the_direction_of_a_drag_is_from_its_start) {
    watch(pad(), COP_EVENT_DRAG, "drag");
    finger(COP_PHASE_BEGAN, 0, 100, 100);
    finger(COP_PHASE_CHANGED, 0, 100, 200);
    frames(30);
    finger(COP_PHASE_CHANGED, 0, 130, 190);
    assert_int_equal(last.direction, COP_DIRECTION_DOWN);
    finger(COP_PHASE_CHANGED, 0, 130, 110);
    assert_int_equal(last.direction, COP_DIRECTION_RIGHT);
    assert_log("drag:began drag:changed drag:changed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_tap_is_short_still_and_on_the_node),
        CASE(several_fingers_make_no_tap_and_no_hold),
        CASE(a_double_tap_is_two_taps_close_in_time_and_place),
        CASE(a_hold_begins_after_half_a_real_second),
        CASE(a_drag_begins_after_a_little_way_and_its_deltas_add_up),
        CASE(a_swipe_is_fast_and_has_a_direction),
        CASE(a_pinch_tells_its_scale_turn_and_middle),
        CASE(the_first_node_to_recognise_a_gesture_takes_it),
        CASE(a_node_with_two_listeners_takes_each_tap_from_the_node_behind),
        CASE(a_gesture_is_cancelled_when_an_overlay_covers_it),
        CASE(distances_are_in_points_of_the_display),
        CASE(the_direction_of_a_drag_is_from_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
