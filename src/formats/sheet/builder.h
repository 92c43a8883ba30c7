/* What the readers of each format share: adding checked pages, frames and animations to a sheet. */
#ifndef COP_FORMATS_SHEET_BUILDER_H
#define COP_FORMATS_SHEET_BUILDER_H

#include "formats/document.h"
#include "formats/sheet/sheet.h"

#define COP_FORMAT_ADVICE "; in TexturePacker, set Data Format to JSON (Hash)"

typedef struct cop_sheet_builder {
    cop_reading *reading;
    cop_sheet_data *sheet;
    const char *path;         /* Of the file that is being read. */
    float density;            /* The same. */
    const cop_sheet_def *def; /* May be null. */
} cop_sheet_builder;

/* An animation whose frames and durations are yet to be filled in. */
typedef struct cop_new_animation {
    int32_t *frames;
    float *durations;
    cop_sheet_animation *info; /* Until the next is added. */
} cop_new_animation;

typedef struct cop_number_list {
    double *items;
    size_t count;
} cop_number_list;

/* All of these fail the reading, at `line`, if they return false. */

/* Opens the image that is `named`, which may be "", or failing that the one with the sheet's own name. */
bool cop_sheet_add_page(cop_sheet_builder *builder, const char *named, bool premultiplied, uint32_t line);
/* Adds a frame on the last page. Of `source` only the corner is given, and the size of `trim` is that of the upright
 * pixels. A zero `size` is that too. The name is copied. */
bool cop_sheet_add_frame(cop_sheet_builder *builder, cop_sheet_frame frame, uint32_t line);
bool cop_sheet_add_frame_on(cop_sheet_builder *builder, int32_t page, cop_sheet_frame frame, uint32_t line);
/* Lets a sprite or a nine-slice show a slice of the frame at `index` by the slice's name, unless a frame has that name.
 */
bool cop_sheet_add_slice_frame(cop_sheet_builder *builder, const cop_sheet_slice *slice, int32_t index, uint32_t line);
/* Cuts the last frame to a polygon. `corners` has x and y on the page for each, and `indices` three for each triangle.
 */
bool cop_sheet_set_polygon(cop_sheet_builder *builder, cop_number_list corners, cop_number_list indices, uint32_t line);
/* It plays forward for ever. The name is copied, and if it is taken, the animation can be found only by its index. */
bool cop_sheet_begin_animation(cop_sheet_builder *builder, const char *name, size_t count, uint32_t line,
                               cop_new_animation *animation);
/* The same, for the frames from `first` to `last`, with their own durations. Null after a failure. */
cop_sheet_animation *cop_sheet_add_range(cop_sheet_builder *builder, const char *name, int32_t first, int32_t last);
/* The index of the frame that the value names, or 0 and a failure. */
int32_t cop_sheet_named_frame(cop_sheet_builder *builder, const cop_value *name);
/* Makes an animation of each set of frames that are named alike but for a number. `numbers` has one for each frame, or
 * -1 for a frame to leave out, and `bases` the length of what its name shares with the others. */
bool cop_sheet_group_frames(cop_sheet_builder *builder, const int32_t *numbers, const size_t *bases);

static inline const char *cop_file_name(const char *path) {
    const char *name = path;
    for (; *path; path++) {
        name = *path == '/' || *path == '\\' ? path + 1 : name;
    }
    return name;
}

/* The formats. */
bool cop_sheet_read_cocos(cop_sheet_builder *builder, const cop_value *root);
bool cop_sheet_read_cocos_animations(cop_sheet_builder *builder, const cop_value *root);
bool cop_sheet_read_json(cop_sheet_builder *builder, const cop_value *root);
bool cop_sheet_read_aseprite(cop_sheet_builder *builder, const cop_value *meta);
bool cop_sheet_read_starling(cop_sheet_builder *builder, const cop_value *root);
bool cop_sheet_read_libgdx(cop_sheet_builder *builder, const cop_file *file);
bool cop_sheet_read_flipbook(cop_sheet_builder *builder, const cop_file *file);
bool cop_sheet_read_grid(cop_sheet_builder *builder, const cop_sheet_def *def, const cop_file *file);

/* An object of "x", "y", "w" and "h". A missing one is zero. */
cop_rect cop_value_rect(const cop_value *value);

static inline cop_insets cop_insets_around(cop_rect center, cop_vec2 size) {
    return (cop_insets){center.x, center.y, size.x - center.x - center.width, size.y - center.y - center.height};
}

#endif
