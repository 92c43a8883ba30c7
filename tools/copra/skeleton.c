/* The handler for skeletons. */
#include <string.h>

#include "subject.h"

/* How many moments of an animation the viewer measures, to find the room that it needs. */
enum { MOMENTS = 32 };

static int32_t find_skin(cop_skeleton skeleton, const char *name) {
    int32_t index = cop_skeleton_describe(skeleton).skin_count - 1;
    while (index >= 0 && strcmp(cop_skeleton_skin_at(skeleton, index), name) != 0) {
        index--;
    }
    return index;
}

/* The default skin is always worn, so it is no choice. */
void step_through_skins(subject *self) {
    int32_t count = cop_skeleton_describe(self->skeleton).skin_count;
    int32_t current = find_skin(self->skeleton, self->skin);
    for (int32_t step = 1; step <= count; step++) {
        const char *name = cop_skeleton_skin_at(self->skeleton, (current + step) % count);
        if (strcmp(name, "default") != 0) {
            snprintf(self->skin, sizeof self->skin, "%s", name);
            return;
        }
    }
}

/* The setup pose comes between the last and the first. */
void step_through_animations(subject *self, int by) {
    int32_t count = cop_skeleton_describe(self->skeleton).animation_count + 1;
    int32_t index = (cop_skeleton_find_animation(self->skeleton, self->animation) + 1 + by + count) % count - 1;
    snprintf(self->animation, sizeof self->animation, "%s",
             index >= 0 ? cop_skeleton_animation_at(self->skeleton, index).name : "");
}

static bool check_names(const subject *self) {
    const options *chosen = self->chosen;
    for (size_t i = 0; i < chosen->skin_count; i++) {
        if (find_skin(self->skeleton, chosen->skins[i]) < 0) {
            return complain("\"%s\" has no skin \"%s\"; copra info lists them", chosen->file, chosen->skins[i]);
        }
    }
    return !chosen->animation || cop_skeleton_find_animation(self->skeleton, self->animation) >= 0 ||
           complain("\"%s\" has no animation \"%s\"; copra info lists them", chosen->file, chosen->animation);
}

static void load(subject *self) {
    const options *chosen = self->chosen;
    self->skeleton = chosen->atlas ? cop_skeleton_create(self->engine, &(cop_skeleton_def){chosen->file, chosen->atlas})
                                   : cop_skeleton_load(self->engine, chosen->file);
    snprintf(self->animation, sizeof self->animation, "%s", chosen->animation ? chosen->animation : "");
    self->failed = COP_IS_NULL(self->skeleton) || !check_names(self);
    if (!self->failed && chosen->verb == VERB_VIEW && chosen->skin_count == 0) {
        step_through_skins(self);
    }
}

/* Only in the viewer does it move. There a reload may have taken a skin or the animation away. */
static cop_node make_rig(const subject *self, cop_node parent) {
    const options *chosen = self->chosen;
    cop_node rig = cop_rig_create(parent, &(cop_rig_def){.skeleton = self->skeleton, COP_PLAY_FADE(0)});
    const char *stepped_to = self->skin;
    const char *const *skins = stepped_to[0] ? &stepped_to : chosen->skins;
    for (size_t i = 0; i < (stepped_to[0] ? 1 : chosen->skin_count); i++) {
        if (find_skin(self->skeleton, skins[i]) >= 0) {
            cop_rig_add_skin(rig, skins[i]);
        }
    }
    if (cop_skeleton_find_animation(self->skeleton, self->animation) >= 0) {
        bool moves = chosen->verb == VERB_VIEW;
        cop_rig_play_with(rig, &(cop_rig_play_def){self->animation, .loops = moves ? COP_PLAY_FOREVER : 1});
        cop_rig_seek(rig, 0, (float)subject_time(self));
    }
    return rig;
}

static bool has_picture(cop_rig_slot slot) {
    return slot.type == COP_RIG_ATTACHMENT_REGION || slot.type == COP_RIG_ATTACHMENT_MESH;
}

static void describe_pose(cop_node rig, cop_skeleton_info info, cop_json_writer *out) {
    cop_json_begin_object(out, "bones", COP_JSON_INDENTED);
    for (int32_t i = 0; i < info.bone_count; i++) {
        cop_rig_bone bone = cop_rig_bone_at(rig, i);
        const cop_transform *t = &bone.transform;
        const float numbers[] = {t->a, t->b, t->c, t->d, t->tx, t->ty};
        if (bone.active) {
            cop_json_begin_list(out, bone.name, COP_JSON_ONE_LINE);
            for (size_t part = 0; part < sizeof numbers / sizeof numbers[0]; part++) {
                cop_json_float(out, NULL, numbers[part]);
            }
            cop_json_end_list(out);
        }
    }
    cop_json_end_object(out);
    cop_json_begin_list(out, "slots", COP_JSON_INDENTED);
    for (int32_t i = 0; i < info.slot_count; i++) {
        cop_rig_slot slot = cop_rig_slot_at(rig, i);
        if (slot.type != COP_RIG_ATTACHMENT_NONE) {
            cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
            cop_json_text(out, "name", slot.name);
            cop_json_text(out, "attachment", slot.attachment);
            json_color(out, "color", slot.color);
            if (has_picture(slot)) {
                json_rect(out, "bounds", slot.bounds);
            }
            cop_json_end_object(out);
        }
    }
    cop_json_end_list(out);
}

