/* What the inspector hands on when another process of the game takes this one's place. */
#include "base/format.h"
#include "inspector/parts.h"
#include "scene/spot.h"

_Static_assert((int)COP_INSPECTOR_LISTS == (int)COP_SCROLLERS, "each list is handed on");

cop_inspector_state cop_inspector_save(const cop_inspector *self) {
    cop_inspector_state state = {self->open, self->paused, self->focused, self->panel, self->selected};
    cop_spot spot;
    const char *name = cop_store_locate(self->store, self->selected, &spot) ? cop_spot_name(spot) : NULL;
    cop_format(state.selected_name, sizeof state.selected_name, "%s",
               self->tree.sought[0] || !name ? self->tree.sought : name);
    state.fold_count = cop_tree_view_save_folds(self, state.folds, COP_MOST_SAVED_FOLDS);
    for (int i = 0; i < COP_SCROLLERS; i++) {
        state.first_rows[i] = self->scrollers[i].first;
        state.chosen_rows[i] = self->scrollers[i].chosen;
    }
    return state;
}

/* Handles and rows need no check here, as each is checked whenever it is used. */
void cop_inspector_restore(cop_inspector *self, const cop_inspector_state *state) {
    cop_inspector_hide(self);
    self->panel = (unsigned)state->panel < COP_PANELS ? state->panel : COP_INSPECTOR_NODES;
    self->selected = state->selected;
    cop_format(self->tree.sought, sizeof self->tree.sought, "%.*s", (int)sizeof state->selected_name,
               state->selected_name);
    self->tree.toggled.count = 0;
    for (uint32_t i = 0; i < state->fold_count && i < COP_MOST_SAVED_FOLDS; i++) {
        cop_tree_view_restore_fold(self, state->folds[i]);
    }
    for (int i = 0; i < COP_SCROLLERS; i++) {
        self->scrollers[i].first = state->first_rows[i];
        self->scrollers[i].chosen = state->chosen_rows[i];
    }
    if (state->open) {
        cop_inspector_show(self, self->panel);
        cop_inspector_pause(self, state->paused);
        self->focused = state->focused;
    }
}
