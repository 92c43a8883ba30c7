/* Finds and reads a skeleton's atlas, looks up each attachment's images in it, and works out the corners of regions. */
#include "base/format.h"
#include "base/numbers.h"
#include "formats/sheet/builder.h"
#include "formats/spine/parser.h"

enum { MOST_DIGITS = 16, CORNERS = 4 };

/* Spine's own samples have "hero-pro.json" and "hero-ess.json" share "hero.atlas". */
static size_t without_edition(const char *name, size_t length) {
    const char *edition = name + length - COP_MIN(length, strlen("-pro"));
    return strcmp(edition, "-pro") == 0 || strcmp(edition, "-ess") == 0 ? (size_t)(edition - name) : length;
}

/* Null and a failure if there is none. */
static const char *find_atlas(const cop_spine_parser *self) {
    static const char *const endings[] = {".atlas", ".atlas.txt", "-pma.atlas"};
    const char *stem = cop_reading_sibling(self->reading, self->path, "");
    size_t lengths[] = {strlen(stem), without_edition(stem, strlen(stem))};
    for (size_t i = 0; i < (lengths[0] == lengths[1] ? 1U : 2U); i++) {
        for (size_t ending = 0; ending < COP_COUNT_OF(endings); ending++) {
            size_t size = strlen(endings[ending]) + 1;
            char *path = cop_reading_scratch(self->reading, lengths[i] + size, 1);
            if (!path) {
                return NULL;
            }
            memcpy(path, stem, lengths[i]);
            memcpy(path + lengths[i], endings[ending], size);
            if (cop_reading_exists(self->reading, path)) {
                return path;
            }
        }
    }
    cop_reading_fail(self->reading, self->path, 0,
                     "there is no \"%.200s.atlas\" beside it; tick Pack when you export it, or name its atlas",
                     cop_file_name(stem));
    return NULL;
}

static bool read_atlas(cop_spine_parser *self, const char *path) {
    cop_file file;
    path = path ? path : find_atlas(self);
    if (!path) {
        return false;
    }
    if (!cop_reading_file(self->reading, path, &file) || !cop_sheet_read(self->reading, &file, &self->data->atlas)) {
        return cop_reading_blame(self->reading, self->path, 0);
    }
    self->data->atlas_path = cop_reading_keep_string(self->reading, path);
    return true;
}

/* A sequence's images are named by its path and a number. */
static void find_frames(cop_spine_parser *self, const cop_value *value, cop_spine_attachment *attachment) {
    const char *path = cop_get_text(value, "path", attachment->name);
    const cop_value *sequence = cop_spine_object(value, "sequence");
    int32_t count = (int32_t)cop_value_integer(cop_value_require(sequence, "count"), 1, COP_MAX_SHEET_FRAMES, 1);
    int32_t start = cop_get_int(sequence, "start", 0, INT32_MAX - count, 1);
    int32_t digits = cop_get_int(sequence, "digits", 0, MOST_DIGITS, 0);
    size_t size = strlen(path) + MOST_DIGITS + 1;
    if (sequence && !cop_spine_spend(self, sequence, (uint64_t)count * size)) {
        return;
    }
    int32_t *frames = cop_reading_keep(self->reading, (size_t)count, sizeof *frames);
    char *numbered = sequence ? cop_reading_scratch(self->reading, size, 1) : NULL;
    for (int32_t i = 0; i < count && !self->reading->failed; i++) {
        if (numbered) {
            cop_format(numbered, size, "%s%0*d", path, digits, start + i);
        }
        const char *name = numbered ? numbered : path;
        frames[i] = cop_sheet_data_find(&self->data->atlas, name);
        if (frames[i] < 0) {
            cop_value_fail(value, "the image \"%.120s\" is not in \"%.200s\"; export the skeleton with its atlas again",
                           name, self->data->atlas_path);
        }
    }
    attachment->frames = frames;
    attachment->image_count = (uint32_t)count;
    attachment->setup_image = (uint32_t)COP_MIN(cop_get_int(sequence, "setup", 0, INT32_MAX, 0), count - 1);
}

static void place_corners(cop_spine_parser *self, const cop_value *value, cop_spine_attachment *region) {
    cop_vec2 *corners = cop_reading_keep(self->reading, CORNERS * (size_t)region->image_count, sizeof *corners);
    cop_vec2 turn = cop_cos_sin(0 - cop_spine_float(value, "rotation", 0));
    cop_vec2 scale = {cop_spine_float(value, "scaleX", 1), cop_spine_float(value, "scaleY", 1)};
    cop_vec2 center = {cop_spine_float(value, "x", 0), 0 - cop_spine_float(value, "y", 0)};
    cop_transform place = {turn.x * scale.x, turn.y * scale.x, -turn.y * scale.y, turn.x * scale.y, center.x, center.y};
    cop_vec2 given = {cop_spine_float(value, "width", NAN), cop_spine_float(value, "height", NAN)};
    region->positions = corners;
    for (uint32_t i = 0; corners && i < region->image_count; i++, corners += CORNERS) {
        const cop_sheet_frame *frame = &self->data->atlas.frames.items[region->frames[i]].info;
        cop_vec2 size = {isnan(given.x) ? frame->size.x : given.x, isnan(given.y) ? frame->size.y : given.y};
        /* The atlas may have been packed at any scale. */
        cop_vec2 pixel = {size.x / fmaxf(frame->size.x, 1), size.y / fmaxf(frame->size.y, 1)};
        float left = frame->trim.x * pixel.x - size.x / 2;
        float top = frame->trim.y * pixel.y - size.y / 2;
        float right = left + frame->trim.width * pixel.x;
        float bottom = top + frame->trim.height * pixel.y;
        corners[0] = cop_transform_point(place, (cop_vec2){left, top});
        corners[1] = cop_transform_point(place, (cop_vec2){right, top});
        corners[2] = cop_transform_point(place, (cop_vec2){right, bottom});
        corners[3] = cop_transform_point(place, (cop_vec2){left, bottom});
    }
}

void cop_spine_read_images(cop_spine_parser *self, const char *atlas_path) {
    bool has_atlas = false;
    for (uint32_t i = 0; i < self->data->attachment_count && !self->reading->failed; i++) {
        cop_spine_attachment *attachment = &self->data->attachments[i];
        if (attachment->type != COP_SPINE_REGION && attachment->type != COP_SPINE_MESH) {
            continue;
        }
        has_atlas = has_atlas || read_atlas(self, atlas_path);
        if (has_atlas) {
            find_frames(self, self->sources[i], attachment);
        }
        if (attachment->type == COP_SPINE_REGION && !self->reading->failed) {
            place_corners(self, self->sources[i], attachment);
        }
    }
}
