/* Shadows. Those of many lamps are drawn in one call, into an atlas: each lamp that has any gets a cell of the size of
 * its area, in one of the four channels. There 0 is full light, and 1 is full shadow. */
#ifndef COP_LIGHTING_SHADOWS_H
#define COP_LIGHTING_SHADOWS_H

#include "lighting/lamp.h"

/* The start of the module's state: the work of the functions below. */
typedef struct cop_shadows {
    bool (*begin)(struct cop_shadows *self, cop_queue *queue, cop_spot root);
    bool (*cast)(struct cop_shadows *self, const cop_lamp *lamp, cop_light_quad *quad);
    uint32_t (*draw)(struct cop_shadows *self);
    void (*end)(struct cop_shadows *self);
} cop_shadows;

/* Gets ready to cast shadows in the queue's current view, from the casters that are drawn beneath `root`. None of the
 * game's code runs from here to cop_shadows_end. Null if there are none, or memory ran out. */
cop_shadows *cop_shadows_begin(cop_queue *queue, cop_spot root);
/* Works out the lamp's shadows and, if it has any, fills in `shadow_offset` and `shadow_channel` of the quad. Returns
 * false, and does nothing, if the atlas is full. An empty atlas has room for any lamp. The caller adds no numbers to
 * the list from here until cop_shadows_draw. */
bool cop_shadows_cast(cop_shadows *shadows, const cop_lamp *lamp, cop_light_quad *quad);
/* Adds the pass that draws all that has been cast since the last call, and returns the atlas's texture, or 0 if
 * nothing was. The caller adds the passes that sample it before it casts any more. */
uint32_t cop_shadows_draw(cop_shadows *shadows);
/* After the last lamp. */
void cop_shadows_end(cop_shadows *shadows);

#endif
