/* Between its boundaries an action is left to the pools and the queue. That changes nothing that a game can see. */
#include <math.h>

#include "support/support.h"

enum { TWINS = 44, ROUNDS = 12, FRAMES = 400, MAX_STEPS = 256, VALUES = 14, FIRST_BYTE = 10 };

#define LONGER_THAN_A_ROUND 1000

/* Each has a pooled node and a visited one, and another node of each sort for COP_ON. */
enum { POOLED, VISITED, SIDES };

typedef struct twin {
    cop_node node, other;
    cop_action action;
    float frame;
} twin;

static twin twins[SIDES][TWINS];

typedef struct script {
    cop_step steps[MAX_STEPS];
    size_t count;
    cop_node other;
} script;

static void add(script *to, cop_step next) {
    assert_in_range(to->count, 0, MAX_STEPS - 1);
    to->steps[to->count++] = next;
}

static cop_easing any_easing(void) {
    return (cop_easing)dice(COP_EASE_LINEAR, COP_EASE_IN_OUT_BOUNCE);
}

static cop_step any_step(float time) {
    static const cop_vec2 points[] = {{5, 5}, {40, 5}, {40, 60}};
    static const cop_frame pictures[] = {
        {.source = {1, 0, 1, 1}}, {.source = {2, 0, 1, 1}, .length = 2}, {.source = {3, 0, 1, 1}}};
    float x = (float)dice(-70, 70) * 1.37f;
    cop_vec2 point = V(x, (float)dice(-70, 70));
    switch (dice(0, 18)) {
    case 0:
    case 1: return cop_move_by(time, point);
    case 2:
    case 3: return cop_move_to(time, point);
    case 4: return cop_rotate_by(time, x);
    case 5: return cop_rotate_to(time, x * 0.7f);
    case 6: return cop_scale_to(time, cop_vec2_scale(point, 0.02f));
    case 7: return cop_scale_by(time, V(1.05f, 0.9f));
    case 8:
    case 9: return cop_fade_to(time, (float)dice(0, 10) / 10);
    case 10: return cop_tint_to(time, (cop_color){(uint8_t)dice(0, 255), 90, 10, 255});
    case 11: return cop_jump_by(time, point, 30, 2);
    case 12: return cop_catmull_rom_by(time, points, COUNT_OF(points));
    case 13: return cop_skew_to(time, cop_vec2_scale(point, 0.1f));
    case 14: return cop_flash(time, (cop_color){255, 0, 0, 255});
    case 15: return cop_blink(time, 3);
    case 16: return cop_animate(time / 4, pictures, COUNT_OF(pictures));
    default: return cop_delay(time);
    }
}

