/* The calls that play animations on a rig's tracks. */
#include "assets/sheet.h"
#include "nodes/skeleton/node.h"

/* Null, with an error for `call`, unless there is such a rig and such a track. */
static cop_rig_track *require_track(cop_node rig, int32_t track, const char *call, cop_rig_node **self) {
    *self = cop_rig_require(rig, call);
    if (*self && (track < 0 || track >= COP_MAX_RIG_TRACKS)) {
        cop_error((*self)->core, call, "the track is %d, and must be from 0 to %d", (int)track, COP_MAX_RIG_TRACKS - 1);
        return NULL;
    }
    return *self ? &(*self)->tracks[track] : NULL;
}

/* Also null, but with no error, for a track that has no current animation. */
static cop_rig_layer *find_current(cop_node rig, int32_t index, const char *call) {
    cop_rig_node *self;
    const cop_rig_track *track = require_track(rig, index, call, &self);
    return track ? cop_tracks_current(track) : NULL;
}

static bool check_speed(cop_core *core, float speed, const char *call) {
    return cop_is_within(speed, 0, COP_MAX_SPEED) ||
           cop_error(core, call, "the speed must be from 0 to 1000, and in a def a COP_PLAY_SPEED()");
}

static bool read_def(const cop_rig_node *self, const cop_rig_play_def *def, const char *call,
                     cop_rig_request *request) {
    const cop_spine_data *data = &self->skeleton->spine;
    float fade = cop_optional_or(def->given_fade, 0);
    const char *problem = cop_play_problem(COP_PLAY_ORDER_DEFAULT, def->loops);
    if (!cop_is_within(fade, 0, FLT_MAX)) {
        problem = "the fade must be from 0 up, and in a def a COP_PLAY_FADE()";
    }
    if (problem) {
        return cop_error(self->core, call, "%s", problem);
    }
    float speed = cop_optional_or(def->given_speed, 1);
    int32_t index = check_speed(self->core, speed, call)
                        ? cop_rig_require_name(self, &data->animation_names, "animation", def->animation, call)
                        : -1;
    if (index < 0) {
        return false;
    }
    *request = (cop_rig_request){
        .animation = &data->animations[index],
        .loops = def->loops != 0 ? def->loops : COP_PLAY_FOREVER,
        .speed = speed,
        .fade = def->given_fade.given ? cop_ticks_from_seconds((double)fade) : COP_DEFAULT_FADE,
        .hold = def->hold || def->track == 0,
        .additive = def->additive,
        .on_event = def->on_event,
        .on_loop = def->on_loop,
        .on_finish = def->on_finish,
        .owned = {def->user, def->drop},
    };
    return true;
}

/* The request that this one only repeats, or null. */
static cop_rig_request *find_repeated(cop_rig_track *track, const cop_rig_play_def *def,
                                      const cop_rig_request *request) {
    cop_rig_layer *current = cop_tracks_current(track);
    cop_rig_request *before = current ? &current->request : NULL;
    before = def->queued && track->last ? &track->last->request : before;
    if (!before || def->restart || before->animation != request->animation) {
        return NULL;
    }
    return !def->queued || (before->loops == COP_PLAY_FOREVER && request->loops == COP_PLAY_FOREVER) ? before : NULL;
}

static bool add_to_queue(cop_rig_node *self, cop_rig_track *track, const cop_rig_request *request, const char *call) {
    if (track->queue_length >= COP_MAX_RIG_QUEUE) {
        return cop_error(self->core, call, "the track's queue has its limit of %d animations", COP_MAX_RIG_QUEUE);
    }
    cop_rig_queued *queued = cop_take(self->core, sizeof *queued);
    if (!queued) {
        return cop_error_memory(self->core, call);
    }
    queued->request = *request;
    *(track->last ? &track->last->next : &track->first) = queued;
    track->last = queued;
    track->queue_length++;
    track->paused = false;
    return true;
}

/* Empties the queue, and fades the request in. */
static void replace(cop_rig_node *self, cop_rig_track *track, const cop_rig_request *request) {
    cop_enter_game(self->core);
    cop_tracks_empty_queue(self, track);
    cop_tracks_start(self, track, request);
    cop_leave_game(self->core);
    track->paused = false;
    cop_rig_changed(self);
}

/* On success, the def's `user` is the track's. */
static bool play(cop_node rig, const cop_rig_play_def *def, const char *call) {
    cop_rig_node *self;
    cop_rig_track *track = require_track(rig, def->track, call, &self);
    cop_rig_request request = {0};
    if (!track || !read_def(self, def, call, &request)) {
        return false;
    }
    track->layers = track->layers ? track->layers : cop_take(self->core, COP_MAX_RIG_LAYERS * sizeof *track->layers);
    if (!track->layers) {
        return cop_error_memory(self->core, call);
    }
    self->track_count = COP_MAX(self->track_count, (uint32_t)def->track + 1);
    cop_rig_request *repeated = find_repeated(track, def, &request);
    if (repeated) {
        cop_rig_request before = *repeated;
        *repeated = request;
        track->paused = false;
        if (before.additive != request.additive) {
            cop_rig_changed(self);
        }
        cop_drop(self->core, before.owned);
    } else if (def->queued && (cop_tracks_current(track) || track->first)) {
        return add_to_queue(self, track, &request, call);
    } else {
        replace(self, track, &request);
    }
    return true;
}

