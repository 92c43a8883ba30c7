/* The children of a rig that follow its bones and slots. */
#include "nodes/skeleton/node.h"

/* Less than this comes of rounding, and a skew makes a node dearer to draw. */
#define LEAST_SKEW 1e-4f

/* Any transform is a skew along x, a scale, a turn and a move. Only what has changed is set, so the engine can idle. */
static void place(cop_spot spot, cop_transform t) {
    cop_vec2 across = {t.a, t.b};
    cop_vec2 down = {t.c, t.d};
    float width = cop_length(across);
    cop_vec2 scale = {width, width > 0 ? cop_cross(across, down) / width : cop_length(down)};
    float rotation = cop_vec2_angle(width > 0 ? across : cop_left_of(down));
    float slant = width > 0 ? cop_dot(across, down) / (width * width) : 0;
    cop_vec2 skew = {fabsf(slant) > LEAST_SKEW ? cop_vec2_angle((cop_vec2){1, slant}) : 0, 0};
    if (cop_spot_position(spot).x != t.tx || cop_spot_position(spot).y != t.ty) {
        cop_spot_set_position(spot, (cop_vec2){t.tx, t.ty});
    }
    if (cop_spot_rotation(spot) != rotation) {
        cop_spot_set_rotation(spot, rotation);
    }
    if (cop_spot_skew(spot).x != skew.x || cop_spot_skew(spot).y != 0) {
        cop_spot_set_skew(spot, skew);
    }
    cop_spot_set_scale(spot, scale);
}

/* In the skeleton's space. */
static cop_transform transform_of_slot(const cop_rig_node *self, uint32_t slot) {
    const cop_transform *bone = &self->armature.worlds[self->pose.data->slots[slot].bone];
    const cop_spine_attachment *point = cop_armature_attachment(&self->armature, &self->pose, slot);
    if (!point || point->type != COP_SPINE_POINT) {
        return *bone;
    }
    cop_vec2 way = cop_vec2_normalize(cop_minus(point->positions[1], point->positions[0]));
    cop_transform own = cop_transform_turned(point->positions[0], way, (cop_vec2){1, 1});
    return cop_transform_combine(bone, &own);
}

/* False if the game has destroyed it, or moved it to another parent. */
static bool locate(const cop_rig_node *self, const cop_follower *follower, cop_spot *spot) {
    return cop_node_locate(follower->node, spot) && COP_SAME(cop_spot_handle(cop_spot_parent(*spot)), self->node);
}

/* It becomes a node like any other. */
static void remove_follower(cop_rig_node *self, uint32_t index) {
    static const cop_node_kind plain;
    cop_follower follower = self->followers.items[index];
    self->followers.items[index] = self->followers.items[--self->followers.count];
    cop_spot spot;
    if (follower.is_slot) {
        self->block.slots[follower.index].node = (cop_node){0};
        if (cop_node_locate(follower.node, &spot)) {
            cop_spot_set_kind(spot, &plain);
        }
    }
}

void cop_followers_move(cop_rig_node *self) {
    for (uint32_t i = self->followers.count; i-- > 0;) {
        const cop_follower *follower = &self->followers.items[i];
        cop_spot spot;
        if (!locate(self, follower, &spot)) {
            remove_follower(self, i);
            continue;
        }
        cop_transform own =
            follower->is_slot ? transform_of_slot(self, follower->index) : self->armature.worlds[follower->index];
        place(spot, cop_transform_combine(&self->placement, &own));
    }
}

static const cop_names *names_of(const cop_spine_data *data, bool is_slot) {
    return is_slot ? &data->slot_names : &data->bone_names;
}

static const char *name_of(const cop_spine_data *data, const cop_follower *follower) {
    return follower->is_slot ? data->slots[follower->index].name : data->bones[follower->index].name;
}

void cop_followers_carry_over(cop_rig_node *self, const cop_spine_data *fresh) {
    for (uint32_t i = self->followers.count; i-- > 0;) {
        cop_follower *follower = &self->followers.items[i];
        const char *name = name_of(&self->skeleton->spine, follower);
        int32_t index = fresh ? cop_skeleton_find(names_of(fresh, follower->is_slot), name) : -1;
        if (index >= 0) {
            follower->index = (uint32_t)index;
        } else {
            remove_follower(self, i);
        }
    }
}

/* The node that follows it already, or null. */
static cop_node find_follower(cop_rig_node *self, const cop_follower *wanted) {
    for (uint32_t i = 0; i < self->followers.count; i++) {
        const cop_follower *follower = &self->followers.items[i];
        cop_spot spot;
        if (follower->index != wanted->index || follower->is_slot != wanted->is_slot) {
            continue;
        }
        if (locate(self, follower, &spot)) {
            return follower->node;
        }
        remove_follower(self, i);
        break;
    }
    return (cop_node){0};
}

static cop_node obtain_follower(cop_node rig, const char *name, bool is_slot, const char *call) {
    cop_rig_node *self = cop_rig_require_posed(rig, call);
    const cop_spine_data *data = self ? &self->skeleton->spine : NULL;
    int32_t index =
        self ? cop_rig_require_name(self, names_of(data, is_slot), is_slot ? "slot" : "bone", name, call) : -1;
    if (index < 0) {
        return (cop_node){0};
    }
    cop_follower follower = {.index = (uint32_t)index, .is_slot = is_slot};
    follower.node = find_follower(self, &follower);
    if (!COP_IS_NULL(follower.node)) {
        return follower.node;
    }
    if (!cop_array_reserve(self->core, &self->followers, self->followers.count + 1)) {
        cop_error_memory(self->core, call);
        return (cop_node){0};
    }
    /* Having data of its own, it needs no more memory to be skewed. */
    follower.node = cop_node_make_custom(rig, &(cop_node_def){.name = name}, COP_NODE_TYPE_NODE,
                                         is_slot ? &cop_inset_kind : NULL, (cop_owned){self}, call);
    if (!COP_IS_NULL(follower.node)) {
        self->followers.items[self->followers.count++] = follower;
        if (is_slot) {
            self->block.slots[index].node = follower.node;
        }
        cop_followers_move(self);
    }
    return follower.node;
}

cop_node cop_rig_bone_node(cop_node rig, const char *bone) {
    return obtain_follower(rig, bone, false, __func__);
}

cop_node cop_rig_slot_node(cop_node rig, const char *slot) {
    return obtain_follower(rig, slot, true, __func__);
}
