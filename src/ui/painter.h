/* The painter: what widgets paint with. All rectangles are in the widget's box space. */
#ifndef COP_UI_PAINTER_H
#define COP_UI_PAINTER_H

#include "ui/widget.h"

struct cop_ui_painter {
    cop_widget *widget;
    const cop_theme *theme;
    cop_walker *walker;
    cop_pen pen;
    cop_color undimmed; /* The pen's colour, were the widget not disabled. */
    cop_rect box;
    float em;
    bool mirrored;
    cop_transform to_pixels;
    float scale; /* Pixels a unit. */
    bool snaps;  /* To whole pixels. */
};

void cop_ui_paint_box(const cop_ui_painter *painter, cop_rect rect, float radius, cop_color color);
/* Just inside the rectangle. */
void cop_ui_paint_ring(const cop_ui_painter *painter, cop_rect rect, float radius, float width, cop_color color);
/* Falls from the rectangle, and fades out over `spread`. */
void cop_ui_paint_shadow(const cop_ui_painter *painter, cop_rect rect, float radius, float spread, float opacity);
/* As large as fits in the middle of the rectangle. */
void cop_ui_paint_mark(const cop_ui_painter *painter, cop_ui_shape mark, cop_rect rect, cop_color color);
/* Centred from top to bottom, and from side to side as it is aligned. */
void cop_ui_paint_caption(const cop_ui_painter *painter, cop_caption *caption, cop_rect rect, cop_color color);
/* Returns false if the theme has no skin for the part. */
bool cop_ui_paint_skin(const cop_ui_painter *painter, cop_skin_part part, cop_rect rect);
/* The part's skin, or else a box. */
void cop_ui_paint_part(const cop_ui_painter *painter, cop_skin_part part, cop_rect rect, float radius, cop_color color);
/* What is sunk in, with its border. */
void cop_ui_paint_field(const cop_ui_painter *painter, cop_rect rect);
void cop_ui_paint_knob(const cop_ui_painter *painter, cop_rect rect);
/* The ring round the widget, as far as it has the focus. */
void cop_ui_paint_focus(const cop_ui_painter *painter);
/* The same just inside a rectangle, for a widget that clips. */
void cop_ui_paint_focus_round(const cop_ui_painter *painter, cop_rect rect, float radius);
/* The ring with a wash behind it, for a line that has no backdrop of its own. */
void cop_ui_paint_highlight(const cop_ui_painter *painter);
/* A colour as hovering and pressing change it. */
cop_color cop_ui_painter_react(const cop_ui_painter *painter, cop_color color);
cop_rect cop_ui_painter_mirror(const cop_ui_painter *painter, cop_rect rect);

static inline cop_color cop_faded(cop_color color, float opacity) {
    color.a = (uint8_t)((float)color.a * cop_clamp_unit(opacity) + 0.5f);
    return color;
}

static inline cop_rect cop_rect_around(cop_vec2 center, float width, float height) {
    return (cop_rect){center.x - width / 2, center.y - height / 2, width, height};
}

#endif
