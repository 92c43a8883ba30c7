/* Turns a figure into straight lines on the surface, as many as its size there needs. */
#include "nodes/shapes/figure.h"

/* For one curve, and for all of a figure's together. */
enum { MOST_CURVE_CHORDS = 256, MOST_CHORDS = 4 * COP_MAX_SHAPE_POINTS };

typedef struct tracer {
    cop_brush *brush;
    cop_outline outline;
    size_t capacity;
    float stretch; /* The most pixels that a unit can be. */
    float margin;  /* Half the stroke, in pixels. */
} tracer;

typedef struct cubic {
    cop_vec2 from, first, second, to;
} cubic;

static bool coincide(cop_vec2 a, cop_vec2 b) {
    return fabsf(a.x - b.x) < COP_SAME_POINT && fabsf(a.y - b.y) < COP_SAME_POINT;
}

static void add_point(tracer *self, cop_vec2 point) {
    cop_outline *outline = &self->outline;
    cop_vec2 pixel = cop_mapped(&self->brush->to_pixels, point);
    if (outline->count == self->capacity) {
        self->brush->scratch.ran_out = true;
    } else if (outline->count == 0 || !coincide(pixel, outline->points[outline->count - 1])) {
        outline->points[outline->count++] = pixel;
    }
}

static void add_arc(tracer *self, cop_vec2 center, cop_vec2 radii, float start, float sweep) {
    float pixels = COP_MAX(radii.x, radii.y) * self->stretch + self->margin;
    int chords = (int)ceilf(cop_chords_for(pixels) * fabsf(sweep) / 360);
    float step = chords > 0 ? sweep / (float)chords : 0;
    /* Chords lie inside their arc. Moving their points out by this much gives back the area. */
    float bulge = 1 + cop_radians(step) * cop_radians(step) / 12;
    bool whole = fabsf(sweep) >= 360;
    for (int i = 0; i < (whole ? chords : chords + 1); i++) {
        bool is_end = !whole && (i == 0 || i == chords);
        cop_vec2 way = cop_times(cop_cos_sin(start + step * (float)i), is_end ? 1 : bulge);
        add_point(self, (cop_vec2){center.x + way.x * radii.x, center.y + way.y * radii.y});
    }
}

static float share_that_fits(float side, float first, float second) {
    return first + second > side ? side / (first + second) : 1;
}

static void add_rectangle(tracer *self, cop_rect box, cop_corners corners) {
    float across = COP_MIN(share_that_fits(box.width, corners.top_left, corners.top_right),
                           share_that_fits(box.width, corners.bottom_left, corners.bottom_right));
    float down = COP_MIN(share_that_fits(box.height, corners.top_left, corners.bottom_left),
                         share_that_fits(box.height, corners.top_right, corners.bottom_right));
    const float radii[] = {corners.top_left, corners.top_right, corners.bottom_right, corners.bottom_left};
    for (int i = 0; i < 4; i++) {
        float radius = radii[i] * COP_MIN(across, down);
        cop_vec2 center = {i == 1 || i == 2 ? box.x + box.width - radius : box.x + radius,
                           i >= 2 ? box.y + box.height - radius : box.y + radius};
        add_arc(self, center, (cop_vec2){radius, radius}, 180 + 90 * (float)i, radius > 0 ? 90 : 0);
    }
}

static cop_vec2 way_round(const tracer *self, cop_vec2 radii, float angle, float sweep) {
    cop_vec2 way = cop_cos_sin(angle + (sweep < 0 ? -90.0f : 90.0f));
    return cop_mapped_way(&self->brush->to_pixels, (cop_vec2){way.x * radii.x, way.y * radii.y});
}

static void add_ellipse(tracer *self, const cop_figure *figure, cop_rect box, bool for_stroke) {
    cop_vec2 radii = {box.width / 2, box.height / 2};
    float start = fmodf(figure->start_angle, 360);
    if (figure->type == COP_SHAPE_ELLIPSE || fabsf(figure->sweep) >= 360) {
        add_arc(self, cop_rect_center(box), radii, 0, 360);
        self->outline.closed = true;
    } else if (figure->sweep != 0) {
        add_arc(self, cop_rect_center(box), radii, start, figure->sweep);
        self->outline.first_way = way_round(self, radii, start, figure->sweep);
        self->outline.last_way = way_round(self, radii, start + figure->sweep, figure->sweep);
        if (figure->closed || !for_stroke) {
            add_point(self, cop_rect_center(box));
        }
    }
}

static size_t curve_count(const cop_figure *figure) {
    if (figure->type == COP_SHAPE_SPLINE) {
        return figure->closed ? figure->count : figure->count - 1;
    }
    return (figure->count - 1) / (figure->type == COP_SHAPE_CUBIC ? 3 : 2);
}

/* A spline's tangents are weighted by distance, so it makes no loop where its points are unevenly spaced. */
static cop_vec2 handle(cop_vec2 before, cop_vec2 point, cop_vec2 after) {
    float behind = sqrtf(cop_length(cop_minus(point, before)));
    float ahead = sqrtf(cop_length(cop_minus(after, point)));
    if (behind == 0 || ahead == 0) {
        return cop_vec2_lerp(point, after, 1.0f / 3);
    }
    cop_vec2 way =
        cop_along(cop_times(cop_minus(point, before), ahead / behind), cop_minus(after, point), behind / ahead);
    return cop_along(point, way, ahead / (3 * (behind + ahead)));
}

