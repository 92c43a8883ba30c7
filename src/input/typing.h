/* What typing asks of the window: text input and the clipboard. */
#ifndef COP_INPUT_TYPING_H
#define COP_INPUT_TYPING_H

#include <copra/event.h>

#include "base/ticks.h"
#include "frame/draw_list.h"

typedef struct cop_input cop_input;

/* Called as the game first reads text that came from the system. A recording notes the text only then, and a replay
 * puts it in the clipboard. It runs none of the game's code. */
typedef struct cop_paste_observer {
    void (*fn)(void *user);
    void *user;
} cop_paste_observer;

/* A zeroed one is ready. */
typedef struct cop_typing {
    uint32_t wanted; /* Window requests. */
    bool text_input;
    bool secret;            /* What is typed is a password. Recordings leave it out. */
    uint32_t secret_fields; /* How many password fields there are, with the focus or not. */
    cop_pixel_rect text_area;
    bool composing;        /* An input method has text that it has not committed. */
    bool drop_composition; /* The window is to be told so. */
    struct {
        bool expected;
        cop_ticks time;
        uint64_t frame;
    } late_commit;       /* Of a composition that was dropped then. Text after a key press is new. */
    cop_bytes clipboard; /* With its terminator, unless it is empty. */
    uint32_t pastes;     /* How many times the system's text has come in. */
    bool unread;         /* The clipboard holds the last of those, and the game has not read it. */
    cop_paste_observer observer;
} cop_typing;

static inline const char *cop_typing_clipboard(const cop_typing *typing) {
    return typing->clipboard.count > 0 ? (const char *)typing->clipboard.items : "";
}

/* Has the input method forget what it is composing, if anything. Some commit it instead, a moment later, and nobody
 * hears that text. */
void cop_typing_drop_composition(cop_input *input);
/* Dispatches text or a composition, unless it is such a late commit. */
void cop_typing_dispatch(cop_input *input, const cop_event *event);
/* Returns false, and keeps the old text, if memory ran out. */
bool cop_typing_keep(const cop_core *core, cop_typing *typing, const char *text);
/* The system's text has come in. */
void cop_typing_paste(cop_input *input, const char *text);
/* Adds its requests to those of the list. */
void cop_typing_send(cop_core *core, cop_typing *typing, cop_draw_list *list);

#endif
