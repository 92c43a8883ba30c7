/* A game that prints what it hears, and obeys the digit keys, so that a test can see the engine from both sides. */
#include <copra/copra.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

static const char *const phases[] = {"began", "changed", "ended", "cancelled"};

typedef struct witness {
    const char *greeting; /* On main's stack, which must outlast the page taking over. */
    uint64_t load_began;
    int64_t best;
} witness;

static void print_lifecycle(const cop_event *event) {
    static const char *const names[] = {"create",       "start",   "context", "surface", "focus lost",
                                        "focus gained", "suspend", "resume",  "destroy"};
    cop_vec2 size = cop_window_pixel_size(event->engine);
    printf("%s %gx%g at %g\n", names[event->lifecycle], size.x, size.y, cop_window_density(event->engine));
}

static void print_event(cop_node root, const cop_event *event, void *user) {
    (void)root, (void)user;
    const char *phase = phases[event->phase];
    const cop_pointer *pointer = &event->pointer;
    switch (event->type) {
    case COP_EVENT_LIFECYCLE: print_lifecycle(event); break;
    case COP_EVENT_KEY:
        printf("key %s %d %u '%s'\n", phase, (int)event->key.code, (unsigned)event->key.modifiers,
               cop_clipboard_text(event->engine));
        if (event->key.shortcut && event->phase == COP_PHASE_BEGAN) {
            printf("shortcut %d means %d\n", (int)event->key.code, (int)event->key.meaning);
        }
        break;
    case COP_EVENT_TEXT: printf("text %s\n", event->text.utf8); break;
    case COP_EVENT_COMPOSITION: printf("composition '%s'\n", event->text.utf8); break;
    case COP_EVENT_POINTER:
        printf("%s %d %s %.0f,%.0f\n", pointer->id == COP_MOUSE_ID ? "button" : "finger",
               pointer->id == COP_MOUSE_ID ? (int)pointer->button : (int)pointer->id, phase, pointer->screen.x,
               pointer->screen.y);
        if (event->phase == COP_PHASE_BEGAN) {
            cop_event_claim(event);
        }
        break;
    case COP_EVENT_WHEEL: printf("wheel %g\n", pointer->delta.y); break;
    case COP_EVENT_GAMEPAD: printf("pad %d %s\n", (int)event->gamepad.index, phase); break;
    case COP_EVENT_GAMEPAD_BUTTON: printf("pad button %d %s\n", (int)event->gamepad.button, phase); break;
    case COP_EVENT_GAMEPAD_AXIS: printf("pad axis %d %g\n", (int)event->gamepad.axis, event->gamepad.value); break;
    default: printf("acceleration %g %g\n", event->acceleration.x, event->acceleration.y); break;
    }
}

static void fill_with_every_byte(uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(i * 7 + i / 256);
    }
}

static void use_slot(cop_engine engine, bool writing) {
    uint8_t bytes[20000];
    fill_with_every_byte(bytes, sizeof bytes);
    if (writing) {
        printf("written %d\n", cop_save_write(engine, "日本/1", 3, bytes, sizeof bytes));
        return;
    }
    cop_save save = cop_save_read(engine, "日本/1", 3);
    bool same = save.size == sizeof bytes && memcmp(save.bytes, bytes, sizeof bytes) == 0;
    cop_save_names names = cop_save_list(engine);
    printf("slot status %d same %d names %s\n", (int)save.status, same, names.count ? names.names[0] : "none");
}

static void print_load(cop_node root, const cop_load_progress *progress, void *user) {
    const witness *self = user;
    printf("loaded %zu failed %zu later %d\n", progress->done, progress->failed,
           cop_engine_stats(cop_node_engine(root)).frames > self->load_began);
}

/* Writes a map whose name is that one character, in units of `width` bytes, and prints the name as it is read. */
static void print_name(cop_engine engine, const char *charset, size_t width, uint32_t character) {
    char text[300];
    snprintf(text, sizeof text,
             "%s<?xml version='1.0' encoding='%s'?><map orientation='orthogonal' width='1' height='1' tilewidth='8' "
             "tileheight='8'><properties><property name='name' value='@'/></properties></map>",
             width > 1 ? "^" : "", charset);
    uint8_t bytes[4 * sizeof text];
    size_t size = 0;
    for (const char *next = text; *next; next++, size += width) {
        const uint32_t byte_order_mark = 0xFEFF;
        uint32_t unit = *next == '^' ? byte_order_mark : *next == '@' ? character : (uint32_t)*next;
        memcpy(bytes + size, &unit, width);
    }
    char path[40];
    snprintf(path, sizeof path, "%s.tmx", charset);
    cop_mount_create(engine, &(cop_mount_def){.bytes = bytes, .size = size, .name = path});
    cop_map map = cop_map_load(engine, path);
    if (!COP_IS_NULL(map)) {
        printf("%s %s\n", charset, cop_map_property_text(cop_map_describe(map)->properties, "name", ""));
    }
}

static void print_names(cop_engine engine) {
    print_name(engine, "windows-1252", 1, 0x80);
    print_name(engine, "CP437", 1, 0x82);
    print_name(engine, "UTF-16", 2, 0x65E5);
    print_name(engine, "UTF-32", 4, 0x1F600);
    print_name(engine, "unheard-of", 1, 0x80);
}

