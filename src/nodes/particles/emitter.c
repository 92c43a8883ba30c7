/* Emitters: the node that places, runs and draws an emission. */
#include "nodes/particles/emitter.h"

#include "assets/sheet.h"
#include "base/random.h"
#include "motion/scheduler.h"
#include "scene/life.h"
#include "scene/properties.h"
#include "scene/transform.h"

/* Particles go anywhere, so the node is never culled; it counts as bounded so that a still one lets the engine idle. */
#define REACH 1e9f
enum { WRITTEN_AT_ONCE = 4096, MEASURED_AT_ONCE = 64 };

static bool read_file(cop_reading *reading, const cop_file *file, void *data) {
    return cop_emitter_file_read(reading, file, data);
}

static bool install_file(cop_content *content, cop_reading *reading) {
    cop_emitter_file *file = content->data;
    if (file->bitmap.pixels) {
        file->image = cop_content_add_image(content, reading, &file->bitmap, 0, true);
    }
    return !reading->failed;
}

const cop_asset_kind cop_emitter_kind = {
    .noun = "emitter", .size = sizeof(cop_emitter_file), .read = read_file, .install = install_file};

cop_transform cop_emitter_place(cop_spot spot, cop_particle_space space, bool as_drawn) {
    cop_transform place = COP_IDENTITY;
    while (space != COP_PARTICLE_SPACE_LOCAL && !cop_spot_is_layer(spot) && !(cop_spot_flags(spot) & COP_FLAG_CAMERA)) {
        place = cop_transform_multiply(cop_spot_transform(spot, as_drawn), place);
        if (space == COP_PARTICLE_SPACE_PARENT) {
            break;
        }
        spot = cop_spot_parent(spot);
    }
    return place;
}

/* `to_world` is from the emitter's space. Returns false if the emitter is scaled to nothing. */
static bool make_view(const cop_emitter *self, cop_spot spot, cop_transform to_world, bool as_drawn,
                      cop_swarm_view *view) {
    const cop_particle_settings *settings = &self->emission.settings;
    const cop_image *image = self->image;
    cop_transform to_emitter;
    if (!cop_transform_invert(cop_emitter_place(spot, settings->space, as_drawn), &to_emitter)) {
        return false;
    }
    *view = (cop_swarm_view){
        .transform = cop_transform_multiply(to_world, to_emitter),
        .view = {-REACH, -REACH, 2 * REACH, 2 * REACH},
        .look = {(uint16_t)image->x, (uint16_t)image->y, (uint16_t)(image->x + image->width),
                 (uint16_t)(image->y + image->height)},
        .trim = image->trim,
        .aspect = cop_or(settings->aspect, image->size.y / image->size.x),
        .fade_in = settings->fade_in,
        .orbits = settings->motion == COP_PARTICLE_MOTION_RADIUS,
        .aligned = settings->aligned,
    };
    return true;
}

/* The node in whose space the particles lie. */
static uint32_t ground_of(cop_spot spot, cop_particle_space space) {
    switch (space) {
    case COP_PARTICLE_SPACE_LOCAL: return spot.index;
    case COP_PARTICLE_SPACE_PARENT: return cop_spot_parent(spot).index;
    default: return COP_TOP_NODE;
    }
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    const cop_emitter *self = user;
    const cop_swarm *swarm = &self->emission.swarm;
    cop_walker *walker = cop_canvas_require(canvas, "emitter");
    cop_spot spot;
    cop_swarm_view view;
    if (!walker || swarm->live == 0 || !cop_node_locate(node, &spot)) {
        return;
    }
    const cop_pen *pen = &walker->pen;
    cop_transform to_world = cop_sight_undo_nudge(&walker->queue.current.sight, spot,
                                                  ground_of(spot, self->emission.settings.space), pen->transform);
    if (!make_view(self, spot, to_world, true, &view)) {
        return;
    }
    view.view = walker->queue.view;
    view.look.color = pen->color;
    view.look.flash = pen->flash;
    cop_blend blend = self->emission.settings.blend != COP_BLEND_NORMAL ? self->emission.settings.blend : pen->blend;
    for (uint32_t first = 0; first < swarm->count; first += WRITTEN_AT_ONCE) {
        uint32_t end = COP_MIN(first + WRITTEN_AT_ONCE, swarm->count);
        cop_instance *room = cop_queue_reserve(&walker->queue, end - first + 1);
        if (!room) {
            return;
        }
        cop_queue_commit(&walker->queue, self->emission.loops.write(swarm, first, end, &view, room),
                         cop_material_make(self->image->texture, blend), pen->flash.a ? COP_NEEDS_FLASH : 0,
                         pen->global_z);
    }
}

