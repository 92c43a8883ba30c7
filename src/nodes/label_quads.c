/* Turns a block of text into quads: all its shadows, then all its outlines, then its letters, so that no letter is
 * hidden by its neighbour's outline. Where those would show through each other, they are flattened first. */
#include "nodes/label_parts.h"
#include "scene/flatten.h"

/* Up to this many pixels an em, a third of a pixel shows in the spacing. */
enum { MAX_PHASED_SIZE = 28, MAX_HINTED_SIZE = 48 };
/* The levels of a distance field: that of the edge, and the lowest that an outline can have and stay smooth. */
enum { EDGE_LEVEL = 128, LOWEST_EDGE_LEVEL = 24, RANGE_STEPS = 4 };

#define LEAST_VISIBLE_SIZE 0.01f
#define THIN_OUTLINE 0.0625f /* In ems: half of the usual gap between letters. */
/* A fit with bars rounds the picture to whole pixels, which stretches it by up to this share of its size. */
#define UNSEEN_STRETCH 0.005f

typedef enum layer_kind { SHADOWS, OUTLINES, LETTERS } layer_kind;

/* One of the three layers of a block. */
typedef struct layer {
    cop_queue *queue;
    cop_glyph_cache *cache;
    const cop_text_block *block;
    const cop_text_paint *paint;
    const cop_pen *pen;
    cop_transform to_pixels; /* From the block's space. */
    float scale;             /* Pixels a unit. */
    float raster_size;       /* Pixels an em. */
    bool snaps;              /* To whole pixels. */
    cop_vec2 corner;
    bool flattens;

    layer_kind kind;
    cop_color color;       /* The ink, but for letters that have their own. */
    cop_color drawn_color; /* That, premultiplied and with the pen's. */
    float outline;
    cop_vec2 offset;
} layer;

/* How the glyphs of one face are drawn in a layer. */
typedef struct setting {
    const cop_face *face;
    cop_glyph_style style;
    float texel; /* In units. */
} setting;

static uint16_t in_steps(float value, float steps) {
    float rounded = value > 0 ? COP_MAX(value * steps + 0.5f, 1) : 0;
    return (uint16_t)rounded;
}

static setting setting_for(const layer *self, const cop_face *face) {
    float size = self->block->style.size;
    float wanted = face->info.pixelated ? fmaxf(roundf(fminf(size, COP_MAX_GLYPH_SIZE)), 1) : self->raster_size;
    /* An outline too thick to rasterise at full size is smooth enough to stretch. */
    float most = self->outline > 0 ? fmaxf(COP_MAX_OUTLINE_RADIUS * size / self->outline, 1) : wanted;
    float pixels = face->sheets ? face->units_per_em : fminf(wanted, most);
    bool exact = self->snaps && !face->sheets && !face->info.pixelated && self->scale * size <= COP_MAX_GLYPH_SIZE;
    cop_glyph_style style = {
        .size = face->sheets ? 0 : in_steps(pixels, COP_SIZE_STEPS),
        .radius = in_steps(fminf(self->outline * pixels / size, COP_MAX_OUTLINE_RADIUS), COP_RADIUS_STEPS),
        .hinted = exact && wanted <= MAX_HINTED_SIZE && wanted <= most,
        .phased = exact && wanted <= MAX_PHASED_SIZE && wanted <= most && !face->info.has_color,
    };
    return (setting){face, style, size / pixels};
}

static float to_whole_pixels(const layer *self, float length) {
    return self->snaps ? floorf(length * self->scale + 0.5f) / self->scale : length;
}

static float to_whole_rows(const layer *self, float length) {
    float scale = fabsf(self->to_pixels.d);
    return self->snaps ? floorf(length * scale + 0.5f) / scale : length;
}

/* Straight. */
static cop_color ink_of(const layer *self, const cop_placed_glyph *glyph, bool colored) {
    if (self->kind != LETTERS) {
        return self->color;
    }
    const cop_placed_grapheme *grapheme = &self->block->layout.graphemes[glyph->grapheme];
    cop_color color = grapheme->in_span ? grapheme->color : self->color;
    return colored ? (cop_color){255, 255, 255, color.a} : color;
}

