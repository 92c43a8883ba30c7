/* The skeleton kind of asset, its handles and its description. */
#include "nodes/skeleton/skeleton.h"

#include "assets/files.h"
#include "base/format.h"
#include "base/polygon.h"
#include "formats/paths.h"
#include "nodes/skeleton/node.h"

/* In all the attachments of one skeleton. Those of a linked mesh count again. */
enum { MOST_VERTICES = 1 << 24 };

static bool check_sizes(cop_reading *reading, const char *path, const cop_spine_data *spine) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < spine->attachment_count; i++) {
        const cop_spine_attachment *attachment = &spine->attachments[i];
        total += COP_MAX(attachment->vertex_count, attachment->weight_count);
        if (attachment->type == COP_SPINE_CLIPPING && attachment->vertex_count > COP_MAX_POLYGON_CORNERS) {
            return cop_reading_fail(reading, path, 0,
                                    "the clipping attachment \"%.100s\" has more than the limit of %d vertices",
                                    attachment->name, COP_MAX_POLYGON_CORNERS);
        }
    }
    return total <= MOST_VERTICES ||
           cop_reading_fail(reading, path, 0, "it has more than the limit of %d vertices in all", MOST_VERTICES);
}

/* In straight alpha, a soft edge or a clear pixel nearly always has some colour that is brighter than its alpha. */
static bool looks_premultiplied(const cop_bitmap *bitmap) {
    for (size_t i = 0; i < (size_t)bitmap->width * (size_t)bitmap->height; i++) {
        cop_color pixel = bitmap->pixels[i];
        if (pixel.r > pixel.a || pixel.g > pixel.a || pixel.b > pixel.a) {
            return false;
        }
    }
    return true;
}

/* Spine premultiplies unless it is told not to, and before version 4 its atlases do not say whether it has. */
static void straighten_pages(cop_spine_data *spine) {
    for (uint32_t i = 0; i < spine->atlas.pages.count; i++) {
        cop_page_data *page = &spine->atlas.pages.items[i];
        cop_bitmap *bitmap = &page->bitmap;
        page->info.premultiplied |= spine->version[0] == '3' && looks_premultiplied(bitmap);
        for (size_t at = 0; page->info.premultiplied && at < (size_t)bitmap->width * (size_t)bitmap->height; at++) {
            bitmap->pixels[at] = cop_color_unpremultiply(bitmap->pixels[at]);
            if (bitmap->normals) {
                bitmap->normals[at] = cop_color_unpremultiply(bitmap->normals[at]);
            }
        }
    }
}

static bool make_room(cop_reading *reading, cop_skeleton_data *self) {
    const cop_spine_data *spine = &self->spine;
    self->pictures = cop_reading_keep(reading, spine->atlas.frames.count + 1, sizeof *self->pictures);
    self->uv_bounds = cop_reading_keep(reading, spine->attachment_count + 1, sizeof *self->uv_bounds);
    self->bone_reaches = cop_reading_keep(reading, spine->bone_count + 1, sizeof *self->bone_reaches);
    self->placed_bones = cop_reading_keep(reading, spine->bone_count + 1, sizeof *self->placed_bones);
    self->points = cop_reading_keep(reading, spine->most_vertices + 1, sizeof *self->points);
    for (size_t i = 0; i < COP_COUNT_OF(self->spare_poses); i++) {
        void *memory = cop_reading_keep(reading, 1, cop_pose_size(spine));
        self->spare_poses[i] = memory ? cop_pose_make(spine, memory) : (cop_skeleton_pose){0};
    }
    return !reading->failed;
}

/* `atlas` is its path, or "" to look for it. */
static bool read_with_atlas(cop_reading *reading, const cop_file *file, const void *atlas, void *data) {
    cop_skeleton_data *self = data;
    const char *atlas_path = atlas;
    if (!cop_spine_read(reading, file, atlas_path[0] ? atlas_path : NULL, &self->spine) ||
        !check_sizes(reading, file->path, &self->spine) || !make_room(reading, self)) {
        return false;
    }
    straighten_pages(&self->spine);
    for (uint32_t i = 0; i < self->spine.attachment_count; i++) {
        const cop_spine_attachment *attachment = &self->spine.attachments[i];
        if (attachment->type == COP_SPINE_MESH && attachment->vertex_count > 0) {
            self->uv_bounds[i] = cop_bounds_of(attachment->uvs, attachment->vertex_count);
        }
    }
    return cop_skeleton_measure_reach(reading, self);
}

