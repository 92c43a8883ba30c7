/* What is shown over a player's view. */
#ifndef PLATFORMER_HUD_H
#define PLATFORMER_HUD_H

#include "level.h"

/* Fills the HUD of that player's camera. */
void hud_create(const level *in, int player);
/* A coin and a number. Returns the number's label. */
cop_node hud_add_counter(cop_node row, float size);

#endif
