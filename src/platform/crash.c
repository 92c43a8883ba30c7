/* crash.h on POSIX systems whose C library can list the calls, and nothing on the others. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "platform/crash.h"

#include <SDL3/SDL_stdinc.h>
#include <stdlib.h>

void cop_crash_ask_for_report(const char *note) {
    SDL_setenv_unsafe(COP_BACKTRACE_VARIABLE, "1", true);
    SDL_setenv_unsafe(COP_CRASH_NOTE_VARIABLE, note, true);
    cop_crash_watch();
}

#if defined(__GLIBC__) || defined(__APPLE__)
#include <errno.h>
#include <execinfo.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <dlfcn.h>
#else
#include <link.h>
#include <ucontext.h>
#endif

#include "platform/process.h"

enum { RESERVE_BYTES = 256 << 10 };
/* The handler, and the system's stub that it would return to. */
enum { HANDLER_CALLS = 2 };
/* How far from the stack pointer a new call may first touch the stack. */
enum { REACH_BELOW = 4 << 10, REACH_ABOVE = 1 << 20 };

static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};

static bool is_wanted(void) {
    const char *value = getenv(COP_BACKTRACE_VARIABLE);
    return value && strcmp(value, "1") == 0;
}

/* Not through stdio, whose lock the crashed code may hold. */
static void print(const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(STDERR_FILENO, text, left);
        if (written < 0 && errno != EINTR) {
            return;
        }
        text += COP_MAX(written, 0);
        left -= (size_t)COP_MAX(written, 0);
    }
}

typedef struct place {
    uintptr_t address, base;
    const char *module, *function; /* Either may be null. The program itself may be "". */
} place;

#ifdef __APPLE__
static void find_place(place *call) {
    Dl_info info;
    if (dladdr((void *)call->address, &info)) {
        *call = (place){call->address, (uintptr_t)info.dli_fbase, info.dli_fname, info.dli_sname};
    }
}
#else
static int look_in_module(struct dl_phdr_info *module, size_t size, void *user) {
    (void)size;
    place *call = user;
    for (size_t i = 0; i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && call->address - module->dlpi_addr - segment->p_vaddr < segment->p_memsz) {
            call->base = module->dlpi_addr;
            call->module = module->dlpi_name;
            return 1;
        }
    }
    return 0;
}

static void find_place(place *call) {
    dl_iterate_phdr(look_in_module, call);
}
#endif

static void print_call(int number, uintptr_t address) {
    char program[COP_PATH_SIZE];
    char line[2 * COP_PATH_SIZE];
    place call = {.address = address};
    find_place(&call);
    if (!call.module) {
        return;
    }
    cop_process_program(program);
    snprintf(line, sizeof line, "    #%d %s%s%s(%s+0x%" PRIxPTR ")\n", number, call.function ? "in " : "",
             call.function ? call.function : "", call.function ? " " : "", call.module[0] ? call.module : program,
             address - call.base);
    print(line);
}

static uintptr_t stack_pointer(const ucontext_t *context) {
#if defined(__APPLE__) && defined(__x86_64__)
    return context->uc_mcontext->__ss.__rsp;
#elif defined(__APPLE__)
    return __darwin_arm_thread_state64_get_sp(context->uc_mcontext->__ss);
#elif defined(__x86_64__)
    return (uintptr_t)context->uc_mcontext.gregs[REG_RSP];
#elif defined(__aarch64__)
    return context->uc_mcontext.sp;
#else
    (void)context;
    return 0;
#endif
}

static bool is_overflow(int number, const siginfo_t *info, const ucontext_t *context) {
    uintptr_t top = stack_pointer(context);
    uintptr_t touched = (uintptr_t)info->si_addr;
    if ((number != SIGSEGV && number != SIGBUS) || !top || touched + REACH_BELOW < top || touched > top + REACH_ABOVE) {
        return false;
    }
    /* An array that is overrun leaves the stack at its other end, and then the byte at the stack pointer can still be
     * read. A write to a pipe finds that out with no second crash. */
    int ends[2];
    return touched <= top ||
           (pipe(ends) == 0 && write(ends[1], (const void *)top, 1) < 0); /* NOLINT(performance-no-int-to-ptr) */
}

