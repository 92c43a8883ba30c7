/* The rules of the game, with no engine in them. A turn is a swap, and then clearing and falling until nothing more
 * clears. Each of those steps says what it did, so that it can be shown before the next is taken. */
#ifndef PUZZLE_RULES_H
#define PUZZLE_RULES_H

#include <stdbool.h>
#include <stdint.h>

/* A cell is a number, along each row from the top left. */
enum { SIDE = 8, CELLS = SIDE * SIDE, NO_CELL = -1, MAX_GOALS = 3, MAX_STARS = 3 };
enum { POINTS_PER_PIECE = 20, POINTS_PER_SPARE_MOVE = 200 };

/* One bit for each cell. */
typedef uint64_t cell_set;

typedef enum kind {
    NOTHING,
    STARFISH,
    DROP,
    TURTLE,
    JELLYFISH,
    FISH,
    SHELL,
    PEARL, /* From five in a line. It matches nothing, and clears every piece of the kind that it is swapped with. */
    SAND,  /* No piece, but what lies under some. It goes when the piece on it is cleared. */
    KINDS,
} kind;

/* What else a piece clears when it goes. */
typedef enum power {
    NO_POWER,
    ROW_POWER,    /* From four in a column. */
    COLUMN_POWER, /* From four in a row. */
    BLAST_POWER,  /* From two lines that meet. It reaches two steps in every direction. */
} power;

typedef struct piece {
    kind kind;
    power power;
} piece;

typedef struct goal {
    kind kind; /* NOTHING ends a list. */
    int count;
} goal;

typedef struct level {
    const char *rows[SIDE]; /* '.' is a cell, 's' is one with sand, and ' ' is a hole, which pieces fall past. */
    int kinds;              /* How many of the first six there are. At least four. */
    int moves;
    goal goals[MAX_GOALS];
    int two_stars, three_stars; /* The scores that earn them. */
} level;

typedef struct swap {
    int from, to;
} swap;

/* A plain value: copy it to look ahead. */
typedef struct board {
    const level *level;
    piece pieces[CELLS];
    cell_set open, sand;
    int cleared[KINDS];
    int moves_left, score;
    int chain;       /* How many times this turn has cleared. */
    swap last_swap;  /* Until the turn's first clearing. */
    cell_set primed; /* What the next clearing takes, whether it matches or not. */
    uint64_t random;
} board;

typedef struct clearing {
    piece gone[CELLS]; /* What each cell lost, or NOTHING. */
    cell_set forged;   /* Where a special piece has taken its place. */
    cell_set swept;    /* Where the sand has gone. */
    int points;
} clearing;

static inline int cell_at(int column, int row) {
    return row * SIDE + column;
}

/* Empty for what is no cell. */
static inline cell_set cell_bit(int cell) {
    return cell >= 0 && cell < CELLS ? (cell_set)1 << cell : 0;
}

static inline bool set_has(cell_set set, int cell) {
    return set & cell_bit(cell);
}

/* The cell that is so many columns and rows away, or NO_CELL if that is off the board. */
int cell_beside(int cell, int columns, int rows);
bool cells_touch(int a, int b);

/* Deals a board with no match on it, and at least one swap to make. */
void board_deal(board *self, const level *plan, uint64_t seed);
bool board_can_swap(const board *self, swap move);
/* Spends a move, unless the swap is not allowed. */
bool board_swap(board *self, swap move);
/* Takes away what matches, and all that its powers reach. Returns false if there is nothing. */
bool board_clear(board *self, clearing *result);
/* Fills the gaps. Each cell's piece has come from `from_rows[cell]`, which is negative for a new one. */
void board_fall(board *self, int from_rows[CELLS]);
/* Leaves no match, and at least one swap. Each cell's piece has come from `from_cells[cell]`. Where no order of the
 * pieces will do, it changes their kinds too. */
void board_shuffle(board *self, int from_cells[CELLS]);
/* Turns the spare moves into points, and into powers that the next clearing sets off. Returns where those are. */
cell_set board_cash_in(board *self);

/* The board as the turn that has just begun will leave it. After a win, that is with the spare moves cashed in. */
board board_after_turn(const board *self);

bool board_is_stuck(const board *self);
/* The swap that does most for the goals at once, or one from NO_CELL if the board is stuck. */
swap board_best_swap(const board *self);
/* How many more that goal needs. */
int board_needs(const board *self, goal wanted);
bool board_is_won(const board *self);
/* None until it is won. */
int board_stars(const board *self);

#endif
