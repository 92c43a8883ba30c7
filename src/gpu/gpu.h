/* Runs draw lists on a window's GL context, into a framebuffer of its own. For the main thread only. */
#ifndef COP_GPU_GPU_H
#define COP_GPU_GPU_H

#include "formats/bitmap.h"
#include "frame/overlay.h"
#include "platform/window.h"

typedef struct cop_gpu cop_gpu;

cop_gpu *cop_gpu_create(const cop_core *core, cop_window *window, cop_cause *cause);
/* GL's own objects go with the context. */
void cop_gpu_destroy(cop_gpu *gpu);

/* Makes the context current. Returns false if it has been lost, and must be recreated before anything else. */
bool cop_gpu_begin(cop_gpu *gpu);
/* Until there is a new one, lists reach only the engine's own copies. */
void cop_gpu_forget_context(cop_gpu *gpu);
/* Destroys the context and makes a new one. All that the game has loaded comes back by itself. */
bool cop_gpu_recreate_context(cop_gpu *gpu, cop_cause *cause);

/* Told of each part of a list that could not be done. */
typedef void (*cop_fault_fn)(void *user, const cop_cause *cause);
/* Does all of the list that it can, but for its reads and its deletions. Any skipped lists are settled first. */
void cop_gpu_draw(cop_gpu *gpu, const cop_draw_list *list, cop_fault_fn fault, void *user);
/* Straight alpha. `pixels` come zeroed, and stay so if there is nothing to read. */
void cop_gpu_read_back(cop_gpu *gpu, const cop_read_request *request, cop_color *pixels);
void cop_gpu_apply_deletions(cop_gpu *gpu, const cop_draw_list *list);

/* Takes the drawing of a list that nobody will see, and adds it to the backlog (backlog.h). It needs no context.
 * Returns false, with the list as it was, if memory runs out. */
bool cop_gpu_skip(cop_gpu *gpu, cop_draw_list *list);
bool cop_gpu_backlog_is_due(const cop_gpu *gpu);
/* Runs the oldest skipped lists, with only the passes that matter. */
void cop_gpu_shorten_backlog(cop_gpu *gpu, cop_fault_fn fault, void *user);
/* Runs them all. The picture, the render targets and their copies are then up to date. */
void cop_gpu_end_skipping(cop_gpu *gpu, cop_fault_fn fault, void *user);

/* Has the overlay shown, until the game's next picture. The game's read-backs never see it. */
bool cop_gpu_draw_overlay(cop_gpu *gpu, const cop_overlay *overlay, cop_cause *cause);
/* Whether the game's last picture must outlast a lost context, for as long as it will draw no other. */
void cop_gpu_keep_picture(cop_gpu *gpu, bool keep);
/* How many samples a pixel has, which may be fewer than were asked for. */
int32_t cop_gpu_samples(const cop_gpu *gpu);
/* Shows the last picture in the window. */
void cop_gpu_present(cop_gpu *gpu);
/* Waits for the last picture instead, so that an offscreen run cannot queue frames without end. */
void cop_gpu_finish(cop_gpu *gpu);
/* Copies the last picture, with any overlay, into a new bitmap. */
bool cop_gpu_read(cop_gpu *gpu, cop_bitmap *bitmap, cop_cause *cause);

#endif
