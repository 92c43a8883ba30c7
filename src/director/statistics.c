/* The statistics, and their overlay. */
#include <inttypes.h>

#include "base/format.h"
#include "director/director.h"
#include "nodes/label.h"

enum { MARGIN = 4 };

void cop_director_draw_statistics(cop_director *director, const cop_frame_input *input) {
    char line[128];
    cop_format(line, sizeof line, "%.1f fps\n%.2f ms\n%" PRIu32 " draw calls\n%" PRIu32 " sprites",
               (double)input->timing.frame_rate, (double)input->timing.work * 1000, director->stats.draw_calls,
               director->stats.sprites);
    cop_vec2 size = cop_stroke_text_size(line);
    cop_surface surface = director->surface;
    float scale = fmaxf(roundf(surface.density), 1);
    cop_queue *queue = &director->walker->queue;
    cop_view view = cop_surface_view(&surface);
    view.pass.view = (cop_transform){scale, 0, 0, scale, 0, (float)surface.height};
    cop_queue_add_view(queue, view);

    cop_rect box = {MARGIN, -size.y - MARGIN, size.x, size.y};
    cop_pen pen = cop_plain_pen();
    pen.color = (cop_color){0, 0, 0, 176};
    cop_queue_image(queue, &pen, cop_rect_grow(box, MARGIN), director->images->white);
    pen.color = COP_WHITE;
    cop_queue_text(queue, &pen, line, (cop_vec2){box.x, box.y});
    cop_queue_flush(queue);
}

cop_stats cop_engine_stats(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    if (!director) {
        return (cop_stats){0};
    }
    cop_stats stats = director->stats;
    stats.errors = director->core->errors.count;
    stats.contexts_created = director->surface.contexts;
    stats.nodes = COP_MAX(director->store->live, COP_BUILT_IN_NODES) - COP_BUILT_IN_NODES;
    stats.images = director->images->count;
    return stats;
}

cop_timing cop_engine_timing(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director ? director->timing : (cop_timing){0};
}
