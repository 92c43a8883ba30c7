/* SDL's own flush waits for the disk, which is too slow for each frame. So the stream has no buffer instead. */
#include "platform/journal.h"

#include <SDL3/SDL.h>
#include <stdio.h>

static bool fail(cop_cause *cause) {
    const char *colon = SDL_strrchr(SDL_GetError(), ':');
    return cop_cause_set(cause, "%s", colon && colon[1] == ' ' ? colon + 2 : SDL_GetError());
}

cop_journal *cop_journal_create(const char *path, cop_cause *cause) {
    SDL_IOStream *stream = SDL_IOFromFile(path, "wb");
    if (!stream) {
        fail(cause);
        return NULL;
    }
    FILE *file = SDL_GetPointerProperty(SDL_GetIOProperties(stream), SDL_PROP_IOSTREAM_STDIO_FILE_POINTER, NULL);
    if (file) {
        setvbuf(file, NULL, _IONBF, 0);
    }
    return (cop_journal *)stream;
}

bool cop_journal_append(cop_journal *journal, const void *bytes, size_t size, cop_cause *cause) {
    SDL_SetError("the disk is full");
    return SDL_WriteIO((SDL_IOStream *)journal, bytes, size) == size || fail(cause);
}

void cop_journal_close(cop_journal *journal) {
    SDL_CloseIO((SDL_IOStream *)journal);
}
