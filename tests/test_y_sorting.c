/* Y-sorting: the order that is drawn, and that pointers follow it. */
#include <stdlib.h>

#include "support/picture.h"

static void note_draw(cop_node node, cop_canvas canvas UNUSED, void *user UNUSED) {
    note("%s", cop_node_name(node));
}

/* It notes its name when it is drawn. */
static cop_node mark(cop_node parent, const char *name, float y, int32_t z) {
    static const cop_node_kind kind = {.draw = note_draw};
    return cop_node_create_custom(parent, &(cop_node_def){.name = name, .position = {0, y}, .z = z}, &kind, NULL, NULL);
}

static cop_node sorting(cop_node node) {
    cop_node_set_y_sorting(node, true);
    return node;
}

static void assert_drawn(const char *names) {
    frames(1);
    assert_log(names);
}

TEST(children_are_drawn_by_their_feet_within_each_z) {
    cop_node field = sorting(mark(scene, "field", 100, 0));
    cop_node low = mark(field, "low", 30, 0);
    mark(field, "high", -10, 0);
    mark(field, "level", 30, 0);
    mark(field, "cloud", -50, 1);
    mark(field, "stain", 90, -1);
    assert_true(cop_node_is_y_sorting(field));
    assert_drawn("stain field high low level cloud");

    cop_node_set_y_sort_offset(low, 0.25f);
    assert_near(cop_node_y_sort_offset(low), 0.25, 0);
    assert_drawn("stain field high level low cloud");
    cop_node_set_position(low, V(0, -11));
    assert_drawn("stain field low high level cloud");

    /* The sort is in the field's own space. */
    cop_node_set_rotation(field, 180);
    assert_drawn("stain field low high level cloud");
    cop_node_set_position(low, V(0, 99));
    cop_node_set_y_sorting(field, false);
    assert_drawn("stain field low high level cloud");
}

TEST(a_child_stays_together_unless_it_has_the_switch_too) {
    cop_node field = sorting(cop_node_create(scene, NULL));
    mark(field, "tree", 20, 0);
    cop_node herd = mark(field, "herd", 10, 0);
    mark(herd, "ewe", 8, 0);
    mark(herd, "lamb", -20, 0);
    mark(herd, "shadow", 50, -1);
    assert_drawn("shadow herd ewe lamb tree");
    sorting(herd);
    assert_drawn("shadow lamb herd ewe tree");
    cop_node_set_scale(herd, V(1, 2));
    assert_drawn("shadow lamb herd tree ewe");
    cop_node_set_z(herd, 1);
    assert_drawn("tree shadow lamb herd ewe");

    cop_node_set_z(herd, 0);
    cop_node_set_size(herd, V(500, 500));
    cop_node_set_clipping(herd, true);
    assert_drawn("shadow herd lamb ewe tree");
}

TEST(a_node_joins_the_outer_sort_again_once_its_mask_has_gone) {
    cop_node field = sorting(cop_node_create(scene, NULL));
    mark(field, "tree", 20, 0);
    cop_node herd = sorting(cop_node_create(field, NULL));
    mark(herd, "ewe", 30, 0);
    for (int destroyed = 0; destroyed < 2; destroyed++) {
        cop_node mask = sorting(cop_rectangle_create(herd, &(cop_rectangle_def){.size = {500, 500}}));
        cop_node_set_mask(herd, mask, COP_MASK_INSIDE);
        assert_drawn("ewe tree");
        if (destroyed) {
            cop_node_destroy(mask);
            assert_drawn("tree ewe");
        } else {
            cop_node_set_parent(mask, field);
            cop_node lamb = mark(mask, "lamb", 25, 0);
            assert_drawn("tree lamb ewe");
            cop_node_destroy(lamb);
        }
    }
}

static void move_down(cop_node node, float seconds UNUSED, void *user UNUSED) {
    cop_node_set_position(node, cop_vec2_add(cop_node_position(node), V(0, 100)));
}

TEST(an_interpolated_node_sorts_where_it_is_drawn) {
    sorting(scene);
    cop_node runner = mark(scene, "runner", 0, 0);
    mark(scene, "post", 50, 0);
    cop_node_set_interpolated(runner, true);
    cop_schedule_fixed_update(runner, &(cop_update_def){.fn = move_down});
    step(1.25 * FRAME);
    assert_near(cop_node_position(runner).y, 100, 0);
    assert_log("runner post");
    step(0.5 * FRAME);
    assert_log("post runner");
}

static void destroy_and_replace(cop_node node, cop_canvas canvas UNUSED, void *user) {
    cop_node *victim = user;
    if (cop_node_is_alive(*victim)) {
        cop_node_destroy(*victim);
        for (int i = 0; i < 100; i++) {
            cop_rectangle_create(cop_node_parent(node), &(cop_rectangle_def){.size = {4, 4}});
        }
    }
}

