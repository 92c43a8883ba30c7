/* The shape of a shadow: its umbra, its penumbra and its end, for each kind of light and view. */
#include "rig.h"

#define PI 3.14159265358979

/* The share of a ball that lies on one side of a cut at `t` radii from its centre. */
static double ball_share(double t) {
    t = fmax(-1, fmin(t, 1));
    return 0.5 + 0.75 * t - 0.25 * t * t * t;
}

static float random_between(float low, float high) {
    return low + (high - low) * (float)dice(0, 9999) / 9999;
}

TEST(a_hard_shadow_begins_behind_its_caster_and_has_smooth_edges) {
    start_dark((cop_engine_def){0});
    add_lamp(scene, V(8, 32), 0);
    add_block(scene, (cop_rect){16, 32, 8, 8});
    snap();
    assert_lit(23, 36);
    assert_dark(24, 36);
    /* One edge runs between two rows of pixels, and the other through the corners of pixels, at 45 degrees. */
    for (int x = 26; x < 39; x++) {
        assert_lit(x, 31);
        assert_dark(x, 32);
        assert_dark(x, x + 23);
        assert_pixel(x, x + 24, GREY(128));
        assert_lit(x, x + 25);
    }
}

TEST(a_caster_may_shade_itself) {
    start_dark((cop_engine_def){0});
    cop_node lamp = add_lamp(scene, V(8, 32), 0);
    cop_node bend = cop_node_create(scene, NULL);
    const cop_vec2 points[] = {{20, 20}, {41, 20}, {41, 29}, {29, 29}, {29, 45}, {20, 45}};
    CAST(bend, .points = points, .point_count = 6, .shades_itself = true);
    model traced = {{8, 32}};
    model_polygon(&traced, (cop_vec2[]){points[5], points[4], points[3], points[2], points[1], points[0]}, 6);
    assert_as_traced(&traced);
    assert_lit(19, 30);
    assert_dark(20, 30);
    /* It is dark all through, however short the sun's shadows are. */
    cop_node_destroy(lamp);
    cop_light_create(scene, &(cop_light_def){COP_LIGHT_DIRECTIONAL, .shadow_length = 3});
    snap();
    for (int x = 0; x < 64; x++) {
        assert_pixel(x, 24, x >= 20 && x < 44 ? BLACK : WHITE);
        assert_pixel(x, 37, x >= 20 && x < 32 ? BLACK : WHITE);
    }
}

TEST(a_penumbra_has_the_share_of_the_lamp_that_is_seen_and_widens_with_distance) {
    start_dark((cop_engine_def){0});
    add_lamp(scene, V(4, 32), 4);
    CAST(cop_node_create(scene, NULL), COP_SHADOW_CASTER_POLYLINE, .points = (cop_vec2[]){{20, 32}, {20, 200}},
         .point_count = 2);
    snap();
    for (int x = 30; x < 64; x += 11) {
        for (int y = 16; y < 48; y++) {
            /* The line from the pixel through the wall's end passes this far from the lamp's centre. */
            double miss = 16 * (32 - (y + 0.5)) / hypot(x + 0.5 - 20, y + 0.5 - 32);
            assert_pixel(x, y, GREY(255 * ball_share(miss / 4)));
        }
    }
    assert_lit(30, 28);
    assert_in_range(pixel(63, 28).r, 180, 195);
}

/* Clockwise, and convex if `least` is `most`. */
static int add_random_polygon(model *traced, cop_vec2 center, float least, float most) {
    cop_vec2 points[16];
    int count = dice(4, 16);
    double first = random_between(0, 7);
    for (int i = 0; i < count; i++) {
        double angle = first + 2 * PI * i / count;
        float radius = random_between(least, most);
        points[i] = V(center.x + radius * (float)cos(angle), center.y + radius * (float)sin(angle));
    }
    CAST(cop_node_create(scene, NULL), .points = points, .point_count = (size_t)count);
    model_polygon(traced, points, count);
    return count;
}

