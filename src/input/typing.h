/* What typing asks of the window: text input and the clipboard. */
#ifndef COP_INPUT_TYPING_H
#define COP_INPUT_TYPING_H

#include "frame/draw_list.h"

/* A zeroed one is ready. */
typedef struct cop_typing {
    uint32_t wanted; /* Window requests. */
    bool text_input;
    bool secret;            /* What is typed goes to a password field. Recordings leave it out. */
    uint32_t secret_fields; /* How many password fields there are, with the focus or not. */
    cop_pixel_rect text_area;
    cop_bytes clipboard; /* With its terminator, unless it is empty. */
} cop_typing;

/* Returns false, and keeps the old text, if memory ran out. */
bool cop_typing_keep(const cop_core *core, cop_typing *typing, const char *text);
/* Adds its requests to those of the list. */
void cop_typing_send(cop_core *core, cop_typing *typing, cop_draw_list *list);

#endif
