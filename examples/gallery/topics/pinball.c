/* A pinball table. Motors drive the flippers and a spring the plunger; bumpers, targets and lanes are static bodies
 * whose contact handlers keep the score. The table has units of its own, and is scaled to fit the screen. */
#include <math.h>

#include "../gallery.h"

/* The flippers are on either side of x = 0, and the plunger's lane lies between the two edges on the right. */
enum { EDGE = 240, LANE_EDGE = 276, ARCH_RADIUS = (EDGE + LANE_EDGE) / 2, BOTTOM = 900 };
enum { BALL_RADIUS = 12, WALL_RADIUS = 3, FLIPPER_RADIUS = 10, FLIPPER_LENGTH = 70, FLIPPER_TILT = 30 };
enum { PLUNGER_X = (EDGE + LANE_EDGE) / 2, PLUNGER_Y = 800, PLUNGER_TRAVEL = 60 };
enum { LEFT, RIGHT, SIDES };
enum { BALLS = 3, LANES = 3, TARGETS = 5, MOST_MULTIPLIER = 5 };
enum { WALL_GROUP = 1 }; /* The flippers and the plunger are in it too, so that they can overlap the walls. */

#define FLIPPER_PIVOT ((cop_vec2){92, 780})
#define FLIPPER_SPEED 1150.0f
#define PULL_SECONDS 0.8f
#define SAVE_SECONDS 8.0f /* A ball that drains this soon after its launch is given back, once. */
#define ARCH_CENTER ((cop_vec2){(LANE_EDGE - EDGE) / 2.0f, ARCH_RADIUS})

static const cop_control_def controls[] = {
    {.name = "left flipper",
     .keys = {COP_KEY_LEFT, COP_KEY_A, COP_KEY_Z},
     .buttons = {COP_BIND_LEFT_SHOULDER, COP_BIND_LEFT_TRIGGER}},
    {.name = "right flipper",
     .keys = {COP_KEY_RIGHT, COP_KEY_D, COP_KEY_SLASH},
     .buttons = {COP_BIND_RIGHT_SHOULDER, COP_BIND_RIGHT_TRIGGER}},
    {.name = "plunger", .keys = {COP_KEY_SPACE, COP_KEY_DOWN, COP_KEY_S}, .buttons = {COP_BIND_SOUTH}},
};
static const char *const flipper_controls[SIDES] = {"left flipper", "right flipper"};

typedef struct pinball {
    cop_node table, balls; /* The world is on the table, and the balls are the children of one node. */
    cop_node lane_lights[LANES], targets[TARGETS], save_light;
    cop_node score_label, status_label;
    cop_joint flipper_motors[SIDES], plunger;
    float save_seconds;
    bool lit[LANES];
    int score, best, multiplier, balls_left, targets_left;
    float pilot_holds[SIDES], pilot_pull; /* How much longer the autopilot holds each flipper, and how far it pulls. */
} pinball;

/* The table is laid out for the right-hand side. */
static float sign_of(int side) {
    return side == LEFT ? -1 : 1;
}

static cop_vec2 on_side(int side, cop_vec2 point) {
    return (cop_vec2){sign_of(side) * point.x, point.y};
}

/* The rules. */

static void show_score(const pinball *self) {
    cop_label_printf(self->score_label, "%d", self->score);
    cop_label_printf(self->status_label, "Balls left %d      Points × %d      Best %d", self->balls_left,
                     self->multiplier, self->best);
    for (size_t i = 0; i < LANES; i++) {
        cop_node_set_tint(self->lane_lights[i], self->lit[i] ? GOLD : SLATE);
    }
}

static void score(pinball *self, int points, float pitch) {
    self->score += points * self->multiplier;
    self->best = self->score > self->best ? self->score : self->best;
    cop_sound_play_with(cop_node_engine(self->table),
                        &(cop_sound_play_def){.file = "sound/pluck.ogg", .pitch = pitch, COP_VOLUME(0.4f)});
    show_score(self);
}

static void cheer(const pinball *self, const char *text) {
    add_cheer(self->table, (cop_vec2){0, 540}, text, CREAM);
    cop_sound_play(cop_node_engine(self->table), "sound/coin.ogg");
}

