/* Reads the engine's report of a crash, or a sanitizer's. */
#include "backtrace.h"

#include <ctype.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/core.h"
#include "base/hash.h"
#include "crash_calls.h"

enum { LINE_SIZE = 4 * CRASH_TEXT_SIZE };
/* Deeper calls say how the game came there, which may differ for one fault. */
enum { SIGNED_CALLS = 3 };

#define SUMMARY "SUMMARY: "
#define UNDEFINED ": runtime error: "

typedef struct crash_status {
    int status;
    const char *cause;
} crash_status;

static const crash_status crash_statuses[] = {
#ifdef _WIN32
    {(int)0xC0000005, "an access violation"}, {(int)0xC000001D, "an illegal instruction"},
    {(int)0xC0000094, "a division by zero"},  {(int)0xC00000FD, "a stack overflow"},
    {(int)0xC0000374, "a damaged heap"},      {(int)0xC0000409, "an abort"},
    {(int)0x80000003, "a breakpoint"},
#else
    {-SIGSEGV, "a segmentation fault"},
    {-SIGBUS, "a bus error"},
    {-SIGILL, "an illegal instruction"},
    {-SIGFPE, "an arithmetic error, such as a division by zero"},
    {-SIGABRT, "an abort"},
    {-SIGTRAP, "a trap"},
    {-SIGSYS, "a forbidden system call"},
#endif
};

/* What C and C++ libraries write just before they abort. */
static const char *const last_words[] = {
    "free(): ",   "malloc(): ", "realloc(): ",      "munmap_chunk(): ", "double free ",
    "corrupted ", "*** ",       "terminate called", "  what():  ",      "libc++abi: "};

/* Returns where the next line starts. */
static const char *take_line(const char *text, char line[LINE_SIZE]) {
    size_t length = strcspn(text, "\n");
    size_t kept = COP_MIN(length - (length > 0 && text[length - 1] == '\r'), (size_t)LINE_SIZE - 1);
    memcpy(line, text, kept);
    line[kept] = '\0';
    return text + length + (text[length] != '\0');
}

static const char *find_last(const char *text, const char *wanted) {
    const char *last = NULL;
    for (const char *found = strstr(text, wanted); found; found = strstr(found + 1, wanted)) {
        last = found;
    }
    return last;
}

static const char *start_of_line(const char *text, const char *within) {
    while (within > text && within[-1] != '\n') {
        within--;
    }
    return within;
}

/* The space before a place. Both a C++ function and a path may have spaces in them. */
static const char *find_gap(const char *text) {
    const char *first = NULL;
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (*at == '(' || *at == '<') - (*at == ')' || *at == '>');
        if (*at == ' ' && depth <= 0) {
            const char *path = at + 1 + (at[1] == '(');
            if (path[0] == '/' || path[0] == '.' || (path[0] && path[1] == ':' && path[2] != ':')) {
                return at;
            }
            first = first ? first : at;
        }
    }
    return first ? first : text + strlen(text);
}

/* "#3 [0xADDRESS] [in FUNCTION] [FILE:LINE] [(MODULE+0xOFFSET)]". ThreadSanitizer has no address and no "in". */
static bool read_call(char *line, crash_call *call) {
    line += strspn(line, " ");
    if (line[0] != '#' || !isdigit((unsigned char)line[1])) {
        return false;
    }
    *call = (crash_call){0};
    char *build = strstr(line, " (BuildId: ");
    if (build) {
        *build = '\0';
    }
    for (int word = 0; word == 0 || (word == 1 && starts_with(line, "0x")) || starts_with(line, "in "); word++) {
        line += strcspn(line, " ");
        line += strspn(line, " ");
    }
    if (line[0] != '(' || starts_with(line, "(anonymous")) {
        size_t length = (size_t)(find_gap(line) - line);
        copy_part(call->function, line, line + length);
        line += length + (line[length] != '\0');
    }
    const char *offset = find_last(line, "+0x");
    const char *module = line[0] == '(' ? line : find_last(line, " (");
    if (offset && module && module < offset) {
        copy_part(call->module, strchr(module, '(') + 1, offset);
        call->offset = strtoull(offset + 1, NULL, 16);
        line[module - line] = '\0';
    }
    if (line[0] != '(' && line[0] != '<') {
        read_source_place(line, call);
    }
    return true;
}

