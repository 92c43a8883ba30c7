/* The canvas that a draw callback is given. */
#include "scene/life.h"
#include "scene/properties.h"
#include "scene/walk.h"

void cop_walker_call(cop_walker *walker, const cop_pen *pen, cop_draw_fn fn, cop_node node, void *user) {
    cop_core *core = walker->store->core;
    walker->pen = *pen;
    walker->canvas.id = cop_id_make(core, 0, cop_next_generation(core));
    fn(node, walker->canvas, user);
    walker->canvas.id = 0;
}

cop_walker *cop_canvas_require(cop_canvas canvas, const char *call) {
    cop_walker *walker = cop_module_of(canvas.id, COP_MODULE_WALKER);
    if (walker && COP_SAME(walker->canvas, canvas)) {
        return walker;
    }
    cop_error(cop_core_of(canvas.id), call, "a canvas is good only inside the draw callback that was given it");
    return NULL;
}

bool cop_canvas_arrange(const cop_walker *walker, const cop_node_def *def, cop_blend blend, const char *call,
                        cop_pen *pen, cop_rect *box) {
    cop_core *core = walker->store->core;
    if (!cop_node_def_check(core, def, call) || !cop_blend_check(core, blend, call) || def->hidden) {
        return false;
    }
    cop_vec2 scale = {cop_or(def->scale.x, 1), cop_or(def->scale.y, 1)};
    *pen = walker->pen;
    pen->transform = cop_transform_multiply(pen->transform, cop_transform_make(def->position, def->rotation, scale));
    pen->color = cop_color_multiply(pen->color, cop_color_premultiply(cop_color_from_def(def->tint, COP_WHITE)));
    pen->blend = blend == COP_BLEND_NORMAL ? pen->blend : blend;
    *box = cop_record_box(&(cop_record){.size = def->size, .anchor = cop_anchor_point(def->anchor)});
    return true;
}
