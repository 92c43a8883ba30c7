/* Hitboxes and bodies follow their nodes through random changes to the tree. Where they should be comes from the nodes'
 * own transforms. */
#include "rig.h"

enum { NODES = 30, ROUNDS = 5000, HALF_SIDE = 40 };

static cop_node nodes[NODES];

static bool lies_within(cop_node node, cop_node above) {
    while (!COP_IS_NULL(node) && !COP_SAME(node, above)) {
        node = cop_node_parent(node);
    }
    return !COP_IS_NULL(node);
}

static bool is_in_play(cop_node node) {
    bool in_play = cop_node_is_alive(node) && lies_within(node, stage);
    for (; in_play && !COP_SAME(node, stage); node = cop_node_parent(node)) {
        in_play = cop_node_is_active(node);
    }
    return in_play;
}

/* A node has both a hitbox and a body, or neither. */
static void toggle_shapes(cop_node node) {
    if (cop_node_has_body(node)) {
        cop_body_remove(node);
        cop_hitbox_remove(node);
    } else if (lies_within(node, stage)) {
        cop_body_def def = {.type = dice(0, 1) ? COP_BODY_STATIC : COP_BODY_DYNAMIC, .collider.sensor = true};
        assert_true(cop_body_add(node, &def));
        assert_true(cop_hitbox_add(node, NULL));
    }
}

static void change_something(void) {
    cop_node *node = &nodes[dice(0, NODES - 1)];
    cop_node other = nodes[dice(0, NODES - 1)];
    other = cop_node_is_alive(other) && dice(0, 3) ? other : stage;
    cop_vec2 v = {roll(-60, 60), 0};
    v.y = roll(-60, 60);
    if (!cop_node_is_alive(*node)) {
        *node = cop_node_create(other, &(cop_node_def){.position = v, .size = {2 * HALF_SIDE, 2 * HALF_SIDE}});
        toggle_shapes(*node);
        return;
    }
    switch (dice(0, 12)) {
    case 0: cop_node_destroy(dice(0, 2) ? (cop_node){0} : *node); break;
    case 1: cop_node_set_rotation(*node, v.x * 3); break;
    case 2: cop_node_set_scale(*node, V(1 + v.x / 200, dice(0, 1) ? 1 : -1)); break;
    case 3: cop_node_set_parent(*node, lies_within(other, *node) ? stage : other); break;
    case 4: cop_node_set_parent(*node, dice(0, 3) ? stage : scene); break;
    case 5: cop_node_set_active(*node, dice(0, 4)); break;
    case 6: cop_node_set_visible(*node, dice(0, 1)); break;
    case 7: toggle_shapes(*node); break;
    case 8: cop_node_set_z(*node, dice(-2, 2)); break;
    case 9: COP_RUN_ACTION(*node, cop_move_to(0.1f, v)); break;
    case 10: frames(1); break;
    default: cop_node_set_position(*node, v); break;
    }
}

/* A bit for each node whose box, made larger by `margin`, holds the point. */
static uint32_t nodes_at(cop_vec2 point, float margin) {
    uint32_t found = 0;
    for (int i = 0; i < NODES; i++) {
        if (is_in_play(nodes[i]) && cop_node_has_body(nodes[i])) {
            cop_vec2 own = cop_node_from_world(nodes[i], point);
            found |= (uint32_t)(fmaxf(fabsf(own.x), fabsf(own.y)) < HALF_SIDE + margin) << i;
        }
    }
    return found;
}

static uint32_t bit_of(cop_node node) {
    for (int i = 0; i < NODES; i++) {
        if (COP_SAME(nodes[i], node)) {
            return 1U << i;
        }
    }
    return 1U << NODES;
}

static uint32_t hitboxes_at(cop_vec2 point) {
    cop_hitbox_hit hits[NODES];
    uint32_t found = 0;
    for (size_t i = cop_hitboxes_query_point(stage, point, COP_ALL_LAYERS, hits, NODES); i-- > 0;) {
        found |= bit_of(hits[i].node);
    }
    return found;
}

static uint32_t bodies_at(cop_vec2 point) {
    cop_physics_hit hits[NODES];
    uint32_t found = 0;
    for (size_t i = cop_physics_query_point(world, point, &(cop_physics_filter){.sensors = true}, hits, NODES);
         i-- > 0;) {
        found |= bit_of(hits[i].node);
    }
    return found;
}

TEST(queries_agree_with_the_nodes_whatever_has_just_happened_to_them_or_their_ancestors) {
    open_world((cop_physics_def){0});
    seed_dice(7);
    int telling_rounds = 0;
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = dice(1, 5); i > 0; i--) {
            change_something();
        }
        cop_vec2 point = {roll(-90, 90), 0};
        point.y = roll(-90, 90);
        uint32_t expected = nodes_at(point, -0.1f);
        /* On an edge, either answer is right. */
        if (expected == nodes_at(point, 0.1f)) {
            assert_int_equal(dice(0, 1) ? hitboxes_at(point) : bodies_at(point), expected);
            telling_rounds += expected != 0;
        }
    }
    assert_true(telling_rounds > ROUNDS / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(queries_agree_with_the_nodes_whatever_has_just_happened_to_them_or_their_ancestors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
