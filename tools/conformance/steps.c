/* Turns a tree of cocos2d-x actions into Copra's flat steps. */
#include "steps.h"

#include "kinds.h"

enum { MOST_STEPS = 2048 };

typedef struct builder {
    trial *trial;
    call_log *log;
    cop_step *steps;
    size_t count;
} builder;

typedef struct call {
    call_log *log;
    const char *label;
} call;

cop_vec2 flip_y(cop_vec2 point) {
    return (cop_vec2){point.x, 0 - point.y};
}

cop_color color_at(trial *t, const cJSON *object, const char *key) {
    float rgb[3];
    floats_at(t, object, key, rgb, 3);
    uint8_t channels[3];
    for (int i = 0; i < 3; i++) {
        channels[i] = (uint8_t)as_integer(t, cJSON_GetArrayItem(field(object, key), i), key, 0, UINT8_MAX);
    }
    return (cop_color){channels[0], channels[1], channels[2], UINT8_MAX};
}

static void add(builder *b, cop_step step) {
    if (b->count == MOST_STEPS) {
        refuse(b->trial, "an action has more than %d steps", MOST_STEPS);
        return;
    }
    b->steps[b->count++] = step;
}

static cop_vec2 point_at(trial *t, const cJSON *action, const char *key) {
    return flip_y(vec2_at(t, action, key));
}

static bool add_move(builder *b, const char *type, const cJSON *action, float seconds) {
    trial *t = b->trial;
    if (same_text(type, "MoveTo")) {
        add(b, cop_move_to(seconds, point_at(t, action, "to")));
    } else if (same_text(type, "MoveBy")) {
        add(b, cop_move_by(seconds, point_at(t, action, "by")));
    } else if (same_text(type, "JumpTo") || same_text(type, "JumpBy")) {
        float height = float_at(t, action, "height");
        int32_t jumps = count_at(t, action, "jumps");
        add(b, same_text(type, "JumpTo") ? cop_jump_to(seconds, point_at(t, action, "to"), height, jumps)
                                         : cop_jump_by(seconds, point_at(t, action, "by"), height, jumps));
    } else if (same_text(type, "BezierTo") || same_text(type, "BezierBy")) {
        cop_vec2 c1 = point_at(t, action, "c1");
        cop_vec2 c2 = point_at(t, action, "c2");
        cop_vec2 end = point_at(t, action, "end");
        add(b, same_text(type, "BezierTo") ? cop_bezier_to(seconds, c1, c2, end) : cop_bezier_by(seconds, c1, c2, end));
    } else {
        return false;
    }
    return true;
}

static bool add_spline(builder *b, const char *type, const cJSON *action, float seconds) {
    trial *t = b->trial;
    bool cardinal = same_text(type, "CardinalSplineTo") || same_text(type, "CardinalSplineBy");
    bool relative = same_text(type, "CardinalSplineBy") || same_text(type, "CatmullRomBy");
    if (!cardinal && !relative && !same_text(type, "CatmullRomTo")) {
        return false;
    }
    /* What cocos2d-x calls a Catmull-Rom spline has a tension of a half. */
    float tension = cardinal ? float_at(t, action, "tension") : 0.5f;
    const cJSON *list = array_at(t, action, "points");
    cop_vec2 *points = allocate(t, item_count(list), sizeof *points);
    size_t count = 0;
    EACH(t, point, list) {
        points[count++] = flip_y(as_vec2(t, point, "points"));
    }
    add(b, (relative ? cop_cardinal_by : cop_cardinal_to)(seconds, points, count, tension));
    return true;
}

static bool add_shape_change(builder *b, const char *type, const cJSON *action, float seconds) {
    trial *t = b->trial;
    if (same_text(type, "RotateTo")) {
        add(b, cop_rotate_to(seconds, float_at(t, action, "to")));
    } else if (same_text(type, "RotateBy")) {
        add(b, cop_rotate_by(seconds, float_at(t, action, "by")));
    } else if (same_text(type, "ScaleTo")) {
        add(b, cop_scale_to(seconds, vec2_at(t, action, "to")));
    } else if (same_text(type, "ScaleBy")) {
        add(b, cop_scale_by(seconds, vec2_at(t, action, "by")));
    } else if (same_text(type, "SkewTo")) {
        add(b, cop_skew_to(seconds, vec2_at(t, action, "to")));
    } else if (same_text(type, "SkewBy")) {
        add(b, cop_skew_by(seconds, vec2_at(t, action, "by")));
    } else {
        return false;
    }
    return true;
}

static bool add_look_change(builder *b, const char *type, const cJSON *action, float seconds) {
    trial *t = b->trial;
    if (same_text(type, "FadeIn")) {
        add(b, cop_fade_in(seconds));
    } else if (same_text(type, "FadeOut")) {
        add(b, cop_fade_out(seconds));
    } else if (same_text(type, "FadeTo")) {
        add(b, cop_fade_to(seconds, float_at(t, action, "to") / UINT8_MAX));
    } else if (same_text(type, "TintTo")) {
        add(b, cop_tint_to(seconds, color_at(t, action, "to")));
    } else if (same_text(type, "TintBy")) {
        float by[3];
        floats_at(t, action, "by", by, 3);
        add(b, cop_tint_by(seconds, (int32_t)by[0], (int32_t)by[1], (int32_t)by[2]));
    } else if (same_text(type, "Blink")) {
        add(b, cop_blink(seconds, count_at(t, action, "times")));
    } else if (same_text(type, "Delay")) {
        add(b, cop_delay(seconds));
    } else {
        return false;
    }
    return true;
}

