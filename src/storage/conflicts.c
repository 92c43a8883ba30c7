/* A key's base is nearly always its value. cop_storage::bases has the exceptions. */
#include "base/hash.h"
#include "storage/storage.h"

static cop_digest digest_of(cop_datum datum) {
    cop_digest digest = {datum.type};
    if (datum.type == COP_STORED_INT) {
        digest.bits = *(const int64_t *)datum.bytes;
        digest.number = (double)digest.bits;
    } else if (datum.type == COP_STORED_NUMBER) {
        digest.number = *(const double *)datum.bytes;
    } else {
        digest.bits = (int64_t)cop_hash_bytes(0, datum.bytes, datum.size);
    }
    return digest;
}

uint64_t cop_fingerprint(const cop_datum *datum) {
    return (datum ? cop_hash_bytes(datum->type, datum->bytes, datum->size) : 0) | 1;
}

static bool is_numeric(cop_digest digest) {
    return digest.type == COP_STORED_INT || digest.type == COP_STORED_NUMBER;
}

/* Of two numbers: -1, 0 or 1 as the second is less, the same or more. */
static int direction(cop_digest from, cop_digest to) {
    if (from.type == COP_STORED_INT && to.type == COP_STORED_INT) {
        return (to.bits > from.bits) - (to.bits < from.bits);
    }
    return (to.number > from.number) - (to.number < from.number);
}

static bool are_same(cop_digest a, cop_digest b) {
    return is_numeric(a) && is_numeric(b) ? direction(a, b) == 0 : a.type == b.type && a.bits == b.bits;
}

/* Only a real folder can have another writer. */
static bool is_shared(const cop_storage *storage) {
    return storage->has_folder && !storage->core->replaying;
}

cop_digest cop_base_of(const cop_storage *storage, const char *key) {
    const cop_stored_pair *kept = cop_pairs_find(&storage->bases, key);
    if (kept) {
        return *(const cop_digest *)kept->datum.bytes;
    }
    const cop_stored_pair *pair = is_shared(storage) ? cop_pairs_find(&storage->values, key) : NULL;
    return pair && pair->seen ? digest_of(pair->datum) : (cop_digest){0};
}

void cop_base_renew(cop_storage *storage, const char *key) {
    cop_stored_pair *pair = cop_pairs_find(&storage->values, key);
    if (pair) {
        pair->seen = true;
    }
    cop_pairs_remove(storage->core, &storage->bases, key);
}

/* Past the limits there is no base, and the later write wins. */
static bool put_base(cop_storage *storage, const char *key, cop_digest base) {
    return !cop_pairs_have_room(&storage->bases, key, sizeof base) ||
           cop_pairs_put(storage->core, &storage->bases, key, (cop_datum){COP_STORED_BYTES, &base, sizeof base});
}

void cop_base_fall_back(cop_storage *storage, const char *key, cop_datum fallback) {
    cop_digest base = digest_of(fallback);
    if (is_shared(storage) && !cop_pairs_find(&storage->values, key) && !are_same(cop_base_of(storage, key), base)) {
        storage->core->starved |= !put_base(storage, key, base);
    }
}

bool cop_base_keep(cop_storage *storage, const char *key) {
    cop_digest base = cop_base_of(storage, key);
    return base.type == COP_STORED_NOTHING || put_base(storage, key, base);
}

bool cop_change_yields(const cop_change *change, cop_datum ours, cop_datum theirs) {
    cop_digest base = change->base;
    if (base.type == COP_STORED_NOTHING || (change->hidden && change->hidden == cop_fingerprint(&theirs))) {
        return false;
    }
    cop_digest mine = digest_of(ours);
    cop_digest other = digest_of(theirs);
    if (are_same(other, base) || are_same(other, change->sent) || are_same(other, mine)) {
        return false;
    }
    /* A game that stores what it read at its start has changed nothing. */
    if (are_same(mine, base)) {
        return true;
    }
    /* If both have moved a number the same way, the one that went further is the record: a score or a time. */
    return is_numeric(base) && is_numeric(mine) && is_numeric(other) && direction(base, mine) == direction(mine, other);
}
