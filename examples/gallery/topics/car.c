/* A car on rough ground: a chassis with a low centre of mass, and two wheel joints whose motors drive and brake it.
 * The ground is one long chain, with crates, a bridge and a see-saw along it. */
#include <math.h>

#include "../gallery.h"

/* The gallery's own camera is left with an empty layer, and serves only for its HUD. */
enum { EMPTY_LAYER = 1, LANDSCAPE = 2 };
enum { WHEELS = 2, WHEEL_RADIUS = 26, CRATE = 40, STARS_IN_A_ROW = 3 };
enum { WATER = 300, RIVERBED = 460, FINISH = 16900, POINT_SPACING = 20, MOST_POINTS = 1024 };

#define TOP_WHEEL_SPEED 2300.0f /* Degrees a second. */
#define TILT 900.0f             /* Degrees a second squared, were the chassis alone. */
#define EARTH ((cop_color){0x2b, 0x27, 0x45, 0xff})

static const cop_control_def controls[] = {
    {.name = "throttle", .keys = {COP_KEY_RIGHT, COP_KEY_D}, .buttons = {COP_BIND_RIGHT_TRIGGER, COP_BIND_SOUTH}},
    {.name = "brake", .keys = {COP_KEY_LEFT, COP_KEY_A}, .buttons = {COP_BIND_LEFT_TRIGGER, COP_BIND_WEST}},
    {.name = "nose up", .keys = {COP_KEY_UP, COP_KEY_W}, .buttons = {COP_BIND_LEFT_STICK_LEFT}},
    {.name = "nose down", .keys = {COP_KEY_DOWN, COP_KEY_S}, .buttons = {COP_BIND_LEFT_STICK_RIGHT}},
    {.name = "rescue", .keys = {COP_KEY_R, COP_KEY_SPACE}, .buttons = {COP_BIND_NORTH}},
};

/* A stretch of the ground, from the end of the one before. */
typedef struct stretch {
    enum { HILL, RAMP, CLIFF } shape;
    cop_vec2 end;
    float roughness; /* How high its bumps are. */
} stretch;

/* clang-format off */
static const stretch course[] = {
    {CLIFF, {-900, -900}, 0}, {CLIFF, {-500, 0}, 0}, {HILL, {500, 0}, 0},
    {HILL, {1000, -80}, 3}, {HILL, {1550, 20}, 3}, {HILL, {2100, -130}, 3}, {HILL, {2750, 0}, 3},
    {HILL, {3700, 0}, 0}, {HILL, {4900, -40}, 15}, {HILL, {5850, -330}, 5}, {HILL, {6100, -330}, 0},
    {CLIFF, {6160, RIVERBED}, 0}, {CLIFF, {6640, RIVERBED}, 0}, {CLIFF, {6700, -330}, 0}, /* Under the bridge. */
    {HILL, {7000, -330}, 0}, {HILL, {8000, 60}, 3}, {RAMP, {8480, -50}, 0},
    {CLIFF, {8520, RIVERBED}, 0}, {CLIFF, {8860, RIVERBED}, 0}, {CLIFF, {8900, 0}, 0}, /* The first jump. */
    {HILL, {9650, 120}, 0}, {HILL, {10900, 120}, 0},
    {HILL, {11150, 60}, 0}, {HILL, {11400, 120}, 0}, {HILL, {11650, 50}, 0}, {HILL, {11900, 120}, 0},
    {HILL, {13000, -320}, 5}, {HILL, {13200, -320}, 0}, {HILL, {14200, 130}, 0}, {RAMP, {14680, -90}, 0},
    {CLIFF, {14720, RIVERBED}, 0}, {CLIFF, {15030, RIVERBED}, 0}, {CLIFF, {15070, 0}, 0}, /* The second. */
    {HILL, {15900, 160}, 0}, {HILL, {17800, 160}, 0}, {CLIFF, {18200, -900}, 0},
};
/* clang-format on */

typedef struct rally {
    cop_node camera, dashboard;
    cop_node stage; /* It has the world, and is made anew for each run. */
    cop_node chassis, wheels[WHEELS], dust[WHEELS];
    cop_joint axles[WHEELS];
    cop_vec2 checkpoint;
    float seconds, turned_in_air, stalled_seconds;
    int stars, star_count, flips;
    bool finished;
} rally;

static void start_run(cop_node scene, void *user);

/* The car. */