static bool add_timed(builder *b, const char *type, const cJSON *action) {
    float seconds = float_or(b->trial, action, "duration", 0);
    bool known = add_move(b, type, action, seconds) || add_spline(b, type, action, seconds) ||
                 add_shape_change(b, type, action, seconds) || add_look_change(b, type, action, seconds);
    if (known && !field(action, "duration")) {
        refuse(b->trial, "%s needs a \"duration\"", type);
    }
    return known;
}

static void add_animation(builder *b, const cJSON *action) {
    trial *t = b->trial;
    const cJSON *units = array_at(t, action, "units");
    cop_frame *frames = allocate(t, item_count(units), sizeof *frames);
    size_t count = 0;
    EACH(t, unit, units) {
        frames[count] = (cop_frame){.source = {(float)count, 0, 1, 1}, .length = (float)as_number(t, unit, "units")};
        count++;
    }
    if (count > MOST_FRAMES) {
        refuse(t, "an animation has more than %d frames", MOST_FRAMES);
    }
    add(b, cop_begin_repeat(count_at(t, action, "loops")));
    add(b, cop_animate(float_at(t, action, "seconds_per_unit"), frames, count));
    add(b, cop_end());
}

static void log_call(cop_node node, void *user) {
    (void)node;
    const call *made = user;
    append(made->log->calls, new_pair(new_number(made->log->tick), cJSON_CreateString(made->label)));
}

static bool add_instant(builder *b, const char *type, const cJSON *action) {
    trial *t = b->trial;
    if (same_text(type, "Show")) {
        add(b, cop_show());
    } else if (same_text(type, "Hide")) {
        add(b, cop_hide());
    } else if (same_text(type, "ToggleVisibility")) {
        add(b, cop_toggle_visible());
    } else if (same_text(type, "Place")) {
        add(b, cop_place(point_at(t, action, "to")));
    } else if (same_text(type, "Call")) {
        call *made = allocate(t, 1, sizeof *made);
        *made = (call){b->log, text_at(t, action, "label")};
        add(b, cop_call(log_call, made));
    } else {
        return false;
    }
    return true;
}

static void add_leaf(builder *b, const char *type, const cJSON *action) {
    if (same_text(type, "Animate")) {
        add_animation(b, action);
    } else if (!add_instant(b, type, action) && !add_timed(b, type, action)) {
        refuse(b->trial, "unknown action type \"%s\"", type);
    }
}

static float backwards(float time, void *user) {
    (void)user;
    return 1 - time;
}

static bool begin_group(builder *b, const char *type, const cJSON *action) {
    trial *t = b->trial;
    if (same_text(type, "Sequence")) {
        add(b, cop_begin_sequence());
    } else if (same_text(type, "Spawn")) {
        add(b, cop_begin_together());
    } else if (same_text(type, "Repeat")) {
        add(b, cop_begin_repeat(count_at(t, action, "times")));
    } else if (same_text(type, "RepeatForever")) {
        add(b, cop_begin_forever());
    } else if (same_text(type, "Speed")) {
        add(b, cop_begin_speed(float_at(t, action, "speed")));
    } else if (same_text(type, "Ease")) {
        add(b, cop_begin_curved(read_cocos_curve(t, action)));
    } else if (same_text(type, "Reverse")) {
        add(b, cop_begin_reverse());
    } else if (same_text(type, "ThenReverse")) {
        add(b, cop_begin_there_and_back());
    } else if (same_text(type, "ReverseTime")) {
        add(b, cop_begin_curved((cop_curve){.fn = backwards}));
    } else {
        return false;
    }
    return true;
}

/* The members of a group that are still to be added. */
typedef struct members {
    const cJSON *next;
    size_t count;
} members;

static members members_of(trial *t, const cJSON *group) {
    if (field(group, "action")) {
        return (members){field(group, "action"), 1};
    }
    const cJSON *list = array_at(t, group, "actions");
    return (members){first_item(list), item_count(list)};
}

static void add_tree(builder *b, const cJSON *root) {
    trial *t = b->trial;
    members open[COP_MAX_ACTION_DEPTH] = {{root, 1}};
    for (size_t depth = 0; !t->broken && (depth > 0 || open[0].count > 0);) {
        const cJSON *action = open[depth].next;
        if (open[depth].count == 0 || !action) {
            add(b, cop_end());
            depth--;
            continue;
        }
        open[depth] = (members){action->next, open[depth].count - 1};
        const char *type = text_at(t, action, "type");
        if (!begin_group(b, type, action)) {
            add_leaf(b, type, action);
        } else if (depth + 1 < COUNT_OF(open)) {
            open[++depth] = members_of(t, action);
        } else {
            refuse(t, "actions nest more than %d deep", COP_MAX_ACTION_DEPTH);
        }
        allow_fields(t, action,
                     "type duration to by height jumps c1 c2 end points tension times units seconds_per_unit loops "
                     "label action actions speed curve rate period p");
    }
}

cop_action start_action(trial *t, cop_node node, const cJSON *action, call_log *log) {
    builder b = {.trial = t, .log = log, .steps = allocate(t, MOST_STEPS, sizeof(cop_step))};
    add_tree(&b, action);
    return t->broken ? (cop_action){0} : cop_action_run(node, b.steps, b.count);
}
