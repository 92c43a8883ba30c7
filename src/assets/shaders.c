/* Makes, copies and frees shaders, and keeps their values through a reload. */
#include "assets/shaders.h"

#include "base/numbers.h"
#include "frame/service.h"

typedef struct built_in {
    const char *source;
    cop_shader_data *shader;
} built_in;

typedef struct cop_shaders {
    cop_core *core;
    cop_images *images;
    cop_table handles;
    COP_ARRAY(built_in) built_ins;
    cop_shader_data *first, *ended;
    uint32_t exchanges; /* Those of the images that the samplers have followed. */
} cop_shaders;

static cop_shaders *shaders_of(uint64_t id) {
    return cop_module_of(id, COP_MODULE_SHADERS);
}

void cop_shader_hold(cop_shader_data *shader) {
    if (shader) {
        shader->holders++;
    }
}

void cop_shader_let_go(cop_shader_data *shader) {
    if (shader && --shader->holders == 0) {
        cop_shaders *shaders = shaders_of(shader->core->engine.id);
        shader->next_ended = shaders->ended;
        shaders->ended = shader;
    }
}

static bool reclaim(void *state) {
    cop_shaders *shaders = state;
    while (shaders->ended) {
        cop_shader_data *shader = shaders->ended;
        shaders->ended = shader->next_ended;
        *(shader->previous ? &shader->previous->next : &shaders->first) = shader->next;
        if (shader->next) {
            shader->next->previous = shader->previous;
        }
        for (uint32_t i = 0; i < COP_MAX_SHADER_TEXTURES; i++) {
            (void)cop_shader_set_image(shader, i, NULL);
        }
        cop_asset_let_go(shader->asset);
        cop_give_back(shaders->core, shader->numbers, shader->number_room * sizeof(float));
        cop_give_back(shaders->core, shader, sizeof *shader);
    }
    return false;
}

bool cop_shader_set_image(cop_shader_data *shader, uint32_t sampler, cop_image *image) {
    cop_images *images = cop_images_of(shader->core);
    /* A sampler sees a whole GL texture, so it cannot use an image's place in the atlas. */
    cop_image *alone = image ? cop_images_stand_alone(images, image) : NULL;
    if (image && !alone) {
        return false;
    }
    if (image) {
        cop_image_hold(image);
        cop_image_hold(alone);
    }
    cop_image_let_go(images, shader->images[sampler]);
    cop_image_let_go(images, shader->textures[sampler]);
    shader->images[sampler] = image;
    shader->textures[sampler] = alone;
    return true;
}

/* Has the samplers follow images that have been reloaded. */
static void advance(void *state, cop_ticks real, cop_ticks scaled) {
    cop_shaders *shaders = state;
    (void)real;
    (void)scaled;
    if (shaders->exchanges == shaders->images->exchanges) {
        return;
    }
    bool all = true;
    for (cop_shader_data *shader = shaders->first; shader; shader = shader->next) {
        for (uint32_t i = 0; i < COP_MAX_SHADER_TEXTURES; i++) {
            all &= cop_shader_set_image(shader, i, shader->images[i]);
        }
    }
    shaders->exchanges = all ? shaders->images->exchanges : shaders->exchanges;
    shaders->core->starved |= !all;
    cop_request_redraw(shaders->core);
}

static bool make_room(cop_shader_data *shader, uint32_t count) {
    count = COP_MAX(count, 1);
    if (count <= shader->number_room) {
        return true;
    }
    float *numbers = cop_take(shader->core, count * sizeof(float));
    if (!numbers) {
        return false;
    }
    if (shader->numbers) {
        memcpy(numbers, shader->numbers, shader->number_room * sizeof(float));
        cop_give_back(shader->core, shader->numbers, shader->number_room * sizeof(float));
    }
    shader->numbers = numbers;
    shader->number_room = count;
    return true;
}

static cop_shader_data *first_shader(const cop_asset *asset) {
    const cop_shaders *shaders = shaders_of(asset->content->core->engine.id);
    return shaders ? shaders->first : NULL;
}

