/** @file
 *  Skeletal animation, from the JSON that Spine 3.8 to 4.2 exports.
 *
 *  A *skeleton* is what was loaded, and is shared. A *rig* is a node that shows one in a pose of its own. Its
 * animations keep to the time scale and to pauses, as actions do. A name that the skeleton lacks is an error. */
#ifndef COPRA_SKELETON_H
#define COPRA_SKELETON_H

#include "animation.h"
#include "node.h"

COP_BEGIN_C

/** A rig's tracks are numbered from 0 to below this. */
#define COP_MAX_RIG_TRACKS 16

/* clang-format off */
typedef struct cop_skeleton { uint64_t id; } cop_skeleton; /**< Bones, skins and animations, until released. */
/* clang-format on */

/** @name Skeletons
 *  @{ */

/** For a skeleton whose atlas has another name. */
typedef struct cop_skeleton_def {
    const char *file;  /**< The path of the JSON. */
    const char *atlas; /**< The path of its atlas. Default: as cop_skeleton_load() finds it. */
} cop_skeleton_def;

/** Reads "hero.json", the "hero.atlas" or "hero.atlas.txt" beside it, and the atlas's images. "hero-pro.json" and
 *  "hero-ess.json" also find that atlas. Each path is read once. Returns a new handle, or null with an error that names
 *  the file, the place and the cause. Physics constraints are left out, with a notice. */
COP_API cop_skeleton cop_skeleton_load(cop_engine engine, const char *path);
/** Returns a new handle, to be released. It reads the files each time, so make one and give it to every rig. */
COP_API cop_skeleton cop_skeleton_create(cop_engine engine, const cop_skeleton_def *def);
/** Never takes a skeleton from a rig. */
COP_API void cop_skeleton_release(cop_skeleton skeleton);
/** False once this handle is released. Never reports an error. */
COP_API bool cop_skeleton_is_alive(cop_skeleton skeleton);
/** @} */

/** @name Rigs
 *  A rig takes its node's tint, opacity, flash, blend mode and shader. The node's origin is the skeleton's, and its box
 *  is that of the setup pose in the skins that it wears. After a reload it goes on with all whose names are still
 * there.
 *  @{ */

/** An event that the artist has keyed. Its text lasts for the call. */
typedef struct cop_rig_event {
    const char *name;      /**< As in Spine. */
    const char *animation; /**< The one that it is in. */
    int32_t track;         /**< On which that plays. */
    float time;            /**< Of its key, in seconds from the animation's start. */
    int32_t integer;       /**< The artist's whole number, or 0. */
    float number;          /**< The artist's other number, or 0. */
    const char *text;      /**< The artist's text, or "". */
    const char *audio;     /**< The path of its sound as the artist gave it, or "". The rig does not play it. */
    float volume, balance; /**< For that sound: from 0 to 1, and from -1 at the left to 1. */
} cop_rig_event;

/** Each event comes once and in order, however long the step, and whether or not the rig is in view. An animation that
 *  is fading out sends none. `event` lasts for the call. */
typedef void (*cop_rig_event_fn)(cop_node rig, const cop_rig_event *event, void *user);

/** Give `file` or `skeleton`. The other fields are as in cop_node_def. */
typedef struct cop_rig_def {
    const char *file;        /**< The path of a skeleton, which stays cached. */
    cop_skeleton skeleton;   /**< In place of `file`. The handle may then be released. */
    const char *skin;        /**< Default: only what is in no skin. */
    const char *animation;   /**< One to play from the start. */
    cop_optional given_fade; /**< COP_PLAY_FADE(), for all that it plays. Default: 0.2. */
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint;
    const char *name;
    bool hidden;
    bool flip_x, flip_y; /**< See cop_rig_set_flip(). */
    cop_blend blend;
    cop_rig_event_fn on_event; /**< For the events of all that it plays. */
    void *user;
    cop_drop_fn drop;
} cop_rig_def;
/** In a cop_rig_def or a cop_rig_play_def: how many seconds one animation takes to turn into the next. */
#define COP_PLAY_FADE(seconds) .given_fade = {(seconds), true}

