/* The engine table: how a handle leads to its engine, and from there to each module's state. */
#ifndef COP_BASE_CORE_H
#define COP_BASE_CORE_H

#include <copra/engine.h>
#include <stdatomic.h>

#include "base/array.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/utf8.h"

#ifdef __GNUC__
#define COP_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define COP_COLD __attribute__((cold, noinline))
#define COP_INLINE inline __attribute__((always_inline))
#define COP_NO_INLINE __attribute__((noinline))
/* Without the empty assembly, gcc removes a loop or a function that only prefetches. */
#define COP_PREFETCH(address)        \
    do {                             \
        __builtin_prefetch(address); \
        __asm__ volatile("");        \
    } while (0)
#define COP_UNROLL _Pragma("GCC unroll 8")
#else
#define COP_LIKELY(condition) (condition)
#define COP_COLD
#define COP_INLINE inline
#define COP_NO_INLINE
#define COP_PREFETCH(address) ((void)(address))
#define COP_UNROLL
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define COP_HIDDEN __attribute__((visibility("hidden")))
#else
#define COP_HIDDEN
#endif

#define COP_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define COP_MIN(a, b) ((a) < (b) ? (a) : (b))
#define COP_MAX(a, b) ((a) > (b) ? (a) : (b))

enum { COP_ENGINE_SLOTS = 256, COP_INDEX_LIMIT = 1 << 24 };
enum { COP_CACHE_LINE = 64 };

#define COP_DEFAULT_TITLE "Copra"

typedef enum cop_module {
    COP_MODULE_SCENE,
    COP_MODULE_WALKER,
    COP_MODULE_IMAGES,
    COP_MODULE_CLOCK,
    COP_MODULE_SCHEDULER,
    COP_MODULE_ACTIONS,
    COP_MODULE_INPUT,
    COP_MODULE_DIRECTOR,
    COP_MODULE_APP,
    /* The rest are services. Each may use those before it. */
    COP_MODULE_FILES,
    COP_MODULE_ASSETS,
    COP_MODULE_LOADER,
    COP_MODULE_STORAGE,
    COP_MODULE_AUDIO,
    COP_MODULE_TEXT,
    COP_MODULE_HITBOXES,
    COP_MODULE_PHYSICS,
    COP_MODULE_CONTROLS,
    COP_MODULE_UI,
    COP_MODULE_SHADERS,
    COP_MODULE_PATHS,
    COP_MODULE_LIGHTS,
    COP_MODULE_SHADOWS,
    COP_MODULE_COUNT,
    COP_FIRST_SERVICE = COP_MODULE_FILES,
} cop_module;

typedef struct cop_service cop_service;

typedef struct cop_owned {
    void *user;
    cop_drop_fn drop;
} cop_owned;

/* Which of the system's fonts was chosen for something. A replay compares these to explain a frame that differs. */
typedef struct cop_font_note {
    char purpose[128]; /* Such as "the font for U+4E2D". */
    char font[128];    /* Its name, or "none". */
    uint64_t identity; /* A hash of its file. */
} cop_font_note;

typedef struct cop_font_observer {
    void (*fn)(void *user, const cop_font_note *note); /* Null unless the run is recorded or replayed. */
    void *user;
} cop_font_observer;

/* What every module of one engine shares. */
struct cop_core {
    cop_engine engine;
    cop_allocator allocator;
    void *user;
    uint32_t generation; /* The last one given out. All kinds share it, so a handle of the wrong kind is stale. */
    bool generation_wrapped;
    uint32_t callback_depth; /* Above zero while the game's code may be on the stack beneath the engine's. */
    cop_core *outer;         /* Meanwhile, the engine whose callback this thread was in before. */
    cop_engine_def def;      /* With its defaults filled in. Its strings are the engine's own, and never null. */
    bool live;               /* A window on the wall clock. Otherwise what comes from outside keeps to a timetable. */
    bool replaying;          /* It must write no file of the player's. */
    bool read_only;          /* Nor may it just now: it repeats what another process did, or has been replaced. */
    bool catching_up;        /* It plays a recording as fast as it can, unseen and unheard. */
    bool suspended;
    bool stopped;          /* on_stop has run. */
    bool saving_failed;    /* A write of saved data has failed. The director tells the game in the next frame. */
    bool redraw_wanted;    /* See cop_request_redraw. */
    float pixels_per_unit; /* Of the design size, on the surface. */
    uint64_t frame;        /* The one that is running or ran last, or 0. */
    uint64_t seed;         /* The latest. */
    uint64_t random;       /* The game's stream. */
    cop_cosmetic_streams cosmetic;
    const cop_service *services[COP_MODULE_COUNT];
    int services_end; /* No module from this one on is a service that has been made. */
    bool starved;     /* Memory ran out where no error could be reported. The end of the frame reports it. */
    COP_ARRAY(cop_owned) drops;
    bool drops_given_up; /* They would have kept the engine from ending, so cop_drop() discards them. */
    cop_font_observer font_observer;
    cop_recycler recycler;
    cop_errors errors;
};

