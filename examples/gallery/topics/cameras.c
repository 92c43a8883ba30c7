/* One meadow through three cameras: two that chase a runner each, and a minimap with markers of its own. */
#include "../gallery.h"

enum { WORLD_LAYER = 1, MARKER_LAYER = 2 };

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

/* The example's header belongs to the screen, so the viewports leave it room. */
static cop_rect viewport_of(cop_rect area) {
    return (cop_rect){area.x / SCREEN_WIDTH, area.y / SCREEN_HEIGHT, area.width / SCREEN_WIDTH,
                      area.height / SCREEN_HEIGHT};
}

static void shake(cop_node hud, const cop_event *event, void *user) {
    (void)event, (void)user;
    cop_camera_shake(cop_node_parent(hud), 24, 0.6f);
}

static cop_node add_chase_camera(cop_node scene, size_t side, cop_node runner, const char *caption) {
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.viewport = viewport_of(grid_cell(2, 1, side)),
                                                                 .follow = runner,
                                                                 .dead_zone = {120, 90},
                                                                 .smoothing.half_life = 0.15f,
                                                                 .bounds = MEADOW,
                                                                 .layer_mask = WORLD_LAYER});
    cop_node hud = cop_camera_hud(camera);
    cop_vec2 middle = {cop_node_size(hud).x / 2, 30};
    add_box(hud, middle, (cop_vec2){340, 40}, cop_color_with_alpha(NIGHT, 0.8f));
    cop_label_create(hud, &(cop_label_def){.text = caption, .font_size = 18, .position = middle, .tint = CREAM});
    cop_listen(hud, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = shake, .hit_test = true});
    return camera;
}

static void build(cop_node scene) {
    static const cop_vec2 first_lap[] = {{700, 500}, {1500, 300}, {2100, 900}, {1200, 1300}, {300, 1000}, {700, 500}};
    static const cop_vec2 second_lap[] = {{900, 600}, {600, 1200}, {1700, 1200}, {1900, 400}, {1300, 700}, {900, 600}};
    enum { PAGE_LAYER = 4 };

    /* What the gallery has put in the scene stays in place, seen by a camera that never moves. */
    cop_node_set_layers(scene, PAGE_LAYER);
    cop_camera_create(scene, &(cop_camera_def){.layer_mask = PAGE_LAYER});

    cop_node world = cop_node_create(scene, NULL);
    cop_node_set_layers(world, WORLD_LAYER);
    plant_meadow(world);
    cop_node first = add_runner(world, first_lap, COUNT_OF(first_lap), CORAL);
    cop_node second = add_runner(world, second_lap, COUNT_OF(second_lap), GOLD);

    add_chase_camera(scene, 0, first, "Chase, dead zone and bounds");
    cop_node swaying = add_chase_camera(scene, 1, second, "Zoomed and turned by an action");
    cop_step zoom = cop_scale_to(3, (cop_vec2){1.8f, 1.8f});
    COP_RUN_ACTION(swaying, COP_FOREVER(COP_THERE_AND_BACK(
                                COP_EASED(COP_EASE_IN_OUT_SINE, COP_TOGETHER(zoom, cop_rotate_by(3, 25))))));

    cop_camera_create(scene, &(cop_camera_def){.viewport = viewport_of((cop_rect){520, 500, 240, 164}),
                                               .position = cop_rect_center(MEADOW),
                                               .zoom = 0.095f,
                                               .layer_mask = WORLD_LAYER | MARKER_LAYER,
                                               .background = NIGHT});
}

const example cameras_example = {
    .name = "cameras",
    .place = 200,
    .title = "Cameras",
    .summary = "A split screen, a minimap,\nHUDs and shake",
    .hint = "Three cameras show one meadow. Tap a half to shake it.",
    .build = build,
};
