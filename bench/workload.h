/* What the engine and the peer both get: the scenes' numbers, the game logic, the image and the clocks. */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include <copra/types.h>

#define FRAME_SECONDS (1.0f / 60)

enum {
    SCREEN_WIDTH = 1280,
    SCREEN_HEIGHT = 720,
    SPRITE_WIDTH = 26,
    SPRITE_HEIGHT = 37,
    IMAGE_COUNT = 8,

    BUNNY_COUNT = 100000,
    ACTOR_COUNT = 50000,
    CROWD_COUNT = 20000, /* Of the mixed and churn scenes. */
    CHURN_PER_FRAME = 2000,

    GRID_COLUMNS = 40,
    GRID_ROWS = 25,
    CELL_WIDTH = 320,
    CELL_HEIGHT = 288,
    SPRITES_PER_CELL = 100,
};

/* Only the type: the peer does not link with the engine. */
typedef cop_vec2 point;

/* One seeded sequence for the process. */
uint32_t random_below(uint32_t limit);
float random_between(float low, float high);
point random_point(float width, float height);

typedef struct bunny {
    point position, velocity;
} bunny;

bunny make_bunny(void);

/* Gravity, and a bounce off each edge, so that all stay in view. */
static inline void move_bunny(point *position, point *velocity) {
    point next = {position->x + velocity->x * FRAME_SECONDS, position->y + velocity->y * FRAME_SECONDS};
    bool hits_side = (next.x < 0) | (next.x > SCREEN_WIDTH);
    bool hits_end = (next.y < 0) | (next.y > SCREEN_HEIGHT);
    *velocity =
        (point){hits_side ? -velocity->x : velocity->x, hits_end ? -velocity->y : velocity->y + 600 * FRAME_SECONDS};
    *position = (point){hits_side ? position->x : next.x, hits_end ? position->y : next.y};
}

/* It goes by `offset` and back, and turns a full circle, for ever. */
typedef struct actor {
    point home, offset;
    float move_seconds, turn_seconds;
} actor;

actor make_actor(void);
/* How far the view of the static scene has panned. */
point pan_at(long frame);

/* RGBA with straight alpha. Each image has a colour of its own. */
void paint_image(int image, uint8_t pixels[SPRITE_HEIGHT][SPRITE_WIDTH][4]);
/* Writes a PNG of `count` images, one below the other. */
bool write_images(int first, int count, const char *path);

/* Times the frames after a warm-up, for about `seconds`. */
typedef struct stopwatch {
    double seconds;
    double (*other_process_seconds)(void); /* The CPU clock of the process that makes the frames, if it is another. */
    long frame, first_timed_frame;
    double wall_start, cpu_start;
} stopwatch;

/* Call it once a frame. When the time is up it prints the result, for the runner, and returns true. */
bool stopwatch_tick(stopwatch *watch);
double wall_seconds(void);
double thread_seconds(void);
double process_seconds(void);

/* Exits if there is no memory. */
void *allocate(size_t count, size_t size);

#endif
