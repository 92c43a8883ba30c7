/* Sines, cosines, tangents and their inverses. The argument is brought close to zero, and then goes into a Taylor
 * series. */
#include "vm/maths.h"
#include "vm/wide.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

static const wide half_pi = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

/* All but the last have 33 bits, so that their multiples up to 2^20 are exact. */
static const double half_pi_parts[] = {0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2ep-69, 0x1.b839a252049c1p-104};

/* The bits of 2 / pi, from 64 places before the point. */
static const uint32_t two_over_pi[] = {
    0x00000000, 0x00000000, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041,
    0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e,
    0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b,
    0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d,
    0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046, 0xfc7b6bab,
};

enum { TANGENT_STEPS = 16 };

/* atan(i / 16). */
static const wide arctangents[TANGENT_STEPS + 1] = {
    {0, 0},
    {0x1.ff55bb72cfdeap-5, -0x1.c934d86d23f1dp-60},
    {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
    {0x1.7b97b4bce5b02p-3, 0x1.347b0b4f881cap-58},
    {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
    {0x1.362773707ebccp-2, -0x1.963a544b672d8p-57},
    {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
    {0x1.a64eec3cc23fdp-2, -0x1.24dec1b50b7ffp-56},
    {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
    {0x1.0657e94db30dp-1, -0x1.d5b495f6349e6p-56},
    {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
    {0x1.345f01cce37bbp-1, 0x1.1021137c71102p-55},
    {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
    {0x1.5d58987169b18p-1, 0x1.0028e4bc5e7cap-57},
    {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
    {0x1.819d0b7158a4dp-1, -0x1.bf76229d3b917p-56},
    {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55},
};

/* So many quarter turns, and a rest of at most an eighth of a turn either way. */
typedef struct reduced_angle {
    unsigned quarters;
    wide rest;
} reduced_angle;

static uint32_t bits_of_two_over_pi(int first) {
    uint64_t pair = (uint64_t)two_over_pi[first / 32] << 32 | two_over_pi[first / 32 + 1];
    return (uint32_t)(pair >> (32 - first % 32));
}

/* Multiplies by 2 / pi in integers. The early bits of that would only add whole turns, so they are skipped. */
static reduced_angle reduce_large(double x) {
    enum { WORDS = 6 };
    int exponent;
    uint64_t mantissa = (uint64_t)(frexp(x, &exponent) * 0x1p53);
    int first_bit = 64 + (exponent - 53) - 2;

    /* Highest word first. Its top two bits count the quarter turns. */
    uint32_t product[WORDS] = {0};
    for (int half = 0; half < 2; half++) {
        uint64_t factor = (uint32_t)(mantissa >> 32 * half);
        uint64_t carry = 0;
        for (int i = WORDS - 1 - half; i >= 0; i--) {
            carry += product[i] + factor * bits_of_two_over_pi(first_bit + 32 * (i + half));
            product[i] = (uint32_t)carry;
            carry >>= 32;
        }
    }

    double weight = 0x1p-30;
    double quarters = nearest_whole(product[0] * weight);
    wide fraction = widen(product[0] * weight - quarters);
    for (int i = 1; i < WORDS; i++) {
        weight *= 0x1p-32;
        fraction = wide_add(fraction, widen(product[i] * weight));
    }
    return (reduced_angle){(unsigned)quarters, wide_multiply(fraction, half_pi)};
}

/* For a finite angle with no sign. */
static inline reduced_angle reduce(double x) {
    if (x >= 0x1p20) {
        return reduce_large(x);
    }
    double quarters = nearest_whole(x * (1 / half_pi.high));
    wide coarse = exact_sum(x - quarters * half_pi_parts[0], -quarters * half_pi_parts[1]);
    wide fine = {-quarters * half_pi_parts[2], -quarters * half_pi_parts[3]};
    /* Only close to a multiple of pi / 2 do the last bits of the fine part matter. */
    bool is_close = fabs(coarse.high) < 0x1p-20;
    wide rest = is_close ? wide_add(coarse, fine) : ordered_sum(coarse.high, coarse.low + (fine.high + fine.low));
    return (reduced_angle){(unsigned)quarters, rest};
}

static inline wide small_sine(wide x) {
    static const double terms[] = {-1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
                                   -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000};
    double square = x.high * x.high;
    return ordered_sum(x.high, x.low * (1 - square / 2) + x.high * square * POLYNOMIAL(square, terms));
}

static inline wide small_cosine(wide x) {
    static const double terms[] = {1.0 / 24,        -1.0 / 720,         1.0 / 40320,         -1.0 / 3628800,
                                   1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000};
    wide square = exact_product(x.high, x.high);
    wide start = ordered_sum(1, -square.high / 2);
    double tail = square.high * square.high * POLYNOMIAL(square.high, terms);
    return ordered_sum(start.high, (start.low - square.low / 2 - x.high * x.low) + tail);
}

__attribute__((always_inline)) static inline wide sine_of(reduced_angle angle) {
    wide sine = angle.quarters % 2 == 0 ? small_sine(angle.rest) : small_cosine(angle.rest);
    return angle.quarters % 4 < 2 ? sine : wide_negate(sine);
}

static wide cosine_of(reduced_angle angle) {
    angle.quarters++;
    return sine_of(angle);
}

double vm_sin(double x) {
    return isfinite(x) ? copysign(1, x) * sine_of(reduce(fabs(x))).high : NAN;
}

double vm_cos(double x) {
    return isfinite(x) ? cosine_of(reduce(fabs(x))).high : NAN;
}

double vm_tan(double x) {
    if (!isfinite(x)) {
        return NAN;
    }
    reduced_angle angle = reduce(fabs(x));
    return copysign(1, x) * wide_divide(sine_of(angle), cosine_of(angle)).high;
}

/* For a tangent from 0 to 1. */
static wide arctangent(wide tangent) {
    double step = nearest_whole(tangent.high * TANGENT_STEPS);
    wide near = widen(step / TANGENT_STEPS);
    /* The tangent of the difference between the two angles. */
    wide rest = wide_divide(wide_subtract(tangent, near), wide_add(widen(1), wide_multiply(tangent, near)));
    static const double terms[] = {-1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11};
    double square = rest.high * rest.high;
    rest.low += rest.high * square * POLYNOMIAL(square, terms);
    return wide_add(arctangents[(int)step], rest);
}

/* The angle of a point with those distances from the axes, which is above the x axis, and to the left if so told. */
static double angle_of(wide y, wide x, bool is_left) {
    bool is_steep = y.high > x.high;
    wide small = is_steep ? x : y;
    wide large = is_steep ? y : x;
    double rough = small.high / large.high;
    wide angle = rough < 0x1p-60 ? widen(rough) : arctangent(wide_divide(small, large));
    if (is_steep) {
        angle = wide_subtract(half_pi, angle);
    }
    return is_left ? wide_subtract(wide_add(half_pi, half_pi), angle).high : angle.high;
}

double vm_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) {
        return NAN;
    }
    double up = fabs(y);
    double across = fabs(x);
    double larger = up > across ? up : across;
    if (larger == 0) {
        across = 1;
    } else if (larger == HUGE_VAL) {
        up = up == larger ? 1 : 0;
        across = across == larger ? 1 : 0;
    } else if (larger > 0x1p900 || larger < 0x1p-800) {
        double scale = larger > 1 ? 0x1p-200 : 0x1p400;
        up *= scale;
        across *= scale;
    }
    return copysign(angle_of(widen(up), widen(across), copysign(1, x) < 0), y);
}

/* The third side of a right-angled triangle whose longest is 1. */
static wide other_side(double side) {
    wide square = wide_multiply(exact_sum(1, side), exact_sum(1, -side));
    double root = sqrt(square.high);
    if (root == 0) {
        return widen(0);
    }
    return ordered_sum(root, wide_subtract(square, exact_product(root, root)).high / (2 * root));
}

double vm_asin(double x) {
    return fabs(x) <= 1 ? copysign(angle_of(widen(fabs(x)), other_side(x), false), x) : NAN;
}

double vm_acos(double x) {
    return fabs(x) <= 1 ? angle_of(other_side(x), widen(fabs(x)), x < 0) : NAN;
}
