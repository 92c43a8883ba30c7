/* Turns keys and clicks into requests of the timeline, which the app carries out. */
#include "inspector/parts.h"

static bool is_seeking(const cop_timeline *timeline) {
    return timeline->work == COP_WORK_SEEKING || timeline->request == COP_TIMELINE_SEEK;
}

/* The frame that will be shown when all that was asked for is done. Steps count from it, so quick presses add up. */
static uint64_t destination(const cop_timeline *timeline) {
    if (timeline->request == COP_TIMELINE_SEEK) {
        return timeline->wanted_frame;
    }
    return timeline->work == COP_WORK_SEEKING ? timeline->target : timeline->frame;
}

static void seek(cop_inspector *self, uint64_t frame) {
    cop_timeline *timeline = self->timeline;
    frame = COP_MIN(frame, timeline->length);
    if (timeline->work == COP_WORK_BUILDING) {
        return;
    }
    if (frame == timeline->frame && !is_seeking(timeline) && !timeline->failed) {
        cop_inspector_pause(self, true);
    } else {
        timeline->request = COP_TIMELINE_SEEK;
        timeline->wanted_frame = frame;
    }
}

/* The nearest mark after or before the destination, or null. A mark of the start belongs to the first frame. */
static const cop_mark *next_mark(const cop_timeline *timeline, bool forwards) {
    uint64_t from = destination(timeline);
    const cop_mark *before = NULL;
    for (uint32_t i = 0; i < timeline->marks.count && timeline->marks.items[i].frame <= timeline->length; i++) {
        const cop_mark *mark = &timeline->marks.items[i];
        uint64_t frame = cop_mark_frame(mark);
        if (frame > from) {
            return forwards ? mark : before;
        }
        before = frame < from ? mark : before;
    }
    return forwards ? NULL : before;
}

bool cop_travel_is_possible(const cop_inspector *self, cop_travel travel) {
    const cop_timeline *timeline = self->timeline;
    bool at_rest = !is_seeking(timeline) && !timeline->failed;
    bool has_future = destination(timeline) < timeline->length;
    if (timeline->work == COP_WORK_BUILDING) {
        return false;
    }
    switch (travel) {
    case COP_TRAVEL_START:
    case COP_TRAVEL_STEP_BACK: return destination(timeline) > 1;
    case COP_TRAVEL_PREVIOUS_MARK: return next_mark(timeline, false);
    case COP_TRAVEL_PLAY: return at_rest;
    case COP_TRAVEL_STEP: return at_rest || has_future;
    case COP_TRAVEL_NEXT_MARK: return next_mark(timeline, true);
    case COP_TRAVEL_END: return has_future;
    case COP_TRAVEL_TAKE_OVER: return at_rest && !timeline->live;
    default: return true;
    }
}

static void play(cop_inspector *self) {
    if (self->timeline->loop == COP_LOOP_PLAYED) {
        self->timeline->request = COP_TIMELINE_REPEAT_LOOP;
    } else {
        cop_inspector_push_button(self, COP_BUTTON_PAUSE);
    }
}

static void step(cop_inspector *self) {
    if (is_seeking(self->timeline) || self->timeline->failed || self->timeline->loop == COP_LOOP_PLAYED) {
        seek(self, destination(self->timeline) + 1);
    } else {
        cop_inspector_push_button(self, COP_BUTTON_STEP);
    }
}

/* For a request after which the player has the game. */
static void hand_back(cop_inspector *self, cop_timeline_request request) {
    self->timeline->request = request;
    self->focused = false;
    self->picking = false;
}

static void seek_mark(cop_inspector *self, bool forwards) {
    const cop_mark *mark = next_mark(self->timeline, forwards);
    if (mark) {
        seek(self, cop_mark_frame(mark));
    }
}

void cop_travel_do(cop_inspector *self, cop_travel travel) {
    if (!cop_travel_is_possible(self, travel)) {
        return;
    }
    switch (travel) {
    case COP_TRAVEL_START: seek(self, 1); break;
    case COP_TRAVEL_PREVIOUS_MARK: seek_mark(self, false); break;
    case COP_TRAVEL_STEP_BACK: seek(self, destination(self->timeline) - 1); break;
    case COP_TRAVEL_PLAY: play(self); break;
    case COP_TRAVEL_STEP: step(self); break;
    case COP_TRAVEL_NEXT_MARK: seek_mark(self, true); break;
    case COP_TRAVEL_END: seek(self, self->timeline->length); break;
    case COP_TRAVEL_TYPE_FRAME:
        self->timeline_view.typing = true;
        self->timeline_view.digits[0] = '\0';
        break;
    case COP_TRAVEL_TAKE_OVER: hand_back(self, COP_TIMELINE_TAKE_OVER); break;
    default: break;
    }
}

