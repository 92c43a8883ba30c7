/* Builds programs, and passes them their uniforms. */
#include "gpu/shaders.h"

#include <string.h>

#include "base/scan.h"
#include "gpu/glsl.h"

static const char es_header[] = "#version 300 es\nprecision highp float;\nprecision highp int;\n";
static const char core_header[] = "#version 330 core\n";

typedef struct recipe {
    bool es, dither;
    uint32_t needs;
    const char *custom; /* The game's source, or null. */
    const char *vertex, *fragment;
    const char *fragment_end; /* May be null. */
} recipe;

/* Returns the shader, or 0 with the driver's words as the cause. */
static unsigned compile(cop_gl *gl, unsigned stage, const char *const *parts, int count, cop_cause *log) {
    unsigned shader = gl->CreateShader(stage);
    int compiled = 0;
    gl->ShaderSource(shader, count, parts, NULL);
    gl->CompileShader(shader);
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        return shader;
    }
    log->text[0] = '\0';
    gl->GetShaderInfoLog(shader, sizeof log->text, NULL, log->text);
    gl->DeleteShader(shader);
    return 0;
}

static bool attach(cop_gl *gl, unsigned program, unsigned stage, const recipe *wanted, cop_cause *log) {
    const char *parts[] = {
        wanted->es ? es_header : core_header,
        wanted->needs & COP_NEEDS_FLASH ? "#define FLASH\n" : "",
        wanted->needs & COP_NEEDS_CLAMP ? "#define CLAMP\n" : "",
        wanted->needs & COP_NEEDS_DISTANCE ? "#define DISTANCE\n" : "",
        wanted->needs & COP_NEEDS_TRIANGLES ? "#define TRIANGLES\n#define SHADED\n" : "#define SHADED flat\n",
        wanted->needs & COP_NEEDS_SPLIT ? "#define SPLIT\n" : "",
        wanted->needs & COP_NEEDS_LIGHT ? "#define LIT\n" : "",
        wanted->needs & COP_NEEDS_NORMALS ? "#define NORMALS\n" : "",
        wanted->dither ? "#define DITHER\n" : "",
        wanted->custom ? "#define CUSTOM\n" : "",
        stage == GL_VERTEX_SHADER ? wanted->vertex : wanted->fragment,
        stage == GL_FRAGMENT_SHADER && wanted->fragment_end ? wanted->fragment_end : "",
        stage == GL_FRAGMENT_SHADER && wanted->custom ? wanted->custom : "",
    };
    unsigned shader = compile(gl, stage, parts, COP_COUNT_OF(parts), log);
    if (shader) {
        gl->AttachShader(program, shader);
        gl->DeleteShader(shader);
    }
    return shader != 0;
}

static bool link_program(cop_gl *gl, unsigned program, cop_cause *log) {
    int linked = 0;
    gl->LinkProgram(program);
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        log->text[0] = '\0';
        gl->GetProgramInfoLog(program, sizeof log->text, NULL, log->text);
    }
    return linked;
}

static bool build(cop_gl *gl, cop_gpu_program *program, const recipe *wanted, cop_cause *log) {
    unsigned name = gl->CreateProgram();
    if (!attach(gl, name, GL_VERTEX_SHADER, wanted, log) || !attach(gl, name, GL_FRAGMENT_SHADER, wanted, log) ||
        !link_program(gl, name, log)) {
        gl->DeleteProgram(name);
        return false;
    }
    *program = (cop_gpu_program){.name = name,
                                 .location = gl->GetUniformLocation(name, "cop_batch"),
                                 .split_location = gl->GetUniformLocation(name, "cop_split"),
                                 .light_location = gl->GetUniformLocation(name, "cop_lighting")};
    static const char *const samplers[COP_UNIT_FIRST_EXTRA] = {
        "cop_image",   "cop_next_image", "cop_alphas",      "cop_next_alphas",
        "cop_normals", "cop_light_sum",  "cop_light_right", "cop_light_down",
    };
    cop_gl_use_program(gl, name);
    for (int unit = 0; unit < COP_UNIT_FIRST_EXTRA; unit++) {
        gl->Uniform1iv(gl->GetUniformLocation(name, samplers[unit]), 1, &unit);
    }
    return true;
}

