/* A recording and its replay both track what the game has read or set so far, and so ask the transcript the same
 * questions. The replay starts with no values, and gets each as the game first reads it. */
#include <math.h>
#include <string.h>

#include "storage/storage.h"

/* The status of an answer to COP_ASK_VALUE, which replay files hold. */
enum { VALUE_UNKNOWN = 1 };

static bool has_transcript(const cop_storage *storage) {
    return storage->transcript.replay || storage->transcript.note;
}

static bool is_tracking(const cop_storage *storage) {
    return has_transcript(storage) && !storage->shown.cleared;
}

static bool knows_value(const cop_stored_pair *known) {
    return known && *(const bool *)known->datum.bytes;
}

static void remember(cop_storage *storage, const char *key, cop_stored_type type, bool with_value) {
    cop_datum datum = {type, &with_value, sizeof with_value};
    storage->core->starved |= !cop_pairs_put(storage->core, &storage->shown.types, key, datum);
}

cop_stored_type cop_shown_type(cop_storage *storage, const char *key) {
    const cop_stored_pair *pair = cop_pairs_find(&storage->values, key);
    cop_stored_type type = pair ? pair->datum.type : COP_STORED_NOTHING;
    if (!is_tracking(storage)) {
        return type;
    }
    const cop_stored_pair *known = cop_pairs_find(&storage->shown.types, key);
    if (known) {
        return known->datum.type;
    }
    cop_answer answer = {.status = type};
    cop_storage_transcribe(storage, (cop_question){COP_ASK_TYPE, key}, &answer);
    type = answer.status <= COP_STORED_BYTES ? (cop_stored_type)answer.status : COP_STORED_NOTHING;
    remember(storage, key, type, false);
    return type;
}

/* Whether a setter could have stored it. */
static bool is_sound(cop_datum datum) {
    double number = 0;
    switch (datum.type) {
    case COP_STORED_INT: return datum.size == sizeof(int64_t);
    case COP_STORED_NUMBER:
        memcpy(&number, datum.bytes, COP_MIN(datum.size, sizeof number));
        return datum.size == sizeof number && isfinite(number);
    case COP_STORED_BOOL: return datum.size == sizeof(bool) && *(const uint8_t *)datum.bytes <= 1;
    case COP_STORED_TEXT: return strlen(datum.bytes) == datum.size;
    default: return datum.type == COP_STORED_BYTES;
    }
}

cop_stored_pair *cop_shown_value(cop_storage *storage, const char *key) {
    cop_stored_pair *pair = cop_pairs_find(&storage->values, key);
    const cop_stored_pair *known = is_tracking(storage) ? cop_pairs_find(&storage->shown.types, key) : NULL;
    if (known && !knows_value(known)) {
        cop_stored_type type = known->datum.type;
        /* A replay that differs may know of a key, and not of its value. */
        cop_answer answer = pair ? (cop_answer){.bytes = pair->datum.bytes, .size = pair->datum.size}
                                 : (cop_answer){.status = VALUE_UNKNOWN};
        if (cop_storage_transcribe(storage, (cop_question){COP_ASK_VALUE, key}, &answer) &&
            answer.status != VALUE_UNKNOWN) {
            cop_datum datum = {type, answer.bytes, answer.size};
            storage->core->starved |= is_sound(datum) && !cop_pairs_put(storage->core, &storage->values, key, datum);
            pair = cop_pairs_find(&storage->values, key);
        }
        remember(storage, key, type, true);
    }
    return pair;
}

static void list_key(cop_storage *storage, const char *key) {
    cop_pairs *keys = &storage->shown.keys;
    storage->core->starved |= !cop_pairs_find(keys, key) && !cop_pairs_put(storage->core, keys, key, (cop_datum){0});
}

static void replay_keys(cop_storage *storage) {
    const cop_pairs *types = &storage->shown.types;
    cop_answer answer = {0};
    cop_storage_transcribe(storage, (cop_question){COP_ASK_KEYS, ""}, &answer);
    const char *text = answer.bytes;
    for (size_t at = 0; at < answer.size; at += strlen(text + at) + 1) {
        const char *key = text + at;
        const cop_stored_pair *known = cop_pairs_find(types, key);
        bool is_there = known ? known->datum.type != COP_STORED_NOTHING : key[0] && strlen(key) <= COP_MAX_KEY;
        if (is_there && cop_pairs_have_room(&storage->shown.keys, key, 0)) {
            list_key(storage, key);
        }
    }
    for (uint32_t i = 0; i < types->list.count; i++) {
        if (types->list.items[i]->datum.type != COP_STORED_NOTHING) {
            list_key(storage, types->list.items[i]->key);
        }
    }
}

