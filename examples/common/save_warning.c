/* Waits on the notification node, which is drawn over every scene, for the engine to say that a write has failed. */
#include "save_warning.h"

#define ENGLISH "Your progress cannot be saved, and will be lost when you leave. Storage may be full or blocked."
#define READING_SECONDS 8.0f
#define FADE_SECONDS 0.3f

typedef struct watch {
    save_warning_text_fn text_of;
    cop_listener listener;
} watch;

static void dismiss(cop_node panel, const cop_event *event, void *user) {
    (void)event, (void)user;
    cop_node_destroy(panel);
}

static void warn(cop_node node, const cop_event *event, void *user) {
    const watch *self = user;
    /* The engine goes on trying, but the player needs to hear of it only once. */
    cop_listener_cancel(self->listener);

    cop_theme theme = cop_node_theme(node);
    cop_node panel = cop_panel_create(node, &(cop_panel_def){.padding = theme.gap, .name = "save warning"});
    cop_node_pin(panel, &(cop_pin_def){.at = COP_ANCHOR_TOP, .margin = theme.gap, .stretch_x = true});
    cop_text_block_create(panel, &(cop_text_block_def){.text = self->text_of ? self->text_of(event->engine) : ENGLISH,
                                                       .align = COP_ALIGN_CENTER,
                                                       .name = "save warning/text"});
    cop_listen(panel, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = dismiss, .hit_test = true});
    cop_node_set_opacity(panel, 0);
    COP_RUN_ACTION(panel, cop_fade_in(FADE_SECONDS), cop_delay(READING_SECONDS), cop_fade_out(FADE_SECONDS),
                   cop_destroy_self());
}

void save_warning_start(cop_engine engine, save_warning_text_fn text_of) {
    cop_node node = cop_node_create(cop_director_notification_node(engine), NULL);
    watch *self = cop_node_add_state(node, sizeof *self, NULL);
    if (self) {
        self->text_of = text_of;
        self->listener = cop_listen(node, &(cop_listener_def){.name = COP_STORAGE_FAILED, .fn = warn, .user = self});
    }
}