static void add_wheel(rally *self, size_t index, cop_vec2 position) {
    cop_node wheel = cop_node_create(self->stage, &(cop_node_def){.position = position, .z = 1});
    cop_shape_create(wheel, &(cop_shape_def){.type = COP_SHAPE_ELLIPSE,
                                             .radius = WHEEL_RADIUS - 5,
                                             .paint = {.fill = SLATE, .stroke = NIGHT, .width = 10}});
    cop_sprite_create(wheel, &(cop_sprite_def){.image = "star.png", .size = {30, 30}, .tint = GOLD});
    cop_body_add(
        wheel, &(cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE,
                                            .radius = WHEEL_RADIUS,
                                            .material = {COP_FRICTION(1.4f), .friction_combine = COP_COMBINE_GREATEST}},
                               .mass = 0.3f,
                               .angular_damping = 1});
    self->wheels[index] = wheel;
    self->axles[index] = cop_wheel_joint_create(wheel, self->chassis, NULL);
}

static void add_car(rally *self, cop_vec2 position) {
    static const cop_vec2 outline[] = {{-82, -24}, {-44, -24}, {-34, -10}, {18, -10}, {28, -22},
                                       {74, -14},  {86, 0},    {78, 16},   {-76, 16}};
    self->chassis = cop_node_create(self->stage, &(cop_node_def){.position = position, .z = 1, .name = "chassis"});
    add_coco(self->chassis, (cop_vec2){-8, -32}, 0.55f);
    cop_shape_create(self->chassis, &(cop_shape_def){.type = COP_SHAPE_POLYGON,
                                                     .points = outline,
                                                     .point_count = COUNT_OF(outline),
                                                     .tint = CORAL});
    add_disc(self->chassis, (cop_vec2){72, -4}, 12, CREAM);
    cop_body_add(
        self->chassis,
        &(cop_body_def){.collider = {.type = COP_COLLIDER_POLYGON, .points = outline, .point_count = COUNT_OF(outline)},
                        .mass = 3,
                        COP_LOCAL_CENTER(4, 18),
                        .max_angular_speed = 400});
    /* Coco's head is round, so the car often rolls back on to its wheels. */
    cop_collider_create(self->chassis,
                        &(cop_collider_def){.type = COP_COLLIDER_CIRCLE, .radius = 26, .offset = {-8, -30}});
    add_wheel(self, 0, cop_vec2_add(position, (cop_vec2){-58, 36}));
    add_wheel(self, 1, cop_vec2_add(position, (cop_vec2){58, 36}));
    self->turned_in_air = 0;
    cop_camera_follow(self->camera, self->chassis);
}

/* The joints end with their bodies. */
static void return_to_checkpoint(rally *self) {
    cop_node_destroy(self->chassis);
    for (size_t i = 0; i < WHEELS; i++) {
        cop_node_destroy(self->wheels[i]);
    }
    add_car(self, cop_vec2_add(self->checkpoint, (cop_vec2){0, -100}));
}

/* Whether the body rests on anything, and where. */
static bool find_footing(cop_node body, cop_vec2 *point) {
    cop_contact contacts[8];
    size_t count = cop_body_contacts(body, contacts, COUNT_OF(contacts));
    for (size_t i = 0; i < count && i < COUNT_OF(contacts); i++) {
        if (!contacts[i].sensor) {
            *point = contacts[i].point;
            return true;
        }
    }
    return false;
}

/* Returns whether the wheel is on the ground. */
static bool drive_wheel(const rally *self, size_t index, float pedal) {
    cop_node wheel = self->wheels[index];
    if (pedal == 0) {
        cop_joint_coast(self->axles[index]);
    } else {
        /* A pedal against the way that the car rolls is a brake, until it has stopped. */
        bool braking = pedal * cop_body_velocity(self->chassis).x < -60;
        cop_joint_set_speed(self->axles[index], braking ? 0 : pedal * TOP_WHEEL_SPEED * (pedal < 0 ? 0.5f : 1));
    }
    cop_vec2 point;
    bool on_ground = find_footing(wheel, &point);
    if (on_ground) {
        cop_node_set_position(self->dust[index], point);
    }
    cop_emitter_set_rate(self->dust[index], on_ground ? 40 * fabsf(pedal) : 0);
    return on_ground;
}