static void record_keys(cop_storage *storage) {
    cop_bytes text = {0};
    for (uint32_t i = 0; i < storage->values.list.count; i++) {
        const char *key = storage->values.list.items[i]->key;
        storage->core->starved |= !cop_names_append(storage->core, &text, key);
    }
    cop_answer answer = {.bytes = text.items, .size = text.count};
    cop_storage_transcribe(storage, (cop_question){COP_ASK_KEYS, ""}, &answer);
    cop_array_free(storage->core, &text);
}

const cop_pairs *cop_shown_keys(cop_storage *storage) {
    if (!is_tracking(storage)) {
        return &storage->values;
    }
    bool replaying = storage->transcript.replay != NULL;
    if (!storage->shown.listed) {
        storage->shown.listed = true;
        (replaying ? replay_keys : record_keys)(storage);
    }
    return replaying ? &storage->shown.keys : &storage->values;
}

size_t cop_shown_count(cop_storage *storage) {
    cop_shown *shown = &storage->shown;
    if (!is_tracking(storage) || shown->listed) {
        return cop_shown_keys(storage)->list.count;
    }
    if (!shown->counted) {
        cop_answer answer = {.number = storage->values.list.count};
        cop_storage_transcribe(storage, (cop_question){COP_ASK_COUNT, ""}, &answer);
        shown->count = COP_MIN(answer.number, COP_MAX_PAIRS);
        shown->counted = true;
    }
    return shown->count;
}

void cop_shown_change(cop_storage *storage, const char *key, cop_stored_type type) {
    cop_shown *shown = &storage->shown;
    if (!is_tracking(storage)) {
        return;
    }
    const cop_stored_pair *known = cop_pairs_find(&shown->types, key);
    if (knows_value(known) && known->datum.type == type) {
        return;
    }
    shown->counted = false;
    remember(storage, key, type, true);
    if (type == COP_STORED_NOTHING) {
        cop_pairs_remove(storage->core, &shown->keys, key);
    } else if (shown->listed && storage->transcript.replay) {
        list_key(storage, key);
    }
}

void cop_shown_expect_news(cop_storage *storage) {
    if (!has_transcript(storage) || !storage->shown.cleared) {
        return;
    }
    /* There is something to learn again, but not the values that the game has set. */
    storage->shown = (cop_shown){0};
    for (uint32_t i = 0; i < storage->values.list.count; i++) {
        const cop_stored_pair *pair = storage->values.list.items[i];
        remember(storage, pair->key, pair->datum.type, true);
    }
}

bool cop_shown_knows(const cop_storage *storage, const char *key) {
    return cop_pairs_find(&storage->shown.types, key) != NULL;
}

void cop_shown_forget(cop_storage *storage, const cop_news *news) {
    cop_shown *shown = &storage->shown;
    cop_answer answer = {.status = news->has_other_keys, .bytes = news->keys.items, .size = news->keys.count};
    bool replayed = cop_storage_transcribe(storage, (cop_question){COP_ASK_NEWS, ""}, &answer);
    const char *text = answer.bytes;
    for (size_t at = 0; at < answer.size; at += strlen(text + at) + 1) {
        cop_pairs_remove(storage->core, &shown->types, text + at);
        storage->core->starved |= replayed && !cop_sharing_retire(storage, &storage->values, text + at);
    }
    if (answer.status) {
        shown->counted = shown->listed = false;
        for (uint32_t i = shown->keys.list.count; i-- > 0;) {
            storage->core->starved |= !cop_sharing_retire(storage, &shown->keys, shown->keys.list.items[i]->key);
        }
    }
}

void cop_shown_clear(cop_storage *storage) {
    cop_pairs_free(storage->core, &storage->shown.types);
    cop_pairs_free(storage->core, &storage->shown.keys);
    storage->shown.cleared = true;
}
