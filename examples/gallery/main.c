/* The gallery: a small example of each topic, and a menu to browse them. This file reads the gallery's own flags. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gallery.h"

/* To add an example, write topics/NAME.c, which defines NAME_example. CMake lists those files in catalog.h. */
#include "catalog.h"

#define DECLARE(name) extern const example name##_example;
#define ADDRESS(name) &name##_example,
FOR_EACH_EXAMPLE(DECLARE)
static const example *examples[] = {FOR_EACH_EXAMPLE(ADDRESS)};

enum { STATUS_BAD_FLAG = 2 };

typedef struct options {
    bool list, help;
    const char *name; /* Null without --example, and empty if that has no value. */
    const example *first;
} options;

static int compare_places(const void *a, const void *b) {
    return (*(const example *const *)a)->place - (*(const example *const *)b)->place;
}

static options read_options(int argc, char **argv) {
    static const char joined[] = "--example=";
    options read = {0};
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], "--list") == 0) {
            read.list = true;
        } else if (strcmp(argv[i], "--help") == 0) {
            read.help = true;
        } else if (strcmp(argv[i], "--example") == 0) {
            read.name = i + 1 < argc && argv[i + 1][0] != '-' ? argv[i + 1] : "";
        } else if (strncmp(argv[i], joined, strlen(joined)) == 0) {
            read.name = argv[i] + strlen(joined);
        }
    }
    for (size_t i = 0; read.name && i < COUNT_OF(examples); i++) {
        if (strcmp(examples[i]->name, read.name) == 0) {
            read.first = examples[i];
        }
    }
    return read;
}

/* The root hears this whatever is on the stack, so no example or overlay can trap the visitor. */
static void on_key(cop_node root, const cop_event *event, void *user) {
    (void)root, (void)user;
    if (event->phase == COP_PHASE_BEGAN && event->key.code == COP_KEY_ESCAPE) {
        return_to_menu(event->engine);
    }
}

static void start(cop_engine engine, void *user) {
    const options *chosen = user;
    cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = COP_EVENT_KEY, .fn = on_key});
    cop_director_push(engine, create_menu(engine, examples, COUNT_OF(examples)), NULL);
    if (chosen->first) {
        open_example(engine, chosen->first, NULL);
    }
}

int main(int argc, char **argv) {
    qsort((void *)examples, COUNT_OF(examples), sizeof(const example *), compare_places);
    options chosen = read_options(argc, argv);
    if (chosen.help) {
        /* cop_app_run() goes on with the engine's flags. */
        puts("Usage: gallery [FLAGS]\n"
             "Browses Copra's examples.\n\n"
             "The gallery's flags:\n"
             "  --list                  print the examples' names\n"
             "  --example NAME          start in that example\n");
    } else if (chosen.list) {
        for (size_t i = 0; i < COUNT_OF(examples); i++) {
            puts(examples[i]->name);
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

    cop_engine_def def = {
        .title = "Copra gallery",
        .save_name = "Copra gallery",
        .assets = EXAMPLE_ASSETS,
        .design_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
        .background = NIGHT,
        .on_start = start,
        .user = &chosen,
        .inspector = true,
    };
    return cop_app_run(&def, argc, argv);
}
