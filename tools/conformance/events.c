/* cocos2d-x's event dispatcher: the order of listeners, touches, and changes during a dispatch. */
#include "kinds.h"

#include <stdio.h>
#include <string.h>

#define FRAME_SECONDS 0.125

typedef struct world {
    trial *trial;
    cop_node scene;
    const cJSON *hooks;
    struct listener *listeners;
    cJSON *dispatches;
    cJSON *calls;           /* Of the step under way, if it is an emit or a touch. */
    const cop_event *event; /* That of the running hook. */
} world;

typedef struct listener {
    struct listener *next;
    world *world;
    const char *id;
    cop_listener handle;
    unsigned claims; /* A bit for each finger. */
    bool swallows;
    bool called;
} listener;

/* In the order of cop_phase. */
static const char *const phase_names[] = {"began", "moved", "ended", "cancelled"};

static void run_hooks(world *w, const char *inside, const cop_event *event);

static cJSON *describe(const char *id, const cop_event *event) {
    if (event->type == COP_EVENT_CUSTOM) {
        return new_text("%s:%s", id, event->custom.name);
    }
    bool one = event->type == COP_EVENT_POINTER;
    const cop_pointer *pointers = one ? &event->pointer : event->pointers.items;
    char ids[64] = "";
    for (size_t i = 0; i < (one ? 1 : event->pointers.count); i++) {
        size_t used = strlen(ids);
        snprintf(ids + used, sizeof ids - used, "%s%d", i > 0 ? "," : "", pointers[i].id);
    }
    return new_text("%s:%s(%s)", id, phase_names[event->phase], ids);
}

static void on_event(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    listener *heard = user;
    world *w = heard->world;
    if (w->calls) {
        append(w->calls, describe(heard->id, event));
    } else if (w->dispatches) {
        differ(w->trial, "listener \"%s\" was called outside an emit or a touch", heard->id);
    }
    if (event->type == COP_EVENT_POINTER && event->phase == COP_PHASE_BEGAN &&
        (heard->claims >> event->pointer.id & 1)) {
        (heard->swallows ? cop_event_swallow : cop_event_claim)(event);
    }
    if (!heard->called) {
        heard->called = true;
        run_hooks(w, heard->id, event);
    }
}

static int32_t as_finger(trial *t, const cJSON *item, const char *what) {
    return as_integer(t, item, what, 0, COP_MAX_FINGERS - 1);
}

static cop_node node_of(world *w, const cJSON *op) {
    return node_named(w->trial, w->scene, text_at(w->trial, op, "node"));
}

static cop_listener listener_of(world *w, const cJSON *op) {
    const char *id = text_at(w->trial, op, "id");
    for (const listener *found = w->listeners; found; found = found->next) {
        if (same_text(found->id, id)) {
            return found->handle;
        }
    }
    refuse(w->trial, "there is no listener \"%s\"", id);
    return (cop_listener){0};
}

#define LISTENER_FIELDS "id kind event priority node claims swallow"

static void add_listener(void *user, const cJSON *data) {
    static const char *const kinds[] = {"custom", "one_by_one", "all_at_once"};
    static const cop_event_type types[] = {COP_EVENT_CUSTOM, COP_EVENT_POINTER, COP_EVENT_POINTERS};
    world *w = user;
    trial *t = w->trial;
    listener *added = allocate(t, 1, sizeof *added);
    *added = (listener){.next = w->listeners, .world = w, .id = text_at(t, data, "id")};
    w->listeners = added;

    cop_listener_def def = {.type = types[choice_at(t, data, "kind", kinds, COUNT_OF(kinds))], .fn = on_event};
    def.user = added;
    if (def.type == COP_EVENT_CUSTOM) {
        def.name = text_at(t, data, "event");
    } else if (def.type == COP_EVENT_POINTER) {
        added->swallows = bool_at(t, data, "swallow");
        EACH(t, finger, array_at(t, data, "claims")) {
            added->claims |= 1U << as_finger(t, finger, "claims");
        }
    }
    bool follows_node = field(data, "node") != NULL;
    def.priority = follows_node ? 0 : integer_at(t, data, "priority");
    added->handle = cop_listen(follows_node ? node_of(w, data) : cop_engine_root(t->engine), &def);
}

static void remove_listener(void *user, const cJSON *op) {
    cop_listener_cancel(listener_of(user, op));
}

static void set_priority(void *user, const cJSON *op) {
    world *w = user;
    cop_listener_set_priority(listener_of(w, op), integer_at(w->trial, op, "priority"));
}

static void enable(void *user, const cJSON *op) {
    world *w = user;
    cop_listener_set_enabled(listener_of(w, op), bool_at(w->trial, op, "enabled"));
}

static void emit(void *user, const cJSON *op) {
    world *w = user;
    cop_emit(w->trial->engine, text_at(w->trial, op, "event"), NULL);
}

