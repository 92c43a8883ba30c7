/* Writes files, and zip archives as PKWARE's note on the format lays them out. */
#include "support/disk.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

static void make_folders(const char *path) {
    char folder[1024];
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0777);
    }
}

static void set_time(const char *path) {
    static time_t now = 1000000000;
    now++;
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){{now, 0}, {now, 0}}, 0), 0);
}

void put_file(const char *path, const void *bytes, size_t size) {
    make_folders(path);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
    set_time(path);
}

void put_text(const char *path, const char *text) {
    put_file(path, text, strlen(text));
}

void put_image(const char *path, int32_t width, int32_t height, cop_color color) {
    size_t count = (size_t)width * (size_t)height;
    cop_color *pixels = malloc(count * sizeof *pixels);
    for (size_t i = 0; i < count; i++) {
        pixels[i] = color;
    }
    make_folders(path);
    write_png(path, width, height, pixels);
    free(pixels);
    set_time(path);
}

static void add_bytes(zip *to, const void *bytes, size_t size) {
    assert_true(to->size + size <= sizeof to->bytes);
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
}

/* `sizes` has a digit for each number: how many bytes it takes, the lowest first. */
static void add_numbers(zip *to, const char *sizes, const size_t *numbers) {
    for (; *sizes; sizes++, numbers++) {
        for (int i = 0; i < *sizes - '0'; i++) {
            add_bytes(to, &(uint8_t){(uint8_t)(*numbers >> 8 * i)}, 1);
        }
    }
}

void put_wave(const char *path, uint32_t samples) {
    static zip wave;
    wave.size = 0;
    add_bytes(&wave, "RIFF", 4);
    add_numbers(&wave, "4", (size_t[]){36 + 2 * (size_t)samples});
    add_bytes(&wave, "WAVEfmt ", 8);
    add_numbers(&wave, "4224422", (size_t[]){16, 1, 1, 8000, 16000, 2, 16});
    add_bytes(&wave, "data", 4);
    add_numbers(&wave, "4", (size_t[]){2 * (size_t)samples});
    for (size_t i = 0; i < samples; i++) {
        add_numbers(&wave, "2", (size_t[]){i * 256});
    }
    put_file(path, wave.bytes, wave.size);
}

static void pack_file(zip *archive, zip *directory, const char *name, const char *path, bool deflated) {
    static uint8_t plain[1 << 14];
    static uint8_t wrapped[1 << 15];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(plain, 1, sizeof plain, file);
    fclose(file);
    uLongf wrapped_size = sizeof wrapped;
    assert_int_equal(compress(wrapped, &wrapped_size, plain, (uLong)size), Z_OK);

    /* zlib puts two bytes before the deflated data, and four after. */
    size_t packed_size = deflated ? wrapped_size - 6 : size;
    size_t shared[] = {20,          1 << 11, deflated ? 8 : 0, 0, 33, crc32(0, plain, (uInt)size),
                       packed_size, size,    strlen(name),     0};
    add_numbers(directory, "42", (size_t[]){0x02014B50, 20});
    add_numbers(directory, "2222244422", shared);
    add_numbers(directory, "22244", (size_t[]){0, 0, 0, 0, archive->size});
    add_bytes(directory, name, strlen(name));
    add_numbers(archive, "4", (size_t[]){0x04034B50});
    add_numbers(archive, "2222244422", shared);
    add_bytes(archive, name, strlen(name));
    add_bytes(archive, deflated ? wrapped + 2 : plain, packed_size);
}

void pack_zip(zip *archive, const char *const *pairs) {
    static zip directory;
    size_t count = 0;
    archive->size = directory.size = 0;
    for (; pairs[2 * count]; count++) {
        pack_file(archive, &directory, pairs[2 * count], pairs[2 * count + 1], count % 2 == 0);
    }
    size_t start = archive->size;
    add_bytes(archive, directory.bytes, directory.size);
    add_numbers(archive, "42222442", (size_t[]){0x06054B50, 0, 0, count, count, directory.size, start, 0});
}
