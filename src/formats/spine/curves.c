/* Turns one channel of a timeline's keys into straight lines between points. */
#include "base/numbers.h"
#include "formats/spine/parser.h"

/* Spine does not play the exact Bézier curve between two keys. Poses recorded from it fit this many chords, between
 * equal steps of the curve's parameter, and no other number. */
enum { CHORDS = 10 };

typedef enum shape { STRAIGHT, STEPPED, CURVED } shape;

static shape shape_of(const cop_value *key) {
    static const char *const words[] = {"linear", "stepped", NULL};
    const cop_value *curve = cop_value_get(key, "curve");
    if (curve && curve->type == COP_VALUE_STRING) {
        return (shape)cop_spine_word(curve, words);
    }
    return curve ? CURVED : STRAIGHT;
}

/* 3.8 gives one pair of handles for all the channels, as fractions of the way from one key to the next. Later versions
 * give a pair for each channel, in seconds and in its own units. */
static void read_handles(const cop_spine_parser *self, const cop_value *key, uint32_t channel,
                         cop_spine_point corners[4]) {
    const cop_value *curve = cop_value_get(key, "curve");
    float numbers[4] = {0};
    if (self->is_version_3 && curve->type == COP_VALUE_NUMBER) {
        numbers[0] = cop_spine_float(key, "curve", 0);
        numbers[1] = cop_spine_float(key, "c2", 0);
        numbers[2] = cop_spine_float(key, "c3", 1);
        numbers[3] = cop_spine_float(key, "c4", 1);
    } else {
        cop_spine_numbers list = cop_spine_number_list(curve);
        uint32_t first = self->is_version_3 ? 0 : 4 * channel;
        if (list.count < first + 4) {
            cop_value_fail(curve, "a \"curve\" should have four numbers for each value of its key, and has %u",
                           list.count);
        }
        for (uint32_t i = 0; i < 4 && first + i < list.count; i++) {
            numbers[i] = (float)list.items[first + i];
        }
    }
    for (size_t i = 0; i < 2; i++) {
        cop_spine_point handle = {numbers[2 * i], numbers[2 * i + 1]};
        if (self->is_version_3) {
            handle.time = cop_lerp(corners[0].time, corners[3].time, handle.time);
            handle.value = cop_lerp(corners[0].value, corners[3].value, handle.value);
        }
        corners[1 + i] = handle;
    }
}

/* Writes the points between the two keys. */
static uint32_t cut_into_chords(const cop_spine_point corners[4], cop_spine_point *points) {
    float earliest = corners[0].time;
    for (int i = 1; i < CHORDS; i++) {
        double t = (double)i / CHORDS;
        double u = 1 - t;
        const double shares[4] = {u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t};
        double time = 0;
        double value = 0;
        for (int corner = 0; corner < 4; corner++) {
            time += shares[corner] * (double)corners[corner].time;
            value += shares[corner] * (double)corners[corner].value;
        }
        earliest = cop_clamp((float)time, earliest, corners[3].time);
        points[i - 1] = (cop_spine_point){earliest, (float)value};
    }
    return CHORDS - 1;
}

/* Writes the points after `from`, as far as `to`. */
static uint32_t join(const cop_spine_parser *self, const cop_value *key, uint32_t channel, cop_spine_point from,
                     cop_spine_point to, cop_spine_point *points) {
    uint32_t count = 0;
    shape kind = shape_of(key);
    if (kind == STEPPED) {
        points[count++] = (cop_spine_point){to.time, from.value};
    } else if (kind == CURVED) {
        cop_spine_point corners[4] = {from, from, to, to};
        read_handles(self, key, channel, corners);
        bool is_flat = from.value == to.value && corners[1].value == to.value && corners[2].value == to.value;
        count = is_flat ? 0 : cut_into_chords(corners, points);
    }
    points[count++] = to;
    return count;
}

static size_t room_for(const cop_spine_keys *keys) {
    size_t room = 0;
    COP_FOR_CHILDREN(key, keys->list) {
        room += shape_of(key) == CURVED ? CHORDS + 1 : 3;
    }
    return room;
}

cop_spine_curve cop_spine_make_curve(cop_spine_parser *self, const cop_spine_keys *keys, cop_spine_channel channel) {
    size_t room = room_for(keys);
    if (!cop_spine_spend(self, keys->list, 2 * room)) {
        return (cop_spine_curve){0};
    }
    if (!cop_array_reserve(self->reading->core, &self->points, room)) {
        cop_reading_fail_memory(self->reading);
        return (cop_spine_curve){0};
    }
    cop_spine_point *points = self->points.items;
    uint32_t count = 0;
    points[count++] = (cop_spine_point){keys->times[0], keys->numbers[0].channels[channel.index]};
    const cop_value *key = keys->list->first;
    for (uint32_t i = 1; i < keys->count; i++, key = key->next) {
        cop_spine_point from = points[count - 1];
        cop_spine_point to = {keys->times[i], channel.is_progress ? 1 : keys->numbers[i].channels[channel.index]};
        if (channel.turns_shorter_way) {
            to.value = from.value + cop_angle_between(from.value, to.value);
        }
        count += join(self, key, channel.index, from, to, points + count);
        if (channel.is_progress) {
            points[count++] = (cop_spine_point){to.time, 0};
        }
    }
    cop_spine_point *kept = cop_reading_keep(self->reading, count, sizeof *kept);
    for (uint32_t i = 0; kept && i < count; i++) {
        kept[i] = (cop_spine_point){points[i].time, channel.base + channel.factor * points[i].value};
    }
    return (cop_spine_curve){.points = kept, .count = count};
}
