/* Claims and frees slots in the engine table. */
#include "base/core.h"

#include <string.h>

#include "base/inbox.h"

cop_engine_slot cop_engine_table[COP_ENGINE_SLOTS];
_Thread_local cop_core *cop_calling_core;

static uint32_t claim_slot(void) {
    for (uint32_t number = 1; number < COP_ENGINE_SLOTS; number++) {
        if (!atomic_exchange(&cop_engine_table[number].taken, true)) {
            return number;
        }
    }
    return 0;
}

static void free_strings(cop_core *core) {
    const char *strings[] = {core->def.title, core->def.assets, core->def.save_name, core->def.save_folder,
                             core->def.normal_map_suffix};
    for (size_t i = 0; i < COP_COUNT_OF(strings); i++) {
        cop_give_back_string(core, (char *)strings[i]);
    }
    cop_recycler_empty(core);
}

static bool copy_strings(cop_core *core) {
    const char **strings[] = {&core->def.title, &core->def.assets, &core->def.save_name, &core->def.save_folder,
                              &core->def.normal_map_suffix};
    bool all = true;
    for (size_t i = 0; i < COP_COUNT_OF(strings); i++) {
        *strings[i] = cop_take_string(core, *strings[i] ? *strings[i] : "");
        all &= *strings[i] != NULL;
    }
    return all;
}

cop_core *cop_core_create(const cop_engine_def *def, cop_cause *cause) {
    cop_core first = {
        .allocator = def->allocator.resize ? def->allocator : cop_default_allocator(),
        .user = def->user,
        .def = *def,
        .seed = def->seed,
        .random = def->seed,
        .cosmetic = cop_cosmetic_streams_from(def->seed),
        .errors.fn = def->on_error,
    };
    cop_core *core = copy_strings(&first) ? cop_allocate(&first, sizeof *core) : NULL;
    if (!core) {
        free_strings(&first);
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    uint32_t number = claim_slot();
    if (number == 0) {
        cop_free(&first, core, sizeof *core);
        free_strings(&first);
        cop_cause_set(cause, "a process can have %d engines at once; destroy one first", COP_ENGINE_SLOTS - 1);
        return NULL;
    }
    cop_engine_slot *slot = &cop_engine_table[number];
    *core = first;
    core->generation = slot->generation;
    core->engine.id = (uint64_t)number << 56 | cop_next_generation(core);
    slot->core = core;
    cop_inbox_open(core);
    return core;
}

void cop_core_destroy(cop_core *core) {
    cop_inbox_close(core);
    cop_run_drops(core);
    cop_errors_flush(&core->errors);
    cop_array_free(core, &core->drops);
    free_strings(core);

    cop_engine_slot *slot = &cop_engine_table[cop_id_engine(core->engine.id)];
    slot->generation = core->generation;
    slot->core = NULL;
    memset((void *)slot->modules, 0, sizeof slot->modules);
    cop_free(core, core, sizeof *core);
    atomic_store(&slot->taken, false);
}

void cop_core_set_module(cop_core *core, cop_module module, void *state) {
    cop_engine_table[cop_id_engine(core->engine.id)].modules[module] = state;
}

bool cop_engine_is_alive(cop_engine engine) {
    const cop_core *core = cop_core_of(engine.id);
    return core && COP_SAME(core->engine, engine);
}

int32_t cop_version(void) {
    return COP_VERSION;
}

cop_core *cop_core_find(cop_engine engine, const char *call) {
    if (!cop_engine_is_alive(engine)) {
        cop_error(NULL, call, "%s", engine.id ? "the engine has been destroyed" : "the engine handle is null");
        return NULL;
    }
    return cop_core_of(engine.id);
}

void *cop_module_find(cop_engine engine, cop_module module, const char *call) {
    return cop_core_find(engine, call) ? cop_module_of(engine.id, module) : NULL;
}

void *cop_engine_user(cop_engine engine) {
    const cop_core *core = cop_core_find(engine, __func__);
    return core ? core->user : NULL;
}

void cop_drop(cop_core *core, cop_owned owned) {
    /* The error of a failed launch comes from a core that is no engine. */
    core = !core && cop_calling_core && cop_calling_core->engine.id ? cop_calling_core : core;
    if (!owned.drop || (core && core->drops_given_up)) {
        return;
    }
    if (!core) {
        owned.drop(owned.user);
    } else if (core->callback_depth == 0 || !cop_array_push(core, &core->drops, owned)) {
        cop_enter_game(core);
        owned.drop(owned.user);
        cop_leave_game(core);
    }
}

bool cop_run_drops(cop_core *core) {
    uint32_t count = core->drops.count;
    if (count == 0) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        cop_owned owned = core->drops.items[i];
        owned.drop(owned.user);
    }
    core->drops.count -= count;
    memmove(core->drops.items, core->drops.items + count, core->drops.count * sizeof(cop_owned));
    return true;
}
