/* Killed writers, full disks, rivals and failing allocations leave the old data or the new, whole. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <process.h>
#include <windows.h>
#undef TEXT
#else
#include <sys/resource.h>
#include <sys/wait.h>
#endif

#include "folder.h"

enum { MOST_BYTES = 10000, RIVALS = 3, ROUNDS = 20, NO_PIPE = -1 };

/* Each round's data has a length and contents of its own, so a mixture of two would show. */
static size_t make_data(int64_t round, uint8_t data[MOST_BYTES]) {
    size_t size = MOST_BYTES / 2 + (size_t)round * 7919 % (MOST_BYTES / 2);
    for (size_t i = 0; i < size; i++) {
        data[i] = (uint8_t)((size_t)round + i * (i >> 8));
    }
    memcpy(data, &round, sizeof round);
    return size;
}

/* Returns how many of the two writes succeeded. */
static int write_round(int64_t round) {
    uint8_t data[MOST_BYTES];
    size_t size = make_data(round, data);
    int written = cop_save_write(engine, "game", 0, data, size);
    return written + (cop_storage_set_bytes(engine, "data", data, size) && cop_storage_flush(engine));
}

static int64_t round_of(const void *bytes, size_t size) {
    uint8_t expected[MOST_BYTES];
    int64_t round = -1;
    assert_true(bytes && size >= sizeof round);
    memcpy(&round, bytes ? bytes : &size, sizeof round);
    assert_int_equal(size, make_data(round, expected));
    assert_memory_equal(bytes, expected, size);
    return round;
}

static void check_rounds(int64_t lowest, int64_t highest) {
    reopen();
    cop_save save = cop_save_read(engine, "game", 0);
    assert_in_range(round_of(save.bytes, save.size), lowest, highest);
    size_t size;
    const void *bytes = cop_storage_bytes(engine, "data", &size);
    assert_in_range(round_of(bytes, size), lowest, highest);
    assert_int_equal(take_errors(), 0);
}

static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* Says each round down the pipe once it is written. It ends by itself only if the test has gone. */
static void write_until_killed(int64_t round, int pipe_end) {
    while (write_round(round) == 2 && write(pipe_end, &round, sizeof round) == sizeof round) {
        round++;
    }
    _exit(EXIT_FAILURE);
}

static void write_as_rival(int rival) {
    for (int round = 0; round < ROUNDS; round++) {
        char key[32];
        snprintf(key, sizeof key, "%d.%d", rival, round);
        if (!cop_storage_set_int(engine, key, round) || write_round(1 + rival * ROUNDS + round) != 2) {
            _exit(EXIT_FAILURE);
        }
    }
    _exit(take_errors());
}

/* With a pipe it is a writer from that round on, and without one the rival of that number. */
static void be_child(int number, int pipe_end) {
    if (pipe_end == NO_PIPE) {
        write_as_rival(number);
    }
    write_until_killed(number, pipe_end);
}

#ifdef _WIN32
/* A process takes far longer to start. */
enum { KILLS = 40 };

#define pipe(ends) _pipe(ends, 4096, _O_BINARY)

static intptr_t start_child(int number, int unused_end UNUSED, int pipe_end) {
    char numbers[32];
    snprintf(numbers, sizeof numbers, "%d %d", number, pipe_end);
    return _spawnl(_P_NOWAIT, _pgmptr, "child", numbers, NULL);
}

static bool kill_child(intptr_t child) {
    int status = 0;
    return TerminateProcess((HANDLE)child, SIGTERM) && _cwait(&status, child, 0) == child && status == SIGTERM;
}

static bool has_ended(intptr_t child, int *status) {
    return WaitForSingleObject((HANDLE)child, 0) == WAIT_OBJECT_0 && _cwait(status, child, 0) == child;
}
#else
enum { KILLS = 200 };

static intptr_t start_child(int number, int unused_end, int pipe_end) {
    pid_t child = fork();
    if (child == 0) {
        if (unused_end != NO_PIPE) {
            close(unused_end);
        }
        be_child(number, pipe_end);
    }
    return child;
}

static bool kill_child(intptr_t child) {
    int status = 0;
    return kill((pid_t)child, SIGKILL) == 0 && waitpid((pid_t)child, &status, 0) == child && WIFSIGNALED(status);
}

static bool has_ended(intptr_t child, int *status) {
    return waitpid((pid_t)child, status, WNOHANG) != 0;
}
#endif

