/* The shared parts of the benchmark's scenes. */
#include "workload.h"

#include <math.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

/* A warm-up is long enough for every buffer to have grown, and for still things to have been noticed. Very slow frames
 * are all rasterising, and need less. */
enum { WARM_UP_FRAMES = 15, MOST_WARM_UP_SECONDS = 2, FEWEST_FRAMES = 3 };

uint32_t random_below(uint32_t limit) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((state >> 32) * limit >> 32);
}

float random_between(float low, float high) {
    enum { STEPS = 1 << 24 };
    return low + (high - low) * (float)random_below(STEPS) / STEPS;
}

point random_point(float width, float height) {
    point result;
    result.x = random_between(0, width);
    result.y = random_between(0, height);
    return result;
}

bunny make_bunny(void) {
    bunny made = {.position = random_point(SCREEN_WIDTH, SCREEN_HEIGHT)};
    made.velocity.x = random_between(-250, 250);
    made.velocity.y = random_between(-100, 100);
    return made;
}

actor make_actor(void) {
    actor made = {.home = random_point(SCREEN_WIDTH, SCREEN_HEIGHT)};
    made.offset.x = random_between(-100, 100);
    made.offset.y = random_between(-100, 100);
    made.move_seconds = random_between(0.5f, 2.5f);
    made.turn_seconds = random_between(1, 4);
    return made;
}

point pan_at(long frame) {
    long steps = frame % ((GRID_COLUMNS * CELL_WIDTH - SCREEN_WIDTH) / 8);
    return (point){(float)(8 * steps), (float)(4 * steps)};
}

static float ellipse_coverage(float x, float y, point centre, point radii) {
    float distance = hypotf((x - centre.x) / radii.x, (y - centre.y) / radii.y);
    return fminf(fmaxf((1 - distance) * fminf(radii.x, radii.y) + 0.5f, 0), 1);
}

void paint_image(int image, uint8_t pixels[SPRITE_HEIGHT][SPRITE_WIDTH][4]) {
    for (int row = 0; row < SPRITE_HEIGHT; row++) {
        for (int column = 0; column < SPRITE_WIDTH; column++) {
            float x = fabsf((float)column + 0.5f - SPRITE_WIDTH / 2.0f);
            float y = (float)row + 0.5f;
            float body = ellipse_coverage(x, y, (point){0, 25}, (point){12, 11});
            float ear = ellipse_coverage(x, y, (point){5, 10}, (point){3.5f, 9});
            float light = (1 - ellipse_coverage(x, y, (point){5, 23}, (point){2, 2})) * (1 - y / 100);
            for (int channel = 0; channel < 3; channel++) {
                pixels[row][column][channel] = (uint8_t)(light * (image >> channel & 1 ? 140.0f : 255.0f));
            }
            pixels[row][column][3] = (uint8_t)(255 * fmaxf(body, ear));
        }
    }
}

bool write_images(int first, int count, const char *path) {
    uint8_t pixels[IMAGE_COUNT][SPRITE_HEIGHT][SPRITE_WIDTH][4];
    for (int i = 0; i < count; i++) {
        paint_image(first + i, pixels[i]);
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = SPRITE_WIDTH,
                     .height = (png_uint_32)(SPRITE_HEIGHT * count),
                     .format = PNG_FORMAT_RGBA};
    return png_image_write_to_file(&png, path, 0, pixels, 0, NULL);
}

static double seconds_of(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double wall_seconds(void) {
    return seconds_of(CLOCK_MONOTONIC);
}

double thread_seconds(void) {
    return seconds_of(CLOCK_THREAD_CPUTIME_ID);
}

double process_seconds(void) {
    return seconds_of(CLOCK_PROCESS_CPUTIME_ID);
}

bool stopwatch_tick(stopwatch *watch) {
    double (*cpu_seconds)(void) = watch->other_process_seconds ? watch->other_process_seconds : process_seconds;
    long frame = watch->frame++;
    if (watch->first_timed_frame == 0 &&
        (frame == 0 || frame == WARM_UP_FRAMES || wall_seconds() - watch->wall_start > MOST_WARM_UP_SECONDS)) {
        watch->first_timed_frame = frame;
        watch->wall_start = wall_seconds();
        watch->cpu_start = cpu_seconds();
    }
    long frames = watch->first_timed_frame > 0 ? frame - watch->first_timed_frame : 0;
    if (frames < FEWEST_FRAMES || wall_seconds() - watch->wall_start < watch->seconds) {
        return false;
    }
    printf("cpu_ms %.6f\n", (cpu_seconds() - watch->cpu_start) * 1000 / (double)frames);
    printf("wall_ms %.6f\n", (wall_seconds() - watch->wall_start) * 1000 / (double)frames);
    struct rusage usage;
    if (!watch->other_process_seconds && getrusage(RUSAGE_SELF, &usage) == 0) {
        printf("peak_mb %.1f\n", (double)usage.ru_maxrss / 1024);
    }
    return true;
}

void *allocate(size_t count, size_t size) {
    void *block = calloc(count, size);
    if (!block) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}
