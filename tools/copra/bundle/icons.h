/* The icons that browsers, Android and iOS want, made from a game's one square picture. */
#ifndef COMMAND_BUNDLE_ICONS_H
#define COMMAND_BUNDLE_ICONS_H

#include "bundle/picture.h"

typedef enum icon_kind { ICON_SMALL, ICON_APPLE, ICON_LARGE, ICON_MASKABLE, ICON_KINDS } icon_kind;

typedef struct icon_facts {
    const char *name;
    int side;
    const char *purpose; /* Null for one that is not for the manifest. */
} icon_facts;

extern const icon_facts icons[ICON_KINDS];

void write_icon(const picture *source, icon_kind kind, output *to);

#endif
