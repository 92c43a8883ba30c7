/* Groups: parts of a frame that are drawn into a spare texture, to be drawn from there as one picture. */
#ifndef COP_SCENE_GROUP_H
#define COP_SCENE_GROUP_H

#include "scene/queue.h"

typedef struct cop_group {
    uint32_t texture;     /* 0 if memory ran out. Then all is drawn as if there were no group. */
    cop_pixel_rect area;  /* In the pixels of the view around it. */
    cop_pixel_rect inner; /* Where that lies on the texture. */
    uint32_t outer_view, view;
    uint32_t first_command;
} cop_group;

/* Has what follows drawn into a spare texture, which is cleared to `color` first. The world keeps its place. `area` may
 * reach outside the target, but is no larger than it. */
cop_group cop_group_begin(cop_queue *queue, cop_pixel_rect area, cop_color color, float global_z);
/* Goes back to the view around it. All that the group holds is sorted, and then stays together at `global_z`. */
void cop_group_end(cop_queue *queue, const cop_group *group, float global_z);
/* The texels of the picture. */
cop_look cop_group_look(const cop_group *group);
/* Draws the picture where it belongs, in the current view's target. The pen's transform is not used. */
void cop_group_draw(cop_queue *queue, const cop_group *group, const cop_pen *pen);
/* Once the last use of the picture has been queued. */
void cop_group_release(cop_queue *queue, const cop_group *group);

/* A spare texture that is not in use, or 0 if memory ran out. */
uint32_t cop_spare_claim(cop_queue *queue, int32_t width, int32_t height, uint32_t options);
void cop_spare_release(cop_queue *queue, uint32_t texture);
/* Deletes the spare textures that have not been used for a while. */
void cop_groups_tidy(cop_queue *queue);

#endif
