/* Shaders of your own: on a sprite, with a uniform that an action drives, and with a second texture. */
#include "../gallery.h"

static const char outline_source[] =
    "uniform vec4 ink;\n"
    "vec4 shade(vec2 uv) {\n"
    "    uv = (uv - 0.5) * 1.15 + 0.5;\n"
    "    float near = 0.0;\n"
    "    for (int i = 0; i < 12; i++) {\n"
    "        float angle = float(i) * 0.5236;\n"
    "        near = max(near, cop_sample(uv + 0.04 * vec2(cos(angle), sin(angle))).a);\n"
    "    }\n"
    "    vec4 color = cop_sample(uv);\n"
    "    return color + ink * near * (1.0 - color.a);\n"
    "}\n";

static const char dissolve_source[] = "uniform sampler2D noise;\n"
                                      "uniform float amount;\n"
                                      "vec4 shade(vec2 uv) {\n"
                                      "    float left = texture(noise, uv).r - (amount * 1.2 - 0.15);\n"
                                      "    vec4 color = cop_sample(uv);\n"
                                      "    vec4 ember = vec4(1.0, 0.75, 0.3, 1.0) * color.a;\n"
                                      "    return mix(ember, color, smoothstep(0.04, 0.12, left)) *\n"
                                      "           smoothstep(0.0, 0.02, left);\n"
                                      "}\n";

static const char plasma_source[] =
    "vec4 shade(vec2 uv) {\n"
    "    float wave = sin(uv.x * 7.0 + cop_time) + sin(length(uv - 0.5) * 14.0 - cop_time * 2.0) + uv.y * 2.0;\n"
    "    return vec4(0.62 + 0.35 * cos(wave + vec3(0.0, 1.2, 2.6)), 1.0) * cop_sample(uv).a;\n"
    "}\n";

static cop_shader shade(cop_node node, const char *name, const char *source) {
    cop_shader shader = cop_shader_create(cop_node_engine(node), &(cop_shader_def){.source = source, .name = name});
    cop_node_set_shader(node, shader);
    return shader;
}

static cop_texture create_noise(cop_engine engine) {
    enum { SIDE = 12 };
    cop_color pixels[SIDE * SIDE];
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = (cop_color){(uint8_t)cop_random_int(engine, 0, 255), 0, 0, 255};
    }
    return cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = SIDE, .height = SIDE});
}

static void set_amount(cop_node node, float amount, void *user) {
    (void)user;
    cop_shader_set_float(*(cop_shader *)cop_node_state(node), "amount", amount);
}

static void release_shader(void *state) {
    cop_shader_release(*(cop_shader *)state);
}

static void build_dissolve(cop_node coco) {
    cop_shader *shader = cop_node_add_state(coco, sizeof *shader, release_shader);
    if (shader) {
        *shader = shade(coco, "dissolve", dissolve_source);
        cop_texture noise = create_noise(cop_node_engine(coco));
        cop_shader_set_texture(*shader, "noise", noise);
        cop_texture_release(noise);
        COP_RUN_ACTION(coco, COP_FOREVER(COP_THERE_AND_BACK(cop_tween(3, 0, 1, set_amount, NULL))));
    }
}

static void build(cop_node scene) {
    const cop_vec2 middle = {0, 10};
    cop_node outlined = add_coco(add_panel(scene, grid_cell(3, 1, 0), "A uniform"), middle, 2.3f);
    cop_shader outline = shade(outlined, "outline", outline_source);
    cop_shader_set_color(outline, "ink", TEAL);
    cop_shader_release(outline);

    build_dissolve(add_coco(add_panel(scene, grid_cell(3, 1, 1), "A second texture"), middle, 2));

    cop_node disc = add_disc(add_panel(scene, grid_cell(3, 1, 2), "Time"), middle, 280, cop_color_hex(0xffffff));
    cop_shader_release(shade(disc, "plasma", plasma_source));
}

const example shaders_example = {
    .name = "shaders",
    .place = 250,
    .title = "Shaders",
    .summary = "Your own GLSL,\nwith uniforms and textures",
    .hint = "Each is one function, which runs unchanged on OpenGL, OpenGL ES and WebGL.",
    .build = build,
};