static bool read_skeleton(cop_reading *reading, const cop_file *file, void *data) {
    return read_with_atlas(reading, file, "", data);
}

static cop_skeleton_picture picture_of(const cop_sheet_frame *frame, const cop_image *page) {
    cop_rect source = frame->source;
    source.x += (float)page->x;
    source.y += (float)page->y;
    float right = source.x + source.width;
    float bottom = source.y + source.height;
    /* For each quarter turn, from the upright pixels that trimming has left. */
    const cop_transform turns[] = {{1, 0, 0, 1, source.x, source.y},
                                   {0, 1, -1, 0, right, source.y},
                                   {-1, 0, 0, -1, right, bottom},
                                   {0, -1, 1, 0, source.x, bottom}};
    cop_transform turn = turns[frame->rotation / 90];
    cop_vec2 opposite = {source.x + right - turn.tx, source.y + bottom - turn.ty};
    cop_vec2 size = {fmaxf(frame->size.x, 1), fmaxf(frame->size.y, 1)};
    cop_rect trim = frame->trim;
    cop_vec2 low = {trim.x / size.x, trim.y / size.y};
    cop_vec2 high = {(trim.x + trim.width) / size.x, (trim.y + trim.height) / size.y};
    return (cop_skeleton_picture){
        .to_texels = cop_transform_multiply(turn, (cop_transform){size.x, 0, 0, size.y, -trim.x, -trim.y}),
        .corners = {low, {high.x, low.y}, high, {low.x, high.y}},
        /* A packer that trims to a mesh's hull rounds to whole pixels. */
        .allowed = {low.x - 1 / size.x, low.y - 1 / size.y, (trim.width + 2) / size.x, (trim.height + 2) / size.y},
        .look = {(uint16_t)turn.tx, (uint16_t)turn.ty, (uint16_t)opposite.x, (uint16_t)opposite.y},
        .texture = page->texture,
    };
}

