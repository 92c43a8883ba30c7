/* What the players can do, and the keys, buttons and touches that do it. */
#ifndef PLATFORMER_CONTROLS_H
#define PLATFORMER_CONTROLS_H

#include "common/options.h"
#include "hero.h"

enum { REBINDABLE_CONTROLS = 8 };
extern const options_control rebindable_controls[REBINDABLE_CONTROLS];

void controls_define(cop_engine engine);
/* What a player, counted from 0, is asking for now. */
hero_intent controls_read(cop_engine engine, int player);
/* Puts a stick and a button in a HUD. They show once the screen has been touched. */
void controls_add_touch(cop_node hud, int player);
/* Says which keys, buttons or thumbs are the player's. */
void controls_describe(cop_node label, int player);

#endif
