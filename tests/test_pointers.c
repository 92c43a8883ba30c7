/* Fingers and the mouse: claiming, swallowing, capturing, hit tests, hover, and the promise of one end. */
#include <string.h>

#include "support/support.h"

static const char *const phases[] = {"down", "move", "up", "cancel"};

static void finger(cop_phase phase, int32_t id, float x, float y) {
    assert_true(cop_input_inject(engine, &(cop_event){COP_EVENT_POINTER, phase, .pointer = {id, .position = {x, y}}}));
}

static void touch(cop_phase phase, float x, float y) {
    finger(phase, 0, x, y);
    frames(1);
}

static void hover(float x, float y) {
    cop_input_inject(engine, &(cop_event){COP_EVENT_HOVER, COP_PHASE_CHANGED, .pointer.position = {x, y}});
    frames(1);
}

static void note_phase(cop_node owner, const cop_event *event, void *user UNUSED) {
    note("%s:%s", cop_node_name(owner), phases[event->phase]);
}

static void claim(cop_node owner, const cop_event *event, void *user) {
    note_phase(owner, event, user);
    cop_event_claim(event);
}

static void swallow(cop_node owner, const cop_event *event, void *user) {
    note_phase(owner, event, user);
    cop_event_swallow(event);
}

static void capture_moves(cop_node owner, const cop_event *event, void *user) {
    claim(owner, event, user);
    if (event->phase == COP_PHASE_CHANGED) {
        cop_event_capture(event);
    }
}

static void stop_ends(cop_node owner, const cop_event *event, void *user) {
    claim(owner, event, user);
    if (event->phase == COP_PHASE_ENDED) {
        cop_event_stop(event);
    }
}

static void note_all(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    note("all:%s", phases[event->phase]);
    for (size_t i = 0; i < event->pointers.count; i++) {
        note("%d", event->pointers.items[i].id);
    }
}

/* A square from (0, 0) to (100, 100), in front of those made before it. */
static cop_node pad(const char *name, cop_event_type type, cop_event_fn fn) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.position = {50, 50}, .size = {100, 100}, .name = name});
    cop_listen(node, &(cop_listener_def){type, .fn = fn, .hit_test = true});
    return node;
}

TEST(only_a_listener_that_claims_follows_the_pointer_and_it_follows_it_anywhere) {
    pad("a", COP_EVENT_POINTER, claim);
    pad("b", COP_EVENT_POINTER, note_phase);
    touch(COP_PHASE_BEGAN, 10, 10);
    touch(COP_PHASE_CHANGED, 300, 10);
    touch(COP_PHASE_ENDED, 300, 10);
    assert_log("b:down a:down a:move a:up");
}

TEST(followers_hear_in_the_order_that_their_owners_have_now) {
    cop_node a = pad("a", COP_EVENT_POINTER, claim);
    pad("b", COP_EVENT_POINTER, note_phase);
    cop_node c = pad("c", COP_EVENT_POINTER, claim);
    touch(COP_PHASE_BEGAN, 10, 10);
    assert_log("c:down b:down a:down");
    cop_node_set_z(a, 1);
    touch(COP_PHASE_CHANGED, 20, 10);
    assert_log("a:move c:move");
    cop_node_set_z(c, 2);
    touch(COP_PHASE_ENDED, 20, 10);
    touch(COP_PHASE_BEGAN, 10, 10);
    assert_log("c:up a:up c:down a:down b:down");
    touch(COP_PHASE_CANCELLED, 10, 10);
    assert_log("c:cancel a:cancel");
}

TEST(a_swallowed_pointer_reaches_no_later_listener) {
    cop_listen(scene, &(cop_listener_def){COP_EVENT_POINTERS, .fn = note_all});
    pad("a", COP_EVENT_POINTER, claim);
    pad("b", COP_EVENT_POINTER, swallow);
    for (int phase = COP_PHASE_BEGAN; phase <= COP_PHASE_ENDED; phase++) {
        finger((cop_phase)phase, 0, 10, 10);
        finger((cop_phase)phase, 1, 200, 10);
        finger((cop_phase)phase, 2, 300, 10);
    }
    frames(1);
    assert_log("b:down all:down 1 2 b:move all:move 1 2 b:up all:up 1 2");
}

