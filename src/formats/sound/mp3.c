/* MP3, through mpg123, which trims the encoder's delay and padding where the file's LAME header gives them. */
#include "formats/sound/decoder.h"

#ifdef COP_HAS_MPG123
#include <mpg123.h>
#include <stdio.h>

typedef struct mp3 {
    mpg123_handle *library;
} mp3;

static ssize_t read_bytes(void *decoder, void *to, size_t size) {
    return (ssize_t)cop_decoder_take_bytes(decoder, to, size);
}

static off_t seek_bytes(void *decoder, off_t offset, int whence) {
    return cop_decoder_move(decoder, offset, whence) ? (off_t)((cop_decoder *)decoder)->offset : -1;
}

static bool open_mp3(cop_decoder *decoder, cop_cause *cause) {
    /* A frame draws on bits from those before it, and at low rates the default of 4 does not reach back far enough. */
    enum { FRAMES_BEFORE_A_SEEK = 12 };
    mpg123_handle *library = ((mp3 *)decoder->state)->library = mpg123_new(NULL, NULL);
    if (!library) {
        return cop_cause_set(cause, "out of memory");
    }
    mpg123_param(library, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_FLOAT | MPG123_SKIP_ID3V2, 0);
    mpg123_param(library, MPG123_PREFRAMES, FRAMES_BEFORE_A_SEEK, 0);
    long rate = 0;
    int encoding = 0;
    if (mpg123_replace_reader_handle(library, read_bytes, seek_bytes, NULL) != MPG123_OK ||
        mpg123_open_handle(library, decoder) != MPG123_OK ||
        mpg123_getformat(library, &rate, &decoder->channels, &encoding) != MPG123_OK ||
        encoding != MPG123_ENC_FLOAT_32) {
        return cop_cause_set(cause, "the MP3 file is damaged or cut short");
    }
    /* Should a later frame have another format, the library converts it to this one. */
    mpg123_format_none(library);
    mpg123_format(library, rate, decoder->channels, encoding);
    decoder->rate = (int32_t)rate;
    if (decoder->frames == 0 && mpg123_scan(library) == MPG123_OK) {
        decoder->frames = mpg123_length(library);
    }
    return true;
}

static size_t read_mp3(cop_decoder *decoder, float *samples, size_t frames) {
    size_t frame_size = sizeof *samples * (size_t)decoder->channels;
    size_t got = 0;
    for (int result = MPG123_NEW_FORMAT; result == MPG123_NEW_FORMAT && got == 0;) {
        result = mpg123_read(((mp3 *)decoder->state)->library, samples, frames * frame_size, &got);
    }
    return got / frame_size;
}

static bool seek_mp3(cop_decoder *decoder, int64_t frame) {
    return mpg123_seek(((mp3 *)decoder->state)->library, (off_t)frame, SEEK_SET) >= 0;
}

static void close_mp3(cop_decoder *decoder) {
    mpg123_delete(((mp3 *)decoder->state)->library);
}

const cop_codec cop_mp3_codec = {"MP3", sizeof(mp3), false, open_mp3, read_mp3, seek_mp3, close_mp3};
#else
const cop_codec cop_mp3_codec = {"MP3"};
#endif