typedef struct cop_post cop_post;

typedef struct cop_engine_slot {
    void *modules[COP_MODULE_COUNT];
    cop_core *core;
    uint32_t generation; /* Where the slot's last engine stopped. */
    atomic_bool taken;
    _Atomic uint64_t printed; /* The slots together remember, by hash, the errors that had no engine to fold them. */
    /* The rest is for other threads: see inbox.c. */
    atomic_uint visitors;
    _Atomic uint64_t open_id;
    _Atomic(cop_post *) posts;
} cop_engine_slot;

/* The library's only mutable global, but for cop_calling_core. Slot 0 stays empty, so that the null handle needs no
 * test of its own. */
extern COP_HIDDEN cop_engine_slot cop_engine_table[COP_ENGINE_SLOTS];

/* The engine whose callback this thread is in, or null. It takes the errors and the drops of calls whose handles lead
 * to no engine. */
extern COP_HIDDEN _Thread_local cop_core *cop_calling_core;

/* These two go round all that may run the game's code. */
static inline void cop_enter_game(cop_core *core) {
    if (core->callback_depth++ == 0) {
        core->outer = cop_calling_core;
        cop_calling_core = core;
    }
}

static inline void cop_leave_game(cop_core *core) {
    if (--core->callback_depth == 0) {
        cop_calling_core = core->outer;
    }
}

/* Keeps an idle engine from skipping the next frame. It is for what is not a node, such as a shader's uniforms or the
 * surface. A node's changes get here through the store: see cop_spot_redraw. */
static inline void cop_request_redraw(cop_core *core) {
    core->redraw_wanted = true;
}

/* For the director, once a frame. */
static inline bool cop_take_redraw_request(cop_core *core) {
    bool wanted = core->redraw_wanted;
    core->redraw_wanted = false;
    return wanted;
}

static inline uint32_t cop_id_engine(uint64_t id) {
    return (uint32_t)(id >> 56);
}

static inline uint32_t cop_id_index(uint64_t id) {
    return (uint32_t)(id >> 32) & (COP_INDEX_LIMIT - 1);
}

static inline uint32_t cop_id_generation(uint64_t id) {
    return (uint32_t)id;
}

static inline uint64_t cop_id_make(const cop_core *core, uint32_t index, uint32_t generation) {
    return (uint64_t)cop_id_engine(core->engine.id) << 56 | (uint64_t)index << 32 | generation;
}

/* Never 0, which marks a free slot. */
static inline uint32_t cop_next_generation(cop_core *core) {
    if (!COP_LIKELY(++core->generation != 0)) {
        core->generation = 1;
        core->generation_wrapped = true;
    }
    return core->generation;
}

/* The engine that gave out a handle of any kind, stale or not. Null if that engine is gone. */
static inline cop_core *cop_core_of(uint64_t id) {
    cop_core *core = cop_engine_table[cop_id_engine(id)].core;
    return core && (core->generation_wrapped || cop_id_generation(id) >= cop_id_generation(core->engine.id)) ? core
                                                                                                             : NULL;
}

/* A module of whichever engine has the handle's slot now, or null. It is for the module to check the handle. */
static inline void *cop_module_of(uint64_t id, cop_module module) {
    return cop_engine_table[cop_id_engine(id)].modules[module];
}

/* Null if there is no memory or no free slot. */
cop_core *cop_core_create(const cop_engine_def *def, cop_cause *cause);
void cop_core_destroy(cop_core *core);
void cop_core_set_module(cop_core *core, cop_module module, void *state);

/* These two check the handle, and report an error for `call` if it is stale. */
cop_core *cop_core_find(cop_engine engine, const char *call);
void *cop_module_find(cop_engine engine, cop_module module, const char *call);

/* On the game side, when a system font is chosen. It never fails, and may be called again for the same purpose. */
static inline void cop_note_system_font(const cop_core *core, const char *purpose, const char *font,
                                        uint64_t identity) {
    if (core->font_observer.fn) {
        cop_font_note note = {.identity = identity};
        cop_utf8_copy(note.purpose, sizeof note.purpose, purpose);
        cop_utf8_copy(note.font, sizeof note.font, font);
        core->font_observer.fn(core->font_observer.user, &note);
    }
}

static inline void cop_drop_now(cop_owned owned) {
    if (owned.drop) {
        owned.drop(owned.user);
    }
}

/* Drops now if none of the game's code can be running, and otherwise at the end of the frame. `core` may be null. */
void cop_drop(cop_core *core, cop_owned owned);
/* Runs those that are waiting, but not those that they add. Returns whether there were any. */
bool cop_run_drops(cop_core *core);

#endif
