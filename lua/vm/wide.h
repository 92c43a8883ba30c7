/* Numbers of about 106 bits, each held as the sum of two doubles. They keep a calculation's rounding errors out of the
 * double that it ends with. The parts must stay well short of overflow. */
#ifndef LUA_VM_WIDE_H
#define LUA_VM_WIDE_H

#include <float.h>
#include <stddef.h>

_Static_assert(FLT_EVAL_METHOD == 0, "Doubles must be rounded at each step. On 32-bit x86, use -msse2 -mfpmath=sse.");

/* `high` is the nearest double, and `low` is the rest. */
typedef struct wide {
    double high, low;
} wide;

static inline wide widen(double x) {
    return (wide){x, 0};
}

static inline wide wide_negate(wide x) {
    return (wide){-x.high, -x.low};
}

static inline wide exact_sum(double a, double b) {
    double sum = a + b;
    double b_taken = sum - a;
    return (wide){sum, (a - (sum - b_taken)) + (b - b_taken)};
}

/* Quicker, where the first is known to be the larger. */
static inline wide ordered_sum(double large, double small) {
    double sum = large + small;
    return (wide){sum, small - (sum - large)};
}

/* Two halves of 26 bits, whose products need no rounding. */
static inline wide split_bits(double x) {
    double spread = x * (0x1p27 + 1);
    double high = spread - (spread - x);
    return (wide){high, x - high};
}

static inline wide exact_product(double a, double b) {
    wide x = split_bits(a);
    wide y = split_bits(b);
    double product = a * b;
    return (wide){product, ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

static inline wide wide_add(wide a, wide b) {
    wide sum = exact_sum(a.high, b.high);
    return ordered_sum(sum.high, sum.low + (a.low + b.low));
}

static inline wide wide_subtract(wide a, wide b) {
    return wide_add(a, wide_negate(b));
}

static inline wide wide_multiply(wide a, wide b) {
    wide product = exact_product(a.high, b.high);
    return ordered_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static inline wide wide_divide(wide a, wide b) {
    double quotient = a.high / b.high;
    wide back = exact_product(quotient, b.high);
    double rest = ((a.high - back.high) - back.low) + (a.low - quotient * b.low);
    return ordered_sum(quotient, rest / b.high);
}

/* For numbers below 2^51. The sum has no bits left for a fraction. */
static inline double nearest_whole(double x) {
    return (x + 0x1.8p52) - 0x1.8p52;
}

/* The terms start with that of x^0. They are taken in pairs, which halves the chain of steps that wait for each other.
 */
static inline double polynomial(double x, const double *terms, size_t count) {
    double sum = count % 2 == 1 ? terms[count - 1] : terms[count - 2] + x * terms[count - 1];
#pragma GCC unroll 4
    for (size_t pair = (count - 1) / 2; pair > 0; pair--) {
        sum = sum * (x * x) + (terms[2 * pair - 2] + x * terms[2 * pair - 1]);
    }
    return sum;
}

#define POLYNOMIAL(x, terms) polynomial(x, terms, sizeof(terms) / sizeof *(terms))

#endif
