/** @file
 *  Events and their listeners.
 *
 *  An event goes to the listeners of priority below zero, then to those of priority zero with the frontmost owner
 *  first, then to those above zero. Equals go in order of registration. A listener hears while its owner is running and
 *  not paused, and ends with its owner. One that is added during a dispatch hears from the next one on. */
#ifndef COPRA_EVENT_H
#define COPRA_EVENT_H

#include "director.h"
#include "keys.h"
#include "types.h"

COP_BEGIN_C

/** Fingers have the pointer ids from 0 to one less than this. */
#define COP_MAX_FINGERS 10
/** The pointer id of the mouse. */
#define COP_MOUSE_ID 10
/** Gamepads have the indices from 0 to one less than this. */
#define COP_MAX_GAMEPADS 8
/** How many dispatches can be inside one another. */
#define COP_MAX_EVENT_DEPTH 64

/** What happened, and which member of cop_event tells more. */
typedef enum cop_event_type {
    COP_EVENT_CUSTOM,       /**< `custom`: from cop_emit(). */
    COP_EVENT_LIFECYCLE,    /**< `lifecycle`. Paused nodes hear it too. */
    COP_EVENT_AFTER_UPDATE, /**< Not sent while the director is paused. */
    COP_EVENT_AFTER_VISIT,  /**< The scenes have been drawn, but not yet the notification node. */
    COP_EVENT_AFTER_DRAW,   /**< The frame's drawing is complete. */

    COP_EVENT_KEY,         /**< `key`: began when pressed, changed when it repeats, ended when released. */
    COP_EVENT_TEXT,        /**< `text`: what was typed, after cop_text_input_start(). */
    COP_EVENT_COMPOSITION, /**< `text`: what an input method has so far. Empty when it is done. */
    /** `pointer`: a finger or the mouse went down. A listener that claims it also hears it move, and then exactly one
     *  of ended and cancelled. */
    COP_EVENT_POINTER,
    /** `pointers`: all that changed together, after the listeners above, without those that were swallowed. */
    COP_EVENT_POINTERS,
    COP_EVENT_HOVER,          /**< `pointer`: the mouse came over the owner, moved on it, or left. */
    COP_EVENT_WHEEL,          /**< `pointer`, whose `delta` is in notches: right and down are positive. */
    COP_EVENT_GAMEPAD,        /**< `gamepad`: began when plugged in, ended when unplugged. */
    COP_EVENT_GAMEPAD_BUTTON, /**< `gamepad`: began when pressed, ended when released. */
    COP_EVENT_GAMEPAD_AXIS,   /**< `gamepad` */
    COP_EVENT_ACCELERATION,   /**< `acceleration` */

    /* Gestures are made with fingers or the left button. */
    COP_EVENT_TAP,        /**< `gesture`: ended. */
    COP_EVENT_DOUBLE_TAP, /**< `gesture`: ended. Each of its two taps is a tap as well. */
    COP_EVENT_HOLD,       /**< `gesture`: began after half a second at rest, changed, then ended or cancelled. */
    COP_EVENT_DRAG,       /**< `gesture`: began, changed, then ended or cancelled. */
    COP_EVENT_SWIPE,      /**< `gesture`: ended. */
    COP_EVENT_PINCH,      /**< `gesture`: began, changed, then ended or cancelled. */
} cop_event_type;

/** How far a press or a gesture has come. cop_event_type tells what each means for each event. */
typedef enum cop_phase {
    COP_PHASE_BEGAN,     /**< It went down, or was recognised. */
    COP_PHASE_CHANGED,   /**< It moved or repeated. */
    COP_PHASE_ENDED,     /**< It was let go. */
    COP_PHASE_CANCELLED, /**< It was taken away, so do not act on it. */
} cop_phase;

/** The first four come straight after on_start. Focus and suspension each alternate strictly. */
typedef enum cop_lifecycle {
    COP_LIFECYCLE_CREATE,          /**< Once, first of all. */
    COP_LIFECYCLE_START,           /**< Once, before the first frame. */
    COP_LIFECYCLE_SURFACE_CREATED, /**< Also after a lost GL context, whose textures are already back. */
    COP_LIFECYCLE_SURFACE_CHANGED, /**< The size, the density, the safe area, or full screen. */
    COP_LIFECYCLE_FOCUS_LOST,      /**< Everything held has been released, and every pointer cancelled. */
    COP_LIFECYCLE_FOCUS_GAINED,    /**< Only after a loss: the engine starts with the focus. */
    COP_LIFECYCLE_SUSPEND,         /**< Minimised, hidden or in the background: no frames until the resume. */
    COP_LIFECYCLE_RESUME,          /**< No time has passed since the suspend. */
    COP_LIFECYCLE_DESTROY,         /**< Just before on_stop. */
} cop_lifecycle;

/** A finger, or one button of the mouse. */
typedef struct cop_pointer {
    int32_t id;                /**< A finger's number, or COP_MOUSE_ID. */
    cop_pointer_button button; /**< Left for a finger. */
    cop_vec2 position;         /**< In the world of the listener's owner, like the next two. */
    cop_vec2 delta;            /**< Since its last event. Zero in a cancel. */
    cop_vec2 start;            /**< Where it went down. The camera that is there converts all three. */
    cop_vec2 screen;           /**< The position in screen space. */
} cop_pointer;

