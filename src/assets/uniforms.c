/* Sets and reads the uniforms of shaders. */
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

/* Whether it holds numbers, and `count` of them make whole elements of it. */
static bool check_count(const cop_shader_data *shader, const cop_uniform *uniform, size_t count, const char *call) {
    size_t each = uniform->size / uniform->length;
    if (each == 0) {
        return cop_error(shader->core, call, "\"%s\" is a sampler; use cop_shader_set_texture or cop_shader_texture",
                         uniform->name);
    }
    return (count > 0 && count <= uniform->size && count % each == 0) ||
           cop_error(shader->core, call, "\"%s\" holds %u numbers, and was given %zu", uniform->name,
                     (unsigned)uniform->size, count);
}

static bool store(cop_shader_data *shader, const cop_uniform *uniform, const float *values, size_t count,
                  const char *call) {
    if (!check_count(shader, uniform, values ? count : 0, call) || !values) {
        return false;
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

/* The uniform's first `count` numbers, or null after an error. */
static const float *get(cop_shader handle, const char *name, size_t count, const char *call) {
    cop_shader_data *shader;
    const cop_uniform *uniform = require_uniform(handle, name, call, &shader);
    return uniform && check_count(shader, uniform, count, call) ? shader->numbers + uniform->first : NULL;
}

bool cop_shader_set_floats(cop_shader shader, const char *name, const float *values, size_t count) {
    return set(shader, name, values, count, __func__);
}

size_t cop_shader_floats(cop_shader shader, const char *name, float *values, size_t capacity) {
    cop_shader_data *data;
    const cop_uniform *uniform = require_uniform(shader, name, __func__, &data);
    if (!uniform || !check_count(data, uniform, uniform->size, __func__)) {
        return 0;
    }
    return cop_copy_out(data->core, values, capacity, data->numbers + uniform->first, uniform->size, sizeof *values,
                        __func__);
}

bool cop_shader_set_float(cop_shader shader, const char *name, float value) {
    return set(shader, name, &value, 1, __func__);
}

float cop_shader_float(cop_shader shader, const char *name) {
    const float *numbers = get(shader, name, 1, __func__);
    return numbers ? numbers[0] : 0;
}

bool cop_shader_set_vec2(cop_shader shader, const char *name, cop_vec2 value) {
    return set(shader, name, (float[]){value.x, value.y}, 2, __func__);
}

cop_vec2 cop_shader_vec2(cop_shader shader, const char *name) {
    const float *numbers = get(shader, name, 2, __func__);
    return numbers ? (cop_vec2){numbers[0], numbers[1]} : (cop_vec2){0};
}

bool cop_shader_set_color(cop_shader shader, const char *name, cop_color value) {
    cop_shader_data *data;
    const cop_uniform *uniform = require_uniform(shader, name, __func__, &data);
    float channels[] = {(float)value.r / 255, (float)value.g / 255, (float)value.b / 255, (float)value.a / 255};
    return uniform && store(data, uniform, channels, uniform->type == COP_UNIFORM_VEC3 ? 3 : 4, __func__);
}

cop_color cop_shader_color(cop_shader shader, const char *name) {
    cop_shader_data *data;
    const cop_uniform *uniform = require_uniform(shader, name, __func__, &data);
    size_t count = uniform && uniform->type == COP_UNIFORM_VEC3 ? 3 : 4;
    if (!uniform || !check_count(data, uniform, count, __func__)) {
        return (cop_color){0};
    }
    uint8_t channels[] = {0, 0, 0, 255};
    for (size_t i = 0; i < count; i++) {
        channels[i] = (uint8_t)roundf(cop_clamp_unit(data->numbers[uniform->first + i]) * 255);
    }
    return (cop_color){channels[0], channels[1], channels[2], channels[3]};
}

static const cop_uniform *require_sampler(cop_shader handle, const char *name, const char *call,
                                          cop_shader_data **shader) {
    const cop_uniform *uniform = require_uniform(handle, name, call, shader);
    if (uniform && uniform->type != COP_UNIFORM_SAMPLER) {
        cop_error((*shader)->core, call, "\"%s\" is not a sampler2D", name);
        return NULL;
    }
    return uniform;
}

bool cop_shader_set_texture(cop_shader shader, const char *name, cop_texture texture) {
    cop_shader_data *data;
    const cop_uniform *uniform = require_sampler(shader, name, __func__, &data);
    if (!uniform) {
        return false;
    }
    cop_image *image = texture.id ? cop_images_resolve(cop_images_of(data->core), NULL, texture, __func__) : NULL;
    if (texture.id && !image) {
        return false;
    }
    cop_request_redraw(data->core);
    if (!cop_shader_set_image(data, uniform->first, image)) {
        return cop_error_memory(data->core, __func__);
    }
    data->given[uniform->first] = texture;
    return true;
}

cop_texture cop_shader_texture(cop_shader shader, const char *name) {
    cop_shader_data *data;
    const cop_uniform *uniform = require_sampler(shader, name, __func__, &data);
    return uniform ? data->given[uniform->first] : (cop_texture){0};
}
