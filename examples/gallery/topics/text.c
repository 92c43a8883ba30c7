/* Text: scripts and directions, wrapping, fonts, outlines and shadows, the typewriter, and a caret. */
#include "../gallery.h"

enum { COLUMNS = 3, ROWS = 2, TEXT_WIDTH = 350 };

static cop_node add_cell(cop_node scene, size_t index, const char *caption) {
    return add_panel(scene, grid_cell(COLUMNS, ROWS, index), caption);
}

/* No font is named, so the system's fonts fill in for each other. Each line starts on the side where it is read from.
 */
static void show_scripts(cop_node panel) {
    static const char *const greetings[] = {
        "Hello, Γειά σου, Привет", "你好，欢迎来到椰子岛",   "مرحبًا بك في المرحلة 12",
        "ברוכים הבאים אל Copra",   "नमस्ते दुनिया, สวัสดีชาวโลก",
    };
    for (size_t i = 0; i < COUNT_OF(greetings); i++) {
        cop_label_create(panel, &(cop_label_def){.text = greetings[i],
                                                 .wrap_width = TEXT_WIDTH,
                                                 .position = {0, -62 + 41 * (float)i},
                                                 .color = accent(i)});
    }
}

static void squeeze(cop_node label, float seconds, void *user) {
    (void)seconds, (void)user;
    float now = (float)cop_time_now(cop_node_engine(label));
    cop_label_set_wrap_width(label, TEXT_WIDTH - 50 + 50 * cop_cos(now * 60));
}

static void show_wrapping(cop_node panel) {
    static const char *const paragraphs[] = {
        "A line breaks where Unicode allows it to, and text that needs more lines than it has been given ends in an "
        "ellipsis, as this sentence is about to find out.",
        "中文可以在汉字之间换行，但是标点不会出现在行首，English 单词也不会被拆开。",
    };
    for (size_t i = 0; i < COUNT_OF(paragraphs); i++) {
        cop_node label =
            cop_label_create(panel, &(cop_label_def){.text = paragraphs[i],
                                                     .font_size = 19,
                                                     .max_lines = 3,
                                                     .position = {-TEXT_WIDTH / 2.0f, -78 + 102 * (float)i},
                                                     .anchor = COP_ANCHOR_TOP_LEFT,
                                                     .color = MIST});
        cop_schedule_update(label, &(cop_update_def){.fn = squeeze});
    }
}

static void count_up(cop_node label, float seconds, void *user) {
    (void)seconds, (void)user;
    cop_label_printf(label, "%06.0f", cop_time_now(cop_node_engine(label)) * 1357);
}

/* One file gives all of these. */
static void show_variable_font(cop_node panel) {
    static const struct {
        const char *word;
        float x;
        cop_font_variation axes[2];
    } samples[] = {
        {"THIN", -146, {{"wght", 100}, {"wdth", 100}}},
        {"BLACK", -58, {{"wght", 900}, {"wdth", 100}}},
        {"WIDE", 46, {{"wght", 400}, {"wdth", 160}}},
        {"LEAN", 138, {{"wght", 600}, {"slnt", -12}}},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        cop_font_def def = {.file = "text/driftwood.ttf", .axes = samples[i].axes, .axis_count = 2};
        cop_font font = cop_font_create(cop_node_engine(panel), &def);
        cop_label_create(
            panel,
            &(cop_label_def){
                .text = samples[i].word, .font = font, .font_size = 28, .position = {samples[i].x, 12}, .color = GOLD});
        cop_font_release(font);
    }
}

static void show_fonts(cop_node panel) {
    cop_engine engine = cop_node_engine(panel);
    cop_font bold = cop_font_create(engine, &(cop_font_def){.bold = true, .italic = true});
    cop_label_create(panel, &(cop_label_def){.text = "Built in, as bold italic", .font = bold, .position = {0, -66}});
    cop_font_release(bold);
    cop_label_create(
        panel,
        &(cop_label_def){.text = "Latin, Ελληνικά, Кириллица", .font_size = 20, .position = {0, -32}, .color = SKY});
    show_variable_font(panel);
    cop_node score = cop_label_create(
        panel, &(cop_label_def){.font_file = "text/digits.fnt", .font_size = 46, .position = {0, 64}, .color = TEAL});
    cop_schedule_update(score, &(cop_update_def){.fn = count_up});
    add_note(panel, (cop_vec2){0, 106}, "a variable font, and a BMFont file");
}

