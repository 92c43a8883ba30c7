/* The live tree. It reads the families as they lie, since tidying one is the walk's business. */
#include "inspector/caption.h"
#include "inspector/parts.h"

/* A longer list is made less often, so that a paint costs about the same however much is unfolded. */
enum { ROWS_A_PAINT = 2000, INDENT = 12, ARROW_WIDTH = 13, MOST_INDENTS = 12 };

static uint32_t child_count(const cop_record *record) {
    return record->children ? record->children->live : 0;
}

/* Layers and cameras start unfolded. */
static bool is_unfolded(const cop_inspector *self, uint32_t index) {
    const cop_slot *slot = &self->store->slots.items[index];
    bool toggled = index < self->tree.toggled.count && self->tree.toggled.items[index] == slot->generation;
    bool at_first = slot->family->owner == COP_TOP_NODE || (self->store->records.items[index].flags & COP_FLAG_CAMERA);
    return toggled != at_first;
}

static void set_unfolded(cop_inspector *self, uint32_t index, bool unfolded) {
    cop_tree_view *tree = &self->tree;
    if (is_unfolded(self, index) == unfolded || !cop_array_reserve(self->core, &tree->toggled, index + 1)) {
        return;
    }
    while (tree->toggled.count <= index) {
        tree->toggled.items[tree->toggled.count++] = 0;
    }
    uint32_t generation = self->store->slots.items[index].generation;
    tree->toggled.items[index] = tree->toggled.items[index] == generation ? 0 : generation;
    tree->stale = true;
}

static bool is_empty_fixture(const cop_store *store, uint32_t index) {
    const cop_record *record = &store->records.items[index];
    return (record->flags & COP_FLAG_BUILT_IN) && child_count(record) == 0 && index != cop_id_index(store->root.id);
}

void cop_tree_view_list(cop_inspector *self) {
    const cop_store *store = self->store;
    cop_tree_view *tree = &self->tree;
    cop_pane_scroller *scroller = &self->scrollers[COP_INSPECTOR_NODES];
    const cop_family *family = store->records.items[COP_TOP_NODE].children;
    tree->rows.count = 0;
    scroller->chosen = COP_NO_ROW;
    for (uint32_t row = 0, depth = 0; row < family->count || depth > 0;) {
        if (row >= family->count) {
            cop_slot owner = store->slots.items[family->owner];
            family = owner.family;
            row = owner.row + 1;
            depth--;
            continue;
        }
        cop_node node = family->node[row++];
        uint32_t index = cop_id_index(node.id);
        if (node.id == COP_HOLE || (depth == 0 && is_empty_fixture(store, index))) {
            continue;
        }
        if (!cop_array_push(self->core, &tree->rows, (cop_tree_row){node, depth})) {
            break;
        }
        scroller->chosen = node.id == self->selected.id ? tree->rows.count - 1 : scroller->chosen;
        if (store->records.items[index].children && is_unfolded(self, index)) {
            family = store->records.items[index].children;
            row = 0;
            depth++;
        }
    }
    scroller->count = tree->rows.count;
    tree->stale = false;
    tree->age = 0;
}

void cop_tree_view_reveal(cop_inspector *self, cop_node node) {
    cop_spot spot;
    if (cop_store_locate(self->store, node, &spot)) {
        for (uint32_t index = spot.family->owner; index != COP_TOP_NODE; index = cop_store_parent(self->store, index)) {
            set_unfolded(self, index, true);
        }
        self->selected = node;
        self->tree.stale = true;
        self->tree.revealing = true;
    }
}

/* In a deep tree, the rows that show are moved left together. */
static float indent_of(const cop_inspector *self, uint32_t row) {
    uint32_t top = self->tree.rows.items[COP_MIN(self->scrollers[COP_INSPECTOR_NODES].first, row)].depth;
    uint32_t shift = top > MOST_INDENTS / 2 ? top - MOST_INDENTS / 2 : 0;
    uint32_t depth = COP_MAX(self->tree.rows.items[row].depth, shift) - shift;
    return (float)(COP_MIN(depth, MOST_INDENTS) * INDENT);
}

