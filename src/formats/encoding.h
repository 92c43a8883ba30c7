/* Undoes the ways in which text and bytes are wrapped: character sets, base64 and compression. Results last until the
 * reading ends. `path` and `line` are for a failure's cause. */
#ifndef COP_FORMATS_ENCODING_H
#define COP_FORMATS_ENCODING_H

#include "formats/reading.h"

/* The most that anything may inflate to. */
enum { COP_MAX_INFLATED_BYTES = 1 << 29 };

/* The file as valid UTF-8 with no byte-order mark and no zero byte inside, and "\n" for each line ending. It takes
 * UTF-8, UTF-16 and UTF-32, and reads what is none of them as Windows-1252. */
bool cop_decode_text(cop_reading *reading, const cop_file *file, cop_file *text);
/* Spaces and missing padding are allowed. */
bool cop_decode_base64(cop_reading *reading, const char *path, uint32_t line, const char *text, cop_file *bytes);
/* Whether the bytes begin as gzip, zlib or Zstandard data does. */
bool cop_is_compressed(const cop_file *file);
/* Inflates any of those three. More than `limit` bytes is a failure, found without inflating the rest. */
bool cop_inflate(cop_reading *reading, const cop_file *packed, uint32_t line, size_t limit, cop_file *inflated);

#endif
