/* Draws a rig: skins the vertices of its slots straight into the draw list. */
#include "nodes/skeleton/clipping.h"
#include "nodes/skeleton/node.h"

/* Slots that are drawn with none of the game's code between them. */
typedef struct stretch {
    const cop_rig_node *rig;
    cop_queue *queue;
    const cop_pen *pen;
    const cop_spine_attachment *split; /* The clip that the clipper holds. */
    cop_clipper clipper;
} stretch;

/* Whether a box, by its middle and half of its size, is certainly out of view. */
static bool is_outside(cop_rect view, cop_vec2 middle, cop_vec2 half) {
    return middle.x + half.x < view.x || middle.x - half.x > view.x + view.width || middle.y + half.y < view.y ||
           middle.y - half.y > view.y + view.height;
}

/* This needs no pose. */
static bool is_out_of_reach(const cop_rig_node *self, const cop_transform *t, cop_rect view) {
    cop_vec2 half = {cop_length((cop_vec2){t->a, t->c}), cop_length((cop_vec2){t->b, t->d})};
    return is_outside(view, (cop_vec2){t->tx, t->ty}, cop_times(half, self->skeleton->reach)) &&
           self->controls.count == 0 && !cop_tracks_add_up(self);
}

/* Puts the bones in the world. Returns whether any of their vertices may be in view. */
static bool place_bones(const cop_rig_node *self, const cop_transform *to_world, cop_rect view) {
    const cop_skeleton_data *skeleton = self->skeleton;
    cop_vec2 low = {INFINITY, INFINITY};
    cop_vec2 high = {-INFINITY, -INFINITY};
    for (uint32_t i = 0; i < skeleton->spine.bone_count; i++) {
        cop_transform t = cop_transform_combine(to_world, &self->armature.worlds[i]);
        float reach = skeleton->bone_reaches[i];
        cop_vec2 half = {reach * (fabsf(t.a) + fabsf(t.c)), reach * (fabsf(t.b) + fabsf(t.d))};
        skeleton->placed_bones[i] = t;
        low = (cop_vec2){COP_MIN(t.tx - half.x, low.x), COP_MIN(t.ty - half.y, low.y)};
        high = (cop_vec2){COP_MAX(t.tx + half.x, high.x), COP_MAX(t.ty + half.y, high.y)};
    }
    return high.x >= view.x && low.x <= view.x + view.width && high.y >= view.y && low.y <= view.y + view.height;
}

/* Three of a slot's values, times a colour and an alpha. */
static cop_color color_of(const float *values, cop_color factor, float alpha) {
    float share = alpha / 255;
    return (cop_color){cop_unit_to_byte(cop_clamp_unit(values[0]) * (float)factor.r * share),
                       cop_unit_to_byte(cop_clamp_unit(values[1]) * (float)factor.g * share),
                       cop_unit_to_byte(cop_clamp_unit(values[2]) * (float)factor.b * share),
                       cop_unit_to_byte((float)factor.a * share)};
}

/* A colour with no alpha is added to what is behind it, so such a slot stays in the batch of its neighbours. The shader
 * scales a flash by that alpha, so here it is worked into the two colours. */
static void make_additive(cop_vertex *model) {
    cop_color flash = model->look.flash;
    if (flash.a > 0) {
        cop_color full = cop_pixel_premultiply((cop_color){flash.r, flash.g, flash.b, model->look.color.a});
        model->look.color = cop_color_mix(model->look.color, full, (float)flash.a / 255);
        model->dark = cop_color_mix(model->dark, full, (float)flash.a / 255);
        model->look.flash = (cop_color){0};
    }
    model->look.color.a = 0;
}

/* All but its clipper. False if the slot is too faint to show. */
static bool prepare(const stretch *self, const cop_spine_attachment *attachment, const cop_skeleton_picture *picture,
                    cop_cutting *cutting) {
    const cop_rig_node *rig = self->rig;
    const cop_spine_slot *slot = &rig->pose.data->slots[attachment->slot];
    const float *values = &rig->pose.values[cop_spine_slot_place(rig->pose.data, (uint32_t)attachment->slot)];
    float alpha = cop_slots_alpha(rig, &rig->pose, attachment);
    cop_color tint = rig->block.slots[attachment->slot].tint;
    cop_color own = attachment->color;
    tint.a = own.a = 255;
    tint = cop_color_multiply(tint, self->pen->color);
    cop_vertex model = {.look = picture->look};
    model.look.color = color_of(values + COP_SPINE_LIGHT, cop_color_multiply(tint, own), alpha);
    model.look.flash = self->pen->flash;
    model.dark = slot->has_dark ? color_of(values + COP_SPINE_DARK, tint, alpha) : (cop_color){0};
    if (model.look.color.a == 0) {
        return false;
    }
    cop_blend blend = slot->blend != COP_BLEND_NORMAL ? slot->blend : self->pen->blend;
    if (blend == COP_BLEND_ADD && self->pen->blend == COP_BLEND_NORMAL) {
        make_additive(&model);
        blend = COP_BLEND_NORMAL;
    }
    bool flashes = self->pen->flash.a > 0 || slot->has_dark;
    *cutting = (cop_cutting){
        .queue = self->queue,
        .model = model,
        .material = cop_material_make(picture->texture, blend),
        .needs = COP_NEEDS_CLAMP | (flashes ? COP_NEEDS_FLASH : 0),
        .global_z = self->pen->global_z,
    };
    return true;
}

