/* The sheet kind of asset, its handles, and finding frames in it. */
#include "assets/sheet.h"

#include "assets/files.h"
#include "base/numbers.h"

static bool read_sheet(cop_reading *reading, const cop_file *file, void *data) {
    return cop_sheet_read(reading, file, data);
}

static bool install(cop_content *content, cop_reading *reading) {
    const cop_sheet_data *sheet = content->data;
    bool cut = cop_sheet_cut_frames(content, reading);
    for (uint32_t i = 0; cut && i < sheet->frames.count; i++) {
        if (sheet->frames.items[i].original == i) {
            cop_content_own_image(content, sheet->frames.items[i].image);
        }
    }
    return cut;
}

static void free_images(const cop_core *core, cop_sheet_data *sheet) {
    for (uint32_t i = 0; i < sheet->frames.count; i++) {
        if (sheet->frames.items[i].original == i) {
            cop_image_disown(cop_images_of(core), sheet->frames.items[i].image);
        }
        sheet->frames.items[i].image = NULL;
    }
}

static void shed(cop_content *content) {
    free_images(content->core, content->data);
}

static uint64_t weigh(const void *data) {
    enum { FRAME_SIZE = 256 };
    return (uint64_t)((const cop_sheet_data *)data)->frames.count * FRAME_SIZE;
}

static void free_sheet(const cop_core *core, void *data) {
    cop_sheet_data *sheet = data;
    free_images(core, sheet);
    for (uint32_t i = 0; i < sheet->animations.count; i++) {
        cop_sheet_free_animation(core, &sheet->animations.items[i]);
    }
    cop_sheet_data_free(core, sheet);
}

/* The images that nodes hold get the new pixels, and move to the new sheet. */
static void reloaded(cop_asset *asset, const cop_content *old) {
    cop_sheet_data *now = cop_sheet_data_of(asset);
    cop_sheet_data *before = old->data;
    cop_images *images = cop_module_of(old->core->engine.id, COP_MODULE_IMAGES);
    for (uint32_t i = 0; i < now->frames.count; i++) {
        const char *name = now->frames.items[i].info.name;
        int32_t index = cop_names_find(&before->frame_names, name, strlen(name));
        cop_frame_data *fresh = &now->frames.items[now->frames.items[i].original];
        cop_frame_data *held = index >= 0 ? &before->frames.items[before->frames.items[index].original] : NULL;
        if (held && held->image && !held->exchanged && !fresh->exchanged && held->image->holders > 1) {
            cop_image *image = held->image;
            cop_images_exchange(images, image, fresh->image);
            held->image = fresh->image;
            fresh->image = image;
            held->exchanged = fresh->exchanged = true;
        }
    }
    for (uint32_t i = 0; i < now->frames.count; i++) {
        now->frames.items[i].image = now->frames.items[now->frames.items[i].original].image;
        now->frames.items[i].exchanged = false;
    }
    cop_sheet_carry_animations(asset->content, before);
}

const cop_asset_kind cop_sheet_kind = {
    .noun = "sheet",
    .size = sizeof(cop_sheet_data),
    .has_variants = true,
    .read = read_sheet,
    .install = install,
    .free = free_sheet,
    .reloaded = reloaded,
    .weigh = weigh,
    .shed = shed,
};

cop_sheet cop_sheet_load(cop_engine engine, const char *path) {
    return (cop_sheet){cop_asset_load_handle(engine, &cop_sheet_kind, path, __func__)};
}

static bool is_length(cop_vec2 value) {
    return value.x >= 0 && value.y >= 0 && value.x <= COP_MAX_IMAGE_SIZE && value.y <= COP_MAX_IMAGE_SIZE;
}

static bool are_names(const char *const *names, int32_t count) {
    bool good = count == 0 || (count > 0 && names);
    for (int32_t i = 0; good && i < count; i++) {
        good = names[i] != NULL;
    }
    return good;
}

static bool check_def(const cop_sheet_def *def, cop_cause *cause) {
    if (!def || (def->image != NULL) == (def->file != NULL)) {
        return cop_cause_set(cause, "give either an `image` or a `file`");
    }
    if (!is_length(def->cell_size) || !is_length(def->margin) || !is_length(def->spacing)) {
        return cop_cause_set(cause, "the cell size, the margin or the spacing is not from 0 to %d", COP_MAX_IMAGE_SIZE);
    }
    if (def->animations && strlen(def->animations) >= COP_PATH_SIZE) {
        return cop_cause_set(cause, "the path of the animations is too long");
    }
    if (!are_names(def->only_layers, def->only_layer_count) ||
        !are_names(def->hidden_layers, def->hidden_layer_count)) {
        return cop_cause_set(cause, "a list of layers is null, holds a null name or has a negative count");
    }
    return (def->columns >= 0 && def->rows >= 0 && def->frame_count >= 0) ||
           cop_cause_set(cause, "the number of columns, rows or frames is negative");
}

