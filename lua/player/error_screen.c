/* Takes the engine over from a game that has failed, and scrolls, copies and quits. */
#include "player/error_screen.h"

#include <copra/copra.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "player/error_page.h"

#ifdef __APPLE__
#define COPY_KEYS "Cmd+C"
#else
#define COPY_KEYS "Ctrl+C"
#endif

#define LEAST_WINDOW ((cop_vec2){640, 400})

/* In ems. */
#define MARGIN 1.6f
#define WIDEST_PAGE 64.0f
#define FOOTER_PADDING 0.55f
#define SCROLL_STEP 3.0f

enum { Z_HINT = 1 };

/* The scene owns this. */
typedef struct screen {
    const failure *shown;
    excerpt source;
    cop_node scene, page, thumb, hint;
    cop_rect view; /* The part of the screen that the page scrolls through. */
    float em, height, scrolled;
} screen;

static void scroll_to(screen *self, float wanted) {
    float range = fmaxf(self->height - self->view.height, 0);
    self->scrolled = cop_clamp(wanted, 0, range);
    cop_vec2 corner = cop_node_position(self->page);
    cop_node_set_position(self->page, (cop_vec2){corner.x, self->view.y + roundf(MARGIN * self->em - self->scrolled)});

    float length = fmaxf(self->view.height * self->view.height / self->height, self->em);
    float travelled = range > 0 ? (self->view.height - length) * self->scrolled / range : 0;
    cop_node_set_visible(self->thumb, range > 0);
    cop_node_set_size(self->thumb, (cop_vec2){roundf(self->em / 3), length});
    cop_node_set_position(self->thumb, (cop_vec2){self->view.x + self->view.width, self->view.y + travelled});
}

static void set_hint(const screen *self, const char *copying) {
    char text[256];
    const char *keys = self->shown->keys;
    snprintf(text, sizeof text, "%s%s%s" BETWEEN_ITEMS "Esc to quit", keys ? keys : "", keys ? "\n" : "", copying);
    cop_label_set_text(self->hint, text);
}

/* Takes its room from the view. */
static void add_footer(screen *self, float x, float width) {
    cop_engine engine = cop_node_engine(self->scene);
    self->hint = cop_label_create(self->scene, &(cop_label_def){.font_size = roundf(0.9f * self->em),
                                                                .wrap_width = width,
                                                                .anchor = COP_ANCHOR_TOP_LEFT,
                                                                .z = Z_HINT,
                                                                .color = cop_color_hex(PLAIN_COLOR),
                                                                .hidden = cop_window_is_touch_screen(engine)});
    set_hint(self, COPY_KEYS " to copy");
    float padding = roundf(FOOTER_PADDING * self->em);
    self->view.height = fmaxf(self->view.height - ceilf(cop_label_metrics(self->hint).size.y) - 2 * padding, 1);
    float top = self->view.y + self->view.height;
    cop_node_set_position(self->hint, (cop_vec2){x, top + padding});
    cop_rect bounds = cop_screen_bounds(engine);
    cop_rectangle_create(self->scene, &(cop_rectangle_def){.size = {bounds.width, bounds.y + bounds.height - top},
                                                           .position = {bounds.x, top},
                                                           .anchor = COP_ANCHOR_TOP_LEFT,
                                                           .tint = cop_color_hex(PANEL_COLOR)});
}

static void lay_out(screen *self) {
    cop_node_destroy_children(self->scene);
    self->view = cop_screen_safe_bounds(cop_node_engine(self->scene));
    self->em = roundf(cop_clamp(fminf(self->view.width / 28, self->view.height / 30), 12, 24));
    float width = floorf(cop_clamp(self->view.width - 2 * MARGIN * self->em, 1, WIDEST_PAGE * self->em));
    float x = roundf(self->view.x + (self->view.width - width) / 2);

    self->page = cop_node_create(self->scene, &(cop_node_def){.position = {x, 0}});
    self->height = error_page_write(self->page, self->shown, &self->source, width, self->em) + 2 * MARGIN * self->em;
    self->thumb = cop_rectangle_create(
        self->scene, &(cop_rectangle_def){.anchor = COP_ANCHOR_TOP_RIGHT, .tint = cop_color_hex(FAINT_COLOR)});
    add_footer(self, x, width);
    scroll_to(self, self->scrolled);
}

