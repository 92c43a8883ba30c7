/* The growth table's rows for listeners. An event that all must hear, or be hit-tested for, is sent only a few times.
 */
#include "growth.h"

#define SHARED_NAME "shared"

static void hear(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    (void)event;
    (void)user;
}

static void stop(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    (void)user;
    cop_event_stop(event);
}

static void stop_once(cop_node owner, const cop_event *event, void *user) {
    stop(owner, event, NULL);
    cop_listener_cancel(((const item *)user)->listener);
}

static void claim(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    (void)user;
    cop_event_claim(event);
}

static void listen_on_host(item *it, const char *name, cop_event_fn fn) {
    it->listener = cop_listen(it->host, &(cop_listener_def){.name = name, .fn = fn, .user = it});
}

static void add(trial *t, int i) {
    listen_on_host(&t->items[i], SHARED_NAME, hear);
}

static void add_stopper(trial *t, int i) {
    listen_on_host(&t->items[i], SHARED_NAME, stop);
}

static void add_single_use(trial *t, int i) {
    listen_on_host(&t->items[i], SHARED_NAME, stop_once);
}

static void add_stopper_with_priority(trial *t, int i) {
    make_node(t, i);
    cop_listen(t->items[i].node, &(cop_listener_def){.name = SHARED_NAME, .fn = stop, .priority = 1 + i});
}

static void add_named(trial *t, int i) {
    listen_on_host(&t->items[i], t->items[i].name, hear);
}

static void add_to_node(trial *t, int i) {
    make_node(t, i);
    cop_listen(t->items[i].node, &(cop_listener_def){.name = SHARED_NAME, .fn = hear});
}

static void add_to_few_nodes(trial *t, int i) {
    make_node(t, i);
    if (is_one_of_few(t, i)) {
        cop_listen(t->items[i].node, &(cop_listener_def){.name = SHARED_NAME, .fn = hear});
    }
}

static void add_to_y_sorted(trial *t, int i) {
    make_y_sorted(t, i);
    cop_listen(t->items[i].node, &(cop_listener_def){.name = SHARED_NAME, .fn = hear});
}

static void add_to_few_y_sorted(trial *t, int i) {
    (is_one_of_few(t, i) ? add_to_y_sorted : make_y_sorted)(t, i);
}

static void add_named_to_node(trial *t, int i) {
    make_node(t, i);
    cop_listen(t->items[i].node, &(cop_listener_def){.name = t->items[i].name, .fn = hear});
}

static void cancel(trial *t, int i) {
    cop_listener_cancel(scattered(t, i)->listener);
}

static void emit(trial *t, int i) {
    (void)i;
    cop_emit(t->engine, SHARED_NAME, NULL);
}

static void emit_a_few(trial *t, int i) {
    if (is_one_of_few(t, i)) {
        emit(t, i);
    }
}

static void emit_named(trial *t, int i) {
    cop_emit(t->engine, t->items[i].name, NULL);
}

static void add_emit_cancel(trial *t, int i) {
    add(t, i);
    emit(t, i);
    cop_listener_cancel(t->items[i].listener);
}

static void set_priority(trial *t, int i) {
    cop_listener_set_priority(scattered(t, i)->listener, i);
    emit_a_few(t, i);
}

static void set_z(trial *t, int i) {
    cop_node_set_z(scattered(t, i)->node, 1 + (int32_t)random_below(100));
}

static void set_z_and_emit(trial *t, int i) {
    set_z(t, i);
    emit(t, i);
}

static void set_z_and_emit_a_few(trial *t, int i) {
    set_z(t, i);
    emit_a_few(t, i);
}

static void set_z_and_emit_named(trial *t, int i) {
    set_z(t, i);
    emit_named(t, i);
}

static void move(trial *t, int i) {
    cop_node_set_position(t->items[i].node, scattered(t, i)->place);
}

static void move_and_emit(trial *t, int i) {
    move(t, i);
    emit(t, i);
}

static void move_and_emit_a_few(trial *t, int i) {
    move(t, i);
    emit_a_few(t, i);
}

