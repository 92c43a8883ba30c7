/* What is kept between runs: the best scores, and the furthest wave. */
#include "game.h"

#define WAVE_KEY "wave"
#define MAX_SCORE 999999

static const struct {
    const char *score, *wave;
} keys[BEST_SCORES] = {
    {"best/1/score", "best/1/wave"}, {"best/2/score", "best/2/wave"}, {"best/3/score", "best/3/wave"},
    {"best/4/score", "best/4/wave"}, {"best/5/score", "best/5/wave"},
};

/* The file is the player's to edit, so a number may be anything. */
static int stored(cop_engine engine, const char *key, int low, int high) {
    int64_t value = cop_storage_int(engine, key, low);
    return value >= low && value <= high ? (int)value : low;
}

int records_wave(cop_engine engine) {
    return stored(engine, WAVE_KEY, 1, LAST_WAVE);
}

void records_reach_wave(cop_engine engine, int wave) {
    if (wave > records_wave(engine)) {
        cop_storage_set_int(engine, WAVE_KEY, wave);
    }
}

int records_score(cop_engine engine, int place) {
    return stored(engine, keys[place].score, 0, MAX_SCORE);
}

static record record_at(cop_engine engine, int place) {
    return (record){records_score(engine, place), stored(engine, keys[place].wave, 1, LAST_WAVE + 1)};
}

static void put(cop_engine engine, int place, record entry) {
    if (place < BEST_SCORES) {
        cop_storage_set_int(engine, keys[place].score, entry.score);
        cop_storage_set_int(engine, keys[place].wave, entry.wave);
    }
}

/* One past the last place if it is not in the table. */
static int place_of(cop_engine engine, record wanted) {
    for (int place = BEST_SCORES - 1; place >= 0; place--) {
        record entry = record_at(engine, place);
        if (entry.score == wanted.score && entry.wave == wanted.wave) {
            return place;
        }
    }
    return BEST_SCORES;
}

/* A score only grows, so it climbs from where it was, and each that it passes moves down one. */
int records_enter(cop_engine engine, record earlier, record now) {
    int place = place_of(engine, earlier);
    for (; place > 0 && records_score(engine, place - 1) < now.score; place--) {
        put(engine, place, record_at(engine, place - 1));
    }
    if (now.score == 0 || place == BEST_SCORES) {
        return -1;
    }
    put(engine, place, now);
    return place;
}

void records_show(cop_node parent, int lit_place) {
    cop_engine engine = cop_node_engine(parent);
    cop_node table = cop_column_create(parent, &(cop_layout_def){.gap = 2, .size = {400, 0}, .name = "records"});
    for (int place = 0; place < BEST_SCORES; place++) {
        cop_node line = cop_row_create(table, NULL);
        cop_color color = place == lit_place ? GOLD : MIST;
        cop_widget_printf(cop_text_block_create(line, &(cop_text_block_def){.color = color, .size = {40, 0}}), "%d",
                          place + 1);
        cop_node reached =
            cop_text_block_create(line, &(cop_text_block_def){.text = "Home", .color = color, .grow = 1});
        record entry = record_at(engine, place);
        if (entry.score == 0) {
            cop_widget_set_text(reached, "-");
        } else if (entry.wave <= LAST_WAVE) {
            cop_widget_printf(reached, "Wave %d", entry.wave);
        }
        cop_widget_printf(
            cop_text_block_create(line, &(cop_text_block_def){.color = place == lit_place ? GOLD : WHITE}), "%06d",
            entry.score);
    }
}
