/* printf that gives the same text whatever the process's locale is. */
#ifndef COP_BASE_FORMAT_H
#define COP_BASE_FORMAT_H

#include <copra/types.h>
#include <stdarg.h>

/* As vsnprintf in the "C" locale. The buffer is always terminated. */
int cop_vformat(char *buffer, size_t size, const char *format, va_list arguments) COP_PRINTF(3, 0);
int cop_format(char *buffer, size_t size, const char *format, ...) COP_PRINTF(3, 4);

#endif
