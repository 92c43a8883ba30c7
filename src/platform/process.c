/* The process's lock, its folder and its program. */
#include "platform/process.h"

#include <SDL3/SDL.h>
#include <signal.h>
#include <stdlib.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "platform/web/page.h"

enum { PATIENCE_NANOSECONDS = 50000 };

/* No engine ever takes slot 0 of the table, so its flag can serve without a second global. */
void cop_process_lock(void) {
    while (atomic_exchange(&cop_engine_table[0].taken, true)) {
        SDL_DelayNS(PATIENCE_NANOSECONDS);
    }
}

void cop_process_unlock(void) {
    atomic_store(&cop_engine_table[0].taken, false);
}

void cop_process_prepare(void) {
    cop_process_lock();
    (void)SDL_HasAVX2();
    (void)SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
    (void)SDL_GetGlobalProperties();
    (void)SDL_GetTicksNS();
    (void)SDL_ClearError();
#ifdef _WIN32
    /* This is never freed. SDL would unload it as a window closes, while a thread of Wine's still runs its code. */
    (void)LoadLibraryExW(L"XInput1_4.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
#endif
    cop_process_unlock();
}

void cop_process_folder(char folder[COP_PATH_SIZE]) {
    /* SDL keeps its answer in a global that it does not guard. */
    cop_process_lock();
    const char *found = SDL_GetBasePath();
    if (!found || SDL_strlcpy(folder, found, COP_PATH_SIZE) >= COP_PATH_SIZE) {
        folder[0] = '\0';
    }
    cop_process_unlock();
}

/* SDL tells only the folder. */
static bool find_program(char path[COP_PATH_SIZE]) {
#if defined(_WIN32)
    wchar_t wide[COP_PATH_SIZE];
    DWORD length = GetModuleFileNameW(NULL, wide, COP_PATH_SIZE);
    return length > 0 && length < COP_PATH_SIZE &&
           WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, COP_PATH_SIZE, NULL, NULL) > 0;
#elif defined(__EMSCRIPTEN__)
    cop_page_path(path, COP_PATH_SIZE);
    return true;
#elif defined(__APPLE__)
    char given[COP_PATH_SIZE];
    return _NSGetExecutablePath(given, &(uint32_t){sizeof given}) == 0 && realpath(given, path);
#else
    /* Linux adds this once the program has been built again. */
    static const char replaced[] = " (deleted)";
    ssize_t length = readlink("/proc/self/exe", path, COP_PATH_SIZE - 1);
    path[COP_MAX(length, 0)] = '\0';
    ssize_t cut = length - (ssize_t)SDL_strlen(replaced);
    if (cut > 0 && SDL_strcmp(path + cut, replaced) == 0) {
        path[cut] = '\0';
    }
    return length > 0;
#endif
}

void cop_process_program(char path[COP_PATH_SIZE]) {
    if (!find_program(path)) {
        SDL_strlcpy(path, "?", COP_PATH_SIZE);
    }
}

bool cop_process_variable(const char *name, char *value, size_t size) {
#ifdef _WIN32
    wchar_t wide_name[MAX_PATH];
    wchar_t wide[COP_PATH_SIZE];
    bool is_named = MultiByteToWideChar(CP_UTF8, 0, name, -1, wide_name, MAX_PATH) > 0;
    DWORD length = is_named ? GetEnvironmentVariableW(wide_name, wide, COP_PATH_SIZE) : 0;
    return length > 0 && length < COP_PATH_SIZE &&
           WideCharToMultiByte(CP_UTF8, 0, wide, -1, value, (int)size, NULL, NULL) > 0;
#else
    const char *found = SDL_getenv_unsafe(name);
    return found && SDL_strlcpy(value, found, size) < size;
#endif
}

bool cop_process_has_stderr(void) {
#ifdef _WIN32
    HANDLE handle = GetStdHandle(STD_ERROR_HANDLE);
    DWORD type = GetFileType(handle);
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE || GetConsoleMode(handle, &(DWORD){0});
#else
    struct stat status;
    return fstat(STDERR_FILENO, &status) == 0 &&
           (S_ISREG(status.st_mode) || S_ISFIFO(status.st_mode) || isatty(STDERR_FILENO));
#endif
}

/* Returns the stand-in for the home folder that the path starts with, and steps past that folder. Otherwise null. */
static const char *pass_home(const char **path) {
#ifdef _WIN32
    static const char *const homes[][2] = {{"APPDATA", "%APPDATA%"}, {"USERPROFILE", "%USERPROFILE%"}};
#else
    static const char *const homes[][2] = {{"HOME", "~"}, {"XDG_DATA_HOME", "$XDG_DATA_HOME"}};
#endif
    for (size_t i = 0; i < COP_COUNT_OF(homes); i++) {
        const char *home = SDL_getenv(homes[i][0]);
        size_t length = home ? SDL_strlen(home) : 0;
        while (length > 0 && SDL_strchr("/\\", home[length - 1])) {
            length--;
        }
        if (length > 0 && SDL_strncmp(*path, home, length) == 0 && SDL_strchr("/\\\"'", (*path)[length])) {
            *path += length;
            return homes[i][1];
        }
    }
    return NULL;
}

void cop_process_hide_home(const char *text, char *shown, size_t size) {
    char whole[COP_PATH_SIZE] = "";
    size_t used = 0;
    for (const char *next = text; *next && used < sizeof whole - 1;) {
        bool may_be_path = !COP_IS_WEB && (next == text || SDL_strchr(" \t\n\"'(", next[-1]));
        const char *stand_in = may_be_path ? pass_home(&next) : NULL;
        if (stand_in) {
            used = SDL_strlcat(whole, stand_in, sizeof whole);
        } else {
            whole[used++] = *next++;
        }
    }
    cop_utf8_copy(shown, size, whole);
}

#ifdef _WIN32
/* Neither of these callbacks is given a pointer of ours. */
static void (*volatile exit_fn)(void);
static void (*earlier_abort_handler)(int);

static void hear_exit(void) {
    if (exit_fn) {
        exit_fn();
    }
}

static void hear_abort(int number) {
    exit_fn = NULL;
    signal(number, earlier_abort_handler);
    raise(number);
}

void cop_process_at_exit(void (*fn)(void)) {
    if (!exit_fn) {
        earlier_abort_handler = signal(SIGABRT, hear_abort);
        (void)atexit(hear_exit);
    }
    exit_fn = fn;
}

bool cop_process_quit_on_hang_up(void) {
    return false;
}

void cop_process_restore_hang_up(void) {
}
#else
void cop_process_at_exit(void (*fn)(void)) {
    (void)atexit(fn);
}

static void hear_hang_up(int number) {
    (void)number;
    raise(SIGTERM);
}

static bool replace_hang_up_handler(void (*from)(int), void (*to)(int)) {
    struct sigaction action;
    if (sigaction(SIGHUP, NULL, &action) != 0 || action.sa_handler != from) {
        return false;
    }
    action.sa_handler = to;
    action.sa_flags = SA_RESTART;
    return sigaction(SIGHUP, &action, NULL) == 0;
}

bool cop_process_quit_on_hang_up(void) {
    return replace_hang_up_handler(SIG_DFL, hear_hang_up);
}

void cop_process_restore_hang_up(void) {
    replace_hang_up_handler(hear_hang_up, SIG_DFL);
}
#endif
