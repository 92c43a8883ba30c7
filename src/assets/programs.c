/* The shader kind of asset: a source, with the uniforms that it declares.
 *
 * Only the GL driver can tell whether an edited source compiles, and nothing on the game side may depend on the driver.
 * So a reload lays the uniforms out to suit both versions, and `gpu` draws with the older if it must. */
#include <string.h>

#include "assets/shaders.h"
#include "base/utf8.h"
#include "formats/encoding.h"
#include "formats/uniforms.h"

enum { MAX_SOURCE_SIZE = 1 << 20 };

static bool scan(cop_reading *reading, const char *name, const char *source, cop_program *program) {
    cop_cause reason = {"its source is longer than the limit of 1 MB"};
    cop_utf8_copy(program->layout.name, sizeof program->layout.name, name);
    if (strlen(source) > MAX_SOURCE_SIZE || !cop_uniforms_scan(source, &program->layout, &reason)) {
        reading->failed = true;
        return cop_cause_set(&reading->cause, "the shader \"%s\" is refused: %s", program->layout.name, reason.text);
    }
    program->source = source;
    program->uses_time = strstr(source, "cop_time") != NULL;
    return true;
}

static bool read_named(cop_reading *reading, const cop_file *file, const void *name, void *data) {
    cop_file text;
    return cop_decode_text(reading, file, &text) && scan(reading, name, (const char *)text.bytes, data);
}

static bool read_program(cop_reading *reading, const cop_file *file, void *data) {
    return read_named(reading, file, file->path, data);
}

static bool make_program(cop_reading *reading, const void *argument, void *data) {
    const cop_shader_def *def = argument;
    return scan(reading, def->name ? def->name : "unnamed", def->source, data);
}

/* A uniform that is new, or has another type, gets room of its own. Returns false if there is none. */
static bool add_uniform(cop_shader_layout *layout, const cop_uniform *uniform) {
    const cop_uniform *known = cop_uniform_find(layout, uniform->name);
    if (known && known->type == uniform->type && known->length == uniform->length) {
        return true;
    }
    if (!known && layout->uniform_count == COP_MAX_UNIFORMS) {
        return false;
    }
    cop_uniform *added = &layout->uniforms[known ? (uint32_t)(known - layout->uniforms) : layout->uniform_count++];
    *added = *uniform;
    added->first = uniform->type == COP_UNIFORM_SAMPLER ? layout->texture_count++ : layout->number_count;
    layout->number_count += uniform->size;
    return layout->number_count <= COP_MAX_SHADER_NUMBERS && layout->texture_count <= COP_MAX_SHADER_TEXTURES;
}

/* Leaves the earlier uniforms where they are. If both sets do not fit, the new layout stays as it is, but no shorter,
 * so that the earlier version never reads past its end. */
static void merge_layouts(cop_shader_layout *layout, const cop_shader_layout *before) {
    cop_shader_layout merged = *before;
    for (uint32_t i = 0; i < layout->uniform_count; i++) {
        if (!add_uniform(&merged, &layout->uniforms[i])) {
            layout->number_count = COP_MAX(layout->number_count, before->number_count);
            return;
        }
    }
    *layout = merged;
}

static bool install(cop_content *content, cop_reading *reading) {
    cop_program *program = content->data;
    const cop_program *before = content->asset->content ? content->asset->content->data : NULL;
    if (before) {
        merge_layouts(&program->layout, &before->layout);
        program->uses_time |= before->uses_time;
        if (!cop_shaders_make_room(content->asset, program->layout.number_count)) {
            return cop_reading_fail_memory(reading);
        }
    }
    program->number = cop_resources_make_shader(&cop_images_of(content->core)->resources, &program->layout,
                                                program->source, before ? before->number : 0);
    program->source = NULL;
    return program->number != 0 || cop_reading_fail_memory(reading);
}

static void free_program(const cop_core *core, void *data) {
    const cop_program *program = data;
    if (program->number) {
        cop_resources_delete_shader(&cop_images_of(core)->resources, program->number);
    }
}

/* A guess at what the driver keeps. */
static uint64_t weigh(const void *data) {
    enum { PROGRAM_SIZE = 64 << 10 };
    (void)data;
    return PROGRAM_SIZE;
}

const cop_asset_kind cop_shader_kind = {
    .noun = "shader",
    .size = sizeof(cop_program),
    .read = read_program,
    .install = install,
    .free = free_program,
    .reloaded = cop_shaders_follow_reload,
    .weigh = weigh,
};

cop_asset *cop_program_obtain(cop_core *core, const cop_shader_def *def, cop_cause *cause) {
    if (def->source) {
        return cop_asset_make(core, &cop_shader_kind, make_program, def, cause);
    }
    if (!def->name) {
        return cop_asset_load(core, (cop_asset_key){&cop_shader_kind, def->file}, cause);
    }
    cop_asset_recipe recipe = {read_named, def->name, strlen(def->name) + 1};
    return cop_asset_load_with(core, &cop_shader_kind, def->file, recipe, cause);
}
