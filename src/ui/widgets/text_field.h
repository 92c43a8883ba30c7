/* What the two files of the text field share. */
#ifndef COP_UI_WIDGETS_TEXT_FIELD_H
#define COP_UI_WIDGETS_TEXT_FIELD_H

#include "ui/widget.h"
#include "ui/widgets/editor.h"

typedef struct cop_text_field {
    cop_widget widget; /* Its caption is the label. */
    cop_editor editor;
    cop_caption shown, placeholder;
    bool password;
    char *composition; /* What an input method has so far, which is shown in place of the selection. Or null. */
    size_t composition_caret;
    bool owes_change; /* It was edited where the game could not be called. */
    float scroll, blink;
    float refusal;       /* From 1 when text did not fit, fading to 0. */
    cop_rect input_area; /* As the window was last told. */
    struct {
        int count;
        cop_ticks time;
        size_t offset;
        size_t start, end; /* Of what it selected. */
    } click;
    cop_node_fn on_change, on_submit;
} cop_text_field;

/* After a change to its text, its selection or its composition. Returns false if memory ran out. */
bool cop_text_field_show(cop_text_field *self);
/* The offset in its text whose caret is nearest to a point of its box space. */
size_t cop_text_field_offset_at(const cop_text_field *self, cop_vec2 point);

/* In text_field_input.c. */
bool cop_text_field_type(cop_widget *widget, const cop_event *event);
void cop_text_field_point(cop_widget *widget, const cop_touch *touch);
/* These two end a composition, if there is one, and have the input method forget it. Neither runs the game's code. The
 * first keeps its text, as if the player had confirmed it. */
void cop_text_field_commit_composition(cop_text_field *self);
void cop_text_field_drop_composition(cop_text_field *self);

#endif
