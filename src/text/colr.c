/* Turns the records of the COLR and CPAL tables into paints. The byte offsets are those of OpenType 1.9. */
#include "text/colr.h"

#include "base/numbers.h"

/* Where the header keeps its counts and offsets. The last three are there from version 1 on. */
enum { FLAT_GLYPH_COUNT = 2, FLAT_GLYPHS = 4, FLAT_LAYERS = 8, GLYPH_LIST = 14, LAYER_LIST = 18, CLIP_LIST = 22 };

/* The formats of paints. Where the next number is left out, it is the variable form, which starts the same. */
enum {
    LAYERS = 1,
    SOLID = 2,
    LINEAR = 4,
    RADIAL = 6,
    SWEEP = 8,
    SHAPE = 10,
    GLYPH = 11,
    MATRIX = 12,
    TRANSLATE = 14,
    SCALE = 16,
    SCALE_AROUND = 18,
    SCALE_EVENLY = 20,
    SCALE_EVENLY_AROUND = 22,
    ROTATE = 24,
    ROTATE_AROUND = 26,
    SKEW = 28,
    SKEW_AROUND = 30,
    COMPOSITE = 32,
};

static float length_at(cop_font_table table, size_t offset) {
    return (int16_t)cop_font_table_read(table, offset, 2);
}

static cop_vec2 point_at(cop_font_table table, size_t offset) {
    return (cop_vec2){length_at(table, offset), length_at(table, offset + 2)};
}

/* With 14 bits after the point. */
static float fraction_at(cop_font_table table, size_t offset) {
    return length_at(table, offset) / (1 << 14);
}

/* With 16 bits after the point. */
static float fixed_at(cop_font_table table, size_t offset) {
    return (float)(int32_t)cop_font_table_read(table, offset, 4) / (1 << 16);
}

static float degrees_at(cop_font_table table, size_t offset) {
    return 180 * fraction_at(table, offset);
}

static cop_font_table list_of(cop_font_table colr, size_t field) {
    return cop_font_table_read(colr, 0, 2) > 0 ? cop_font_table_follow(colr, field, 4) : (cop_font_table){0};
}

cop_colr_paint cop_colr_root(cop_font_table colr, uint32_t glyph) {
    cop_font_table list = list_of(colr, GLYPH_LIST);
    cop_font_table found =
        cop_font_table_search(cop_font_table_from(list, 4), cop_font_table_read(list, 0, 4), 6, glyph);
    if (found.size > 0 && cop_font_table_read(found, 0, 2) == glyph) {
        /* So that the glyph is known to have colour, even if its first paint is damaged. */
        return (cop_colr_paint){COP_COLR_TRANSFORM, .transform = COP_IDENTITY,
                                .child = cop_font_table_from(list, cop_font_table_read(found, 2, 4))};
    }
    found = cop_font_table_search(cop_font_table_follow(colr, FLAT_GLYPHS, 4),
                                  cop_font_table_read(colr, FLAT_GLYPH_COUNT, 2), 6, glyph);
    if (found.size > 0 && cop_font_table_read(found, 0, 2) == glyph) {
        return (cop_colr_paint){COP_COLR_FLAT_LAYERS, cop_font_table_read(found, 2, 2),
                                cop_font_table_read(found, 4, 2)};
    }
    return (cop_colr_paint){COP_COLR_UNKNOWN};
}

bool cop_colr_clip_box(cop_font_table colr, uint32_t glyph, cop_rect *box) {
    cop_font_table list = list_of(colr, CLIP_LIST);
    cop_font_table range =
        cop_font_table_search(cop_font_table_from(list, 5), cop_font_table_read(list, 1, 4), 7, glyph);
    if (range.size == 0 || glyph > cop_font_table_read(range, 2, 2)) {
        return false;
    }
    cop_font_table record = cop_font_table_from(list, cop_font_table_read(range, 4, 3));
    cop_vec2 least = point_at(record, 1);
    cop_vec2 most = point_at(record, 5);
    *box = (cop_rect){least.x, least.y, most.x - least.x, most.y - least.y};
    return box->width > 0 && box->height > 0;
}

static cop_colr_paint read_gradient(cop_font_table paint, uint32_t format, bool variable) {
    cop_font_table line = cop_font_table_follow(paint, 1, 3);
    uint32_t extend = cop_font_table_read(line, 0, 1);
    cop_glyph_gradient gradient = {.extend = extend <= COP_EXTEND_REFLECT ? (cop_glyph_gradient_extend)extend
                                                                          : COP_EXTEND_PAD,
                                   .start = point_at(paint, 4)};
    if (format == LINEAR) {
        gradient.shape = COP_GLYPH_GRADIENT_LINEAR;
        gradient.end = point_at(paint, 8);
        gradient.level = cop_vec2_subtract(point_at(paint, 12), gradient.start);
    } else if (format == RADIAL) {
        gradient.shape = COP_GLYPH_GRADIENT_RADIAL;
        gradient.start_value = (float)cop_font_table_read(paint, 8, 2);
        gradient.end = point_at(paint, 10);
        gradient.end_value = (float)cop_font_table_read(paint, 14, 2);
    } else {
        gradient.shape = COP_GLYPH_GRADIENT_SWEEP;
        gradient.start_value = degrees_at(paint, 8) + 180;
        gradient.end_value = degrees_at(paint, 10) + 180;
    }
    cop_colr_paint read = {COP_COLR_GRADIENT, .count = cop_font_table_read(line, 1, 2), .gradient = gradient,
                           .stops = cop_font_table_from(line, 3), .stop_size = variable ? 10 : 6};
    return read.count > 0 && read.count <= read.stops.size / read.stop_size ? read : (cop_colr_paint){COP_COLR_UNKNOWN};
}

