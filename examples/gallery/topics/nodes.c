/* The tree of nodes: what a child takes from its parent, and what anchors and z do. */
#include "../gallery.h"

/* An invisible node that turns, and so carries its children round. */
static cop_node add_orbit(cop_node parent, float radius, float seconds) {
    cop_sprite_create(parent, &(cop_sprite_def){.image = "ring.png", .size = {2 * radius, 2 * radius}, .tint = SLATE});
    cop_node pivot = cop_node_create(parent, NULL);
    COP_RUN_ACTION(pivot, COP_FOREVER(cop_rotate_by(seconds, 360)));
    return cop_node_create(pivot, &(cop_node_def){.position = {radius, 0}});
}

static void show_hierarchy(cop_node panel) {
    cop_node sun = cop_node_create(panel, &(cop_node_def){.position = {0, 4}});
    cop_node planet = add_orbit(sun, 90, 9);
    cop_node moon = add_orbit(planet, 30, 2);
    add_disc(sun, (cop_vec2){0, 0}, 64, GOLD);
    add_disc(planet, (cop_vec2){0, 0}, 28, SKY);
    add_disc(moon, (cop_vec2){0, 0}, 12, CREAM);
}

static void show_anchors(cop_node panel) {
    const cop_anchor anchors[] = {COP_ANCHOR_CENTER, COP_ANCHOR_TOP_LEFT, COP_ANCHOR_BOTTOM};
    const char *const names[] = {"centre", "top left", "bottom"};
    for (size_t i = 0; i < COUNT_OF(anchors); i++) {
        cop_vec2 position = {-185 + 185 * (float)i, 0};
        cop_rectangle_def def = {.size = {60, 60}, .position = position, .anchor = anchors[i], .tint = accent(i)};
        cop_node square = cop_rectangle_create(panel, &def);
        COP_RUN_ACTION(square, COP_FOREVER(cop_rotate_by(5, 360)));
        add_disc(panel, position, 16, PANEL);
        add_disc(panel, position, 10, CREAM);
        add_note(panel, (cop_vec2){position.x, 112}, names[i]);
    }
}

static void show_order(cop_node panel) {
    for (int32_t z = -1; z <= 1; z += 2) {
        float x = 140 * (float)z;
        cop_node parent = add_coco(panel, (cop_vec2){x, 0}, 1);
        cop_node child =
            cop_sprite_create(parent, &(cop_sprite_def){.image = "star.png", .position = {-50, 10}, .z = z});
        cop_node_set_tint(child, SKY);
        COP_RUN_ACTION(
            child, COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(2, (cop_vec2){100, 0})))));
        add_note(panel, (cop_vec2){x, 112}, z < 0 ? "z = -1: behind its parent" : "z = 1: in front");
    }
}

static cop_node add_family(cop_node panel, float x, const char *note) {
    cop_node parent = add_coco(panel, (cop_vec2){x, -4}, 1);
    add_coco(parent, (cop_vec2){-80, 30}, 0.5f);
    add_coco(parent, (cop_vec2){80, 30}, 0.5f);
    add_note(panel, (cop_vec2){x, 112}, note);
    return parent;
}

static void show_inheritance(cop_node panel) {
    cop_node fading = add_family(panel, -140, "the parent fades");
    COP_RUN_ACTION(fading, COP_FOREVER(COP_THERE_AND_BACK(cop_fade_to(2, 0.15f))));
    cop_node tinted = add_family(panel, 140, "the parent is tinted");
    COP_RUN_ACTION(tinted, COP_FOREVER(COP_THERE_AND_BACK(cop_tint_to(2, CORAL))));
}

static void build(cop_node scene) {
    show_hierarchy(add_panel(scene, grid_cell(2, 2, 0), "Sun, planet, moon"));
    show_anchors(add_panel(scene, grid_cell(2, 2, 1), "Anchors"));
    show_order(add_panel(scene, grid_cell(2, 2, 2), "Order"));
    show_inheritance(add_panel(scene, grid_cell(2, 2, 3), "Opacity and tint"));
}

const example nodes_example = {
    .name = "nodes",
    .place = 10,
    .title = "Nodes",
    .summary = "Hierarchy, anchors,\norder, opacity and tint",
    .hint = "A child moves, turns, fades and changes colour with its parent.",
    .build = build,
};