/* The first list of calls in the text. A sanitizer's later ones say where memory was allocated or freed. */
static void read_calls(const char *text, crash_report *crash) {
    char line[LINE_SIZE];
    while (*text && crash->call_count < MOST_CRASH_CALLS) {
        text = take_line(text, line);
        if (read_call(line, &crash->calls[crash->call_count])) {
            crash->call_count++;
        } else if (crash->call_count > 0) {
            return;
        }
    }
}

/* Returns what sort of fault it is, as a hash, or 0 if no sanitizer has reported one. */
static uint64_t read_sanitizer_report(const char *errors, crash_report *crash) {
    char line[LINE_SIZE];
    const char *summary = find_last(errors, SUMMARY);
    const char *undefined = find_last(errors, UNDEFINED);
    take_line(summary ? summary + strlen(SUMMARY) : "", line);
    char *kind = strstr(line, "Sanitizer: ");
    /* A leak is no crash. */
    if (kind && !strstr(line, " leaked in ") && !strstr(line, ": undefined-behavior")) {
        *strchr(kind, ':') = '\0';
        kind += strlen("Sanitizer: ");
        /* The place follows, which the calls have too. */
        kind[starts_with(kind, "data race") ? strlen("data race") : strcspn(kind, " ")] = '\0';
        snprintf(crash->cause, sizeof crash->cause, "a report from %.100s: %.200s", line, kind);
        const char *heading = find_last(errors, strstr(line, "Thread") ? "WARNING: Thread" : "==ERROR: ");
        read_calls(heading ? heading : "", crash);
        return cop_hash_string(crash->cause);
    }
    if (!undefined || undefined == errors || !isdigit((unsigned char)undefined[-1])) {
        return 0;
    }
    take_line(undefined + strlen(UNDEFINED), line);
    snprintf(crash->cause, sizeof crash->cause, "undefined behaviour: %.400s", line);
    const char *next = take_line(start_of_line(errors, undefined), line);
    if (starts_with(next + strspn(next, " "), "#0 ")) {
        read_calls(next, crash);
    } else {
        line[COP_MIN(undefined - start_of_line(errors, undefined), LINE_SIZE - 1)] = '\0';
        read_source_place(line, &crash->calls[crash->call_count++]);
    }
    /* Its words have values and addresses in them. */
    return cop_hash_string(UNDEFINED);
}

/* Puts what was written just before `end` in place of the cause, if it explains an abort. */
static void read_last_words(const char *errors, const char *end, crash_report *crash) {
    char line[LINE_SIZE];
    while (end > errors && isspace((unsigned char)end[-1])) {
        end--;
    }
    take_line(start_of_line(errors, end), line);
    const char *assertion = strstr(line, "Assertion ");
    if (assertion) {
        /* "Assertion `x' failed." in glibc, and "Assertion failed: x, file ..." in the others. */
        const char *start = assertion + strlen("Assertion ");
        start += starts_with(start, "failed: ") ? strlen("failed: ") : strspn(start, "`'");
        const char *stop = find_last(start, "' failed");
        int length = (int)(stop ? (size_t)(stop - start) : strlen(start));
        snprintf(crash->cause, sizeof crash->cause, "a failed assertion: %.*s", COP_MIN(length, 400), start);
    }
    for (size_t i = 0; i < COP_COUNT_OF(last_words) && !assertion; i++) {
        if (starts_with(line, last_words[i])) {
            snprintf(crash->cause, sizeof crash->cause, "an abort: %.400s", line + strspn(line, " "));
        }
    }
}

