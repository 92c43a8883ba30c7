/* Twins: a texture that has an image with a normal map gets a second of the same size, which holds that map in the same
 * place. See COP_RESOURCE_SET_NORMALS. */
#ifndef COP_ASSETS_TWINS_H
#define COP_ASSETS_TWINS_H

#include "assets/images.h"

/* For an image that has its texture: sets its `normals`, and makes the twin if need be. False if memory ran out. */
bool cop_twin_claim(cop_images *images, cop_image *image);
/* Before the image leaves its texture. The twin goes with the last image that uses it. */
void cop_twin_release(cop_images *images, const cop_image *image);
/* For an image with no normal map: clears what another may have left in that area. False if memory ran out. */
bool cop_twin_flatten(cop_images *images, const cop_image *image, cop_pixel_rect area);

#endif
