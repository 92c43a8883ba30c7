/* Powers and logarithms. A table brings the argument close to zero, where a short Taylor series is enough. */
#include "vm/maths.h"
#include "vm/wide.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { STEPS = 32, FIRST_LOG_STEP = 24, EXPONENT_BIAS = 1023, FRACTION_BITS = 52 };

static const wide log_of_two = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/* log(i / 32), for i from 24 to 48. */
static const wide logs[] = {
    {-0x1.269621134db92p-2, -0x1.e0efadd9db02bp-56},
    {-0x1.f991c6cb3b379p-3, -0x1.f665066f980a2p-57},
    {-0x1.a93ed3c8ad9e3p-3, -0x1.bcafa9de97203p-57},
    {-0x1.5bf406b543db2p-3, 0x1.1f5b44c0df7e7p-61},
    {-0x1.1178e8227e47cp-3, 0x1.0e63a5f01c691p-58},
    {-0x1.9335e5d594989p-4, 0x1.478a85704ccb7p-58},
    {-0x1.08598b59e3a07p-4, 0x1.dd7009902bf32p-58},
    {-0x1.0415d89e74444p-5, -0x1.c05cf1d753622p-59},
    {0, 0},
    {0x1.f829b0e7833p-6, 0x1.33e3f04f1ef23p-60},
    {0x1.f0a30c01162a6p-5, 0x1.85f325c5bbacdp-59},
    {0x1.6f0d28ae56b4cp-4, -0x1.906d99184b992p-58},
    {0x1.e27076e2af2e6p-4, -0x1.61578001e0162p-60},
    {0x1.29552f81ff523p-3, 0x1.301771c407dbfp-57},
    {0x1.5ff3070a793d4p-3, -0x1.bc60efafc6f6ep-58},
    {0x1.9525a9cf456b4p-3, 0x1.d904c1d4e2e26p-57},
    {0x1.c8ff7c79a9a22p-3, -0x1.4f689f8434012p-57},
    {0x1.fb9186d5e3e2bp-3, -0x1.caaae64f21acbp-57},
    {0x1.1675cababa60ep-2, 0x1.ce63eab883717p-61},
    {0x1.2e8e2bae11d31p-2, -0x1.8f4cdb95ebdf9p-56},
    {0x1.4618bc21c5ec2p-2, 0x1.f42decdeccf1dp-56},
    {0x1.5d1bdbf5809cap-2, 0x1.4236383dc7fe1p-56},
    {0x1.739d7f6bbd007p-2, -0x1.8c76ceb014b04p-56},
    {0x1.89a3386c1425bp-2, -0x1.29639dfbbf0fbp-56},
    {0x1.9f323ecbf984cp-2, -0x1.a92e513217f5cp-59},
};

/* 2^(i / 32). */
static const wide powers_of_two[STEPS] = {
    {0x1p+0, 0},
    {0x1.059b0d3158574p+0, 0x1.d73e2a475b465p-55},
    {0x1.0b5586cf9890fp+0, 0x1.8a62e4adc610bp-54},
    {0x1.11301d0125b51p+0, -0x1.6c51039449b3ap-54},
    {0x1.172b83c7d517bp+0, -0x1.19041b9d78a76p-55},
    {0x1.1d4873168b9aap+0, 0x1.e016e00a2643cp-54},
    {0x1.2387a6e756238p+0, 0x1.9b07eb6c70573p-54},
    {0x1.29e9df51fdee1p+0, 0x1.612e8afad1255p-55},
    {0x1.306fe0a31b715p+0, 0x1.6f46ad23182e4p-55},
    {0x1.371a7373aa9cbp+0, -0x1.63aeabf42eae2p-54},
    {0x1.3dea64c123422p+0, 0x1.ada0911f09ebcp-55},
    {0x1.44e086061892dp+0, 0x1.89b7a04ef80dp-59},
    {0x1.4bfdad5362a27p+0, 0x1.d4397afec42e2p-56},
    {0x1.5342b569d4f82p+0, -0x1.07abe1db13cadp-55},
    {0x1.5ab07dd485429p+0, 0x1.6324c054647adp-54},
    {0x1.6247eb03a5585p+0, -0x1.383c17e40b497p-54},
    {0x1.6a09e667f3bcdp+0, -0x1.bdd3413b26456p-54},
    {0x1.71f75e8ec5f74p+0, -0x1.16e4786887a99p-55},
    {0x1.7a11473eb0187p+0, -0x1.41577ee04992fp-55},
    {0x1.82589994cce13p+0, -0x1.d4c1dd41532d8p-54},
    {0x1.8ace5422aa0dbp+0, 0x1.6e9f156864b27p-54},
    {0x1.93737b0cdc5e5p+0, -0x1.75fc781b57ebcp-57},
    {0x1.9c49182a3f09p+0, 0x1.c7c46b071f2bep-56},
    {0x1.a5503b23e255dp+0, -0x1.d2f6edb8d41e1p-54},
    {0x1.ae89f995ad3adp+0, 0x1.7a1cd345dcc81p-54},
    {0x1.b7f76f2fb5e47p+0, -0x1.5584f7e54ac3bp-56},
    {0x1.c199bdd85529cp+0, 0x1.11065895048ddp-55},
    {0x1.cb720dcef9069p+0, 0x1.503cbd1e949dbp-56},
    {0x1.d5818dcfba487p+0, 0x1.2ed02d75b3707p-55},
    {0x1.dfc97337b9b5fp+0, -0x1.1a5cd4f184b5cp-54},
    {0x1.ea4afa2a490dap+0, -0x1.e9c23179c2893p-54},
    {0x1.f50765b6e454p+0, 0x1.9d3e12dd8a18bp-54},
};

