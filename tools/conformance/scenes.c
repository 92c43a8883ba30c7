/* cocos2d-x's director: the scene stack, transitions and the phases of a frame, as a log of callbacks. */
#include "kinds.h"
#include "scene_log.h"

#define FRAME_SECONDS 0.125f
/* A transition in the data takes a dead tick before it moves, and one more to swap the scenes. */
#define TRANSITION_OVERHEAD (2 * FRAME_SECONDS)

typedef struct world {
    trial *trial;
    struct actor *actors;
    cJSON *log;    /* Null once the case is over. */
    cJSON *let_go; /* See expect_scene_log(). */
    int32_t frame;
    bool in_frame, ending, has_quit;
    bool log_updates, log_phases;
    cJSON *visited;       /* The names of the nodes that drew in this frame. */
    cop_task new_timer;   /* It has not had its first tick. */
    cJSON *open_question; /* The first entry of the log that waits to learn whether input arrives. */
    bool heard_input;
} world;

typedef struct actor {
    struct actor *next;
    world *world;
    cop_node node;
    const char *id;
    bool was_running; /* When the frame began. */
} actor;

/* What a callback with no node of its own writes. */
typedef struct message {
    world *world;
    const char *text;
} message;

static void write_entry(world *w, const char *who, const char *what) {
    append(w->log, new_text("%d %s%s%s", w->frame, who, *what ? "." : "", what));
}

static void on_node_event(cop_node node, cop_node_event event, void *user) {
    /* In the order of cop_node_event. */
    static const char *const names[] = {"onEnter", "onEnterTransitionDidFinish", "onExitTransitionDidStart", "onExit",
                                        "cleanup"};
    (void)node;
    actor *a = user;
    world *w = a->world;
    write_entry(w, a->id, names[event]);
    if (w->log && event == COP_NODE_CLEANUP && !(w->in_frame && a->was_running)) {
        cJSON_AddBoolToObject(w->let_go, a->id, w->in_frame);
    }
}

static void on_destroy(void *state) {
    const actor *a = *(actor **)state;
    write_entry(a->world, a->id, "destroy");
}

static void on_update(cop_node node, float seconds, void *user) {
    (void)node;
    (void)seconds;
    const actor *a = user;
    write_entry(a->world, a->id, "update");
}

static void on_visit(cop_node node, cop_canvas canvas, void *user) {
    (void)node;
    const actor *a = user;
    write_entry(a->world, a->id, "visit");
    append(a->world->visited, cJSON_CreateString(a->id));
    cop_draw_rect(canvas, (cop_rect){0, 0, 10, 10}, cop_color_hex(0xFFFFFF));
}

static void on_key(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    (void)event;
    ((world *)user)->heard_input = true;
}

static message *new_message(world *w, const char *text) {
    message *added = allocate(w->trial, 1, sizeof *added);
    *added = (message){w, text};
    return added;
}

static void say(cop_node node, void *user) {
    (void)node;
    const message *said = user;
    write_entry(said->world, said->text, "");
}

static void say_on_tick(cop_node node, float seconds, void *user) {
    (void)seconds;
    say(node, user);
}

static void say_on_event(cop_node owner, const cop_event *event, void *user) {
    (void)event;
    say(owner, user);
}

static void say_when_posted(cop_engine engine, void *user) {
    say(cop_engine_root(engine), user);
}

static actor *add_actor(world *w, cop_node node, const char *id) {
    actor *added = allocate(w->trial, 1, sizeof *added);
    *added = (actor){.next = w->actors, .world = w, .node = node, .id = id};
    w->actors = added;
    actor **state = cop_node_add_state(node, sizeof(actor *), on_destroy);
    if (state) {
        *state = added;
    }
    return added;
}

static cop_node node_at(world *w, const cJSON *op, const char *key) {
    const char *id = text_at(w->trial, op, key);
    for (const actor *a = w->actors; a; a = a->next) {
        if (same_text(a->id, id)) {
            return a->node;
        }
    }
    refuse(w->trial, "there is no node \"%s\"", id);
    return (cop_node){0};
}

static void log_visits(actor *a) {
    static const cop_node_kind visitor = {.name = "visitor", .draw = on_visit};
    if (a->world->log_phases) {
        cop_node_create_custom(a->node, NULL, &visitor, a, NULL);
    }
}