TEST(an_all_at_once_listener_can_swallow_too) {
    cop_listen(scene, &(cop_listener_def){COP_EVENT_POINTERS, .fn = note_all});
    pad("a", COP_EVENT_POINTERS, swallow);
    touch(COP_PHASE_BEGAN, 10, 10);
    touch(COP_PHASE_ENDED, 10, 10);
    assert_log("a:down a:up");
}

TEST(capturing_cancels_the_other_followers) {
    pad("list", COP_EVENT_POINTER, capture_moves);
    pad("button", COP_EVENT_POINTER, claim);
    touch(COP_PHASE_BEGAN, 10, 10);
    touch(COP_PHASE_CHANGED, 20, 10);
    touch(COP_PHASE_ENDED, 20, 10);
    assert_log("button:down list:down button:move list:move button:cancel list:up");
}

TEST(an_end_that_is_stopped_reaches_later_followers_as_a_cancel) {
    pad("a", COP_EVENT_POINTER, claim);
    pad("b", COP_EVENT_POINTER, stop_ends);
    touch(COP_PHASE_BEGAN, 10, 10);
    touch(COP_PHASE_ENDED, 10, 10);
    assert_log("b:down a:down b:up a:cancel");
}

static void note_way(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    const cop_pointer *pointer = &event->pointer;
    note("%g+%g=%g", (double)pointer->start.x, (double)pointer->delta.x, (double)pointer->position.x);
    cop_event_claim(event);
}

TEST(the_deltas_of_a_pointer_add_up_to_its_way_also_when_it_is_cancelled) {
    cop_node node = pad("a", COP_EVENT_POINTER, note_way);
    touch(COP_PHASE_BEGAN, 10, 0);
    touch(COP_PHASE_CHANGED, 15, 0);
    touch(COP_PHASE_CHANGED, 35, 0);
    cop_node_set_pause_mode(node, COP_PAUSE_ALL);
    frames(1);
    assert_log("10+0=10 10+5=15 10+20=35 10+0=35");
}

TEST(ten_fingers_and_the_mouse_can_be_down_together) {
    cop_listen(scene, &(cop_listener_def){COP_EVENT_POINTERS, .fn = note_all});
    for (int32_t id = 0; id <= COP_MOUSE_ID; id++) {
        finger(COP_PHASE_BEGAN, id, (float)id + 1, 0);
    }
    frames(1);
    assert_log("all:down 0 1 2 3 4 5 6 7 8 9 all:down 10");
    cop_pointer down[16];
    assert_int_equal(cop_pointers_down(engine, down, 16), 11);
    assert_vec2(down[9].position, 10, 0);
    down[3].id = 99;
    assert_int_equal(cop_pointers_down(engine, down, 3), 11);
    assert_int_equal(down[3].id, 99);
    assert_int_equal(cop_pointers_down(engine, NULL, 0), 11);
}

TEST(a_second_press_with_no_release_cancels_the_first) {
    pad("a", COP_EVENT_POINTER, claim);
    touch(COP_PHASE_ENDED, 10, 10);
    touch(COP_PHASE_BEGAN, 10, 10);
    touch(COP_PHASE_BEGAN, 10, 10);
    assert_log("a:down a:cancel a:down");
}

TEST(a_hit_test_uses_the_node_as_it_is_drawn) {
    cop_node node = pad("a", COP_EVENT_POINTER, note_phase);
    cop_node_set_rotation(node, 45);
    touch(COP_PHASE_BEGAN, 5, 5);
    assert_log("");
    touch(COP_PHASE_BEGAN, 115, 50);
    assert_log("a:down");
    cop_node_set_visible(scene, false);
    touch(COP_PHASE_BEGAN, 50, 50);
    assert_log("");
}

TEST(hover_comes_and_goes_with_the_mouse_and_with_the_node) {
    cop_node node = pad("a", COP_EVENT_HOVER, note_phase);
    hover(200, 10);
    hover(10, 10);
    hover(20, 10);
    frames(3);
    assert_log("a:down a:move");
    cop_node_set_position(node, V(500, 50));
    frames(1);
    hover(500, 10);
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_HOVER, .phase = COP_PHASE_ENDED});
    frames(1);
    assert_log("a:up a:down a:up");
}

