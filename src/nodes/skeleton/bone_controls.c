/* Bones that the game moves, aims, turns or scales. */
#include "nodes/skeleton/node.h"

static float *value_of(cop_rig_node *self, uint32_t bone, cop_spine_bone_value value) {
    return &self->pose.values[cop_spine_bone_place(self->pose.data, bone, value)];
}

/* In the skeleton's space. False if the rig is scaled to nothing. */
static bool find_goal(const cop_rig_node *self, const cop_bone_control_def *def, cop_vec2 *goal) {
    cop_transform to_goal =
        def->in_rig_space ? self->placement : cop_transform_combine(&self->to_world, &self->placement);
    cop_transform from_goal;
    if (!cop_transform_invert(to_goal, &from_goal)) {
        return false;
    }
    *goal = cop_mapped(&from_goal, def->point);
    return cop_vec2_is_finite(*goal);
}

static void move_to(cop_rig_node *self, uint32_t bone, cop_vec2 goal, float weight) {
    int32_t parent = self->pose.data->bones[bone].parent;
    cop_transform to_parent;
    if (cop_transform_invert(parent >= 0 ? self->armature.worlds[parent] : COP_IDENTITY, &to_parent)) {
        cop_vec2 place = cop_mapped(&to_parent, goal);
        *value_of(self, bone, COP_SPINE_X) += (place.x - *value_of(self, bone, COP_SPINE_X)) * weight;
        *value_of(self, bone, COP_SPINE_Y) += (place.y - *value_of(self, bone, COP_SPINE_Y)) * weight;
    }
}

/* How far the bone must turn. */
static float aim_at(cop_rig_node *self, cop_bone_control *control, cop_vec2 goal) {
    float wanted =
        cop_armature_rotation_towards(&self->armature, &self->pose, control->bone, goal) + control->def.rotation;
    float turn = cop_angle_between(*value_of(self, control->bone, COP_SPINE_ROTATION), wanted);
    if (control->def.max_turn > 0) {
        return cop_clamp(turn, -control->def.max_turn, control->def.max_turn);
    }
    /* Half way through a fade, going round the other way would be a jump. */
    control->turn = control->presence < 1 ? control->turn + cop_angle_between(control->turn, turn) : turn;
    return control->turn;
}

static void apply(cop_rig_node *self, cop_bone_control *control) {
    const cop_bone_control_def *def = &control->def;
    float weight = def->given_weight.value * control->presence;
    float turn = def->rotation;
    cop_vec2 goal;
    if (def->goal != COP_BONE_GOAL_NONE && find_goal(self, def, &goal)) {
        /* Its parent may have been moved by a constraint, or by the controls before this one. */
        cop_armature_update(&self->armature, &self->pose);
        if (def->goal == COP_BONE_GOAL_MOVE_TO) {
            move_to(self, control->bone, goal, weight);
        } else {
            turn = aim_at(self, control, goal);
        }
    }
    *value_of(self, control->bone, COP_SPINE_ROTATION) += turn * weight;
    *value_of(self, control->bone, COP_SPINE_SCALE_X) *= 1 + (def->scale.x - 1) * weight;
    *value_of(self, control->bone, COP_SPINE_SCALE_Y) *= 1 + (def->scale.y - 1) * weight;
}

void cop_bone_controls_apply(cop_rig_node *self) {
    for (uint32_t i = 0; i < self->controls.count; i++) {
        apply(self, &self->controls.items[i]);
    }
}

bool cop_bone_controls_have_world_goal(const cop_rig_node *self) {
    for (uint32_t i = 0; i < self->controls.count; i++) {
        if (self->controls.items[i].def.goal != COP_BONE_GOAL_NONE && !self->controls.items[i].def.in_rig_space) {
            return true;
        }
    }
    return false;
}

static void remove_control(cop_rig_node *self, uint32_t index) {
    cop_bone_control *controls = self->controls.items;
    self->controls.count--;
    memmove(&controls[index], &controls[index + 1], (self->controls.count - index) * sizeof *controls);
}

bool cop_bone_controls_fade(cop_rig_node *self, float seconds) {
    bool any = false;
    for (uint32_t i = self->controls.count; i-- > 0;) {
        cop_bone_control *control = &self->controls.items[i];
        float before = control->presence;
        control->presence = cop_clamp_unit(before + control->rate * seconds);
        any |= control->presence != before;
        if (control->presence == 0 && control->rate < 0) {
            remove_control(self, i);
        }
    }
    return any;
}

/* Moves a control back among those before it, which are in order. */
static void sort_in(cop_bone_control *controls, uint32_t index) {
    cop_bone_control moved = controls[index];
    for (; index > 0 && controls[index - 1].bone > moved.bone; index--) {
        controls[index] = controls[index - 1];
    }
    controls[index] = moved;
}

void cop_bone_controls_carry_over(cop_rig_node *self, const cop_spine_data *fresh) {
    uint32_t kept = 0;
    for (uint32_t i = 0; fresh && i < self->controls.count; i++) {
        cop_bone_control control = self->controls.items[i];
        int32_t bone = cop_skeleton_find(&fresh->bone_names, self->skeleton->spine.bones[control.bone].name);
        if (bone >= 0) {
            control.bone = (uint32_t)bone;
            self->controls.items[kept] = control;
            sort_in(self->controls.items, kept++);
        }
    }
    self->controls.count = kept;
}

static cop_bone_control *find_control(const cop_rig_node *self, int32_t bone) {
    for (uint32_t i = 0; i < self->controls.count; i++) {
        if (self->controls.items[i].bone == (uint32_t)bone) {
            return &self->controls.items[i];
        }
    }
    return NULL;
}