/** Null, with an error, if the skeleton cannot be loaded. */
COP_API cop_node cop_rig_create(cop_node parent, const cop_rig_def *def);
/** The skeleton that it shows. There is no need to release the handle. */
COP_API cop_skeleton cop_rig_skeleton(cop_node rig);
/** Mirrors the skeleton about its origin, with the nodes of its bones and slots. Other children stay as they are. */
COP_API void cop_rig_set_flip(cop_node rig, bool x, bool y);
/** These read what cop_rig_set_flip() sets, whatever the scale. */
COP_API bool cop_rig_is_flipped_x(cop_node rig);
COP_API bool cop_rig_is_flipped_y(cop_node rig);
/** @} */

/** @name Playing
 *  Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave
 *  on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose.
 *  Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
 *  @{ */

/** What cop_rig_play_with() plays, and how. */
typedef struct cop_rig_play_def {
    const char *animation;    /**< Its name. */
    int32_t track;            /**< A higher one covers a lower one. Default: 0. */
    int32_t loops;            /**< How many times it plays. Default: #COP_PLAY_FOREVER. */
    cop_optional given_speed; /**< COP_PLAY_SPEED(). At 0 it stands still. Default: 1. */
    /** COP_PLAY_FADE(). Default: the rig's, or none if no time has passed for the rig yet. */
    cop_optional given_fade;
    /** It waits for the others on its track to finish. One that plays for ever finishes as its loop ends, and is not
     *  queued behind itself. */
    bool queued;
    bool restart; /**< Start again even if it is playing. */
    /** Keep its last pose once it has finished. Track 0 always does. Otherwise it fades out, in the rig's time. */
    bool hold;
    bool additive;             /**< It adds its movements to those of the tracks below, and does not replace them. */
    cop_rig_event_fn on_event; /**< For its own events, before the rig's callback has them. */
    cop_node_fn on_loop;       /**< Between two loops. */
    cop_node_fn on_finish;     /**< After the last. An animation that is started here gets what is left of the step. */
    void *user;
    cop_drop_fn drop;
} cop_rig_play_def;

/** Fades to an animation on track 0, and plays it for ever. If it is the current one already it only goes on, so this
 *  can be called every frame. */
COP_API bool cop_rig_play(cop_node rig, const char *animation);
/** Unless it is `queued`, it replaces the track's current animation and its queue, with no `on_finish`. If it is the
 *  current one, it keeps its place and the queue, and takes the rest of the def. */
COP_API bool cop_rig_play_with(cop_node rig, const cop_rig_play_def *def);
/** Empties the track's queue, and fades its animation out over that time, with no `on_finish`. */
COP_API void cop_rig_stop(cop_node rig, int32_t track, float fade_seconds);
/** Holds a track, fades and all, or lets it go on. Playing any animation on it also ends the pause. */
COP_API void cop_rig_set_paused(cop_node rig, int32_t track, bool paused);
COP_API bool cop_rig_is_paused(cop_node rig, int32_t track);
/** From 0 to 1,000, for the track's current animation. Fades take their own time. */
COP_API void cop_rig_set_speed(cop_node rig, int32_t track, float speed);
/** That of the current animation, or 1 if there is none. */
COP_API float cop_rig_speed(cop_node rig, int32_t track);
/** How much the track counts, clamped to 0..1, whatever it plays. Default: 1. */
COP_API void cop_rig_set_weight(cop_node rig, int32_t track, float weight);
COP_API float cop_rig_weight(cop_node rig, int32_t track);
/** Moves the current animation to that time, or at most to its end. The events in between are not sent. */
COP_API bool cop_rig_seek(cop_node rig, int32_t track, float seconds);
/** How many seconds the current animation is into its loop, or 0. */
COP_API float cop_rig_time(cop_node rig, int32_t track);
/** Whether the track has a current animation, and is not paused. */
COP_API bool cop_rig_is_playing(cop_node rig, int32_t track);
/** The name of the current animation, or null once that has finished. It lasts until the skeleton is freed or reloaded.
 */
COP_API const char *cop_rig_animation(cop_node rig, int32_t track);
/** @} */

/** @name Skins and slots
 *  A slot is a place in the order of drawing, which shows one attachment at a time. Names that these return last until
 *  the skeleton is freed or reloaded.
 *  @{ */

