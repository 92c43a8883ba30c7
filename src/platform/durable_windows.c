/* durable.h on Windows. */
#include "platform/durable.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <string.h>
#include <wchar.h>
#include <windows.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

enum { PREFIX_ROOM = 8, TRIES = 100, PAUSE_MS = 10 };

typedef struct wide_path {
    wchar_t text[PREFIX_ROOM + COP_PATH_SIZE];
} wide_path;

static bool fail(cop_cause *cause) {
    DWORD code = GetLastError();
    wchar_t wide[sizeof cause->text / 4];
    DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    if (!FormatMessageW(flags, NULL, code, 0, wide, (DWORD)COP_COUNT_OF(wide), NULL) ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, cause->text, (int)sizeof cause->text, NULL, NULL)) {
        cop_cause_set(cause, "system error %lu", code);
    }
    /* The system's message is a sentence, and ours goes on. */
    for (size_t end = strlen(cause->text); end > 0 && strchr(". \r\n", cause->text[end - 1]); end--) {
        cause->text[end - 1] = '\0';
    }
    return false;
}

static cop_outcome miss_or_fail(cop_cause *cause) {
    bool missing = GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
    fail(cause);
    return missing ? COP_OUTCOME_MISSING : COP_OUTCOME_FAILED;
}

/* The full path, with the prefix that lifts the limit of 260 characters. */
static bool widen(const char *path, wide_path *wide) {
    wchar_t given[COP_PATH_SIZE];
    wchar_t full[COP_PATH_SIZE];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, COP_PATH_SIZE)) {
        return false;
    }
    DWORD length = GetFullPathNameW(given, COP_PATH_SIZE, full, NULL);
    if (length == 0 || length >= COP_PATH_SIZE) {
        SetLastError(ERROR_BAD_PATHNAME);
        return false;
    }
    const wchar_t *prefix = L"\\\\?\\";
    const wchar_t *rest = full;
    if (wcsncmp(full, prefix, 4) == 0 || wcsncmp(full, L"\\\\.\\", 4) == 0) {
        rest += 4;
    } else if (wcsncmp(full, L"\\\\", 2) == 0) {
        prefix = L"\\\\?\\UNC\\";
        rest += 2;
    }
    wmemcpy(wide->text, prefix, wcslen(prefix));
    wmemcpy(wide->text + wcslen(prefix), rest, wcslen(rest) + 1);
    return true;
}

bool cop_durable_exists(const char *path) {
    wide_path wide;
    return widen(path, &wide) && GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES;
}

bool cop_durable_make_folder(const char *folder, cop_cause *cause) {
    wide_path wide;
    if (cop_durable_exists(folder)) {
        return true;
    }
    if (!widen(folder, &wide)) {
        return fail(cause);
    }
    /* Most of those above are there already, or are a drive or a server. The last one tells whether it worked. */
    for (wchar_t *slash = wcschr(wide.text + PREFIX_ROOM - 1, L'\\'); slash; slash = wcschr(slash + 1, L'\\')) {
        *slash = L'\0';
        CreateDirectoryW(wide.text, NULL);
        *slash = L'\\';
    }
    return CreateDirectoryW(wide.text, NULL) || GetLastError() == ERROR_ALREADY_EXISTS || fail(cause);
}

static bool add_name(const cop_core *core, const wchar_t *wide, cop_bytes *names) {
    if (wcscmp(wide, L".") == 0 || wcscmp(wide, L"..") == 0) {
        return true;
    }
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *room = (char *)cop_bytes_extend(core, names, (size_t)size);
    return room && WideCharToMultiByte(CP_UTF8, 0, wide, -1, room, size, NULL, NULL);
}

bool cop_durable_list(const cop_core *core, const char *folder, cop_bytes *names, cop_cause *cause) {
    char pattern[COP_PATH_SIZE];
    wide_path wide;
    if (!cop_path_join(pattern, folder, "*")) {
        return cop_cause_set(cause, "the path is too long");
    }
    WIN32_FIND_DATAW entry;
    HANDLE search = widen(pattern, &wide) ? FindFirstFileW(wide.text, &entry) : INVALID_HANDLE_VALUE;
    if (search == INVALID_HANDLE_VALUE) {
        return miss_or_fail(cause) == COP_OUTCOME_MISSING;
    }
    bool fed;
    do {
        fed = add_name(core, entry.cFileName, names);
    } while (fed && FindNextFileW(search, &entry));
    bool whole = fed ? GetLastError() == ERROR_NO_MORE_FILES || fail(cause) : cop_cause_set(cause, "out of memory");
    FindClose(search);
    return whole;
}

