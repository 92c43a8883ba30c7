/* Normal maps, against the formula in light.h.
 *
 * The only light is a sun that has risen 75 in 100, so the way to it is 0.8 along the picture and 0.6 out of it. Every
 * image is a grey of 128. A normal of (x, y, 0.8) on the screen so shows 128 * (0.8 - 0.8 x) when the sun shines to the
 * right, and 128 * (0.8 - 0.8 y) when it shines down. */
#include <stdio.h>

#include "support/disk.h"
#include "support/drawing.h"

#define STONE GREY(128)
/* 0.48 right, 0.36 up and 0.8 out, as 128 + 127 times each. */
#define SLOPE RGB(189, 174, 230)
/* 0.6 left and 0.8 out. */
#define LEFTWARD RGB(52, 128, 230)

static cop_node sun;

static cop_node add_sun(cop_node parent) {
    cop_light_create(parent, &(cop_light_def){COP_LIGHT_AMBIENT, BLACK});
    return cop_light_create(parent, &(cop_light_def){COP_LIGHT_DIRECTIONAL, .height = 75});
}

static void start(cop_engine_def def) {
    def.normal_map_suffix = "_n";
    restart_drawing(def);
    sun = add_sun(scene);
}

/* What the pixel shows with the sun shining along each axis of the world. */
static void check_levels(int x, int y, cop_vec2 shares, const char *file, int line) {
    for (int turn = 0; turn < 2; turn++) {
        cop_node_set_rotation(sun, 90.0f * (float)turn);
        snap();
        check_pixel(x, y, GREY((uint8_t)lroundf(128 * (turn ? shares.y : shares.x))), file, line);
    }
}

#define assert_faces(x, y, right, down) \
    check_levels(x, y, V(0.8f - 0.8f * (right), 0.8f - 0.8f * (down)), __FILE__, __LINE__)
#define assert_slope(x, y) assert_faces(x, y, 0.48f, -0.36f)
#define assert_leftward(x, y) assert_faces(x, y, -0.6f, 0.0f)
#define assert_flat(x, y) check_levels(x, y, V(1, 1), __FILE__, __LINE__)

static cop_texture make_texture(cop_texture_def def, int32_t side, const cop_color *normal) {
    static cop_color pixels[300 * 300];
    static cop_color normals[300 * 300];
    for (int i = 0; i < side * side; i++) {
        pixels[i] = STONE;
        normals[i] = normal ? *normal : BLACK;
    }
    def.pixels = pixels;
    def.normals = normal ? normals : NULL;
    def.width = def.height = side;
    return cop_texture_create(engine, &def);
}

static cop_texture sloped(void) {
    return make_texture((cop_texture_def){0}, 16, &SLOPE);
}

static cop_node show_texture(cop_texture texture, float x, float y) {
    return cop_sprite_create(scene, &(cop_sprite_def){.texture = texture, .position = {x, y}});
}

static cop_node show(const char *path, float x, float y) {
    return cop_sprite_create(scene, &(cop_sprite_def){path, .position = {x, y}});
}

/* NAME.png and NAME_n.png. */
static void put_pair(const char *name, int32_t width, int32_t height, cop_color normal) {
    char path[64];
    snprintf(path, sizeof path, "%s.png", name);
    put_image(path, width, height, STONE);
    snprintf(path, sizeof path, "%s_n.png", name);
    put_image(path, width, height, normal);
}

TEST(in_the_atlas_it_reaches_its_own_edges_and_no_further_and_breaks_no_batch) {
    start((cop_engine_def){0});
    cop_node plain = show_texture(make_texture((cop_texture_def){0}, 16, NULL), 48, 48);
    cop_node_set_scale(show_texture(sloped(), 16, 16), V(2, 2));
    cop_node other = show_texture(make_texture((cop_texture_def){0}, 16, &LEFTWARD), 48, 16);
    assert_slope(0, 0);
    assert_slope(31, 31);
    assert_leftward(40, 16);
    assert_flat(55, 48);
    uint32_t draw_calls = cop_engine_stats(engine).draw_calls;
    cop_node_set_visible(plain, false);
    cop_node_set_visible(other, false);
    snap();
    assert_int_equal(cop_engine_stats(engine).draw_calls, draw_calls);
}