/* After a call through a null or wild pointer there is no code to unwind from, so this steps back to the caller. */
static void undo_wild_call(const siginfo_t *info, ucontext_t *context) {
#if defined(__GLIBC__) && defined(__x86_64__)
    greg_t *registers = context->uc_mcontext.gregs;
    if ((greg_t)info->si_addr == registers[REG_RIP]) {
        registers[REG_RIP] = *(const greg_t *)registers[REG_RSP] - 1; /* NOLINT(performance-no-int-to-ptr) */
        registers[REG_RSP] += (greg_t)sizeof(greg_t);
    }
#elif defined(__GLIBC__) && defined(__aarch64__)
    enum { LINK_REGISTER = 30, INSTRUCTION_BYTES = 4 };
    if ((uintptr_t)info->si_addr == context->uc_mcontext.pc) {
        context->uc_mcontext.pc = context->uc_mcontext.regs[LINK_REGISTER] - INSTRUCTION_BYTES;
    }
#else
    (void)info;
    (void)context;
#endif
}

static void report(int number, siginfo_t *info, void *data) {
    ucontext_t *context = data;
    print(is_overflow(number, info, context) ? COP_CRASH_HEADING COP_CRASH_OVERFLOW "\n" : COP_CRASH_HEADING "\n");
    mcontext_t registers = context->uc_mcontext;
    if (number == SIGSEGV) {
        undo_wild_call(info, context);
    }
    void *calls[HANDLER_CALLS + COP_MOST_CRASH_CALLS];
    int count = backtrace(calls, (int)COP_COUNT_OF(calls));
    context->uc_mcontext = registers;
    for (int i = HANDLER_CALLS; i < count; i++) {
        /* All but the first are where a call would return to, which may be on the next line. */
        print_call(i - HANDLER_CALLS, (uintptr_t)calls[i] - (i > HANDLER_CALLS));
    }
    const char *note = getenv(COP_CRASH_NOTE_VARIABLE);
    print(note ? note : "");
    /* The signal is blocked until this returns, so a debugger or a core file gets the place of the crash. */
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    raise(number);
}

void cop_crash_watch(void) {
    if (!is_wanted()) {
        return;
    }
    /* Its first call loads a library, which is not safe once the heap is damaged. */
    backtrace(&(void *){NULL}, 1);
    struct sigaction action = {.sa_sigaction = report, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COP_COUNT_OF(fatal_signals); i++) {
        struct sigaction old;
        if (sigaction(fatal_signals[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
            sigaction(fatal_signals[i], &action, NULL);
        }
    }
}

void *cop_crash_reserve_stack(void) {
    stack_t old;
    if (!is_wanted() || sigaltstack(NULL, &old) != 0 || !(old.ss_flags & SS_DISABLE)) {
        return NULL;
    }
    void *reserve = malloc(RESERVE_BYTES);
    if (reserve) {
        sigaltstack(&(stack_t){.ss_sp = reserve, .ss_size = RESERVE_BYTES}, NULL);
    }
    return reserve;
}

void cop_crash_release_stack(void *reserve) {
    stack_t current;
    if (reserve && sigaltstack(NULL, &current) == 0 && current.ss_sp == reserve) {
        sigaltstack(&(stack_t){.ss_flags = SS_DISABLE, .ss_size = RESERVE_BYTES}, NULL);
    }
    free(reserve);
}

#elif !defined(_WIN32)

void cop_crash_watch(void) {
}

void *cop_crash_reserve_stack(void) {
    return NULL;
}

void cop_crash_release_stack(void *reserve) {
    (void)reserve;
}

#endif
