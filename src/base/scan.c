/* Checks a number's form, and has the C library round it. The digits go to it with no decimal point, so the locale
 * cannot matter. */
#include "base/scan.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { KEPT_DIGITS = 40, EXACT_DIGITS = 15, HUGE_EXPONENT = 1 << 30 };

typedef struct decimal {
    char digits[KEPT_DIGITS + 32];
    int count;
    int64_t exponent;
    bool any;
} decimal;

static const char *scan_digits(const char *next, bool fraction, decimal *number) {
    for (; cop_is_digit(*next); next++) {
        number->any = true;
        if (number->count == KEPT_DIGITS) {
            number->exponent += !fraction;
            continue;
        }
        number->exponent -= fraction;
        if (number->count > 0 || *next != '0') {
            number->digits[number->count++] = *next;
        }
    }
    return next;
}

static const char *scan_exponent(const char *next, decimal *number) {
    if (*next != 'e' && *next != 'E') {
        return next;
    }
    const char *digit = next + 1 + (next[1] == '-' || next[1] == '+');
    if (!cop_is_digit(*digit)) {
        return next;
    }
    int64_t exponent = 0;
    for (; cop_is_digit(*digit); digit++) {
        exponent = exponent < HUGE_EXPONENT ? exponent * 10 + (*digit - '0') : exponent;
    }
    number->exponent += next[1] == '-' ? -exponent : exponent;
    return digit;
}

static double value_of(decimal *number) {
    if (number->count == 0 || (number->exponent == 0 && number->count <= EXACT_DIGITS)) {
        int64_t whole = 0;
        for (int i = 0; i < number->count; i++) {
            whole = whole * 10 + (number->digits[i] - '0');
        }
        return (double)whole;
    }
    snprintf(number->digits + number->count, sizeof number->digits - (size_t)number->count, "e%lld",
             (long long)number->exponent);
    return strtod(number->digits, NULL);
}

bool cop_scan_number(const char **text, double *number) {
    const char *next = *text + (**text == '-' || **text == '+');
    decimal read;
    read.count = 0;
    read.exponent = 0;
    read.any = false;
    next = scan_digits(next, false, &read);
    if (*next == '.') {
        next = scan_digits(next + 1, true, &read);
    }
    if (!read.any) {
        return false;
    }
    next = scan_exponent(next, &read);
    double value = value_of(&read);
    if (!isfinite(value)) {
        return false;
    }
    *number = **text == '-' ? -value : value;
    *text = next;
    return true;
}

bool cop_parse_number(const char *text, double *number) {
    text = cop_skip_spaces(text);
    return cop_scan_number(&text, number) && *cop_skip_spaces(text) == '\0';
}

bool cop_same_word(const char *a, const char *b) {
    while (*a && cop_lower_case(*a) == cop_lower_case(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}
