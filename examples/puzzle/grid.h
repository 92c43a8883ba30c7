/* A board on the screen. It plays each turn out, one step of the rules at a time. */
#ifndef PUZZLE_GRID_H
#define PUZZLE_GRID_H

#include "look.h"

#define GRID_SIZE (SIDE * CELL_SIZE)

/* The custom events of a grid that is not in the background. */
#define GRID_SWAPPED "grid swapped"   /* A turn has begun. */
#define GRID_SCORED "grid scored"     /* The moves or the score have changed. */
#define GRID_GATHERED "grid gathered" /* A piece or some sand has gone. The data is a `gathering`. */
#define GRID_ENDED "grid ended"       /* The level is won, or the moves have run out. */

typedef struct gathering {
    kind kind;
    cop_vec2 position; /* In the world. */
} gathering;

/* Its origin is its middle. One that is in the background makes no sound, shows no words and sends no events. */
cop_node grid_create(cop_node parent, const level *plan, bool background);
const board *grid_board(cop_node node);
/* Whether it waits for a swap. */
bool grid_is_ready(cop_node node);
/* Starts a turn. If the rules refuse it, the two pieces bounce off each other. */
void grid_swap(cop_node node, swap move);
/* Has two pieces lean towards each other, as a hint. */
void grid_suggest(cop_node node, swap move);
/* Draws a piece away from its cell, as a finger pulls it. With no offset it springs back. */
void grid_pull(cop_node node, int cell, cop_vec2 offset);

/* The middle of a cell, in the grid's own space. */
cop_vec2 grid_place_of(int cell);
/* The open cell at a point in the world, or NO_CELL. */
int grid_cell_at(cop_node node, cop_vec2 point);

#endif
