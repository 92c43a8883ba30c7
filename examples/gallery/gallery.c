/* The gallery's start, and the ways into and out of an example. */
#include "gallery.h"

#include <stdio.h>

#define TITLE "Copra gallery"
#define FADE ((cop_transition_def){.duration = FADE_SECONDS, .color = NIGHT})

/* In a browser, the address then leads here again, and the browser's own Back to where the visitor was. */
static void show_address(cop_engine engine, const example *shown) {
    char title[80];
    snprintf(title, sizeof title, "%s%s" TITLE, shown ? shown->title : "", shown ? " - " : "");
    cop_window_set_title(engine, title);
    cop_window_push_query(engine, "example", shown ? shown->name : NULL);
}

void open_example(cop_engine engine, const example *shown, bool fades) {
    /* A second press in the same frame must not open another. */
    if (framed_example(engine)) {
        return;
    }
    open_frame(engine, shown, fades);
    cop_node scene = create_example_scene(engine);
    shown->build(scene);
    offer_views(scene);
    cop_director_push(engine, scene, fades ? &FADE : NULL);
    show_address(engine, shown);
}

void return_to_menu(cop_node from, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(from);
    if (!COP_IS_NULL(cop_node_find(cop_engine_root(engine), "only one example"))) {
        cop_engine_quit(engine);
    } else if (framed_example(engine)) {
        close_frame(engine);
        cop_director_pop_to_root(engine, &FADE);
        show_address(engine, NULL);
    }
}

static bool is_back(const cop_event *event, const example *shown) {
    switch (event->type) {
    case COP_EVENT_KEY: return event->key.code == COP_KEY_ESCAPE;
    case COP_EVENT_POINTER: return event->pointer.button == COP_POINTER_BACK && !shown->rebinds;
    default:
        return event->gamepad.button == COP_GAMEPAD_BACK ||
               (event->gamepad.button == COP_GAMEPAD_EAST && !shown->rebinds);
    }
}

/* The root hears this whatever is on the stack, so no example or overlay can trap the visitor. */
static void hear_press(cop_node root, const cop_event *event, void *user) {
    const example *shown = framed_example(event->engine);
    if (shown && event->phase == COP_PHASE_BEGAN && is_back(event, shown)) {
        return_to_menu(root, user);
    }
}

static void start(cop_engine engine, void *user) {
    static const cop_event_type presses[] = {COP_EVENT_KEY, COP_EVENT_GAMEPAD_BUTTON, COP_EVENT_POINTER};
    const example *first = user;
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = presses[i], .fn = hear_press, .priority = -1});
    }
    use_gallery_theme(engine);
    cop_director_push(engine, create_menu(engine, first), NULL);
    if (first) {
        open_example(engine, first, false);
    }
}

void start_only_example(cop_engine engine, void *user) {
    cop_node_create(cop_engine_root(engine), &(cop_node_def){.name = "only one example"});
    start(engine, user);
}

cop_engine_def gallery_def(const example *first) {
    return (cop_engine_def){
        .title = TITLE,
        .save_name = TITLE,
        .assets = EXAMPLE_ASSETS,
        .design_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
        .fit = GALLERY_FIT,
        .background = NIGHT,
        .on_start = start,
        .user = (void *)first,
        .inspector = true,
        .normal_map_suffix = "_n",
    };
}