static const cop_node_kind emitter_kind = {.draw = draw, .bounded = true};

static void set_image(cop_emitter *self, cop_image *image) {
    cop_image_hold(image);
    cop_image_let_go(self->images, self->image);
    self->image = image;
}

bool cop_emitter_apply(cop_emitter *self, const cop_particle_settings *settings) {
    cop_emission *emission = &self->emission;
    cop_image *image = self->image;
    if (!self->picture_given && !self->file_picture && (!image || settings->picture != emission->settings.picture)) {
        image = cop_particle_picture_image(self->images, settings->picture);
    }
    if (!image || !cop_emission_prepare(emission, settings)) {
        return false;
    }
    if (settings->space != emission->settings.space || settings->motion != emission->settings.motion) {
        cop_swarm_clear(&emission->swarm);
        emission->placed = false;
    }
    set_image(self, image);
    emission->settings = *settings;
    cop_node_redraw(self->node);
    return true;
}

static bool apply_file(cop_emitter *self) {
    const cop_emitter_file *file = self->file->content->data;
    self->file_version = self->file->version;
    if (file->image && !self->picture_given) {
        self->file_picture = true;
        set_image(self, file->image);
    }
    return cop_emitter_apply(self, &file->settings);
}

bool cop_emitter_run(cop_emitter *self, cop_spot spot, float seconds) {
    cop_emission *emission = &self->emission;
    if (!emission->emitting && emission->swarm.live == 0) {
        return true;
    }
    bool showed = emission->swarm.live > 0;
    bool good = cop_emission_advance(emission, cop_ticks_from_seconds((double)seconds),
                                     cop_emitter_place(spot, emission->settings.space, false));
    if (showed || emission->swarm.live > 0) {
        cop_spot_redraw(spot);
    }
    return good;
}

static void tick(cop_node node, float seconds, void *user) {
    cop_emitter *self = user;
    cop_core *core = self->emission.core;
    cop_spot spot;
    /* It leaves no trail for a move that it slept through, as a pooled bullet does. */
    self->emission.placed &= core->frame == self->next_frame;
    self->next_frame = core->frame + 1;
    if (self->file && self->file->version != self->file_version && !apply_file(self)) {
        core->starved = true;
    }
    if (cop_node_locate(node, &spot) && !cop_emitter_run(self, spot, seconds)) {
        core->starved = true;
    }
    if (!self->busy || self->emission.emitting || self->emission.swarm.live > 0) {
        return;
    }
    self->busy = false;
    if (self->on_finish) {
        self->on_finish(node, self->owned.user);
    }
    if (self->destroy_when_done && !self->busy) {
        cop_node_destroy(node);
    }
}

static void drop(void *user) {
    cop_emitter *self = user;
    cop_core *core = self->emission.core;
    cop_owned owned = self->owned;
    cop_swarm_free(core, &self->emission.swarm);
    cop_image_let_go(self->images, self->image);
    cop_asset_let_go(self->file);
    cop_give_back(core, self, sizeof *self);
    cop_drop_now(owned);
}

bool cop_emitter_check_seconds(cop_core *core, float seconds, const char *call) {
    return (seconds >= 0 && isfinite(seconds)) || cop_error(core, call, "the time is negative or not finite");
}

/* Gives the emitter its settings and its picture. What it holds, it holds until it is dropped. */
static bool set_up(cop_emitter *self, const cop_emitter_def *def, const char *call) {
    cop_core *core = self->emission.core;
    if ((def->file != NULL) + (def->preset != COP_PARTICLE_PRESET_DEFAULT) + (def->settings != NULL) > 1) {
        return cop_error(core, call, "give only one of `file`, `preset` and `settings`");
    }
    if ((unsigned)def->preset > COP_PARTICLE_PRESET_TRAIL) {
        return cop_error(core, call, "%d is not a cop_particle_preset", (int)def->preset);
    }
    cop_frame frame = {def->image, def->texture, .sheet_file = def->sheet_file, .sheet = def->sheet,
                       .frame = def->frame};
    self->picture_given = cop_frame_has_origin(&frame) || frame.frame;
    if (self->picture_given) {
        cop_image *image = cop_frame_resolve(self->images, &frame, NULL, call).image;
        set_image(self, image ? image : cop_frame_placeholder(self->images, &frame));
    }
    if (def->file) {
        self->file = cop_asset_resolve(core, &cop_emitter_kind, def->file, 0, call);
        if (!self->file) {
            return false;
        }
        cop_asset_hold(self->file);
        return apply_file(self) || cop_error_memory(core, call);
    }
    cop_particle_settings settings = def->settings ? *def->settings : cop_particle_preset_settings(def->preset);
    cop_cause cause;
    if (!cop_particle_settings_settle(&settings, &cause)) {
        return cop_error(core, call, "%s", cause.text);
    }
    return cop_emitter_apply(self, &settings) || cop_error_memory(core, call);
}

