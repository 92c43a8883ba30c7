/* Turns a block of text into quads: all its shadows, then all its outlines, then its letters, so that no letter is
 * hidden by its neighbour's outline. */
#include "nodes/label_parts.h"

/* Up to this many pixels an em, a third of a pixel shows in the spacing. */
enum { MAX_PHASED_SIZE = 28, MAX_HINTED_SIZE = 48 };
/* The levels of a distance field: that of the edge, and the lowest that an outline can have and stay smooth. */
enum { EDGE_LEVEL = 128, LOWEST_EDGE_LEVEL = 24, RANGE_STEPS = 4 };

#define LEAST_VISIBLE_SIZE 0.01f
/* A fit with bars rounds the picture to whole pixels, which stretches it by up to this share of its size. */
#define UNSEEN_STRETCH 0.005f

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

    bool letters;
    cop_color color; /* Unless it is the letters. */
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

static cop_color ink_of(const layer *self, const cop_placed_glyph *glyph, bool colored) {
    const cop_placed_grapheme *grapheme = &self->block->layout.graphemes[glyph->grapheme];
    cop_color color = grapheme->in_span ? grapheme->color : self->paint->color;
    if (!self->letters) {
        color = self->color;
    } else if (colored) {
        color = (cop_color){255, 255, 255, color.a};
    }
    return cop_color_multiply(self->pen->color, cop_color_premultiply(color));
}

static void queue_picture(const layer *self, cop_pen *pen, const cop_glyph_picture *picture, cop_vec2 at, float texel) {
    const cop_image *image = picture->image;
    if (image) {
        cop_rect box = {at.x + (float)picture->left * texel, at.y + (float)picture->top * texel,
                        (float)image->width * texel, (float)image->height * texel};
        cop_queue_image(self->queue, pen, box, image);
    }
}

static const cop_glyph_picture *pictures_of(const layer *self, const setting *how, const cop_placed_glyph *glyph) {
    const cop_glyph_picture *pictures = cop_glyph_cache_get(self->cache, how->face, glyph->number, how->style);
    self->queue->core->starved |= !pictures;
    return pictures;
}

static void queue_rasterised(const layer *self, const setting *how, const cop_placed_glyph *glyph, cop_vec2 origin,
                             cop_pen *pen) {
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
    pen->color = ink_of(self, glyph, picture->colored);
    queue_picture(self, pen, picture, (cop_vec2){origin.x + at.x, origin.y + at.y}, how->texel);
}

static void queue_from_sheet(const layer *self, const setting *how, const cop_placed_glyph *glyph, cop_vec2 origin,
                             cop_pen *pen) {
    const cop_bmfont *font = &how->face->bitmap;
    const cop_bmfont_glyph *part = &font->glyphs[glyph->number];
    const cop_image *sheet = how->face->sheets[part->sheet];
    cop_rect box = {origin.x + to_whole_pixels(self, glyph->pen.x + part->offset.x * how->texel),
                    origin.y + to_whole_rows(self, (part->offset.y - font->base) * how->texel),
                    (float)part->width * how->texel, (float)part->height * how->texel};
    cop_look look = {(uint16_t)(sheet->x + part->x), (uint16_t)(sheet->y + part->y),
                     (uint16_t)(sheet->x + part->x + part->width), (uint16_t)(sheet->y + part->y + part->height)};
    pen->color = ink_of(self, glyph, false);
    if (font->distance_range > 0) {
        float edge = EDGE_LEVEL - 255 * self->outline / how->texel / font->distance_range;
        cop_pen field = *pen;
        field.flash = (cop_color){(uint8_t)fmaxf(edge, LOWEST_EDGE_LEVEL),
                                  (uint8_t)cop_clamp(font->distance_range * RANGE_STEPS + 0.5f, 1, 255)};
        cop_queue_quad(self->queue, &field, box, sheet->texture, look, COP_NEEDS_DISTANCE);
    } else if (how->style.radius == 0) {
        cop_queue_quad(self->queue, pen, box, sheet->texture, look, COP_NEEDS_CLAMP);
    } else {
        const cop_glyph_picture *picture = pictures_of(self, how, glyph);
        if (picture) {
            queue_picture(self, pen, picture, (cop_vec2){box.x, box.y}, how->texel);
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

static void queue_layer(const layer *self) {
    const cop_layout *layout = &self->block->layout;
    float reach = layout->reach + self->outline;
    cop_pen pen = *self->pen;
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
                queue_from_sheet(self, &how, glyph, origin, &pen);
            } else {
                queue_rasterised(self, &how, glyph, origin, &pen);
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
    if ((paint->shadow_offset.x != 0 || paint->shadow_offset.y != 0) && paint->shadow_color.a > 0) {
        self.color = paint->shadow_color;
        self.offset = paint->shadow_offset;
        queue_layer(&self);
        self.offset = (cop_vec2){0, 0};
    }
    if (paint->outline_width > 0 && paint->outline_color.a > 0) {
        self.color = paint->outline_color;
        queue_layer(&self);
    }
    self.letters = true;
    self.outline = 0;
    queue_layer(&self);
}
