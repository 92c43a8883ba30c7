/* An upright clip is a scissor. Any other, and a mask, draws the subtree and its stencil as two groups, and multiplies
 * them. Effects hand a picture from group to group. */
#include "scene/scope.h"

#include "scene/bloom.h"
#include "scene/key.h"
#include "scene/visit.h"

#define TRANSPARENT ((cop_color){0})

/* A pixel is inside if its centre is, as when the box is drawn. */
static int32_t pixel_edge(float place) {
    return (int32_t)cop_snap_to_pixel(place > -0x1p24f ? fminf(place, 0x1p24f) : -0x1p24f);
}

static cop_pixel_rect pixels_of(const cop_queue *queue, const cop_transform *to_world, cop_rect box, float margin) {
    cop_rect area = cop_rect_grow(cop_transform_rect(cop_transform_combine(&queue->to_pixels, to_world), box), margin);
    int32_t x = pixel_edge(area.x);
    int32_t y = pixel_edge(area.y);
    return (cop_pixel_rect){x, y, pixel_edge(area.x + area.width) - x, pixel_edge(area.y + area.height) - y};
}

static cop_pixel_rect within_view(const cop_queue *queue, cop_pixel_rect area) {
    return cop_pixel_rect_intersection(area, queue->current.pass.clip);
}

/* Null if there is no room. The pointer lasts until the next push. */
static cop_scope *push(cop_scopes *scopes, cop_queue *queue, cop_scope_kind kind, const cop_pen *pen) {
    if (kind != COP_SCOPE_VIEW && scopes->groups == COP_MAX_GROUP_DEPTH) {
        scopes->too_deep = true;
        return NULL;
    }
    if (!cop_array_push(queue->core, &scopes->open, (cop_scope){kind, queue->view_index, *pen})) {
        queue->core->starved = true;
        return NULL;
    }
    scopes->groups += kind != COP_SCOPE_VIEW;
    return &scopes->open.items[scopes->open.count - 1];
}

static cop_scope *open_mask(cop_scopes *scopes, cop_queue *queue, float global_z, cop_pixel_rect area) {
    cop_pen pen = {.color = COP_WHITE, .global_z = global_z};
    cop_scope *scope = area.width > 0 ? push(scopes, queue, COP_SCOPE_MASK, &pen) : NULL;
    if (scope) {
        scope->stencil = cop_group_begin(queue, area, TRANSPARENT, global_z);
        cop_queue_use_view(queue, scope->outer_view);
        scope->content = cop_group_begin(queue, area, TRANSPARENT, global_z);
    }
    return scope;
}

static void close_mask(cop_queue *queue, const cop_scope *scope) {
    cop_pen multiply = scope->pen;
    multiply.blend = scope->style.mask_outside ? COP_BLEND_KEEP_OUTSIDE : COP_BLEND_KEEP_INSIDE;
    cop_group_end(queue, &scope->content, scope->pen.global_z);
    if (scope->content.texture) {
        cop_queue_use_view(queue, scope->content.view);
        cop_group_draw(queue, &scope->stencil, &multiply);
        cop_queue_use_view(queue, scope->outer_view);
        cop_group_draw(queue, &scope->content, &scope->pen);
    }
    cop_group_release(queue, &scope->stencil);
    cop_group_release(queue, &scope->content);
}

static bool open_scissor(cop_scopes *scopes, cop_queue *queue, cop_pixel_rect area) {
    cop_view view = queue->current;
    view.pass.clip = within_view(queue, area);
    if (!push(scopes, queue, COP_SCOPE_VIEW, &(cop_pen){0})) {
        return false;
    }
    cop_queue_add_view(queue, view);
    return view.pass.clip.width > 0;
}

void cop_scopes_open_nothing(cop_scopes *scopes, cop_queue *queue) {
    open_scissor(scopes, queue, (cop_pixel_rect){0});
}

