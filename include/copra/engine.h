/** @file
 *  Starting, running and ending an engine; its window, errors and statistics.
 *
 *  Every callback runs on the *game side*: the main thread in the single loop, and one worker in the other two. Call
 *  the API from there alone, but for cop_engine_post(). A host that steps an engine is its game side. */
#ifndef COPRA_ENGINE_H
#define COPRA_ENGINE_H

#include "types.h"

COP_BEGIN_C

/** How updating and drawing share time. The same input gives the same frames in each. */
typedef enum cop_loop {
    COP_LOOP_SINGLE,    /**< One thread: update, draw, present. */
    COP_LOOP_LOCKSTEP,  /**< The next update overlaps the wait for the display. */
    COP_LOOP_PIPELINED, /**< The next update overlaps drawing too, for one more frame of latency. */
} cop_loop;

/** Where frames are drawn. */
typedef enum cop_display {
    COP_DISPLAY_WINDOW,    /**< Paced by the clock. */
    COP_DISPLAY_OFFSCREEN, /**< Draws with GL, but needs no display. cop_app_run() steps 1/60 s a frame, unpaced. */
    COP_DISPLAY_NONE,      /**< The same with no GL. All game logic still runs. */
} cop_display;

/** How a texture is sampled when it is not drawn at its own size. */
typedef enum cop_filter {
    COP_FILTER_DEFAULT, /**< For an engine, linear. For a texture, the engine's. */
    COP_FILTER_LINEAR,  /**< Smooth. */
    COP_FILTER_NEAREST, /**< For pixel art. */
} cop_filter;

/** How the design size is fitted into the window. It always lies in the middle. */
typedef enum cop_fit {
    COP_FIT_LETTERBOX,    /**< As large as fits, with black bars. */
    COP_FIT_STRETCH,      /**< Stretched to fill the window. */
    COP_FIT_CROP,         /**< As small as fills the window, so two edges are cut off. */
    COP_FIT_EXPAND,       /**< As large as fits, with more of the world in place of the bars. */
    COP_FIT_FIXED_WIDTH,  /**< Its width fills the window, and the height shows more or less. */
    COP_FIT_FIXED_HEIGHT, /**< The other way round. */
    COP_FIT_FIXED_SIZE,   /**< One pixel a unit, with bars or cut off. */
    COP_FIT_WHOLE_PIXELS, /**< The largest whole multiple that fits, with bars. For pixel art. */
    COP_FIT_NONE,         /**< One point a unit, so a larger window shows more. For tools. */
} cop_fit;

/** These are requests to the system, which may refuse them. */
typedef enum cop_thread_priority {
    COP_THREAD_PRIORITY_NORMAL,
    COP_THREAD_PRIORITY_LOW,
    COP_THREAD_PRIORITY_HIGH,
} cop_thread_priority;

/** Where an engine gets its memory. `resize` is realloc with sizes: it allocates when `block` is null, frees when
 *  `new_size` is 0, and returns null on failure. It aligns as malloc does, and is called from several threads. */
typedef struct cop_allocator {
    void *(*resize)(void *block, size_t old_size, size_t new_size, void *user); /**< Default: realloc and free. */
    void *user;                                                                 /**< It must outlive the engine. */
} cop_allocator;

/** Receives each error. `message` lasts for the call. */
typedef void (*cop_error_fn)(cop_engine engine, const char *message, void *user);

/** For a binding to another language. Gives the place in a script that is calling the engine now, such as
 *  "main.lua:12", or null. It must not call the engine. The text is copied. */
typedef const char *(*cop_script_place_fn)(void *user);

