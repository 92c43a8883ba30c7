/* Reads the timelines that change how slots are drawn: deforms, sequences and the draw order. */
#include <string.h>

#include "formats/spine/parser.h"

static void read_deform_key(cop_spine_parser *self, const cop_value *value, const cop_spine_attachment *attachment,
                            cop_spine_deform_key *key) {
    cop_spine_numbers numbers = cop_spine_number_list(cop_value_get(value, "vertices"));
    uint32_t first = numbers.count > 0 ? (uint32_t)cop_get_int(value, "offset", 0, INT32_MAX, 0) : 0;
    if (first + numbers.count > cop_spine_deform_size(attachment)) {
        cop_value_fail(value, "a deform key has %u numbers from %u on, and \"%.80s\" has only %u", numbers.count, first,
                       attachment->name, cop_spine_deform_size(attachment));
        return;
    }
    float *offsets = cop_reading_keep(self->reading, numbers.count, sizeof *offsets);
    for (uint32_t i = 0; offsets && i < numbers.count; i++) {
        bool is_y = (first + i) % 2 == 1;
        offsets[i] = (float)(is_y ? 0 - numbers.items[i] : numbers.items[i]);
    }
    key->first = first;
    key->count = numbers.count;
    key->offsets = offsets;
}

static void read_deform(cop_spine_draft *draft, const cop_value *list, int32_t index) {
    cop_spine_parser *self = draft->parser;
    const cop_spine_attachment *attachment = &self->data->attachments[index];
    if (attachment->type == COP_SPINE_REGION || attachment->type == COP_SPINE_POINT) {
        cop_value_fail(list, "\"%.80s\" has deform keys, but no vertices to deform", attachment->name);
    }
    /* Each would cost a pass over the whole mesh in every frame. */
    if (draft->deformed_in[index] == draft->animation) {
        cop_value_fail(list, "\"%.80s\" has two deform timelines in one animation", attachment->name);
    }
    draft->deformed_in[index] = draft->animation;
    cop_spine_keys keys = cop_spine_open_keys(draft, list);
    cop_spine_deform_key *kept = cop_reading_keep(self->reading, keys.count, sizeof *kept);
    if (keys.count == 0 || !kept) {
        return;
    }
    cop_spine_deform_timeline timeline = {.keys = kept, .attachment = index};
    COP_FOR_CHILDREN(key, list) {
        kept[timeline.count].time = keys.times[timeline.count];
        read_deform_key(self, key, attachment, &kept[timeline.count++]);
    }
    timeline.progress = cop_spine_make_curve(self, &keys, (cop_spine_channel){.factor = 1, .is_progress = true});
    cop_spine_slot *slot = &self->data->slots[attachment->slot];
    slot->deform_count = COP_MAX(slot->deform_count, cop_spine_deform_size(attachment));
    if (!cop_array_push(self->reading->core, &draft->deforms, timeline)) {
        cop_reading_fail_memory(self->reading);
    }
}

static void read_sequence(cop_spine_draft *draft, const cop_value *list, int32_t attachment) {
    static const char *const modes[] = {
        "hold", "once", "loop", "pingpong", "onceReverse", "loopReverse", "pingpongReverse", NULL};
    cop_reading *reading = draft->parser->reading;
    cop_spine_keys keys = cop_spine_open_keys(draft, list);
    cop_spine_sequence_key *kept = cop_reading_keep(reading, keys.count, sizeof *kept);
    if (keys.count == 0 || !kept) {
        return;
    }
    uint32_t count = 0;
    float delay = 0;
    COP_FOR_CHILDREN(key, list) {
        delay = cop_spine_float(key, "delay", delay);
        kept[count] = (cop_spine_sequence_key){
            .time = keys.times[count],
            .mode = (cop_spine_sequence_mode)cop_spine_word(cop_value_get(key, "mode"), modes),
            .image = (uint32_t)cop_get_int(key, "index", 0, COP_MAX_SHEET_FRAMES, 0),
            .delay = delay,
        };
        count++;
    }
    if (!cop_array_push(reading->core, &draft->sequences, (cop_spine_sequence_timeline){kept, count, attachment})) {
        cop_reading_fail_memory(reading);
    }
}

