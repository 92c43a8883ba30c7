/* Joins saved data to a run. run_disk.c has the files' side of that, and run_values.c the values'. */
#include "storage/rerun.h"

#include "base/hash.h"
#include "storage/storage.h"

/* An edit may give the game another folder of saves, which then has a history of its own. */
static uint64_t identify_folder(const cop_storage *storage) {
    const cop_engine_def *def = &storage->core->def;
    const char *name = def->save_folder[0] ? "" : cop_disk_game_name(def);
    uint64_t hash = cop_hash_word(cop_hash_string(def->save_folder), cop_hash_string(name));
    return cop_hash_word(hash, cop_hash_string(storage->program));
}

bool cop_storage_join_run(cop_core *core, const char *folder, bool catching_up) {
    core->read_only = catching_up;
    cop_storage *storage = cop_storage_obtain(core);
    if (!storage || !storage->has_folder) {
        return storage != NULL;
    }
    storage->run = cop_run_disk_wrap(core, &storage->disk, folder, identify_folder(storage));
    return storage->run != NULL;
}

/* Null unless it has joined a run, with a real folder. */
static cop_storage *find(const cop_core *core) {
    cop_storage *storage = cop_module_of(core->engine.id, COP_MODULE_STORAGE);
    return storage && cop_storage_is_in_run(storage) ? storage : NULL;
}

void cop_storage_take_over(cop_core *core) {
    if (!core->read_only) {
        return;
    }
    core->read_only = false;
    cop_storage *storage = find(core);
    if (storage) {
        core->starved |= !cop_run_disk_take_over(storage->run);
        cop_run_values_take_over(storage);
    }
}

/* Not by a flush: a recording numbers those, and its replay would not make this one. */
void cop_storage_settle(cop_core *core) {
    cop_storage *storage = find(core);
    if (storage && !core->read_only) {
        cop_autosave_now(storage);
    }
}

void cop_storage_leave_run(cop_core *core) {
    cop_storage *storage = find(core);
    if (storage) {
        cop_autosave_settle(storage);
    }
    core->read_only = true;
}
