/* The walk against a simple painter, while a random tree changes and holds still by turns. This is what keeps the
 * sorting, the culling, the remembered bounds and the kept buffers honest. */
#include <stdlib.h>

#include "support/picture.h"

enum { SIDE = 48, MOST = 60, TOP = 0 };

/* Every node is a rectangle under a white group of its own, so that no tint is inherited. */
typedef struct model {
    cop_node group, face;
    int parent, z, arrival;
    int global_z; /* 0 to inherit. */
    bool hidden;
} model;

static model nodes[MOST];
static int arrivals;

typedef struct stroke {
    int node, global_z;
} stroke;

static cop_color color_of(int node) {
    return RGB((uint8_t)(40 + node % 4 * 60), (uint8_t)(node / 4 % 4 * 60), (uint8_t)(node / 16 * 60));
}

static bool is_alive(int node) {
    return cop_node_is_alive(nodes[node].group);
}

static int compare_siblings(const void *a, const void *b) {
    const model *first = &nodes[*(const int *)a];
    const model *second = &nodes[*(const int *)b];
    return first->z != second->z ? first->z - second->z : first->arrival - second->arrival;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static int list_strokes(int node, int global_z, stroke *strokes, int count) {
    int children[MOST];
    int child_count = 0;
    global_z = nodes[node].global_z ? nodes[node].global_z : global_z;
    for (int i = 1; i < MOST && !nodes[node].hidden; i++) {
        if (is_alive(i) && nodes[i].parent == node) {
            children[child_count++] = i;
        }
    }
    qsort(children, (size_t)child_count, sizeof *children, compare_siblings);
    int next = 0;
    for (; next < child_count && nodes[children[next]].z < 0; next++) {
        count = list_strokes(children[next], global_z, strokes, count);
    }
    if (node != TOP && !nodes[node].hidden) {
        strokes[count++] = (stroke){node, global_z};
    }
    for (; next < child_count; next++) {
        count = list_strokes(children[next], global_z, strokes, count);
    }
    return count;
}

/* Whole positions, quarter turns and whole scales keep every edge off the pixels' centres. */
static void check_picture(void) {
    stroke strokes[MOST];
    cop_rect boxes[MOST];
    int count = list_strokes(TOP, 0, strokes, 0);
    for (int i = 0; i < count; i++) {
        boxes[i] = cop_node_world_bounds(nodes[strokes[i].node].face);
    }
    snap();
    for (int at = 0; at < SIDE * SIDE; at++) {
        int x = at % SIDE;
        int y = at / SIDE;
        int front = -1;
        for (int i = 0; i < count; i++) {
            if (cop_rect_contains(boxes[i], V((float)x + 0.5f, (float)y + 0.5f)) &&
                (front < 0 || strokes[i].global_z >= strokes[front].global_z)) {
                front = i;
            }
        }
        assert_pixel(x, y, front < 0 ? BLACK : color_of(strokes[front].node));
    }
}

static cop_vec2 random_offset(int reach) {
    float x = (float)dice(-reach, reach);
    return V(x, (float)dice(-reach, reach));
}

static int random_living(void) {
    int node = dice(0, MOST - 1);
    return is_alive(node) && dice(0, 2) > 0 ? node : TOP;
}

static void make(int node) {
    model *made = &nodes[node];
    *made = (model){.parent = random_living(), .arrival = arrivals++};
    made->z = dice(-2, 2);
    made->group =
        cop_node_create(nodes[made->parent].group, &(cop_node_def){.position = random_offset(30), .z = made->z});
    made->face = cop_rectangle_create(made->group, &(cop_rectangle_def){.size = {14, 8}, .tint = color_of(node)});
}

static void change(int node) {
    model *changed = &nodes[node];
    int value = dice(-2, 2);
    switch (dice(0, 8)) {
    case 0: cop_node_destroy(changed->group); break;
    case 1:
        changed->arrival = changed->z == value ? changed->arrival : arrivals++;
        changed->z = value;
        cop_node_set_z(changed->group, value);
        break;
    case 2:
        value = random_living();
        if (value != changed->parent && cop_node_set_parent(changed->group, nodes[value].group)) {
            changed->parent = value;
            changed->arrival = arrivals++;
        }
        take_errors();
        break;
    case 3:
        changed->hidden = value == 0;
        cop_node_set_visible(changed->group, !changed->hidden);
        break;
    case 4:
        changed->global_z = value;
        cop_node_set_global_z(changed->group, (float)value);
        if (value == 0) {
            cop_node_clear_global_z(changed->group);
        }
        break;
    case 5: cop_node_set_rotation(changed->group, (float)value * 90); break;
    case 6: cop_node_set_scale(changed->group, V(value < 0 ? -1 : 1, value == 2 ? 2 : 1)); break;
    case 7: cop_node_set_position(changed->face, random_offset(60)); break;
    default: cop_node_set_position(changed->group, random_offset(60)); break;
    }
}

TEST(a_changing_tree_is_drawn_as_a_painter_would) {
    restart_drawing((cop_engine_def){.design_size = {SIDE, SIDE}});
    for (uint64_t seed = 1; seed <= 6; seed++) {
        seed_dice(seed);
        cop_node_destroy_children(scene);
        nodes[TOP] = (model){.group = cop_node_create(scene, NULL)};
        for (int round = 0; round < 60; round++) {
            for (int i = dice(0, round % 4 == 0 ? 40 : 2); i > 0; i--) {
                int node = dice(1, MOST - 1);
                (is_alive(node) ? change : make)(node);
            }
            cop_node_set_position(nodes[TOP].group, cop_vec2_add(random_offset(50), V(24, 24)));
            frames(dice(0, 3) == 0 ? 12 : 0);
            check_picture();
        }
    }
}

/* One for each pixel of the surface. */
static cop_node fill_with_dots(cop_node dots[64 * 64]) {
    cop_node parent = cop_node_create(scene, NULL);
    for (int i = 0; i < 64 * 64; i++) {
        int row = i / 64;
        cop_rectangle_def def = {
            .size = {1, 1}, .position = {(float)(i % 64), (float)row}, .anchor = COP_ANCHOR_TOP_LEFT};
        def.tint = RGB((uint8_t)(i % 64 * 4), (uint8_t)(row * 4), 200);
        dots[i] = cop_rectangle_create(parent, &def);
    }
    return parent;
}

TEST(a_large_still_family_follows_its_parent_and_shows_any_change) {
    static cop_node dots[64 * 64];
    restart_drawing((cop_engine_def){0});
    cop_node parent = fill_with_dots(dots);
    cop_rectangle_create(scene, &(cop_rectangle_def){.size = {2, 2}, .position = {63, 63}, .tint = RED});
    snap();
    uint64_t swept = picture_hash();
    frames(15);
    snap();
    assert_int_equal(cop_engine_stats(engine).draw_calls, 2);
    assert_int_equal(picture_hash(), swept);

    cop_node_set_position(parent, V(3, 0));
    cop_node_set_opacity(parent, 0.5f);
    snap();
    assert_pixel(13, 20, RGB(20, 40, 100));
    assert_pixel(2, 20, BLACK);
    cop_node_destroy(dots[20 * 64 + 10]);
    snap();
    assert_pixel(13, 20, BLACK);
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);

    frames(15);
    cop_node_set_position(parent, V(60, 0));
    snap();
    assert_int_equal(cop_engine_stats(engine).sprites, 4 * 64 + 1);
}

