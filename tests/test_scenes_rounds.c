/* Whatever is asked of the stack, and from whichever callback, every watcher hears whole rounds and one clean-up. */
#include "support/support.h"

enum { SEEDS = 600, MAX_WITNESSES = 400, NOTHING = -1 };

typedef struct witness {
    cop_node node;
    bool is_scene;
    int last; /* A cop_node_event, or NOTHING. */
    int drops;
} witness;

static witness witnesses[MAX_WITNESSES];
static int witness_count, mischief_left, rounds, faults;

static void do_mischief(void);

/* NOLINTBEGIN(misc-no-recursion): `mischief_left` bounds it. */

static void sometimes_do_mischief(void) {
    if (dice(0, 7) == 0) {
        do_mischief();
    }
}

static void hear(cop_node node UNUSED, cop_node_event event, void *user) {
    witness *self = user;
    bool is_out = self->last == NOTHING || self->last >= COP_NODE_EXIT;
    bool in_order = (int)event == self->last + 1;
    if (event == COP_NODE_ENTER || event == COP_NODE_CLEANUP) {
        in_order = is_out && (int)event != self->last;
    }
    faults += !in_order || self->drops > 0;
    rounds += event == COP_NODE_EXIT;
    self->last = (int)event;
    sometimes_do_mischief();
}

static void on_drop(void *user) {
    ((witness *)user)->drops++;
    sometimes_do_mischief();
}

static void on_tick(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
    sometimes_do_mischief();
}

static void on_event(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    if (event->type == COP_EVENT_POINTER) {
        cop_event_claim(event);
    }
    sometimes_do_mischief();
}

static void on_draw(cop_node node UNUSED, cop_canvas canvas UNUSED, void *user UNUSED) {
    sometimes_do_mischief();
}

static cop_node watch(cop_node node, bool is_scene) {
    static const cop_event_type types[] = {COP_EVENT_POINTER, COP_EVENT_AFTER_VISIT, COP_EVENT_AFTER_DRAW};
    if (COP_IS_NULL(node)) {
        return node;
    }
    assert_in_range(witness_count, 0, MAX_WITNESSES - 1);
    witness *added = &witnesses[witness_count++];
    *added = (witness){node, is_scene, .last = NOTHING};
    switch (dice(0, 3)) {
    case 0: cop_schedule_update(node, &(cop_update_def){.fn = on_tick}); break;
    case 1: cop_schedule_draw(node, &(cop_draw_handler_def){.fn = on_draw}); break;
    default: cop_listen(node, &(cop_listener_def){types[dice(0, COUNT_OF(types) - 1)], .fn = on_event}); break;
    }
    cop_node_watch(node, hear, added, on_drop);
    return node;
}

static cop_node any_known(bool is_scene) {
    for (int tries = 0; tries < 8 && witness_count > 0; tries++) {
        const witness *any = &witnesses[dice(0, witness_count - 1)];
        if (any->is_scene == is_scene && cop_node_is_alive(any->node)) {
            return any->node;
        }
    }
    return scene;
}

static cop_node any_scene(void) {
    int choice = dice(0, 15);
    if (choice >= 12) {
        return any_known(true);
    }
    cop_overlay_def def = {choice & 1, choice & 2, choice & 4};
    cop_node made = watch(dice(0, 1) ? cop_scene_create(engine) : cop_overlay_create(engine, &def), true);
    /* An engine that is ending makes no more scenes. */
    if (COP_IS_NULL(made)) {
        return scene;
    }
    watch(cop_node_create(made, NULL), false);
    if (dice(0, 3) == 0) {
        cop_node_retain(made);
    }
    return made;
}

/* Some of these are refused, as a scene may be dead or on the stack already. */
static void do_mischief(void) {
    if (mischief_left == 0) {
        return;
    }
    mischief_left--;
    cop_transition_def def = {(cop_transition_type)dice(0, 1), .duration = 0.05f};
    const cop_transition_def *transition = dice(0, 1) ? &def : NULL;
    cop_node old = any_known(true);
    switch (dice(0, 15)) {
    case 0:
    case 1: cop_director_replace(engine, any_scene(), transition); break;
    case 2: cop_director_replace_scene(engine, old, any_scene(), transition); break;
    case 3:
    case 4: cop_director_pop(engine, transition); break;
    case 5: cop_director_pop_to_level(engine, dice(1, 3), transition); break;
    case 6: cop_node_destroy(old); break;
    case 7: cop_node_destroy(any_known(false)); break;
    case 8: watch(cop_node_create(old, NULL), false); break;
    case 9: cop_node_set_parent(any_known(false), old); break;
    case 10:
        if (dice(0, 9) == 0) {
            cop_engine_quit(engine);
        }
        break;
    default: cop_director_push(engine, any_scene(), transition); break;
    }
}

/* NOLINTEND(misc-no-recursion) */

/* Once all is quiet, the top scene runs, and each watcher has heard what is so. */
static void check_at_rest(void) {
    cop_node top = cop_director_scene(engine);
    faults += !COP_IS_NULL(top) && !cop_node_is_running(top);
    for (int i = 0; i < witness_count; i++) {
        bool running = cop_node_is_alive(witnesses[i].node) && cop_node_is_running(witnesses[i].node);
        faults += running != (witnesses[i].last == COP_NODE_TRANSITION_FINISHED);
    }
}

static void play(void) {
    bool going = true;
    for (int frame = 0; frame < 40 && going; frame++) {
        for (int left = dice(-2, 2); left > 0; left--) {
            do_mischief();
        }
        cop_input_inject(engine, &(cop_event){.type = COP_EVENT_POINTER, .phase = (cop_phase)dice(0, 2)});
        going = cop_engine_step(engine, FRAME);
    }
    if (going && dice(0, 1)) {
        mischief_left = 0;
        going = cop_engine_step(engine, 1);
        if (going && cop_engine_step(engine, 1)) {
            check_at_rest();
        }
    }
    mischief_left = 5;
    cop_engine_destroy(engine);
}

TEST(every_watcher_hears_whole_rounds_and_one_clean_up) {
    for (int seed = 0; seed < SEEDS; seed++) {
        restart((cop_engine_def){0});
        seed_dice((uint64_t)seed);
        witness_count = 0;
        mischief_left = 80;
        play();
        take_errors();
        for (int i = 0; i < witness_count; i++) {
            if (witnesses[i].last != COP_NODE_CLEANUP || witnesses[i].drops != 1) {
                fail_msg("seed %d: watcher %d last heard %d, and was dropped %d times", seed, i, witnesses[i].last,
                         witnesses[i].drops);
            }
        }
        if (faults > 0) {
            fail_msg("seed %d: %d events were out of order", seed, faults);
        }
    }
    assert_true(rounds > 10 * SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_watcher_hears_whole_rounds_and_one_clean_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