bool cop_shaders_make_room(const cop_asset *asset, uint32_t number_count) {
    for (cop_shader_data *shader = first_shader(asset); shader; shader = shader->next) {
        if (shader->asset == asset && !make_room(shader, number_count)) {
            return false;
        }
    }
    return true;
}

/* Each uniform gets as much as fits of the value that its name had. */
static void carry_values(cop_shader_data *shader, const cop_shader_layout *before) {
    const cop_shader_layout *now = &shader->program->layout;
    cop_shader_data old = *shader;
    float numbers[COP_MAX_SHADER_NUMBERS];
    memcpy(numbers, shader->numbers, before->number_count * sizeof(float));
    for (uint32_t i = 0; i < COP_MAX_SHADER_TEXTURES; i++) {
        shader->images[i] = shader->textures[i] = NULL;
        shader->given[i] = (cop_texture){0};
    }
    for (const cop_uniform *to = now->uniforms; to < now->uniforms + now->uniform_count; to++) {
        const cop_uniform *from = cop_uniform_find(before, to->name);
        if (to->type != COP_UNIFORM_SAMPLER) {
            for (uint32_t i = 0; i < to->size; i++) {
                shader->numbers[to->first + i] = from && i < from->size ? numbers[from->first + i] : 0;
            }
        } else if (from && from->type == COP_UNIFORM_SAMPLER) {
            shader->images[to->first] = old.images[from->first];
            shader->textures[to->first] = old.textures[from->first];
            shader->given[to->first] = old.given[from->first];
            old.images[from->first] = old.textures[from->first] = NULL;
        }
    }
    for (uint32_t i = 0; i < COP_MAX_SHADER_TEXTURES; i++) {
        (void)cop_shader_set_image(&old, i, NULL);
    }
}

void cop_shaders_follow_reload(cop_asset *asset, const cop_content *old) {
    for (cop_shader_data *shader = first_shader(asset); shader; shader = shader->next) {
        if (shader->asset == asset) {
            shader->program = asset->content->data;
            carry_values(shader, &((const cop_program *)old->data)->layout);
        }
    }
}

static bool create(void *state, cop_core *core) {
    *(cop_shaders *)state = (cop_shaders){core, cop_module_of(core->engine.id, COP_MODULE_IMAGES)};
    return true;
}

static void destroy(void *state) {
    cop_shaders *shaders = state;
    for (uint32_t i = 0; i < shaders->handles.slots.count; i++) {
        cop_shader_let_go(shaders->handles.slots.items[i].object);
    }
    for (uint32_t i = 0; i < shaders->built_ins.count; i++) {
        cop_shader_let_go(shaders->built_ins.items[i].shader);
    }
    reclaim(shaders);
    cop_table_free(shaders->core, &shaders->handles);
    cop_array_free(shaders->core, &shaders->built_ins);
}

static const cop_service service = {COP_MODULE_SHADERS, sizeof(cop_shaders), create,
                                    .advance = advance, .reclaim = reclaim,  .destroy = destroy};

/* With one holder. Null if memory ran out. */
static cop_shader_data *add_shader(cop_shaders *shaders, cop_asset *asset) {
    cop_shader_data *shader = cop_take(shaders->core, sizeof *shader);
    if (!shader) {
        return NULL;
    }
    *shader = (cop_shader_data){shaders->core, asset, asset->content->data, .holders = 1, .next = shaders->first};
    if (!make_room(shader, shader->program->layout.number_count)) {
        cop_give_back(shaders->core, shader, sizeof *shader);
        return NULL;
    }
    cop_asset_hold(asset);
    if (shaders->first) {
        shaders->first->previous = shader;
    }
    shaders->first = shader;
    return shader;
}

static cop_shader_data *make_from_def(cop_shaders *shaders, const cop_shader_def *def, cop_cause *cause) {
    if (!def || (def->source != NULL) == (def->file != NULL)) {
        cop_cause_set(cause, "give either a source or a file");
        return NULL;
    }
    if (def->passes < 0 || def->passes > COP_MAX_EFFECTS || !isfinite(def->margin) || def->margin < 0) {
        cop_cause_set(cause, "there can be up to %d passes, and the margin must be from zero up", COP_MAX_EFFECTS);
        return NULL;
    }
    cop_asset *asset = cop_program_obtain(shaders->core, def, cause);
    cop_shader_data *shader = asset ? add_shader(shaders, asset) : NULL;
    if (shader) {
        shader->passes = COP_MAX(def->passes, 1);
        shader->margin = def->margin;
    } else if (asset) {
        cop_cause_set(cause, "out of memory");
    }
    return shader;
}

