/* Text with no node: drawn on a canvas, or only measured. */
#include "nodes/label_parts.h"
#include "scene/life.h"

static void draw_def(cop_walker *walker, const cop_label_def *def, const char *call) {
    cop_core *core = walker->store->core;
    cop_label_plan plan;
    if (!cop_label_plan_make(core, def, call, &plan)) {
        return;
    }
    const cop_text_block *block = cop_block_cache_get(plan.service, &plan.content, &plan.style);
    cop_pen pen;
    cop_rect box;
    if (!block) {
        cop_error_memory(core, call);
    } else if (cop_canvas_arrange(walker, &COP_NODE_DEF_OF(def, block->layout.metrics.size), def->blend, call, &pen,
                                  &box)) {
        cop_queue_block(&walker->queue, &pen, block, &plan.paint, (cop_vec2){box.x, box.y},
                        plan.service->hand_drawn_sizes, COP_HAND_DRAWN_SIZES);
    }
}

void cop_draw_label(cop_canvas canvas, const cop_label_def *def) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    if (walker && def) {
        draw_def(walker, def, __func__);
    }
}

void cop_draw_vprintf(cop_canvas canvas, const cop_label_def *def, const char *format, va_list arguments) {
    const char *call = "cop_draw_printf";
    cop_walker *walker = cop_canvas_require(canvas, call);
    cop_formatted formatted;
    if (walker && cop_formatted_make(walker->store->core, &formatted, call, format, arguments)) {
        cop_label_def filled = def ? *def : (cop_label_def){0};
        filled.text = formatted.text;
        filled.markup = NULL;
        draw_def(walker, &filled, call);
        cop_formatted_free(walker->store->core, &formatted);
    }
}

void cop_draw_printf(cop_canvas canvas, const cop_label_def *def, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cop_draw_vprintf(canvas, def, format, arguments);
    va_end(arguments);
}

cop_text_metrics cop_label_measure(cop_engine engine, const cop_label_def *def) {
    cop_core *core = cop_core_find(engine, __func__);
    cop_label_plan plan;
    cop_layout layout;
    bool made = core && cop_label_plan_make(core, def, __func__, &plan) &&
                (cop_layout_make(&plan.service->typesetter, plan.content.text, &plan.style, &layout) ||
                 cop_error_memory(core, __func__));
    return made ? layout.metrics : (cop_text_metrics){0};
}