static void add_ball(const pinball *self, cop_vec2 position, cop_vec2 velocity) {
    cop_node ball = add_disc(self->balls, position, 2 * BALL_RADIUS, CREAM);
    cop_body_add(ball, &(cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .material = {COP_FRICTION(0.02f)}},
                                       .velocity = velocity});
    cop_streak_create(ball, &(cop_streak_def){.width = 2 * BALL_RADIUS,
                                              .lifetime = 0.14f,
                                              .taper = 1,
                                              .color = cop_color_with_alpha(SKY, 0.5f),
                                              .z = -1});
}

static void serve(pinball *self, float save_seconds) {
    self->save_seconds = save_seconds;
    add_ball(self, (cop_vec2){PLUNGER_X, PLUNGER_Y - 60}, (cop_vec2){0, 0});
    show_score(self);
}

static void raise_targets(cop_node table, void *user) {
    (void)table;
    pinball *self = user;
    self->targets_left = TARGETS;
    for (size_t i = 0; i < TARGETS; i++) {
        cop_node_set_active(self->targets[i], true);
    }
}

static void start_game(cop_node table, void *user) {
    pinball *self = user;
    self->score = 0;
    self->multiplier = 1;
    self->balls_left = BALLS;
    raise_targets(table, self);
    serve(self, SAVE_SECONDS);
}

static void drain(const cop_contact *contact, void *user) {
    pinball *self = user;
    cop_node_destroy(contact->other);
    if (cop_node_child_count(self->balls) > 0) {
        return;
    }
    if (self->save_seconds > 0) {
        cheer(self, "Ball saved");
        serve(self, 0);
    } else if (--self->balls_left > 0) {
        self->multiplier = 1;
        serve(self, SAVE_SECONDS);
    } else {
        cheer(self, "Game over");
        show_score(self);
        COP_RUN_ACTION(self->table, cop_delay(3), cop_call(start_game, self));
    }
}

/* A contact's normal points into the body that hears of it, so the ball is kicked the other way. */
static void kick(const cop_contact *contact, float speed) {
    cop_body_apply_impulse(contact->other, cop_vec2_scale(contact->normal, -speed * cop_body_mass(contact->other)));
    COP_RUN_ACTION(contact->node, cop_flash(0.25f, CREAM));
}

static void hit_bumper(const cop_contact *contact, void *user) {
    kick(contact, 560);
    score(user, 100, 1.5f);
}

/* Only its long side kicks, which faces up and towards the middle. */
static void hit_slingshot(const cop_contact *contact, void *user) {
    if (contact->normal.x * contact->point.x > 0 && contact->normal.y > 0.3f && contact->speed > 120) {
        kick(contact, 600);
        score(user, 10, 0.75f);
    }
}

/* A node that is switched off takes its body out of the world. */
static void hit_target(const cop_contact *contact, void *user) {
    pinball *self = user;
    cop_node_set_active(contact->node, false);
    self->targets_left--;
    score(self, 500, 2 - 0.25f * (float)self->targets_left);
    if (self->targets_left == 0) {
        cheer(self, "Multiball!");
        float speed = cop_random_float(cop_node_engine(self->table), 1200, 1700);
        add_ball(self, (cop_vec2){PLUNGER_X, PLUNGER_Y - 60}, (cop_vec2){0, -speed});
        COP_RUN_ACTION(self->table, cop_delay(6), cop_call(raise_targets, self));
    }
}

static void roll_through_lane(const cop_contact *contact, void *user) {
    pinball *self = user;
    size_t lit_count = 0;
    for (size_t i = 0; i < LANES; i++) {
        self->lit[i] |= COP_SAME(contact->node, self->lane_lights[i]);
        lit_count += self->lit[i];
    }
    if (lit_count == LANES) {
        self->multiplier += self->multiplier < MOST_MULTIPLIER;
        for (size_t i = 0; i < LANES; i++) {
            self->lit[i] = false;
            COP_RUN_ACTION(self->lane_lights[i], COP_REPEAT(4, cop_flash(0.25f, GOLD)));
        }
        cheer(self, "More points!");
    }
    score(self, 250, 2);
}

