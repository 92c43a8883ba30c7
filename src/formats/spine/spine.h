/* Skeletons from Spine's JSON, 3.8 to 4.2, as plain structs that are the same for every version.
 *
 * Spine has y up and anticlockwise angles. The reader mirrors all of it, so here y is down and angles are clockwise
 * degrees, as in the rest of the engine. Lengths are in the skeleton's units, whatever the atlas's scale.
 *
 * All that an animation can change lies in two flat arrays: *values*, which are floats and can be blended, and
 * *switches*, which are whole numbers and cannot. A timeline names its place in one of them. */
#ifndef COP_FORMATS_SPINE_SPINE_H
#define COP_FORMATS_SPINE_SPINE_H

#include <copra/node.h>

#include "formats/sheet/sheet.h"

enum {
    COP_MAX_SPINE_BONES = 4096,
    COP_MAX_SPINE_SLOTS = 4096,
    COP_MAX_SPINE_CONSTRAINTS = 1024,
    COP_MAX_SPINE_NAMES = 1 << 16,    /* Of skins, attachments, events and animations, each. */
    COP_MAX_SPINE_VERTICES = 1 << 15, /* In one attachment. */
    COP_MAX_SPINE_NUMBERS = 1 << 25,  /* In all the curves, draw orders and sequences, once they are written out. */
};

/* Bones */

/* What a bone takes from its parent, besides its position. */
typedef enum cop_spine_inherit {
    COP_SPINE_INHERIT_ALL,
    COP_SPINE_INHERIT_ONLY_TRANSLATION,
    COP_SPINE_INHERIT_NO_ROTATION_OR_REFLECTION,
    COP_SPINE_INHERIT_NO_SCALE,
    COP_SPINE_INHERIT_NO_SCALE_OR_REFLECTION,
} cop_spine_inherit;

/* A bone's values. The shears turn its x axis and its y axis further, each by itself. */
typedef enum cop_spine_bone_value {
    COP_SPINE_ROTATION,
    COP_SPINE_X,
    COP_SPINE_Y,
    COP_SPINE_SCALE_X,
    COP_SPINE_SCALE_Y,
    COP_SPINE_SHEAR_X,
    COP_SPINE_SHEAR_Y,
    COP_SPINE_BONE_VALUES,
} cop_spine_bone_value;

typedef struct cop_spine_bone {
    const char *name;
    int32_t parent; /* A lower index, or -1. */
    float length;
    bool needs_skin; /* It is active only while a skin that lists it is worn. */
} cop_spine_bone;

/* Slots and attachments */

/* A slot's values, from 0 to 1 and not premultiplied. A curve may take them a little beyond. */
enum { COP_SPINE_LIGHT = 0, COP_SPINE_ALPHA = 3, COP_SPINE_DARK = 4, COP_SPINE_SLOT_VALUES = 7 };

/* A *placeholder* is a name in a slot, for which each skin may have an attachment. They are numbered through the whole
 * skeleton. Slots and timelines choose placeholders, so they need not know the skin. */
typedef struct cop_spine_slot {
    const char *name;
    int32_t bone;
    cop_blend blend;
    bool has_dark; /* Its second colour tints the dark parts of its image. */
    cop_names placeholders;
    uint32_t first_deform, deform_count; /* Its room among a pose's deforms. */
} cop_spine_slot;

typedef struct cop_spine_placeholder {
    const char *name;
    int32_t slot;
} cop_spine_placeholder;

typedef enum cop_spine_attachment_type {
    COP_SPINE_REGION,
    COP_SPINE_MESH, /* A linked mesh is one too, and shares the arrays of its source. */
    COP_SPINE_BOUNDING_BOX,
    COP_SPINE_CLIPPING,
    COP_SPINE_PATH,
    COP_SPINE_POINT,
} cop_spine_attachment_type;

/* One bone's share in a weighted vertex. */
typedef struct cop_spine_weight {
    cop_vec2 position; /* In that bone's space. */
    float weight;
    uint16_t bone;
    uint16_t is_last; /* Of its vertex. */
} cop_spine_weight;

typedef struct cop_spine_attachment {
    const char *name; /* Its own, or else its placeholder's. */
    cop_spine_attachment_type type;
    int32_t slot;
    int32_t keyed_as; /* The attachment whose deform and sequence keys it follows: itself, or a linked mesh's source. */

    /* A region has 4 vertices: the top left, top right, bottom right and bottom left of what trimming has left of its
     * image, and `positions` has those 4 for each image. A point has 2: itself, and one unit along its direction. A
     * path has 3 for each knot: the handle before it, the knot, and the handle after it. */
    uint32_t vertex_count;
    const cop_vec2 *positions;       /* In the space of the slot's bone. Null if it is weighted. */
    const cop_spine_weight *weights; /* Vertex after vertex. */
    uint32_t weight_count;
    const uint16_t *bones; /* Those that the weights name, each once. */
    uint32_t bone_count;

    /* Regions and meshes. */
    cop_color color;       /* Literal, and not premultiplied. */
    const int32_t *frames; /* In the atlas, for each image. Only a sequence has more than one. */
    uint32_t image_count, setup_image;
    /* Meshes. Each vertex's place in the upright image before it was trimmed, from 0 to 1 and from the top left. */
    const cop_vec2 *uvs;
    const uint16_t *indices; /* Three for each triangle. */
    uint32_t index_count;

    int32_t end_slot; /* Clipping goes on through this slot, or with -1 to the end. */

    /* Paths. */
    bool closed, constant_speed;
    const float *lengths; /* From the start to the end of each curve, in the setup pose. */
} cop_spine_attachment;