/** A tap, a hold, a drag, a swipe or a pinch. */
typedef struct cop_gesture {
    cop_vec2 position;             /**< In the owner's world. For a pinch, midway between the fingers. */
    cop_vec2 start;                /**< Where it began. */
    cop_vec2 delta;                /**< Since the gesture's last event: the deltas add up to the whole way. */
    cop_vec2 velocity;             /**< In units a second. */
    cop_direction direction;       /**< On the screen: of a swipe as it ends, or of a drag from its start. */
    float scale;                   /**< Of a pinch, since it began. */
    float rotation;                /**< Of a pinch, since it began. */
    cop_vec2 screen, screen_delta; /**< The position and the delta in screen space: use these to move a camera. */
} cop_gesture;

/** Metres a second squared, gravity included: x to the right, y down the screen, z out of it. */
/** These are metres a second squared, gravity included: x to the right, y down the screen, z out of it. */
typedef struct cop_acceleration {
    float x, y, z;
} cop_acceleration;

/** An event and all that it points to last for the callback. */
typedef struct cop_event {
    cop_event_type type;
    cop_phase phase;
    cop_engine engine;       /**< The one that sent it. */
    cop_lifecycle lifecycle; /**< Which step, for COP_EVENT_LIFECYCLE. */
    struct {
        const char *name; /**< As it was emitted. */
        void *data;       /**< The sender's own. */
    } custom;             /**< From cop_emit(). */
    struct {
        cop_key code;       /**< By its place on the keyboard. */
        uint32_t modifiers; /**< Bits such as COP_MODIFIER_SHIFT. */
        /** By what it types on the player's layout, for shortcuts: COP_KEY_Z is the key that says Z, wherever that is.
         *  It is `code` for digits, for keys that type nothing and on layouts that are not Latin, and COP_KEY_NONE for
         *  a character that has no key on a US layout. */
        cop_key meaning;
        bool shortcut; /**< Ctrl is held, or on macOS Command, with no Alt or AltGr. */
    } key;             /**< For COP_EVENT_KEY. */
    struct {
        const char *utf8;         /**< It may be several characters. */
        int32_t cursor, selected; /**< Of a composition, in characters. */
    } text;                       /**< For text and compositions. */
    cop_pointer pointer;          /**< For a pointer, hover and the wheel. */
    struct {
        const cop_pointer *items; /**< Those that changed. */
        size_t count;
    } pointers; /**< For COP_EVENT_POINTERS. */
    struct {
        int32_t index;             /**< From 0. A pad keeps it until it is unplugged. */
        cop_gamepad_button button; /**< For COP_EVENT_GAMEPAD_BUTTON. */
        cop_axis axis;             /**< For COP_EVENT_GAMEPAD_AXIS. */
        float value;               /**< Where that axis is now. */
    } gamepad;                     /**< For the three gamepad events. */
    cop_acceleration acceleration;
    cop_gesture gesture;
} cop_event;

/** A listener's callback. It can answer, as with cop_event_stop(). */
typedef void (*cop_event_fn)(cop_node owner, const cop_event *event, void *user);

/** What a listener hears, and in what order. */
typedef struct cop_listener_def {
    cop_event_type type; /**< The one type that it hears. */
    const char *name;    /**< Of a custom event. It is copied. */
    cop_event_fn fn;     /**< It must be given. */
    void *user;
    cop_drop_fn drop;
    int32_t priority; /**< Lower hears first. At 0, the frontmost owner does. */
    bool hit_test;    /**< Hear pointers, hover, the wheel and gestures only where cop_node_hit_test() passes. */
} cop_listener_def;

/** The handle need not be kept: the listener ends with its owner. */
COP_API cop_listener cop_listen(cop_node owner, const cop_listener_def *def);
/** It hears nothing more, even of an event that is being dispatched. */
COP_API void cop_listener_cancel(cop_listener listener);
/** False once it is cancelled or its owner has died. Never reports an error. */
COP_API bool cop_listener_is_alive(cop_listener listener);
/** While disabled it hears nothing new. */
COP_API void cop_listener_set_enabled(cop_listener listener, bool enabled);
COP_API bool cop_listener_is_enabled(cop_listener listener);
/** As cop_listener_def::priority. */
COP_API void cop_listener_set_priority(cop_listener listener, int32_t priority);
COP_API int32_t cop_listener_priority(cop_listener listener);

/** Sends a custom event to the listeners of `name`, before this returns. */
COP_API bool cop_emit(cop_engine engine, const char *name, void *data);

/** @name Answers
 *  For the event that the running callback was given.
 *  @{ */

/** Keeps the event from later listeners. Those that have claimed a pointer still learn of its end, as a cancel. */
COP_API void cop_event_stop(const cop_event *event);
/** Follows a pointer that has just gone down, wherever it goes. */
COP_API void cop_event_claim(const cop_event *event);
/** Claims the pointer and keeps it from later listeners. */
COP_API void cop_event_swallow(const cop_event *event);
/** Takes a pointer, at any time, from all other listeners. Those that followed it get a cancel. */
COP_API void cop_event_capture(const cop_event *event);
/** @} */

COP_END_C
#endif
