/* Each platform's decoders give the same pixels and lengths, and odd MP3 files play. make.sh says what the files hold.
 */
#include <math.h>
#include <stdio.h>

#include "files/inside.h"
#include "formats/optional.h"
#include "platform/files.h"

enum { TONE_FRAMES = 22050, MPEG_1_FRAME = 1152, MOST_FRAMES = 1 << 16 };

static cop_bytes file;
static cop_cause cause;
static float whole[2 * MOST_FRAMES];

static int tear_down(void **state) {
    (void)state;
    cop_array_free(&core, &file);
    return memory.bytes == 0 ? 0 : -1;
}

static void append_file(const char *folder, const char *name) {
    char path[COP_PATH_SIZE];
    snprintf(path, sizeof path, "%s/tests/%s/%s", getenv("COPRA_SOURCE"), folder, name);
    assert_true(cop_file_read(&core, path, &file, &cause));
}

static void take_file(const char *folder, const char *name) {
    file.count = 0;
    append_file(folder, name);
}

static void insert(size_t at, const void *bytes, size_t size) {
    assert_non_null(cop_bytes_extend(&core, &file, size));
    memmove(file.items + at + size, file.items + at, file.count - size - at);
    memcpy(file.items + at, bytes, size);
}

static cop_bitmap decode_image(const char *name) {
    cop_bitmap bitmap;
    take_file("formats/files", name);
    if (!cop_bitmap_decode(&core, file.items, file.count, 0, &bitmap, &cause)) {
        fail_msg("%s: %s", name, cause.text);
    }
    assert_true(bitmap.width == 16 && bitmap.height == 16);
    return bitmap;
}

TEST(each_image_has_the_pixels_of_its_reference) {
    const struct {
        const char *name, *reference;
        bool is_read;
    } images[] = {
        {"arithmetic.jpg", "arithmetic.png", true},
        {"interlaced.gif", "picture.png", true},
        {"picture.aseprite", "picture.png", true},
        {"lossless.webp", "picture.png", cop_webp_decoder},
        {"lossy.webp", "lossy.png", cop_webp_decoder},
        {"lzw.tif", "picture.png", cop_tiff_decoder},
        {"webp.tif", "picture.png", cop_tiff_decoder && cop_webp_decoder},
        {"zstd.tif", "picture.png", cop_tiff_decoder && cop_zstd_decoder},
    };
    for (size_t i = 0; i < COP_COUNT_OF(images); i++) {
        if (!images[i].is_read) {
            print_message("skipped: a file that needs an optional library\n");
            continue;
        }
        cop_bitmap found = decode_image(images[i].name);
        cop_bitmap wanted = decode_image(images[i].reference);
        assert_memory_equal(found.pixels, wanted.pixels, sizeof(cop_color) * 16 * 16);
        cop_bitmap_free(&core, &found);
        cop_bitmap_free(&core, &wanted);
    }
}

static cop_decoder *open_mp3(int64_t known_frames) {
    static cop_decoder decoder;
    if (!cop_mp3_decoder) {
        skip();
    }
    return cop_decoder_open(&decoder, &core, file.items, file.count, known_frames, &cause) ? &decoder : NULL;
}

/* Decodes the file into `whole`, and returns its length. A stream that is opened as a voice opens it must then give the
 * same samples from any place. */
static int64_t decode_mp3(void) {
    cop_decoder *decoder = open_mp3(0);
    assert_non_null(decoder);
    int64_t frames = decoder->frames;
    assert_in_range(frames, 1, MOST_FRAMES);
    assert_int_equal(cop_decoder_read(decoder, whole, (size_t)frames), frames);
    cop_decoder_close(decoder);

    decoder = open_mp3(frames);
    assert_non_null(decoder);
    assert_int_equal(decoder->frames, frames);
    for (int64_t i = 0; i < 60; i++) {
        float part[2 * 64];
        int64_t start = i * 7919 % (frames - 64);
        assert_true(cop_decoder_seek(decoder, start));
        assert_int_equal(cop_decoder_read(decoder, part, 64), 64);
        assert_memory_equal(part, whole + start * decoder->channels, sizeof *part * 64 * (size_t)decoder->channels);
    }
    cop_decoder_close(decoder);
    return frames;
}

