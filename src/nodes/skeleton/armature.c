/* An armature's memory and skins, and the outline of its update. */
#include "nodes/skeleton/pose_parts.h"

static uint32_t most_path_vertices(const cop_spine_data *data) {
    uint32_t most = 0;
    for (uint32_t i = 0; i < data->attachment_count; i++) {
        most = data->attachments[i].type == COP_SPINE_PATH ? COP_MAX(most, data->attachments[i].vertex_count) : most;
    }
    return most;
}

static size_t count_turns(const cop_spine_data *data) {
    size_t count = 0;
    for (uint32_t i = 0; i < data->constraint_count; i++) {
        count += data->constraints[i].bone_count;
    }
    return count;
}

static cop_armature lay_out(const cop_spine_data *data, cop_cutter *cutter, cop_armature_work *work) {
    cop_armature armature = {.data = data};
    uint32_t path_vertices = most_path_vertices(data);
    armature.work = cop_cut(cutter, 1, sizeof *armature.work);
    armature.attachments = cop_cut(cutter, data->placeholder_count, sizeof *armature.attachments);
    armature.active_bones = cop_cut(cutter, data->bone_count, sizeof *armature.active_bones);
    armature.active_constraints = cop_cut(cutter, data->constraint_count, sizeof *armature.active_constraints);
    armature.fading_constraints = cop_cut(cutter, data->constraint_count, sizeof *armature.fading_constraints);
    armature.worlds = cop_cut(cutter, data->bone_count, sizeof *armature.worlds);
    work->axes = cop_cut(cutter, data->bone_stride, 4 * sizeof *work->axes);
    work->states = cop_cut(cutter, data->bone_count, sizeof *work->states);
    work->values = cop_cut(cutter, data->bone_stride, COP_SPINE_BONE_VALUES * sizeof *work->values);
    work->placed_under = cop_cut(cutter, data->bone_count, sizeof *work->placed_under);
    work->chain = cop_cut(cutter, data->bone_count, sizeof *work->chain);
    work->turns = cop_cut(cutter, count_turns(data), sizeof *work->turns);
    work->path_vertices = cop_cut(cutter, path_vertices, sizeof *work->path_vertices);
    work->path_lengths = cop_cut(cutter, path_vertices / 3, sizeof *work->path_lengths);
    return armature;
}

size_t cop_armature_size(const cop_spine_data *data) {
    cop_cutter cutter = {.only_measures = true};
    lay_out(data, &cutter, &(cop_armature_work){0});
    return cutter.used;
}

cop_armature cop_armature_make(const cop_spine_data *data, void *memory) {
    cop_armature_work work = {0};
    cop_armature armature = lay_out(data, &(cop_cutter){.bytes = memory}, &work);
    memcpy(memory, &work, sizeof work);
    memset(armature.fading_constraints, 0, data->constraint_count * sizeof *armature.fading_constraints);
    memset(work.turns, 0, count_turns(data) * sizeof *work.turns);
    for (uint32_t i = 0; i < data->bone_count; i++) {
        armature.worlds[i] = COP_IDENTITY;
    }
    cop_armature_set_skins(&armature, NULL, 0);
    return armature;
}

static void wear(cop_armature *armature, const cop_spine_skin *skin) {
    for (uint32_t i = 0; i < skin->entry_count; i++) {
        armature->attachments[skin->entries[i].placeholder] = skin->entries[i].attachment;
    }
    for (uint32_t i = 0; i < skin->bone_count; i++) {
        int32_t bone = skin->bones[i];
        do {
            armature->active_bones[bone] = true;
            bone = armature->data->bones[bone].parent;
        } while (bone >= 0 && !armature->active_bones[bone]);
    }
    for (uint32_t i = 0; i < skin->constraint_count; i++) {
        armature->active_constraints[skin->constraints[i]] = true;
    }
}

void cop_armature_set_skins(cop_armature *armature, const int32_t *skins, size_t count) {
    const cop_spine_data *data = armature->data;
    for (uint32_t i = 0; i < data->placeholder_count; i++) {
        armature->attachments[i] = -1;
    }
    memset(armature->active_bones, 0, data->bone_count * sizeof *armature->active_bones);
    memset(armature->active_constraints, 0, data->constraint_count * sizeof *armature->active_constraints);
    if (data->default_skin >= 0) {
        wear(armature, &data->skins[data->default_skin]);
    }
    for (size_t i = 0; i < count; i++) {
        wear(armature, &data->skins[skins[i]]);
    }
    for (uint32_t i = 0; i < data->bone_count; i++) {
        armature->active_bones[i] |= !data->bones[i].needs_skin;
    }
    for (uint32_t i = 0; i < data->constraint_count; i++) {
        const cop_spine_constraint *constraint = &data->constraints[i];
        bool is_path = constraint->type == COP_SPINE_PATH_CONSTRAINT;
        int32_t target = is_path ? data->slots[constraint->target].bone : constraint->target;
        armature->active_constraints[i] =
            (armature->active_constraints[i] || !constraint->needs_skin) && armature->active_bones[target];
    }
}

static void update(cop_armature *armature, const cop_skeleton_pose *pose, bool keeps_turns) {
    const cop_spine_data *data = armature->data;
    float *turns = armature->work->turns;
    cop_bones_begin(armature, pose);
    for (uint32_t i = 0; i < data->constraint_count; i++) {
        const cop_spine_constraint *constraint = &data->constraints[i];
        const float *values = &pose->values[cop_spine_constraint_place(data, i)];
        armature->work->own_turns = keeps_turns && armature->fading_constraints[i] ? turns : NULL;
        if (keeps_turns && !armature->fading_constraints[i]) {
            memset(turns, 0, constraint->bone_count * sizeof *turns);
        }
        turns += constraint->bone_count;
        if (!armature->active_constraints[i]) {
            continue;
        }
        if (constraint->type == COP_SPINE_IK_CONSTRAINT) {
            cop_apply_ik(armature, constraint, values, pose->switches[cop_spine_constraint_switch(data, i)]);
        } else if (constraint->type == COP_SPINE_TRANSFORM_CONSTRAINT) {
            cop_apply_transform_constraint(armature, constraint, values);
        } else {
            cop_apply_path_constraint(armature, pose, constraint, values);
        }
    }
    cop_bones_finish(armature);
}

void cop_armature_update(cop_armature *armature, const cop_skeleton_pose *pose) {
    update(armature, pose, false);
}

void cop_armature_advance(cop_armature *armature, const cop_skeleton_pose *pose) {
    update(armature, pose, true);
    memset(armature->fading_constraints, 0, armature->data->constraint_count * sizeof *armature->fading_constraints);
}
