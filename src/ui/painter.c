/* Turns boxes, rings, shadows, marks, captions and skins into quads. */
#include "ui/painter.h"

#define DISABLED_OPACITY 0.42f

void cop_widget_draw(cop_node node, cop_canvas canvas, void *user) {
    (void)node;
    cop_widget *widget = user;
    cop_walker *walker = cop_canvas_require(canvas, "widget");
    if (!walker || !widget->base.type->paint) {
        return;
    }
    cop_rect box = cop_spot_box(cop_ui_node_spot(&widget->base));
    cop_ui_painter painter = {
        .widget = widget,
        .theme = &widget->style.theme,
        .walker = walker,
        .pen = walker->pen,
        .undimmed = walker->pen.color,
        .box = {0, 0, box.width, box.height},
        .em = cop_widget_em(widget),
        .mirrored = cop_widget_is_mirrored(widget),
    };
    painter.pen.transform = cop_transform_multiply(painter.pen.transform, (cop_transform){1, 0, 0, 1, box.x, box.y});
    if (widget->off) {
        painter.pen.color =
            cop_color_multiply(painter.pen.color, cop_color_premultiply(cop_faded(COP_WHITE, DISABLED_OPACITY)));
    }
    cop_transform t = cop_transform_multiply(walker->queue.to_pixels, painter.pen.transform);
    painter.to_pixels = t;
    painter.scale = sqrtf(fabsf(t.a * t.d - t.b * t.c));
    painter.snaps = t.b == 0 && t.c == 0;
    if (painter.scale > 0 && isfinite(painter.scale)) {
        widget->base.type->paint(widget, &painter);
    }
}

cop_rect cop_ui_painter_mirror(const cop_ui_painter *painter, cop_rect rect) {
    rect.x = painter->mirrored ? painter->box.width - rect.x - rect.width : rect.x;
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

static cop_rect place(const cop_ui_painter *painter, cop_rect rect) {
    rect = cop_ui_painter_mirror(painter, rect);
    if (painter->snaps) {
        snap_span(&rect.x, &rect.width, painter->to_pixels.a, painter->to_pixels.tx);
        snap_span(&rect.y, &rect.height, painter->to_pixels.d, painter->to_pixels.ty);
    }
    return rect;
}

static cop_pen pen_of(const cop_ui_painter *painter, cop_color color) {
    cop_pen pen = painter->pen;
    pen.color = cop_color_multiply(pen.color, cop_color_premultiply(color));
    return pen;
}

/* `rect` has been placed. `corner` is the length that the shape's corners take. */
static void queue_slices(const cop_ui_painter *painter, cop_shape_key key, cop_rect rect, float corner,
                         cop_color color) {
    const cop_image *image = cop_shape_cache_get(&painter->widget->base.ui->shapes, key);
    if (!image) {
        return;
    }
    cop_pen pen = pen_of(painter, color);
    const float xs[] = {rect.x, rect.x + corner, rect.x + rect.width - corner, rect.x + rect.width};
    const float ys[] = {rect.y, rect.y + corner, rect.y + rect.height - corner, rect.y + rect.height};
    const int32_t starts[] = {0, key.size + 1, key.size + COP_UI_SHAPE_MIDDLE};
    const int32_t ends[] = {key.size, key.size + 2, image->width};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            cop_rect slice = {xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
            bool is_hole = key.shape == COP_UI_SHAPE_RING && row == 1 && column == 1;
            if (slice.width > 0 && slice.height > 0 && !is_hole) {
                cop_look look = {(uint16_t)(image->x + starts[column]),
                                 (uint16_t)(image->y + starts[row]),
                                 (uint16_t)(image->x + ends[column]),
                                 (uint16_t)(image->y + ends[row]),
                                 pen.color,
                                 pen.flash};
                cop_queue_look(&painter->walker->queue, &pen, slice, image->texture, look, 0);
            }
        }
    }
}

