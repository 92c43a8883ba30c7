/* The mirror of writer.c. Past the end, or after damage, every getter gives zero. */
#include "app/replay/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/utf8.h"
#include "formats/encoding.h"
#include "frame/draw_list.h"

/* Deflate shrinks nothing by more than this. */
enum { MAX_RATIO = 1032 };
#define MAX_STEP (COP_TICKS_PER_SECOND * 366 * 24 * 60 * 60)

static bool is_good(const cop_replay_reader *reader) {
    return !reader->ran_out && !reader->damaged && !reader->starved;
}

static void require(cop_replay_reader *reader, bool condition) {
    reader->damaged |= !condition && !reader->ran_out;
}

static const uint8_t *get_raw(cop_replay_reader *reader, uint64_t size) {
    reader->ran_out |= is_good(reader) && size > (uint64_t)(reader->end - reader->next);
    if (!is_good(reader)) {
        return NULL;
    }
    reader->next += size;
    return reader->next - size;
}

static unsigned get_byte(cop_replay_reader *reader) {
    const uint8_t *byte = get_raw(reader, 1);
    return byte ? *byte : 0;
}

static uint32_t get_word(cop_replay_reader *reader) {
    const uint8_t *b = get_raw(reader, 4);
    return b ? b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24 : 0;
}

static uint64_t get_count(cop_replay_reader *reader, uint64_t limit) {
    uint64_t count = 0;
    unsigned byte = 0x80;
    for (unsigned shift = 0; shift < 64 && (byte & 0x80); shift += 7) {
        byte = get_byte(reader);
        count |= (uint64_t)(byte & 0x7F) << shift;
    }
    require(reader, !(byte & 0x80) && count <= limit);
    return is_good(reader) ? count : 0;
}

static int64_t unfold_sign(uint64_t count) {
    return count & 1 ? -(int64_t)(count >> 1) - 1 : (int64_t)(count >> 1);
}

static float get_float(cop_replay_reader *reader) {
    uint32_t bits = get_word(reader);
    float number;
    memcpy(&number, &bits, sizeof number);
    require(reader, isfinite(number));
    return number;
}

static float get_number(cop_replay_reader *reader, float before) {
    uint64_t count = get_count(reader, UINT32_MAX);
    unsigned form = count % COP_NUMBER_FORMS;
    if (form == COP_NUMBER_FORMS - 1) {
        return get_float(reader);
    }
    return (float)(cop_number_steps(before, form) + unfold_sign(count / COP_NUMBER_FORMS)) / cop_number_grain(form);
}

/* Leaves it in `block`, with a zero byte behind it, and returns its size. */
static size_t get_block(cop_replay_reader *reader) {
    uint64_t size = get_count(reader, COP_MAX_INFLATED_BYTES);
    uint64_t packed_size = get_count(reader, size);
    require(reader, packed_size == 0 || size / MAX_RATIO <= packed_size);
    const uint8_t *bytes = get_raw(reader, packed_size ? packed_size : size);
    size_t kept = bytes && !reader->skimming ? (size_t)size : 0;
    reader->block.count = 0;
    uint8_t *room = cop_bytes_extend(reader->core, &reader->block, kept + 1);
    reader->starved |= !room;
    if (!room) {
        return 0;
    }
    uLongf inflated = (uLongf)kept;
    if (kept > 0 && packed_size == 0) {
        memcpy(room, bytes, kept);
    } else if (kept > 0) {
        require(reader, uncompress(room, &inflated, bytes, (uLong)packed_size) == Z_OK && inflated == kept);
    }
    room[is_good(reader) ? kept : 0] = '\0';
    return is_good(reader) ? (size_t)size : 0;
}

static const char *get_text(cop_replay_reader *reader) {
    get_block(reader);
    return is_good(reader) ? (const char *)reader->block.items : "";
}

