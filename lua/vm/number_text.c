/* Writes and reads floats. To write one, all of its decimal digits are worked out exactly, and then rounded. */
#include "vm/number_text.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_DIGITS = 792, /* No double has more, and nor has any number halfway between two. */
    GROUP_DIGITS = 9,
    GROUP_BASE = 1000000000,
    FRACTION_BITS = 52,
    LONGEST_TEXT = 512,
};

/* The number 0.digits * 10^point. Its last digit is not a zero. */
typedef struct decimal {
    char digits[MOST_DIGITS];
    int count;
    int point;
} decimal;

typedef struct conversion {
    bool pads_right, pads_with_zeros, keeps_point, is_upper_case;
    char plus; /* What stands before a number with no minus, or 0. */
    int width;
    int precision; /* -1 if none was given. */
    char letter;   /* In lower case. */
} conversion;

typedef struct output {
    char text[LONGEST_TEXT];
    int length;
} output;

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Multiplies a long number, lowest group of digits first, by base^exponent. Returns its new count of groups. */
static int multiply_by_power(uint32_t *groups, int count, uint32_t base, int exponent) {
    while (exponent > 0) {
        uint64_t factor = 1;
        for (; exponent > 0 && factor * base < GROUP_BASE; exponent--) {
            factor *= base;
        }
        uint64_t carry = 0;
        for (int i = 0; i < count; i++) {
            carry += groups[i] * factor;
            groups[i] = (uint32_t)(carry % GROUP_BASE);
            carry /= GROUP_BASE;
        }
        if (carry > 0) {
            groups[count++] = (uint32_t)carry;
        }
    }
    return count;
}

static void drop_last_zeros(decimal *number) {
    while (number->count > 0 && number->digits[number->count - 1] == '0') {
        number->count--;
    }
}

static void expand(double magnitude, decimal *number) {
    int exponent;
    uint64_t mantissa = (uint64_t)(frexp(magnitude, &exponent) * 0x1p53);
    exponent -= FRACTION_BITS + 1;
    for (; exponent < 0 && mantissa % 2 == 0; exponent++) {
        mantissa /= 2;
    }
    uint32_t groups[MOST_DIGITS / GROUP_DIGITS];
    groups[0] = (uint32_t)(mantissa % GROUP_BASE);
    groups[1] = (uint32_t)(mantissa / GROUP_BASE);
    /* To halve is to multiply by five and move the point. */
    int count = multiply_by_power(groups, 2, exponent < 0 ? 5 : 2, abs(exponent));

    number->count = 0;
    while (count-- > 0) {
        for (uint32_t unit = GROUP_BASE / 10; unit > 0; unit /= 10) {
            uint32_t digit = groups[count] / unit % 10;
            if (digit > 0 || number->count > 0) {
                number->digits[number->count++] = (char)('0' + digit);
            }
        }
    }
    number->point = mantissa == 0 ? 1 : number->count + (exponent < 0 ? exponent : 0);
    drop_last_zeros(number);
}

static char digit_at(const decimal *number, int index) {
    return (char)(index >= 0 && index < number->count ? number->digits[index] : '0');
}

/* A tie goes to the even digit. */
static void round_to(decimal *number, int count) {
    if (count >= number->count) {
        return;
    }
    char next = digit_at(number, count);
    bool is_tie = next == '5' && count + 1 == number->count;
    bool goes_up = is_tie ? (digit_at(number, count - 1) - '0') % 2 == 1 : next >= '5';
    number->count = count > 0 ? count : 0;
    if (!goes_up) {
        drop_last_zeros(number);
        return;
    }
    while (number->count > 0 && number->digits[number->count - 1] == '9') {
        number->count--;
    }
    if (number->count > 0) {
        number->digits[number->count - 1]++;
    } else {
        number->digits[number->count++] = '1';
        number->point++;
    }
}

static void put(output *out, char c) {
    out->text[out->length++] = c;
}

static void put_several(output *out, char c, int count) {
    for (int i = 0; i < count; i++) {
        put(out, c);
    }
}

static void put_text(output *out, const char *text) {
    for (; *text; text++) {
        put(out, *text);
    }
}

static void put_exponent(output *out, char letter, int exponent, int least_digits) {
    out->length += snprintf(out->text + out->length, (size_t)(LONGEST_TEXT - out->length), "%c%+.*d", letter,
                            least_digits, exponent);
}

static void put_digits(output *out, const decimal *number, int point, int places, bool keeps_point) {
    for (int i = point > 0 ? 0 : point - 1; i < point; i++) {
        put(out, digit_at(number, i));
    }
    put_several(out, '.', places > 0 || keeps_point);
    for (int i = 0; i < places; i++) {
        put(out, digit_at(number, point + i));
    }
}

static void put_decimal(output *out, double magnitude, const conversion *how) {
    decimal number;
    expand(magnitude, &number);
    int places = how->precision < 0 ? 6 : how->precision;
    bool has_exponent = how->letter == 'e';
    if (how->letter == 'g') {
        int significant = places > 0 ? places : 1;
        round_to(&number, significant);
        has_exponent = number.point < -3 || number.point > significant;
        places = (how->keeps_point ? significant : number.count) - (has_exponent ? 1 : number.point);
    } else {
        round_to(&number, (has_exponent ? 1 : number.point) + places);
    }
    put_digits(out, &number, has_exponent ? 1 : number.point, places, how->keeps_point);
    if (has_exponent) {
        put_exponent(out, 'e', number.point - 1, 2);
    }
}

