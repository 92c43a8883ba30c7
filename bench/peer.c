/* The peer: the same scenes by hand in SDL 3, as fast as we could make them. Flat arrays, a hand-made atlas, a cull for
 * each sprite and one SDL_RenderGeometryRaw call a frame. The indices never change, and all corners share one colour.
 *
 * usage: bench_peer SCENE SECONDS */
#include <SDL3/SDL.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "workload.h"

#define HALF_WIDTH (SPRITE_WIDTH / 2.0f)
#define HALF_HEIGHT (SPRITE_HEIGHT / 2.0f)
/* Of the circle that holds a turning sprite. */
#define RADIUS 22.7f

enum { ATLAS_STRIDE = 32, ATLAS_WIDTH = ATLAS_STRIDE * IMAGE_COUNT, ATLAS_HEIGHT = 64 };

typedef struct corners {
    point at[4];
} corners;

typedef struct tweens {
    float move_time, turn_time; /* From 0 to 2, and to 1. */
    float move_step, turn_step;
    point home, offset;
} tweens;

typedef struct world {
    int count;
    point *positions, *velocities;
    tweens *actors;
    corners *shapes, *texels; /* What is drawn. With one image, the texels are filled once. */
    int *indices;
    corners image_texels[IMAGE_COUNT];
} world;

static bool is_in_view(point centre, float half_width, float half_height) {
    return centre.x > -half_width && centre.x < SCREEN_WIDTH + half_width && centre.y > -half_height &&
           centre.y < SCREEN_HEIGHT + half_height;
}

static corners box(float left, float top, float right, float bottom) {
    return (corners){{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

/* Returns how many quads that adds. */
static int add_upright(corners *shape, point at) {
    if (!is_in_view(at, HALF_WIDTH, HALF_HEIGHT)) {
        return 0;
    }
    *shape = box(at.x - HALF_WIDTH, at.y - HALF_HEIGHT, at.x + HALF_WIDTH, at.y + HALF_HEIGHT);
    return 1;
}

static void set_up_bunnies(world *w) {
    for (int i = 0; i < w->count; i++) {
        bunny made = make_bunny();
        w->positions[i] = made.position;
        w->velocities[i] = made.velocity;
    }
}

static int fill_bunnies(world *w, long frame) {
    (void)frame;
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        move_bunny(&w->positions[i], &w->velocities[i]);
        quads += add_upright(&w->shapes[quads], w->positions[i]);
    }
    return quads;
}

static void set_up_actions(world *w) {
    for (int i = 0; i < w->count; i++) {
        actor made = make_actor();
        w->actors[i] = (tweens){
            0, 0, FRAME_SECONDS / made.move_seconds, FRAME_SECONDS / made.turn_seconds, made.home, made.offset};
    }
}

/* The sine of a share of a full turn, from -0.5 to 0.5: a polynomial is quicker than the C library. */
static float sine_of_turn(float turn) {
    float folded = copysignf(0.25f - fabsf(fabsf(turn) - 0.25f), turn);
    float x = folded * 2 * SDL_PI_F;
    float x2 = x * x;
    return x * (1 + x2 * (-1.0f / 6 + x2 * (1.0f / 120 + x2 * (-1.0f / 5040))));
}

static int fill_actions(world *w, long frame) {
    (void)frame;
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        tweens *a = &w->actors[i];
        a->move_time += a->move_time + a->move_step >= 2 ? a->move_step - 2 : a->move_step;
        a->turn_time += a->turn_time + a->turn_step >= 1 ? a->turn_step - 1 : a->turn_step;
        float along = 1 - fabsf(a->move_time - 1);
        point at = {a->home.x + a->offset.x * along, a->home.y + a->offset.y * along};
        if (is_in_view(at, RADIUS, RADIUS)) {
            float sine = sine_of_turn(0.5f - a->turn_time);
            float cosine = sine_of_turn(fabsf(a->turn_time - 0.5f) - 0.25f);
            point down = {cosine * HALF_WIDTH - sine * HALF_HEIGHT, sine * HALF_WIDTH + cosine * HALF_HEIGHT};
            point up = {cosine * HALF_WIDTH + sine * HALF_HEIGHT, sine * HALF_WIDTH - cosine * HALF_HEIGHT};
            w->shapes[quads++] = (corners){{{at.x - down.x, at.y - down.y},
                                            {at.x + up.x, at.y + up.y},
                                            {at.x + down.x, at.y + down.y},
                                            {at.x - up.x, at.y - up.y}}};
        }
    }
    return quads;
}

static void set_up_static(world *w) {
    for (int i = 0; i < w->count; i++) {
        int column = i / SPRITES_PER_CELL % GRID_COLUMNS;
        int row = i / SPRITES_PER_CELL / GRID_COLUMNS;
        point in_cell = random_point(CELL_WIDTH, CELL_HEIGHT);
        w->positions[i] = (point){(float)(column * CELL_WIDTH) + in_cell.x, (float)(row * CELL_HEIGHT) + in_cell.y};
    }
}

static int fill_static(world *w, long frame) {
    point pan = pan_at(frame);
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        quads += add_upright(&w->shapes[quads], (point){w->positions[i].x - pan.x, w->positions[i].y - pan.y});
    }
    return quads;
}

