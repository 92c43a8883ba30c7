/* A visitor to the gallery, at a desk or with a phone. */
#ifndef TESTS_GALLERY_VISITOR_H
#define TESTS_GALLERY_VISITOR_H

#include "gallery.h"
#undef COUNT_OF
#include "support/widgets.h"

#define DESKTOP V(1280, 720)
#define UPRIGHT V(390, 664)
#define SIDEWAYS V(844, 390)

enum { FINGER = 0, FINGER_SIZE = 44, FADE_FRAMES = 20 };

/* A null name is the menu. Any window but the desktop's is a touch screen. */
static inline void visit(const char *name, cop_vec2 window) {
    cop_engine_def def = gallery_def(name ? find_example(name) : NULL);
    def.window_size = window;
    def.touch_screen = window.x != DESKTOP.x;
    def.save_folder = "saves";
    restart_bare(def);
    frames(3);
}

/* In the frame, or else in the top scene. */
static inline cop_node named(const char *name) {
    cop_node frame = cop_node_find(cop_director_notification_node(engine), "frame");
    cop_node node = COP_IS_NULL(frame) ? frame : cop_node_find(frame, name);
    node = COP_IS_NULL(node) ? cop_node_find(cop_director_scene(engine), name) : node;
    if (COP_IS_NULL(node)) {
        fail_msg("nothing is named \"%s\"", name);
    }
    return node;
}

static inline void touch(const char *name) {
    tap_at(FINGER, middle_of(named(name)));
}

static inline const char *open_name(void) {
    const example *shown = framed_example(engine);
    assert_true((shown != NULL) == (cop_director_scene_count(engine) > 1));
    return shown ? shown->name : "menu";
}
#define assert_open(name) assert_string_equal(open_name(), name)

#endif
