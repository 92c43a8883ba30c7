/* Shadows. */
#include "lighting/shadows.h"

cop_shadows *cop_shadows_begin(cop_queue *queue, cop_spot root) {
    (void)queue, (void)root;
    return NULL;
}

bool cop_shadows_cast(cop_shadows *shadows, const cop_lamp *lamp, cop_light_quad *quad) {
    (void)shadows, (void)lamp, (void)quad;
    return true;
}

uint32_t cop_shadows_draw(cop_shadows *shadows) {
    (void)shadows;
    return 0;
}

void cop_shadows_end(cop_shadows *shadows) {
    (void)shadows;
}
