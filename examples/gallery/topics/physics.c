/* Physics: a playground of bodies and joints, any of which can be dragged. */
#include "../gallery.h"

enum { FLOOR = SCREEN_HEIGHT - MARGIN, LEFT = MARGIN, RIGHT = SCREEN_WIDTH - MARGIN, CRATE = 44, PLANK = 42 };

typedef struct playground {
    cop_physics world;
    cop_joint hand;
    cop_node outlines;
} playground;

static void flash(const cop_contact *contact, void *user) {
    (void)user;
    if (contact->speed > 200) {
        cop_color tint = *(const cop_color *)cop_node_state(contact->node);
        cop_node_set_tint(contact->node, CREAM);
        COP_RUN_ACTION(contact->node, cop_tint_to(0.3f, tint));
    }
}

static cop_node add_slab(cop_node stage, cop_vec2 position, cop_vec2 size, cop_color color, cop_body_type type) {
    cop_shape_def def = {.size = size, .radius = 4, .position = position, .tint = color};
    cop_node slab = cop_shape_create(stage, &def);
    cop_body_add(slab, &(cop_body_def){.type = type, .collider.radius = 4});
    return slab;
}

/* It lights up when it is hit hard. */
static cop_node add_ball(cop_node stage, cop_vec2 position, float diameter, cop_color color) {
    cop_node ball = add_disc(stage, position, diameter, color);
    cop_color *tint = cop_node_add_state(ball, sizeof *tint, NULL);
    if (tint) {
        *tint = color;
        cop_body_add(ball, &(cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .material.bounce = 0.5f},
                                           .contacts.on_begin = flash});
    }
    return ball;
}

static void add_walls(cop_node stage) {
    const cop_vec2 points[] = {{LEFT, HEADER_HEIGHT}, {LEFT, FLOOR}, {RIGHT, FLOOR}, {RIGHT, HEADER_HEIGHT}};
    cop_body_def def = {.type = COP_BODY_STATIC,
                        .collider = {.type = COP_COLLIDER_CHAIN, .points = points, .point_count = 4, .closed = true}};
    cop_body_add(cop_node_create(stage, NULL), &def);
}

static void add_pyramid(cop_node stage, float x) {
    for (int row = 0; row < 5; row++) {
        for (int i = 0; i < 5 - row; i++) {
            cop_vec2 position = {x + (CRATE + 4) * ((float)i + (float)row / 2), FLOOR - CRATE * ((float)row + 0.5f)};
            add_slab(stage, position, (cop_vec2){CRATE, CRATE}, accent((size_t)row), COP_BODY_DYNAMIC);
        }
    }
}

static void add_wrecking_ball(cop_node stage, cop_vec2 hook) {
    add_disc(stage, hook, 16, SLATE);
    cop_node last = stage;
    for (int i = 0; i < 8; i++) {
        cop_node link =
            add_slab(stage, (cop_vec2){hook.x + 18 + 36 * (float)i, hook.y}, (cop_vec2){34, 9}, MIST, COP_BODY_DYNAMIC);
        cop_body_set_mass(link, 0.3f);
        cop_pivot_joint_create(link, last, &(cop_pivot_joint_def){.anchor = {-18, 0}});
        last = link;
    }
    cop_node coco = add_coco(stage, (cop_vec2){hook.x + 322, hook.y}, 0.6f);
    cop_body_add(coco, &(cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .radius = 56}, .mass = 2});
    cop_pivot_joint_create(coco, last, &(cop_pivot_joint_def){.anchor = {-56, 0}});
}

/* The world's own node stands for the background, which holds both ends. */
static void add_bridge(cop_node stage, cop_vec2 start) {
    cop_node last = stage;
    cop_vec2 end = start;
    for (int i = 0; i < 8; i++) {
        /* Laid along an arc, it has the length to sag. */
        float angle = 28 - 8 * (float)i;
        cop_vec2 along = cop_vec2_scale(cop_vec2_from_angle(angle), PLANK);
        cop_vec2 middle = cop_vec2_add(end, cop_vec2_scale(along, 0.5f));
        cop_node plank = add_slab(stage, middle, (cop_vec2){PLANK - 3, 14}, GOLD, COP_BODY_DYNAMIC);
        cop_node_set_rotation(plank, angle);
        cop_pivot_joint_create(plank, last, &(cop_pivot_joint_def){.anchor = {-PLANK / 2.0f, 0}});
        end = cop_vec2_add(end, along);
        last = plank;
    }
    cop_pivot_joint_create(last, stage, &(cop_pivot_joint_def){.anchor = {PLANK / 2.0f, 0}});
    add_disc(stage, start, 16, SLATE);
    add_disc(stage, end, 16, SLATE);
}