/* What the shader would make of a premultiplied colour. */
static cop_color flashed(cop_color color, cop_color flash) {
    cop_color full = cop_pixel_premultiply((cop_color){flash.r, flash.g, flash.b, color.a});
    return flash.a ? cop_color_mix(color, full, (float)flash.a / 255) : color;
}

static cop_color drawn_color(const layer *self, cop_color ink) {
    return cop_color_multiply(self->pen->color, cop_color_premultiply(ink));
}

/* The look has its texels and its ink, and for a distance field what that needs in place of a flash. */
static COP_INLINE void queue_glyph(const layer *self, cop_rect box, uint32_t texture, cop_look look, uint32_t needs) {
    if (self->flattens) {
        cop_instance quad = cop_instance_make(&self->pen->transform, box);
        quad.look = look;
        cop_flatten_add(self->queue, quad, texture, needs, (uint8_t)self->kind);
        return;
    }
    look.color =
        cop_color_bits(look.color) == cop_color_bits(self->color) ? self->drawn_color : drawn_color(self, look.color);
    if (needs & COP_NEEDS_DISTANCE) {
        look.color = flashed(look.color, self->pen->flash);
    } else {
        look.flash = self->pen->flash;
    }
    cop_queue_look(self->queue, self->pen, box, texture, look, needs);
}

static COP_INLINE void queue_picture(const layer *self, cop_color ink, const cop_glyph_picture *picture, cop_vec2 at,
                                     float texel) {
    const cop_image *image = picture->image;
    if (image) {
        cop_rect box = {at.x + (float)picture->left * texel, at.y + (float)picture->top * texel,
                        (float)image->width * texel, (float)image->height * texel};
        cop_look look = {(uint16_t)image->x, (uint16_t)image->y, (uint16_t)(image->x + image->width),
                         (uint16_t)(image->y + image->height), ink};
        queue_glyph(self, box, image->texture, look, 0);
    }
}

static const cop_glyph_picture *pictures_of(const layer *self, const setting *how, const cop_placed_glyph *glyph) {
    const cop_glyph_picture *pictures = cop_glyph_cache_get(self->cache, how->face, glyph->number, &how->style);
    self->queue->core->starved |= !pictures;
    return pictures;
}

static void queue_rasterised(const layer *self, const setting *how, const cop_placed_glyph *glyph, cop_vec2 origin) {
    const cop_glyph_picture *picture = pictures_of(self, how, glyph);
    if (!picture) {
        return;
    }
    cop_vec2 at = {0, glyph->pen.y == 0 ? 0 : to_whole_rows(self, glyph->pen.y)};
    if (how->style.phased) {
        long thirds = lrintf(glyph->pen.x * self->scale * COP_GLYPH_PHASES);
        long phase = (thirds % COP_GLYPH_PHASES + COP_GLYPH_PHASES) % COP_GLYPH_PHASES;
        picture += phase;
        at.x = ((float)thirds - (float)phase) / COP_GLYPH_PHASES / self->scale;
    } else if (how->face->info.pixelated) {
        at.x = to_whole_pixels(self, roundf(glyph->pen.x / how->texel) * how->texel);
    } else {
        at.x = to_whole_pixels(self, glyph->pen.x);
    }
    queue_picture(self, ink_of(self, glyph, picture->colored), picture, (cop_vec2){origin.x + at.x, origin.y + at.y},
                  how->texel);
}

