/* Aseprite's blend modes. Their colours are those of the W3C's "Compositing and Blending", and a few more. How they
 * round and how they treat alpha was fitted to pictures that Aseprite exported. */
#include <math.h>

#include "formats/aseprite/ase.h"

enum { FULL = 255, HALF = 128, CHANNELS = 3 };

/* Red, green and blue, from 0 to 1. */
typedef struct tone {
    double of[CHANNELS];
} tone;

static int screen(int back, int front) {
    return back + front - cop_ase_multiply(back, front);
}

static int hard_light(int back, int front) {
    return front < HALF ? cop_ase_multiply(back, 2 * front) : screen(back, 2 * front - FULL);
}

/* It gives no more than one, and nothing divided by nothing is nothing. */
static int divide(int a, int b) {
    if (a == 0) {
        return 0;
    }
    return a >= b ? FULL : (a * FULL + b / 2) / b;
}

static int soft_light(int back_level, int front_level) {
    double back = back_level / (double)FULL;
    double front = front_level / (double)FULL;
    double lifted = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : sqrt(back);
    double result =
        front <= 0.5 ? back - (1 - 2 * front) * back * (1 - back) : back + (2 * front - 1) * (lifted - back);
    return (int)(result * FULL + 0.5);
}

static int blend_channel(cop_ase_blend blend, int back, int front) {
    switch (blend) {
    case COP_ASE_MULTIPLY: return cop_ase_multiply(back, front);
    case COP_ASE_SCREEN: return screen(back, front);
    case COP_ASE_OVERLAY: return hard_light(front, back); /* NOLINT(readability-suspicious-call-argument) */
    case COP_ASE_DARKEN: return COP_MIN(back, front);
    case COP_ASE_LIGHTEN: return COP_MAX(back, front);
    case COP_ASE_COLOR_DODGE: return divide(back, FULL - front);
    case COP_ASE_COLOR_BURN: return FULL - divide(FULL - back, front);
    case COP_ASE_HARD_LIGHT: return hard_light(back, front);
    case COP_ASE_SOFT_LIGHT: return soft_light(back, front);
    case COP_ASE_DIFFERENCE: return COP_MAX(back, front) - COP_MIN(back, front);
    case COP_ASE_EXCLUSION: return back + front - 2 * cop_ase_multiply(back, front);
    case COP_ASE_ADDITION: return COP_MIN(back + front, FULL);
    case COP_ASE_SUBTRACT: return COP_MAX(back - front, 0);
    case COP_ASE_DIVIDE: return divide(back, front);
    default: return front;
    }
}

static tone tone_of(cop_color color) {
    return (tone){{color.r / (double)FULL, color.g / (double)FULL, color.b / (double)FULL}};
}

static double least_of(tone color) {
    return fmin(color.of[0], fmin(color.of[1], color.of[2]));
}

static double most_of(tone color) {
    return fmax(color.of[0], fmax(color.of[1], color.of[2]));
}

static double luminosity_of(tone color) {
    return 0.3 * color.of[0] + 0.59 * color.of[1] + 0.11 * color.of[2];
}

static tone with_luminosity(tone color, tone model) {
    double shift = luminosity_of(model) - luminosity_of(color);
    for (int i = 0; i < CHANNELS; i++) {
        color.of[i] += shift;
    }
    /* A colour that has left the range is pulled toward its grey. */
    double gray = luminosity_of(color);
    double least = least_of(color);
    double most = most_of(color);
    for (int i = 0; i < CHANNELS; i++) {
        if (least < 0 && gray > least) {
            color.of[i] = gray + (color.of[i] - gray) * gray / (gray - least);
        }
        if (most > 1 && most > gray) {
            color.of[i] = gray + (color.of[i] - gray) * (1 - gray) / (most - gray);
        }
    }
    return color;
}

static tone with_saturation(tone color, tone model) {
    double saturation = most_of(model) - least_of(model);
    double least = least_of(color);
    double most = most_of(color);
    tone result = {{0}};
    for (int i = 0; i < CHANNELS && least < most; i++) {
        /* Here Aseprite's pictures depart from the W3C. If red and green tie for the least, red keeps its level, and if
         * green and blue do, green does. */
        bool is_kept = i + 1 < CHANNELS && color.of[i] == least && color.of[i + 1] == least;
        double scaled = color.of[i] == most ? saturation : (color.of[i] - least) * saturation / (most - least);
        result.of[i] = is_kept ? least : scaled;
    }
    return result;
}

static tone blend_tones(cop_ase_blend blend, tone back, tone front) {
    switch (blend) {
    case COP_ASE_HUE: return with_luminosity(with_saturation(front, back), back);
    case COP_ASE_SATURATION: return with_luminosity(with_saturation(back, front), back);
    case COP_ASE_COLOR: return with_luminosity(front, back);
    default: return with_luminosity(back, front);
    }
}

static uint8_t level_of(double value) {
    return (uint8_t)(fmin(fmax(value, 0), 1) * FULL);
}

/* With the front's alpha. */
static cop_color blend_colors(cop_ase_blend blend, cop_color back, cop_color front) {
    if (blend >= COP_ASE_HUE && blend <= COP_ASE_LUMINOSITY) {
        tone result = blend_tones(blend, tone_of(back), tone_of(front));
        return (cop_color){level_of(result.of[0]), level_of(result.of[1]), level_of(result.of[2]), front.a};
    }
    return (cop_color){(uint8_t)blend_channel(blend, back.r, front.r), (uint8_t)blend_channel(blend, back.g, front.g),
                       (uint8_t)blend_channel(blend, back.b, front.b), front.a};
}

/* The front is not clear. */
static cop_color over(cop_color back, cop_color front) {
    int alpha = screen(back.a, front.a);
    return (cop_color){(uint8_t)(back.r + (front.r - back.r) * front.a / alpha),
                       (uint8_t)(back.g + (front.g - back.g) * front.a / alpha),
                       (uint8_t)(back.b + (front.b - back.b) * front.a / alpha), (uint8_t)alpha};
}

static uint8_t level_toward(int from, int to, int share) {
    return (uint8_t)(from + cop_ase_multiply(to - from, share));
}

/* The two have one alpha. */
static cop_color toward(cop_color from, cop_color to, int share) {
    return (cop_color){level_toward(from.r, to.r, share), level_toward(from.g, to.g, share),
                       level_toward(from.b, to.b, share), from.a};
}

void cop_ase_blend_row(cop_color *backdrop, const cop_color *source, size_t count, cop_ase_blend blend,
                       uint8_t opacity) {
    for (size_t i = 0; i < count; i++) {
        cop_color back = backdrop[i];
        cop_color front = source[i];
        front.a = (uint8_t)cop_ase_multiply(front.a, opacity);
        if (front.a == 0) {
            continue;
        }
        if (back.a == 0 || (blend == COP_ASE_NORMAL && front.a == FULL)) {
            backdrop[i] = front;
        } else if (blend == COP_ASE_NORMAL) {
            backdrop[i] = over(back, front);
        } else {
            /* The mode counts for more as the backdrop is more solid, and again as both are. */
            cop_color blended = over(back, blend_colors(blend, back, front));
            cop_color mixed = toward(over(back, front), blended, back.a);
            backdrop[i] = toward(mixed, blended, cop_ase_multiply(back.a, front.a));
        }
    }
}