static void show_effects(cop_node panel) {
    cop_font bold = cop_font_create(cop_node_engine(panel), &(cop_font_def){.bold = true});
    cop_node cheer = cop_label_create(panel, &(cop_label_def){.text = "Level up!",
                                                              .font = bold,
                                                              .font_size = 60,
                                                              .position = {0, -18},
                                                              .color = GOLD,
                                                              .outline_width = 4,
                                                              .outline_color = cop_color_hex(0x9c3b2e),
                                                              .shadow_offset = {0, 6}});
    cop_font_release(bold);
    COP_RUN_ACTION(cheer,
                   COP_FOREVER(COP_THERE_AND_BACK(cop_scale_to(0.4f, (cop_vec2){1.12f, 1.12f})), cop_delay(1.5f)));
    cop_label_create(panel,
                     &(cop_label_def){.markup = "[color=#ff7a6b]+12 attack[/color] and [color=#6cb2ff]+5 mana[/color]",
                                      .position = {0, 72},
                                      .color = CREAM});
}

static void say_again(cop_node speech, float seconds, void *user) {
    (void)seconds, (void)user;
    cop_label_set_revealed(speech, 0);
}

static void show_typewriter(cop_node panel) {
    add_coco(panel, (cop_vec2){-128, 22}, 0.8f);
    cop_node speech = cop_label_create(
        panel, &(cop_label_def){.markup = "Ahoy! Every word has its [color=#ffc857]place[/color] before it appears, so "
                                          "nothing jumps to the next line.",
                                .font_size = 21,
                                .wrap_width = 240,
                                .reveal_rate = 30,
                                .position = {56, 22},
                                .color = CREAM});
    cop_schedule_timer(speech, &(cop_timer_def){.fn = say_again, .interval = 6});
}

/* The marker is the label's child, so the label's own space is the one to draw in. */
static void draw_selection(cop_node marker, cop_canvas canvas, void *user) {
    const size_t *caret = user;
    cop_node label = cop_node_parent(marker);
    cop_rect rects[8];
    size_t count = cop_label_range_rects(label, 0, *caret, rects, COUNT_OF(rects));
    for (size_t i = 0; i < count && i < COUNT_OF(rects); i++) {
        cop_draw_rect(canvas, rects[i], SLATE);
    }
    cop_draw_rect(canvas, cop_rect_grow(cop_label_caret(label, *caret), 1), GOLD);
    cop_draw_printf(canvas, &(cop_label_def){.font_size = 16, .position = {0, 92}, .color = MIST}, "offset %zu",
                    *caret);
}

static void follow_pointer(cop_node label, const cop_event *event, void *user) {
    size_t *caret = user;
    if (event->type == COP_EVENT_POINTER) {
        cop_event_claim(event);
    }
    *caret = cop_label_offset_at(label, cop_node_from_world(label, event->pointer.position));
}

static void show_caret(cop_node panel) {
    static const cop_node_kind marker_kind = {.name = "selection", .draw = draw_selection};
    cop_node label = cop_label_create(panel, &(cop_label_def){.text = "Point at this text to move the caret, even "
                                                                      "where שלום עולם runs the other way.",
                                                              .wrap_width = TEXT_WIDTH,
                                                              .position = {0, 8},
                                                              .color = CREAM});
    cop_node_set_name(label, "caret text");
    size_t *caret = cop_node_add_state(label, sizeof *caret, NULL);
    if (!caret) {
        return;
    }
    *caret = cop_text_next_word(cop_label_text(label), 50);
    cop_node_create_custom(label, &(cop_node_def){.z = -1}, &marker_kind, caret, NULL);
    cop_listen(label,
               &(cop_listener_def){.type = COP_EVENT_HOVER, .fn = follow_pointer, .user = caret, .hit_test = true});
    cop_listen(label,
               &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = follow_pointer, .user = caret, .hit_test = true});
}

static void build(cop_node scene) {
    show_scripts(add_cell(scene, 0, "Any script"));
    show_wrapping(add_cell(scene, 1, "Wrapping"));
    show_fonts(add_cell(scene, 2, "Fonts"));
    show_effects(add_cell(scene, 3, "Outline, shadow and spans"));
    show_typewriter(add_cell(scene, 4, "Typewriter"));
    show_caret(add_cell(scene, 5, "Caret and selection"));
}

const example text_example = {
    .name = "text",
    .place = 25,
    .title = "Text",
    .summary = "Fonts, scripts, wrapping\nand the typewriter",
    .hint = "Text is rasterised for the size that it has on the screen, so it is sharp in any window.",
    .build = build,
};
