/* JPEG, through libjpeg-turbo: baseline or progressive; grey, colour or CMYK. */
#include <setjmp.h>
#include <stdio.h>
/* jpeglib.h needs stdio.h before it, and jerror.h needs jpeglib.h. */
#include <jpeglib.h>
/* */
#include <jerror.h>

#include "base/numbers.h"
#include "formats/bitmap.h"

/* Each scan of a progressive file costs a pass over the image. Encoders write about ten. */
enum { MAX_SCANS = 500 };

typedef struct decoder {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    cop_cause *cause;
    bool size_only;
} decoder;

static void fail(j_common_ptr jpeg) {
    decoder *self = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    cop_cause_set(self->cause, "the JPEG is damaged (%s)", message);
    longjmp(self->escape, 1);
}

/* libjpeg only warns of missing or broken pixel data, and paints the rest grey. Its other warnings are harmless. */
static void judge_warning(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)) {
        fail(jpeg);
    }
}

static void count_scans(j_common_ptr jpeg) {
    decoder *self = jpeg->client_data;
    if (self->jpeg.input_scan_number > MAX_SCANS) {
        cop_cause_set(self->cause, "the JPEG has more than the limit of %d scans", MAX_SCANS);
        longjmp(self->escape, 1);
    }
}

/* Adobe's programs, which write nearly all CMYK files, store each ink inverted. */
static void convert_from_cmyk(cop_bitmap *bitmap, bool inverted) {
    uint8_t flip = inverted ? 0 : 255;
    for (size_t i = 0; i < (size_t)bitmap->width * (size_t)bitmap->height; i++) {
        cop_color inks = bitmap->pixels[i];
        unsigned light = inks.a ^ flip;
        bitmap->pixels[i] =
            (cop_color){cop_byte_multiply(inks.r ^ flip, light), cop_byte_multiply(inks.g ^ flip, light),
                        cop_byte_multiply(inks.b ^ flip, light), 255};
    }
}

static bool read_pixels(const cop_core *core, struct jpeg_decompress_struct *jpeg, bool size_only, cop_bitmap *bitmap,
                        cop_cause *cause) {
    jpeg_read_header(jpeg, TRUE);
    /* Huffman coding spends a bit at least on each block, and a block covers at most 32 by 32 pixels. */
    uint64_t most_pixels = jpeg->arith_code ? UINT64_MAX : (uint64_t)jpeg->src->bytes_in_buffer * 8 * 32 * 32;
    if (!cop_bitmap_check_claim("JPEG", jpeg->image_width, jpeg->image_height, most_pixels, cause) ||
        !cop_bitmap_begin(core, bitmap, jpeg->image_width, jpeg->image_height, size_only, cause)) {
        return false;
    }
    if (size_only) {
        return true;
    }
    bool cmyk = jpeg->jpeg_color_space == JCS_CMYK || jpeg->jpeg_color_space == JCS_YCCK;
    jpeg->out_color_space = cmyk ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = (JSAMPROW)&bitmap->pixels[(size_t)jpeg->output_scanline * (size_t)bitmap->width];
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    if (cmyk) {
        convert_from_cmyk(bitmap, jpeg->saw_Adobe_marker);
    }
    return true;
}

static bool decode_or_escape(decoder *self, const cop_core *core, const uint8_t *bytes, size_t size,
                             cop_bitmap *bitmap) {
    if (setjmp(self->escape)) {
        return false;
    }
    jpeg_create_decompress(&self->jpeg);
    self->jpeg.progress = &self->progress;
    jpeg_mem_src(&self->jpeg, bytes, (unsigned long)size);
    return read_pixels(core, &self->jpeg, self->size_only, bitmap, self->cause);
}

bool cop_jpeg_decode(const cop_core *core, const uint8_t *bytes, size_t size, bool size_only, cop_bitmap *bitmap,
                     cop_cause *cause) {
    decoder self = {.progress.progress_monitor = count_scans, .cause = cause, .size_only = size_only};
    self.jpeg.err = jpeg_std_error(&self.errors);
    self.jpeg.client_data = &self;
    self.errors.error_exit = fail;
    self.errors.emit_message = judge_warning;
    bool decoded = decode_or_escape(&self, core, bytes, size, bitmap);
    jpeg_destroy_decompress(&self.jpeg);
    return decoded;
}