static const char *cause_of(int status, bool reported) {
    for (size_t i = 0; i < COP_COUNT_OF(crash_statuses); i++) {
        if (crash_statuses[i].status == status) {
            return crash_statuses[i].cause;
        }
    }
#ifdef _WIN32
    /* That is the status after abort(). */
    return status == 3 && reported ? "an abort" : status < 0 && reported ? "an unhandled exception" : NULL;
#else
    (void)reported;
    return NULL;
#endif
}

static uint64_t read_engine_report(int status, const char *errors, crash_report *crash) {
    const char *heading = find_last(errors, COP_CRASH_HEADING);
    const char *cause = cause_of(status, heading != NULL);
    if (!cause) {
        return 0;
    }
    bool overflow = heading && starts_with(heading, COP_CRASH_HEADING COP_CRASH_OVERFLOW);
    snprintf(crash->cause, sizeof crash->cause, "%s", overflow ? "a stack overflow" : cause);
    if (strcmp(cause, "an abort") == 0) {
        read_last_words(errors, heading ? heading : errors + strlen(errors), crash);
    }
    read_calls(heading ? heading : "", crash);
    /* A C++ exception's words may have anything in them. */
    return cop_hash_string(crash->call_count > 0 && !overflow ? cause : crash->cause);
}

static uint64_t hash_call(const crash_call *call) {
    return call->module[0] ? cop_hash_word(cop_hash_string(file_name_of(call->module)), call->offset)
                           : cop_hash_word(cop_hash_string(call->file), (uint64_t)call->line);
}

/* Which call a stack runs out in is chance. So an overflow is known by the calls that repeat, in any order. */
static uint64_t hash_repeated_calls(const crash_report *crash) {
    uint64_t sum = 0;
    for (int i = 0; i < crash->call_count; i++) {
        int earlier = 0;
        for (int j = 0; j < i; j++) {
            earlier += hash_call(&crash->calls[j]) == hash_call(&crash->calls[i]);
        }
        sum += earlier == 2 ? hash_call(&crash->calls[i]) : 0;
    }
    return sum;
}

static uint64_t hash_innermost_calls(const crash_report *crash) {
    uint64_t hash = 0;
    for (int i = 0, taken = 0; i < crash->call_count && taken < SIGNED_CALLS; i++) {
        if (!is_system_call(&crash->calls[i])) {
            hash = cop_hash_word(hash, hash_call(&crash->calls[i]));
            taken++;
        }
    }
    return hash;
}

bool read_crash(int status, const char *errors, crash_report *crash) {
    memset(crash, 0, sizeof *crash);
    crash->own_call = -1;
    /* A sanitizer may report and let the game go on, to end well or to be killed. */
    bool may_be_sanitizer = status > 0 || cause_of(status, false) != NULL;
    uint64_t kind = may_be_sanitizer ? read_sanitizer_report(errors, crash) : 0;
    if (!kind || (kind == cop_hash_string(UNDEFINED) && status < 0 && strstr(errors, COP_CRASH_HEADING))) {
        crash->call_count = 0;
        kind = read_engine_report(status, errors, crash);
    }
    if (!kind) {
        return false;
    }
    bool overflow = strcmp(crash->cause, "a stack overflow") == 0 || strstr(crash->cause, ": stack-overflow");
    uint64_t repeated = overflow ? hash_repeated_calls(crash) : 0;
    crash->signature = cop_hash_word(kind, repeated ? repeated : hash_innermost_calls(crash));
    crash->own_call = find_own_call(crash);
    return true;
}

void describe_crash_call(const crash_call *call, char *text, size_t size) {
    const char *at = call->function[0] ? " at " : "";
    if (call->file[0] && call->line > 0) {
        snprintf(text, size, "%s%s%s:%d", call->function, at, call->file, call->line);
    } else if (call->module[0]) {
        snprintf(text, size, "%s%s%s+0x%" PRIx64, call->function, at, file_name_of(call->module), call->offset);
    } else {
        snprintf(text, size, "%s", call->function[0] ? call->function : "an unknown place");
    }
}
