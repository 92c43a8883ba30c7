/* The canvas that a draw callback is given. */
#include "scene/life.h"
#include "scene/properties.h"
#include "scene/walk.h"

void cop_walker_call(cop_walker *walker, const cop_pen *pen, cop_draw_fn fn, cop_node node, void *user) {
    cop_core *core = walker->store->core;
    walker->pen = *pen;
    walker->canvas.id = cop_id_make(core, 0, cop_next_generation(core));
    walker->own_space = pen->transform;
    walker->given_space = COP_IDENTITY;
    walker->own_scopes = walker->scopes.open.count;
    walker->queue.lit_layers = pen->lit_layers;
    uint32_t shading = walker->queue.shading;
    fn(node, walker->canvas, user);
    walker->canvas.id = 0;
    walker->shader.id = 0;
    if (walker->scopes.open.count > walker->own_scopes) {
        cop_scopes_close(&walker->scopes, &walker->queue, walker->own_scopes);
    }
    walker->queue.shading = shading;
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
    *box = cop_anchored_box(cop_anchor_point(def->anchor), def->size);
    return true;
}

void cop_canvas_push_clipping(cop_canvas canvas, cop_rect rect) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    if (walker && !cop_rect_is_finite(rect)) {
        cop_error(walker->store->core, __func__, "the rectangle is not finite");
    } else if (walker) {
        uint32_t open = walker->scopes.open.count;
        /* The callback draws on whatever happens, so a clip that leaves nothing must still be there to pop. */
        if (!cop_scopes_open_clip(&walker->scopes, &walker->queue, &walker->pen, rect) &&
            walker->scopes.open.count == open) {
            cop_scopes_open_nothing(&walker->scopes, &walker->queue);
        }
    }
}

void cop_canvas_pop_clipping(cop_canvas canvas) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    if (walker && walker->scopes.open.count == walker->own_scopes) {
        cop_error(walker->store->core, __func__, "the callback has pushed no clip");
    } else if (walker) {
        cop_scopes_close(&walker->scopes, &walker->queue, walker->scopes.open.count - 1);
    }
}

void cop_canvas_set_transform(cop_canvas canvas, cop_transform transform) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    if (walker && (!cop_rect_is_finite((cop_rect){transform.a, transform.b, transform.c, transform.d}) ||
                   !cop_vec2_is_finite((cop_vec2){transform.tx, transform.ty}))) {
        cop_error(walker->store->core, __func__, "the transform is not finite");
    } else if (walker) {
        walker->pen.transform = cop_transform_multiply(walker->own_space, transform);
        walker->given_space = transform;
    }
}

cop_transform cop_canvas_transform(cop_canvas canvas) {
    const cop_walker *walker = cop_canvas_require(canvas, __func__);
    return walker ? walker->given_space : COP_IDENTITY;
}

void cop_canvas_set_blend(cop_canvas canvas, cop_blend blend) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    if (walker && cop_blend_check(walker->store->core, blend, __func__)) {
        walker->pen.blend = blend;
    }
}

cop_blend cop_canvas_blend(cop_canvas canvas) {
    const cop_walker *walker = cop_canvas_require(canvas, __func__);
    return walker ? walker->pen.blend : COP_BLEND_NORMAL;
}

void cop_canvas_set_shader(cop_canvas canvas, cop_shader shader) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    const cop_shader_data *data =
        walker && shader.id ? cop_shader_require(walker->store->core, shader, __func__) : NULL;
    if (walker && (data || !shader.id)) {
        cop_queue_shade(&walker->queue, data, (cop_shading){0});
        walker->shader = shader;
    }
}

cop_shader cop_canvas_shader(cop_canvas canvas) {
    const cop_walker *walker = cop_canvas_require(canvas, __func__);
    return walker ? walker->shader : (cop_shader){0};
}

cop_rect cop_canvas_view(cop_canvas canvas) {
    const cop_walker *walker = cop_canvas_require(canvas, __func__);
    cop_transform from_world;
    return walker && cop_transform_invert(walker->pen.transform, &from_world)
               ? cop_finite_rect(cop_transform_rect(from_world, walker->queue.view))
               : (cop_rect){0};
}
