/* The browser's page, which owns the loop. Elsewhere COP_IS_WEB is false, and these are never called. */
#ifndef COP_PLATFORM_WEB_PAGE_H
#define COP_PLATFORM_WEB_PAGE_H

#include <stdbool.h>

/* An urgent turn must not be let pass: the page is being hidden or closed, and may get no other. */
typedef void (*cop_turn_fn)(void *user, bool urgent);

#ifdef __EMSCRIPTEN__
#define COP_IS_WEB true

/* Has `turn` called before each refresh of the display. It never returns, and leaves the stack as it is: so the locals
 * of its callers, main's among them, last as they would in a loop. */
void cop_page_take_over(cop_turn_fn turn, void *user);
/* Ends the turns, and tells the page the exit status. */
void cop_page_end(int status);
/* The time of this turn's refresh in seconds, on a clock of the page's own that moves on by the display's periods. */
double cop_page_time(void);
/* While the inspector is open, it has the function keys that otherwise move the browser's focus. */
void cop_page_set_inspecting(bool inspecting);
/* The game polls this cop_key, or has bound it. If that holds for Alt and for another key, the two together are the
 * game's, and no shortcut of the browser's. */
void cop_page_note_game_key(int key);
/* The path of the page on its site, without an "index.html" at its end. */
void cop_page_path(char *path, int size);

#else
#define COP_IS_WEB false

static inline void cop_page_take_over(cop_turn_fn turn, void *user) {
    (void)turn, (void)user;
}

static inline double cop_page_time(void) {
    return 0;
}

static inline void cop_page_set_inspecting(bool inspecting) {
    (void)inspecting;
}

static inline void cop_page_note_game_key(int key) {
    (void)key;
}

static inline void cop_page_end(int status) {
    (void)status;
}
#endif

#endif
