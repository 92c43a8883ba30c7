/* The inspector, as the app drives it. It only reads the game. Unless a function says otherwise, call it on the game
 * side or while that is at rest. */
#ifndef COP_INSPECTOR_INSPECTOR_H
#define COP_INSPECTOR_INSPECTOR_H

#include <copra/inspector.h>

#include "director/director.h"
#include "frame/overlay.h"
#include "inspector/timeline.h"

typedef struct cop_inspector cop_inspector;

/* `window` is the real surface, which in a replay or a pause need not be the game's. Null if memory ran out. */
cop_inspector *cop_inspector_create(const cop_director *director, const cop_surface *window);
void cop_inspector_destroy(cop_inspector *self);

void cop_inspector_show(cop_inspector *self, cop_inspector_panel panel);
void cop_inspector_hide(cop_inspector *self);
void cop_inspector_reveal(cop_inspector *self, cop_node node);
void cop_inspector_pause(cop_inspector *self, bool paused);
bool cop_inspector_is_open(const cop_inspector *self);
/* For a run that can be gone through. The timeline must outlast the inspector's use of it. */
void cop_inspector_follow(cop_inspector *self, cop_timeline *timeline);

enum { COP_INSPECTOR_LISTS = 5, COP_MOST_SAVED_FOLDS = 64 };

/* What one process of a run hands on to the next, so that the inspector stays as it was. It holds no pointer. */
typedef struct cop_inspector_state {
    bool open, paused, focused;
    cop_inspector_panel panel;
    cop_node selected;
    char selected_name[64]; /* To find it by, as an edit can change every handle. */
    uint32_t fold_count;
    cop_node folds[COP_MOST_SAVED_FOLDS]; /* Nodes that are not folded as they are by default. */
    uint32_t first_rows[COP_INSPECTOR_LISTS], chosen_rows[COP_INSPECTOR_LISTS];
} cop_inspector_state;

cop_inspector_state cop_inspector_save(const cop_inspector *self);
/* Before or after the game has caught up. The state may come from another build of the game. */
void cop_inspector_restore(cop_inspector *self, const cop_inspector_state *state);

/* Takes its own signals out of the input. Returns false if no frame is to run, and then keeps the others for the next
 * that does. */
bool cop_inspector_admit(cop_inspector *self, cop_frame_input *input, bool may_pause);
/* Once for each list. */
void cop_inspector_observe(cop_inspector *self, const cop_draw_list *list);
/* The same for a list that nobody will see. */
void cop_inspector_skip(cop_inspector *self, const cop_draw_list *list);
/* On the main thread, at any time. */
void cop_inspector_note_lap(cop_inspector *self, cop_lap lap, int64_t nanoseconds);
/* Null if what is shown is still right. The overlay must be drawn once, and lasts until the next call. */
const cop_overlay *cop_inspector_paint(cop_inspector *self, const cop_draw_list *list);

#endif
