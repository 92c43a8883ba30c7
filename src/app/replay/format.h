/* The replay file, as docs/replay.md lays it out: a header, and then records in the order in which things happened. */
#ifndef COP_APP_REPLAY_FORMAT_H
#define COP_APP_REPLAY_FORMAT_H

#include <string.h>

#include "frame/frame_input.h"
#include "frame/key_layout.h"
#include "storage/disk.h"
#include "storage/transcript.h"

#define COP_REPLAY_MAGIC "Copra replay\r\n\x1A\n"

enum { COP_REPLAY_VERSION = 2, COP_REPLAY_MAGIC_SIZE = sizeof COP_REPLAY_MAGIC - 1, COP_REPLAY_TEXT_SIZE = 512 };

/* A record's first byte. That of an input is COP_RECORD_INPUT and any of the bits after it. */
enum {
    COP_RECORD_CHECK = 1,
    COP_RECORD_ANSWER = 2,
    COP_RECORD_END = 3,
    COP_RECORD_INPUT = 0x80,
    COP_INPUT_STEP = 1,
    COP_INPUT_SURFACE = 2,
    COP_INPUT_TIMING = 4,
    COP_INPUT_SIGNALS = 8,
    COP_INPUT_LAST = 16,
    COP_INPUT_HASH = 32, /* Of the frame before. The end's byte can have it too. */
};

/* The bits of a surface's byte. With the last, the keyboard's height follows the byte. */
enum { COP_SURFACE_FULLSCREEN = 1, COP_SURFACE_TOUCH = 2, COP_SURFACE_KEYBOARD = 4 };

/* The bits of the header's byte. */
enum { COP_HEADER_STATS = 1, COP_HEADER_HOT_RELOAD = 2 };

typedef struct cop_replay_header {
    uint32_t drawing; /* The COP_DRAWING_REVISION that its hashes are of. */
    uint64_t seed;
    bool show_stats;
    cop_surface surface;
    cop_key_layout layout;
    /* These three only help to explain a difference. */
    char title[COP_REPLAY_TEXT_SIZE], arguments[COP_REPLAY_TEXT_SIZE], options[COP_REPLAY_TEXT_SIZE];
    bool hot_reload; /* It changes where a sheet's frames lie in the atlas. */
} cop_replay_header;

/* What an answer is to. */
typedef struct cop_replay_key {
    uint32_t kind;    /* A cop_question_kind, or one of those below. In format 1, as from cop_disk_request_mark. */
    const char *name; /* It need not end in a zero byte. */
    size_t length;
} cop_replay_key;

/* Answers that are not of saved data. A font is looked up by its purpose, and pasted text by its number. Marks have
 * no name. */
enum { COP_ASK_FONT = 48, COP_ASK_PASTE = 49, COP_ASK_MARK = 50, COP_MAX_ANSWER_NAME = 255, COP_PASTE_NAME_SIZE = 16 };
/* These two have no name either: what cop_engine_crash_replay gives, and the last record of a file that is full. */
enum { COP_ASK_CRASH_REPLAY = 51, COP_ASK_FULL = 52 };

/* The key refers to `name`. */
cop_replay_key cop_paste_key(uint32_t number, char name[COP_PASTE_NAME_SIZE]);

static inline cop_answer cop_font_note_as_answer(const cop_font_note *note) {
    return (cop_answer){(uint32_t)(note->identity >> 32), (uint32_t)note->identity, note->font, strlen(note->font)};
}

/* A signal is stored as its changes from the last one on its channel: its type, or which pointer or axis it is. */
enum { COP_CHANNEL_POINTERS = 32, COP_CHANNEL_AXES = 48, COP_CHANNELS = 64 };

/* What the writer and the reader both remember. Zeroed at the start. */
typedef struct cop_replay_history {
    cop_ticks step;
    cop_surface surface;
    cop_timing timing;
    cop_signal signals[COP_CHANNELS];
} cop_replay_history;

/* Which fields of a signal follow. */
enum {
    COP_FIELD_DEVICE = 1,
    COP_FIELD_CODE = 2,
    COP_FIELD_DETAIL = 4,
    COP_FIELD_FIRST_NUMBER = 8, /* And one bit more for each of the other four. */
    COP_SIGNAL_NUMBERS = 5,
};

static inline float *cop_signal_number(cop_signal *signal, int index) {
    return index < 2 ? (index == 0 ? &signal->position.x : &signal->position.y) : &signal->values[index - 2];
}

/* Most numbers are whole pixels, 256ths of them, or steps of a gamepad's axis. The last form is the float's own bits.
 */
enum { COP_NUMBER_FORMS = 4 };
static inline float cop_number_grain(unsigned form) {
    return (const float[]){1, 256, 32767}[form];
}

/* In steps of that grain, or 0 if it is far too large. */
static inline int64_t cop_number_steps(float number, unsigned form) {
    double steps = (double)number * (double)cop_number_grain(form);
    return steps > -0x1p24 && steps < 0x1p24 ? (int64_t)(steps + (steps < 0 ? -0.5 : 0.5)) : 0;
}

/* Whether a signal's type has text, which for pixels is `detail` bytes. */
bool cop_signal_has_text(cop_signal_type type);
/* Whether the engine's own platform side could have sent it. */
bool cop_signal_is_sound(const cop_signal *signal);
/* A service's number in the file, which never changes, or 0. The other gives COP_MODULE_COUNT for an unknown one. */
int32_t cop_service_to_file(int32_t module);
int32_t cop_service_from_file(int32_t number);
/* What format 1 holds of a request to the disk. */
uint32_t cop_disk_request_mark(const cop_disk_request *request);

#endif
