/* Calls on skeletons and rigs. */
#include "table.h"

static const char *bone_name(void) {
    return word("root|arm|hand|hand|goal");
}

static const char *slot_name(void) {
    return word("window|arm|hand|hand|box");
}

static const char *skin_name(void) {
    return word("default|red");
}

static int32_t track(void) {
    return coin() ? 0 : integer(0, 2);
}

static void on_rig_event(cop_node rig, const cop_rig_event *event, void *user) {
    SEE(event->name);
    SEE(event->track);
    if (one_in(3)) {
        react(user, rig);
    }
    SEE(event->animation);
}

static const cop_rig_def *rig_def(void) {
    bool by_handle = one_in(4);
    cop_rig_def def = {
        PLACED,
        BLENDED,
        .file = by_handle ? NULL : path_of(COP_FILE_SKELETON),
        .skeleton = {by_handle || odd() ? pick(SKELETON) : 0},
        .skin = RARE(skin_name()),
        .animation = coin() ? animation_name() : NULL,
        .given_fade = optional(duration()),
        .flip_x = one_in(4),
        .flip_y = one_in(4),
        .on_event = FN(on_rig_event),
        OWNED(NO_OWNER),
    };
    return COPY_OF_DEF(def);
}

static void play_on_track(void) {
    cop_node rig = node_of(RIG);
    const cop_rig_play_def *def =
        DEF(cop_rig_play_def, .animation = animation_name(), .track = track(), .loops = integer(-1, 3),
            .given_speed = optional(number(0, 20)), .given_fade = optional(duration()), .queued = one_in(3),
            .restart = coin(), .hold = coin(), .additive = one_in(4), .on_event = FN(on_rig_event),
            .on_loop = FN(on_node), .on_finish = FN(on_node), OWNED(rig));
    SEE(cop_rig_play_with(rig, def));
}

static const cop_bone_control_def *control_def(void) {
    cop_bone_control_def def = {
        .bone = bone_name(),
        .goal = ENUM(COP_BONE_GOAL_AIM_AT),
        .point = point(),
        .in_rig_space = coin(),
        .rotation = RARE(angle()),
        .max_turn = RARE(number(0, 90)),
        .scale = rare_vector(-2, 2),
        .given_weight = optional(share()),
        .fade = RARE(duration()),
    };
    return COPY_OF_DEF(def);
}

static void read_points(void) {
    size_t capacity = (size_t)between(0, 5);
    cop_vec2 *found = ROOM(cop_vec2, capacity);
    size_t count = cop_rig_slot_points(node_of(RIG), slot_name(), found, capacity);
    for (size_t i = 0; found && i < count && i < capacity; i++) {
        SEE(found[i]);
    }
}

static void describe_skeleton(void) {
    cop_skeleton skeleton = PICK(cop_skeleton, SKELETON);
    SEE(cop_skeleton_describe(skeleton).atlas);
    SEE(cop_skeleton_animation_at(skeleton, integer(0, 1)).name);
    SEE(cop_skeleton_skin_at(skeleton, integer(0, 1)));
    SEE(cop_skeleton_event_at(skeleton, integer(0, 0)));
    SEE(cop_skeleton_find_animation(skeleton, animation_name()));
}

static void describe_rig(void) {
    cop_node rig = node_of(RIG);
    SEE(cop_rig_bone_at(rig, integer(0, 3)).transform);
    cop_rig_slot slot = cop_rig_slot_at(rig, integer(0, 3));
    SEE(slot.attachment);
    SEE(slot.bounds);
}

void call_skeletons(void) {
    KEEP(1, SKELETON, cop_skeleton_load, any_engine(), path_of(COP_FILE_SKELETON));
    KEEP(1, SKELETON, cop_skeleton_create, any_engine(),
         DEF(cop_skeleton_def, .file = path_of(COP_FILE_SKELETON), .atlas = RARE(word("puppet.atlas|sheet.atlas"))));
    DO(1, cop_skeleton_release, PICK(cop_skeleton, SKELETON));
    GET(1, cop_skeleton_is_alive, PICK(cop_skeleton, SKELETON));
    TRY(1, describe_skeleton);
    MAKE(4, RIG, cop_rig_create, rig_def());
    KEEP(1, SKELETON, cop_rig_skeleton, node_of(RIG));
    DO(1, cop_rig_set_flip, node_of(RIG), coin(), coin());
    GET(1, cop_rig_is_flipped_x, node_of(RIG));
    GET(1, cop_rig_is_flipped_y, node_of(RIG));
    GET(2, cop_rig_play, node_of(RIG), animation_name());
    TRY(8, play_on_track);
    DO(1, cop_rig_stop, node_of(RIG), track(), RARE(duration()));
    DO(1, cop_rig_set_paused, node_of(RIG), track(), one_in(3));
    GET(1, cop_rig_is_paused, node_of(RIG), track());
    DO(1, cop_rig_set_speed, node_of(RIG), track(), number(0, 20));
    GET(1, cop_rig_speed, node_of(RIG), track());
    DO(1, cop_rig_set_weight, node_of(RIG), track(), share());
    GET(1, cop_rig_weight, node_of(RIG), track());
    GET(1, cop_rig_seek, node_of(RIG), track(), duration());
    GET(1, cop_rig_time, node_of(RIG), track());
    GET(1, cop_rig_is_playing, node_of(RIG), track());
    GET(1, cop_rig_animation, node_of(RIG), track());
    GET(1, cop_rig_set_skin, node_of(RIG), skin_name());
    GET(1, cop_rig_skin, node_of(RIG));
    GET(1, cop_rig_add_skin, node_of(RIG), skin_name());
    GET(1, cop_rig_remove_skin, node_of(RIG), skin_name());
    GET(1, cop_rig_has_skin, node_of(RIG), skin_name());
    GET(1, cop_rig_set_slot_attachment, node_of(RIG), slot_name(), word("skin|tip|"));
    GET(1, cop_rig_slot_attachment, node_of(RIG), slot_name());
    GET(1, cop_rig_set_slot_tint, node_of(RIG), slot_name(), color());
    GET(1, cop_rig_slot_tint, node_of(RIG), slot_name());
    FIND(2, NODE, cop_rig_bone_node, node_of(RIG), bone_name());
    FIND(3, NODE, cop_rig_slot_node, node_of(RIG), slot_name());
    GET(1, cop_rig_bone_transform, node_of(RIG), bone_name());
    GET(1, cop_rig_bone_position, node_of(RIG), bone_name());
    GET(1, cop_rig_move_bone, node_of(RIG), bone_name(), point());
    GET(1, cop_rig_aim_bone, node_of(RIG), bone_name(), point());
    GET(2, cop_rig_control_bone, node_of(RIG), control_def());
    GET(1, cop_rig_free_bone, node_of(RIG), bone_name(), RARE(duration()));
    GET(1, cop_rig_pose_bounds, node_of(RIG));
    GET(1, cop_rig_pick_slot, node_of(RIG), point());
    GET(1, cop_rig_pick_box, node_of(RIG), point());
    TRY(1, read_points);
    TRY(1, describe_rig);
}