static void paint_rounded(const cop_ui_painter *painter, cop_ui_shape shape, cop_rect rect, float radius, float detail,
                          cop_color color) {
    if (color.a == 0 || !(rect.width > 0 && rect.height > 0)) {
        return;
    }
    rect = place(painter, rect);
    float detail_pixels = detail > 0 ? fmaxf(roundf(detail * painter->scale), 1) : 0;
    float half = fminf(rect.width, rect.height) / 2;
    float corner = fminf(fmaxf(roundf(radius * painter->scale), detail_pixels) / painter->scale, half);
    /* A corner beyond the largest shape is stretched. */
    float pixels = floorf(corner * painter->scale + 0.01f);
    float size = fminf(pixels, COP_UI_SHAPE_MAX_SIZE);
    if (detail > 0) {
        size = fmaxf(size, 1);
        detail_pixels = cop_clamp(roundf(detail_pixels * size / fmaxf(pixels, 1)), 1, size);
    }
    corner = fminf(fmaxf(pixels, size) / painter->scale, half);
    queue_slices(painter, (cop_shape_key){shape, (int32_t)size, (int32_t)detail_pixels}, rect, corner, color);
}

void cop_ui_paint_box(const cop_ui_painter *painter, cop_rect rect, float radius, cop_color color) {
    paint_rounded(painter, COP_UI_SHAPE_BOX, rect, radius, 0, color);
}

void cop_ui_paint_ring(const cop_ui_painter *painter, cop_rect rect, float radius, float width, cop_color color) {
    if (width > 0) {
        paint_rounded(painter, COP_UI_SHAPE_RING, rect, radius, width, color);
    }
}

void cop_ui_paint_shadow(const cop_ui_painter *painter, cop_rect rect, float radius, float spread, float opacity) {
    if (spread > 0 && painter->theme->shadow > 0 && !painter->widget->off) {
        rect.y += spread / 3;
        paint_rounded(painter, COP_UI_SHAPE_SHADOW, cop_rect_grow(rect, spread), fmaxf(radius, spread) + spread,
                      2 * spread, cop_faded(COP_BLACK, opacity));
    }
}

void cop_ui_paint_mark(const cop_ui_painter *painter, cop_ui_shape mark, cop_rect rect, cop_color color) {
    float side = fminf(rect.width, rect.height);
    if (color.a == 0 || !(side > 0)) {
        return;
    }
    if (painter->mirrored && mark != COP_UI_SHAPE_CHECK) {
        mark = mark == COP_UI_SHAPE_LEFT ? COP_UI_SHAPE_RIGHT : COP_UI_SHAPE_LEFT;
    }
    int32_t pixels = (int32_t)cop_clamp(roundf(side * painter->scale), 1, COP_UI_SHAPE_MAX_SIZE);
    const cop_image *image = cop_shape_cache_get(&painter->widget->base.ui->shapes, (cop_shape_key){mark, pixels});
    cop_pen pen = pen_of(painter, color);
    if (image) {
        rect = place(painter, cop_rect_around(cop_rect_center(rect), side, side));
        cop_queue_image(&painter->walker->queue, &pen, rect, image);
    }
}

void cop_ui_paint_caption(const cop_ui_painter *painter, cop_caption *caption, cop_rect rect, cop_color color) {
    const cop_text_block *block = &caption->block;
    if (cop_caption_is_empty(caption) ||
        block->reloads != cop_text_service_of(cop_widget_core(painter->widget))->reloads) {
        return;
    }
    rect = cop_ui_painter_mirror(painter, rect);
    cop_vec2 size = cop_caption_size(caption);
    float share = (float)(block->style.align - COP_ALIGN_LEFT) / 2;
    cop_vec2 corner = {rect.x + (rect.width - size.x) * share, rect.y + (rect.height - size.y) / 2};
    cop_text_paint paint = {.color = color, .revealed = UINT32_MAX};
    cop_queue_block(&painter->walker->queue, &painter->pen, block, &paint, corner, caption->sizes, COP_LABEL_SIZES);
}

static cop_skin_state state_of(const cop_widget *widget, const struct cop_loaded_skin *skins) {
    const bool holds[COP_SKIN_STATES] = {
        [COP_SKIN_STATE_HOVERED] = widget->hovered && !widget->off,
        [COP_SKIN_STATE_FOCUSED] = widget->focused && widget->base.ui->focus_shown,
        [COP_SKIN_STATE_PRESSED] = (widget->pressed || widget->press > 0.25f) && !widget->off,
        [COP_SKIN_STATE_DISABLED] = widget->off,
    };
    int state = COP_SKIN_STATE_DISABLED;
    while (state > COP_SKIN_STATE_NORMAL && !(holds[state] && skins[state].texture.id)) {
        state--;
    }
    return (cop_skin_state)state;
}