/** An engine's options. Zero is the default for each. The strings are copied. */
typedef struct cop_engine_def {
    const char *title; /**< Of the window. Default: "Copra". */
    /** The folder that relative paths start from, after any mounts. A relative one is tried from the working folder,
     * and then from the executable's. Default: those two folders. */
    const char *assets;
    cop_vec2 design_size; /**< The game's own units, fitted to the window by `fit`. Default: 1280 by 720. */
    cop_color background; /**< Default: black. */
    cop_loop loop;
    cop_display display;
    cop_engine_fn on_start; /**< Runs once, before the first frame. */
    cop_engine_fn on_stop;  /**< Runs once if on_start did, after the last frame, while every node still lives. */
    void *user;             /**< For on_start, on_stop, on_error and on_notice. */
    /** Default: print to stderr, folding repeats. A game in a window whose stderr leads nowhere writes errors.log,
     *  beside its saves. */
    cop_error_fn on_error;

    cop_vec2 window_size; /**< The first size of the window or the offscreen surface. Default: `design_size`. */
    bool fullscreen;      /**< At the start: see cop_window_set_fullscreen(). */
    bool no_resize;       /**< The player cannot resize the window. */
    bool low_density;     /**< One pixel a point, even on a HiDPI display. */
    bool no_vsync;        /**< Present without waiting for the display. */
    bool idle;            /**< Draw nothing, and sleep, in frames where nothing visible changed. */
    bool stats_visible;   /**< Start with the statistics overlay shown. */
    bool hash_draws;      /**< Keep cop_stats::draw_hash. It takes time. */
    bool strict;          /**< The first error, or a replay's first difference, ends the run with status 1. */
    cop_filter filter;    /**< For textures that do not choose their own. */
    cop_thread_priority update_priority; /**< Of the worker in the threaded loops, where the system allows it. */

    float max_frame_rate;    /**< Frames a second in a window. Default: the display's rate, or none with `no_vsync`. */
    float max_step;          /**< The longest step, in seconds, that the clock can give a frame. Default: 0.1. */
    float fixed_rate;        /**< Fixed steps a second. Default: 60. */
    int32_t max_fixed_steps; /**< A frame's most, times the time scale; time beyond is dropped. Default: 10,000. */
    uint64_t seed;           /**< Default: a new one each time that cop_app_run() opens a window, otherwise 0. */
    cop_allocator allocator; /**< Default: the C library's. */

    bool hot_reload; /**< Load what came from a file again when the file changes. For developing. */
    /** Names the game's folder for saved data, in the user's own. Default: `title`, or with neither, a folder for this
     *  executable. */
    const char *save_name;
    const char *save_folder; /**< A folder to keep saved data in instead, for a portable game or a test. */

    cop_fit fit;
    int32_t samples; /**< Multisampling, such as 4, for the edges of turned sprites. A driver may give fewer. */
    bool dither;     /**< Hide the bands in smooth gradients. */
    /** Hears of what is no error but worth knowing, such as fewer samples. It runs on the main thread, so it must not
     *  call the engine. Default: print to stderr. */
    cop_error_fn on_notice;
    bool inspector; /**< F12 opens the inspector, and never reaches the game. For developing. */
    /** How many bytes of images, sounds and other files may stay cached while nothing uses them. Past that, those that
     *  were used longest ago are freed. 1 keeps none, and SIZE_MAX all. Default: 64 MB. */
    size_t cache_budget;
    /** Take the screen for a touch screen whatever the system says, and the mouse for a finger. `--touch` sets it. */
    bool touch_screen;
    cop_script_place_fn script_place; /**< It gets `user`, and what it gives is put before each error. */
    cop_drop_fn drop; /**< Frees `user` once the engine is gone, after its allocator's last call, or if none starts. */
    /** cop_app_run() records each run in a window, and after a crash the file is there for the player to send: see
     *  cop_engine_crash_replay(). It does nothing in a browser. */
    bool flight_recorder;
    /** The bytes at which that recording stops. It is taken as at least 4 KB and at most 512 MB. Default: 64 MB. */
    size_t flight_recorder_limit;
    /** With "_n", lights use hero_n.png as the normal map of hero.png, wherever that image is shown, and hero_n@2x.png
     *  for hero@2x.png. An image with no such file is flat. Default: none is looked for. */
    const char *normal_map_suffix;
} cop_engine_def;