TEST(it_works_on_a_texture_of_its_own) {
    start((cop_engine_def){0});
    show_texture(make_texture((cop_texture_def){.no_atlas = true}, 16, &SLOPE), 16, 16);
    cop_node_set_scale(show_texture(make_texture((cop_texture_def){.mipmaps = true}, 64, &SLOPE), 48, 16),
                       V(0.25f, 0.25f));
    show_texture(make_texture((cop_texture_def){.filter = COP_FILTER_NEAREST}, 16, &LEFTWARD), 16, 48);
    assert_slope(16, 16);
    assert_slope(48, 16);
    assert_leftward(16, 48);
}

TEST(it_turns_and_flips_with_its_sprite) {
    start((cop_engine_def){0});
    cop_node sprite = show_texture(sloped(), 32, 32);
    cop_node_set_rotation(sprite, 90);
    assert_faces(32, 32, 0.36f, 0.48f);
    /* The cosine is 0.8 and the sine 0.6. */
    cop_node_set_rotation(sprite, 36.87f);
    assert_faces(32, 32, 0.6f, 0.0f);
    cop_node_set_rotation(sprite, 0);
    cop_sprite_set_flip(sprite, true, false);
    assert_faces(32, 32, -0.48f, -0.36f);
    cop_sprite_set_flip(sprite, false, true);
    assert_faces(32, 32, 0.48f, 0.36f);
    cop_node_set_scale(sprite, V(-2, 2));
    assert_faces(32, 32, -0.48f, 0.36f);
    cop_node_set_rotation(sprite, 90);
    assert_faces(32, 32, -0.36f, -0.48f);
}

TEST(a_turned_camera_and_an_effect_leave_it_facing_the_same_way_in_the_world) {
    start((cop_engine_def){0});
    cop_node sprite = show_texture(sloped(), 32, 32);
    cop_camera_create(scene, &(cop_camera_def){.zoom = 2, .rotation = 57});
    assert_slope(32, 32);
    cop_node_add_effect(sprite, cop_effect_create(engine, COP_EFFECT_COLOR_GRADE));
    assert_slope(32, 32);
}

TEST(a_point_light_counts_by_the_way_from_each_pixel) {
    start((cop_engine_def){0});
    cop_node_destroy(sun);
    cop_node_set_scale(show_texture(sloped(), 32, 32), V(4, 4));
    cop_light_create(scene, &(cop_light_def){.position = {32.5f, 32.5f}, .radius = 10000, .height = 15});
    snap();
    /* 20 along and 15 out is 0.8 and 0.6 again. */
    assert_pixel(12, 32, GREY(152));
    assert_pixel(52, 32, GREY(53));
    assert_pixel(32, 12, GREY(66));
    assert_pixel(32, 52, GREY(139));
    assert_pixel(32, 32, GREY(102));
}

TEST(on_a_mesh_it_follows_the_texture_across_each_triangle) {
    /* The first has its texture upright. The second has it mirrored in the diagonal, so right is down and up is left.
     */
    const cop_mesh_vertex vertices[] = {
        {{0, 0}, {0, 0}, WHITE},   {{30, 0}, {1, 0}, WHITE},  {{0, 30}, {0, 1}, WHITE},
        {{32, 32}, {0, 0}, WHITE}, {{32, 62}, {1, 0}, WHITE}, {{62, 32}, {0, 1}, WHITE},
    };
    start((cop_engine_def){0});
    cop_mesh_create(scene, &(cop_mesh_def){{vertices, COUNT_OF(vertices)}, .texture = sloped()});
    assert_slope(8, 8);
    assert_faces(40, 40, -0.36f, 0.48f);
}

