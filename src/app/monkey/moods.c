/* Chooses the monkey's moods. Input that is evenly random undoes itself: it pauses what it has started, and walks left
 * as far as right. So each mood has only a few kinds of act and a few presses, which is known as swarm testing. */
#include "app/monkey/state.h"

enum { MOST_IN_A_BURST = 6 };

typedef enum temper {
    MASHING,  /* A press in every turn, to try sequences. */
    PLAYING,  /* Holds and chords, to get somewhere. */
    POINTING, /* Mostly clicks, or mostly drags. */
    TYPING,
    ROAMING,  /* Any few acts. */
    MEDDLING, /* The same, with the window and the gamepads too. */
    DAWDLING, /* It lets the game's timers run out. */
    TEMPERS,
} temper;

uint32_t cop_monkey_draw_lots(cop_monkey *self, const uint32_t *weights, uint32_t count) {
    size_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        total += weights[i];
    }
    uint32_t lot = cop_monkey_below(self, COP_MAX(total, 1));
    uint32_t index = 0;
    for (; index + 1 < count && lot >= weights[index]; index++) {
        lot -= weights[index];
    }
    return index;
}

uint32_t cop_monkey_choose_hold(cop_monkey *self) {
    if (self->mood.hold == 0 || cop_monkey_one_in(self, 16)) {
        return 0;
    }
    /* Short ones are the commoner. */
    uint32_t longest = 1 + cop_monkey_below(self, self->mood.hold);
    return 1 + cop_monkey_below(self, longest);
}

static temper choose_temper(cop_monkey *self, cop_monkey_view view) {
    bool takes_presses = view.has_controls || view.has_polled || view.hears_keys || view.hears_gamepads;
    uint32_t weights[TEMPERS] = {
        [MASHING] = takes_presses ? 8 : 1,
        [PLAYING] = takes_presses || view.has_focus ? 8 : 1,
        [POINTING] = view.hears_pointers ? 8 : 1,
        [TYPING] = self->input->typing.text_input ? 12 : 0,
        [ROAMING] = 3,
        [MEDDLING] = 2,
        [DAWDLING] = 1,
    };
    return (temper)cop_monkey_draw_lots(self, weights, TEMPERS);
}

static cop_source_of_presses choose_source(cop_monkey *self, cop_monkey_view view) {
    uint32_t weights[COP_PRESS_SOURCES] = {
        [COP_PRESSES_CONTROLS] = view.has_controls ? 24 : 0, [COP_PRESSES_POLLED] = view.has_polled ? 24 : 0,
        [COP_PRESSES_MENU] = view.has_focus ? 24 : 2,        [COP_PRESSES_CLUSTER] = view.hears_keys ? 16 : 1,
        [COP_PRESSES_ANY_KEY] = view.hears_keys ? 6 : 1,     [COP_PRESSES_GAMEPAD] = view.hears_gamepads ? 8 : 1,
    };
    return (cop_source_of_presses)cop_monkey_draw_lots(self, weights, COP_PRESS_SOURCES);
}

/* Gives about half of those acts a weight, and one of them for certain. */
static void allow_some(cop_monkey *self, cop_act first, cop_act last) {
    uint32_t *weights = self->mood.weights;
    for (uint32_t act = first; act <= last; act++) {
        weights[act] = cop_monkey_one_in(self, 2) ? 1 + cop_monkey_below(self, 8) : 0;
    }
    weights[first + cop_monkey_below(self, last - first + 1)] += 4;
}

static void choose_acts(cop_monkey *self, temper chosen, cop_monkey_view view) {
    cop_mood *mood = &self->mood;
    switch (chosen) {
    case MASHING:
        mood->weights[COP_ACT_PRESS] = 1;
        mood->gap = mood->hold = 1;
        mood->has_favorites = false;
        /* A listener hears the order of one frame's presses, where a game that polls cannot. */
        if (mood->source == COP_PRESSES_CLUSTER || mood->source == COP_PRESSES_ANY_KEY) {
            mood->burst = 1 + cop_monkey_below(self, MOST_IN_A_BURST);
            mood->hold = 0;
            mood->liked = mood->source == COP_PRESSES_CLUSTER ? 100 : mood->liked;
        }
        break;
    case PLAYING:
        mood->weights[COP_ACT_PRESS] = 12;
        mood->weights[COP_ACT_CHORD] = cop_monkey_below(self, 3);
        mood->weights[COP_ACT_STICK] = mood->uses_gamepad ? cop_monkey_below(self, 8) : 0;
        mood->weights[COP_ACT_HOVER] = cop_monkey_below(self, 2);
        mood->weights[COP_ACT_TILT] = self->tilts ? 6 : 0;
        break;
    case POINTING:
        allow_some(self, COP_ACT_CLICK, view.hears_wheel ? COP_ACT_WHEEL : COP_ACT_HOVER);
        mood->weights[cop_monkey_one_in(self, 3) ? COP_ACT_DRAG : COP_ACT_CLICK] += 16;
        break;
    case TYPING: mood->weights[COP_ACT_TYPE] = 1; break;
    case ROAMING: allow_some(self, COP_ACT_PRESS, COP_ACT_TILT); break;
    case MEDDLING:
        allow_some(self, COP_ACT_PRESS, COP_ACT_TILT);
        allow_some(self, COP_ACT_PLUG, COP_ACT_LEAVE);
        break;
    default:
        mood->weights[COP_ACT_HOVER] = 1;
        mood->gap = 100;
        break;
    }
}

void cop_monkey_change_mood(cop_monkey *self) {
    static const uint32_t lengths[] = {30, 60, 120, 240, 480};
    static const uint32_t gaps[] = {1, 2, 3, 5, 8, 15};
    static const uint32_t holds[] = {1, 4, 12, 40, 120};
    static const uint32_t shares_liked[] = {35, 60, 80, 100, 100};
    static const uint32_t frame_rates[] = {60, 60, 60, 60, 60, 60, 60, 60, 30, 144};
    cop_monkey_view view = cop_monkey_look(self);
    cop_monkey_center_sticks(self);
    cop_mood *mood = &self->mood;
    *mood = (cop_mood){.until = self->turn + COP_MONKEY_PICK(self, lengths), .burst = 1};
    mood->gap = COP_MONKEY_PICK(self, gaps);
    mood->hold = COP_MONKEY_PICK(self, holds);
    mood->source = choose_source(self, view);
    mood->taste = cop_random_bits(&self->random);
    mood->liked = COP_MONKEY_PICK(self, shares_liked);
    mood->has_favorites = cop_monkey_one_in(self, 2);
    mood->uses_gamepad = mood->source == COP_PRESSES_GAMEPAD || cop_monkey_one_in(self, 3);
    mood->uses_fingers = cop_monkey_one_in(self, 4);
    mood->pad = cop_monkey_one_in(self, 4) ? (int32_t)cop_monkey_below(self, 4) : 0;
    mood->frame_rate = COP_MONKEY_PICK(self, frame_rates);
    mood->stutters = cop_monkey_one_in(self, 8);
    choose_acts(self, choose_temper(self, view), view);
}
