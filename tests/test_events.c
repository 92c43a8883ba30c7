/* The order of listeners, custom events, and changes made during a dispatch. */
#include <stdio.h>

#include "support/support.h"

static cop_listener listener;
static cop_node victim;

static cop_node child(cop_node parent, int32_t z) {
    return cop_node_create(parent, &(cop_node_def){.z = z});
}

static cop_listener hear(cop_node owner, const char *word, int32_t priority) {
    return cop_listen(owner, &(cop_listener_def){.name = "ping", note_event, TEXT(word), .priority = priority});
}

static cop_listener hear_with(cop_node owner, cop_event_fn fn, const char *word) {
    return cop_listen(owner, &(cop_listener_def){.name = "ping", fn, TEXT(word), .drop = note_drop});
}

static const char *ping(void) {
    assert_true(cop_emit(engine, "ping", NULL));
    return take_log();
}

TEST(low_priorities_come_first_then_nodes_front_to_back_then_high_priorities) {
    cop_node parent = child(scene, 0);
    hear(scene, "2", 2);
    hear(child(parent, -1), "behind", 0);
    hear(parent, "parent", 0);
    hear(parent, "parent-again", 0);
    hear(child(parent, 0), "older", 0);
    hear(child(parent, 0), "newer", 0);
    hear(parent, "1", 1);
    hear(scene, "-1a", -1);
    hear(parent, "-1b", -1);
    hear(cop_director_notification_node(engine), "notice", 0);
    assert_string_equal(ping(), "-1a -1b notice newer older parent parent-again behind 1 2");
}

TEST(the_order_follows_changes_of_z_parent_and_priority) {
    cop_node a = child(scene, 0);
    cop_node b = child(scene, 1);
    cop_node group = child(scene, 9);
    hear(a, "a", 0);
    listener = hear(b, "b", 0);
    assert_string_equal(ping(), "b a");
    cop_node_set_z(a, 2);
    assert_string_equal(ping(), "a b");
    cop_node_set_parent(b, group);
    assert_string_equal(ping(), "b a");
    cop_node_set_global_z(group, -1);
    assert_string_equal(ping(), "a b");
    cop_node_clear_global_z(group);
    assert_string_equal(ping(), "b a");
    cop_nodes_set_z(&a, &(int32_t){10}, 1);
    assert_string_equal(ping(), "a b");
    cop_listener_set_priority(listener, -1);
    assert_string_equal(ping(), "b a");
}

static void stop(cop_node owner, const cop_event *event, void *user) {
    note_event(owner, event, user);
    cop_event_stop(event);
}

TEST(stopping_keeps_an_event_from_later_listeners) {
    hear(scene, "before", -1);
    hear_with(scene, stop, "stopper");
    hear(scene, "after", 1);
    assert_string_equal(ping(), "before stopper");
}

static void note_custom(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    note("%s=%s", event->custom.name, (const char *)event->custom.data);
}

TEST(a_custom_event_carries_its_data_to_the_listeners_of_its_name) {
    char name[16];
    for (int i = 0; i < 100; i++) {
        snprintf(name, sizeof name, "n%d", i);
        listener = cop_listen(scene, &(cop_listener_def){.name = name, .fn = note_custom});
        if (i % 2) {
            cop_listener_cancel(listener);
        }
    }
    frames(1);
    cop_emit(engine, "n98", TEXT("x"));
    cop_emit(engine, "n99", TEXT("y"));
    cop_emit(engine, "n2", TEXT("z"));
    assert_true(cop_emit(engine, "unknown", NULL));
    assert_log("n98=x n2=z");
}

TEST(a_listener_hears_only_while_it_is_on_and_its_owner_runs) {
    cop_node node = child(scene, 0);
    listener = hear(node, "heard", 0);
    cop_listener_set_enabled(listener, false);
    assert_false(cop_listener_is_enabled(listener));
    assert_string_equal(ping(), "");
    cop_listener_set_enabled(listener, true);
    assert_true(cop_listener_is_enabled(listener));
    cop_node_set_pause_mode(scene, COP_PAUSE_ALL);
    assert_string_equal(ping(), "");
    cop_node_set_pause_mode(scene, COP_PAUSE_NONE);
    cop_node_set_parent(node, cop_autorelease_pool(engine));
    assert_string_equal(ping(), "");
    cop_node_set_parent(node, scene);
    cop_node_set_visible(node, false);
    assert_string_equal(ping(), "heard");
}

static void meddle(cop_node owner, const cop_event *event, void *user) {
    note_event(owner, event, user);
    if (cop_node_is_alive(victim)) {
        cop_node_destroy(victim);
        hear(scene, "c", 1);
        cop_emit(engine, "ping", NULL);
    }
}

TEST(a_listener_can_destroy_the_next_add_another_and_send_the_event_again) {
    victim = child(scene, 0);
    hear_with(victim, note_event, "b");
    hear_with(child(scene, 1), meddle, "a");
    assert_string_equal(ping(), "a a c");
    frames(1);
    assert_log("drop:b");
    assert_string_equal(ping(), "a c");
}