static void use(cop_gl *gl, cop_gpu_program *program, const cop_uniforms *uniforms) {
    enum {
        FIRST_SPLIT = offsetof(cop_uniforms, image_alpha) / sizeof(float),
        FIRST_LIGHT = offsetof(cop_uniforms, ambient) / sizeof(float),
    };
    cop_gl_use_program(gl, program->name);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison, cert-*): it is the bits that GL keeps. */
    if (memcmp(&program->uniforms, uniforms, sizeof *uniforms) != 0) {
        float values[sizeof *uniforms / sizeof(float)];
        memcpy(values, uniforms, sizeof values);
        gl->Uniform4fv(program->location, FIRST_SPLIT / 4, values);
        if (program->split_location >= 0) {
            gl->Uniform4fv(program->split_location, (FIRST_LIGHT - FIRST_SPLIT) / 4, values + FIRST_SPLIT);
        }
        if (program->light_location >= 0) {
            gl->Uniform4fv(program->light_location, (COP_COUNT_OF(values) - FIRST_LIGHT) / 4, values + FIRST_LIGHT);
        }
        program->uniforms = *uniforms;
    }
}

static bool build_and_use(cop_gl *gl, cop_gpu_program *program, const recipe *wanted, const cop_uniforms *uniforms,
                          cop_cause *cause) {
    cop_cause log;
    if (!program->name && !build(gl, program, wanted, &log)) {
        return cop_cause_set(cause, "the GL driver cannot build the engine's shader: %s", log.text);
    }
    use(gl, program, uniforms);
    return true;
}

bool cop_shaders_use(cop_gl *gl, cop_gpu_shaders *shaders, uint32_t needs, const cop_uniforms *uniforms,
                     cop_cause *cause) {
    recipe wanted = {gl->es, shaders->dither, needs, NULL, cop_glsl_vertex, cop_glsl_fragment, cop_glsl_fragment_main};
    return build_and_use(gl, &shaders->programs[needs], &wanted, uniforms, cause);
}

bool cop_program_use(cop_gl *gl, cop_gpu_program *program, const char *vertex, const char *fragment,
                     const cop_uniforms *uniforms, cop_cause *cause) {
    return build_and_use(gl, program, &(recipe){gl->es, .vertex = vertex, .fragment = fragment}, uniforms, cause);
}

/* GLSL ES is the stricter, so where a desktop driver takes it, what compiles there will compile on the web. */
static bool takes_es(cop_gl *gl, cop_gpu_shaders *shaders) {
    if (!gl->es && !shaders->asked_for_es) {
        cop_cause log;
        unsigned shader = compile(gl, GL_FRAGMENT_SHADER, (const char *[]){es_header, "void main() {}\n"}, 2, &log);
        gl->DeleteShader(shader);
        shaders->asked_for_es = true;
        shaders->takes_es = shader != 0;
    }
    return gl->es || shaders->takes_es;
}

static cop_gpu_variant *variant_for(cop_gpu_shader *shader, uint32_t needs) {
    size_t light = needs & COP_NEEDS_NORMALS ? 2 : (needs & COP_NEEDS_LIGHT) != 0;
    size_t split = (needs & COP_NEEDS_SPLIT) != 0;
    return &shader->variants[(2 * light + split) * 3 + (needs & COP_NEEDS_APART) / COP_NEEDS_DISTANCE];
}

