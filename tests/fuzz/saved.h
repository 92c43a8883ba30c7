/* For the targets that read saved data: the engine's disk, which is in memory. */
#ifndef TESTS_FUZZ_SAVED_H
#define TESTS_FUZZ_SAVED_H

#include "harness.h"
#include "storage/disk.h"

static inline void put_on_disk(const char *file, const void *bytes, size_t size) {
    static cop_disk_fn verbs[COP_DISK_VERBS];
    cop_disk *disk = cop_storage_disk(core);
    /* That disk expects no damage, and would leave a file that is set aside where it was. */
    memmove(verbs, disk->verbs, sizeof verbs);
    verbs[COP_DISK_SET_ASIDE] = verbs[COP_DISK_REMOVE];
    disk->verbs = verbs;
    cop_disk_answer answer = {0};
    disk->verbs[COP_DISK_WRITE](disk->self, &(cop_disk_request){COP_DISK_WRITE, file, bytes, size}, &answer);
    CHECK(answer.outcome == COP_OUTCOME_DONE);
}

#endif