/* A def as it is kept for reloading. Its pointers say only which paths were given. */
typedef struct kept_def {
    cop_sheet_def def;
    char strings[]; /* The path of the animations, and then the names of the layers. */
} kept_def;

/* Lists the `count` strings that follow the one at `*text`, which is left at the last of them. */
static const char *const *list_strings(cop_reading *reading, const char **text, int32_t count) {
    const char **list = cop_reading_scratch(reading, (size_t)count + 1, sizeof *list);
    for (int32_t i = 0; list && i < count; i++) {
        list[i] = *text += strlen(*text) + 1;
    }
    return list;
}

static bool read_def(cop_reading *reading, const cop_file *file, const void *kept, void *data) {
    cop_sheet_def def = ((const kept_def *)kept)->def;
    const char *text = ((const kept_def *)kept)->strings;
    def.image = def.image ? file->path : NULL;
    def.file = def.file ? file->path : NULL;
    def.animations = def.animations ? text : NULL;
    def.only_layers = list_strings(reading, &text, def.only_layer_count);
    def.hidden_layers = list_strings(reading, &text, def.hidden_layer_count);
    return !reading->failed && cop_sheet_read_def(reading, &def, file, data);
}

static bool append_strings(const cop_core *core, cop_bytes *bytes, const char *const *strings, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        size_t size = strlen(strings[i]) + 1;
        uint8_t *room = cop_bytes_extend(core, bytes, size);
        if (!room) {
            return false;
        }
        memcpy(room, strings[i], size);
    }
    return true;
}

static cop_asset *load_def(cop_core *core, const cop_sheet_def *def, cop_cause *cause) {
    cop_sheet_def plain = *def;
    plain.image = def->image ? "" : NULL;
    plain.file = def->file ? "" : NULL;
    plain.animations = def->animations ? "" : NULL;
    plain.only_layers = plain.hidden_layers = NULL;
    const char *animations = def->animations ? def->animations : "";
    cop_bytes kept = {0};
    cop_asset *asset = NULL;
    if (cop_bytes_extend(core, &kept, offsetof(kept_def, strings)) && append_strings(core, &kept, &animations, 1) &&
        append_strings(core, &kept, def->only_layers, def->only_layer_count) &&
        append_strings(core, &kept, def->hidden_layers, def->hidden_layer_count)) {
        cop_asset_recipe recipe = {read_def, memcpy(kept.items, &plain, sizeof plain), kept.count};
        asset = cop_asset_load_with(core, &cop_sheet_kind, def->file ? def->file : def->image, recipe, cause);
    } else {
        cop_cause_set(cause, "out of memory");
    }
    cop_array_free(core, &kept);
    return asset;
}

cop_sheet cop_sheet_create(cop_engine engine, const cop_sheet_def *def) {
    cop_core *core = cop_core_find(engine, __func__);
    if (!core) {
        return (cop_sheet){0};
    }
    cop_cause cause;
    cop_asset *asset = check_def(def, &cause) ? load_def(core, def, &cause) : NULL;
    if (!asset) {
        cop_error(core, __func__, "%s", cause.text);
        return (cop_sheet){0};
    }
    return (cop_sheet){cop_asset_make_handle(asset, __func__)};
}

void cop_sheet_release(cop_sheet sheet) {
    cop_asset_release_handle(sheet.id, &cop_sheet_kind);
}

bool cop_sheet_is_alive(cop_sheet sheet) {
    return cop_asset_locate(sheet.id, &cop_sheet_kind) != NULL;
}

static cop_found_frame require_frame(cop_asset *sheet, const char *name, const char *call) {
    const cop_sheet_data *data = cop_sheet_data_of(sheet);
    int32_t index = name ? cop_sheet_data_find(data, name) : 0;
    if (index < 0) {
        cop_error(sheet->content->core, call,
                  "\"%.200s\" has no frame \"%.100s\"; its frames have names like \"%.100s\"", cop_sheet_label(sheet),
                  name, data->frames.items[0].info.name);
        return (cop_found_frame){.sheet = sheet};
    }
    return (cop_found_frame){data->frames.items[index].image, sheet, index};
}

cop_found_frame cop_frame_resolve(cop_images *images, const cop_frame *frame, cop_asset *own, const char *call) {
    bool names_sheet = frame->sheet_file || frame->sheet.id;
    if (!names_sheet && !frame->frame) {
        return (cop_found_frame){.image = cop_images_resolve(images, frame->image, frame->texture, call)};
    }
    if (frame->image || frame->texture.id) {
        cop_error(images->core, call, "give only one of an `image`, a `texture` and a sheet's `frame`");
        return (cop_found_frame){0};
    }
    cop_asset *sheet = own && !names_sheet
                           ? own
                           : cop_asset_resolve(images->core, &cop_sheet_kind, frame->sheet_file, frame->sheet.id, call);
    return sheet ? require_frame(sheet, frame->frame, call) : (cop_found_frame){0};
}