static bool build_variant(cop_gl *gl, cop_gpu_shaders *shaders, cop_gpu_shader *shader, uint32_t needs,
                          cop_cause *log) {
    const cop_shader_layout *layout = shader->layout;
    cop_gpu_variant *variant = variant_for(shader, needs);
    recipe wanted = {takes_es(gl, shaders),      shaders->dither, needs | COP_NEEDS_FLASH | COP_NEEDS_CLAMP,
                     (const char *)(layout + 1), cop_glsl_vertex, cop_glsl_fragment,
                     cop_glsl_fragment_main};
    shader->broken = !build(gl, &variant->program, &wanted, log);
    if (shader->broken) {
        return false;
    }
    unsigned name = variant->program.name;
    variant->moment = gl->GetUniformLocation(name, "cop_moment");
    for (uint32_t i = 0; i < layout->uniform_count; i++) {
        const cop_uniform *uniform = &layout->uniforms[i];
        variant->locations[i] = gl->GetUniformLocation(name, uniform->name);
        if (uniform->type == COP_UNIFORM_SAMPLER) {
            gl->Uniform1iv(variant->locations[i], 1, &(int){COP_UNIT_FIRST_EXTRA + (int)uniform->first});
        }
    }
    return true;
}

static void set_integers(cop_gl *gl, int location, int length, const float *numbers) {
    int integers[COP_MAX_SHADER_NUMBERS];
    for (int i = 0; i < length; i++) {
        integers[i] = (int)COP_MIN(COP_MAX(numbers[i], -0x1p30f), 0x1p30f);
    }
    gl->Uniform1iv(location, length, integers);
}

static void set_uniform(cop_gl *gl, int location, const cop_uniform *uniform, const float *numbers) {
    int length = (int)uniform->length;
    switch ((cop_uniform_type)uniform->type) {
    case COP_UNIFORM_FLOAT:
    case COP_UNIFORM_BOOL: gl->Uniform1fv(location, length, numbers); break;
    case COP_UNIFORM_VEC2: gl->Uniform2fv(location, length, numbers); break;
    case COP_UNIFORM_VEC3: gl->Uniform3fv(location, length, numbers); break;
    case COP_UNIFORM_VEC4: gl->Uniform4fv(location, length, numbers); break;
    case COP_UNIFORM_INT: set_integers(gl, location, length, numbers); break;
    case COP_UNIFORM_MAT3: gl->UniformMatrix3fv(location, length, 0, numbers); break;
    case COP_UNIFORM_MAT4: gl->UniformMatrix4fv(location, length, 0, numbers); break;
    case COP_UNIFORM_SAMPLER: break;
    }
}

static cop_gpu_shader *find(cop_gpu_shaders *shaders, uint32_t number) {
    return number < shaders->custom.count && shaders->custom.items[number].layout ? &shaders->custom.items[number]
                                                                                  : NULL;
}

bool cop_shaders_use_custom(cop_gl *gl, cop_gpu_shaders *shaders, uint32_t needs, const cop_uniforms *uniforms,
                            const cop_shading *shading, const float *numbers) {
    cop_gpu_shader *shader = find(shaders, shading->shader);
    cop_cause log;
    if (!shader || shader->broken ||
        (!variant_for(shader, needs)->program.name && !build_variant(gl, shaders, shader, needs, &log))) {
        return false;
    }
    cop_gpu_variant *variant = variant_for(shader, needs);
    use(gl, &variant->program, uniforms);
    gl->Uniform4fv(variant->moment, 1, (float[]){shading->time, shading->scale, shading->progress, shading->pass});
    for (uint32_t i = 0; i < shader->layout->uniform_count; i++) {
        const cop_uniform *uniform = &shader->layout->uniforms[i];
        if (variant->locations[i] >= 0 && uniform->type != COP_UNIFORM_SAMPLER) {
            set_uniform(gl, variant->locations[i], uniform, numbers + shading->first_number + uniform->first);
        }
    }
    return true;
}