TEST(a_draw_callback_may_destroy_what_has_been_sorted) {
    static const cop_node_kind kind = {.draw = destroy_and_replace};
    cop_node victim = sorting(mark(sorting(scene), "victim", 20, 0));
    mark(victim, "child", 5, 0);
    mark(scene, "last", 30, 0);
    cop_node_create_custom(scene, &(cop_node_def){.position = {0, 10}}, &kind, &victim, NULL);
    assert_drawn("last");
    assert_int_equal(cop_engine_stats(engine).sprites, 0);
    assert_drawn("last");
    assert_int_equal(cop_engine_stats(engine).sprites, 100);
}

TEST(a_bad_offset_is_refused_and_a_new_node_has_none) {
    cop_node node = cop_node_create(scene, NULL);
    cop_node_set_y_sort_offset(node, 7);
    cop_node_set_y_sort_offset(node, strtof("inf", NULL));
    assert_error("not finite");
    assert_near(cop_node_y_sort_offset(node), 7, 0);
    for (int i = 0; i < 100; i++) {
        cop_node_destroy(node);
        node = cop_node_create(scene, NULL);
        assert_near(cop_node_y_sort_offset(node), 0, 0);
        cop_node_set_y_sort_offset(node, 7);
    }
    cop_node_destroy(node);
    cop_node_set_y_sorting(node, true);
    assert_error("destroyed");
}

/* The rest checks random trees against a painter that follows the manual's words. */

enum { SIDE = 48, MOST = 70, TOP = 0, WIDTH = 22, HEIGHT = 18 };

typedef struct model {
    cop_node node;
    int parent, z, arrival;
    int y, offset;
    bool sorts, clips;
    int global_z; /* 0 to inherit. */
} model;

static model nodes[MOST];
static int arrivals;

/* A node with all beneath it, or the node alone. */
typedef struct entry {
    int node, z, y, place;
    bool alone;
} entry;

typedef struct entries {
    entry items[2 * MOST];
    int count;
} entries;

static int compare_entries(const void *first, const void *second) {
    const entry *a = first;
    const entry *b = second;
    if (a->z != b->z) {
        return a->z - b->z;
    }
    return a->y != b->y ? a->y - b->y : a->place - b->place;
}

static void append(entries *list, entry added) {
    added.place = list->count;
    list->items[list->count++] = added;
}

/* NOLINTBEGIN(misc-no-recursion) */

/* Lists a node and its children in the tree's order. `z` and `y` are the node's in the space of the sort. */
static void list_members(entries *list, entry owner, int z, int y) {
    entries members = {.items = {{owner.node, .place = -1}}, .count = 1};
    for (int i = 1; i < MOST; i++) {
        if (cop_node_is_alive(nodes[i].node) && nodes[i].parent == owner.node) {
            members.items[members.count++] = (entry){i, nodes[i].z, .place = nodes[i].arrival};
        }
    }
    qsort(members.items, (size_t)members.count, sizeof(entry), compare_entries);
    for (int i = 0; i < members.count; i++) {
        const model *child = &nodes[members.items[i].node];
        entry own = {members.items[i].node, z + child->z, y + child->y + child->offset};
        if (own.node == owner.node) {
            owner.alone = true;
            append(list, owner);
        } else if (nodes[owner.node].sorts && child->sorts && !child->clips) {
            list_members(list, own, own.z, y + child->y);
        } else {
            append(list, own);
        }
    }
}

static void paint(entries *painted, int node) {
    entries list = {0};
    list_members(&list, (entry){node, 0, -100000}, 0, 0);
    if (nodes[node].sorts) {
        qsort(list.items, (size_t)list.count, sizeof(entry), compare_entries);
    }
    for (int i = 0; i < list.count; i++) {
        if (list.items[i].alone) {
            append(painted, list.items[i]);
        } else {
            paint(painted, list.items[i].node);
        }
    }
}

static int global_z_of(int node) {
    return nodes[node].global_z || node == TOP ? nodes[node].global_z : global_z_of(nodes[node].parent);
}

/* NOLINTEND(misc-no-recursion) */

static cop_color color_of(int node) {
    return RGB((uint8_t)(40 + node % 5 * 50), (uint8_t)(node / 5 % 5 * 60), (uint8_t)(node / 25 * 60));
}

/* Every node is white, so that it passes no tint on, and has a texture of its own colour. */
static cop_texture textures[MOST];

static int front_at(const entries *painted, cop_vec2 point) {
    int front = -1;
    for (int i = 0; i < painted->count; i++) {
        int node = painted->items[i].node;
        if (cop_node_hit_test(nodes[node].node, point) && (front < 0 || global_z_of(node) >= global_z_of(front))) {
            front = node;
        }
    }
    return front;
}

static int picked;

static void take_pointer(cop_node owner UNUSED, const cop_event *event, void *user) {
    picked = (int)((const model *)user - nodes);
    cop_event_swallow(event);
}

