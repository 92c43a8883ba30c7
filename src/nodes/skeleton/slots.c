/* A rig's skins, and what its slots show. */
#include "nodes/skeleton/node.h"

/* The skin's index, or -1 with an error for `call`. */
static int32_t require_skin(cop_node rig, const char *name, const char *call, cop_rig_node **self) {
    *self = cop_rig_require(rig, call);
    return *self ? cop_rig_require_name(*self, &(*self)->skeleton->spine.skin_names, "skin", name, call) : -1;
}

/* Its place among those that are worn, or their count. */
static uint32_t place_of_skin(const cop_rig_block *block, int32_t skin) {
    uint32_t place = 0;
    while (place < block->skin_count && block->skins[place] != skin) {
        place++;
    }
    return place;
}

/* Returns whether it was worn. */
static bool take_off(cop_rig_block *block, int32_t skin) {
    uint32_t place = place_of_skin(block, skin);
    if (place == block->skin_count) {
        return false;
    }
    block->skin_count--;
    memmove(&block->skins[place], &block->skins[place + 1], (block->skin_count - place) * sizeof *block->skins);
    return true;
}

bool cop_rig_set_skin(cop_node rig, const char *skin) {
    cop_rig_node *self = skin ? NULL : cop_rig_require(rig, __func__);
    int32_t index = skin ? require_skin(rig, skin, __func__, &self) : -1;
    if (!self || (skin && index < 0)) {
        return false;
    }
    uint32_t count = skin ? 1 : 0;
    if (self->block.skin_count != count || (skin && self->block.skins[0] != index)) {
        self->block.skin_count = count;
        memcpy(self->block.skins, &index, count * sizeof index);
        cop_rig_wear_skins(self);
    }
    return true;
}

const char *cop_rig_skin(cop_node rig) {
    const cop_rig_node *self = cop_rig_require(rig, __func__);
    return self && self->block.skin_count > 0
               ? self->skeleton->spine.skins[self->block.skins[self->block.skin_count - 1]].name
               : NULL;
}

bool cop_rig_add_skin(cop_node rig, const char *skin) {
    cop_rig_node *self;
    int32_t index = require_skin(rig, skin, __func__, &self);
    if (index >= 0 && (self->block.skin_count == 0 || self->block.skins[self->block.skin_count - 1] != index)) {
        take_off(&self->block, index);
        self->block.skins[self->block.skin_count++] = index;
        cop_rig_wear_skins(self);
    }
    return index >= 0;
}

bool cop_rig_remove_skin(cop_node rig, const char *skin) {
    cop_rig_node *self;
    int32_t index = require_skin(rig, skin, __func__, &self);
    if (index >= 0 && take_off(&self->block, index)) {
        cop_rig_wear_skins(self);
    }
    return index >= 0;
}

bool cop_rig_has_skin(cop_node rig, const char *skin) {
    cop_rig_node *self;
    int32_t index = require_skin(rig, skin, __func__, &self);
    return index >= 0 && place_of_skin(&self->block, index) < self->block.skin_count;
}

/* `self` may be null, after an error. */
static int32_t require_slot(const cop_rig_node *self, const char *name, const char *call) {
    return self ? cop_rig_require_name(self, &self->skeleton->spine.slot_names, "slot", name, call) : -1;
}

void cop_slots_apply_choices(cop_rig_node *self) {
    const cop_spine_data *data = &self->skeleton->spine;
    for (uint32_t i = 0; self->has_choices && i < data->slot_count; i++) {
        if (self->block.slots[i].placeholder != COP_ANIMATED_PLACEHOLDER) {
            self->pose.switches[cop_spine_slot_switch(data, i)] = self->block.slots[i].placeholder;
        }
    }
}

bool cop_rig_set_slot_attachment(cop_node rig, const char *slot, const char *attachment) {
    cop_rig_node *self = cop_rig_require(rig, __func__);
    int32_t index = require_slot(self, slot, __func__);
    if (index < 0) {
        return false;
    }
    int32_t placeholder = attachment ? COP_NO_PLACEHOLDER : COP_ANIMATED_PLACEHOLDER;
    if (attachment && attachment[0] != '\0') {
        const cop_names *names = &self->skeleton->spine.slots[index].placeholders;
        placeholder = cop_rig_require_name(self, names, "attachment for that slot named", attachment, __func__);
        if (placeholder < 0) {
            return false;
        }
    }
    if (self->block.slots[index].placeholder != placeholder) {
        self->block.slots[index].placeholder = placeholder;
        self->has_choices = true;
        cop_rig_changed(self);
    }
    return true;
}

const char *cop_rig_slot_attachment(cop_node rig, const char *slot) {
    const cop_rig_node *self = cop_rig_require_posed(rig, __func__);
    int32_t index = require_slot(self, slot, __func__);
    if (index < 0 || !cop_armature_attachment(&self->armature, &self->pose, (uint32_t)index)) {
        return "";
    }
    const cop_spine_data *data = &self->skeleton->spine;
    return data->placeholders[self->pose.switches[cop_spine_slot_switch(data, (uint32_t)index)]].name;
}

bool cop_rig_set_slot_tint(cop_node rig, const char *slot, cop_color tint) {
    cop_rig_node *self = cop_rig_require(rig, __func__);
    int32_t index = require_slot(self, slot, __func__);
    if (index >= 0 && cop_color_bits(self->block.slots[index].tint) != cop_color_bits(tint)) {
        self->block.slots[index].tint = tint;
        cop_node_redraw(rig);
    }
    return index >= 0;
}

