/* Spine skeletons: each skin is worn, and the animations are played, layered, faded and drawn. */
#include "base/numbers.h"
#include "harness.h"

enum { MOST_TRIED = 4, MOST_DESCRIBED = 16 };

static void hear_event(cop_node rig, const cop_rig_event *event, void *user) {
    (void)rig, (void)user;
    touch_text(event->name);
    touch_text(event->text);
    touch_text(event->audio);
}

static void look_at(cop_node rig, cop_skeleton_info info) {
    for (int32_t i = 0; i < COP_MIN(info.bone_count, MOST_DESCRIBED); i++) {
        cop_rig_bone bone = cop_rig_bone_at(rig, i);
        CHECK(bone.parent < i && isfinite(bone.transform.a) && isfinite(bone.transform.tx));
        touch_text(bone.name);
    }
    for (int32_t i = 0; i < COP_MIN(info.slot_count, MOST_DESCRIBED); i++) {
        cop_rig_slot slot = cop_rig_slot_at(rig, i);
        CHECK(slot.bone < info.bone_count && cop_rect_is_finite(slot.bounds));
        touch_text(slot.attachment);
    }
    CHECK(cop_rect_is_finite(cop_rig_pose_bounds(rig)));
    cop_rig_pick_slot(rig, (cop_vec2){101, 98});
    cop_rig_pick_box(rig, (cop_vec2){101, 98});
}

static void play_animation(cop_node rig, cop_skeleton_info info, cop_skeleton_animation animation, int32_t index) {
    CHECK(isfinite(animation.duration) && animation.duration >= 0);
    cop_rig_play(rig, animation.name);
    for (int quarter = 4; quarter >= 0; quarter--) {
        cop_rig_seek(rig, 0, animation.duration * (float)quarter / 4);
        look_at(rig, info);
    }
    cop_rig_set_weight(rig, 1, 0.5f);
    cop_rig_play_with(rig, &(cop_rig_play_def){animation.name, .track = 1, .additive = index % 2});
    cop_engine_step(engine, FRAME);
}

static void run(uint8_t *bytes, size_t size) {
    /* For an input that brings no "skeleton.atlas". */
    static const char atlas[] = "page.png\nbox\nbounds: 0, 0, 4, 4\n"
                                "trimmed\nbounds: 4, 0, 2, 4\noffsets: 1, 3, 8, 8\nrotate: 90\n"
                                "spark1\nbounds: 0, 4, 1, 1\nspark2\nbounds: 1, 4, 1, 1\nspark3\nbounds: 2, 4, 1, 1\n";
    mount_file("skeleton.atlas.txt", atlas, sizeof atlas - 1);
    mount_files("skeleton", bytes, size);
    cop_skeleton skeleton = cop_skeleton_load(engine, "skeleton");
    cop_rig_def def = {.skeleton = skeleton, .position = {99, 99}, .on_event = hear_event};
    cop_node rig = COP_IS_NULL(skeleton) ? (cop_node){0} : cop_rig_create(scene, &def);
    if (!explained(!COP_IS_NULL(rig))) {
        return;
    }
    cop_skeleton_info info = cop_skeleton_describe(skeleton);
    touch_text(info.problem);
    look_at(rig, info);
    for (int32_t i = 0; i < COP_MIN(COP_MAX(info.animation_count, info.skin_count), MOST_TRIED); i++) {
        if (i < info.skin_count) {
            cop_rig_add_skin(rig, cop_skeleton_skin_at(skeleton, i));
        }
        if (i < info.animation_count) {
            play_animation(rig, info, cop_skeleton_animation_at(skeleton, i), i);
        }
    }
    play();
    cop_cache_reload(engine, "skeleton");
    cop_engine_step(engine, FRAME);
}

const fuzz_target target = {run, 16 * MEGABYTE};
