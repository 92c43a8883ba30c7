/** @file
 *  The engine's seeded random numbers. One seed gives one sequence on every machine.
 *
 *  Draw one number a statement: compilers evaluate arguments and initialisers in different orders. */
#ifndef COPRA_RANDOM_H
#define COPRA_RANDOM_H

#include "types.h"

COP_BEGIN_C

/** Starts the sequence of `seed` from its beginning. */
COP_API void cop_random_seed(cop_engine engine, uint64_t seed);
/** From `low` up to, but not including, `high`. */
COP_API float cop_random_float(cop_engine engine, float low, float high);
/** From `low` to `high`, both included, with no bias. */
COP_API int32_t cop_random_int(cop_engine engine, int32_t low, int32_t high);
/** True with a probability from 0 to 1. */
COP_API bool cop_random_chance(cop_engine engine, float probability);
/** A point inside `area`. */
COP_API cop_vec2 cop_random_point(cop_engine engine, cop_rect area);

/** @name Streams of your own
 *  For what is only decoration, such as sparks: drawing from one leaves the engine's numbers as they are, so an effect
 *  can be added or switched off without changing the game. A stream is a plain value, and can be copied or saved.
 *  @{ */
/** A sequence of random numbers, and how far it has come. */
typedef struct cop_random_stream {
    uint64_t state; /**< Keep it, and the stream can go on from there. */
} cop_random_stream;

/** A stream that follows from the engine's seed and `name` alone. */
COP_API cop_random_stream cop_random_stream_named(cop_engine engine, const char *name);
/** These are as the engine's own, but report no errors: a null stream or a range that is not finite gives 0, or for
 *  integers `low`. */
COP_API float cop_random_stream_float(cop_random_stream *stream, float low, float high);
COP_API int32_t cop_random_stream_int(cop_random_stream *stream, int32_t low, int32_t high);
COP_API bool cop_random_stream_chance(cop_random_stream *stream, float probability);
COP_API cop_vec2 cop_random_stream_point(cop_random_stream *stream, cop_rect area);
/** @} */

COP_END_C
#endif
