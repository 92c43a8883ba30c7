/* The easel: what widgets paint with. All rectangles are in the widget's box space. */
#ifndef COP_UI_EASEL_H
#define COP_UI_EASEL_H

#include "ui/widget.h"

struct cop_easel {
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

void cop_easel_box(const cop_easel *easel, cop_rect rect, float radius, cop_color color);
/* Just inside the rectangle. */
void cop_easel_ring(const cop_easel *easel, cop_rect rect, float radius, float width, cop_color color);
/* Falls from the rectangle, and fades out over `spread`. */
void cop_easel_shadow(const cop_easel *easel, cop_rect rect, float radius, float spread, float opacity);
/* As large as fits in the middle of the rectangle. */
void cop_easel_mark(const cop_easel *easel, cop_stencil_shape mark, cop_rect rect, cop_color color);
/* Centred from top to bottom, and from side to side as it is aligned. */
void cop_easel_caption(const cop_easel *easel, cop_caption *caption, cop_rect rect, cop_color color);
/* Returns false if the theme has no skin for the part. */
bool cop_easel_skin(const cop_easel *easel, cop_skin_part part, cop_rect rect);
/* The part's skin, or else a box. */
void cop_easel_part(const cop_easel *easel, cop_skin_part part, cop_rect rect, float radius, cop_color color);
/* What is sunk in, with its border. */
void cop_easel_field(const cop_easel *easel, cop_rect rect);
void cop_easel_knob(const cop_easel *easel, cop_rect rect);
/* The ring round the widget, as far as it has the focus. */
void cop_easel_focus(const cop_easel *easel);
/* The same just inside a rectangle, for a widget that clips. */
void cop_easel_focus_round(const cop_easel *easel, cop_rect rect, float radius);
/* The ring with a wash behind it, for a line that has no backdrop of its own. */
void cop_easel_highlight(const cop_easel *easel);
/* A colour as hovering and pressing change it. */
cop_color cop_easel_react(const cop_easel *easel, cop_color color);
cop_rect cop_easel_mirror(const cop_easel *easel, cop_rect rect);

static inline cop_color cop_faded(cop_color color, float opacity) {
    color.a = (uint8_t)((float)color.a * cop_clamp_unit(opacity) + 0.5f);
    return color;
}

static inline cop_rect cop_rect_around(cop_vec2 center, float width, float height) {
    return (cop_rect){center.x - width / 2, center.y - height / 2, width, height};
}

#endif
