/* The growth table's rows for nodes. */
#include "growth.h"

/* An operation that must climb or descend a whole chain is done only at its ends. */
static bool is_top(const trial *t, int i) {
    return t->chosen != DEEP || i % (t->count / CHAIN_COUNT) == 0;
}

static bool is_tip(const trial *t, int i) {
    return is_top(t, i + 1);
}

void make_node(trial *t, int i) {
    item *it = &t->items[i];
    cop_rectangle_def square = {.size = {16, 16}, .position = is_top(t, i) ? it->place : (cop_vec2){1, 1}};
    it->node = cop_rectangle_create(is_top(t, i) ? it->host : t->items[i - 1].node, &square);
}

static void make_named(trial *t, int i) {
    make_node(t, i);
    cop_node_set_name(t->items[i].node, t->items[i].name);
}

static void destroy(trial *t, int i) {
    cop_node node = scattered(t, i)->node;
    if (cop_node_is_alive(node)) {
        cop_node_destroy(node);
    }
}

static void destroy_children(trial *t, int i) {
    cop_node_destroy_children(t->items[i].host);
}

static void replace(trial *t, int i) {
    cop_node_destroy(t->items[i].node);
    make_node(t, i);
}

static void set_parent(trial *t, int i) {
    cop_node_set_parent(scattered(t, i)->node, t->root);
}

static void set_position(trial *t, int i) {
    cop_node_set_position(scattered(t, i)->node, (cop_vec2){2, 2});
}

static void set_z(trial *t, int i) {
    cop_node_set_z(t->items[i].node, (int32_t)(scattered(t, i) - t->items) - t->count / 2);
}

void make_y_sorted(trial *t, int i) {
    make_node(t, i);
    cop_node_set_y_sorting(t->root, true);
    cop_node_set_y_sorting(cop_node_parent(t->items[i].node), true);
}

static void move_far(trial *t, int i) {
    cop_node_set_position(t->items[i].node, scattered(t, i)->place);
}

static void set_global_z(trial *t, int i) {
    cop_node_set_global_z(t->items[i].node, scattered(t, i)->place.y);
}

static void set_opacity(trial *t, int i) {
    cop_node_set_opacity(t->items[i].node, 0.99f);
}

static void hide(trial *t, int i) {
    cop_node_set_visible(t->items[i].node, false);
}

static void switch_off_and_on(trial *t, int i) {
    if (is_top(t, i)) {
        cop_node_set_active(t->items[i].node, false);
        cop_node_set_active(t->items[i].node, true);
    }
}

static void pause_and_resume(trial *t, int i) {
    if (is_top(t, i)) {
        cop_node_set_pause_mode(t->items[i].node, COP_PAUSE_ALL);
        cop_node_set_pause_mode(t->items[i].node, COP_PAUSE_NONE);
    }
}

static void iterate(trial *t, int i) {
    if (t->chosen == SPREAD || is_one_of_few(t, i)) {
        for (cop_children it = cop_node_children(t->items[i].host); cop_children_next(&it);) {
        }
    }
}

static void iterate_and_set_z(trial *t, int i) {
    if (t->chosen == SPREAD || i == 0) {
        for (cop_children it = cop_node_children(t->items[i].host); cop_children_next(&it);) {
            cop_node_set_z(it.node, 1 + (int32_t)random_below(100));
        }
    }
}

static void destroy_first_child(trial *t, int i) {
    cop_children it = cop_node_children(t->items[i].host);
    cop_children_next(&it);
    cop_node_destroy(it.node);
}

static void create_and_count(trial *t, int i) {
    make_node(t, i);
    cop_node_child_count(t->items[i].host);
}

static void find(trial *t, int i) {
    if (is_tip(t, i)) {
        cop_node_find(t->root, t->items[i].name);
    }
}

static void make_namesake(trial *t, int i) {
    make_node(t, i);
    cop_node_set_name(t->items[i].node, "bar");
}

static void find_namesake(trial *t, int i) {
    cop_node_find(t->items[i].host, "bar");
}

static void ignore(cop_node node, cop_node_event event, void *user) {
    (void)node;
    (void)event;
    (void)user;
}

static void watch(trial *t, int i) {
    cop_node_watch(t->items[i].host, ignore, NULL, NULL);
}

static void make_watched(trial *t, int i) {
    make_node(t, i);
    cop_node_watch(t->items[i].node, ignore, NULL, NULL);
}

static void destroy_host(trial *t, int i) {
    if (cop_node_is_alive(t->items[i].host)) {
        cop_node_destroy(t->items[i].host);
    }
}

static void move_and_transform(trial *t, int i) {
    set_position(t, i);
    if (is_tip(t, i)) {
        cop_node_world_transform(t->items[i].node);
    }
}

static void hit_test(trial *t, int i) {
    if (is_tip(t, i)) {
        cop_node_hit_test(t->items[i].node, t->items[i].place);
    }
}

const row node_rows[] = {
    {"create", SPREAD | PILED | DEEP, NULL, make_node},
    {"create and count children", SPREAD | PILED, NULL, create_and_count},
    {"destroy", SPREAD | PILED | DEEP, make_node, destroy},
    {"destroy children", SPREAD | PILED | DEEP, make_node, destroy_children},
    {"destroy the first child", SPREAD | PILED, make_node, destroy_first_child},
    {"destroy and create in turn", SPREAD | PILED, make_node, replace},
    {"set parent", SPREAD | PILED | DEEP, make_node, set_parent},
    {"set position", SPREAD | PILED | DEEP, make_node, set_position},
    {"set z", SPREAD | PILED | DEEP, make_node, set_z},
    {"set global z", SPREAD | PILED | DEEP, make_node, set_global_z},
    {"create under y-sorting", SPREAD | PILED | DEEP, NULL, make_y_sorted},
    {"move under y-sorting", SPREAD | PILED, make_y_sorted, move_far},
    {"set opacity", SPREAD | PILED | DEEP, make_node, set_opacity},
    {"hide", SPREAD | PILED | DEEP, make_node, hide},
    {"switch off and on", SPREAD | PILED | DEEP, make_node, switch_off_and_on},
    {"pause and resume", SPREAD | PILED | DEEP, make_node, pause_and_resume},
    {"iterate", SPREAD | PILED, make_node, iterate},
    {"iterate and set z", SPREAD | PILED, make_node, iterate_and_set_z},
    {"create with a name", SPREAD | PILED, NULL, make_named},
    {"find by name", SPREAD | PILED | DEEP, make_named, find},
    {"find a name that all share", SPREAD | PILED, make_namesake, find_namesake},
    {"destroy, with a name that all share", SPREAD | PILED, make_namesake, destroy},
    {"watch", SPREAD | PILED, NULL, watch},
    {"destroy a watched node", SPREAD | PILED, watch, destroy_host},
    {"destroy watched children", SPREAD | PILED | DEEP, make_watched, destroy_children},
    {"world transform between moves", SPREAD | PILED | DEEP, make_node, move_and_transform},
    {"hit test", SPREAD | PILED | DEEP, make_node, hit_test},
    {0},
};
