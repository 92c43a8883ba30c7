/* The live tree. It leaves the children unsorted, since sorting them early could change what the game does. */
#include "inspector/caption.h"
#include "inspector/parts.h"

/* A longer list is made less often, so that a paint costs about the same however much is unfolded. */
enum { ROWS_A_PAINT = 2000, INDENT = 12, ARROW_WIDTH = 13, ARROW_LENGTH = 4, MOST_INDENTS = 12 };

static uint32_t generation_of(const cop_inspector *self, uint32_t index) {
    return cop_id_generation(cop_store_handle(self->store, index).id);
}

/* Layers and cameras start unfolded. */
static bool is_unfolded(const cop_inspector *self, uint32_t index) {
    cop_spot spot = cop_store_spot(self->store, index);
    bool toggled = index < self->tree.toggled.count && self->tree.toggled.items[index] == generation_of(self, index);
    bool at_first = cop_spot_is_layer(spot) || (cop_spot_flags(spot) & COP_FLAG_CAMERA);
    return toggled != at_first;
}

static void toggle(cop_inspector *self, uint32_t index, uint32_t generation) {
    cop_tree_view *tree = &self->tree;
    if (!cop_array_reserve(self->core, &tree->toggled, index + 1)) {
        return;
    }
    while (tree->toggled.count <= index) {
        tree->toggled.items[tree->toggled.count++] = 0;
    }
    tree->toggled.items[index] = tree->toggled.items[index] == generation ? 0 : generation;
    tree->stale = true;
}

static void set_unfolded(cop_inspector *self, uint32_t index, bool unfolded) {
    if (is_unfolded(self, index) != unfolded) {
        toggle(self, index, generation_of(self, index));
    }
}

/* Nodes that do not exist in this frame are kept too, since another seek may bring them back. */
uint32_t cop_tree_view_save_folds(const cop_inspector *self, cop_node *folds, uint32_t room) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < self->tree.toggled.count && count < room; index++) {
        if (self->tree.toggled.items[index]) {
            folds[count++] = (cop_node){cop_id_make(self->core, index, self->tree.toggled.items[index])};
        }
    }
    return count;
}

void cop_tree_view_restore_fold(cop_inspector *self, cop_node node) {
    toggle(self, cop_id_index(node.id), cop_id_generation(node.id));
}

static bool is_empty_fixture(const cop_store *store, uint32_t index) {
    return (cop_spot_flags(cop_store_spot(store, index)) & COP_FLAG_BUILT_IN) &&
           cop_store_child_count(store, index) == 0 && index != cop_id_index(store->root.id);
}

/* The node after `index` from top to bottom, or COP_NO_NODE. It changes `depth` to match. */
static uint32_t next_node(cop_store *store, uint32_t index, bool goes_in, uint32_t *depth) {
    if (goes_in && cop_store_child_count(store, index) > 0) {
        ++*depth;
        return cop_store_peek_child(store, index);
    }
    while (*depth > 0 && cop_store_next_sibling(store, index) == COP_NO_NODE) {
        index = cop_store_parent(store, index);
        --*depth;
    }
    return cop_store_next_sibling(store, index);
}

void cop_tree_view_list(cop_inspector *self) {
    cop_store *store = self->store;
    cop_tree_view *tree = &self->tree;
    cop_pane_scroller *scroller = &self->scrollers[COP_INSPECTOR_NODES];
    tree->rows.count = 0;
    scroller->chosen = COP_NO_ROW;
    uint32_t depth = 0;
    for (uint32_t index = cop_store_peek_child(store, COP_TOP_NODE); index != COP_NO_NODE;
         index = next_node(store, index, is_unfolded(self, index), &depth)) {
        cop_node node = cop_store_handle(store, index);
        if (is_empty_fixture(store, index)) {
            continue;
        }
        if (!cop_array_push(self->core, &tree->rows, (cop_tree_row){node, depth})) {
            break;
        }
        scroller->chosen = node.id == self->selected.id ? tree->rows.count - 1 : scroller->chosen;
    }
    scroller->count = tree->rows.count;
    tree->stale = false;
    tree->age = 0;
}