/** Takes off all skins, and puts on this one unless it is null. */
COP_API bool cop_rig_set_skin(cop_node rig, const char *skin);
/** The last that was put on, or null. */
COP_API const char *cop_rig_skin(cop_node rig);
/** Puts a skin on over the others, to mix and match. Where two have the same attachment, the later one shows. */
COP_API bool cop_rig_add_skin(cop_node rig, const char *skin);
/** It does nothing for a skin that is not worn. */
COP_API bool cop_rig_remove_skin(cop_node rig, const char *skin);
/** Whether the rig wears it. */
COP_API bool cop_rig_has_skin(cop_node rig, const char *skin);

/** Makes a slot show an attachment, whatever the animations say. "" is none, and null gives the slot back to them. The
 *  name is the one that animations use, so each skin can have its own picture for it. */
COP_API bool cop_rig_set_slot_attachment(cop_node rig, const char *slot, const char *attachment);
/** What the slot shows now, by that same name, or "". */
COP_API const char *cop_rig_slot_attachment(cop_node rig, const char *slot);
/** Multiplies the colour that the animations give the slot, alpha included. Default: white. */
COP_API bool cop_rig_set_slot_tint(cop_node rig, const char *slot, cop_color tint);
COP_API cop_color cop_rig_slot_tint(cop_node rig, const char *slot);
/** @} */

/** @name Bones
 *  What these read is always up to date: it follows from all the calls so far, with no wait for a frame.
 *  @{ */

/** A child of the rig that moves, turns and scales with the bone, with its x along it. Put sprites, hitboxes, emitters
 *  or lights beneath it. It is made on first use, and may be destroyed. Its z orders it as any child's does. */
COP_API cop_node cop_rig_bone_node(cop_node rig, const char *bone);
/** The same for a slot, but it is drawn just over that slot, whatever its z: for a sword between a palm and its
 * fingers. It follows the slot's point attachment while there is one, and otherwise the slot's bone. */
COP_API cop_node cop_rig_slot_node(cop_node rig, const char *slot);
/** From the bone's space to the rig's. */
COP_API cop_transform cop_rig_bone_transform(cop_node rig, const char *bone);
/** Where the bone starts, in the world. */
COP_API cop_vec2 cop_rig_bone_position(cop_node rig, const char *bone);

/** What a bone does about a point. */
typedef enum cop_bone_goal {
    COP_BONE_GOAL_NONE,    /**< Nothing: it is only turned and scaled. */
    COP_BONE_GOAL_MOVE_TO, /**< It goes there: for the target of an IK constraint. */
    COP_BONE_GOAL_AIM_AT,  /**< It points there: for a head or a gun. */
} cop_bone_goal;

/** How the game takes over a bone. This comes after the animations, and before the skeleton's constraints. */
typedef struct cop_bone_control_def {
    const char *bone; /**< Its name. */
    cop_bone_goal goal;
    cop_vec2 point;    /**< In the world, where it stays as the rig moves. */
    bool in_rig_space; /**< `point` is in the rig's own space, as its children's positions are. */
    /** Degrees to add, clockwise while the rig is not mirrored. A head whose bone points up looks at its goal with -90.
     */
    float rotation;
    float max_turn;            /**< The most degrees that aiming turns it from its animation. Default: no limit. */
    cop_vec2 scale;            /**< Multiplies its own. A zero component is 1. */
    cop_optional given_weight; /**< COP_BONE_WEIGHT(). How much all this counts, from 0 to 1. Default: 1. */
    float fade;                /**< How many seconds it takes to come in. */
} cop_bone_control_def;
/** In a cop_bone_control_def. */
#define COP_BONE_WEIGHT(weight) .given_weight = {(weight), true}

/** Keeps a bone at a point of the world, however the rig is moved or mirrored, until it is freed. */
COP_API bool cop_rig_move_bone(cop_node rig, const char *bone, cop_vec2 point);
/** The same, but the bone stays in its place and points there. */
COP_API bool cop_rig_aim_bone(cop_node rig, const char *bone, cop_vec2 point);
/** Replaces what the game last asked of that bone. A fade goes on, so this can be called every frame. */
COP_API bool cop_rig_control_bone(cop_node rig, const cop_bone_control_def *def);
/** Gives the bone back to the animations, over that time. */
COP_API bool cop_rig_free_bone(cop_node rig, const char *bone, float fade_seconds);
/** @} */