/* Each flip moves the lights along, so that a quick player can have the ball meet a dark lane. */
static void shift_lanes(pinball *self, int side) {
    bool old[LANES];
    for (size_t i = 0; i < LANES; i++) {
        old[i] = self->lit[i];
    }
    for (size_t i = 0; i < LANES; i++) {
        self->lit[i] = old[(i + (side == LEFT ? 1 : LANES - 1)) % LANES];
    }
    show_score(self);
}

static bool is_ball_waiting(const pinball *self) {
    bool waiting = false;
    for (cop_children balls = cop_node_children(self->balls); cop_children_next(&balls);) {
        cop_vec2 at = cop_node_position(balls.node);
        waiting |= at.x > EDGE && at.y > PLUNGER_Y - 3 * BALL_RADIUS;
    }
    return waiting;
}

static void play(cop_node table, float seconds, void *user) {
    pinball *self = user;
    cop_engine engine = cop_node_engine(table);
    for (int side = LEFT; side < SIDES; side++) {
        float way = cop_control_is_down(engine, flipper_controls[side]) ? 1 : -0.6f;
        cop_joint_set_speed(self->flipper_motors[side], sign_of(side) * way * FLIPPER_SPEED);
        if (cop_control_was_pressed(engine, flipper_controls[side])) {
            shift_lanes(self, side);
        }
    }
    if (cop_control_is_down(engine, "plunger")) {
        cop_joint_set_speed(self->plunger, PLUNGER_TRAVEL / PULL_SECONDS);
    } else {
        cop_joint_coast(self->plunger);
    }
    self->save_seconds -= is_ball_waiting(self) ? 0 : seconds;
    cop_node_set_tint(self->save_light, self->save_seconds > 0 ? TEAL : SLATE);
}

/* It flips when a ball is about to be over a flipper's outer half, and launches a ball that waits. */
static void play_by_itself(cop_node pilot, float seconds, void *user) {
    pinball *self = user;
    cop_engine engine = cop_node_engine(pilot);
    bool waiting = is_ball_waiting(self);
    for (cop_children balls = cop_node_children(self->balls); cop_children_next(&balls);) {
        cop_vec2 at = cop_vec2_add(cop_node_position(balls.node), cop_vec2_scale(cop_body_velocity(balls.node), 0.05f));
        int side = at.x < 0 ? LEFT : RIGHT;
        if (at.y > FLIPPER_PIVOT.y - 20 && fabsf(at.x) < cop_random_float(engine, 30, 70) &&
            self->pilot_holds[side] < -0.1f) {
            self->pilot_holds[side] = 0.2f;
        }
    }
    for (int side = LEFT; side < SIDES; side++) {
        self->pilot_holds[side] -= seconds;
        cop_control_drive(pilot, flipper_controls[side], self->pilot_holds[side] > 0 ? 1.0f : 0.0f);
    }
    if (!waiting) {
        self->pilot_pull = cop_random_float(engine, 0.7f, 0.98f) * PLUNGER_TRAVEL;
    }
    cop_control_drive(pilot, "plunger",
                      waiting && cop_joint_translation(self->plunger) < self->pilot_pull ? 1.0f : 0.0f);
}

/* The table. */

static cop_node add_wall(cop_node table, const cop_vec2 *points, size_t count, bool one_way) {
    cop_node wall = cop_shape_create(
        table, &(cop_shape_def){.type = COP_SHAPE_POLYLINE,
                                .points = points,
                                .point_count = count,
                                .paint = {.width = 2 * WALL_RADIUS, .cap = COP_CAP_ROUND, .join = COP_JOIN_ROUND},
                                .tint = one_way ? GOLD : MIST});
    cop_body_add(wall, &(cop_body_def){.type = COP_BODY_STATIC,
                                       .collider = {.type = COP_COLLIDER_CHAIN,
                                                    .points = points,
                                                    .point_count = count,
                                                    .radius = WALL_RADIUS,
                                                    .material.bounce = 0.3f,
                                                    .one_way = one_way,
                                                    .group = WALL_GROUP}});
    return wall;
}

