/* The monkey's state, which this folder's files share.
 *
 * Its time is counted in *turns*, one for each frame input, since no frames are counted while a game is suspended. It
 * presses keys, mouse buttons, gamepad buttons and sticks alike as cop_bindings. */
#ifndef COP_APP_MONKEY_STATE_H
#define COP_APP_MONKEY_STATE_H

#include "app/monkey/monkey.h"
#include "base/random.h"
#include "controls/controls.h"
#include "platform/threads.h"

enum { COP_MAX_HELD = 10 };

typedef enum cop_act {
    COP_ACT_PRESS,
    COP_ACT_CHORD,
    COP_ACT_STICK,
    COP_ACT_CLICK,
    COP_ACT_DRAG,
    COP_ACT_FINGERS,
    COP_ACT_HOVER,
    COP_ACT_WHEEL,
    COP_ACT_TYPE,
    COP_ACT_TILT,
    COP_ACT_PLUG,
    COP_ACT_RESIZE,
    COP_ACT_LEAVE,
    COP_ACTS,
} cop_act;

/* Where a press is chosen from. */
typedef enum cop_source_of_presses {
    COP_PRESSES_CONTROLS,
    COP_PRESSES_POLLED,
    COP_PRESSES_MENU,    /* What works widgets. */
    COP_PRESSES_CLUSTER, /* Keys that games use together, such as the arrows. */
    COP_PRESSES_ANY_KEY,
    COP_PRESSES_GAMEPAD,
    COP_PRESS_SOURCES,
} cop_source_of_presses;

/* How the monkey plays for a while. Each mood leaves most things out, so that it gets far with the rest. */
typedef struct cop_mood {
    uint64_t until;
    uint32_t weights[COP_ACTS];
    uint32_t gap, hold; /* The mean turns between two acts, and the most that a press lasts. */
    uint32_t burst;     /* How many acts it does at once. */
    cop_source_of_presses source;
    uint64_t taste; /* It decides which presses the mood likes, and which cluster. */
    uint32_t liked; /* How many in a hundred it likes. */
    bool has_favorites;
    bool uses_gamepad, uses_fingers;
    int32_t pad;
    uint32_t frame_rate;
    bool stutters;
} cop_mood;

typedef struct cop_held {
    cop_binding binding;
    int32_t pad;
    uint64_t since, until;
} cop_held;

/* A finger or the mouse, on its way to a point. All is in pixels. */
typedef struct cop_glide_path {
    cop_vec2 position, goal;
    uint64_t until; /* When it arrives. A finger then lifts. */
    bool down;      /* Of a finger. */
} cop_glide_path;

/* What the game is listening for now. */
typedef struct cop_monkey_view {
    bool has_controls, has_polled, has_focus;
    bool hears_keys, hears_gamepads, hears_pointers, hears_wheel;
} cop_monkey_view;

typedef struct cop_hang_watch {
    cop_worker *worker;             /* Null if no thread could be had. */
    _Atomic uint64_t running_frame; /* 0 between frames. */
    atomic_bool is_over;
    const char *advice;
} cop_hang_watch;

struct cop_monkey {
    cop_app *app;
    cop_input *input;
    cop_monkey_run *run;
    const cop_flags *flags;
    uint64_t random;
    uint64_t turn;
    cop_signals *signals; /* This turn's. */
    cop_signals kept;     /* Room for the window's, while they are sorted. */
    cop_mood mood;
    uint64_t scene; /* The front one, when the mood began. */

    cop_held held[COP_MAX_HELD];
    uint32_t held_count;
    bool plugged[COP_MAX_GAMEPADS];
    float axes[COP_MAX_GAMEPADS][COP_GAMEPAD_AXES];
    cop_glide_path mouse, fingers[COP_MAX_FINGERS];
    uint64_t polled_at[COP_SWITCHES]; /* The last turn before which the game asked about each, or 0. */

    bool composing, wants_paste, tilts;
    char clipboard[2048];

    cop_surface surface, home; /* The second is the one that it soon goes back to. */
    uint64_t home_at, back_at; /* When it does that, and when it comes back to the window. 0 for no such plan. */
    bool suspends;             /* While it is away. */
    cop_ticks step;

    cop_hang_watch hangs;
    uint64_t still_turns; /* How many in a row have led to no frame, through no doing of the monkey's. */
    bool closed;          /* By the person who is watching. */
    struct {
        uint32_t deed;
        uint64_t turn;
    } last_deed, last_widget_deed;
};

/* Each call draws a number, so keep to one in a statement: compilers differ in the order of arguments. */
static inline uint32_t cop_monkey_below(cop_monkey *self, size_t limit) {
    return (uint32_t)(cop_random_bits(&self->random) % limit);
}

static inline bool cop_monkey_one_in(cop_monkey *self, size_t count) {
    return cop_monkey_below(self, count) == 0;
}

