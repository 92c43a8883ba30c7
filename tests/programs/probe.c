/* A game for the tests of whole programs. It prints what it hears, a line each, and draws a little of everything.
 *
 *   fail   fails in on_start     error   shows a missing image     F toggles fullscreen, and T turns text input on */
#include <copra/copra.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

static void print_event(cop_node owner, const cop_event *event, void *user) {
    static const char *const phases[] = {"began", "changed", "ended", "cancelled"};
    static const char *const changes[] = {"create", "start",   "surface", "size",   "blur",
                                          "focus",  "suspend", "resume",  "destroy"};
    (void)owner;
    (void)user;
    cop_vec2 size = cop_window_pixel_size(event->engine);
    cop_pointer pointer = event->pointer;
    if (event->type == COP_EVENT_LIFECYCLE) {
        printf("%s %dx%d\n", changes[event->lifecycle], (int)size.x, (int)size.y);
    } else if (event->type == COP_EVENT_KEY) {
        printf("key %d %s %u\n", (int)event->key.code, phases[event->phase], (unsigned)event->key.modifiers);
    } else if (event->type == COP_EVENT_TEXT) {
        printf("text %s\n", event->text.utf8);
    } else if (event->type == COP_EVENT_WHEEL) {
        printf("wheel %d\n", (int)pointer.delta.y);
    } else {
        cop_event_claim(event);
        printf("button %d %s %d,%d\n", (int)pointer.button, phases[event->phase], (int)(pointer.position.x + 0.5f),
               (int)(pointer.position.y + 0.5f));
    }
    fflush(stdout);
}

static void obey_keys(cop_node node, float seconds, void *user) {
    (void)seconds;
    (void)user;
    cop_engine engine = cop_node_engine(node);
    if (cop_key_was_pressed(engine, COP_KEY_F)) {
        cop_window_set_fullscreen(engine, !cop_window_is_fullscreen(engine));
    }
    if (cop_key_was_pressed(engine, COP_KEY_T)) {
        cop_text_input_start(engine, (cop_rect){0, 0, 10, 10});
        cop_window_set_title(engine, "probe typing");
    }
}

/* Enough still dots to be kept on the GPU, a texture of its own, text, and things that turn. */
static void fill(cop_engine engine, cop_node scene) {
    static const cop_color pixels[] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 128}};
    cop_rect screen = {0, 0, 320, 180};
    cop_node dots = cop_node_create(scene, NULL);
    for (int i = 0; i < 2100; i++) {
        cop_rectangle_create(dots, &(cop_rectangle_def){.size = {1, 1}, .position = cop_random_point(engine, screen)});
    }
    cop_texture own =
        cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = 2, .height = 2, .mipmaps = true});
    for (int i = 0; i < 37; i++) {
        cop_sprite_def def = {
            .texture = own, .position = cop_random_point(engine, cop_rect_grow(screen, 30)), .scale = {8, -6}};
        def.anchor = (cop_anchor)(i % 10);
        cop_node sprite = cop_sprite_create(scene, &def);
        if (i % 9 > 5) {
            COP_RUN_ACTION(sprite, COP_FOREVER(cop_rotate_by(1, (float)(i * 20))));
        }
    }
    cop_node label = cop_label_create(scene, &(cop_label_def){.position = {160, 90}});
    cop_label_printf(label, "%.1f", 1.5);
    printf("label %s\n", cop_label_text(label));
}

static void start(cop_engine engine, void *user) {
    static const cop_event_type types[] = {COP_EVENT_LIFECYCLE, COP_EVENT_KEY, COP_EVENT_TEXT, COP_EVENT_POINTER,
                                           COP_EVENT_WHEEL};
    cop_node scene = cop_scene_create(engine);
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++) {
        cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = types[i], .fn = print_event});
    }
    cop_schedule_update(scene, &(cop_update_def){.fn = obey_keys});
    fill(engine, scene);
    if (strcmp(user, "fail") == 0) {
        cop_engine_fail(engine, "it was asked to");
    }
    for (int i = 0; i < 3 && strcmp(user, "error") == 0; i++) {
        cop_sprite_create(scene, &(cop_sprite_def){.image = "missing.png"});
    }
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    setlocale(LC_ALL, "");
    printf("locale %.1f\n", 1.5);
    cop_engine_def def = {.title = "probe", .design_size = {320, 180}, .background = {20, 30, 70}, .on_start = start};
    def.user = argv[argc > 1];
    return cop_app_run(&def, argc, argv);
}
