/* Starts and ends the layers of a rig's tracks, and lets their time pass from one event to the next. */
#include "nodes/skeleton/node.h"

static float *take_turns(cop_rig_node *rig) {
    return cop_take(rig->core, rig->skeleton->spine.bone_stride * sizeof(float));
}

static void give_back_turns(cop_rig_node *rig, float **turns) {
    if (*turns) {
        cop_give_back(rig->core, *turns, rig->skeleton->spine.bone_stride * sizeof(float));
        *turns = NULL;
    }
}

/* It will call the game no more. */
static void silence(cop_rig_node *rig, cop_rig_request *request) {
    cop_owned owned = request->owned;
    request->owned = (cop_owned){0};
    cop_drop(rig->core, owned);
}

static void remove_layer(cop_rig_node *rig, cop_rig_track *track, uint32_t index) {
    give_back_turns(rig, &track->layers[index].turns);
    track->layer_count--;
    memmove(&track->layers[index], &track->layers[index + 1], (track->layer_count - index) * sizeof *track->layers);
}

/* Makes room, with the smallest jump that it can. */
static void remove_faintest_layer(cop_rig_node *rig, cop_rig_track *track) {
    uint32_t faintest = 0;
    float least = INFINITY;
    float uncovered = 1;
    for (uint32_t i = track->layer_count; i-- > 0;) {
        float seen = uncovered * cop_rig_layer_share(&track->layers[i]);
        faintest = seen < least ? i : faintest;
        least = fminf(seen, least);
        uncovered -= seen;
    }
    if (faintest == 0 && cop_rig_layer_share(&track->layers[0]) == 1) {
        track->layers[1].faded = track->layers[1].fade;
    }
    remove_layer(rig, track, faintest);
}

static void remove_covered_layers(cop_rig_node *rig, cop_rig_track *track) {
    uint32_t covered = 0;
    for (uint32_t i = 0; i < track->layer_count; i++) {
        cop_rig_layer *layer = &track->layers[i];
        if (layer->faded >= layer->fade) {
            give_back_turns(rig, &layer->turns);
            covered = layer->request.animation ? i : i + 1;
        }
    }
    while (covered-- > 0) {
        remove_layer(rig, track, covered);
    }
}

static void set_animation(cop_rig_layer *layer, const cop_spine_animation *animation) {
    layer->request.animation = animation;
    layer->length = animation ? cop_ticks_from_seconds((double)animation->duration) : 0;
    layer->time = COP_MIN(layer->time, layer->length);
}

void cop_tracks_start(cop_rig_node *rig, cop_rig_track *track, const cop_rig_request *request) {
    if (track->layer_count > 0) {
        silence(rig, &track->layers[track->layer_count - 1].request);
    }
    if (track->layer_count == COP_MAX_RIG_LAYERS) {
        remove_faintest_layer(rig, track);
    }
    cop_ticks usual = rig->aged ? rig->fade : 0;
    cop_rig_layer *layer = &track->layers[track->layer_count++];
    *layer = (cop_rig_layer){*request, .fade = request->fade == COP_DEFAULT_FADE ? usual : request->fade};
    layer->turns = layer->fade > 0 ? take_turns(rig) : NULL;
    set_animation(layer, request->animation);
    track->serial++;
    remove_covered_layers(rig, track);
}

static cop_rig_request take_from_queue(cop_rig_node *rig, cop_rig_track *track) {
    cop_rig_queued first = *track->first;
    cop_give_back(rig->core, track->first, sizeof first);
    track->first = first.next;
    track->last = first.next ? track->last : NULL;
    track->queue_length--;
    return first.request;
}

void cop_tracks_empty_queue(cop_rig_node *rig, cop_rig_track *track) {
    while (track->first) {
        cop_drop(rig->core, take_from_queue(rig, track).owned);
    }
}

static cop_ticks time_of_event(const cop_rig_layer *layer, uint32_t index) {
    cop_ticks time = cop_ticks_from_seconds((double)layer->request.animation->events[index].time);
    return COP_MIN(time, layer->length);
}

static void skip_events_before(cop_rig_layer *layer, cop_ticks time) {
    uint32_t count = layer->request.animation ? layer->request.animation->event_count : 0;
    layer->next_event = 0;
    while (layer->next_event < count && time_of_event(layer, layer->next_event) < time) {
        layer->next_event++;
    }
}

