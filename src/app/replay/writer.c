/* Each record must reach the file by itself, so nothing is compressed across records. They are made small instead, by
 * storing only what has changed. */
#include "app/replay/writer.h"

#include <string.h>
#include <zlib.h>

enum { RECORDS_A_CHECK = 64, WORTH_DEFLATING = 128 };

static void put_raw(cop_replay_writer *writer, const void *bytes, size_t size) {
    uint8_t *room = cop_bytes_extend(writer->core, &writer->bytes, size);
    writer->starved |= !room;
    if (room && size > 0) {
        memcpy(room, bytes, size);
        writer->check = (uint32_t)crc32(writer->check, room, (uInt)size);
    }
}

static void put_byte(cop_replay_writer *writer, unsigned byte) {
    put_raw(writer, &(uint8_t){(uint8_t)byte}, 1);
}

static void put_word(cop_replay_writer *writer, uint32_t word) {
    put_raw(writer, (uint8_t[]){(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16), (uint8_t)(word >> 24)}, 4);
}

static void put_count(cop_replay_writer *writer, uint64_t count) {
    for (; count >= 0x80; count >>= 7) {
        put_byte(writer, (unsigned)(count & 0x7F) | 0x80);
    }
    put_byte(writer, (unsigned)count);
}

static uint64_t fold_sign(int64_t value) {
    return value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
}