/* The samples from `start` on are those of tests/sounds/tone.mp3. A slip of one would be an error of 0.03. */
static void assert_tone(size_t start, size_t channels) {
    for (size_t i = 1000; i < TONE_FRAMES - 1000; i++) {
        for (size_t channel = 0; channel < channels; channel++) {
            double wanted = 0.5 * sin(6.283185307179586 * 440 * (double)i / 44100);
            assert_true(fabs(whole[(start + i) * channels + channel] - wanted) < 0.005);
        }
    }
}

TEST(an_mp3_file_is_sought_exactly_at_any_bit_rate) {
    take_file("formats/files", "free.mp3");
    assert_int_equal(decode_mp3(), TONE_FRAMES);
    for (int i = 1000; i < TONE_FRAMES - 1000; i++) {
        assert_true(fabs(whole[i] - 0.5 * sin(i * (0.05 + i * 0.000004))) < 0.04);
    }
    /* These have no LAME header, so they are as long as their frames: of 24 bytes and 576 samples, and of 209 bytes. */
    take_file("formats/files", "thin.mp3");
    assert_int_equal(decode_mp3(), file.count / 24 * 576);
    take_file("formats/files", "untagged.mp3");
    assert_int_equal(decode_mp3(), (file.count + 100) / 209 * MPEG_1_FRAME);
}

TEST(tags_and_junk_around_an_mp3_file_change_nothing) {
    static const uint8_t zeros[3000];
    static const uint8_t false_header[] = {0xFF, 0xFB, 0x90, 0x00, 1, 2, 3};
    static const char last_tag[128] = "TAGA title";
    take_file("sounds", "tone.mp3");
    const struct {
        bool at_end;
        const void *bytes;
        size_t size;
    } additions[] = {
        {true, last_tag, sizeof last_tag},
        {false, zeros, sizeof zeros},
        {false, false_header, sizeof false_header},
        {false, "ID3\4\0\x10\0\0\0\4\xFF\xFB\x90\0003DI\4\0\x10\0\0\0\4", 24},
        {false, "ID3\3\0\0\0\0\0\0", 10},
        {true, zeros, sizeof zeros},
    };
    for (size_t i = 0; i < COP_COUNT_OF(additions); i++) {
        insert(additions[i].at_end ? file.count : 0, additions[i].bytes, additions[i].size);
        assert_int_equal(decode_mp3(), TONE_FRAMES);
        assert_tone(0, 1);
    }
}

/* LAME has added 576 samples in front, and filled up the last of 21 frames. The second file's header is one more. */
TEST(mp3_files_that_are_joined_play_one_after_the_other) {
    enum { SECOND_START = 22 * MPEG_1_FRAME };
    take_file("sounds", "stereo.mp3");
    append_file("sounds", "tone.mp3");
    assert_int_equal(decode_mp3(), SECOND_START + TONE_FRAMES);
    assert_tone(SECOND_START, 2);

    append_file("formats/files", "thin.mp3");
    assert_null(open_mp3(0));
    assert_contains(cause.text, "its parts differ in their rate");
}

TEST(an_mp3_file_that_is_cut_short_plays_its_whole_frames) {
    take_file("formats/files", "untagged.mp3");
    file.count = 10 * 209 + 100;
    assert_int_equal(decode_mp3(), 10 * MPEG_1_FRAME);
    take_file("sounds", "tone.mp3");
    file.count -= 10;
    assert_int_equal(decode_mp3(), 20 * MPEG_1_FRAME);
    file.count = 100;
    assert_null(open_mp3(0));
    assert_contains(cause.text, "damaged or cut short");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_image_has_the_pixels_of_its_reference),
        CASE(an_mp3_file_is_sought_exactly_at_any_bit_rate),
        CASE(tags_and_junk_around_an_mp3_file_change_nothing),
        CASE(mp3_files_that_are_joined_play_one_after_the_other),
        CASE(an_mp3_file_that_is_cut_short_plays_its_whole_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