static void get_surface(cop_replay_reader *reader) {
    cop_surface *surface = &reader->history.surface;
    surface->width = (int32_t)get_count(reader, COP_MAX_SURFACE_SIZE);
    surface->height = (int32_t)get_count(reader, COP_MAX_SURFACE_SIZE);
    surface->density = get_float(reader);
    require(reader, surface->density > 0.01f && surface->density < 100);
    unsigned bits = get_byte(reader);
    surface->fullscreen = bits & COP_SURFACE_FULLSCREEN;
    surface->touch = bits & COP_SURFACE_TOUCH;
    surface->keyboard = bits & COP_SURFACE_KEYBOARD ? (int32_t)get_count(reader, COP_MAX_SURFACE_SIZE) : 0;
    for (size_t i = 0; i < COP_COUNT_OF(surface->unsafe); i++) {
        surface->unsafe[i] = (int32_t)get_count(reader, COP_MAX_SURFACE_SIZE);
    }
    surface->contexts = (uint32_t)get_count(reader, UINT32_MAX);
}

static void note_arrival(cop_replay_reader *reader, const cop_signal *signal) {
    cop_replay_arrival arrival = {signal->code, signal->values[0], reader->inputs};
    reader->starved |= !cop_array_push(reader->core, &reader->arrivals, arrival);
}

static int compare_arrivals(const void *first, const void *second) {
    const cop_replay_arrival *a = first;
    const cop_replay_arrival *b = second;
    if (a->serial != b->serial) {
        return a->serial < b->serial ? -1 : 1;
    }
    return (a->inputs > b->inputs) - (a->inputs < b->inputs);
}