void cop_tree_view_click(cop_inspector *self, uint32_t row, float x) {
    cop_spot spot;
    if (row >= self->tree.rows.count || !cop_store_locate(self->store, self->tree.rows.items[row].node, &spot)) {
        return;
    }
    cop_node node = self->tree.rows.items[row].node;
    bool on_arrow = x < self->area.x + COP_PADDING + indent_of(self, row) + ARROW_WIDTH;
    if (child_count(cop_spot_record(spot)) > 0 && (on_arrow || node.id == self->selected.id)) {
        set_unfolded(self, spot.index, !is_unfolded(self, spot.index));
    } else {
        self->selected = node;
        self->scrollers[COP_INSPECTOR_NODES].chosen = row;
    }
}

void cop_tree_view_step(cop_inspector *self, bool inwards) {
    cop_spot spot;
    if (!cop_store_locate(self->store, self->selected, &spot)) {
        return;
    }
    const cop_family *children = cop_spot_record(spot)->children;
    bool is_parent = children && children->live > 0;
    if (is_parent && is_unfolded(self, spot.index) != inwards) {
        set_unfolded(self, spot.index, inwards);
    } else if (is_parent && inwards) {
        uint32_t row = 0;
        while (cop_family_is_hole(children, row)) {
            row++;
        }
        cop_tree_view_reveal(self, children->node[row]);
    } else if (!inwards && spot.family->owner != COP_TOP_NODE) {
        cop_tree_view_reveal(self, cop_store_handle(self->store, spot.family->owner));
    }
}

void cop_tree_view_paint_title(cop_inspector *self, cop_spot spot, cop_text_room *room, bool faint) {
    const cop_record *record = cop_spot_record(spot);
    uint8_t alpha = faint ? 150 : 255;
    const char *text = cop_caption_text(record);
    cop_paint_text(&self->brush, room, cop_ink_faded(COP_INK_BLUE, alpha), "%s", cop_caption_kind(spot));
    if (record->extra && record->extra->name) {
        cop_paint_text(&self->brush, room, cop_ink_faded(COP_INK_TEXT, alpha), "%s", record->extra->name);
    }
    if (text) {
        cop_paint_text(&self->brush, room, cop_ink_faded(COP_INK_GREEN, alpha), "\"%.100s\"", text);
    } else if (record->image && record->image->path) {
        const char *slash = strrchr(record->image->path, '/');
        cop_paint_text(&self->brush, room, cop_ink_faded(COP_INK_DIM, alpha), "%s",
                       slash ? slash + 1 : record->image->path);
    }
}

static void paint_row(cop_inspector *self, uint32_t row) {
    cop_text_room room = cop_scroller_paint_row(self, &self->scrollers[COP_INSPECTOR_NODES], row);
    cop_vec2 arrow = {room.left + indent_of(self, row), room.y};
    cop_spot spot;
    room.left = arrow.x + ARROW_WIDTH;
    if (!cop_store_locate(self->store, self->tree.rows.items[row].node, &spot)) {
        cop_paint_text(&self->brush, &room, COP_INK_DIM, "(destroyed)");
        return;
    }
    const cop_record *record = cop_spot_record(spot);
    bool faint =
        (record->flags & COP_FLAG_HIDDEN) || (record->state & COP_STATE_UNSEEN) || record->stage == COP_STAGE_OUT;
    uint32_t children = child_count(record);
    cop_text_room end = room;
    room.right -= children > 0 ? cop_brush_measure(&self->brush, "0000000") : 0;
    cop_tree_view_paint_title(self, spot, &room, faint);
    if (children > 0) {
        cop_paint_arrow(&self->brush, arrow, is_unfolded(self, spot.index), COP_INK_DIM);
        cop_paint_text_right(&self->brush, &end, COP_INK_DIM, "%u", (unsigned)children);
    }
}

void cop_tree_view_paint(cop_inspector *self, cop_rect area) {
    cop_tree_view *tree = &self->tree;
    cop_pane_scroller *scroller = &self->scrollers[COP_INSPECTOR_NODES];
    if (tree->stale || ++tree->age > tree->rows.count / ROWS_A_PAINT) {
        cop_tree_view_list(self);
    }
    scroller->room = (uint32_t)(area.height / COP_ROW_HEIGHT);
    if (tree->revealing && scroller->chosen != COP_NO_ROW && scroller->chosen - scroller->first >= scroller->room) {
        scroller->first = scroller->chosen - COP_MIN(scroller->chosen, scroller->room / 2);
    }
    tree->revealing = false;
    uint32_t end = cop_scroller_begin(self, scroller, area, tree->rows.count);
    for (uint32_t row = scroller->first; row < end; row++) {
        paint_row(self, row);
    }
    cop_scroller_end(self, scroller);
}
