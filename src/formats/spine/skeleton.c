/* Reads a Spine file from the top: its version, its bones and slots, and then the other parts in turn. */
#include <string.h>

#include "base/format.h"
#include "base/scan.h"
#include "base/simd.h"
#include "formats/spine/parser.h"

#define EXPORT_ADVICE "in Spine, choose Export and then JSON"
#define DRAGON_BONES "it is a DragonBones skeleton, and Copra reads only Spine's JSON"

static bool ends_with(const char *text, const char *end) {
    size_t length = strlen(text);
    return length >= strlen(end) && cop_same_word(text + length - strlen(end), end);
}

/* None of these has a magic number, so they are known by their names. */
const char *cop_spine_refusal(const char *path) {
    if (ends_with(path, ".skel") || ends_with(path, ".skel.bytes")) {
        return "it is a binary Spine skeleton, and Copra reads only JSON; " EXPORT_ADVICE;
    }
    if (ends_with(path, ".spine")) {
        return "it is a Spine project, which only the editor reads; " EXPORT_ADVICE;
    }
    return ends_with(path, ".dbbin") ? DRAGON_BONES : NULL;
}

static const cop_value *parse(cop_reading *reading, const cop_file *file) {
    const char *wrong = cop_spine_refusal(file->path);
    if (ends_with(file->path, ".atlas") || ends_with(file->path, ".atlas.txt")) {
        wrong = "it is an atlas; load the skeleton's .json file, which finds its atlas by itself";
    }
    if (wrong) {
        cop_reading_fail(reading, file->path, 0, "%s", wrong);
        return NULL;
    }
    return cop_document_parse(reading, file);
}

static bool read_header(cop_spine_parser *self, const cop_value *root) {
    static const char *const versions[] = {"3.8", "4.0", "4.1", "4.2"};
    if (cop_value_get(root, "armature")) {
        return cop_value_fail(root, DRAGON_BONES);
    }
    const cop_value *header = root->document->syntax == COP_SYNTAX_JSON ? cop_spine_object(root, "skeleton") : NULL;
    const cop_value *version = cop_value_get(header, "spine");
    if (!version) {
        return cop_value_fail(root, "it is not a Spine skeleton: it has no \"skeleton\" with a \"spine\" version");
    }
    const char *text = cop_value_text(version, "");
    bool known = false;
    for (size_t i = 0; i < COP_COUNT_OF(versions); i++) {
        known |= strncmp(text, versions[i], 3) == 0 && (text[3] < '0' || text[3] > '9');
    }
    if (!known) {
        return cop_value_fail(version, "it is from Spine %.40s, and Copra reads 3.8 to 4.2; export it for one of those",
                              text);
    }
    self->is_version_3 = text[0] == '3';
    self->data->version = cop_reading_keep_string(self->reading, text);
    float height = cop_spine_float(header, "height", 0);
    self->data->bounds = (cop_rect){cop_spine_float(header, "x", 0), 0 - (cop_spine_float(header, "y", 0) + height),
                                    cop_spine_float(header, "width", 0), height};
    return !self->reading->failed;
}

