/* The model of the tree: who is alive, under whom, in what order, where and by what name. */
#ifndef TESTS_MODEL_TREE_H
#define TESTS_MODEL_TREE_H

#include "handles.h"

void forget_tree(void);
/* Compares the engines with the model. No call may be under way. */
void check_tree(void);

/* Chooses the parent and the placement of a node, and then hears what was made of them. */
void plan_node(void);
void note_made(kind of, cop_node node);
/* For a node that the engine made. The model takes its word for how it starts. */
void adopt(kind of, cop_node node);
/* For a node that the engine may move or destroy from now on. Returns it. */
cop_node loosened(cop_node node);

/* Around a frame, which drains the autorelease pool if it is counted. */
void note_frame_begins(cop_engine engine);
void note_frame_ended(bool counted);

/* These change the engine and the model alike. */
void set_parent(void);
void set_position(void);
void set_positions(void);
void set_scale(void);
void set_scales(void);
void set_z(void);
void set_zs(void);
void set_name(void);
void set_visible(void);
void retain(void);
void release(void);
void destroy(void);
void destroy_node(cop_node node);
void destroy_children(void);

#endif