static void set_up_crowd(world *w) {
    for (int i = 0; i < w->count; i++) {
        w->positions[i] = random_point(SCREEN_WIDTH, SCREEN_HEIGHT);
    }
}

static int fill_crowd(world *w, long frame) {
    (void)frame;
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        quads += add_upright(&w->shapes[quads], w->positions[i]);
    }
    return quads;
}

static int fill_mixed(world *w, long frame) {
    (void)frame;
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        w->texels[quads] = w->image_texels[i % IMAGE_COUNT];
        quads += add_upright(&w->shapes[quads], w->positions[i]);
    }
    return quads;
}

typedef struct scene {
    const char *name;
    int count;
    void (*set_up)(world *w);
    int (*fill)(world *w, long frame);
} scene;

/* For churn the peer only draws. */
static const scene scenes[] = {
    {"bunnies", BUNNY_COUNT, set_up_bunnies, fill_bunnies},
    {"bunnies-bulk", BUNNY_COUNT, set_up_bunnies, fill_bunnies},
    {"actions", ACTOR_COUNT, set_up_actions, fill_actions},
    {"static", GRID_COLUMNS *GRID_ROWS *SPRITES_PER_CELL, set_up_static, fill_static},
    {"mixed", CROWD_COUNT, set_up_crowd, fill_mixed},
    {"churn", CROWD_COUNT, set_up_crowd, fill_crowd},
};

static world make_world(int count) {
    static const int quad_indices[] = {0, 1, 2, 0, 2, 3};
    size_t n = (size_t)count;
    world w = {count,
               allocate(n, sizeof(point)),
               allocate(n, sizeof(point)),
               allocate(n, sizeof(tweens)),
               allocate(n, sizeof(corners)),
               allocate(n, sizeof(corners)),
               allocate(n, sizeof quad_indices)};
    for (int image = 0; image < IMAGE_COUNT; image++) {
        float left = (float)(image * ATLAS_STRIDE + 1);
        w.image_texels[image] = box(left / ATLAS_WIDTH, 1.0f / ATLAS_HEIGHT, (left + SPRITE_WIDTH) / ATLAS_WIDTH,
                                    (1.0f + SPRITE_HEIGHT) / ATLAS_HEIGHT);
    }
    for (int i = 0; i < count * 6; i++) {
        w.texels[i / 6] = w.image_texels[0];
        w.indices[i] = i / 6 * 4 + quad_indices[i % 6];
    }
    return w;
}

static void free_world(world *w) {
    free(w->positions);
    free(w->velocities);
    free(w->actors);
    free(w->shapes);
    free(w->texels);
    free(w->indices);
}

static SDL_Texture *make_atlas(SDL_Renderer *renderer) {
    static uint8_t atlas[ATLAS_HEIGHT][ATLAS_WIDTH][4];
    for (int image = 0; image < IMAGE_COUNT; image++) {
        uint8_t pixels[SPRITE_HEIGHT][SPRITE_WIDTH][4];
        paint_image(image, pixels);
        for (int row = 0; row < SPRITE_HEIGHT; row++) {
            memcpy(atlas[row + 1][image * ATLAS_STRIDE + 1], pixels[row], sizeof pixels[row]);
        }
    }
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, ATLAS_WIDTH, ATLAS_HEIGHT);
    SDL_UpdateTexture(texture, NULL, atlas, sizeof atlas[0]);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_LINEAR);
    return texture;
}

static bool run(SDL_Renderer *renderer, const scene *chosen, double seconds) {
    static const SDL_FColor white = {1, 1, 1, 1};
    /* Presenting offscreen does nothing, so each frame is waited for, as the engine's are. */
    SDL_FunctionPointer finish = SDL_GL_GetProcAddress("glFinish");
    SDL_Texture *atlas = make_atlas(renderer);
    world w = make_world(chosen->count);
    chosen->set_up(&w);
    bool drawn = finish != NULL;
    int quads = 0;
    for (stopwatch watch = {.seconds = seconds}; drawn && !stopwatch_tick(&watch);) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
        }
        quads = chosen->fill(&w, watch.frame);
        SDL_RenderClear(renderer);
        drawn = SDL_RenderGeometryRaw(renderer, atlas, &w.shapes->at->x, sizeof(point), &white, 0, &w.texels->at->x,
                                      sizeof(point), quads * 4, w.indices, quads * 6, sizeof(int));
        SDL_RenderPresent(renderer);
        finish();
    }
    printf("sprites %d\n", quads);
    free_world(&w);
    return drawn;
}

int main(int argc, char **argv) {
    const scene *chosen = NULL;
    for (size_t i = 0; argc == 3 && i < SDL_arraysize(scenes); i++) {
        chosen = strcmp(argv[1], scenes[i].name) == 0 ? &scenes[i] : chosen;
    }
    if (!chosen) {
        fputs("usage: bench_peer SCENE SECONDS\n", stderr);
        return EXIT_FAILURE;
    }
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    bool good = SDL_Init(SDL_INIT_VIDEO) &&
                SDL_CreateWindowAndRenderer("peer", SCREEN_WIDTH, SCREEN_HEIGHT, 0, &window, &renderer) &&
                run(renderer, chosen, strtod(argv[2], NULL));
    if (!good) {
        fprintf(stderr, "bench_peer: %s\n", SDL_GetError());
    }
    SDL_Quit();
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
