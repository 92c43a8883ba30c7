/* The command line. */
#ifndef COMMAND_OPTIONS_H
#define COMMAND_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>

enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_USAGE };

typedef enum verb {
    VERB_NONE,
    VERB_NEW,
    VERB_RUN,
    VERB_BUNDLE,
    VERB_VIEW,
    VERB_INFO,
    VERB_RENDER,
    VERB_SHRINK,
    VERB_HELP,
    VERB_VERSION
} verb;

/* The strings are the arguments' own, and null where an option was not given. */
typedef struct options {
    verb verb;
    const char *file; /* For "new" and "bundle", a folder. For "run", a game. */
    bool in_lua, only_stubs;
    const char *output;
    const char *platform, *title, *orientation;
    const char *level;
    const char *frame, *animation, *text;
    float font_size; /* 0 for the font's own. */
    bool has_time;
    double time;
    const char **hidden_layers;
    size_t hidden_layer_count;
    const char **skins;
    size_t skin_count;
    const char *atlas;
    bool only_pose;
    char **engine_arguments; /* For cop_app_run(): the program's name, the standard flags and a game's own. */
    int engine_argument_count;
    char **command; /* For "shrink": the game and its arguments. */
    size_t command_count;
    double hang_after; /* 0 for the default. */
} options;

/* Says what is wrong if it fails. Either way, free the options. */
bool options_read(options *chosen, int argc, char **argv);
void options_free(options *chosen);
void print_help(void);

int run_new(const options *chosen);
int run_bundle(const options *chosen);
int run_shrink(const options *chosen);

#endif
