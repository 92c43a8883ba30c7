/* Turns boxes, rings, shadows, marks, captions and skins into quads. */
#include "ui/easel.h"

#define DISABLED_OPACITY 0.42f

void cop_widget_draw(cop_node node, cop_canvas canvas, void *user) {
    (void)node;
    cop_widget *widget = user;
    cop_walker *walker = cop_canvas_require(canvas, "widget");
    if (!walker || !widget->element.type->paint) {
        return;
    }
    cop_rect box = cop_spot_box(cop_element_spot(&widget->element));
    cop_easel easel = {
        .widget = widget,
        .theme = &widget->outfit.theme,
        .walker = walker,
        .pen = walker->pen,
        .undimmed = walker->pen.color,
        .box = {0, 0, box.width, box.height},
        .em = cop_widget_em(widget),
        .mirrored = cop_widget_is_mirrored(widget),
    };
    easel.pen.transform = cop_transform_multiply(easel.pen.transform, (cop_transform){1, 0, 0, 1, box.x, box.y});
    if (widget->off) {
        easel.pen.color =
            cop_color_multiply(easel.pen.color, cop_color_premultiply(cop_faded(COP_WHITE, DISABLED_OPACITY)));
    }
    cop_transform t = cop_transform_multiply(walker->queue.to_pixels, easel.pen.transform);
    easel.to_pixels = t;
    easel.scale = sqrtf(fabsf(t.a * t.d - t.b * t.c));
    easel.snaps = t.b == 0 && t.c == 0;
    if (easel.scale > 0 && isfinite(easel.scale)) {
        widget->element.type->paint(widget, &easel);
    }
}

cop_rect cop_easel_mirror(const cop_easel *easel, cop_rect rect) {
    rect.x = easel->mirrored ? easel->box.width - rect.x - rect.width : rect.x;
    return rect;
}

static float snap(float value, float scale, float offset) {
    return (floorf(value * scale + offset + 0.5f) - offset) / scale;
}

/* Small things are rounded by their size, so that a knob stays round wherever it is. Large ones go by both edges, so
 * that neighbours meet. */
static void snap_span(float *start, float *length, float scale, float offset) {
    const float small = 48;
    float pixels = *length * fabsf(scale);
    float end = snap(*start + *length, scale, offset);
    if (pixels < small) {
        float rounded = fmaxf(roundf(pixels), 1) / fabsf(scale);
        *start = snap(*start + (*length - rounded) / 2, scale, offset);
        *length = rounded;
    } else {
        *start = snap(*start, scale, offset);
        *length = end - *start;
    }
}

static cop_rect place(const cop_easel *easel, cop_rect rect) {
    rect = cop_easel_mirror(easel, rect);
    if (easel->snaps) {
        snap_span(&rect.x, &rect.width, easel->to_pixels.a, easel->to_pixels.tx);
        snap_span(&rect.y, &rect.height, easel->to_pixels.d, easel->to_pixels.ty);
    }
    return rect;
}

static cop_pen pen_of(const cop_easel *easel, cop_color color) {
    cop_pen pen = easel->pen;
    pen.color = cop_color_multiply(pen.color, cop_color_premultiply(color));
    return pen;
}

/* `rect` has been placed. `corner` is the length that the stencil's corners take. */
static void queue_slices(const cop_easel *easel, cop_stencil_key key, cop_rect rect, float corner, cop_color color) {
    const cop_image *image = cop_stencils_get(&easel->widget->element.ui->stencils, key);
    if (!image) {
        return;
    }
    cop_pen pen = pen_of(easel, color);
    const float xs[] = {rect.x, rect.x + corner, rect.x + rect.width - corner, rect.x + rect.width};
    const float ys[] = {rect.y, rect.y + corner, rect.y + rect.height - corner, rect.y + rect.height};
    const int32_t starts[] = {0, key.size + 1, key.size + COP_STENCIL_MIDDLE};
    const int32_t ends[] = {key.size, key.size + 2, image->width};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            cop_rect slice = {xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
            bool is_hole = key.shape == COP_STENCIL_RING && row == 1 && column == 1;
            if (slice.width > 0 && slice.height > 0 && !is_hole) {
                cop_look look = {(uint16_t)(image->x + starts[column]), (uint16_t)(image->y + starts[row]),
                                 (uint16_t)(image->x + ends[column]), (uint16_t)(image->y + ends[row])};
                cop_queue_quad(&easel->walker->queue, &pen, slice, image->texture, look, 0);
            }
        }
    }
}