/* Injected input arrives with the next frame. */
static void touch(void *user, const cJSON *op) {
    trial *t = ((world *)user)->trial;
    cop_phase phase = (cop_phase)choice_at(t, op, "phase", phase_names, COUNT_OF(phase_names));
    cop_vec2 position = {100, phase == COP_PHASE_BEGAN ? 100 : 110};
    EACH(t, finger, array_at(t, op, "ids")) {
        cop_pointer pointer = {.id = as_finger(t, finger, "ids"), .position = position};
        cop_input_inject(t->engine, &(cop_event){.type = COP_EVENT_POINTER, .phase = phase, .pointer = pointer});
    }
    run_frame(t, 0);
}

static void stop_propagation(void *user, const cJSON *op) {
    (void)op;
    world *w = user;
    if (w->event) {
        cop_event_stop(w->event);
    } else {
        refuse(w->trial, "stop_propagation needs to be in a hook");
    }
}

static void frame(void *user, const cJSON *op) {
    (void)op;
    run_frame(((world *)user)->trial, FRAME_SECONDS);
}

static void set_z(void *user, const cJSON *op) {
    world *w = user;
    cop_node_set_z(node_of(w, op), integer_at(w->trial, op, "z"));
}

static void remove_node(void *user, const cJSON *op) {
    cop_node_destroy(node_of(user, op));
}

static bool pauses_children(cop_node node) {
    return cop_node_pause_mode(node) == COP_PAUSE_ALL || cop_node_pause_mode(node) == COP_PAUSE_CHILDREN;
}

static void pause_node(void *user, const cJSON *op) {
    world *w = user;
    cop_node node = node_of(w, op);
    bool children_too = bool_at(w->trial, op, "recursive") || pauses_children(node);
    cop_node_set_pause_mode(node, children_too ? COP_PAUSE_ALL : COP_PAUSE_SELF);
}

static void resume_node(void *user, const cJSON *op) {
    world *w = user;
    cop_node node = node_of(w, op);
    bool children_stay = !bool_at(w->trial, op, "recursive") && pauses_children(node);
    cop_node_set_pause_mode(node, children_stay ? COP_PAUSE_CHILDREN : COP_PAUSE_NONE);
}

static void pause_director(void *user, const cJSON *op) {
    (void)op;
    cop_director_set_paused(((world *)user)->trial->engine, true);
}

static const operation operations[] = {
    {"add_listener", "op " LISTENER_FIELDS, add_listener},
    {"remove_listener", "op id", remove_listener},
    {"set_priority", "op id priority", set_priority},
    {"enable", "op id enabled", enable},
    {"emit", "op event", emit},
    {"touch", "op phase ids", touch},
    {"stop_propagation", "op", stop_propagation},
    {"frame", "op", frame},
    {"set_z", "op node z", set_z},
    {"remove_node", "op node", remove_node},
    {"pause_node", "op node recursive", pause_node},
    {"resume_node", "op node recursive", resume_node},
    {"pause_director", "op", pause_director},
    {0},
};

static void run_hooks(world *w, const char *inside, const cop_event *event) {
    const cop_event *outer = w->event;
    w->event = event;
    EACH(w->trial, hook, w->hooks) {
        if (same_text(text_at(w->trial, hook, "inside"), inside)) {
            run_operations(w->trial, operations, field(hook, "do"), w);
        }
    }
    w->event = outer;
}

static void add_node(world *w, const cJSON *data) {
    trial *t = w->trial;
    allow_fields(t, data, "id parent z global_z visible");
    cop_node_def def = {.name = text_at(t, data, "id"), .z = integer_at(t, data, "z")};
    def.hidden = !bool_or(t, data, "visible", true);
    cop_node node = cop_node_create(node_named(t, w->scene, text_at(t, data, "parent")), &def);
    cop_node_set_global_z(node, float_or(t, data, "global_z", 0));
}

static void set_up(world *w, const cJSON *input) {
    trial *t = w->trial;
    EACH(t, hook, w->hooks) {
        allow_fields(t, hook, "inside do");
        check_operations(t, operations, array_at(t, hook, "do"));
    }
    EACH(t, data, array_at(t, input, "nodes")) {
        add_node(w, data);
    }
    EACH(t, data, array_at(t, input, "listeners")) {
        allow_fields(t, data, LISTENER_FIELDS);
        add_listener(w, data);
    }
    run_frame(t, FRAME_SECONDS);
}

void run_events(trial *t, const cJSON *input, const cJSON *output) {
    allow_fields(t, input, "nodes listeners hooks steps");
    allow_fields(t, output, "dispatches");
    open_engine(t, (cop_engine_def){0});
    cJSON *dispatches = cJSON_CreateArray();
    world w = {.trial = t, .scene = open_scene(t), .hooks = array_at(t, input, "hooks"), .dispatches = dispatches};
    set_up(&w, input);
    EACH(t, step, array_at(t, input, "steps")) {
        const char *name = text_at(t, step, "op");
        w.calls = same_text(name, "emit") || same_text(name, "touch") ? append(dispatches, cJSON_CreateArray()) : NULL;
        run_operation(t, operations, step, &w);
    }
    /* Closing cancels the fingers that are still down, which is no part of the case. */
    w = (world){.trial = t};
    close_engine(t);
    expect_each(t, "dispatches", dispatches, field(output, "dispatches"), EXACT);
}
