/* cocos2d-x's actions: one sprite, stepped and watched. */
#include "kinds.h"
#include "steps.h"

#include <math.h>

typedef struct world {
    trial *trial;
    cop_node sprite;
    call_log log;
    cop_action *waiting; /* Those that have not had their first tick. */
    size_t waiting_count;
} world;

typedef enum property { POSITION, ROTATION, SCALE, SKEW, OPACITY, COLOR, VISIBLE, FRAME } property;
static const char *const property_names[] = {"position", "rotation", "scale",   "skew",
                                             "opacity",  "color",    "visible", "frame"};

static property property_named(trial *t, const char *name) {
    for (size_t i = 0; i < COUNT_OF(property_names); i++) {
        if (same_text(property_names[i], name)) {
            return (property)i;
        }
    }
    refuse(t, "unknown property \"%s\"", name);
    return POSITION;
}

static void set_properties(trial *t, cop_node node, const cJSON *values) {
    allow_fields(t, values, "position rotation scale skew opacity color visible");
    EACH(t, value, values) {
        const char *key = value->string;
        switch (property_named(t, key)) {
        case POSITION: cop_node_set_position(node, flip_y(vec2_at(t, values, key))); break;
        case ROTATION: cop_node_set_rotation(node, float_at(t, values, key)); break;
        case SCALE: cop_node_set_scale(node, vec2_at(t, values, key)); break;
        case SKEW: cop_node_set_skew(node, vec2_at(t, values, key)); break;
        case OPACITY: cop_node_set_opacity(node, float_at(t, values, key) / UINT8_MAX); break;
        case COLOR: cop_node_set_tint(node, color_at(t, values, key)); break;
        default: cop_node_set_visible(node, bool_at(t, values, key)); break;
        }
    }
}

static cJSON *read_property(cop_node node, property which) {
    cop_color tint = cop_node_tint(node);
    switch (which) {
    case POSITION: return new_vec2(flip_y(cop_node_position(node)));
    case ROTATION: return new_number(cop_node_rotation(node));
    case SCALE: return new_vec2(cop_node_scale(node));
    case SKEW: return new_vec2(cop_node_skew(node));
    case OPACITY: return new_number(roundf(cop_node_opacity(node) * UINT8_MAX));
    case COLOR: return new_numbers((float[]){tint.r, tint.g, tint.b}, 3);
    case VISIBLE: return cJSON_CreateBool(cop_node_is_visible(node));
    default: return new_number(cop_sprite_source(node).x);
    }
}

static cop_node create_sprite(trial *t) {
    static const cop_color pixels[MOST_FRAMES];
    cop_node scene = open_scene(t);
    cop_texture strip =
        cop_texture_create(t->engine, &(cop_texture_def){.pixels = pixels, .width = MOST_FRAMES, .height = 1});
    return cop_sprite_create(scene, &(cop_sprite_def){.texture = strip, .source = {0, 0, 1, 1}});
}

static void apply_entry(world *w, const cJSON *entry) {
    trial *t = w->trial;
    if (field(entry, "set")) {
        set_properties(t, w->sprite, field(entry, "set"));
    }
    if (bool_or(t, entry, "stop_all", false)) {
        cop_node_stop_actions(w->sprite);
    }
    if (bool_or(t, entry, "pause", false)) {
        cop_node_set_pause_mode(w->sprite, COP_PAUSE_SELF);
    }
    if (bool_or(t, entry, "resume", false)) {
        cop_node_set_pause_mode(w->sprite, COP_PAUSE_NONE);
    }
    if (field(entry, "action")) {
        cop_action action = start_action(t, w->sprite, field(entry, "action"), &w->log);
        if (!t->broken) {
            cop_action_set_paused(action, true);
            w->waiting[w->waiting_count++] = action;
        }
    }
}

/* In the data an action's first tick shows time 0. So a new action sits out the tick's step, and gets one of zero. */
static void run_tick(world *w, double seconds) {
    run_frame(w->trial, seconds);
    if (w->waiting_count == 0 || cop_node_pause_mode(w->sprite) != COP_PAUSE_NONE) {
        return;
    }
    for (size_t i = 0; i < w->waiting_count; i++) {
        if (cop_action_is_alive(w->waiting[i])) {
            cop_action_set_paused(w->waiting[i], false);
        }
    }
    w->waiting_count = 0;
    run_frame(w->trial, 0);
}

/* Fills each array in `seen` with the property that it is named for. Returns the tick after which nothing runs. */
static cJSON *run_ticks(world *w, const cJSON *input, cJSON *seen) {
    trial *t = w->trial;
    const cJSON *entries = array_at(t, input, "run");
    int32_t ticks = count_at(t, input, "ticks");
    int32_t finished = 0;
    w->waiting = allocate(t, item_count(entries), sizeof *w->waiting);
    for (w->log.tick = 0; w->log.tick < ticks && !t->broken; w->log.tick++) {
        EACH(t, entry, entries) {
            allow_fields(t, entry, "before_tick action set stop_all pause resume");
            if (as_integer(t, field(entry, "before_tick"), "before_tick", 0, ticks - 1) == w->log.tick) {
                apply_entry(w, entry);
            }
        }
        run_tick(w, number_at(t, input, "dt"));
        for (cJSON *values = seen->child; values; values = values->next) {
            append(values, read_property(w->sprite, property_named(t, values->string)));
        }
        if (cop_node_action_count(w->sprite) > 0) {
            finished = w->log.tick + 1;
        }
    }
    return finished < ticks ? new_number(finished) : cJSON_CreateNull();
}

static void check_properties(trial *t, cJSON *seen, const cJSON *output) {
    static const tolerance one_level = {.absolute = 1};
    EACH(t, recorded, output) {
        const char *name = recorded->string;
        if (!field(seen, name) && !same_text(name, "calls") && !same_text(name, "finished_on_tick")) {
            refuse(t, "the output has \"%s\", which is not watched", name);
        }
    }
    EACH(t, values, seen) {
        property which = property_named(t, values->string);
        expect_each(t, values->string, cJSON_Duplicate(values, true), field(output, values->string),
                    which == OPACITY || which == COLOR ? one_level : t->tolerance);
    }
}

void run_actions(trial *t, const cJSON *input, const cJSON *output) {
    allow_fields(t, input, "initial dt ticks watch run");
    allow_fields(t, output, "finished_on_tick calls position rotation scale skew opacity color visible frame");
    cJSON *seen = cJSON_CreateObject();
    EACH(t, name, array_at(t, input, "watch")) {
        cJSON_AddArrayToObject(seen, as_text(t, name, "watch"));
    }
    open_engine(t, (cop_engine_def){0});
    world w = {.trial = t, .sprite = create_sprite(t), .log.calls = cJSON_CreateArray()};
    set_properties(t, w.sprite, field(input, "initial"));
    cJSON *finished = run_ticks(&w, input, seen);
    close_engine(t);

    check_properties(t, seen, output);
    cJSON *no_calls = cJSON_CreateArray();
    expect_each(t, "calls", w.log.calls, field(output, "calls") ? field(output, "calls") : no_calls, EXACT);
    expect(t, "finished_on_tick", finished, field(output, "finished_on_tick"), EXACT);
    cJSON_Delete(no_calls);
    cJSON_Delete(seen);
}
