/* Composes errors, and delivers them to the game's callback or to stderr. */
#include "base/error.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/core.h"
#include "base/format.h"
#include "base/hash.h"

static void print(const cop_errors *errors, const char *line) {
    fprintf(stderr, "copra: %s\n", line);
    if (errors->copy) {
        errors->copy(errors->copy_user, line);
    }
}

void cop_errors_flush(cop_errors *errors) {
    if (errors->folded > 0) {
        char line[64];
        cop_format(line, sizeof line, "(%" PRIu64 " repeated errors were not shown)", errors->folded);
        print(errors, line);
        errors->folded = 0;
    }
}

/* A fault in an update comes back each frame, often beside others, so this remembers several messages. */
static void print_unless_repeated(cop_errors *errors, const char *message) {
    uint64_t hash = cop_hash_string(message);
    for (uint32_t i = 0; i < COP_MIN(errors->printed_count, COP_FOLDED_ERRORS); i++) {
        if (errors->printed[i] == hash) {
            errors->folded++;
            return;
        }
    }
    cop_errors_flush(errors);
    errors->printed[errors->printed_count++ % COP_FOLDED_ERRORS] = hash;
    print(errors, message);
}

/* The engine that takes an error which has none of its own. After on_stop the making of scenes fails silently, so a
 * null handle is then no fault of the game's. */
static cop_core *stand_in(void) {
    return cop_calling_core && !cop_calling_core->stopped ? cop_calling_core : NULL;
}

static bool report(cop_core *core, const char *text) {
    core = core ? core : stand_in();
    if (!core) {
        fprintf(stderr, "copra: %s\n", text);
        return false;
    }
    const char *place = core->def.script_place ? core->def.script_place(core->user) : NULL;
    char message[COP_MESSAGE_SIZE];
    cop_format(message, sizeof message, "%.200s%s%s", place ? place : "", place ? ": " : "", text);

    cop_errors *errors = &core->errors;
    errors->count++;
    memcpy(errors->last, message, strlen(message) + 1);
    if (errors->observer.fn) {
        errors->observer.fn(errors->observer.user, message);
    }
    if (errors->fn && !errors->in_callback) {
        errors->in_callback = true;
        cop_enter_game(core);
        errors->fn(core->engine, message, core->user);
        cop_leave_game(core);
        errors->in_callback = false;
    } else {
        print_unless_repeated(errors, message);
    }
    return false;
}

bool cop_error(cop_core *core, const char *call, const char *format, ...) {
    char text[COP_MESSAGE_SIZE];
    size_t used = (size_t)snprintf(text, sizeof text, "%.100s: ", call);
    va_list arguments;
    va_start(arguments, format);
    cop_vformat(text + used, sizeof text - used, format, arguments);
    va_end(arguments);
    return report(core, text);
}

void cop_engine_report_error(cop_engine engine, const char *message) {
    cop_core *core = cop_core_find(engine, __func__);
    if (core) {
        report(core, message && message[0] ? message : "no reason was given");
    }
}

bool cop_error_memory(cop_core *core, const char *call) {
    return cop_error(core, call, "out of memory");
}

bool cop_room_check(cop_core *core, const void *room, size_t capacity, const char *call) {
    return room || capacity == 0 || cop_error(core, call, "the array is null, but its capacity is not 0");
}

size_t cop_copy_out(cop_core *core, void *room, size_t capacity, const void *items, size_t count, size_t item_size,
                    const char *call) {
    if (!cop_room_check(core, room, capacity, call)) {
        return 0;
    }
    if (room && count > 0) {
        memmove(room, items, COP_MIN(count, capacity) * item_size);
    }
    return count;
}

bool cop_error_stale_for(cop_core *core, uint64_t id, const char *call, const char *noun) {
    const cop_core *owner = cop_core_of(id);
    if (!owner) {
        uint64_t hash = cop_hash_word(cop_hash_string(call), id);
        if (!core && !stand_in() && atomic_exchange(&cop_engine_table[hash % COP_ENGINE_SLOTS].printed, hash) == hash) {
            return false;
        }
        return id == 0 ? cop_error(core, call, "the %s handle is null; check the result of the call that made it", noun)
                       : cop_error(core, call, "the %s's engine has been destroyed", noun);
    }
    uint32_t generation = cop_id_generation(id);
    const char *fate = "no longer exists, or the handle is of another kind";
    if (owner->errors.fates[generation % COP_FATES].generation == generation && generation != 0) {
        fate = owner->errors.fates[generation % COP_FATES].text;
    }
    return cop_error(core, call, "the %s %s", noun, fate);
}

bool cop_error_stale(uint64_t id, const char *call, const char *noun) {
    return cop_error_stale_for(cop_core_of(id), id, call, noun);
}

bool cop_cause_set(cop_cause *cause, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cop_vformat(cause->text, sizeof cause->text, format, arguments);
    va_end(arguments);
    return false;
}

const char *cop_engine_last_error(cop_engine engine) {
    const cop_core *core = cop_core_find(engine, __func__);
    return core ? core->errors.last : "";
}

void cop_notice(const cop_core *core, const char *format, ...) {
    char message[COP_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    cop_vformat(message, sizeof message, format, arguments);
    va_end(arguments);
    if (core->def.on_notice) {
        core->def.on_notice(core->engine, message, core->user);
    } else {
        fprintf(stderr, "copra: notice: %s\n", message);
    }
}