const char *cop_sheet_name_of(const cop_asset *sheet, const cop_image *image, int32_t index) {
    const cop_sheet_data *data = cop_sheet_data_of(sheet);
    for (uint32_t i = 0; i < data->frames.count; i++) {
        const cop_frame_data *frame = &data->frames.items[((uint32_t)COP_MAX(index, 0) + i) % data->frames.count];
        if (frame->image == image) {
            return frame->info.name;
        }
    }
    return "";
}

cop_texture cop_sheet_texture(cop_sheet sheet, const char *frame) {
    cop_asset *asset = cop_asset_require(sheet.id, &cop_sheet_kind, __func__);
    cop_image *image = asset ? require_frame(asset, frame, __func__).image : NULL;
    if (!image) {
        return (cop_texture){0};
    }
    cop_texture texture = cop_images_make_handle(cop_module_of(sheet.id, COP_MODULE_IMAGES), image);
    if (!texture.id) {
        cop_error_memory(asset->content->core, __func__);
    }
    return texture;
}

/* After an error, a sheet with nothing in it. */
static const cop_sheet_data *require_data(cop_sheet sheet, const char *call) {
    static const cop_sheet_data nothing = {.format = "", .variant = "", .problem = ""};
    const cop_asset *asset = cop_asset_require(sheet.id, &cop_sheet_kind, call);
    return asset ? cop_sheet_data_of(asset) : &nothing;
}

static bool check_index(cop_sheet sheet, const cop_sheet_data *data, int32_t index, uint32_t count, const char *call) {
    if (index >= 0 && (uint32_t)index < count) {
        return true;
    }
    if (data->frames.count > 0) {
        cop_error(cop_core_of(sheet.id), call, "the index is %d, and the sheet has %u", (int)index, (unsigned)count);
    }
    return false;
}

cop_sheet_info cop_sheet_describe(cop_sheet sheet) {
    const cop_sheet_data *data = require_data(sheet, __func__);
    return (cop_sheet_info){
        .format = data->format,
        .variant = data->variant,
        .scale = data->scale,
        .page_count = (int32_t)data->pages.count,
        .frame_count = cop_sheet_frame_count(data),
        .animation_count = (int32_t)data->animations.count,
        .slice_count = (int32_t)data->slices.count,
        .problem = data->problem,
    };
}

cop_sheet_page cop_sheet_page_at(cop_sheet sheet, int32_t index) {
    const cop_sheet_data *data = require_data(sheet, __func__);
    return check_index(sheet, data, index, data->pages.count, __func__) ? data->pages.items[index].info
                                                                        : (cop_sheet_page){.image = ""};
}

cop_sheet_frame cop_sheet_frame_at(cop_sheet sheet, int32_t index) {
    const cop_sheet_data *data = require_data(sheet, __func__);
    return check_index(sheet, data, index, data->frames.count, __func__) ? data->frames.items[index].info
                                                                         : (cop_sheet_frame){.name = ""};
}

cop_sheet_animation cop_sheet_animation_at(cop_sheet sheet, int32_t index) {
    const cop_sheet_data *data = require_data(sheet, __func__);
    return check_index(sheet, data, index, data->animations.count, __func__) ? data->animations.items[index].info
                                                                             : (cop_sheet_animation){.name = ""};
}

cop_sheet_slice cop_sheet_slice_at(cop_sheet sheet, int32_t index) {
    const cop_sheet_data *data = require_data(sheet, __func__);
    return check_index(sheet, data, index, data->slices.count, __func__) ? data->slices.items[index]
                                                                         : (cop_sheet_slice){.name = "", .data = ""};
}

int32_t cop_sheet_find_frame(cop_sheet sheet, const char *name) {
    const cop_sheet_data *data = require_data(sheet, __func__);
    return name ? cop_sheet_data_find(data, name) : -1;
}

int32_t cop_sheet_find_animation(cop_sheet sheet, const char *name) {
    const cop_sheet_data *data = require_data(sheet, __func__);
    return name ? cop_names_find(&data->animation_names, name, strlen(name)) : -1;
}

int32_t cop_sheet_find_slice(cop_sheet sheet, const char *name, int32_t frame) {
    const cop_sheet_data *data = require_data(sheet, __func__);
    int32_t found = -1;
    frame = frame >= 0 && frame < cop_sheet_frame_count(data) ? data->frames.items[frame].moment : frame;
    for (uint32_t i = 0; name && i < data->slices.count; i++) {
        const cop_sheet_slice *slice = &data->slices.items[i];
        if (slice->frame <= frame && strcmp(slice->name, name) == 0 &&
            (found < 0 || slice->frame >= data->slices.items[found].frame)) {
            found = (int32_t)i;
        }
    }
    return found;
}
