/* Decides which layers are drawn: those that the artist left visible, unless the game has chosen others. */
#include "base/format.h"
#include "formats/aseprite/ase.h"

enum { CHOSEN = 1, HIDDEN = 2 };

/* Whether `path` is the layer's name, after those of as many of its groups as the game cares to give. */
static bool is_named(const cop_ase *ase, int32_t index, const char *path) {
    size_t length = strlen(path);
    for (; index >= 0; index = ase->layers.items[index].parent) {
        const char *name = ase->layers.items[index].name;
        size_t own = strlen(name);
        if (own > length || memcmp(path + length - own, name, own) != 0) {
            return false;
        }
        if (own == length) {
            return true;
        }
        length -= own + 1;
        if (path[length] != '/') {
            return false;
        }
    }
    return false;
}

static bool refuse_name(const cop_ase *ase, const char *name) {
    enum { MOST_LISTED = 8, LONGEST_LISTED = 32 };
    char list[(MOST_LISTED + 1) * (LONGEST_LISTED + sizeof ", \"\"")] = "";
    for (uint32_t i = 0; i < COP_MIN(ase->layers.count, MOST_LISTED); i++) {
        size_t length = strlen(list);
        cop_format(list + length, sizeof list - length, "%s\"%.*s\"", i > 0 ? ", " : "", LONGEST_LISTED,
                   ase->layers.items[i].name);
    }
    return cop_cause_set(ase->cause, "it has no layer \"%.80s\"; it has %s%s", name, list[0] ? list : "none",
                         ase->layers.count > MOST_LISTED ? " and more" : "");
}

static bool mark_named(const cop_ase *ase, const char *const *names, int32_t count, uint8_t mark, uint8_t *marks) {
    for (int32_t i = 0; i < count; i++) {
        bool found = false;
        for (int32_t layer = 0; layer < (int32_t)ase->layers.count; layer++) {
            if (is_named(ase, layer, names[i])) {
                marks[layer] |= mark;
                found = true;
            }
        }
        if (!found) {
            return refuse_name(ase, names[i]);
        }
    }
    return true;
}

bool cop_ase_choose_layers(cop_ase *ase, const cop_sheet_def *def) {
    uint8_t *marks = cop_ase_take(ase, ase->layers.count + 1, 1);
    if (!marks || (def && !(mark_named(ase, def->only_layers, def->only_layer_count, CHOSEN, marks) &&
                            mark_named(ase, def->hidden_layers, def->hidden_layer_count, HIDDEN, marks)))) {
        return false;
    }
    bool shows_top_level = !def || def->only_layer_count == 0;
    for (uint32_t i = 0; i < ase->layers.count; i++) {
        cop_ase_layer *layer = &ase->layers.items[i];
        bool is_in_view = layer->parent >= 0 ? ase->layers.items[layer->parent].shown : shows_top_level;
        marks[i] |= layer->parent >= 0 ? marks[layer->parent] & HIDDEN : 0;
        /* A reference layer is something to trace, which Aseprite never exports. */
        layer->shown =
            !layer->is_reference && !(marks[i] & HIDDEN) && ((marks[i] & CHOSEN) || (layer->visible && is_in_view));
    }
    return true;
}
