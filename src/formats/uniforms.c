/* Reads just enough GLSL to find `uniform TYPE NAME[LENGTH], ...;`. The driver judges the rest. */
#include "formats/uniforms.h"

#include <string.h>

#include "base/scan.h"

typedef struct scanner {
    const char *next;
    unsigned line;
    const char *token; /* A word, a number, or one other character. Empty at the end. */
    size_t length;
} scanner;

static const struct {
    const char *name;
    uint32_t size;
} types[] = {
    [COP_UNIFORM_FLOAT] = {"float", 1}, [COP_UNIFORM_VEC2] = {"vec2", 2},  [COP_UNIFORM_VEC3] = {"vec3", 3},
    [COP_UNIFORM_VEC4] = {"vec4", 4},   [COP_UNIFORM_INT] = {"int", 1},    [COP_UNIFORM_BOOL] = {"bool", 1},
    [COP_UNIFORM_MAT3] = {"mat3", 9},   [COP_UNIFORM_MAT4] = {"mat4", 16}, [COP_UNIFORM_SAMPLER] = {"sampler2D", 0},
};

static bool is_word_character(char c) {
    return (cop_lower_case(c) >= 'a' && cop_lower_case(c) <= 'z') || cop_is_digit(c) || c == '_';
}

static const char *end_of_blank(const char *text) {
    if (text[0] == '/' && text[1] == '*') {
        const char *close = strstr(text + 2, "*/");
        return close ? close + 2 : text + strlen(text);
    }
    return text[0] == '/' && text[1] == '/' ? text + strcspn(text, "\n") : cop_skip_spaces(text);
}

static void advance(scanner *self) {
    for (const char *end = end_of_blank(self->next); end > self->next; end = end_of_blank(end)) {
        for (; self->next < end; self->next++) {
            self->line += *self->next == '\n';
        }
    }
    self->token = self->next;
    while (is_word_character(*self->next)) {
        self->next++;
    }
    self->next += self->next == self->token && *self->next != '\0';
    self->length = (size_t)(self->next - self->token);
}

static bool take(scanner *self, const char *word) {
    bool found = self->length == strlen(word) && strncmp(self->token, word, self->length) == 0;
    if (found) {
        advance(self);
    }
    return found;
}

static bool read_length(scanner *self, cop_uniform *uniform, cop_cause *cause) {
    double length = 1;
    if (take(self, "[")) {
        const char *digits = self->token;
        if (!cop_scan_number(&digits, &length) || length < 1 || uniform->type == COP_UNIFORM_SAMPLER) {
            return cop_cause_set(
                cause, "line %u: an array needs a plain number as its length, and cannot hold samplers", self->line);
        }
        advance(self);
        take(self, "]");
    }
    uniform->length = (uint32_t)COP_MIN(length, COP_MAX_SHADER_NUMBERS + 1);
    uniform->size = uniform->length * types[uniform->type].size;
    return true;
}

static bool read_name(scanner *self, uint32_t type, cop_shader_layout *layout, cop_cause *cause) {
    if (!is_word_character(self->token[0]) || self->length >= COP_UNIFORM_NAME_SIZE) {
        return cop_cause_set(cause, "line %u: a uniform needs a name, of fewer than %d characters", self->line,
                             COP_UNIFORM_NAME_SIZE);
    }
    if (layout->uniform_count == COP_MAX_UNIFORMS) {
        return cop_cause_set(cause, "line %u: a shader can have %d uniforms", self->line, COP_MAX_UNIFORMS);
    }
    cop_uniform *uniform = &layout->uniforms[layout->uniform_count++];
    unsigned line = self->line;
    memcpy(uniform->name, self->token, self->length);
    uniform->type = type;
    advance(self);
    if (!read_length(self, uniform, cause)) {
        return false;
    }
    uniform->first = type == COP_UNIFORM_SAMPLER ? layout->texture_count++ : layout->number_count;
    layout->number_count += uniform->size;
    return (layout->number_count <= COP_MAX_SHADER_NUMBERS && layout->texture_count <= COP_MAX_SHADER_TEXTURES) ||
           cop_cause_set(cause, "line %u: a shader's uniforms can hold %d numbers and %d textures", line,
                         COP_MAX_SHADER_NUMBERS, COP_MAX_SHADER_TEXTURES);
}

static bool read_declaration(scanner *self, cop_shader_layout *layout, cop_cause *cause) {
    (void)(take(self, "highp") || take(self, "mediump") || take(self, "lowp"));
    uint32_t type = 0;
    while (type < COP_COUNT_OF(types) && !take(self, types[type].name)) {
        type++;
    }
    if (type == COP_COUNT_OF(types)) {
        return cop_cause_set(cause,
                             "line %u: a uniform cannot be a \"%.*s\"; use float, vec2, vec3, vec4, int, bool, mat3, "
                             "mat4 or sampler2D",
                             self->line, (int)COP_MIN(self->length, COP_UNIFORM_NAME_SIZE), self->token);
    }
    do {
        if (!read_name(self, type, layout, cause)) {
            return false;
        }
    } while (take(self, ","));
    return true;
}

bool cop_uniforms_scan(const char *source, cop_shader_layout *layout, cop_cause *cause) {
    scanner self = {.next = source, .line = 1};
    bool has_shade = false;
    for (advance(&self); self.length > 0;) {
        if (take(&self, "uniform")) {
            if (!read_declaration(&self, layout, cause)) {
                return false;
            }
        } else if (take(&self, "#")) {
            if (take(&self, "version")) {
                return cop_cause_set(cause, "line %u: leave out #version, which the engine supplies", self.line);
            }
        } else if (take(&self, "shade")) {
            has_shade = true;
        } else {
            advance(&self);
        }
    }
    return has_shade || cop_cause_set(cause, "it must define \"vec4 shade(vec2 uv)\"");
}
