/* Emitters: the node that places, runs and draws an emission. */
#include "nodes/particles/emitter.h"

#include "assets/sheet.h"
#include "base/random.h"
#include "motion/scheduler.h"
#include "nodes/particles/emission.h"
#include "scene/life.h"
#include "scene/transform.h"

/* Particles go anywhere, so the node is never culled; it counts as bounded so that a still one lets the engine idle. */
#define REACH 1e9f
enum { WRITTEN_AT_ONCE = 4096, MEASURED_AT_ONCE = 64 };

typedef struct emitter {
    cop_emission emission;
    cop_images *images;
    cop_image *image;
    bool picture_given; /* By the def. */
    bool file_picture;  /* The file has one, and it is the one in use. */
    cop_asset *file;    /* Null unless the settings are still the file's. */
    uint32_t file_version;
    uint64_t next_frame; /* The one after its last update. */
    bool busy;           /* It has begun something whose end has not been told. */
    bool destroy_when_done;
    cop_node_fn on_finish;
    cop_owned owned;
} emitter;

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

/* From the emitter's space to its particles'. The world is that of the scene, which a transition may be moving, or of
 * the camera that the emitter is under. */
static cop_transform place_of(cop_spot spot, cop_particle_space space, bool as_drawn) {
    cop_transform place = COP_IDENTITY;
    while (space != COP_PARTICLE_SPACE_LOCAL && spot.family->owner != COP_TOP_NODE &&
           !(cop_spot_record(spot)->flags & COP_FLAG_CAMERA)) {
        place = cop_transform_multiply(cop_spot_transform(spot, as_drawn), place);
        if (space == COP_PARTICLE_SPACE_PARENT) {
            break;
        }
        spot = cop_store_spot(spot.store, spot.family->owner);
    }
    return place;
}

