/* The rules decide each step at once. The sprites then act it out, and an action on the grid waits for them and calls
 * the next step: swap, clear, fall, clear, fall and so on, and last settle. */
#include "grid.h"

#include <math.h>
#include <stdio.h>

#include "effects.h"
#include "texts.h"

#define SWAP_SECONDS 0.16f
#define CLEAR_SECONDS 0.24f
#define SHUFFLE_SECONDS 0.7f
#define GRAVITY 60.0f /* In cells a second squared. */

/* A piece does one of these at a time: an action with a tag replaces the last one that had it. */
enum { MOTION = 1 };

typedef struct grid {
    board board;
    cop_node node, piece_layer, effect_layer;
    cop_node pieces[CELLS], sand[CELLS];
    bool background, ready;
} grid;

static void clear(cop_node node, void *user);

cop_vec2 grid_place_of(int cell) {
    int row = cell / SIDE;
    float first = (CELL_SIZE - GRID_SIZE) / 2;
    return (cop_vec2){first + (float)(cell % SIDE) * CELL_SIZE, first + (float)row * CELL_SIZE};
}

int grid_cell_at(cop_node node, cop_vec2 point) {
    cop_vec2 inside = cop_node_from_world(node, point);
    int cell = cell_beside(0, (int)floorf((inside.x + GRID_SIZE / 2) / CELL_SIZE),
                           (int)floorf((inside.y + GRID_SIZE / 2) / CELL_SIZE));
    return set_has(grid_board(node)->open, cell) ? cell : NO_CELL;
}

const board *grid_board(cop_node node) {
    const grid *self = cop_node_state(node);
    return &self->board;
}

bool grid_is_ready(cop_node node) {
    const grid *self = cop_node_state(node);
    return self->ready;
}

static void after(grid *self, float seconds, cop_node_fn next) {
    COP_RUN_ACTION(self->node, cop_delay(seconds), cop_call(next, self));
}

static void sound(const grid *self, const char *file, float pitch) {
    if (!self->background) {
        cop_sound_play_with(cop_node_engine(self->node),
                            &(cop_sound_play_def){.file = file, .pitch = pitch, .max_copies = 2});
    }
}

static void announce(const grid *self, text_id text) {
    if (!self->background) {
        effect_words(self->effect_layer, (cop_vec2){0}, text_of(cop_node_engine(self->node), text), 64, GOLD);
    }
}

static void tell(const grid *self, const char *event, void *data) {
    if (!self->background) {
        cop_emit(cop_node_engine(self->node), event, data);
    }
}

static cop_node add_piece(grid *self, int cell) {
    self->pieces[cell] = piece_create(self->piece_layer, self->board.pieces[cell], grid_place_of(cell));
    return self->pieces[cell];
}

static void become_ready(cop_node node, void *user) {
    (void)node;
    grid *self = user;
    self->ready = true;
}

static void shuffle(cop_node node, void *user) {
    (void)node;
    grid *self = user;
    int from_cells[CELLS];
    board_shuffle(&self->board, from_cells);
    cop_node_destroy_children(self->piece_layer);
    for (int cell = 0; cell < CELLS; cell++) {
        if (set_has(self->board.open, cell)) {
            cop_node_set_position(add_piece(self, cell), grid_place_of(from_cells[cell]));
            COP_RUN_TAGGED(
                self->pieces[cell], MOTION,
                COP_EASED(COP_EASE_IN_OUT_CUBIC, COP_TOGETHER(cop_move_to(SHUFFLE_SECONDS, grid_place_of(cell)),
                                                              cop_rotate_by(SHUFFLE_SECONDS, 360))));
        }
    }
    sound(self, "shuffle.ogg", 1);
    after(self, SHUFFLE_SECONDS, become_ready);
}

static void cash_in(grid *self) {
    cell_set primed = board_cash_in(&self->board);
    float delay = 0.6f;
    for (int cell = 0; cell < CELLS; cell++) {
        if (set_has(primed, cell)) {
            cop_node_destroy(self->pieces[cell]);
            COP_RUN_ACTION(add_piece(self, cell), cop_flash(delay, WHITE));
            effect_sparkle(self->effect_layer, grid_place_of(cell));
            delay += 0.1f;
        }
    }
    announce(self, TEXT_BONUS);
    sound(self, "forge.ogg", 1);
    tell(self, GRID_SCORED, NULL);
    after(self, delay, clear);
}

static void settle(grid *self) {
    if (self->board.moves_left == 0) {
        tell(self, GRID_ENDED, NULL);
    } else if (board_is_won(&self->board)) {
        cash_in(self);
    } else if (board_is_stuck(&self->board)) {
        announce(self, TEXT_SHUFFLING);
        after(self, 0.8f, shuffle);
    } else {
        if (self->board.chain >= 3) {
            announce(self, self->board.chain >= 5 ? TEXT_SPLENDID : TEXT_LOVELY);
        }
        self->ready = true;
    }
}

