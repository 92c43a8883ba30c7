/* The peer: the same scenes by hand in SDL 3, as fast as we could make them. Flat arrays, a hand-made atlas, a cull for
 * each sprite and one SDL_RenderGeometryRaw call a frame. The indices never change, and corners share one colour if
 * they can.
 *
 * usage: bench_peer SCENE SECONDS [PICTURE.bmp]    where the picture is of the last frame */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "peer.h"

/* The images lie in a row, with a white square below the first. */
enum { ATLAS_STRIDE = 32, ATLAS_WIDTH = ATLAS_STRIDE * IMAGE_COUNT, ATLAS_HEIGHT = 64, WHITE_TOP = 48, WHITE_SIZE = 4 };

static world make_world(const scene *chosen) {
    static const int quad_indices[] = {0, 1, 2, 0, 2, 3};
    int quads = chosen->count * chosen->quads_each;
    point white = {WHITE_SIZE / 2.0f / ATLAS_WIDTH, (WHITE_TOP + WHITE_SIZE / 2.0f) / ATLAS_HEIGHT};
    world w = {
        .count = chosen->count,
        .positions = allocate((size_t)chosen->count, sizeof(point)),
        .velocities = allocate((size_t)chosen->count, sizeof(point)),
        .shapes = allocate((size_t)quads, sizeof(corners)),
        .texels = allocate((size_t)quads, sizeof(corners)),
        .indices = allocate((size_t)quads, sizeof quad_indices),
        .white_texels = {{white, white, white, white}},
    };
    for (int image = 0; image < IMAGE_COUNT; image++) {
        float left = (float)(image * ATLAS_STRIDE + 1);
        w.image_texels[image] = box(left / ATLAS_WIDTH, 1.0f / ATLAS_HEIGHT, (left + SPRITE_WIDTH) / ATLAS_WIDTH,
                                    (1.0f + SPRITE_HEIGHT) / ATLAS_HEIGHT);
    }
    for (int i = 0; i < quads * 6; i++) {
        w.texels[i / 6] = w.image_texels[0];
        w.indices[i] = i / 6 * 4 + quad_indices[i % 6];
    }
    return w;
}

static void free_world(world *w) {
    free(w->positions);
    free(w->velocities);
    free(w->own);
    free(w->colors);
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
    for (int row = WHITE_TOP; row < WHITE_TOP + WHITE_SIZE; row++) {
        memset(atlas[row], UINT8_MAX, WHITE_SIZE * sizeof atlas[0][0]);
    }
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, ATLAS_WIDTH, ATLAS_HEIGHT);
    SDL_UpdateTexture(texture, NULL, atlas, sizeof atlas[0]);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_LINEAR);
    return texture;
}

static bool save_picture(SDL_Renderer *renderer, const char *path) {
    SDL_Surface *picture = SDL_RenderReadPixels(renderer, NULL);
    bool saved = picture && SDL_SaveBMP(picture, path);
    SDL_DestroySurface(picture);
    return saved;
}

static bool run(SDL_Renderer *renderer, const scene *chosen, double seconds) {
    static const SDL_FColor white = {1, 1, 1, 1};
    /* Presenting offscreen does nothing, so each frame is waited for, as the engine's are. */
    SDL_FunctionPointer finish = SDL_GL_GetProcAddress("glFinish");
    SDL_Texture *atlas = make_atlas(renderer);
    world w = make_world(chosen);
    chosen->set_up(&w);
    bool drawn = finish != NULL;
    int quads = 0;
    for (stopwatch watch = {.seconds = seconds}; drawn && !stopwatch_tick(&watch);) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
        }
        quads = chosen->fill(&w, watch.frame);
        SDL_RenderClear(renderer);
        drawn = SDL_RenderGeometryRaw(renderer, atlas, &w.shapes->at->x, sizeof(point),
                                      w.colors ? w.colors->at : &white, w.colors ? sizeof white : 0, &w.texels->at->x,
                                      sizeof(point), quads * 4, w.indices, quads * 6, sizeof(int));
        SDL_RenderPresent(renderer);
        finish();
    }
    printf("sprites %d\n", quads);
    free_world(&w);
    return drawn;
}

static const scene *find_scene(const char *name) {
    const scene *const lists[] = {flat_scenes, game_scenes};
    for (size_t i = 0; i < SDL_arraysize(lists); i++) {
        for (const scene *each = lists[i]; each->name; each++) {
            if (strcmp(name, each->name) == 0) {
                return each;
            }
        }
    }
    return NULL;
}

int main(int argc, char **argv) {
    const scene *chosen = argc == 3 || argc == 4 ? find_scene(argv[1]) : NULL;
    if (!chosen) {
        fputs("usage: bench_peer SCENE SECONDS [PICTURE.bmp]\n", stderr);
        return EXIT_FAILURE;
    }
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    bool good = SDL_Init(SDL_INIT_VIDEO) &&
                SDL_CreateWindowAndRenderer("peer", SCREEN_WIDTH, SCREEN_HEIGHT, 0, &window, &renderer) &&
                run(renderer, chosen, strtod(argv[2], NULL)) && (argc == 3 || save_picture(renderer, argv[3]));
    if (!good) {
        fprintf(stderr, "bench_peer: %s\n", SDL_GetError());
    }
    SDL_Quit();
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
