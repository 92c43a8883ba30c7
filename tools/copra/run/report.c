/* Picks the first error out of what compilers, linkers and CMake print, and the last words out of a game's. */
#include "run/report.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "crash_calls.h"
#include "disk.h"
#include "player/player.h"

enum { LINE_SIZE = 2048, LAST_LINES = 12 };

/* What does not fit is left out. */
static void append(char *text, size_t room, const char *separator, const char *more) {
    size_t used = strlen(text);
    cop_utf8_copy(text + used, room - used, used > 0 ? separator : "");
    used = strlen(text);
    cop_utf8_copy(text + used, room - used, more);
}

/* Copies a line without its colours, and with the paths in `folder` made relative. Returns where the next starts. */
static const char *take_line(const char *text, const char *folder, char line[LINE_SIZE]) {
    size_t folder_length = strlen(folder);
    size_t size = 0;
    while (*text && *text != '\n') {
        if (starts_with(text, "\x1B[")) {
            text += 2 + strspn(text + 2, "0123456789;");
            text += isalpha((unsigned char)*text) != 0;
        } else if (folder_length > 1 && starts_with(text, folder) && is_separator(text[folder_length])) {
            text += folder_length + 1;
        } else {
            if (*text != '\r' && size < LINE_SIZE - 1) {
                line[size++] = *text;
            }
            text++;
        }
    }
    line[size] = '\0';
    return text + (*text == '\n');
}

static bool has_any(const char *line, const char *const *parts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strstr(line, parts[i])) {
            return true;
        }
    }
    return false;
}

/* Builds. */

/* Where "FILE:LINE:", "FILE:LINE:COLUMN:" or Visual Studio's "FILE(LINE,COLUMN):" ends, or null. */
static const char *read_place(const char *line, int *file_length, long *number) {
    for (const char *mark = strpbrk(line, ":("); mark; mark = strpbrk(mark + 1, ":(")) {
        if (mark > line && isdigit((unsigned char)mark[1])) {
            const char *end = mark + 1 + strspn(mark + 1, *mark == ':' ? "0123456789:" : "0123456789,):");
            if (end[-1] == ':' && *end == ' ') {
                *file_length = (int)(mark - line);
                *number = strtol(mark + 1, NULL, 10);
                return end + 1;
            }
        }
    }
    return NULL;
}

static bool is_error(const char *line) {
    static const char *const signs[] = {
        ": error",           ": fatal error",   "undefined reference to ", "multiple definition",
        "Undefined symbols", "ld: cannot find", "*** No rule to make"};
    return !strstr(line, ": warning: ") &&
           (starts_with(line, "CMake Error") || has_any(line, signs, COP_COUNT_OF(signs)));
}

/* Progress, and the compiler's quotes from the source, which need a font of fixed width. */
static bool is_noise(const char *line) {
    static const char *const starts[] = {"[", "-- ", "FAILED: ", "ninja: build stopped", "make", "gmake", "collect2: "};
    for (size_t i = 0; i < COP_COUNT_OF(starts); i++) {
        if (starts_with(line, starts[i]) && !read_place(line, &(int){0}, &(long){0})) {
            return true;
        }
    }
    char mark = line[strspn(line, " \t0123456789+")];
    return mark == '\0' || mark == '|' || mark == '^' || mark == '~' || strstr(line, ": *** [");
}

/* "CMake Error at FILE:LINE (COMMAND):", and beneath it the words, in paragraphs. Returns what follows the first. */
static const char *read_cmake_error(report *self, const char *folder, char line[LINE_SIZE], const char *rest) {
    const char *place = starts_with(line, "CMake Error at ") ? line + strlen("CMake Error at ") : NULL;
    char *command = strrchr(line, '(');
    if (place && command && command > place && strstr(command, "):")) {
        memcpy(command - 1, ":", sizeof ":");
    }
    append(self->message, sizeof self->message, "", place ? place : line);
    while (starts_with(rest, "  ")) {
        rest = take_line(rest + strspn(rest, " "), folder, line);
        append(self->message, sizeof self->message, " ", line);
        /* A colon leads on to the next paragraph. */
        rest += line[0] && line[strlen(line) - 1] == ':' ? strspn(rest, "\r\n") : 0;
    }
    return rest;
}

