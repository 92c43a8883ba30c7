/* Shaders from files: cached, loaded in the background, and reloaded with their values and their textures. */
#include <stdio.h>

#include "support/disk.h"

#define TINTED "uniform vec3 tint;\nvec4 shade(vec2 uv) { return vec4(tint, 1.0); }"
#define SAMPLING "uniform sampler2D ramp;\nvec4 shade(vec2 uv) { return texture(ramp, uv); }"

static void note_reload(cop_node owner UNUSED, const char *path, void *user UNUSED) {
    note("%s", path);
}

/* A square at the top left, or in the next place to the right. */
static cop_shader show(cop_shader shader, int place) {
    cop_node square =
        cop_rectangle_create(scene, &(cop_rectangle_def){.size = {8, 8}, .position = {4 + 8 * (float)place, 4}});
    cop_node_set_shader(square, shader);
    return shader;
}

static cop_shader begin(const char *source) {
    put_text("glow.glsl", source);
    restart_drawing((cop_engine_def){.hot_reload = true, .idle = true});
    return show(cop_shader_load(engine, "glow.glsl"), 0);
}

static void settle(void) {
    frames(8);
    snap();
}

static void edit(const char *source) {
    put_text("glow.glsl", source);
    settle();
}

TEST(an_edit_reaches_every_load_and_copy_and_each_keeps_its_values) {
    cop_shader first = begin(TINTED);
    cop_shader_set_color(first, "tint", RED);
    cop_shader_set_color(show(cop_shader_copy(first), 1), "tint", GREEN);
    cop_shader_set_color(show(cop_shader_load(engine, "glow.glsl"), 2), "tint", BLUE);
    cop_shader named = show(cop_shader_create(engine, &(cop_shader_def){.file = "glow.glsl", .name = "named"}), 3);
    cop_shader_set_color(named, "tint", RED);
    cop_shader_release(named);
    edit("uniform float more; uniform vec3 tint;\nvec4 shade(vec2 uv) { return vec4(tint.gbr + more, 1.0); }");
    assert_pixel(4, 4, BLUE);
    assert_pixel(12, 4, RED);
    assert_pixel(20, 4, GREEN);
    assert_pixel(28, 4, BLUE);
    assert_true(cop_shader_set_float(first, "more", 1));
    snap();
    assert_pixel(4, 4, WHITE);
    assert_pixel(12, 4, RED);
}

TEST(a_value_outlasts_an_edit_that_drops_its_uniform_or_changes_its_type) {
    cop_shader shader = begin(TINTED);
    cop_cache_listen(scene, note_reload, NULL, NULL);
    edit("vec4 shade(vec2 uv) { return vec4(0, 0, 1, 1); }");
    assert_log("glow.glsl");
    assert_true(cop_shader_set_color(shader, "tint", GREEN));
    assert_pixel(4, 4, BLUE);
    edit("uniform vec4 tint;\nvec4 shade(vec2 uv) { return vec4(tint.rgb, 1.0); }");
    assert_pixel(4, 4, GREEN);
}

TEST(a_broken_edit_leaves_the_old_shader_drawing_and_is_reported_once) {
    cop_shader shader = begin(TINTED);
    cop_shader_set_color(shader, "tint", RED);
    edit("uniform vec3 tint;\nvec4 shad(vec2 uv) { return vec4(1.0); }");
    assert_error("it must define");
    assert_pixel(4, 4, RED);
    /* Only the driver finds these two. */
    edit("uniform float first; uniform vec3 tnit;\nvec4 shade(vec2 uv) { return vec4(tint, 1.0); }");
    assert_error("\"glow.glsl\" does not compile: line 2");
    assert_pixel(4, 4, RED);
    assert_true(cop_shader_set_color(shader, "tint", GREEN));
    snap();
    assert_pixel(4, 4, GREEN);
    edit("uniform vec4 tint;\nvec4 shade(vec2 uv) { return vec4(tint, 1.0, 1.0); }");
    assert_error("does not compile");
    assert_pixel(4, 4, GREEN);
    edit("uniform vec3 tint;\nvec4 shade(vec2 uv) { return vec4(tint.gbr, 1.0); }");
    assert_pixel(4, 4, RED);
}

TEST(a_shader_that_never_compiled_can_be_mended) {
    begin("vec4 shade(vec2 uv) { return nothing; }");
    settle();
    assert_error("does not compile");
    edit("vec4 shade(vec2 uv) { return vec4(0, 1, 0, 1); }");
    assert_pixel(4, 4, GREEN);
}

