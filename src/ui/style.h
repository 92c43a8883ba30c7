/* Themes as the game gave them, and styles: what they add up to at one node. */
#ifndef COP_UI_STYLE_H
#define COP_UI_STYLE_H

#include <copra/theme.h>

#include "nodes/picture.h"
#include "text/service.h"

enum { COP_SKIN_PARTS = COP_SKIN_FOCUS + 1, COP_SKIN_STATES = COP_SKIN_STATE_DISABLED + 1 };

/* In points: what Apple asks for, and WCAG 2.1 in its criterion 2.5.5. */
#define COP_DEFAULT_TOUCH_SIZE 44.0f

struct cop_ui;

/* Each skin that there is has a texture handle of its own. */
typedef struct cop_skins {
    uint32_t holders;
    struct cop_loaded_skin {
        cop_texture texture;
        cop_rect source;
        cop_insets insets;
        cop_slice_fill fill;
        float border_scale;
        cop_color tint;
        cop_naming naming;
    } of[COP_SKIN_PARTS][COP_SKIN_STATES];
} cop_skins;

/* It holds its fonts and its skins, which stand in for the theme's handles and pointers. */
typedef struct cop_ui_style {
    cop_theme theme;
    cop_asset *font, *heading_font;
    cop_skins *skins;
    char language[COP_LANGUAGE_SIZE];
    uint64_t stamp; /* The same for the same themes. */
} cop_ui_style;

typedef struct cop_own_theme {
    cop_ui_style given;
    /* For the getters: these three as the game gave them, and room for the skins. */
    cop_font font, heading_font;
    char language[COP_LANGUAGE_SIZE];
    cop_skin *skins;
    size_t skin_room;
} cop_own_theme;

/* `theme` may be null. */
void cop_own_theme_free(cop_core *core, cop_own_theme *theme);

uint64_t cop_ui_style_stamp(const struct cop_ui *ui, uint32_t index);
/* The theme's at any node, or 0 for none. */
float cop_ui_touch_size(const struct cop_ui *ui, uint32_t index);
/* Replaces `style` with the one at a node. Returns false, and leaves it, if memory ran out. */
bool cop_ui_style_resolve(struct cop_ui *ui, uint32_t index, cop_ui_style *style);
void cop_ui_style_let_go(cop_core *core, cop_ui_style *style);

/* Dark or light, whichever reads better on `color`. */
cop_color cop_ink_on(cop_color color);

#endif
