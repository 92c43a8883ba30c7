/* Sets the uniforms of shaders. */
#include "assets/shaders.h"
#include "base/numbers.h"

const cop_uniform *cop_uniform_find(const cop_shader_layout *layout, const char *name) {
    for (uint32_t i = 0; i < layout->uniform_count; i++) {
        if (strcmp(layout->uniforms[i].name, name) == 0) {
            return &layout->uniforms[i];
        }
    }
    return NULL;
}

static const cop_uniform *require_uniform(cop_shader handle, const char *name, const char *call,
                                          cop_shader_data **shader) {
    *shader = cop_shader_require(cop_core_of(handle.id), handle, call);
    if (!*shader) {
        return NULL;
    }
    const cop_shader_layout *layout = &(*shader)->program->layout;
    const cop_uniform *uniform = name ? cop_uniform_find(layout, name) : NULL;
    if (!uniform) {
        cop_error((*shader)->core, call, "the shader \"%s\" declares no uniform \"%s\"", layout->name,
                  name ? name : "");
    }
    return uniform;
}

static bool store(cop_shader_data *shader, const cop_uniform *uniform, const float *values, size_t count,
                  const char *call) {
    size_t each = uniform->size / uniform->length;
    if (each == 0) {
        return cop_error(shader->core, call, "\"%s\" is a sampler; use cop_shader_set_texture", uniform->name);
    }
    if (!values || count == 0 || count > uniform->size || count % each != 0) {
        return cop_error(shader->core, call, "\"%s\" holds %u numbers, and was given %zu", uniform->name,
                         (unsigned)uniform->size, values ? count : 0);
    }
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(values[i])) {
            return cop_error(shader->core, call, "a number for \"%s\" is not finite", uniform->name);
        }
    }
    float *numbers = shader->numbers + uniform->first;
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] != values[i]) {
            cop_request_redraw(shader->core);
        }
        numbers[i] = values[i];
    }
    return true;
}

static bool set(cop_shader handle, const char *name, const float *values, size_t count, const char *call) {
    cop_shader_data *shader;
    const cop_uniform *uniform = require_uniform(handle, name, call, &shader);
    return uniform && store(shader, uniform, values, count, call);
}

bool cop_shader_set_floats(cop_shader shader, const char *name, const float *values, size_t count) {
    return set(shader, name, values, count, __func__);
}

bool cop_shader_set_float(cop_shader shader, const char *name, float value) {
    return set(shader, name, &value, 1, __func__);
}

bool cop_shader_set_vec2(cop_shader shader, const char *name, cop_vec2 value) {
    return set(shader, name, (float[]){value.x, value.y}, 2, __func__);
}

bool cop_shader_set_color(cop_shader shader, const char *name, cop_color value) {
    cop_shader_data *data;
    const cop_uniform *uniform = require_uniform(shader, name, __func__, &data);
    float channels[] = {(float)value.r / 255, (float)value.g / 255, (float)value.b / 255, (float)value.a / 255};
    return uniform && store(data, uniform, channels, uniform->type == COP_UNIFORM_VEC3 ? 3 : 4, __func__);
}

bool cop_shader_set_texture(cop_shader shader, const char *name, cop_texture texture) {
    cop_shader_data *data;
    const cop_uniform *uniform = require_uniform(shader, name, __func__, &data);
    if (!uniform) {
        return false;
    }
    if (uniform->type != COP_UNIFORM_SAMPLER) {
        return cop_error(data->core, __func__, "\"%s\" is not a sampler2D", name);
    }
    cop_image *image = texture.id ? cop_images_resolve(cop_images_of(data->core), NULL, texture, __func__) : NULL;
    if (texture.id && !image) {
        return false;
    }
    cop_request_redraw(data->core);
    return cop_shader_set_image(data, uniform->first, image) || cop_error_memory(data->core, __func__);
}