static void read_compiler_error(report *self, const char *line) {
    const char *linker = strstr(line, "ld: ");
    line = linker && strstr(linker, "undefined reference") ? linker + strlen("ld: ") : line;
    line += strspn(line, " ");
    int file_length = 0;
    long number = 0;
    const char *words = read_place(line, &file_length, &number);
    if (words) {
        words += starts_with(words, "fatal ") ? strlen("fatal ") : 0;
        words += starts_with(words, "error: ") ? strlen("error: ") : 0;
        snprintf(self->message, sizeof self->message, "%.*s:%ld: %s", file_length, line, number, words);
    } else {
        append(self->message, sizeof self->message, "", line);
    }
}

void report_build(report *self, const char *game_folder, const char *output) {
    *self = (report){"Build error"};
    char line[LINE_SIZE];
    const char *rest = output;
    while (*rest && self->message[0] == '\0') {
        rest = take_line(rest, game_folder, line);
        if (starts_with(line, "CMake Error")) {
            rest = read_cmake_error(self, game_folder, line, rest);
        } else if (is_error(line)) {
            read_compiler_error(self, line);
        }
    }
    if (self->message[0] == '\0') {
        append(self->message, sizeof self->message, "", "The build failed");
        rest = output;
    }
    /* After "FAILED: " ninja prints the command. */
    for (bool is_command = false; *rest && strlen(self->output) < sizeof self->output - COP_UTF8_MAX;) {
        rest = take_line(rest, game_folder, line);
        if (!is_command && !is_noise(line)) {
            append(self->output, sizeof self->output, "\n", line);
        }
        is_command = starts_with(line, "FAILED: ");
    }
}

/* Games. */

static const char *start_of_line(const char *text, const char *within) {
    while (within > text && within[-1] != '\n') {
        within--;
    }
    return within;
}

static const char *find_last(const char *text, const char *wanted) {
    const char *last = NULL;
    for (const char *found = strstr(text, wanted); found; found = strstr(found + 1, wanted)) {
        last = found;
    }
    return last;
}

static void read_output(report *self, const char *folder, const char *from, const char *end) {
    char line[LINE_SIZE];
    while (from < end && !starts_with(from, "Shadow bytes")) {
        from = take_line(from, folder, line);
        append(self->output, sizeof self->output, "\n", line);
    }
}

static void read_last_lines(report *self, const char *folder, const char *text, const char *end) {
    const char *from = end;
    for (int i = 0; i < LAST_LINES && from > text; i++) {
        from = start_of_line(text, from - 1);
    }
    read_output(self, folder, from, end);
}

/* A sanitizer names no module where it knows the file. */
static bool is_in_engine(const crash_report *crash, const crash_call *call) {
    return starts_with(file_name_of(call->module), "libcopra") || is_engine_file(crash, call->file);
}

static void add_call(report *self, const char *folder, const crash_report *crash, const crash_call *call) {
    char text[LINE_SIZE];
    char line[LINE_SIZE];
    if (is_in_engine(crash, call) && call->function[0]) {
        snprintf(text, sizeof text, "Copra: in %s", call->function);
    } else if (call->file[0] && call->line > 0) {
        snprintf(text, sizeof text, "%s:%d: in %s", call->file, call->line, call->function[0] ? call->function : "?");
    } else {
        describe_crash_call(call, text, sizeof text);
    }
    take_line(text, folder, line);
    append(self->calls, sizeof self->calls, "\n", line);
}

