/* Keeps a script's error, reports it, and finds the lines that it speaks of. */
#include "player/failure.h"

#include <copra/files.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "player/modules.h"

/* The engine cuts an error at 1,023 bytes. */
enum { LONGEST_PIECE = 990 };

/* The most bytes, up to `limit`, that end between two characters. */
static size_t whole_characters(const char *text, size_t limit) {
    size_t size = strnlen(text, limit);
    for (int i = 0; i < 3 && size > 0 && ((unsigned char)text[size] & 0xC0) == 0x80; i++) {
        size--;
    }
    return size;
}

static void copy_shortened(char *to, size_t room, const char *text, size_t length) {
    bool fits = length < room;
    snprintf(to, room, "%.*s%s", (int)(fits ? length : whole_characters(text, room - sizeof "...")), text,
             fits ? "" : "...");
}

void failure_set(failure *self, const char *message, const char *traceback) {
    copy_shortened(self->message, sizeof self->message, message, strnlen(message, sizeof self->message));
    size_t used = self->traceback_start = strlen(self->message);
    memcpy(self->report, self->message, used + 1);
    while (*traceback && used < sizeof self->report) {
        int length = (int)strcspn(traceback, "\n");
        used += (size_t)snprintf(self->report + used, sizeof self->report - used, "\n    %.*s", length, traceback);
        traceback += length + (traceback[length] == '\n');
    }
}

/* A piece ends with a line, where there is one to end with. */
static size_t size_of_piece(const char *text) {
    size_t size = whole_characters(text, LONGEST_PIECE);
    size_t end = size;
    while (end > 0 && text[end] != '\0' && text[end] != '\n') {
        end--;
    }
    return end > 0 ? end : size;
}

void failure_report(const failure *self, cop_engine engine, bool is_fatal) {
    const char *rest = self->report;
    int part = 1;
    do {
        char piece[LONGEST_PIECE + sizeof "(part 1000)\n"];
        int size = (int)size_of_piece(rest);
        /* The numbers also keep the engine from folding pieces that are alike. */
        int used = part > 1 ? snprintf(piece, sizeof piece, "(part %d)%s", part, *rest == '\n' ? "" : "\n") : 0;
        snprintf(piece + used, sizeof piece - (size_t)used, "%.*s", size, rest);
        (is_fatal && part == 1 ? cop_engine_fail : cop_engine_report_error)(engine, piece);
        rest += size;
        part++;
    } while (*rest);
}

/* Reads "file:line:" at the start of `text`, if the game has that file. Returns its size, or 0. */
static size_t read_place(cop_engine engine, const char *text, excerpt *out) {
    size_t drive = text[0] && text[1] == ':' && (text[2] == '/' || text[2] == '\\') ? 2 : 0;
    size_t length = drive + strcspn(text + drive, ":\n");
    if (length == 0 || length >= sizeof out->file || text[length] != ':') {
        return 0;
    }
    char *end = NULL;
    long line = strtol(text + length + 1, &end, 10);
    snprintf(out->file, sizeof out->file, "%.*s", (int)length, text);
    if (*end != ':' || line < 1 || line > INT_MAX - LINES_AROUND || !cop_file_exists(engine, out->file)) {
        out->file[0] = '\0';
        return 0;
    }
    out->line = (int)line;
    return (size_t)(end + 1 - text) + (end[1] == ' ');
}

/* As Lua counts lines: either of CR and LF ends one, and so does a pair of them. */
static const char *next_line(const char *text) {
    text += strcspn(text, "\r\n");
    if (*text == '\0') {
        return NULL;
    }
    return text + ((text[1] == '\r' || text[1] == '\n') && text[1] != text[0] ? 2 : 1);
}

static void read_lines(cop_engine engine, excerpt *out) {
    cop_file_data file = cop_file_load(engine, out->file);
    const char *text = file.bytes;
    text = text ? text + byte_order_mark_size(text) : NULL;
    out->first_line = out->line > LINES_AROUND ? out->line - LINES_AROUND : 1;
    for (int line = 1; text && line <= out->line + LINES_AROUND && (*text || line == out->line); line++) {
        if (line >= out->first_line) {
            copy_shortened(out->lines[out->count++], SOURCE_LINE_SIZE, text, strcspn(text, "\r\n"));
        }
        text = next_line(text);
    }
    cop_file_release(file);
}

void failure_find_excerpt(const failure *self, cop_engine engine, excerpt *out) {
    *out = (excerpt){0};
    out->place_size = read_place(engine, self->message, out);
    const char *call = self->report + self->traceback_start;
    for (; out->file[0] == '\0' && call && *call; call = strchr(call + 1, '\n')) {
        read_place(engine, call + strspn(call, "\n "), out);
    }
    if (out->file[0] != '\0') {
        read_lines(engine, out);
    }
}
