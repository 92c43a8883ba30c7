/* Every example, in the menu's order. To add one, write topics/NAME.c, which defines NAME_example, and name it here. */
#ifndef GALLERY_CATALOG_H
#define GALLERY_CATALOG_H

/* clang-format off */
#define FOR_EACH_EXAMPLE(X) \
    X(nodes) \
    X(sprites) \
    X(drawing) \
    X(actions) \
    X(easing) \
    X(paths) \
    X(time) \
    X(input) \
    X(gestures) \
    X(events) \
    X(scenes)
/* clang-format on */

#endif