static void put_hexadecimal(output *out, double magnitude, const conversion *how) {
    enum { ALL_PLACES = FRACTION_BITS / 4 };
    int exponent;
    uint64_t mantissa = (uint64_t)(frexp(magnitude, &exponent) * 0x1p53);
    int places = ALL_PLACES;
    if (how->precision < 0) {
        for (; places > 0 && mantissa % 16 == 0; places--) {
            mantissa /= 16;
        }
    } else if (how->precision < places) {
        places = how->precision;
        uint64_t unit = (uint64_t)1 << 4 * (ALL_PLACES - places);
        mantissa = (mantissa + unit / 2 - 1 + mantissa / unit % 2) / unit;
    }
    for (int place = places; place >= 0; place--) {
        put(out, "0123456789abcdef"[(mantissa >> 4 * place) % 16]);
        put_several(out, '.', place == places && (places > 0 || how->keeps_point));
    }
    put_several(out, '0', how->precision - places);
    put_exponent(out, 'p', magnitude == 0 ? 0 : exponent - 1, 1);
}

/* It stops growing at a size that is far too large for any use. */
static int64_t read_count(const char **text) {
    int64_t count = 0;
    for (; is_digit(**text); ++*text) {
        count = count < INT32_MAX ? count * 10 + (**text - '0') : count;
    }
    return count;
}

static conversion read_conversion(const char *format) {
    conversion how = {.precision = -1};
    for (format++; *format && strchr("-0#+ ", *format); format++) {
        how.pads_right |= *format == '-';
        how.pads_with_zeros |= *format == '0';
        how.keeps_point |= *format == '#';
        if (*format == '+' || (*format == ' ' && !how.plus)) {
            how.plus = *format;
        }
    }
    how.width = (int)read_count(&format);
    if (*format == '.') {
        format++;
        how.precision = (int)read_count(&format);
    }
    how.is_upper_case = *format < 'a';
    how.letter = (char)(how.is_upper_case ? *format - 'A' + 'a' : *format);
    return how;
}

int vm_format_float(char *buffer, size_t size, const char *format, double number) {
    conversion how = read_conversion(format);
    output out = {0};
    if (!isnan(number) && copysign(1, number) < 0) {
        put(&out, '-');
    } else if (how.plus) {
        put(&out, how.plus);
    }
    put_text(&out, isfinite(number) && how.letter == 'a' ? "0x" : "");
    int digits_start = out.length;
    if (!isfinite(number)) {
        put_text(&out, isnan(number) ? "nan" : "inf");
    } else if (how.letter == 'a') {
        put_hexadecimal(&out, fabs(number), &how);
    } else {
        put_decimal(&out, fabs(number), &how);
    }

    if (how.width > out.length) {
        bool with_zeros = how.pads_with_zeros && !how.pads_right && isfinite(number);
        int start = with_zeros ? digits_start : how.pads_right ? out.length : 0;
        size_t padding = (size_t)(how.width - out.length);
        memmove(out.text + start + padding, out.text + start, (size_t)(out.length - start));
        memset(out.text + start, with_zeros ? '0' : ' ', padding);
        out.length = how.width;
    }
    size_t length = (size_t)out.length < size ? (size_t)out.length : size - 1;
    for (size_t i = 0; i < length; i++) {
        char c = out.text[i];
        buffer[i] = (char)(how.is_upper_case && c >= 'a' ? c - 'a' + 'A' : c);
    }
    buffer[length] = '\0';
    return out.length;
}

static bool read_minus(const char **text) {
    bool is_negative = **text == '-';
    *text += is_negative || **text == '+';
    return is_negative;
}

/* Copies the digits that matter, and moves `exponent` to suit. Returns how many it has copied, or -1 if there are no
 * digits at all. */
static int read_digits(const char **text, char *digits, int64_t *exponent) {
    int count = 0;
    bool has_digit = false;
    bool has_point = false;
    for (; is_digit(**text) || (**text == '.' && !has_point); ++*text) {
        if (**text == '.') {
            has_point = true;
            continue;
        }
        has_digit = true;
        *exponent -= has_point;
        if (count == MOST_DIGITS) {
            /* All that matters now is whether the rest is zero. */
            digits[count - 1] = (char)(**text == '0' ? digits[count - 1] : '1');
            ++*exponent;
        } else if (count > 0 || **text != '0') {
            digits[count++] = **text;
        }
    }
    return has_digit ? count : -1;
}

/* strtod rounds exactly on every platform. It is given the number with no decimal point, which follows the locale. */
double vm_parse_float(const char *text, char **end) {
    *end = (char *)text;
    text += strspn(text, " \f\n\r\t\v");
    bool is_negative = read_minus(&text);
    char plain[MOST_DIGITS + 16];
    int64_t exponent = 0;
    int count = read_digits(&text, plain, &exponent);
    if (count < 0) {
        return 0;
    }
    *end = (char *)text;
    if (*text == 'e' || *text == 'E') {
        text++;
        int sign = read_minus(&text) ? -1 : 1;
        if (is_digit(*text)) {
            exponent += sign * read_count(&text);
            *end = (char *)text;
        }
    }
    enum { FAR_OUT_OF_RANGE = 9999 };
    exponent = exponent > FAR_OUT_OF_RANGE ? FAR_OUT_OF_RANGE : exponent;
    exponent = exponent < -FAR_OUT_OF_RANGE ? -FAR_OUT_OF_RANGE : exponent;
    snprintf(plain + count, sizeof plain - (size_t)count, "e%d", (int)exponent);
    double magnitude = count > 0 ? strtod(plain, NULL) : 0;
    return is_negative ? -magnitude : magnitude;
}
