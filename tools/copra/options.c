/* Reads the command line. An option's value follows it, or is joined to it by "=". */
#include "options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "messages.h"
#include "player/player.h"
#include "run/run.h"

#define MAX_TIME 3600.0
#define MAX_FONT_SIZE 1024.0

typedef enum option_id {
    OUTPUT,
    HIDE_LAYER,
    LEVEL,
    FRAME,
    ANIMATION,
    TEXT,
    FONT_SIZE,
    TIME,
    SKIN,
    ATLAS,
    POSE,
    LUA,
    STUBS,
    PLATFORM,
    TITLE,
    ORIENTATION,
    HANG_AFTER
} option_id;

typedef struct option {
    const char *name;
    option_id id;
    bool has_value;
} option;

static const option table[] = {
    {"-o", OUTPUT, true},
    {"--output", OUTPUT, true},
    {"--hide-layer", HIDE_LAYER, true},
    {"--level", LEVEL, true},
    {"--frame", FRAME, true},
    {"--animation", ANIMATION, true},
    {"--text", TEXT, true},
    {"--font-size", FONT_SIZE, true},
    {"--time", TIME, true},
    {"--skin", SKIN, true},
    {"--atlas", ATLAS, true},
    {"--pose", POSE, false},
    {"--lua", LUA, false},
    {"--stubs", STUBS, false},
    {"--for", PLATFORM, true},
    {"--title", TITLE, true},
    {"--orientation", ORIENTATION, true},
    {"--hang-after", HANG_AFTER, true},
};

static const char *const verbs[] = {
    [VERB_NEW] = "new",   [VERB_RUN] = "run",       [VERB_BUNDLE] = "bundle", [VERB_VIEW] = "view",
    [VERB_INFO] = "info", [VERB_RENDER] = "render", [VERB_SHRINK] = "shrink", [VERB_HELP] = "help"};

void print_help(void) {
    puts("Usage: copra new [--lua | --stubs] DIR\n"
         "       copra run [GAME] [FLAGS] [ARGUMENTS]\n"
         "       copra bundle [DIR] --for linux|windows|web [-o OUT] [OPTIONS]\n"
         "       copra shrink REPLAY -o OUT -- GAME [ARGUMENTS]\n"
         "       copra view FILE [OPTIONS]\n"
         "       copra info FILE [OPTIONS]\n"
         "       copra render FILE -o OUT.png [OPTIONS]\n"
         "\n"
         "GAME is a folder with a main.lua or a CMakeLists.txt, or a zip of a game in Lua.\n"
         "Default: the working folder.\n"
         "FILE is an image, a sprite sheet, a Tiled map or world, an LDtk project, a Spine skeleton,\n"
         "a font, a particle emitter or a sound.\n"
         "\n"
         "  new                   write a small game to start from, into a new or empty folder\n"
         "  run                   play a game, and go on with the new code whenever a source file is saved\n"
         "  bundle                make of a game in Lua a folder that is ready to ship\n"
         "  shrink                cut a replay that crashes, hangs or has an error down to a few steps;\n"
         "                        its GAME can also be an executable, or a command that runs one\n"
         "  view                  show it in a window, and again whenever it is saved\n"
         "  info                  print what was understood, as JSON\n"
         "  render                draw it with no display, on a transparent ground, unscaled\n"
         "\n"
         "Options:\n"
         "  --lua                 have new write the game in Lua, and not in C\n"
         "  --stubs               have new only write or renew the type stubs of a game in Lua\n"
         "  --target NAME         which program run plays, if a CMake project has several\n"
         "  --build-folder DIR    where run builds; default: GAME/build if you have configured it,\n"
         "                        or else GAME/.copra-run/build\n"
         "  -o, --output PATH     render's PNG, shrink's replay, or bundle's folder;\n"
         "                        default for bundle: DIR/bundle/TITLE-PLATFORM\n"
         "  --title TEXT          names the bundled program or page; default: the game's own\n"
         "  --orientation WAY     how a phone is held: landscape, portrait or any;\n"
         "                        default: the way of the game's design size\n"
         "  --hang-after SECONDS  how long a frame must take for shrink to call it a hang; default: 10\n"
         "  --hide-layer NAME     of a map or an .aseprite file; once for each layer\n"
         "  --level NAME          one level of a world, also for info; default: all of them\n"
         "  --frame NAME          one frame of a sheet, upright and untrimmed\n"
         "  --animation NAME      one animation of a sheet or a skeleton\n"
         "  --skin NAME           of a skeleton; give it once for each skin to wear\n"
         "  --atlas FILE          a skeleton's atlas; default: the one with its name\n"
         "  --pose                have info print where a skeleton's bones and slots are,\n"
         "                        with any --skin, --animation and --time\n"
         "  --text STRING         what to set in a font\n"
         "  --font-size PIXELS    default: a bitmap font's own size, or else 24\n"
         "  --time SECONDS        how far render advances emitters and animations;\n"
         "                        default: 1 for an emitter, or else 0\n"
         "  -h, --help            print this\n"
         "  --version             print the version\n"
         "\n"
         "run and view also take a game's standard flags, such as --size WxH and --screenshot FILE.\n"
         "copra run . --help lists them. Any other arguments after GAME are the game's own.\n"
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
    case LEVEL: chosen->level = value; break;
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
    case SKIN: chosen->skins[chosen->skin_count++] = value; break;
    case ATLAS: chosen->atlas = value; break;
    case POSE: chosen->only_pose = true; break;
    case HANG_AFTER: return read_number(given, value, 0.1, MAX_TIME, &chosen->hang_after);
    case STUBS: chosen->only_stubs = true; break;
    case LUA: chosen->in_lua = true; break;
    case PLATFORM: chosen->platform = value; break;
    case TITLE: chosen->title = value; break;
    case ORIENTATION:
        chosen->orientation = value;
        return strcmp(value, "landscape") == 0 || strcmp(value, "portrait") == 0 || strcmp(value, "any") == 0 ||
               complain("%s needs landscape, portrait or any, and not \"%s\"", given->name, value);
    }
    return true;
}