static void count_flips(rally *self, bool on_ground, float seconds) {
    if (!on_ground) {
        self->turned_in_air += cop_body_angular_velocity(self->chassis) * seconds;
        return;
    }
    if (fabsf(self->turned_in_air) > 260) {
        self->flips++;
        add_cheer(self->stage, cop_vec2_add(cop_node_position(self->chassis), (cop_vec2){300, -100}),
                  self->turned_in_air < 0 ? "Back flip!" : "Front flip!", GOLD);
    }
    self->turned_in_air = 0;
}

static void drive(cop_node scene, float seconds, void *user) {
    rally *self = user;
    cop_engine engine = cop_node_engine(scene);
    if (cop_control_was_pressed(engine, "rescue") || cop_node_position(self->chassis).y > WATER + 60) {
        return_to_checkpoint(self);
    }
    bool on_ground = false;
    for (size_t i = 0; i < WHEELS; i++) {
        on_ground |= drive_wheel(self, i, cop_control_axis(engine, "brake", "throttle"));
    }
    float tilt = cop_control_axis(engine, "nose up", "nose down");
    cop_body_apply_torque(self->chassis, tilt * TILT * cop_body_inertia(self->chassis));
    count_flips(self, on_ground, seconds);

    /* The faster it goes, the further the camera looks ahead, as far as the view has room. */
    float speed = cop_body_velocity(self->chassis).x;
    float room = 0.36f * cop_camera_view_bounds(self->camera).width;
    cop_camera_set_offset(self->camera, (cop_vec2){fminf(120 + 0.45f * speed, room), 20});
    self->seconds += self->finished ? 0 : seconds;
    cop_label_printf(self->dashboard, "Stars %d of %d    Flips %d    %.1f s", self->stars, self->star_count,
                     self->flips, self->seconds);
}

/* It keeps its foot down and the car level, and asks for a rescue when it gets nowhere. */
static void drive_by_itself(cop_node pilot, float seconds, void *user) {
    rally *self = user;
    float lean =
        cop_angle_between(0, cop_node_rotation(self->chassis)) + 0.3f * cop_body_angular_velocity(self->chassis);
    self->stalled_seconds = cop_body_velocity(self->chassis).x < 30 ? self->stalled_seconds + seconds : 0;
    cop_control_drive(pilot, "throttle", self->finished ? 0.0f : 1.0f);
    cop_control_drive(pilot, "brake", self->finished && self->stalled_seconds == 0 ? 1.0f : 0.0f);
    cop_control_drive(pilot, "nose up", cop_clamp(lean / 40, 0, 1));
    cop_control_drive(pilot, "nose down", cop_clamp(-lean / 40, 0, 1));
    cop_control_drive(pilot, "rescue", !self->finished && self->stalled_seconds > 3 ? 1.0f : 0.0f);
}

/* The course. */

static float height_along(const stretch *before, const stretch *own, float x) {
    float along = (x - before->end.x) / (own->end.x - before->end.x);
    float risen = own->shape == HILL ? (1 - cop_cos(180 * along)) / 2 : along * along;
    float bumps = (cop_sin(2.3f * x) + cop_sin(3.7f * x) / 2) * cop_sin(180 * along);
    return cop_lerp(before->end.y, own->end.y, risen) + own->roughness * bumps;
}

/* The same points make the picture and the collider. */
static void add_ground(cop_node stage) {
    cop_vec2 points[MOST_POINTS] = {course[0].end};
    size_t count = 1;
    for (const stretch *own = course + 1; own < course + COUNT_OF(course); own++) {
        float from = own[-1].end.x;
        int sides = own->shape == CLIFF ? 1 : (int)((own->end.x - from) / POINT_SPACING);
        for (int i = 1; i <= sides && count < MOST_POINTS - 2; i++) {
            float x = cop_lerp(from, own->end.x, (float)i / (float)sides);
            points[count++] = (cop_vec2){x, height_along(own - 1, own, x)};
        }
    }
    points[count] = (cop_vec2){points[count - 1].x, 2 * RIVERBED};
    points[count + 1] = (cop_vec2){points[0].x, 2 * RIVERBED};
    cop_shape_create(
        stage,
        &(cop_shape_def){.type = COP_SHAPE_POLYGON, .points = points, .point_count = count + 2, .tint = EARTH, .z = 3});
    cop_node surface = cop_shape_create(stage, &(cop_shape_def){.type = COP_SHAPE_POLYLINE,
                                                                .points = points,
                                                                .point_count = count,
                                                                .paint = {.width = 8, .join = COP_JOIN_ROUND},
                                                                .tint = TEAL,
                                                                .z = 3});
    cop_body_add(
        surface,
        &(cop_body_def){.type = COP_BODY_STATIC,
                        .collider = {.type = COP_COLLIDER_CHAIN, .points = points, .point_count = count, .radius = 4}});
    cop_rectangle_create(stage, &(cop_rectangle_def){.size = {FINISH, RIVERBED},
                                                     .position = {0, WATER},
                                                     .anchor = COP_ANCHOR_TOP_LEFT,
                                                     .tint = cop_color_with_alpha(SKY, 0.8f),
                                                     .z = 2});
}

