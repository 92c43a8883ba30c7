/* Finds the functions and lines of a crash's calls, and whose code each is. */
#include "crash_calls.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/child.h"
#include "platform/threads.h"

enum { ANSWER_SIZE = 256 << 10, PATIENCE_SECONDS = 20, POLL_NANOSECONDS = 2000000 };

const char *file_name_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    return name;
}

void read_source_place(const char *text, crash_call *call) {
    const char *end = text + strlen(text);
    /* There may be a line, and a column after it. */
    for (int numbers = 0; numbers < 2; numbers++) {
        const char *digits = end;
        while (digits > text && isdigit((unsigned char)digits[-1])) {
            digits--;
        }
        if (digits < end && digits > text && digits[-1] == ':') {
            call->line = (int)strtol(digits, NULL, 10);
            end = digits - 1;
        }
    }
    copy_part(call->file, text, end);
}

static bool is_system_module(const char *path) {
    static const char *const folders[] = {"/lib/", "/lib64/", "/usr/lib", "/System/", "linux-vdso"};
    static const char *const names[] = {"libc.so", "libm.so", "libstdc++", "libgcc", "libasan", "libtsan", "libubsan"};
    bool found = strstr(path, ":\\windows\\") || strstr(path, ":\\Windows\\") || strstr(path, ":\\WINDOWS\\");
    for (size_t i = 0; i < COP_COUNT_OF(folders); i++) {
        found |= starts_with(path, folders[i]);
    }
    for (size_t i = 0; i < COP_COUNT_OF(names); i++) {
        found |= starts_with(file_name_of(path), names[i]);
    }
    return found && !starts_with(file_name_of(path), "libcopra");
}

bool is_system_call(const crash_call *call) {
    static const char *const sources[] = {"/libsanitizer/", "/compiler-rt/", "sysdeps/", "nptl/", "mingw-w64-crt"};
    bool found = is_system_module(call->module) || starts_with(call->function, "__") ||
                 starts_with(call->file, "/usr/include/") || starts_with(call->file, "/usr/lib");
    for (size_t i = 0; i < COP_COUNT_OF(sources); i++) {
        found |= strstr(call->file, sources[i]) != NULL;
    }
    return found;
}

/* The engine may be linked into the game, and its static functions have no prefix. But the others show which folder it
 * was built from. */
bool is_engine_file(const crash_report *crash, const char *file) {
    static const char *const folders[] = {"/src/", "/lua/", "/.deps/"};
    for (int i = 0; i < crash->call_count; i++) {
        const crash_call *known = &crash->calls[i];
        const char *source = starts_with(known->function, "cop_") ? strstr(known->file, "/src/") : NULL;
        while (source && strstr(source + 1, "/src/")) {
            source = strstr(source + 1, "/src/");
        }
        size_t root = source ? (size_t)(source - known->file) : 0;
        for (size_t j = 0; source && j < COP_COUNT_OF(folders); j++) {
            if (strncmp(file, known->file, root) == 0 && starts_with(file + root, folders[j])) {
                return true;
            }
        }
    }
    return false;
}

static bool is_engine_module(const char *path) {
    const char *name = file_name_of(path);
    return strcmp(name, "copra") == 0 || starts_with(name, "copra.") || starts_with(name, "copra-player") ||
           starts_with(name, "libcopra.") || strstr(name, "SDL3");
}

int find_own_call(const crash_report *crash) {
    int without_source = -1;
    for (int i = 0; i < crash->call_count; i++) {
        const crash_call *call = &crash->calls[i];
        bool others = is_system_call(call) || starts_with(call->function, "cop_") || is_engine_module(call->module) ||
                      is_engine_file(crash, call->file);
        if (!others && call->line > 0) {
            return i;
        }
        without_source = !others && without_source < 0 ? i : without_source;
    }
    return without_source;
}

/* What to add to an offset to get an address as the module's own file has it. Only Windows' programs need anything. */
static uint64_t preferred_base(const char *module) {
    enum { HEADER_PLACE = 0x3C, BASE_PLACE = 48, START_SIZE = 1024 };
    uint8_t start[START_SIZE] = {0};
    FILE *file = fopen(module, "rb");
    if (!file) {
        return 0;
    }
    size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    size_t place = (size_t)(start[HEADER_PLACE] | start[HEADER_PLACE + 1] << 8) + BASE_PLACE;
    uint64_t base = 0;
    if (memcmp(start, "MZ", 2) == 0 && place + sizeof base <= size) {
        memcpy(&base, start + place, sizeof base);
    }
    return base;
}

