/** @file
 *  Handles, plain values and callback types that the rest of the API shares. */
#ifndef COPRA_TYPES_H
#define COPRA_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** These give the version of the headers. The major one rises with a release that needs an upgrade step. */
#define COP_VERSION_MAJOR 2
#define COP_VERSION_MINOR 0
#define COP_VERSION_PATCH 0
/** The three as one number that rises with each release: 1.2.3 is 1002003. */
#define COP_VERSION (COP_VERSION_MAJOR * 1000000 + COP_VERSION_MINOR * 1000 + COP_VERSION_PATCH)

/** @cond
 *  For the headers' own use. */
#if defined(_WIN32) && defined(COP_BUILDING_SHARED)
#define COP_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define COP_API __attribute__((visibility("default")))
#else
#define COP_API
#endif

#ifdef __GNUC__
#define COP_MUST_USE __attribute__((warn_unused_result))
#if defined(__MINGW32__) && !defined(__clang__)
/* There `printf` means msvcrt's, which has no %zu. */
#define COP_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define COP_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif
#else
#define COP_MUST_USE
#define COP_PRINTF(format_at, first_at)
#endif

/* clang-format off */
#ifdef __cplusplus
#define COP_BEGIN_C extern "C" {
#define COP_END_C }
#else
#define COP_BEGIN_C
#define COP_END_C
#endif
/** @endcond */

/** @name Handles
 *  A handle names an object without pointing at it, and an id of 0 is null. Every call checks its handles: with a
 *  stale one it changes nothing, returns a neutral value and reports an error. Destroying, cancelling, stopping or
 *  releasing what is already gone is silent.
 *  @{ */
typedef struct cop_engine { uint64_t id; } cop_engine;      /**< A game, with its window and its scenes. */
typedef struct cop_node { uint64_t id; } cop_node;          /**< A scene, or anything in one. */
typedef struct cop_texture { uint64_t id; } cop_texture;    /**< An image or a render target, until it is released. */
typedef struct cop_task { uint64_t id; } cop_task;          /**< An update, a timer or a draw handler. */
typedef struct cop_action { uint64_t id; } cop_action;      /**< Steps that are running on a node. */
typedef struct cop_clip { uint64_t id; } cop_clip;          /**< Steps for any node to play, until released. */
typedef struct cop_listener { uint64_t id; } cop_listener;  /**< A callback for events. It ends with its owner. */
typedef struct cop_canvas { uint64_t id; } cop_canvas;      /**< What a draw callback draws on, until it returns. */
typedef struct cop_sheet { uint64_t id; } cop_sheet;        /**< Named frames and animations, until released. */
typedef struct cop_map { uint64_t id; } cop_map;            /**< A map as it was loaded, until released. */
typedef struct cop_font { uint64_t id; } cop_font;          /**< A font at any size, until it is released. */
typedef struct cop_sound { uint64_t id; } cop_sound;        /**< What voices play, until it is released. */
typedef struct cop_voice { uint64_t id; } cop_voice;        /**< One playing of a sound. It ends by itself. */
typedef struct cop_shader { uint64_t id; } cop_shader;      /**< A program and its uniforms, until released. */
/** @} */

/** A point, an offset or a size. The origin is at the top left, and y grows downward. */
typedef struct cop_vec2 { float x, y; } cop_vec2;
/** An upright rectangle, by its top left corner and its size. */
typedef struct cop_rect { float x, y, width, height; } cop_rect;
/** Maps (x, y) to (a x + c y + tx, b x + d y + ty). */
typedef struct cop_transform { float a, b, c, d, tx, ty; } cop_transform;
/** A colour with straight alpha. In a def, all zero is the default and any other colour with zero alpha is opaque.
 *  Setters take it literally, and so do the stops of a gradient and the corners of a mesh, which often fade out.
 *  An alpha of 1 draws nothing anywhere, and is what cop_color_with_alpha() and cop_color_lerp() fade out to. */
typedef struct cop_color { uint8_t r, g, b, a; } cop_color;
/** A number in a def whose zero is a value like any other, and not its default. Write it with the macro that its
 *  field names, as in `{.file = "hit.ogg", COP_VOLUME(falloff)}`. A value that is not `given` is an error. */
typedef struct cop_optional {
    float value; /**< It counts if it is `given`. */
    bool given;  /**< Otherwise the field has its default. */
} cop_optional;
/* clang-format on */

/** Whether two handles of any one type name the same object. The same as comparing their ids. */
#define COP_SAME(a, b) ((a).id == (b).id)
/** Whether a handle of any type is null. */
#define COP_IS_NULL(handle) ((handle).id == 0)

/** Frees a callback's `user`. It runs exactly once, also when the registration fails, and never while the callback
 *  is on the stack: as a rule, at the end of the frame in which the callback was removed. */
typedef void (*cop_drop_fn)(void *user);
/** A callback that belongs to no node. */
typedef void (*cop_engine_fn)(cop_engine engine, void *user);
/** A callback for something that has happened to `node`. */
typedef void (*cop_node_fn)(cop_node node, void *user);
/** A task's callback. It gets its owner, and the time that has passed for it. */
typedef void (*cop_tick_fn)(cop_node node, float seconds, void *user);

#endif
