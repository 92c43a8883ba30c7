/* A Tiled level from memory, with a body that falls on to it, a camera, a path, and a look at the pixels. */
#include <copra/copra.h>

#include "expect.h"

enum { WIDTH = 160, HEIGHT = 96 };

static const char map_text[] = "<map orientation='orthogonal' width='5' height='3' tilewidth='32' tileheight='32'>"
                               "<tileset firstgid='1' tilewidth='32' tileheight='32' tilecount='1' columns='1'>"
                               "<image source='frozen_tile.png' width='32' height='32'/></tileset>"
                               "<layer name='ground' width='5' height='3'>"
                               "<data encoding='csv'>0,0,0,0,0, 0,0,1,0,0, 1,1,1,1,1</data></layer>"
                               "<objectgroup><object id='1' name='start' x='16' y='10'><properties>"
                               "<property name='lives' type='int' value='3'/></properties><point/></object>"
                               "</objectgroup></map>";

static cop_color pixels[WIDTH * HEIGHT];

static bool shows(int x, int y, uint32_t rgb) {
    cop_color is = pixels[y * WIDTH + x];
    cop_color wanted = cop_color_hex(rgb);
    return is.r == wanted.r && is.g == wanted.g && is.b == wanted.b;
}

static void write_green_tile(void) {
    cop_engine painter = cop_engine_create(
        &(cop_engine_def){.display = COP_DISPLAY_OFFSCREEN, .design_size = {32, 32}, .background = {0, 255, 0}});
    cop_director_push(painter, cop_scene_create(painter), NULL);
    EXPECT(cop_engine_step(painter, 0) && cop_engine_save_screenshot(painter, "frozen_tile.png"));
    cop_engine_destroy(painter);
}

static void count_landing(const cop_contact *contact, void *user) {
    *(int *)user += contact->normal.y < -0.9f;
}

static cop_node drop_crate(cop_node scene, cop_node tilemap, int *landings) {
    const cop_map_object *start = cop_map_find_object(cop_tilemap_map(tilemap), "start");
    EXPECT(start && cop_map_property_int(start->properties, "lives", 0) == 3);
    cop_vec2 position = start ? start->position : (cop_vec2){0, 0};
    cop_node crate =
        cop_rectangle_create(scene, &(cop_rectangle_def){.size = {16, 16}, .position = position, .tint = {255, 0, 0}});
    cop_body_add(crate,
                 &(cop_body_def){.fixed_rotation = true, .contacts = {.on_begin = count_landing, .user = landings}});
    return crate;
}

int main(void) {
    write_green_tile();
    cop_engine engine = cop_engine_create(
        &(cop_engine_def){.display = COP_DISPLAY_OFFSCREEN, .design_size = {WIDTH, HEIGHT}, .background = {0, 0, 255}});
    cop_mount_create(engine, &(cop_mount_def){.bytes = map_text, .size = sizeof map_text - 1, .name = "level.tmx"});
    cop_node scene = cop_scene_create(engine);
    cop_physics physics = cop_physics_create(scene, &(cop_physics_def){.gravity = {0, 981}});
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx"});
    cop_node ground = cop_node_find(tilemap, "ground");
    EXPECT(cop_tilemap_add_colliders(ground, NULL));
    int landings = 0;
    cop_node crate = drop_crate(scene, tilemap, &landings);
    cop_director_push(engine, scene, NULL);
    for (int i = 0; i < 90; i++) {
        cop_engine_step(engine, 1.0 / 60);
    }
    EXPECT(landings == 1);
    EXPECT_NEAR(cop_node_position(crate).y, 64 - 8, 1);

    cop_physics_hit hit = {.fraction = 0};
    EXPECT(cop_physics_cast_ray(physics, (cop_vec2){80, 0}, (cop_vec2){80, 64}, NULL, &hit));
    EXPECT_NEAR(hit.fraction, 0.5f, 0.02f);
    cop_path_result path = cop_tilemap_find_path(ground, &(cop_path_def){.from = {0, 1}, .to = {4, 1}}, NULL, 0);
    EXPECT(path.status == COP_PATH_FOUND && path.cell_count == 7);

    EXPECT(cop_engine_read_pixels(engine, pixels, sizeof pixels / sizeof *pixels));
    EXPECT(shows(16, 56, 0xFF0000) && shows(80, 48, 0x00FF00) && shows(80, 16, 0x0000FF));
    cop_camera_create(scene, &(cop_camera_def){.follow = crate, .zoom = 2});
    cop_engine_step(engine, 1.0 / 60);
    EXPECT(cop_engine_read_pixels(engine, pixels, sizeof pixels / sizeof *pixels));
    EXPECT(shows(80 + 12, 48, 0xFF0000) && shows(80, 48 + 24, 0x00FF00) && shows(80 + 24, 48, 0x0000FF));

    EXPECT(cop_engine_stats(engine).errors == 0);
    cop_engine_destroy(engine);
    return failures != 0;
}
