/* Gives each input an engine of its own, and checks that it leaves nothing behind. */
#include "harness.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "assets/files.h"
#include "formats/bitmap.h"
#include "frame/service.h"

/* Filling more would only slow the fuzzer, and running out is worth trying too. */
#define MOST_HELD (64 * MEGABYTE)

enum { MAX_FILES = 8, PAGE_SIDE = 32 };

cop_engine engine;
cop_core *core;
cop_node scene;
char first_error[COP_MESSAGE_SIZE];

static atomic_size_t held;
static atomic_bool refused;
static volatile uint8_t touched;

void give_up(const char *broken, const char *file, int line) {
    fprintf(stderr, "%s:%d: this does not hold: %s\nThe first error: %s\n", file, line, broken, first_error);
    abort();
}

static void *resize(void *block, size_t old_size, size_t new_size, void *user) {
    (void)user;
    CHECK(new_size <= target.largest_request);
    if (new_size > old_size && held + (new_size - old_size) > MOST_HELD) {
        refused = true;
        return NULL;
    }
    held += new_size - old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

bool memory_ran_out(void) {
    return refused;
}

void note_error(const char *message) {
    CHECK(message[0] != '\0');
    if (first_error[0] == '\0') {
        snprintf(first_error, sizeof first_error, "%s", message);
    }
}

static void hear_error(cop_engine from, const char *message, void *user) {
    (void)from, (void)user;
    note_error(message);
}

static void ignore_notice(cop_engine from, const char *message, void *user) {
    (void)from, (void)message, (void)user;
}

bool explained(bool succeeded) {
    CHECK(succeeded || first_error[0] != '\0');
    return succeeded;
}

void touch_bytes(const void *bytes, size_t size) {
    uint8_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum ^= ((const uint8_t *)bytes)[i];
    }
    touched = sum;
}

void touch_text(const char *text) {
    CHECK(text);
    touch_bytes(text, strlen(text));
}

void play(void) {
    cop_engine_step(engine, FRAME);
    cop_engine_step(engine, 2.5);
    cop_engine_step(engine, FRAME);
}

float mounted_density;

void mount_file(const char *name, const void *bytes, size_t size) {
    cop_mount_create(
        engine,
        &(cop_mount_def){.name = name, .bytes = bytes, .size = size, .no_copy = true, .density = mounted_density});
}

static void mount_picture(const char *name, int32_t width, int32_t height, cop_bytes *png) {
    if (png->count == 0) {
        cop_color pixels[PAGE_SIDE * PAGE_SIDE];
        for (size_t i = 0; i < COP_COUNT_OF(pixels); i++) {
            pixels[i] = (cop_color){(uint8_t)(i % 2 * 255), 0, 255, (uint8_t)(255 - i % 4 / 2 * 200)};
        }
        cop_core heap = {.allocator = cop_default_allocator()};
        CHECK(cop_png_encode(&heap, &(cop_bitmap){width, height, pixels}, png, &(cop_cause){""}));
    }
    mount_file(name, png->items, png->count);
}

void mount_files(const char *name, uint8_t *bytes, size_t size) {
    static cop_bytes page;
    static cop_bytes dot;
    mount_picture("page.png", PAGE_SIDE, PAGE_SIDE, &page);
    mount_picture("dot.png", 2, 3, &dot);
    char *start = (char *)bytes;
    for (int i = 1; i < MAX_FILES; i++) {
        char *opening = strstr(start, "\n-- ");
        char *closing = opening ? strstr(opening + strlen("\n-- "), " --\n") : NULL;
        if (!closing) {
            break;
        }
        mount_file(name, start, (size_t)(opening + 1 - start));
        *closing = '\0';
        name = opening + strlen("\n-- ");
        start = closing + strlen(" --\n");
    }
    mount_file(name, start, size - (size_t)(start - (char *)bytes));
}

/* An input can name any path, and must find nothing on this machine. */
static void forget_the_disk(void) {
    cop_files *files = cop_service_obtain(core, &cop_files_service);
    while (files->search->count > 0) {
        cop_search *fewer = cop_search_without(files->search, files->search->places[0]);
        cop_search_let_go(files->search);
        files->search = fewer;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint8_t *copy = calloc(size + 1, 1);
    CHECK(copy);
    memcpy(copy, bytes, size);
    first_error[0] = '\0';
    refused = false;
    engine = cop_engine_create(&(cop_engine_def){
        .display = COP_DISPLAY_NONE,
        .design_size = {320, 180},
        .on_error = hear_error,
        .on_notice = ignore_notice,
        .allocator.resize = resize,
    });
    core = cop_core_of(engine.id);
    CHECK(core);
    forget_the_disk();
    scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);

    target.run(copy, size);

    cop_engine_destroy(engine);
    CHECK(held == 0);
    free(copy);
    return 0;
}