/* The top of whatever is there so far. */
static cop_vec2 ground_at(cop_node stage, float x) {
    cop_physics_hit hit = {0};
    cop_physics_cast_ray(cop_physics_of(stage), (cop_vec2){x, -1000}, (cop_vec2){x, 1000}, NULL, &hit);
    return hit.point;
}

static cop_node add_timber(cop_node stage, cop_vec2 position, cop_vec2 size, float mass, cop_color color) {
    cop_node timber = cop_shape_create(stage, &(cop_shape_def){.size = size,
                                                               .radius = 3,
                                                               .position = position,
                                                               .paint = {.fill = color, .stroke = EARTH, .width = 2}});
    cop_body_add(timber, &(cop_body_def){.collider = {.size = size, .radius = 3}, .mass = mass});
    return timber;
}

/* A crate that is hit hard flies for a moment, and is gone before it can jam the wheels. */
static void smash_crate(const cop_contact *contact, void *user) {
    (void)user;
    if (contact->speed > 120 && cop_node_action_count(contact->node) == 0) {
        COP_RUN_ACTION(contact->node, cop_delay(0.5f), cop_scale_to(0.3f, (cop_vec2){0, 0}), cop_destroy_self());
    }
}

static void add_crates(cop_node stage, float x, int rows) {
    float floor = ground_at(stage, x).y;
    for (int row = 0; row < rows; row++) {
        for (int i = 0; i < rows - row; i++) {
            cop_vec2 at = {x + (CRATE + 4) * ((float)i + (float)row / 2), floor - CRATE * ((float)row + 0.5f)};
            cop_node crate = add_timber(stage, at, (cop_vec2){CRATE, CRATE}, 0.04f, accent((size_t)row + 1));
            cop_body_set_contact_handler(crate, &(cop_contact_handler){.on_begin = smash_crate});
        }
    }
}

/* It is made along a curve, so that it is longer than the gap and sags. The world's own node holds both ends. */
static void add_bridge(cop_node stage, cop_vec2 from, cop_vec2 to) {
    enum { PLANKS = 14, SAG = 40 };
    cop_node last = stage;
    cop_vec2 left = from;
    cop_vec2 half = {0, 0};
    for (int i = 1; i <= PLANKS; i++) {
        float along = (float)i / PLANKS;
        cop_vec2 right = cop_vec2_add(cop_vec2_lerp(from, to, along), (cop_vec2){0, 4 * SAG * along * (1 - along)});
        half.x = cop_vec2_distance(left, right) / 2;
        cop_node plank = add_timber(stage, cop_vec2_lerp(left, right, 0.5f), (cop_vec2){2 * half.x, 14}, 0.3f, GOLD);
        cop_node_set_rotation(plank, cop_vec2_angle(cop_vec2_subtract(right, left)));
        cop_pivot_joint_create(plank, last, &(cop_pivot_joint_def){.anchor = {-half.x, 0}});
        last = plank;
        left = right;
    }
    cop_pivot_joint_create(last, stage, &(cop_pivot_joint_def){.anchor = half});
}

/* Its centre of mass is left of its pivot, so that end comes down again for the next try. */
static void add_see_saw(cop_node stage, float x) {
    static const cop_vec2 trestle[] = {{0, 0}, {36, 70}, {-36, 70}};
    cop_vec2 pivot = cop_vec2_add(ground_at(stage, x), (cop_vec2){0, -66});
    cop_shape_create(
        stage, &(cop_shape_def){
                   .type = COP_SHAPE_POLYGON, .points = trestle, .point_count = 3, .position = pivot, .tint = SLATE});
    cop_node plank = add_timber(stage, pivot, (cop_vec2){560, 14}, 1.5f, GOLD);
    cop_body_set_local_center(plank, (cop_vec2){-40, 0});
    cop_pivot_joint_create(plank, stage, NULL);
}