static bool suits_verb(const option *given, verb chosen) {
    if (given->id == LUA || given->id == STUBS) {
        return chosen == VERB_NEW;
    }
    if (given->id == PLATFORM || given->id == TITLE || given->id == ORIENTATION) {
        return chosen == VERB_BUNDLE;
    }
    if (given->id == OUTPUT) {
        return chosen == VERB_BUNDLE || chosen == VERB_RENDER || chosen == VERB_SHRINK;
    }
    if (given->id == LEVEL && chosen == VERB_INFO) {
        return true;
    }
    if (given->id == HANG_AFTER) {
        return chosen == VERB_SHRINK;
    }
    if (chosen == VERB_INFO || given->id == POSE) {
        return chosen == VERB_INFO && (given->id == POSE || given->id == ATLAS || given->id == SKIN ||
                                       given->id == ANIMATION || given->id == TIME);
    }
    return chosen == VERB_RENDER || (chosen == VERB_VIEW && given->id != TIME);
}

static bool refuse_for_verb(const options *chosen, const char *argument) {
    int length = (int)strcspn(argument, "=");
    return chosen->verb ? complain("%.*s is not an option of \"%s\"", length, argument, verbs[chosen->verb])
                        : complain("say a command, such as view or render, before %.*s", length, argument);
}

/* Steps `*index` to the last of them. */
static bool pass_to_engine(options *chosen, char **argv, int *index, int count) {
    for (int i = 0; i < count; i++) {
        chosen->engine_arguments[chosen->engine_argument_count++] = argv[*index + i];
    }
    *index += count - 1;
    return true;
}

/* Steps `*index` past the option's value, if that is an argument of its own. */
static bool read_option(options *chosen, int argc, char **argv, int *index) {
    int first = *index;
    int flag_length = player_flag_length(argc, argv, first);
    if (flag_length > 0) {
        return chosen->verb == VERB_VIEW || chosen->verb == VERB_RUN ? pass_to_engine(chosen, argv, index, flag_length)
                                                                     : refuse_for_verb(chosen, argv[first]);
    }
    if (chosen->verb == VERB_RUN) {
        int own_length = build_option_length(argc, argv, first);
        return pass_to_engine(chosen, argv, index, own_length > 0 ? own_length : argc - first);
    }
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
        return refuse_for_verb(chosen, argv[first]);
    }
    const char *value = argv[first][length] == '=' ? argv[first] + length + 1 : NULL;
    if (given->has_value && !value) {
        if (first + 1 == argc) {
            return complain("%s needs a value", given->name);
        }
        value = argv[++*index];
    }
    return apply(chosen, given, value ? value : "");
}

