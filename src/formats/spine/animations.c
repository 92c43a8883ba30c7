/* Reads the animations: the timelines of bones, slots and constraints, and the events. */
#include <string.h>

#include "base/numbers.h"
#include "formats/spine/parser.h"

cop_spine_keys cop_spine_open_keys(cop_spine_draft *draft, const cop_value *list) {
    cop_reading *reading = draft->parser->reading;
    if (!cop_value_expect(list, COP_VALUE_ARRAY) || list->count == 0 || reading->failed) {
        return (cop_spine_keys){0};
    }
    if (!cop_array_reserve(reading->core, &draft->times, list->count) ||
        !cop_array_reserve(reading->core, &draft->numbers, list->count)) {
        cop_reading_fail_memory(reading);
        return (cop_spine_keys){0};
    }
    cop_spine_keys keys = {list, 0, draft->times.items, draft->numbers.items};
    float last = 0;
    COP_FOR_CHILDREN(key, list) {
        float time = cop_spine_float(cop_value_expect(key, COP_VALUE_OBJECT), "time", 0);
        if (time < last) {
            cop_value_fail(key, "a key of \"%.80s\" is at %g seconds, which is before %s", draft->animation->name,
                           (double)time, keys.count > 0 ? "the key that it follows" : "the start");
        }
        keys.numbers[keys.count] = (cop_spine_key_numbers){0};
        keys.times[keys.count++] = last = time;
    }
    draft->animation->duration = fmaxf(draft->animation->duration, last);
    return reading->failed ? (cop_spine_keys){0} : keys;
}

static void add_curve(cop_spine_draft *draft, const cop_spine_keys *keys, cop_spine_channel channel, uint32_t place) {
    if (keys->count > 0) {
        cop_spine_curve curve = cop_spine_make_curve(draft->parser, keys, channel);
        curve.place = place;
        if (!cop_array_push(draft->parser->reading->core, &draft->curves, curve)) {
            cop_reading_fail_memory(draft->parser->reading);
        }
    }
}

/* For numbers that are the values themselves, and lie side by side from `place` on. */
static void add_curves(cop_spine_draft *draft, const cop_spine_keys *keys, uint32_t first, uint32_t count,
                       uint32_t place) {
    for (uint32_t i = 0; i < count; i++) {
        add_curve(draft, keys, (cop_spine_channel){.index = first + i, .factor = 1}, place + i);
    }
}

/* Gives the keys, with their times, for the caller to fill in. Null if there are none. */
static cop_spine_switch_key *add_switch(cop_spine_draft *draft, const cop_spine_keys *keys, uint32_t place) {
    cop_reading *reading = draft->parser->reading;
    cop_spine_switch_key *kept = keys->count > 0 ? cop_reading_keep(reading, keys->count, sizeof *kept) : NULL;
    for (uint32_t i = 0; kept && i < keys->count; i++) {
        kept[i].time = keys->times[i];
    }
    if (kept &&
        !cop_array_push(reading->core, &draft->switches, (cop_spine_switch_timeline){kept, keys->count, place})) {
        cop_reading_fail_memory(reading);
    }
    return kept;
}

static void read_numbers(const cop_spine_keys *keys, uint32_t channel, const char *name, float fallback) {
    const cop_value *key = cop_value_first(keys->list);
    for (uint32_t i = 0; key && i < keys->count; i++, key = key->next) {
        keys->numbers[i].channels[channel] = cop_spine_float(key, name, fallback);
    }
}

static void read_colors(const cop_spine_keys *keys, uint32_t channel, uint32_t count, const char *name) {
    const cop_value *key = cop_value_first(keys->list);
    for (uint32_t i = 0; key && i < keys->count; i++, key = key->next) {
        float color[4];
        cop_spine_color(cop_value_require(key, name), color);
        memcpy(keys->numbers[i].channels + channel, color, count * sizeof *color);
    }
}

static void refuse_timeline(const cop_value *timeline, const char *owner) {
    cop_value_fail(timeline, "\"%.80s\" is not a timeline that %s can have", cop_value_name(timeline), owner);
}

