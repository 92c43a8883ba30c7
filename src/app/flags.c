/* Reads the standard flags, as "--name value" or "--name=value". */
#include "app/flags.h"

#include <stdio.h>
#include <string.h>

#include "frame/draw_list.h"
#include "platform/files.h"
#include "platform/web/page.h"

typedef enum flag_id {
    HEADLESS,
    NO_RENDER,
    FRAMES,
    SEED,
    SIZE,
    TOUCH,
    LOOP,
    SCREENSHOT,
    STATS,
    STATS_JSON,
    LOSE_CONTEXT_AT,
    RECORD,
    REPLAY,
    SEEK,
    MONKEY,
    INSPECT,
    TRACE,
    STRICT_ERRORS,
    HELP,
    FLAG_COUNT,
} flag_id;

static const struct {
    const char *name, *value, *help, *expected;
} table[FLAG_COUNT] = {
    [HEADLESS] = {"--headless", NULL, "draw offscreen with no display, 1/60 s a frame, unpaced", NULL},
    [NO_RENDER] = {"--no-render", NULL, "the same with no GL at all", NULL},
    [FRAMES] = {"--frames", "N", "quit after N frames", "a whole number"},
    [SEED] = {"--seed", "N", "seed the engine's random numbers", "a whole number below 2^64"},
    [SIZE] = {"--size", "WxH", "the size of the window or the surface",
              "a size such as 1280x720, of 1 to 16384 a side"},
    [TOUCH] = {"--touch", NULL, "act as on a touch screen; with --size 390x664, as on a phone", NULL},
    [LOOP] = {"--loop", "NAME", "single, lockstep or pipelined", "single, lockstep or pipelined"},
    [SCREENSHOT] = {"--screenshot", "FILE", "write the last frame as a PNG", "a file's name"},
    [STATS] = {"--stats", NULL, "show the frame rate, ms per frame, draw calls and sprites", NULL},
    [STATS_JSON] = {"--stats-json", "FILE", "write the statistics and the draw hash at exit", "a file's name"},
    [LOSE_CONTEXT_AT] = {"--lose-context-at", "N,M", "destroy and recreate the GL context before those frames",
                         "up to 64 frame numbers, such as 100,200"},
    [RECORD] = {"--record", "FILE", "write all input to a replay file", "a file's name"},
    [REPLAY] = {"--replay", "FILE", "play a replay file, and fail at the first frame that differs", "a file's name"},
    [SEEK] = {"--seek", "N", "begin a replay at frame N: those before it run unseen, at full speed", "a whole number"},
    [MONKEY] = {"--monkey", NULL, "play with random input, which --seed chooses, until something fails", NULL},
    [INSPECT] = {"--inspect", NULL, "start with the inspector open, if the game allows it", NULL},
    [TRACE] = {"--trace", "FILE", "write the phases of each frame as JSON that Perfetto opens", "a file's name"},
    [STRICT_ERRORS] = {"--strict", NULL,
                       "end with a non-zero status at the first error, or the first frame of a replay that differs",
                       NULL},
    [HELP] = {"--help", NULL, "list these flags", NULL},
};