static void collect_star(const cop_contact *contact, void *user) {
    rally *self = user;
    if (COP_SAME(contact->other, self->chassis)) {
        self->stars++;
        cop_sound_play(cop_node_engine(contact->node), "sound/coin.ogg");
        cop_body_remove(contact->node);
        COP_RUN_ACTION(contact->node, COP_TOGETHER(cop_scale_to(0.3f, (cop_vec2){2.5f, 2.5f}), cop_fade_out(0.3f)),
                       cop_destroy_self());
    }
}

/* A row of them, which follows the ground where it would be in it. */
static void add_stars(rally *self, cop_vec2 middle) {
    for (int i = 0; i < STARS_IN_A_ROW; i++) {
        cop_vec2 at = {middle.x + 80 * (float)(i - 1), middle.y};
        at.y = fminf(at.y, ground_at(self->stage, at.x).y - 56);
        cop_node star = cop_sprite_create(
            self->stage, &(cop_sprite_def){.image = "star.png", .position = at, .size = {44, 44}, .tint = GOLD});
        cop_body_add(star, &(cop_body_def){.type = COP_BODY_STATIC,
                                           .collider = {.type = COP_COLLIDER_CIRCLE, .radius = 36, .sensor = true},
                                           .contacts = {.on_begin = collect_star, .user = self}});
        self->star_count++;
    }
}

static void pass_flag(const cop_contact *contact, void *user) {
    rally *self = user;
    if (!COP_SAME(contact->other, self->chassis)) {
        return;
    }
    self->checkpoint = cop_node_position(contact->node);
    cop_node_set_tint(contact->node, GOLD);
    cop_body_remove(contact->node);
    if (self->checkpoint.x > FINISH - 1) {
        cop_vec2 above = cop_vec2_add(self->checkpoint, (cop_vec2){400, -220});
        self->finished = true;
        add_cheer(self->stage, above, "Finish!", CREAM);
        cop_emitter_create(self->stage, &(cop_emitter_def){.preset = COP_PARTICLE_PRESET_CONFETTI, .position = above});
        COP_RUN_ACTION(cop_node_parent(self->stage), cop_delay(5), cop_call(start_run, self));
    }
}

/* Its sensor is too tall to jump over. */
static void add_flag(rally *self, float x) {
    static const cop_vec2 outline[] = {{-3, 0}, {-3, -150}, {64, -126}, {3, -104}, {3, 0}};
    cop_node flag = cop_shape_create(self->stage, &(cop_shape_def){.type = COP_SHAPE_POLYGON,
                                                                   .points = outline,
                                                                   .point_count = COUNT_OF(outline),
                                                                   .position = ground_at(self->stage, x),
                                                                   .tint = MIST});
    cop_body_add(flag, &(cop_body_def){.type = COP_BODY_STATIC,
                                       .collider = {.size = {60, 4000}, .sensor = true},
                                       .contacts = {.on_begin = pass_flag, .user = self}});
}

static cop_node add_dust(cop_node stage) {
    const cop_particle_settings puffs = {.lifetime = {0.5f, 0.15f},
                                         .angle = {-110, 40},
                                         .speed = {70, 40},
                                         .start_size = {10, 4},
                                         .end_size = {40, 10},
                                         .start_color = CREAM,
                                         .start_opacity = {0.25f, 0},
                                         .picture = COP_PARTICLE_PICTURE_DISC};
    return cop_emitter_create(stage, &(cop_emitter_def){.settings = &puffs});
}

static void start_run(cop_node scene, void *user) {
    static const float flags[] = {2800, 5900, 6950, 9700, 13050, FINISH};
    /* Some take speed, and others the lack of it. */
    static const cop_vec2 stars[] = {{1000, -160}, {2560, 0},    {4300, -110}, {6400, -370}, {7500, 0},
                                     {8850, -220}, {10400, -40}, {13720, 0},   {15150, -400}};
    rally *self = user;
    cop_node_destroy(self->stage);
    *self = (rally){.camera = self->camera, .dashboard = self->dashboard, .stage = cop_node_create(scene, NULL)};
    cop_node_set_layers(self->stage, LANDSCAPE);
    cop_physics_create(self->stage, &(cop_physics_def){.gravity = {0, 981}});
    add_ground(self->stage);
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        add_flag(self, flags[i]);
    }
    for (size_t i = 0; i < COUNT_OF(stars); i++) {
        add_stars(self, stars[i]);
    }
    add_crates(self->stage, 3300, 4);
    add_bridge(self->stage, (cop_vec2){6106, -327}, (cop_vec2){6694, -327});
    add_see_saw(self->stage, 10350);
    add_crates(self->stage, 16350, 6);
    for (size_t i = 0; i < WHEELS; i++) {
        self->dust[i] = add_dust(self->stage);
    }
    add_car(self, (cop_vec2){0, -100});
    cop_camera_reset_smoothing(self->camera);
}

