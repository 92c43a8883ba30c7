/* Rasterises the strokes of a glyph by each pixel's distance from them, at a ladder of sizes. */
#include "text/stroke_font.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "text/strokes.h"

/* In units of the glyphs' grid. */
#define LINE_HEIGHT 16.0f
#define TOP_MARGIN 1.2f
#define SIDE_MARGIN 1.4f
#define PEN_RADIUS 0.68f

enum { CURVE_PIECES = 6, TAB_SPACES = 4 };

static const int32_t pixel_sizes[] = {10, 12, 14, COP_READY_PIXEL_SIZE, 20, 24, 28, 32, 40, 48, 64, 80, 96, 128, 192};

struct cop_stroke_font {
    cop_images *images;
    cop_image *glyphs[COP_COUNT_OF(pixel_sizes)][COP_GLYPH_COUNT];
};

typedef struct raster {
    cop_bitmap bitmap;
    float scale; /* Pixels a unit. */
} raster;

static void draw_segment(raster *target, cop_vec2 from, cop_vec2 to) {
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

static cop_vec2 read_point(const char **path, float scale) {
    cop_vec2 point = {digit_value((*path)[0]) + SIDE_MARGIN, digit_value((*path)[1]) + TOP_MARGIN};
    *path += 2;
    return cop_vec2_scale(point, scale);
}

static void draw_curve(raster *target, cop_vec2 from, cop_vec2 control, cop_vec2 to) {
    cop_vec2 last = from;
    for (int piece = 1; piece <= CURVE_PIECES; piece++) {
        float t = (float)piece / CURVE_PIECES;
        cop_vec2 next = cop_vec2_lerp(cop_vec2_lerp(from, control, t), cop_vec2_lerp(control, to, t), t);
        draw_segment(target, last, next);
        last = next;
    }
}

static void draw_path(raster *target, const char *path) {
    cop_vec2 pen = read_point(&path, target->scale);
    while (*path) {
        cop_vec2 from = pen;
        if (*path == ' ') {
            path++;
            pen = read_point(&path, target->scale);
        } else if (*path == '~') {
            path++;
            cop_vec2 control = read_point(&path, target->scale);
            pen = read_point(&path, target->scale);
            draw_curve(target, from, control, pen);
        } else {
            pen = read_point(&path, target->scale);
            draw_segment(target, from, pen);
        }
    }
}

static float advance_of(uint32_t glyph) {
    return (float)cop_glyph_shapes[glyph].width + 2 * SIDE_MARGIN;
}

static cop_image *rasterise(cop_images *images, uint32_t glyph, int32_t pixel_size) {
    raster target = {.scale = (float)pixel_size / LINE_HEIGHT};
    cop_cause cause;
    int32_t width = (int32_t)ceilf(advance_of(glyph) * target.scale);
    if (!cop_bitmap_allocate(images->core, &target.bitmap, width, pixel_size, &cause)) {
        return NULL;
    }
    for (int32_t i = 0; i < width * pixel_size; i++) {
        target.bitmap.pixels[i] = (cop_color){255, 255, 255, 0};
    }
    draw_path(&target, cop_glyph_shapes[glyph].path);
    cop_image *image = cop_images_add(images, &target.bitmap, images->default_options);
    cop_bitmap_free(images->core, &target.bitmap);
    if (image) {
        cop_image_hold(image);
    }
    return image;
}

/* The first rung that is not noticeably too small. */
static size_t rung_for(float pixel_size) {
    size_t rung = 0;
    while (rung + 1 < COP_COUNT_OF(pixel_sizes) && (float)pixel_sizes[rung] * 1.05f < pixel_size) {
        rung++;
    }
    return rung;
}

static const cop_image *glyph_image(cop_stroke_font *font, size_t rung, uint32_t glyph) {
    if (!font->glyphs[rung][glyph]) {
        font->glyphs[rung][glyph] = rasterise(font->images, glyph, pixel_sizes[rung]);
    }
    return font->glyphs[rung][glyph];
}

/* Steps past a character, and gives its glyph and its advance. Glyph 0, the space, draws nothing. */
static uint32_t next_glyph(const char **text, float *advance) {
    uint32_t character = cop_utf8_next(text);
    if (character < COP_FIRST_CHARACTER) {
        *advance = character == '\t' ? TAB_SPACES * advance_of(0) : 0;
        return 0;
    }
    uint32_t glyph = COP_MIN(character - COP_FIRST_CHARACTER, COP_MISSING_GLYPH);
    *advance = advance_of(glyph);
    return glyph;
}

/* Steps to the end of the line. */
static float measure_line(const char **text) {
    float width = 0;
    while (**text && **text != '\n') {
        float advance;
        next_glyph(text, &advance);
        width += advance;
    }
    return width;
}

static cop_vec2 measure_in_units(const char *text) {
    cop_vec2 size = {0, 0};
    do {
        size.x = fmaxf(size.x, measure_line(&text));
        size.y += LINE_HEIGHT;
    } while (*text++);
    return size;
}

cop_vec2 cop_stroke_font_measure(const cop_text *text) {
    return cop_vec2_scale(measure_in_units(text->utf8), text->font_size / LINE_HEIGHT);
}

cop_vec2 cop_stroke_text_size(const char *text) {
    return measure_in_units(text);
}

void cop_font_set(cop_stroke_font *font, const cop_text *text, float pixel_size, cop_glyph_fn fn, void *data) {
    size_t rung = rung_for(pixel_size);
    float unit = text->font_size / LINE_HEIGHT;
    float texel = text->font_size / (float)pixel_sizes[rung];
    float share_before = text->align > COP_ALIGN_LEFT ? (float)(text->align - COP_ALIGN_LEFT) / 2 : 0;
    float block_width = share_before > 0 ? measure_in_units(text->utf8).x : 0;
    const char *next = text->utf8;
    float y = 0;
    do {
        const char *end = next;
        float x = (block_width - measure_line(&end)) * share_before;
        while (next < end) {
            float advance;
            uint32_t glyph = next_glyph(&next, &advance);
            const cop_image *image = glyph ? glyph_image(font, rung, glyph) : NULL;
            if (image) {
                fn(image, (cop_rect){x * unit, y, (float)image->width * texel, text->font_size}, data);
            }
            font->images->core->starved |= glyph && !image;
            x += advance;
        }
        y += text->font_size;
    } while (*next++);
}

cop_stroke_font *cop_stroke_font_create(cop_core *core, cop_images *images) {
    cop_stroke_font *font = cop_allocate_zeroed(core, sizeof *font);
    if (!font) {
        return NULL;
    }
    font->images = images;
    for (uint32_t glyph = 1; glyph < COP_GLYPH_COUNT; glyph++) {
        if (!glyph_image(font, rung_for(COP_READY_PIXEL_SIZE), glyph)) {
            cop_stroke_font_destroy(font);
            return NULL;
        }
    }
    cop_core_set_module(core, COP_MODULE_FONT, font);
    return font;
}

void cop_stroke_font_destroy(cop_stroke_font *font) {
    cop_core *core = font->images->core;
    for (size_t rung = 0; rung < COP_COUNT_OF(pixel_sizes); rung++) {
        for (size_t glyph = 0; glyph < COP_GLYPH_COUNT; glyph++) {
            cop_image_let_go(font->images, font->glyphs[rung][glyph]);
        }
    }
    cop_free(core, font, sizeof *font);
    cop_core_set_module(core, COP_MODULE_FONT, NULL);
}