static void check_picture_and_picking(void) {
    entries painted = {0};
    paint(&painted, TOP);
    /* Pointers come first, so they see changes that have not been drawn yet. */
    for (int i = 0; i < 6; i++) {
        float x = (float)dice(0, SIDE - 1);
        cop_vec2 point = {x + 0.5f, (float)dice(0, SIDE - 1) + 0.5f};
        picked = -1;
        cop_input_inject(engine, &(cop_event){COP_EVENT_POINTER, COP_PHASE_BEGAN, .pointer.position = point});
        cop_input_inject(engine, &(cop_event){COP_EVENT_POINTER, COP_PHASE_ENDED, .pointer.position = point});
        frames(1);
        assert_int_equal(picked, front_at(&painted, point));
    }
    snap();
    for (int y = 0; y < SIDE; y += 2) {
        for (int x = 0; x < SIDE; x += 2) {
            int front = front_at(&painted, V((float)x + 0.5f, (float)y + 0.5f));
            assert_pixel(x, y, front < 0 ? BLACK : color_of(front));
        }
    }
}

static int random_living(void) {
    int node = dice(0, MOST - 1);
    return cop_node_is_alive(nodes[node].node) && dice(0, 3) > 0 ? node : TOP;
}

static void make(int node, cop_node parent, cop_vec2 position) {
    model *made = &nodes[node];
    made->node = cop_sprite_create(
        parent,
        &(cop_sprite_def){.texture = textures[node], .size = {WIDTH, HEIGHT}, .position = position, .z = made->z});
    cop_node_set_y_sorting(made->node, made->sorts);
    cop_listen(made->node, &(cop_listener_def){COP_EVENT_POINTER, .fn = take_pointer, .user = made, .hit_test = true});
}

static void change(int node) {
    model *changed = &nodes[node];
    int value = dice(-1, 1);
    switch (dice(0, 9)) {
    case 0: cop_node_destroy(changed->node); break;
    case 1:
        changed->arrival = changed->z == value ? changed->arrival : arrivals++;
        changed->z = value;
        cop_node_set_z(changed->node, value);
        break;
    case 2:
        value = random_living();
        if (value != changed->parent && cop_node_set_parent(changed->node, nodes[value].node)) {
            changed->parent = value;
            changed->arrival = arrivals++;
        }
        take_errors();
        break;
    case 3:
        changed->sorts = value != 0;
        cop_node_set_y_sorting(changed->node, changed->sorts);
        break;
    case 4:
        changed->clips = value == 0;
        cop_node_set_clipping(changed->node, changed->clips);
        break;
    case 5:
        changed->global_z = dice(0, 2) == 0 ? value : 0;
        cop_node_set_global_z(changed->node, (float)changed->global_z);
        if (changed->global_z == 0) {
            cop_node_clear_global_z(changed->node);
        }
        break;
    case 6:
        changed->offset = 4 * value;
        cop_node_set_y_sort_offset(changed->node, (float)changed->offset);
        break;
    default:
        changed->y = 4 * dice(-8, 8);
        cop_node_set_position(changed->node, V(cop_node_position(changed->node).x, (float)changed->y));
        break;
    }
}

TEST(a_changing_tree_is_drawn_and_picked_as_the_manual_says) {
    restart_drawing((cop_engine_def){.design_size = {SIDE, SIDE}});
    for (int node = 0; node < MOST; node++) {
        textures[node] = solid_texture(2, 2, color_of(node));
    }
    for (uint64_t seed = 1; seed <= 5; seed++) {
        seed_dice(seed);
        cop_node_destroy_children(scene);
        nodes[TOP] = (model){.sorts = true};
        make(TOP, scene, V(24, 24));
        for (int round = 0; round < 30; round++) {
            for (int i = dice(1, round % 4 == 0 ? 80 : 3); i > 0; i--) {
                int node = dice(1, MOST - 1);
                if (cop_node_is_alive(nodes[node].node)) {
                    change(node);
                    continue;
                }
                nodes[node] = (model){.parent = random_living(), .arrival = arrivals++};
                nodes[node].y = 4 * dice(-6, 6);
                nodes[node].sorts = dice(0, 1);
                make(node, nodes[nodes[node].parent].node, V((float)dice(-14, 14), (float)nodes[node].y));
            }
            frames(dice(0, 4) == 0 ? 16 : 0);
            check_picture_and_picking();
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(children_are_drawn_by_their_feet_within_each_z),
        CASE(a_child_stays_together_unless_it_has_the_switch_too),
        CASE(a_node_joins_the_outer_sort_again_once_its_mask_has_gone),
        CASE(an_interpolated_node_sorts_where_it_is_drawn),
        CASE(a_draw_callback_may_destroy_what_has_been_sorted),
        CASE(a_bad_offset_is_refused_and_a_new_node_has_none),
        CASE(a_changing_tree_is_drawn_and_picked_as_the_manual_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
