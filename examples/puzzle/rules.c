/* Matching, powers, falling and shuffling. */
#include "rules.h"

#include <stdlib.h>

enum { MATCH = 3, BLAST_REACH = 2, SHUFFLE_TRIES = 100, MAX_FINALE_POWERS = 6 };

static const swap no_swap = {NO_CELL, NO_CELL};

/* A linear congruential generator, whose high bits are the good ones. */
static int roll(board *self, int sides) {
    self->random = self->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((self->random >> 33) % (unsigned)sides);
}

static kind random_kind(board *self) {
    return (kind)(STARFISH + roll(self, self->level->kinds));
}

static int set_size(cell_set set) {
    int size = 0;
    for (; set; set &= set - 1) {
        size++;
    }
    return size;
}

int cell_beside(int cell, int columns, int rows) {
    int column = cell % SIDE + columns;
    int row = cell / SIDE + rows;
    return cell == NO_CELL || column < 0 || column >= SIDE || row < 0 || row >= SIDE ? NO_CELL : cell_at(column, row);
}

bool cells_touch(int a, int b) {
    return a != NO_CELL && b != NO_CELL && abs(a % SIDE - b % SIDE) + abs(a / SIDE - b / SIDE) == 1;
}

static cell_set cells_of_kind(const board *self, kind wanted) {
    cell_set found = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        found |= self->pieces[cell].kind == wanted ? cell_bit(cell) : 0;
    }
    return found;
}

/* The pieces of one kind that lie in a line through `cell`, if there are enough to match. */
static cell_set line_through(const board *self, int cell, int columns, int rows) {
    kind wanted = self->pieces[cell].kind;
    if (wanted == NOTHING || wanted == PEARL) {
        return 0;
    }
    cell_set line = 0;
    for (int way = -1; way <= 1; way += 2) {
        int at = cell;
        while (at != NO_CELL && self->pieces[at].kind == wanted) {
            line |= cell_bit(at);
            at = cell_beside(at, way * columns, way * rows);
        }
    }
    return set_size(line) >= MATCH ? line : 0;
}

static cell_set match_at(const board *self, int cell) {
    return line_through(self, cell, 1, 0) | line_through(self, cell, 0, 1);
}

static bool has_match(const board *self) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (match_at(self, cell)) {
            return true;
        }
    }
    return false;
}

static void exchange(board *self, swap move) {
    piece held = self->pieces[move.from];
    self->pieces[move.from] = self->pieces[move.to];
    self->pieces[move.to] = held;
}

/* A pearl goes off with any partner, and so do two powers with each other. */
static bool set_each_other_off(piece a, piece b) {
    return a.kind == PEARL || b.kind == PEARL || (a.power != NO_POWER && b.power != NO_POWER);
}

bool board_can_swap(const board *self, swap move) {
    if (!set_has(self->open, move.from) || !set_has(self->open, move.to) || !cells_touch(move.from, move.to)) {
        return false;
    }
    board after = *self;
    exchange(&after, move);
    return set_each_other_off(after.pieces[move.from], after.pieces[move.to]) || match_at(&after, move.from) ||
           match_at(&after, move.to);
}

bool board_swap(board *self, swap move) {
    if (self->moves_left == 0 || !board_can_swap(self, move)) {
        return false;
    }
    exchange(self, move);
    if (set_each_other_off(self->pieces[move.from], self->pieces[move.to])) {
        self->primed = cell_bit(move.from) | cell_bit(move.to);
    }
    self->last_swap = move;
    self->moves_left--;
    self->chain = 0;
    return true;
}

/* A pearl takes the kind that it was swapped with, and all kinds if that is a pearl too. One that is only caught in
 * another's reach takes the commonest. */
static cell_set reach_of_pearl(const board *self, int cell) {
    swap last = self->last_swap;
    if (cell == last.from || cell == last.to) {
        kind partner = self->pieces[cell == last.from ? last.to : last.from].kind;
        return partner == PEARL ? self->open : cells_of_kind(self, partner);
    }
    cell_set commonest = 0;
    for (kind each = STARFISH; each < PEARL; each++) {
        cell_set found = cells_of_kind(self, each);
        commonest = set_size(found) > set_size(commonest) ? found : commonest;
    }
    return commonest;
}

