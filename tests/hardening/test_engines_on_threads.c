/* Engines are independent: 64 of them, handed round 8 threads, each do just what they do alone. */
#include <SDL3/SDL.h>
#include <pthread.h>

#include "busy_game.h"

enum { ENGINES = 64, THREADS = 8, ROUNDS = 3, FRAMES_A_ROUND = 4 };

typedef struct player {
    busy_game game;
    cop_engine engine;
    uint64_t hash;
} player;

static player alone[ENGINES], crowd[ENGINES];

static void play_round(player *self, int number, int round) {
    if (round == 0) {
        self->game = (busy_game){.frames_a_scene = 7, .scenes = number, .real_font = number % 8 == 1};
        cop_engine_def def = busy_game_def(&self->game);
        def.seed = (uint64_t)number;
        def.hash_draws = true;
        self->engine = cop_engine_create(&def);
    }
    for (int frame = 0; frame < FRAMES_A_ROUND; frame++) {
        cop_engine_step(self->engine, 1.0 / 60);
    }
    if (round == ROUNDS - 1) {
        self->hash = cop_engine_stats(self->engine).draw_hash;
        cop_engine_destroy(self->engine);
    }
}

typedef struct shift {
    int thread, round;
} shift;

/* In each round an engine is on another thread. */
static void *work(void *data) {
    const shift *own = data;
    for (int number = (own->thread + own->round) % THREADS; number < ENGINES; number += THREADS) {
        play_round(&crowd[number], number, own->round);
    }
    SDL_CleanupTLS();
    return NULL;
}

static void each_engine_in_a_crowd_matches_its_run_alone(void **state) {
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        pthread_t threads[THREADS];
        shift shifts[THREADS];
        for (int i = 0; i < THREADS; i++) {
            shifts[i] = (shift){i, round};
            assert_int_equal(pthread_create(&threads[i], NULL, work, &shifts[i]), 0);
        }
        for (int i = 0; i < THREADS; i++) {
            pthread_join(threads[i], NULL);
        }
    }
    for (int number = 0; number < ENGINES; number++) {
        for (int round = 0; round < ROUNDS; round++) {
            play_round(&alone[number], number, round);
        }
        assert_string_equal(crowd[number].game.last_error, "");
        assert_int_equal(crowd[number].hash, alone[number].hash);
        assert_int_equal(crowd[number].game.loads, 1);
        assert_int_equal(crowd[number].game.bytes, 0);
        assert_true(number == 0 || alone[number].hash != alone[number - 1].hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_engine_in_a_crowd_matches_its_run_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