static const char *problem_of(const cop_bone_control_def *def) {
    if ((unsigned)def->goal > COP_BONE_GOAL_AIM_AT) {
        return "the goal is not a cop_bone_goal";
    }
    if (!cop_vec2_is_finite(def->point) || !cop_vec2_is_finite(def->scale) || !isfinite(def->rotation)) {
        return "the point, the rotation or the scale is not finite";
    }
    if (!cop_is_within(def->max_turn, 0, FLT_MAX) || !cop_is_within(def->fade, 0, FLT_MAX)) {
        return "`max_turn` or the fade is negative or not finite";
    }
    return cop_is_within(cop_optional_or(def->given_weight, 1), 0, 1)
               ? NULL
               : "the weight must be from 0 to 1, and in a def a COP_BONE_WEIGHT()";
}

static bool are_alike(const cop_bone_control_def *a, const cop_bone_control_def *b) {
    return a->goal == b->goal && a->point.x == b->point.x && a->point.y == b->point.y &&
           a->in_rig_space == b->in_rig_space && a->rotation == b->rotation && a->max_turn == b->max_turn &&
           a->scale.x == b->scale.x && a->scale.y == b->scale.y && a->given_weight.value == b->given_weight.value;
}

/* `self` may be null, after an error. */
static int32_t require_bone(const cop_rig_node *self, const char *name, const char *call) {
    return self ? cop_rig_require_name(self, &self->skeleton->spine.bone_names, "bone", name, call) : -1;
}

static bool control_bone(cop_node rig, cop_bone_control_def def, const char *call) {
    cop_rig_node *self = cop_rig_require(rig, call);
    int32_t bone = require_bone(self, def.bone, call);
    if (bone < 0) {
        return false;
    }
    if (problem_of(&def)) {
        return cop_error(self->core, call, "%s", problem_of(&def));
    }
    if (!find_control(self, bone)) {
        if (!cop_array_push(self->core, &self->controls, (cop_bone_control){.bone = (uint32_t)bone})) {
            return cop_error_memory(self->core, call);
        }
        sort_in(self->controls.items, self->controls.count - 1);
    }
    cop_bone_control *control = find_control(self, bone);
    def.bone = NULL;
    def.rotation = cop_tame_rotation(def.rotation);
    def.scale = (cop_vec2){cop_or(def.scale.x, 1), cop_or(def.scale.y, 1)};
    def.given_weight = (cop_optional){cop_optional_or(def.given_weight, 1), true};
    bool changes = !are_alike(&control->def, &def);
    control->def = def;
    if (def.fade > 0) {
        control->rate = 1 / def.fade;
    } else if (control->rate <= 0) {
        changes |= control->presence < 1;
        control->presence = 1;
        control->rate = 0;
    }
    if (changes) {
        cop_rig_changed(self);
    }
    return true;
}

bool cop_rig_control_bone(cop_node rig, const cop_bone_control_def *def) {
    return control_bone(rig, def ? *def : (cop_bone_control_def){0}, __func__);
}

bool cop_rig_move_bone(cop_node rig, const char *bone, cop_vec2 point) {
    return control_bone(rig, (cop_bone_control_def){bone, COP_BONE_GOAL_MOVE_TO, point}, __func__);
}

bool cop_rig_aim_bone(cop_node rig, const char *bone, cop_vec2 point) {
    return control_bone(rig, (cop_bone_control_def){bone, COP_BONE_GOAL_AIM_AT, point}, __func__);
}

bool cop_rig_free_bone(cop_node rig, const char *bone, float fade_seconds) {
    cop_rig_node *self = cop_rig_require(rig, __func__);
    int32_t index = require_bone(self, bone, __func__);
    if (index < 0 || !cop_rig_check_seconds(self->core, fade_seconds, __func__)) {
        return false;
    }
    cop_bone_control *control = find_control(self, index);
    if (control && fade_seconds > 0) {
        control->rate = -1 / fade_seconds;
    } else if (control) {
        remove_control(self, (uint32_t)(control - self->controls.items));
        cop_rig_changed(self);
    }
    return true;
}

static cop_transform transform_of(const cop_rig_node *self, int32_t bone) {
    return cop_finite_transform(cop_transform_combine(&self->placement, &self->armature.worlds[bone]));
}

cop_transform cop_rig_bone_transform(cop_node rig, const char *bone) {
    const cop_rig_node *self = cop_rig_require_posed(rig, __func__);
    int32_t index = require_bone(self, bone, __func__);
    return index >= 0 ? transform_of(self, index) : COP_IDENTITY;
}

cop_vec2 cop_rig_bone_position(cop_node rig, const char *bone) {
    const cop_rig_node *self = cop_rig_require_posed(rig, __func__);
    int32_t index = require_bone(self, bone, __func__);
    cop_spot spot;
    if (index < 0 || !cop_node_locate(rig, &spot)) {
        return (cop_vec2){0};
    }
    cop_transform own = transform_of(self, index);
    return cop_finite_vec2(cop_transform_point(cop_spot_world_transform(spot, true), (cop_vec2){own.tx, own.ty}));
}

cop_rig_bone cop_rig_bone_at(cop_node rig, int32_t index) {
    const cop_rig_node *self = cop_rig_require_posed(rig, __func__);
    if (!self || !cop_skeleton_check_index(self->core, index, self->skeleton->spine.bone_count, __func__)) {
        return (cop_rig_bone){.name = "", .parent = -1, .transform = COP_IDENTITY};
    }
    const cop_spine_bone *bone = &self->skeleton->spine.bones[index];
    return (cop_rig_bone){bone->name, bone->parent, bone->length, self->armature.active_bones[index],
                          transform_of(self, index)};
}