static void queue_from_sheet(const layer *self, const setting *how, const cop_placed_glyph *glyph, cop_vec2 origin) {
    const cop_bmfont *font = &how->face->bitmap;
    const cop_bmfont_glyph *part = &font->glyphs[glyph->number];
    const cop_image *sheet = how->face->sheets[part->sheet];
    cop_rect box = {origin.x + to_whole_pixels(self, glyph->pen.x + part->offset.x * how->texel),
                    origin.y + to_whole_rows(self, (part->offset.y - font->base) * how->texel),
                    (float)part->width * how->texel, (float)part->height * how->texel};
    cop_look look = {(uint16_t)(sheet->x + part->x), (uint16_t)(sheet->y + part->y),
                     (uint16_t)(sheet->x + part->x + part->width), (uint16_t)(sheet->y + part->y + part->height)};
    look.color = ink_of(self, glyph, false);
    if (font->distance_range > 0) {
        float edge = EDGE_LEVEL - 255 * self->outline / how->texel / font->distance_range;
        look.flash = (cop_color){(uint8_t)fmaxf(edge, LOWEST_EDGE_LEVEL),
                                 (uint8_t)cop_clamp(font->distance_range * RANGE_STEPS + 0.5f, 1, 255)};
        queue_glyph(self, box, sheet->texture, look, COP_NEEDS_DISTANCE);
    } else if (how->style.radius == 0) {
        queue_glyph(self, box, sheet->texture, look, COP_NEEDS_CLAMP);
    } else {
        const cop_glyph_picture *picture = pictures_of(self, how, glyph);
        if (picture) {
            queue_picture(self, look.color, picture, (cop_vec2){box.x, box.y}, how->texel);
        }
    }
}

/* The left end of a line's baseline. Each line is moved as a whole, so text keeps its shape as it scrolls. */
static cop_vec2 origin_of(const layer *self, int32_t row) {
    const cop_layout *layout = &self->block->layout;
    const cop_transform *t = &self->to_pixels;
    cop_vec2 corner = self->corner;
    if (self->snaps) {
        corner.x = (floorf(corner.x * t->a + t->tx + 0.5f) - t->tx) / t->a;
        corner.y = (floorf(corner.y * t->d + t->ty + 0.5f) - t->ty) / t->d;
    }
    float baseline = layout->metrics.baseline + (float)row * layout->metrics.line_height;
    return (cop_vec2){corner.x + to_whole_pixels(self, layout->lines[row].x) + to_whole_pixels(self, self->offset.x),
                      corner.y + to_whole_rows(self, baseline) + to_whole_rows(self, self->offset.y)};
}

static bool sees(const layer *self, cop_rect box) {
    cop_instance quad = cop_instance_make(&self->pen->transform, box);
    return cop_queue_sees(self->queue, &quad);
}

static void queue_layer(layer *self, layer_kind kind, cop_color color) {
    self->kind = kind;
    self->color = color;
    self->drawn_color = drawn_color(self, color);
    const cop_layout *layout = &self->block->layout;
    float reach = layout->reach + self->outline;
    setting how = {0};
    for (int32_t row = 0; row < layout->metrics.line_count; row++) {
        const cop_line *line = &layout->lines[row];
        cop_vec2 origin = origin_of(self, row);
        if (!sees(self, (cop_rect){origin.x - reach, origin.y - reach, line->width + 2 * reach, 2 * reach})) {
            continue;
        }
        for (uint32_t i = line->first_glyph; i < line->glyph_end; i++) {
            const cop_placed_glyph *glyph = &layout->glyphs[i];
            if (glyph->grapheme >= self->paint->revealed) {
                continue;
            }
            if (!how.face || glyph->face != how.face) {
                how = setting_for(self, glyph->face);
            }
            if (how.face->sheets) {
                queue_from_sheet(self, &how, glyph, origin);
            } else {
                queue_rasterised(self, &how, glyph, origin);
            }
        }
    }
}

/* Whole sizes at the display's own scale are few, however they are used. */
static bool is_plain(const layer *self) {
    float size = self->block->style.size;
    return self->scale == self->queue->core->pixels_per_unit && size == floorf(size);
}

/* Returns false if the text is too small or too large to draw. */
static bool choose_raster_size(layer *self, cop_seen_size *sizes, size_t size_count) {
    const cop_transform *t = &self->to_pixels;
    cop_core *core = self->queue->core;
    bool upright = t->b == 0 && t->c == 0 && fabsf(fabsf(t->a) - fabsf(t->d)) <= UNSEEN_STRETCH * fabsf(t->a);
    self->scale = upright ? fabsf(t->a) : sqrtf(fmaxf(t->a * t->a + t->b * t->b, t->c * t->c + t->d * t->d));
    float size = self->block->style.size * self->scale;
    if (!(size >= LEAST_VISIBLE_SIZE && isfinite(size))) {
        return false;
    }
    if (upright && size >= 1) {
        self->snaps = is_plain(self) || cop_size_is_steady(sizes, size_count, size, core->frame);
        /* An idle engine must draw once more when the size has settled. */
        if (!self->snaps) {
            cop_request_redraw(core);
        }
    }
    self->raster_size = self->snaps ? fminf(size, COP_MAX_GLYPH_SIZE) : cop_size_rung(size);
    return true;
}

