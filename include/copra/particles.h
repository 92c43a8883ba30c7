/** @file
 *  Particle emitters: from Particle Designer's files, from presets, or from settings of your own.
 *
 *  Particles share the sprites' batch, and take their random numbers from a stream of their own. */
#ifndef COPRA_PARTICLES_H
#define COPRA_PARTICLES_H

#include "node.h"
#include "texture.h"

COP_BEGIN_C

/** The most living particles in one emitter. */
#define COP_MAX_PARTICLES 1048576

/** These give each particle its own number, evenly from `value - variance` to `value + variance`. */
typedef struct cop_varied {
    float value, variance;
} cop_varied;

/** How particles move. */
typedef enum cop_particle_motion {
    COP_PARTICLE_MOTION_GRAVITY, /**< Thrown, and then pulled and slowed. */
    COP_PARTICLE_MOTION_RADIUS,  /**< Round the place of birth, from one distance to another. */
} cop_particle_motion;

/** Where particles are born, around the emitter's origin. */
typedef enum cop_emitter_shape {
    COP_EMITTER_POINT,     /**< At the origin itself. */
    COP_EMITTER_CIRCLE,    /**< Anywhere in the ellipse of `shape_size`. */
    COP_EMITTER_RING,      /**< On its edge. */
    COP_EMITTER_RECTANGLE, /**< Anywhere in the box of `shape_size`. */
} cop_emitter_shape;

/** What particles stay with once they are born. */
typedef enum cop_particle_space {
    COP_PARTICLE_SPACE_WORLD,  /**< The scene: a moving emitter leaves a trail. */
    COP_PARTICLE_SPACE_PARENT, /**< The emitter's parent, such as a layer that scrolls. */
    COP_PARTICLE_SPACE_LOCAL,  /**< The emitter. */
} cop_particle_space;

/** These are the engine's own white pictures, for an emitter that is given none. */
typedef enum cop_particle_picture {
    COP_PARTICLE_PICTURE_GLOW,
    COP_PARTICLE_PICTURE_DISC,
    COP_PARTICLE_PICTURE_SQUARE,
    COP_PARTICLE_PICTURE_PUFF,
    COP_PARTICLE_PICTURE_STAR,
    COP_PARTICLE_PICTURE_BUBBLE,
} cop_particle_picture;

/** All that an emitter does. Lengths are in the emitter's units, and no number may be beyond a million. What has a
 *  start and an end goes evenly from one to the other over each particle's life. */
typedef struct cop_particle_settings {
    float rate;            /**< Particles a second. */
    int32_t burst;         /**< Particles all at once, at the start. */
    float burst_interval;  /**< Seconds from one burst to the next, at least 0.001. Default: only one. */
    float duration;        /**< Of emitting. Default: no end, unless one burst is all that there is. */
    int32_t max_particles; /**< None is born while this many live. Default: COP_MAX_PARTICLES. */
    cop_varied lifetime;   /**< In seconds. Default: 1. */
    cop_emitter_shape shape;
    cop_vec2 shape_size; /**< Its whole width and height. */
    cop_particle_space space;
    cop_particle_motion motion;
    cop_varied angle; /**< Of the throw, or of the first place on the circle: 0 is right, and 90 down. */

    /* For COP_PARTICLE_MOTION_GRAVITY. */
    cop_varied speed;                   /**< Of the throw, in units a second. */
    cop_vec2 gravity;                   /**< Along the axes of the particles' space, however the emitter turns. */
    cop_varied radial_acceleration;     /**< Away from where the emitter was at the birth. */
    cop_varied tangential_acceleration; /**< Clockwise around it. */
    float drag;                         /**< Up to 50. Speed falls by a factor of e in 1 / `drag` seconds. */

    /* For COP_PARTICLE_MOTION_RADIUS, which does not use the shape. */
    cop_varied start_radius, end_radius; /**< From the place of birth. */
    bool keep_radius;                    /**< Each ends at the radius at which it started. */
    cop_varied orbit_speed;              /**< Degrees a second. */

    cop_varied start_size, end_size;         /**< The width. Default, if both are zero: 16. */
    bool keep_size;                          /**< Each ends at the size at which it started. */
    float aspect;                            /**< The height over the width. Default: the picture's own. */
    cop_varied start_rotation, end_rotation; /**< Of its picture, in degrees. */
    cop_varied spin;                         /**< Degrees a second, on top of that. */
    bool aligned; /**< A thrown particle's x axis follows its velocity, before any rotation. */

    cop_color start_color, end_color; /**< Alpha is not used. Default: white, and the colour at the start. */
    cop_color start_color_variance, end_color_variance; /**< Of red, green and blue, each by itself. */
    cop_varied start_opacity, end_opacity;              /**< Default, if both are zero: from 1 to 0. */
    float fade_in;                                      /**< The share of its life over which each appears. */
    cop_blend blend;                                    /**< If normal, the node's own blend mode applies. */
    cop_particle_picture picture;                       /**< Unless the emitter is given one. */
} cop_particle_settings;