static void set_parent_and_emit(trial *t, int i) {
    cop_node_set_parent(scattered(t, i)->node, t->root);
    emit(t, i);
}

static void set_parent_and_emit_a_few(trial *t, int i) {
    cop_node_set_parent(scattered(t, i)->node, t->root);
    emit_a_few(t, i);
}

/* Spread, each has a box of its own. Piled, they are all on one node and hear the pointer anywhere. */
static void add_for_pointer(trial *t, int i, cop_event_type type, cop_event_fn fn) {
    make_node(t, i);
    bool spread = t->chosen == SPREAD;
    cop_listen(spread ? t->items[i].node : t->items[i].host,
               &(cop_listener_def){.type = type, .fn = fn, .hit_test = spread});
}

static void add_pointer(trial *t, int i) {
    add_for_pointer(t, i, COP_EVENT_POINTER, claim);
}

static void add_hover(trial *t, int i) {
    add_for_pointer(t, i, COP_EVENT_HOVER, hear);
}

static void add_tap(trial *t, int i) {
    add_for_pointer(t, i, COP_EVENT_TAP, hear);
}

static void add_drag(trial *t, int i) {
    add_for_pointer(t, i, COP_EVENT_DRAG, hear);
}

static void inject(const trial *t, cop_phase phase, cop_vec2 position) {
    cop_input_inject(
        t->engine,
        &(cop_event){.type = COP_EVENT_POINTER, .phase = phase, .pointer = {.id = COP_MOUSE_ID, .position = position}});
}

static void click(trial *t, int i) {
    if (i == 0) {
        inject(t, COP_PHASE_BEGAN, t->items[i].place);
        inject(t, COP_PHASE_ENDED, t->items[i].place);
    }
}

static void drag(trial *t, int i) {
    if (i == 0) {
        inject(t, COP_PHASE_BEGAN, t->items[i].place);
    } else if (is_one_of_few(t, i)) {
        inject(t, COP_PHASE_CHANGED, t->items[i].place);
    } else if (i == t->count - 1) {
        inject(t, COP_PHASE_ENDED, t->items[i].place);
    }
}

const row listener_rows[] = {
    {"add", SPREAD | PILED, NULL, add},
    {"cancel", SPREAD | PILED, add, cancel},
    {"set priority", SPREAD | PILED, add, set_priority},
    {"emit to all", SPREAD | PILED, add, emit_a_few},
    {"emit, stopped by the first", SPREAD | PILED, add_stopper, emit},
    {"emit, stopped by one that then cancels itself", SPREAD | PILED, add_single_use, emit},
    {"add, emit and cancel in turn", SPREAD | PILED, NULL, add_emit_cancel},
    {"add with distinct names", SPREAD | PILED, NULL, add_named},
    {"cancel with distinct names", SPREAD | PILED, add_named, cancel},
    {"emit distinct names", SPREAD | PILED, add_named, emit_named},
    {"emit distinct names between changes of z", SPREAD | PILED, add_named_to_node, set_z_and_emit_named},
    {"emit to a few between changes of z", SPREAD | PILED, add_to_few_nodes, set_z_and_emit},
    {"emit by priority, stopped, between changes of z", SPREAD | PILED, add_stopper_with_priority, set_z_and_emit},
    {"emit to all between changes of z", SPREAD | PILED, add_to_node, set_z_and_emit_a_few},
    {"emit to a few between changes of parent", SPREAD | PILED, add_to_few_nodes, set_parent_and_emit},
    {"emit to all between changes of parent", SPREAD | PILED, add_to_node, set_parent_and_emit_a_few},
    {"emit to a few between y-sorted moves", SPREAD | PILED, add_to_few_y_sorted, move_and_emit},
    {"emit to all between y-sorted moves", SPREAD | PILED, add_to_y_sorted, move_and_emit_a_few},
    {"press and release", SPREAD | PILED, add_pointer, click},
    {"move a claimed pointer", SPREAD | PILED, add_pointer, drag},
    {"hover", SPREAD | PILED, add_hover, drag},
    {"tap", SPREAD | PILED, add_tap, click},
    {"drag", SPREAD | PILED, add_drag, drag},
    {0},
};