static cubic curve_at(const cop_figure *figure, size_t i) {
    const cop_vec2 *p = figure->points;
    size_t count = figure->count;
    if (figure->type == COP_SHAPE_CUBIC) {
        return (cubic){p[3 * i], p[3 * i + 1], p[3 * i + 2], p[3 * i + 3]};
    }
    if (figure->type == COP_SHAPE_QUADRATIC) {
        p += 2 * i;
        return (cubic){p[0], cop_vec2_lerp(p[0], p[1], 2.0f / 3), cop_vec2_lerp(p[2], p[1], 2.0f / 3), p[2]};
    }
    cop_vec2 to = p[(i + 1) % count];
    cop_vec2 before = i > 0 || figure->closed ? p[(i + count - 1) % count] : p[i];
    cop_vec2 after = i + 2 < count || figure->closed ? p[(i + 2) % count] : to;
    return (cubic){p[i], handle(before, p[i], to), handle(after, to, p[i]), to};
}

static cop_vec2 point_on(const cubic *curve, float t) {
    float s = 1 - t;
    cop_vec2 point = cop_along(cop_times(curve->from, s * s * s), curve->first, 3 * s * s * t);
    return cop_along(cop_along(point, curve->second, 3 * s * t * t), curve->to, t * t * t);
}

static float bend_at(cop_vec2 before, cop_vec2 point, cop_vec2 after) {
    return cop_length(cop_minus(cop_minus(after, point), cop_minus(point, before)));
}

/* Wang's formula gives the number of chords. */
static void add_curve(tracer *self, cubic curve, size_t most_chords) {
    float bend = COP_MAX(bend_at(curve.from, curve.first, curve.second), bend_at(curve.first, curve.second, curve.to));
    float wanted = ceilf(sqrtf(0.75f * (bend * self->stretch + 2 * self->margin) / COP_FLATNESS));
    int chords = (int)COP_MIN(wanted, (float)most_chords);
    for (int i = 1; i < chords; i++) {
        add_point(self, point_on(&curve, (float)i / (float)chords));
    }
    add_point(self, curve.to);
}

static void add_points(tracer *self, const cop_figure *figure) {
    bool curved = figure->type > COP_SHAPE_POLYGON;
    for (size_t i = 0; i < (curved ? 1 : figure->count); i++) {
        add_point(self, figure->points[i]);
    }
    for (size_t i = 0; curved && i < curve_count(figure) && !self->brush->scratch.ran_out; i++) {
        add_curve(self, curve_at(figure, i), COP_MIN(MOST_CURVE_CHORDS, MOST_CHORDS / curve_count(figure)));
    }
}

/* Where one coordinate of a cubic stops rising or falling. A root that there is not comes out as 0 or 1. */
static cop_vec2 turning_points(float from, float first, float second, float to) {
    float a = to - from + 3 * (first - second);
    float b = from - 2 * first + second;
    float c = first - from;
    float q = -(b + copysignf(sqrtf(COP_MAX(b * b - a * c, 0)), b));
    return (cop_vec2){a != 0 ? cop_clamp_unit(q / a) : 0, q != 0 ? cop_clamp_unit(c / q) : 0};
}

cop_rect cop_figure_bounds(const cop_figure *figure) {
    if (!cop_figure_has_points(figure)) {
        cop_rect box = figure->box;
        return (cop_rect){box.x + COP_MIN(box.width, 0), box.y + COP_MIN(box.height, 0), fabsf(box.width),
                          fabsf(box.height)};
    }
    if (figure->count == 0) {
        return (cop_rect){0};
    }
    bool curved = figure->type > COP_SHAPE_POLYGON;
    cop_rect bounds = cop_bounds_of(figure->points, curved ? 1 : figure->count);
    for (size_t i = 0; curved && i < curve_count(figure); i++) {
        cubic curve = curve_at(figure, i);
        cop_vec2 x = turning_points(curve.from.x, curve.first.x, curve.second.x, curve.to.x);
        cop_vec2 y = turning_points(curve.from.y, curve.first.y, curve.second.y, curve.to.y);
        const cop_vec2 points[] = {{bounds.x, bounds.y},
                                   {bounds.x + bounds.width, bounds.y + bounds.height},
                                   point_on(&curve, x.x),
                                   point_on(&curve, x.y),
                                   point_on(&curve, y.x),
                                   point_on(&curve, y.y),
                                   curve.to};
        bounds = cop_bounds_of(points, COP_COUNT_OF(points));
    }
    return bounds;
}

cop_outline cop_figure_flatten(const cop_figure *figure, cop_brush *brush, float width) {
    float stretch = cop_stretches(&brush->to_pixels).x;
    tracer self = {brush, {.closed = width == 0 || cop_figure_is_closed(figure)}, 0, stretch, width * stretch / 2};
    cop_outline *outline = &self.outline;
    outline->points = cop_scratch_take(&brush->scratch, 0, sizeof *outline->points);
    self.capacity = brush->scratch.left / sizeof *outline->points;
    if (figure->type == COP_SHAPE_RECTANGLE) {
        add_rectangle(&self, cop_figure_bounds(figure), figure->corners);
    } else if (!cop_figure_has_points(figure)) {
        add_ellipse(&self, figure, cop_figure_bounds(figure), width > 0);
    } else if (figure->count > 0) {
        add_points(&self, figure);
    }
    while (outline->closed && outline->count > 1 && coincide(outline->points[0], outline->points[outline->count - 1])) {
        outline->count--;
    }
    cop_scratch_take(&brush->scratch, outline->count, sizeof *outline->points);
    return *outline;
}