TEST(a_writer_that_is_killed_at_any_moment_loses_nothing_that_it_finished) {
    open_afresh();
    int64_t start = nanoseconds();
    int64_t round = 0;
    while (round < 10) {
        assert_int_equal(write_round(++round), 2);
    }
    int64_t round_time = (nanoseconds() - start) / round;
    int interrupted = 0;
    seed_dice(11);
    for (int kills = 0; kills < KILLS; kills++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        intptr_t writer = start_child((int)round + 2, ends[0], ends[1]);
        assert_true(writer >= 0);
        close(ends[1]);
        assert_int_equal(read(ends[0], &round, sizeof round), sizeof round);
        int64_t wait = round_time * dice(0, 1000) / 1000;
        nanosleep(&(struct timespec){wait / 1000000000, (long)(wait % 1000000000)}, NULL);
        assert_true(kill_child(writer));
        while (read(ends[0], &round, sizeof round) > 0) {
        }
        close(ends[0]);
        interrupted += access(FOLDER "/copra.unfinished", F_OK) == 0;
        check_rounds(round, round + 1);
    }
    print_message("%d of the kills fell in the middle of a write\n", interrupted);
    assert_int_equal(write_round(0), 2);
    assert_string_equal(folder_files(), "save-game.dat values.json");
}

TEST(a_full_disk_leaves_the_old_data_and_the_values_wait_for_room) {
#ifdef _WIN32
    print_message("skipped: Windows has no limit on the size of a process's files\n");
    skip();
#else
    open_afresh();
    assert_int_equal(write_round(1), 2);
    struct rlimit roomy;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &roomy), 0);
    signal(SIGXFSZ, SIG_IGN);
    for (int64_t round = 2; round < 22; round++) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)(round - 2) * 250, roomy.rlim_max});
        int written = write_round(round);
        setrlimit(RLIMIT_FSIZE, &roomy);
        assert_true(written == 0 && take_errors() == 2);
        assert_non_null(strstr(cop_engine_last_error(engine), "cannot write values.json"));
        assert_string_equal(folder_files(), "save-game.dat values.json");
        cop_engine starved = engine;
        engine = (cop_engine){0};
        check_rounds(round - 1, round - 1);
        assert_true(cop_storage_flush(starved));
        cop_engine_destroy(starved);
        uint8_t data[MOST_BYTES];
        assert_true(cop_save_write(engine, "game", 0, data, make_data(round, data)));
        check_rounds(round, round);
    }
#endif
}

TEST(rival_processes_lose_no_key_and_a_reader_never_sees_half_a_file) {
    open_afresh();
    write_round(0);
    intptr_t rivals[RIVALS];
    for (int i = 0; i < RIVALS; i++) {
        rivals[i] = start_child(i, NO_PIPE, NO_PIPE);
        assert_true(rivals[i] >= 0);
    }
    for (int i = 0; i < RIVALS; i++) {
        int status = 0;
        while (!has_ended(rivals[i], &status)) {
            check_rounds(0, (int64_t)RIVALS * ROUNDS);
        }
        assert_int_equal(status, 0);
    }
    reopen();
    assert_int_equal(cop_storage_count(engine), RIVALS * ROUNDS + 1);
}

TEST(any_allocation_may_fail) {
    for (int on_disk = 0; on_disk < 2; on_disk++) {
        bool reached = true;
        for (long failing = 1; reached; failing++) {
            open_afresh();
            cop_storage_set_text(engine, "kept", "Zoë");
            write_round(1);
            restart((cop_engine_def){.save_folder = on_disk ? FOLDER : NULL});
            memory.failing_request = memory.requests + failing;
            write_round(2);
            cop_save_read(engine, "game", 0);
            cop_save_list(engine);
            cop_save_exists(engine, "game");
            reached = memory.requests >= memory.failing_request;
            memory.failing_request = 0;
            cop_engine_destroy(engine);
            assert_int_equal(take_errors() > 0, reached);
            assert_int_equal(memory.bytes, 0);
            check_rounds(1, 2);
            assert_string_equal(cop_storage_text(engine, "kept", ""), "Zoë");
            assert_string_equal(folder_files(), "save-game.dat values.json");
        }
    }
}

int main(int argc, char **argv) {
    if (argc == 3) {
        reopen();
        be_child((int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10));
    }
    const struct CMUnitTest tests[] = {
        CASE(a_writer_that_is_killed_at_any_moment_loses_nothing_that_it_finished),
        CASE(a_full_disk_leaves_the_old_data_and_the_values_wait_for_room),
        CASE(rival_processes_lose_no_key_and_a_reader_never_sees_half_a_file),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
