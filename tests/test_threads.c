/* Posts from other threads, engines on their own threads, and which thread runs the game in each loop. */
#include <SDL3/SDL.h>
#include <pthread.h>
#include <stdatomic.h>

#include "support/support.h"

enum { THREADS = 4, POSTS = 2000 };

typedef struct poster {
    pthread_t thread;
    cop_engine target;
    int run; /* Touched by the game side alone. */
    atomic_int posted, dropped;
    struct ticket {
        struct poster *from;
        int number;
    } tickets[POSTS];
    bool out_of_order;
} poster;

static void take_ticket(cop_engine target UNUSED, void *user) {
    const struct ticket *ticket = user;
    ticket->from->out_of_order |= ticket->number != ticket->from->run++;
}

static void drop_ticket(void *user) {
    ((struct ticket *)user)->from->dropped++;
}

static void *post_until_refused(void *data) {
    poster *self = data;
    for (bool open = true; open && self->posted < POSTS; self->posted++) {
        self->tickets[self->posted] = (struct ticket){self, self->posted};
        open = cop_engine_post(self->target, take_ticket, &self->tickets[self->posted], drop_ticket);
    }
    return NULL;
}

static poster posters[THREADS];

static void start_posters(cop_engine target) {
    for (int i = 0; i < THREADS; i++) {
        posters[i] = (poster){.target = target};
        assert_int_equal(pthread_create(&posters[i].thread, NULL, post_until_refused, &posters[i]), 0);
    }
}

static void join_posters(void) {
    for (int i = 0; i < THREADS; i++) {
        pthread_join(posters[i].thread, NULL);
        assert_false(posters[i].out_of_order);
        assert_int_equal(posters[i].dropped, posters[i].posted);
    }
}

TEST(posts_race_safely_with_the_engines_end) {
    for (int round = 0; round < 10; round++) {
        restart((cop_engine_def){0});
        start_posters(engine);
        while (posters[0].posted < round * 20) {
            frames(1);
        }
        cop_engine_destroy(engine);
        join_posters();
    }
}

typedef struct whereabouts {
    pthread_t start, update, stop;
} whereabouts;

static void quit_when_all_have_run(cop_node node, float seconds UNUSED, void *user) {
    ((whereabouts *)user)->update = pthread_self();
    int run = 0;
    for (int i = 0; i < THREADS; i++) {
        run += posters[i].run;
    }
    if (run == THREADS * POSTS) {
        cop_engine_quit(cop_node_engine(node));
    }
}

static void start_game(cop_engine started, void *user) {
    ((whereabouts *)user)->start = pthread_self();
    cop_schedule_update(cop_engine_root(started), &(cop_update_def){.fn = quit_when_all_have_run, .user = user});
    start_posters(started);
}

static void stop_game(cop_engine stopping UNUSED, void *user) {
    ((whereabouts *)user)->stop = pthread_self();
}

TEST(each_loop_runs_every_post_in_order_and_the_whole_game_on_one_thread) {
    for (int loop = COP_LOOP_SINGLE; loop <= COP_LOOP_PIPELINED; loop++) {
        whereabouts seen;
        cop_engine_def def = {.display = COP_DISPLAY_NONE,
                              .loop = (cop_loop)loop,
                              .on_start = start_game,
                              .on_stop = stop_game,
                              .user = &seen,
                              .update_priority = COP_THREAD_PRIORITY_LOW};
        assert_int_equal(cop_app_run(&def, 0, NULL), 0);
        join_posters();
        assert_true(pthread_equal(seen.start, seen.update) && pthread_equal(seen.start, seen.stop));
        assert_int_equal(pthread_equal(seen.start, pthread_self()) != 0, loop == COP_LOOP_SINGLE);
    }
}

static void *play_alone(void *hash) {
    cop_engine own = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .hash_draws = true, .seed = 9});
    cop_node stage = cop_scene_create(own);
    cop_director_push(own, stage, NULL);
    for (int frame = 0; frame < 100; frame++) {
        cop_node label =
            cop_label_create(stage, &(cop_label_def){.position = cop_random_point(own, (cop_rect){0, 0, 99, 99})});
        cop_label_printf(label, "%.1f", frame / 2.0);
        COP_RUN_ACTION(label, cop_rotate_by(0.3f, 90), cop_destroy_self());
        cop_engine_step(own, FRAME);
    }
    *(uint64_t *)hash = cop_engine_stats(own).draw_hash;
    cop_engine_destroy(own);
    SDL_CleanupTLS();
    return NULL;
}

TEST(engines_on_their_own_threads_each_match_a_run_alone) {
    uint64_t alone = 0;
    uint64_t hashes[THREADS];
    pthread_t threads[THREADS];
    play_alone(&alone);
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, play_alone, &hashes[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(hashes[i], alone);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(posts_race_safely_with_the_engines_end),
        CASE(each_loop_runs_every_post_in_order_and_the_whole_game_on_one_thread),
        CASE(engines_on_their_own_threads_each_match_a_run_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