/* Up the plunger's lane, round the arch, and down the left. */
static void add_cabinet(cop_node table) {
    enum { ARCH_SIDES = 48 };
    cop_vec2 outline[ARCH_SIDES + 3] = {{LANE_EDGE, BOTTOM}};
    for (size_t i = 0; i <= ARCH_SIDES; i++) {
        cop_vec2 way = cop_vec2_from_angle(-180 * (float)i / ARCH_SIDES);
        outline[1 + i] = cop_vec2_add(ARCH_CENTER, cop_vec2_scale(way, ARCH_RADIUS));
    }
    outline[ARCH_SIDES + 2] = (cop_vec2){-EDGE, BOTTOM};
    cop_shape_create(table,
                     &(cop_shape_def){.type = COP_SHAPE_POLYGON,
                                      .points = outline,
                                      .point_count = COUNT_OF(outline),
                                      .paint = {.fill = cop_color_hex(0x332b5c), .fill_to = PANEL, .fill_angle = 90},
                                      .z = -2});
    add_wall(table, outline, COUNT_OF(outline), false);

    /* A launched ball passes up through the gate, and cannot fall back. */
    const cop_vec2 lane[] = {{EDGE, BOTTOM}, {EDGE, 270}};
    const cop_vec2 gate[] = {{EDGE, 270}, {LANE_EDGE - 1, 236}};
    add_wall(table, lane, COUNT_OF(lane), false);
    add_wall(table, gate, COUNT_OF(gate), true);
}

/* The ramp turns a ball that comes down the side towards the far flipper, and the guide feeds the near one. */
static void add_guides(cop_node table, int side) {
    cop_vec2 ramp[] = {{EDGE, 400}, {239, 418}, {234, 436}, {227, 453},
                       {217, 469},  {205, 483}, {190, 496}, {EDGE, 540}};
    cop_vec2 guide[] = {{202, 610}, {202, 690}, {199, 704}, {192, 714}, {183, 719.5f}, {96, 772.5f}};
    for (size_t i = 0; i < COUNT_OF(ramp); i++) {
        ramp[i] = on_side(side, ramp[i]);
    }
    for (size_t i = 0; i < COUNT_OF(guide); i++) {
        guide[i] = on_side(side, guide[i]);
    }
    add_wall(table, ramp, COUNT_OF(ramp), false);
    add_wall(table, guide, COUNT_OF(guide), false);
}

/* Mirroring a node mirrors its colliders. */
static void add_slingshot(pinball *self, int side) {
    static const cop_vec2 corners[] = {{160, 596}, {164, 600}, {164, 682}, {118, 710}, {112, 704}};
    cop_node slingshot = cop_shape_create(self->table, &(cop_shape_def){.type = COP_SHAPE_POLYGON,
                                                                        .points = corners,
                                                                        .point_count = COUNT_OF(corners),
                                                                        .scale = {sign_of(side), 1},
                                                                        .tint = TEAL});
    cop_body_add(slingshot, &(cop_body_def){.type = COP_BODY_STATIC,
                                            .collider = {.type = COP_COLLIDER_POLYGON,
                                                         .points = corners,
                                                         .point_count = COUNT_OF(corners),
                                                         .material.bounce = 0.4f},
                                            .contacts = {.on_begin = hit_slingshot, .user = self}});
}

/* The motor always presses it against one of the pivot's two limits. */
static void add_flipper(pinball *self, int side) {
    float sign = sign_of(side);
    cop_vec2 to_pivot = {sign * FLIPPER_LENGTH / 2, 0};
    cop_vec2 pivot = on_side(side, FLIPPER_PIVOT);
    cop_node flipper = cop_shape_create(
        self->table,
        &(cop_shape_def){.size = {FLIPPER_LENGTH + 2 * FLIPPER_RADIUS, 2 * FLIPPER_RADIUS},
                         .radius = FLIPPER_RADIUS,
                         .position = cop_vec2_subtract(pivot, cop_vec2_rotate(to_pivot, -sign * FLIPPER_TILT)),
                         .rotation = -sign * FLIPPER_TILT,
                         .tint = CORAL});
    add_disc(self->table, pivot, 9, PANEL);
    cop_body_add(flipper, &(cop_body_def){
                              .collider = {.type = COP_COLLIDER_CAPSULE, .material.bounce = 0.2f, .group = WALL_GROUP},
                              .mass = 0.5f});
    float swing = 2 * FLIPPER_TILT - 5;
    cop_pivot_joint_create(flipper, self->table,
                           &(cop_pivot_joint_def){.anchor = to_pivot,
                                                  .limited = true,
                                                  .min_angle = side == LEFT ? -swing : 0,
                                                  .max_angle = side == LEFT ? 0 : swing});
    self->flipper_motors[side] = cop_motor_joint_create(flipper, self->table, NULL);
}