/* The places in the setup pose follow from the counts, so those come first. */
static bool make_room(cop_spine_parser *self, const cop_value *root) {
    cop_spine_data *data = self->data;
    cop_reading *reading = self->reading;
    data->bone_count = cop_spine_count(cop_spine_array(root, "bones"), COP_MAX_SPINE_BONES, "bones");
    data->slot_count = cop_spine_count(cop_spine_array(root, "slots"), COP_MAX_SPINE_SLOTS, "slots");
    for (int type = 0; type < COP_SPINE_CONSTRAINT_TYPES; type++) {
        const cop_value *list = cop_spine_array(root, cop_spine_constraint_keys[type]);
        data->constraint_count += list ? list->count : 0;
    }
    if (data->constraint_count > COP_MAX_SPINE_CONSTRAINTS) {
        cop_value_fail(root, "it has more than the limit of %d constraints", COP_MAX_SPINE_CONSTRAINTS);
    }
    if (data->bone_count == 0 || reading->failed) {
        return cop_value_fail(root, "the skeleton has no bones");
    }
    data->bone_stride = (data->bone_count + COP_MOST_LANES - 1) / COP_MOST_LANES * COP_MOST_LANES;
    data->value_count = cop_spine_constraint_place(data, data->constraint_count);
    data->switch_count = cop_spine_constraint_switch(data, data->constraint_count);
    data->bones = cop_reading_keep(reading, data->bone_count, sizeof *data->bones);
    data->slots = cop_reading_keep(reading, data->slot_count, sizeof *data->slots);
    data->constraints = cop_reading_keep(reading, data->constraint_count, sizeof *data->constraints);
    data->values = cop_reading_keep(reading, data->value_count, sizeof *data->values);
    data->switches = cop_reading_keep(reading, data->switch_count, sizeof *data->switches);
    data->order = cop_reading_keep(reading, data->slot_count, sizeof *data->order);
    return !reading->failed;
}

static void read_bone(cop_spine_parser *self, const cop_value *value, uint32_t index) {
    cop_spine_data *data = self->data;
    const cop_value *parent = cop_value_get(value, "parent");
    const char *parent_name = cop_value_text(parent, "");
    cop_spine_bone *bone = &data->bones[index];
    bone->parent = parent ? cop_names_find(&data->bone_names, parent_name, strlen(parent_name)) : -1;
    bone->name =
        cop_spine_define(self, &data->bone_names, value, cop_value_text(cop_value_require(value, "name"), ""), index);
    if (parent && bone->parent < 0) {
        cop_value_fail(parent, "the parent of the bone \"%.80s\" is \"%.80s\", which is not among the bones before it",
                       bone->name, parent_name);
    }
    bone->length = cop_spine_float(value, "length", 0);
    bone->needs_skin = cop_get_bool(value, "skin", false);
    const float values[COP_SPINE_BONE_VALUES] = {
        [COP_SPINE_ROTATION] = 0 - cop_spine_float(value, "rotation", 0),
        [COP_SPINE_X] = cop_spine_float(value, "x", 0),
        [COP_SPINE_Y] = 0 - cop_spine_float(value, "y", 0),
        [COP_SPINE_SCALE_X] = cop_spine_float(value, "scaleX", 1),
        [COP_SPINE_SCALE_Y] = cop_spine_float(value, "scaleY", 1),
        [COP_SPINE_SHEAR_X] = 0 - cop_spine_float(value, "shearX", 0),
        [COP_SPINE_SHEAR_Y] = 0 - cop_spine_float(value, "shearY", 0),
    };
    for (int i = 0; i < COP_SPINE_BONE_VALUES; i++) {
        data->values[cop_spine_bone_place(data, index, (cop_spine_bone_value)i)] = values[i];
    }
    /* It was "transform" until 4.2. */
    const cop_value *inherit = cop_value_get(value, "inherit");
    data->switches[index] = (int32_t)cop_spine_inherit_of(inherit ? inherit : cop_value_get(value, "transform"));
}

static void read_slot(cop_spine_parser *self, const cop_value *value, uint32_t index) {
    /* In the order of cop_blend. */
    static const char *const blends[] = {"normal", "additive", "multiply", "screen", NULL};
    cop_spine_data *data = self->data;
    const cop_value *dark = cop_value_get(value, "dark");
    cop_spine_slot *slot = &data->slots[index];
    slot->name =
        cop_spine_define(self, &data->slot_names, value, cop_value_text(cop_value_require(value, "name"), ""), index);
    slot->bone = cop_spine_find(&data->bone_names, cop_value_require(value, "bone"), "bone");
    slot->blend = (cop_blend)cop_spine_word(cop_value_get(value, "blend"), blends);
    slot->has_dark = dark != NULL;
    float *values = &data->values[cop_spine_slot_place(data, index)];
    cop_spine_color(cop_value_get(value, "color"), values + COP_SPINE_LIGHT);
    if (dark) {
        float channels[4];
        cop_spine_color(dark, channels);
        memcpy(values + COP_SPINE_DARK, channels, 3 * sizeof *channels);
    }
    data->order[index] = (uint16_t)index;
}