static void add_child(void *user, const cJSON *data) {
    world *w = user;
    cop_node_def def = {.z = field(data, "z") ? integer_at(w->trial, data, "z") : 0};
    cop_node child = cop_node_create(node_at(w, data, "parent"), &def);
    cop_node_watch(child, on_node_event, add_actor(w, child, text_at(w->trial, data, "id")), NULL);
}

static void remove_child(void *user, const cJSON *op) {
    world *w = user;
    if (bool_at(w->trial, op, "cleanup")) {
        cop_node_destroy(node_at(w, op, "id"));
    } else {
        cop_node_set_parent(node_at(w, op, "id"), cop_autorelease_pool(w->trial->engine));
    }
}

static cop_node create_scene(world *w, const cJSON *op) {
    trial *t = w->trial;
    cop_node scene = cop_scene_create(t->engine);
    actor *a = add_actor(w, scene, text_at(t, op, "scene"));
    cop_node_watch(scene, on_node_event, a, NULL);
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = on_key, .user = w});
    log_visits(a);
    if (w->log_updates || w->log_phases) {
        cop_schedule_update(scene, &(cop_update_def){.fn = on_update, .user = a});
    }
    EACH(t, child, field(op, "children") ? array_at(t, op, "children") : NULL) {
        allow_fields(t, child, "id parent z");
        add_child(w, child);
    }
    return scene;
}

static const cop_transition_def *transition_of(trial *t, const cJSON *op) {
    /* In the order of cop_transition_type. */
    static const char *const kinds[] = {"fade", "slide"};
    if (!field(op, "transition")) {
        return NULL;
    }
    cop_transition_def *def = allocate(t, 1, sizeof *def);
    def->type = (cop_transition_type)choice_at(t, op, "transition", kinds, COUNT_OF(kinds));
    def->duration = float_at(t, op, "duration") + TRANSITION_OVERHEAD;
    return def;
}

static cop_engine engine_of(void *user) {
    return ((world *)user)->trial->engine;
}

static void push(void *user, const cJSON *op) {
    world *w = user;
    cop_director_push(engine_of(w), create_scene(w, op), transition_of(w->trial, op));
}

static void replace(void *user, const cJSON *op) {
    world *w = user;
    cop_director_replace(engine_of(w), create_scene(w, op), transition_of(w->trial, op));
}

static void pop(void *user, const cJSON *op) {
    (void)op;
    cop_director_pop(engine_of(user), NULL);
}

static void pop_to_root(void *user, const cJSON *op) {
    (void)op;
    cop_director_pop_to_root(engine_of(user), NULL);
}

static void pop_to_level(void *user, const cJSON *op) {
    world *w = user;
    cop_director_pop_to_level(engine_of(w), count_at(w->trial, op, "level"), NULL);
}

static void set_paused(void *user, const cJSON *op) {
    world *w = user;
    cop_director_set_paused(engine_of(w), same_text(text_at(w->trial, op, "op"), "pause"));
}

static void end(void *user, const cJSON *op) {
    (void)op;
    world *w = user;
    w->ending = true;
    cop_engine_quit(engine_of(w));
}

/* Copra's notification node is there from the start and always runs, so it has no comings and goings to log. */
static void overlay(void *user, const cJSON *op) {
    world *w = user;
    cop_node node = cop_node_create(cop_director_notification_node(engine_of(w)), NULL);
    log_visits(add_actor(w, node, text_at(w->trial, op, "id")));
}

static void create_orphan(void *user, const cJSON *op) {
    world *w = user;
    add_actor(w, cop_node_create(cop_autorelease_pool(engine_of(w)), NULL), text_at(w->trial, op, "id"));
}

static void probes(void *user, const cJSON *op) {
    world *w = user;
    cop_node scene = node_at(w, op, "scene");
    COP_RUN_ACTION(scene, cop_call(say, new_message(w, "action")));
    w->new_timer = cop_schedule_timer(scene, &(cop_timer_def){.fn = say_on_tick, .user = new_message(w, "timer")});
    cop_task_set_paused(w->new_timer, true);
    cop_engine_post(engine_of(w), say_when_posted, new_message(w, "posted"), NULL);
}

/* Presses a key. Whether a scene hears it shows at the very start of the next frame, which then fills in the entry. */
static void ask_events_enabled(void *user, const cJSON *op) {
    (void)op;
    world *w = user;
    cop_event press = {.type = COP_EVENT_KEY, .phase = COP_PHASE_BEGAN, .key.code = COP_KEY_SPACE};
    cop_input_inject(engine_of(w), &press);
    press.phase = COP_PHASE_ENDED;
    cop_input_inject(engine_of(w), &press);
    cJSON *entry = append(w->log, new_text("%d events=off", w->frame));
    w->open_question = w->open_question ? w->open_question : entry;
}

