/* A game for the tests of keyboard layouts. It has a text field, and prints its text, each shortcut, and the names of
 * some keys. */
#include <copra/copra.h>
#include <stdio.h>

static void print_names(cop_engine engine, const char *when) {
    static const cop_key keys[] = {COP_KEY_W, COP_KEY_A, COP_KEY_Z, COP_KEY_SEMICOLON, COP_KEY_2, COP_KEY_LEFT_BRACKET};
    printf("%s", when);
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        printf(" %s", cop_binding_name(engine, (cop_binding)keys[i]));
    }
    printf("\n");
    fflush(stdout);
}

static void print_event(cop_node owner, const cop_event *event, void *user) {
    (void)owner, (void)user;
    if (event->type == COP_EVENT_CUSTOM) {
        print_names(event->engine, "names");
    } else if (event->phase == COP_PHASE_BEGAN && event->key.shortcut && event->key.code < COP_KEY_LEFT_CONTROL) {
        printf("shortcut %d means %d\n", (int)event->key.code, (int)event->key.meaning);
        fflush(stdout);
    }
}

static void print_text(cop_node field, void *user) {
    (void)user;
    printf("field '%s'\n", cop_widget_text(field));
    fflush(stdout);
}

static void start(cop_engine engine, void *user) {
    (void)user;
    cop_node scene = cop_scene_create(engine);
    cop_control_define(engine, &(cop_control_def){.name = "up", .keys = {COP_KEY_W}});
    cop_node column = cop_column_create(scene, NULL);
    cop_node_pin(column, NULL);
    cop_text_field_create(column, &(cop_text_field_def){.on_change = print_text, .focused = true});
    cop_binding_button_create(column, &(cop_binding_button_def){.control = "up"});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = print_event, .priority = COP_UI_PRIORITY - 1});
    cop_listen(scene, &(cop_listener_def){.name = COP_CONTROLS_CHANGED, .fn = print_event});
    cop_director_push(engine, scene, NULL);
    print_names(engine, "start");
}

int main(int argc, char **argv) {
    return cop_app_run(&(cop_engine_def){.title = "typist", .design_size = {320, 180}, .on_start = start}, argc, argv);
}