/* It needs the placeholders, which the skins make. */
static void read_setup_attachment(cop_spine_parser *self, const cop_value *value, uint32_t index) {
    const char *name = cop_get_text(value, "attachment", NULL);
    self->data->switches[cop_spine_slot_switch(self->data, index)] =
        name ? cop_spine_find_placeholder(self->data, (int32_t)index, name) : -1;
}

static void read_event_def(cop_spine_parser *self, const cop_value *value, uint32_t index) {
    cop_spine_event *event = &self->data->events[index];
    *event = (cop_spine_event){
        .name = cop_spine_define(self, &self->data->event_names, value, cop_value_name(value), index),
        .text = "",
        .audio = cop_reading_keep_string(self->reading, cop_get_text(value, "audio", "")),
        .volume = 1,
    };
    cop_spine_read_event(self, value, event);
}

static bool read_each(cop_spine_parser *self, const cop_value *list,
                      void (*read)(cop_spine_parser *self, const cop_value *value, uint32_t index)) {
    uint32_t index = 0;
    for (const cop_value *value = cop_value_first(list); value && !self->reading->failed; value = value->next) {
        if (cop_value_expect(value, COP_VALUE_OBJECT)) {
            read(self, value, index++);
        }
    }
    return !self->reading->failed;
}

static bool read_events(cop_spine_parser *self, const cop_value *events) {
    self->data->event_count = cop_spine_count(events, COP_MAX_SPINE_NAMES, "events");
    self->data->events = cop_reading_keep(self->reading, self->data->event_count, sizeof *self->data->events);
    return read_each(self, events, read_event_def);
}

static void note_physics(cop_spine_parser *self, const cop_value *physics) {
    if (physics && physics->count > 0) {
        char problem[256];
        cop_format(problem, sizeof problem,
                   "it has %u physics constraint%s, which Copra leaves out, so those bones move only by their keys",
                   physics->count, physics->count > 1 ? "s" : "");
        self->data->problem = cop_reading_keep_string(self->reading, problem);
    }
}

bool cop_spine_read(cop_reading *reading, const cop_file *file, const char *atlas_path, cop_spine_data *data) {
    *data = (cop_spine_data){.version = "", .problem = "", .atlas_path = "", .default_skin = -1};
    cop_spine_parser self = {.reading = reading, .data = data, .path = file->path};
    const cop_value *root = parse(reading, file);
    bool good = root && read_header(&self, root) && make_room(&self, root) &&
                read_each(&self, cop_spine_array(root, "bones"), read_bone) &&
                read_each(&self, cop_spine_array(root, "slots"), read_slot) &&
                read_events(&self, cop_spine_object(root, "events")) && cop_spine_read_constraints(&self, root) &&
                cop_spine_read_skins(&self, cop_spine_array(root, "skins")) &&
                read_each(&self, cop_spine_array(root, "slots"), read_setup_attachment) &&
                cop_spine_read_animations(&self, cop_spine_object(root, "animations"));
    cop_array_free(reading->core, &self.points);
    if (good) {
        note_physics(&self, cop_spine_array(root, "physics"));
        cop_spine_read_images(&self, atlas_path);
    }
    return !reading->failed;
}

void cop_spine_data_free(const cop_core *core, cop_spine_data *data) {
    for (uint32_t i = 0; data->slots && i < data->slot_count; i++) {
        cop_names_free(core, &data->slots[i].placeholders);
    }
    for (int type = 0; type < COP_SPINE_CONSTRAINT_TYPES; type++) {
        cop_names_free(core, &data->constraint_names[type]);
    }
    cop_names_free(core, &data->bone_names);
    cop_names_free(core, &data->slot_names);
    cop_names_free(core, &data->skin_names);
    cop_names_free(core, &data->event_names);
    cop_names_free(core, &data->animation_names);
    cop_sheet_data_free(core, &data->atlas);
}
