/* What CMake's copra_bundle() runs to write a game's folder for the web. In a build for the web it is compiled for
 * Node.js, which Emscripten cannot be without. */
#include <string.h>

#include "bundle/names.h"
#include "bundle/output.h"
#include "bundle/web.h"
#include "messages.h"

enum { FOLDER = 1, TEMPLATES, SCRIPT, CODE, ASSETS, TITLE_FILE, ICON, ORIENTATION, FIRST_FONT };

/* What is hidden, such as .git, is not published. */
static bool leave_out_hidden(const char *path, const char *name, const void *user) {
    (void)path, (void)user;
    return is_hidden(name);
}

int main(int argc, char **argv) {
    if (argc < FIRST_FONT) {
        complain("usage: %s FOLDER TEMPLATES GAME.js GAME.wasm ASSETS TITLE_FILE ICON ORIENTATION [FONT...]", argv[0]);
        return 2;
    }
    output title = output_to_memory();
    output_add_file(&title, NULL, argv[TITLE_FILE]);
    listing assets;
    const web_def def = {
        .folder = argv[FOLDER],
        .templates = argv[TEMPLATES],
        .script = argv[SCRIPT],
        .code = argv[CODE],
        .assets = &assets,
        .fonts = argv + FIRST_FONT,
        .font_count = (size_t)(argc - FIRST_FONT),
        .title = title.bytes ? title.bytes : "",
        .icon = argv[ICON],
        .orientation = strcmp(argv[ORIENTATION], "auto") == 0 ? "" : argv[ORIENTATION],
    };
    bool good = listing_read(&assets, &(listing_def){argv[ASSETS], .leaves_out = leave_out_hidden}) && !title.failed &&
                write_for_web(&def);
    listing_free(&assets);
    output_close(&title);
    return good ? 0 : 1;
}
