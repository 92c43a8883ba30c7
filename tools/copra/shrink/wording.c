/* Says in words what one event is. */
#include <stdarg.h>

#include "base/format.h"
#include "controls/controls.h"
#include "shrink/steps.h"

enum { MOST_CHARACTERS = 40 };

COP_PRINTF(2, 3) static void say(wording *self, const char *format, ...) {
    size_t used = strlen(self->text);
    va_list arguments;
    va_start(arguments, format);
    cop_vformat(self->text + used, sizeof self->text - used, format, arguments);
    va_end(arguments);
}

/* What cannot be seen, or could steer the terminal, is written as its number. */
static void say_quoted(wording *self, const char *verb, const cop_signal *signal, int most) {
    const char *text = log_text(self->log, signal->text);
    say(self, "%s \"", verb);
    for (int count = 0; *text && count < most; count++) {
        const char *start = text;
        uint32_t character = cop_utf8_next(&text);
        if (character < ' ' || (character >= 0x7F && character <= 0xA0) || character == COP_REPLACEMENT_CHARACTER ||
            (character >= 0x200B && character <= 0x200F) || (character >= 0x2028 && character <= 0x202E)) {
            say(self, "<U+%04X>", (unsigned)character);
        } else {
            say(self, "%.*s", (int)(text - start), start);
        }
    }
    say(self, "\"");
    if (*text) {
        say(self, " and %zu bytes more", strlen(text));
    }
}

static void say_place(wording *self, const char *word, cop_vec2 position) {
    say(self, " %s %g, %g", word, (double)position.x, (double)position.y);
}

static void say_key(wording *self, const cop_signal *signal, bool with_modifiers) {
    static const struct {
        int32_t bit;
        const char *name;
    } modifiers[] = {{COP_MODIFIER_CONTROL, "Ctrl"},
                     {COP_MODIFIER_ALT, "Alt"},
                     {COP_MODIFIER_SHIFT, "Shift"},
                     {COP_MODIFIER_SUPER, "Super"}};
    cop_key key = (cop_key)signal->code;
    for (size_t i = 0; with_modifiers && key < COP_KEY_LEFT_CONTROL && i < COP_COUNT_OF(modifiers); i++) {
        if (signal->detail & modifiers[i].bit) {
            say(self, "%s+", modifiers[i].name);
        }
    }
    const char *name = cop_binding_us_name(signal->code);
    uint32_t label = cop_key_follows_layout(signal->code) ? cop_key_layout_label(&self->layout, key) : 0;
    char cap[COP_UTF8_MAX + 1] = "";
    cap[label && label != COP_LAYOUT_DEAD_KEY ? cop_utf8_put(label, cap) : 0] = '\0';
    if (cap[0] && strcmp(cap, name) != 0) {
        say(self, "%s (%s on a US keyboard)", cap, name);
    } else {
        say(self, "%s", name);
    }
}

static void word_key(wording *self, const log_event *event, const log_event *end, const char *length) {
    if (event->role == ROLE_START) {
        say(self, end ? "press " : "hold ");
        say_key(self, &event->signal, true);
        say(self, "%s", length);
    } else if (event->role != ROLE_END) {
        say(self, event->signal.phase == COP_PHASE_CHANGED ? "repeat " : "release ");
        say_key(self, &event->signal, event->signal.phase == COP_PHASE_CHANGED);
    }
}

static void word_pointer(wording *self, const log_event *event, const log_event *end, const char *length) {
    static const char *const buttons[COP_POINTER_BUTTONS] = {"left", "right", "middle", "back", "forward"};
    const cop_signal *signal = &event->signal;
    bool is_mouse = signal->device == COP_MOUSE_ID;
    if (event->role == ROLE_END) {
        return;
    }
    if (signal->phase != COP_PHASE_BEGAN) {
        say(self, "%s ", signal->phase == COP_PHASE_CHANGED ? "move" : "let go of");
        is_mouse ? say(self, "the mouse") : say(self, "finger %d", signal->device + 1);
        say_place(self, signal->phase == COP_PHASE_CHANGED ? "to" : "at", signal->position);
        return;
    }
    bool moves = end && (end->signal.position.x != signal->position.x || end->signal.position.y != signal->position.y);
    say(self, "%s", moves ? "drag" : !is_mouse ? "touch" : end ? "click" : "hold");
    if (is_mouse && (!end || signal->code != COP_POINTER_LEFT)) {
        say(self, " %sthe %s button", end ? "with " : "", buttons[signal->code]);
    } else if (!is_mouse && (moves || signal->device > 0)) {
        say(self, " with finger %d", signal->device + 1);
    }
    say_place(self, moves ? "from" : "at", signal->position);
    if (moves) {
        say_place(self, "to", end->signal.position);
    }
    say(self, "%s%s", length, end && end->signal.phase == COP_PHASE_CANCELLED ? ", until the system cancels it" : "");
    say(self, "%s", !end && !is_mouse ? ", and stay there" : "");
}