void cop_tree_view_reveal(cop_inspector *self, cop_node node) {
    cop_spot spot;
    if (cop_store_locate(self->store, node, &spot)) {
        for (uint32_t index = cop_spot_parent(spot).index; index != COP_TOP_NODE;
             index = cop_store_parent(self->store, index)) {
            set_unfolded(self, index, true);
        }
        self->selected = node;
        self->tree.stale = true;
        self->tree.revealing = true;
    }
}

static bool is_sought(const cop_inspector *self, cop_spot spot) {
    const char *name = cop_spot_name(spot);
    return name && strncmp(name, self->tree.sought, sizeof self->tree.sought - 1) == 0;
}

/* If the selected handle now leads to no node of the name that it had, it takes the only one that has that name. */
static void find_sought(cop_inspector *self) {
    cop_store *store = self->store;
    cop_spot spot;
    if (cop_store_locate(store, self->selected, &spot) && is_sought(self, spot)) {
        return;
    }
    cop_node found = {0};
    uint32_t depth = 0;
    for (uint32_t index = cop_store_peek_child(store, COP_TOP_NODE); index != COP_NO_NODE;
         index = next_node(store, index, true, &depth)) {
        if (!is_sought(self, cop_store_spot(store, index))) {
            continue;
        }
        if (found.id) {
            return;
        }
        found = cop_store_handle(store, index);
    }
    cop_tree_view_reveal(self, found);
}

void cop_tree_view_find_again(cop_inspector *self) {
    if (self->tree.sought[0]) {
        find_sought(self);
        self->tree.sought[0] = '\0';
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
    if (cop_store_child_count(self->store, spot.index) > 0 && (on_arrow || node.id == self->selected.id)) {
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
    bool is_parent = cop_store_child_count(self->store, spot.index) > 0;
    if (is_parent && is_unfolded(self, spot.index) != inwards) {
        set_unfolded(self, spot.index, inwards);
    } else if (is_parent && inwards) {
        cop_tree_view_reveal(self, cop_store_handle(self->store, cop_store_peek_child(self->store, spot.index)));
    } else if (!inwards && !cop_spot_is_layer(spot)) {
        cop_tree_view_reveal(self, cop_spot_handle(cop_spot_parent(spot)));
    }
}

void cop_tree_view_paint_title(cop_inspector *self, cop_spot spot, cop_text_room *room, bool faint) {
    const cop_image *image = cop_spot_image(spot);
    const char *name = cop_spot_name(spot);
    uint8_t alpha = faint ? 150 : 255;
    const char *text = cop_caption_text(spot);
    cop_paint_text(&self->brush, room, cop_ink_faded(COP_INK_BLUE, alpha), "%s", cop_caption_kind(spot));
    if (name) {
        cop_paint_text(&self->brush, room, cop_ink_faded(COP_INK_TEXT, alpha), "%s", name);
    }
    if (text) {
        cop_paint_text(&self->brush, room, cop_ink_faded(COP_INK_GREEN, alpha), "\"%.100s\"", text);
    } else if (image && image->path) {
        const char *slash = strrchr(image->path, '/');
        cop_paint_text(&self->brush, room, cop_ink_faded(COP_INK_DIM, alpha), "%s", slash ? slash + 1 : image->path);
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
    bool faint = (cop_spot_flags(spot) & COP_FLAG_HIDDEN) || (cop_spot_state(spot) & COP_STATE_UNSEEN) ||
                 cop_spot_stage(spot) == COP_STAGE_OUT;
    uint32_t children = cop_store_child_count(self->store, spot.index);
    cop_text_room end = room;
    room.right -= children > 0 ? cop_brush_measure(&self->brush, "0000000") : 0;
    cop_tree_view_paint_title(self, spot, &room, faint);
    if (children > 0) {
        cop_paint_arrow(&self->brush, (cop_vec2){arrow.x + 5, arrow.y + COP_ROW_HEIGHT / 2.0f}, ARROW_LENGTH,
                        is_unfolded(self, spot.index) ? COP_ARROW_DOWN : COP_ARROW_RIGHT, COP_INK_DIM);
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
