/* Scopes: the clips, masks and effects that the walk is inside. They open and close as a stack. */
#ifndef COP_SCENE_SCOPE_H
#define COP_SCENE_SCOPE_H

#include "scene/group.h"
#include "scene/style.h"

/* How many masks and effects can be inside one another. Each takes up to three textures of the surface's size. */
enum { COP_MAX_GROUP_DEPTH = 16 };

typedef enum cop_scope_kind { COP_SCOPE_VIEW, COP_SCOPE_MASK, COP_SCOPE_EFFECTS } cop_scope_kind;

typedef struct cop_scope {
    cop_scope_kind kind;
    uint32_t outer_view;
    cop_pen pen; /* For the finished picture. */
    cop_group content, stencil;
    cop_style style; /* A copy, since a callback may change the node's. */
} cop_scope;

typedef struct cop_scopes {
    COP_ARRAY(cop_scope) open;
    uint32_t groups;
    bool too_deep; /* Some mask or effect was left out of this frame. */
} cop_scopes;

/* Opens what a node that is styled, or is a mask, needs, and changes its pen to suit. Returns false if nothing of it or
 * beneath it can be seen. Either way the caller closes them. */
bool cop_scopes_open_node(cop_scopes *scopes, cop_queue *queue, cop_spot spot, cop_pen *pen);
/* Opens the style's effects, if it has any, on the whole of the current view. */
void cop_scopes_open_effects(cop_scopes *scopes, cop_queue *queue, const cop_style *style);
/* Keeps what follows inside `box`, which is in the pen's space. Returns false if that leaves nothing. */
bool cop_scopes_open_clip(cop_scopes *scopes, cop_queue *queue, const cop_pen *pen, cop_rect box);
/* Keeps all that follows from being seen. */
void cop_scopes_open_nothing(cop_scopes *scopes, cop_queue *queue);
/* Closes scopes until that many are left. */
void cop_scopes_close(cop_scopes *scopes, cop_queue *queue, uint32_t count);

#endif