TEST(alpha_does_not_weaken_a_normal_and_where_there_is_none_it_is_flat) {
    start((cop_engine_def){0});
    show_texture(make_texture((cop_texture_def){0}, 16, &(cop_color){189, 174, 230, 40}), 16, 16);
    show_texture(make_texture((cop_texture_def){0}, 16, &(cop_color){189, 174, 230, 0}), 48, 16);
    assert_slope(16, 16);
    assert_flat(48, 16);
}

TEST(it_survives_its_page_growing_and_is_not_left_to_the_next_image_in_its_place) {
    start((cop_engine_def){0});
    cop_texture first = sloped();
    cop_texture gone = make_texture((cop_texture_def){0}, 16, &LEFTWARD);
    cop_node sprite = show_texture(first, 8, 8);
    assert_slope(8, 8);
    cop_texture large = make_texture((cop_texture_def){0}, 300, &LEFTWARD);
    cop_node corner = show_texture(large, -100, -100);
    cop_node_set_z(corner, -1);
    assert_slope(8, 8);
    assert_leftward(40, 40);

    cop_texture_release(gone);
    frames(1);
    show_texture(make_texture((cop_texture_def){0}, 16, NULL), 56, 56);
    assert_flat(56, 56);

    /* The twin goes with the last of them, and its number is given to another texture. */
    cop_node_destroy(sprite);
    cop_node_destroy(corner);
    cop_texture_release(first);
    cop_texture_release(large);
    frames(2);
    show_texture(make_texture((cop_texture_def){0}, 16, NULL), 8, 8);
    show_texture(make_texture((cop_texture_def){.no_atlas = true}, 16, &LEFTWARD), 32, 32);
    assert_flat(8, 8);
    assert_leftward(32, 32);
    show_texture(sloped(), 56, 8);
    assert_slope(56, 8);
}

TEST(a_file_gets_the_one_beside_it_only_if_the_game_asks) {
    put_pair("art/arrow", 16, 16, SLOPE);
    start((cop_engine_def){0});
    show("art/arrow.png", 8, 8);
    cop_nine_slice_create(scene, &(cop_nine_slice_def){"art/arrow.png", .insets = {4, 4, 4, 4}, .size = {30, 30},
                                                       .position = {48, 16}, .flip_x = true});
    cop_backdrop_create(scene, &(cop_backdrop_def){.image = "art/arrow.png", .rotation = 180, .z = -1});
    assert_slope(8, 8);
    assert_faces(48, 16, -0.48f, -0.36f);
    assert_faces(20, 50, -0.48f, 0.36f);

    /* Here it is an arrow that points north, of any size. */
    put_image("art/arrow_n.png", 3, 3, SLOPE);
    restart_drawing((cop_engine_def){0});
    sun = add_sun(scene);
    show("art/arrow.png", 8, 8);
    assert_flat(8, 8);
}

TEST(one_of_another_size_or_a_damaged_one_is_an_error_that_names_it) {
    put_image("wall.png", 16, 16, STONE);
    put_image("wall_n.png", 16, 8, SLOPE);
    restart((cop_engine_def){.normal_map_suffix = "_n"});
    assert_true(COP_IS_NULL(cop_texture_load(engine, "wall.png")));
    assert_error("\"wall_n.png\": it is 16 by 8 pixels, and as the normal map of \"wall.png\" it must be 16 by 16");
    put_text("wall_n.png", "");
    assert_true(COP_IS_NULL(cop_texture_load(engine, "wall.png")));
    assert_error("\"wall_n.png\": the file is empty");
    assert_true(COP_IS_NULL(cop_texture_create(engine, &(cop_texture_def){"wall.png", .normals = &SLOPE})));
    assert_error("`normals` go with `pixels`");
}

