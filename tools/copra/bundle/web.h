/* Writes a game's folder for the web: index.html, game.js, game.wasm, its files packed as game.data, and what makes it
 * an app: a manifest, icons and a service worker. Both `copra bundle` and CMake's copra_bundle() come here. */
#ifndef COMMAND_BUNDLE_WEB_H
#define COMMAND_BUNDLE_WEB_H

#include "bundle/listing.h"

typedef struct web_def {
    const char *folder;        /* It exists. Files of the names above are replaced. */
    const char *templates;     /* A folder with page.html, its scripts and the default icon, as cmake/web has them. */
    const char *script, *code; /* The .js and the .wasm that Emscripten has linked. */
    const listing *assets;
    char *const *fonts;
    size_t font_count;
    const char *title;
    const char *icon;        /* Null for Copra's own. */
    const char *orientation; /* "landscape", "portrait", "any", or "" to go by the game's design size. */
} web_def;

/* Says what is wrong if it fails. */
bool write_for_web(const web_def *def);

#endif
