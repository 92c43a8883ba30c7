/* Floats to text and back, the same in every C library and every locale. */
#ifndef LUA_VM_NUMBER_TEXT_H
#define LUA_VM_NUMBER_TEXT_H

#include <stddef.h>

/* As snprintf with one conversion and nothing else: %a, %e, %f or %g, with a width and a precision below 100. NaN has
 * no sign, since processors do not agree on it. */
int vm_format_float(char *buffer, size_t size, const char *format, double number);

/* As strtod, for decimal numbers alone. */
double vm_parse_float(const char *text, char **end);

#endif
