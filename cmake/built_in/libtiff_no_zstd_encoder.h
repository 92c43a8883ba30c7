/* Comes before libtiff's tif_zstd.c, and makes each of its calls to the encoder fail, so that none is linked. */
#include "tif_config.h"

#ifdef ZSTD_SUPPORT
#include <zstd.h>

#define ZSTD_compressStream(...) ((size_t)-1)
#define ZSTD_createCStream() NULL
#define ZSTD_endStream(...) ((size_t)-1)
#define ZSTD_freeCStream(...) (void)0
#define ZSTD_initCStream(...) ((size_t)-1)
#define ZSTD_maxCLevel() 0
#endif
