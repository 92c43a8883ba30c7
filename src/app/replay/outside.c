/* Decides what a replayed game hears from outside. While it does as it did, that is just what was recorded. A game that
 * has changed may start other loads or read other pixels, and must not wait for those for ever. */
#include "app/replay/playback.h"

static bool is_from(const cop_signal *signal, cop_module module) {
    return signal->type == COP_SIGNAL_SERVICE && signal->device == (int32_t)module;
}

static void add(const cop_playback *playback, cop_signals *to, const cop_signals *from, const cop_signal *signal) {
    const char *text = cop_signal_has_text(signal->type) ? cop_signal_text(from, signal) : NULL;
    cop_core *core = playback->app->core;
    core->starved |= signal->type == COP_SIGNAL_PIXELS
                         ? !cop_signals_add_bytes(core, to, *signal, text, (size_t)signal->detail)
                         : !cop_signals_add(core, to, *signal, text);
}

static bool has_pixels_like(const cop_signals *signals, const cop_signal *pixels) {
    for (uint32_t i = 0; i < signals->list.count; i++) {
        const cop_signal *signal = &signals->list.items[i];
        if (signal->type == COP_SIGNAL_PIXELS && signal->code == pixels->code && signal->detail == pixels->detail) {
            return true;
        }
    }
    return false;
}

/* Recorded pixels must fit a request. A game that draws something else gets its own, unless those are blank. */
static bool keeps_recorded(const cop_playback *playback, const cop_signal *signal) {
    if (signal->type == COP_SIGNAL_PIXELS) {
        return (!playback->differs || !playback->app->gpu) && has_pixels_like(&playback->gathered, signal);
    }
    /* A trial is to find what leads to the driver's error, so it has the driver's own. */
    if (signal->type == COP_SIGNAL_FAULT) {
        return !playback->is_trial;
    }
    return !(playback->has_own_saves && is_from(signal, COP_MODULE_STORAGE));
}

static bool keeps_gathered(const cop_playback *playback, const cop_signals *recorded, const cop_signal *signal) {
    /* Asking for pixels changes no hash, so a replay that does not differ may ask for others too. */
    if (signal->type == COP_SIGNAL_PIXELS) {
        return !has_pixels_like(recorded, signal);
    }
    /* A load that the recording knows keeps its timing, since the input after it was played to that. */
    if (is_from(signal, COP_MODULE_LOADER)) {
        return playback->differs && !cop_replay_awaits_load(&playback->reader, signal);
    }
    if (signal->type == COP_SIGNAL_FAULT) {
        return playback->is_trial;
    }
    return signal->type == COP_SIGNAL_QUIT || (playback->resumes && is_from(signal, COP_MODULE_FILES));
}

void cop_playback_merge_signals(const cop_playback *playback, cop_signals *recorded) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < recorded->list.count; i++) {
        if (keeps_recorded(playback, &recorded->list.items[i])) {
            recorded->list.items[kept++] = recorded->list.items[i];
        }
    }
    recorded->list.count = kept;
    const cop_signals *gathered = &playback->gathered;
    for (uint32_t i = 0; i < gathered->list.count; i++) {
        if (keeps_gathered(playback, recorded, &gathered->list.items[i])) {
            add(playback, recorded, gathered, &gathered->list.items[i]);
        }
    }
}
