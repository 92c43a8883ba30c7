/* Finds the uniforms that a shader declares, so that they can be checked and set with no GL driver. */
#ifndef COP_FORMATS_UNIFORMS_H
#define COP_FORMATS_UNIFORMS_H

#include "base/core.h"
#include "frame/shading.h"

/* Fills in a zeroed layout, but for its name. The cause begins with the line. */
bool cop_uniforms_scan(const char *source, cop_shader_layout *layout, cop_cause *cause);

#endif
