/* A journal is a stream of the C library's with no buffer. SDL's own flush waits for the disk, which is too slow for
 * each frame, and on Windows its files shut other processes out. */
#include "platform/journal.h"

#include <SDL3/SDL.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static cop_journal *open_file(const char *path, bool writes) {
#ifdef _WIN32
    wchar_t *wide = (wchar_t *)SDL_iconv_string("UTF-16LE", "UTF-8", path, strlen(path) + 1);
    FILE *file = wide ? _wfopen(wide, writes ? L"wbN" : L"rbN") : NULL;
    SDL_free(wide);
#else
    FILE *file = fopen(path, writes ? "wb" : "rb");
#endif
    if (file) {
        setvbuf(file, NULL, _IONBF, 0);
    }
    return (cop_journal *)file;
}

cop_journal *cop_journal_create(const char *path, cop_cause *cause) {
    cop_journal *journal = open_file(path, true);
    if (!journal) {
        cop_cause_set(cause, "%s", strerror(errno));
    }
    return journal;
}

bool cop_journal_append(cop_journal *journal, const void *bytes, size_t size, cop_cause *cause) {
    return fwrite(bytes, 1, size, (FILE *)journal) == size || cop_cause_set(cause, "%s", strerror(errno));
}

cop_journal *cop_journal_follow(const char *path) {
    return open_file(path, false);
}

bool cop_journal_take(cop_journal *journal, void *bytes, size_t size) {
    FILE *file = (FILE *)journal;
    size_t got = fread(bytes, 1, size, file);
    /* This also makes the stream forget that it has ended, which under Wine clearerr does not. */
    if (got < size) {
        fseek(file, -(long)got, SEEK_CUR);
    }
    return got == size;
}

void cop_journal_close(cop_journal *journal) {
    if (journal) {
        fclose((FILE *)journal);
    }
}
