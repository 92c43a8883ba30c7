/* Reading numbers and words from text, whatever the process's locale is. */
#ifndef COP_BASE_SCAN_H
#define COP_BASE_SCAN_H

#include <stdbool.h>

/* Reads a finite decimal number, such as -1.5e3 or .5, and steps past it. Otherwise it leaves `*text` alone. */
bool cop_scan_number(const char **text, double *number);
/* Whether all of `text`, but for spaces around it, is one number. */
bool cop_parse_number(const char *text, double *number);
/* Whether two texts are equal but for the case of ASCII letters. */
bool cop_same_word(const char *a, const char *b);

static inline bool cop_is_space(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

static inline bool cop_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline int cop_lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* -1 for what is no hexadecimal digit. */
static inline int cop_hex_digit(char c) {
    if (cop_is_digit(c)) {
        return c - '0';
    }
    return cop_lower_case(c) >= 'a' && cop_lower_case(c) <= 'f' ? cop_lower_case(c) - 'a' + 10 : -1;
}

static inline const char *cop_skip_spaces(const char *text) {
    while (cop_is_space(*text)) {
        text++;
    }
    return text;
}

#endif