bool cop_replay_awaits_load(const cop_replay_reader *reader, const cop_signal *signal) {
    cop_replay_arrival wanted = {signal->code, .inputs = reader->inputs};
    uint32_t low = 0;
    for (uint32_t high = reader->arrivals.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (compare_arrivals(&reader->arrivals.items[middle], &wanted) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const cop_replay_arrival *found = low < reader->arrivals.count ? &reader->arrivals.items[low] : NULL;
    return found && found->serial == signal->code && (reader->version == 1 || found->began == signal->values[0]);
}

static void get_signal(cop_replay_reader *reader, cop_signals *signals) {
    unsigned first = get_byte(reader);
    unsigned fields = get_byte(reader);
    unsigned channel = first % COP_CHANNELS;
    cop_signal *kept = &reader->history.signals[channel];
    int32_t *integers[] = {&kept->device, &kept->code, &kept->detail};
    kept->phase = (cop_phase)(first / COP_CHANNELS);
    kept->type = channel < COP_CHANNEL_POINTERS ? (cop_signal_type)channel : COP_SIGNAL_POINTER;
    kept->type = channel >= COP_CHANNEL_AXES ? COP_SIGNAL_GAMEPAD_AXIS : kept->type;
    for (size_t i = 0; i < COP_COUNT_OF(integers); i++) {
        if (fields & (unsigned)COP_FIELD_DEVICE << i) {
            *integers[i] = (int32_t)unfold_sign(get_count(reader, UINT32_MAX));
        }
    }
    for (int i = 0; i < COP_SIGNAL_NUMBERS; i++) {
        if (fields & (unsigned)COP_FIELD_FIRST_NUMBER << i) {
            *cop_signal_number(kept, i) = get_number(reader, *cop_signal_number(kept, i));
        }
    }
    cop_signal signal = *kept;
    signal.device = signal.type == COP_SIGNAL_SERVICE ? cop_service_from_file(signal.device) : signal.device;
    require(reader, cop_signal_is_sound(&signal));
    size_t size = cop_signal_has_text(signal.type) ? get_block(reader) : 0;
    require(reader, signal.type != COP_SIGNAL_PIXELS || size == (size_t)signal.detail);
    if (reader->skimming && signal.type == COP_SIGNAL_SERVICE && signal.device == COP_MODULE_LOADER) {
        note_arrival(reader, &signal);
    } else if (is_good(reader) && !reader->skimming) {
        size_t with_terminator = cop_signal_has_text(signal.type) ? size + 1 : 0;
        reader->starved |= !cop_signals_add_bytes(reader->core, signals, signal, reader->block.items, with_terminator);
    }
}

bool cop_replay_read_input(cop_replay_reader *reader, cop_frame_input *input) {
    cop_replay_history *history = &reader->history;
    unsigned changes = get_byte(reader);
    get_raw(reader, changes & COP_INPUT_HASH ? sizeof(uint32_t) : 0);
    if (changes & COP_INPUT_STEP) {
        history->step += unfold_sign(get_count(reader, 2 * MAX_STEP));
        require(reader, history->step >= 0 && history->step <= MAX_STEP);
    }
    if (changes & COP_INPUT_SURFACE) {
        get_surface(reader);
    }
    if (changes & COP_INPUT_TIMING) {
        history->timing.frame_rate = get_float(reader);
        history->timing.work = get_float(reader);
        history->timing.latency = get_float(reader);
    }
    cop_signals_clear(&input->signals);
    for (uint64_t left = changes & COP_INPUT_SIGNALS ? get_count(reader, UINT32_MAX) : 0; left > 0 && is_good(reader);
         left--) {
        get_signal(reader, &input->signals);
    }
    reader->inputs++;
    input->last = changes & COP_INPUT_LAST;
    input->step = history->step;
    input->surface = history->surface;
    input->timing = history->timing;
    return is_good(reader);
}

static cop_replay_key get_key(cop_replay_reader *reader) {
    get_byte(reader);
    if (reader->version == 1) {
        return (cop_replay_key){get_word(reader), ""};
    }
    unsigned kind = get_byte(reader);
    size_t length = (size_t)get_count(reader, COP_MAX_ANSWER_NAME);
    const char *name = (const char *)get_raw(reader, length);
    return (cop_replay_key){kind, name ? name : "", name ? length : 0};
}

/* What follows the key. It leaves `answer` alone unless all is well. */
static bool get_answer(cop_replay_reader *reader, cop_answer *answer) {
    bool is_old = reader->version == 1;
    cop_answer read = {.status = (uint32_t)get_count(reader, is_old ? COP_OUTCOME_FAILED : UINT32_MAX), .bytes = ""};
    read.number = is_old ? 0 : (uint32_t)get_count(reader, UINT32_MAX);
    if (!is_old || read.status == COP_OUTCOME_FAILED) {
        cop_utf8_copy(read.cause.text, sizeof read.cause.text, get_text(reader));
    }
    if (!is_old || read.status != COP_OUTCOME_FAILED) {
        read.size = get_block(reader);
        read.bytes = reader->block.items;
    }
    if (is_good(reader)) {
        *answer = read;
    }
    return is_good(reader);
}

static int compare_keys(cop_replay_key a, cop_replay_key b) {
    if (a.kind != b.kind || a.length != b.length) {
        return (a.kind != b.kind ? a.kind < b.kind : a.length < b.length) ? -1 : 1;
    }
    return memcmp(a.name, b.name, a.length);
}

static int compare_places(const void *first, const void *second) {
    const cop_replay_place *a = first;
    const cop_replay_place *b = second;
    int order = compare_keys(a->key, b->key);
    return order != 0 ? order : (a->record > b->record) - (a->record < b->record);
}

bool cop_replay_take_answer(cop_replay_reader *reader, cop_replay_key key, cop_answer *answer) {
    const uint8_t *record = reader->next;
    if (compare_keys(get_key(reader), key) != 0) {
        reader->next = record;
        return false;
    }
    return get_answer(reader, answer);
}

void cop_replay_skip_answer(cop_replay_reader *reader) {
    bool was_skimming = reader->skimming;
    reader->skimming = true;
    get_key(reader);
    get_answer(reader, &(cop_answer){0});
    reader->skimming = was_skimming;
}

/* The first place that is not before that key at that point of the file. */
static uint32_t find_place(const cop_replay_reader *reader, cop_replay_key key, const uint8_t *from) {
    cop_replay_place wanted = {key, from};
    uint32_t low = 0;
    uint32_t high = reader->places.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (compare_places(&reader->places.items[middle], &wanted) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool place_has_key(const cop_replay_reader *reader, uint32_t index, cop_replay_key key) {
    return index < reader->places.count && compare_keys(reader->places.items[index].key, key) == 0;
}

static bool read_place(cop_replay_reader *reader, uint32_t index, cop_answer *answer) {
    const uint8_t *next = reader->next;
    reader->next = reader->places.items[index].record;
    get_key(reader);
    bool read = get_answer(reader, answer);
    reader->next = next;
    return read;
}

bool cop_replay_find_answer(cop_replay_reader *reader, cop_replay_key key, cop_answer *answer) {
    uint32_t index = find_place(reader, key, reader->next);
    bool is_now = place_has_key(reader, index, key) && reader->places.items[index].inputs == reader->inputs;
    index -= !is_now && index > 0 && place_has_key(reader, index - 1, key);
    return place_has_key(reader, index, key) && read_place(reader, index, answer);
}

bool cop_replay_has_answer(cop_replay_reader *reader, cop_replay_key key, const cop_answer *answer) {
    for (uint32_t index = find_place(reader, key, reader->start); place_has_key(reader, index, key); index++) {
        cop_answer found;
        if (read_place(reader, index, &found) && found.status == answer->status && found.number == answer->number) {
            return true;
        }
    }
    return false;
}

bool cop_replay_answer_at(cop_replay_reader *reader, cop_replay_key key, uint32_t before, cop_answer *answer) {
    uint32_t index = find_place(reader, key, reader->start) + before;
    return place_has_key(reader, index, key) && read_place(reader, index, answer);
}

void cop_replay_read_end(cop_replay_reader *reader) {
    get_raw(reader, get_byte(reader) & COP_INPUT_HASH ? sizeof(uint32_t) : 0);
}

static void pass_check(cop_replay_reader *reader) {
    get_byte(reader);
    if (reader->skimming && is_good(reader)) {
        reader->check = (uint32_t)crc32(reader->check, reader->checked, (uInt)(reader->next - reader->checked));
        reader->checked = reader->next;
    }
    uint32_t stored = get_word(reader);
    require(reader, !reader->skimming || stored == reader->check);
}

/* Once the file has been skimmed, each record in it is known to be whole. */
static bool is_only_looked_up(const cop_replay_reader *reader) {
    return reader->version > 1 && !reader->skimming && reader->next[0] == COP_RECORD_ANSWER &&
           reader->next[1] >= COP_ASK_TYPE;
}

cop_replay_next cop_replay_peek(cop_replay_reader *reader) {
    while (is_good(reader) && reader->next < reader->end) {
        if (*reader->next == COP_RECORD_CHECK) {
            pass_check(reader);
        } else if (is_only_looked_up(reader)) {
            cop_replay_skip_answer(reader);
        } else {
            break;
        }
    }
    if (!is_good(reader) || reader->next == reader->end) {
        return COP_NEXT_NOTHING;
    }
    unsigned kind = *reader->next;
    if (kind & COP_RECORD_INPUT) {
        return reader->inputs + 1 == reader->full_at ? COP_NEXT_NOTHING : COP_NEXT_INPUT;
    }
    require(reader, kind == COP_RECORD_ANSWER || (kind & ~(unsigned)COP_INPUT_HASH) == COP_RECORD_END);
    if (!is_good(reader)) {
        return COP_NEXT_NOTHING;
    }
    return kind == COP_RECORD_ANSWER ? COP_NEXT_ANSWER : COP_NEXT_END;
}

bool cop_replay_peek_hash(cop_replay_reader *reader, uint32_t *hash) {
    if (cop_replay_peek(reader) == COP_NEXT_NOTHING || !(*reader->next & COP_INPUT_HASH)) {
        return false;
    }
    const uint8_t *record = reader->next;
    get_byte(reader);
    *hash = get_word(reader);
    reader->next = record;
    return true;
}

/* Goes through a copy of the reader, notes where the answers are, and then ends the real one after the last whole
 * record. */
static bool skim(cop_replay_reader *reader, cop_cause *cause) {
    cop_replay_reader ahead = *reader;
    const uint8_t *whole = ahead.next;
    bool ended = false;
    ahead.skimming = true;
    for (cop_replay_next next; (next = cop_replay_peek(&ahead)) != COP_NEXT_NOTHING;) {
        if (next == COP_NEXT_INPUT) {
            bool follows_frame = *ahead.next & COP_INPUT_HASH;
            double seconds = cop_ticks_to_seconds(ahead.history.step);
            follows_frame &= cop_replay_read_input(&ahead, &(cop_frame_input){0});
            reader->has_input |= is_good(&ahead);
            reader->frames += follows_frame;
            reader->seconds += follows_frame ? seconds : 0;
        } else if (next == COP_NEXT_ANSWER) {
            cop_replay_place place = {.record = ahead.next, .inputs = ahead.inputs};
            place.key = get_key(&ahead);
            if (get_answer(&ahead, &(cop_answer){0})) {
                ahead.starved |= !cop_array_push(reader->core, &reader->places, place);
                reader->full_at = place.key.kind == COP_ASK_FULL && !ended ? COP_MAX(ahead.inputs, 1) : reader->full_at;
            }
        } else {
            cop_replay_read_end(&ahead);
            ended = true;
        }
        whole = is_good(&ahead) ? ahead.next : whole;
    }
    reader->block = ahead.block;
    reader->arrivals = ahead.arrivals;
    reader->end = whole;
    if (reader->arrivals.count > 1) {
        qsort(reader->arrivals.items, reader->arrivals.count, sizeof(cop_replay_arrival), compare_arrivals);
    }
    if (reader->places.count > 1) {
        qsort(reader->places.items, reader->places.count, sizeof(cop_replay_place), compare_places);
    }
    if (ahead.damaged) {
        return cop_cause_set(cause, "it is damaged before byte %zu, at about frame %llu",
                             (size_t)(ahead.next - ahead.start), (unsigned long long)ahead.inputs);
    }
    return !ahead.starved || cop_cause_set(cause, "out of memory");
}

bool cop_replay_open(cop_replay_reader *reader, const cop_core *core, const uint8_t *bytes, size_t size,
                     cop_replay_header *header, cop_cause *cause) {
    *reader = (cop_replay_reader){core, bytes, bytes, bytes + size, .checked = bytes};
    const uint8_t *magic = get_raw(reader, COP_REPLAY_MAGIC_SIZE);
    if (!magic || memcmp(magic, COP_REPLAY_MAGIC, COP_REPLAY_MAGIC_SIZE) != 0) {
        bool begins = size >= 12 && memcmp(bytes, COP_REPLAY_MAGIC, 12) == 0;
        return cop_cause_set(cause, "%s",
                             begins ? "it has been changed as if it were text; send it in a zip file"
                                    : "it is not a replay file; make one with --record");
    }
    reader->version = get_count(reader, UINT64_MAX);
    if (reader->version > COP_REPLAY_VERSION) {
        return cop_cause_set(cause, "it has format version %llu, and this Copra reads up to %d; use a newer build",
                             (unsigned long long)reader->version, COP_REPLAY_VERSION);
    }
    header->drawing = (uint32_t)get_count(reader, UINT32_MAX);
    header->seed = get_count(reader, UINT64_MAX);
    unsigned options = get_byte(reader);
    header->show_stats = options & COP_HEADER_STATS;
    header->hot_reload = options & COP_HEADER_HOT_RELOAD;
    get_surface(reader);
    header->surface = reader->history.surface;
    cop_utf8_copy(header->title, sizeof header->title, get_text(reader));
    cop_utf8_copy(header->arguments, sizeof header->arguments, get_text(reader));
    cop_utf8_copy(header->options, sizeof header->options, get_text(reader));
    header->layout = (cop_key_layout){0};
    for (int32_t key; reader->version > 1 && (key = (int32_t)get_count(reader, COP_KEY_LIMIT)) != 0;) {
        cop_key_layout_set(&header->layout, key, (uint32_t)get_count(reader, UINT32_MAX));
    }
    require(reader, reader->version > 0);
    if (!is_good(reader)) {
        return cop_cause_set(cause, "%s", reader->starved ? "out of memory" : "its header is damaged or cut short");
    }
    return skim(reader, cause);
}

void cop_replay_close(cop_replay_reader *reader) {
    cop_array_free(reader->core, &reader->block);
    cop_array_free(reader->core, &reader->places);
    cop_array_free(reader->core, &reader->arrivals);
}