static void describe_parts(cop_node rig, cop_skeleton_info info, cop_json_writer *out) {
    cop_json_begin_list(out, "bones", COP_JSON_INDENTED);
    for (int32_t i = 0; i < info.bone_count; i++) {
        cop_rig_bone bone = cop_rig_bone_at(rig, i);
        cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
        cop_json_text(out, "name", bone.name);
        json_any_text(out, "parent", bone.parent >= 0 ? cop_rig_bone_at(rig, bone.parent).name : "");
        cop_json_float(out, "length", bone.length);
        cop_json_end_object(out);
    }
    cop_json_end_list(out);
    cop_json_begin_list(out, "slots", COP_JSON_INDENTED);
    for (int32_t i = 0; i < info.slot_count; i++) {
        cop_rig_slot slot = cop_rig_slot_at(rig, i);
        cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
        cop_json_text(out, "name", slot.name);
        cop_json_text(out, "bone", cop_rig_bone_at(rig, slot.bone).name);
        json_any_text(out, "attachment", slot.attachment);
        cop_json_end_object(out);
    }
    cop_json_end_list(out);
}

static void describe_names(cop_skeleton skeleton, const char *key, int32_t count,
                           const char *(*name_at)(cop_skeleton skeleton, int32_t index), cop_json_writer *out) {
    cop_json_begin_list(out, key, COP_JSON_INDENTED);
    for (int32_t i = 0; i < count; i++) {
        cop_json_text(out, NULL, name_at(skeleton, i));
    }
    cop_json_end_list(out);
}

static void describe(const subject *self, cop_json_writer *out) {
    cop_skeleton_info info = cop_skeleton_describe(self->skeleton);
    cop_node rig = make_rig(self, cop_director_scene(self->engine));
    if (self->chosen->only_pose) {
        describe_pose(rig, info, out);
        return;
    }
    cop_json_text(out, "version", info.version);
    json_any_text(out, "problem", info.problem);
    cop_json_integer(out, "pages", info.page_count);
    json_rect(out, "bounds", cop_rig_pose_bounds(rig));
    describe_parts(rig, info, out);
    describe_names(self->skeleton, "skins", info.skin_count, cop_skeleton_skin_at, out);
    describe_names(self->skeleton, "events", info.event_count, cop_skeleton_event_at, out);
    cop_json_begin_list(out, "animations", COP_JSON_INDENTED);
    for (int32_t i = 0; i < info.animation_count; i++) {
        cop_skeleton_animation animation = cop_skeleton_animation_at(self->skeleton, i);
        cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
        cop_json_text(out, "name", animation.name);
        cop_json_float(out, "duration", animation.duration);
        cop_json_end_object(out);
    }
    cop_json_end_list(out);
}

static bool is_empty(cop_rect rect) {
    return rect.width <= 0 && rect.height <= 0;
}

/* It ends at the start of the animation. */
static cop_rect room_for_animation(const subject *self, cop_node rig) {
    int32_t index = cop_skeleton_find_animation(self->skeleton, self->animation);
    float duration = cop_skeleton_animation_at(self->skeleton, index).duration;
    cop_rect room = {0};
    for (int moment = MOMENTS - 1; moment >= 0; moment--) {
        cop_rig_seek(rig, 0, duration * (float)moment / MOMENTS);
        cop_rect bounds = cop_rig_pose_bounds(rig);
        if (!is_empty(bounds)) {
            room = is_empty(room) ? bounds : cop_rect_union(room, bounds);
        }
    }
    return room;
}

static bool stage(const subject *self, cop_node parent, cop_rect *canvas) {
    cop_node rig = make_rig(self, parent);
    bool moves = self->chosen->verb == VERB_VIEW && cop_rig_is_playing(rig, 0);
    *canvas = moves ? room_for_animation(self, rig) : cop_rig_pose_bounds(rig);
    if (is_empty(*canvas) && !self->is_rehearsal && self->chosen->verb == VERB_RENDER) {
        complain("warning: \"%s\" shows nothing; choose a --skin or an --animation", self->chosen->file);
    }
    return true;
}

const handler skeleton_handler = {COP_FILE_SKELETON,      "skeleton",       load, describe, stage,
                                  .is_set_to_time = true, .is_smooth = true};
