/* The game's own shaders, on nodes and as effects. */
#include <math.h>
#include <stdio.h>

#include "support/picture.h"

static const char paint[] = "uniform vec4 ink; // uniform float not_this;\n"
                            "vec4 shade(vec2 uv) { return ink; }";
static const char coordinates[] = "vec4 shade(vec2 uv) { return vec4(uv, 0.0, 1.0); }";
static const char mirror[] = "vec4 shade(vec2 uv) { return cop_sample(vec2(1.0 - uv.x, uv.y)); }";
static const char roll[] = "vec4 shade(vec2 uv) { return cop_sample(uv).brga; }";

static cop_shader shader_of(const char *source) {
    return cop_shader_create(engine, &(cop_shader_def){.source = source});
}

static cop_node square(cop_node parent, float x, float y, float size, cop_color color) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.position = {x, y}, .size = {size, size}, .tint = color});
}

TEST(a_shader_gets_its_frames_own_coordinates_wherever_that_lies_in_the_atlas) {
    restart_drawing((cop_engine_def){0});
    cop_sprite_def def = {.texture = solid_texture(40, 40, BLUE), .source = {8, 8, 16, 16}, .position = {32, 32}};
    def.size = V(64, 64);
    cop_node sprite = cop_sprite_create(scene, &def);
    cop_node_set_shader(sprite, shader_of(coordinates));
    snap();
    assert_pixel(0, 63, RGB(2, 253, 0));
    assert_pixel(48, 16, RGB(193, 66, 0));
    cop_node_set_shader(sprite, (cop_shader){0});
    snap();
    assert_pixel(48, 16, BLUE);
}

TEST(uniforms_of_every_type_arrive) {
    restart_drawing((cop_engine_def){0});
    cop_shader shader = shader_of("uniform highp float a, b[2]; uniform vec2 c; uniform vec3 d; uniform int e;\n"
                                  "uniform bool f; uniform mat3 g; uniform mat4 h; /* uniform uint no; */\n"
                                  "vec4 shade(vec2 uv) {\n"
                                  "    float red = a + b[1] + c.y + d.z;\n"
                                  "    return vec4(red, f ? float(e) / 10.0 : 0.0, g[1][0] + h[3][2], 1.0);\n"
                                  "}");
    assert_true(cop_shader_set_float(shader, "a", 0.1f) && cop_shader_set_floats(shader, "b", (float[]){9, 0.2f}, 2));
    assert_true(cop_shader_set_vec2(shader, "c", V(9, 0.3f)) && cop_shader_set_color(shader, "d", RGB(0, 0, 51)));
    assert_true(cop_shader_set_float(shader, "e", 4) && cop_shader_set_float(shader, "f", 1));
    assert_true(cop_shader_set_floats(shader, "g", (float[9]){[3] = 0.1f}, 9));
    assert_true(cop_shader_set_floats(shader, "h", (float[16]){[14] = 0.1f}, 16));
    cop_node_set_shader(square(scene, 32, 32, 8, WHITE), shader);
    snap();
    assert_pixel(32, 32, RGB(204, 102, 51));
}

TEST(sprites_with_one_shader_share_a_batch_and_a_copy_has_its_own_uniforms) {
    restart_drawing((cop_engine_def){0});
    cop_shader red = shader_of(paint);
    cop_shader_set_color(red, "ink", RED);
    cop_shader green = cop_shader_copy(red);
    cop_shader_set_color(green, "ink", GREEN);
    cop_node faded = square(scene, 8, 8, 8, WHITE);
    cop_node_set_opacity(faded, 0.5f);
    cop_node_set_shader(faded, red);
    cop_node_set_shader(square(scene, 24, 8, 8, WHITE), red);
    cop_node_set_shader(square(scene, 40, 8, 8, WHITE), green);
    cop_shader_release(red);
    cop_shader_release(red);
    assert_false(cop_shader_is_alive(red));
    snap();
    snap();
    assert_pixel(8, 8, RGB(128, 0, 0));
    assert_pixel(24, 8, RED);
    assert_pixel(40, 8, GREEN);
    assert_int_equal(cop_engine_stats(engine).draw_calls, 2);
}

