/* Matches from a table of which steps can finish from where, so no pattern takes long. */
#include "formats/tiled/name_pattern.h"

#include <string.h>

#include "base/scan.h"

#define TOO_RICH "it can have only characters, ., \\d, \\w, [sets], ?, * and +, and two plain groups"

static void add_range(cop_pattern_step *step, int first, int last) {
    for (int byte = first; byte <= last; byte++) {
        step->set[byte / 8] |= (uint8_t)(1 << byte % 8);
    }
}

static bool takes(const cop_pattern_step *step, char byte) {
    return byte != '\0' && step->set[(uint8_t)byte / 8] >> (uint8_t)byte % 8 & 1;
}

/* What follows a backslash. */
static bool add_escape(cop_pattern_step *step, char letter) {
    if (letter == 'w') {
        add_range(step, 'a', 'z');
        add_range(step, 'A', 'Z');
        add_range(step, '_', '_');
    }
    if (letter == 'd' || letter == 'w') {
        add_range(step, '0', '9');
        return true;
    }
    add_range(step, (uint8_t)letter, (uint8_t)letter);
    return letter != '\0' && !cop_is_digit(letter) && (cop_lower_case(letter) < 'a' || cop_lower_case(letter) > 'z');
}

/* These two return what comes after, or null. The first begins after the bracket. */
static const char *read_set(cop_pattern_step *step, const char *text) {
    bool inverted = *text == '^';
    for (text += inverted; *text != ']'; text++) {
        if (*text == '\0' || (*text == '\\' && !add_escape(step, text[1]))) {
            return NULL;
        }
        if (*text == '\\') {
            text++;
        } else if (text[1] == '-' && text[2] != ']' && text[2] != '\0') {
            add_range(step, (uint8_t)text[0], (uint8_t)text[2]);
            text += 2;
        } else {
            add_range(step, (uint8_t)*text, (uint8_t)*text);
        }
    }
    for (size_t i = 0; inverted && i < sizeof step->set; i++) {
        step->set[i] = (uint8_t)~step->set[i];
    }
    return text + 1;
}

static const char *read_step(cop_pattern_step *step, const char *text) {
    if (*text == '[') {
        return read_set(step, text + 1);
    }
    if (*text == '\\') {
        return add_escape(step, text[1]) ? text + 2 : NULL;
    }
    add_range(step, *text == '.' ? 0 : (uint8_t)*text, *text == '.' ? UINT8_MAX : (uint8_t)*text);
    return strchr("()|{?*+^$", *text) ? NULL : text + 1;
}

const char *cop_name_pattern_read(cop_name_pattern *pattern, const char *text) {
    *pattern = (cop_name_pattern){.from_start = *text == '^'};
    uint8_t groups = 0;
    bool in_group = false;
    for (text += pattern->from_start; *text && strcmp(text, "$") != 0;) {
        if (in_group ? *text == ')' : *text == '(' && groups < 2) {
            in_group = !in_group;
            groups = (uint8_t)(groups + in_group);
            text++;
            continue;
        }
        if (pattern->count + 2 > COP_MAX_PATTERN_STEPS) {
            return "it is too long";
        }
        cop_pattern_step step = {.group = in_group ? groups : 0};
        if (!(text = read_step(&step, text))) {
            return TOO_RICH;
        }
        if (*text == '+') {
            pattern->steps[pattern->count++] = step;
        }
        step.repeats = *text == '+' || *text == '*';
        step.optional = step.repeats || *text == '?';
        text += step.optional;
        pattern->steps[pattern->count++] = step;
    }
    pattern->to_end = *text == '$';
    return groups == 2 && !in_group ? NULL : "it needs two groups, for x and y";
}

bool cop_name_pattern_match(const cop_name_pattern *pattern, const char *name, double numbers[2]) {
    size_t length = strlen(name);
    if (length > COP_MAX_MATCHED_NAME) {
        return false;
    }
    /* Whether the steps from one on match the name from some place on. */
    bool finishes[COP_MAX_PATTERN_STEPS + 1][COP_MAX_MATCHED_NAME + 1] = {{false}};
    for (size_t at = length + 1; at-- > 0;) {
        finishes[pattern->count][at] = !pattern->to_end || at == length;
        for (int i = pattern->count - 1; i >= 0; i--) {
            const cop_pattern_step *step = &pattern->steps[i];
            finishes[i][at] = (takes(step, name[at]) && finishes[i + !step->repeats][at + 1]) ||
                              (step->optional && finishes[i + 1][at]);
        }
    }
    size_t at = 0;
    while (!finishes[0][at]) {
        if (pattern->from_start || at++ == length) {
            return false;
        }
    }
    char held[3][COP_MAX_MATCHED_NAME + 1] = {""};
    for (int i = 0; i < pattern->count;) {
        const cop_pattern_step *step = &pattern->steps[i];
        bool taken = takes(step, name[at]) && finishes[i + !step->repeats][at + 1];
        if (taken) {
            held[step->group][strlen(held[step->group])] = name[at++];
        }
        i += !taken || !step->repeats;
    }
    for (int i = 0; i < 2; i++) {
        numbers[i] = cop_parse_number(held[i + 1], &numbers[i]) ? numbers[i] : 0;
    }
    return true;
}