/** The #COP_VERSION of the library that is running, which may be later than that of the headers. */
COP_API int32_t cop_version(void);

/** Runs a game until it quits, and returns the exit status: 0, 1 after a failure, or 2 for a bad flag.
 *
 *  Call it on the main thread. It reads the standard flags, which `--help` lists, and ignores other arguments. */
COP_API int cop_app_run(const cop_engine_def *def, int argc, char **argv);

/** @name For a host that owns the loop
 *  An engine with no display may run on any one thread at a time. The others belong to the main thread.
 *  @{ */

/** Makes an engine and calls on_start. Returns null if the launch fails, or if on_start calls cop_engine_fail(). */
COP_API cop_engine cop_engine_create(const cop_engine_def *def);
/** Runs one whole frame of exactly `seconds` on the calling thread, whatever `loop` says. Returns false once the game
 *  has quit, and for a step that is negative, not a number or longer than a year. */
COP_API bool cop_engine_step(cop_engine engine, double seconds);
/** Calls on_stop, ends every scene and frees everything. Inside a callback it only quits, and the engine
 *  goes at the end of the running step, or else at the next step or destroy. */
COP_API void cop_engine_destroy(cop_engine engine);
/** Copies the last frame, top row first, with straight alpha. `count` is at least the surface's width times its height.
 * Between steps. */
COP_API bool cop_engine_read_pixels(cop_engine engine, cop_color *pixels, size_t count);
/** Writes the last frame as a PNG. Between steps. */
COP_API bool cop_engine_save_screenshot(cop_engine engine, const char *path);
/** @} */

/** False once it is destroyed. Never reports an error. */
COP_API bool cop_engine_is_alive(cop_engine engine);
/** Makes this frame the last. */
COP_API void cop_engine_quit(cop_engine engine);
/** True from then on, and all through the last callbacks and drops. */
COP_API bool cop_engine_is_quitting(cop_engine engine);
/** Quits with a message and a non-zero status. Inside on_start, no frame runs. */
COP_API void cop_engine_fail(cop_engine engine, const char *message);
/** The `user` of the engine's def. */
COP_API void *cop_engine_user(cop_engine engine);
/** A node that always runs and is never drawn: the owner for tasks and listeners that outlive scenes. */
COP_API cop_node cop_engine_root(cop_engine engine);

/** Has `fn` run once on the game side, after the timers, also while the engine is paused, stopped or suspended.
 *
 *  Any thread may call this, even as the engine is destroyed; `fn` then may not run, but `drop` does. Functions run in
 *  the order in which they were posted. */
COP_API bool cop_engine_post(cop_engine engine, cop_engine_fn fn, void *user, cop_drop_fn drop);

/** Reports an error of the game's own as the engine's are reported: it is counted, logged, and ends a strict run. */
COP_API void cop_engine_report_error(cop_engine engine, const char *message);
/** The latest error, or "". The text lasts until the next one. */
COP_API const char *cop_engine_last_error(cop_engine engine);

/** If the run before this one crashed, was killed or failed, the path of the replay that
 *  cop_engine_def::flight_recorder has kept of it, and otherwise null. It lasts as long as the engine.
 *
 *  It is for showing to the player. This run's recording holds it too, so "~" or "%APPDATA%" stands for the folder that
 *  has the player's name in it. */
COP_API const char *cop_engine_crash_replay(cop_engine engine);
/** Has the flight recorder keep this run as it would a crash, however it ends. It is for a game that shows an error and
 *  goes on: cop_engine_fail() and an error in a script need no such call. */
COP_API void cop_engine_keep_replay(cop_engine engine);

/** The counts of one frame are those of the last frame drawn, without the statistics overlay. */
typedef struct cop_stats {
    uint64_t frames;           /**< Since the start. */
    uint64_t errors;           /**< Since the start. */
    uint64_t draw_hash;        /**< Over all frames so far, if cop_engine_def::hash_draws is set. */
    uint32_t contexts_created; /**< GL contexts: one more after each loss. */
    uint32_t draw_calls;       /**< Of one frame. */
    uint32_t sprites;          /**< Sprites, rectangles and glyphs that were not culled. */
    uint32_t nodes;            /**< The game's living nodes, now. */
    uint32_t images;           /**< Distinct images in memory, now, the engine's own included. */
} cop_stats;
/** It works with any display. */
COP_API cop_stats cop_engine_stats(cop_engine engine);

