/* Calls on actions and clips, with random lists of steps. */
#include <string.h>

#include "table.h"

enum { MAX_STEPS = 24 };

static void on_waypoint(cop_node node, size_t index, void *user) {
    SEE(index);
    react(user, node);
}

/* A curve may be asked any number of times, so it draws no random numbers. */
static float wild_curve(float t, void *user UNUSED) {
    return t < 0.5f ? 3 * t - 0.5f : 1 / (1 - t) * (t - 0.75f);
}

cop_curve any_curve(void) {
    return (cop_curve){
        .easing = ENUM(COP_EASE_CSS_BEZIER),
        .amount = RARE(number(0, 4)),
        .points = {share(), number(-1, 2), share(), number(-1, 2)},
        .fn = one_in(8) ? wild_curve : NULL,
    };
}

static cop_step animate(void) {
    size_t count = (size_t)between(odd() ? 0 : 1, 3);
    cop_frame *frames = ROOM(cop_frame, count);
    for (size_t i = 0; frames && i < count; i++) {
        frames[i] = any_frame();
    }
    return cop_animate(number(0, 0.05f), frames, count);
}

static cop_step leaf(ticket *own) {
    size_t count = (size_t)between(odd() ? 0 : 2, 5);
    switch (between(0, 41)) {
    case 0: return cop_move_to(duration(), point());
    case 1: return cop_rotate_to(duration(), angle());
    case 2: return cop_rotate_by(duration(), angle());
    case 3: return cop_scale_to(duration(), factors());
    case 4: return cop_scale_by(duration(), factors());
    case 5: return cop_skew_to(duration(), offset());
    case 6: return cop_skew_by(duration(), offset());
    case 7: return cop_jump_to(duration(), point(), length(), integer(1, 3));
    case 8: return cop_jump_by(duration(), offset(), length(), integer(1, 3));
    case 9: return cop_bezier_to(duration(), point(), point(), point());
    case 10: return cop_bezier_by(duration(), offset(), offset(), offset());
    case 11: return cop_cardinal_to(duration(), points(count), count, share());
    case 12: return cop_cardinal_by(duration(), points(count), count, share());
    case 13: return cop_catmull_rom_to(duration(), points(count), count);
    case 14: return cop_catmull_rom_by(duration(), points(count), count);
    case 15: return cop_follow_path(duration(), points(count), count, FN(on_waypoint), own);
    case 16: return cop_tint_to(duration(), color());
    case 17: return cop_tint_by(duration(), integer(-99, 99), integer(-99, 99), integer(-99, 99));
    case 18: return cop_fade_to(duration(), share());
    case 19: return cop_fade_in(duration());
    case 20: return cop_fade_out(duration());
    case 21: return cop_flash(duration(), color());
    case 22: return cop_blink(duration(), integer(1, 4));
    case 23: return cop_delay(duration());
    case 24: return animate();
    case 25: return cop_tween(duration(), length(), length(), FN(on_tick), own);
    case 26: return cop_show();
    case 27: return cop_hide();
    case 28: return cop_toggle_visible();
    case 29: return cop_place(point());
    case 30: return cop_flip(coin(), coin());
    case 31: return cop_destroy_self();
    case 32: return cop_progress_from_to(duration(), share(), share());
    case 33:
    case 34: return cop_play(PICK(cop_clip, CLIP));
    case 35:
    case 36:
    case 37: return cop_call(FN(on_node), own);
    default: return cop_move_by(duration(), offset());
    }
}

static cop_step beginning(void) {
    switch (between(0, 10)) {
    case 0: return cop_begin_sequence();
    case 1: return cop_begin_repeat(integer(0, 4));
    case 2: return cop_begin_forever();
    case 3: return cop_begin_eased(ENUM(COP_EASE_IN_OUT_BOUNCE));
    case 4: return cop_begin_curved(any_curve());
    case 5: return cop_begin_speed(number(0.2f, 4));
    case 6: return cop_begin_reverse();
    case 7: return cop_begin_there_and_back();
    case 8: return cop_begin_on(loosened(any_node()));
    default: return cop_begin_together();
    }
}

typedef struct script {
    cop_step *steps;
    size_t count;
} script;

static script any_script(ticket *own) {
    cop_step steps[2 * MAX_STEPS];
    size_t count = 0;
    int open = 0;
    for (int left = between(1, one_in(4) ? MAX_STEPS / 2 : 3); left > 0; left--) {
        if (one_in(3)) {
            steps[count++] = beginning();
            open++;
        }
        cop_step step = odd() && one_in(4) ? (cop_step){0} : leaf(own);
        for (int i = RARE(between(1, odd() ? 6 : 2)); i > 0; i--) {
            step = cop_ease(ENUM(COP_EASE_IN_OUT_BOUNCE), step);
        }
        steps[count++] = step;
        for (; open > 0 && (left == 1 || one_in(3)); open--) {
            steps[count++] = cop_end();
        }
    }
    size_t skipped = odd();
    count -= skipped;
    return (script){or_null(memcpy(borrow(count * sizeof *steps), steps + skipped, count * sizeof *steps)), count};
}

static void run_action(void) {
    cop_node node = loosened(coin() ? any_node() : node_of((kind)between(SPRITE, LAST_NODE_KIND)));
    ticket *own = new_ticket(node);
    script list = any_script(own);
    if (one_in(3)) {
        own->owed_drop = false;
        keep(ACTION, cop_action_run(node, list.steps, list.count).id);
        return;
    }
    const cop_action_def *def = DEF(cop_action_def, .tag = integer(0, 2), .real_time = one_in(8),
                                    .on_finish = FN(on_node), .user = own, .drop = on_drop);
    keep(ACTION, cop_action_run_with(node, def, list.steps, list.count).id);
}

static void make_clip(void) {
    ticket *own = new_ticket(NO_OWNER);
    script list = any_script(own);
    own->owed_drop = coin();
    keep(CLIP, own->owed_drop
                   ? cop_clip_create_with(any_engine(), &(cop_clip_def){own, on_drop}, list.steps, list.count).id
                   : cop_clip_create(any_engine(), list.steps, list.count).id);
}

static void stop_action(void) {
    cop_action action = PICK(cop_action, ACTION);
    cop_action_stop((cop_action){cop_action_is_alive(action) ? removed(action.id) : action.id});
    REQUIRE(!cop_action_is_alive(action), "the action is still alive");
}

void call_actions(void) {
    TRY_FOR(30, ACTION, run_action);
    TRY(3, stop_action);
    GET(1, cop_action_is_alive, PICK(cop_action, ACTION));
    DO(2, cop_action_set_paused, PICK(cop_action, ACTION), one_in(3));
    DO(2, cop_action_set_speed, PICK(cop_action, ACTION), number(0, 4));
    GET(1, cop_action_speed, PICK(cop_action, ACTION));
    GET(1, cop_action_is_paused, PICK(cop_action, ACTION));
    KEEP(1, ACTION, cop_node_find_action, any_node(), integer(0, 2));
    DO(1, cop_node_stop_action, any_node(), integer(0, 2));
    DO(1, cop_node_stop_actions, any_node());
    GET(1, cop_node_action_count, any_node());
    TRY_FOR(4, CLIP, make_clip);
    DO(1, cop_clip_release, PICK(cop_clip, CLIP));
    GET(1, cop_clip_duration, PICK(cop_clip, CLIP));
    GET(1, cop_clip_is_alive, PICK(cop_clip, CLIP));
}