TEST(actions_on_many_siblings_all_land_where_they_should) {
    enum { COUNT = 41 };
    cop_node movers[COUNT];
    for (int i = 0; i < COUNT; i++) {
        float seconds = 0.25f + (float)i / 64;
        movers[i] = cop_node_create(scene, NULL);
        cop_easing easing = (cop_easing)(i % COP_EASE_BEZIER);
        COP_RUN_ACTION(movers[i], COP_FOREVER(COP_THERE_AND_BACK(cop_ease(easing, cop_move_by(seconds, V(100, -50))))));
        COP_RUN_ACTION(movers[i], COP_FOREVER(cop_rotate_by(seconds, 90), cop_rotate_by(2 * seconds, 0)));
    }
    double times[COUNT] = {0};
    seed_dice(1);
    for (int frame = 0; frame < 600; frame++) {
        int resting = dice(0, 20 * COUNT);
        double seconds = dice(0, 50) == 0 ? 1.5 : dice(0, 4) / 128.0;
        for (int i = 0; i < COUNT; i++) {
            cop_node_set_pause_mode(movers[i], i == resting ? COP_PAUSE_ALL : COP_PAUSE_NONE);
            times[i] += i == resting ? 0 : seconds;
        }
        step(seconds);
        for (int i = 0; i < COUNT; i++) {
            double legs = times[i] / (0.25 + i / 64.0);
            double there = legs - 2 * (int)(legs / 2);
            float eased = cop_easing_at((cop_easing)(i % COP_EASE_BEZIER), (float)(there <= 1 ? there : 2 - there));
            double turning = legs - 3 * (int)(legs / 3);
            assert_near(cop_node_position(movers[i]).x, 100 * eased, 0.1);
            assert_near(cop_node_position(movers[i]).y, -50 * eased, 0.1);
            assert_near(cop_node_rotation(movers[i]), 90 * ((int)(legs / 3) + (turning < 1 ? turning : 1)), 0.01);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_changing_tree_is_drawn_as_a_painter_would),
        CASE(a_large_still_family_follows_its_parent_and_shows_any_change),
        CASE(actions_on_many_siblings_all_land_where_they_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
