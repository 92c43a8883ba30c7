/* Formats as in the "C" locale, and touches neither the process's locale nor another thread's. */
#include "base/format.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#ifdef _WIN32
/* How long the text is that the first `length` bytes of the format make. */
static size_t measure(char *format, size_t length, va_list arguments) {
    char kept = format[length];
    format[length] = '\0';
    va_list again;
    va_copy(again, arguments);
    int made = vsnprintf(NULL, 0, format, again);
    va_end(again);
    format[length] = kept;
    return made < 0 ? 0 : (size_t)made;
}

/* Finds where each real number lies in the text, and puts a full stop for the locale's mark there. */
static bool restore_points(char *text, size_t size, const char *format, va_list arguments, char mark) {
    char *copy = _strdup(format);
    if (!copy) {
        return false;
    }
    for (size_t start = strcspn(copy, "%"); copy[start];) {
        size_t last = start + 1 + strspn(copy + start + 1, "0123456789+-#*. hlLjzt");
        if (!copy[last]) {
            break;
        }
        if (strchr("aAeEfFgG", copy[last])) {
            size_t end = measure(copy, last + 1, arguments);
            for (size_t at = measure(copy, start, arguments); at < end && at < size; at++) {
                if (text[at] == mark) {
                    text[at] = '.';
                }
            }
        }
        start = last + 1 + strcspn(copy + last + 1, "%");
    }
    free(copy);
    return true;
}

/* The printf of msvcrt.dll that takes a locale knows no %zu, and rounds its own way. MinGW's is right, but takes none.
 */
int cop_vformat(char *buffer, size_t size, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(buffer, size, format, again);
    va_end(again);
    char mark = localeconv()->decimal_point[0];
    if (length < 0 || (mark != '.' && !restore_points(buffer, size, format, arguments, mark))) {
        buffer[0] = '\0';
        return -1;
    }
    return length;
}
#else
int cop_vformat(char *buffer, size_t size, const char *format, va_list arguments) {
    buffer[0] = '\0';
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) {
        return -1;
    }
    locale_t before = uselocale(plain);
    int length = vsnprintf(buffer, size, format, arguments);
    uselocale(before);
    freelocale(plain);
    return length;
}
#endif

int cop_format(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = cop_vformat(buffer, size, format, arguments);
    va_end(arguments);
    return length;
}