static void paint_rounded(const cop_easel *easel, cop_stencil_shape shape, cop_rect rect, float radius, float detail,
                          cop_color color) {
    if (color.a == 0 || !(rect.width > 0 && rect.height > 0)) {
        return;
    }
    rect = place(easel, rect);
    float detail_pixels = detail > 0 ? fmaxf(roundf(detail * easel->scale), 1) : 0;
    float half = fminf(rect.width, rect.height) / 2;
    float corner = fminf(fmaxf(roundf(radius * easel->scale), detail_pixels) / easel->scale, half);
    /* A corner beyond the largest stencil is stretched. */
    float pixels = floorf(corner * easel->scale + 0.01f);
    float size = fminf(pixels, COP_STENCIL_MAX_SIZE);
    if (detail > 0) {
        size = fmaxf(size, 1);
        detail_pixels = cop_clamp(roundf(detail_pixels * size / fmaxf(pixels, 1)), 1, size);
    }
    corner = fminf(fmaxf(pixels, size) / easel->scale, half);
    queue_slices(easel, (cop_stencil_key){shape, (int32_t)size, (int32_t)detail_pixels}, rect, corner, color);
}

void cop_easel_box(const cop_easel *easel, cop_rect rect, float radius, cop_color color) {
    paint_rounded(easel, COP_STENCIL_BOX, rect, radius, 0, color);
}

void cop_easel_ring(const cop_easel *easel, cop_rect rect, float radius, float width, cop_color color) {
    if (width > 0) {
        paint_rounded(easel, COP_STENCIL_RING, rect, radius, width, color);
    }
}

void cop_easel_shadow(const cop_easel *easel, cop_rect rect, float radius, float spread, float opacity) {
    if (spread > 0 && easel->theme->shadow > 0 && !easel->widget->off) {
        rect.y += spread / 3;
        paint_rounded(easel, COP_STENCIL_SHADOW, cop_rect_grow(rect, spread), fmaxf(radius, spread) + spread,
                      2 * spread, cop_faded(COP_BLACK, opacity));
    }
}

void cop_easel_mark(const cop_easel *easel, cop_stencil_shape mark, cop_rect rect, cop_color color) {
    float side = fminf(rect.width, rect.height);
    if (color.a == 0 || !(side > 0)) {
        return;
    }
    if (easel->mirrored && mark != COP_STENCIL_CHECK) {
        mark = mark == COP_STENCIL_LEFT ? COP_STENCIL_RIGHT : COP_STENCIL_LEFT;
    }
    int32_t pixels = (int32_t)cop_clamp(roundf(side * easel->scale), 1, COP_STENCIL_MAX_SIZE);
    const cop_image *image = cop_stencils_get(&easel->widget->element.ui->stencils, (cop_stencil_key){mark, pixels});
    cop_pen pen = pen_of(easel, color);
    if (image) {
        rect = place(easel, cop_rect_around(cop_rect_center(rect), side, side));
        cop_queue_image(&easel->walker->queue, &pen, rect, image);
    }
}

void cop_easel_caption(const cop_easel *easel, cop_caption *caption, cop_rect rect, cop_color color) {
    const cop_text_block *block = &caption->block;
    if (cop_caption_is_empty(caption) ||
        block->reloads != cop_text_service_of(cop_widget_core(easel->widget))->reloads) {
        return;
    }
    rect = cop_easel_mirror(easel, rect);
    cop_vec2 size = cop_caption_size(caption);
    float share = (float)(block->style.align - COP_ALIGN_LEFT) / 2;
    cop_vec2 corner = {rect.x + (rect.width - size.x) * share, rect.y + (rect.height - size.y) / 2};
    cop_text_paint paint = {.color = color, .revealed = UINT32_MAX};
    cop_queue_block(&easel->walker->queue, &easel->pen, block, &paint, corner, caption->sizes, COP_LABEL_SIZES);
}

static cop_skin_state state_of(const cop_widget *widget, const struct cop_worn_skin *skins) {
    const bool holds[COP_SKIN_STATES] = {
        [COP_SKIN_STATE_HOVERED] = widget->hovered && !widget->off,
        [COP_SKIN_STATE_FOCUSED] = widget->focused && widget->element.ui->focus_shown,
        [COP_SKIN_STATE_PRESSED] = (widget->pressed || widget->press > 0.25f) && !widget->off,
        [COP_SKIN_STATE_DISABLED] = widget->off,
    };
    int state = COP_SKIN_STATE_DISABLED;
    while (state > COP_SKIN_STATE_NORMAL && !(holds[state] && skins[state].texture.id)) {
        state--;
    }
    return (cop_skin_state)state;
}