/* Drivers begin a message with "0:12(5): ", "ERROR: 0:12: " or "0(12) : ". Only the first mistake is worth reading. */
static bool explain(const cop_shader_layout *layout, const char *log, cop_cause *cause) {
    const char *message = log;
    for (const char *error = strstr(log, "error"), *next = log; error && next < error; next++) {
        message = *next == '\n' ? next + 1 : message;
    }
    int length = (int)strcspn(message, "\n");
    const char *place = strncmp(message, "ERROR: ", 7) == 0 ? message + 7 : message;
    double line;
    if (place[0] != '0' || (place[1] != ':' && place[1] != '(') || (place += 2, !cop_scan_number(&place, &line))) {
        return cop_cause_set(cause, "the shader \"%s\" does not compile: %.*s", layout->name, length, message);
    }
    place += strspn(place, "0123456789(): ");
    place += strncmp(place, "error: ", 7) == 0 ? 7 : 0;
    return cop_cause_set(cause, "the shader \"%s\" does not compile: line %.0f: %.*s", layout->name, line,
                         (int)strcspn(place, "\n"), place);
}

/* Keeps a copy of a layout and its source, and builds it if there is a context. */
static bool fill(const cop_core *core, cop_gl *gl, cop_gpu_shaders *shaders, cop_gpu_shader *shader, const void *bytes,
                 size_t size, cop_cause *cause) {
    void *copy = cop_allocate(core, size);
    if (!copy) {
        return cop_cause_set(cause, "out of memory");
    }
    cop_free(core, shader->layout, shader->size);
    *shader = (cop_gpu_shader){.layout = memcpy(copy, bytes, size), .size = size};
    cop_cause log;
    return !gl || build_variant(gl, shaders, shader, 0, &log) || explain(shader->layout, log.text, cause);
}

static bool make(const cop_core *core, cop_gl *gl, cop_gpu_shaders *shaders, const cop_resource_command *command,
                 const uint8_t *bytes, cop_cause *cause) {
    while (shaders->custom.count <= command->number) {
        if (!cop_array_push(core, &shaders->custom, (cop_gpu_shader){0})) {
            return cop_cause_set(cause, "out of memory");
        }
    }
    cop_gpu_shader *shader = &shaders->custom.items[command->number];
    if (fill(core, gl, shaders, shader, bytes + command->offset, command->size, cause)) {
        return true;
    }
    /* An edit that does not compile leaves the version before it drawing. */
    const cop_gpu_shader *before = find(shaders, command->options);
    if (before) {
        cop_cause ignored;
        (void)fill(core, gl, shaders, shader, before->layout, before->size, &ignored);
    }
    return false;
}

bool cop_shaders_apply(const cop_core *core, cop_gl *gl, cop_gpu_shaders *shaders, const cop_resource_command *command,
                       const uint8_t *bytes, cop_cause *cause) {
    if (command->verb == COP_RESOURCE_MAKE_SHADER) {
        return make(core, gl, shaders, command, bytes, cause);
    }
    cop_gpu_shader *shader = find(shaders, command->number);
    if (shader) {
        for (size_t i = 0; gl && i < COP_COUNT_OF(shader->variants); i++) {
            cop_gl_use_program(gl, 0);
            gl->DeleteProgram(shader->variants[i].program.name);
        }
        cop_free(core, shader->layout, shader->size);
        *shader = (cop_gpu_shader){0};
    }
    return true;
}

void cop_shaders_forget_context(cop_gpu_shaders *shaders) {
    shaders->asked_for_es = false;
    memset(shaders->programs, 0, sizeof shaders->programs);
    for (uint32_t i = 0; i < shaders->custom.count; i++) {
        memset(shaders->custom.items[i].variants, 0, sizeof shaders->custom.items[i].variants);
        /* It may have failed only because the context was going. */
        shaders->custom.items[i].broken = false;
    }
}

void cop_shaders_free(const cop_core *core, cop_gpu_shaders *shaders) {
    for (uint32_t i = 0; i < shaders->custom.count; i++) {
        cop_free(core, shaders->custom.items[i].layout, shaders->custom.items[i].size);
    }
    cop_array_free(core, &shaders->custom);
}