/* One concave polygon, which a motor turns on a pivot. */
static void add_mill(cop_node stage, cop_vec2 position) {
    cop_vec2 points[12];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        points[i] = cop_vec2_scale(cop_vec2_from_angle(30 * (float)i), i % 2 ? 34 : 84);
    }
    cop_node mill = cop_shape_create(stage, &(cop_shape_def){.type = COP_SHAPE_POLYGON,
                                                             .points = points,
                                                             .point_count = COUNT_OF(points),
                                                             .position = position,
                                                             .tint = TEAL});
    cop_body_add(
        mill,
        &(cop_body_def){.collider = {.type = COP_COLLIDER_POLYGON, .points = points, .point_count = COUNT_OF(points)}});
    cop_pivot_joint_create(mill, stage, NULL);
    cop_motor_joint_create(mill, stage, &(cop_motor_joint_def){.speed = 50});
    add_disc(stage, position, 16, PANEL);
}

static void add_lift(cop_node stage, cop_vec2 position) {
    cop_node lift = add_slab(stage, position, (cop_vec2){130, 16}, SKY, COP_BODY_KINEMATIC);
    cop_step trip = cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(2.5f, (cop_vec2){220, -40}));
    COP_RUN_ACTION(lift, COP_FOREVER(COP_THERE_AND_BACK(trip)));
    add_slab(stage, (cop_vec2){position.x, position.y - 30}, (cop_vec2){CRATE, CRATE}, CORAL, COP_BODY_DYNAMIC);
}

static void drag(cop_node stage, const cop_event *event, void *user) {
    (void)user;
    playground *self = cop_node_state(stage);
    cop_vec2 point = cop_node_from_world(stage, event->pointer.position);
    cop_physics_hit hit;
    if (event->phase == COP_PHASE_BEGAN) {
        if (!cop_joint_is_alive(self->hand) && cop_physics_query_point(self->world, point, NULL, &hit, 1) > 0 &&
            cop_body_type_of(hit.node) == COP_BODY_DYNAMIC) {
            self->hand = cop_mouse_joint_create(hit.node, &(cop_mouse_joint_def){.point = point});
            cop_event_claim(event);
        }
    } else if (event->phase == COP_PHASE_CHANGED) {
        cop_joint_set_target(self->hand, point);
    } else {
        cop_joint_destroy(self->hand);
    }
}

static void toggle_outlines(cop_node button, void *user) {
    (void)button;
    const playground *self = user;
    cop_node_set_visible(self->outlines, !cop_node_is_visible(self->outlines));
}

static void build(cop_node scene) {
    cop_rect area = grid_cell(1, 1, 0);
    add_box(scene, cop_rect_center(area), (cop_vec2){area.width, area.height}, PANEL);
    add_view(scene, grid_cell(2, 1, 0));
    add_view(scene, grid_cell(2, 1, 1));
    cop_node stage = cop_node_create(scene, NULL);
    playground *self = cop_node_add_state(stage, sizeof *self, NULL);
    if (!self) {
        return;
    }
    self->world = cop_physics_create(stage, &(cop_physics_def){.gravity = {0, 981}});
    self->outlines = cop_physics_create_debug_node(self->world);
    cop_node_set_visible(self->outlines, false);
    add_walls(stage);
    add_pyramid(stage, 120);
    add_wrecking_ball(stage, (cop_vec2){400, 220});
    add_bridge(stage, (cop_vec2){850, 500});
    add_mill(stage, (cop_vec2){980, 330});
    add_lift(stage, (cop_vec2){560, 640});
    for (size_t i = 0; i < 7; i++) {
        add_ball(stage, (cop_vec2){900 + 36 * (float)i, 170}, 30, accent(i));
    }
    cop_listen(stage, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = drag});
    add_tool(scene, &(tool_def){"Outlines", COP_KEY_O, toggle_outlines, self});
}

const example physics_example = {
    .name = "physics",
    .place = 75,
    .title = "Physics",
    .summary = "Bodies, joints\nand contacts",
    .hint = "Drag anything that is loose. Outlines shows the colliders, joints and contacts.",
    .build = build,
};