/* Reads digits, and steps past them. */
static bool read_number(const char **text, uint64_t *number) {
    const char *first = *text;
    for (*number = 0; **text >= '0' && **text <= '9'; (*text)++) {
        uint64_t digit = (uint64_t)(**text - '0');
        if (*number > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *number = *number * 10 + digit;
    }
    return *text != first;
}

static bool read_whole_number(const char *text, uint64_t *number) {
    return read_number(&text, number) && *text == '\0';
}

static bool read_size(const char *text, cop_vec2 *size) {
    uint64_t width = 0;
    uint64_t height = 0;
    bool read = read_number(&text, &width) && (*text == 'x' || *text == 'X') && read_whole_number(text + 1, &height);
    *size = (cop_vec2){(float)width, (float)height};
    return read && cop_surface_size_is_valid(*size);
}

static bool read_loop(const char *text, cop_loop *loop) {
    static const char *const names[] = {"single", "lockstep", "pipelined"};
    for (size_t i = 0; i < COP_COUNT_OF(names); i++) {
        if (strcmp(text, names[i]) == 0) {
            *loop = (cop_loop)i;
            return true;
        }
    }
    return false;
}

static bool read_context_losses(const char *text, cop_flags *flags) {
    do {
        if (flags->context_loss_count == COP_MAX_CONTEXT_LOSSES ||
            !read_number(&text, &flags->context_losses[flags->context_loss_count++])) {
            return false;
        }
    } while (*text++ == ',');
    return text[-1] == '\0';
}

static bool apply(flag_id id, const char *value, cop_engine_def *def, cop_flags *flags) {
    switch (id) {
    case HEADLESS: flags->headless = true; return true;
    case NO_RENDER: flags->no_render = true; return true;
    case FRAMES: flags->has_frames = true; return read_whole_number(value, &flags->frames);
    case SEED: flags->has_seed = true; return read_whole_number(value, &def->seed);
    case SIZE: return read_size(value, &def->window_size);
    case TOUCH: def->touch_screen = true; return true;
    case LOOP: return read_loop(value, &def->loop);
    case SCREENSHOT: flags->screenshot = value; return true;
    case STATS: def->stats_visible = true; return true;
    case STATS_JSON:
        flags->stats_json = value;
        def->hash_draws = true;
        return true;
    case LOSE_CONTEXT_AT: return read_context_losses(value, flags);
    case RECORD:
        flags->record = value;
        def->hash_draws = true;
        return true;
    case REPLAY: flags->replay = value; return true;
    case SEEK: return read_whole_number(value, &flags->seek);
    case MONKEY: flags->monkey = true; return true;
    case INSPECT: flags->inspect = true; return true;
    case TRACE: flags->trace = value; return true;
    case STRICT_ERRORS: def->strict = true; return true;
    default: flags->help = true; return true;
    }
}

static flag_id find(const char *argument) {
    size_t length = strcspn(argument, "=");
    int id = 0;
    while (id < FLAG_COUNT && !(strlen(table[id].name) == length && strncmp(table[id].name, argument, length) == 0)) {
        id++;
    }
    return (flag_id)id;
}

/* Reads the flag at `*next`, if it is ours, and steps past it and its value. */
static bool read_flag(int argc, char **argv, int *next, cop_engine_def *def, cop_flags *flags, cop_cause *cause) {
    const char *argument = argv[(*next)++];
    flag_id id = find(argument);
    if (id == FLAG_COUNT) {
        size_t used = strlen(flags->arguments);
        snprintf(flags->arguments + used, sizeof flags->arguments - used, "%s%s", used ? " " : "", argument);
        return true;
    }
    const char *equals = strchr(argument, '=');
    if (!table[id].value) {
        return equals ? cop_cause_set(cause, "%s takes no value", table[id].name) : apply(id, "", def, flags);
    }
    const char *value = equals ? equals + 1 : "";
    if (!equals && *next < argc && strncmp(argv[*next], "--", 2) != 0) {
        value = argv[(*next)++];
    }
    if (value[0] == '\0') {
        return cop_cause_set(cause, "%s needs %s", table[id].name, table[id].expected);
    }
    return apply(id, value, def, flags) ||
           cop_cause_set(cause, "%s needs %s, and not \"%s\"", table[id].name, table[id].expected, value);
}

bool cop_flags_read(int argc, char **argv, cop_engine_def *def, cop_flags *flags, cop_cause *cause) {
    *flags = (cop_flags){0};
    for (int next = 1; argv && next < argc && strcmp(argv[next], "--") != 0;) {
        if (!read_flag(argc, argv, &next, def, flags, cause)) {
            return false;
        }
    }
    if (flags->replay && flags->has_seed) {
        return cop_cause_set(cause, "--replay cannot go with --seed");
    }
    if (flags->replay && flags->record && cop_paths_are_one(flags->replay, flags->record)) {
        return cop_cause_set(cause, "--record would write over the file of --replay");
    }
    if (flags->seek > 0 && !flags->replay) {
        return cop_cause_set(cause, "--seek needs --replay");
    }
    if (flags->monkey && (flags->replay || COP_IS_WEB)) {
        return cop_cause_set(cause, "--monkey cannot %s", flags->replay ? "go with --replay" : "play in a browser");
    }
    if (flags->headless || flags->no_render) {
        def->display = flags->no_render ? COP_DISPLAY_NONE : COP_DISPLAY_OFFSCREEN;
    }
    if (def->display == COP_DISPLAY_NONE && (flags->screenshot || flags->context_loss_count > 0)) {
        return cop_cause_set(cause, "%s needs GL; use --headless, and not --no-render",
                             table[flags->screenshot ? SCREENSHOT : LOSE_CONTEXT_AT].name);
    }
    return true;
}

void cop_flags_print_help(void) {
    enum { COLUMN = 22 };
    puts("The engine's flags:");
    for (int id = 0; id < FLAG_COUNT; id++) {
        int width = COLUMN - (int)strlen(table[id].name);
        printf("  %s %-*s %s\n", table[id].name, width, table[id].value ? table[id].value : "", table[id].help);
    }
    /* A game on Windows may have another C runtime, whose exit knows nothing of this one's buffer. */
    fflush(stdout);
}