/* Null, after an error and the def's drop, if it fails. */
static cop_emitter *make(cop_node parent, const cop_emitter_def *def, const char *call) {
    cop_owned owned = {def->user, def->drop};
    cop_core *core = cop_core_of(parent.id);
    cop_spot spot;
    cop_emitter *self = NULL;
    if (!cop_node_locate(parent, &spot)) {
        cop_error_stale(parent.id, call, "parent");
    } else if (cop_emitter_check_seconds(core, def->prewarm, call)) {
        self = cop_take(core, sizeof *self);
        if (!self) {
            cop_error_memory(core, call);
        }
    }
    if (!self) {
        cop_drop(core, owned);
        return NULL;
    }
    *self = (cop_emitter){
        .emission = {.core = core, .loops = cop_swarm_choose_loops()},
        .images = spot.store->images,
        .destroy_when_done = def->destroy_when_done,
        .on_finish = def->on_finish,
        .owned = owned,
    };
    self->emission.random = def->seed ? def->seed : cop_random_bits(&core->cosmetic.particles);
    if (!set_up(self, def, call)) {
        cop_drop(core, (cop_owned){self, drop});
        return NULL;
    }
    return self;
}

cop_node cop_emitter_create(cop_node parent, const cop_emitter_def *def) {
    static const cop_emitter_def defaults;
    def = def ? def : &defaults;
    cop_emitter *self = make(parent, def, __func__);
    if (!self) {
        return (cop_node){0};
    }
    cop_node_def node_def = {def->position, def->scale,        def->rotation,        def->z,
                             def->tint,     .name = def->name, .hidden = def->hidden};
    cop_node node = cop_node_make_custom(parent, &node_def, COP_NODE_TYPE_EMITTER, &emitter_kind,
                                         (cop_owned){self, drop}, __func__);
    cop_spot spot;
    if (!node.id || !cop_schedule_own(node, tick, self, __func__).id || !cop_node_locate(node, &spot)) {
        cop_node_destroy(node);
        return (cop_node){0};
    }
    self->node = node;
    cop_spot_set_overhang(spot, REACH);
    if (!def->stopped) {
        cop_emitter_start(node);
    }
    if (def->prewarm > 0 && !cop_emitter_run(self, spot, def->prewarm)) {
        cop_error_memory(self->emission.core, __func__);
    }
    return node;
}

cop_emitter *cop_emitter_require(cop_node node, const char *call, cop_spot *spot) {
    return cop_node_require_type(node, COP_NODE_TYPE_EMITTER, call, spot) ? cop_spot_custom(*spot) : NULL;
}

cop_rect cop_emitter_world_bounds(cop_node node) {
    cop_spot spot;
    const cop_emitter *self = cop_emitter_require(node, __func__, &spot);
    cop_swarm_view view;
    if (!self || !make_view(self, spot, cop_node_world_transform(node), false, &view)) {
        return (cop_rect){0};
    }
    const cop_swarm *swarm = &self->emission.swarm;
    cop_vec2 low = {INFINITY, INFINITY};
    cop_vec2 high = {-INFINITY, -INFINITY};
    for (uint32_t first = 0; first < swarm->count; first += MEASURED_AT_ONCE) {
        cop_instance quads[MEASURED_AT_ONCE + 1];
        uint32_t count =
            self->emission.loops.write(swarm, first, COP_MIN(first + MEASURED_AT_ONCE, swarm->count), &view, quads);
        for (const cop_instance *quad = quads; quad < quads + count; quad++) {
            low.x = fminf(low.x, quad->origin.x + fminf(quad->across.x, 0) + fminf(quad->down.x, 0));
            low.y = fminf(low.y, quad->origin.y + fminf(quad->across.y, 0) + fminf(quad->down.y, 0));
            high.x = fmaxf(high.x, quad->origin.x + fmaxf(quad->across.x, 0) + fmaxf(quad->down.x, 0));
            high.y = fmaxf(high.y, quad->origin.y + fmaxf(quad->across.y, 0) + fmaxf(quad->down.y, 0));
        }
    }
    return low.x <= high.x ? (cop_rect){low.x, low.y, high.x - low.x, high.y - low.y} : (cop_rect){0};
}