TEST(variants_are_found_by_either_name_and_a_plain_map_serves_a_sharper_image) {
    put_image("a@2x.png", 16, 16, STONE);
    put_image("a_n@2x.png", 16, 16, SLOPE);
    put_image("a_n.png", 8, 8, LEFTWARD);
    put_pair("b@2x", 16, 16, LEFTWARD);
    put_image("c@2x.png", 32, 16, STONE);
    cop_color halves[16 * 8];
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        halves[i] = i % 16 < 8 ? SLOPE : LEFTWARD;
    }
    write_png("c_n.png", 16, 8, halves);
    /* Files go by their bytes, so this stands in for a JPEG. */
    put_image("d.jpg", 8, 8, STONE);
    put_image("d_n.png", 8, 8, SLOPE);
    start((cop_engine_def){.design_size = {32, 32}, .window_size = {64, 64}});
    show("a.png", 4, 4);
    show("b.png", 16, 4);
    show("c.png", 8, 16);
    show("d.jpg", 28, 28);
    assert_slope(8, 8);
    assert_leftward(32, 8);
    assert_slope(15, 32);
    assert_leftward(16, 32);
    assert_slope(56, 56);
}

TEST(a_sheets_frames_are_cut_and_turned_upright_but_their_vectors_are_not) {
    /* "turned" is 16 by 8, and lies a quarter turn clockwise, so its left half is on top. */
    cop_color normals[16 * 16];
    for (size_t i = 0; i < COUNT_OF(normals); i++) {
        normals[i] = i / 16 < 8 && i % 16 >= 8 ? SLOPE : LEFTWARD;
    }
    put_image("pack.png", 16, 16, STONE);
    write_png("pack_n.png", 16, 16, normals);
    put_text("pack.json", "{\"frames\": {\"turned\": {\"frame\": {\"x\": 8, \"y\": 0, \"w\": 16, \"h\": 8},"
                          " \"rotated\": true, \"trimmed\": true, \"sourceSize\": {\"w\": 32, \"h\": 32},"
                          " \"spriteSourceSize\": {\"x\": 4, \"y\": 10, \"w\": 16, \"h\": 8}}},"
                          " \"meta\": {\"image\": \"pack.png\"}}");
    start((cop_engine_def){0});
    cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "pack.json", .position = {16, 16}});
    cop_sheet grid = cop_sheet_create(engine, &(cop_sheet_def){"pack.png", {8, 8}});
    cop_sprite_create(scene, &(cop_sprite_def){.sheet = grid, .frame = "1", .position = {48, 48}, .scale = {2, 2}});
    assert_slope(4, 10);
    assert_slope(11, 17);
    assert_leftward(12, 10);
    assert_leftward(19, 17);
    assert_slope(40, 55);
}

TEST(a_rigs_regions_face_the_same_way_however_they_were_packed) {
    /* The normals were premultiplied with the colours. */
    put_pair("doll", 16, 16, (cop_color){151, 139, 184, 204});
    put_text("doll.json", "{\"skeleton\": {\"spine\": \"4.2.0\"}, \"bones\": [{\"name\": \"root\"}],"
                          " \"slots\": [{\"name\": \"head\", \"bone\": \"root\", \"attachment\": \"head\"}],"
                          " \"skins\": [{\"name\": \"default\", \"attachments\": {\"head\": {\"head\": {}}}}]}");
    for (int degrees = 0; degrees < 360; degrees += 90) {
        char atlas[128];
        snprintf(atlas, sizeof atlas, "doll.png\nsize:16,16\npma:true\nhead\nbounds:2,2,12,12\nrotate:%d\n", degrees);
        put_text("doll.atlas", atlas);
        start((cop_engine_def){0});
        cop_rig_create(scene, &(cop_rig_def){"doll.json", .position = {16, 16}});
        cop_rig_create(scene, &(cop_rig_def){"doll.json", .position = {48, 16}, .flip_x = true});
        assert_slope(16, 16);
        assert_faces(48, 16, -0.48f, -0.36f);
    }
}