TEST(values_are_kept_when_the_old_and_the_new_uniforms_do_not_fit_together) {
    put_image("ramp.png", 2, 2, BLUE);
    cop_shader shader = begin("uniform vec4 a[40]; uniform sampler2D gone, ramp;" TINTED);
    cop_shader_set_color(shader, "tint", RED);
    cop_shader_set_texture(shader, "gone", solid_texture(2, 2, GREEN));
    cop_shader_set_texture(shader, "ramp", cop_texture_load(engine, "ramp.png"));
    edit("uniform vec3 tint; uniform vec4 b[40]; uniform sampler2D ramp;\n"
         "vec4 shade(vec2 uv) { return texture(ramp, uv) + vec4(tint, 0.0) + b[0]; }");
    assert_pixel(4, 4, RGB(255, 0, 255));
}

TEST(a_sampler_follows_its_image_in_the_atlas_and_out_of_it) {
    put_image("ramp.png", 2, 2, RED);
    cop_shader shader = begin(SAMPLING);
    cop_texture ramp = cop_texture_load(engine, "ramp.png");
    cop_shader_set_texture(shader, "ramp", ramp);
    cop_texture_release(ramp);
    show(cop_shader_copy(shader), 1);
    settle();
    uint32_t images = cop_engine_stats(engine).images;
    const struct {
        int32_t width;
        cop_color color;
    } edits[] = {{3, GREEN}, {600, BLUE}, {2, RED}};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        put_image("ramp.png", edits[i].width, 2, edits[i].color);
        settle();
        assert_pixel(4, 4, edits[i].color);
        assert_pixel(12, 4, edits[i].color);
    }
    assert_int_equal(cop_engine_stats(engine).images, images);
}

TEST(setting_a_sampler_in_every_frame_copies_its_image_once) {
    cop_shader shader = begin(SAMPLING);
    cop_texture textures[] = {solid_texture(300, 300, RED), solid_texture(300, 300, GREEN)};
    long requests = 0;
    for (int i = 0; i < 20; i++) {
        requests = i == 10 ? memory.requests : requests;
        cop_shader_set_texture(shader, "ramp", textures[i % 2]);
        frames(1);
    }
    assert_int_equal(memory.requests, requests);
}

static void note_type(cop_node owner UNUSED, const cop_load_progress *progress, void *user UNUSED) {
    note("%s", progress->type == COP_FILE_SHADER && !progress->error ? "shader" : "other");
}

TEST(shaders_load_in_the_background) {
    static const char *const paths[] = {"glow.glsl", "comment.frag"};
    put_text(paths[0], TINTED);
    put_text(paths[1], "// {\"frames\": 1}\n/* <map> */\nvec4\nshade (vec2 uv) { return vec4(0, 1, 0, 1); }");
    restart_drawing((cop_engine_def){0});
    cop_load_start(scene, &(cop_load_def){.paths = paths, .path_count = 2, .on_progress = note_type});
    frames(3);
    assert_log("shader shader");
    remove(paths[1]);
    show(cop_shader_create(engine, &(cop_shader_def){.file = paths[1], .passes = 2}), 0);
    snap();
    assert_pixel(4, 4, GREEN);
}

TEST(any_allocation_of_a_load_or_a_reload_may_fail) {
    put_image("ramp.png", 2, 2, RED);
    for (long failing = 1, reached = 1; reached; failing++) {
        put_text("glow.glsl", SAMPLING);
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + failing;
        cop_shader shader = cop_shader_load(engine, "glow.glsl");
        cop_shader_set_texture(shader, "ramp", cop_texture_load(engine, "Ramp.png"));
        cop_shader_copy(shader);
        put_text("glow.glsl", "uniform vec4 more[20];" SAMPLING);
        cop_cache_reload(engine, NULL);
        frames(2);
        reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        assert_true(take_errors() == 0 || reached);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(an_edit_reaches_every_load_and_copy_and_each_keeps_its_values),
        CASE(a_value_outlasts_an_edit_that_drops_its_uniform_or_changes_its_type),
        CASE(a_broken_edit_leaves_the_old_shader_drawing_and_is_reported_once),
        CASE(a_shader_that_never_compiled_can_be_mended),
        CASE(values_are_kept_when_the_old_and_the_new_uniforms_do_not_fit_together),
        CASE(a_sampler_follows_its_image_in_the_atlas_and_out_of_it),
        CASE(setting_a_sampler_in_every_frame_copies_its_image_once),
        CASE(shaders_load_in_the_background),
        CASE(any_allocation_of_a_load_or_a_reload_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