/* A key's scale multiplies that of the setup pose, and its other numbers are added. */
static void add_bone_curve(cop_spine_draft *draft, const cop_spine_keys *keys, uint32_t bone,
                           cop_spine_bone_value value, uint32_t channel, const char *name) {
    const cop_spine_data *data = draft->parser->data;
    uint32_t place = cop_spine_bone_place(data, bone, value);
    bool is_scale = value == COP_SPINE_SCALE_X || value == COP_SPINE_SCALE_Y;
    float mirror = value == COP_SPINE_X ? 1 : -1;
    read_numbers(keys, channel, name, is_scale ? 1 : 0);
    add_curve(draft, keys,
              (cop_spine_channel){.index = channel,
                                  .base = is_scale ? 0 : data->values[place],
                                  .factor = is_scale ? data->values[place] : mirror,
                                  .turns_shorter_way = value == COP_SPINE_ROTATION && draft->parser->is_version_3},
              place);
}

static void read_bone_timeline(cop_spine_draft *draft, const cop_value *timeline, uint32_t bone) {
    static const struct {
        const char *name;
        cop_spine_bone_value first;
        bool is_pair;
    } kinds[] = {
        {"rotate", COP_SPINE_ROTATION, false}, {"translate", COP_SPINE_X, true},   {"translatex", COP_SPINE_X, false},
        {"translatey", COP_SPINE_Y, false},    {"scale", COP_SPINE_SCALE_X, true}, {"scalex", COP_SPINE_SCALE_X, false},
        {"scaley", COP_SPINE_SCALE_Y, false},  {"shear", COP_SPINE_SHEAR_X, true}, {"shearx", COP_SPINE_SHEAR_X, false},
        {"sheary", COP_SPINE_SHEAR_Y, false},
    };
    cop_spine_keys keys = cop_spine_open_keys(draft, timeline);
    if (cop_value_is(timeline, "inherit")) {
        cop_spine_switch_key *kept = add_switch(draft, &keys, bone);
        for (const cop_value *key = timeline->first; kept && key; key = key->next) {
            (kept++)->value = (int32_t)cop_spine_inherit_of(cop_value_get(key, "inherit"));
        }
        return;
    }
    for (size_t i = 0; i < COP_COUNT_OF(kinds); i++) {
        if (!cop_value_is(timeline, kinds[i].name)) {
            continue;
        }
        if (kinds[i].is_pair) {
            add_bone_curve(draft, &keys, bone, kinds[i].first, 0, "x");
            add_bone_curve(draft, &keys, bone, kinds[i].first + 1, 1, "y");
        } else {
            add_bone_curve(draft, &keys, bone, kinds[i].first, 0, draft->parser->is_version_3 ? "angle" : "value");
        }
        return;
    }
    refuse_timeline(timeline, "a bone");
}

static void read_slot_timeline(cop_spine_draft *draft, const cop_value *timeline, uint32_t slot) {
    static const struct {
        const char *name, *light_name;
        uint32_t light, dark; /* How many channels of each colour. */
    } kinds[] = {
        {"color", "color", 4, 0},    {"rgba", "color", 4, 0},  {"rgb", "color", 3, 0},
        {"twoColor", "light", 4, 3}, {"rgba2", "light", 4, 3}, {"rgb2", "light", 3, 3},
    };
    const cop_spine_data *data = draft->parser->data;
    uint32_t place = cop_spine_slot_place(data, slot);
    cop_spine_keys keys = cop_spine_open_keys(draft, timeline);
    if (cop_value_is(timeline, "attachment")) {
        cop_spine_switch_key *kept = add_switch(draft, &keys, cop_spine_slot_switch(data, slot));
        for (const cop_value *key = timeline->first; kept && key; key = key->next) {
            const char *name = cop_get_text(key, "name", NULL);
            (kept++)->value = name ? cop_spine_find_placeholder(data, (int32_t)slot, name) : -1;
        }
        return;
    }
    if (cop_value_is(timeline, "alpha")) {
        read_numbers(&keys, 0, "value", 0);
        add_curves(draft, &keys, 0, 1, place + COP_SPINE_ALPHA);
        return;
    }
    for (size_t i = 0; i < COP_COUNT_OF(kinds); i++) {
        if (!cop_value_is(timeline, kinds[i].name)) {
            continue;
        }
        read_colors(&keys, 0, kinds[i].light, kinds[i].light_name);
        add_curves(draft, &keys, 0, kinds[i].light, place + COP_SPINE_LIGHT);
        if (kinds[i].dark > 0) {
            read_colors(&keys, kinds[i].light, kinds[i].dark, "dark");
            add_curves(draft, &keys, kinds[i].light, kinds[i].dark, place + COP_SPINE_DARK);
        }
        return;
    }
    refuse_timeline(timeline, "a slot");
}

