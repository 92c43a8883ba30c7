/** @file
 *  Where files are found, the cache, loading in the background, and reloading.
 *
 *  A relative path is looked for in the mounts, the latest first, and then in cop_engine_def::assets. Backslashes count
 *  as slashes. If no file has exactly the name, one that differs in letter case or in how its accents are composed will
 *  do. */
#ifndef COPRA_FILES_H
#define COPRA_FILES_H

#include "types.h"

COP_BEGIN_C

/* clang-format off */
typedef struct cop_mount { uint64_t id; } cop_mount; /**< A place that files are looked for in. */
typedef struct cop_load { uint64_t id; } cop_load; /**< Files on their way in the background. */
/* clang-format on */

/** Give `path`, or `bytes` and `size`. */
typedef struct cop_mount_def {
    const char *path;  /**< A folder or a zip archive. It is looked for as any other path is. */
    const void *bytes; /**< A zip archive, or with `name` a single file. */
    size_t size;       /**< Of `bytes`. */
    const char *name;  /**< The path that the single file is to have. */
    const char *under; /**< The folder that the files are to appear in. Default: the top. */
    bool fallback;     /**< Look here last, after the assets folder. */
    bool no_copy;      /**< `bytes` outlast the engine, as static data does, and need not be copied. */
    /** Pixels a unit in its images, sheets, bitmap fonts and Tiled maps, from 1/16 to 16: 2 for art that was drawn at
     *  twice the size. Default: 1. */
    float density;
} cop_mount_def;

/** Adds a place to look for files in. What is cached already stays as it is until it is freed or reloaded. */
COP_API cop_mount cop_mount_create(cop_engine engine, const cop_mount_def *def);
/** What came from the mount stays loaded while it is used or cached, and a background load that has begun can still
 *  read from it. */
COP_API void cop_mount_destroy(cop_mount mount);
/** False once it is destroyed. Never reports an error. */
COP_API bool cop_mount_is_alive(cop_mount mount);

/** A whole file. A zero byte follows its bytes, so text can be used as it is. */
typedef struct cop_file_data {
    const void *bytes; /**< Null after a failure. They last until the release, or the engine's end. */
    size_t size;       /**< Without that zero. */
    uint64_t id;       /**< The engine's own, for the release. */
} cop_file_data;

/** Reads a file of the game's own. It is not cached. */
COP_API cop_file_data cop_file_load(cop_engine engine, const char *path);
/** Frees the bytes. After a failure, or a second time, it does nothing. */
COP_API void cop_file_release(cop_file_data data);
/** False for a folder. */
COP_API bool cop_file_exists(cop_engine engine, const char *path);

/** `name` has no folder before it, and lasts for the call. */
typedef void (*cop_folder_entry_fn)(const char *name, bool is_folder, void *user);
/** Calls `fn`, before returning, once for each name that any mount or the assets folder has in `path`. They come in
 *  the same order on every system: by their characters, whatever their case. "" is the top. */
COP_API bool cop_folder_list(cop_engine engine, const char *path, cop_folder_entry_fn fn, void *user);

/** These are what the engine can load, and first, what it cannot. */
typedef enum cop_file_type {
    COP_FILE_UNKNOWN,
    COP_FILE_IMAGE,
    COP_FILE_SHEET,
    COP_FILE_MAP,
    COP_FILE_FONT,
    COP_FILE_EMITTER,
    COP_FILE_SOUND,
    COP_FILE_SHADER,
    COP_FILE_WORLD,
    COP_FILE_SKELETON,
} cop_file_type;

/** Goes by what the file holds, whatever it is called. With COP_FILE_UNKNOWN comes an error that says why. */
COP_API cop_file_type cop_file_identify(cop_engine engine, const char *path);

/** @name The cache
 *  @{ */

/** What a def names by path stays cached when its last user goes, so that the next bullet does not read its image
 *  again, and goes by itself past cop_engine_def::cache_budget. This frees all that nothing uses now. */
COP_API void cop_cache_purge(cop_engine engine);
/** Loads again, now, all that was made from the file at `path`, or everything if that is null. Handles stay good and
 *  nodes follow. What fails to load keeps its old content, with an error, and the call returns false. */
COP_API bool cop_cache_reload(cop_engine engine, const char *path);

/** `path` is the one that the asset was loaded by, with a call for each spelling. It lasts for the call. */
typedef void (*cop_reload_fn)(cop_node owner, const char *path, void *user);
/** Hears of each reload, from cop_cache_reload() or from cop_engine_def::hot_reload, as any listener hears. */
COP_API cop_listener cop_cache_listen(cop_node owner, cop_reload_fn fn, void *user, cop_drop_fn drop);
/** @} */

/** @name Loading in the background
 *  @{ */

/** How far a load has come. In cop_load_def::on_progress, the last three tell of the file that has just arrived. */
typedef struct cop_load_progress {
    size_t count;       /**< Of the paths that it was given. */
    size_t done;        /**< Those that failed are done too. */
    size_t failed;      /**< So far. */
    float fraction;     /**< `done` over `count`, or 1 if there is nothing to load. */
    const char *path;   /**< Otherwise "". It lasts for the call, as `error` does. */
    cop_file_type type; /**< What the file turned out to be. */
    const char *error;  /**< Null unless the file failed. It has been reported as an error too. */
} cop_load_progress;

/** `progress` lasts for the call. */
typedef void (*cop_load_fn)(cop_node owner, const cop_load_progress *progress, void *user);

/** The files for cop_load_start(), and who hears of them. */
typedef struct cop_load_def {
    const char *const *paths; /**< Any mix of the kinds in cop_file_type. They are copied. */
    size_t path_count;
    cop_load_fn on_progress; /**< After each file, in the order of `paths`. */
    cop_load_fn on_finish;   /**< After the last, whether or not some failed. */
    void *user;
    cop_drop_fn drop;
} cop_load_def;

/** Reads and decodes files on another thread, and puts them in the cache, where they wait for the game whatever the
 * budget.
 *
 *  In a window they arrive as they are ready. In a headless or stepped run, those that frame N asks for all arrive in
 *  frame N + 2. The load ends with its owner, which need not be running. */
COP_API cop_load cop_load_start(cop_node owner, const cop_load_def *def);
/** No further callback runs. What has arrived stays cached. It does not wait for the other thread. */
COP_API void cop_load_cancel(cop_load load);
/** False from on_finish on. */
COP_API bool cop_load_is_alive(cop_load load);
/** For a loading screen that polls. It is an error once the load has ended. */
COP_API cop_load_progress cop_load_progress_of(cop_load load);
/** @} */

COP_END_C
#endif