static void stop(cop_node owner, const cop_event *event, void *user) {
    note_phase(owner, event, user);
    cop_event_stop(event);
}

TEST(a_node_that_stops_hover_covers_those_behind_it) {
    pad("back", COP_EVENT_HOVER, note_phase);
    cop_node front = pad("front", COP_EVENT_HOVER, stop);
    hover(10, 10);
    frames(3);
    assert_log("front:down");
    cop_node_set_visible(front, false);
    frames(1);
    assert_log("front:up back:down");
}

TEST(the_wheel_goes_to_what_is_under_the_mouse_and_adds_up_for_one_frame) {
    pad("a", COP_EVENT_WHEEL, note_phase);
    cop_input_inject(engine, &(cop_event){COP_EVENT_WHEEL, .pointer = {.position = {10, 10}, .delta = {0, 2}}});
    cop_input_inject(engine, &(cop_event){COP_EVENT_WHEEL, .pointer = {.position = {200, 10}, .delta = {1, 1}}});
    frames(1);
    assert_log("a:move");
    assert_vec2(cop_wheel_delta(engine), 1, 3);
    frames(1);
    assert_vec2(cop_wheel_delta(engine), 0, 0);
}

enum { FOLLOWERS = 8, IDS = 3, BUTTONS = 2 };

/* A listener of the property test, and the ends that it is owed. A gesture uses the first. */
typedef struct follower {
    cop_node node;
    cop_listener listener;
    bool owed[COP_MOUSE_ID + 1][BUTTONS];
} follower;

static follower followers[FOLLOWERS];
static int ends[COP_PHASE_CANCELLED + 1], broken_promises;
static bool calm;

static void upset(void) {
    const follower *any = &followers[dice(0, FOLLOWERS - 1)];
    const cop_transition_def fade = {.duration = 0.03f};
    switch (dice(0, 11)) {
    case 0: cop_node_set_pause_mode(any->node, dice(0, 2) ? COP_PAUSE_NONE : COP_PAUSE_ALL); break;
    case 1: cop_node_set_active(any->node, dice(0, 2)); break;
    case 2: cop_listener_set_enabled(any->listener, dice(0, 2)); break;
    case 3: cop_node_set_z(any->node, dice(-2, 2)); break;
    case 4: cop_node_set_parent(any->node, dice(0, 2) ? scene : cop_autorelease_pool(engine)); break;
    case 5: cop_director_set_paused(engine, dice(0, 1)); break;
    case 6:
        cop_director_push(engine, dice(0, 1) ? cop_scene_create(engine) : cop_overlay_create(engine, NULL),
                          dice(0, 1) ? &fade : NULL);
        break;
    case 7: cop_director_set_stopped(engine, dice(0, 3) == 0); break;
    default: cop_director_pop_to_root(engine, dice(0, 3) ? NULL : &fade); break;
    }
}

static void check_order(bool *owed, cop_phase phase) {
    broken_promises += *owed == (phase == COP_PHASE_BEGAN);
    *owed = phase <= COP_PHASE_CHANGED;
    ends[phase]++;
}

static void follow(cop_node owner UNUSED, const cop_event *event, void *user) {
    follower *self = user;
    bool together = event->type == COP_EVENT_POINTERS;
    if (together) {
        for (size_t i = 0; i < event->pointers.count; i++) {
            check_order(&self->owed[event->pointers.items[i].id][event->pointers.items[i].button], event->phase);
        }
    } else {
        check_order(&self->owed[event->pointer.id][event->pointer.button], event->phase);
    }
    cop_event_claim(event);
    switch (calm ? -1 : dice(0, 15)) {
    case 0: cop_event_swallow(event); break;
    case 1: cop_event_capture(event); break;
    case 2: upset(); break;
    default: break;
    }
}