static void copy(const screen *self, cop_engine engine) {
    const char *output = self->shown->output;
    size_t size = strlen(self->shown->report) + (output ? strlen(output) : 0) + sizeof "\n\n";
    char *text = malloc(size);
    if (text) {
        snprintf(text, size, "%s%s%s", self->shown->report, output ? "\n\n" : "", output ? output : "");
        if (cop_clipboard_set_text(engine, text)) {
            set_hint(self, "Copied");
        }
    }
    free(text);
}

static void press(screen *self, const cop_event *event) {
    float line = SCROLL_STEP * self->em;
    float page = fmaxf(self->view.height - line, line);
    if (event->key.shortcut && event->key.meaning == COP_KEY_C) {
        copy(self, event->engine);
        return;
    }
    switch (event->key.code) {
    case COP_KEY_UP: scroll_to(self, self->scrolled - line); break;
    case COP_KEY_DOWN: scroll_to(self, self->scrolled + line); break;
    case COP_KEY_PAGE_UP: scroll_to(self, self->scrolled - page); break;
    case COP_KEY_PAGE_DOWN: scroll_to(self, self->scrolled + page); break;
    case COP_KEY_HOME: scroll_to(self, 0); break;
    case COP_KEY_END: scroll_to(self, self->height); break;
    default: break;
    }
}

static void hear(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    screen *self = user;
    if (event->type == COP_EVENT_LIFECYCLE && event->lifecycle == COP_LIFECYCLE_SURFACE_CHANGED) {
        lay_out(self);
    } else if (event->type == COP_EVENT_WHEEL) {
        scroll_to(self, self->scrolled + event->pointer.delta.y * SCROLL_STEP * self->em);
    } else if (event->type == COP_EVENT_DRAG) {
        scroll_to(self, self->scrolled - event->gesture.screen_delta.y);
    } else if (event->type == COP_EVENT_KEY && event->key.code == COP_KEY_ESCAPE) {
        /* Not on a repeat: this may be the very key that led to the error. */
        if (event->phase == COP_PHASE_BEGAN) {
            cop_engine_quit(event->engine);
        }
    } else if (event->type == COP_EVENT_KEY && event->phase != COP_PHASE_ENDED) {
        press(self, event);
    }
}

/* The game's scenes stay as they are, beneath an overlay. The rest of what it may have set is undone here. */
static void halt_game(cop_engine engine) {
    cop_director_set_paused(engine, true);
    cop_director_set_stopped(engine, false);
    cop_audio_stop(engine, 0);
    cop_text_input_stop(engine);
    cop_node_destroy_children(cop_engine_root(engine));
    cop_node_destroy_children(cop_director_notification_node(engine));
    cop_director_set_background(engine, cop_color_hex(GROUND_COLOR));
    cop_window_set_fit(engine, COP_FIT_NONE);
    cop_font_set_default(engine, (cop_font){0});
}

void error_screen_make_room(cop_engine engine) {
    cop_vec2 size = cop_window_size(engine);
    cop_vec2 least = LEAST_WINDOW;
    if ((size.x < least.x || size.y < least.y) && !cop_window_is_fullscreen(engine) &&
        !cop_window_is_touch_screen(engine)) {
        cop_window_set_size(engine,
                            (cop_vec2){size.x < least.x ? least.x : size.x, size.y < least.y ? least.y : size.y});
    }
}

bool error_screen_show(cop_engine engine, const failure *shown) {
    halt_game(engine);
    cop_node scene = cop_overlay_create(engine, &(cop_overlay_def){.hide_beneath = true});
    screen *self = COP_IS_NULL(scene) ? NULL : cop_node_add_state(scene, sizeof *self, NULL);
    if (!self) {
        return false;
    }
    self->shown = shown;
    self->scene = scene;
    failure_find_excerpt(shown, engine, &self->source);
    lay_out(self);
    static const cop_event_type heard[] = {COP_EVENT_LIFECYCLE, COP_EVENT_KEY, COP_EVENT_WHEEL, COP_EVENT_DRAG};
    for (size_t i = 0; i < sizeof heard / sizeof heard[0]; i++) {
        cop_listen(scene, &(cop_listener_def){.type = heard[i], .fn = hear, .user = self, .priority = INT32_MIN});
    }
    return cop_director_push(engine, scene, NULL);
}
