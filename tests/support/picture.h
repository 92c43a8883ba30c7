/* Tests that draw: an offscreen engine, small images, and checks of pixels. */
#ifndef TESTS_PICTURE_H
#define TESTS_PICTURE_H

#include "support/support.h"

#define RGB(r, g, b) ((cop_color){r, g, b, 255})
#define BLACK RGB(0, 0, 0)
#define WHITE RGB(255, 255, 255)
#define RED RGB(255, 0, 0)
#define GREEN RGB(0, 255, 0)
#define BLUE RGB(0, 0, 255)

/* restart(), offscreen. The design size defaults to 64 by 64. */
void restart_drawing(cop_engine_def def);
/* Runs a frame in which no time passes, and reads it. */
void snap(void);
/* Of the last snap. */
cop_color pixel(int x, int y);
uint64_t picture_hash(void);

/* Red, green and blue within 2 levels. */
#define assert_pixel(x, y, expected) check_pixel(x, y, expected, __FILE__, __LINE__)
void check_pixel(int x, int y, cop_color expected, const char *file, int line);

cop_texture solid_texture(int32_t width, int32_t height, cop_color color);
/* Writes the file in the test's own folder. */
void write_png(const char *path, int32_t width, int32_t height, const cop_color *pixels);

#endif