bool cop_travel_wants_key(const cop_inspector *self, cop_key key, uint32_t modifiers) {
    const cop_timeline *timeline = self->timeline;
    switch (key) {
    case COP_KEY_F4: return timeline->editing && !(modifiers & COP_MODIFIER_ALT);
    case COP_KEY_F5: return timeline->editing;
    case COP_KEY_F10: return timeline->editing && (modifiers & COP_MODIFIER_SHIFT);
    case COP_KEY_ESCAPE: return timeline->work == COP_WORK_SEEKING;
    default: return false;
    }
}

/* Or 0. Both rows of keys go from 1 to 9, and then have 0. */
static char digit_of(cop_key key) {
    int place = (int)key - (key >= COP_KEY_KEYPAD_1 ? COP_KEY_KEYPAD_1 : COP_KEY_1);
    return (char)(place >= 0 && place < 10 ? '0' + (place + 1) % 10 : 0);
}

static void type_key(cop_inspector *self, cop_key key) {
    cop_timeline_view *view = &self->timeline_view;
    size_t length = strlen(view->digits);
    bool enters = key == COP_KEY_ENTER || key == COP_KEY_KEYPAD_ENTER;
    view->typing = !enters && key != COP_KEY_ESCAPE;
    if (enters && length > 0) {
        uint64_t frame = 0;
        for (size_t i = 0; i < length; i++) {
            frame = frame * 10 + (uint64_t)(view->digits[i] - '0');
        }
        seek(self, COP_MAX(frame, 1));
    } else if (key == COP_KEY_BACKSPACE && length > 0) {
        view->digits[length - 1] = '\0';
    } else if (length < COP_MOST_DIGITS) {
        view->digits[length] = digit_of(key);
        view->digits[length + 1] = '\0';
    }
}

static bool press_editing_key(cop_inspector *self, cop_key key, bool shifted) {
    cop_timeline *timeline = self->timeline;
    if (key == COP_KEY_F5) {
        hand_back(self, COP_TIMELINE_START_AFRESH);
    } else if (key == COP_KEY_F4 && shifted) {
        timeline->request = COP_TIMELINE_REPEAT_LOOP;
    } else if (key == COP_KEY_F4) {
        hand_back(self, COP_TIMELINE_MARK_LOOP);
    }
    return key == COP_KEY_F4 || key == COP_KEY_F5;
}

bool cop_travel_press_key(cop_inspector *self, cop_key key, bool shifted) {
    cop_timeline *timeline = self->timeline;
    if (self->timeline_view.typing && (key < COP_KEY_F1 || key > COP_KEY_F12)) {
        type_key(self, key);
        return true;
    }
    if (key == COP_KEY_ESCAPE && (self->timeline_view.scrubbing || timeline->work == COP_WORK_SEEKING)) {
        timeline->request = self->timeline_view.scrubbing ? timeline->request : COP_TIMELINE_CANCEL;
        self->timeline_view.scrubbing = false;
        return true;
    }
    switch (key) {
    case COP_KEY_F8:
    case COP_KEY_SPACE: cop_travel_do(self, COP_TRAVEL_PLAY); return true;
    case COP_KEY_F10: cop_travel_do(self, shifted ? COP_TRAVEL_STEP_BACK : COP_TRAVEL_STEP); return true;
    case COP_KEY_P: cop_travel_do(self, shifted ? COP_TRAVEL_START : COP_TRAVEL_PREVIOUS_MARK); return true;
    case COP_KEY_N: cop_travel_do(self, shifted ? COP_TRAVEL_END : COP_TRAVEL_NEXT_MARK); return true;
    case COP_KEY_G: cop_travel_do(self, COP_TRAVEL_TYPE_FRAME); return true;
    case COP_KEY_T: cop_travel_do(self, COP_TRAVEL_TAKE_OVER); return true;
    default: return timeline->editing && press_editing_key(self, key, shifted);
    }
}

void cop_travel_press(cop_inspector *self, cop_vec2 point) {
    cop_timeline_view *view = &self->timeline_view;
    self->pointer = point;
    view->scrubbing = cop_rect_contains(view->track, point);
    for (int travel = 0; travel < COP_TRAVELS; travel++) {
        if (cop_rect_contains(view->buttons[travel], point)) {
            cop_travel_do(self, (cop_travel)travel);
        }
    }
}

void cop_travel_release(cop_inspector *self, cop_vec2 point) {
    if (cop_vec2_is_finite(point)) {
        seek(self, cop_track_frame_at(self, point.x));
    }
}
