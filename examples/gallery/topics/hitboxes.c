/* Hitboxes, with no physics world: overlaps, rays, and moving until something is in the way. */
#include "../gallery.h"

enum { WALLS = 1 << 0, WALKERS = 1 << 1, BEADS = 1 << 2, BLADES = 1 << 3 };
enum { RAYS = 90, WALKER_SPEED = 170 };

static cop_node add_block(cop_node parent, cop_vec2 position, cop_vec2 size, float rotation) {
    cop_rectangle_def def = {.size = size, .position = position, .rotation = rotation, .tint = SLATE};
    cop_node block = cop_rectangle_create(parent, &def);
    cop_hitbox_add(block, &(cop_hitbox_def){.layers = WALLS});
    return block;
}

static void furnish_room(cop_node room) {
    for (int side = -1; side <= 1; side += 2) {
        add_block(room, (cop_vec2){170 * (float)side, 16}, (cop_vec2){8, 468}, 0);
        add_block(room, (cop_vec2){0, 16 + 230 * (float)side}, (cop_vec2){348, 8}, 0);
    }
    add_block(room, (cop_vec2){-70, -100}, (cop_vec2){70, 50}, 20);
    add_block(room, (cop_vec2){60, 140}, (cop_vec2){120, 24}, -30);
    cop_hitbox_add(add_disc(room, (cop_vec2){90, -70}, 60, SLATE),
                   &(cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .layers = WALLS});
}

static void light_bead(cop_node blade, const cop_hitbox_hit *hit, void *user) {
    (void)blade, (void)user;
    cop_node_set_tint(hit->node, GOLD);
}

static void light_beads(cop_node panel, float seconds, void *user) {
    (void)user;
    cop_node beads = cop_node_find(panel, "beads");
    for (cop_children it = cop_node_children(beads); cop_children_next(&it);) {
        cop_node_set_tint(it.node, cop_color_lerp(cop_node_tint(it.node), SLATE, cop_clamp(4 * seconds, 0, 1)));
    }
    cop_hitboxes_each_overlap(panel, BLADES, BEADS, light_bead, NULL);
}

static void show_overlaps(cop_node panel) {
    cop_node beads = cop_node_create(panel, &(cop_node_def){.name = "beads"});
    for (int row = 0; row < 19; row++) {
        for (int column = 0; column < 14; column++) {
            cop_node bead = add_disc(beads, (cop_vec2){24 * (float)column - 156, 24 * (float)row - 200}, 14, SLATE);
            cop_hitbox_add(bead, &(cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .layers = BEADS});
        }
    }
    cop_node hub = cop_node_create(panel, &(cop_node_def){.position = {0, -60}});
    cop_node blade = cop_node_create(hub, &(cop_node_def){.size = {280, 36}});
    cop_hitbox_add(blade, &(cop_hitbox_def){.layers = BLADES});
    cop_hitboxes_create_debug_node(hub);
    COP_RUN_ACTION(blade, COP_FOREVER(cop_rotate_by(4, 360)));
    COP_RUN_ACTION(hub,
                   COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(3, (cop_vec2){0, 150})))));
    cop_schedule_update(panel, &(cop_update_def){.fn = light_beads});
}

/* Queries are in world space, and the canvas is in the lamp's. */
static void draw_light(cop_node lamp, cop_canvas canvas, void *user) {
    (void)user;
    cop_vec2 from = cop_node_to_world(lamp, (cop_vec2){0, 0});
    for (int i = 0; i < RAYS; i++) {
        cop_vec2 reach = cop_vec2_scale(cop_vec2_from_angle(360.0f * (float)i / RAYS), 600);
        cop_hitbox_hit hit;
        if (cop_hitboxes_cast_ray(cop_node_parent(lamp), from, cop_node_to_world(lamp, reach), WALLS, &hit)) {
            cop_vec2 end = cop_vec2_scale(reach, hit.fraction);
            cop_draw_line(canvas, (cop_vec2){0, 0}, end, &(cop_paint){.stroke = cop_color_with_alpha(GOLD, 0.35f)});
            cop_draw_circle(canvas, end, 2.5f, &(cop_paint){.fill = GOLD});
        }
    }
    cop_draw_circle(canvas, (cop_vec2){0, 0}, 10, &(cop_paint){.fill = CREAM});
}

static void show_rays(cop_node panel) {
    static const cop_node_kind lamp_kind = {.name = "lamp", .draw = draw_light};
    furnish_room(panel);
    cop_node lamp = cop_node_create_custom(panel, &(cop_node_def){.position = {-120, 110}}, &lamp_kind, NULL, NULL);
    COP_RUN_ACTION(
        lamp, COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(4, (cop_vec2){240, -100})))));
}

/* Each heads for the pointer while it is over the room, and otherwise bounces about. */
static void walk(cop_node walker, float seconds, void *user) {
    (void)user;
    cop_vec2 *heading = cop_node_state(walker);
    cop_vec2 pointer = cop_screen_to_world(walker, cop_pointer_position(cop_node_engine(walker)));
    if (cop_node_hit_test(cop_node_parent(walker), pointer)) {
        *heading = cop_vec2_normalize(cop_vec2_subtract(pointer, cop_node_to_world(walker, (cop_vec2){0, 0})));
    }
    cop_hitbox_hit hit;
    if (cop_hitbox_move(walker, cop_vec2_scale(*heading, WALKER_SPEED * seconds), &hit, 1) > 0) {
        *heading = cop_vec2_subtract(*heading, cop_vec2_scale(hit.normal, 2 * cop_vec2_dot(*heading, hit.normal)));
    }
}

static void show_moves(cop_node panel) {
    furnish_room(panel);
    for (size_t i = 0; i < 8; i++) {
        cop_vec2 position = {38 * (float)i - 133, 20};
        cop_rectangle_def square = {.size = {26, 26}, .position = position, .tint = accent(i / 2)};
        cop_node walker = i % 2 ? add_disc(panel, position, 28, accent(i / 2)) : cop_rectangle_create(panel, &square);
        cop_hitbox_add(walker, &(cop_hitbox_def){.type = i % 2 ? COP_HITBOX_CIRCLE : COP_HITBOX_BOX,
                                                 .layers = WALKERS,
                                                 .layer_mask = WALLS | WALKERS});
        cop_vec2 *heading = cop_node_add_state(walker, sizeof *heading, NULL);
        if (heading) {
            *heading = cop_vec2_from_angle(50 + 137 * (float)i);
            cop_schedule_update(walker, &(cop_update_def){.fn = walk});
        }
    }
}

static void build(cop_node scene) {
    show_overlaps(add_panel(scene, grid_cell(3, 1, 0), "Overlaps"));
    show_rays(add_panel(scene, grid_cell(3, 1, 1), "Rays"));
    show_moves(add_panel(scene, grid_cell(3, 1, 2), "Move and slide"));
}

const example hitboxes_example = {
    .name = "hitboxes",
    .place = 76,
    .title = "Hitboxes",
    .summary = "Overlaps, rays and sweeps\nwithout a physics world",
    .hint = "Point into the third room, or touch it, and its walkers come to you.",
    .build = build,
};
