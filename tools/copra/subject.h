/* The subject: the file that the command was given, loaded into an engine. Each kind of file has a handler. */
#ifndef COMMAND_SUBJECT_H
#define COMMAND_SUBJECT_H

#include "json.h"
#include "messages.h"
#include "options.h"

typedef struct subject {
    const options *chosen;
    const struct handler *handler;
    cop_engine engine;
    bool is_rehearsal; /* It will be loaded again, so warnings can wait. */
    bool failed;       /* Its handler could not load it, and has complained. */
    cop_map_world world;
    char level[512]; /* The name of the world's level that is shown, or "" for all. */
    union {
        cop_texture texture;
        cop_sheet sheet;
        cop_map map;
        cop_font font;
        cop_node emitter;
        cop_sound sound;
        cop_skeleton skeleton;
    };
    char animation[512], skin[512]; /* Of a skeleton, or "". The skin is one that the viewer has stepped to. */
} subject;

/* A failure is either an error of the engine's, or a complaint and false. */
typedef struct handler {
    cop_file_type kind;
    const char *noun;
    void (*load)(subject *self);
    void (*describe)(const subject *self, cop_json_writer *out);
    /* Makes nodes that show it, one unit to a pixel, and gives the part of their parent's space to draw. */
    bool (*stage)(const subject *self, cop_node parent, cop_rect *canvas);
    double usual_time;   /* The default for --time. */
    bool is_set_to_time; /* `stage` goes straight to that time, so no frames need pass. */
    bool is_smooth;      /* Its images are turned and bent, so they are filtered. */
} handler;

extern const handler image_handler, sheet_handler, map_handler, font_handler, emitter_handler, sound_handler;

extern const handler world_handler, level_handler;

void describe_map(const subject *self, cop_json_writer *out);
/* Paths in them are written from the folder of `path`. */
void describe_map_properties(const char *path, cop_map_properties properties, cop_json_writer *out);
/* As a handler's `stage`, for the map that `def` names. */
bool stage_map(const subject *self, cop_tilemap_def def, cop_node parent, cop_rect *canvas);
/* For each name of --hide-layer that is in none of those maps. */
void warn_of_absent_layers(const subject *self, const cop_map_level *levels, size_t count);
/* Chooses a later or an earlier level of a world. */
void step_through_levels(subject *self, int by);

extern const handler skeleton_handler;

void step_through_animations(subject *self, int by);
void step_through_skins(subject *self);

/* These three have said why if they fail. */
bool subject_load(subject *self, cop_engine engine, const options *chosen);
bool subject_stage(const subject *self, cop_node parent, cop_rect *canvas);

/* Loads and stages the file in an engine of its own with no display, to learn whether it can be, and how to draw it. */
bool subject_rehearse(const options *chosen, cop_rect *canvas, cop_filter *filter);
/* The moment to draw, in seconds. */
double subject_time(const subject *self);

/* An engine that prints its errors, with an empty scene. */
cop_engine create_engine(cop_engine_def def);
const char *blend_name(cop_blend blend);

/* Each returns the command's status. */
int run_info(const options *chosen);
int run_render(const options *chosen);
int run_view(const options *chosen);

#endif
