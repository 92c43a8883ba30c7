/* The palette, and the pictures of the pieces. */
#ifndef PUZZLE_LOOK_H
#define PUZZLE_LOOK_H

#include <copra/copra.h>

#include "rules.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define SHEET "sheet.xml"
#define CELL_SIZE 80.0f

#define WHITE ((cop_color){255, 255, 255, 255})
#define FOAM ((cop_color){176, 226, 255, 255})
#define GOLD ((cop_color){255, 214, 80, 255})
#define CORAL ((cop_color){255, 112, 104, 255})
#define NAVY ((cop_color){13, 44, 96, 255})
#define DEEP ((cop_color){6, 24, 62, 255})

extern const cop_theme game_theme;

/* A sprite of a frame of the sheet. */
cop_node picture_create(cop_node parent, const char *frame, cop_vec2 position, float scale);
/* A sprite of a piece, or of sand, with the sign of any power on it. */
cop_node piece_create(cop_node parent, piece shown, cop_vec2 position);
cop_color kind_color(kind which);

/* A row of three stars, of which `earned` are gold. */
cop_node stars_create(cop_node parent, int earned, float size);
/* Words with an outline, to stand on any background. */
cop_node banner_create(cop_node parent, const char *text, cop_vec2 position, float font_size, cop_color color);

/* The step that scales a node evenly, with an easing. */
static inline cop_step grow_to(float seconds, float scale, cop_easing easing) {
    return cop_ease(easing, cop_scale_to(seconds, (cop_vec2){scale, scale}));
}

/* Hides a node, and after a delay lets it spring up to the size that it had. */
void pop_in(cop_node node, float delay);

#endif
