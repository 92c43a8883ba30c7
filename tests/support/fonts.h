/* Fonts and checks for the tests of text. */
#ifndef TESTS_FONTS_H
#define TESTS_FONTS_H

#include "support/picture.h"

/* From the packages that scripts/setup installs. */
#define LATIN_FILE "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#define CHINESE_FILE "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"
#define ARABIC_FILE "/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf"

/* In ems. Roboto has 2,048 units an em, and rises 1,900 and falls 500. */
#define BUILT_IN_LINE_HEIGHT (2400.0f / 2048)

/* Skips the test if the file is not there. The font takes nothing from the system's. */
cop_font installed_font(const char *path);

/* In "blocks.fnt", of size 10 with lines of 12, each small letter is a white square of 8 that advances 10, from (1, 2).
 * A space advances 5, a full stop 2 and a hyphen 4. */
cop_font block_font(void);
void write_font_file(const char *path, const void *bytes, size_t size);

/* In the scene, by its top left corner. */
cop_node add_label(cop_label_def def);
/* The label's lines, with a bar between each two. */
const char *lines_of(cop_node label);

/* The bounds of the pixels of the last snap that are not black. */
cop_rect ink_bounds(void);
/* How many of them are neither black nor white. */
int grey_pixels(void);
#define assert_box(actual, x, y, width, height) \
    check_box(actual, (cop_rect){x, y, width, height}, #actual, __FILE__, __LINE__)
void check_box(cop_rect actual, cop_rect expected, const char *what, const char *file, int line);

#endif
