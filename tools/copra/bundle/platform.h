/* The platforms that a game in Lua can be bundled for, and what each one's bundle holds. A call that fails says why. */
#ifndef COMMAND_BUNDLE_PLATFORM_H
#define COMMAND_BUNDLE_PLATFORM_H

#include "bundle/listing.h"

typedef struct shipment {
    const listing *files;                   /* The game's. */
    const char *name;                       /* For the program. */
    const char *title, *icon, *orientation; /* As in web_def. */
    const char *player, *folder;            /* Where the player is, and the empty folder to write in. */
} shipment;

typedef struct platform {
    const char *name;
    bool (*write)(const shipment *game);
} platform;

/* Null, with nothing said, if there is none of that name. */
const platform *platform_named(const char *name);
/* Finds the folder of the player that came with this command. */
bool find_player(const platform *self, char folder[PATH_SIZE]);

#endif
