/* The game's particles. */
#ifndef PLATFORMER_EFFECTS_H
#define PLATFORMER_EFFECTS_H

#include <copra/copra.h>

/* Each is one burst, which clears itself away. */
void effect_dust(cop_node parent, cop_vec2 position);
void effect_sparkle(cop_node parent, cop_vec2 position, int32_t count);
void effect_splash(cop_node parent, cop_vec2 position, cop_color color);
void effect_confetti(cop_node parent, cop_vec2 position);

/* These go on for as long as the node does. */
void effect_twinkle(cop_node node);
void effect_sparks(cop_node node);

#endif