static void reorder_and_send(cop_node owner, const cop_event *event, void *user) {
    note_event(owner, event, user);
    if (!event->custom.data) {
        cop_node_set_z(victim, 9);
        cop_emit(engine, "ping", TEXT("inner"));
        note("|");
    }
}

TEST(a_nested_event_takes_the_new_order_while_the_outer_one_keeps_the_old) {
    victim = child(scene, 0);
    hear(victim, "c", 0);
    hear(child(scene, 1), "b", 0);
    hear_with(child(scene, 2), reorder_and_send, "a");
    assert_string_equal(ping(), "a c a b | b c");
    cop_emit(engine, "ping", TEXT("plain"));
    assert_log("c a b");
}

static void stop_once(cop_node owner, const cop_event *event, void *user) {
    stop(owner, event, user);
    cop_node_destroy(owner);
}

TEST(listeners_that_stop_one_event_and_end_take_their_turns_within_a_frame) {
    hear(scene, "first", -1);
    hear(scene, "last", 1);
    cop_listen(child(scene, 3), &(cop_listener_def){.name = "ping", stop_once, TEXT("a")});
    hear(child(scene, 2), "stays", 0);
    cop_listen(child(scene, 1), &(cop_listener_def){.name = "ping", stop_once, TEXT("b")});
    cop_listen(child(scene, 0), &(cop_listener_def){.name = "ping", stop_once, TEXT("c")});
    assert_string_equal(ping(), "first a");
    assert_string_equal(ping(), "first stays b");
    hear(child(scene, 5), "new", 0);
    assert_string_equal(ping(), "first new stays c");
    assert_string_equal(ping(), "first new stays last");
    frames(1);
    assert_string_equal(ping(), "first new stays last");
}

TEST(a_listener_that_is_given_priority_zero_begins_to_follow_its_owner) {
    cop_node a = child(scene, 0);
    listener = hear(a, "a", 1);
    hear(child(scene, 1), "b", 0);
    cop_node_set_z(a, 2);
    assert_string_equal(ping(), "b a");
    cop_listener_set_priority(listener, 0);
    assert_string_equal(ping(), "a b");
    cop_node_set_z(a, 0);
    assert_string_equal(ping(), "b a");
}

typedef struct roll_call {
    int heard;
    int32_t last_z;
} roll_call;

static void answer_roll_call(cop_node owner, const cop_event *event, void *user UNUSED) {
    roll_call *call = event->custom.data;
    assert_true(cop_node_z(owner) < call->last_z);
    call->last_z = cop_node_z(owner);
    call->heard++;
}

TEST(many_listeners_hear_from_front_to_back_after_small_and_large_shuffles) {
    enum { COUNT = 301 };
    cop_node nodes[COUNT];
    for (int i = 0; i < COUNT; i++) {
        nodes[i] = child(scene, i);
        cop_listen(nodes[i], &(cop_listener_def){.name = "ping", answer_roll_call});
    }
    seed_dice(14);
    for (int shuffle = 0; shuffle < 200; shuffle++) {
        int reach = dice(0, 1) ? 3 : COUNT - 1;
        for (int swaps = dice(1, 60); swaps > 0; swaps--) {
            int a = dice(0, COUNT - 1);
            int b = (a + dice(1, reach)) % COUNT;
            cop_node moved = nodes[a];
            nodes[a] = nodes[b];
            nodes[b] = moved;
            cop_node_set_z(nodes[a], a);
            cop_node_set_z(nodes[b], b);
        }
        roll_call call = {0, COUNT};
        cop_emit(engine, "ping", &call);
        assert_int_equal(call.heard, COUNT);
    }
}

static void count_hearing(cop_node owner UNUSED, const cop_event *event UNUSED, void *user) {
    ++*(int *)user;
}

static const char *name_for(int number) {
    static char name[24];
    snprintf(name, sizeof name, "name %d", number);
    return name;
}

TEST(each_of_many_names_keeps_its_own_listeners_as_others_come_and_go) {
    enum { NAMES = 1000 };
    cop_node owners[NAMES] = {0};
    int heard[NAMES] = {0};
    seed_dice(15);
    for (int turn = 0; turn < 8; turn++) {
        for (int i = 0; i < NAMES; i++) {
            if (cop_node_is_alive(owners[i]) && dice(0, 1)) {
                cop_node_destroy(owners[i]);
            }
            if (!cop_node_is_alive(owners[i]) && dice(0, 1)) {
                owners[i] = child(scene, 0);
                cop_listener_def def = {.name = name_for(i), count_hearing, &heard[i]};
                cop_listen(owners[i], &def);
                cop_listen(owners[i], &def);
            }
        }
        frames(turn % 2);
        for (int i = 0; i < NAMES; i++) {
            cop_emit(engine, name_for(i), NULL);
        }
        for (int i = 0; i < NAMES; i++) {
            assert_int_equal(heard[i], cop_node_is_alive(owners[i]) ? 2 : 0);
            heard[i] = 0;
        }
    }
}