TEST(a_sampler_sees_just_its_texture_and_can_repeat) {
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
    const cop_color stripes[] = {RED, GREEN};
    cop_shader shader = shader_of("uniform sampler2D one, two;\n"
                                  "vec4 shade(vec2 uv) {\n"
                                  "    return uv.y < 0.5 ? texture(one, uv * 2.0) : texture(two, uv * 2.0);\n"
                                  "}");
    cop_texture_def def = {.pixels = stripes, .width = 2, .height = 1};
    cop_texture texture = cop_texture_create(engine, &def);
    cop_shader_set_texture(shader, "one", texture);
    cop_texture_release(texture);
    def.repeat = true;
    cop_shader_set_texture(shader, "two", cop_texture_create(engine, &def));
    cop_node_set_shader(square(scene, 32, 32, 64, WHITE), shader);
    snap();
    assert_pixel(8, 8, RED);
    assert_pixel(24, 8, GREEN);
    assert_pixel(40, 8, GREEN);
    assert_pixel(40, 56, RED);
}

TEST(a_compile_error_gives_the_users_line_once_and_the_node_still_draws) {
    restart_drawing((cop_engine_def){0});
    cop_shader_def def = {.name = "glow", .source = "// one\n\nvec4 shade(vec2 uv) {\n    return nonesuch;\n}\n"};
    cop_shader shader = cop_shader_create(engine, &def);
    cop_node_set_shader(square(scene, 16, 16, 8, RED), shader);
    cop_node_add_effect(square(scene, 48, 48, 8, GREEN), shader);
    snap();
    snap();
    assert_error("the shader \"glow\" does not compile: line 4: `nonesuch'");
    assert_pixel(16, 16, RED);
    assert_pixel(48, 48, GREEN);
}

TEST(what_would_fail_on_the_web_fails_here) {
    restart_drawing((cop_engine_def){0});
    shader_of("vec4 shade(vec2 uv) { return cop_sample(uv) * 2; }");
    snap();
    assert_error("line 1");
}

TEST(a_file_loads_however_it_was_saved) {
    restart_drawing((cop_engine_def){0});
    FILE *file = fopen("green.glsl", "wb");
    fputs("\xEF\xBB\xBF// Zo\xC3\xAB\r\nvec4 shade(vec2 uv) {\r\n return vec4(0.0, 1.0, 0.0, 1.0);\r\n}", file);
    fclose(file);
    cop_node_set_shader(square(scene, 32, 32, 8, WHITE), cop_shader_load(engine, "green.glsl"));
    snap();
    assert_pixel(32, 32, GREEN);
    assert_true(COP_IS_NULL(cop_shader_load(engine, "missing.glsl")));
    assert_error("missing.glsl");
}

TEST(mistakes_are_named_without_a_driver) {
    static const char *const refused[][2] = {
        {"void main() {}", "must define \"vec4 shade(vec2 uv)\""},
        {"#version 330\n", "line 1: leave out #version"},
        {"\n/*\n*/ uniform uint a;", "line 3: a uniform cannot be a \"uint\""},
        {"uniform float a[N];", "plain number"},
        {"uniform vec4 a[65];", "can hold 256 numbers"},
        {"uniform sampler2D a, b, c, d, e;", "4 textures"},
        {"uniform float", "needs a name"},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_true(COP_IS_NULL(shader_of(refused[i][0])));
        assert_error(refused[i][1]);
    }
    cop_shader shader = shader_of(paint);
    assert_false(cop_shader_set_float(shader, "not_this", 1));
    assert_error("declares no uniform \"not_this\"");
    assert_false(cop_shader_set_float(shader, "ink", 1));
    assert_error("holds 4 numbers, and was given 1");
    assert_false(cop_shader_set_floats(shader, "ink", (float[]){0, 0, NAN, 0}, 4));
    assert_error("not finite");
    assert_false(cop_shader_set_texture(shader, "ink", (cop_texture){0}));
    assert_error("not a sampler2D");
    cop_shader_release(shader);
    assert_false(cop_node_add_effect(scene, shader));
    assert_error("has been released");
}

TEST(time_moves_a_shader_in_an_idle_engine) {
    restart_drawing((cop_engine_def){.idle = true});
    cop_node_set_shader(square(scene, 32, 32, 8, WHITE), shader_of("vec4 shade(vec2 uv) { return vec4(cop_time); }"));
    frames(30);
    snap();
    assert_pixel(32, 32, RGB(128, 128, 128));
}

static void draw_two_inks(cop_node node UNUSED, cop_canvas canvas, void *user) {
    cop_shader shader = *(cop_shader *)user;
    for (int i = 0; i < 2; i++) {
        cop_shader_set_color(shader, "ink", i ? GREEN : RED);
        cop_canvas_set_shader(canvas, shader);
        cop_draw_rect(canvas, (cop_rect){8 * (float)i, 0, 8, 8}, WHITE);
    }
}

TEST(a_callback_draws_with_the_uniforms_as_they_are_then) {
    restart_drawing((cop_engine_def){0});
    cop_shader shader = shader_of(paint);
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_two_inks, .user = &shader});
    square(scene, 32, 32, 8, BLUE);
    snap();
    assert_pixel(4, 4, RED);
    assert_pixel(12, 4, GREEN);
    assert_pixel(32, 32, BLUE);
}