/** @name Picking
 *  These go by the pose as it is now. Names last until the skeleton is freed or reloaded.
 *  @{ */

/** The upright bounds of what it shows, before any clipping attachment, in its own space. */
COP_API cop_rect cop_rig_pose_bounds(cop_node rig);
/** The name of the foremost slot whose picture has a triangle over that point of the world, or null. */
COP_API const char *cop_rig_pick_slot(cop_node rig, cop_vec2 point);
/** The name of the foremost bounding box attachment around that point of the world, or null. */
COP_API const char *cop_rig_pick_box(cop_node rig, cop_vec2 point);
/** The vertices of the slot's attachment, in the rig's space: the corners of a bounding box, say, or the one place of a
 *  point. Returns how many there are, and writes up to `capacity` of them. */
COP_API size_t cop_rig_slot_points(cop_node rig, const char *slot, cop_vec2 *points, size_t capacity);
/** @} */

/** @name Descriptions
 *  Strings last until the skeleton is freed or reloaded. A bad index gives an error, and a description of nothing.
 *  @{ */

/** A whole skeleton. */
typedef struct cop_skeleton_info {
    const char *version; /**< Of the Spine that exported it, such as "4.2.22". */
    const char *atlas;   /**< The path that was read. */
    int32_t page_count;  /**< The atlas's images. Slots that are on one page can share a draw call. */
    int32_t bone_count, slot_count, skin_count, animation_count, event_count; /**< For the calls that take an index. */
    const char *problem; /**< What the file has that is left out, such as physics constraints, or "". */
} cop_skeleton_info;

/** One animation. */
typedef struct cop_skeleton_animation {
    const char *name; /**< For cop_rig_play(). */
    float duration;   /**< Of one loop, in seconds. */
} cop_skeleton_animation;

/** One bone of a rig, as it is now. */
typedef struct cop_rig_bone {
    const char *name;        /**< As in Spine. */
    int32_t parent;          /**< Its index, which is lower, or -1. */
    float length;            /**< Along its own x. */
    bool active;             /**< False if it belongs only to skins that the rig does not wear. */
    cop_transform transform; /**< From its space to the rig's. */
} cop_rig_bone;

/** What a slot can show. Only regions and meshes are drawn. */
typedef enum cop_rig_attachment_type {
    COP_RIG_ATTACHMENT_NONE, /**< The slot is empty, or its bone is not active. */
    /** These are as in Spine. */
    COP_RIG_ATTACHMENT_REGION,
    COP_RIG_ATTACHMENT_MESH,
    COP_RIG_ATTACHMENT_BOUNDING_BOX,
    COP_RIG_ATTACHMENT_PATH,
    COP_RIG_ATTACHMENT_POINT,
    COP_RIG_ATTACHMENT_CLIPPING,
} cop_rig_attachment_type;

/** One slot of a rig, as it is now. */
typedef struct cop_rig_slot {
    const char *name; /**< As in Spine. */
    int32_t bone;     /**< Its index. */
    cop_rig_attachment_type type;
    const char *attachment; /**< The attachment's own name, such as "goblin/head", or "". */
    cop_color color;        /**< From the animations, without the attachment's own colour or any tint. */
    cop_rect bounds;        /**< Around the attachment's vertices, in the rig's space. */
} cop_rig_slot;

/** Where it came from, and how many there are of each of its parts. */
COP_API cop_skeleton_info cop_skeleton_describe(cop_skeleton skeleton);
/** These take an index from 0 to below its count in cop_skeleton_info. */
COP_API cop_skeleton_animation cop_skeleton_animation_at(cop_skeleton skeleton, int32_t index);
COP_API const char *cop_skeleton_skin_at(cop_skeleton skeleton, int32_t index);
COP_API const char *cop_skeleton_event_at(cop_skeleton skeleton, int32_t index);
COP_API cop_rig_bone cop_rig_bone_at(cop_node rig, int32_t index);
/** The index is a place in the order of drawing as it is now, the hindmost first. */
COP_API cop_rig_slot cop_rig_slot_at(cop_node rig, int32_t index);
/** The index, or -1 with no error. */
COP_API int32_t cop_skeleton_find_animation(cop_skeleton skeleton, const char *name);
/** @} */

COP_END_C
#endif
