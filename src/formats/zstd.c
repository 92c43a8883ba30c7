/* Inflating through Zstandard. */
#include "formats/optional.h"

#ifdef COP_HAS_ZSTD
#include <zstd.h>

static const char *inflate_zstd(const cop_core *core, const cop_file *packed, size_t limit, cop_bytes *bytes) {
    ZSTD_DCtx *context = ZSTD_createDCtx();
    ZSTD_inBuffer in = {packed->bytes, packed->size, 0};
    const char *problem = context ? NULL : "out of memory";
    size_t left = 1;
    while (!problem && left > 0 && bytes->count <= limit && !(problem = cop_inflate_make_room(core, bytes, limit))) {
        ZSTD_outBuffer out = {bytes->items, bytes->capacity, bytes->count};
        left = ZSTD_decompressStream(context, &out, &in);
        bytes->count = (uint32_t)out.pos;
        if (ZSTD_isError(left)) {
            problem = "the compressed data is damaged";
        } else if (left > 0 && in.pos == in.size && out.pos < out.size) {
            problem = "the compressed data is cut short";
        }
    }
    ZSTD_freeDCtx(context);
    return problem;
}

cop_inflater *const cop_zstd_decoder = inflate_zstd;
#else
cop_inflater *const cop_zstd_decoder = NULL;
#endif