static void print_step(cop_node root, float seconds, void *user) {
    (void)root, (void)user;
    printf("step %.4f\n", seconds * 1000.0);
}

/* As a game does that reads its record only at its start. */
static void score(cop_engine engine, witness *self, int64_t points) {
    if (points > self->best) {
        self->best = points;
        cop_storage_set_int(engine, "best", points);
    }
}

static void obey(cop_node root, const cop_event *event, void *user) {
    static const char *const paths[] = {"coco.png", "walk.png", "sound/day.ogg", "maps/shore.tmx"};
    witness *self = user;
    cop_engine engine = event->engine;
    switch (event->phase == COP_PHASE_BEGAN ? event->key.code : COP_KEY_NONE) {
    case COP_KEY_1:
        printf("%s frame %llu\n", self->greeting, (unsigned long long)cop_engine_stats(engine).frames);
        break;
    case COP_KEY_2: use_slot(engine, true); break;
    case COP_KEY_3: use_slot(engine, false); break;
    case COP_KEY_4: cop_storage_set_int(engine, "presses", cop_storage_int(engine, "presses", 0) + 1); break;
    case COP_KEY_5: cop_text_input_start(engine, (cop_rect){10, 10, 100, 20}); break;
    case COP_KEY_F9: cop_text_input_start_password(engine, (cop_rect){0, 0, 10, 10}); break;
    case COP_KEY_6: cop_clipboard_set_text(engine, "from the game"); break;
    case COP_KEY_7:
        self->load_began = cop_engine_stats(engine).frames;
        cop_load_start(root,
                       &(cop_load_def){paths, sizeof paths / sizeof *paths, .on_finish = print_load, .user = self});
        break;
    case COP_KEY_8: cop_music_play(engine, "sound/day.ogg", 0); break;
    case COP_KEY_9: cop_engine_fail(engine, "the <b>witness</b> gives up"); break;
    case COP_KEY_0: cop_engine_quit(engine); break;
    case COP_KEY_F1: cop_window_set_fullscreen(engine, true); break;
    case COP_KEY_F2: cop_window_set_max_frame_rate(engine, 5); break;
    case COP_KEY_F4: print_names(engine); break;
    case COP_KEY_F7: cop_schedule_update(root, &(cop_update_def){.fn = print_step}); break;
    case COP_KEY_F8: cop_window_set_max_frame_rate(engine, 60); break;
    case COP_KEY_LEFT_BRACKET: score(engine, self, 200); break;
    case COP_KEY_RIGHT_BRACKET: score(engine, self, 500); break;
    case COP_KEY_EQUALS: printf("best %d\n", (int)cop_storage_int(engine, "best", 0)); break;
    case COP_KEY_COMMA: cop_control_define(engine, &(cop_control_def){"left", .keys = {COP_KEY_LEFT}}); break;
    case COP_KEY_PERIOD: printf("firing %d\n", cop_key_is_down(engine, COP_KEY_LEFT_ALT)); break;
    case COP_KEY_F3: __builtin_trap();
    default: break;
    }
}

/* On blue, a red square from (50, 50) to (150, 150), an image and some text. */
static void start(cop_engine engine, void *user) {
    static const cop_event_type types[] = {
        COP_EVENT_LIFECYCLE,    COP_EVENT_KEY,          COP_EVENT_TEXT,    COP_EVENT_COMPOSITION,
        COP_EVENT_POINTER,      COP_EVENT_WHEEL,        COP_EVENT_GAMEPAD, COP_EVENT_GAMEPAD_BUTTON,
        COP_EVENT_GAMEPAD_AXIS, COP_EVENT_ACCELERATION,
    };
    cop_node root = cop_engine_root(engine);
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        cop_listen(root, &(cop_listener_def){.type = types[i], .fn = print_event});
    }
    cop_listen(root, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = obey, .user = user});
    cop_accelerometer_set_enabled(engine, true);
    printf("presses %d\n", (int)cop_storage_int(engine, "presses", 0));
    ((witness *)user)->best = cop_storage_int(engine, "best", 0);

    cop_node scene = cop_scene_create(engine);
    cop_texture_def pixel = {.pixels = &(cop_color){255, 0, 0, 255}, .width = 1, .height = 1, .no_atlas = true};
    cop_texture red = cop_texture_create(engine, &pixel);
    cop_sprite_create(scene, &(cop_sprite_def){.texture = red, .position = {100, 100}, .size = {100, 100}});
    cop_sprite_create(scene, &(cop_sprite_def){.image = "coco.png", .position = {300, 100}});
    cop_label_create(scene, &(cop_label_def){.text = "Witness", .position = {200, 250}});
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    char greeting[] = "hello";
    witness self = {greeting};
    cop_engine_def def = {
        .title = "Witness",
        .assets = "assets",
        .design_size = {400, 300},
        .background = {0, 0, 255, 255},
        .loop = COP_LOOP_PIPELINED,
        .on_start = start,
        .user = &self,
    };
    /* This changes how Emscripten makes the call, as C++'s exceptions do. */
    jmp_buf escape;
    if (setjmp(escape)) {
        return 1;
    }
    return cop_app_run(&def, argc, argv);
}
