/* Lays a failure out as a column of labels. */
#include "player/error_page.h"

#include <copra/copra.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { Z_PANEL, Z_MARK, Z_TEXT };
enum { TAB_WIDTH = 4, LONGEST_HEADLINE = 240 };

typedef struct writer {
    cop_node page;
    float width, em;
    float y; /* Of what comes next. */
} writer;

/* Wraps it from `x` to the right margin. Returns its height. */
static float add_text(const writer *self, cop_label_def def, float x, float margin) {
    def.position = (cop_vec2){roundf(x), roundf(self->y)};
    def.anchor = COP_ANCHOR_TOP_LEFT;
    def.z = Z_TEXT;
    def.font_size = roundf(def.font_size * self->em);
    def.line_spacing = 1.2f;
    def.direction = COP_TEXT_DIRECTION_LEFT_TO_RIGHT;
    def.wrap_width = fmaxf(self->width - x - margin, self->em);
    cop_node label = cop_label_create(self->page, &def);
    return COP_IS_NULL(label) ? 0 : ceilf(cop_label_metrics(label).size.y);
}

static void add_paragraph(writer *self, const char *text, float size, uint32_t color, float gap) {
    self->y +=
        add_text(self, (cop_label_def){text, size, .color = cop_color_hex(color)}, 0, 0) + roundf(gap * self->em);
}

/* From `top` down to where the writer is. */
static void add_band(const writer *self, float top, uint32_t color, int32_t z) {
    cop_rectangle_create(self->page, &(cop_rectangle_def){.size = {self->width, self->y - top},
                                                          .position = {0, top},
                                                          .anchor = COP_ANCHOR_TOP_LEFT,
                                                          .tint = cop_color_hex(color),
                                                          .z = z});
}

/* In spaces. A blank line has no bound. */
static int indent_of(const char *line) {
    int indent = 0;
    for (; *line == ' ' || *line == '\t'; line++) {
        indent += *line == '\t' ? TAB_WIDTH : 1;
    }
    return *line ? indent : SOURCE_LINE_SIZE * TAB_WIDTH;
}

/* The font's spaces are too narrow to show how code is nested, so an indent moves the label. */
static void add_source_line(writer *self, const char *line, int number, int indent, bool failed) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    float top = self->y;
    float gutter = 3.6f * self->em;
    cop_label_def def = {digits, 0.94f, COP_ALIGN_RIGHT, .color = cop_color_hex(failed ? ALARM_COLOR : FAINT_COLOR)};
    float height = add_text(self, def, 0, self->width - gutter);

    def = (cop_label_def){line + strspn(line, " \t"), 0.94f, .color = cop_color_hex(failed ? TEXT_COLOR : PLAIN_COLOR)};
    float x = gutter + self->em + fminf(0.5f * self->em * (float)indent, self->width / 3);
    self->y += fmaxf(height, add_text(self, def, x, self->em / 2));
    if (failed) {
        add_band(self, top, MARK_COLOR, Z_MARK);
    }
}

static void add_source(writer *self, const excerpt *source) {
    int least_indent = indent_of("");
    for (int i = 0; i < source->count; i++) {
        int indent = indent_of(source->lines[i]);
        least_indent = indent < least_indent ? indent : least_indent;
    }
    float top = self->y;
    self->y += roundf(self->em / 2);
    for (int i = 0; i < source->count; i++) {
        int number = source->first_line + i;
        add_source_line(self, source->lines[i], number, indent_of(source->lines[i]) - least_indent,
                        number == source->line);
    }
    self->y += roundf(self->em / 2);
    add_band(self, top, PANEL_COLOR, Z_PANEL);
    self->y += self->em;
}

/* Each call starts with a line break and an indent. Its place is brighter than the rest. */
static void add_traceback(writer *self, const char *calls) {
    add_paragraph(self, "Traceback, the latest call first", 0.94f, ALARM_COLOR, 0.2f);
    while (*calls) {
        calls += strspn(calls, "\n ");
        int length = (int)strcspn(calls, "\n");
        char line[2 * FILE_NAME_SIZE];
        snprintf(line, sizeof line, "%.*s", length, calls);
        const char *place_end = strstr(line, ": ");
        cop_text_span place = {0, place_end ? (size_t)(place_end - line) : 0, cop_color_hex(TEXT_COLOR)};
        cop_label_def def = {line, 0.94f, .color = cop_color_hex(FAINT_COLOR), .spans = &place, .span_count = 1};
        self->y += add_text(self, def, 0, 0);
        calls += length;
    }
}

static void add_output(writer *self, const char *output) {
    add_paragraph(self, "Output", 0.94f, ALARM_COLOR, 0.2f);
    add_paragraph(self, output, 0.94f, FAINT_COLOR, 0);
}

static void add_heading(writer *self, const failure *shown, const excerpt *source) {
    char place[FILE_NAME_SIZE + 64] = "";
    if (source->file[0] != '\0') {
        snprintf(place, sizeof place, " in %s, line %d", source->file, source->line);
    }
    char heading[2 * FILE_NAME_SIZE];
    snprintf(heading, sizeof heading, "%s%s%s%s", shown->kind ? shown->kind : "Error", place,
             shown->moment ? BETWEEN_ITEMS : "", shown->moment ? shown->moment : "");
    add_paragraph(self, heading, 1, ALARM_COLOR, 0.2f);
}

float error_page_write(cop_node page, const failure *shown, const excerpt *source, float width, float em) {
    writer self = {page, width, em};
    add_heading(&self, shown, source);
    const char *message = shown->message + source->place_size;
    add_paragraph(&self, message, strlen(message) > LONGEST_HEADLINE ? 1 : 1.3f, TEXT_COLOR, 0.8f);
    if (source->count > 0) {
        add_source(&self, source);
    }
    if (shown->report[shown->traceback_start] != '\0') {
        add_traceback(&self, shown->report + shown->traceback_start);
        self.y += shown->output ? em : 0;
    }
    if (shown->output) {
        add_output(&self, shown->output);
    }
    return self.y;
}
