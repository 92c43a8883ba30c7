/* The words that tell one node from another of its kind. */
#ifndef COP_INSPECTOR_CAPTION_H
#define COP_INSPECTOR_CAPTION_H

#include "scene/spot.h"

const char *cop_caption_kind(cop_spot spot);
/* A label's text, or null. */
const char *cop_caption_text(cop_spot spot);

#endif