static bool install(cop_content *content, cop_reading *reading) {
    cop_skeleton_data *self = content->data;
    const cop_sheet_data *atlas = &self->spine.atlas;
    /* Shared, as several skeletons often have one atlas. */
    for (uint32_t i = 0; i < atlas->pages.count; i++) {
        if (!cop_content_add_image(content, reading, &atlas->pages.items[i].bitmap, 0, true)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < atlas->frames.count; i++) {
        const cop_sheet_frame *frame = &atlas->frames.items[i].info;
        self->pictures[i] = picture_of(frame, content->images.items[frame->page]);
    }
    cop_cause notice;
    cop_cause_set(&notice, "\"%.200s\": %s", content->asset->path, self->spine.problem);
    return self->spine.problem[0] == '\0' || cop_files_add_notice(content->core, notice.text) ||
           cop_reading_fail_memory(reading);
}

static void free_skeleton(const cop_core *core, void *data) {
    cop_spine_data_free(core, &((cop_skeleton_data *)data)->spine);
}

static void reloaded(cop_asset *asset, const cop_content *old) {
    cop_skeleton_data *self = cop_skeleton_data_of(asset);
    self->first_rig = ((const cop_skeleton_data *)old->data)->first_rig;
    for (cop_rig_node *rig = self->first_rig; rig; rig = rig->next) {
        old->core->starved |= !cop_rig_bind(rig);
    }
}

const cop_asset_kind cop_skeleton_kind = {
    .noun = "skeleton",
    .size = sizeof(cop_skeleton_data),
    .read = read_skeleton,
    .install = install,
    .free = free_skeleton,
    .reloaded = reloaded,
};

cop_skeleton cop_skeleton_load(cop_engine engine, const char *path) {
    return (cop_skeleton){cop_asset_load_handle(engine, &cop_skeleton_kind, path, __func__)};
}

static cop_asset *load_def(cop_core *core, const cop_skeleton_def *def, cop_cause *cause) {
    char atlas[COP_PATH_SIZE] = "";
    if (!def || !def->file) {
        cop_cause_set(cause, "give a `file`");
        return NULL;
    }
    if (def->atlas && !cop_path_copy_tidy(atlas, sizeof atlas, def->atlas)) {
        cop_cause_set(cause, "the path of the atlas is too long");
        return NULL;
    }
    cop_asset_recipe recipe = {read_with_atlas, atlas, strlen(atlas) + 1};
    return cop_asset_load_with(core, &cop_skeleton_kind, def->file, recipe, cause);
}

cop_skeleton cop_skeleton_create(cop_engine engine, const cop_skeleton_def *def) {
    cop_core *core = cop_core_find(engine, __func__);
    if (!core) {
        return (cop_skeleton){0};
    }
    cop_cause cause;
    cop_asset *asset = load_def(core, def, &cause);
    if (!asset) {
        cop_error(core, __func__, "%s", cause.text);
        return (cop_skeleton){0};
    }
    return (cop_skeleton){cop_asset_make_handle(asset, __func__)};
}

void cop_skeleton_release(cop_skeleton skeleton) {
    cop_asset_release_handle(skeleton.id, &cop_skeleton_kind);
}

bool cop_skeleton_is_alive(cop_skeleton skeleton) {
    return cop_asset_locate(skeleton.id, &cop_skeleton_kind) != NULL;
}

static const cop_spine_data *require_data(cop_skeleton skeleton, const char *call) {
    const cop_asset *asset = cop_asset_require(skeleton.id, &cop_skeleton_kind, call);
    return asset ? &cop_skeleton_data_of(asset)->spine : NULL;
}

bool cop_skeleton_check_index(cop_core *core, int32_t index, uint32_t count, const char *call) {
    return (index >= 0 && (uint32_t)index < count) ||
           cop_error(core, call, "the index is %d, and the skeleton has %u", (int)index, (unsigned)count);
}

cop_skeleton_info cop_skeleton_describe(cop_skeleton skeleton) {
    const cop_spine_data *data = require_data(skeleton, __func__);
    if (!data) {
        return (cop_skeleton_info){.version = "", .atlas = "", .problem = ""};
    }
    return (cop_skeleton_info){
        .version = data->version,
        .atlas = data->atlas_path,
        .page_count = (int32_t)data->atlas.pages.count,
        .bone_count = (int32_t)data->bone_count,
        .slot_count = (int32_t)data->slot_count,
        .skin_count = (int32_t)data->skin_count,
        .animation_count = (int32_t)data->animation_count,
        .event_count = (int32_t)data->event_count,
        .problem = data->problem,
    };
}

cop_skeleton_animation cop_skeleton_animation_at(cop_skeleton skeleton, int32_t index) {
    const cop_spine_data *data = require_data(skeleton, __func__);
    return data && cop_skeleton_check_index(cop_core_of(skeleton.id), index, data->animation_count, __func__)
               ? (cop_skeleton_animation){data->animations[index].name, data->animations[index].duration}
               : (cop_skeleton_animation){.name = ""};
}

const char *cop_skeleton_skin_at(cop_skeleton skeleton, int32_t index) {
    const cop_spine_data *data = require_data(skeleton, __func__);
    return data && cop_skeleton_check_index(cop_core_of(skeleton.id), index, data->skin_count, __func__)
               ? data->skins[index].name
               : "";
}

const char *cop_skeleton_event_at(cop_skeleton skeleton, int32_t index) {
    const cop_spine_data *data = require_data(skeleton, __func__);
    return data && cop_skeleton_check_index(cop_core_of(skeleton.id), index, data->event_count, __func__)
               ? data->events[index].name
               : "";
}

int32_t cop_skeleton_find_animation(cop_skeleton skeleton, const char *name) {
    const cop_spine_data *data = require_data(skeleton, __func__);
    return data ? cop_skeleton_find(&data->animation_names, name) : -1;
}
