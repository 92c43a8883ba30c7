/* What the fuzz targets share: an engine that sees only files in memory, a watch on its memory, and checks. */
#ifndef TESTS_FUZZ_HARNESS_H
#define TESTS_FUZZ_HARNESS_H

#include <copra/copra.h>
#include <string.h>

#include "base/core.h"

#define MEGABYTE ((size_t)1 << 20)
#define FRAME (1.0 / 60)

typedef struct fuzz_target {
    /* It has a new engine, with a running scene. A zero byte follows the bytes, and it may change them. */
    void (*run)(uint8_t *bytes, size_t size);
    /* Asking for more at once is a fault. It is what the stated limits let a small file ask for. */
    size_t largest_request;
} fuzz_target;

/* Each program defines this. */
extern const fuzz_target target;

extern cop_engine engine;
extern cop_core *core;
extern cop_node scene;
/* The first error that the latest input gave, or "". */
extern char first_error[COP_MESSAGE_SIZE];

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

#define CHECK(condition) ((condition) ? (void)0 : give_up(#condition, __FILE__, __LINE__))
_Noreturn void give_up(const char *broken, const char *file, int line);

void mount_file(const char *name, const void *bytes, size_t size);
/* That of the mounts that it makes. */
extern float mounted_density;
/* Mounts the input as `name`, beside "page.png", of 32 by 32 pixels, and "dot.png", of 2 by 3. In the input, a line
 * such as "-- tiles.tsx --" begins another file. */
void mount_files(const char *name, uint8_t *bytes, size_t size);

/* For a failure that has not gone through the engine. */
void note_error(const char *message);
/* Passes `succeeded` on, once it has checked that a failure came with an error. */
bool explained(bool succeeded);
/* Whether the allocator has refused anything, which it does once the engine holds 64 MB. */
bool memory_ran_out(void);

/* These read every byte, so that the sanitizers can object. */
void touch_bytes(const void *bytes, size_t size);
void touch_text(const char *text);

/* Runs frames: two short ones, and one of a few seconds. */
void play(void);

#endif
