/* Finds and reads the normal map that lies beside an image's file. */
#include <math.h>
#include <string.h>

#include "base/format.h"
#include "formats/paths.h"
#include "formats/reading.h"

enum { VARIANT_LENGTH = sizeof "@2x" - 1 };

/* How much of the stem lies before an "@2x" or the like. */
static size_t plain_length(const char *path, size_t stem) {
    const char *mark = path + stem - COP_MIN(stem, VARIANT_LENGTH);
    bool varies = stem >= VARIANT_LENGTH && mark[0] == '@' && mark[1] >= '2' && mark[1] <= '9' && mark[2] == 'x';
    return varies ? stem - VARIANT_LENGTH : stem;
}

/* Tries the first `before` bytes of the path, the suffix, and then the path on to `end`. It has the path's extension,
 * or else is a PNG, since the normals of a JPEG are often kept in one. Gives null if there is no such file. */
static const char *look_for(cop_reading *reading, const char *path, size_t before, size_t end) {
    const char *suffix = reading->core->def.normal_map_suffix;
    const char *extensions[] = {path + cop_path_stem_length(path), ".png"};
    size_t count = cop_name_compare(extensions[0], extensions[1]) == 0 ? 1 : 2;
    size_t size = strlen(path) + strlen(suffix) + sizeof ".png";
    char *name = cop_reading_scratch(reading, size, 1);
    for (size_t i = 0; name && i < count; i++) {
        cop_format(name, size, "%.*s%s%.*s%s", (int)before, path, suffix, (int)(end - before), path + before,
                   extensions[i]);
        if (cop_reading_exists(reading, name)) {
            return name;
        }
    }
    return NULL;
}

/* The search chose it for the screen, so that on another screen the game gets the plain file. */
static bool is_dense_variant(const cop_reading *reading, const cop_file *file) {
    return reading->density > reading->mount_density && file->path == reading->paths.items[0];
}

const char *cop_reading_normal_map_path(cop_reading *reading, const cop_file *file) {
    const char *suffix = reading->core->def.normal_map_suffix;
    if (!file->whole || !suffix || suffix[0] == '\0' || reading->failed) {
        return NULL;
    }
    size_t stem = cop_path_stem_length(file->path);
    size_t plain = plain_length(file->path, stem);
    const char *found = look_for(reading, file->path, plain, stem);
    if (!found && plain < stem) {
        /* Tools that make normal maps add to the whole name: hero@2x_n.png. */
        found = look_for(reading, file->path, stem, stem);
    }
    if (!found && plain < stem && is_dense_variant(reading, file)) {
        found = look_for(reading, file->path, plain, plain);
    }
    return found;
}

static bool is_at_density(const cop_bitmap *large, const cop_bitmap *small, float density) {
    return fabsf((float)large->width / density - (float)small->width) < 1 &&
           fabsf((float)large->height / density - (float)small->height) < 1;
}

static cop_color *enlarge(cop_reading *reading, const cop_bitmap *small, int32_t width, int32_t height) {
    size_t count = (size_t)width * (size_t)height;
    cop_color *large =
        cop_reading_count_pixels(reading, count) ? cop_reading_scratch(reading, count, sizeof *large) : NULL;
    for (int32_t y = 0; large && y < height; y++) {
        const cop_color *row = small->pixels + (ptrdiff_t)(y * small->height / height) * small->width;
        for (int32_t x = 0; x < width; x++) {
            large[y * width + x] = row[x * small->width / width];
        }
    }
    return large;
}

bool cop_reading_add_normals(cop_reading *reading, const cop_file *file, unsigned flags, cop_bitmap *bitmap) {
    cop_image_file normal_map = {{cop_reading_normal_map_path(reading, file)}, .flags = flags};
    cop_bitmap normals;
    if (!normal_map.file.path || !cop_reading_open_image(reading, &normal_map, &normals)) {
        return !reading->failed;
    }
    bool same_size = normals.width == bitmap->width && normals.height == bitmap->height;
    /* The normal map may be the plain file's, or come from a mount of another density. */
    float density = is_dense_variant(reading, file) ? reading->density : reading->mount_density;
    if (!same_size &&
        !is_at_density(bitmap, &normals, density / cop_reading_density_of(reading, normal_map.file.path))) {
        return cop_reading_fail(reading, normal_map.file.path, 0,
                                "it is %d by %d pixels, and as the normal map of \"%.200s\" it must be %d by %d",
                                (int)normals.width, (int)normals.height, file->path, (int)bitmap->width,
                                (int)bitmap->height);
    }
    if (cop_reading_decode_pixels(reading, &normal_map, &normals)) {
        bitmap->normals = same_size ? normals.pixels : enlarge(reading, &normals, bitmap->width, bitmap->height);
    }
    return !reading->failed;
}
