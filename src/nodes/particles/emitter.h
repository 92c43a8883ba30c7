/* What the parts of an emitter share. */
#ifndef COP_NODES_PARTICLES_EMITTER_H
#define COP_NODES_PARTICLES_EMITTER_H

#include "assets/asset.h"
#include "formats/emitter.h"
#include "nodes/particles/emission.h"
#include "scene/spot.h"

typedef struct cop_emitter {
    cop_emission emission;
    cop_node node; /* Null while it is being made. */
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
} cop_emitter;

/* Its data is a cop_emitter_file. */
extern const cop_asset_kind cop_emitter_kind;

/* One of the engine's own pictures, which may have no holder yet. Null if memory ran out. */
cop_image *cop_particle_picture_image(cop_images *images, cop_particle_picture picture);

/* Null, with an error, for a node that is stale or of another kind. */
cop_emitter *cop_emitter_require(cop_node node, const char *call, cop_spot *spot);
bool cop_emitter_check_seconds(cop_core *core, float seconds, const char *call);
/* From the emitter's space to its particles'. The world is that of the scene, which a transition may be moving, or of
 * the camera that the emitter is under. */
cop_transform cop_emitter_place(cop_spot spot, cop_particle_space space, bool as_drawn);
/* The settings have been settled. Returns false, and changes nothing that shows, if memory ran out. */
bool cop_emitter_apply(cop_emitter *self, const cop_particle_settings *settings);
/* Returns false if memory ran out. */
bool cop_emitter_run(cop_emitter *self, cop_spot spot, float seconds);

#endif
