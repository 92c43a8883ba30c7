/* Tilemaps as a game uses them: seen through cameras, and with objects that become sprites. */
#include <math.h>

#include "support/disk.h"
#include "support/maps.h"

/* One green tile at the map's origin, which moves across the view at half the speed of the world. */
static void show_far_tile(void) {
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
    show_map_text(MAP("", TILESET("") LAYER("parallaxx='0.5' parallaxy='0.5'", "2,0,0,0")));
}

static void assert_green_square(int x, int y, int side) {
    assert_pixel(x, y, GREEN);
    assert_pixel(x + side - 1, y + side - 1, GREEN);
    assert_pixel(x - 1, y, BLACK);
    assert_pixel(x, y - 1, BLACK);
    assert_pixel(x + side, y + side - 1, BLACK);
}

TEST(parallax_follows_a_camera_and_its_zoom) {
    show_far_tile();
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.position = {20, 8}});
    snap();
    assert_green_square(32 - 10, 32 - 4, 8);
    cop_camera_set_zoom(camera, 2);
    snap();
    assert_green_square(32 - 20, 32 - 8, 16);
}

TEST(a_parallax_layer_is_drawn_when_its_own_place_is_out_of_view) {
    show_far_tile();
    cop_camera_create(scene, &(cop_camera_def){.position = {56, 56}});
    for (int i = 0; i < 15; i++) { /* What holds still gets bounds, by which it is culled. */
        snap();
    }
    assert_green_square(32 - 28, 32 - 28, 8);
}

TEST(each_camera_of_a_split_screen_has_its_own_parallax) {
    show_far_tile();
    cop_camera_create(scene, &(cop_camera_def){.position = {40, 8}, .viewport = {0, 0, 1, 0.5f}});
    cop_camera_create(scene, &(cop_camera_def){.position = {-20, 16}, .viewport = {0, 0.5f, 1, 0.5f}});
    snap();
    assert_green_square(32 - 20, 16 - 4, 8);
    assert_green_square(32 + 10, 48 - 8, 8);
}

TEST(parallax_follows_the_view_that_the_bounds_leave) {
    show_far_tile();
    cop_camera_create(scene, &(cop_camera_def){.position = {-500, -500}, .bounds = {0, 0, 1000, 1000}});
    snap();
    assert_green_square(32 - 16, 32 - 16, 8);
}

TEST(a_view_size_is_kept_in_any_viewport) {
    restart((cop_engine_def){.design_size = {640, 360}, .fit = COP_FIT_EXPAND});
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.view_size = {0, 720}, .smoothing.half_life = 1});
    frames(1);
    assert_near(cop_camera_view_bounds(camera).width, 1280, 0.01);
    assert_near(cop_camera_view_bounds(camera).height, 720, 0.01);
    cop_window_set_size(engine, V(400, 400));
    frames(2);
    assert_near(cop_camera_view_bounds(camera).width, 720, 0.01);
    cop_camera_set_viewport(camera, (cop_rect){0, 0, 1, 0.5f});
    assert_near(cop_camera_view_bounds(camera).width, 1440, 0.01);
    assert_near(cop_camera_view_bounds(camera).height, 720, 0.01);
}

TEST(the_tighter_side_of_a_view_size_decides_and_the_zoom_multiplies_it) {
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.view_size = {320, 90}});
    assert_near(cop_camera_view_scale(camera), 2, 1e-5);
    cop_camera_set_view_size(camera, V(160, 120));
    assert_near(cop_camera_view_scale(camera), 3, 1e-5);
    cop_camera_set_zoom(camera, 0.5f);
    assert_near(cop_camera_view_scale(camera), 1.5, 1e-5);
    cop_camera_set_view_size(camera, V(NAN, 1));
    assert_error("the view's size is negative or not finite");
    cop_camera_set_view_size(camera, V(0, 0));
    assert_near(cop_camera_view_scale(camera), 0.5, 1e-5);
}

/* The one tile is the whole sheet, whose stripes show any flip. */
static cop_node show_object(cop_tile flags, const char *attributes) {
    char text[512];
    snprintf(text, sizeof text,
             MAP("", "<tileset firstgid='1' tilewidth='32' tileheight='8'>" SHEET "</tileset>"
                     "<objectgroup name='things' offsetx='2'><object id='7' name='crate' gid='%u' x='16' y='24' %s/>"
                     "<object id='8' width='4' height='4'/></objectgroup>"),
             (unsigned)(flags | 1), attributes);
    return show_map_text(text);
}

TEST(an_object_that_becomes_a_sprite_looks_the_same) {
    static const char *const cases[] = {"width='32' height='8'", "width='16' height='16' rotation='90'",
                                        "width='32' height='16' opacity='0.4'"};
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
    snap();
    uint64_t empty = picture_hash();
    for (cop_tile i = 0; i < 8 * COUNT_OF(cases); i++) {
        cop_node tilemap = show_object(i % 8 << 29, cases[i / 8]);
        snap();
        uint64_t before = picture_hash();
        assert_true(before != empty);
        cop_node sprite = cop_tilemap_object_to_sprite(tilemap, 7);
        snap();
        assert_true(picture_hash() == before);
        cop_node_destroy(sprite);
        snap();
        assert_true(picture_hash() == empty);
        cop_node_destroy(tilemap);
    }
}