/* It slides down its lane against a spring. */
static void add_plunger(pinball *self) {
    cop_node plunger = cop_shape_create(
        self->table, &(cop_shape_def){.size = {26, 20}, .radius = 4, .position = {PLUNGER_X, PLUNGER_Y}, .tint = GOLD});
    cop_rectangle_create(plunger, &(cop_rectangle_def){.size = {8, 110}, .anchor = COP_ANCHOR_TOP, .z = -1});
    cop_body_add(plunger, &(cop_body_def){.collider.group = WALL_GROUP, .mass = 1});
    self->plunger = cop_prismatic_joint_create(
        plunger, self->table,
        &(cop_prismatic_joint_def){
            .axis = {0, 1}, .limited = true, .max_translation = PLUNGER_TRAVEL, .frequency = 6, .damping = 0.05f});
}

static void add_bumper(pinball *self, cop_vec2 position, cop_color color) {
    cop_node bumper = add_disc(self->table, position, 58, color);
    cop_sprite_create(self->table,
                      &(cop_sprite_def){.image = "star.png", .position = position, .size = {38, 38}, .tint = PANEL});
    cop_body_add(bumper, &(cop_body_def){.type = COP_BODY_STATIC,
                                         .collider = {.type = COP_COLLIDER_CIRCLE, .material.bounce = 0.4f},
                                         .contacts = {.on_begin = hit_bumper, .user = self}});
}

static void add_post(cop_node table, cop_vec2 position, cop_vec2 size, float bounce) {
    cop_node post = cop_shape_create(
        table, &(cop_shape_def){.size = size, .radius = size.x / 2, .position = position, .tint = MIST});
    cop_body_add(post, &(cop_body_def){.type = COP_BODY_STATIC,
                                       .collider = {.type = COP_COLLIDER_CAPSULE, .material.bounce = bounce}});
}

static void add_lanes(pinball *self) {
    enum { PITCH = 64, Y = 116 };
    /* A launched ball comes round the arch, and this sends it back over the lanes. */
    add_post(self->table, (cop_vec2){-128, 64}, (cop_vec2){40, 40}, 0.5f);
    float first = ARCH_CENTER.x - PITCH * LANES / 2.0f;
    for (size_t i = 0; i <= LANES; i++) {
        add_post(self->table, (cop_vec2){first + PITCH * (float)i, Y}, (cop_vec2){10, 50}, 0.4f);
    }
    for (size_t i = 0; i < LANES; i++) {
        self->lane_lights[i] = add_disc(self->table, (cop_vec2){first + PITCH * ((float)i + 0.5f), Y}, 24, SLATE);
        cop_body_add(self->lane_lights[i], &(cop_body_def){.type = COP_BODY_STATIC,
                                                           .collider = {.type = COP_COLLIDER_CIRCLE, .sensor = true},
                                                           .contacts = {.on_begin = roll_through_lane, .user = self}});
    }
}

static void add_targets(pinball *self) {
    static const char *const letters[TARGETS] = {"C", "O", "P", "R", "A"};
    for (size_t i = 0; i < TARGETS; i++) {
        float angle = 15 * ((float)i - 2);
        cop_vec2 at = cop_vec2_add((cop_vec2){0, 640}, cop_vec2_rotate((cop_vec2){0, -230}, angle));
        cop_shape_def shape = {.size = {40, 26}, .radius = 6, .position = at, .rotation = angle, .tint = NIGHT};
        cop_shape_create(self->table, &shape);
        shape.tint = GOLD;
        self->targets[i] = cop_shape_create(self->table, &shape);
        cop_label_create(self->targets[i], &(cop_label_def){.text = letters[i], .font_size = 22, .tint = NIGHT});
        cop_body_add(self->targets[i], &(cop_body_def){.type = COP_BODY_STATIC,
                                                       .collider = {.radius = 6, .material.bounce = 0.4f},
                                                       .contacts = {.on_begin = hit_target, .user = self}});
    }
}

