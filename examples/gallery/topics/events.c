/* A custom event passes through five listeners: by priority, and within priority 0 from the front to the back. */
#include "../gallery.h"

/* The event's data. cop_emit() returns when all have heard, so it can live on the stack. */
typedef struct ping {
    cop_node log;
    int heard;
} ping;

static cop_node stop_sign_of(cop_node card) {
    return cop_node_find(card, "stop sign");
}

static void hear_ping(cop_node card, const cop_event *event, void *user) {
    (void)user;
    ping *sent = event->custom.data;
    bool stops = cop_node_is_visible(stop_sign_of(card));
    if (stops) {
        cop_event_stop(event);
    }

    /* All hear in the same instant. The delay is there so that the eye can follow. */
    float delay = 0.25f * (float)sent->heard++;
    cop_node face = cop_node_find(card, "face");
    cop_label_def def = {.position = {0, 64 * (float)sent->heard}, .anchor = COP_ANCHOR_LEFT, .hidden = true};
    def.tint = cop_node_tint(face);
    cop_node line = cop_label_create(sent->log, &def);
    cop_label_printf(line, "%d. %s%s", sent->heard, cop_node_name(card), stops ? ": stopped" : "");
    COP_RUN_ACTION(line, cop_delay(delay), cop_show(), COP_ON(face, cop_flash(0.5f, CREAM)));
}

static void send_ping(cop_node log, float seconds, void *user) {
    (void)seconds, (void)user;
    cop_node_destroy_children(log);
    cop_emit(cop_node_engine(log), "ping", &(ping){.log = log});
}

/* Where cards overlap, only the front one gets the tap. */
static void toggle_stop(cop_node card, const cop_event *event, void *user) {
    (void)event, (void)user;
    cop_node_set_visible(stop_sign_of(card), !cop_node_is_visible(stop_sign_of(card)));
}

static void add_card(cop_node panel, const char *name, cop_vec2 position, cop_color color, int32_t priority) {
    const cop_vec2 size = {280, 110};
    cop_node card = cop_node_create(panel, &(cop_node_def){.position = position, .size = size, .name = name});
    cop_node_set_name(add_box(card, (cop_vec2){0, 0}, size, color), "face");
    cop_label_create(card, &(cop_label_def){.text = name, .position = {0, -28}, .tint = NIGHT});
    cop_label_create(card, &(cop_label_def){.text = "[ stops it ]",
                                            .font_size = 20,
                                            .position = {0, 0},
                                            .tint = NIGHT,
                                            .name = "stop sign",
                                            .hidden = true});
    cop_listen(card,
               &(cop_listener_def){.type = COP_EVENT_CUSTOM, .name = "ping", .fn = hear_ping, .priority = priority});
    cop_listen(card, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = toggle_stop, .hit_test = true});
}

static void build(cop_node scene) {
    cop_node panel = add_panel(scene, cop_rect_union(grid_cell(3, 1, 0), grid_cell(3, 1, 1)), "Who listens");
    add_card(panel, "Priority -1", (cop_vec2){-220, -150}, CORAL, -1);
    add_card(panel, "Priority 0, back", (cop_vec2){-60, -10}, SKY, 0);
    add_card(panel, "Priority 0, middle", (cop_vec2){0, 62}, TEAL, 0);
    add_card(panel, "Priority 0, front", (cop_vec2){60, 134}, GOLD, 0);
    add_card(panel, "Priority 1", (cop_vec2){220, -150}, MIST, 1);

    add_note(panel, (cop_vec2){0, 250}, "Lower priorities hear first. Within 0, what is drawn in front does.");

    panel = add_panel(scene, grid_cell(3, 1, 2), "Who heard, in order");
    cop_node log = cop_node_create(panel, &(cop_node_def){.position = {-176, -220}});
    cop_schedule_timer(log, &(cop_timer_def){.fn = send_ping, .delay = 0.1f, .interval = 3});
}

const example events_example = {
    .name = "events",
    .place = 100,
    .title = "Events",
    .summary = "Custom events, their\norder, and stopping them",
    .hint = "A ping goes out every three seconds. Tap a card to make it stop the event.",
    .build = build,
};