/* Red and then green, with an EXIF block that says to turn it upside down. */
static const char turned_png[] =
    "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x02\x00\x00\x00\x01\x08\x02"
    "\x00\x00\x00\x7B\x40\xE8\xDD\x00\x00\x00\x1A\x65\x58\x49\x66\x4D\x4D\x00\x2A\x00\x00\x00\x08\x00\x01\x01"
    "\x12\x00\x03\x00\x00\x00\x01\x00\x03\x00\x00\x00\x00\x00\x00\x84\x5F\x64\xCE\x00\x00\x00\x0F\x49\x44\x41"
    "\x54\x78\x9C\x63\xF8\xCF\xC0\xC0\xF0\x9F\x01\x00\x07\xFF\x01\xFF\x01\x7F\x89\xA7\x00\x00\x00\x00\x49\x45"
    "\x4E\x44\xAE\x42\x60\x82";

TEST(the_sprite_has_the_maps_pixels_where_they_are_not_the_files) {
    static const char *const images[] = {
        "<image source='sheet.png' trans='ff0000'/>",
        "<image source='turned.png'/>",
        "<image format='png'><data encoding='base64'>"
        "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAAGmVYSWZNTQAqAAAACAABARIAAwAAAAEAAwAAAAAAAIRfZM4AAAAP"
        "SURBVHicY/jPwMDwnwEAB/8B/wF/iacAAAAASUVORK5CYII="
        "</data></image>",
    };
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST, .cache_budget = 1});
    put_file("turned.png", turned_png, sizeof turned_png - 1);
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        char text[1024];
        snprintf(text, sizeof text,
                 MAP("", "<tileset firstgid='1' tilewidth='8' tileheight='8'><tile id='0'>%s</tile></tileset>"
                         "<objectgroup><object id='7' gid='1' y='8' width='32' height='8'/></objectgroup>"),
                 images[i]);
        cop_map map = load_map_text(text);
        cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.map = map});
        snap();
        assert_pixel(2, 2, i == 0 ? BLACK : RED);
        uint64_t before = picture_hash();
        cop_node sprite = cop_tilemap_object_to_sprite(tilemap, 7);
        cop_node_set_parent(sprite, scene);
        cop_node_destroy(tilemap);
        cop_map_release(map);
        frames(3);
        snap();
        assert_true(picture_hash() == before);
        cop_node_destroy(sprite);
    }
}

TEST(the_sprite_has_the_objects_layer_name_and_centre) {
    cop_node tilemap = show_object(0, "width='16' height='4' visible='0'");
    cop_node sprite = cop_tilemap_object_to_sprite(tilemap, 7);
    assert_true(COP_SAME(cop_node_find(cop_node_find(tilemap, "things"), "crate"), sprite));
    assert_vec2(cop_node_position(sprite), 24, 22);
    assert_vec2(cop_node_size(sprite), 16, 4);
    assert_false(cop_node_is_visible(sprite));
}

TEST(only_a_tile_object_becomes_a_sprite) {
    cop_node tilemap = show_object(0, "");
    assert_true(COP_IS_NULL(cop_tilemap_object_to_sprite(tilemap, 8)));
    assert_error("shows no tile");
    assert_true(COP_IS_NULL(cop_tilemap_object_to_sprite(tilemap, 9)));
    assert_error("no object with the id 9");
    cop_node_destroy(tilemap);
    assert_true(COP_IS_NULL(cop_tilemap_object_to_sprite(tilemap, 7)));
    assert_int_equal(take_errors(), 1);
}

TEST(without_memory_the_object_stays) {
    for (long failing = 1, errors = 1; errors > 0; failing++) {
        restart((cop_engine_def){0});
        cop_node tilemap = show_object(0, "");
        memory.failing_request = memory.requests + failing;
        cop_node sprite = cop_tilemap_object_to_sprite(tilemap, 7);
        errors = take_errors() + (memory.requests >= memory.failing_request);
        memory.failing_request = 0;
        assert_int_equal(cop_tilemap_is_object_visible(tilemap, 7), COP_IS_NULL(sprite));
        assert_int_equal(cop_node_child_count(cop_node_find(tilemap, "things")), !COP_IS_NULL(sprite));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(parallax_follows_a_camera_and_its_zoom),
        CASE(a_parallax_layer_is_drawn_when_its_own_place_is_out_of_view),
        CASE(each_camera_of_a_split_screen_has_its_own_parallax),
        CASE(parallax_follows_the_view_that_the_bounds_leave),
        CASE(a_view_size_is_kept_in_any_viewport),
        CASE(the_tighter_side_of_a_view_size_decides_and_the_zoom_multiplies_it),
        CASE(an_object_that_becomes_a_sprite_looks_the_same),
        CASE(the_sprite_has_the_maps_pixels_where_they_are_not_the_files),
        CASE(the_sprite_has_the_objects_layer_name_and_centre),
        CASE(only_a_tile_object_becomes_a_sprite),
        CASE(without_memory_the_object_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
