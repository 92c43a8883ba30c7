/* What the game has asked to have drawn into textures, or read back, and has not had yet. */
#ifndef COP_DIRECTOR_TARGETS_H
#define COP_DIRECTOR_TARGETS_H

#include <copra/target.h>

#include "scene/walk.h"

typedef struct cop_target_job {
    cop_image *image;
    cop_target_draw_def def;
} cop_target_job;

typedef struct cop_read_job {
    cop_read_request request; /* Its number is 0 until it has been sent. */
    cop_image *image;
    cop_node owner;
    cop_pixels_request_def def; /* With a file name of its own. */
} cop_read_job;

/* A zeroed one, with its images set, is ready. */
typedef struct cop_targets {
    cop_images *images;
    COP_ARRAY(cop_target_job) draws;
    COP_ARRAY(cop_read_job) reads;
    uint32_t reads_sent;
} cop_targets;

void cop_targets_draw(cop_targets *targets, cop_walker *walker);
/* Puts the new reads in the list. */
void cop_targets_send_reads(cop_targets *targets, const cop_surface *surface, cop_draw_list *list);
/* `size` is in bytes. */
void cop_targets_receive(cop_targets *targets, uint32_t number, const void *pixels, size_t size);
/* Drops all that waits. */
void cop_targets_stop(cop_targets *targets);

#endif
