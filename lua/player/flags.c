/* Tells the engine's standard flags from a game's own arguments. */
#include "player/flags.h"

#include <string.h>

#include "player/player.h"

static const struct {
    const char *name;
    bool has_value;
} flags[] = {
    {"--headless", false}, {"--no-render", false}, {"--frames", true}, {"--seed", true},
    {"--size", true},      {"--touch", false},     {"--loop", true},   {"--screenshot", true},
    {"--stats", false},    {"--stats-json", true}, {"--record", true}, {"--lose-context-at", true},
    {"--replay", true},    {"--inspect", false},   {"--trace", true},  {"--strict", false},
    {"--seek", true},      {"--monkey", false},    {"--help", false},
};

static bool is_flag(const char *argument, const char *name) {
    size_t length = strcspn(argument, "=");
    return strlen(name) == length && strncmp(name, argument, length) == 0;
}

int player_flag_length(int argc, char **argv, int index) {
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++) {
        if (is_flag(argv[index], flags[i].name)) {
            bool has_next = index + 1 < argc && strncmp(argv[index + 1], "--", 2) != 0;
            return flags[i].has_value && !strchr(argv[index], '=') && has_next ? 2 : 1;
        }
    }
    return 0;
}

/* After "--" nothing is a flag. */
static bool ends_flags(const char *argument) {
    return strcmp(argument, "--") == 0;
}

bool flags_include(int argc, char **argv, const char *name) {
    for (int i = 1; i < argc && !ends_flags(argv[i]); i++) {
        if (is_flag(argv[i], name)) {
            return true;
        }
    }
    return false;
}

void flags_push_own_arguments(lua_State *lua, int argc, char **argv) {
    lua_newtable(lua);
    lua_Integer count = 0;
    bool has_ended = false;
    for (int i = 1; i < argc; i++) {
        int length = has_ended ? 0 : player_flag_length(argc, argv, i);
        if (length > 0) {
            i += length - 1;
        } else if (!has_ended && ends_flags(argv[i])) {
            has_ended = true;
        } else {
            lua_pushstring(lua, argv[i]);
            lua_rawseti(lua, -2, ++count);
        }
    }
}