typedef struct cop_spine_skin_entry {
    int32_t placeholder, attachment;
} cop_spine_skin_entry;

typedef struct cop_spine_skin {
    const char *name;
    const cop_spine_skin_entry *entries;
    const uint16_t *bones, *constraints; /* Those that it makes active. */
    uint32_t entry_count, bone_count, constraint_count;
} cop_spine_skin;

/* Constraints */

typedef enum cop_spine_constraint_type {
    COP_SPINE_IK_CONSTRAINT,
    COP_SPINE_TRANSFORM_CONSTRAINT,
    COP_SPINE_PATH_CONSTRAINT,
    COP_SPINE_CONSTRAINT_TYPES,
} cop_spine_constraint_type;

/* A constraint's values. IK has the first mix and the softness, and a path has three mixes, a position and a spacing.
 */
typedef enum cop_spine_constraint_value {
    COP_SPINE_MIX_ROTATION,
    COP_SPINE_MIX_X,
    COP_SPINE_MIX_Y,
    COP_SPINE_MIX_SCALE_X,
    COP_SPINE_MIX_SCALE_Y,
    COP_SPINE_MIX_SHEAR_Y,
    COP_SPINE_SOFTNESS,
    COP_SPINE_POSITION,
    COP_SPINE_SPACING,
    COP_SPINE_CONSTRAINT_VALUES,
} cop_spine_constraint_value;

/* The bits of an IK constraint's switch. */
enum { COP_SPINE_BEND_CLOCKWISE = 1, COP_SPINE_COMPRESS = 2, COP_SPINE_STRETCH = 4 };

typedef enum cop_spine_spacing {
    COP_SPINE_SPACING_LENGTH,
    COP_SPINE_SPACING_FIXED,
    COP_SPINE_SPACING_PERCENT,
    COP_SPINE_SPACING_PROPORTIONAL,
} cop_spine_spacing;

typedef enum cop_spine_turning {
    COP_SPINE_TURNING_TANGENT,
    COP_SPINE_TURNING_CHAIN,
    COP_SPINE_TURNING_CHAIN_SCALE,
} cop_spine_turning;

typedef struct cop_spine_constraint {
    const char *name;
    cop_spine_constraint_type type;
    const uint16_t *bones;
    uint32_t bone_count;
    int32_t target; /* A bone, or for a path its slot. */
    bool needs_skin;
    bool uniform;                         /* IK that scales a bone scales its y too. */
    bool local, relative;                 /* Transform. */
    float offsets[COP_SPINE_BONE_VALUES]; /* Transform. A path has the rotation. */
    bool position_is_fraction;            /* Path, as are the next two. */
    cop_spine_spacing spacing;
    cop_spine_turning turning;
} cop_spine_constraint;

/* Animations. A timeline has no effect before its first key, and holds its last. */

/* An event as it is defined, or one of its keys. */
typedef struct cop_spine_event {
    const char *name;
    float time;
    int32_t integer;
    float number;
    const char *text, *audio; /* Or "". */
    float volume, balance;
} cop_spine_event;

typedef struct cop_spine_point {
    float time, value;
} cop_spine_point;

/* Straight lines between points, whose times never fall. The reader has cut curved keys into those. Where two points
 * have one time, the later one counts. */
typedef struct cop_spine_curve {
    const cop_spine_point *points;
    uint32_t count;
    uint32_t place; /* Among the values. The points hold the value itself, with the setup pose worked in. */
} cop_spine_curve;

/* Every kind of key below starts with its time. */
typedef struct cop_spine_switch_key {
    float time;
    int32_t value;
} cop_spine_switch_key;

typedef struct cop_spine_switch_timeline {
    const cop_spine_switch_key *keys;
    uint32_t count;
    uint32_t place; /* Among the switches. */
} cop_spine_switch_timeline;

/* A deform has an x and a y to add to each of an attachment's positions, or of its weights. */
typedef struct cop_spine_deform_key {
    float time;
    uint32_t first, count; /* The floats outside of these are zero. */
    const float *offsets;
} cop_spine_deform_key;

typedef struct cop_spine_deform_timeline {
    const cop_spine_deform_key *keys;
    uint32_t count;
    int32_t attachment;
    cop_spine_curve progress; /* From 0 at each key to 1 at the next. */
} cop_spine_deform_timeline;