TEST(names_that_are_made_up_and_left_do_not_pile_up) {
    long settled = 0;
    for (int i = 0; i < 1000; i++) {
        cop_listener_cancel(cop_listen(scene, &(cop_listener_def){.name = name_for(i), note_event}));
        frames(1);
        settled = i == 200 ? memory.bytes : settled;
    }
    assert_int_equal(memory.bytes, settled);
}

static void stop_inner(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    if (event->custom.data) {
        cop_event_stop(event);
    } else {
        cop_emit(engine, "ping", TEXT("inner"));
    }
}

TEST(stopping_a_nested_event_leaves_the_outer_one_going) {
    hear_with(scene, stop_inner, "a");
    hear(scene, "later", 1);
    assert_string_equal(ping(), "later");
}

static void echo(cop_node owner UNUSED, const cop_event *event, void *user) {
    ++*(int *)user;
    cop_emit(event->engine, event->custom.name, NULL);
}

TEST(an_event_that_sends_itself_stops_at_the_limit) {
    int calls = 0;
    cop_listen(scene, &(cop_listener_def){.name = "ping", echo, .user = &calls});
    ping();
    assert_int_equal(calls, COP_MAX_EVENT_DEPTH);
    assert_error("65 events deep");
}

static void cancel_self(cop_node owner, const cop_event *event, void *user) {
    cop_listener_cancel(listener);
    cop_emit(engine, "ping", NULL);
    note_event(owner, event, user);
}

TEST(a_listener_that_cancels_itself_is_dropped_once_and_afterwards) {
    listener = hear_with(scene, cancel_self, "a");
    assert_string_equal(ping(), "a");
    assert_false(cop_listener_is_alive(listener));
    cop_listener_cancel(listener);
    frames(2);
    assert_log("drop:a");
}

static void destroy_engine(cop_node owner, const cop_event *event, void *user) {
    cop_engine_destroy(engine);
    note_event(owner, event, user);
}

TEST(a_listener_that_destroys_the_engine_is_dropped_afterwards) {
    hear_with(scene, destroy_engine, "a");
    cop_emit(engine, "ping", NULL);
    cop_engine_destroy(engine);
    assert_log("a drop:a");
}

TEST(a_refused_listener_is_dropped_once) {
    hear_with(scene, NULL, "a");
    assert_error("fn is null");
    cop_listen(scene, &(cop_listener_def){.fn = note_event, TEXT("b"), .drop = note_drop});
    assert_error("`name`");
    cop_listen(scene, &(cop_listener_def){COP_EVENT_KEY, "key", note_event, TEXT("c"), .drop = note_drop});
    assert_error("only a custom event has a name");
    cop_listen(scene, &(cop_listener_def){(cop_event_type)99, NULL, note_event, TEXT("d"), .drop = note_drop});
    assert_error("cop_event_type");
    frames(1);
    assert_log("drop:a drop:b drop:c drop:d");
}

static void misuse(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    cop_event copy = *event;
    cop_event_stop(&copy);
    assert_error("not a copy");
    cop_event_swallow(event);
    assert_error("use cop_event_stop");
}

TEST(answers_that_make_no_sense_are_refused) {
    hear_with(scene, misuse, "a");
    hear(scene, "later", 1);
    assert_string_equal(ping(), "later");
    assert_false(cop_emit(engine, NULL, NULL));
    assert_error("the name is null");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(low_priorities_come_first_then_nodes_front_to_back_then_high_priorities),
        CASE(the_order_follows_changes_of_z_parent_and_priority),
        CASE(stopping_keeps_an_event_from_later_listeners),
        CASE(a_custom_event_carries_its_data_to_the_listeners_of_its_name),
        CASE(a_listener_hears_only_while_it_is_on_and_its_owner_runs),
        CASE(a_listener_can_destroy_the_next_add_another_and_send_the_event_again),
        CASE(a_nested_event_takes_the_new_order_while_the_outer_one_keeps_the_old),
        CASE(listeners_that_stop_one_event_and_end_take_their_turns_within_a_frame),
        CASE(a_listener_that_is_given_priority_zero_begins_to_follow_its_owner),
        CASE(many_listeners_hear_from_front_to_back_after_small_and_large_shuffles),
        CASE(each_of_many_names_keeps_its_own_listeners_as_others_come_and_go),
        CASE(names_that_are_made_up_and_left_do_not_pile_up),
        CASE(stopping_a_nested_event_leaves_the_outer_one_going),
        CASE(an_event_that_sends_itself_stops_at_the_limit),
        CASE(a_listener_that_cancels_itself_is_dropped_once_and_afterwards),
        CASE(a_listener_that_destroys_the_engine_is_dropped_afterwards),
        CASE(a_refused_listener_is_dropped_once),
        CASE(answers_that_make_no_sense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