static cop_step any_marker(const script *in) {
    switch (dice(0, 7)) {
    case 0:
    case 1: return cop_begin_eased(any_easing());
    case 2: return cop_begin_repeat(2);
    case 3: return cop_begin_there_and_back();
    case 4: return cop_begin_on(in->other);
    case 5: return cop_begin_curved((cop_curve){.easing = COP_EASE_OUT_BACK, .amount = 3});
    default: return cop_begin_together();
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it. */
static void add_items(script *to, int depth) {
    static const float times[] = {0.25f, 0.25f, 0.25f, 0.4f, 0.777f};
    for (int left = dice(1, 3); left > 0; left--) {
        if (depth < 3 && dice(0, 2) == 0) {
            add(to, any_marker(to));
            add_items(to, depth + 1);
            add(to, cop_end());
        } else {
            cop_step next = any_step(times[dice(0, COUNT_OF(times) - 1)]);
            add(to, dice(0, 2) == 0 ? cop_ease(any_easing(), next) : next);
        }
    }
}

static void ignore(cop_node node UNUSED, float value UNUSED, void *user UNUSED) {
}

/* A cop_tween beside the steps has their action visited in every frame, so that the tree does all the work. */
static void start(twin *self, int side) {
    static script whole;
    whole = (script){.other = self->other};
    add(&whole, cop_begin_together());
    add(&whole, side == VISITED ? cop_tween(LONGER_THAN_A_ROUND, 0, 1, ignore, NULL) : cop_delay(LONGER_THAN_A_ROUND));
    add(&whole, cop_begin_forever());
    add_items(&whole, 0);
    add(&whole, cop_end());
    add(&whole, cop_end());
    cop_action_def def = {.tag = 1, .real_time = dice(0, 4) == 0};
    self->action = cop_action_run_with(self->node, &def, whole.steps, whole.count);
}

static void meddle(twin *self, int side) {
    static const float speeds[] = {0, 0.3f, 1, 1, 2.5f};
    int choice = dice(0, 9);
    if (choice == 0 || !cop_action_is_alive(self->action)) {
        start(self, side);
        return;
    }
    switch (choice) {
    case 1: cop_action_stop(self->action); break;
    case 2:
    case 3: cop_action_set_paused(self->action, dice(0, 2) == 0); break;
    case 4:
    case 5: cop_action_set_speed(self->action, speeds[dice(0, COUNT_OF(speeds) - 1)]); break;
    case 6: cop_node_set_pause_mode(self->node, dice(0, 2) == 0 ? COP_PAUSE_SELF : COP_PAUSE_NONE); break;
    case 7: cop_node_set_real_time(self->node, dice(0, 1)); break;
    case 8: cop_node_set_position(self->node, cop_vec2_add(cop_node_position(self->node), V(7, -3))); break;
    default: COP_RUN_ACTION(self->node, cop_scale_to(0, V(1, 1))); break;
    }
}

static void read_node(cop_node node, float frame, float values[VALUES]) {
    cop_vec2 position = cop_node_position(node);
    cop_vec2 scale = cop_node_scale(node);
    cop_vec2 skew = cop_node_skew(node);
    cop_color tint = cop_node_tint(node);
    const float read[VALUES] = {position.x,
                                position.y,
                                cop_node_rotation(node),
                                scale.x,
                                scale.y,
                                skew.x,
                                skew.y,
                                cop_node_opacity(node),
                                cop_node_is_visible(node),
                                frame,
                                tint.r,
                                tint.g,
                                tint.b,
                                cop_node_flash_color(node).a};
    for (int i = 0; i < VALUES; i++) {
        values[i] = read[i];
    }
}

static void compare(int round, int frame, int index) {
    float values[SIDES][2 * VALUES];
    for (int side = 0; side < SIDES; side++) {
        read_node(twins[side][index].node, twins[side][index].frame, values[side]);
        read_node(twins[side][index].other, 0, values[side] + VALUES);
    }
    for (int v = 0; v < 2 * VALUES; v++) {
        float wanted = values[VISITED][v];
        if (!(fabsf(values[POOLED][v] - wanted) <= (v % VALUES >= FIRST_BYTE ? 1 : 0.01f + fabsf(wanted) * 1e-4f))) {
            fail_msg("round %d, frame %d, twin %d: value %d is %g, and not %g", round, frame, index, v,
                     (double)values[POOLED][v], (double)wanted);
        }
    }
}

static void on_frame(cop_node node UNUSED, const cop_frame *frame, void *user) {
    if (user) {
        ((twin *)user)->frame = frame->source.x;
    }
}

/* The nodes of a side are made one after another, so that whole sets of lanes are written at once. */
static void make_twins(int round) {
    static const cop_node_kind kind = {.name = "twin", .set_frame = on_frame};
    restart((cop_engine_def){0});
    for (int side = 0; side < SIDES; side++) {
        seed_dice((uint64_t)round);
        for (twin *each = twins[side]; each < twins[side] + TWINS; each++) {
            *each = (twin){.node = cop_node_create_custom(scene, NULL, &kind, each, NULL)};
        }
        for (twin *each = twins[side]; each < twins[side] + TWINS; each++) {
            each->other = cop_node_create_custom(scene, NULL, &kind, NULL, NULL);
            start(each, side);
        }
    }
}

TEST(the_pools_give_what_the_tree_does_through_pauses_changes_of_speed_and_stops) {
    for (int round = 0; round < ROUNDS; round++) {
        make_twins(round);
        for (int frame = 0; frame < FRAMES; frame++) {
            for (int side = 0; side < SIDES; side++) {
                seed_dice((uint64_t)frame * ROUNDS + (uint64_t)round);
                meddle(&twins[side][dice(0, TWINS - 1)], side);
            }
            cop_director_set_paused(engine, frame % 100 > 90);
            cop_time_set_scale(engine, frame % 150 > 100 ? 0.7f : 1);
            step(dice(1, 40) / 997.0);
            for (int i = 0; i < TWINS; i++) {
                compare(round, frame, i);
            }
        }
    }
}

TEST(each_node_of_a_crowd_follows_its_own_steps_while_others_wait_or_die) {
    enum { COUNT = 40 };
    cop_node nodes[COUNT];
    for (int i = 0; i < COUNT; i++) {
        nodes[i] = cop_node_create(scene, NULL);
        COP_RUN_ACTION(nodes[i], cop_delay((float)(i % 2)),
                       COP_EASED(COP_EASE_IN_QUAD, COP_TOGETHER(cop_move_by(2, V((float)i, 8)), cop_rotate_by(2, 80),
                                                                cop_scale_to(2, V(5, 9)), cop_fade_out(2))));
    }
    frames(10);
    cop_node_destroy(nodes[6]);
    step(0);
    cop_node newcomer = cop_node_create(scene, &(cop_node_def){.position = {3, 4}});
    frames(50);
    for (int i = 0; i < COUNT; i += i == 5 ? 2 : 1) {
        float share = i % 2 ? 0 : 0.25f;
        assert_vec2(cop_node_position(nodes[i]), (float)i * share, 8 * share);
        assert_near(cop_node_rotation(nodes[i]), 80 * share, 1e-3);
        assert_vec2(cop_node_scale(nodes[i]), 1 + 4 * share, 1 + 8 * share);
        assert_near(cop_node_opacity(nodes[i]), 1 - share, 1e-6);
    }
    assert_vec2(cop_node_position(newcomer), 3, 4);
}

TEST(a_fade_that_overshoots_stays_within_its_range_in_a_crowd) {
    cop_node nodes[16];
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        nodes[i] = cop_node_create(scene, NULL);
        COP_RUN_ACTION(nodes[i], cop_ease(COP_EASE_OUT_BACK, cop_fade_out(1)));
    }
    frames(40);
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        assert_near(cop_node_opacity(nodes[i]), 0, 0);
    }
}