/** Averages over the last half second. They come from the wall clock, so only a replay gives the same again.
 */
typedef struct cop_timing {
    float frame_rate; /**< Frames a second. */
    float work;       /**< The seconds that a frame spends on updating and drawing. */
    float latency;    /**< The seconds from gathering a frame's input to having presented it. */
} cop_timing;
/** What `--stats` shows. A game that acts on it runs differently on each machine. */
COP_API cop_timing cop_engine_timing(cop_engine engine);

/** @name The window
 *  A request takes effect after the frame, and a change of size comes back as a lifecycle event.
 *  @{ */
/** As in the def, or its default. It never changes. */
COP_API cop_vec2 cop_engine_design_size(cop_engine engine);
/** Takes effect at once. */
COP_API void cop_window_set_fit(cop_engine engine, cop_fit fit);
COP_API cop_fit cop_window_fit(cop_engine engine);
/** The size of what is drawn to, in pixels. */
COP_API cop_vec2 cop_window_pixel_size(cop_engine engine);
/** Pixels a point: 2 on a typical HiDPI display. */
COP_API float cop_window_density(cop_engine engine);
/** Whether fingers are the main way of pointing, as on a phone or a tablet but not on a laptop that also has a mouse or
 *  a trackpad. Widgets then have a least size: see cop_theme::touch_size. */
COP_API bool cop_window_is_touch_screen(cop_engine engine);
/** These tell how the window is now, and not what has been asked for. */
COP_API bool cop_window_has_focus(cop_engine engine);
COP_API bool cop_window_is_fullscreen(cop_engine engine);
/** For work that holds up a frame for seconds: call it now and then, and the window goes on answering the system. It
 *  returns whether the player has asked to close the window, which ends the game after this frame. In the threaded
 *  loops the answer comes a moment late. It is not recorded, so use it only to give the work up. */
COP_API bool cop_window_poll_close(cop_engine engine);
/** Over the whole display, at the display's own resolution. */
COP_API void cop_window_set_fullscreen(cop_engine engine, bool fullscreen);
/** In points, from 1 to 16,384. It resizes an offscreen surface too. */
COP_API void cop_window_set_size(cop_engine engine, cop_vec2 size);
/** In points: the size in pixels over the density. */
COP_API cop_vec2 cop_window_size(cop_engine engine);
/** It is copied. The folder for saved data stays as it is. */
COP_API void cop_window_set_title(cop_engine engine, const char *title);
/** At most its first 255 bytes. It lasts until it is changed. */
COP_API const char *cop_window_title(cop_engine engine);
/** In a browser, sets one name in the query of the page's address, or with a null `value` takes it out. A reload or a
 *  shared link then starts the game with the flag `--name=value`. Any text is safe, but one frame's changes must fit in
 *  about 1,000 bytes. Elsewhere it does nothing. */
COP_API bool cop_window_set_query(cop_engine engine, const char *name, const char *value);
/** The same, and if that changes the address, the old one stays in the browser's history. Its Back and Forward buttons
 *  then start the game afresh, with the flags of the address that they lead to. */
COP_API bool cop_window_push_query(cop_engine engine, const char *name, const char *value);
/** Whether presenting waits for the display. */
COP_API void cop_window_set_vsync(cop_engine engine, bool vsync);
/** What was asked for, whatever the display does. */
COP_API bool cop_window_has_vsync(cop_engine engine);
/** As cop_engine_def::max_frame_rate. */
COP_API void cop_window_set_max_frame_rate(cop_engine engine, float rate);
COP_API float cop_window_max_frame_rate(cop_engine engine);
/** @} */

COP_END_C
#endif
