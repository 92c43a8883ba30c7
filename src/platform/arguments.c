/* main's arguments as UTF-8. */
#include "platform/process.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <stdlib.h>
#include <string.h>
#include <windows.h>
/* It needs the one above. */
#include <shellapi.h>

/* A unit of UTF-16 takes this many bytes at most, in UTF-8 or any code page. */
enum { MOST_BYTES = 4 };

/* Whether the C library would have made `narrow` of it. */
static bool is_source(const wchar_t *wide, const char *narrow, char *room, int size) {
    return WideCharToMultiByte(CP_ACP, 0, wide, -1, room, size, NULL, NULL) && strcmp(room, narrow) == 0;
}

/* The C library gives main the arguments in the system's code page, which has lost most characters. So each is looked
 * for on the real command line. One that is not there is the game's own, or was put right already, and stays. */
char **cop_process_arguments(int argc, char **argv) {
    int count = 0;
    wchar_t **wide = argv && argc > 0 && GetACP() != CP_UTF8 ? CommandLineToArgvW(GetCommandLineW(), &count) : NULL;
    if (!wide) {
        return argv;
    }
    size_t size = 0;
    for (int i = 0; i < count; i++) {
        size += MOST_BYTES * (wcslen(wide[i]) + 1);
    }
    char **arguments = calloc(1, ((size_t)argc + 1) * sizeof *arguments + size);
    if (arguments) {
        char *room = (char *)(arguments + argc + 1);
        const char *end = room + size;
        for (int i = 0, next = 0; i < argc; i++) {
            int source = next;
            while (source < count && !(argv[i] && is_source(wide[source], argv[i], room, (int)(end - room)))) {
                source++;
            }
            arguments[i] = source < count ? room : argv[i];
            if (source < count) {
                room += WideCharToMultiByte(CP_UTF8, 0, wide[source], -1, room, (int)(end - room), NULL, NULL);
                next = source + 1;
            }
        }
    }
    LocalFree(wide);
    return arguments ? arguments : argv;
}

void cop_process_arguments_free(char **arguments, char **argv) {
    if (arguments != argv) {
        free(arguments);
    }
}
#else
char **cop_process_arguments(int argc, char **argv) {
    (void)argc;
    return argv;
}

void cop_process_arguments_free(char **arguments, char **argv) {
    (void)arguments, (void)argv;
}
#endif
