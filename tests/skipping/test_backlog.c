/* Which passes of skipped lists are drawn. test_skipping.sh shows that those are enough, and this that they are few. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
/* cmocka needs the four above. */
#include <cmocka.h>

#include "gpu/backlog.h"

enum { SURFACE, IMAGE, TARGET, OTHER_TARGET, SPARE, TEXTURES };
enum { FRAMES = 1000 };

typedef struct rig {
    cop_core core;
    cop_backlog backlog;
    cop_draw_list list;
    int drawn[TEXTURES]; /* Passes, by their target. */
    int commands;        /* That have been run. */
    uint32_t most_waiting;
    cop_gpu_texture made[TEXTURES];
} rig;

static int set_up(void **state) {
    rig *self = test_calloc(1, sizeof *self);
    self->core.allocator = cop_default_allocator();
    self->made[TARGET].options = self->made[OTHER_TARGET].options = COP_TEXTURE_TARGET;
    self->made[SPARE].options = COP_TEXTURE_TARGET | COP_TEXTURE_SCRATCH;
    *state = self;
    return 0;
}

static int tear_down(void **state) {
    rig *self = *state;
    cop_backlog_free(&self->core, &self->backlog);
    cop_draw_list_free(&self->core, &self->list);
    test_free(self);
    return 0;
}

static void add_pass(rig *self, uint32_t target, bool clears, uint32_t sampled) {
    cop_pass pass = {.clears = clears, .first_batch = self->list.batches.count, .batch_count = 1, .target = target};
    cop_batch batch = {cop_material_make(sampled, COP_BLEND_NORMAL)};
    assert_true(cop_array_push(&self->core, &self->list.passes, pass));
    assert_true(cop_array_push(&self->core, &self->list.batches, batch));
}

static void add_command(rig *self, cop_resource_verb verb, uint32_t number) {
    assert_true(cop_array_push(&self->core, &self->list.resources.list, (cop_resource_command){verb, number}));
}

static void prune(rig *self) {
    cop_backlog_prune(&self->core, &self->backlog, &(cop_gpu_textures){self->made, TEXTURES}, NULL);
}

static void run(rig *self, uint32_t count) {
    for (const cop_draw_list *list = self->backlog.lists.items; list < self->backlog.lists.items + count; list++) {
        self->commands += (int)list->resources.list.count;
        for (uint32_t i = 0; i < list->passes.count; i++) {
            self->drawn[list->passes.items[i].target]++;
        }
    }
    cop_backlog_remove(&self->core, &self->backlog, count);
}

static void skip_frame(rig *self) {
    assert_true(cop_backlog_add(&self->core, &self->backlog, &self->list));
    self->most_waiting = COP_MAX(self->most_waiting, self->backlog.waiting);
    if (cop_backlog_is_due(&self->backlog)) {
        prune(self);
        run(self, cop_backlog_ready(&self->backlog));
    }
}

static void finish(rig *self) {
    prune(self);
    run(self, self->backlog.waiting);
}

static void a_game_that_uploads_in_every_frame_is_drawn_once(void **state) {
    rig *self = *state;
    for (int i = 0; i < FRAMES; i++) {
        add_command(self, COP_RESOURCE_WRITE_TEXTURE, IMAGE);
        add_pass(self, SURFACE, true, IMAGE);
        skip_frame(self);
    }
    finish(self);
    assert_int_equal(self->drawn[SURFACE], 1);
    assert_int_equal(self->commands, FRAMES);
    assert_in_range(self->most_waiting, 1, 8);
}

static void a_target_that_starts_afresh_is_drawn_once(void **state) {
    rig *self = *state;
    for (int i = 0; i < FRAMES; i++) {
        if (i % 60 == 0) {
            add_pass(self, OTHER_TARGET, true, IMAGE);
        }
        add_pass(self, TARGET, true, OTHER_TARGET);
        add_pass(self, SURFACE, true, TARGET);
        skip_frame(self);
    }
    finish(self);
    assert_int_equal(self->drawn[TARGET], 1);
    assert_int_equal(self->drawn[OTHER_TARGET], 1);
}

static void an_effect_that_has_ended_is_never_drawn(void **state) {
    rig *self = *state;
    for (int i = 0; i < FRAMES; i++) {
        if (i < 10) {
            add_pass(self, SPARE, true, IMAGE);
        }
        add_pass(self, SURFACE, true, i < 10 ? SPARE : IMAGE);
        skip_frame(self);
    }
    finish(self);
    assert_int_equal(self->drawn[SPARE], 0);
}

static void a_painting_is_drawn_with_its_effects_and_no_more(void **state) {
    rig *self = *state;
    for (int i = 0; i < FRAMES; i++) {
        add_pass(self, SPARE, true, IMAGE);
        add_pass(self, TARGET, false, SPARE);
        add_pass(self, SPARE, true, TARGET);
        add_pass(self, SURFACE, true, SPARE);
        skip_frame(self);
    }
    finish(self);
    assert_int_equal(self->drawn[TARGET], FRAMES);
    assert_int_equal(self->drawn[SPARE], FRAMES + 1);
    assert_int_equal(self->drawn[SURFACE], 1);
    assert_in_range(self->most_waiting, 1, FRAMES / 2);
}

static void a_target_that_is_deleted_unseen_is_never_drawn(void **state) {
    rig *self = *state;
    add_pass(self, TARGET, false, IMAGE);
    skip_frame(self);
    add_command(self, COP_RESOURCE_DELETE_TEXTURE, TARGET);
    skip_frame(self);
    finish(self);
    assert_int_equal(self->drawn[TARGET], 0);
    assert_int_equal(self->commands, 1);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_game_that_uploads_in_every_frame_is_drawn_once), TEST(a_target_that_starts_afresh_is_drawn_once),
        TEST(an_effect_that_has_ended_is_never_drawn),          TEST(a_painting_is_drawn_with_its_effects_and_no_more),
        TEST(a_target_that_is_deleted_unseen_is_never_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
