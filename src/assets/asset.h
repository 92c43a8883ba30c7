/* Assets: what has been made of a file, cached by its path. Images, sheets, maps, fonts, emitters, sounds and shaders
 * are each a kind.
 *
 * A kind *reads* on any thread, and then *installs* on the game side. So one description serves a plain load, a load in
 * the background and a reload after the file has changed. */
#ifndef COP_ASSETS_ASSET_H
#define COP_ASSETS_ASSET_H

#include "assets/images.h"
#include "assets/watch.h"
#include "formats/reading.h"

/* One version of an asset. */
typedef struct cop_content {
    void *data; /* Of the kind's size. */
    cop_core *core;
    const struct cop_asset_kind *kind;
    cop_asset *asset; /* From the install on. In a reload, its `content` is the old one until the install is done. */
    uint64_t size;    /* What it counts for in the cache's budget. */
    cop_arena arena;  /* The reading's `kept`. */
    COP_ARRAY(cop_image *) images; /* Held until it is freed. */
    struct cop_content *next_retired;
    uint32_t borrowers; /* Loads in the background that read parts from it. It is freed after the last. */
} cop_content;

/* For a kind whose assets can be *parts* of another asset, their *whole*, as levels are of a world. A part's path is
 * its whole's, and then perhaps a '#' and a name. It holds its whole, and is reloaded after it. */
typedef struct cop_asset_parts {
    const struct cop_asset_kind *whole_kind; /* Its data never changes, and is all in its arena. */
    /* How much of a path is its whole's, or 0 if it is not the path of a part. */
    size_t (*whole_length)(const char *path);
    /* As a kind's `read`. `name` may be "". */
    bool (*read)(cop_reading *reading, const void *whole, const char *name, void *data);
} cop_asset_parts;

typedef struct cop_asset_kind {
    const char *noun; /* "sheet", for messages. */
    size_t size;
    bool has_variants; /* "name@2x.ext" may stand in for "name.ext": see cop_reading::density. */
    /* Fills in `data`, which comes zeroed, from the file and those that it names. It may use the reading and nothing of
     * the engine. What must last goes in the reading's `kept`. */
    bool (*read)(cop_reading *reading, const cop_file *file, void *data);
    /* The reading is still open, for its bitmaps and its failure. It must not run the game's code. May be null. */
    bool (*install)(cop_content *content, cop_reading *reading);
    /* Frees what lies outside the arena. It is called however far the other two got. May be null. */
    void (*free)(const cop_core *core, void *data);
    /* `asset->content` is new. The old one lasts until the end of the frame. It must not run the game's code. May be
     * null. */
    void (*reloaded)(cop_asset *asset, const cop_content *old);
    /* For a kind that loads even when it lacks something: what that is, or "". A reload does not trade a whole asset
     * for one that is not. May be null. */
    const char *(*problem)(const void *data);
    /* About how many bytes the data takes, without its images. It must be the same on every platform, so it cannot use
     * sizeof. Null for the size of the files that were read. */
    uint64_t (*weigh)(const void *data);
    /* For a kind that can be `amended`: frees the bulk, and leaves what `reloaded` carries over to a new content. */
    void (*shed)(cop_content *content);
    const cop_asset_parts *parts; /* May be null. */
} cop_asset_kind;

extern const cop_asset_kind cop_image_kind;

/* What makes two loads give one asset. */
typedef struct cop_asset_key {
    const cop_asset_kind *kind;
    const char *path;
    uint32_t options; /* The kind's own. Zero for the usual ones. */
} cop_asset_key;

/* Stands in for the kind's `read`, for an asset that a def makes of a file. */
typedef bool (*cop_asset_read_fn)(cop_reading *reading, const cop_file *file, const void *def, void *data);

typedef struct cop_asset_recipe {
    cop_asset_read_fn read;
    const void *def; /* It is copied, so it must point to nothing. */
    size_t def_size;
} cop_asset_recipe;

/* What the cache knows of how an asset is used. */
typedef struct cop_asset_use {
    struct cop_asset_queue *queue; /* Null while it is held. */
    cop_asset *older, *newer;
    cop_asset *next_pending;
    uint64_t queued_size;
    uint64_t frame;                /* In which it was last used. */
    uint64_t load_start, load_end; /* If it is awaited, the marks of the background load that brought it. */
    bool pending, recurring, awaited;
} cop_asset_use;

