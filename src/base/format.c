/* Formats under a private "C" locale, which touches neither the process's locale nor another thread's. */
#include "base/format.h"

#include <locale.h>
#include <stdio.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

int cop_vformat(char *buffer, size_t size, const char *format, va_list arguments) {
    buffer[0] = '\0';
#ifdef _WIN32
    _locale_t plain = _create_locale(LC_ALL, "C");
    va_list again;
    va_copy(again, arguments);
    int length = _vscprintf_l(format, plain, again);
    va_end(again);
    _vsnprintf_l(buffer, size, format, plain, arguments);
    buffer[size - 1] = '\0';
    _free_locale(plain);
#else
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) {
        return -1;
    }
    locale_t before = uselocale(plain);
    int length = vsnprintf(buffer, size, format, arguments);
    uselocale(before);
    freelocale(plain);
#endif
    return length;
}

int cop_format(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = cop_vformat(buffer, size, format, arguments);
    va_end(arguments);
    return length;
}