void cop_tracks_seek(cop_rig_track *track, cop_rig_layer *layer, cop_ticks time) {
    time = COP_MIN(time, layer->length);
    /* Otherwise a game that holds it on an event would hear that again and again. */
    if (time != layer->time) {
        layer->time = time;
        skip_events_before(layer, time);
        track->serial++;
    }
}

void cop_tracks_set_weight(cop_rig_node *rig, cop_rig_track *track, float weight) {
    track->weight = weight;
    if (weight == 0 || weight == 1) {
        give_back_turns(rig, &track->turns);
    } else if (!track->turns) {
        track->turns = take_turns(rig);
    }
}

/* For a layer that no longer calls the game. */
static void wrap_time(cop_rig_layer *layer) {
    int32_t loops = layer->request.loops;
    if (loops == COP_PLAY_FOREVER) {
        layer->time %= layer->length;
    } else if (layer->loops_done + layer->time / layer->length < loops) {
        layer->loops_done += (int32_t)(layer->time / layer->length);
        layer->time %= layer->length;
    } else {
        layer->loops_done = loops;
        layer->time = layer->length;
    }
}

/* The current animation does not get beyond its next event in this step. Returns whether the pose has changed. */
static bool pass_time(cop_rig_node *rig, cop_rig_track *track, cop_ticks step) {
    const cop_rig_layer *current = cop_tracks_current(track);
    bool fading = false;
    bool moved = false;
    for (uint32_t i = 0; i < track->layer_count; i++) {
        cop_rig_layer *layer = &track->layers[i];
        cop_ticks before = layer->time;
        fading |= layer->faded < layer->fade;
        layer->faded = cop_ticks_add(layer->faded, step);
        layer->time = cop_ticks_add(layer->time, cop_ticks_scale(step, layer->request.speed, &layer->carry));
        if (layer == current || layer->length == 0) {
            layer->time = COP_MIN(layer->time, layer->length);
        } else {
            wrap_time(layer);
        }
        moved |= layer->time != before;
    }
    if (fading) {
        remove_covered_layers(rig, track);
    }
    return fading || moved;
}

/* With no current animation: starts the next in the queue, or fades out one that has finished. False if neither. */
static bool move_on(cop_rig_node *rig, cop_rig_track *track) {
    const cop_rig_request *top = track->layer_count > 0 ? &track->layers[track->layer_count - 1].request : NULL;
    if (!track->first && (!top || !top->animation || top->hold)) {
        return false;
    }
    cop_rig_request next = track->first ? take_from_queue(rig, track) : (cop_rig_request){.fade = COP_DEFAULT_FADE};
    cop_tracks_start(rig, track, &next);
    cop_rig_changed(rig);
    return true;
}

static bool has_event_left(const cop_rig_layer *layer) {
    return layer->next_event < layer->request.animation->event_count;
}

/* How much of `left` it takes to reach `goal`, or -1 if that is not enough. */
static cop_ticks time_to_reach(const cop_rig_layer *layer, cop_ticks goal, cop_ticks left) {
    double speed = (double)layer->request.speed;
    cop_ticks distance = COP_MAX(goal - layer->time, 0);
    if ((double)(distance - cop_ticks_slack(layer->length)) > (double)left * speed) {
        return -1;
    }
    return speed > 0 ? (cop_ticks)fmin((double)distance / speed, (double)left) : 0;
}

static void send_event(cop_rig_node *rig, const cop_rig_track *track, cop_rig_layer *layer) {
    const cop_spine_animation *animation = layer->request.animation;
    const cop_spine_event *key = &animation->events[layer->next_event++];
    const cop_rig_event event = {
        .name = key->name,
        .animation = animation->name,
        .track = (int32_t)(track - rig->tracks),
        .time = key->time,
        .integer = key->integer,
        .number = key->number,
        .text = key->text,
        .audio = key->audio,
        .volume = key->volume,
        .balance = key->balance,
    };
    if (layer->request.on_event) {
        layer->request.on_event(rig->node, &event, layer->request.owned.user);
    }
    if (rig->on_event && cop_node_is_alive(rig->node)) {
        rig->on_event(rig->node, &event, rig->owned.user);
    }
}

