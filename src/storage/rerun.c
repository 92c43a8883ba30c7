/* Saved data in a run that is played again. */
#include "storage/rerun.h"

bool cop_storage_join_run(cop_core *core, const char *folder, bool catching_up) {
    (void)core, (void)folder, (void)catching_up;
    return true;
}

void cop_storage_take_over(cop_core *core) {
    (void)core;
}

void cop_storage_settle(cop_core *core) {
    (void)core;
}

void cop_storage_leave_run(cop_core *core) {
    (void)core;
}
