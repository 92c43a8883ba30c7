/* Sprite sheets as plain structs, whichever tool wrote them. */
#ifndef COP_FORMATS_SHEET_SHEET_H
#define COP_FORMATS_SHEET_SHEET_H

#include <copra/sheet.h>

#include "formats/reading.h"
#include "formats/sheet/names.h"

enum {
    COP_MAX_SHEET_PAGES = 256,
    COP_MAX_ANIMATION_FRAMES = 1 << 20, /* In all the animations of one file, or in one that the game adds. */
    COP_MAX_SHEET_PIXELS = 1 << 27,     /* In all the frames, which may overlap: eight full pages of 4096 by 4096. */
    COP_MAX_FRAME_SIZE = 1 << 16,       /* Before trimming. */
};

#define COP_DEFAULT_FRAME_SECONDS 0.1f

typedef struct cop_page_data {
    cop_sheet_page info;
    cop_image_file file; /* This and the pixels are the reading's. A flipbook's pages have no file. */
    cop_bitmap bitmap;
} cop_page_data;

typedef struct cop_frame_data {
    cop_sheet_frame info;
    int32_t layer, moment;     /* In Aseprite's timeline. Otherwise 0, and its own index. */
    const cop_vec2 *triangles; /* If it was packed as a polygon: their corners, in its upright pixels. The reading's. */
    uint32_t triangle_count;
    struct cop_image *image; /* From the install on. */
    uint32_t original;       /* The first frame that is just like it. That one holds the image for both. */
    bool exchanged;          /* In a reload. */
} cop_frame_data;

typedef struct cop_animation_data {
    cop_sheet_animation info;
    bool added; /* By the game. Its arrays are then one block of their own, and not in the arena. */
} cop_animation_data;

typedef struct cop_sheet_data {
    const char *format, *variant;
    const char *problem; /* As in cop_sheet_info. */
    float scale;
    COP_ARRAY(cop_page_data) pages;
    COP_ARRAY(cop_frame_data) frames;
    uint32_t extra_frames; /* How many of the last frames are slices, or stand for empty ones. */
    COP_ARRAY(cop_animation_data) animations;
    COP_ARRAY(cop_sheet_slice) slices;
    cop_sheet_animation whole; /* Of all the frames. */
    cop_names frame_names, frame_stems, animation_names;
    size_t animation_frames;
} cop_sheet_data;

/* Each fills in `sheet`, which comes zeroed, and which is to be freed whether or not they succeed. */
bool cop_sheet_read(cop_reading *reading, const cop_file *file, cop_sheet_data *sheet);
/* `file` is the def's image or its file. */
bool cop_sheet_read_def(cop_reading *reading, const cop_sheet_def *def, const cop_file *file, cop_sheet_data *sheet);
void cop_sheet_data_free(const cop_core *core, cop_sheet_data *sheet);

/* By its name or an alias, with or without the extension. -1 if there is none. */
int32_t cop_sheet_data_find(const cop_sheet_data *sheet, const char *name);

static inline int32_t cop_sheet_frame_count(const cop_sheet_data *sheet) {
    return (int32_t)(sheet->frames.count - sheet->extra_frames);
}

static inline float cop_sheet_frame_seconds(const cop_sheet_data *sheet, int32_t frame) {
    float own = sheet->frames.items[frame].info.duration;
    return own > 0 ? own : COP_DEFAULT_FRAME_SECONDS;
}

#endif