static void read_ik_timeline(cop_spine_draft *draft, const cop_value *timeline, uint32_t constraint) {
    const cop_spine_data *data = draft->parser->data;
    uint32_t place = cop_spine_constraint_place(data, constraint);
    cop_spine_keys keys = cop_spine_open_keys(draft, timeline);
    read_numbers(&keys, 0, "mix", 1);
    read_numbers(&keys, 1, "softness", 0);
    add_curves(draft, &keys, 0, 1, place + COP_SPINE_MIX_ROTATION);
    add_curves(draft, &keys, 1, 1, place + COP_SPINE_SOFTNESS);
    cop_spine_switch_key *kept = add_switch(draft, &keys, cop_spine_constraint_switch(data, constraint));
    for (const cop_value *key = timeline->first; kept && key; key = key->next) {
        (kept++)->value = cop_spine_read_ik_switch(key);
    }
}

static void read_mix_timeline(cop_spine_draft *draft, const cop_value *timeline, uint32_t constraint) {
    const cop_spine_data *data = draft->parser->data;
    cop_spine_keys keys = cop_spine_open_keys(draft, timeline);
    cop_spine_key_numbers *numbers = keys.numbers;
    COP_FOR_CHILDREN(key, keys.list) {
        cop_spine_read_mixes(draft->parser, key, (numbers++)->channels);
    }
    bool is_path = data->constraints[constraint].type == COP_SPINE_PATH_CONSTRAINT;
    uint32_t last = is_path ? COP_SPINE_MIX_Y : COP_SPINE_MIX_SHEAR_Y;
    add_curves(draft, &keys, 0, last + 1, cop_spine_constraint_place(data, constraint));
}

static void read_path_timeline(cop_spine_draft *draft, const cop_value *timeline, uint32_t constraint) {
    bool is_position = cop_value_is(timeline, "position");
    if (cop_value_is(timeline, "mix")) {
        read_mix_timeline(draft, timeline, constraint);
    } else if (is_position || cop_value_is(timeline, "spacing")) {
        uint32_t place = cop_spine_constraint_place(draft->parser->data, constraint);
        cop_spine_keys keys = cop_spine_open_keys(draft, timeline);
        read_numbers(&keys, 0, draft->parser->is_version_3 ? timeline->name : "value", 0);
        add_curves(draft, &keys, 0, 1, place + (is_position ? COP_SPINE_POSITION : COP_SPINE_SPACING));
    } else {
        refuse_timeline(timeline, "a path constraint");
    }
}

/* One of an animation's objects, whose keys name what its timelines are for. */
typedef struct group {
    const char *key, *thing;
    const cop_names *names;
    void (*read)(cop_spine_draft *draft, const cop_value *timeline, uint32_t owner);
    bool has_several; /* Each owner has an object of timelines, and not just one. */
} group;

static void read_group(cop_spine_draft *draft, const cop_value *animation, const group *kind) {
    COP_FOR_CHILDREN(owner, cop_spine_object(animation, kind->key)) {
        int32_t index = cop_spine_find_key(kind->names, owner, kind->thing);
        if (index < 0) {
            return;
        }
        if (!kind->has_several) {
            kind->read(draft, owner, (uint32_t)index);
            continue;
        }
        COP_FOR_CHILDREN(timeline, cop_value_expect(owner, COP_VALUE_OBJECT)) {
            kind->read(draft, timeline, (uint32_t)index);
        }
    }
}

void cop_spine_read_event(cop_spine_parser *self, const cop_value *value, cop_spine_event *event) {
    const char *text = cop_get_text(value, "string", NULL);
    event->text = text ? cop_reading_keep_string(self->reading, text) : event->text;
    event->integer = cop_get_int(value, "int", INT32_MIN, INT32_MAX, event->integer);
    event->number = cop_get_float(value, "float", event->number);
    event->volume = cop_spine_float(value, "volume", event->volume);
    event->balance = cop_spine_float(value, "balance", event->balance);
}

static void read_event_keys(cop_spine_draft *draft, const cop_value *list) {
    cop_spine_parser *self = draft->parser;
    cop_spine_keys keys = cop_spine_open_keys(draft, list);
    cop_spine_event *events = cop_reading_keep(self->reading, keys.count, sizeof *events);
    uint32_t count = 0;
    COP_FOR_CHILDREN(key, keys.list) {
        int32_t index = cop_spine_find(&self->data->event_names, cop_value_require(key, "name"), "event");
        if (self->reading->failed) {
            return;
        }
        events[count] = self->data->events[index];
        events[count].time = keys.times[count];
        cop_spine_read_event(self, key, &events[count++]);
    }
    draft->animation->events = events;
    draft->animation->event_count = count;
}

