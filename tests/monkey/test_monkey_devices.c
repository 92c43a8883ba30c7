/* Reads the monkey's input back from a recording, and holds it against what real devices can send. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
/* cmocka.h needs the four above. */
#include <cmocka.h>
#include <copra/copra.h>

#include "app/replay/reader.h"
#include "input/polled.h"
#include "platform/files.h"

typedef struct devices {
    bool keys[COP_KEY_LIMIT];
    bool pointers[COP_TRACKS];
    bool plugged[COP_MAX_GAMEPADS], buttons[COP_MAX_GAMEPADS][COP_GAMEPAD_BUTTONS];
    bool unfocused, suspended;
    uint32_t signals[COP_SIGNAL_TYPES];
    uint32_t resizes, repeats, suspensions, most_fingers;
} devices;

static void ignore(cop_node node, const cop_event *event, void *user) {
    (void)node, (void)event, (void)user;
}

static void start(cop_engine engine, void *user) {
    (void)user;
    cop_node scene = cop_scene_create(engine);
    cop_node column = cop_column_create(scene, NULL);
    cop_text_field_create(column, &(cop_text_field_def){.max_length = 20});
    cop_button_create(column, &(cop_button_def){"Button", .focused = true});
    cop_listen(scene, &(cop_listener_def){COP_EVENT_KEY, .fn = ignore});
    cop_control_define(engine, &(cop_control_def){"fire", {COP_KEY_X}, {COP_BIND_MOUSE_RIGHT, COP_BIND_LEFT_TRIGGER}});
    cop_accelerometer_set_enabled(engine, true);
    cop_director_push(engine, scene, NULL);
}

/* Only what is up can go down, and only what is down can move or come up. */
static void follow(bool *is_down, cop_phase phase) {
    assert_int_equal(*is_down, phase != COP_PHASE_BEGAN);
    *is_down = phase <= COP_PHASE_CHANGED;
}

static void check_key(devices *self, const cop_signal *signal) {
    const bool *keys = self->keys;
    follow(&self->keys[signal->code], signal->phase);
    self->repeats += signal->phase == COP_PHASE_CHANGED;
    int held = keys[COP_KEY_LEFT_SHIFT] || keys[COP_KEY_RIGHT_SHIFT] ? COP_MODIFIER_SHIFT : 0;
    held |= keys[COP_KEY_LEFT_CONTROL] || keys[COP_KEY_RIGHT_CONTROL] ? COP_MODIFIER_CONTROL : 0;
    held |= keys[COP_KEY_LEFT_ALT] || keys[COP_KEY_RIGHT_ALT] ? COP_MODIFIER_ALT : 0;
    held |= keys[COP_KEY_LEFT_SUPER] || keys[COP_KEY_RIGHT_SUPER] ? COP_MODIFIER_SUPER : 0;
    assert_int_equal(signal->detail & COP_ALL_MODIFIERS, held);
}

static void check_pointer(devices *self, const cop_signal *signal) {
    if (signal->device == COP_MOUSE_ID) {
        if (signal->phase != COP_PHASE_CHANGED) {
            follow(&self->pointers[COP_MOUSE_ID + signal->code], signal->phase);
        }
        return;
    }
    follow(&self->pointers[signal->device], signal->phase);
    for (int32_t lower = 0; signal->phase == COP_PHASE_BEGAN && lower < signal->device; lower++) {
        assert_true(self->pointers[lower]);
    }
    self->most_fingers = COP_MAX(self->most_fingers, (uint32_t)signal->device + 1);
}

static void check_gamepad(devices *self, const cop_signal *signal) {
    follow(&self->plugged[signal->device], signal->phase);
    memset(self->buttons[signal->device], 0, sizeof self->buttons[0]);
    for (int32_t lower = 0; signal->phase == COP_PHASE_BEGAN && lower < signal->device; lower++) {
        assert_true(self->plugged[lower]);
    }
}

static void check_lifecycle(devices *self, cop_lifecycle change) {
    bool is_focus = change == COP_LIFECYCLE_FOCUS_LOST || change == COP_LIFECYCLE_FOCUS_GAINED;
    bool leaves = change == COP_LIFECYCLE_FOCUS_LOST || change == COP_LIFECYCLE_SUSPEND;
    follow(is_focus ? &self->unfocused : &self->suspended, leaves ? COP_PHASE_BEGAN : COP_PHASE_ENDED);
    self->suspensions += change == COP_LIFECYCLE_SUSPEND;
    assert_null(memchr(self->keys, true, sizeof self->keys));
    assert_null(memchr(self->pointers, true, sizeof self->pointers));
}

