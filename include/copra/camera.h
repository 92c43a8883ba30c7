/** @file
 *  The screen, and cameras.
 *
 *  *Screen space* is in design units, with the design size's corner at (0, 0). With no camera it is also world space.
 *
 *  A camera is a node. Its position is the point at the middle of its view, its rotation turns it, and its scale is its
 *  zoom, so actions can move it. A hidden camera is switched off, and cameras draw in order of z. One that is in a
 *  scene shows that scene. One under cop_engine_root() outlives scenes, and shows each that has no camera of its own
 *  and is no overlay. */
#ifndef COPRA_CAMERA_H
#define COPRA_CAMERA_H

#include "node.h"

COP_BEGIN_C

/** The part of screen space that can be seen. Under a fit that crops or expands, it differs from the design size. */
COP_API cop_rect cop_screen_bounds(cop_engine engine);
/** The same without what notches and rounded corners hide. */
COP_API cop_rect cop_screen_safe_bounds(cop_engine engine);
/** From screen space to the pixels of the surface. */
COP_API cop_transform cop_screen_transform(cop_engine engine);
/** From the screen to the world of `node`, through the frontmost camera that shows the node at that point, and as it
 *  was last drawn. It undoes any parallax that carries the node. Events are converted in this way for their listener's
 *  owner. */
COP_API cop_vec2 cop_screen_to_world(cop_node node, cop_vec2 point);
/** The way back, through the first camera that shows the node. */
COP_API cop_vec2 cop_screen_from_world(cop_node node, cop_vec2 point);

/** How a camera catches up with its position and its zoom. All zero is at once. */
typedef struct cop_smoothing {
    float half_life;      /**< In each such time it covers half of the way that is left. */
    cop_vec2 max_speed;   /**< In units a second along each axis. Default: no limit. */
    float max_zoom_speed; /**< The same for the zoom. */
} cop_smoothing;

/** Where a camera looks, and how it moves. The fields from `rotation` to `hidden` are as in cop_node_def. */
typedef struct cop_camera_def {
    cop_vec2 position; /**< Default: the middle of the design size, or under any other node, that node's origin. */
    float zoom;        /**< Default: 1. */
    float rotation;
    int32_t z;
    const char *name;
    bool hidden;
    cop_rect viewport;  /**< As fractions of the screen: {0, 0, 0.5f, 1} is the left half. Default: all of it. */
    cop_rect bounds;    /**< The view stays inside, or is centred on them if they are smaller. Default: none. */
    cop_node follow;    /**< A node to chase. */
    cop_vec2 offset;    /**< From that node to the point that the camera aims at. */
    cop_vec2 dead_zone; /**< The size of a box around the middle, in which that point moves freely. */
    cop_smoothing smoothing;
    uint32_t layer_mask;  /**< Which nodes it shows: see cop_node_set_layers(). Default: all. */
    bool snap;            /**< Scroll by whole pixels of the surface, in step with the node that it follows. */
    cop_color background; /**< Fills the viewport first. Default: nothing. */
    /** How much of the world it shows at a zoom of 1, whatever the size of its viewport, which then shows more along
     * one axis. Give only `y` to fix the height alone, or only `x`. Default: as much as the viewport's own size. */
    cop_vec2 view_size;
} cop_camera_def;

/** Cameras move after the frame's update, so a chase is never a frame late. A new one starts at its goal. */
COP_API cop_node cop_camera_create(cop_node parent, const cop_camera_def *def);

/** A node of the viewport's size, with its origin at the top left, that the camera does not move or zoom. It lives as
 *  long as the camera, is drawn over all that the camera shows, and gets input first. */
COP_API cop_node cop_camera_hud(cop_node camera);

/** Sets the node's scale. It must be above zero. */
COP_API void cop_camera_set_zoom(cop_node camera, float zoom);
/** The zoom that it is set to, which is the node's scale along x. cop_camera_view_scale() is what shows. */
COP_API float cop_camera_zoom(cop_node camera);
/** These change the fields of those names in cop_camera_def. Zero is the default here too. */
COP_API void cop_camera_set_viewport(cop_node camera, cop_rect viewport);
COP_API cop_rect cop_camera_viewport(cop_node camera);
COP_API void cop_camera_set_view_size(cop_node camera, cop_vec2 size);
COP_API cop_vec2 cop_camera_view_size(cop_node camera);
/** An all-zero rectangle takes the bounds away. */
COP_API void cop_camera_set_bounds(cop_node camera, cop_rect bounds);
COP_API cop_rect cop_camera_bounds(cop_node camera);
/** Null ends the chase. So does the node's death. */
COP_API void cop_camera_follow(cop_node camera, cop_node node);
/** The node that it chases, or null. */
COP_API cop_node cop_camera_followed(cop_node camera);
/** These change the fields of those names in cop_camera_def. Zero is the default here too. */
COP_API void cop_camera_set_offset(cop_node camera, cop_vec2 offset);
COP_API cop_vec2 cop_camera_offset(cop_node camera);
COP_API void cop_camera_set_dead_zone(cop_node camera, cop_vec2 size);
COP_API cop_vec2 cop_camera_dead_zone(cop_node camera);
COP_API void cop_camera_set_smoothing(cop_node camera, cop_smoothing smoothing);
COP_API cop_smoothing cop_camera_smoothing(cop_node camera);
COP_API void cop_camera_set_layer_mask(cop_node camera, uint32_t layer_mask);
COP_API uint32_t cop_camera_layer_mask(cop_node camera);
/** Skips the smoothing and the dead zone once: call it after a teleport. */
COP_API void cop_camera_reset_smoothing(cop_node camera);
/** Shakes the view by up to `distance` on the screen, dying away over `seconds`. A weaker shake does not cut a stronger
 *  one short, and a distance of 0 ends it. It does not use the game's random numbers. */
COP_API void cop_camera_shake(cop_node camera, float distance, float seconds);

/** @name What a camera shows
 *  As it would be if no more time passed: with the bounds, the chase and the smoothing so far.
 *  @{ */
/** The point at the middle of the view, without the shake. */
COP_API cop_vec2 cop_camera_view_center(cop_node camera);
/** Units of the screen for one of the world, so it includes what `view_size` asks for. */
COP_API float cop_camera_view_scale(cop_node camera);
/** The upright bounds of the part of the world that is in view. */
COP_API cop_rect cop_camera_view_bounds(cop_node camera);
/** The viewport in screen space. Its edges lie on whole pixels. */
COP_API cop_rect cop_camera_screen_bounds(cop_node camera);
/** These convert a point between screen space and the world, through this camera. */
COP_API cop_vec2 cop_camera_to_world(cop_node camera, cop_vec2 screen_point);
COP_API cop_vec2 cop_camera_from_world(cop_node camera, cop_vec2 world_point);
/** @} */

COP_END_C
#endif