static void answer_questions(world *w, int32_t asked_after) {
    cJSON *off = new_text("%d events=off", asked_after);
    cJSON *on = new_text("%d events=on", asked_after);
    for (cJSON *entry = w->open_question; entry && w->heard_input; entry = entry->next) {
        if (cJSON_Compare(entry, off, true)) {
            cJSON_SetValuestring(entry, cJSON_GetStringValue(on));
        }
    }
    cJSON_Delete(off);
    cJSON_Delete(on);
    w->open_question = NULL;
    w->heard_input = false;
}

/* Rendering calls no game code. A node counts as rendered if what it drew in its visit is among the frame's sprites. */
static void log_renders(world *w) {
    if (cop_engine_stats(engine_of(w)).sprites >= item_count(w->visited)) {
        EACH(w->trial, name, w->visited) {
            write_entry(w, name->valuestring, "render");
        }
    }
}

static void run_one_frame(world *w) {
    for (actor *a = w->actors; a; a = a->next) {
        a->was_running = cop_node_is_alive(a->node) && cop_node_is_running(a->node);
    }
    w->frame++;
    w->visited = cJSON_CreateArray();
    w->in_frame = true;
    w->has_quit = !cop_engine_step(engine_of(w), FRAME_SECONDS);
    log_renders(w);
    answer_questions(w, w->frame - 1);
    if (cop_task_is_alive(w->new_timer)) {
        cop_task_set_paused(w->new_timer, false);
    }
    if (w->ending) {
        close_engine(w->trial);
    }
    w->in_frame = false;
    cJSON_Delete(w->visited);
    w->visited = NULL;
}

static void frames(void *user, const cJSON *op) {
    world *w = user;
    for (int32_t left = count_at(w->trial, op, "n"); left > 0 && !w->has_quit && !w->trial->broken; left--) {
        run_one_frame(w);
    }
}

static const operation operations[] = {
    {"run", "op scene children keep_zero_dt_frame", push},
    {"push", "op scene children transition duration", push},
    {"replace", "op scene children transition duration", replace},
    {"pop", "op", pop},
    {"pop_to_root", "op", pop_to_root},
    {"pop_to_level", "op level", pop_to_level},
    {"pause", "op", set_paused},
    {"resume", "op", set_paused},
    {"end", "op", end},
    {"add_child", "op id parent z", add_child},
    {"remove_child", "op id cleanup", remove_child},
    {"overlay", "op id", overlay},
    {"create_orphan", "op id", create_orphan},
    {"probes", "op scene", probes},
    {"ask_events_enabled", "op", ask_events_enabled},
    {"frames", "op n", frames},
    {0},
};

static void log_phase(world *w, cop_event_type type, const char *text) {
    cop_listener_def def = {.type = type, .fn = say_on_event, .user = new_message(w, text)};
    cop_listen(cop_engine_root(engine_of(w)), &def);
}

void run_scenes(trial *t, const cJSON *input, const cJSON *output) {
    allow_fields(t, input, "steps log_updates log_frame_phases");
    allow_fields(t, output, "log");
    cJSON *log = cJSON_CreateArray();
    world w = {.trial = t, .log = log, .let_go = cJSON_CreateObject()};
    w.log_updates = bool_or(t, input, "log_updates", false);
    w.log_phases = bool_or(t, input, "log_frame_phases", false);
    open_engine(t, (cop_engine_def){0});
    if (w.log_phases) {
        log_phase(&w, COP_EVENT_AFTER_UPDATE, "director_after_update");
        log_phase(&w, COP_EVENT_AFTER_VISIT, "director_after_visit");
        log_phase(&w, COP_EVENT_AFTER_DRAW, "director_after_draw");
    }
    EACH(t, step, array_at(t, input, "steps")) {
        const char *name = text_at(t, step, "op");
        run_operation(t, operations, step, &w);
        if (!same_text(name, "frames") && !same_text(name, "ask_events_enabled")) {
            append(log, new_text("%d (%s returned)", w.frame, name));
        }
    }
    w.log = NULL;
    if (w.open_question && !w.has_quit) {
        run_one_frame(&w);
    }
    close_engine(t);
    expect_scene_log(t, log, array_at(t, output, "log"), w.let_go);
    cJSON_Delete(w.let_go);
    cJSON_Delete(log);
}
