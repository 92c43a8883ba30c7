/* What sprites and their animations ask of each other. */
#ifndef COP_NODES_SPRITE_H
#define COP_NODES_SPRITE_H

#include "nodes/picture.h"
#include "scene/spot.h"

bool cop_sprite_require(cop_node sprite, const char *call, cop_spot *spot);
/* Shows the whole image, flipped as the sprite is. */
void cop_sprite_show(cop_spot spot, cop_image *image);

/* Has the sprite remember the sheet, the frame and any handle that named it. Returns false if memory ran out. */
bool cop_sprite_link_sheet(cop_spot spot, const cop_found_frame *found, cop_sheet handle);
/* Of the sheet's frame that it shows, if any. */
cop_naming cop_sprite_naming(cop_spot spot);
/* Null if it has never shown a sheet's frame. */
cop_asset *cop_sprite_sheet(cop_spot spot);
/* cop_sprite_play_with, with errors for `call`. */
bool cop_sprite_start(cop_node sprite, const cop_sprite_play_def *def, const char *call);

#endif