static cell_set reach_of(const board *self, int cell) {
    piece source = self->pieces[cell];
    if (source.kind == PEARL) {
        return reach_of_pearl(self, cell);
    }
    cell_set reach = 0;
    for (int other = 0; other < CELLS && source.power != NO_POWER; other++) {
        int columns = abs(other % SIDE - cell % SIDE);
        int rows = abs(other / SIDE - cell / SIDE);
        if ((source.power == ROW_POWER && rows == 0) || (source.power == COLUMN_POWER && columns == 0) ||
            (source.power == BLAST_POWER && columns + rows <= BLAST_REACH)) {
            reach |= cell_bit(other);
        }
    }
    return reach & self->open;
}

/* Adds all that the powers among `cells` reach, and all that the powers among those do. */
static cell_set spread(const board *self, cell_set cells) {
    for (cell_set before = 0; cells != before;) {
        before = cells;
        for (int cell = 0; cell < CELLS; cell++) {
            cells |= set_has(before, cell) ? reach_of(self, cell) : 0;
        }
    }
    return cells;
}

/* The special piece that the lines through `cell` earn. Returns its rank, which is 0 for none. */
static int reward_at(const board *self, int cell, piece *reward) {
    int across = set_size(line_through(self, cell, 1, 0));
    int down = set_size(line_through(self, cell, 0, 1));
    if (across > MATCH + 1 || down > MATCH + 1) {
        *reward = (piece){PEARL, NO_POWER};
        return 3;
    }
    if (across > 0 && down > 0) {
        *reward = (piece){self->pieces[cell].kind, BLAST_POWER};
        return 2;
    }
    *reward = (piece){self->pieces[cell].kind, across > 0 ? COLUMN_POWER : ROW_POWER};
    return across > MATCH || down > MATCH ? 1 : 0;
}

/* Each match earns one special piece at most: its best, and by choice where the player made the swap. */
static cell_set find_rewards(const board *self, cell_set matched, piece rewards[CELLS]) {
    cell_set forged = 0;
    for (;;) {
        int best = NO_CELL;
        int best_merit = 1;
        for (int cell = 0; cell < CELLS; cell++) {
            bool swapped = cell == self->last_swap.from || cell == self->last_swap.to;
            int merit = set_has(matched, cell) ? 2 * reward_at(self, cell, &rewards[cell]) + swapped : 0;
            if (merit > best_merit) {
                best = cell;
                best_merit = merit;
            }
        }
        if (best == NO_CELL) {
            return forged;
        }
        forged |= cell_bit(best);
        matched &= ~match_at(self, best);
    }
}

bool board_clear(board *self, clearing *result) {
    cell_set matched = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        matched |= match_at(self, cell);
    }
    cell_set going = spread(self, matched | self->primed);
    if (!going) {
        return false;
    }
    self->chain++;
    piece rewards[CELLS] = {0};
    *result = (clearing){.forged = find_rewards(self, matched, rewards),
                         .swept = self->sand & going,
                         .points = set_size(going) * POINTS_PER_PIECE * self->chain};
    for (int cell = 0; cell < CELLS; cell++) {
        if (set_has(going, cell)) {
            result->gone[cell] = self->pieces[cell];
            self->cleared[self->pieces[cell].kind]++;
            self->pieces[cell] = set_has(result->forged, cell) ? rewards[cell] : (piece){0};
        }
    }
    self->cleared[SAND] += set_size(result->swept);
    self->sand &= ~going;
    self->score += result->points;
    self->primed = 0;
    self->last_swap = no_swap;
    return true;
}

void board_fall(board *self, int from_rows[CELLS]) {
    for (int column = 0; column < SIDE; column++) {
        int source = SIDE;
        for (int row = SIDE - 1; row >= 0; row--) {
            int cell = cell_at(column, row);
            from_rows[cell] = row;
            if (!set_has(self->open, cell)) {
                continue;
            }
            do {
                source--;
            } while (source >= 0 && self->pieces[cell_at(column, source)].kind == NOTHING);
            from_rows[cell] = source;
            self->pieces[cell] =
                source >= 0 ? self->pieces[cell_at(column, source)] : (piece){random_kind(self), NO_POWER};
        }
    }
}

/* Every swap has one number below 2 * CELLS: that of its left or upper cell, and which of the two that is. */
static swap numbered_swap(int number) {
    return (swap){number / 2, cell_beside(number / 2, number % 2, 1 - number % 2)};
}

bool board_is_stuck(const board *self) {
    for (int number = 0; number < 2 * CELLS; number++) {
        if (board_can_swap(self, numbered_swap(number))) {
            return false;
        }
    }
    return true;
}