static float tangent(float degrees) {
    cop_vec2 turn = cop_cos_sin(degrees);
    return turn.x != 0 ? turn.y / turn.x : 0;
}

/* A scale, a turn or a skew, which leaves its centre where it is. */
static cop_transform read_change(cop_font_table paint, uint32_t format) {
    cop_transform change = COP_IDENTITY;
    size_t center_offset = 8;
    if (format <= SCALE_AROUND) {
        change.a = fraction_at(paint, 4);
        change.d = fraction_at(paint, 6);
    } else if (format <= SCALE_EVENLY_AROUND) {
        change.a = change.d = fraction_at(paint, 4);
        center_offset = 6;
    } else if (format <= ROTATE_AROUND) {
        cop_vec2 turn = cop_cos_sin(degrees_at(paint, 4));
        change = (cop_transform){turn.x, turn.y, -turn.y, turn.x};
        center_offset = 6;
    } else {
        change.c = -tangent(degrees_at(paint, 4));
        change.b = tangent(degrees_at(paint, 6));
    }
    if (format == SCALE_AROUND || format == SCALE_EVENLY_AROUND || format == ROTATE_AROUND || format == SKEW_AROUND) {
        cop_vec2 center = point_at(paint, center_offset);
        cop_vec2 moved = cop_transform_point(change, center);
        change.tx = center.x - moved.x;
        change.ty = center.y - moved.y;
    }
    return change;
}

static cop_transform read_transform(cop_font_table paint, uint32_t format) {
    if (format == MATRIX) {
        cop_font_table matrix = cop_font_table_follow(paint, 4, 3);
        return (cop_transform){fixed_at(matrix, 0),  fixed_at(matrix, 4),  fixed_at(matrix, 8),
                               fixed_at(matrix, 12), fixed_at(matrix, 16), fixed_at(matrix, 20)};
    }
    return format == TRANSLATE ? (cop_transform){1, 0, 0, 1, length_at(paint, 4), length_at(paint, 6)}
                               : read_change(paint, format);
}

static cop_colr_paint solid_at(cop_font_table table, size_t offset) {
    return (cop_colr_paint){COP_COLR_SOLID, .entry = cop_font_table_read(table, offset, 2),
                            .alpha = fraction_at(table, offset + 2)};
}

cop_colr_paint cop_colr_read(cop_font_table paint) {
    uint32_t format = cop_font_table_read(paint, 0, 1);
    cop_font_table child = cop_font_table_follow(paint, 1, 3);
    switch (format) {
    case LAYERS:
        return (cop_colr_paint){COP_COLR_LAYERS, cop_font_table_read(paint, 2, 4), cop_font_table_read(paint, 1, 1)};
    case SHAPE: return (cop_colr_paint){COP_COLR_SHAPE, .glyph = cop_font_table_read(paint, 4, 2), .child = child};
    case GLYPH: return (cop_colr_paint){COP_COLR_GLYPH, .glyph = cop_font_table_read(paint, 1, 2)};
    case COMPOSITE:
        return (cop_colr_paint){COP_COLR_COMPOSITE, .mode = cop_font_table_read(paint, 4, 1), .child = child,
                                .backdrop = cop_font_table_follow(paint, 5, 3)};
    default: break;
    }
    bool variable = format % 2;
    format -= variable;
    if (format == SOLID) {
        return solid_at(paint, 1);
    }
    if (format >= LINEAR && format <= SWEEP) {
        return read_gradient(paint, format, variable);
    }
    if (format >= MATRIX && format <= SKEW_AROUND) {
        return (cop_colr_paint){COP_COLR_TRANSFORM, .child = child, .transform = read_transform(paint, format)};
    }
    return (cop_colr_paint){COP_COLR_UNKNOWN};
}

cop_colr_paint cop_colr_layer(cop_font_table colr, uint32_t index) {
    cop_font_table list = list_of(colr, LAYER_LIST);
    bool listed = index < cop_font_table_read(list, 0, 4) && index < list.size / 4;
    return cop_colr_read(listed ? cop_font_table_follow(list, 4 + 4 * (size_t)index, 4) : (cop_font_table){0});
}

cop_colr_paint cop_colr_flat_layer(cop_font_table colr, uint32_t index) {
    cop_font_table layer = cop_font_table_from(cop_font_table_follow(colr, FLAT_LAYERS, 4), 4 * (size_t)index);
    return (cop_colr_paint){layer.size >= 4 ? COP_COLR_SOLID : COP_COLR_UNKNOWN,
                            .glyph = cop_font_table_read(layer, 0, 2), .entry = cop_font_table_read(layer, 2, 2),
                            .alpha = 1};
}

cop_colr_paint cop_colr_stop(const cop_colr_paint *gradient, uint32_t index, float *offset) {
    *offset = fraction_at(gradient->stops, index * gradient->stop_size);
    return solid_at(gradient->stops, index * gradient->stop_size + 2);
}

cop_paint_color cop_colr_color(cop_font_table cpal, const cop_colr_paint *solid) {
    uint32_t bgra = UINT32_MAX;
    if (solid->entry < cop_font_table_read(cpal, 2, 2)) {
        size_t record = (size_t)cop_font_table_read(cpal, 12, 2) + solid->entry;
        bgra = cop_font_table_read(cop_font_table_follow(cpal, 8, 4), 4 * record, 4);
    }
    float alpha = (float)(bgra & 0xFF) / 255 * cop_clamp_unit(solid->alpha);
    float scale = alpha / 255;
    return (cop_paint_color){
        {(float)(bgra >> 8 & 0xFF) * scale, (float)(bgra >> 16 & 0xFF) * scale, (float)(bgra >> 24) * scale, alpha}};
}
