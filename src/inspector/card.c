/* A box with a few lines in it, which is only as large as they need. */
#include "inspector/parts.h"

enum { MARGIN = 8, EDGE = 3, INSET = 5, TITLE_GAP = 14, WIDEST = 520, MOST_TEXT_ROWS = 7, PROGRESS_HEIGHT = 8 };

/* Copies as many words as fit in one row, and steps past them. The last row takes all that is left. */
static void take_row(const cop_inspector_brush *brush, const char **text, float width, bool last,
                     char row[COP_LINE_SIZE]) {
    const char *from = *text;
    size_t length = 0;
    size_t word_end = 0;
    float used = 0;
    while (from[length] && length < COP_LINE_SIZE - 1 && (last || from[length] != '\n')) {
        const char *next = from + length;
        word_end = *next == ' ' ? length : word_end;
        used += brush->sheet.advances[cop_ascii_sheet_next(&next)] / brush->scale;
        if (used > width && !last && length > 0) {
            length = word_end > 0 ? word_end : length;
            break;
        }
        length = COP_MIN((size_t)(next - from), COP_LINE_SIZE - 1);
    }
    memcpy(row, from, length);
    row[length] = '\0';
    *text = from + length + (from[length] == ' ' || from[length] == '\n');
}

/* Where the next row goes. With no brush, the rows are only counted. */
typedef struct rows {
    cop_inspector_brush *brush;
    cop_text_room room;
} rows;

static cop_text_room next_row(rows *out) {
    cop_text_room room = out->room;
    out->room.y += COP_ROW_HEIGHT;
    return room;
}

static void add_row(rows *out, cop_color color, const char *text) {
    cop_text_room room = next_row(out);
    if (out->brush) {
        cop_paint_text(out->brush, &room, color, "%s", text);
    }
}

/* The keys follow the title, and go on in the rows beneath when there is no more room. */
static void add_heading(const cop_inspector_brush *brush, rows *out, const cop_card *card) {
    cop_text_room room = out->room;
    add_row(out, card->color, card->title);
    room.left += cop_brush_measure(brush, card->title) + TITLE_GAP;
    for (const char *const *key = card->keys; *key; key += 2) {
        const char *const pair[] = {key[0], key[1], NULL};
        float width = cop_brush_measure_keys(brush, pair);
        room = room.left + width > room.right ? next_row(out) : room;
        if (out->brush) {
            cop_text_room place = room;
            cop_paint_keys(out->brush, &place, COP_INK_BLUE, pair);
        }
        room.left += width + TITLE_GAP;
    }
}

static void add_rows(const cop_inspector_brush *brush, rows *out, const cop_card *card) {
    add_heading(brush, out, card);
    const char *text = card->text;
    for (int i = 1; i <= MOST_TEXT_ROWS && *text; i++) {
        char row[COP_LINE_SIZE];
        take_row(brush, &text, out->room.right - out->room.left, i == MOST_TEXT_ROWS, row);
        add_row(out, COP_INK_TEXT, row);
    }
    if (card->footer[0]) {
        add_row(out, COP_INK_DIM, card->footer);
    }
}

static float natural_width(const cop_inspector_brush *brush, const cop_card *card) {
    float width = cop_brush_measure(brush, card->title);
    for (const char *const *key = card->keys; *key; key += 2) {
        width += TITLE_GAP + cop_brush_measure_keys(brush, (const char *const[]){key[0], key[1], NULL});
    }
    width = fmaxf(width, cop_brush_measure(brush, card->footer));
    /* One more allows for the rounding of places to pixels. */
    return ceilf(fmaxf(width, cop_brush_measure(brush, card->text))) + 1;
}

void cop_card_paint(cop_inspector *self, const cop_card *card, cop_rect within, float x) {
    cop_inspector_brush *brush = &self->brush;
    float around = EDGE + 2 * COP_PADDING;
    float width = fminf(natural_width(brush, card), floorf(fminf(WIDEST, within.width - 2 * MARGIN - around)));
    if (width <= 0) {
        return;
    }
    cop_rect box = {.width = width + around};
    box.x = roundf(cop_clamp(x - box.width / 2, within.x + MARGIN, within.x + within.width - MARGIN - box.width));
    cop_text_room room = {box.x + EDGE + COP_PADDING, box.x + EDGE + COP_PADDING + width, 0};
    rows out = {NULL, room};
    add_rows(brush, &out, card);
    box.height = out.room.y + 2 * INSET + (float)(card->total > 0 ? PROGRESS_HEIGHT : 0);
    box.y = within.y + (card->at_top ? MARGIN : within.height - MARGIN - box.height);

    cop_paint_within(brush, within);
    cop_paint_box(brush, cop_rect_grow(box, 1), COP_INK_RULE);
    cop_paint_box(brush, box, COP_INK_PANEL);
    cop_paint_box(brush, (cop_rect){box.x, box.y, EDGE, box.height}, card->color);
    out = (rows){brush, {room.left, room.right, box.y + INSET}};
    add_rows(brush, &out, card);
    if (card->total > 0) {
        cop_rect bar = {room.left, out.room.y + 3, width, 4};
        cop_paint_box(brush, bar, COP_INK_RULE);
        bar.width *= (float)((double)COP_MIN(card->done, card->total) / (double)card->total);
        cop_paint_box(brush, bar, card->color);
    }
}
