/* Reads the command line. An option's value follows it, or is joined to it by "=". */
#include "options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "messages.h"

#define MAX_TIME 3600.0
#define MAX_FONT_SIZE 1024.0

typedef enum option_id { OUTPUT, HIDE_LAYER, FRAME, ANIMATION, TEXT, FONT_SIZE, TIME, FOR_ENGINE } option_id;

typedef struct option {
    const char *name;
    option_id id;
    bool has_value;
} option;

static const option table[] = {
    {"-o", OUTPUT, true},
    {"--output", OUTPUT, true},
    {"--hide-layer", HIDE_LAYER, true},
    {"--frame", FRAME, true},
    {"--animation", ANIMATION, true},
    {"--text", TEXT, true},
    {"--font-size", FONT_SIZE, true},
    {"--time", TIME, true},
    {"--headless", FOR_ENGINE, false},
    {"--no-render", FOR_ENGINE, false},
    {"--stats", FOR_ENGINE, false},
    {"--inspect", FOR_ENGINE, false},
    {"--strict", FOR_ENGINE, false},
    {"--frames", FOR_ENGINE, true},
    {"--seed", FOR_ENGINE, true},
    {"--size", FOR_ENGINE, true},
    {"--loop", FOR_ENGINE, true},
    {"--screenshot", FOR_ENGINE, true},
    {"--stats-json", FOR_ENGINE, true},
    {"--record", FOR_ENGINE, true},
    {"--replay", FOR_ENGINE, true},
    {"--trace", FOR_ENGINE, true},
    {"--lose-context-at", FOR_ENGINE, true},
};

static const char *const verbs[] = {
    [VERB_NEW] = "new", [VERB_VIEW] = "view", [VERB_INFO] = "info", [VERB_RENDER] = "render", [VERB_HELP] = "help"};

void print_help(void) {
    puts("Usage: copra new DIR\n"
         "       copra view FILE [OPTIONS]\n"
         "       copra info FILE\n"
         "       copra render FILE -o OUT.png [OPTIONS]\n"
         "\n"
         "FILE is an image, a sprite sheet, a Tiled map, a font, a particle emitter or a sound.\n"
         "\n"
         "  new                   write a small game to start from, into a new or empty folder\n"
         "  view                  show it in a window, and again whenever it is saved\n"
         "  info                  print what was understood, as JSON\n"
         "  render                draw it with no display, on a transparent ground, unscaled\n"
         "\n"
         "Options:\n"
         "  -o, --output FILE     the PNG that render writes\n"
         "  --hide-layer NAME     of a map; give it once for each layer\n"
         "  --frame NAME          one frame of a sheet, upright and untrimmed\n"
         "  --animation NAME      one animation of a sheet\n"
         "  --text STRING         what to set in a font\n"
         "  --font-size PIXELS    default: a bitmap font's own size, or else 24\n"
         "  --time SECONDS        how far render advances emitters and animations;\n"
         "                        default: 1 for an emitter, or else 0\n"
         "  -h, --help            print this\n"
         "  --version             print the version\n"
         "\n"
         "view also takes a game's standard flags, such as --size WxH and --screenshot FILE.\n"
         "The status is 0 for success, 1 if the file or folder cannot be used, and 2 for a mistake in the arguments.");
}

static bool read_number(const option *given, const char *text, double low, double high, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    return (end > text && *end == '\0' && *number >= low && *number <= high) ||
           complain("%s needs a number from %g to %g, such as 1.5, and not \"%s\"", given->name, low, high, text);
}

static bool apply(options *chosen, const option *given, const char *value) {
    double size = 0;
    switch (given->id) {
    case OUTPUT: chosen->output = value; break;
    case HIDE_LAYER: chosen->hidden_layers[chosen->hidden_layer_count++] = value; break;
    case FRAME: chosen->frame = value; break;
    case ANIMATION: chosen->animation = value; break;
    case TEXT: chosen->text = value; break;
    case FONT_SIZE:
        if (!read_number(given, value, 1, MAX_FONT_SIZE, &size)) {
            return false;
        }
        chosen->font_size = (float)size;
        break;
    case TIME: chosen->has_time = true; return read_number(given, value, 0, MAX_TIME, &chosen->time);
    case FOR_ENGINE: break;
    }
    return true;
}

