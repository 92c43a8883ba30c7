/* The right results for the touches that cocos2d-x gets wrong or does oddly. A comment names each recorded case. */
#include "support/support.h"

/* A listener that claims each finger. It does what the other fields say when finger 0 goes down. */
typedef struct hearer {
    const char *name;
    bool swallows, stops, removes_itself;
    cop_listener listener;
} hearer;

static const char *const phase_names[] = {"began", "moved", "ended", "cancelled"};

static void hear_one(cop_node owner UNUSED, const cop_event *event, void *user) {
    const hearer *h = user;
    note("%s:%s(%d)", h->name, phase_names[event->phase], event->pointer.id);
    if (event->phase != COP_PHASE_BEGAN) {
        return;
    }
    cop_event_claim(event);
    if (event->pointer.id != 0) {
        return;
    }
    if (h->removes_itself) {
        cop_listener_cancel(h->listener);
    }
    if (h->swallows) {
        cop_event_swallow(event);
    }
    if (h->stops) {
        cop_event_stop(event);
    }
}

static void hear_all(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    for (size_t i = 0; i < event->pointers.count; i++) {
        note("all:%s(%d)", phase_names[event->phase], event->pointers.items[i].id);
    }
}

/* Puts a node under the fingers, in front of the earlier ones. */
static cop_node add_hearer(hearer *h) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.position = {100, 100}, .size = {80, 80}});
    h->listener =
        cop_listen(node, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = hear_one, .user = h, .hit_test = true});
    return node;
}

static void listen_to_all(void) {
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_POINTERS, .fn = hear_all, .priority = 1});
}

static void touch(cop_phase phase, int fingers) {
    for (int id = 0; id < fingers; id++) {
        cop_pointer pointer = {.id = id, .position = {100, phase == COP_PHASE_BEGAN ? 100 : 110}};
        assert_true(
            cop_input_inject(engine, &(cop_event){.type = COP_EVENT_POINTER, .phase = phase, .pointer = pointer}));
    }
    frames(1);
}

static void tap_with_a_move(void) {
    touch(COP_PHASE_BEGAN, 1);
    touch(COP_PHASE_CHANGED, 1);
    touch(COP_PHASE_ENDED, 1);
}

/* Bug: touch_stop_drops_other_fingers. */
TEST(stopping_one_finger_leaves_the_others) {
    static hearer a = {"a"};
    static hearer b = {"b", .stops = true};
    add_hearer(&a);
    add_hearer(&b);
    listen_to_all();
    touch(COP_PHASE_BEGAN, 2);
    assert_log("b:began(0) b:began(1) a:began(1) all:began(1)");
    touch(COP_PHASE_ENDED, 2);
    assert_log("b:ended(0) b:ended(1) a:ended(1) all:ended(1)");
}

/* Bug: swallower_removes_itself_in_began. */
TEST(a_touch_stays_swallowed_when_its_listener_goes) {
    static hearer a = {"a"};
    static hearer b = {"b", .swallows = true, .removes_itself = true};
    add_hearer(&a);
    add_hearer(&b);
    tap_with_a_move();
    assert_log("b:began(0)");
}

/* Bug: claimer_paused_mid_touch. */
TEST(a_listener_that_is_paused_during_its_touch_gets_one_cancel) {
    static hearer a = {"a"};
    cop_node node = add_hearer(&a);
    touch(COP_PHASE_BEGAN, 1);
    cop_node_set_pause_mode(node, COP_PAUSE_SELF);
    touch(COP_PHASE_ENDED, 1);
    cop_node_set_pause_mode(node, COP_PAUSE_NONE);
    frames(1);
    assert_log("a:began(0) a:cancelled(0)");
}

/* Quirk: hidden_node_still_listens. */
TEST(a_hidden_node_is_not_hit) {
    static hearer a = {"a"};
    static hearer b = {"b", .swallows = true};
    add_hearer(&a);
    cop_node_set_visible(add_hearer(&b), false);
    tap_with_a_move();
    assert_log("a:began(0) a:moved(0) a:ended(0)");
}

/* Quirk: touch_stop_propagation. */
TEST(a_touch_that_was_stopped_as_it_began_never_reaches_later_listeners) {
    static hearer a = {"a"};
    static hearer b = {"b", .stops = true};
    add_hearer(&a);
    add_hearer(&b);
    listen_to_all();
    tap_with_a_move();
    assert_log("b:began(0) b:moved(0) b:ended(0)");
}

/* Quirk: listener_added_mid_touch. */
TEST(listeners_added_during_a_touch_hear_from_the_next_one) {
    static hearer a = {"a"};
    static hearer b = {"b"};
    add_hearer(&a);
    touch(COP_PHASE_BEGAN, 1);
    add_hearer(&b);
    listen_to_all();
    touch(COP_PHASE_CHANGED, 1);
    touch(COP_PHASE_ENDED, 1);
    assert_log("a:began(0) a:moved(0) a:ended(0)");
    touch(COP_PHASE_BEGAN, 1);
    assert_log("b:began(0) a:began(0) all:began(0)");
}

/* Quirk: touch_one_by_one_before_all_at_once. Copra keeps it, so that any listener can swallow a finger. */
TEST(all_at_once_listeners_come_last_whatever_their_priority) {
    static hearer a = {"a"};
    static hearer late = {"late"};
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_POINTERS, .fn = hear_all, .priority = -100});
    add_hearer(&a);
    add_hearer(&late);
    cop_listener_set_priority(late.listener, 100);
    touch(COP_PHASE_BEGAN, 1);
    assert_log("a:began(0) late:began(0) all:began(0)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(stopping_one_finger_leaves_the_others),
        CASE(a_touch_stays_swallowed_when_its_listener_goes),
        CASE(a_listener_that_is_paused_during_its_touch_gets_one_cancel),
        CASE(a_hidden_node_is_not_hit),
        CASE(a_touch_that_was_stopped_as_it_began_never_reaches_later_listeners),
        CASE(listeners_added_during_a_touch_hear_from_the_next_one),
        CASE(all_at_once_listeners_come_last_whatever_their_priority),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
