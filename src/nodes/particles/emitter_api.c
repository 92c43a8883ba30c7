/* The public calls that change an emitter, or ask about it. */
#include "nodes/particles/emitter.h"

static cop_emitter *emitter_of(cop_node node, const char *call) {
    cop_spot spot;
    return cop_emitter_require(node, call, &spot);
}

cop_particle_settings cop_emitter_settings(cop_node node) {
    const cop_emitter *self = emitter_of(node, __func__);
    return self ? self->emission.settings : (cop_particle_settings){0};
}

static bool set_settings(cop_emitter *self, cop_particle_settings settings, const char *call) {
    cop_cause cause;
    if (!cop_particle_settings_settle(&settings, &cause)) {
        return cop_error(self->emission.core, call, "%s", cause.text);
    }
    if (!cop_emitter_apply(self, &settings)) {
        return cop_error_memory(self->emission.core, call);
    }
    cop_asset_let_go(self->file);
    self->file = NULL;
    return true;
}

bool cop_emitter_set_settings(cop_node node, const cop_particle_settings *settings) {
    cop_emitter *self = emitter_of(node, __func__);
    if (self && !settings) {
        return cop_error(self->emission.core, __func__, "the settings are null");
    }
    return self && set_settings(self, *settings, __func__);
}

bool cop_emitter_set_rate(cop_node node, float rate) {
    cop_emitter *self = emitter_of(node, __func__);
    if (!self) {
        return false;
    }
    cop_particle_settings settings = self->emission.settings;
    settings.rate = rate;
    return set_settings(self, settings, __func__);
}

float cop_emitter_rate(cop_node node) {
    const cop_emitter *self = emitter_of(node, __func__);
    return self ? self->emission.settings.rate : 0;
}

cop_texture cop_emitter_texture(cop_node node) {
    const cop_emitter *self = emitter_of(node, __func__);
    cop_texture texture = self ? cop_images_make_handle(self->images, self->image) : (cop_texture){0};
    if (self && !texture.id) {
        cop_error_memory(self->emission.core, __func__);
    }
    return texture;
}

void cop_emitter_start(cop_node node) {
    cop_emitter *self = emitter_of(node, __func__);
    if (self && !self->emission.emitting) {
        cop_emission_start(&self->emission);
        self->busy = true;
    }
}

void cop_emitter_stop(cop_node node) {
    cop_emitter *self = cop_node_is_alive(node) ? emitter_of(node, __func__) : NULL;
    if (self) {
        self->emission.emitting = false;
    }
}

void cop_emitter_clear(cop_node node) {
    cop_emitter *self = emitter_of(node, __func__);
    if (self) {
        cop_swarm_clear(&self->emission.swarm);
        cop_node_redraw(node);
    }
}

bool cop_emitter_burst(cop_node node, int32_t count) {
    cop_spot spot;
    cop_emitter *self = cop_emitter_require(node, __func__, &spot);
    if (!self) {
        return false;
    }
    cop_emission *emission = &self->emission;
    if (count < 0) {
        return cop_error(emission->core, __func__, "the count is negative");
    }
    self->busy |= count > 0;
    cop_spot_redraw(spot);
    return cop_emission_burst(emission, (uint32_t)count, cop_emitter_place(spot, emission->settings.space, false)) ||
           cop_error_memory(emission->core, __func__);
}

bool cop_emitter_advance(cop_node node, float seconds) {
    cop_spot spot;
    cop_emitter *self = cop_emitter_require(node, __func__, &spot);
    return self && cop_emitter_check_seconds(self->emission.core, seconds, __func__) &&
           (cop_emitter_run(self, spot, seconds) || cop_error_memory(self->emission.core, __func__));
}

void cop_emitter_break_trail(cop_node node) {
    cop_emitter *self = emitter_of(node, __func__);
    if (self) {
        self->emission.placed = false;
    }
}

bool cop_emitter_is_emitting(cop_node node) {
    const cop_emitter *self = emitter_of(node, __func__);
    return self && self->emission.emitting;
}

int32_t cop_emitter_particle_count(cop_node node) {
    const cop_emitter *self = emitter_of(node, __func__);
    return self ? (int32_t)self->emission.swarm.live : 0;
}