static void queue_whole(const cop_rig_node *rig, const cop_spine_attachment *attachment,
                        const cop_skeleton_picture *picture, const cop_cutting *cutting) {
    uint32_t index_count;
    const uint16_t *indices = cop_attachment_indices(attachment, &index_count);
    uint32_t count = attachment->vertex_count;
    cop_triangle_room room = cop_queue_reserve_triangles(cutting->queue, count, index_count);
    if (!room.vertices) {
        return;
    }
    /* Copies, which the compiler knows that the writes below cannot change. */
    const cop_vec2 *uvs = attachment->type == COP_SPINE_REGION ? picture->corners : attachment->uvs;
    const cop_transform to_texels = picture->to_texels;
    const cop_look look = cutting->model.look;
    const cop_color dark = cutting->model.dark;
    for (uint32_t i = 0; i < count; i++) {
        room.vertices[i].texel = cop_mapped(&to_texels, uvs[i]);
        room.vertices[i].look = look;
        room.vertices[i].dark = dark;
    }
    cop_pose_vertices(&rig->pose, attachment, rig->skeleton->placed_bones, &room.vertices->position,
                      sizeof(cop_vertex));
    cop_room_add_indices(&room, indices, index_count);
    cop_queue_commit_triangles(cutting->queue, &room, count, cutting->material, cutting->needs, cutting->global_z);
}

static void queue_cut(const cop_rig_node *rig, const cop_spine_attachment *attachment,
                      const cop_skeleton_picture *picture, const cop_cutting *cutting) {
    uint32_t index_count;
    const uint16_t *indices = cop_attachment_indices(attachment, &index_count);
    const cop_vec2 *uvs = attachment->type == COP_SPINE_REGION ? picture->corners : attachment->uvs;
    cop_vec2 *points = rig->skeleton->points;
    cop_pose_vertices(&rig->pose, attachment, rig->skeleton->placed_bones, points, sizeof *points);
    for (uint32_t first = 0; first < index_count; first += 3) {
        cop_cut_corner corners[3];
        for (uint32_t i = 0; i < 3; i++) {
            uint16_t index = indices[first + i];
            corners[i] = (cop_cut_corner){points[index], cop_mapped(&picture->to_texels, uvs[index])};
        }
        cop_cutting_queue(cutting, corners);
    }
}

/* Whether a mesh reaches into the margin that was trimmed off its image. */
static bool overhangs(const cop_skeleton_data *skeleton, const cop_spine_attachment *attachment, cop_rect allowed) {
    cop_rect uvs = skeleton->uv_bounds[attachment - skeleton->spine.attachments];
    return attachment->type == COP_SPINE_MESH &&
           (uvs.x < allowed.x || uvs.y < allowed.y || uvs.x + uvs.width > allowed.x + allowed.width ||
            uvs.y + uvs.height > allowed.y + allowed.height);
}

static void draw_slot(stretch *self, const cop_spine_attachment *attachment, const cop_spine_attachment *clip) {
    const cop_rig_node *rig = self->rig;
    const cop_skeleton_picture *picture =
        &rig->skeleton->pictures[attachment->frames[cop_pose_image(&rig->pose, attachment)]];
    cop_cutting cutting;
    if (!prepare(self, attachment, picture, &cutting)) {
        return;
    }
    if (clip && clip != self->split) {
        cop_pose_vertices(&rig->pose, clip, rig->skeleton->placed_bones, self->clipper.points, sizeof(cop_vec2));
        cop_clipper_split(&self->clipper, clip->vertex_count);
        self->split = clip;
    }
    cutting.clipper = clip ? &self->clipper : NULL;
    cutting.trims = overhangs(rig->skeleton, attachment, picture->allowed);
    if (clip || cutting.trims) {
        queue_cut(rig, attachment, picture, &cutting);
    } else {
        queue_whole(rig, attachment, picture, &cutting);
    }
}

/* Draws from `*place` in the order, up to a slot that has a node, and returns that node. Null at the end. It is not
 * inlined, so that its clipper is off the stack while that node is drawn. */
static COP_NO_INLINE cop_node draw_stretch(cop_rig_node *rig, cop_walker *walker, cop_spot spot, uint32_t *place) {
    cop_transform placement = cop_rig_placement(rig, spot);
    cop_transform to_world = cop_transform_combine(&walker->pen.transform, &placement);
    if (rig->followers.count == 0 && is_out_of_reach(rig, &to_world, walker->queue.view)) {
        return (cop_node){0};
    }
    cop_rig_refresh(rig, spot);
    bool is_seen = place_bones(rig, &to_world, walker->queue.view);
    stretch self;
    self.rig = rig;
    self.queue = &walker->queue;
    self.pen = &walker->pen;
    self.split = NULL;
    const cop_spine_attachment *clip = NULL;
    for (uint32_t i = 0; (is_seen || rig->followers.count > 0) && i < rig->pose.data->slot_count; i++) {
        uint32_t slot = rig->pose.order[i];
        const cop_spine_attachment *shown = cop_armature_attachment(&rig->armature, &rig->pose, slot);
        if (i >= *place && is_seen && cop_attachment_is_drawn(shown)) {
            draw_slot(&self, shown, clip);
        }
        if (i >= *place && !COP_IS_NULL(rig->block.slots[slot].node)) {
            *place = i + 1;
            return rig->block.slots[slot].node;
        }
        clip = cop_clip_after(clip, slot, shown);
    }
    return (cop_node){0};
}

void cop_rig_draw(cop_node node, cop_canvas canvas, void *user) {
    cop_rig_node *self = user;
    cop_walker *walker = cop_canvas_require(canvas, "rig");
    cop_spot spot;
    /* Drawing a slot's node may run the game's code, which may do anything to the rig. */
    for (uint32_t place = 0; walker && self->skeleton && cop_node_locate(node, &spot);) {
        cop_node inset = draw_stretch(self, walker, spot, &place);
        if (COP_IS_NULL(inset)) {
            return;
        }
        cop_walker_draw_inset(walker, spot, inset);
    }
}
