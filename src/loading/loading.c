/* The one place that knows every kind of asset, and the calls on files that need the layers above the assets. */
#include "loading/loading.h"

#include <copra/event.h>

#include "assets/cache.h"
#include "assets/shaders.h"
#include "assets/sheet.h"
#include "audio/track.h"
#include "formats/flipbook.h"
#include "formats/identify.h"
#include "frame/service.h"
#include "nodes/map/map.h"
#include "nodes/particles/emitter.h"
#include "nodes/skeleton/skeleton.h"
#include "scene/spot.h"
#include "text/font.h"

/* The custom event that carries a reload to its listeners. */
#define RELOAD_EVENT "copra: reload"

/* On the web, a game that makes no rig gets none of their code. The kind is then null here. */
#ifdef __EMSCRIPTEN__
#pragma weak cop_skeleton_kind
#endif

static const cop_asset_kind *const kinds[COP_FILE_SKELETON + 1] = {
    [COP_FILE_IMAGE] = &cop_image_kind,     [COP_FILE_SHEET] = &cop_sheet_kind,
    [COP_FILE_MAP] = &cop_map_kind,         [COP_FILE_FONT] = &cop_font_kind,
    [COP_FILE_EMITTER] = &cop_emitter_kind, [COP_FILE_SOUND] = &cop_sound_kind,
    [COP_FILE_SHADER] = &cop_shader_kind,   [COP_FILE_SKELETON] = &cop_skeleton_kind,
    [COP_FILE_WORLD] = &cop_map_world_kind,
};

/* Only the kind can tell whether a variant may stand in for a file, and there may be nothing but variants to tell the
 * kind from. */
static cop_file_type open_and_identify(const cop_search *search, cop_reading *reading, const char *path,
                                       float pixels_per_unit, cop_file *file) {
    if (!cop_search_open_variant(search, reading, path, pixels_per_unit, file)) {
        return COP_FILE_UNKNOWN;
    }
    cop_file_type kind = cop_identify(reading, file);
    if (kind == COP_FILE_SKELETON && !kinds[kind]) {
        cop_reading_fail(reading, file->path, 0, "it is a skeleton, and the game has no call that could show one");
        return COP_FILE_UNKNOWN;
    }
    if (reading->density == reading->mount_density || !kinds[kind] || kinds[kind]->has_variants) {
        return kind;
    }
    cop_reading_end(reading);
    *reading = cop_reading_begin(search->core, cop_search_source(search));
    return cop_reading_file(reading, path, file) ? cop_identify(reading, file) : COP_FILE_UNKNOWN;
}

/* With no level's name, the path of a world stands for the world. */
size_t cop_parcel_whole_length(const char *path) {
    size_t length = cop_asset_whole_length(&cop_map_kind, path);
    return path[length] == '\0' ? 0 : length;
}

cop_file_type cop_file_identify(cop_engine engine, const char *path) {
    const cop_files *files = cop_service_require(engine, &cop_files_service, __func__);
    if (files && !path) {
        cop_error(files->core, __func__, "the path is null");
    }
    if (!files || !path) {
        return COP_FILE_UNKNOWN;
    }
    cop_reading reading = cop_reading_begin(files->core, cop_search_source(files->search));
    cop_file file;
    size_t length = cop_parcel_whole_length(path);
    char *whole = length ? cop_reading_scratch(&reading, length + 1, 1) : NULL;
    cop_file_type kind = open_and_identify(files->search, &reading, whole ? memcpy(whole, path, length) : path,
                                           files->core->pixels_per_unit, &file);
    kind = whole && kind == COP_FILE_WORLD ? COP_FILE_MAP : kind;
    cop_reading_end(&reading);
    if (kind == COP_FILE_UNKNOWN) {
        cop_error(files->core, __func__, "%s", reading.cause.text);
    }
    return kind;
}

static bool hold(cop_parcel *parcel) {
    if (parcel->asset) {
        cop_asset_hold(parcel->asset);
    }
    return parcel->asset != NULL;
}

bool cop_parcel_take_cached(cop_parcel *parcel) {
    for (size_t kind = COP_FILE_IMAGE; kind < COP_COUNT_OF(kinds) && !parcel->asset; kind++) {
        bool suits = kinds[kind] && (parcel->whole || !cop_asset_whole_length(kinds[kind], parcel->path));
        parcel->asset = suits ? cop_cache_find_alike(parcel->core, (cop_asset_key){kinds[kind], parcel->path}) : NULL;
        parcel->kind = parcel->asset ? (cop_file_type)kind : parcel->kind;
    }
    return hold(parcel);
}

void cop_parcel_begin_whole(cop_parcel *parcel) {
    parcel->asset = cop_cache_find_alike(parcel->core, (cop_asset_key){&cop_map_world_kind, parcel->path});
    if (hold(parcel)) {
        parcel->borrowed = parcel->asset->content;
        parcel->borrowed->borrowers++;
        parcel->was_read = true;
    }
}

void cop_parcel_end_whole(cop_parcel *parcel) {
    if (parcel->borrowed) {
        cop_content_free(parcel->borrowed);
    }
}

static cop_reading *begin_reading(cop_parcel *parcel) {
    parcel->reading = cop_allocate(parcel->core, sizeof *parcel->reading);
    if (parcel->reading) {
        *parcel->reading = cop_reading_begin(parcel->core, cop_search_source(parcel->search));
    }
    return parcel->reading;
}