static const void *keep(cop_reading *reading, const void *items, uint32_t count, size_t size) {
    void *kept = count > 0 ? cop_reading_keep(reading, count, size) : NULL;
    return kept ? memcpy(kept, items, count * size) : NULL;
}

static void keep_timelines(cop_spine_draft *draft) {
    cop_reading *reading = draft->parser->reading;
    cop_spine_animation *out = draft->animation;
    out->curve_count = draft->curves.count;
    out->switch_count = draft->switches.count;
    out->deform_count = draft->deforms.count;
    out->sequence_count = draft->sequences.count;
    out->curves = keep(reading, draft->curves.items, out->curve_count, sizeof *out->curves);
    out->switches = keep(reading, draft->switches.items, out->switch_count, sizeof *out->switches);
    out->deforms = keep(reading, draft->deforms.items, out->deform_count, sizeof *out->deforms);
    out->sequences = keep(reading, draft->sequences.items, out->sequence_count, sizeof *out->sequences);
    draft->curves.count = draft->switches.count = draft->deforms.count = draft->sequences.count = 0;
}

static void read_animation(cop_spine_draft *draft, const cop_value *value) {
    const cop_spine_data *data = draft->parser->data;
    const char *const *nouns = cop_spine_constraint_nouns;
    const cop_names *constraints = data->constraint_names;
    const group groups[] = {
        {"bones", "bone", &data->bone_names, read_bone_timeline, true},
        {"slots", "slot", &data->slot_names, read_slot_timeline, true},
        {"ik", nouns[COP_SPINE_IK_CONSTRAINT], &constraints[COP_SPINE_IK_CONSTRAINT], read_ik_timeline, false},
        {"transform", nouns[COP_SPINE_TRANSFORM_CONSTRAINT], &constraints[COP_SPINE_TRANSFORM_CONSTRAINT],
         read_mix_timeline, false},
        {"path", nouns[COP_SPINE_PATH_CONSTRAINT], &constraints[COP_SPINE_PATH_CONSTRAINT], read_path_timeline, true},
    };
    for (size_t i = 0; i < COP_COUNT_OF(groups); i++) {
        read_group(draft, value, &groups[i]);
    }
    /* These keys are left out, but they still say how long the animation is. */
    COP_FOR_CHILDREN(constraint, cop_spine_object(value, "physics")) {
        COP_FOR_CHILDREN(timeline, constraint) {
            cop_spine_open_keys(draft, timeline);
        }
    }
    cop_spine_read_attachment_keys(draft, cop_spine_object(value, "deform"));
    cop_spine_read_attachment_keys(draft, cop_spine_object(value, "attachments"));
    const cop_value *order = cop_value_get(value, "drawOrder");
    cop_spine_read_order_keys(draft, order ? order : cop_value_get(value, "draworder"));
    read_event_keys(draft, cop_value_get(value, "events"));
    keep_timelines(draft);
}

bool cop_spine_read_animations(cop_spine_parser *self, const cop_value *animations) {
    cop_spine_data *data = self->data;
    cop_reading *reading = self->reading;
    uint32_t count = cop_spine_count(animations, COP_MAX_SPINE_NAMES, "animations");
    data->animations = cop_reading_keep(reading, count, sizeof *data->animations);
    cop_spine_draft draft = {.parser = self};
    draft.deformed_in = cop_reading_scratch(reading, data->attachment_count, sizeof(const cop_spine_animation *));
    for (const cop_value *value = cop_value_first(animations); value && !reading->failed; value = value->next) {
        uint32_t index = data->animation_count++;
        draft.animation = &data->animations[index];
        draft.animation->name = cop_spine_define(self, &data->animation_names, value, cop_value_name(value), index);
        read_animation(&draft, cop_value_expect(value, COP_VALUE_OBJECT));
    }
    cop_array_free(reading->core, &draft.times);
    cop_array_free(reading->core, &draft.numbers);
    cop_array_free(reading->core, &draft.curves);
    cop_array_free(reading->core, &draft.switches);
    cop_array_free(reading->core, &draft.deforms);
    cop_array_free(reading->core, &draft.sequences);
    for (uint32_t i = 0; i < data->slot_count; i++) {
        data->slots[i].first_deform = data->deform_count;
        data->deform_count += data->slots[i].deform_count;
    }
    return !reading->failed;
}
