/* copra render. An engine's size is fixed when it is made, so one with no display measures the picture, and a second
 * draws it. */
#include <math.h>

#include "subject.h"

enum { MAX_SIDE = COP_MAX_IMAGE_SIZE, MAX_PIXELS = 1 << 26 };

static cop_rect whole_pixels(cop_rect rect) {
    float x = floorf(rect.x);
    float y = floorf(rect.y);
    return (cop_rect){x, y, fmaxf(ceilf(rect.x + rect.width) - x, 1), fmaxf(ceilf(rect.y + rect.height) - y, 1)};
}

static bool measure(const options *chosen, cop_rect *canvas, cop_filter *filter) {
    if (!subject_rehearse(chosen, canvas, filter)) {
        return false;
    }
    *canvas = whole_pixels(*canvas);
    return (canvas->width <= MAX_SIDE && canvas->height <= MAX_SIDE &&
            (double)canvas->width * canvas->height <= MAX_PIXELS) ||
           complain("the picture of \"%s\" would be %.0f by %.0f pixels, and can have %d a side and %d in all; use "
                    "copra view",
                    chosen->file, canvas->width, canvas->height, MAX_SIDE, MAX_PIXELS);
}

/* A second at a time, as one frame holds only so many laps of a loop. What is hidden still advances, and costs nothing
 * to draw. */
static void advance(cop_engine engine, cop_node stage, double seconds) {
    cop_engine_step(engine, 0);
    int steps = (int)ceil(seconds);
    for (int i = 0; i < steps; i++) {
        cop_engine_step(engine, seconds / steps);
    }
    cop_node_set_visible(stage, true);
    cop_engine_step(engine, 0);
}

static bool draw(cop_engine engine, const options *chosen, cop_rect canvas) {
    subject self;
    if (!subject_load(&self, engine, chosen)) {
        return false;
    }
    cop_director_set_background(engine, (cop_color){0});
    cop_node stage = cop_node_create(cop_director_scene(engine),
                                     &(cop_node_def){.position = {-canvas.x, -canvas.y}, .hidden = true});
    if (!subject_stage(&self, stage, &canvas)) {
        return false;
    }
    advance(engine, stage, self.handler->is_set_to_time ? 0 : subject_time(&self));
    return cop_engine_stats(engine).errors == 0 && cop_engine_save_screenshot(engine, chosen->output);
}

int run_render(const options *chosen) {
    cop_rect canvas;
    cop_filter filter;
    if (!measure(chosen, &canvas, &filter)) {
        return STATUS_FAILED;
    }
    cop_engine engine = create_engine((cop_engine_def){
        .display = COP_DISPLAY_OFFSCREEN,
        .design_size = {canvas.width, canvas.height},
        .idle = true,
        .filter = filter,
    });
    bool drawn = draw(engine, chosen, canvas);
    cop_engine_destroy(engine);
    return drawn ? STATUS_OK : STATUS_FAILED;
}
