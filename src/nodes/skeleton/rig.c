/* A rig's memory and skins, and the outline of its update. */
#include "nodes/skeleton/pose_parts.h"

static uint32_t most_path_vertices(const cop_spine_data *data) {
    uint32_t most = 0;
    for (uint32_t i = 0; i < data->attachment_count; i++) {
        most = data->attachments[i].type == COP_SPINE_PATH ? COP_MAX(most, data->attachments[i].vertex_count) : most;
    }
    return most;
}

static cop_rig lay_out(const cop_spine_data *data, cop_cutter *cutter, cop_rig_work *work) {
    cop_rig rig = {.data = data};
    uint32_t path_vertices = most_path_vertices(data);
    rig.work = cop_cut(cutter, 1, sizeof *rig.work);
    rig.attachments = cop_cut(cutter, data->placeholder_count, sizeof *rig.attachments);
    rig.active_bones = cop_cut(cutter, data->bone_count, sizeof *rig.active_bones);
    rig.active_constraints = cop_cut(cutter, data->constraint_count, sizeof *rig.active_constraints);
    rig.worlds = cop_cut(cutter, data->bone_count, sizeof *rig.worlds);
    work->axes = cop_cut(cutter, data->bone_stride, 4 * sizeof *work->axes);
    work->states = cop_cut(cutter, data->bone_count, sizeof *work->states);
    work->values = cop_cut(cutter, data->bone_stride, COP_SPINE_BONE_VALUES * sizeof *work->values);
    work->placed_under = cop_cut(cutter, data->bone_count, sizeof *work->placed_under);
    work->chain = cop_cut(cutter, data->bone_count, sizeof *work->chain);
    work->path_vertices = cop_cut(cutter, path_vertices, sizeof *work->path_vertices);
    work->path_lengths = cop_cut(cutter, path_vertices / 3, sizeof *work->path_lengths);
    return rig;
}

size_t cop_rig_size(const cop_spine_data *data) {
    cop_cutter cutter = {.only_measures = true};
    lay_out(data, &cutter, &(cop_rig_work){0});
    return cutter.used;
}

cop_rig cop_rig_make(const cop_spine_data *data, void *memory) {
    cop_rig_work work = {0};
    cop_rig rig = lay_out(data, &(cop_cutter){.bytes = memory}, &work);
    memcpy(memory, &work, sizeof work);
    for (uint32_t i = 0; i < data->bone_count; i++) {
        rig.worlds[i] = COP_IDENTITY;
    }
    cop_rig_set_skins(&rig, NULL, 0);
    return rig;
}

static void wear(cop_rig *rig, const cop_spine_skin *skin) {
    for (uint32_t i = 0; i < skin->entry_count; i++) {
        rig->attachments[skin->entries[i].placeholder] = skin->entries[i].attachment;
    }
    for (uint32_t i = 0; i < skin->bone_count; i++) {
        int32_t bone = skin->bones[i];
        do {
            rig->active_bones[bone] = true;
            bone = rig->data->bones[bone].parent;
        } while (bone >= 0 && !rig->active_bones[bone]);
    }
    for (uint32_t i = 0; i < skin->constraint_count; i++) {
        rig->active_constraints[skin->constraints[i]] = true;
    }
}

void cop_rig_set_skins(cop_rig *rig, const int32_t *skins, size_t count) {
    const cop_spine_data *data = rig->data;
    for (uint32_t i = 0; i < data->placeholder_count; i++) {
        rig->attachments[i] = -1;
    }
    memset(rig->active_bones, 0, data->bone_count * sizeof *rig->active_bones);
    memset(rig->active_constraints, 0, data->constraint_count * sizeof *rig->active_constraints);
    if (data->default_skin >= 0) {
        wear(rig, &data->skins[data->default_skin]);
    }
    for (size_t i = 0; i < count; i++) {
        wear(rig, &data->skins[skins[i]]);
    }
    for (uint32_t i = 0; i < data->bone_count; i++) {
        rig->active_bones[i] |= !data->bones[i].needs_skin;
    }
    for (uint32_t i = 0; i < data->constraint_count; i++) {
        const cop_spine_constraint *constraint = &data->constraints[i];
        bool is_path = constraint->type == COP_SPINE_PATH_CONSTRAINT;
        int32_t target = is_path ? data->slots[constraint->target].bone : constraint->target;
        rig->active_constraints[i] =
            (rig->active_constraints[i] || !constraint->needs_skin) && rig->active_bones[target];
    }
}

void cop_rig_update(cop_rig *rig, const cop_pose *pose) {
    const cop_spine_data *data = rig->data;
    cop_bones_begin(rig, pose);
    for (uint32_t i = 0; i < data->constraint_count; i++) {
        const cop_spine_constraint *constraint = &data->constraints[i];
        const float *values = &pose->values[cop_spine_constraint_place(data, i)];
        if (!rig->active_constraints[i]) {
            continue;
        }
        if (constraint->type == COP_SPINE_IK_CONSTRAINT) {
            cop_apply_ik(rig, constraint, values, pose->switches[cop_spine_constraint_switch(data, i)]);
        } else if (constraint->type == COP_SPINE_TRANSFORM_CONSTRAINT) {
            cop_apply_transform_constraint(rig, constraint, values);
        } else {
            cop_apply_path_constraint(rig, pose, constraint, values);
        }
    }
    cop_bones_finish(rig);
}