static inline float cop_monkey_between(cop_monkey *self, float low, float high) {
    return low + (high - low) * cop_random_unit(&self->random);
}

#define COP_MONKEY_PICK(self, array) ((array)[cop_monkey_below(self, COP_COUNT_OF(array))])

/* In monkey.c. `text` may be null. */
void cop_monkey_send(cop_monkey *self, cop_signal signal, const char *text);

/* In moods.c. */
void cop_monkey_change_mood(cop_monkey *self);
/* An index below `count`, by those weights, of which one at least is above zero. */
uint32_t cop_monkey_draw_lots(cop_monkey *self, const uint32_t *weights, uint32_t count);
/* How many turns the next press is to last. With 0 it ends in the turn that it begins in. */
uint32_t cop_monkey_choose_hold(cop_monkey *self);

/* In looking.c. These read the game, and change nothing that it can see. */
void cop_monkey_note_polling(cop_monkey *self);
bool cop_monkey_is_polled(const cop_monkey *self, unsigned which);
cop_monkey_view cop_monkey_look(const cop_monkey *self);
/* Null if the game has none. */
const cop_controls *cop_monkey_controls(const cop_monkey *self);
/* The handle's id, or 0. */
uint64_t cop_monkey_front_scene(const cop_monkey *self);
/* Finds a pixel of some node that listens for that type of event there. */
bool cop_monkey_find_target(cop_monkey *self, cop_event_type type, cop_vec2 *pixel);
/* What it means to press that now, as a number that is the same in another round. A pointer is at `pixel`. */
uint32_t cop_monkey_name_deed(const cop_monkey *self, cop_binding binding, cop_vec2 pixel, bool *is_on_widget);

/* In buttons.c, which keeps presses and releases in pairs. */
/* It may think better of it, and returns whether it did press. */
bool cop_monkey_press(cop_monkey *self, cop_binding binding, int32_t pad, uint32_t turns);
/* The modifier may be 0. */
void cop_monkey_press_with(cop_monkey *self, cop_key modifier, cop_binding binding);
bool cop_monkey_is_holding(const cop_monkey *self, cop_binding binding, int32_t pad);
void cop_monkey_move_axis(cop_monkey *self, int32_t pad, cop_axis axis, float value);
void cop_monkey_plug(cop_monkey *self, int32_t pad, bool plugged);
/* Releases what is due, and repeats a key that is held. */
void cop_monkey_tend_buttons(cop_monkey *self);
void cop_monkey_release_buttons(cop_monkey *self);
void cop_monkey_center_sticks(cop_monkey *self);

/* In pointing.c. */
void cop_monkey_tend_pointers(cop_monkey *self);
void cop_monkey_cancel_fingers(cop_monkey *self);

/* In typing.c. */
/* Sends what a keyboard would before a key's press, and after it. */
void cop_monkey_announce_key(cop_monkey *self, cop_key key, int32_t modifiers);
void cop_monkey_type_key(cop_monkey *self, cop_key key, int32_t modifiers);
void cop_monkey_send_clipboard(cop_monkey *self);
void cop_monkey_end_composition(cop_monkey *self);

/* In window.c. */
/* Returns whether the monkey is at the window, and can play. */
bool cop_monkey_tend_window(cop_monkey *self);
void cop_monkey_reshape(cop_monkey *self, const cop_window_requests *requests);

/* In hangs.c. It starts from a zeroed one, and `advice` must outlast it. */
void cop_hang_watch_begin(cop_hang_watch *self, const cop_core *core, const char *advice);
void cop_hang_watch_end(cop_hang_watch *self);

/* In rounds.c. */
/* Whether it goes on to press that, which it seldom does if the game has quit for it. */
bool cop_monkey_dares(cop_monkey *self, cop_binding binding, cop_vec2 pixel);
/* Notes that the game may quit for it, as a pointer comes up. */
void cop_monkey_note_deed(cop_monkey *self, cop_binding binding, cop_vec2 pixel);
bool cop_monkey_has_given_up(const cop_monkey *self);
/* Tells the seed, as the first round begins. */
void cop_monkey_announce(const cop_monkey *self);

/* The acts, one for each cop_act. */
void cop_monkey_act_press(cop_monkey *self);
void cop_monkey_act_chord(cop_monkey *self);
void cop_monkey_act_stick(cop_monkey *self);
void cop_monkey_act_click(cop_monkey *self);
void cop_monkey_act_drag(cop_monkey *self);
void cop_monkey_act_fingers(cop_monkey *self);
void cop_monkey_act_hover(cop_monkey *self);
void cop_monkey_act_wheel(cop_monkey *self);
void cop_monkey_act_type(cop_monkey *self);
void cop_monkey_act_tilt(cop_monkey *self);
void cop_monkey_act_plug(cop_monkey *self);
void cop_monkey_act_resize(cop_monkey *self);
void cop_monkey_act_leave(cop_monkey *self);

#endif