/* The handle takes over the shader's one holder. */
static cop_shader make_handle(cop_shaders *shaders, cop_shader_data *shader, const char *cause, const char *call) {
    cop_shader handle = {shader ? cop_table_add(shaders->core, &shaders->handles, shader) : 0};
    if (!handle.id) {
        cop_shader_let_go(shader);
        cop_error(shaders->core, call, "%s", shader ? "out of memory" : cause);
    } else {
        shader->handle = handle;
    }
    return handle;
}

static cop_shader create_shader(cop_engine engine, const cop_shader_def *def, const char *call) {
    cop_shaders *shaders = cop_service_require(engine, &service, call);
    cop_cause cause;
    return shaders ? make_handle(shaders, make_from_def(shaders, def, &cause), cause.text, call) : (cop_shader){0};
}

cop_shader cop_shader_create(cop_engine engine, const cop_shader_def *def) {
    return create_shader(engine, def, __func__);
}

cop_shader cop_shader_load(cop_engine engine, const char *path) {
    return create_shader(engine, &(cop_shader_def){.file = path}, __func__);
}

cop_shader_data *cop_shader_built_in(cop_core *core, const char *name, const char *source) {
    cop_shaders *shaders = cop_service_obtain(core, &service);
    for (uint32_t i = 0; shaders && i < shaders->built_ins.count; i++) {
        if (shaders->built_ins.items[i].source == source) {
            return shaders->built_ins.items[i].shader;
        }
    }
    cop_cause cause;
    cop_shader_data *shader = shaders && cop_array_reserve(core, &shaders->built_ins, shaders->built_ins.count + 1)
                                  ? make_from_def(shaders, &(cop_shader_def){source, .name = name}, &cause)
                                  : NULL;
    if (shader) {
        shaders->built_ins.items[shaders->built_ins.count++] = (built_in){source, shader};
    }
    return shader;
}

static cop_shader_data *locate(cop_shader shader) {
    const cop_shaders *shaders = shaders_of(shader.id);
    return shaders ? cop_table_get(&shaders->handles, shader.id) : NULL;
}

cop_shader_data *cop_shader_require(cop_core *core, cop_shader shader, const char *call) {
    cop_shader_data *data = locate(shader);
    if (!data) {
        cop_error_stale_for(core, shader.id, call, "shader");
    } else if (data->core != core) {
        cop_error(core, call, "the shader belongs to another engine");
        return NULL;
    }
    return data;
}

cop_shader cop_shader_copy(cop_shader shader) {
    const cop_shader_data *original = cop_shader_require(cop_core_of(shader.id), shader, __func__);
    if (!original) {
        return (cop_shader){0};
    }
    cop_shader_data *copy = add_shader(shaders_of(shader.id), original->asset);
    if (copy) {
        copy->passes = original->passes;
        copy->margin = original->margin;
        copy->reaches = original->reaches;
        copy->blooms = original->blooms;
        memcpy(copy->numbers, original->numbers, copy->program->layout.number_count * sizeof(float));
        for (size_t i = 0; i < COP_MAX_SHADER_TEXTURES; i++) {
            copy->images[i] = original->images[i];
            copy->textures[i] = original->textures[i];
            copy->given[i] = original->given[i];
            if (copy->images[i]) {
                cop_image_hold(copy->images[i]);
                cop_image_hold(copy->textures[i]);
            }
        }
    }
    return make_handle(shaders_of(shader.id), copy, "out of memory", __func__);
}

void cop_shader_release(cop_shader shader) {
    cop_shader_data *data = locate(shader);
    if (data) {
        cop_table_remove(data->core, &shaders_of(shader.id)->handles, shader.id, "has been released");
        cop_shader_let_go(data);
    }
}

bool cop_shader_is_alive(cop_shader shader) {
    return locate(shader) != NULL;
}
