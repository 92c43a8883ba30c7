/* Values that remember visits and a colour, and a small painting that is kept in three save slots. */
#include <string.h>

#include "../gallery.h"

enum { SIDE = 12, CELL = 36, COLORS = 4, SLOTS = 3, PAINTING_VERSION = 1 };

/* Bytes alone, so it is the same on every machine. A cell is 0, or one more than its colour. */
typedef struct painting {
    uint8_t cells[SIDE][SIDE];
} painting;

typedef struct slot {
    const char *name;
    painting kept;
    painting *easel;
    cop_node status;
} slot;

static void draw_painting(cop_node node, cop_canvas canvas, void *user) {
    (void)node;
    const painting *shown = user;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            cop_rect cell = {((float)x - SIDE / 2.0f) * CELL + 1, ((float)y - SIDE / 2.0f) * CELL + 1, CELL - 2,
                             CELL - 2};
            cop_draw_rect(canvas, cell, shown->cells[y][x] ? accent(shown->cells[y][x] - 1U) : NIGHT);
        }
    }
}

static cop_node add_painting(cop_node panel, cop_vec2 position, float scale, painting *shown) {
    static const cop_node_kind kind = {.name = "painting", .draw = draw_painting};
    cop_node_def def = {.position = position, .scale = {scale, scale}, .size = {SIDE * CELL, SIDE * CELL}};
    return cop_node_create_custom(panel, &def, &kind, shown, NULL);
}

static uint8_t chosen_color(cop_engine engine) {
    return (uint8_t)((uint64_t)cop_storage_int(engine, "color", 0) % COLORS);
}

static void paint(cop_node node, const cop_event *event, void *user) {
    painting *easel = user;
    cop_vec2 at = cop_node_from_world(node, event->pointer.position);
    float x = at.x / CELL + SIDE / 2.0f;
    float y = at.y / CELL + SIDE / 2.0f;
    cop_event_claim(event);
    if (x >= 0 && x < SIDE && y >= 0 && y < SIDE) {
        easel->cells[(int)y][(int)x] = (uint8_t)(chosen_color(event->engine) + 1);
    }
}

static void paint_heart(painting *easel) {
    static const char *const rows[SIDE] = {
        "           2", "  111  111  ", " 1221111111 ", " 1211111111 ", " 1111111111 ", " 1111111111 ",
        "  11111111  ", "   111111   ", "    1111    ", "4    11    4", "33        33", "333333333333",
    };
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            easel->cells[y][x] = rows[y][x] == ' ' ? 0 : (uint8_t)(rows[y][x] - '0');
        }
    }
}

static bool read_slot(cop_engine engine, slot *self) {
    static const char *const words[] = {
        [COP_SAVE_OK] = "saved",        [COP_SAVE_MISSING] = "empty",     [COP_SAVE_NEWER] = "from a newer game",
        [COP_SAVE_DAMAGED] = "damaged", [COP_SAVE_FAILED] = "unreadable",
    };
    cop_save save = cop_save_read(engine, self->name, PAINTING_VERSION);
    bool usable = save.status == COP_SAVE_OK && save.size == sizeof self->kept;
    self->kept = (painting){0};
    if (usable) {
        memcpy(&self->kept, save.bytes, save.size);
    }
    cop_label_printf(self->status, "%s: %s", self->name, words[save.status]);
    return usable;
}

static void save_slot(cop_node button, void *user) {
    slot *self = user;
    cop_engine engine = cop_node_engine(button);
    if (cop_save_write(engine, self->name, PAINTING_VERSION, self->easel, sizeof *self->easel)) {
        read_slot(engine, self);
    } else {
        cop_label_printf(self->status, "%s: could not be saved", self->name);
    }
}

static void load_slot(cop_node button, void *user) {
    slot *self = user;
    if (read_slot(cop_node_engine(button), self)) {
        *self->easel = self->kept;
    }
}

static void add_slot(cop_node panel, size_t index, painting *easel) {
    static const char *const names[SLOTS] = {"first", "second", "third"};
    static const cop_key keys[SLOTS] = {COP_KEY_1, COP_KEY_2, COP_KEY_3};
    static const char *const saves[SLOTS] = {"Save first", "Save second", "Save third"};
    static const char *const loads[SLOTS] = {"Load first", "Load second", "Load third"};
    cop_node row = cop_node_create(panel, &(cop_node_def){.position = {0, 108 * (float)index - 92}});
    slot *self = cop_node_add_state(row, sizeof *self, NULL);
    if (!self) {
        return;
    }
    cop_label_def status = {.position = {-120, 0}, .anchor = COP_ANCHOR_LEFT, .tint = CREAM};
    *self = (slot){.name = names[index], .easel = easel, .status = cop_label_create(row, &status)};
    add_painting(row, (cop_vec2){-200, 0}, 2.0f / 9, &self->kept);
    add_tool(row, &(tool_def){saves[index], keys[index], save_slot, self});
    add_tool(row, &(tool_def){loads[index], COP_KEY_NONE, load_slot, self});
    cop_engine engine = cop_node_engine(panel);
    if (index == 0 && !cop_save_exists(engine, self->name)) {
        save_slot(row, self);
    }
    read_slot(engine, self);
}

/* Setting a value is cheap: it reaches the disk by itself, a moment later. */
static void next_color(cop_node button, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(button);
    cop_storage_set_int(engine, "color", (chosen_color(engine) + 1) % COLORS);
    cop_node_set_tint(cop_node_find(cop_director_scene(engine), "swatch"), accent(chosen_color(engine)));
}

static void add_values(cop_node panel) {
    cop_engine engine = cop_node_engine(panel);
    int64_t visits = cop_storage_int(engine, "visits", 0) + 1;
    cop_storage_set_int(engine, "visits", visits);
    cop_label_printf(cop_label_create(panel, &(cop_label_def){.position = {-170, 16}, .font_size = 28, .tint = CREAM}),
                     "Visit %lld", (long long)visits);
    cop_node_set_name(add_disc(panel, (cop_vec2){40, 16}, 44, accent(chosen_color(engine))), "swatch");
    add_tool(panel, &(tool_def){"Next colour", COP_KEY_C, next_color});
}

static void build(cop_node scene) {
    cop_node panel = add_panel(scene, grid_cell(2, 1, 0), "Paint");
    painting *easel = cop_node_add_state(panel, sizeof *easel, NULL);
    if (!easel) {
        return;
    }
    paint_heart(easel);
    cop_listen(add_painting(panel, (cop_vec2){0, 12}, 1, easel),
               &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = paint, .user = easel, .hit_test = true});

    cop_rect values = grid_cell(2, 4, 1);
    add_values(add_panel(scene, values, "Values"));
    cop_node slots = add_panel(scene, cop_rect_union(grid_cell(2, 4, 3), grid_cell(2, 4, 7)), "Saves");
    for (size_t i = 0; i < SLOTS; i++) {
        add_slot(slots, i, easel);
    }
}

const example saves_example = {
    .name = "saves",
    .place = 210,
    .title = "Saved data",
    .summary = "Values by key,\nand save slots",
    .hint = "Paint, and save it in a slot. Quit and come back: the slots, the colour and the count are still here.",
    .build = build,
};