static void make_followers(void) {
    static const cop_event_type types[FOLLOWERS] = {COP_EVENT_POINTER,  COP_EVENT_POINTER,  COP_EVENT_POINTER,
                                                    COP_EVENT_POINTERS, COP_EVENT_POINTERS, COP_EVENT_DRAG,
                                                    COP_EVENT_HOLD,     COP_EVENT_PINCH};
    for (int i = 0; i < FOLLOWERS; i++) {
        followers[i] = (follower){.node = cop_node_create(scene, &(cop_node_def){.size = {400, 400}})};
        cop_node_retain(followers[i].node);
        cop_listener_def def = {types[i], .fn = follow, .user = &followers[i], .hit_test = dice(0, 1)};
        followers[i].listener = cop_listen(followers[i].node, &def);
    }
}

static void inject_anything(void) {
    static const cop_phase likely[] = {COP_PHASE_BEGAN,   COP_PHASE_BEGAN, COP_PHASE_CHANGED, COP_PHASE_CHANGED,
                                       COP_PHASE_CHANGED, COP_PHASE_ENDED, COP_PHASE_ENDED,   COP_PHASE_CANCELLED};
    cop_event event = {.type = COP_EVENT_POINTER, .phase = likely[dice(0, COUNT_OF(likely) - 1)]};
    event.pointer.id = dice(0, 3) ? dice(0, IDS - 1) : COP_MOUSE_ID;
    event.pointer.button = (cop_pointer_button)dice(0, BUTTONS - 1);
    event.pointer.position.x = (float)dice(0, 300);
    if (dice(0, 30) == 0) {
        event.type = COP_EVENT_LIFECYCLE;
        event.lifecycle = (cop_lifecycle)dice(COP_LIFECYCLE_FOCUS_LOST, COP_LIFECYCLE_RESUME);
    }
    cop_input_inject(engine, &event);
}

static void lift_everything(void) {
    for (int32_t id = 0; id < IDS; id++) {
        finger(COP_PHASE_ENDED, id, 0, 0);
    }
    for (int button = 0; button < BUTTONS; button++) {
        cop_pointer mouse = {.id = COP_MOUSE_ID, .button = (cop_pointer_button)button};
        cop_input_inject(engine, &(cop_event){COP_EVENT_POINTER, COP_PHASE_ENDED, .pointer = mouse});
    }
    frames(1);
}

TEST(whoever_follows_a_pointer_hears_one_beginning_and_exactly_one_end) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        restart((cop_engine_def){0});
        seed_dice(seed);
        make_followers();
        calm = false;
        for (int frame = 0; frame < 80; frame++) {
            for (int left = dice(0, 3); left > 0; left--) {
                inject_anything();
            }
            if (dice(0, 3) == 0) {
                upset();
            }
            step(dice(0, 9) ? FRAME : 0.6);
        }
        calm = true;
        if (seed % 2) {
            lift_everything();
        } else {
            cop_engine_destroy(engine);
        }
        for (int i = 0; i < FOLLOWERS; i++) {
            broken_promises += memchr(followers[i].owed, true, sizeof followers[i].owed) != NULL;
        }
        if (broken_promises > 0) {
            fail_msg("seed %d broke the order %d times", (int)seed, broken_promises);
        }
    }
    assert_true(ends[COP_PHASE_ENDED] > 1000 && ends[COP_PHASE_CANCELLED] > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(only_a_listener_that_claims_follows_the_pointer_and_it_follows_it_anywhere),
        CASE(followers_hear_in_the_order_that_their_owners_have_now),
        CASE(a_swallowed_pointer_reaches_no_later_listener),
        CASE(an_all_at_once_listener_can_swallow_too),
        CASE(capturing_cancels_the_other_followers),
        CASE(an_end_that_is_stopped_reaches_later_followers_as_a_cancel),
        CASE(the_deltas_of_a_pointer_add_up_to_its_way_also_when_it_is_cancelled),
        CASE(ten_fingers_and_the_mouse_can_be_down_together),
        CASE(a_second_press_with_no_release_cancels_the_first),
        CASE(a_hit_test_uses_the_node_as_it_is_drawn),
        CASE(hover_comes_and_goes_with_the_mouse_and_with_the_node),
        CASE(a_node_that_stops_hover_covers_those_behind_it),
        CASE(the_wheel_goes_to_what_is_under_the_mouse_and_adds_up_for_one_frame),
        CASE(whoever_follows_a_pointer_hears_one_beginning_and_exactly_one_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
