/* One meadow through three cameras: two that chase a runner each, and a minimap with markers of its own. */
#include "../gallery.h"

enum { WORLD_LAYER = 1, MARKER_LAYER = 2, EMPTY_LAYER = 4 };

#define MEADOW ((cop_rect){0, 0, 2400, 1600})
#define GRASS ((cop_color){0x24, 0x4a, 0x45, 0xff})

static void plant_meadow(cop_node world) {
    cop_engine engine = cop_node_engine(world);
    cop_vec2 size = {MEADOW.width, MEADOW.height};
    cop_rectangle_create(world, &(cop_rectangle_def){.size = size, .anchor = COP_ANCHOR_TOP_LEFT, .tint = GRASS});
    for (size_t i = 0; i < 60; i++) {
        cop_vec2 place = cop_random_point(engine, MEADOW);
        add_disc(world, place, cop_random_float(engine, 90, 240), cop_color_lerp(GRASS, TEAL, 0.08f));
    }
    for (size_t i = 0; i < 300; i++) {
        cop_sprite_def flower = {.image = "star.png", .size = {26, 26}, .tint = accent(i)};
        flower.position = cop_random_point(engine, MEADOW);
        flower.rotation = cop_random_float(engine, 0, 360);
        cop_sprite_create(world, &flower);
    }
}

static cop_node add_runner(cop_node world, const cop_vec2 *lap, size_t count, cop_color color) {
    cop_node runner = cop_node_create(world, &(cop_node_def){.position = lap[0]});
    add_coco(runner, (cop_vec2){0, 0}, 0.7f);
    cop_node_set_layers(add_disc(runner, (cop_vec2){0, 0}, 170, color), MARKER_LAYER);
    COP_RUN_ACTION(runner, COP_FOREVER(cop_catmull_rom_to(16, lap, count)));
    return runner;
}

static void shake(cop_node hud, const cop_event *event, void *user) {
    (void)event, (void)user;
    cop_camera_shake(cop_node_parent(hud), 24, 0.6f);
}

static cop_node add_chase_camera(cop_node scene, cop_node runner, const char *caption) {
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.follow = runner,
                                                                 .dead_zone = {120, 90},
                                                                 .smoothing.half_life = 0.15f,
                                                                 .bounds = MEADOW,
                                                                 .layer_mask = WORLD_LAYER,
                                                                 .view_size = {560, 400}});
    cop_node hud = cop_camera_hud(camera);
    cop_node sign = cop_node_create(hud, &(cop_node_def){.size = {300, 40}});
    cop_node_pin(sign, &(cop_pin_def){COP_ANCHOR_TOP, .margin = 10});
    add_box(sign, (cop_vec2){0, 0}, cop_node_size(sign), cop_color_with_alpha(NIGHT, 0.8f));
    cop_label_create(sign, &(cop_label_def){.text = caption, .font_size = 18, .tint = CREAM});
    cop_listen(hud, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = shake, .hit_test = true});
    return camera;
}

typedef struct split_screen {
    cop_node halves[2], minimap;
} split_screen;

/* The halves lie side by side on a wide stage, and one above the other on a tall one. */
static void share_stage(cop_node scene, float seconds, void *user) {
    (void)seconds;
    const split_screen *self = user;
    cop_rect stage = cop_camera_screen_bounds(stage_camera(scene));
    bool wide = stage.width > stage.height;
    cop_vec2 step = wide ? (cop_vec2){(stage.width + GAP) / 2, 0} : (cop_vec2){0, (stage.height + GAP) / 2};
    cop_vec2 size = {stage.width - step.x, stage.height - step.y};
    set_viewport(self->halves[0], (cop_rect){stage.x, stage.y, size.x, size.y});
    set_viewport(self->halves[1], (cop_rect){stage.x + step.x, stage.y + step.y, size.x, size.y});

    cop_vec2 map = {0.4f * size.x, 0.4f * size.x * MEADOW.height / MEADOW.width};
    cop_vec2 corner = {stage.x + (wide ? (stage.width - map.x) / 2 : 0), stage.y + stage.height - map.y};
    set_viewport(self->minimap, (cop_rect){corner.x, corner.y, map.x, map.y});
}

static void build(cop_node scene) {
    static const cop_vec2 first_lap[] = {{700, 500}, {1500, 300}, {2100, 900}, {1200, 1300}, {300, 1000}, {700, 500}};
    static const cop_vec2 second_lap[] = {{900, 600}, {600, 1200}, {1700, 1200}, {1900, 400}, {1300, 700}, {900, 600}};
    split_screen *self = cop_node_add_state(scene, sizeof *self, NULL);
    if (!self) {
        return;
    }
    /* The gallery's own camera shows nothing here, and only marks out the stage. */
    cop_camera_set_layer_mask(stage_camera(scene), EMPTY_LAYER);

    cop_node world = cop_node_create(scene, NULL);
    cop_node_set_layers(world, WORLD_LAYER);
    plant_meadow(world);
    cop_node first = add_runner(world, first_lap, COUNT_OF(first_lap), CORAL);
    cop_node second = add_runner(world, second_lap, COUNT_OF(second_lap), GOLD);

    self->halves[0] = add_chase_camera(scene, first, "Chase, dead zone and bounds");
    self->halves[1] = add_chase_camera(scene, second, "Zoomed and turned by an action");
    cop_step zoom = cop_scale_to(3, (cop_vec2){1.8f, 1.8f});
    COP_RUN_ACTION(self->halves[1], COP_FOREVER(COP_THERE_AND_BACK(
                                        COP_EASED(COP_EASE_IN_OUT_SINE, COP_TOGETHER(zoom, cop_rotate_by(3, 25))))));

    self->minimap = cop_camera_create(scene, &(cop_camera_def){.position = cop_rect_center(MEADOW),
                                                               .layer_mask = WORLD_LAYER | MARKER_LAYER,
                                                               .background = NIGHT,
                                                               .view_size = {MEADOW.width + 120, MEADOW.height + 120}});
    cop_schedule_update(scene, &(cop_update_def){.fn = share_stage, .user = self});
    share_stage(scene, 0, self);
}

const example cameras_example = {
    .name = "cameras",
    .place = 200,
    .title = "Cameras",
    .summary = "A split screen, a minimap,\nHUDs and shake",
    .hint = "Three cameras show one meadow. Tap a half to shake it.",
    .build = build,
};