static cop_vec2 random_point_beyond(cop_vec2 from, float least, float most) {
    double angle = random_between(0, 7);
    float distance = random_between(least, most);
    return V(from.x + distance * (float)cos(angle), from.y + distance * (float)sin(angle));
}

TEST(random_hard_shadows_are_as_a_ray_tracer_has_them) {
    start_dark((cop_engine_def){0});
    seed_dice(1);
    for (int round = 0; round < 24; round++) {
        clear_floor();
        model traced = {{random_between(-30, 94), random_between(-30, 94)}};
        for (int i = 0; i < 3; i++) {
            add_random_polygon(&traced, random_point_beyond(traced.lamp, 14.5f, 60), 10, 14);
        }
        add_lamp(scene, traced.lamp, 0);
        assert_as_traced(&traced);
    }
}

TEST(random_soft_shadows_are_too) {
    start_dark((cop_engine_def){0});
    seed_dice(2);
    for (int round = 0; round < 16; round++) {
        clear_floor();
        cop_vec2 center = {random_between(10, 54), random_between(10, 54)};
        float radius = random_between(5, 16);
        model traced = {.softness = random_between(1, 10)};
        traced.lamp = random_point_beyond(center, radius + traced.softness, radius + traced.softness + 25);
        add_random_polygon(&traced, center, radius, radius);
        add_lamp(scene, traced.lamp, traced.softness);
        assert_as_traced(&traced);
    }
}

TEST(no_light_leaks_along_an_edge_that_points_at_the_lamp) {
    start_dark((cop_engine_def){0});
    const cop_vec2 points[] = {{8, 32.5f}, {40, 32.5f}, {40, 20}, {44, 20}, {44, 50}, {8, 50}};
    CAST(cop_node_create(scene, NULL), .points = points, .point_count = 6);
    cop_node lamp = add_lamp(scene, V(0, 0), 0);
    for (int i = -8; i <= 8; i++) {
        cop_node_set_position(lamp, V(2, 32.5f + (float)i / 8));
        cop_light_set_shadow_softness(lamp, i & 1 ? 2.0f : 0.0f);
        snap();
        for (int y = 26; y < 44; y++) {
            assert_dark(46, y);
            assert_dark(63, y);
        }
    }
}

TEST(no_light_gets_out_of_a_room_however_near_its_walls_the_lamp_is) {
    start_dark((cop_engine_def){0});
    seed_dice(4);
    cop_node room = cop_node_create(scene, &(cop_node_def){.position = {32, 32}});
    const cop_vec2 corners[] = {{-14, -14}, {14, -14}, {14, 14}, {-14, 14}};
    CAST(room, COP_SHADOW_CASTER_POLYLINE, .points = corners, .point_count = 4, .closed = true);
    cop_node lamp = add_lamp(room, V(0, 0), 0);
    const float places[] = {-13.9f, -13.5f, -11, 0, 5, 13, 13.9f};
    for (int round = 0; round < 60; round++) {
        cop_node_set_rotation(room, round % 4 ? random_between(0, 360) : 0);
        cop_node_set_position(lamp, V(places[dice(0, 6)], places[dice(0, 6)]));
        cop_light_set_shadow_softness(lamp, round % 3 ? random_between(0, 30) : 0);
        snap();
        for (int y = 0; y < 64; y++) {
            for (int x = 0; x < 64; x++) {
                cop_vec2 own = cop_node_from_world(room, V((float)x + 0.5f, (float)y + 0.5f));
                float outside = fmaxf(fabsf(own.x), fabsf(own.y)) - 14;
                if (fabsf(outside) > 1) {
                    assert_pixel(x, y, outside > 0 ? BLACK : WHITE);
                }
            }
        }
    }
}

