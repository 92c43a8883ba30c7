/** @file
 *  Ready-made effects, for cop_node_add_effect() on a camera or a subtree.
 *
 *  Each is an ordinary shader: change its uniforms, which are listed here with their defaults, through shader.h.
 *  Distances are in the world's units, so an effect looks the same in a window of any size. Angles are in degrees,
 *  clockwise. A `center` goes from (0, 0) to (1, 1) across the picture and starts in the middle, and the `radius` that
 *  goes with it starts at 0, which means half of the picture's shorter side. */
#ifndef COPRA_EFFECT_H
#define COPRA_EFFECT_H

#include "shader.h"

COP_BEGIN_C

/** The effects, each with its uniforms. */
typedef enum cop_effect_type {
    /** Gaussian. `radius` (12) is how far it spreads, which is three standard deviations. */
    COP_EFFECT_BLUR,
    /** Lightens by a blur of what is brighter than `threshold` (0.6, of 1), times `intensity` (1). `radius` (32) is as
     * for a blur. */
    COP_EFFECT_GLOW,
    /** In order: `brightness` (0) is added, `contrast` (1) and `saturation` (1) multiply, `hue` (0) turns, and `tint`
     *  (white) multiplies. Then, if it is set, the texture `lookup` is applied by `lookup_amount` (1). That is a row of
     *  N squares of N pixels a side: red grows to the right in each, green downward, and blue from square to square. */
    COP_EFFECT_COLOR_GRADE,
    /** Blends towards `tint` (black), from nothing at `inner` (0.4) of the way out to `amount` (0.7) in the corners. */
    COP_EFFECT_VIGNETTE,
    /** Squares whose side is `size` (8). */
    COP_EFFECT_PIXELATE,
    /** Sways by `amplitude` (6), in waves of `wavelength` (120) that travel along `angle` (90, which is down), at
     *  `frequency` (0.5) a second. */
    COP_EFFECT_WAVES,
    /** Rings of `amplitude` (5) and `wavelength` (40) spread from `center` at `frequency` (1) a second, and die away at
     *  `radius`. */
    COP_EFFECT_RIPPLE,
    /** Magnifies by `zoom` (2) at `center`, and by less and less out to `radius`. */
    COP_EFFECT_LENS,
    /** Turns by `angle` (180) at `center`, and by less and less out to `radius`. */
    COP_EFFECT_TWIRL,
    /** Bright things shine, with a tight core and a wide skirt that dies away at `radius` (192). A colour shines more
     *  as its brightest channel goes from `threshold` (0.7) to 1, and starts gently `knee` (0.1) below that.
     *  `intensity` (1) multiplies the light. */
    COP_EFFECT_BLOOM,
} cop_effect_type;

/** Each call compiles a program, and cop_shader_copy() does not. Release it with cop_shader_release(). */
COP_API cop_shader cop_effect_create(cop_engine engine, cop_effect_type type);

COP_END_C
#endif
