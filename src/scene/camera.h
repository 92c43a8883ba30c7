/* Cameras: nodes that say how a scene is seen. The node's own placement is the goal, and the shot follows it. */
#ifndef COP_SCENE_CAMERA_H
#define COP_SCENE_CAMERA_H

#include <copra/camera.h>

#include "scene/sight.h"

/* A snapping camera's scrolling along one axis, in pixels. */
typedef struct cop_scroll {
    float wanted, whole;  /* Before and after rounding. */
    float hero_on_screen; /* Where that puts the node that it holds steady. */
} cop_scroll;

/* What a camera shows. */
typedef struct cop_shot {
    cop_vec2 goal, center;
    float zoom;
    cop_pixel_rect pixels;
    cop_rect area; /* The same in screen space. */
    cop_transform to_screen;
    cop_sight sight;
    cop_scroll across, down;
    cop_vec2 hero; /* Where in the world the node is that a snapping camera follows or rides on. */
} cop_shot;

struct cop_camera {
    cop_store *store;
    cop_node node, hud;
    cop_camera_def def; /* The fields that are not the node's. */
    bool placed;        /* Otherwise it starts at its goal. */
    struct {
        float distance, seconds, elapsed;
        float phases[4];
    } shake;

    /* As of the last advance. */
    bool active;
    uint32_t layer; /* The index of its scene, or of the root. */
    cop_shot shot;
};

/* Where the camera would be after that time. It changes nothing. */
cop_shot cop_camera_aim(const cop_camera *camera, cop_spot spot, float seconds);
/* The nearest centre from which a view of that size shows nothing outside the bounds. `turn` is the cosine and the sine
 * of the camera's rotation. */
cop_vec2 cop_camera_keep_in_bounds(const cop_camera *camera, cop_vec2 center, cop_rect area, float zoom, cop_vec2 turn);
/* Rounds the scrolling of a shot that is otherwise finished. */
void cop_camera_snap(const cop_camera *camera, cop_spot spot, cop_vec2 turn, cop_shot *shot);
/* Moves every camera, and puts them in order. */
void cop_cameras_advance(cop_store *store, float real_seconds, float scaled_seconds);

static inline bool cop_store_is_plain_scene(const cop_store *store, uint32_t layer) {
    return (cop_spot_flags(cop_store_spot(store, layer)) & (COP_FLAG_SCENE | COP_FLAG_OVERLAY)) == COP_FLAG_SCENE;
}

/* The layer whose cameras show `layer`: itself, the root, or COP_NO_NODE if it is seen in plain screen space. */
uint32_t cop_cameras_source(const cop_store *store, uint32_t layer);

/* Whether it is active, alive and in that layer. */
static inline bool cop_camera_is_on(const cop_camera *camera, uint32_t layer) {
    cop_spot spot;
    return camera->active && camera->layer == layer && cop_store_locate(camera->store, camera->node, &spot);
}

/* How far the shake reaches now. */
static inline float cop_camera_shake_left(const cop_camera *camera) {
    float left = camera->shake.elapsed < camera->shake.seconds ? 1 - camera->shake.elapsed / camera->shake.seconds : 0;
    return camera->shake.distance * left * left;
}

static inline uint32_t cop_camera_layers(const cop_camera *camera) {
    return camera->def.layer_mask ? camera->def.layer_mask : UINT32_MAX;
}

/* The node whose space is the world of a node: the camera above it, if it is in a HUD, or else its layer. */
uint32_t cop_store_world_of(const cop_store *store, uint32_t index);
/* From the screen to a node's world, by the frontmost camera that shows the node at `point`. Returns false if none does
 * there, and then gives the transform of the first that shows it anywhere. It undoes the node's parallax too. */
bool cop_store_screen_to_world(const cop_store *store, uint32_t index, cop_vec2 point, cop_transform *to_world);
/* The sight of the first camera that shows the node. */
cop_sight cop_store_first_sight(const cop_store *store, uint32_t index);

/* The sight of a world that has no camera. */
static inline cop_sight cop_plain_sight(const cop_core *core) {
    return (cop_sight){.focus = cop_vec2_scale(core->def.design_size, 0.5f)};
}

#endif
