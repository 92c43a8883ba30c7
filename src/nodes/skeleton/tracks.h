/* A rig's tracks: what each plays, how its time passes, and how they are mixed into one pose.
 *
 * A track is a stack of *layers*. Each new animation is a layer that fades in over the mix of those beneath it, which
 * go on as they were until it covers them. So a fade that is interrupted makes no jump. Stopping fades in a layer with
 * no animation. */
#ifndef COP_NODES_SKELETON_TRACKS_H
#define COP_NODES_SKELETON_TRACKS_H

#include "base/ticks.h"
#include "nodes/skeleton/skeleton.h"

enum { COP_MAX_RIG_LAYERS = 8, COP_MAX_RIG_QUEUE = 256, COP_DEFAULT_FADE = -1 };

/* A cop_rig_play_def, with its defaults filled in. */
typedef struct cop_rig_request {
    const cop_spine_animation *animation;
    int32_t loops;
    float speed;
    cop_ticks fade; /* Or COP_DEFAULT_FADE. */
    bool hold, additive;
    cop_rig_event_fn on_event;
    cop_node_fn on_loop, on_finish;
    cop_owned owned;
} cop_rig_request;

typedef struct cop_rig_layer {
    cop_rig_request request;
    cop_ticks time, length; /* In one loop. */
    cop_ticks faded, fade;
    float carry;
    int32_t loops_done;
    uint32_t next_event;
    bool finished;
    float *turns; /* For cop_pose_blend. Null will do. */
} cop_rig_layer;

typedef struct cop_rig_queued {
    cop_rig_request request;
    struct cop_rig_queued *next;
} cop_rig_queued;

typedef struct cop_rig_track {
    cop_rig_layer *layers; /* The oldest first. There is room for the most, once anything has been played. */
    uint32_t layer_count, queue_length;
    cop_rig_queued *first, *last;
    uint32_t serial; /* Goes up whenever an animation is started or moved. */
    bool paused;
    float weight;
    float *turns; /* As in a layer, while the weight is between 0 and 1. */
} cop_rig_track;

/* How much the layer covers those beneath it. */
static inline float cop_rig_layer_share(const cop_rig_layer *layer) {
    return layer->faded < layer->fade ? (float)((double)layer->faded / (double)layer->fade) : 1;
}

/* The layer of the current animation, or null. */
static inline cop_rig_layer *cop_tracks_current(const cop_rig_track *track) {
    cop_rig_layer *top = track->layer_count > 0 ? &track->layers[track->layer_count - 1] : NULL;
    return top && top->request.animation && !top->finished ? top : NULL;
}

/* These drop the game's data by cop_drop. Call them between cop_enter_game and cop_leave_game, so that it waits. */

/* Fades a layer in over the others. The request is the track's from now on. */
void cop_tracks_start(cop_rig_node *rig, cop_rig_track *track, const cop_rig_request *request);
void cop_tracks_empty_queue(cop_rig_node *rig, cop_rig_track *track);
/* Lets time pass, and runs the callbacks. */
void cop_tracks_run(cop_rig_node *rig, cop_ticks step);
/* Moves all that plays to the animations of the same names in `fresh`, or with null ends it all. The rig still has its
 * old skeleton. */
void cop_tracks_carry_over(cop_rig_node *rig, const cop_spine_data *fresh);
void cop_tracks_free(cop_rig_node *rig);

void cop_tracks_seek(cop_rig_track *track, cop_rig_layer *layer, cop_ticks time);
void cop_tracks_set_weight(cop_rig_node *rig, cop_rig_track *track, float weight);

/* In mixing.c: applies every track to the rig's pose. */
void cop_tracks_mix(cop_rig_node *rig);
/* Whether any adds to the pose, and so may take it beyond the skeleton's reach. */
bool cop_tracks_add_up(const cop_rig_node *rig);

#endif
