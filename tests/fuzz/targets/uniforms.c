/* The scanner of a shader's uniforms: each one that it finds is set, and a node is drawn with the shader. */
#include "formats/uniforms.h"
#include "harness.h"

static void set_uniform(cop_shader shader, const cop_uniform *uniform) {
    static const float numbers[COP_MAX_SHADER_NUMBERS] = {1, 2, 3};
    if (uniform->type == COP_UNIFORM_SAMPLER) {
        CHECK(uniform->first < COP_MAX_SHADER_TEXTURES);
        cop_texture_def white = {.pixels = &(cop_color){255, 255, 255, 255}, .width = 1, .height = 1};
        cop_shader_set_texture(shader, uniform->name, cop_texture_create(engine, &white));
    } else {
        CHECK(uniform->size > 0 && uniform->first + uniform->size <= COP_MAX_SHADER_NUMBERS);
        cop_shader_set_floats(shader, uniform->name, numbers, uniform->size);
    }
}

static void run(uint8_t *bytes, size_t size) {
    mount_file("shader.glsl", bytes, size);
    cop_shader shader = cop_shader_load(engine, "shader.glsl");
    cop_shader_layout layout = {0};
    if (!explained(!COP_IS_NULL(shader)) || !cop_uniforms_scan((const char *)bytes, &layout, &(cop_cause){""})) {
        return;
    }
    for (uint32_t i = 0; i < layout.uniform_count; i++) {
        set_uniform(shader, &layout.uniforms[i]);
    }
    cop_node node = cop_rectangle_create(scene, &(cop_rectangle_def){.size = {20, 20}});
    cop_node_set_shader(node, shader);
    cop_node_add_effect(node, cop_shader_copy(shader));
    cop_engine_step(engine, FRAME);
}

const fuzz_target target = {run, 16 * MEGABYTE};
