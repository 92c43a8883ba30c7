/* A small game that uses every part of the engine, and changes its scene again and again. It reports no error. */
#ifndef TESTS_BUSY_GAME_H
#define TESTS_BUSY_GAME_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
/* cmocka.h needs the four above. */
#include <cmocka.h>
#include <copra/copra.h>
#include <stdatomic.h>

/* Set `frames_a_scene`, and leave the rest zero. */
typedef struct busy_game {
    int frames_a_scene;
    bool real_font;   /* Instead of the built-in one. */
    bool many_glyphs; /* More than the glyph cache holds, which takes some 30,000 frames to fill. */
    long frames, scenes, loads, sounds, pixels;
    atomic_long errors, bytes, requests, failing_request;
    char last_error[256];
} busy_game;

/* With no display, and an allocator that counts. */
cop_engine_def busy_game_def(busy_game *game);

#endif
