/** @file
 *  Motion streaks: ribbons along the way that a node has lately come. */
#ifndef COPRA_STREAK_H
#define COPRA_STREAK_H

#include "node.h"
#include "texture.h"

COP_BEGIN_C

/** The picture is named as in cop_sprite_def, and is plain white by default. Its right edge is at the head. The rest is
 *  as in cop_node_def. */
typedef struct cop_streak_def {
    cop_node follow;      /**< Default: the parent. */
    cop_vec2 offset;      /**< The point of that node which leaves the streak, in its own space. */
    float width;          /**< Default: 8. */
    float lifetime;       /**< The seconds from the head to the tail. Default: 0.5. */
    float taper;          /**< The share of the width that is gone at the tail, from 0 to 1. */
    cop_color color;      /**< At the head. Default: white. */
    cop_color tail_color; /**< Default: the same. */
    bool no_fade;         /**< Do not fade to nothing at the tail. */
    const char *image;
    cop_texture texture;
    const char *sheet_file;
    cop_sheet sheet;
    const char *frame;
    cop_rect source;
    int32_t z;
    const char *name;
    bool hidden;
    cop_blend blend;
} cop_streak_def;

/** The ribbon lies in the space of the streak's parent, or for a streak beneath the node that it follows, of that
 *  node's parent. */
COP_API cop_node cop_streak_create(cop_node parent, const cop_streak_def *def);
/** Starts afresh behind another node. With null, as when its node dies, what there is runs out. */
COP_API void cop_streak_follow(cop_node streak, cop_node node);
/** The node that it follows, or null. */
COP_API cop_node cop_streak_followed(cop_node streak);
/** Wipes the ribbon: call it in the frame of a teleport. */
COP_API void cop_streak_reset(cop_node streak);
/** At the head. Here 0 is nothing, and not the default. */
COP_API void cop_streak_set_width(cop_node streak, float width);
COP_API float cop_streak_width(cop_node streak);
/** They are literal, so either can be transparent. */
COP_API void cop_streak_set_colors(cop_node streak, cop_color head, cop_color tail);
/** These read what cop_streak_set_colors() sets. */
COP_API cop_color cop_streak_head_color(cop_node streak);
COP_API cop_color cop_streak_tail_color(cop_node streak);

COP_END_C
#endif