bool cop_rig_play_with(cop_node rig, const cop_rig_play_def *def) {
    static const cop_rig_play_def defaults;
    def = def ? def : &defaults;
    cop_owned owned = {def->user, def->drop};
    bool playing = play(rig, def, __func__);
    if (!playing) {
        cop_drop(cop_core_of(rig.id), owned);
    }
    return playing;
}

bool cop_rig_play(cop_node rig, const char *animation) {
    cop_rig_node *self = cop_rig_require(rig, __func__);
    const cop_rig_layer *current = self ? cop_tracks_current(&self->tracks[0]) : NULL;
    if (current && animation && strcmp(current->request.animation->name, animation) == 0) {
        self->tracks[0].paused = false;
        return true;
    }
    return self && play(rig, &(cop_rig_play_def){.animation = animation}, __func__);
}

void cop_rig_stop(cop_node rig, int32_t track, float fade_seconds) {
    cop_rig_node *self;
    cop_rig_track *found = cop_node_is_alive(rig) ? require_track(rig, track, __func__, &self) : NULL;
    if (!found || !cop_rig_check_seconds(self->core, fade_seconds, __func__) || !found->layers) {
        return;
    }
    /* A stop that is on its way is not begun again, so this can be called every frame. */
    cop_ticks fade = cop_ticks_from_seconds((double)fade_seconds);
    const cop_rig_layer *top = found->layer_count > 0 ? &found->layers[found->layer_count - 1] : NULL;
    if (found->first || (top && (top->request.animation || top->fade - top->faded > fade))) {
        replace(self, found, &(cop_rig_request){.fade = fade});
    }
}

void cop_rig_set_paused(cop_node rig, int32_t track, bool paused) {
    cop_rig_node *self;
    cop_rig_track *found = require_track(rig, track, __func__, &self);
    if (found) {
        found->paused = paused;
    }
}

bool cop_rig_is_paused(cop_node rig, int32_t track) {
    cop_rig_node *self;
    const cop_rig_track *found = require_track(rig, track, __func__, &self);
    return found && found->paused;
}

void cop_rig_set_speed(cop_node rig, int32_t track, float speed) {
    cop_rig_node *self;
    const cop_rig_track *found = require_track(rig, track, __func__, &self);
    if (found && check_speed(self->core, speed, __func__) && cop_tracks_current(found)) {
        cop_tracks_current(found)->request.speed = speed;
    }
}

float cop_rig_speed(cop_node rig, int32_t track) {
    const cop_rig_layer *current = find_current(rig, track, __func__);
    return current ? current->request.speed : 1;
}

void cop_rig_set_weight(cop_node rig, int32_t track, float weight) {
    cop_rig_node *self;
    cop_rig_track *found = require_track(rig, track, __func__, &self);
    if (found && !isfinite(weight)) {
        cop_error(self->core, __func__, "the weight is not finite");
    } else if (found && found->weight != cop_clamp_unit(weight)) {
        self->track_count = COP_MAX(self->track_count, (uint32_t)track + 1);
        cop_tracks_set_weight(self, found, cop_clamp_unit(weight));
        cop_rig_changed(self);
    }
}

float cop_rig_weight(cop_node rig, int32_t track) {
    cop_rig_node *self;
    const cop_rig_track *found = require_track(rig, track, __func__, &self);
    return found ? found->weight : 0;
}

bool cop_rig_seek(cop_node rig, int32_t track, float seconds) {
    cop_rig_node *self;
    cop_rig_track *found = require_track(rig, track, __func__, &self);
    if (!found || !cop_rig_check_seconds(self->core, seconds, __func__)) {
        return false;
    }
    cop_rig_layer *current = cop_tracks_current(found);
    if (!current) {
        return cop_error(self->core, __func__, "track %d has no current animation; play one first", (int)track);
    }
    uint32_t serial = found->serial;
    cop_tracks_seek(found, current, cop_ticks_from_seconds((double)seconds));
    if (found->serial != serial) {
        cop_rig_changed(self);
    }
    return true;
}

float cop_rig_time(cop_node rig, int32_t track) {
    const cop_rig_layer *current = find_current(rig, track, __func__);
    return current ? (float)cop_ticks_to_seconds(current->time) : 0;
}

bool cop_rig_is_playing(cop_node rig, int32_t track) {
    cop_rig_node *self;
    const cop_rig_track *found = require_track(rig, track, __func__, &self);
    return found && cop_tracks_current(found) && !found->paused;
}

const char *cop_rig_animation(cop_node rig, int32_t track) {
    const cop_rig_layer *current = find_current(rig, track, __func__);
    return current ? current->request.animation->name : NULL;
}
