/* Gives a GIF as an image or a sheet. */
#include <inttypes.h>
#include <string.h>

#include "formats/gif/gif.h"
#include "formats/optional.h"
#include "formats/sheet/flipbook_frames.h"

static size_t size_of(const cop_bitmap *canvas) {
    return (size_t)canvas->width * (size_t)canvas->height * sizeof(cop_color);
}

static bool open_canvas(const cop_core *core, const cop_gif *gif, cop_bitmap *canvas, cop_cause *cause) {
    if (!cop_bitmap_allocate(core, canvas, gif->width, gif->height, cause)) {
        return false;
    }
    memset(canvas->pixels, 0, size_of(canvas));
    return true;
}

static bool draw(const cop_gif *gif, uint32_t frame, const cop_bitmap *canvas, cop_cause *cause) {
    return cop_gif_draw(&gif->frames.items[frame], canvas) ||
           cop_cause_set(cause, "the GIF is damaged in frame %u (the compressed data is not valid)", (unsigned)frame);
}

static bool decode(const cop_core *core, const uint8_t *bytes, size_t size, bool size_only, cop_bitmap *bitmap,
                   cop_cause *cause) {
    cop_gif gif;
    bool good = cop_gif_parse(core, &(cop_file){"", bytes, size}, &gif, cause) &&
                (size_only ? cop_bitmap_begin(core, bitmap, gif.width, gif.height, true, cause)
                           : open_canvas(core, &gif, bitmap, cause) && draw(&gif, 0, bitmap, cause));
    cop_array_free(core, &gif.frames);
    return good;
}

static bool is_still(const cop_core *core, const cop_file *file) {
    cop_gif gif;
    cop_cause cause;
    bool still = cop_gif_parse(core, file, &gif, &cause) && gif.frames.count == 1;
    cop_array_free(core, &gif.frames);
    return still;
}

static bool check_work(const cop_gif *gif, cop_cause *cause) {
    uint64_t work = 0;
    for (uint32_t i = 0; i < gif->frames.count; i++) {
        const cop_gif_frame *frame = &gif->frames.items[i];
        work += (uint64_t)COP_MAX((int64_t)gif->width * gif->height, (int64_t)frame->width * frame->height);
    }
    return work <= COP_MAX_FLIPBOOK_WORK ||
           cop_cause_set(cause, "its frames take more than the limit of %" PRIu64 " pixels to draw",
                         COP_MAX_FLIPBOOK_WORK);
}

/* Browsers take a delay of 0 or 1 to mean that none was chosen. */
static float seconds_of(const cop_gif_frame *frame) {
    return frame->hundredths > 1 ? (float)frame->hundredths / 100 : COP_DEFAULT_FRAME_SECONDS;
}

static void clear_area(const cop_gif_frame *frame, const cop_bitmap *canvas) {
    int32_t width = COP_MIN(frame->width, canvas->width - frame->x);
    for (ptrdiff_t y = frame->y; width > 0 && y < COP_MIN(frame->y + frame->height, canvas->height); y++) {
        memset(canvas->pixels + y * canvas->width + frame->x, 0, (size_t)width * sizeof(cop_color));
    }
}

static bool add_frames(const cop_gif *gif, cop_sheet_builder *builder, cop_cause *cause) {
    const cop_core *core = builder->reading->core;
    cop_flipbook_frames frames = {builder, {(float)gif->width, (float)gif->height}};
    cop_bitmap canvas = {0};
    cop_bitmap copy = {0}; /* A frame that is to be taken back is drawn on this. */
    bool good = open_canvas(core, gif, &canvas, cause);
    for (uint32_t i = 0; good && i < gif->frames.count; i++) {
        const cop_gif_frame *frame = &gif->frames.items[i];
        const cop_bitmap *shown = &canvas;
        if (frame->disposal == COP_GIF_RESTORE) {
            good = (copy.pixels || open_canvas(core, gif, &copy, cause)) &&
                   memcpy(copy.pixels, canvas.pixels, size_of(&canvas));
            shown = &copy;
        }
        good = good && draw(gif, i, shown, cause) && cop_flipbook_add_frame(&frames, shown, 0, 0, seconds_of(frame));
        if (frame->disposal == COP_GIF_CLEAR) {
            clear_area(frame, &canvas);
        }
    }
    cop_bitmap_free(core, &canvas);
    cop_bitmap_free(core, &copy);
    cop_flipbook_frames_free(&frames);
    return good;
}

/* The animation with no name is the one that plays when a game names none. */
static bool add_animation(const cop_gif *gif, cop_sheet_builder *builder) {
    cop_sheet_animation *animation = cop_sheet_add_range(builder, "", 0, (int32_t)gif->frames.count - 1);
    if (animation) {
        animation->loops = gif->loops;
    }
    return animation != NULL;
}

static bool read_sheet(cop_sheet_builder *builder, const cop_file *file) {
    cop_gif gif;
    cop_cause cause = {""};
    bool good = cop_gif_parse(builder->reading->core, file, &gif, &cause) && check_work(&gif, &cause) &&
                add_frames(&gif, builder, &cause) && (gif.frames.count == 1 || add_animation(&gif, builder));
    builder->sheet->format = "gif";
    cop_array_free(builder->reading->core, &gif.frames);
    /* If the reading has failed already, that is the cause that stays. */
    return good || cop_reading_fail(builder->reading, file->path, 0, "%s", cause.text);
}

static const cop_flipbook_decoder decoder = {decode, read_sheet, is_still};
const cop_flipbook_decoder *const cop_gif_decoder = &decoder;