static int next_number;

static void check_turn(cop_node node UNUSED, void *user) {
    assert_int_equal(*(const int *)user, next_number++);
}

/* The later an action starts, the sooner within the frame its call comes. */
TEST(the_calls_of_one_frame_come_in_the_order_in_which_their_actions_started) {
    enum { COUNT = 700 };
    static int numbers[COUNT];
    for (int i = 0; i < COUNT; i++) {
        numbers[i] = i;
        cop_step wait = i % 7 == 0 ? cop_tween(1.5f, 0, 1, ignore, NULL) : cop_delay(2 - (float)i / 1000);
        cop_action_run_with(cop_node_create(scene, NULL), &(cop_action_def){.real_time = i % 3 == 0},
                            COP_STEPS(wait, cop_call(check_turn, &numbers[i])));
    }
    next_number = 0;
    frames(60);
    assert_int_equal(next_number, 0);
    step(1);
    assert_int_equal(next_number, COUNT);
}

TEST(a_long_delay_ends_in_the_right_frame_at_any_speed) {
    static const float speeds[] = {1, 0.25f, 3};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        cop_action waiting = COP_RUN_ACTION(scene, cop_delay(20 * speeds[i]));
        cop_action_set_speed(waiting, speeds[i]);
        frames(20 * 60 - 1);
        assert_true(cop_action_is_alive(waiting));
        frames(1);
        assert_false(cop_action_is_alive(waiting));
    }
}

