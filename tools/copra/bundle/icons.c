/* Resizes a game's picture for each kind of icon. */
#include "bundle/icons.h"

#include <math.h>
#include <stdlib.h>

#include "messages.h"

/* Android cuts a maskable icon to any shape that holds a circle of this radius, as a share of the icon's side. */
#define SAFE_RADIUS 0.4
/* How much of Apple's icon a cut-out figure takes up. */
#define APPLE_FIGURE 0.85
#define DARKEST_LIGHT 80

const icon_facts icons[ICON_KINDS] = {
    [ICON_SMALL] = {"icon-192.png", 192, "any"},
    [ICON_APPLE] = {"icon-apple.png", 180, NULL},
    [ICON_LARGE] = {"icon-512.png", 512, "any"},
    [ICON_MASKABLE] = {"icon-maskable.png", 512, "maskable"},
};

typedef struct survey {
    bool is_opaque, is_dark;
    double reach; /* How far it goes from its middle, as a share of its side. */
} survey;

static survey survey_picture(const picture *source) {
    survey found = {.is_opaque = true};
    const int side = source->side;
    double alpha = 0;
    double light = 0;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const uint8_t *color = source->pixels[y * side + x].channels;
            double opacity = color[3] / 255.0;
            found.is_opaque = found.is_opaque && color[3] == 255;
            alpha += opacity;
            light += opacity * (0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]);
            if (opacity > 0.25) {
                double across = fabs(x + 0.5 - side / 2.0) + 0.5;
                double down = fabs(y + 0.5 - side / 2.0) + 0.5;
                found.reach = fmax(found.reach, sqrt(across * across + down * down) / side);
            }
        }
    }
    found.is_dark = light < DARKEST_LIGHT * alpha;
    return found;
}

/* How much of an old row or column lies in the new one that starts at `start` and is `step` wide. */
static double share_of(int old, double start, double step) {
    return (fmin(old + 1, start + step) - fmax(old, start)) / step;
}

static int clamp_to_side(int at, int side) {
    return at < 0 ? 0 : at < side ? at : side - 1;
}

/* The mean of what a square covers, so that pixel art stays sharp. `ground` is a colour to put behind the picture and
 * around it. With none, its outermost pixels go on. */
static pixel mean_of(const picture *source, double left, double top, double step, const pixel *ground) {
    double sum[4] = {0};
    for (int y = (int)floor(top); y < top + step; y++) {
        for (int x = (int)floor(left); x < left + step; x++) {
            int row = clamp_to_side(y, source->side);
            int column = clamp_to_side(x, source->side);
            if (ground && (row != y || column != x)) {
                continue;
            }
            const uint8_t *color = source->pixels[row * source->side + column].channels;
            double weight = share_of(y, top, step) * share_of(x, left, step) * color[3] / 255;
            for (int c = 0; c < 4; c++) {
                sum[c] += weight * (c < 3 ? color[c] : 1);
            }
        }
    }
    pixel mean = {{0, 0, 0, ground ? 255 : (uint8_t)lround(255 * sum[3])}};
    for (int c = 0; c < 3 && (ground || sum[3] > 0); c++) {
        mean.channels[c] = (uint8_t)lround(ground ? sum[c] + (1 - sum[3]) * ground->channels[c] : sum[c] / sum[3]);
    }
    return mean;
}

/* How much of the icon's side the picture takes up. An opaque one may lose its corners, as it does on iOS. A cut-out
 * figure is shown whole. */
static double scale_for(icon_kind kind, survey found) {
    if (kind == ICON_MASKABLE) {
        return SAFE_RADIUS / fmax(found.is_opaque ? 0.5 : found.reach, SAFE_RADIUS);
    }
    return kind == ICON_APPLE && !found.is_opaque ? APPLE_FIGURE : 1;
}

void write_icon(const picture *source, icon_kind kind, output *to) {
    static const pixel white = {{255, 255, 255, 255}};
    static const pixel night = {{0x12, 0x14, 0x1F, 255}};
    const survey found = survey_picture(source);
    /* Neither phone shows what is behind an icon: iOS would put black there. */
    bool needs_ground = !found.is_opaque && (kind == ICON_APPLE || kind == ICON_MASKABLE);
    const pixel *ground = !needs_ground ? NULL : found.is_dark ? &white : &night;
    /* A picture that was made small in bytes stays so. */
    const palette colors = found.is_opaque ? palette_of(source) : (palette){0};

    const int side = icons[kind].side;
    const double step = source->side / (side * scale_for(kind, found));
    const double start = source->side / 2.0 - side / 2.0 * step;
    picture icon = {side, calloc((size_t)side * (size_t)side, sizeof(pixel))};
    if (!icon.pixels) {
        to->failed = !complain("out of memory");
        return;
    }
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            pixel mean = mean_of(source, start + x * step, start + y * step, step, ground);
            icon.pixels[y * side + x] = colors.count ? colors.colors[palette_nearest(&colors, mean)] : mean;
        }
    }
    picture_write(&icon, to);
    free(icon.pixels);
}
