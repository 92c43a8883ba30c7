/* A mesh that waves, progress as bars and sweeps, and motion streaks. */
#include "../gallery.h"

enum { CELLS = 12, SIDE = CELLS + 1, CLOTH_SIZE = 190 };

/* The light on each vertex follows the slope of the wave. */
static void weave(cop_mesh_vertex vertices[SIDE * SIDE], float now) {
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            cop_vec2 uv = {(float)column / CELLS, (float)row / CELLS};
            float phase = 400 * uv.x + 200 * uv.y - 200 * now;
            vertices[row * SIDE + column] = (cop_mesh_vertex){
                .position = {CLOTH_SIZE * (uv.x - 0.5f) + 6 * cop_cos(phase),
                             CLOTH_SIZE * (uv.y - 0.5f) + 10 * cop_sin(phase)},
                .uv = uv,
                .color = cop_color_hsv(0, 0, 0.85f + 0.15f * cop_cos(phase)),
            };
        }
    }
}

static void wave(cop_node cloth, float seconds, void *user) {
    (void)seconds;
    (void)user;
    cop_mesh_vertex vertices[SIDE * SIDE];
    weave(vertices, (float)cop_time_now(cop_node_engine(cloth)));
    cop_mesh_set_vertices(cloth, 0, vertices, COUNT_OF(vertices));
}

static void add_cloth(cop_node panel) {
    static const int cell_corners[] = {0, 1, SIDE + 1, 0, SIDE + 1, SIDE};
    cop_mesh_vertex vertices[SIDE * SIDE];
    uint16_t indices[COUNT_OF(cell_corners) * CELLS * CELLS];
    weave(vertices, 0);
    for (size_t i = 0; i < COUNT_OF(indices); i++) {
        int cell = (int)(i / COUNT_OF(cell_corners));
        indices[i] = (uint16_t)(cell / CELLS * SIDE + cell % CELLS + cell_corners[i % COUNT_OF(cell_corners)]);
    }
    cop_triangles triangles = {vertices, COUNT_OF(vertices), indices, COUNT_OF(indices)};
    cop_node cloth =
        cop_mesh_create(panel, &(cop_mesh_def){.triangles = triangles, .image = "coco.png", .position = {0, 16}});
    cop_schedule_update(cloth, &(cop_update_def){.fn = wave});
}

/* Each lies over a dim, full copy of itself. */
static void add_gauge(cop_node panel, cop_progress_def def) {
    cop_progress_def track = def;
    track.value = 1;
    track.tint = SLATE;
    cop_progress_create(panel, &track);
    COP_RUN_ACTION(cop_progress_create(panel, &def), COP_FOREVER(cop_progress_from_to(2.4f, 0, 1), cop_delay(0.4f)));
}

static void add_gauges(cop_node panel) {
    const cop_progress_def gauges[] = {
        {COP_PROGRESS_UP, .image = "coco.png", .position = {-200, -14}},
        {COP_PROGRESS_CLOCKWISE, .image = "coco.png", .position = {-60, -14}},
        {COP_PROGRESS_COUNTERCLOCKWISE, .image = "ring.png", .size = {100, 100}, .position = {75, -14}, .tint = GOLD},
        {COP_PROGRESS_CLOCKWISE, .size = {90, 90}, .position = {205, -14}, .tint = SKY},
        {COP_PROGRESS_RIGHT, .size = {500, 14}, .position = {0, 76}, .tint = TEAL},
        {COP_PROGRESS_LEFT_AND_RIGHT, .size = {500, 14}, .position = {0, 104}, .tint = CORAL},
    };
    for (size_t i = 0; i < COUNT_OF(gauges); i++) {
        add_gauge(panel, gauges[i]);
    }
}

static void fly(cop_node comet, float degrees, void *user) {
    (void)user;
    cop_node_set_position(comet, (cop_vec2){540 * cop_sin(degrees), 16 + 84 * cop_sin(4 * degrees)});
}

static void add_comets(cop_node panel) {
    const cop_streak_def streaks[] = {
        {.width = 22, .lifetime = 1.2f, .taper = 1, .color = GOLD, .tail_color = CORAL, .no_fade = true},
        {.width = 14, .lifetime = 1.6f, .color = TEAL, .tail_color = SKY},
        {.width = 3, .lifetime = 2, .color = CREAM},
    };
    for (size_t i = 0; i < COUNT_OF(streaks); i++) {
        float start = 115 * (float)i;
        cop_node comet = cop_shape_create(panel, &(cop_shape_def){.type = COP_SHAPE_ELLIPSE,
                                                                  .paint = {.fill = streaks[i].color},
                                                                  .radius = streaks[i].width / 2 + 2});
        cop_streak_create(comet, &streaks[i]);
        COP_RUN_ACTION(comet, COP_FOREVER(cop_tween(7, start, start + 360, fly, NULL)));
    }
}

static void build(cop_node scene) {
    add_cloth(add_panel(scene, grid_cell(2, 2, 0), "A mesh, moved each frame"));
    add_gauges(add_panel(scene, grid_cell(2, 2, 1), "Progress"));
    add_comets(add_panel(scene, grid_cell(1, 2, 1), "Motion streaks"));
}

const example meshes_example = {
    .name = "meshes",
    .place = 34,
    .title = "Meshes",
    .summary = "Meshes, progress\nand motion streaks",
    .hint = "Each takes an image, a frame of a sheet, or plain colour.",
    .build = build,
};
