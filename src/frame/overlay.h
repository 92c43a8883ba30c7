/* What the platform side shows in place of the game's bare picture. It is never hashed, recorded or read back. */
#ifndef COP_FRAME_OVERLAY_H
#define COP_FRAME_OVERLAY_H

#include "frame/draw_list.h"

/* The one texture number that no game is given, so an overlay can have a texture and still show the game's. */
enum { COP_OVERLAY_TEXTURE = 0 };

typedef struct cop_overlay {
    cop_pixel_rect picture; /* Where the game's picture goes, beneath the list. */
    cop_color ground;       /* Around the picture. */
    cop_draw_list list;     /* Its commands are done in order, deletions too. With no passes there is no overlay. */
} cop_overlay;

#endif
