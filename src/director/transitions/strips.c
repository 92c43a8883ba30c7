/* Transitions in which parts of one picture slide off the other. They move by whole pixels, so they stay sharp. */
#include "director/transitions/moment.h"

enum { DEFAULT_STRIPS = 3 };

/* Covers `place` with the part of the picture that a shift brings there. */
static void draw_part(const cop_moment *moment, const cop_group *picture, cop_rect place, cop_vec2 shift) {
    if (place.width <= 0 || place.height <= 0) {
        return;
    }
    float left = (float)picture->inner.x + place.x - shift.x;
    float top = (float)picture->inner.y + place.y - shift.y;
    cop_look look = {(uint16_t)left, (uint16_t)top, (uint16_t)(left + place.width), (uint16_t)(top + place.height)};
    cop_pen pen = {.transform = COP_IDENTITY, .color = COP_WHITE};
    cop_queue_quad(moment->queue, &pen, place, picture->texture, look, 0);
}

/* Pictures may be translucent, so the lower one is drawn only where the upper one has left. */
static void slide_off(const cop_moment *moment, cop_rect strip, cop_vec2 way) {
    cop_vec2 shift = {roundf(way.x * moment->progress * strip.width), roundf(way.y * moment->progress * strip.height)};
    cop_rect kept =
        cop_rect_intersection(strip, (cop_rect){strip.x + shift.x, strip.y + shift.y, strip.width, strip.height});
    if (kept.width <= 0) {
        kept = (cop_rect){strip.x, strip.y, 0, 0};
    }
    const cop_rect bare[] = {
        {strip.x, shift.y > 0 && kept.height > 0 ? strip.y : kept.y + kept.height, strip.width,
         strip.height - kept.height},
        {shift.x > 0 ? strip.x : kept.x + kept.width, kept.y, strip.width - kept.width, kept.height},
    };
    for (size_t i = 0; i < COP_COUNT_OF(bare); i++) {
        draw_part(moment, &moment->to, bare[i], (cop_vec2){0, 0});
    }
    draw_part(moment, &moment->from, kept, shift);
}

void cop_moment_move_out(const cop_moment *moment) {
    slide_off(moment, (cop_rect){0, 0, moment->size.x, moment->size.y}, moment->way);
}

static float cut(float length, int32_t index, int32_t count) {
    return roundf(length * (float)index / (float)count);
}

void cop_moment_split_rows(const cop_moment *moment) {
    int32_t count = cop_moment_pieces(moment, DEFAULT_STRIPS);
    float first = cop_or(moment->way.x, moment->way.y);
    for (int32_t i = 0; i < count; i++) {
        float top = cut(moment->size.y, i, count);
        cop_rect row = {0, top, moment->size.x, cut(moment->size.y, i + 1, count) - top};
        slide_off(moment, row, (cop_vec2){i % 2 ? -first : first, 0});
    }
}

void cop_moment_split_columns(const cop_moment *moment) {
    int32_t count = cop_moment_pieces(moment, DEFAULT_STRIPS);
    float first = cop_or(moment->way.y, moment->way.x);
    for (int32_t i = 0; i < count; i++) {
        float left = cut(moment->size.x, i, count);
        cop_rect column = {left, 0, cut(moment->size.x, i + 1, count) - left, moment->size.y};
        slide_off(moment, column, (cop_vec2){0, i % 2 ? -first : first});
    }
}
