/* A window, shown or hidden, with its GL context and its input. For the main thread only. */
#ifndef COP_PLATFORM_WINDOW_H
#define COP_PLATFORM_WINDOW_H

#include "frame/draw_list.h"
#include "frame/frame_input.h"
#include "frame/key_layout.h"
#include "platform/web/page.h"

typedef struct cop_window cop_window;
typedef struct cop_window_place cop_window_place;
typedef void (*cop_gl_function)(void);

/* Opens the window that `def` describes, with a current context: OpenGL 3.3 core, or else OpenGL ES 3.0. `def` has its
 * defaults filled in. With a `place` it is put there, and stays hidden until cop_window_reveal. */
cop_window *cop_window_open(const cop_core *core, const cop_engine_def *def, const cop_window_place *place,
                            cop_cause *cause);
void cop_window_close(cop_window *window);

/* Destroys the context, and makes a new one current. */
bool cop_window_recreate_context(cop_window *window, cop_cause *cause);
bool cop_window_context_is_es(const cop_window *window);
/* Returns false if the context is lost. */
bool cop_window_use_context(cop_window *window);
/* Whether it is lost, and it is too soon to ask for another. Only a browser makes the engine wait. */
bool cop_window_awaits_context(const cop_window *window);
cop_gl_function cop_window_gl_function(const char *name);
void cop_window_present(cop_window *window);

/* Takes the system's events, which a page has no need to do. The system may hold on to this call, as it does while the
 * window is dragged. `turn`, unless it is null, is then called for frames, never from within itself, and may use all
 * here but this and cop_window_close. It is urgent if the process is about to be frozen or ended. Returns whether it
 * was called. */
bool cop_window_pump(cop_window *window, cop_turn_fn turn, void *user);
/* For the middle of a frame. Takes the system's events, leaves them queued, and tells whether one asks to quit. */
bool cop_window_peek_close(cop_window *window);
/* Swaps the signals since the last call into `signals`, which is empty. */
void cop_window_gather(cop_window *window, cop_signals *signals);
/* Whether the system wants the picture presented again, since the last present. */
bool cop_window_is_exposed(const cop_window *window);
cop_surface cop_window_surface(const cop_window *window);
/* As far as it is known. A browser tells it only later. */
const cop_key_layout *cop_window_key_layout(const cop_window *window);
/* In frames a second, or 0 if it is not known. */
float cop_window_refresh_rate(const cop_window *window);
void cop_window_apply(cop_window *window, const cop_window_requests *requests);

#endif
