/* Prints messages. They quote files, whose text must not be able to steer the terminal. */
#include "messages.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

char *printable(char *line) {
    for (char *next = line; *next; next++) {
        if ((unsigned char)*next < ' ' || *next == '\x7F') {
            *next = '?';
        }
    }
    return line;
}

bool complain(const char *format, ...) {
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "copra: %s\n", printable(line));
    return false;
}

bool cannot_read(const char *path) {
    return complain("cannot read %s: %s", path, strerror(errno));
}

bool cannot_write(const char *path) {
    return complain("cannot write %s: %s", path, strerror(errno));
}

const char *without_call(const char *message) {
    const char *rest = strstr(message, ": ");
    return rest && strncmp(message, "cop_", 4) == 0 ? rest + 2 : message;
}

void print_engine_error(cop_engine engine, const char *message, void *user) {
    (void)engine, (void)user;
    complain("%s", without_call(message));
}