static void check_text(const char *text) {
    assert_true(*text);
    for (const char *next = text; *next;) {
        const char *start = next;
        char again[COP_UTF8_MAX];
        uint32_t character = cop_utf8_next(&next);
        assert_true(character >= ' ');
        assert_memory_equal(again, start, cop_utf8_put(character, again));
    }
}

static void check_signal(devices *self, const cop_signals *signals, const cop_signal *signal) {
    self->signals[signal->type]++;
    assert_true(signal->type == COP_SIGNAL_LIFECYCLE || !self->unfocused);
    switch (signal->type) {
    case COP_SIGNAL_KEY: check_key(self, signal); break;
    case COP_SIGNAL_POINTER: check_pointer(self, signal); break;
    case COP_SIGNAL_GAMEPAD: check_gamepad(self, signal); break;
    case COP_SIGNAL_LIFECYCLE: check_lifecycle(self, (cop_lifecycle)signal->code); break;
    case COP_SIGNAL_TEXT: check_text(cop_signal_text(signals, signal)); break;
    case COP_SIGNAL_GAMEPAD_BUTTON:
        assert_true(self->plugged[signal->device]);
        follow(&self->buttons[signal->device][signal->code], signal->phase);
        break;
    case COP_SIGNAL_GAMEPAD_AXIS:
        assert_true(self->plugged[signal->device]);
        assert_true(signal->values[0] >= (signal->code >= COP_AXIS_LEFT_TRIGGER ? 0 : -1) && signal->values[0] <= 1);
        break;
    default: break;
    }
}

static void check_recording(devices *self, const char *path) {
    cop_core heap = {.allocator = cop_default_allocator()};
    cop_bytes file = {0};
    cop_replay_reader reader;
    cop_replay_header header;
    cop_cause cause;
    assert_true(cop_file_read(&heap, path, &file, &cause));
    assert_true(cop_replay_open(&reader, &heap, file.items, file.count, &header, &cause));
    cop_frame_input input = {.surface = header.surface};
    while (cop_replay_peek(&reader) == COP_NEXT_INPUT) {
        cop_surface before = input.surface;
        assert_true(cop_replay_read_input(&reader, &input));
        assert_in_range(input.step, 1, COP_TICKS_PER_SECOND / 10);
        self->resizes += !cop_surfaces_match(&before, &input.surface);
        for (uint32_t i = 0; i < input.signals.list.count; i++) {
            check_signal(self, &input.signals, &input.signals.list.items[i]);
        }
    }
    assert_int_equal(cop_replay_peek(&reader), COP_NEXT_END);
    cop_signals_free(&heap, &input.signals);
    cop_replay_close(&reader);
    cop_array_free(&heap, &file);
}

static devices play(cop_engine_def def) {
    char words[][24] = {"game", "--monkey", "--no-render", "--seed=1", "--frames=20000", "--record=monkey.replay"};
    char *arguments[] = {words[0], words[1], words[2], words[3], words[4], words[5]};
    devices found = {0};
    def.on_start = start;
    assert_int_equal(cop_app_run(&def, COP_COUNT_OF(arguments), arguments), 0);
    check_recording(&found, "monkey.replay");
    return found;
}

static void it_sends_every_kind_of_input_as_a_real_device_would(void **state) {
    (void)state;
    static const cop_signal_type kinds[] = {
        COP_SIGNAL_LIFECYCLE,      COP_SIGNAL_KEY,          COP_SIGNAL_TEXT,         COP_SIGNAL_COMPOSITION,
        COP_SIGNAL_POINTER,        COP_SIGNAL_MOUSE_LEFT,   COP_SIGNAL_WHEEL,        COP_SIGNAL_GAMEPAD,
        COP_SIGNAL_GAMEPAD_BUTTON, COP_SIGNAL_GAMEPAD_AXIS, COP_SIGNAL_ACCELERATION, COP_SIGNAL_CLIPBOARD,
    };
    devices found = play((cop_engine_def){0});
    for (size_t i = 0; i < COP_COUNT_OF(kinds); i++) {
        assert_true(found.signals[kinds[i]] > 0);
    }
    assert_true(found.resizes > 0 && found.repeats > 0 && found.suspensions > 0 && found.most_fingers > 2);
}

static void it_leaves_the_size_of_a_window_that_the_player_cannot_resize(void **state) {
    (void)state;
    assert_int_equal(play((cop_engine_def){.no_resize = true}).resizes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sends_every_kind_of_input_as_a_real_device_would),
        cmocka_unit_test(it_leaves_the_size_of_a_window_that_the_player_cannot_resize),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