static bool has_shadow(const cop_text_paint *paint) {
    return (paint->shadow_offset.x != 0 || paint->shadow_offset.y != 0) && paint->shadow_color.a > COP_FADED_OUT;
}

static bool has_outline(const cop_text_paint *paint) {
    return paint->outline_width > 0 && paint->outline_color.a > COP_FADED_OUT;
}

/* Whether the letters hide what is behind them. */
static bool letters_cover(const layer *self) {
    const cop_text_content *content = &self->block->content;
    bool cover = self->pen->color.a == 255 && self->pen->blend == COP_BLEND_NORMAL && self->paint->color.a == 255;
    for (size_t i = 0; cover && i < content->span_count; i++) {
        cover = content->spans[i].color.a == 255;
    }
    return cover;
}

/* They do in a bitmap font that has its outline or its shadow painted in. */
static bool bitmaps_overlap(const layer *self) {
    const cop_layout *layout = &self->block->layout;
    for (int32_t row = 0; row < layout->metrics.line_count; row++) {
        float end = -INFINITY;
        for (uint32_t i = layout->lines[row].first_glyph; i < layout->lines[row].glyph_end; i++) {
            const cop_placed_glyph *glyph = &layout->glyphs[i];
            if (!glyph->face->sheets || glyph->face->bitmap.distance_range > 0) {
                return false;
            }
            const cop_bmfont_glyph *part = &glyph->face->bitmap.glyphs[glyph->number];
            float texel = self->block->style.size / glyph->face->units_per_em;
            float start = glyph->pen.x / texel + part->offset.x;
            if (part->width > 0 && start + 0.5f < end) {
                return true;
            }
            end = start + (float)part->width;
        }
    }
    return false;
}

static bool must_flatten(const layer *self) {
    const cop_text_paint *paint = self->paint;
    /* The flash comes after the shader, and a distance field's quad has no room for it. */
    if (self->queue->shading && self->pen->flash.a) {
        return true;
    }
    if (!letters_cover(self)) {
        return has_outline(paint) || has_shadow(paint) || bitmaps_overlap(self);
    }
    /* The outlines of neighbours overlap, and so do their shadows. Thin ones hardly do, and can stay in the batch. */
    bool shadows_overlap = has_shadow(paint) && paint->shadow_color.a < 255 &&
                           paint->outline_width > THIN_OUTLINE * self->block->style.size;
    return has_outline(paint) && (paint->outline_color.a < 255 || shadows_overlap);
}

void cop_queue_block(cop_queue *queue, const cop_pen *pen, const cop_text_block *block, const cop_text_paint *paint,
                     cop_vec2 corner, cop_seen_size *sizes, size_t size_count) {
    layer self = {
        queue,
        &cop_text_service_of(queue->core)->glyphs,
        block,
        paint,
        pen,
        cop_transform_combine(&queue->to_pixels, &pen->transform),
        .corner = corner,
        .outline = paint->outline_width,
    };
    if (pen->color.a == 0 || !choose_raster_size(&self, sizes, size_count)) {
        return;
    }
    uint32_t begun = cop_flatten_begin(queue);
    self.flattens = must_flatten(&self);
    if (has_shadow(paint)) {
        self.offset = paint->shadow_offset;
        queue_layer(&self, SHADOWS, paint->shadow_color);
        self.offset = (cop_vec2){0, 0};
    }
    if (has_outline(paint)) {
        queue_layer(&self, OUTLINES, paint->outline_color);
    }
    self.outline = 0;
    queue_layer(&self, LETTERS, paint->color);
    cop_flatten_end(queue, begun, pen);
}
