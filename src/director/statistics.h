/* The text of the statistics. It has a texture of its own, filled by commands that the draw hash never sees. */
#ifndef COP_DIRECTOR_STATISTICS_H
#define COP_DIRECTOR_STATISTICS_H

#include "assets/resources.h"
#include "text/ascii_sheet.h"

typedef struct cop_statistics_text {
    uint32_t texture;
    bool made;
    cop_ascii_sheet sheet;        /* Zeroed until it is first shown. */
    cop_resource_commands unsent; /* They put the sheet on the texture. */
} cop_statistics_text;

/* Every engine sets the texture's number aside, so that the game's have the same numbers with or without statistics. */
void cop_statistics_text_start(cop_statistics_text *text, cop_resources *resources);
/* Adds the unsent commands to a list that has been hashed. */
void cop_statistics_text_send(cop_core *core, cop_statistics_text *text, cop_draw_list *list);
void cop_statistics_text_free(const cop_core *core, cop_statistics_text *text);

#endif