/* log(2) / 32. The first part is short, so that its multiples are exact. */
static const double log_step_parts[] = {0x1.62e42feep-6, 0x1.a39ef35793c76p-38};

/* For a finite number above zero. */
static wide wide_log(double x) {
    int exponent;
    double fraction = frexp(x, &exponent);
    if (fraction < 0.75) {
        fraction *= 2;
        exponent--;
    }
    double step = nearest_whole(fraction * STEPS);
    double near = step / STEPS;

    /* log(fraction / near) is 2 atanh(ratio). */
    static const double terms[] = {2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9, 2.0 / 11};
    wide ratio = wide_divide(widen(fraction - near), exact_sum(fraction, near));
    double square = ratio.high * ratio.high;
    wide rest = ordered_sum(2 * ratio.high, 2 * ratio.low + ratio.high * square * POLYNOMIAL(square, terms));
    return wide_add(wide_multiply(log_of_two, widen(exponent)), wide_add(logs[(int)step - FIRST_LOG_STEP], rest));
}

static double two_to_the(int exponent) {
    uint64_t bits = (uint64_t)(exponent + EXPONENT_BIAS) << FRACTION_BITS;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

/* Beyond this either way, e^x is infinite or zero. */
static const double largest_exponent = 750;

static double exp_of_wide(wide x) {
    double steps = nearest_whole(x.high * (STEPS / log_of_two.high));
    wide rest = exact_sum(x.high - steps * log_step_parts[0], x.low - steps * log_step_parts[1]);
    int index = (int)((unsigned)(int)steps % STEPS);
    int exponent = ((int)steps - index) / STEPS;

    /* e^rest is 1 + rest.high + tail. */
    static const double terms[] = {1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320};
    double tail = rest.low * (1 + rest.high) + rest.high * rest.high * POLYNOMIAL(rest.high, terms);
    wide power = powers_of_two[index];
    wide linear = exact_product(power.high, rest.high);
    wide sum = ordered_sum(power.high, linear.high);
    double result = sum.high + (sum.low + linear.low + power.low * (1 + rest.high) + power.high * tail);
    /* In two halves, since the whole power may be more than a double can hold. */
    return result * two_to_the(exponent / 2) * two_to_the(exponent - exponent / 2);
}

double vm_exp(double x) {
    if (fabs(x) < largest_exponent) {
        return exp_of_wide(widen(x));
    }
    return x < 0 ? 0 : x * HUGE_VAL;
}

static bool has_finite_log(double x) {
    return x > 0 && x < HUGE_VAL;
}

double vm_log(double x) {
    if (has_finite_log(x)) {
        return wide_log(x).high;
    }
    if (x == 0) {
        return -HUGE_VAL;
    }
    return x < 0 ? NAN : x;
}

double vm_log_in_base(double x, double base) {
    if (has_finite_log(x) && has_finite_log(base) && base != 1) {
        return wide_divide(wide_log(x), wide_log(base)).high;
    }
    return vm_log(x) / vm_log(base);
}

/* By repeated squaring, which is quick for x^3, and rounds rightly where the answer is halfway between two doubles. */
static double whole_power(double base, int exponent) {
    wide power = widen(1);
    wide square = widen(base);
    for (int bits = exponent < 0 ? -exponent : exponent; bits > 0; bits /= 2) {
        if (bits % 2 == 1) {
            power = wide_multiply(power, square);
        }
        if (bits > 1) {
            square = wide_multiply(square, square);
        }
    }
    return exponent < 0 ? wide_divide(widen(1), power).high : power.high;
}

/* The base has no sign. */
static double unsigned_power(double base, double exponent) {
    if (base == 1) {
        return 1;
    }
    if (exponent == 0.5) {
        return sqrt(base);
    }
    /* Within these limits nothing overflows. */
    if (fabs(exponent) <= 32 && exponent == (int)exponent && base > 0x1p-28 && base < 0x1p28) {
        return whole_power(base, (int)exponent);
    }
    if (has_finite_log(base)) {
        wide logarithm = wide_log(base);
        if (fabs(logarithm.high * exponent) < largest_exponent) {
            return exp_of_wide(wide_multiply(logarithm, widen(exponent)));
        }
    }
    return (base > 1) == (exponent > 0) ? HUGE_VAL : 0;
}

double vm_pow(double base, double exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    if (isnan(base) || isnan(exponent)) {
        return NAN;
    }
    double power = unsigned_power(fabs(base), exponent);
    if (copysign(1, base) > 0) {
        return power;
    }
    if (floor(exponent) != exponent) {
        return has_finite_log(-base) ? NAN : power;
    }
    bool is_odd = floor(exponent / 2) != exponent / 2;
    return is_odd ? -power : power;
}