cop_color cop_rig_slot_tint(cop_node rig, const char *slot) {
    const cop_rig_node *self = cop_rig_require(rig, __func__);
    int32_t index = require_slot(self, slot, __func__);
    return index >= 0 ? self->block.slots[index].tint : (cop_color){0};
}

float cop_slots_alpha(const cop_rig_node *self, const cop_skeleton_pose *pose, const cop_spine_attachment *attachment) {
    float own = pose->values[cop_spine_slot_place(pose->data, (uint32_t)attachment->slot) + COP_SPINE_ALPHA];
    unsigned tint = self->block.slots[attachment->slot].tint.a;
    return tint > COP_FADED_OUT ? cop_clamp_unit(own) * (float)(attachment->color.a * tint) / (255 * 255) : 0;
}

/* In the skeleton's space. It leaves the vertices in the skeleton's `points`. */
static cop_rect bounds_of(const cop_rig_node *self, const cop_skeleton_pose *pose,
                          const cop_spine_attachment *attachment) {
    cop_vec2 *points = self->skeleton->points;
    cop_pose_vertices(pose, attachment, self->armature.worlds, points, sizeof *points);
    return attachment->vertex_count > 0 ? cop_bounds_of(points, attachment->vertex_count) : (cop_rect){0};
}

cop_rect cop_slots_bounds(const cop_rig_node *self, const cop_skeleton_pose *pose) {
    cop_rect all = {0};
    bool any = false;
    for (uint32_t i = 0; i < pose->data->slot_count; i++) {
        const cop_spine_attachment *attachment = cop_armature_attachment(&self->armature, pose, i);
        if (cop_attachment_is_drawn(attachment) && cop_slots_alpha(self, pose, attachment) > 0) {
            cop_rect bounds = bounds_of(self, pose, attachment);
            all = any ? cop_rect_union(all, bounds) : bounds;
            any = true;
        }
    }
    return all;
}

cop_rect cop_rig_pose_bounds(cop_node rig) {
    const cop_rig_node *self = cop_rig_require_posed(rig, __func__);
    return self ? cop_finite_rect(cop_transform_rect(self->placement, cop_slots_bounds(self, &self->pose)))
                : (cop_rect){0};
}

size_t cop_rig_slot_points(cop_node rig, const char *slot, cop_vec2 *points, size_t capacity) {
    const cop_rig_node *self = cop_rig_require_posed(rig, __func__);
    int32_t index = require_slot(self, slot, __func__);
    if (index < 0) {
        return 0;
    }
    const cop_spine_attachment *attachment = cop_armature_attachment(&self->armature, &self->pose, (uint32_t)index);
    cop_vec2 *found = self->skeleton->points;
    uint32_t count = 0;
    if (attachment) {
        cop_pose_vertices(&self->pose, attachment, self->armature.worlds, found, sizeof *found);
        count = attachment->type == COP_SPINE_POINT ? 1 : attachment->vertex_count;
    }
    for (uint32_t i = 0; i < count; i++) {
        found[i] = cop_finite_vec2(cop_mapped(&self->placement, found[i]));
    }
    return cop_copy_out(self->core, points, capacity, found, count, sizeof *found, __func__);
}

cop_rig_slot cop_rig_slot_at(cop_node rig, int32_t index) {
    static const cop_rig_attachment_type types[] = {
        [COP_SPINE_REGION] = COP_RIG_ATTACHMENT_REGION,
        [COP_SPINE_MESH] = COP_RIG_ATTACHMENT_MESH,
        [COP_SPINE_BOUNDING_BOX] = COP_RIG_ATTACHMENT_BOUNDING_BOX,
        [COP_SPINE_CLIPPING] = COP_RIG_ATTACHMENT_CLIPPING,
        [COP_SPINE_PATH] = COP_RIG_ATTACHMENT_PATH,
        [COP_SPINE_POINT] = COP_RIG_ATTACHMENT_POINT,
    };
    const cop_rig_node *self = cop_rig_require_posed(rig, __func__);
    if (!self || !cop_skeleton_check_index(self->core, index, self->skeleton->spine.slot_count, __func__)) {
        return (cop_rig_slot){.name = "", .attachment = ""};
    }
    const cop_spine_data *data = &self->skeleton->spine;
    uint32_t slot = self->pose.order[index];
    const float *light = &self->pose.values[cop_spine_slot_place(data, slot) + COP_SPINE_LIGHT];
    cop_rig_slot found = {
        .name = data->slots[slot].name,
        .bone = data->slots[slot].bone,
        .attachment = "",
        .color = {cop_unit_to_byte(light[0]), cop_unit_to_byte(light[1]), cop_unit_to_byte(light[2]),
                  cop_unit_to_byte(light[3])},
    };
    const cop_spine_attachment *attachment = cop_armature_attachment(&self->armature, &self->pose, slot);
    if (attachment) {
        cop_rect bounds = bounds_of(self, &self->pose, attachment);
        bounds = attachment->type == COP_SPINE_POINT ? cop_bounds_of(self->skeleton->points, 1) : bounds;
        found.type = types[attachment->type];
        found.attachment = attachment->name;
        found.bounds = cop_finite_rect(cop_transform_rect(self->placement, bounds));
    }
    return found;
}
