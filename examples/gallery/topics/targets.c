/* Render targets: a canvas that keeps what is stamped on it, and a live picture of a subtree. */
#include "../gallery.h"

enum { CANVAS_WIDTH = 560, CANVAS_HEIGHT = 480, MIRROR_SIZE = 256 };

typedef struct studio {
    cop_texture canvas, mirror;
    cop_node easel, brush, dancer;
    float age;
} studio;

static void release_targets(void *state) {
    const studio *self = state;
    cop_texture_release(self->canvas);
    cop_texture_release(self->mirror);
}

/* The brush is hidden, so it shows only where it has been stamped. */
static void paint(cop_node scene, float seconds, void *user) {
    studio *self = user;
    self->age += seconds;
    float reach = 130 + 80 * cop_sin(self->age * 610);
    cop_vec2 place = cop_vec2_add((cop_vec2){CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f},
                                  cop_vec2_scale(cop_vec2_from_angle(self->age * 170), reach));
    cop_engine engine = cop_node_engine(scene);
    if (cop_pointer_is_down(engine, COP_POINTER_LEFT) && !cop_ui_took_pointer(engine)) {
        place = cop_node_from_world(self->easel, cop_screen_to_world(scene, cop_pointer_position(engine)));
    }
    cop_node_set_position(self->brush, place);
    cop_node_set_rotation(self->brush, self->age * 90);
    cop_node_set_tint(self->brush, cop_color_hsv(self->age * 70, 0.55f, 1));
    cop_target_draw(self->canvas, &(cop_target_draw_def){.node = self->brush, .keep = true});
    cop_target_draw(self->mirror, &(cop_target_draw_def){.node = self->dancer, .view = {-110, -110, 220, 220}});
}

static void build_canvas(studio *self, cop_node panel) {
    cop_target_def def = {.width = CANVAS_WIDTH, .height = CANVAS_HEIGHT, .preserved = true};
    self->canvas = cop_target_create(cop_node_engine(panel), &def);
    self->easel =
        cop_sprite_create(panel, &(cop_sprite_def){.texture = self->canvas,
                                                   .position = {-CANVAS_WIDTH / 2.0f, 20 - CANVAS_HEIGHT / 2.0f},
                                                   .anchor = COP_ANCHOR_TOP_LEFT});
    self->brush = cop_sprite_create(panel, &(cop_sprite_def){.image = "star.png", .size = {30, 30}, .hidden = true});
}

static void build_mirrors(studio *self, cop_node panel) {
    self->mirror =
        cop_target_create(cop_node_engine(panel), &(cop_target_def){.width = MIRROR_SIZE, .height = MIRROR_SIZE});
    self->dancer = cop_node_create(panel, &(cop_node_def){.hidden = true});
    add_coco(self->dancer, (cop_vec2){0, 0}, 1);
    cop_node orbit = cop_node_create(self->dancer, NULL);
    for (size_t i = 0; i < 4; i++) {
        add_disc(orbit, cop_vec2_scale(cop_vec2_from_angle(90 * (float)i), 90), 28, accent(i));
    }
    COP_RUN_ACTION(orbit, COP_FOREVER(cop_rotate_by(4, 360)));

    cop_sprite_def copy = {.texture = self->mirror, .position = {-90, -80}};
    cop_sprite_create(panel, &copy);
    copy = (cop_sprite_def){.texture = self->mirror, .position = {-130, 140}, .scale = {1, 0.6f}, .flip_y = true};
    cop_node reflection = cop_sprite_create(panel, &copy);
    cop_node_set_skew(reflection, (cop_vec2){-20, 0});
    cop_node_set_opacity(reflection, 0.3f);
    for (size_t i = 0; i < 3; i++) {
        copy =
            (cop_sprite_def){.texture = self->mirror, .position = {180, 150 * (float)i - 140}, .scale = {0.5f, 0.5f}};
        copy.tint = accent(i);
        cop_sprite_create(panel, &copy);
    }
}

static void build(cop_node scene) {
    studio *self = cop_node_add_state(scene, sizeof *self, release_targets);
    if (self) {
        build_canvas(self, add_panel(scene, grid_cell(2, 1, 0), "One stamp a frame, kept"));
        build_mirrors(self, add_panel(scene, grid_cell(2, 1, 1), "One subtree, drawn once and shown five times"));
        cop_schedule_update(scene, &(cop_update_def){.fn = paint, .user = self});
    }
}

const example targets_example = {
    .name = "targets",
    .place = 240,
    .title = "Render targets",
    .summary = "Drawing into textures,\nand showing them",
    .hint = "Hold the mouse button, or a finger, on the first panel to paint.",
    .build = build,
};
