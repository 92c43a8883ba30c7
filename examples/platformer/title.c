/* The title screen, behind which the pilot plays one level after another. */
#include "game.h"
#include "pilot.h"

typedef struct title {
    cop_node scene;
    cop_node show; /* Holds the level that the pilot plays, with its sky and its camera. */
    level *level;
    pilot pilot;
    cop_node chooser, best;
} title;

static void begin_show(title *self, int index);

static void change_show(cop_node curtain, void *user) {
    (void)curtain;
    title *self = user;
    begin_show(self, (self->level->index + 1) % LEVEL_COUNT);
}

static void fly(cop_node show, float seconds, void *user) {
    (void)seconds;
    title *self = user;
    self->level->heroes[0]->intent = pilot_decide(&self->pilot, self->level->heroes[0]);
    if (self->level->finished) {
        cop_node_cancel_tasks(show);
        COP_RUN_ACTION(cop_node_find(self->scene, "curtain"), cop_delay(1.5f), cop_show(), cop_fade_in(0.4f),
                       cop_call(change_show, self), cop_fade_out(0.4f), cop_hide());
    }
}

static void begin_show(title *self, int index) {
    cop_node_destroy(self->show);
    self->show = cop_node_create(self->scene, NULL);
    self->pilot = (pilot){0};
    self->level = level_create(self->show, index, 1);
    if (self->level) {
        self->level->silent = true;
        level_play_music(self->level);
        cop_schedule_fixed_update(self->show, &(cop_update_def){.fn = fly, .user = self});
    }
}

static void show_best(cop_node chooser, void *user) {
    const title *self = user;
    cop_engine engine = cop_node_engine(chooser);
    int index = cop_chooser_selected(chooser);
    if (index < progress_levels_done(engine)) {
        cop_widget_printf(self->best, "Your best here: %d coins", progress_best_coins(engine, index));
    } else {
        cop_widget_printf(self->best, "Star %d of %d is waiting", index + 1, LEVEL_COUNT);
    }
}

static void set_off(const title *self, int players) {
    go_on_trip(cop_node_engine(self->scene), (trip){cop_chooser_selected(self->chooser), players});
}

static void start_alone(cop_node button, void *user) {
    (void)button;
    set_off(user, 1);
}

static void start_together(cop_node button, void *user) {
    (void)button;
    set_off(user, 2);
}

static void quit(cop_node button, void *user) {
    (void)user;
    cop_engine_quit(cop_node_engine(button));
}

/* It offers the levels that are open, and begins at the first that is not finished. */
static void add_chooser(cop_node panel, title *self) {
    const char *names[LEVEL_COUNT];
    for (int i = 0; i < LEVEL_COUNT; i++) {
        names[i] = levels[i].name;
    }
    int done = progress_levels_done(cop_node_engine(panel));
    self->chooser = cop_chooser_create(panel, &(cop_chooser_def){.options = names,
                                                                 .option_count = (size_t)done + (done < LEVEL_COUNT),
                                                                 .selected = done % LEVEL_COUNT,
                                                                 .on_change = show_best,
                                                                 .user = self,
                                                                 .name = "chooser",
                                                                 .disabled = done == 0});
    self->best = cop_text_block_create(
        panel, &(cop_text_block_def){.role = COP_TEXT_ROLE_NOTE, .align = COP_ALIGN_CENTER, .name = "best"});
    show_best(self->chooser, self);
}

static void add_menu(cop_node front, title *self) {
    static const cop_menu_item items[] = {
        {"One player", start_alone, COP_BUTTON_PRIMARY, "one player"},
        {"Two players", start_together, .name = "two players"},
        {"Options", open_options},
        {"Quit", quit},
    };
    cop_node panel = cop_panel_create(front, &(cop_panel_def){.size = {330, 0}, .padding = 20});
    cop_node_pin(panel, &(cop_pin_def){.at = COP_ANCHOR_BOTTOM_LEFT, .margin = 40});
    add_chooser(panel, self);
    cop_menu_create(panel, &(cop_menu_def){items, 4, .user = self});
}

static void add_logo(cop_node front) {
    cop_node logo = cop_sprite_create(front, &(cop_sprite_def){.image = "images/logo.png", .rotation = -3});
    cop_node_pin(logo, &(cop_pin_def){.at = COP_ANCHOR_TOP, .margin = 32});
    COP_RUN_ACTION(logo, COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_rotate_by(2, 3)))));
}

cop_node title_create(cop_engine engine) {
    cop_node scene = cop_scene_create(engine);
    cop_node_set_name(scene, "title");
    title *self = cop_node_add_state(scene, sizeof *self, NULL);
    self->scene = scene;
    begin_show(self, 0);

    /* The level's camera comes and goes with the level, so the menu is on one that shows nothing but its HUD. */
    cop_node front = cop_camera_hud(cop_camera_create(scene, &(cop_camera_def){.z = 1, .layer_mask = 1 << 1}));
    cop_node curtain =
        cop_backdrop_create(front, &(cop_backdrop_def){.color = {24, 16, 40}, .name = "curtain", .hidden = true});
    cop_node_set_opacity(curtain, 0);
    add_logo(front);
    add_menu(front, self);
    return scene;
}