bool cop_easel_skin(const cop_easel *easel, cop_skin_part part, cop_rect rect) {
    const cop_skins *skins = easel->widget->outfit.skins;
    cop_skin_state state = skins ? state_of(easel->widget, skins->of[part]) : COP_SKIN_STATE_NORMAL;
    if (!skins || !skins->of[part][state].texture.id) {
        return false;
    }
    if (rect.width > 0 && rect.height > 0) {
        const struct cop_worn_skin *skin = &skins->of[part][state];
        cop_walker *walker = easel->walker;
        cop_pen pen = walker->pen;
        walker->pen = easel->pen;
        walker->pen.color = state == COP_SKIN_STATE_DISABLED ? easel->undimmed : easel->pen.color;
        rect = place(easel, rect);
        cop_draw_nine_slice(walker->canvas, &(cop_nine_slice_def){.texture = skin->texture,
                                                                  .source = skin->source,
                                                                  .insets = skin->insets,
                                                                  .fill = skin->fill,
                                                                  .border_scale = skin->border_scale,
                                                                  .size = {rect.width, rect.height},
                                                                  .position = {rect.x, rect.y},
                                                                  .tint = skin->tint,
                                                                  .anchor = COP_ANCHOR_TOP_LEFT,
                                                                  .blend = pen.blend});
        walker->pen = pen;
    }
    return true;
}

void cop_easel_part(const cop_easel *easel, cop_skin_part part, cop_rect rect, float radius, cop_color color) {
    if (!cop_easel_skin(easel, part, rect)) {
        cop_easel_box(easel, rect, easel->theme->radius > 0 ? radius : 0, color);
    }
}

void cop_easel_field(const cop_easel *easel, cop_rect rect) {
    const cop_theme *theme = easel->theme;
    if (!cop_easel_skin(easel, COP_SKIN_FIELD, rect)) {
        cop_easel_box(easel, rect, theme->radius, theme->field);
        cop_color border = cop_color_lerp(theme->border, theme->muted_text, 0.4f * easel->widget->hover);
        cop_easel_ring(easel, rect, theme->radius, theme->border_width, border);
    }
}

void cop_easel_knob(const cop_easel *easel, cop_rect rect) {
    if (!cop_easel_skin(easel, COP_SKIN_KNOB, rect)) {
        float radius = easel->theme->radius > 0 ? rect.height : 0;
        cop_easel_shadow(easel, rect, radius, easel->em / 8, 0.45f);
        /* Opaque even when disabled, or the track would show through. */
        cop_easel solid = *easel;
        solid.pen.color = easel->undimmed;
        cop_color dimmed = cop_color_lerp(easel->theme->panel, COP_WHITE, DISABLED_OPACITY);
        cop_easel_box(&solid, rect, radius, easel->widget->off ? dimmed : COP_WHITE);
        cop_easel_ring(easel, rect, radius, easel->theme->border_width, easel->theme->border);
    }
}

void cop_easel_focus_round(const cop_easel *easel, cop_rect rect, float radius) {
    cop_easel fading = *easel;
    fading.pen = pen_of(easel, cop_faded(COP_WHITE, easel->widget->focus));
    if (easel->widget->focus > 0 && !cop_easel_skin(&fading, COP_SKIN_FOCUS, rect)) {
        cop_easel_ring(&fading, rect, easel->theme->radius > 0 ? radius : 0, easel->em / 10, easel->theme->focus);
    }
}

void cop_easel_focus(const cop_easel *easel) {
    /* It closes in as it appears. */
    float reach = easel->em * 0.17f;
    cop_rect rect = cop_rect_grow(easel->box, reach * (2 - easel->widget->focus));
    cop_easel_focus_round(easel, rect, easel->theme->radius + reach);
}

void cop_easel_highlight(const cop_easel *easel) {
    const cop_widget *widget = easel->widget;
    float strength = 0.06f * fmaxf(widget->hover, widget->focus) + 0.03f * widget->press;
    cop_easel_box(easel, easel->box, easel->theme->radius, cop_faded(easel->theme->text, strength));
    cop_easel_focus(easel);
}

cop_color cop_easel_react(const cop_easel *easel, cop_color color) {
    const cop_widget *widget = easel->widget;
    cop_color light = {255, 255, 255, color.a};
    cop_color dark = {0, 0, 0, color.a};
    color = cop_color_lerp(color, light, 0.13f * fmaxf(widget->hover, widget->focus) * (1 - widget->press));
    return cop_color_lerp(color, dark, 0.16f * widget->press);
}