static bool suits_verb(const option *given, verb chosen) {
    if (given->id == FOR_ENGINE) {
        return chosen == VERB_VIEW;
    }
    return chosen == VERB_RENDER || (chosen == VERB_VIEW && given->id != OUTPUT && given->id != TIME);
}

/* Steps `*index` past the option's value, if that is an argument of its own. */
static bool read_option(options *chosen, int argc, char **argv, int *index) {
    int first = *index;
    size_t length = strcspn(argv[first], "=");
    const option *given = NULL;
    for (size_t i = 0; i < sizeof table / sizeof table[0]; i++) {
        if (strlen(table[i].name) == length && strncmp(table[i].name, argv[first], length) == 0) {
            given = &table[i];
        }
    }
    if (!given) {
        return complain("there is no option \"%s\"; see copra --help", argv[first]);
    }
    if (!suits_verb(given, chosen->verb)) {
        return chosen->verb ? complain("%s is not an option of \"%s\"", given->name, verbs[chosen->verb])
                            : complain("say view, info or render before %s", given->name);
    }
    const char *value = argv[first][length] == '=' ? argv[first] + length + 1 : NULL;
    if (given->has_value && !value) {
        if (first + 1 == argc) {
            return complain("%s needs a value", given->name);
        }
        value = argv[++*index];
    }
    for (int i = first; given->id == FOR_ENGINE && i <= *index; i++) {
        chosen->engine_arguments[chosen->engine_argument_count++] = argv[i];
    }
    return apply(chosen, given, value ? value : "");
}

static bool read_word(options *chosen, const char *word) {
    if (chosen->file) {
        return complain("give one %s, and not both \"%s\" and \"%s\"", chosen->verb == VERB_NEW ? "folder" : "file",
                        chosen->file, word);
    }
    if (chosen->verb != VERB_NONE) {
        chosen->file = word;
        return true;
    }
    for (int each = VERB_NEW; each <= VERB_HELP; each++) {
        if (strcmp(word, verbs[each]) == 0) {
            chosen->verb = (verb)each;
            return true;
        }
    }
    return complain("there is no command \"%s\"; say new, view, info or render, or see copra --help", word);
}

static bool check_whole(const options *chosen) {
    if (chosen->verb == VERB_NONE) {
        return complain("say new and a folder, or view, info or render and a file; see copra --help");
    }
    if (chosen->verb == VERB_NEW && (!chosen->file || chosen->file[0] == '\0')) {
        return complain("new needs a folder to write the game in");
    }
    if (chosen->verb != VERB_HELP && !chosen->file) {
        return complain("%s needs a file", verbs[chosen->verb]);
    }
    if (chosen->verb == VERB_RENDER && (!chosen->output || chosen->output[0] == '\0')) {
        return complain("render needs a picture to write: -o OUT.png");
    }
    return !chosen->frame || !chosen->animation || complain("give only one of --frame and --animation");
}

bool options_read(options *chosen, int argc, char **argv) {
    *chosen = (options){
        .hidden_layers = (const char **)calloc((size_t)argc + 1, sizeof(const char *)),
        .engine_arguments = (char **)calloc((size_t)argc + 2, sizeof(char *)),
    };
    if (!chosen->hidden_layers || !chosen->engine_arguments) {
        return complain("out of memory");
    }
    chosen->engine_arguments[chosen->engine_argument_count++] = argv[0];
    bool only_words = false;
    for (int i = 1; i < argc; i++) {
        bool is_word = only_words || argv[i][0] != '-';
        if (!is_word && strcmp(argv[i], "--") == 0) {
            only_words = true;
        } else if (!is_word && (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)) {
            chosen->verb = VERB_HELP;
            return true;
        } else if (!is_word && strcmp(argv[i], "--version") == 0) {
            chosen->verb = VERB_VERSION;
            return true;
        } else if (!(is_word ? read_word(chosen, argv[i]) : read_option(chosen, argc, argv, &i))) {
            return false;
        }
    }
    return check_whole(chosen);
}

void options_free(options *chosen) {
    free((void *)chosen->hidden_layers);
    free((void *)chosen->engine_arguments);
}
