/* cocos2d-x's transforms of a chain of nodes. Every number is kept and the rotations are negated, which mirrors the
 * picture from y up to y down. */
#include "kinds.h"

#include <math.h>
#include <stdio.h>

static cop_transform translation(cop_vec2 offset) {
    return (cop_transform){1, 0, 0, 1, offset.x, offset.y};
}

/* Turns the node with its x axis. What is left of the y axis's turn, with the scale and the skew, is a matrix that
 * another scale and skew make. */
static void turn_axes(cop_node node, cop_vec2 degrees) {
    float lean = degrees.x - degrees.y;
    cop_transform leaning = {1, 0, cop_sin(lean), cop_cos(lean), 0, 0};
    cop_transform m = cop_transform_multiply(leaning, cop_node_transform(node));
    cop_node_set_scale(node, (cop_vec2){m.a, m.d});
    cop_node_set_skew(node, (cop_vec2){cop_degrees(atanf(m.c / m.a)), cop_degrees(atanf(m.b / m.d))});
    cop_node_set_rotation(node, -degrees.y);
}

static cop_node add_link(trial *t, cop_node parent, const cJSON *link) {
    allow_fields(t, link, "position anchor size rotation rotation_xy scale skew ignore_anchor_for_position");
    cop_node node = cop_node_create(parent, NULL);
    cop_node_set_size(node, vec2_at(t, link, "size"));
    cop_node_set_anchor(node, vec2_at(t, link, "anchor"));
    cop_node_set_scale(node, vec2_at(t, link, "scale"));
    cop_node_set_skew(node, vec2_at(t, link, "skew"));
    if (field(link, "rotation_xy")) {
        turn_axes(node, vec2_at(t, link, "rotation_xy"));
    } else {
        cop_node_set_rotation(node, -float_at(t, link, "rotation"));
    }
    cop_vec2 position = cop_vec2_subtract(vec2_at(t, link, "position"), anchor_offset(parent));
    if (bool_or(t, link, "ignore_anchor_for_position", false)) {
        position = cop_vec2_add(position, anchor_offset(node));
    }
    cop_node_set_position(node, position);
    return node;
}

static cJSON *new_matrix(cop_transform m) {
    return new_numbers((float[]){m.a, m.b, m.c, m.d, m.tx, m.ty}, 6);
}

static cJSON *new_box(cop_rect box, cop_vec2 offset) {
    return new_numbers((float[]){box.x + offset.x, box.y + offset.y, box.width, box.height}, 4);
}

static void expect_field(trial *t, int index, const char *key, cJSON *actual, const cJSON *expected) {
    char what[64];
    snprintf(what, sizeof what, "nodes[%d].%s", index, key);
    expect(t, what, actual, field(expected, key), t->tolerance);
}

/* The data's spaces start at a node's corner, and Copra's at its anchor point. */
static void check_link(trial *t, cop_node node, int index, const cJSON *expected) {
    allow_fields(t, expected, "to_parent to_world bbox_in_parent bbox_in_world");
    cop_vec2 parent_offset = anchor_offset(cop_node_parent(node));
    cop_transform from_corner = translation(cop_vec2_scale(anchor_offset(node), -1));
    cop_transform to_parent = cop_transform_multiply(cop_node_transform(node), from_corner);
    to_parent = cop_transform_multiply(translation(parent_offset), to_parent);
    cop_transform to_world = cop_transform_multiply(cop_node_world_transform(node), from_corner);

    expect_field(t, index, "to_parent", new_matrix(to_parent), expected);
    expect_field(t, index, "to_world", new_matrix(to_world), expected);
    expect_field(t, index, "bbox_in_parent", new_box(cop_node_bounds(node), parent_offset), expected);
    expect_field(t, index, "bbox_in_world", new_box(cop_node_world_bounds(node), (cop_vec2){0, 0}), expected);
}

static void check_point(trial *t, cop_node leaf, cop_vec2 point, const cJSON *output) {
    cop_vec2 in_world = cop_node_to_world(leaf, cop_vec2_subtract(point, anchor_offset(leaf)));
    cop_vec2 in_leaf = cop_vec2_add(cop_node_from_world(leaf, point), anchor_offset(leaf));
    expect(t, "point_leaf_to_world", new_vec2(in_world), field(output, "point_leaf_to_world"), t->tolerance);
    expect(t, "point_world_to_leaf", new_vec2(in_leaf), field(output, "point_world_to_leaf"), t->tolerance);
}

void run_transforms(trial *t, const cJSON *input, const cJSON *output) {
    allow_fields(t, input, "chain point");
    allow_fields(t, output, "nodes point_leaf_to_world point_world_to_leaf");
    const cJSON *chain = array_at(t, input, "chain");
    const cJSON *expected = array_at(t, output, "nodes");
    if (item_count(chain) != item_count(expected)) {
        refuse(t, "the chain has %zu nodes, but the output has %zu", item_count(chain), item_count(expected));
    }
    open_engine(t, (cop_engine_def){0});
    cop_node node = open_scene(t);
    int index = 0;
    EACH(t, link, chain) {
        node = add_link(t, node, link);
        check_link(t, node, index, cJSON_GetArrayItem(expected, index));
        index++;
    }
    check_point(t, node, vec2_at(t, input, "point"), output);
    close_engine(t);
}
