/* Works out a caster's shape from its def and its node. */
#include "lighting/casters/caster.h"

#include "nodes/shapes/shape.h"
#include "physics/hitboxes/hitboxes.h"

/* A caster is sparse if it fills no more than this share of its bounds. */
#define SPARSE_SHARE 0.3f
#define MOST_DETAIL 4096.0f

static cop_rect box_around(cop_vec2 center, cop_vec2 half) {
    return (cop_rect){center.x - half.x, center.y - half.y, 2 * half.x, 2 * half.y};
}

static void describe_hitbox(cop_caster *caster, const cop_hitbox *hitbox, cop_tracing *tracing) {
    cop_region region = cop_hitbox_own_region(&hitbox->def, cop_spot_box(caster->spot));
    cop_vec2 center = cop_narrow(region.center);
    if (hitbox->def.type == COP_HITBOX_BOX) {
        tracing->figure.box = box_around(center, cop_narrow(cpvadd(region.arms[0], region.arms[1])));
        return;
    }
    float radius = (float)region.radius;
    tracing->figure = (cop_figure){COP_SHAPE_ELLIPSE, box_around((cop_vec2){0, 0}, (cop_vec2){radius, radius})};
    caster->stays_round = true;
    caster->center = cop_vec2_add(center, tracing->offset);
    tracing->offset = (cop_vec2){0, 0};
}

static void describe_shape(cop_spot spot, cop_tracing *tracing) {
    cop_shown_shape shown = cop_shape_shown(spot);
    tracing->figure = shown.figure;
    tracing->offset = cop_vec2_add(tracing->offset, shown.offset);
    tracing->is_line = !shown.paint.fill.a && !shown.paint.fill_to.a;
    tracing->width = shown.paint.width;
    tracing->has_caps = shown.paint.cap != COP_CAP_BUTT;
}

/* A box, a circle or a capsule. */
static cop_figure rounded_figure(const cop_shadow_caster_def *def, cop_rect node_box) {
    cop_vec2 center = {0, 0};
    cop_vec2 half = cop_times(def->size, 0.5f);
    if (def->type == COP_SHADOW_CASTER_CIRCLE && def->radius > 0) {
        half = (cop_vec2){def->radius, def->radius};
    } else if (half.x == 0) {
        center = cop_rect_center(node_box);
        half = (cop_vec2){fabsf(node_box.width) / 2, fabsf(node_box.height) / 2};
    }
    float least = COP_MIN(half.x, half.y);
    if (def->type == COP_SHADOW_CASTER_CIRCLE) {
        return (cop_figure){COP_SHAPE_ELLIPSE, box_around(center, (cop_vec2){least, least})};
    }
    float radius = def->type == COP_SHADOW_CASTER_CAPSULE ? least : def->radius;
    return (cop_figure){COP_SHAPE_RECTANGLE, box_around(center, half), {radius, radius, radius, radius}};
}

static void describe(cop_caster *caster, cop_tracing *tracing) {
    const cop_shadow_caster_def *def = &caster->def;
    const cop_hitbox *hitbox = cop_spot_attachment(caster->spot, COP_ATTACHMENT_HITBOX);
    bool is_auto = def->type == COP_SHADOW_CASTER_AUTO;
    caster->stays_round = false;
    if (def->points) {
        tracing->is_line = def->type == COP_SHADOW_CASTER_POLYLINE;
        tracing->figure =
            (cop_figure){COP_SHAPE_POLYLINE, .points = def->points, .count = def->point_count, .closed = def->closed};
    } else if (is_auto && cop_spot_type(caster->spot) == COP_NODE_TYPE_SHAPE) {
        describe_shape(caster->spot, tracing);
    } else if (hitbox && (is_auto || def->type == COP_SHADOW_CASTER_HITBOX)) {
        describe_hitbox(caster, hitbox, tracing);
    } else if (def->type != COP_SHADOW_CASTER_HITBOX) {
        tracing->figure = rounded_figure(def, cop_spot_box(caster->spot));
    }
}

static bool is_sparse(const cop_silhouette *silhouette) {
    cop_vec2 low = silhouette->bounds.low;
    cop_vec2 size = cop_minus(silhouette->bounds.high, low);
    float area = 0;
    for (uint32_t i = 0; i < silhouette->edges.all.count; i++) {
        const cop_side *edge = &silhouette->edges.all.items[i];
        area += cop_cross(cop_minus(edge->from, low), cop_minus(edge->to, low)) / 2;
    }
    return fabsf(area) <= SPARSE_SHARE * size.x * size.y;
}

bool cop_caster_renew(cop_caster *caster, float pixels_per_unit, cop_points *scratch) {
    /* Up to twice the detail that it was traced for, a chord strays by a fifth of a pixel. */
    float wanted = COP_MIN(pixels_per_unit / 2, MOST_DETAIL);
    if (!caster->stale && caster->detail >= wanted) {
        return true;
    }
    cop_tracing tracing = {.offset = caster->def.offset, .needs_fills = caster->def.shades_itself, .detail = 1};
    while (tracing.detail < wanted) {
        tracing.detail *= 2;
    }
    describe(caster, &tracing);
    cop_silhouette_clear(&caster->silhouette);
    cop_rect bounds = cop_figure_bounds(&tracing.figure);
    if (fabsf(bounds.x) + fabsf(bounds.y) + bounds.width + bounds.height < COP_FARTHEST_SHADOW) {
        cop_silhouette_trace(&caster->silhouette, &tracing, scratch);
    }
    caster->stale = !cop_silhouette_finish(&caster->silhouette);
    caster->detail = tracing.detail;
    caster->is_sparse = tracing.is_line || is_sparse(&caster->silhouette);
    return !caster->stale;
}
