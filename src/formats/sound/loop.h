/* The loop that a sound file marks for itself. */
#ifndef COP_FORMATS_SOUND_LOOP_H
#define COP_FORMATS_SOUND_LOOP_H

#include "base/core.h"

/* In frames, as the file gives them. Each is 0 if it gives none. `end` is the first frame after the loop. */
typedef struct cop_loop_marks {
    int64_t start, end, length;
} cop_loop_marks;

/* Takes what one Vorbis comment says, such as "LOOPSTART=44100". FLAC has the same comments. */
void cop_loop_read_comment(cop_loop_marks *marks, const void *comment, size_t size, int32_t rate);
/* The start and the end within a sound of that length, or zeros if the marks are absent or enclose none of it. */
cop_loop_marks cop_loop_fit(cop_loop_marks marks, int64_t frames);

#endif
