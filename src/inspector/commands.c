/* What the keys and the pointer do, once they are the inspector's. */
#include "inspector/parts.h"

enum { ROWS_A_NOTCH = 3, MOST_NOTCHES = 1000 };

void cop_inspector_push_button(cop_inspector *self, int button) {
    if (button < COP_PANELS) {
        cop_inspector_show(self, (cop_inspector_panel)button);
    } else if (button == COP_BUTTON_PICK) {
        self->picking = !self->picking;
        self->hovered = (cop_node){0};
    } else if (button == COP_BUTTON_STEP && self->paused) {
        self->steps++;
    } else {
        cop_inspector_pause(self, !self->paused);
    }
}

static void move_choice(cop_inspector *self, int64_t rows) {
    cop_pane_scroller *scroller = &self->scrollers[self->panel];
    if (self->panel == COP_INSPECTOR_TIME) {
        cop_scroller_scroll(scroller, rows);
        return;
    }
    /* The panel may not have been painted yet. */
    if (self->panel == COP_INSPECTOR_NODES) {
        cop_tree_view_list(self);
    } else {
        scroller->count = self->panel == COP_INSPECTOR_BATCHES ? self->batches.count : self->textures.count;
    }
    cop_scroller_choose(scroller, (scroller->chosen == COP_NO_ROW ? -1 : (int64_t)scroller->chosen) + rows);
    if (self->panel == COP_INSPECTOR_NODES && scroller->chosen != COP_NO_ROW) {
        self->selected = self->tree.rows.items[scroller->chosen].node;
    }
}

/* How far the key moves through a list, or 0. */
static int64_t rows_for(cop_key key, const cop_pane_scroller *scroller) {
    int64_t page = COP_MAX(scroller->room, 1);
    switch (key) {
    case COP_KEY_UP: return -1;
    case COP_KEY_DOWN: return 1;
    case COP_KEY_PAGE_UP: return -page;
    case COP_KEY_PAGE_DOWN: return page;
    case COP_KEY_HOME: return -(int64_t)UINT32_MAX;
    case COP_KEY_END: return UINT32_MAX;
    default: return 0;
    }
}

static void navigate(cop_inspector *self, cop_key key, bool shifted) {
    bool in_nodes = self->panel == COP_INSPECTOR_NODES;
    cop_pane_scroller *scroller = &self->scrollers[in_nodes && shifted ? COP_SCROLLER_DETAILS : (int)self->panel];
    int64_t rows = rows_for(key, scroller);
    if (rows != 0 && shifted) {
        cop_scroller_scroll(scroller, rows);
    } else if (rows != 0) {
        move_choice(self, rows);
    } else if (in_nodes && (key == COP_KEY_LEFT || key == COP_KEY_RIGHT)) {
        cop_tree_view_step(self, key == COP_KEY_RIGHT);
    } else if (key >= COP_KEY_1 && key <= COP_KEY_4) {
        cop_inspector_push_button(self, (int)key - COP_KEY_1);
    }
}

static void back_out(cop_inspector *self) {
    self->focused &= self->picking;
    self->picking = false;
    self->hovered = (cop_node){0};
    self->scrollers[COP_INSPECTOR_BATCHES].chosen = COP_NO_ROW;
    self->scrollers[COP_INSPECTOR_TEXTURES].chosen = COP_NO_ROW;
}

void cop_inspector_press_key(cop_inspector *self, cop_key key, bool shifted) {
    self->changed = true;
    if (cop_inspector_timeline(self) && cop_travel_press_key(self, key, shifted)) {
        return;
    }
    switch (key) {
    case COP_KEY_F12:
        if (self->open) {
            cop_inspector_hide(self);
        } else {
            cop_inspector_show(self, self->panel);
        }
        break;
    case COP_KEY_F6: self->focused = !self->focused; break;
    case COP_KEY_F7:
    case COP_KEY_TAB:
        cop_inspector_push_button(self, ((int)self->panel + (shifted ? COP_PANELS - 1 : 1)) % COP_PANELS);
        break;
    case COP_KEY_F8:
    case COP_KEY_SPACE: cop_inspector_push_button(self, COP_BUTTON_PAUSE); break;
    case COP_KEY_F9: cop_inspector_push_button(self, COP_BUTTON_PICK); break;
    case COP_KEY_F10:
        if (!shifted) {
            cop_inspector_push_button(self, COP_BUTTON_STEP);
        }
        break;
    case COP_KEY_ESCAPE: back_out(self); break;
    case COP_KEY_L: self->brush.logging = true; break;
    default: navigate(self, key, shifted); break;
    }
}

static void press_scroller(cop_inspector *self, int which, cop_vec2 point) {
    cop_pane_scroller *scroller = &self->scrollers[which];
    uint32_t row = cop_scroller_row_at(scroller, point);
    if (cop_scroller_bar_is_at(scroller, point)) {
        self->dragged = scroller;
        cop_scroller_drag(scroller, point.y);
    } else if (row != COP_NO_ROW && which == COP_INSPECTOR_NODES) {
        cop_tree_view_click(self, row, point.x);
    } else if (row != COP_NO_ROW && (which == COP_INSPECTOR_BATCHES || which == COP_INSPECTOR_TEXTURES)) {
        scroller->chosen = scroller->chosen == row ? COP_NO_ROW : row;
    }
}

void cop_inspector_press(cop_inspector *self, cop_vec2 point) {
    self->changed = true;
    if (cop_inspector_timeline(self) && cop_rect_contains(self->timeline_view.area, point)) {
        cop_travel_press(self, point);
        return;
    }
    if (!cop_rect_contains(self->area, point)) {
        bool may_pick = self->picking || self->paused;
        cop_node picked = may_pick ? cop_inspector_pick(self, point, self->selected) : (cop_node){0};
        self->hovered = (cop_node){0};
        if (picked.id) {
            cop_inspector_reveal(self, picked);
        }
        return;
    }
    /* The buttons leave the keyboard with the game, so that play can go on. */
    for (int button = 0; button < COP_INSPECTOR_BUTTONS; button++) {
        if (cop_rect_contains(self->buttons[button], point)) {
            cop_inspector_push_button(self, button);
            return;
        }
    }
    self->focused = true;
    for (int which = 0; which < COP_SCROLLERS; which++) {
        press_scroller(self, which, point);
    }
}

void cop_inspector_point(cop_inspector *self, cop_vec2 point) {
    self->pointer = point;
    self->changed = true;
    self->hovered = (cop_node){0};
    if (self->dragged && cop_vec2_is_finite(point)) {
        cop_scroller_drag(self->dragged, point.y);
    } else if ((self->picking || self->paused) && !cop_rect_contains(self->area, point)) {
        self->hovered = cop_inspector_pick(self, point, (cop_node){0});
    }
}

void cop_inspector_turn_wheel(cop_inspector *self, cop_vec2 point, float notches) {
    for (cop_pane_scroller *scroller = self->scrollers; scroller < self->scrollers + COP_SCROLLERS; scroller++) {
        if (cop_rect_contains(scroller->area, point) && fabsf(notches) < MOST_NOTCHES) {
            float rows = scroller->notches + notches * ROWS_A_NOTCH * COP_ROW_HEIGHT / scroller->row_height;
            scroller->notches = rows - truncf(rows);
            cop_scroller_scroll(scroller, (int64_t)rows);
            self->changed = true;
        }
    }
}