static void read_whole(cop_parcel *whole) {
    cop_reading *reading = begin_reading(whole);
    cop_file file;
    whole->was_read = true;
    if (reading && cop_reading_file(reading, whole->path, &file)) {
        whole->content = cop_content_read(whole->core, &cop_map_world_kind, reading, &file);
    }
    if (whole->content && !reading->failed) {
        whole->borrowed = whole->content;
        whole->borrowed->borrowers++;
    }
}

void cop_parcel_read(void *parcel) {
    cop_parcel *self = parcel;
    if (self->whole && !self->whole->was_read) {
        read_whole(self->whole);
    }
    cop_reading *reading = begin_reading(self);
    cop_file file;
    if (reading && self->whole && self->whole->borrowed) {
        self->content = cop_content_read_part(self->whole->borrowed, &cop_map_kind, reading, self->path);
    }
    if (!reading || self->whole) {
        return;
    }
    self->kind = open_and_identify(self->search, reading, self->path, self->pixels_per_unit, &file);
    /* It could be used as either, and a game will all but always ask for the image. */
    if (self->kind == COP_FILE_SHEET && cop_flipbook_is_still(self->core, &file)) {
        self->kind = COP_FILE_IMAGE;
    }
    if (kinds[self->kind]) {
        self->content = cop_content_read(self->core, kinds[self->kind], reading, &file);
    }
}

static void end_reading(cop_parcel *parcel) {
    if (parcel->reading) {
        cop_content_discard(parcel->content, parcel->reading);
        cop_reading_end(parcel->reading);
        cop_free(parcel->core, parcel->reading, sizeof *parcel->reading);
    }
    parcel->reading = NULL;
    parcel->content = NULL;
}

static bool install(cop_parcel *parcel, cop_cause *cause) {
    if (!parcel->reading) {
        return cop_cause_set(cause, "cannot load \"%.200s\": out of memory", parcel->path);
    }
    parcel->asset =
        cop_asset_adopt(parcel->content, parcel->reading, parcel->path, parcel->whole ? parcel->whole->asset : NULL);
    parcel->content = NULL;
    *cause = parcel->reading->cause;
    return hold(parcel);
}

static void offer_whole(cop_parcel *whole) {
    cop_cause unused;
    if (!whole->was_offered && !whole->asset) {
        whole->asset = cop_cache_find_alike(whole->core, (cop_asset_key){&cop_map_world_kind, whole->path});
        (void)(hold(whole) || install(whole, &unused));
        end_reading(whole);
    }
    whole->was_offered = true;
}

/* If its whole has failed, or has changed meanwhile, a plain load gives the cause or the part as it is now. */
static bool install_part(cop_parcel *parcel, cop_cause *cause) {
    cop_parcel *whole = parcel->whole;
    parcel->kind = COP_FILE_MAP;
    offer_whole(whole);
    if (whole->asset && whole->asset->content == whole->borrowed) {
        whole->asset->kept = true;
        return install(parcel, cause);
    }
    parcel->asset = cop_asset_load(parcel->core, (cop_asset_key){&cop_map_kind, parcel->path}, cause);
    return hold(parcel);
}

bool cop_parcel_deliver(cop_parcel *parcel, cop_cause *cause) {
    bool cached = parcel->asset || cop_parcel_take_cached(parcel);
    parcel->delivered = cached || (parcel->whole ? install_part(parcel, cause) : install(parcel, cause));
    end_reading(parcel);
    if (parcel->delivered) {
        cop_cache_note_arrival(parcel->asset, parcel->mark, !cached);
    }
    return parcel->delivered;
}

void cop_parcel_close(cop_parcel *parcel) {
    end_reading(parcel);
    if (parcel->asset && parcel->delivered) {
        cop_cache_note_load_end(parcel->asset);
    }
    cop_asset_let_go(parcel->asset);
    parcel->asset = NULL;
}

typedef struct reload_listener {
    cop_core *core;
    cop_reload_fn fn;
    cop_owned owned;
} reload_listener;

static void announce_reload(cop_core *core, const char *path) {
    cop_emit(core->engine, RELOAD_EVENT, (void *)path);
}

static void hear_reload(cop_node owner, const cop_event *event, void *user) {
    const reload_listener *self = user;
    self->fn(owner, event->custom.data, self->owned.user);
}

static void drop_reload_listener(void *user) {
    reload_listener self = *(reload_listener *)user;
    cop_give_back(self.core, user, sizeof self);
    cop_drop_now(self.owned);
}

cop_listener cop_cache_listen(cop_node owner, cop_reload_fn fn, void *user, cop_drop_fn drop) {
    cop_spot spot;
    if (cop_node_require(owner, __func__, &spot)) {
        cop_core *core = spot.store->core;
        cop_files *files = fn ? cop_service_obtain(core, &cop_files_service) : NULL;
        reload_listener *self = files ? cop_take(core, sizeof *self) : NULL;
        if (self) {
            *self = (reload_listener){core, fn, {user, drop}};
            files->announce = announce_reload;
            return cop_listen(
                owner, &(cop_listener_def){COP_EVENT_CUSTOM, RELOAD_EVENT, hear_reload, self, drop_reload_listener});
        }
        cop_error(core, __func__, "%s", fn ? "out of memory" : "`fn` is null");
    }
    cop_drop(cop_core_of(owner.id), (cop_owned){user, drop});
    return (cop_listener){0};
}
