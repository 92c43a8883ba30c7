/* crash.h on Windows. */
#include "platform/crash.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <windows.h>

#include "base/format.h"
#include "platform/files.h"

enum { RESERVE_BYTES = 128 << 10, MOST_HANDLER_CALLS = 14 };

/* The C library always has a filter of its own, so one that was there cannot be taken for the game's and left alone.
 * It is called after the report. Windows gives a filter no pointer of ours to find it by. */
static LPTOP_LEVEL_EXCEPTION_FILTER earlier_filter;

static bool is_wanted(void) {
    char value[2];
    return GetEnvironmentVariableA(COP_BACKTRACE_VARIABLE, value, sizeof value) == 1 && value[0] == '1';
}

/* NOLINTBEGIN(bugprone-signal-handler,cert-sig30-c): on Windows abort() calls its handler like any function. */

static void print(const char *text) {
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), text, (DWORD)strlen(text), &(DWORD){0}, NULL);
}

static void print_call(int number, uintptr_t address) {
    HMODULE module;
    wchar_t wide[COP_PATH_SIZE];
    char path[COP_PATH_SIZE];
    char line[2 * COP_PATH_SIZE];
    DWORD flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the function takes an address in place of a name. */
    if (address && GetModuleHandleExW(flags, (LPCWSTR)address, &module) &&
        GetModuleFileNameW(module, wide, COP_PATH_SIZE) &&
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, COP_PATH_SIZE, NULL, NULL)) {
        cop_format(line, sizeof line, "    #%d (%s+0x%" PRIxPTR ")\n", number, path, address - (uintptr_t)module);
        print(line);
    }
}

/* What lies above `crashed` is the handling of the crash. */
static void print_calls(const void *crashed) {
    void *calls[MOST_HANDLER_CALLS + COP_MOST_CRASH_CALLS];
    int count = CaptureStackBackTrace(0, (DWORD)COP_COUNT_OF(calls), calls, NULL);
    int first = 0;
    while (first < count && calls[first] != crashed) {
        first++;
    }
    first = first < count ? first : 0;
    for (int i = first; i < count && i < first + COP_MOST_CRASH_CALLS; i++) {
        /* The others are where a call would return to, which may be on the next line. */
        print_call(i - first, (uintptr_t)calls[i] - (calls[i] && calls[i] != crashed));
    }
}

static void print_note(void) {
    char note[512];
    DWORD length = GetEnvironmentVariableA(COP_CRASH_NOTE_VARIABLE, note, sizeof note);
    print(length > 0 && length < sizeof note ? note : "");
}

static LONG WINAPI report_exception(EXCEPTION_POINTERS *exception) {
    bool overflow = exception->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW;
    print(overflow ? COP_CRASH_HEADING COP_CRASH_OVERFLOW "\n" : COP_CRASH_HEADING "\n");
    print_calls(exception->ExceptionRecord->ExceptionAddress);
    print_note();
    LONG verdict = earlier_filter ? earlier_filter(exception) : EXCEPTION_CONTINUE_SEARCH;
    /* The process then ends with the exception's code, and with no dialog that its starter would wait for. */
    return verdict == EXCEPTION_CONTINUE_SEARCH ? EXCEPTION_EXECUTE_HANDLER : verdict;
}

static void report_abort(int number) {
    print(COP_CRASH_HEADING "\n");
    print_calls(__builtin_return_address(0));
    print_note();
    /* The signal has its default handler again, which ends the process. */
    raise(number);
}

/* NOLINTEND(bugprone-signal-handler,cert-sig30-c) */

void cop_crash_watch(void) {
    if (!is_wanted()) {
        return;
    }
    LPTOP_LEVEL_EXCEPTION_FILTER filter = SetUnhandledExceptionFilter(report_exception);
    earlier_filter = filter == report_exception ? earlier_filter : filter;
    void (*handler)(int) = signal(SIGABRT, report_abort);
    if (handler != SIG_DFL && handler != SIG_ERR) {
        signal(SIGABRT, handler);
    }
}

void *cop_crash_reserve_stack(void) {
    if (is_wanted()) {
        SetThreadStackGuarantee(&(ULONG){RESERVE_BYTES});
    }
    return NULL;
}

void cop_crash_release_stack(void *reserve) {
    (void)reserve;
}

#endif
