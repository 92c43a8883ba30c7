/* The window that the game believes it has: the monkey resizes it, leaves it and minimises it. The real one stays. */
#include "app/monkey/state.h"

enum { MOST_TURNS_RESIZED = 400, MOST_TURNS_AWAY = 20 };
/* How often it minimises a game that gives no frames, since nothing but the lifecycle reaches such a game. */
enum { STILL_TURNS_A_NUDGE = 20 };

static const cop_surface full_screen = {1920, 1080, .density = 1, .fullscreen = true};

static void announce(cop_monkey *self, cop_lifecycle change) {
    cop_monkey_send(self, (cop_signal){.type = COP_SIGNAL_LIFECYCLE, .code = (int32_t)change}, NULL);
}

static void take_shape(cop_monkey *self, cop_surface shape) {
    shape.touch |= self->app->def.touch_screen;
    self->surface = shape;
}

void cop_monkey_act_resize(cop_monkey *self) {
    static const cop_surface screens[] = {
        {780, 1328, .density = 2, .unsafe = {0, 88, 0, 68}, .touch = true},
        {1328, 780, .density = 2, .unsafe = {88, 0, 88, 42}, .touch = true},
        {1536, 1152, .density = 1.5f, .touch = true},
        {1600, 900, .density = 1.25f},
        {1920, 1080, .density = 1, .fullscreen = true},
    };
    static const int32_t longest_sides[] = {8, 200, 1000, 1000, 1600, 1600};
    if (self->app->def.no_resize) {
        return;
    }
    if (cop_monkey_one_in(self, 3)) {
        take_shape(self, COP_MONKEY_PICK(self, screens));
    } else {
        size_t longest = (size_t)COP_MONKEY_PICK(self, longest_sides);
        int32_t width = 1 + (int32_t)cop_monkey_below(self, longest);
        int32_t height = 1 + (int32_t)cop_monkey_below(self, longest);
        take_shape(self, (cop_surface){width, height, .density = 1});
    }
    self->home_at = self->turn + 1 + cop_monkey_below(self, MOST_TURNS_RESIZED);
}

void cop_monkey_reshape(cop_monkey *self, const cop_window_requests *requests) {
    if (requests->wanted & COP_REQUEST_SIZE) {
        self->home.width = requests->width;
        self->home.height = requests->height;
    }
    bool asks_for_mode = requests->wanted & COP_REQUEST_FULLSCREEN;
    if (asks_for_mode || (requests->wanted & COP_REQUEST_SIZE)) {
        bool is_full = asks_for_mode ? requests->fullscreen : self->surface.fullscreen;
        take_shape(self, is_full ? full_screen : self->home);
        self->home_at = 0;
    }
}

static void leave(cop_monkey *self, bool suspends) {
    cop_monkey_release_buttons(self);
    cop_monkey_cancel_fingers(self);
    cop_monkey_end_composition(self);
    self->suspends = suspends;
    self->back_at = self->turn + 1 + cop_monkey_below(self, MOST_TURNS_AWAY);
    announce(self, COP_LIFECYCLE_FOCUS_LOST);
    if (suspends) {
        announce(self, COP_LIFECYCLE_SUSPEND);
    }
}

void cop_monkey_act_leave(cop_monkey *self) {
    leave(self, cop_monkey_one_in(self, 2));
}

bool cop_monkey_tend_window(cop_monkey *self) {
    if (self->home_at && self->turn >= self->home_at) {
        self->home_at = 0;
        take_shape(self, self->home);
    }
    if (self->back_at && self->turn >= self->back_at) {
        self->back_at = 0;
        if (self->suspends) {
            announce(self, COP_LIFECYCLE_RESUME);
        }
        announce(self, COP_LIFECYCLE_FOCUS_GAINED);
    } else if (!self->back_at && self->still_turns % STILL_TURNS_A_NUDGE == STILL_TURNS_A_NUDGE - 1) {
        leave(self, true);
    }
    return !self->back_at;
}
