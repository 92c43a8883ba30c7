/* Starts and ends the processes of the tests' runs. */
#include "run.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "platform/durable.h"
#include "storage/rerun.h"

cop_engine other;

cop_core *core_of_engine(void) {
    return cop_core_of(engine.id);
}

void remove_folder(const char *folder) {
    char pattern[COP_PATH_SIZE];
    snprintf(pattern, sizeof pattern, "%s/*", folder);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_int_equal(remove(found.gl_pathv[i]), 0);
    }
    globfree(&found);
    rmdir(folder);
}

static cop_engine open_another(void) {
    return cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .save_folder = FOLDER});
}

void prepare_run(void) {
    cop_engine_destroy(other);
    open_afresh();
    remove_folder(RUN_FOLDER);
    assert_true(cop_durable_make_folder(RUN_FOLDER, &(cop_cause){""}));
    other = open_another();
}

void begin_run(void) {
    reopen();
    assert_true(cop_storage_join_run(core_of_engine(), RUN_FOLDER, false));
}

void crash_and_run_again(void) {
    cop_storage_leave_run(core_of_engine());
    reopen();
    assert_true(cop_storage_join_run(core_of_engine(), RUN_FOLDER, true));
}

void run_again(void) {
    cop_storage_settle(core_of_engine());
    crash_and_run_again();
}

void take_over(void) {
    cop_storage_take_over(core_of_engine());
}

int64_t value_on_disk(const char *key) {
    cop_engine reader = open_another();
    int64_t value = cop_storage_int(reader, key, NOTHING);
    cop_engine_destroy(reader);
    return value;
}

bool write_save(cop_engine by, const char *name, int number) {
    static const char zeros[1 << 20];
    return cop_save_write(by, name, 1, zeros, (size_t)number);
}

int read_save(cop_engine by, const char *name) {
    cop_save save = cop_save_read(by, name, 1);
    return save.status == COP_SAVE_OK ? (int)save.size : NOTHING;
}