bool cop_scopes_open_clip(cop_scopes *scopes, cop_queue *queue, const cop_pen *pen, cop_rect box) {
    cop_transform t = cop_transform_combine(&queue->to_pixels, &pen->transform);
    if ((t.b == 0 && t.c == 0) || (t.a == 0 && t.d == 0)) {
        return open_scissor(scopes, queue, pixels_of(queue, &pen->transform, box, 0));
    }
    const cop_scope *scope =
        open_mask(scopes, queue, pen->global_z, within_view(queue, pixels_of(queue, &pen->transform, box, 1)));
    if (scope) {
        cop_pen white = {.transform = pen->transform, .color = COP_WHITE, .global_z = pen->global_z};
        uint32_t shading = queue->shading;
        queue->shading = 0;
        cop_queue_use_view(queue, scope->stencil.view);
        cop_queue_image(queue, &white, box, queue->images->white);
        cop_queue_use_view(queue, scope->content.view);
        queue->shading = shading;
    }
    return scope != NULL;
}

static cop_scope *open_effects(cop_scopes *scopes, cop_queue *queue, const cop_style *style, const cop_pen *pen,
                               cop_pixel_rect area) {
    cop_scope *scope = push(scopes, queue, COP_SCOPE_EFFECTS, pen);
    if (scope) {
        scope->style = *style;
        scope->content = cop_group_begin(queue, area, TRANSPARENT, pen->global_z);
    }
    return scope;
}

static void close_effects(cop_queue *queue, const cop_scope *scope) {
    cop_pen between = {.color = COP_WHITE, .global_z = scope->pen.global_z};
    cop_group picture = scope->content;
    cop_group_end(queue, &picture, between.global_z);
    /* An effect can paint on an empty picture, which must not show where its node does not. */
    bool shows = !scope->pen.unseen || queue->commands.count > picture.first_command;
    for (uint32_t i = 0; shows && i < scope->style.effect_count; i++) {
        const cop_shader_data *effect = scope->style.effects[i];
        cop_group original = picture;
        cop_shading shading = effect->blooms ? cop_bloom_make_halo(queue, effect, &picture, between.global_z)
                                             : (cop_shading){.next = original.texture};
        for (int32_t pass = 0; pass < effect->passes; pass++) {
            cop_queue_shade(queue, effect, shading);
            shading.pass++;
            if (i + 1 == scope->style.effect_count && pass + 1 == effect->passes) {
                cop_group_draw(queue, &picture, &scope->pen);
                continue;
            }
            cop_group next = cop_group_begin(queue, picture.area, TRANSPARENT, between.global_z);
            picture.area = next.inner;
            cop_group_draw(queue, &picture, &between);
            cop_group_end(queue, &next, between.global_z);
            if (pass > 0) {
                cop_group_release(queue, &picture);
            }
            picture = next;
        }
        cop_spare_release(queue, shading.next);
        cop_group_release(queue, &original);
    }
    cop_group_release(queue, &picture);
}

void cop_scopes_open_effects(cop_scopes *scopes, cop_queue *queue, const cop_style *style) {
    if (style && style->effect_count > 0) {
        open_effects(scopes, queue, style, &(cop_pen){.color = COP_WHITE}, queue->current.whole);
    }
}

static cop_pixel_rect effect_area(const cop_queue *queue, cop_spot spot, const cop_pen *pen) {
    const cop_record *record = cop_record_of(spot);
    const cop_style *style = record->extra->style;
    if ((record->flags & COP_FLAG_SCENE) || record->size.x == 0 || record->size.y == 0) {
        return queue->current.whole;
    }
    float margin = record->extra->overhang;
    float reach = 0;
    for (uint32_t i = 0; i < style->effect_count; i++) {
        const cop_shader_data *effect = style->effects[i];
        margin += effect->margin;
        reach += effect->reaches ? fabsf(effect->numbers[0]) : 0;
    }
    cop_rect box = cop_rect_grow(cop_transform_rect(COP_IDENTITY, cop_spot_box(spot)), margin);
    return pixels_of(queue, &pen->transform, box, ceilf(reach * queue->pixels_per_unit));
}

