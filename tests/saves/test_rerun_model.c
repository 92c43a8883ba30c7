/* Random runs of a game, against a model of what the game must see and what its folder must hold. */
#include <stdio.h>
#include <string.h>

#include "platform/files.h"
#include "run.h"
#include "storage/rerun.h"

enum { KEYS = 4, SAVES = 3, STEPS = 60, UNSET = -2, FIRST_OF_ANOTHER = 100 };

/* Waiting for the disk would be nearly all of the time, so where that cannot be left out there are fewer runs. */
#ifdef SKIPS_SYNCING
enum { RUNS = 30 };
int skip_syncing(int file) __asm__("__wrap_fsync");
int skip_syncing(int file UNUSED) {
    return 0;
}
#else
enum { RUNS = 8 };
#endif

static const char *const keys[KEYS] = {"a", "b", "c", "d"};
static const char *const saves[SAVES] = {"x", "y", "z"};

typedef struct data {
    int values[KEYS], saves[SAVES];
} data;

typedef enum action_kind { SET, CLEAR, WRITE, FLUSH, LOOK } action_kind;

/* Setting or writing NOTHING removes. */
typedef struct action {
    action_kind kind;
    int index, number;
} action;

static struct model {
    data first, seen, real;
    bool live, loaded;
    int waiting[KEYS];  /* What this process has yet to write, or UNSET. */
    int last_set[KEYS]; /* The same for the whole run, so a crash does not clear it. */
    bool is_anothers_save[SAVES], run_has_saved[SAVES], caught_up_has_saved[SAVES];
    int anothers; /* The last number that another copy has stored. No two are the same. */
    action played[STEPS];
    int played_count;
} model;

/* A value that the player's game set, and that was lost in a crash, is written if the game has it again. */
static void model_recover_values(void) {
    for (int i = 0; i < KEYS; i++) {
        int value = model.seen.values[i];
        if (value == model.last_set[i] && value != model.real.values[i] && model.real.values[i] < FIRST_OF_ANOTHER) {
            model.waiting[i] = value;
        }
    }
}

static void model_load(void) {
    if (!model.loaded && model.live) {
        model_recover_values();
    }
    model.loaded = true;
}

static void model_set(int key, int value) {
    model_load();
    bool disk_is_right = model.waiting[key] != UNSET || model.real.values[key] == value;
    if (model.live && (value != model.seen.values[key] || !disk_is_right)) {
        model.waiting[key] = model.last_set[key] = value;
    }
    model.seen.values[key] = value;
}

static void model_flush(void) {
    bool wrote = false;
    for (int i = 0; i < KEYS; i++) {
        if (model.waiting[i] != UNSET) {
            model.real.values[i] = model.waiting[i];
            wrote = true;
        }
        model.waiting[i] = UNSET;
    }
    for (int i = 0; wrote && i < KEYS; i++) {
        model.last_set[i] = UNSET;
    }
}

static void check_what_the_game_sees(void) {
    model_load();
    size_t count = 0;
    for (int i = 0; i < KEYS; i++) {
        assert_int_equal(cop_storage_int(engine, keys[i], NOTHING), model.seen.values[i]);
        count += model.seen.values[i] != NOTHING;
    }
    assert_int_equal(cop_storage_count(engine) - (cop_storage_type_of(engine, "~") != COP_STORED_NOTHING), count);
    count = 0;
    for (int i = 0; i < SAVES; i++) {
        assert_int_equal(cop_save_exists(engine, saves[i]), model.seen.saves[i] != NOTHING);
        assert_int_equal(read_save(engine, saves[i]), model.seen.saves[i]);
        count += model.seen.saves[i] != NOTHING;
    }
    assert_int_equal(cop_save_list(engine).count, count);
}

static void check_the_folder(void) {
    cop_engine reader = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .save_folder = FOLDER});
    for (int i = 0; i < KEYS; i++) {
        assert_int_equal(cop_storage_int(reader, keys[i], NOTHING), model.real.values[i]);
    }
    for (int i = 0; i < SAVES; i++) {
        assert_int_equal(read_save(reader, saves[i]), model.real.saves[i]);
    }
    cop_engine_destroy(reader);
}

static void perform(action act) {
    if (act.kind == SET) {
        const char *key = keys[act.index % KEYS];
        assert_true(act.number == NOTHING ? cop_storage_remove(engine, key)
                                          : cop_storage_set_int(engine, key, act.number));
        model_set(act.index % KEYS, act.number);
    } else if (act.kind == CLEAR) {
        assert_true(cop_storage_clear(engine));
        for (int i = 0; i < KEYS; i++) {
            model_set(i, NOTHING);
        }
    } else if (act.kind == WRITE) {
        int i = act.index % SAVES;
        assert_true(act.number == NOTHING ? cop_save_remove(engine, saves[i])
                                          : write_save(engine, saves[i], act.number));
        model.seen.saves[i] = act.number;
        model.real.saves[i] = model.live ? act.number : model.real.saves[i];
        model.is_anothers_save[i] &= !model.live;
        (model.live ? model.run_has_saved : model.caught_up_has_saved)[i] = true;
    } else if (act.kind == FLUSH) {
        assert_true(cop_storage_flush(engine));
        model_flush();
    } else {
        check_what_the_game_sees();
    }
}

static action random_action(void) {
    static const action_kind kinds[] = {SET, SET, SET, SET, SET, SET, SET, WRITE, WRITE, FLUSH, LOOK, LOOK, CLEAR};
    action act = {kinds[dice(0, COUNT_OF(kinds) - 1)]};
    act.index = dice(0, KEYS * SAVES - 1);
    act.number = dice(NOTHING, 3);
    return act;
}