/* The apron hides the sensor that ends a ball. */
static void add_drain(pinball *self) {
    cop_node apron = cop_shape_create(self->table, &(cop_shape_def){.size = {EDGE + LANE_EDGE + 12, 36},
                                                                    .radius = 8,
                                                                    .position = {ARCH_CENTER.x, BOTTOM - 8},
                                                                    .tint = SLATE,
                                                                    .z = 1});
    cop_body_add(
        apron,
        &(cop_body_def){
            .type = COP_BODY_STATIC,
            .collider = {.size = {2 * EDGE, 200}, .offset = {-ARCH_CENTER.x, 104}, .sensor = true, .group = WALL_GROUP},
            .contacts = {.on_begin = drain, .user = self}});
    self->save_light =
        cop_label_create(self->table, &(cop_label_def){.text = "SAVE", .font_size = 20, .position = {0, 852}});
}

static void add_backglass(pinball *self, cop_node scene) {
    cop_node panel = add_panel(scene, (cop_rect){MARGIN, HEADER_HEIGHT, 560, 370}, "Score");
    self->score_label = cop_label_create(panel, &(cop_label_def){.font_size = 96, .position = {0, -85}, .tint = GOLD});
    self->status_label = cop_label_create(panel, &(cop_label_def){.font_size = 24, .position = {0, 0}, .tint = CREAM});
    add_note(panel, (cop_vec2){0, 60}, "Light all three lanes to multiply your points. Flipping moves their lights.");
    add_note(panel, (cop_vec2){0, 88}, "Knock down C, O, P, R and A for another ball in play.");
}

static void add_buttons(cop_node hud) {
    cop_node_pin(cop_touch_button_create(hud, &(cop_touch_button_def){"left flipper", "Left", 44, .tint = CORAL}),
                 &(cop_pin_def){COP_ANCHOR_BOTTOM_LEFT});
    cop_node column = cop_column_create(hud, NULL);
    cop_node_pin(column, &(cop_pin_def){COP_ANCHOR_BOTTOM_RIGHT});
    cop_touch_button_create(column, &(cop_touch_button_def){"plunger", "Pull", 32, .tint = GOLD});
    cop_touch_button_create(column, &(cop_touch_button_def){"right flipper", "Right", 44, .tint = CORAL});
}

static void build(cop_node scene) {
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        cop_control_define(cop_node_engine(scene), &controls[i]);
    }
    cop_node table = cop_node_create(scene, &(cop_node_def){.position = {820, 16}, .scale = {0.76f, 0.76f}});
    pinball *self = cop_node_add_state(table, sizeof *self, NULL);
    if (!self) {
        return;
    }
    self->table = table;
    cop_physics_create(table, &(cop_physics_def){.gravity = {0, 981}});
    add_cabinet(table);
    cop_node_set_opacity(add_coco(table, (cop_vec2){0, 600}, 1.1f), 0.3f);
    for (int side = LEFT; side < SIDES; side++) {
        add_guides(table, side);
        add_slingshot(self, side);
        add_flipper(self, side);
    }
    add_bumper(self, (cop_vec2){-44, 215}, SKY);
    add_bumper(self, (cop_vec2){80, 215}, SKY);
    add_bumper(self, (cop_vec2){18, 305}, CORAL);
    add_lanes(self);
    add_targets(self);
    add_plunger(self);
    add_drain(self);
    self->balls = cop_node_create(table, &(cop_node_def){.name = "balls"});

    add_view(scene, (cop_rect){620, 16, 428, 690});
    add_backglass(self, scene);
    add_buttons(stage_hud(scene));
    add_autopilot(scene, (cop_vec2){320, 440}, play_by_itself, self);
    cop_schedule_fixed_update(table, &(cop_update_def){.fn = play, .user = self});
    start_game(table, self);
}

const example pinball_example = {
    .name = "pinball",
    .place = 78,
    .title = "Pinball",
    .summary = "Motors, springs, sensors\nand a fast ball",
    .hint = "Left and Right flip. Hold Pull, or Space, and let go to launch.",
    .build = build,
    .area = {MARGIN, 16, 1010, 690},
};
