/* Reads the IK, transform and path constraints into one list, in the order in which they are applied. */
#include "base/sort.h"
#include "formats/spine/parser.h"

const char *const cop_spine_constraint_keys[COP_SPINE_CONSTRAINT_TYPES] = {"ik", "transform", "path"};
const char *const cop_spine_constraint_nouns[COP_SPINE_CONSTRAINT_TYPES] = {"IK constraint", "transform constraint",
                                                                            "path constraint"};

/* 3.8 has one mix for both axes. Later versions leave out the y where it is the same as the x. */
void cop_spine_read_mixes(const cop_spine_parser *self, const cop_value *object, float *mixes) {
    bool old = self->is_version_3;
    mixes[COP_SPINE_MIX_ROTATION] = cop_spine_float(object, old ? "rotateMix" : "mixRotate", 1);
    mixes[COP_SPINE_MIX_X] = cop_spine_float(object, old ? "translateMix" : "mixX", 1);
    mixes[COP_SPINE_MIX_Y] = cop_spine_float(object, "mixY", mixes[COP_SPINE_MIX_X]);
    mixes[COP_SPINE_MIX_SCALE_X] = cop_spine_float(object, old ? "scaleMix" : "mixScaleX", 1);
    mixes[COP_SPINE_MIX_SCALE_Y] = cop_spine_float(object, "mixScaleY", mixes[COP_SPINE_MIX_SCALE_X]);
    mixes[COP_SPINE_MIX_SHEAR_Y] = cop_spine_float(object, old ? "shearMix" : "mixShearY", 1);
}

int32_t cop_spine_read_ik_switch(const cop_value *object) {
    return (cop_get_bool(object, "bendPositive", true) ? 0 : COP_SPINE_BEND_CLOCKWISE) |
           (cop_get_bool(object, "compress", false) ? COP_SPINE_COMPRESS : 0) |
           (cop_get_bool(object, "stretch", false) ? COP_SPINE_STRETCH : 0);
}

static void read_ik(const cop_spine_parser *self, const cop_value *value, uint32_t index, float *values) {
    cop_spine_data *data = self->data;
    cop_spine_constraint *ik = &data->constraints[index];
    ik->uniform = cop_get_bool(value, "uniform", false);
    values[COP_SPINE_MIX_ROTATION] = cop_spine_float(value, "mix", 1);
    values[COP_SPINE_SOFTNESS] = cop_spine_float(value, "softness", 0);
    data->switches[cop_spine_constraint_switch(data, index)] = cop_spine_read_ik_switch(value);
    if (ik->bone_count != 1 && (ik->bone_count != 2 || data->bones[ik->bones[1]].parent != ik->bones[0])) {
        cop_value_fail(value, "the IK constraint \"%.80s\" should have one bone, or a bone and its child", ik->name);
    }
}

static void read_transform(const cop_spine_parser *self, const cop_value *value, uint32_t index, float *values) {
    cop_spine_constraint *transform = &self->data->constraints[index];
    transform->local = cop_get_bool(value, "local", false);
    transform->relative = cop_get_bool(value, "relative", false);
    transform->offsets[COP_SPINE_ROTATION] = 0 - cop_spine_float(value, "rotation", 0);
    transform->offsets[COP_SPINE_X] = cop_spine_float(value, "x", 0);
    transform->offsets[COP_SPINE_Y] = 0 - cop_spine_float(value, "y", 0);
    transform->offsets[COP_SPINE_SCALE_X] = cop_spine_float(value, "scaleX", 0);
    transform->offsets[COP_SPINE_SCALE_Y] = cop_spine_float(value, "scaleY", 0);
    transform->offsets[COP_SPINE_SHEAR_Y] = 0 - cop_spine_float(value, "shearY", 0);
    cop_spine_read_mixes(self, value, values);
}

static void read_path(const cop_spine_parser *self, const cop_value *value, uint32_t index, float *values) {
    static const char *const positions[] = {"percent", "fixed", NULL};
    static const char *const spacings[] = {"length", "fixed", "percent", "proportional", NULL};
    static const char *const turnings[] = {"tangent", "chain", "chainScale", NULL};
    cop_spine_constraint *path = &self->data->constraints[index];
    path->position_is_fraction = cop_spine_word(cop_value_get(value, "positionMode"), positions) == 0;
    path->spacing = (cop_spine_spacing)cop_spine_word(cop_value_get(value, "spacingMode"), spacings);
    path->turning = (cop_spine_turning)cop_spine_word(cop_value_get(value, "rotateMode"), turnings);
    path->offsets[COP_SPINE_ROTATION] = 0 - cop_spine_float(value, "rotation", 0);
    values[COP_SPINE_POSITION] = cop_spine_float(value, "position", 0);
    values[COP_SPINE_SPACING] = cop_spine_float(value, "spacing", 0);
    cop_spine_read_mixes(self, value, values);
}

static void read_constraint(cop_spine_parser *self, const cop_value *value, cop_spine_constraint_type type,
                            uint32_t index) {
    cop_spine_data *data = self->data;
    const cop_value *bones = cop_value_expect(cop_value_require(value, "bones"), COP_VALUE_ARRAY);
    uint32_t count = cop_spine_count(bones, COP_MAX_SPINE_BONES, "bones in one constraint");
    uint16_t *indices = cop_reading_keep(self->reading, count, sizeof *indices);
    if (self->reading->failed) {
        return;
    }
    const char *name = cop_value_text(cop_value_require(value, "name"), "");
    bool is_path = type == COP_SPINE_PATH_CONSTRAINT;
    cop_spine_constraint *constraint = &data->constraints[index];
    constraint->name = cop_spine_define(self, &data->constraint_names[type], value, name, index);
    constraint->type = type;
    constraint->bones = indices;
    constraint->bone_count = cop_spine_find_all(&data->bone_names, bones, "bone", indices);
    constraint->target = cop_spine_find(is_path ? &data->slot_names : &data->bone_names,
                                        cop_value_require(value, "target"), is_path ? "slot" : "bone");
    constraint->needs_skin = cop_get_bool(value, "skin", false);
    float *values = &data->values[cop_spine_constraint_place(data, index)];
    if (type == COP_SPINE_IK_CONSTRAINT) {
        read_ik(self, value, index, values);
    } else if (is_path) {
        read_path(self, value, index, values);
    } else {
        read_transform(self, value, index, values);
    }
}

bool cop_spine_read_constraints(cop_spine_parser *self, const cop_value *root) {
    uint32_t count = self->data->constraint_count;
    const cop_value **values = cop_reading_scratch(self->reading, count, sizeof(const cop_value *));
    cop_sort_item *items = cop_reading_scratch(self->reading, 2 * (size_t)count, sizeof *items);
    if (self->reading->failed) {
        return false;
    }
    uint32_t found = 0;
    for (uint32_t type = 0; type < COP_SPINE_CONSTRAINT_TYPES; type++) {
        COP_FOR_CHILDREN(value, cop_spine_array(root, cop_spine_constraint_keys[type])) {
            values[found] = cop_value_expect(value, COP_VALUE_OBJECT);
            uint64_t order = (uint64_t)cop_get_int(values[found], "order", 0, INT32_MAX, 0);
            items[found] = (cop_sort_item){.key = order, .pair = {found, type}};
            found++;
        }
    }
    cop_sort(items, count);
    for (uint32_t i = 0; i < count && !self->reading->failed; i++) {
        read_constraint(self, values[items[i].pair[0]], (cop_spine_constraint_type)items[i].pair[1], i);
    }
    return !self->reading->failed;
}
