/* What the files of the label share. */
#ifndef COP_NODES_LABEL_PARTS_H
#define COP_NODES_LABEL_PARTS_H

#include <stdarg.h>

#include "scene/walk.h"
#include "text/service.h"

/* All that changes how a block is drawn, and not its layout. Colours are straight. */
typedef struct cop_text_paint {
    cop_color color, outline_color, shadow_color;
    float outline_width;
    cop_vec2 shadow_offset;
    uint32_t revealed; /* Graphemes. It may be more than there are. */
} cop_text_paint;

/* What a def asks for. The content may be the service's, until it next reads markup. */
typedef struct cop_label_plan {
    cop_text_service *service;
    cop_text_content content;
    cop_text_style style;
    cop_text_paint paint;
} cop_label_plan;

enum { COP_LABEL_SIZES = 4 };

typedef struct cop_label {
    cop_text_service *service;
    cop_text_block block;
    cop_text_paint paint;
    cop_font font;                    /* As it was given. */
    bool default_font;                /* None was named. */
    char language[COP_LANGUAGE_SIZE]; /* As it was given. */
    float reveal_rate;
    double reveal_part; /* How far it is towards the next grapheme. */
    cop_task reveal_task;
    cop_seen_size sizes[COP_LABEL_SIZES];
} cop_label;

/* Null unless the node is a label. */
const cop_label *cop_label_at(cop_spot spot);

/* All of these that take `call` report an error for it when they fail. */

/* `def` may be null. */
bool cop_label_plan_make(cop_core *core, const cop_label_def *def, const char *call, cop_label_plan *plan);
/* Checks a style, and fills in its defaults. */
bool cop_text_style_settle(cop_core *core, cop_text_style *style, const char *call);
bool cop_text_style_set_language(cop_core *core, cop_text_style *style, const char *language, const char *call);
/* A null handle is the default font. */
cop_asset *cop_label_find_font(cop_core *core, cop_font font, const char *call);
bool cop_text_paint_check(cop_core *core, const cop_text_paint *paint, const char *call);
bool cop_reveal_rate_check(cop_core *core, float rate, const char *call);
bool cop_text_content_check(cop_core *core, const cop_text_content *content, const char *call);
bool cop_text_content_from_markup(cop_text_service *service, const char *markup, const char *call,
                                  cop_text_content *content);

/* The result of printf, which is in `room` if it is short. */
typedef struct cop_formatted {
    char *text;
    size_t size;
    char room[256];
} cop_formatted;
bool cop_formatted_make(cop_core *core, cop_formatted *formatted, const char *call, const char *format,
                        va_list arguments) COP_PRINTF(4, 0);
void cop_formatted_free(cop_core *core, cop_formatted *formatted);

/* A label, with its layout up to date. Its pointer is good until the end of the frame. */
cop_label *cop_label_require(cop_node node, const char *call, cop_spot *spot);
/* The same with no new layout, for what does not depend on one. */
const cop_label *cop_label_to_read(cop_node node, const char *call);
/* Gives the node the size and the reach of its text, and has it drawn again. */
void cop_label_refresh(const cop_label *self, cop_spot spot);
/* Lays the label out anew, if that changes anything. */
bool cop_label_change(cop_label *self, cop_spot spot, const cop_text_content *content, const cop_text_style *style,
                      const char *call);
/* Has a label with a reveal rate count on from where it is. It may run the game's error callback. */
bool cop_label_keep_revealing(cop_label *self, cop_node node, const char *call);

/* Queues a block with the corner of its box at `corner`. `sizes` is what has been seen of its size on the surface. */
void cop_queue_block(cop_queue *queue, const cop_pen *pen, const cop_text_block *block, const cop_text_paint *paint,
                     cop_vec2 corner, cop_seen_size *sizes, size_t size_count);

#endif
