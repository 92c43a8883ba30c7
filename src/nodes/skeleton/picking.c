/* Finds what a rig has at a point. */
#include "nodes/skeleton/node.h"

/* By the even-odd rule. */
static bool polygon_contains(const cop_vec2 *corners, uint32_t count, cop_vec2 point) {
    bool inside = false;
    for (uint32_t i = 0; i < count; i++) {
        /* From the top down, so that two triangles agree on the side that they share. */
        cop_vec2 a = corners[i];
        cop_vec2 b = corners[i + 1 < count ? i + 1 : 0];
        cop_vec2 top = a.y < b.y ? a : b;
        cop_vec2 bottom = a.y < b.y ? b : a;
        inside ^=
            top.y <= point.y && point.y < bottom.y && cop_cross(cop_minus(bottom, top), cop_minus(point, top)) > 0;
    }
    return inside;
}

static bool attachment_contains(const cop_rig_node *self, const cop_spine_attachment *attachment, cop_vec2 point) {
    cop_vec2 *points = self->skeleton->points;
    cop_pose_vertices(&self->pose, attachment, self->armature.worlds, points, sizeof *points);
    if (!cop_attachment_is_drawn(attachment)) {
        return polygon_contains(points, attachment->vertex_count, point);
    }
    uint32_t count;
    const uint16_t *indices = cop_attachment_indices(attachment, &count);
    for (uint32_t i = 0; i < count; i += 3) {
        const cop_vec2 corners[] = {points[indices[i]], points[indices[i + 1]], points[indices[i + 2]]};
        if (polygon_contains(corners, 3, point)) {
            return true;
        }
    }
    return false;
}

/* Turns a point of the world into one of the skeleton's space. Null after an error, or if it is scaled to nothing. */
static const cop_rig_node *require_under(cop_node rig, cop_vec2 *point, const char *call) {
    const cop_rig_node *self = cop_rig_require_posed(rig, call);
    cop_spot spot;
    cop_transform from_world;
    if (!self || !cop_node_locate(rig, &spot) ||
        !cop_transform_invert(cop_transform_multiply(cop_spot_world_transform(spot, true), self->placement),
                              &from_world)) {
        return NULL;
    }
    *point = cop_mapped(&from_world, *point);
    return self;
}

const char *cop_rig_pick_slot(cop_node rig, cop_vec2 point) {
    const cop_rig_node *self = require_under(rig, &point, __func__);
    const cop_spine_attachment *clip = NULL;
    const char *found = NULL;
    for (uint32_t place = 0; self && place < self->pose.data->slot_count; place++) {
        uint32_t slot = self->pose.order[place];
        const cop_spine_attachment *shown = cop_armature_attachment(&self->armature, &self->pose, slot);
        if (cop_attachment_is_drawn(shown) && cop_slots_alpha(self, &self->pose, shown) > 0 &&
            attachment_contains(self, shown, point) && (!clip || attachment_contains(self, clip, point))) {
            found = self->pose.data->slots[slot].name;
        }
        clip = cop_clip_after(clip, slot, shown);
    }
    return found;
}

const char *cop_rig_pick_box(cop_node rig, cop_vec2 point) {
    const cop_rig_node *self = require_under(rig, &point, __func__);
    for (uint32_t place = self ? self->pose.data->slot_count : 0; place-- > 0;) {
        const cop_spine_attachment *shown =
            cop_armature_attachment(&self->armature, &self->pose, self->pose.order[place]);
        if (shown && shown->type == COP_SPINE_BOUNDING_BOX && attachment_contains(self, shown, point)) {
            return shown->name;
        }
    }
    return NULL;
}