/* Gives every piece but the pearls a new kind. Powers stay where they are. */
static void deal_kinds(board *self) {
    do {
        for (int cell = 0; cell < CELLS; cell++) {
            if (set_has(self->open, cell) && self->pieces[cell].kind != PEARL) {
                do {
                    self->pieces[cell].kind = random_kind(self);
                } while (match_at(self, cell));
            }
        }
    } while (board_is_stuck(self));
}

void board_deal(board *self, const level *plan, uint64_t seed) {
    *self = (board){.level = plan, .moves_left = plan->moves, .last_swap = no_swap, .random = seed};
    for (int cell = 0; cell < CELLS; cell++) {
        char mark = plan->rows[cell / SIDE][cell % SIDE];
        self->open |= mark != ' ' ? cell_bit(cell) : 0;
        self->sand |= mark == 's' ? cell_bit(cell) : 0;
    }
    deal_kinds(self);
}

static int random_open_cell(board *self) {
    int cell;
    do {
        cell = roll(self, CELLS);
    } while (!set_has(self->open, cell));
    return cell;
}

void board_shuffle(board *self, int from_cells[CELLS]) {
    for (int cell = 0; cell < CELLS; cell++) {
        from_cells[cell] = cell;
    }
    /* A try moves only the pieces that match, or all of them if none does. */
    for (int tries = 0; tries < SHUFFLE_TRIES; tries++) {
        bool move_all = !has_match(self);
        for (int cell = 0; cell < CELLS; cell++) {
            if (set_has(self->open, cell) && (move_all || match_at(self, cell))) {
                int other = random_open_cell(self);
                int held = from_cells[cell];
                from_cells[cell] = from_cells[other];
                from_cells[other] = held;
                exchange(self, (swap){cell, other});
            }
        }
        if (!has_match(self) && !board_is_stuck(self)) {
            return;
        }
    }
    deal_kinds(self);
}

cell_set board_cash_in(board *self) {
    for (int i = 0; i < self->moves_left && i < MAX_FINALE_POWERS; i++) {
        int cell = random_open_cell(self);
        if (self->pieces[cell].kind != PEARL && self->pieces[cell].power == NO_POWER) {
            self->pieces[cell].power = i % 2 ? ROW_POWER : COLUMN_POWER;
        }
        self->primed |= cell_bit(cell);
    }
    self->score += self->moves_left * POINTS_PER_SPARE_MOVE;
    self->moves_left = 0;
    self->chain = 0;
    return self->primed;
}

static void cascade(board *self) {
    clearing result;
    int from_rows[CELLS];
    while (board_clear(self, &result)) {
        board_fall(self, from_rows);
    }
}

board board_after_turn(const board *self) {
    board after = *self;
    cascade(&after);
    if (board_is_won(&after)) {
        board_cash_in(&after);
        cascade(&after);
    }
    return after;
}

int board_needs(const board *self, goal wanted) {
    int left = wanted.count - self->cleared[wanted.kind];
    return left > 0 ? left : 0;
}

static int total_needs(const board *self) {
    int total = 0;
    for (int i = 0; i < MAX_GOALS; i++) {
        total += board_needs(self, self->level->goals[i]);
    }
    return total;
}

/* It does not let the pieces fall, so it knows no more than the player does. */
static int worth_of(const board *self, swap move) {
    board after = *self;
    clearing result;
    after.moves_left = 1;
    if (!board_swap(&after, move) || !board_clear(&after, &result)) {
        return 0;
    }
    int progress = total_needs(self) - total_needs(&after);
    return result.points + POINTS_PER_PIECE * (3 * progress + 6 * set_size(result.forged));
}

swap board_best_swap(const board *self) {
    swap best = no_swap;
    int best_worth = 0;
    /* From the bottom, where a swap moves more pieces. */
    for (int number = 2 * CELLS - 1; number >= 0; number--) {
        int worth = worth_of(self, numbered_swap(number));
        if (worth > best_worth) {
            best = numbered_swap(number);
            best_worth = worth;
        }
    }
    return best;
}

bool board_is_won(const board *self) {
    return total_needs(self) == 0;
}

int board_stars(const board *self) {
    if (!board_is_won(self)) {
        return 0;
    }
    return 1 + (self->score >= self->level->two_stars) + (self->score >= self->level->three_stars);
}
