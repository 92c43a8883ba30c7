/* Sheets as assets: each frame is an image of its own. */
#ifndef COP_ASSETS_SHEET_H
#define COP_ASSETS_SHEET_H

#include "assets/asset.h"
#include "formats/sheet/sheet.h"

extern const cop_asset_kind cop_sheet_kind;

static inline cop_sheet_data *cop_sheet_data_of(const cop_asset *sheet) {
    return sheet->content->data;
}

typedef struct cop_found_frame {
    cop_image *image; /* Null after an error. */
    cop_asset *sheet; /* If one was named and found, even if the frame was not. */
    int32_t index;
} cop_found_frame;

/* Whether it names an image, a texture or a sheet. */
static inline bool cop_frame_has_origin(const cop_frame *frame) {
    return frame->image || frame->texture.id || frame->sheet_file || frame->sheet.id;
}

/* The image that a frame names in any of its ways. A name with no sheet is looked up in `own`, which may be null.
 * Reports an error for `call` if there is none. */
cop_found_frame cop_frame_resolve(cop_images *images, const cop_frame *frame, cop_asset *own, const char *call);
/* What to show after that has failed. With hot reload, the placeholder for a whole image file is a stand-in, which
 * turns into the image once the file can be read. */
cop_image *cop_frame_placeholder(cop_images *images, const cop_frame *frame);

/* The name of the sheet's frame that has that image, or "". The search starts at `index`, as frames can share one. */
const char *cop_sheet_name_of(const cop_asset *sheet, const cop_image *image, int32_t index);

/* A null or empty name gives all the frames. Null, with an error for `call`, if there is no such animation. */
const cop_sheet_animation *cop_sheet_require_animation(const cop_asset *sheet, const char *name, const char *call);
/* What is wrong with these two fields of a def, or null. */
const char *cop_play_problem(cop_play_order order, int32_t loops);

/* The kind's parts. */
bool cop_sheet_cut_frames(cop_content *content, cop_reading *reading);
/* Gives a reloaded sheet the animations that the game added, without the frames that have gone. */
void cop_sheet_carry_animations(cop_content *content, const cop_sheet_data *old);
void cop_sheet_free_animation(const cop_core *core, const cop_animation_data *animation);

/* For messages. */
static inline const char *cop_sheet_label(const cop_asset *sheet) {
    return sheet->path;
}

#endif