typedef enum cop_spine_sequence_mode {
    COP_SPINE_HOLD,
    COP_SPINE_ONCE,
    COP_SPINE_LOOP,
    COP_SPINE_PING_PONG,
    COP_SPINE_ONCE_REVERSE,
    COP_SPINE_LOOP_REVERSE,
    COP_SPINE_PING_PONG_REVERSE,
} cop_spine_sequence_mode;

typedef struct cop_spine_sequence_key {
    float time;
    cop_spine_sequence_mode mode;
    uint32_t image;
    float delay; /* Seconds for each image. */
} cop_spine_sequence_key;

typedef struct cop_spine_sequence_timeline {
    const cop_spine_sequence_key *keys;
    uint32_t count;
    int32_t attachment;
} cop_spine_sequence_timeline;

typedef struct cop_spine_order_key {
    float time;
    const uint16_t *slots; /* All of them, the hindmost first. */
} cop_spine_order_key;

typedef struct cop_spine_animation {
    const char *name;
    float duration;
    const cop_spine_curve *curves;
    const cop_spine_switch_timeline *switches;
    const cop_spine_deform_timeline *deforms;
    const cop_spine_sequence_timeline *sequences;
    const cop_spine_order_key *orders;
    const cop_spine_event *events;
    uint32_t curve_count, switch_count, deform_count, sequence_count, order_count, event_count;
} cop_spine_animation;

/* The whole */

/* The arrays and strings are in the reading's `kept`. */
typedef struct cop_spine_data {
    const char *version;    /* As in the file: "4.2.22". */
    const char *problem;    /* What the file has that is left out, such as physics constraints, or "". */
    cop_rect bounds;        /* Of the setup pose, as the editor measured it. Zeros if the file does not say. */
    const char *atlas_path; /* Or "", if no attachment has an image. The atlas is then zeroed. */
    cop_sheet_data atlas;

    cop_spine_bone *bones;
    cop_spine_slot *slots;
    cop_spine_placeholder *placeholders;
    cop_spine_attachment *attachments;
    cop_spine_skin *skins;
    cop_spine_constraint *constraints; /* In the order in which they are applied. */
    cop_spine_event *events;
    cop_spine_animation *animations;
    uint32_t bone_count, slot_count, placeholder_count, attachment_count, skin_count, constraint_count, event_count,
        animation_count;
    int32_t default_skin; /* The one that lies under every other, or -1. */
    cop_names bone_names, slot_names, skin_names, event_names, animation_names;
    cop_names constraint_names[COP_SPINE_CONSTRAINT_TYPES];

    /* The setup pose. The functions below give the places in it. */
    float *values;
    int32_t *switches;
    uint16_t *order;
    uint32_t value_count, switch_count;
    uint32_t bone_stride; /* The number of bones, rounded up to whole SIMD lanes. */

    uint32_t deform_count;  /* The floats that all the slots need for deforms. */
    uint32_t most_vertices; /* In any one attachment. */
} cop_spine_data;

/* Reads a skeleton and its atlas. With a null `atlas_path` it looks beside the file, under the names that Spine gives.
 * `data` comes zeroed, and is to be freed whether or not this succeeds. */
bool cop_spine_read(cop_reading *reading, const cop_file *file, const char *atlas_path, cop_spine_data *data);
/* Frees the atlas's arrays too. Call it while `kept` still lives. */
void cop_spine_data_free(const cop_core *core, cop_spine_data *data);

/* Why a skeleton's file of that name cannot be read, such as a binary one. Null if its name says nothing. */
const char *cop_spine_refusal(const char *path);

/* How many floats a whole deform of the attachment has. */
static inline uint32_t cop_spine_deform_size(const cop_spine_attachment *attachment) {
    return 2 * (attachment->weights ? attachment->weight_count : attachment->vertex_count);
}

/* Places among the values. One value of all the bones lies together, and the rotations come first. */

static inline uint32_t cop_spine_bone_place(const cop_spine_data *data, uint32_t bone, cop_spine_bone_value value) {
    return (uint32_t)value * data->bone_stride + bone;
}

/* The first of a slot's values. */
static inline uint32_t cop_spine_slot_place(const cop_spine_data *data, uint32_t slot) {
    return COP_SPINE_BONE_VALUES * data->bone_stride + COP_SPINE_SLOT_VALUES * slot;
}

/* The first of a constraint's values. */
static inline uint32_t cop_spine_constraint_place(const cop_spine_data *data, uint32_t constraint) {
    return cop_spine_slot_place(data, data->slot_count) + COP_SPINE_CONSTRAINT_VALUES * constraint;
}

/* Places among the switches. A bone's cop_spine_inherit is at the bone's own index. */

/* The slot's placeholder, or -1 to show nothing. */
static inline uint32_t cop_spine_slot_switch(const cop_spine_data *data, uint32_t slot) {
    return data->bone_count + slot;
}

static inline uint32_t cop_spine_constraint_switch(const cop_spine_data *data, uint32_t constraint) {
    return data->bone_count + data->slot_count + constraint;
}

#endif
