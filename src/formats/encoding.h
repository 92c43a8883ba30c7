/* Undoes the ways in which text and bytes are wrapped: character sets, base64 and compression. Results last until the
 * reading ends. `path` and `line` are for a failure's cause. */
#ifndef COP_FORMATS_ENCODING_H
#define COP_FORMATS_ENCODING_H

#include "formats/reading.h"

/* The most that anything may inflate to. */
enum { COP_MAX_INFLATED_BYTES = 1 << 29 };

/* The file as valid UTF-8 with no byte-order mark and no zero byte inside, and "\n" for each line ending. It is taken
 * as UTF-8 unless a byte-order mark or an XML declaration says otherwise. A stray byte, which is part of no character,
 * becomes U+FFFD and is no failure, since it may lie in a comment. */
bool cop_decode_text(cop_reading *reading, const cop_file *file, cop_file *text);
/* The same for a string in a binary file, whose format gives its character set. It is "" on failure. */
const char *cop_decode_string(cop_reading *reading, const char *charset, const cop_file *bytes);
/* Fails if decoded text had a stray byte or a bad escape. Text that names a file, or that a game will see, must pass
 * this. */
bool cop_check_text(cop_reading *reading, const char *path, uint32_t line, const char *text);
/* Spaces and missing padding are allowed. */
bool cop_decode_base64(cop_reading *reading, const char *path, uint32_t line, const char *text, cop_file *bytes);
/* Whether the bytes begin as gzip, zlib or Zstandard data does. */
bool cop_is_compressed(const cop_file *file);
/* Inflates any of those three. More than `limit` bytes is a failure, found without inflating the rest. */
bool cop_inflate(cop_reading *reading, const cop_file *packed, uint32_t line, size_t limit, cop_file *inflated);

/* One way to inflate. It stops once `bytes` has more than `limit`. Returns what went wrong, or null. */
typedef const char *cop_inflater(const cop_core *core, const cop_file *packed, size_t limit, cop_bytes *bytes);
/* For those: room for more, up to one byte past the limit. Returns the same. */
const char *cop_inflate_make_room(const cop_core *core, cop_bytes *bytes, size_t limit);

#endif
