/* WebP, lossy or lossless, through libwebp. */
#include "formats/optional.h"

#ifdef COP_HAS_WEBP
#include <webp/decode.h>

static bool fail(VP8StatusCode status, cop_cause *cause) {
    if (status == VP8_STATUS_OUT_OF_MEMORY) {
        return cop_cause_set(cause, "out of memory");
    }
    return cop_cause_set(cause, "the WebP is damaged (%s)",
                         status == VP8_STATUS_NOT_ENOUGH_DATA ? "the file ends early" : "its data is not valid");
}

static bool decode_webp(const cop_core *core, const uint8_t *bytes, size_t size, bool size_only, cop_bitmap *bitmap,
                        cop_cause *cause) {
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config)) {
        return cop_cause_set(cause, "the installed libwebp is not the one that Copra was built for");
    }
    VP8StatusCode status = WebPGetFeatures(bytes, size, &config.input);
    if (status != VP8_STATUS_OK) {
        return fail(status, cause);
    }
    if (config.input.has_animation) {
        return cop_cause_set(cause, "it is an animated WebP; save its frames as a sprite sheet");
    }
    if (!cop_bitmap_begin(core, bitmap, config.input.width, config.input.height, size_only, cause)) {
        return false;
    }
    if (size_only) {
        return true;
    }
    int stride = bitmap->width * (int)sizeof *bitmap->pixels;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = true;
    config.output.u.RGBA = (WebPRGBABuffer){(uint8_t *)bitmap->pixels, stride, (size_t)stride * (size_t)bitmap->height};
    status = WebPDecode(bytes, size, &config);
    WebPFreeDecBuffer(&config.output);
    return status == VP8_STATUS_OK || fail(status, cause);
}

cop_bitmap_decoder *const cop_webp_decoder = decode_webp;
#else
cop_bitmap_decoder *const cop_webp_decoder = NULL;
#endif
