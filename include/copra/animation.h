/** @file
 *  Playing a sheet's animations on a sprite. They keep to the time scale and to pauses, as actions do. */
#ifndef COPRA_ANIMATION_H
#define COPRA_ANIMATION_H

#include "types.h"

COP_BEGIN_C

/** For `loops`. */
#define COP_PLAY_FOREVER (-1)

/** The order in which an animation shows its frames. */
typedef enum cop_play_order {
    COP_PLAY_ORDER_DEFAULT,   /**< The animation's own, or else forward. */
    COP_PLAY_ORDER_FORWARD,   /**< From the first to the last. */
    COP_PLAY_ORDER_REVERSE,   /**< From the last to the first. */
    COP_PLAY_ORDER_PING_PONG, /**< There and back, with no frame shown twice at a turn. Each way counts as a loop. */
    COP_PLAY_ORDER_PING_PONG_REVERSE, /**< The same, starting from the last. */
} cop_play_order;

/** `index` counts the animation's frames from 0, in their forward order. */
typedef void (*cop_play_frame_fn)(cop_node sprite, int32_t index, void *user);

/** What cop_sprite_play_with() plays, and how. */
typedef struct cop_sprite_play_def {
    const char *animation;    /**< Default: all the sheet's frames. */
    const char *sheet_file;   /**< This or `sheet`. Default: the sheet that the sprite last showed a frame of. */
    cop_sheet sheet;          /**< In place of `sheet_file`. */
    cop_optional given_speed; /**< COP_PLAY_SPEED(). At 0 it stands still. Default: 1. */
    int32_t loops;            /**< How many times it plays, or COP_PLAY_FOREVER. Default: the animation's own. */
    cop_play_order order;     /**< Default: the animation's own. */
    bool restart;             /**< Start again even if it is playing. */
    /** For every frame, however long the step, and for the first as time begins to pass. */
    cop_play_frame_fn on_frame;
    cop_node_fn on_loop;   /**< Between two loops. */
    cop_node_fn on_finish; /**< Once the last frame has had its time. An animation started here gets what is left. */
    void *user;
    cop_drop_fn drop;
} cop_sprite_play_def;
/** In a cop_sprite_play_def. */
#define COP_PLAY_SPEED(speed) .given_speed = {(speed), true}

/** Shows the animation's first frame at once. If it is the current one already it only goes on, so this can be called
 *  every frame. */
COP_API bool cop_sprite_play(cop_node sprite, const char *animation);
/** If the animation is the current one, in the same order, it keeps its place and takes the rest of the def. */
COP_API bool cop_sprite_play_with(cop_node sprite, const cop_sprite_play_def *def);
/** Ends the animation where it is, with no `on_finish`. */
COP_API void cop_sprite_stop(cop_node sprite);
/** Holds the current animation, or lets it go on. Playing any animation also ends the pause. */
COP_API void cop_sprite_set_paused(cop_node sprite, bool paused);
COP_API bool cop_sprite_is_paused(cop_node sprite);
/** From 0 to 1,000, for the current animation. */
COP_API void cop_sprite_set_speed(cop_node sprite, float speed);
/** That of the current animation, or 1 if there is none. */
COP_API float cop_sprite_speed(cop_node sprite);
/** Moves the current animation to the start of the frame at that index. */
COP_API bool cop_sprite_seek(cop_node sprite, int32_t index);
/** Whether there is a current animation, and it is not paused. */
COP_API bool cop_sprite_is_playing(cop_node sprite);
/** The name of the current animation, paused or not, or null. It lasts until another is played. */
COP_API const char *cop_sprite_animation(cop_node sprite);
/** The index in the current animation, or -1. */
COP_API int32_t cop_sprite_animation_index(cop_node sprite);

COP_END_C
#endif