static float seconds_to_fall(int rows) {
    return sqrtf(2 * (float)rows / GRAVITY);
}

static void fall(cop_node node, void *user) {
    (void)node;
    grid *self = user;
    int from_rows[CELLS];
    float longest = 0;
    board_fall(&self->board, from_rows);
    /* From the bottom, so that each sprite has left its cell before another arrives there. */
    for (int cell = CELLS - 1; cell >= 0; cell--) {
        int rows = cell / SIDE - from_rows[cell];
        if (rows == 0) {
            continue;
        }
        cop_vec2 place = grid_place_of(cell);
        if (from_rows[cell] >= 0) {
            self->pieces[cell] = self->pieces[cell - rows * SIDE];
        } else {
            cop_node fresh = add_piece(self, cell);
            cop_node_set_position(fresh, (cop_vec2){place.x, place.y - (float)rows * CELL_SIZE});
            cop_node_set_opacity(fresh, 0);
            COP_RUN_ACTION(fresh, cop_delay(seconds_to_fall(-from_rows[cell] - 1)), cop_fade_in(0.12f));
        }
        COP_RUN_TAGGED(self->pieces[cell], MOTION,
                       cop_ease(COP_EASE_IN_QUAD, cop_move_to(seconds_to_fall(rows), place)));
        COP_RUN_ACTION(self->pieces[cell], cop_delay(seconds_to_fall(rows)),
                       cop_scale_to(0.05f, (cop_vec2){1.12f, 0.86f}), grow_to(0.2f, 1, COP_EASE_OUT_BACK));
        longest = fmaxf(longest, seconds_to_fall(rows));
    }
    after(self, longest + 0.08f, clear);
}

static void show_power(const grid *self, int cell, const clearing *result) {
    piece gone = result->gone[cell];
    cop_vec2 place = grid_place_of(cell);
    cop_color color = kind_color(gone.kind);
    for (int way = -1; way <= 1; way += 2) {
        float edge = (float)way * GRID_SIZE / 2;
        if (gone.power == ROW_POWER) {
            effect_bolt(self->effect_layer, place, (cop_vec2){edge, place.y}, color);
        } else if (gone.power == COLUMN_POWER) {
            effect_bolt(self->effect_layer, place, (cop_vec2){place.x, edge}, color);
        }
    }
    for (int other = 0; other < CELLS && gone.kind == PEARL; other++) {
        if (result->gone[other].kind != NOTHING) {
            effect_bolt(self->effect_layer, place, grid_place_of(other), kind_color(result->gone[other].kind));
        }
    }
    if (gone.power == BLAST_POWER || gone.kind == PEARL) {
        effect_wave(self->effect_layer, place, color);
    }
    COP_RUN_ACTION(self->piece_layer, COP_REPEAT(2, COP_THERE_AND_BACK(cop_move_by(0.04f, (cop_vec2){2, 4}))));
    sound(self, "blast.ogg", 1);
}

static void burst(const grid *self, cop_node sprite, kind what, int cell) {
    COP_RUN_TAGGED(sprite, MOTION,
                   COP_TOGETHER(cop_flash(CLEAR_SECONDS, WHITE), grow_to(CLEAR_SECONDS, 0, COP_EASE_IN_BACK)),
                   cop_destroy_self());
    effect_splash(self->effect_layer, grid_place_of(cell), kind_color(what));
    tell(self, GRID_GATHERED, &(gathering){what, cop_node_to_world(self->node, grid_place_of(cell))});
}

static void show_points(const grid *self, const clearing *result) {
    cop_vec2 sum = {0};
    float count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (result->gone[cell].kind != NOTHING) {
            sum = cop_vec2_add(sum, grid_place_of(cell));
            count++;
        }
    }
    char points[16];
    snprintf(points, sizeof points, "%d", result->points);
    effect_words(self->effect_layer, cop_vec2_scale(sum, 1 / count), points, 36, WHITE);
}

static void clear(cop_node node, void *user) {
    (void)node;
    grid *self = user;
    clearing result;
    if (!board_clear(&self->board, &result)) {
        settle(self);
        return;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        piece gone = result.gone[cell];
        if (gone.kind != NOTHING) {
            burst(self, self->pieces[cell], gone.kind, cell);
        }
        if (gone.kind == PEARL || gone.power != NO_POWER) {
            show_power(self, cell, &result);
        }
        if (set_has(result.swept, cell)) {
            burst(self, self->sand[cell], SAND, cell);
        }
        if (set_has(result.forged, cell)) {
            pop_in(add_piece(self, cell), 0.05f);
            effect_sparkle(self->effect_layer, grid_place_of(cell));
            sound(self, "forge.ogg", 1);
        }
    }
    if (!self->background) {
        show_points(self, &result);
    }
    /* Each link of a chain sounds a step higher in the pentatonic scale. */
    static const float pitches[] = {1, 9 / 8.0f, 5 / 4.0f, 3 / 2.0f, 5 / 3.0f, 2};
    int link = self->board.chain - 1;
    sound(self, "pop.ogg", pitches[link < 5 ? link : 5]);
    tell(self, GRID_SCORED, NULL);
    after(self, CLEAR_SECONDS, fall);
}

