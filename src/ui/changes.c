/* Keeps the set of UI nodes that have changed, and brings them up to date. What has not changed is not looked at. */
#include "ui/layout.h"
#include "ui/touch/fitting.h"

/* A pinned node may have been laid out before the nodes above it moved or were resized. It then needs another pass. */
enum { MAX_PASSES = 8 };

static void note(cop_ui_node *ui_node) {
    ui_node->ui->revision++;
    cop_set_add(&ui_node->ui->changed, &ui_node->in_changed, ui_node, ui_node->serial);
}

void cop_ui_node_mark_dirty(cop_ui_node *ui_node) {
    ui_node->dirty = true;
    note(ui_node);
}

static void mark_container(const cop_ui_node *ui_node) {
    cop_widget *container = cop_ui_node_container(ui_node);
    if (container) {
        cop_ui_node_mark_dirty(&container->base);
    }
}

void cop_ui_node_unsettle(cop_ui_node *ui_node) {
    mark_container(ui_node);
    cop_ui_node_mark_dirty(ui_node);
    ui_node->placed = false;
}

static void mark_restyle(cop_widget *widget) {
    if (widget) {
        widget->base.restyle = true;
        note(&widget->base);
    }
}

void cop_ui_restyle(cop_ui *ui, uint32_t index) {
    ui->revision++;
    for (uint32_t at = index; at != COP_NO_NODE; at = cop_store_next(ui->store, index, at)) {
        mark_restyle(cop_widget_at(ui, at));
    }
}

void cop_ui_node_changed(void *module, void *attachment, unsigned changes) {
    cop_ui *ui = module;
    cop_ui_node *ui_node = attachment;
    cop_widget *widget = cop_widget_from(ui_node);
    if (ui->laying_out) {
        return;
    }
    bool is_container = widget && widget->flow.kind != COP_FLOW_NONE;
    if ((changes & COP_CHANGE_BOX) || (is_container && (changes & COP_CHANGE_CHILDREN))) {
        cop_ui_node_mark_dirty(ui_node);
    }
    if (changes & COP_CHANGE_FLAGS) {
        /* If it has been hidden, it is no longer a part of its container's tree. */
        mark_container(ui_node);
        cop_ui_node_mark_dirty(ui_node);
    }
    if (changes & COP_CHANGE_PARENT) {
        cop_ui_node_unsettle(ui_node);
    }
    if (changes & (COP_CHANGE_PARENT | COP_CHANGE_ANCESTOR_TREE)) {
        ui->revision++;
        mark_restyle(widget);
    }
}

/* The two flushes part the game's changes from the layout's own, which the hook ignores. */
static void begin_layout(cop_ui *ui) {
    cop_store_flush(ui->store);
    ui->laying_out = true;
}

static void end_layout(cop_ui *ui) {
    cop_store_flush(ui->store);
    ui->laying_out = false;
}

void cop_ui_node_size_alone(cop_ui_node *ui_node) {
    begin_layout(ui_node->ui);
    cop_ui_node_lay_out(ui_node);
    end_layout(ui_node->ui);
    cop_ui_node_mark_dirty(ui_node);
}

static void follow_fonts(cop_ui *ui) {
    const cop_text_service *text = cop_text_service_of(ui->core);
    if (!text || text->reloads == ui->font_reloads) {
        return;
    }
    ui->font_reloads = text->reloads;
    for (uint32_t i = 0; i < ui->widgets.count; i++) {
        cop_widget *widget = cop_ui_widget(ui, i);
        if (widget) {
            cop_widget_inherit(widget, true);
        }
    }
}

static void follow_themes(cop_ui *ui) {
    for (uint32_t i = 0; i < ui->changed.count; i++) {
        cop_widget *widget = cop_widget_from(cop_set_at(&ui->changed, i));
        if (widget && widget->base.restyle) {
            widget->base.restyle = false;
            cop_widget_inherit(widget, false);
        }
    }
}

static bool needs_layout(const cop_ui_node *ui_node) {
    return ui_node->dirty && !ui_node->dead;
}

/* Laying out a tree cleans every UI node in it, so it is done once however many of them were dirty. */
static void update(cop_ui_node *ui_node) {
    cop_ui_node *root = cop_ui_node_root(ui_node);
    root->refit = true;
    if (root->standalone) {
        cop_ui_node_offer(root);
    }
    if (!root->standalone) {
        root->dirty = false;
        cop_pins_follow_parent(root);
    } else if (!root->pinned) {
        cop_ui_node_lay_out(root);
    } else if (cop_pin_watch_parent(root)) {
        cop_pin_follow(root);
        cop_ui_node_lay_out(root);
    } else {
        root->ui->core->starved = true;
    }
}

static void run_pass(cop_ui *ui) {
    cop_set_sort(&ui->changed);
    for (uint32_t i = 0; i < ui->changed.count; i++) {
        cop_ui_node *ui_node = cop_set_at(&ui->changed, i);
        if (needs_layout(ui_node)) {
            update(ui_node);
        }
    }
    for (uint32_t i = ui->changed.count; i-- > 0;) {
        cop_ui_node *ui_node = cop_set_at(&ui->changed, i);
        if (!needs_layout(ui_node)) {
            cop_set_remove(&ui->changed, &ui_node->in_changed);
        }
    }
}

static void run_passes(cop_ui *ui) {
    for (int pass = 0; pass < MAX_PASSES; pass++) {
        cop_pins_follow_screen(ui);
        if (ui->changed.count == 0) {
            break;
        }
        run_pass(ui);
    }
}

void cop_ui_lay_out(cop_ui *ui) {
    begin_layout(ui);
    follow_fonts(ui);
    follow_themes(ui);
    run_passes(ui);
    if (ui->store->viewport.touch || ui->fits_fingers) {
        cop_ui_fit_to_fingers(ui);
        /* For what is pinned to the trees that have grown. */
        run_passes(ui);
    }
    end_layout(ui);
}

void cop_layout_update(cop_engine engine) {
    cop_ui *ui = cop_ui_find(engine, __func__);
    if (ui) {
        cop_ui_lay_out(ui);
    }
}
