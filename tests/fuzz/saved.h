/* For the targets that read saved data: the engine's disk, which is in memory. */
#ifndef TESTS_FUZZ_SAVED_H
#define TESTS_FUZZ_SAVED_H

#include "harness.h"
#include "storage/disk.h"

static inline void put_on_disk(const char *file, const void *bytes, size_t size) {
    const cop_disk *disk = cop_storage_disk(core);
    cop_disk_answer answer = {0};
    disk->verbs[COP_DISK_WRITE](disk->self, &(cop_disk_request){COP_DISK_WRITE, file, bytes, size}, &answer);
    CHECK(answer.outcome == COP_OUTCOME_DONE);
}

#endif
