/* The gallery: a small example of each topic, and a menu to browse them. This file reads the gallery's own flags. */
#include <stdio.h>
#include <string.h>

#include "gallery.h"

enum { STATUS_BAD_FLAG = 2 };

typedef struct options {
    bool list, only, help;
    const char *name; /* Null without --example, and empty if that has no value. */
    const example *first;
} options;

static options read_options(int argc, char **argv) {
    static const char joined[] = "--example=";
    options read = {0};
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], "--list") == 0) {
            read.list = true;
        } else if (strcmp(argv[i], "--only") == 0) {
            read.only = true;
        } else if (strcmp(argv[i], "--help") == 0) {
            read.help = true;
        } else if (strcmp(argv[i], "--example") == 0) {
            read.name = i + 1 < argc && argv[i + 1][0] != '-' ? argv[i + 1] : "";
        } else if (strncmp(argv[i], joined, strlen(joined)) == 0) {
            read.name = argv[i] + strlen(joined);
        }
    }
    read.first = read.name ? find_example(read.name) : NULL;
    return read;
}

int main(int argc, char **argv) {
    options chosen = read_options(argc, argv);
    if (chosen.help) {
        /* cop_app_run() goes on with the engine's flags. */
        puts("Usage: gallery [FLAGS]\n"
             "Browses Copra's examples.\n\n"
             "The gallery's flags:\n"
             "  --list                  print the examples' names\n"
             "  --example NAME          start in that example\n"
             "  --only                  with --example, quit in place of going back to the menu\n");
    } else if (chosen.list) {
        catalog all = list_examples();
        for (size_t i = 0; i < all.count; i++) {
            puts(all.examples[i]->name);
        }
        return 0;
    } else if (chosen.name && !chosen.first) {
        if (chosen.name[0] == '\0') {
            fputs("gallery: --example needs a name; --list prints the names\n", stderr);
        } else {
            fprintf(stderr, "gallery: there is no example \"%s\"; --list prints the names\n", chosen.name);
        }
        return STATUS_BAD_FLAG;
    }

    cop_engine_def def = gallery_def(chosen.first);
    if (chosen.only && chosen.first) {
        def.on_start = start_only_example;
    }
    return cop_app_run(&def, argc, argv);
}
