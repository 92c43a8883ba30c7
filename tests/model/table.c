/* Chooses a line of the table and runs it, and checks what comes back. */
#include "table.h"

#include <math.h>
#include <string.h>

#define GROUP_FUNCTION(name) call_##name,
static void (*const groups[])(void) = {GROUPS(GROUP_FUNCTION)};

typedef struct line {
    const char *name;
    int weight;
    kind makes;
    size_t group;
    int place;     /* In its group. */
    int threshold; /* This round's weights, up to and including this line's. */
} line;

static line lines[MAX_LINES];
static int line_count;
static int drawing_lines;

bool is_chosen(int weight, const char *name, kind makes) {
    if (now.turn) {
        return now.turn->lines_to_skip-- == 0;
    }
    REQUIRE(line_count < MAX_LINES, "the table has outgrown MAX_LINES");
    lines[line_count++] = (line){name, weight, makes};
    return false;
}

void list_lines(void) {
    for (size_t group = 0; group < COUNT_OF(groups); group++) {
        int first = line_count;
        groups[group]();
        for (int i = first; i < line_count; i++) {
            lines[i].group = group;
            lines[i].place = i - first;
        }
        drawing_lines = group == 0 ? line_count : drawing_lines;
    }
}

/* Each round leans on a few groups and leaves out a few lines, which goes deeper than an even mix. */
void shuffle_weights(void) {
    int sum = 0;
    int factor = 1;
    for (int i = 0; i < line_count; i++) {
        if (i >= drawing_lines && lines[i].place == 0) {
            factor = ONE_OF(int, 1, 2, 2, 2, 4, 4, 24);
        }
        sum += one_in(8) ? 0 : factor * lines[i].weight;
        lines[i].threshold = sum;
    }
}

static int choose_line(int count) {
    int chosen = between(0, lines[count - 1].threshold);
    int low = 0;
    for (int high = count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (lines[middle].threshold > chosen) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

static void run_line(int index) {
    const line *chosen = &lines[index];
    turn own = {.name = chosen->name, .lines_to_skip = chosen->place};
    turn *outer = now.turn;
    if (tracing) {
        printf("%*s%s\n", 2 * so_far->depth, "", chosen->name);
    }
    so_far->line_ran[index] = true;
    so_far->calls++;
    so_far->nested_calls += so_far->depth > 0;
    so_far->stack[so_far->depth++] = chosen->name;
    now.calls++;
    now.moment++;
    now.turn = &own;
    groups[chosen->group]();
    end_loans(&own);
    now.turn = outer;
    so_far->depth--;
}

static int choose_maker(kind wanted) {
    int chosen = -1;
    for (int i = 0, sum = 0; i < line_count; i++) {
        if (lines[i].makes == wanted) {
            sum += lines[i].weight;
            chosen = between(1, sum) <= lines[i].weight ? i : chosen;
        }
    }
    return chosen;
}

void make_random_call(void) {
    kind wanted = take_wanted_kind();
    int maker = wanted == NO_KIND || one_in(4) ? -1 : choose_maker(wanted);
    run_line(maker >= 0 ? maker : choose_line(line_count));
}

void make_drawing_call(void) {
    run_line(choose_line(drawing_lines));
}

int report_lines_not_run(void) {
    int count = 0;
    for (int i = 0; i < line_count; i++) {
        if (!so_far->line_ran[i]) {
            printf("%s was never called.\n", lines[i].name);
            count++;
        }
    }
    return count;
}

void see_size(uint64_t value) {
    now.hash = (now.hash ^ value) * 0x100000001B3U;
}

void see_integer(long long value) {
    see_size((uint64_t)value);
}

void see_bytes(const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        see_size(((const uint8_t *)bytes)[i]);
    }
}

void see_number(double value) {
    REQUIRE(!isnan(value), "the engine gave NaN");
    see_bytes(&value, sizeof value);
}

void see_float(float value) {
    see_number((double)value);
}

void see_floats(const void *floats, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(float)) {
        float value;
        memcpy(&value, (const char *)floats + at, sizeof value);
        see_float(value);
    }
}

void see_vec2(cop_vec2 value) {
    see_floats(&value, sizeof value);
}

void see_rect(cop_rect value) {
    see_floats(&value, sizeof value);
}

void see_transform(cop_transform value) {
    see_floats(&value, sizeof value);
}

void see_color(cop_color value) {
    see_bytes(&value, sizeof value);
}

void see_cell(cop_cell value) {
    see_bytes(&value, sizeof value);
}

void see_frame(cop_frame value) {
    see_text(value.image);
    see_text(value.sheet_file);
    see_text(value.frame);
    see_rect(value.source);
    see_integer(cop_texture_is_alive(value.texture));
    see_integer(cop_sheet_is_alive(value.sheet));
}

void see_text(const char *value) {
    see_bytes(value, value ? strlen(value) : 0);
}