TEST(the_suns_shadows_are_parallel_and_end_after_their_length) {
    start_dark((cop_engine_def){0});
    cop_light_def def = {COP_LIGHT_DIRECTIONAL, .shadow_length = 30, .rotation = 90};
    cop_node sun = cop_light_create(scene, &def);
    add_block(scene, (cop_rect){10, -10.01f, 30, 0.01f});
    snap();
    assert_dark(10, 19);
    assert_dark(39, 0);
    assert_lit(9, 10);
    assert_lit(40, 10);
    assert_lit(25, 20);
    /* Half way along, the blur spreads half as far as at the end. */
    cop_light_set_shadow_softness(sun, 6);
    snap();
    for (int x = 0; x < 25; x++) {
        assert_pixel(x, 5, GREY(255 * ball_share((10 - (x + 0.5)) / (6 * 15.5 / 30))));
    }
    for (int y = 10; y < 30; y++) {
        assert_pixel(25, y, GREY(255 * ball_share((y + 0.5 - 20) / 6)));
    }
    seed_dice(3);
    for (int round = 0; round < 10; round++) {
        clear_floor();
        def.rotation = random_between(0, 360);
        cop_light_create(scene, &def);
        model traced = {.sun = {30 * cosf(cop_radians(def.rotation)), 30 * sinf(cop_radians(def.rotation))}};
        add_random_polygon(&traced, random_point_beyond(V(32, 32), 0, 40), 12, 12);
        assert_as_traced(&traced);
    }
}

TEST(spot_and_textured_lights_cast_shadows_and_any_light_may_have_none) {
    start_dark((cop_engine_def){0});
    add_block(scene, (cop_rect){20, 28, 6, 8});
    model traced = {{-20, 30}};
    model_box(&traced, (cop_rect){20, 28, 6, 8});
    cop_node spot = cop_light_create(scene, &(cop_light_def){COP_LIGHT_SPOT, .cone = 170, .position = traced.lamp});
    cop_light_set_falloff(spot, 0);
    cop_light_set_cone_fade(spot, 0);
    assert_as_traced(&traced);
    cop_node_destroy(spot);
    cop_node picture = cop_light_create(
        scene, &(cop_light_def){.texture = solid_texture(4, 4, WHITE), .size = {200, 200}, .position = traced.lamp});
    assert_as_traced(&traced);
    cop_light_set_shadows(picture, false);
    assert_as_traced(&(model){0});
}

TEST(shadows_turn_and_zoom_with_the_camera) {
    start_dark((cop_engine_def){0});
    cop_camera_create(scene, &(cop_camera_def){.position = {100, 100}, .zoom = 2, .rotation = 90});
    add_lamp(scene, V(90, 100), 2);
    add_block(scene, (cop_rect){98, 98, 3, 5});
    /* The world's right is up, and its down is to the right. */
    model traced = {{32, 52}, 4};
    model_box(&traced, (cop_rect){28, 30, 10, 6});
    assert_as_traced(&traced);
}

TEST(each_camera_has_its_own_shadows) {
    start_dark((cop_engine_def){0});
    cop_camera_create(scene, &(cop_camera_def){.position = {16, 32}, .viewport = {0, 0, 0.5f, 1}, .layer_mask = 1});
    cop_camera_create(scene, &(cop_camera_def){.position = {16, 32}, .viewport = {0.5f, 0, 0.5f, 1}});
    add_lamp(scene, V(16, 32), 0);
    add_block(scene, (cop_rect){12, 40, 8, 4});
    cop_node_set_layers(add_block(scene, (cop_rect){12, 20, 8, 4}), 2);
    snap();
    assert_dark(16, 50);
    assert_dark(48, 50);
    assert_lit(16, 10);
    assert_dark(48, 10);
}