static bool read_word(options *chosen, const char *word) {
    if (chosen->file && chosen->verb == VERB_SHRINK) {
        return complain("give one replay, and put -- before the game: -- %s", word);
    }
    if (chosen->file) {
        return complain("give one %s, and not both \"%s\" and \"%s\"",
                        chosen->verb == VERB_NEW || chosen->verb == VERB_BUNDLE ? "folder" : "file", chosen->file,
                        word);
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
    return complain(
        "there is no command \"%s\"; say new, run, bundle, shrink, view, info or render, or see copra --help", word);
}

static bool check_shrink(const options *chosen) {
    static const char *const own_flags[] = {"--replay", "--record", "--monkey", "--seed", "--frames", "--seek"};
    if (!chosen->file || !chosen->output || chosen->output[0] == '\0' || chosen->command_count == 0) {
        return complain("shrink needs a replay, one to write and a game: copra shrink FILE -o OUT -- GAME");
    }
    for (size_t i = 1; i < chosen->command_count && strcmp(chosen->command[i], "--") != 0; i++) {
        size_t length = strcspn(chosen->command[i], "=");
        for (size_t j = 0; j < sizeof own_flags / sizeof own_flags[0]; j++) {
            if (strlen(own_flags[j]) == length && strncmp(own_flags[j], chosen->command[i], length) == 0) {
                return complain("leave out %s, since shrink gives the game all of its input", own_flags[j]);
            }
        }
    }
    return true;
}

static bool check_whole(const options *chosen) {
    if (chosen->verb == VERB_SHRINK) {
        return check_shrink(chosen);
    }
    if (chosen->verb == VERB_NONE) {
        return complain(
            "say new, run or bundle and a folder, or shrink, view, info or render and a file; see copra --help");
    }
    if (chosen->verb == VERB_NEW && (!chosen->file || chosen->file[0] == '\0')) {
        return complain("new needs a folder to write the game in");
    }
    if (chosen->verb == VERB_BUNDLE) {
        return (chosen->platform || complain("bundle needs a platform: --for linux, windows or web")) &&
               (!chosen->output || chosen->output[0] != '\0' || complain("-o needs a folder"));
    }
    if (chosen->verb != VERB_HELP && chosen->verb != VERB_RUN && !chosen->file) {
        return complain("%s needs a file", verbs[chosen->verb]);
    }
    if (chosen->verb == VERB_RENDER && (!chosen->output || chosen->output[0] == '\0')) {
        return complain("render needs a picture to write: -o OUT.png");
    }
    if (chosen->verb == VERB_INFO && !chosen->only_pose &&
        (chosen->skin_count || chosen->animation || chosen->has_time)) {
        return complain("info takes --skin, --animation and --time only with --pose");
    }
    return !chosen->frame || !chosen->animation || complain("give only one of --frame and --animation");
}

bool options_read(options *chosen, int argc, char **argv) {
    *chosen = (options){
        .hidden_layers = (const char **)calloc((size_t)argc + 1, sizeof(const char *)),
        .skins = (const char **)calloc((size_t)argc + 1, sizeof(const char *)),
        .engine_arguments = (char **)calloc((size_t)argc + 2, sizeof(char *)),
    };
    if (!chosen->hidden_layers || !chosen->skins || !chosen->engine_arguments) {
        return complain("out of memory");
    }
    chosen->engine_arguments[chosen->engine_argument_count++] = argv[0];
    bool only_words = false;
    for (int i = 1; i < argc; i++) {
        bool is_word = only_words || argv[i][0] != '-';
        if (chosen->verb == VERB_RUN && (chosen->file || strcmp(argv[i], "--") == 0)) {
            pass_to_engine(chosen, argv, &i, argc - i);
        } else if (chosen->verb == VERB_SHRINK && strcmp(argv[i], "--") == 0) {
            chosen->command = argv + i + 1;
            chosen->command_count = (size_t)(argc - i - 1);
            break;
        } else if (!is_word && strcmp(argv[i], "--") == 0) {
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
    free((void *)chosen->skins);
    free((void *)chosen->engine_arguments);
}