/* The game looks for another copy's values, and all that is waiting is written by the autosave's thread. */
static void let_time_pass(void) {
    cop_storage_settle(core_of_engine());
    model_flush();
    step(0.2);
    for (int i = 0; model.live && model.loaded && i < KEYS; i++) {
        /* A game that has read the other's value can set what it likes. */
        if (model.real.values[i] >= FIRST_OF_ANOTHER) {
            model.seen.values[i] = model.real.values[i];
            assert_int_equal(cop_storage_int(engine, keys[i], NOTHING), model.seen.values[i]);
        }
    }
}

/* It changes when any of the files is replaced. */
static uint64_t sum_of_times(void) {
    uint64_t sum = cop_path_inspect(FOLDER).time + cop_path_inspect(FOLDER "/values.json").time;
    for (int i = 0; i < SAVES; i++) {
        char path[64];
        snprintf(path, sizeof path, FOLDER "/save-%s.dat", saves[i]);
        sum += cop_path_inspect(path).time;
    }
    return sum;
}

static void catch_up(void) {
    if (dice(0, 2) > 0) {
        cop_storage_settle(core_of_engine());
        model_flush();
    }
    uint64_t times = sum_of_times();
    crash_and_run_again();
    model.seen = model.first;
    model.live = model.loaded = false;
    memset(model.caught_up_has_saved, 0, sizeof model.caught_up_has_saved);
    for (int i = 0; i < KEYS; i++) {
        model.waiting[i] = UNSET;
    }
    bool is_edited = dice(0, 2) == 0;
    model.played_count = dice(0, 1) ? model.played_count : dice(0, model.played_count);
    for (int i = 0; i < model.played_count; i++) {
        model.played[i] = is_edited && dice(0, 2) == 0 ? random_action() : model.played[i];
        perform(model.played[i]);
        step(dice(0, 2));
    }
    assert_int_equal(sum_of_times(), times);
}

static void hand_over(void) {
    uint64_t times = sum_of_times();
    take_over();
    assert_int_equal(sum_of_times(), times);
    model.live = true;
    if (model.loaded) {
        model_recover_values();
    }
    for (int i = 0; i < SAVES; i++) {
        /* A save that only an edit has brought counts as the later of the two. */
        bool is_from_edit = model.caught_up_has_saved[i] && !model.run_has_saved[i];
        model.seen.saves[i] = model.is_anothers_save[i] && !is_from_edit ? model.real.saves[i] : model.seen.saves[i];
    }
}

static void let_another_copy_write(void) {
    static char padding[1 << 16];
    let_time_pass();
    int number = ++model.anothers;
    if (dice(0, 1)) {
        int i = dice(0, SAVES - 1);
        assert_true(write_save(other, saves[i], number));
        model.seen.saves[i] = model.real.saves[i] = number;
        model.is_anothers_save[i] = true;
        return;
    }
    int i = dice(0, KEYS - 1);
    cop_engine writer = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .save_folder = FOLDER});
    /* A file's clock may be coarse, so this also gives the file a new size. */
    memset(padding, 0, sizeof padding);
    memset(padding, '.', (size_t)number * 100);
    cop_storage_set_text(writer, "~", padding);
    cop_storage_set_int(writer, keys[i], number);
    cop_engine_destroy(writer);
    model.real.values[i] = number;
    let_time_pass();
}

static void begin(void) {
    prepare_run();
    model = (struct model){.anothers = FIRST_OF_ANOTHER, .live = true};
    bool is_new_game = dice(0, 3) == 0;
    for (int i = 0; i < KEYS; i++) {
        model.waiting[i] = model.last_set[i] = UNSET;
        model.first.values[i] = is_new_game ? NOTHING : dice(NOTHING, 3);
        assert_true(model.first.values[i] == NOTHING || cop_storage_set_int(engine, keys[i], model.first.values[i]));
    }
    for (int i = 0; i < SAVES; i++) {
        model.first.saves[i] = is_new_game ? NOTHING : dice(NOTHING, 1);
        assert_true(model.first.saves[i] == NOTHING || write_save(engine, saves[i], model.first.saves[i]));
    }
    model.seen = model.real = model.first;
    begin_run();
}

static void play(bool has_another_copy) {
    begin();
    /* What the run has not used is not kept, so another copy could change that for it. */
    if (has_another_copy) {
        check_what_the_game_sees();
    }
    for (int i = 0; i < STEPS; i++) {
        int choice = dice(0, 11);
        if (choice < 2) {
            catch_up();
            if (dice(0, 4) == 0) {
                catch_up();
            }
            hand_over();
            if (has_another_copy) {
                assert_true(cop_storage_count(engine) <= KEYS + 1);
                model_load();
                let_time_pass();
            }
        } else if (choice == 2) {
            let_time_pass();
        } else if (choice == 3 && has_another_copy) {
            let_another_copy_write();
        } else {
            model.played[model.played_count] = random_action();
            perform(model.played[model.played_count++]);
        }
        check_the_folder();
    }
    check_what_the_game_sees();
    reopen();
    model_flush();
    check_the_folder();
    cop_engine_destroy(other);
}

TEST(the_game_sees_its_own_past_and_only_new_writes_reach_the_folder) {
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        seed_dice(seed);
        play(false);
    }
}

TEST(another_copy_is_heard_of_and_loses_nothing) {
    for (uint64_t seed = 1; seed <= RUNS / 2; seed++) {
        seed_dice(seed);
        play(true);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_game_sees_its_own_past_and_only_new_writes_reach_the_folder),
        CASE(another_copy_is_heard_of_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