/* Virus scanners and indexers hold a new file for a moment, and so may another engine that is reading it. */
static bool try_again(int *tries) {
    DWORD code = GetLastError();
    if ((code != ERROR_SHARING_VIOLATION && code != ERROR_ACCESS_DENIED) || ++*tries == TRIES) {
        return false;
    }
    Sleep(PAUSE_MS);
    return true;
}

static HANDLE open_file(const char *path, DWORD access, DWORD disposition) {
    wide_path wide;
    if (!widen(path, &wide)) {
        return INVALID_HANDLE_VALUE;
    }
    HANDLE file;
    int tries = 0;
    do {
        file = CreateFileW(wide.text, access, SHARE_ALL, NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
    } while (file == INVALID_HANDLE_VALUE && try_again(&tries));
    return file;
}

bool cop_file_lock_try(cop_file_lock *lock, const char *path, cop_cause *cause) {
    HANDLE file = open_file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) {
        return fail(cause);
    }
    if (LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &(OVERLAPPED){0})) {
        *lock = (cop_file_lock){.held = true, .handle = file};
        return true;
    }
    bool is_busy = GetLastError() == ERROR_LOCK_VIOLATION || fail(cause);
    CloseHandle(file);
    return is_busy;
}

void cop_file_lock_release(cop_file_lock *lock) {
    if (lock->held) {
        UnlockFileEx(lock->handle, 0, 1, 0, &(OVERLAPPED){0});
        CloseHandle(lock->handle);
    }
    *lock = (cop_file_lock){0};
}

static bool read_all(const cop_core *core, HANDLE file, cop_bytes *bytes, cop_cause *cause) {
    LARGE_INTEGER size;
    if (!GetFileSizeEx(file, &size)) {
        return fail(cause);
    }
    if (size.QuadPart > COP_MAX_FILE_BYTES) {
        return cop_cause_set(cause, "it is larger than %d MB", COP_MAX_FILE_BYTES >> 20);
    }
    size_t end = bytes->count + (size_t)size.QuadPart;
    if (!cop_array_reserve(core, bytes, end + 1)) {
        return cop_cause_set(cause, "out of memory");
    }
    for (DWORD got = 1; got != 0 && bytes->count < end; bytes->count += got) {
        if (!ReadFile(file, bytes->items + bytes->count, (DWORD)(end - bytes->count), &got, NULL)) {
            return fail(cause);
        }
    }
    return true;
}

cop_outcome cop_durable_read(const cop_core *core, const char *path, cop_bytes *bytes, cop_cause *cause) {
    HANDLE file = open_file(path, GENERIC_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return miss_or_fail(cause);
    }
    bool whole = read_all(core, file, bytes, cause);
    CloseHandle(file);
    return whole ? COP_OUTCOME_DONE : COP_OUTCOME_FAILED;
}

/* A network drive may refuse one very large write. */
static bool write_all(HANDLE file, const uint8_t *bytes, size_t size) {
    const size_t piece = 1 << 22;
    for (size_t done = 0; done < size;) {
        DWORD put = 0;
        if (!WriteFile(file, bytes + done, (DWORD)COP_MIN(size - done, piece), &put, NULL)) {
            return false;
        }
        done += put;
    }
    return true;
}

bool cop_durable_create(const char *path, const void *bytes, size_t size, cop_cause *cause) {
    HANDLE file = open_file(path, GENERIC_WRITE, CREATE_NEW);
    if (file == INVALID_HANDLE_VALUE) {
        return fail(cause);
    }
    bool written = (write_all(file, bytes, size) && FlushFileBuffers(file)) || fail(cause);
    bool closed = CloseHandle(file);
    return written && (closed || fail(cause));
}

bool cop_durable_rename(const char *from, const char *to, cop_cause *cause) {
    wide_path wide_from;
    wide_path wide_to;
    if (!widen(from, &wide_from) || !widen(to, &wide_to)) {
        return fail(cause);
    }
    for (int tries = 0;
         !MoveFileExW(wide_from.text, wide_to.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);) {
        if (!try_again(&tries)) {
            return fail(cause);
        }
    }
    return true;
}

cop_outcome cop_durable_remove(const char *path, cop_cause *cause) {
    wide_path wide;
    if (!widen(path, &wide)) {
        return miss_or_fail(cause);
    }
    for (int tries = 0; !DeleteFileW(wide.text);) {
        if (!try_again(&tries)) {
            return miss_or_fail(cause);
        }
    }
    return COP_OUTCOME_DONE;
}

/* Windows has no call for it. The rename asks to be written through instead. */
bool cop_durable_sync_folder(const char *folder, cop_cause *cause) {
    (void)folder, (void)cause;
    return true;
}
#endif
