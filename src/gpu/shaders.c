/* The quad shader, and building it. */
#include "gpu/shaders.h"

#include <string.h>

static const char vertex_source[] =
    "layout(location = 0) in vec2 corner;\n"
    "layout(location = 1) in vec4 edges;\n"
    "layout(location = 2) in vec2 origin;\n"
    "layout(location = 3) in vec4 texels;\n"
    "layout(location = 4) in vec4 color;\n"
    "layout(location = 5) in vec4 flash;\n"
    "uniform vec4 batch[3];\n"
    "out vec2 v_uv;\n"
    "flat out vec4 v_color;\n"
    "#ifdef FLASH\n"
    "flat out vec4 v_flash;\n"
    "#endif\n"
    "#ifdef CLAMP\n"
    "flat out vec4 v_limits;\n"
    "#endif\n"
    "void main() {\n"
    "    vec2 place = origin + edges.xy * corner.x + edges.zw * corner.y;\n"
    "    gl_Position = vec4(batch[0].xy * place.x + batch[0].zw * place.y + batch[1].xy, 0.0, 1.0);\n"
    "    v_uv = mix(texels.xy, texels.zw, corner) * batch[1].zw;\n"
    "    v_color = color * batch[2];\n"
    "#ifdef FLASH\n"
    "    v_flash = vec4(flash.rgb * flash.a, 1.0 - flash.a);\n"
    "#ifdef DISTANCE\n"
    "    v_flash = vec4(batch[1].zw * flash.g * 63.75, flash.r, 0.0);\n"
    "#endif\n"
    "#endif\n"
    "#ifdef CLAMP\n"
    "    v_limits = vec4(min(texels.xy, texels.zw) + 0.5, max(texels.xy, texels.zw) - 0.5) * batch[1].zwzw;\n"
    "#endif\n"
    "}\n";

static const char fragment_source[] =
    "uniform sampler2D image;\n"
    "in vec2 v_uv;\n"
    "flat in vec4 v_color;\n"
    "#ifdef FLASH\n"
    "flat in vec4 v_flash;\n"
    "#endif\n"
    "#ifdef CLAMP\n"
    "flat in vec4 v_limits;\n"
    "#endif\n"
    "out vec4 result;\n"
    "void main() {\n"
    "#if defined(DISTANCE)\n"
    "    vec3 t = texture(image, v_uv).rgb;\n"
    "    float d = max(min(t.r, t.g), min(max(t.r, t.g), t.b)) - v_flash.z;\n"
    "    result = v_color * clamp(d * max(0.5 * dot(v_flash.xy, 1.0 / fwidth(v_uv)), 1.0) + 0.5, 0.0, 1.0);\n"
    "    return;\n"
    "#elif defined(CLAMP)\n"
    "    result = texture(image, clamp(v_uv, v_limits.xy, v_limits.zw)) * v_color;\n"
    "#else\n"
    "    result = texture(image, v_uv) * v_color;\n"
    "#endif\n"
    "#ifdef FLASH\n"
    "    result.rgb = result.rgb * v_flash.a + v_flash.rgb * result.a;\n"
    "#endif\n"
    "}\n";

static bool attach(cop_gl *gl, unsigned program, unsigned stage, uint32_t needs, cop_cause *cause) {
    const char *parts[] = {
        gl->es ? "#version 300 es\nprecision highp float;\n" : "#version 330 core\n",
        needs & (COP_NEEDS_FLASH | COP_NEEDS_DISTANCE) ? "#define FLASH\n" : "",
        needs & COP_NEEDS_DISTANCE ? "#define DISTANCE\n" : "",
        needs & COP_NEEDS_CLAMP ? "#define CLAMP\n" : "",
        stage == GL_VERTEX_SHADER ? vertex_source : fragment_source,
    };
    unsigned shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, COP_COUNT_OF(parts), parts, NULL);
    gl->CompileShader(shader);
    int compiled = 0;
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        gl->AttachShader(program, shader);
    } else {
        char log[sizeof cause->text] = "";
        gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
        cop_cause_set(cause, "the GL driver cannot compile the engine's shader: %s", log);
    }
    gl->DeleteShader(shader);
    return compiled;
}

static bool link_program(cop_gl *gl, unsigned program, cop_cause *cause) {
    int linked = 0;
    gl->LinkProgram(program);
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[sizeof cause->text] = "";
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
        cop_cause_set(cause, "the GL driver cannot link the engine's shader: %s", log);
    }
    return linked;
}

static bool build(cop_gl *gl, cop_gpu_program *program, uint32_t needs, cop_cause *cause) {
    unsigned name = gl->CreateProgram();
    if (!attach(gl, name, GL_VERTEX_SHADER, needs, cause) || !attach(gl, name, GL_FRAGMENT_SHADER, needs, cause) ||
        !link_program(gl, name, cause)) {
        gl->DeleteProgram(name);
        return false;
    }
    *program = (cop_gpu_program){.name = name, .location = gl->GetUniformLocation(name, "batch")};
    return true;
}

bool cop_shaders_use(cop_gl *gl, cop_gpu_shaders *shaders, uint32_t needs, const cop_uniforms *uniforms,
                     cop_cause *cause) {
    cop_gpu_program *program = &shaders->programs[needs];
    if (!program->name && !build(gl, program, needs, cause)) {
        return false;
    }
    cop_gl_use_program(gl, program->name);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison, cert-*): it is the bits that GL keeps. */
    if (memcmp(&program->uniforms, uniforms, sizeof *uniforms) != 0) {
        float values[sizeof *uniforms / sizeof(float)];
        memcpy(values, uniforms, sizeof values);
        gl->Uniform4fv(program->location, COP_COUNT_OF(values) / 4, values);
        program->uniforms = *uniforms;
    }
    return true;
}
