/* Tells the engine's standard flags from a game's own arguments. */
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
    {"--help", false},
};

int player_flag_length(int argc, char **argv, int index) {
    size_t length = strcspn(argv[index], "=");
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++) {
        if (strlen(flags[i].name) == length && strncmp(flags[i].name, argv[index], length) == 0) {
            bool has_next = index + 1 < argc && strncmp(argv[index + 1], "--", 2) != 0;
            return flags[i].has_value && argv[index][length] == '\0' && has_next ? 2 : 1;
        }
    }
    return 0;
}