bool cop_ui_paint_skin(const cop_ui_painter *painter, cop_skin_part part, cop_rect rect) {
    const cop_skins *skins = painter->widget->style.skins;
    cop_skin_state state = skins ? state_of(painter->widget, skins->of[part]) : COP_SKIN_STATE_NORMAL;
    if (!skins || !skins->of[part][state].texture.id) {
        return false;
    }
    if (rect.width > 0 && rect.height > 0) {
        const struct cop_loaded_skin *skin = &skins->of[part][state];
        cop_walker *walker = painter->walker;
        cop_pen pen = walker->pen;
        walker->pen = painter->pen;
        walker->pen.color = state == COP_SKIN_STATE_DISABLED ? painter->undimmed : painter->pen.color;
        rect = place(painter, rect);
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

void cop_ui_paint_part(const cop_ui_painter *painter, cop_skin_part part, cop_rect rect, float radius,
                       cop_color color) {
    if (!cop_ui_paint_skin(painter, part, rect)) {
        cop_ui_paint_box(painter, rect, painter->theme->radius > 0 ? radius : 0, color);
    }
}

void cop_ui_paint_field(const cop_ui_painter *painter, cop_rect rect) {
    const cop_theme *theme = painter->theme;
    if (!cop_ui_paint_skin(painter, COP_SKIN_FIELD, rect)) {
        cop_ui_paint_box(painter, rect, theme->radius, theme->field);
        cop_color border = cop_color_lerp(theme->border, theme->muted_text, 0.4f * painter->widget->hover);
        cop_ui_paint_ring(painter, rect, theme->radius, theme->border_width, border);
    }
}

void cop_ui_paint_knob(const cop_ui_painter *painter, cop_rect rect) {
    if (!cop_ui_paint_skin(painter, COP_SKIN_KNOB, rect)) {
        float radius = painter->theme->radius > 0 ? rect.height : 0;
        cop_ui_paint_shadow(painter, rect, radius, painter->em / 8, 0.45f);
        /* Opaque even when disabled, or the track would show through. */
        cop_ui_painter solid = *painter;
        solid.pen.color = painter->undimmed;
        cop_color dimmed = cop_color_lerp(painter->theme->panel, COP_WHITE, DISABLED_OPACITY);
        cop_ui_paint_box(&solid, rect, radius, painter->widget->off ? dimmed : COP_WHITE);
        cop_ui_paint_ring(painter, rect, radius, painter->theme->border_width, painter->theme->border);
    }
}

void cop_ui_paint_focus_round(const cop_ui_painter *painter, cop_rect rect, float radius) {
    cop_ui_painter fading = *painter;
    fading.pen = pen_of(painter, cop_faded(COP_WHITE, painter->widget->focus));
    if (painter->widget->focus > 0 && !cop_ui_paint_skin(&fading, COP_SKIN_FOCUS, rect)) {
        cop_ui_paint_ring(&fading, rect, painter->theme->radius > 0 ? radius : 0, painter->em / 10,
                          painter->theme->focus);
    }
}

void cop_ui_paint_focus(const cop_ui_painter *painter) {
    /* It closes in as it appears. */
    float reach = painter->em * 0.17f;
    cop_rect rect = cop_rect_grow(painter->box, reach * (2 - painter->widget->focus));
    cop_ui_paint_focus_round(painter, rect, painter->theme->radius + reach);
}

void cop_ui_paint_highlight(const cop_ui_painter *painter) {
    const cop_widget *widget = painter->widget;
    float strength = 0.06f * fmaxf(widget->hover, widget->focus) + 0.03f * widget->press;
    cop_ui_paint_box(painter, painter->box, painter->theme->radius, cop_faded(painter->theme->text, strength));
    cop_ui_paint_focus(painter);
}

cop_color cop_ui_painter_react(const cop_ui_painter *painter, cop_color color) {
    const cop_widget *widget = painter->widget;
    cop_color light = {255, 255, 255, color.a};
    cop_color dark = {0, 0, 0, color.a};
    color = cop_color_lerp(color, light, 0.13f * fmaxf(widget->hover, widget->focus) * (1 - widget->press));
    return cop_color_lerp(color, dark, 0.16f * widget->press);
}