TEST(more_lamps_than_the_atlas_holds_each_keep_their_shadows) {
    start_dark((cop_engine_def){0});
    add_block(scene, (cop_rect){31, -100, 2, 300});
    for (int i = 0; i < 5; i++) {
        cop_node_set_tint(add_lamp(scene, V(10, (float)(10 + 10 * i)), 0), RGB(40, 0, 0));
        cop_node_set_tint(add_lamp(scene, V(54, (float)(10 + 10 * i)), 0), RGB(0, 0, 20));
    }
    snap();
    assert_pixel(20, 30, RGB(200, 0, 0));
    assert_pixel(44, 30, RGB(0, 0, 100));
    /* Small ones share its rows. Each has a post on another side than its neighbours'. */
    clear_floor();
    for (int i = 0; i < 5 * 16; i++) {
        cop_vec2 place = {(float)(8 + i % 4 * 16), (float)(8 + i / 4 % 4 * 16)};
        cop_node lamp = add_lamp(scene, place, 0);
        cop_light_set_radius(lamp, 8);
        cop_light_set_intensity(lamp, 0.2f);
        add_block(scene, (cop_rect){place.x + (i % 16 % 3 ? 2.0f : -3.0f), place.y - 2, 1, 4});
    }
    snap();
    for (int i = 0; i < 16; i++) {
        assert_pixel(13 + i % 4 * 16, 8 + i / 4 * 16, i % 3 ? BLACK : WHITE);
        assert_pixel(2 + i % 4 * 16, 8 + i / 4 * 16, i % 3 ? WHITE : BLACK);
    }
}

static void note_shadow(cop_node owner UNUSED, const cop_pixels *pixels, void *user UNUSED) {
    note("%d,%d", pixels->colors[10 * pixels->width + 40].r, pixels->colors[32 * pixels->width + 40].r);
}

static void read_shadow(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
    if (cop_engine_stats(engine).contexts_created == 2) {
        cop_pixels_request(scene, &(cop_pixels_request_def){.fn = note_shadow});
    }
}

static void start_game(cop_engine started, void *user UNUSED) {
    engine = started;
    scene = cop_scene_create(engine);
    clear_floor();
    add_lamp(scene, V(8, 32), 1);
    add_block(scene, (cop_rect){20, 28, 6, 8});
    cop_schedule_update(scene, &(cop_update_def){.fn = read_shadow});
    cop_director_push(engine, scene, NULL);
}

TEST(shadows_come_back_after_a_lost_context) {
    skip_without_gl();
    cop_engine own = engine;
    const char *flags[] = {"game", "--headless", "--strict", "--frames", "8", "--lose-context-at", "3"};
    cop_engine_def def = {.design_size = {64, 64}, .on_start = start_game};
    int status = cop_app_run(&def, COUNT_OF(flags), (char **)flags);
    engine = own;
    assert_int_equal(status, 0);
    assert_memory_equal(take_log(), "255,0 255,0", 11);
}

TEST(a_lamp_that_just_touches_an_edge_draws_no_line_past_its_ends) {
    start_dark((cop_engine_def){0});
    for (int i = 0; i < 24; i++) {
        clear_floor();
        float right = 29.7f + (float)i / 177;
        float softness = 2 + (float)i / 7;
        add_block(scene, (cop_rect){right - 15.3f, 24.1f, 15.3f, 15.7f});
        add_lamp(scene, V(right + softness, 30), softness);
        snap();
        for (int y = 0; y < 16; y++) {
            assert_lit(30, y);
            assert_lit(30, 63 - y);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_hard_shadow_begins_behind_its_caster_and_has_smooth_edges),
        CASE(a_caster_may_shade_itself),
        CASE(a_penumbra_has_the_share_of_the_lamp_that_is_seen_and_widens_with_distance),
        CASE(random_hard_shadows_are_as_a_ray_tracer_has_them),
        CASE(random_soft_shadows_are_too),
        CASE(no_light_leaks_along_an_edge_that_points_at_the_lamp),
        CASE(no_light_gets_out_of_a_room_however_near_its_walls_the_lamp_is),
        CASE(the_suns_shadows_are_parallel_and_end_after_their_length),
        CASE(spot_and_textured_lights_cast_shadows_and_any_light_may_have_none),
        CASE(shadows_turn_and_zoom_with_the_camera),
        CASE(each_camera_has_its_own_shadows),
        CASE(more_lamps_than_the_atlas_holds_each_keep_their_shadows),
        CASE(shadows_come_back_after_a_lost_context),
        CASE(a_lamp_that_just_touches_an_edge_draws_no_line_past_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