static void keep_least(cop_node node UNUSED, float value, void *user) {
    *(float *)user = fminf(*(float *)user, value);
}

TEST(a_step_that_begins_a_rounding_early_does_not_go_back_before_its_start) {
    static float least = 1;
    COP_RUN_ACTION(scene, cop_delay(100), cop_tween(0.01f, 0, 1, keep_least, &least));
    step(100 - 5e-5);
    step(0);
    assert_near(least, 0, 0);
}

static void start_in_fixed_step(cop_node node, float seconds UNUSED, void *user) {
    cop_action *started = user;
    if (COP_IS_NULL(*started)) {
        *started = COP_RUN_ACTION(node, cop_move_by(1, V(60, 0)));
        cop_action_set_paused(*started, true);
    }
}

TEST(an_action_that_is_paused_as_a_fixed_step_starts_it_loses_no_frame_later) {
    static cop_action started;
    cop_node node = cop_node_create(scene, NULL);
    cop_schedule_fixed_update(node, &(cop_update_def){.fn = start_in_fixed_step, .user = &started});
    frames(3);
    cop_action_set_paused(started, false);
    frames(2);
    assert_vec2(cop_node_position(node), 2, 0);
}

TEST(thousands_of_actions_on_one_node_add_up_take_over_and_are_found_by_tag) {
    enum { COUNT = 5000 };
    cop_node node = cop_node_create(scene, NULL);
    for (int i = 1; i <= COUNT; i++) {
        COP_RUN_TAGGED(node, i, COP_TOGETHER(cop_move_by(1, V(1, 0)), cop_scale_to(1, V((float)i, 1))));
    }
    step(0.25);
    for (int i = 1; i <= COUNT; i += 2) {
        cop_node_stop_action(node, i);
    }
    step(0.25);
    assert_int_equal(cop_node_action_count(node), COUNT / 2);
    for (int i = 1; i <= COUNT; i++) {
        assert_int_equal(cop_action_is_alive(cop_node_find_action(node, i)), i % 2 == 0);
    }
    assert_true(COP_IS_NULL(cop_node_find_action(scene, 2)));
    assert_vec2(cop_node_position(node), COUNT * 0.375f, 0);
    assert_vec2(cop_node_scale(node), (1 + COUNT) * 0.5f, 1);
}

TEST(a_step_is_taken_over_however_many_actions_were_started_before_it) {
    for (int i = 0; i < 70000; i++) {
        COP_RUN_ACTION(scene, cop_delay(10));
    }
    cop_node node = cop_node_create(scene, NULL);
    COP_RUN_ACTION(node, cop_move_to(1, V(100, 0)));
    step(0.25);
    COP_RUN_ACTION(node, cop_move_to(1, V(25, 100)));
    step(0.5);
    assert_vec2(cop_node_position(node), 25, 50);
}

TEST(a_step_on_another_node_takes_over_from_that_nodes_own_and_the_other_way_round) {
    cop_node node = cop_node_create(scene, NULL);
    COP_RUN_ACTION(node, cop_scale_to(1, V(5, 5)), cop_scale_to(1, V(0, 0)));
    step(0.25);
    cop_action remote = COP_RUN_ACTION(scene, COP_ON(node, cop_scale_to(2, V(2, 2))));
    step(0);
    step(0.5);
    assert_vec2(cop_node_scale(node), 2, 2);
    step(0.5);
    step(0.25);
    assert_vec2(cop_node_scale(node), 1, 1);
    cop_node_destroy(node);
    step(0.25);
    assert_true(cop_action_is_alive(remote));
}

static void pulse(cop_node node, float value, void *user UNUSED) {
    cop_node_set_opacity(node, value);
    cop_node_set_tint(node, (cop_color){255, 255, 255, 255});
}