TEST(tiles_flip_theirs_and_maps_with_the_same_colours_keep_their_own) {
    static const char map[] =
        "<map orientation='orthogonal' width='4' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='%s.png'/></tileset>"
        "<layer name='l' width='4' height='1'><data encoding='csv'>1,%u,%u,%u</data></layer>"
        "<imagelayer name='i' offsety='16' repeatx='1'><image source='%s.png'/></imagelayer></map>";
    static const char *const names[] = {"bricks", "planks"};
    start((cop_engine_def){0});
    for (int i = 0; i < 2; i++) {
        char text[sizeof map + 64];
        char path[32];
        snprintf(text, sizeof text, map, names[i], 0x80000001U, 0x40000001U, 0x20000001U, names[i]);
        snprintf(path, sizeof path, "%s.tmx", names[i]);
        put_text(path, text);
        put_pair(names[i], 16, 16, i ? LEFTWARD : SLOPE);
        cop_tilemap_create(scene, &(cop_tilemap_def){path, .position = {0, 32 * (float)i}});
    }
    assert_slope(8, 8);
    assert_faces(24, 8, -0.48f, -0.36f);
    assert_faces(40, 8, 0.48f, 0.36f);
    assert_faces(56, 8, -0.36f, 0.48f);
    assert_slope(60, 24);
    assert_leftward(8, 40);
}

TEST(an_emitters_picture_has_one) {
    put_pair("pebble", 8, 8, LEFTWARD);
    put_text("pebbles.pex", "<particleEmitterConfig><texture name='pebble.png'/><maxParticles value='100'/>"
                            "<particleLifeSpan value='1'/><duration value='-1'/><startParticleSize value='20'/>"
                            "<finishParticleSize value='20'/><startColor red='1' green='1' blue='1' alpha='1'/>"
                            "<finishColor red='1' green='1' blue='1' alpha='1'/><blendFuncSource value='770'/>"
                            "<blendFuncDestination value='771'/></particleEmitterConfig>");
    start((cop_engine_def){0});
    cop_emitter_create(scene, &(cop_emitter_def){"pebbles.pex", .position = {32, 32}});
    frames(3);
    assert_leftward(32, 32);
}

TEST(with_hot_reload_it_can_appear_change_break_and_go) {
    (void)remove("door_n.png");
    put_image("door.png", 16, 16, STONE);
    start((cop_engine_def){.hot_reload = true});
    show("door.png", 32, 32);
    assert_flat(32, 32);
    put_image("door_n.png", 16, 16, SLOPE);
    frames(4);
    assert_slope(32, 32);
    put_image("door_n.png", 16, 16, LEFTWARD);
    frames(4);
    assert_leftward(32, 32);
    put_image("door_n.png", 4, 4, SLOPE);
    frames(4);
    assert_error("must be 16 by 16");
    assert_leftward(32, 32);
    assert_int_equal(remove("door_n.png"), 0);
    frames(4);
    assert_flat(32, 32);
}

TEST(a_background_load_reads_it_from_an_archive) {
    static zip archive;
    put_pair("loose", 16, 16, SLOPE);
    PACK_ZIP(&archive, "packed.png", "loose.png", "packed_n.png", "loose_n.png");
    put_file("art.zip", archive.bytes, archive.size);
    start((cop_engine_def){0});
    cop_mount mount = cop_mount_create(engine, &(cop_mount_def){.path = "art.zip"});
    cop_load_start(scene, &(cop_load_def){(const char *[]){"packed.png"}, 1});
    frames(3);
    cop_mount_destroy(mount);
    show("packed.png", 32, 32);
    assert_slope(32, 32);
}

TEST(it_counts_in_the_caches_budget) {
    /* Twice the pixels of an image of 64 by 64, and 1 kB more. */
    const size_t size = 2 * 64 * 64 * 4 + 1024;
    put_pair("rock", 64, 64, SLOPE);
    for (size_t lack = 0; lack < 2; lack++) {
        restart((cop_engine_def){.normal_map_suffix = "_n", .cache_budget = size - lack});
        uint32_t before = cop_engine_stats(engine).images;
        cop_node_destroy(show("rock.png", 0, 0));
        frames(3);
        assert_int_equal(cop_engine_stats(engine).images - before, 1 - lack);
    }
}

