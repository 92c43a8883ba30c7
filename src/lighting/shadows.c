/* Reaches the code that casts shadows only through its module, which the first caster makes. So a game with no casters
 * links none of that code. */
#include "lighting/shadows.h"

cop_shadows *cop_shadows_begin(cop_queue *queue, cop_spot root) {
    cop_shadows *shadows = cop_module_of(queue->core->engine.id, COP_MODULE_SHADOWS);
    return shadows && shadows->begin(shadows, queue, root) ? shadows : NULL;
}

bool cop_shadows_cast(cop_shadows *shadows, const cop_lamp *lamp, cop_light_quad *quad) {
    return shadows->cast(shadows, lamp, quad);
}

uint32_t cop_shadows_draw(cop_shadows *shadows) {
    return shadows->draw(shadows);
}

void cop_shadows_end(cop_shadows *shadows) {
    shadows->end(shadows);
}