static uint32_t bits_of(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static void put_number(cop_replay_writer *writer, float number, float before) {
    for (unsigned form = 0; form + 1 < COP_NUMBER_FORMS; form++) {
        int64_t steps = cop_number_steps(number, form);
        if (bits_of((float)steps / cop_number_grain(form)) == bits_of(number)) {
            put_count(writer, fold_sign(steps - cop_number_steps(before, form)) * COP_NUMBER_FORMS + form);
            return;
        }
    }
    put_count(writer, COP_NUMBER_FORMS - 1);
    put_word(writer, bits_of(number));
}

/* Its size, how many bytes that is deflated or else 0, and the bytes. */
static void put_block(cop_replay_writer *writer, const void *bytes, size_t size) {
    uint8_t *packed = size >= WORTH_DEFLATING ? cop_allocate(writer->core, size) : NULL;
    uLongf packed_size = (uLongf)size;
    bool deflated = packed && compress2(packed, &packed_size, bytes, (uLong)size, Z_BEST_SPEED) == Z_OK;
    put_count(writer, size);
    put_count(writer, deflated ? packed_size : 0);
    put_raw(writer, deflated ? packed : bytes, deflated ? packed_size : size);
    cop_free(writer->core, packed, packed ? size : 0);
}

static void put_text(cop_replay_writer *writer, const char *text) {
    put_block(writer, text, strlen(text));
}

static void put_surface(cop_replay_writer *writer, const cop_surface *surface) {
    put_count(writer, (uint64_t)surface->width);
    put_count(writer, (uint64_t)surface->height);
    put_word(writer, bits_of(surface->density));
    put_byte(writer, (surface->fullscreen ? COP_SURFACE_FULLSCREEN : 0) | (surface->touch ? COP_SURFACE_TOUCH : 0) |
                         (surface->keyboard > 0 ? COP_SURFACE_KEYBOARD : 0));
    if (surface->keyboard > 0) {
        put_count(writer, (uint64_t)surface->keyboard);
    }
    for (size_t i = 0; i < COP_COUNT_OF(surface->unsafe); i++) {
        put_count(writer, (uint64_t)surface->unsafe[i]);
    }
    put_count(writer, surface->contexts);
    writer->history.surface = *surface;
}

static void put_layout(cop_replay_writer *writer, const cop_key_layout *layout) {
    for (unsigned key = 1; key < COP_LAYOUT_KEYS; key++) {
        if (layout->characters[key]) {
            put_count(writer, key);
            put_count(writer, layout->characters[key]);
        }
    }
    put_count(writer, 0);
}

static void put_check(cop_replay_writer *writer) {
    put_byte(writer, COP_RECORD_CHECK);
    put_word(writer, writer->check);
    writer->unchecked_records = 0;
}

void cop_replay_write_header(cop_replay_writer *writer, const cop_replay_header *header) {
    put_raw(writer, COP_REPLAY_MAGIC, COP_REPLAY_MAGIC_SIZE);
    put_count(writer, COP_REPLAY_VERSION);
    put_count(writer, header->drawing);
    put_count(writer, header->seed);
    put_byte(writer, (header->show_stats ? COP_HEADER_STATS : 0) | (header->hot_reload ? COP_HEADER_HOT_RELOAD : 0));
    put_surface(writer, &header->surface);
    put_text(writer, header->title);
    put_text(writer, header->arguments);
    put_text(writer, header->options);
    put_layout(writer, &header->layout);
    put_check(writer);
}

static unsigned channel_of(const cop_signal *signal) {
    if (signal->type == COP_SIGNAL_POINTER) {
        return COP_CHANNEL_POINTERS + (unsigned)signal->device;
    }
    return signal->type == COP_SIGNAL_GAMEPAD_AXIS ? COP_CHANNEL_AXES + (unsigned)signal->code : signal->type;
}

static void put_signal(cop_replay_writer *writer, const cop_signals *signals, cop_signal signal) {
    cop_signal *before = &writer->history.signals[channel_of(&signal)];
    signal.device = signal.type == COP_SIGNAL_SERVICE ? cop_service_to_file(signal.device) : signal.device;
    const int32_t integers[][2] = {
        {signal.device, before->device}, {signal.code, before->code}, {signal.detail, before->detail}};
    unsigned fields = 0;
    for (size_t i = 0; i < COP_COUNT_OF(integers); i++) {
        fields |= integers[i][0] != integers[i][1] ? (unsigned)COP_FIELD_DEVICE << i : 0;
    }
    for (int i = 0; i < COP_SIGNAL_NUMBERS; i++) {
        bool changed = bits_of(*cop_signal_number(&signal, i)) != bits_of(*cop_signal_number(before, i));
        fields |= changed ? (unsigned)COP_FIELD_FIRST_NUMBER << i : 0;
    }
    put_byte(writer, channel_of(&signal) + COP_CHANNELS * signal.phase);
    put_byte(writer, fields);
    for (size_t i = 0; i < COP_COUNT_OF(integers); i++) {
        if (fields & (unsigned)COP_FIELD_DEVICE << i) {
            put_count(writer, fold_sign(integers[i][0]));
        }
    }
    for (int i = 0; i < COP_SIGNAL_NUMBERS; i++) {
        if (fields & (unsigned)COP_FIELD_FIRST_NUMBER << i) {
            put_number(writer, *cop_signal_number(&signal, i), *cop_signal_number(before, i));
        }
    }
    if (signal.type == COP_SIGNAL_PIXELS) {
        put_block(writer, cop_signal_text(signals, &signal), (size_t)signal.detail);
    } else if (cop_signal_has_text(signal.type)) {
        put_text(writer, cop_signal_text(signals, &signal));
    }
    *before = signal;
}

static unsigned changes_in(const cop_frame_input *input, const cop_replay_history *before) {
    const cop_timing *timing = &input->timing;
    bool same_timing = timing->frame_rate == before->timing.frame_rate && timing->work == before->timing.work &&
                       timing->latency == before->timing.latency;
    return (input->step != before->step ? COP_INPUT_STEP : 0U) |
           (cop_surfaces_match(&input->surface, &before->surface) ? 0U : COP_INPUT_SURFACE) |
           (same_timing ? 0U : COP_INPUT_TIMING) | (input->signals.list.count > 0 ? COP_INPUT_SIGNALS : 0U) |
           (input->last ? COP_INPUT_LAST : 0U);
}

void cop_replay_write_input(cop_replay_writer *writer, const cop_frame_input *input, const uint32_t *hash) {
    unsigned changes = changes_in(input, &writer->history);
    put_byte(writer, COP_RECORD_INPUT | changes | (hash ? COP_INPUT_HASH : 0));
    if (hash) {
        put_word(writer, *hash);
    }
    if (changes & COP_INPUT_STEP) {
        put_count(writer, fold_sign(input->step - writer->history.step));
        writer->history.step = input->step;
    }
    if (changes & COP_INPUT_SURFACE) {
        put_surface(writer, &input->surface);
    }
    if (changes & COP_INPUT_TIMING) {
        put_word(writer, bits_of(input->timing.frame_rate));
        put_word(writer, bits_of(input->timing.work));
        put_word(writer, bits_of(input->timing.latency));
        writer->history.timing = input->timing;
    }
    if (changes & COP_INPUT_SIGNALS) {
        put_count(writer, input->signals.list.count);
    }
    for (uint32_t i = 0; i < input->signals.list.count; i++) {
        put_signal(writer, &input->signals, input->signals.list.items[i]);
    }
    if (++writer->unchecked_records == RECORDS_A_CHECK) {
        put_check(writer);
    }
}

void cop_replay_write_answer(cop_replay_writer *writer, cop_replay_key key, const cop_answer *answer) {
    put_byte(writer, COP_RECORD_ANSWER);
    put_byte(writer, key.kind);
    put_count(writer, key.length);
    put_raw(writer, key.name, key.length);
    put_count(writer, answer->status);
    put_count(writer, answer->number);
    put_text(writer, answer->cause.text);
    put_block(writer, answer->bytes, answer->size);
}

void cop_replay_write_end(cop_replay_writer *writer, const uint32_t *hash) {
    put_byte(writer, COP_RECORD_END | (hash ? COP_INPUT_HASH : 0));
    if (hash) {
        put_word(writer, *hash);
    }
    put_check(writer);
}
