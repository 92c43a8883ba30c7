/* Draws the inspector's boxes, lines and text into its own list. Lengths are in points, and land on whole pixels. */
#ifndef COP_INSPECTOR_BRUSH_H
#define COP_INSPECTOR_BRUSH_H

#include "frame/draw_list.h"
#include "text/ascii_sheet.h"

#define COP_INK_GROUND ((cop_color){12, 13, 17, 255})
#define COP_INK_PANEL ((cop_color){26, 28, 35, 255})
#define COP_INK_RAISED ((cop_color){36, 39, 49, 255})
#define COP_INK_RULE ((cop_color){56, 61, 76, 255})
#define COP_INK_CHOSEN ((cop_color){38, 72, 118, 255})
#define COP_INK_TEXT ((cop_color){234, 237, 243, 255})
#define COP_INK_DIM ((cop_color){156, 164, 182, 255})
#define COP_INK_BLUE ((cop_color){112, 184, 255, 255})
#define COP_INK_GREEN ((cop_color){126, 217, 150, 255})
#define COP_INK_AMBER ((cop_color){255, 196, 92, 255})
#define COP_INK_RED ((cop_color){255, 118, 118, 255})

enum { COP_ROW_HEIGHT = 18, COP_PADDING = 10, COP_LINE_SIZE = 256 };

/* A zeroed one, with its core and its list set, is ready. */
typedef struct cop_inspector_brush {
    const cop_core *core;
    cop_draw_list *list;
    float scale;       /* Pixels a point. */
    float sheet_scale; /* That of the glyphs on the GPU, or 0. */
    cop_ascii_sheet sheet;
    bool starved;

    bool logging; /* Each row of text also becomes a notice. */
    float line_y;
    char line[2 * COP_LINE_SIZE];
} cop_inspector_brush;

typedef enum cop_arrow_way { COP_ARROW_LEFT, COP_ARROW_RIGHT, COP_ARROW_UP, COP_ARROW_DOWN } cop_arrow_way;

/* Empties the list, and gives it that size in pixels. */
void cop_brush_begin(cop_inspector_brush *brush, int32_t width, int32_t height, float scale);
void cop_brush_end(cop_inspector_brush *brush);

/* Confines what follows. */
void cop_paint_within(cop_inspector_brush *brush, cop_rect area);
/* Colours are straight. */
void cop_paint_box(cop_inspector_brush *brush, cop_rect box, cop_color color);
void cop_paint_line(cop_inspector_brush *brush, cop_vec2 from, cop_vec2 to, float width, cop_color color);
/* The edges of a quad whose corners are in points. */
void cop_paint_outline(cop_inspector_brush *brush, const cop_instance *quad, float width, cop_color color);
/* A triangle that is `length` from its base to its tip, and twice as wide. */
void cop_paint_arrow(cop_inspector_brush *brush, cop_vec2 middle, float length, cop_arrow_way way, cop_color color);
/* All of one of the game's textures. */
void cop_paint_texture(cop_inspector_brush *brush, cop_rect box, uint32_t texture, int32_t width, int32_t height);

/* A place for text: the top of its row, and the edges that it stays between. Too much is cut short with dots. */
typedef struct cop_text_room {
    float left, right, y;
} cop_text_room;

float cop_brush_measure(const cop_inspector_brush *brush, const char *text);
/* These two give up the room that they take, at its left and at its right. */
void cop_paint_text(cop_inspector_brush *brush, cop_text_room *room, cop_color color, const char *format, ...)
    COP_PRINTF(4, 5);
void cop_paint_text_right(cop_inspector_brush *brush, cop_text_room *room, cop_color color, const char *format, ...)
    COP_PRINTF(4, 5);

/* In the middle of the box. */
void cop_paint_label(cop_inspector_brush *brush, cop_rect box, cop_color color, const char *label);
/* `keys` has a key and what it does, in turn, and then null. Those that do not fit are left out. */
void cop_paint_keys(cop_inspector_brush *brush, cop_text_room *room, cop_color color, const char *const *keys);
float cop_brush_measure_keys(const cop_inspector_brush *brush, const char *const *keys);

static inline cop_color cop_ink_faded(cop_color color, uint8_t alpha) {
    return (cop_color){color.r, color.g, color.b, alpha};
}

static inline const char *cop_plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
