/* A service: a module that is made when the game first uses it, and that the frame then calls at fixed points. A game
 * that never uses one pays nothing for it. Services are called in the order of cop_module, and end in reverse. */
#ifndef COP_FRAME_SERVICE_H
#define COP_FRAME_SERVICE_H

#include "frame/frame_input.h"

/* Any function may be null. All but `gather` and `destroy` run on the game side, and may run the game's code. */
struct cop_service {
    cop_module module;
    size_t size;
    /* The state comes zeroed. If this fails, `destroy` is called. It must not report an error. */
    bool (*create)(void *state, cop_core *core);

    /* On the platform side while the game side is at rest, with the input's frame and step filled in. This is the only
     * place to look at the world outside (other threads, devices, the disk), and all that it learns must go into the
     * input, by cop_service_send. It must change nothing that the game can see: a replay does not call it. */
    void (*gather)(void *state, cop_frame_input *input);
    /* Step 2: what `gather` sent, in order. `text` is "" if there was none. It also runs while suspended. */
    void (*receive)(void *state, const cop_signal *signal, const char *text);
    /* The engine was suspended, or resumed. */
    void (*suspend)(void *state, bool suspended);
    /* Step 3: after the game's fixed updates of each fixed step, and before interpolation takes note. */
    void (*fixed_step)(void *state, float seconds);
    /* Step 4: after the scene requests, just before drawing. `scaled` is 0 while paused. */
    void (*advance)(void *state, cop_ticks real, cop_ticks scaled);
    /* Step 7: frees what has ended. Returns whether it ran any drop. */
    bool (*reclaim)(void *state);
    /* At the game's end, once every node has died: ends all that has a drop. `reclaim` follows. It may come again. */
    void (*stop)(void *state);
    /* Frees what the state owns, on the main thread. Images and assets are still there to let go of. */
    void (*destroy)(void *state);
};

/* The service's state, made if need be. Null if memory ran out. It reports nothing. */
void *cop_service_obtain(cop_core *core, const cop_service *service);
/* The same from a handle, with an error for `call`. */
void *cop_service_require(cop_engine engine, const cop_service *service, const char *call);
/* For `gather`. The signal's type and device are set here; its other fields are the service's own. */
bool cop_service_send(const cop_core *core, cop_module module, cop_frame_input *input, cop_signal signal,
                      const char *text);

/* Each calls that function of every service that has been made. */
void cop_services_gather(cop_core *core, cop_frame_input *input);
void cop_services_receive(cop_core *core, const cop_signals *signals, const cop_signal *signal);
void cop_services_suspend(cop_core *core, bool suspended);
void cop_services_fixed_step(cop_core *core, float seconds);
void cop_services_advance(cop_core *core, cop_ticks real, cop_ticks scaled);
bool cop_services_reclaim(cop_core *core);
void cop_services_stop(cop_core *core);
void cop_services_destroy(cop_core *core);

#endif