static bool open_node_effects(cop_scopes *scopes, cop_queue *queue, cop_spot spot, cop_pen *pen) {
    cop_pixel_rect area = effect_area(queue, spot, pen);
    cop_pixel_rect seen = within_view(queue, area);
    /* One that is partly out of view stays whole where it can, so that the effect does not move on it. */
    bool fits = area.width <= queue->current.width && area.height <= queue->current.height;
    if (seen.width > 0 && open_effects(scopes, queue, cop_spot_style(spot), pen, fits ? area : seen)) {
        /* These apply to the finished picture instead. */
        pen->color = COP_WHITE;
        pen->flash = TRANSPARENT;
        pen->blend = COP_BLEND_NORMAL;
    }
    return seen.width > 0;
}

/* A mask that has died, or moved to another parent, masks nothing. */
static bool open_node_mask(cop_scopes *scopes, cop_queue *queue, cop_spot spot, const cop_pen *pen) {
    const cop_style *style = cop_record_of(spot)->extra->style;
    cop_spot mask;
    if (!cop_spot_locate_mask(spot, &mask)) {
        return true;
    }
    cop_pixel_rect area = queue->current.pass.clip;
    const cop_columns *columns = &spot.store->columns;
    if (!style->mask_outside && !(columns->key[mask.index] & (COP_KEY_SKIPPED | COP_KEY_UNBOUNDED))) {
        cop_transform own = cop_key_transform(mask);
        cop_transform to_world = cop_transform_combine(&pen->transform, &own);
        area = within_view(queue, pixels_of(queue, &to_world, columns->quad[mask.index].box, 2));
    }
    cop_scope *scope = open_mask(scopes, queue, pen->global_z, area);
    if (scope) {
        scope->style = *style;
    }
    return scope != NULL;
}

/* If the node is the mask of an open scope, it draws into that scope's stencil. */
static bool open_stencil(cop_scopes *scopes, cop_queue *queue, cop_spot spot, cop_pen *pen) {
    for (uint32_t i = scopes->open.count; i-- > 0;) {
        const cop_scope *scope = &scopes->open.items[i];
        if (scope->kind == COP_SCOPE_MASK && COP_SAME(scope->style.mask, cop_spot_handle(spot))) {
            uint32_t view = scope->stencil.view;
            if (!scope->stencil.texture || !push(scopes, queue, COP_SCOPE_VIEW, pen)) {
                return false;
            }
            cop_queue_use_view(queue, view);
            pen->color = spot.store->columns.quad[spot.index].look.color;
            pen->unseen = false;
            pen->lit_layers = 0;
            return true;
        }
    }
    return true;
}

bool cop_scopes_open_node(cop_scopes *scopes, cop_queue *queue, cop_spot spot, cop_pen *pen) {
    const cop_style *style = cop_spot_style(spot);
    if ((cop_spot_flags(spot) & COP_FLAG_MASK) && !open_stencil(scopes, queue, spot, pen)) {
        return false;
    }
    if (!style) {
        return true;
    }
    if (style->layers) {
        cop_pen_set_layers(pen, style->layers, &queue->current);
    }
    return (style->effect_count == 0 || open_node_effects(scopes, queue, spot, pen)) &&
           (!style->clips || cop_scopes_open_clip(scopes, queue, pen, cop_spot_box(spot))) &&
           open_node_mask(scopes, queue, spot, pen);
}

void cop_scopes_close(cop_scopes *scopes, cop_queue *queue, uint32_t count) {
    uint32_t shading = queue->shading;
    uint32_t lit_layers = queue->lit_layers;
    queue->lit_layers = 0; /* What is in a group was lit as it was drawn. */
    while (scopes->open.count > count) {
        const cop_scope *scope = &scopes->open.items[--scopes->open.count];
        queue->shading = 0;
        if (scope->kind == COP_SCOPE_MASK) {
            close_mask(queue, scope);
        } else if (scope->kind == COP_SCOPE_EFFECTS) {
            close_effects(queue, scope);
        }
        scopes->groups -= scope->kind != COP_SCOPE_VIEW;
        cop_queue_use_view(queue, scope->outer_view);
    }
    queue->shading = shading;
    queue->lit_layers = lit_layers;
}
