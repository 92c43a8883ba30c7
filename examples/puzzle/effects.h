/* Things that flare up on the board, and then take themselves away. */
#ifndef PUZZLE_EFFECTS_H
#define PUZZLE_EFFECTS_H

#include "look.h"

void effect_splash(cop_node layer, cop_vec2 at, cop_color color);
void effect_sparkle(cop_node layer, cop_vec2 at);
/* A bolt of light that flies from one point to another. */
void effect_bolt(cop_node layer, cop_vec2 from, cop_vec2 to, cop_color color);
/* A bubble that swells until it bursts. */
void effect_wave(cop_node layer, cop_vec2 at, cop_color color);
/* Words that spring up and float away. */
void effect_words(cop_node layer, cop_vec2 at, const char *text, float font_size, cop_color color);

#endif