static void add_scenery(cop_node scene) {
    cop_node scenery = cop_node_create(scene, NULL);
    cop_node_set_layers(scenery, LANDSCAPE);
    const cop_gradient_stop dusk[] = {{0, NIGHT}, {0.45f, cop_color_hex(0x4a3f78)}, {1, cop_color_hex(0xc9707a)}};
    cop_backdrop_create(scenery, &(cop_backdrop_def){.gradient = {dusk, COUNT_OF(dusk), .angle = 90}});
    cop_backdrop_create(scenery, &(cop_backdrop_def){.image = "backdrops/cloud.png",
                                                     .tiling = COP_TILING_X,
                                                     .spacing = {420, 0},
                                                     .parallax = {0.06f, 0.03f},
                                                     .position = {300, 170},
                                                     .tint = cop_color_with_alpha(CREAM, 0.15f)});
    cop_backdrop_create(scenery, &(cop_backdrop_def){.image = "backdrops/hills.png",
                                                     .tiling = COP_TILING_X,
                                                     .parallax = {0.2f, 0.08f},
                                                     .position = {0, 260},
                                                     .scale = {1.8f, 1.8f},
                                                     .anchor = COP_ANCHOR_TOP,
                                                     .tint = cop_color_hex(0x6b4a7a)});
}

static void add_pedals(cop_node hud) {
    cop_node row = cop_row_create(hud, &(cop_layout_def){.align = COP_PLACE_END});
    cop_node_pin(row, &(cop_pin_def){COP_ANCHOR_BOTTOM, .stretch_x = true});
    cop_touch_button_create(row, &(cop_touch_button_def){"nose up", "Up", 36});
    cop_touch_button_create(row, &(cop_touch_button_def){"nose down", "Down", 36});
    cop_spacer_create(row);
    cop_touch_button_create(row, &(cop_touch_button_def){"brake", "Brake", 36, .name = "brake"});
    cop_touch_button_create(row, &(cop_touch_button_def){"throttle", "Go", 44, .name = "go"});
    cop_node_pin(cop_touch_button_create(hud, &(cop_touch_button_def){"rescue", "Rescue", 36}),
                 &(cop_pin_def){COP_ANCHOR_TOP_RIGHT});
}

static void build(cop_node scene) {
    rally *self = cop_node_add_state(scene, sizeof *self, NULL);
    if (!self) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        cop_control_define(cop_node_engine(scene), &controls[i]);
    }
    cop_node hud = stage_hud(scene);
    add_pedals(hud);
    add_scenery(scene);
    cop_camera_set_layer_mask(stage_camera(scene), EMPTY_LAYER);
    self->camera = cop_camera_create(scene, &(cop_camera_def){.layer_mask = LANDSCAPE,
                                                              .zoom = 0.75f,
                                                              .smoothing.half_life = 0.15f,
                                                              .bounds = {-700, -3000, 18700, 3000 + RIVERBED},
                                                              .view_size = {600, SCREEN_HEIGHT}});
    self->dashboard =
        cop_label_create(hud, &(cop_label_def){.font_size = 20, .anchor = COP_ANCHOR_TOP_LEFT, .tint = GOLD});
    start_run(scene, self);
    cop_node_pin(add_autopilot(hud, (cop_vec2){0, 0}, drive_by_itself, self),
                 &(cop_pin_def){COP_ANCHOR_TOP_LEFT, .insets.top = 32});
    cop_schedule_fixed_update(scene, &(cop_update_def){.fn = drive, .user = self});
}

const example car_example = {
    .name = "car",
    .place = 77,
    .title = "Car",
    .summary = "Wheels, suspension\nand rough ground",
    .hint = "Use the buttons, or the arrows to drive, brake and tilt. Rescue, or R, goes back to the last flag.",
    .build = build,
};