static void read_timelines(cop_spine_draft *draft, const cop_value *value, int32_t skin, int32_t slot) {
    const cop_spine_data *data = draft->parser->data;
    int32_t attachment = cop_spine_find_attachment(data, skin, slot, cop_value_name(value));
    if (attachment < 0) {
        cop_value_fail(value, "it names the attachment \"%.80s\", which the skin \"%.80s\" lacks in the slot \"%.80s\"",
                       cop_value_name(value), data->skins[skin].name, data->slots[slot].name);
        return;
    }
    if (value->type != COP_VALUE_OBJECT) {
        read_deform(draft, value, attachment);
        return;
    }
    COP_FOR_CHILDREN(timeline, value) {
        if (cop_value_is(timeline, "deform")) {
            read_deform(draft, timeline, attachment);
        } else if (cop_value_is(timeline, "sequence")) {
            read_sequence(draft, timeline, attachment);
        } else {
            cop_value_fail(timeline, "\"%.80s\" is not a timeline that an attachment can have",
                           cop_value_name(timeline));
        }
    }
}

void cop_spine_read_attachment_keys(cop_spine_draft *draft, const cop_value *skins) {
    const cop_spine_data *data = draft->parser->data;
    COP_FOR_CHILDREN(slots, skins) {
        int32_t skin = cop_spine_find_key(&data->skin_names, slots, "skin");
        COP_FOR_CHILDREN(attachments, cop_value_expect(slots, COP_VALUE_OBJECT)) {
            int32_t slot = cop_spine_find_key(&data->slot_names, attachments, "slot");
            COP_FOR_CHILDREN(attachment, cop_value_expect(attachments, COP_VALUE_OBJECT)) {
                if (draft->parser->reading->failed) {
                    return;
                }
                read_timelines(draft, attachment, skin, slot);
            }
        }
    }
}

/* A key moves some slots from their places in the setup pose. The others keep their order, and fill the gaps. */
static const uint16_t *read_order(cop_spine_parser *self, const cop_value *offsets) {
    enum { GAP = UINT16_MAX };
    const cop_spine_data *data = self->data;
    if (!cop_value_first(offsets)) {
        return data->order;
    }
    bool affordable = cop_spine_spend(self, offsets, data->slot_count);
    uint16_t *order = affordable ? cop_reading_keep(self->reading, data->slot_count, sizeof *order) : NULL;
    if (!order) {
        return NULL;
    }
    bool moved[COP_MAX_SPINE_SLOTS];
    for (uint32_t i = 0; i < data->slot_count; i++) {
        order[i] = GAP;
        moved[i] = false;
    }
    COP_FOR_CHILDREN(move, offsets) {
        const cop_value *name = cop_value_require(cop_value_expect(move, COP_VALUE_OBJECT), "slot");
        int32_t slot = cop_spine_find(&data->slot_names, name, "slot");
        int32_t place = slot + cop_get_int(move, "offset", -COP_MAX_SPINE_SLOTS, COP_MAX_SPINE_SLOTS, 0);
        if (slot < 0 || place < 0 || place >= (int32_t)data->slot_count || moved[slot] || order[place] != GAP) {
            cop_value_fail(move, "a draw order key moves the slot \"%.80s\" twice, past an end, or onto another",
                           cop_value_text(name, ""));
            return NULL;
        }
        moved[slot] = true;
        order[place] = (uint16_t)slot;
    }
    for (uint32_t slot = 0, place = 0; slot < data->slot_count; slot++) {
        if (!moved[slot]) {
            while (order[place] != GAP) {
                place++;
            }
            order[place] = (uint16_t)slot;
        }
    }
    return order;
}

void cop_spine_read_order_keys(cop_spine_draft *draft, const cop_value *list) {
    cop_spine_keys keys = cop_spine_open_keys(draft, list);
    cop_spine_order_key *kept = cop_reading_keep(draft->parser->reading, keys.count, sizeof *kept);
    uint32_t count = 0;
    for (const cop_value *key = cop_value_first(keys.list); kept && key; key = key->next, count++) {
        kept[count] =
            (cop_spine_order_key){keys.times[count], read_order(draft->parser, cop_spine_array(key, "offsets"))};
    }
    draft->animation->orders = kept;
    draft->animation->order_count = count;
}