/* `to_world` is from the emitter's space. Returns false if the emitter is scaled to nothing. */
static bool make_view(const emitter *self, cop_spot spot, cop_transform to_world, bool as_drawn, cop_swarm_view *view) {
    const cop_particle_settings *settings = &self->emission.settings;
    const cop_image *image = self->image;
    cop_transform to_emitter;
    if (!cop_transform_invert(place_of(spot, settings->space, as_drawn), &to_emitter)) {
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

static void draw(cop_node node, cop_canvas canvas, void *user) {
    const emitter *self = user;
    const cop_swarm *swarm = &self->emission.swarm;
    cop_walker *walker = cop_canvas_require(canvas, "emitter");
    cop_spot spot;
    cop_swarm_view view;
    if (!walker || swarm->live == 0 || !cop_node_locate(node, &spot) ||
        !make_view(self, spot, walker->pen.transform, true, &view)) {
        return;
    }
    const cop_pen *pen = &walker->pen;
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

static const cop_node_kind emitter_kind = {.name = "emitter", .draw = draw, .bounded = true};

static void set_image(emitter *self, cop_image *image) {
    cop_image_hold(image);
    cop_image_let_go(self->images, self->image);
    self->image = image;
}

/* The settings have been settled. Returns false, and changes nothing that shows, if memory ran out. */
static bool apply(emitter *self, const cop_particle_settings *settings) {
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
    emission->core->must_draw = true;
    return true;
}

static bool apply_file(emitter *self) {
    const cop_emitter_file *file = self->file->content->data;
    self->file_version = self->file->version;
    if (file->image && !self->picture_given) {
        self->file_picture = true;
        set_image(self, file->image);
    }
    return apply(self, &file->settings);
}

static bool advance(emitter *self, cop_spot spot, float seconds) {
    cop_emission *emission = &self->emission;
    if (!emission->emitting && emission->swarm.live == 0) {
        return true;
    }
    bool showed = emission->swarm.live > 0;
    bool good = cop_emission_advance(emission, cop_ticks_from_seconds((double)seconds),
                                     place_of(spot, emission->settings.space, false));
    emission->core->must_draw |= showed || emission->swarm.live > 0;
    return good;
}

static void tick(cop_node node, float seconds, void *user) {
    emitter *self = user;
    cop_core *core = self->emission.core;
    cop_spot spot;
    /* It leaves no trail for a move that it slept through, as a pooled bullet does. */
    self->emission.placed &= core->frame == self->next_frame;
    self->next_frame = core->frame + 1;
    if (self->file && self->file->version != self->file_version && !apply_file(self)) {
        core->starved = true;
    }
    if (cop_node_locate(node, &spot) && !advance(self, spot, seconds)) {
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
    emitter *self = user;
    cop_core *core = self->emission.core;
    cop_owned owned = self->owned;
    cop_swarm_free(core, &self->emission.swarm);
    cop_image_let_go(self->images, self->image);
    cop_asset_let_go(self->file);
    cop_give_back(core, self, sizeof *self);
    cop_drop_now(owned);
}

static bool check_seconds(cop_core *core, float seconds, const char *call) {
    return (seconds >= 0 && isfinite(seconds)) || cop_error(core, call, "the time is negative or not finite");
}

/* Gives the emitter its settings and its picture. What it holds, it holds until it is dropped. */
static bool set_up(emitter *self, const cop_emitter_def *def, const char *call) {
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
        set_image(self, image ? image : self->images->placeholder);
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
    return apply(self, &settings) || cop_error_memory(core, call);
}

/* Null, after an error and the def's drop, if it fails. */
static emitter *make(cop_node parent, const cop_emitter_def *def, const char *call) {
    cop_owned owned = {def->user, def->drop};
    cop_core *core = cop_core_of(parent.id);
    cop_spot spot;
    emitter *self = NULL;
    if (!cop_node_locate(parent, &spot)) {
        cop_error_stale(parent.id, call, "parent");
    } else if (check_seconds(core, def->prewarm, call)) {
        self = cop_take(core, sizeof *self);
        if (!self) {
            cop_error_memory(core, call);
        }
    }
    if (!self) {
        cop_drop(core, owned);
        return NULL;
    }
    *self = (emitter){
        .emission = {.core = core, .loops = cop_swarm_choose_loops()},
        .images = spot.store->images,
        .destroy_when_done = def->destroy_when_done,
        .on_finish = def->on_finish,
        .owned = owned,
    };
    self->emission.random = def->seed ? def->seed : cop_random_bits(&core->cosmetic);
    if (!set_up(self, def, call)) {
        cop_drop(core, (cop_owned){self, drop});
        return NULL;
    }
    return self;
}

cop_node cop_emitter_create(cop_node parent, const cop_emitter_def *def) {
    static const cop_emitter_def defaults;
    def = def ? def : &defaults;
    emitter *self = make(parent, def, __func__);
    if (!self) {
        return (cop_node){0};
    }
    cop_node_def node_def = {def->position, def->scale,        def->rotation,        def->z,
                             def->tint,     .name = def->name, .hidden = def->hidden};
    cop_node node = cop_node_make_custom(parent, &node_def, &emitter_kind, (cop_owned){self, drop}, __func__);
    cop_spot spot;
    if (!node.id || !cop_schedule_own(node, tick, self, __func__).id || !cop_node_locate(node, &spot)) {
        cop_node_destroy(node);
        return (cop_node){0};
    }
    cop_spot_record(spot)->extra->overhang = REACH;
    cop_spot_refresh(spot);
    if (!def->stopped) {
        cop_emitter_start(node);
    }
    if (def->prewarm > 0 && !advance(self, spot, def->prewarm)) {
        cop_error_memory(self->emission.core, __func__);
    }
    return node;
}

static emitter *require_emitter(cop_node node, const char *call, cop_spot *spot) {
    return cop_node_require_kind(node, &emitter_kind, call, spot) ? cop_spot_record(*spot)->extra->custom.user : NULL;
}

static emitter *emitter_of(cop_node node, const char *call) {
    cop_spot spot;
    return require_emitter(node, call, &spot);
}

cop_particle_settings cop_emitter_settings(cop_node node) {
    const emitter *self = emitter_of(node, __func__);
    return self ? self->emission.settings : (cop_particle_settings){0};
}

static bool set_settings(emitter *self, cop_particle_settings settings, const char *call) {
    cop_cause cause;
    if (!cop_particle_settings_settle(&settings, &cause)) {
        return cop_error(self->emission.core, call, "%s", cause.text);
    }
    if (!apply(self, &settings)) {
        return cop_error_memory(self->emission.core, call);
    }
    cop_asset_let_go(self->file);
    self->file = NULL;
    return true;
}

bool cop_emitter_set_settings(cop_node node, const cop_particle_settings *settings) {
    emitter *self = emitter_of(node, __func__);
    if (self && !settings) {
        return cop_error(self->emission.core, __func__, "the settings are null");
    }
    return self && set_settings(self, *settings, __func__);
}

bool cop_emitter_set_rate(cop_node node, float rate) {
    emitter *self = emitter_of(node, __func__);
    if (!self) {
        return false;
    }
    cop_particle_settings settings = self->emission.settings;
    settings.rate = rate;
    return set_settings(self, settings, __func__);
}

cop_texture cop_emitter_texture(cop_node node) {
    const emitter *self = emitter_of(node, __func__);
    cop_texture texture = self ? cop_images_make_handle(self->images, self->image) : (cop_texture){0};
    if (self && !texture.id) {
        cop_error_memory(self->emission.core, __func__);
    }
    return texture;
}

void cop_emitter_start(cop_node node) {
    emitter *self = emitter_of(node, __func__);
    if (self && !self->emission.emitting) {
        cop_emission_start(&self->emission);
        self->busy = true;
    }
}

void cop_emitter_stop(cop_node node) {
    emitter *self = cop_node_is_alive(node) ? emitter_of(node, __func__) : NULL;
    if (self) {
        self->emission.emitting = false;
    }
}

void cop_emitter_clear(cop_node node) {
    emitter *self = emitter_of(node, __func__);
    if (self) {
        cop_swarm_clear(&self->emission.swarm);
        self->emission.core->must_draw = true;
    }
}

bool cop_emitter_burst(cop_node node, int32_t count) {
    cop_spot spot;
    emitter *self = require_emitter(node, __func__, &spot);
    if (!self) {
        return false;
    }
    cop_emission *emission = &self->emission;
    if (count < 0) {
        return cop_error(emission->core, __func__, "the count is negative");
    }
    self->busy |= count > 0;
    emission->core->must_draw = true;
    return cop_emission_burst(emission, (uint32_t)count, place_of(spot, emission->settings.space, false)) ||
           cop_error_memory(emission->core, __func__);
}

bool cop_emitter_advance(cop_node node, float seconds) {
    cop_spot spot;
    emitter *self = require_emitter(node, __func__, &spot);
    return self && check_seconds(self->emission.core, seconds, __func__) &&
           (advance(self, spot, seconds) || cop_error_memory(self->emission.core, __func__));
}

void cop_emitter_break_trail(cop_node node) {
    emitter *self = emitter_of(node, __func__);
    if (self) {
        self->emission.placed = false;
    }
}

bool cop_emitter_is_emitting(cop_node node) {
    const emitter *self = emitter_of(node, __func__);
    return self && self->emission.emitting;
}

int32_t cop_emitter_particle_count(cop_node node) {
    const emitter *self = emitter_of(node, __func__);
    return self ? (int32_t)self->emission.swarm.live : 0;
}

cop_rect cop_emitter_world_bounds(cop_node node) {
    cop_spot spot;
    const emitter *self = require_emitter(node, __func__, &spot);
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