struct cop_asset {
    cop_hash_link link;
    const cop_asset_kind *kind;
    cop_content *content;
    uint32_t version; /* Goes up with each reload. */
    uint32_t holders;
    uint32_t options;
    bool shared;         /* A load of its path finds it. */
    bool kept;           /* Cached even with no holder, within the budget. */
    bool amended;        /* The game has added to it, and a later load must find that. */
    char *path;          /* Null if it is not from a file. */
    uint64_t own_handle; /* See cop_asset_lend_handle. */
    struct cop_asset_name *names;
    cop_asset_recipe recipe; /* All zero for a plain load. */
    cop_asset *whole;        /* If it is a part. */
    cop_watch watch;
    cop_asset_use use;
};

/* These three give an asset that may have no holder yet, and then lives until the end of the frame. They give null,
 * with the cause, and report nothing. */
cop_asset *cop_asset_load(cop_core *core, cop_asset_key key, cop_cause *cause);
/* For one that a def makes of a file. It is shared with no other, but it is reloaded. */
cop_asset *cop_asset_load_with(cop_core *core, const cop_asset_kind *kind, const char *path, cop_asset_recipe recipe,
                               cop_cause *cause);
/* For one that is never reloaded. `make` stands in for the kind's `read`, and its reading can open files. */
typedef bool (*cop_asset_make_fn)(cop_reading *reading, const void *argument, void *data);
cop_asset *cop_asset_make(cop_core *core, const cop_asset_kind *kind, cop_asset_make_fn make, const void *argument,
                          cop_cause *cause);

/* For an asset that has a path. If this fails it stays as it was. */
bool cop_asset_reload(cop_asset *asset, cop_cause *cause);

/* The parts of a load, for one in the background. Paths are tidy. */

/* On any thread. What it gives, even after a failure, must go to one of the next two before the reading ends. */
cop_content *cop_content_read(cop_core *core, const cop_asset_kind *kind, cop_reading *reading, const cop_file *file);
/* The same for the part at `path`. */
cop_content *cop_content_read_part(const cop_content *whole, const cop_asset_kind *kind, cop_reading *reading,
                                   const char *path);
/* As cop_asset_load, but it leaves its cause in the reading. `content` may be null, here and below. `whole` is what it
 * is a part of, or null. */
cop_asset *cop_asset_adopt(cop_content *content, cop_reading *reading, const char *path, cop_asset *whole);
void cop_content_discard(cop_content *content, cop_reading *reading);

static inline size_t cop_asset_whole_length(const cop_asset_kind *kind, const char *path) {
    return kind->parts ? kind->parts->whole_length(path) : 0;
}

/* Has the end of the frame look at whether the asset is in use. */
void cop_asset_recheck(cop_asset *asset);

static inline void cop_asset_hold(cop_asset *asset) {
    if (asset->holders++ == 0) {
        cop_asset_recheck(asset);
    }
}

/* `asset` may be null. */
static inline void cop_asset_let_go(cop_asset *asset) {
    if (asset && --asset->holders == 0) {
        cop_asset_recheck(asset);
    }
}

/* For `install`: puts the pixels on a texture, and holds the image for as long as the content lives. `options` are
 * added to the engine's own. With `shared`, equal pixels from any asset give one image, which must then not be changed.
 * Null if the reading has failed. */
cop_image *cop_content_add_image(cop_content *content, cop_reading *reading, const cop_bitmap *bitmap, uint32_t options,
                                 bool shared);
/* For `install`, with a new image that only the content holds: whoever else comes to hold it holds the asset too, and
 * so sees its reloads. The kind's `free` must call cop_image_disown. */
void cop_content_own_image(cop_content *content, cop_image *image);

/* Handles, by their ids. Each is one holder. All that take `call` report their errors for it, and give 0 or null. */
uint64_t cop_asset_make_handle(cop_asset *asset, const char *call);
/* For a getter: `given` while that is alive, and otherwise the asset's own handle, which is made on first use. That one
 * is no holder: it ends with the asset, and releasing it does nothing. */
uint64_t cop_asset_lend_handle(cop_asset *asset, uint64_t given, const char *call);
uint64_t cop_asset_load_handle(cop_engine engine, const cop_asset_kind *kind, const char *path, const char *call);
/* Null, silently, for a handle that is stale or of another kind. */
cop_asset *cop_asset_locate(uint64_t id, const cop_asset_kind *kind);
cop_asset *cop_asset_require(uint64_t id, const cop_asset_kind *kind, const char *call);
void cop_asset_release_handle(uint64_t id, const cop_asset_kind *kind);
/* The asset that a def names by exactly one of a path and a handle. One that is named by path stays cached. */
cop_asset *cop_asset_resolve(cop_core *core, const cop_asset_kind *kind, const char *path, uint64_t id,
                             const char *call);

/* For the cache, and for each of its borrowers. */
void cop_content_free(cop_content *content);
void cop_asset_free(cop_core *core, cop_asset *asset);

#endif