static void word_gamepad(wording *self, const log_event *event, const log_event *end, const char *length) {
    const cop_signal *signal = &event->signal;
    int number = signal->device + 1;
    if (signal->type == COP_SIGNAL_GAMEPAD) {
        say(self, "%s gamepad %d", event->role == ROLE_START ? "plug in" : "unplug", number);
    } else if (event->role == ROLE_END) {
        return;
    } else if (signal->type == COP_SIGNAL_GAMEPAD_BUTTON) {
        const char *verb = event->role != ROLE_START ? "release" : end ? "press" : "hold";
        say(self, "%s %s on gamepad %d%s", verb, cop_binding_us_name(COP_BIND_SOUTH + signal->code), number, length);
    } else {
        /* Each way of a stick has a name, and each trigger has one. */
        int32_t way = signal->code < COP_AXIS_LEFT_TRIGGER ? 2 * signal->code + (signal->values[0] > 0)
                                                           : signal->code + COP_AXIS_LEFT_TRIGGER;
        const char *verb = event->role != ROLE_START ? "go on to" : end ? "push" : "hold";
        say(self, "%s %s", verb, cop_binding_us_name(COP_BIND_LEFT_STICK_LEFT + way));
        if (fabsf(signal->values[0]) != 1) {
            say(self, " by %.3g", fabs((double)signal->values[0]));
        }
        say(self, " on gamepad %d%s", number, length);
    }
}

static const char *lifecycle_words(cop_lifecycle change) {
    switch (change) {
    case COP_LIFECYCLE_FOCUS_LOST: return "switch to another window";
    case COP_LIFECYCLE_FOCUS_GAINED: return "switch back to the game";
    case COP_LIFECYCLE_SUSPEND: return "minimise the window";
    case COP_LIFECYCLE_RESUME: return "restore the window";
    default: return "the GL context is lost";
    }
}

static void word_service(wording *self, const cop_signal *signal) {
    switch (signal->device) {
    case COP_MODULE_LOADER: say(self, "a background load delivers up to its file %d", signal->detail); break;
    case COP_MODULE_FILES: say(self, "an asset changes on the disk"); break;
    case COP_MODULE_AUDIO: say(self, "a sound's clock is put right by %.3g s", (double)signal->values[0]); break;
    case COP_MODULE_STORAGE:
        *log_text(self->log, signal->text) ? say_quoted(self, "saving fails with", signal, STEP_SIZE)
                                           : say(self, "another copy of the game changes the stored values");
        break;
    default: say(self, "the engine hears from outside"); break;
    }
}

static void word_surface(wording *self, const cop_surface *now) {
    const cop_surface *before = &self->surface;
    if (now->fullscreen != before->fullscreen) {
        say(self, "%s full screen, at %dx%d", now->fullscreen ? "go to" : "leave", now->width, now->height);
    } else if (now->width != before->width || now->height != before->height) {
        say(self, "resize the window to %dx%d", now->width, now->height);
    } else {
        say(self, "the window changes");
    }
    if (now->density != before->density) {
        say(self, ", with a density of %g", (double)now->density);
    }
    if (now->touch != before->touch) {
        say(self, ", %s a touch screen", now->touch ? "on" : "off");
    }
    if (now->keyboard != before->keyboard) {
        say(self, ", with %d pixels of on-screen keyboard", now->keyboard);
    }
    if (memcmp(now->unsafe, before->unsafe, sizeof now->unsafe) != 0) {
        say(self, ", with unsafe margins of %d, %d, %d and %d", now->unsafe[0], now->unsafe[1], now->unsafe[2],
            now->unsafe[3]);
    }
    self->surface = *now;
}

static void word_signal(wording *self, const log_event *event, const log_event *end, const char *length) {
    const cop_signal *signal = &event->signal;
    const double values[] = {(double)signal->values[0], (double)signal->values[1], (double)signal->values[2]};
    switch (signal->type) {
    case COP_SIGNAL_KEY: word_key(self, event, end, length); break;
    case COP_SIGNAL_POINTER: word_pointer(self, event, end, length); break;
    case COP_SIGNAL_GAMEPAD:
    case COP_SIGNAL_GAMEPAD_BUTTON:
    case COP_SIGNAL_GAMEPAD_AXIS: word_gamepad(self, event, end, length); break;
    case COP_SIGNAL_TEXT: say_quoted(self, "type", signal, MOST_CHARACTERS); break;
    case COP_SIGNAL_COMPOSITION: say_quoted(self, "have the input method show", signal, MOST_CHARACTERS); break;
    case COP_SIGNAL_CLIPBOARD: say_quoted(self, "the clipboard holds", signal, MOST_CHARACTERS); break;
    case COP_SIGNAL_LIFECYCLE: say(self, "%s", lifecycle_words((cop_lifecycle)signal->code)); break;
    case COP_SIGNAL_MOUSE_LEFT: say(self, "move the mouse out of the window"); break;
    case COP_SIGNAL_WHEEL:
        say(self, "turn the wheel by %g, %g", values[0], values[1]);
        say_place(self, "at", signal->position);
        break;
    case COP_SIGNAL_ACCELERATION:
        say(self, "tilt the device to %.3g, %.3g, %.3g", values[0], values[1], values[2]);
        break;
    case COP_SIGNAL_KEY_LAYOUT:
        cop_key_layout_set(&self->layout, signal->code, (uint32_t)signal->detail);
        say(self, "change the keyboard's layout, to have ");
        say_key(self, signal, false);
        break;
    case COP_SIGNAL_PIXELS: say(self, "a read-back gives the recorded pixels"); break;
    case COP_SIGNAL_SERVICE: word_service(self, signal); break;
    case COP_SIGNAL_FAULT: break;
    default: say(self, "close the window"); break;
    }
}

void word_event(wording *self, const log_event *event, const log_event *end, const char *length) {
    self->text[0] = '\0';
    switch (event->kind) {
    case EVENT_SURFACE: word_surface(self, &event->surface); break;
    case EVENT_STEP: say(self, "one frame takes %.3g s", cop_ticks_to_seconds(event->step)); break;
    default: word_signal(self, event, end, length); break;
    }
}