static cop_step slide_to(cop_vec2 place) {
    return cop_ease(COP_EASE_OUT_QUAD, cop_move_to(SWAP_SECONDS, place));
}

/* Sends the piece in `cell` part of the way to `other` and back. */
static void lean(const grid *self, int cell, int other, float part, int times) {
    cop_vec2 home = grid_place_of(cell);
    COP_RUN_TAGGED(self->pieces[cell], MOTION,
                   COP_REPEAT(times, slide_to(cop_vec2_lerp(home, grid_place_of(other), part)), slide_to(home)));
}

void grid_swap(cop_node node, swap move) {
    grid *self = cop_node_state(node);
    if (!self->ready || !set_has(self->board.open, move.from) || !set_has(self->board.open, move.to)) {
        return;
    }
    if (!board_swap(&self->board, move)) {
        lean(self, move.from, move.to, 0.6f, 1);
        lean(self, move.to, move.from, 0.6f, 1);
        sound(self, "refuse.ogg", 1);
        return;
    }
    cop_node held = self->pieces[move.from];
    self->pieces[move.from] = self->pieces[move.to];
    self->pieces[move.to] = held;
    COP_RUN_TAGGED(self->pieces[move.from], MOTION, slide_to(grid_place_of(move.from)));
    COP_RUN_TAGGED(self->pieces[move.to], MOTION, slide_to(grid_place_of(move.to)));
    self->ready = false;
    sound(self, "swap.ogg", 1);
    tell(self, GRID_SWAPPED, NULL);
    tell(self, GRID_SCORED, NULL);
    after(self, SWAP_SECONDS, clear);
}

void grid_suggest(cop_node node, swap move) {
    const grid *self = cop_node_state(node);
    if (self->ready) {
        lean(self, move.from, move.to, 0.16f, 3);
        lean(self, move.to, move.from, 0.16f, 3);
        COP_RUN_ACTION(self->pieces[move.from], cop_flash(0.6f, WHITE));
        COP_RUN_ACTION(self->pieces[move.to], cop_flash(0.6f, WHITE));
    }
}

void grid_pull(cop_node node, int cell, cop_vec2 offset) {
    const grid *self = cop_node_state(node);
    if (self->ready) {
        COP_RUN_TAGGED(self->pieces[cell], MOTION, cop_move_to(0.05f, cop_vec2_add(grid_place_of(cell), offset)));
    }
}

/* A tile for each open cell. Those that are larger than a cell run together into one shape. */
static void lay_tiles(const grid *self, float scale, cop_color even, cop_color odd) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (set_has(self->board.open, cell)) {
            cop_node tile = picture_create(self->node, "tile", grid_place_of(cell), scale);
            cop_node_set_tint(tile, (cell + cell / SIDE) % 2 ? odd : even);
        }
    }
}

cop_node grid_create(cop_node parent, const level *plan, bool background) {
    cop_node node = cop_node_create(parent, &(cop_node_def){.size = {GRID_SIZE, GRID_SIZE}, .name = "grid"});
    grid *self = cop_node_add_state(node, sizeof *self, NULL);
    self->node = node;
    self->background = background;
    board_deal(&self->board, plan, (uint64_t)cop_random_int(cop_node_engine(node), 0, INT32_MAX));

    lay_tiles(self, 1.34f, cop_color_hex(0x6cc8ec), cop_color_hex(0x6cc8ec));
    lay_tiles(self, 1.25f, DEEP, DEEP);
    lay_tiles(self, 1, cop_color_hex(0x123872), cop_color_hex(0x194888));
    self->piece_layer = cop_node_create(node, &(cop_node_def){.z = 1, .name = "pieces"});
    self->effect_layer = cop_node_create(node, &(cop_node_def){.z = 2});
    for (int cell = 0; cell < CELLS; cell++) {
        if (set_has(self->board.sand, cell)) {
            self->sand[cell] = piece_create(node, (piece){SAND, NO_POWER}, grid_place_of(cell));
        }
        if (set_has(self->board.open, cell)) {
            int diagonal = cell / SIDE + cell % SIDE;
            pop_in(add_piece(self, cell), 0.2f + 0.03f * (float)diagonal);
        }
    }
    after(self, 0.95f, become_ready);
    return node;
}