/** Settings that need no file, sized for a screen about 720 units high. */
typedef enum cop_particle_preset {
    COP_PARTICLE_PRESET_DEFAULT,   /**< The fountain, where nothing else is given. */
    COP_PARTICLE_PRESET_FOUNTAIN,  /**< Blue drops, thrown up. */
    COP_PARTICLE_PRESET_FIRE,      /**< A flame about 50 units wide. */
    COP_PARTICLE_PRESET_SMOKE,     /**< Grey puffs that rise and swell. */
    COP_PARTICLE_PRESET_EXPLOSION, /**< One burst. */
    COP_PARTICLE_PRESET_SPARKS,    /**< A spray of streaks, as from a grinder. */
    COP_PARTICLE_PRESET_RAIN,      /**< It falls about 800 units, from a line that is 1,400 wide. */
    COP_PARTICLE_PRESET_SNOW,      /**< Likewise, but slowly. */
    COP_PARTICLE_PRESET_CONFETTI,  /**< One burst. */
    COP_PARTICLE_PRESET_BUBBLES,   /**< They rise from a line that is 90 wide. */
    COP_PARTICLE_PRESET_SPARKLE,   /**< Golden stars, in a circle that is 140 wide. */
    COP_PARTICLE_PRESET_VORTEX,    /**< A spiral that draws inward. */
    COP_PARTICLE_PRESET_TRAIL,     /**< For an emitter that moves. */
} cop_particle_preset;

/** A preset's settings, to start your own from. What is no preset gives zeros. */
COP_API cop_particle_settings cop_particle_preset_settings(cop_particle_preset preset);

/** Give at most one of `file`, `preset` and `settings`. The picture and the placing are as in cop_sprite_def. */
typedef struct cop_emitter_def {
    const char *file; /**< A .plist or .pex, cached. The place on the screen that it holds is not used. */
    cop_particle_preset preset;
    const cop_particle_settings *settings; /**< They are copied. */
    const char *image;                     /**< This and the next four can name a picture to use instead. */
    cop_texture texture;
    const char *sheet_file;
    cop_sheet sheet;
    const char *frame;
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint;
    const char *name;
    bool hidden;

    bool stopped;           /**< Wait for cop_emitter_start() or cop_emitter_burst(). */
    float prewarm;          /**< Begin as if it had run for this many seconds. */
    uint64_t seed;          /**< Default: the next from the engine's seed. */
    bool destroy_when_done; /**< After `on_finish`, unless that sets it going again. */
    cop_node_fn on_finish;  /**< Each time that it has stopped emitting and the last particle has gone. */
    void *user;
    cop_drop_fn drop;
} cop_emitter_def;

/** Fails if the file or the settings are bad. A bad picture is reported, and shows as the placeholder. */
COP_API cop_node cop_emitter_create(cop_node parent, const cop_emitter_def *def);

/** The settings in use, with their defaults filled in. */
COP_API cop_particle_settings cop_emitter_settings(cop_node node);
/** Living particles keep what they were born with, but for gravity, drag, `aspect`, `aligned`, `fade_in`, the blend
 *  mode and the picture. A change of `space` or `motion` clears them. */
COP_API bool cop_emitter_set_settings(cop_node node, const cop_particle_settings *settings);
/** Changes only the rate: for a throttle. */
COP_API bool cop_emitter_set_rate(cop_node node, float rate);
COP_API float cop_emitter_rate(cop_node node);
/** A new handle, to be released, for the particles' picture. */
COP_API cop_texture cop_emitter_texture(cop_node node);

/** Begins the duration and the bursts again, unless it is emitting already. */
COP_API void cop_emitter_start(cop_node node);
/** Stops emitting. The living particles live on. */
COP_API void cop_emitter_stop(cop_node node);
/** Removes the living particles. */
COP_API void cop_emitter_clear(cop_node node);
/** Emits that many now, where the emitter is, even if it is stopped. */
COP_API bool cop_emitter_burst(cop_node node, int32_t count);
/** Runs it for that long, now, on top of the frames' time. `on_finish` waits for the next frame. */
COP_API bool cop_emitter_advance(cop_node node, float seconds);
/** Call it after a teleport, so that no particles are strewn along the way. */
COP_API void cop_emitter_break_trail(cop_node node);

/** False once it is stopped or its duration is over, even while particles live. */
COP_API bool cop_emitter_is_emitting(cop_node node);
/** How many particles live. */
COP_API int32_t cop_emitter_particle_count(cop_node node);
/** The upright bounds of the living particles, in the world, or zeros. It looks at each of them. */
COP_API cop_rect cop_emitter_world_bounds(cop_node node);

COP_END_C
#endif
