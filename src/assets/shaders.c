/* Makes, copies and frees shaders. */
#include "assets/shaders.h"

#include "assets/files.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "formats/encoding.h"
#include "formats/uniforms.h"
#include "frame/service.h"

enum { MAX_SOURCE_SIZE = 1 << 20 };

typedef struct built_in {
    const char *source;
    cop_shader_data *shader;
} built_in;

typedef struct cop_shaders {
    cop_core *core;
    cop_images *images;
    cop_table handles;
    COP_ARRAY(built_in) built_ins;
    cop_shader_data *ended;
} cop_shaders;

static cop_shaders *shaders_of(uint64_t id) {
    return cop_module_of(id, COP_MODULE_SHADERS);
}

static size_t size_of(const cop_program *program) {
    return sizeof(cop_shader_data) + program->layout.number_count * sizeof(float);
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

static void let_go_of_program(cop_shaders *shaders, cop_program *program) {
    if (--program->holders == 0) {
        cop_resources_delete_shader(&shaders->images->resources, program->number);
        cop_free(shaders->core, program, sizeof *program);
    }
}

static bool reclaim(void *state) {
    cop_shaders *shaders = state;
    while (shaders->ended) {
        cop_shader_data *shader = shaders->ended;
        cop_program *program = shader->program;
        shaders->ended = shader->next_ended;
        for (size_t i = 0; i < COP_COUNT_OF(shader->textures); i++) {
            cop_image_let_go(shaders->images, shader->textures[i]);
        }
        cop_give_back(shaders->core, shader, size_of(program));
        let_go_of_program(shaders, program);
    }
    return false;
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

static const cop_service service = {COP_MODULE_SHADERS, sizeof(cop_shaders), create, .reclaim = reclaim,
                                    .destroy = destroy};

/* With one holder. */
static cop_shader_data *add_shader(cop_shaders *shaders, cop_program *program) {
    cop_shader_data *shader = cop_take(shaders->core, size_of(program));
    if (shader) {
        shader->core = shaders->core;
        shader->program = program;
        shader->holders = 1;
        shader->passes = program->passes;
        shader->margin = program->margin;
        shader->reaches = program->reaches;
        program->holders++;
    }
    return shader;
}

static cop_shader_data *make(cop_shaders *shaders, const cop_shader_def *def, const char *source, cop_cause *cause) {
    cop_program *program = cop_allocate_zeroed(shaders->core, sizeof *program);
    cop_cause reason = {"its source is longer than the limit of 1 MB"};
    cop_cause_set(cause, "out of memory");
    if (!program) {
        return NULL;
    }
    const char *name = def->name ? def->name : def->file;
    cop_utf8_copy(program->layout.name, sizeof program->layout.name, name ? name : "unnamed");
    if (strlen(source) > MAX_SOURCE_SIZE || !cop_uniforms_scan(source, &program->layout, &reason)) {
        cop_cause_set(cause, "the shader \"%s\" is refused: %s", program->layout.name, reason.text);
    } else {
        program->number = cop_resources_make_shader(&shaders->images->resources, &program->layout, source);
    }
    if (!program->number) {
        cop_free(shaders->core, program, sizeof *program);
        return NULL;
    }
    program->holders = 1;
    program->uses_time = strstr(source, "cop_time") != NULL;
    program->passes = COP_MAX(def->passes, 1);
    program->margin = def->margin;
    cop_shader_data *shader = add_shader(shaders, program);
    let_go_of_program(shaders, program);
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
    if (def->source) {
        return make(shaders, def, def->source, cause);
    }
    cop_reading reading = cop_reading_begin(shaders->core, cop_files_source(shaders->core));
    cop_file file;
    cop_file text;
    cop_shader_data *shader = NULL;
    if (cop_reading_file(&reading, def->file, &file) && cop_decode_text(&reading, &file, &text)) {
        shader = make(shaders, def, (const char *)text.bytes, cause);
    } else {
        *cause = reading.cause;
    }
    cop_reading_end(&reading);
    return shader;
}

/* The handle takes over the shader's one holder. */
static cop_shader make_handle(cop_shaders *shaders, cop_shader_data *shader, const char *cause, const char *call) {
    cop_shader handle = {shader ? cop_table_add(shaders->core, &shaders->handles, shader) : 0};
    if (!handle.id) {
        cop_shader_let_go(shader);
        cop_error(shaders->core, call, "%s", shader ? "out of memory" : cause);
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
                                  ? make(shaders, &(cop_shader_def){.name = name}, source, &cause)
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
    cop_shader_data *copy = add_shader(shaders_of(shader.id), original->program);
    if (copy) {
        memcpy(copy->numbers, original->numbers, size_of(copy->program) - sizeof *copy);
        for (size_t i = 0; i < COP_COUNT_OF(copy->textures); i++) {
            copy->textures[i] = original->textures[i];
            if (copy->textures[i]) {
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