static void note_level(cop_node owner UNUSED, const cop_pixels *pixels, void *user UNUSED) {
    /* 128 * (0.8 - 0.8 * 0.48) */
    note("%s", fabs(pixels->colors[0].r - 53.2) <= 2 ? "sloped" : "wrong");
}

static void read_after_the_loss(cop_node owner, float seconds UNUSED, void *user UNUSED) {
    if (cop_engine_stats(cop_node_engine(owner)).frames == 5) {
        note("%u", (unsigned)cop_engine_stats(cop_node_engine(owner)).contexts_created);
        cop_pixels_request(owner, &(cop_pixels_request_def){.fn = note_level});
    }
}

static void start_game(cop_engine game, void *user UNUSED) {
    cop_node stage = cop_scene_create(game);
    add_sun(stage);
    cop_sprite_create(stage, &(cop_sprite_def){"floor.png", .anchor = COP_ANCHOR_TOP_LEFT});
    cop_schedule_update(stage, &(cop_update_def){.fn = read_after_the_loss});
    cop_director_push(game, stage, NULL);
}

TEST(it_comes_back_after_a_lost_context) {
    skip_without_gl();
    put_pair("floor", 8, 8, SLOPE);
    const char *flags[] = {"game", "--headless", "--strict", "--frames", "9", "--lose-context-at", "3"};
    cop_engine_def def = {.design_size = {8, 8}, .on_start = start_game, .normal_map_suffix = "_n"};
    assert_int_equal(cop_app_run(&def, COUNT_OF(flags), (char **)flags), 0);
    assert_log("2 sloped");
}

TEST(any_allocation_can_fail) {
    put_pair("tall", 4, 200, SLOPE);
    put_pair("wide", 600, 2, SLOPE);
    bool failed = true;
    for (long turn = 1; failed; turn++) {
        restart((cop_engine_def){.normal_map_suffix = "_n", .cache_budget = 1});
        memory.failing_request = memory.requests + turn;
        cop_sheet_release(cop_sheet_create(engine, &(cop_sheet_def){"tall.png", .rows = 2}));
        cop_texture tall = cop_texture_load(engine, "tall.png");
        cop_texture_release(cop_texture_load(engine, "wide.png"));
        frames(2);
        cop_texture_release(tall);
        frames(2);
        failed = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        int errors = take_errors();
        assert_true(failed ? errors > 0 || !COP_IS_NULL(tall) : errors == 0 && turn > 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(in_the_atlas_it_reaches_its_own_edges_and_no_further_and_breaks_no_batch),
        CASE(it_works_on_a_texture_of_its_own),
        CASE(it_turns_and_flips_with_its_sprite),
        CASE(a_turned_camera_and_an_effect_leave_it_facing_the_same_way_in_the_world),
        CASE(a_point_light_counts_by_the_way_from_each_pixel),
        CASE(on_a_mesh_it_follows_the_texture_across_each_triangle),
        CASE(alpha_does_not_weaken_a_normal_and_where_there_is_none_it_is_flat),
        CASE(it_survives_its_page_growing_and_is_not_left_to_the_next_image_in_its_place),
        CASE(a_file_gets_the_one_beside_it_only_if_the_game_asks),
        CASE(one_of_another_size_or_a_damaged_one_is_an_error_that_names_it),
        CASE(variants_are_found_by_either_name_and_a_plain_map_serves_a_sharper_image),
        CASE(a_sheets_frames_are_cut_and_turned_upright_but_their_vectors_are_not),
        CASE(a_rigs_regions_face_the_same_way_however_they_were_packed),
        CASE(tiles_flip_theirs_and_maps_with_the_same_colours_keep_their_own),
        CASE(an_emitters_picture_has_one),
        CASE(with_hot_reload_it_can_appear_change_break_and_go),
        CASE(a_background_load_reads_it_from_an_archive),
        CASE(it_counts_in_the_caches_budget),
        CASE(it_comes_back_after_a_lost_context),
        CASE(any_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
