/* Rasterises the strokes of a glyph by each pixel's distance from them. */
#include "text/stroke_font.h"

#include "base/numbers.h"
#include "text/strokes.h"

/* In units of the glyphs' grid. With this em, capitals are as tall as those of most fonts. */
#define EM 16.0f
#define SIDE_MARGIN 1.4f
#define PEN_RADIUS 0.68f
#define BASELINE (11 + PEN_RADIUS)
#define ASCENT 13.0f
#define DESCENT 3.0f

enum { CURVE_PIECES = 6 };

struct cop_stroke_font {
    cop_images *images;
    cop_image *glyphs[COP_GLYPH_COUNT]; /* At one pixel a unit. */
};

typedef struct canvas {
    cop_bitmap bitmap;
    float scale; /* Pixels a unit. */
    cop_vec2 pen;
} canvas;

static void draw_segment(const canvas *target, cop_vec2 from, cop_vec2 to) {
    float reach = PEN_RADIUS * target->scale + 0.5f;
    cop_vec2 along = {to.x - from.x, to.y - from.y};
    float length_squared = cop_or(along.x * along.x + along.y * along.y, 1);
    int32_t right = COP_MIN((int32_t)(fmaxf(from.x, to.x) + reach) + 1, target->bitmap.width);
    int32_t bottom = COP_MIN((int32_t)(fmaxf(from.y, to.y) + reach) + 1, target->bitmap.height);
    for (int32_t y = (int32_t)fmaxf(fminf(from.y, to.y) - reach, 0); y < bottom; y++) {
        for (int32_t x = (int32_t)fmaxf(fminf(from.x, to.x) - reach, 0); x < right; x++) {
            cop_vec2 away = {(float)x + 0.5f - from.x, (float)y + 0.5f - from.y};
            float t = cop_clamp_unit((away.x * along.x + away.y * along.y) / length_squared);
            away = (cop_vec2){away.x - along.x * t, away.y - along.y * t};
            uint8_t coverage = cop_unit_to_byte(reach - sqrtf(away.x * away.x + away.y * away.y));
            cop_color *pixel = &target->bitmap.pixels[y * target->bitmap.width + x];
            pixel->a = COP_MAX(pixel->a, coverage);
        }
    }
}

static float digit_value(char digit) {
    return (float)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
}

static cop_vec2 read_point(const canvas *target, const char **path) {
    cop_vec2 point = {digit_value((*path)[0]) + SIDE_MARGIN, digit_value((*path)[1]) - BASELINE};
    *path += 2;
    return cop_vec2_add(cop_vec2_scale(point, target->scale), target->pen);
}

static void draw_curve(const canvas *target, cop_vec2 from, cop_vec2 control, cop_vec2 to) {
    cop_vec2 last = from;
    for (int piece = 1; piece <= CURVE_PIECES; piece++) {
        float t = (float)piece / CURVE_PIECES;
        cop_vec2 next = cop_vec2_lerp(cop_vec2_lerp(from, control, t), cop_vec2_lerp(control, to, t), t);
        draw_segment(target, last, next);
        last = next;
    }
}

static void draw_path(const canvas *target, const char *path) {
    cop_vec2 pen = read_point(target, &path);
    while (*path) {
        cop_vec2 from = pen;
        if (*path == ' ') {
            path++;
            pen = read_point(target, &path);
        } else if (*path == '~') {
            path++;
            cop_vec2 control = read_point(target, &path);
            pen = read_point(target, &path);
            draw_curve(target, from, control, pen);
        } else {
            pen = read_point(target, &path);
            draw_segment(target, from, pen);
        }
    }
}

uint32_t cop_stroke_glyph(uint32_t character) {
    return COP_MIN(character - COP_FIRST_CHARACTER, COP_MISSING_GLYPH);
}

float cop_stroke_advance(uint32_t glyph) {
    return ((float)cop_glyph_shapes[glyph].width + 2 * SIDE_MARGIN) / EM;
}

bool cop_stroke_rasterise(uint32_t glyph, float size, float shift, cop_raster *raster) {
    const char *path = cop_glyph_shapes[glyph].path;
    float scale = size / EM;
    int32_t ascent = (int32_t)ceilf(ASCENT * scale);
    int32_t width = *path ? (int32_t)ceilf(cop_stroke_advance(glyph) * size + shift) : 0;
    if (!cop_raster_begin(raster, 0, -ascent, width, ascent + (int32_t)ceilf(DESCENT * scale))) {
        return false;
    }
    if (raster->width > 0) {
        draw_path(&(canvas){cop_raster_bitmap(raster), scale, {shift - (float)raster->left, -(float)raster->top}},
                  path);
    }
    return true;
}

static float ready_advance(char character) {
    return roundf(cop_stroke_advance(cop_stroke_glyph((uint8_t)character)) * EM);
}

cop_vec2 cop_stroke_text_size(const char *text) {
    cop_vec2 size = {0, EM};
    for (float x = 0; *text; text++) {
        x = *text == '\n' ? 0 : x + ready_advance(*text);
        size = (cop_vec2){fmaxf(size.x, x), size.y + (*text == '\n' ? EM : 0)};
    }
    return size;
}

void cop_stroke_font_set(const cop_stroke_font *font, const char *text, cop_stroke_fn fn, void *data) {
    for (cop_vec2 corner = {0, 0}; *text; text++) {
        const cop_image *image = font->glyphs[cop_stroke_glyph((uint8_t)*text)];
        if (*text == '\n') {
            corner = (cop_vec2){0, corner.y + EM};
            continue;
        }
        if (image) {
            fn(image, (cop_rect){corner.x - 1, corner.y - 1, image->size.x, image->size.y}, data);
        }
        corner.x += ready_advance(*text);
    }
}

static bool make_ready(cop_stroke_font *font, uint32_t glyph, cop_raster *raster) {
    if (!cop_stroke_rasterise(glyph, EM, 0, raster)) {
        return false;
    }
    cop_bitmap bitmap = cop_raster_bitmap(raster);
    font->glyphs[glyph] = cop_images_add(font->images, &bitmap, font->images->default_options);
    if (font->glyphs[glyph]) {
        cop_image_hold(font->glyphs[glyph]);
    }
    return font->glyphs[glyph] != NULL;
}

cop_stroke_font *cop_stroke_font_create(cop_core *core, cop_images *images) {
    cop_stroke_font *font = cop_allocate_zeroed(core, sizeof *font);
    if (!font) {
        return NULL;
    }
    font->images = images;
    cop_raster raster = {core};
    bool made = true;
    for (uint32_t glyph = 1; made && glyph < COP_GLYPH_COUNT; glyph++) {
        made = make_ready(font, glyph, &raster);
    }
    cop_raster_free(&raster);
    if (!made) {
        cop_stroke_font_destroy(font);
        return NULL;
    }
    cop_core_set_module(core, COP_MODULE_FONT, font);
    return font;
}

void cop_stroke_font_destroy(cop_stroke_font *font) {
    cop_core *core = font->images->core;
    for (size_t glyph = 0; glyph < COP_GLYPH_COUNT; glyph++) {
        cop_image_let_go(font->images, font->glyphs[glyph]);
    }
    cop_free(core, font, sizeof *font);
    cop_core_set_module(core, COP_MODULE_FONT, NULL);
}