TEST(a_later_fade_or_tint_wins_over_what_an_older_tween_sets) {
    cop_node node = cop_node_create(scene, NULL);
    COP_RUN_ACTION(node, COP_FOREVER(cop_tween(1, 1, 1, pulse, NULL)));
    step(0.25);
    COP_RUN_ACTION(node, cop_fade_out(1));
    COP_RUN_ACTION(node, cop_tint_to(1, (cop_color){255, 55, 255, 255}));
    for (int quarter = 1; quarter <= 4; quarter++) {
        step(0.25);
        assert_near(cop_node_opacity(node), 1 - (float)quarter / 4, 1e-6f);
        assert_int_equal(cop_node_tint(node).g, 255 - 50 * quarter);
    }
}

static void whiten(cop_node owner UNUSED, void *node) {
    pulse(*(cop_node *)node, 1, NULL);
}

TEST(a_step_ends_at_its_goal_although_an_older_action_sets_the_property_in_that_frame) {
    cop_node node = cop_node_create(scene, NULL);
    COP_RUN_ACTION(scene, cop_delay(1), cop_call(whiten, &node));
    COP_RUN_ACTION(node, COP_TOGETHER(cop_tint_to(1, (cop_color){255, 0, 0, 255}), cop_fade_out(1)));
    step(0.5);
    step(0.5);
    assert_int_equal(cop_node_tint(node).g, 0);
    assert_near(cop_node_opacity(node), 0, 0);
}

static void note_visible(cop_node owner UNUSED, void *node) {
    note(cop_node_is_visible(*(cop_node *)node) ? "shown" : "hidden");
}

TEST(a_blink_does_not_hide_its_node_again_as_it_ends) {
    cop_node node = cop_node_create(scene, NULL);
    COP_RUN_ACTION(scene, cop_delay(1), cop_call(note_visible, &node));
    COP_RUN_ACTION(node, cop_blink(1, 2));
    step(0.875);
    step(0.125);
    assert_log("shown");
}

TEST(actions_let_an_engine_idle_while_their_time_stands_still) {
    restart((cop_engine_def){.idle = true});
    for (int i = 0; i < 16; i++) {
        COP_RUN_ACTION(cop_rectangle_create(scene, &(cop_rectangle_def){.size = {9, 9}}),
                       COP_TOGETHER(cop_move_by(5, V(9, 9)), cop_scale_to(5, V(2, 2)), cop_fade_out(5)));
    }
    frames(5);
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_AFTER_DRAW, .fn = note_event, .user = TEXT("drawn")});
    cop_time_set_scale(engine, 0);
    frames(5);
    assert_log("");
    cop_time_set_scale(engine, 1);
    frames(1);
    assert_log("drawn");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_pools_give_what_the_tree_does_through_pauses_changes_of_speed_and_stops),
        CASE(each_node_of_a_crowd_follows_its_own_steps_while_others_wait_or_die),
        CASE(a_fade_that_overshoots_stays_within_its_range_in_a_crowd),
        CASE(the_calls_of_one_frame_come_in_the_order_in_which_their_actions_started),
        CASE(a_long_delay_ends_in_the_right_frame_at_any_speed),
        CASE(a_step_that_begins_a_rounding_early_does_not_go_back_before_its_start),
        CASE(an_action_that_is_paused_as_a_fixed_step_starts_it_loses_no_frame_later),
        CASE(thousands_of_actions_on_one_node_add_up_take_over_and_are_found_by_tag),
        CASE(a_step_is_taken_over_however_many_actions_were_started_before_it),
        CASE(a_step_on_another_node_takes_over_from_that_nodes_own_and_the_other_way_round),
        CASE(a_later_fade_or_tint_wins_over_what_an_older_tween_sets),
        CASE(a_step_ends_at_its_goal_although_an_older_action_sets_the_property_in_that_frame),
        CASE(a_blink_does_not_hide_its_node_again_as_it_ends),
        CASE(actions_let_an_engine_idle_while_their_time_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