/* It leaves out the way from the engine's entry to a callback, and the system's calls that have no name. */
static void add_calls(report *self, const char *folder, const crash_report *crash) {
    for (int i = 0; i < crash->call_count; i++) {
        const crash_call *call = &crash->calls[i];
        bool is_beneath = crash->own_call >= 0 && i > crash->own_call;
        bool leads_to_engine = i + 1 < crash->call_count && is_in_engine(crash, call + 1);
        bool starts_thread = starts_with(file_name_of(call->module), "libSDL3");
        bool is_on_the_way = is_beneath && (starts_thread || (is_in_engine(crash, call) && leads_to_engine));
        if (!is_on_the_way && !(is_system_call(call) && crash->own_call >= 0 && (is_beneath || !call->function[0]))) {
            add_call(self, folder, crash, call);
        }
        if (strcmp(call->function, "main") == 0) {
            return;
        }
    }
}

static void read_crash_report(report *self, const char *folder, const char *errors, crash_report *crash) {
    name_crash_calls(crash);
    self->kind = "Crash";
    self->is_crash = true;
    char text[LINE_SIZE];
    const crash_call *own = crash->own_call >= 0 ? &crash->calls[crash->own_call] : NULL;
    if (own && own->line > 0) {
        snprintf(text, sizeof text, "%s:%d: The game crashed with %s", own->file, own->line, crash->cause);
    } else {
        snprintf(text, sizeof text, "The game crashed with %s", crash->cause);
    }
    take_line(text, folder, self->message);
    add_calls(self, folder, crash);
    /* A sanitizer also tells where the memory came from, and where it was freed. */
    const char *sanitizer = find_last(errors, "==ERROR: ");
    const char *heading = find_last(errors, COP_CRASH_HEADING);
    if (sanitizer) {
        read_output(self, folder, start_of_line(errors, sanitizer), errors + strlen(errors));
    } else {
        read_last_lines(self, folder, errors, heading ? heading : errors + strlen(errors));
    }
}

/* "copra: [PLACE: ]the game failed: WORDS", which may have more lines. A script's calls follow, each indented. */
static void read_failure(report *self, const char *folder, const char *start, const char *failed) {
    char line[LINE_SIZE];
    start += starts_with(start, "copra: ") ? strlen("copra: ") : 0;
    snprintf(self->message, sizeof self->message, "%.*s", (int)(failed - start), start);
    const char *rest = take_line(failed + strlen(PLAYER_FAILED), folder, line);
    append(self->message, sizeof self->message, "", line);
    /* A sanitizer's list of leaks may follow. */
    while (*rest && !starts_with(rest, "\n====") &&
           (!starts_with(rest, "copra: ") || starts_with(rest, "copra: (part "))) {
        rest = take_line(rest, folder, line);
        if (starts_with(line, "    ")) {
            append(self->calls, sizeof self->calls, "\n", line + strspn(line, " "));
        } else if (!starts_with(line, "copra: ") && self->calls[0] == '\0') {
            append(self->message, sizeof self->message, "\n", line);
        }
    }
}

void report_game(report *self, const char *game_folder, const cop_run_news *news) {
    static crash_report crash;
    *self = (report){"Error"};
    if (news->frame > 0) {
        snprintf(self->moment, sizeof self->moment, "frame %" PRIu64, news->frame);
    }
    const char *errors = news->errors ? news->errors : "";
    const char *failed = find_last(errors, PLAYER_FAILED);
    if (read_crash(news->status, errors, &crash)) {
        read_crash_report(self, game_folder, errors, &crash);
        return;
    }
    if (failed) {
        read_failure(self, game_folder, start_of_line(errors, failed), failed);
        return;
    }
    self->is_unexplained = true;
    if (news->status == 0) {
        snprintf(self->message, sizeof self->message, "The game %s",
                 news->took_part ? "quit before it had caught up" : "ended without starting");
    } else {
        snprintf(self->message, sizeof self->message, "The game ended %s %d",
                 news->status < 0 ? "by signal" : "with status", abs(news->status));
    }
    read_last_lines(self, game_folder, errors, errors + strlen(errors));
}