TEST(an_effect_covers_its_nodes_box_even_when_that_is_partly_out_of_view) {
    restart_drawing((cop_engine_def){0});
    cop_node panel = cop_node_create(scene, &(cop_node_def){.position = {32, 32}, .size = {32, 32}});
    square(panel, -12, 0, 8, RED);
    cop_node_add_effect(panel, shader_of(mirror));
    snap();
    assert_pixel(44, 32, RED);
    assert_pixel(20, 32, BLACK);
    cop_node_set_position(panel, V(0, 32));
    snap();
    assert_pixel(12, 32, RED);
}

TEST(effects_run_in_order_for_each_of_their_passes_and_fade_as_one_picture) {
    restart_drawing((cop_engine_def){0});
    cop_node group = cop_node_create(scene, NULL);
    square(group, 8, 8, 8, BLUE);
    square(group, 8, 8, 8, RED);
    cop_shader twice = cop_shader_create(engine, &(cop_shader_def){.source = roll, .passes = 2});
    cop_node_add_effect(group, twice);
    cop_node_add_effect(group, shader_of(mirror));
    snap();
    assert_pixel(56, 8, BLUE);
    cop_node_remove_effect(group, twice);
    cop_node_set_opacity(group, 0.5f);
    snap();
    assert_pixel(56, 8, RGB(128, 0, 0));
    cop_node_clear_effects(group);
    snap();
    assert_pixel(8, 8, RGB(128, 0, 64));
}

TEST(a_margin_lets_an_effect_reach_outside_the_box) {
    restart_drawing((cop_engine_def){.window_size = {128, 128}});
    cop_shader fill = cop_shader_create(engine, &(cop_shader_def){.source = paint, .margin = 4});
    cop_shader_set_color(fill, "ink", GREEN);
    cop_node_add_effect(square(scene, 32, 32, 8, WHITE), fill);
    snap();
    assert_pixel(48, 48, GREEN);
    assert_pixel(47, 48, BLACK);
}

TEST(a_cameras_effect_changes_the_background_and_leaves_the_hud) {
    restart_drawing((cop_engine_def){.background = BLUE});
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.viewport = {0.5f, 0, 0.5f, 1}});
    square(scene, 32, 32, 8, RED);
    square(cop_camera_hud(camera), 4, 4, 8, RED);
    cop_node_add_effect(camera, shader_of(roll));
    snap();
    assert_pixel(48, 32, GREEN);
    assert_pixel(60, 60, RED);
    assert_pixel(36, 4, RED);
    assert_pixel(8, 60, BLUE);
}

TEST(any_allocation_may_fail) {
    for (long failing = 1;; failing++) {
        restart((cop_engine_def){0});
        long start = memory.requests;
        memory.failing_request = start + failing;
        cop_node group = cop_node_create(scene, NULL);
        cop_shader shader = cop_shader_create(engine, &(cop_shader_def){.source = roll, .passes = 2});
        cop_node_add_effect(group, cop_shader_copy(shader));
        cop_node_set_mask(group, square(group, 0, 0, 8, RED), COP_MASK_OUTSIDE);
        cop_node_set_shader(square(group, 0, 0, 80, RED), shader);
        cop_node_add_effect(cop_camera_create(scene, NULL), shader);
        frames(2);
        memory.failing_request = 0;
        if (memory.requests - start < failing) {
            assert_true(failing > 10);
            return;
        }
        take_errors();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_shader_gets_its_frames_own_coordinates_wherever_that_lies_in_the_atlas),
        CASE(uniforms_of_every_type_arrive),
        CASE(sprites_with_one_shader_share_a_batch_and_a_copy_has_its_own_uniforms),
        CASE(a_sampler_sees_just_its_texture_and_can_repeat),
        CASE(a_compile_error_gives_the_users_line_once_and_the_node_still_draws),
        CASE(what_would_fail_on_the_web_fails_here),
        CASE(a_file_loads_however_it_was_saved),
        CASE(mistakes_are_named_without_a_driver),
        CASE(time_moves_a_shader_in_an_idle_engine),
        CASE(a_callback_draws_with_the_uniforms_as_they_are_then),
        CASE(an_effect_covers_its_nodes_box_even_when_that_is_partly_out_of_view),
        CASE(effects_run_in_order_for_each_of_their_passes_and_fade_as_one_picture),
        CASE(a_margin_lets_an_effect_reach_outside_the_box),
        CASE(a_cameras_effect_changes_the_background_and_leaves_the_hud),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