static void end_loop(cop_rig_node *rig, const cop_rig_track *track, cop_rig_layer *layer) {
    cop_rig_request request = layer->request;
    layer->loops_done += layer->loops_done < INT32_MAX;
    layer->finished = request.loops == COP_PLAY_FOREVER ? track->first != NULL
                                                        : layer->loops_done >= request.loops || layer->length == 0;
    if (layer->finished) {
        layer->request.owned = (cop_owned){0};
    } else {
        layer->time = 0;
        layer->next_event = 0;
    }
    cop_node_fn fn = layer->finished ? request.on_finish : request.on_loop;
    cop_owned done = layer->finished ? request.owned : (cop_owned){0};
    cop_rig_changed(rig);
    if (fn) {
        fn(rig->node, request.owned.user);
    }
    cop_drop(rig->core, done);
}

/* A single pose that plays for ever has no loops to tell of. */
static bool stands_still(const cop_rig_track *track, const cop_rig_layer *layer) {
    return layer->length == 0 && layer->request.loops == COP_PLAY_FOREVER && !track->first && !has_event_left(layer);
}

/* Each time round does one thing that may run the game's code, and then looks at everything afresh. */
static void run_track(cop_rig_node *rig, cop_rig_track *track, cop_ticks left) {
    for (int laps = 0; laps < COP_MAX_LAPS && !track->paused && cop_node_is_alive(rig->node);) {
        cop_rig_layer *layer = cop_tracks_current(track);
        if (!layer && move_on(rig, track)) {
            continue;
        }
        bool runs = layer && !stands_still(track, layer);
        cop_ticks goal = !runs ? 0 : has_event_left(layer) ? time_of_event(layer, layer->next_event) : layer->length;
        cop_ticks needed = runs ? time_to_reach(layer, goal, left) : -1;
        if (needed < 0) {
            if (pass_time(rig, track, left)) {
                cop_rig_changed(rig);
            }
            return;
        }
        left -= needed;
        pass_time(rig, track, needed);
        layer = &track->layers[track->layer_count - 1];
        layer->time = goal;
        uint32_t serial = track->serial;
        bool ends = !has_event_left(layer);
        if (ends) {
            end_loop(rig, track, layer);
        } else {
            cop_rig_changed(rig);
            send_event(rig, track, layer);
        }
        laps += ends || track->serial != serial;
    }
}

void cop_tracks_run(cop_rig_node *rig, cop_ticks step) {
    for (uint32_t i = 0; i < rig->track_count; i++) {
        run_track(rig, &rig->tracks[i], step);
    }
}

static const cop_spine_animation *namesake(const cop_spine_data *fresh, const cop_spine_animation *animation) {
    int32_t index = fresh && animation ? cop_skeleton_find(&fresh->animation_names, animation->name) : -1;
    return index >= 0 ? &fresh->animations[index] : NULL;
}

static void carry_queue_over(cop_rig_node *rig, cop_rig_track *track, const cop_spine_data *fresh) {
    track->last = NULL;
    for (cop_rig_queued **link = &track->first; *link;) {
        cop_rig_queued *queued = *link;
        queued->request.animation = namesake(fresh, queued->request.animation);
        if (queued->request.animation) {
            track->last = queued;
            link = &queued->next;
            continue;
        }
        *link = queued->next;
        track->queue_length--;
        silence(rig, &queued->request);
        cop_give_back(rig->core, queued, sizeof *queued);
    }
}

void cop_tracks_carry_over(cop_rig_node *rig, const cop_spine_data *fresh) {
    for (uint32_t i = 0; i < rig->track_count; i++) {
        cop_rig_track *track = &rig->tracks[i];
        give_back_turns(rig, &track->turns);
        for (uint32_t index = 0; index < track->layer_count; index++) {
            cop_rig_layer *layer = &track->layers[index];
            bool has_begun = layer->time > 0 || layer->next_event > 0;
            give_back_turns(rig, &layer->turns);
            set_animation(layer, namesake(fresh, layer->request.animation));
            skip_events_before(layer, has_begun ? layer->time + 1 : 0);
            if (!layer->request.animation) {
                silence(rig, &layer->request);
            }
        }
        remove_covered_layers(rig, track);
        carry_queue_over(rig, track, fresh);
    }
}

void cop_tracks_free(cop_rig_node *rig) {
    cop_tracks_carry_over(rig, NULL);
    for (uint32_t i = 0; i < rig->track_count; i++) {
        cop_give_back(rig->core, rig->tracks[i].layers, COP_MAX_RIG_LAYERS * sizeof(cop_rig_layer));
    }
}
