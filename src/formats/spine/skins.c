/* Reads the skins, numbers their placeholders, and joins each linked mesh to its source. */
#include <string.h>

#include "base/sort.h"
#include "formats/spine/parser.h"

int32_t cop_spine_find_placeholder(const cop_spine_data *data, int32_t slot, const char *name) {
    return cop_names_find(&data->slots[slot].placeholders, name, strlen(name));
}

int32_t cop_spine_find_attachment(const cop_spine_data *data, int32_t skin, int32_t slot, const char *name) {
    int32_t placeholder = cop_spine_find_placeholder(data, slot, name);
    const cop_spine_skin_entry *entries = data->skins[skin].entries;
    for (uint32_t low = 0, high = data->skins[skin].entry_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (entries[middle].placeholder == placeholder) {
            return entries[middle].attachment;
        }
        if (entries[middle].placeholder < placeholder) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return -1;
}

static uint32_t count_attachments(const cop_value *skin) {
    uint32_t count = 0;
    COP_FOR_CHILDREN(slot, cop_spine_object(cop_value_expect(skin, COP_VALUE_OBJECT), "attachments")) {
        count += cop_value_expect(slot, COP_VALUE_OBJECT) ? slot->count : 0;
    }
    return count;
}

static int32_t add_placeholder(cop_spine_parser *self, int32_t slot, const cop_value *source) {
    cop_spine_data *data = self->data;
    const char *name = cop_value_name(source);
    int32_t index = cop_spine_find_placeholder(data, slot, name);
    if (index >= 0) {
        return index;
    }
    name = cop_spine_define(self, &data->slots[slot].placeholders, source, name, data->placeholder_count);
    data->placeholders[data->placeholder_count] = (cop_spine_placeholder){name, slot};
    return (int32_t)data->placeholder_count++;
}

static cop_sort_item add_attachment(cop_spine_parser *self, int32_t slot, const cop_value *source) {
    cop_spine_data *data = self->data;
    int32_t placeholder = add_placeholder(self, slot, source);
    uint32_t index = data->attachment_count++;
    const char *name = cop_get_text(source, "name", NULL);
    self->sources[index] = source;
    data->attachments[index] = (cop_spine_attachment){
        .name = name ? cop_reading_keep_string(self->reading, name) : data->placeholders[placeholder].name,
        .slot = slot,
        .keyed_as = (int32_t)index,
        .end_slot = -1,
    };
    cop_spine_read_attachment(self, index);
    return (cop_sort_item){.key = (uint64_t)placeholder, .index = index};
}

/* They are kept in the order of their placeholders, to be searched. */
static void read_entries(cop_spine_parser *self, const cop_value *value, cop_spine_skin *skin) {
    uint32_t room = count_attachments(value);
    cop_sort_item *items = cop_reading_scratch(self->reading, 2 * (size_t)room, sizeof *items);
    cop_spine_skin_entry *entries = cop_reading_keep(self->reading, room, sizeof *entries);
    uint32_t count = 0;
    COP_FOR_CHILDREN(sources, cop_spine_object(value, "attachments")) {
        int32_t slot = cop_spine_find_key(&self->data->slot_names, sources, "slot");
        COP_FOR_CHILDREN(source, sources) {
            if (!cop_value_expect(source, COP_VALUE_OBJECT) || self->reading->failed) {
                return;
            }
            items[count++] = add_attachment(self, slot, source);
        }
    }
    cop_sort(items, count);
    for (uint32_t i = 0; i < count; i++) {
        entries[i] = (cop_spine_skin_entry){(int32_t)items[i].key, (int32_t)items[i].index};
    }
    skin->entries = entries;
    skin->entry_count = count;
}

static void read_bones_and_constraints(cop_spine_parser *self, const cop_value *value, cop_spine_skin *skin) {
    const cop_spine_data *data = self->data;
    const cop_value *list = cop_spine_array(value, "bones");
    uint16_t *bones = cop_reading_keep(self->reading, list ? list->count : 0, sizeof *bones);
    skin->bones = bones;
    skin->bone_count = cop_spine_find_all(&data->bone_names, list, "bone", bones);

    size_t room = 0;
    for (int type = 0; type < COP_SPINE_CONSTRAINT_TYPES; type++) {
        list = cop_spine_array(value, cop_spine_constraint_keys[type]);
        room += list ? list->count : 0;
    }
    uint16_t *constraints = cop_reading_keep(self->reading, room, sizeof *constraints);
    skin->constraints = constraints;
    for (int type = 0; constraints && type < COP_SPINE_CONSTRAINT_TYPES; type++) {
        skin->constraint_count +=
            cop_spine_find_all(&data->constraint_names[type], cop_spine_array(value, cop_spine_constraint_keys[type]),
                               cop_spine_constraint_nouns[type], constraints + skin->constraint_count);
    }
}

static void link_mesh(cop_spine_parser *self, uint32_t index) {
    cop_spine_data *data = self->data;
    const cop_value *value = self->sources[index];
    cop_spine_attachment *mesh = &data->attachments[index];
    const cop_value *skin_name = cop_value_get(value, "skin");
    int32_t skin = skin_name ? cop_spine_find(&data->skin_names, skin_name, "skin") : data->default_skin;
    const char *name = cop_value_text(cop_value_require(value, "parent"), "");
    int32_t found = skin >= 0 ? cop_spine_find_attachment(data, skin, mesh->slot, name) : -1;
    if (found < 0 || data->attachments[found].type != COP_SPINE_MESH ||
        cop_spine_is_linked_mesh(self->sources[found])) {
        cop_value_fail(value, "the mesh \"%.80s\" is linked to \"%.80s\", which is not a mesh of the same slot",
                       mesh->name, name);
        return;
    }
    cop_spine_attachment linked = data->attachments[found];
    linked.name = mesh->name;
    linked.color = mesh->color;
    /* It was "deform" until 4.1. */
    bool follows = cop_get_bool(value, "timelines", cop_get_bool(value, "deform", true));
    linked.keyed_as = follows ? found : (int32_t)index;
    *mesh = linked;
}

bool cop_spine_read_skins(cop_spine_parser *self, const cop_value *skins) {
    cop_spine_data *data = self->data;
    cop_reading *reading = self->reading;
    uint32_t skin_count = cop_spine_count(skins, COP_MAX_SPINE_NAMES, "skins");
    uint32_t room = 0;
    COP_FOR_CHILDREN(skin, skins) {
        room += count_attachments(skin);
    }
    if (room > COP_MAX_SPINE_NAMES) {
        return cop_value_fail(skins, "it has more than the limit of %d attachments", COP_MAX_SPINE_NAMES);
    }
    data->skins = cop_reading_keep(reading, skin_count, sizeof *data->skins);
    data->attachments = cop_reading_keep(reading, room, sizeof *data->attachments);
    data->placeholders = cop_reading_keep(reading, room, sizeof *data->placeholders);
    self->sources = cop_reading_scratch(reading, room, sizeof(const cop_value *));
    self->last_users = cop_reading_scratch(reading, data->bone_count, sizeof *self->last_users);
    for (const cop_value *value = cop_value_first(skins); value && !reading->failed; value = value->next) {
        cop_spine_skin *skin = &data->skins[data->skin_count];
        const char *name = cop_value_text(cop_value_require(value, "name"), "");
        skin->name = cop_spine_define(self, &data->skin_names, value, name, data->skin_count++);
        read_bones_and_constraints(self, value, skin);
        read_entries(self, value, skin);
    }
    data->default_skin = cop_names_find(&data->skin_names, "default", strlen("default"));
    for (uint32_t i = 0; i < data->attachment_count && !reading->failed; i++) {
        if (cop_spine_is_linked_mesh(self->sources[i])) {
            link_mesh(self, i);
        }
    }
    return !reading->failed;
}
