/* What the parts of the Spine reader share. Each part reads on after a failure, with values that are safe to use. */
#ifndef COP_FORMATS_SPINE_PARSER_H
#define COP_FORMATS_SPINE_PARSER_H

#include "formats/document.h"
#include "formats/spine/spine.h"

typedef struct cop_spine_parser {
    cop_reading *reading;
    cop_spine_data *data;
    const char *path;
    bool is_version_3;
    uint64_t numbers;                  /* So far, against COP_MAX_SPINE_NUMBERS. */
    const cop_value **sources;         /* What each attachment was read from. */
    uint32_t *last_users;              /* For each bone, one more than the last attachment that had a weight for it. */
    COP_ARRAY(cop_spine_point) points; /* Of the curve that is being made. */
} cop_spine_parser;

typedef struct cop_spine_numbers {
    const double *items;
    uint32_t count;
} cop_spine_numbers;

/* fields.c */

/* The child of that name if it is an array, or an object. Null if it is absent or, with a failure, something else. */
const cop_value *cop_spine_array(const cop_value *parent, const char *name);
const cop_value *cop_spine_object(const cop_value *parent, const char *name);
/* How many children it has. More than `limit` of `things` is a failure, and gives 0. */
uint32_t cop_spine_count(const cop_value *parent, uint32_t limit, const char *things);
/* These two refuse a number so large that sums of it could overflow. */
float cop_spine_float(const cop_value *parent, const char *name, float fallback);
cop_spine_numbers cop_spine_number_list(const cop_value *list);
/* The index of the word among `words`, which end with a null. 0 if it is absent. */
int32_t cop_spine_word(const cop_value *value, const char *const *words);
/* "rrggbb" or "rrggbbaa" as four floats. They are all 1 if it is absent. */
void cop_spine_color(const cop_value *value, float channels[4]);
cop_spine_inherit cop_spine_inherit_of(const cop_value *value);

/* Keeps a copy of the name, and gives that. A name that is taken is a failure at `where`. */
const char *cop_spine_define(cop_spine_parser *self, cop_names *names, const cop_value *where, const char *name,
                             uint32_t index);
/* The index of the `thing` that the value's text names, or its key. -1 and a failure if there is none. */
int32_t cop_spine_find(const cop_names *names, const cop_value *value, const char *thing);
int32_t cop_spine_find_key(const cop_names *names, const cop_value *value, const char *thing);
/* Writes the index for each name in an array, and returns how many. */
uint32_t cop_spine_find_all(const cop_names *names, const cop_value *list, const char *thing, uint16_t *indices);
/* Counts numbers that the reader writes out against their limit. */
bool cop_spine_spend(cop_spine_parser *self, const cop_value *where, uint64_t numbers);

/* constraints.c */

/* As the file has them, in the order of cop_spine_constraint_type. */
extern const char *const cop_spine_constraint_keys[COP_SPINE_CONSTRAINT_TYPES];
extern const char *const cop_spine_constraint_nouns[COP_SPINE_CONSTRAINT_TYPES];

bool cop_spine_read_constraints(cop_spine_parser *self, const cop_value *root);
/* The six mixes of a transform or path constraint, or of a key for one. */
void cop_spine_read_mixes(const cop_spine_parser *self, const cop_value *object, float *mixes);
int32_t cop_spine_read_ik_switch(const cop_value *object);

/* skins.c, attachments.c and images.c */

bool cop_spine_read_skins(cop_spine_parser *self, const cop_value *skins);
/* Each gives -1 if there is none. */
int32_t cop_spine_find_placeholder(const cop_spine_data *data, int32_t slot, const char *name);
int32_t cop_spine_find_attachment(const cop_spine_data *data, int32_t skin, int32_t slot, const char *name);
/* All but its images, and for a linked mesh, what it shares. */
void cop_spine_read_attachment(cop_spine_parser *self, uint32_t index);
bool cop_spine_is_linked_mesh(const cop_value *source);
/* Reads the atlas, and finds each attachment's images in it. */
void cop_spine_read_images(cop_spine_parser *self, const char *atlas_path);

/* curves.c */

/* A key for both of a slot's colours has the most. */
typedef struct cop_spine_key_numbers {
    float channels[COP_SPINE_SLOT_VALUES];
} cop_spine_key_numbers;

/* One of the numbers that a timeline keys. It becomes `base` + `factor` * what the file has. */
typedef struct cop_spine_channel {
    uint32_t index; /* Among the timeline's numbers. */
    float base, factor;
    bool turns_shorter_way;
    bool is_progress; /* It has no numbers, and goes from 0 at each key to 1 at the next. */
} cop_spine_channel;

/* A timeline's keys, with their times and numbers. */
typedef struct cop_spine_keys {
    const cop_value *list;
    uint32_t count;
    float *times;
    cop_spine_key_numbers *numbers; /* Zeros, for the caller to fill in. */
} cop_spine_keys;

cop_spine_curve cop_spine_make_curve(cop_spine_parser *self, const cop_spine_keys *keys, cop_spine_channel channel);

/* animations.c and slot_keys.c */

/* The animation that is being read. The arrays are used again for the next. */
typedef struct cop_spine_draft {
    cop_spine_parser *parser;
    cop_spine_animation *animation;
    const cop_spine_animation **deformed_in; /* For each attachment, the last that had deform keys for it. */
    COP_ARRAY(float) times;
    COP_ARRAY(cop_spine_key_numbers) numbers;
    COP_ARRAY(cop_spine_curve) curves;
    COP_ARRAY(cop_spine_switch_timeline) switches;
    COP_ARRAY(cop_spine_deform_timeline) deforms;
    COP_ARRAY(cop_spine_sequence_timeline) sequences;
} cop_spine_draft;

bool cop_spine_read_animations(cop_spine_parser *self, const cop_value *animations);
/* Checks the keys' times, and makes the animation long enough for them. They last until the next are
 * opened. There are none once the reading has failed. */
cop_spine_keys cop_spine_open_keys(cop_spine_draft *draft, const cop_value *list);
/* Deforms and sequences, by skin, slot and attachment. Before 4.1 an attachment holds its deform keys directly. */
void cop_spine_read_attachment_keys(cop_spine_draft *draft, const cop_value *skins);
void cop_spine_read_order_keys(cop_spine_draft *draft, const cop_value *list);
/* What `value` leaves out stays as it is in `event`. */
void cop_spine_read_event(cop_spine_parser *self, const cop_value *value, cop_spine_event *event);

#endif
