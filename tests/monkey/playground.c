/* A game for the monkey's tests. Its widgets are small, so that a click hits one only if it is aimed. It prints each
 * kind of thing that happens to it, once, and how many frames it ran. Its argument says what its last button does:
 *
 *   quit    quits, as Escape does too     error   asks for a missing image     stop      stops the director for good
 *   suspend suspends the game
 *
 * With "brief" it quits at once, and with "clipboard" it only prints what the system's clipboard holds. */
#include <copra/copra.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_DEEDS = 16 };

typedef struct game {
    const char *mode;
    const char *told[MOST_DEEDS];
    cop_node password;
} game;

static bool is_mode(const game *self, const char *mode) {
    return strcmp(self->mode, mode) == 0;
}

static void tell(game *self, const char *deed) {
    size_t i = 0;
    while (self->told[i] && strcmp(self->told[i], deed) != 0) {
        i++;
    }
    if (!self->told[i]) {
        self->told[i] = deed;
        puts(deed);
        fflush(stdout);
    }
}

static void tell_name(cop_node node, void *user) {
    tell(user, cop_node_name(node));
}

static void hear(cop_node node, const cop_event *event, void *user) {
    (void)event;
    tell_name(node, user);
}

/* It draws the password, so a replay that had stars in its place would differ. */
static void show_password(cop_node field, void *user) {
    game *self = user;
    cop_label_set_text(self->password, cop_widget_text(field));
    tell_name(field, user);
}

/* All that could reach the player's files, clipboard and window. */
static void meddle(cop_node node, void *user) {
    cop_engine engine = cop_node_engine(node);
    cop_storage_set_int(engine, "score", cop_storage_int(engine, "score", 0) + 1);
    cop_storage_flush(engine);
    cop_save_write(engine, "slot", 1, "monkey", 6);
    cop_screenshot_request(engine, "shot.png");
    cop_clipboard_set_text(engine, "the monkey's");
    cop_window_set_size(engine, (cop_vec2){400, 300});
    tell(user, "meddled");
}

static void misbehave(cop_node button, void *user) {
    cop_engine engine = cop_node_engine(button);
    tell_name(button, user);
    if (is_mode(user, "quit")) {
        cop_engine_quit(engine);
    } else if (is_mode(user, "error")) {
        cop_sprite_create(button, &(cop_sprite_def){.image = "missing.png"});
    } else if (is_mode(user, "stop")) {
        cop_director_set_stopped(engine, true);
    } else if (is_mode(user, "suspend")) {
        cop_input_inject(engine, &(cop_event){COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_SUSPEND});
    }
}

static void update(cop_node scene, float seconds, void *user) {
    (void)seconds;
    cop_engine engine = cop_node_engine(scene);
    if (is_mode(user, "clipboard")) {
        cop_clipboard_fetch(engine);
        printf("clipboard [%s]\n", cop_clipboard_text(engine));
        return;
    }
    if (is_mode(user, "brief") || (is_mode(user, "quit") && cop_key_was_pressed(engine, COP_KEY_ESCAPE))) {
        cop_engine_quit(engine);
    }
    if (cop_key_was_pressed(engine, COP_KEY_F12)) {
        tell(user, "F12");
    }
    if (cop_control_was_pressed(engine, "second player")) {
        tell(user, "second player");
    }
    if (cop_engine_stats(engine).frames == 1) {
        meddle(scene, user);
    }
    if (cop_engine_stats(engine).frames == 30) {
        tell(user, "under way");
    }
}

static void make_widgets(game *self, cop_node scene) {
    const cop_vec2 size = {24, 12};
    cop_button_create(scene, &(cop_button_def){.on_press = meddle, .user = self, .position = {50, 50}, .size = size});
    cop_slider_create(
        scene, &(cop_slider_def){.on_change = tell_name, .user = self, .position = {200, 100}, .name = "slider"});
    cop_text_field_create(
        scene,
        &(cop_text_field_def){
            .password = true, .on_change = show_password, .user = self, .position = {200, 200}, .name = "password"});
    cop_button_create(
        scene,
        &(cop_button_def){.on_press = misbehave, .user = self, .position = {50, 300}, .size = size, .name = "last"});
}

static void start(cop_engine engine, void *user) {
    game *self = user;
    cop_node scene = cop_scene_create(engine);
    printf("score %d\n", (int)cop_storage_int(engine, "score", 0));
    make_widgets(self, scene);
    self->password = cop_label_create(scene, &(cop_label_def){.position = {600, 20}});
    cop_node world = cop_node_create(scene, &(cop_node_def){.position = {900, 500}, .rotation = 30});
    cop_node speck = cop_rectangle_create(world, &(cop_rectangle_def){.size = {4, 4}, .name = "speck"});
    cop_listen(speck, &(cop_listener_def){COP_EVENT_TAP, .fn = hear, .user = self, .hit_test = true});
    cop_node sheet = cop_node_create(scene, &(cop_node_def){.name = "pinch", .z = -1});
    cop_listen(sheet, &(cop_listener_def){COP_EVENT_PINCH, .fn = hear, .user = self});
    cop_control_define(engine, &(cop_control_def){"second player", .buttons = {COP_BIND_RIGHT_STICK_UP}, .player = 2});
    cop_schedule_update(scene, &(cop_update_def){.fn = update, .user = self});
    cop_director_push(engine, scene, NULL);
}

static void stop(cop_engine engine, void *user) {
    (void)user;
    printf("frames %" PRIu64 "\n", cop_engine_stats(engine).frames);
}

int main(int argc, char **argv) {
    game self = {argc > 1 ? argv[1] : ""};
    cop_engine_def def = {"playground",  .on_start = start,      .on_stop = stop,
                          .user = &self, .save_folder = "saves", .inspector = true};
    return cop_app_run(&def, argc, argv);
}