static bool ask(const char *const *arguments, char answer[ANSWER_SIZE]) {
    cop_cause cause;
    cop_child *child = cop_child_start(&(cop_child_def){arguments, .output = COP_OUTPUT_ALL_READ}, &cause);
    if (!child) {
        return false;
    }
    int64_t deadline = cop_clock_now() + PATIENCE_SECONDS * COP_NANOSECONDS_PER_SECOND;
    int status = 1;
    size_t size = 0;
    for (bool ended = false; !ended && cop_clock_now() < deadline && size < ANSWER_SIZE - 1;) {
        cop_clock_sleep_until(cop_clock_now() + POLL_NANOSECONDS);
        ended = cop_child_has_ended(child, &status);
        for (size_t got = 1; got > 0 && size < ANSWER_SIZE - 1; size += got) {
            got = cop_child_read(child, answer + size, ANSWER_SIZE - 1 - size);
        }
    }
    cop_child_close(child);
    answer[size] = '\0';
    return status == 0;
}

static bool ask_about_module(const crash_report *crash, const char *module, char answer[ANSWER_SIZE]) {
    enum { OPTION_COUNT = 4 };
    static const char *const programs[] = {"addr2line", "llvm-addr2line"};
    const char *arguments[OPTION_COUNT + MOST_CRASH_CALLS + 1] = {NULL, "-afiC", "-e", module};
    char addresses[MOST_CRASH_CALLS][sizeof "0x0123456789abcdef"];
    uint64_t base = preferred_base(module);
    for (int i = 0, count = 0; i < crash->call_count; i++) {
        if (strcmp(crash->calls[i].module, module) == 0 && crash->calls[i].line == 0) {
            snprintf(addresses[count], sizeof addresses[count], "0x%" PRIx64, base + crash->calls[i].offset);
            arguments[OPTION_COUNT + count] = addresses[count];
            count++;
        }
    }
    for (size_t i = 0; i < COP_COUNT_OF(programs); i++) {
        arguments[0] = programs[i];
        if (ask(arguments, answer)) {
            return true;
        }
    }
    return false;
}

/* Ends the line that `*text` is at, and steps past it. */
static char *take_line(char **text) {
    char *line = *text;
    *text += strcspn(line, "\n");
    *text += **text != '\0';
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

/* For each address the answer has the address, and then a function and a place. More such pairs follow if that was
 * inlined, and each becomes a call. Returns the index after the last of them. */
static int take_names(char **answer, crash_report *crash, int index) {
    while (**answer && !starts_with(take_line(answer), "0x")) {
        /* A warning. */
    }
    for (bool first = true; **answer && !starts_with(*answer, "0x"); first = false) {
        const char *function = take_line(answer);
        char *place = take_line(answer);
        if (!first && index + 1 == MOST_CRASH_CALLS) {
            continue;
        }
        if (!first) {
            crash->call_count = COP_MIN(crash->call_count + 1, MOST_CRASH_CALLS);
            memmove(&crash->calls[index + 1], &crash->calls[index],
                    (size_t)(crash->call_count - index - 1) * sizeof(crash_call));
            index++;
        }
        crash_call *call = &crash->calls[index];
        char *remark = strstr(place, " (discriminator");
        if (remark) {
            *remark = '\0';
        }
        if (function[0] != '?') {
            cop_utf8_copy(call->function, sizeof call->function, function);
        }
        if (!strchr(place, '?')) {
            read_source_place(place, call);
        }
    }
    return index + 1;
}

static bool is_first_in_module(const crash_report *crash, int index) {
    for (int i = 0; i < index; i++) {
        if (strcmp(crash->calls[i].module, crash->calls[index].module) == 0) {
            return false;
        }
    }
    return true;
}

void name_crash_calls(crash_report *crash) {
    char *answer = malloc(ANSWER_SIZE);
    for (int first = 0; answer && first < crash->call_count; first++) {
        char module[CRASH_TEXT_SIZE];
        memcpy(module, crash->calls[first].module, sizeof module);
        /* Without their lines, the system's libraries would get the name of whichever function is nearest. */
        bool wanted = module[0] && !is_system_module(module) && crash->calls[first].line == 0;
        if (!wanted || !is_first_in_module(crash, first) || !ask_about_module(crash, module, answer)) {
            continue;
        }
        char *rest = answer;
        for (int i = first; i < crash->call_count;) {
            bool asked = strcmp(crash->calls[i].module, module) == 0 && crash->calls[i].line == 0;
            i = asked ? take_names(&rest, crash, i) : i + 1;
        }
    }
    free(answer);
    crash->own_call = find_own_call(crash);
}
