/* What a render target shows after the GL context has been lost. */
#include <stdio.h>

#include "support/picture.h"

/* In each frame from `first` to `last`, or every so many, the target is drawn: green in the last, and else red. */
typedef struct plan {
    int first, last, every;
    bool keep, preserved, multiplies;
    int lost_at;
    cop_texture target;
    int frame;
} plan;

static void paint(cop_node node UNUSED, cop_canvas canvas, void *user) {
    const plan *self = user;
    cop_canvas_set_blend(canvas, self->multiplies ? COP_BLEND_MULTIPLY : COP_BLEND_NORMAL);
    cop_draw_rect(canvas, (cop_rect){0, 0, 8, 8}, self->frame == self->last ? GREEN : RED);
}

static void note_color(cop_node owner UNUSED, const cop_pixels *pixels, void *user UNUSED) {
    note("%d,%d,%d", pixels->colors[0].r, pixels->colors[0].g, pixels->colors[0].b);
}

static void follow_plan(cop_node owner, float seconds UNUSED, void *user) {
    plan *self = user;
    self->frame = (int)cop_engine_stats(cop_node_engine(owner)).frames + 1;
    if (self->frame >= self->first && self->frame <= self->last && (self->last - self->frame) % self->every == 0) {
        cop_target_draw(self->target, &(cop_target_draw_def){.fn = paint, .user = self, .keep = self->keep});
    }
    if (self->frame == self->lost_at + 1) {
        cop_pixels_request(owner, &(cop_pixels_request_def){.fn = note_color});
    }
}

static void start_game(cop_engine game, void *user) {
    plan *self = user;
    cop_node stage = cop_scene_create(game);
    self->target = cop_target_create(game, &(cop_target_def){8, 8, .preserved = self->preserved});
    cop_sprite_create(stage, &(cop_sprite_def){.texture = self->target, .anchor = COP_ANCHOR_TOP_LEFT});
    cop_schedule_update(stage, &(cop_update_def){.fn = follow_plan, .user = self});
    cop_director_push(game, stage, NULL);
}

/* The colour of the target, over grey, once the context has been lost. */
static const char *color_after_loss(plan self) {
    skip_without_gl();
    char count[16];
    char lost_at[16];
    snprintf(count, sizeof count, "%d", self.lost_at + 4);
    snprintf(lost_at, sizeof lost_at, "%d", self.lost_at);
    const char *flags[] = {"game", "--headless", "--strict", "--frames", count, "--lose-context-at", lost_at};
    cop_engine_def def = {.design_size = {8, 8}, .background = RGB(99, 99, 99), .on_start = start_game, .user = &self};
    assert_int_equal(cop_app_run(&def, COUNT_OF(flags), (char **)flags), 0);
    return take_log();
}

TEST(one_that_was_drawn_once_keeps_its_picture_from_the_very_next_frame) {
    assert_string_equal(color_after_loss((plan){3, 3, 1, .lost_at = 4}), "0,255,0");
    assert_string_equal(color_after_loss((plan){3, 3, 1, .multiplies = true, .lost_at = 4}), "0,99,0");
}

TEST(one_that_was_drawn_for_a_while_keeps_its_last_picture_once_it_rests) {
    assert_string_equal(color_after_loss((plan){3, 20, 1, .lost_at = 22}), "0,255,0");
    assert_string_equal(color_after_loss((plan){3, 20, 1, .keep = true, .lost_at = 22}), "0,255,0");
    assert_string_equal(color_after_loss((plan){3, 41, 2, .lost_at = 105}), "0,255,0");
}

/* The copy is an old one, which shows that the later frames did not wait for a read-back. */
TEST(one_that_is_being_redrawn_is_not_copied_each_time_unless_it_is_preserved) {
    assert_string_equal(color_after_loss((plan){3, 20, 1, .lost_at = 21}), "255,0,0");
    assert_string_equal(color_after_loss((plan){3, 41, 2, .lost_at = 44}), "255,0,0");
    assert_string_equal(color_after_loss((plan){3, 20, 1, .preserved = true, .lost_at = 21}), "0,255,0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(one_that_was_drawn_once_keeps_its_picture_from_the_very_next_frame),
        CASE(one_that_was_drawn_for_a_while_keeps_its_last_picture_once_it_rests),
        CASE(one_that_is_being_redrawn_is_not_copied_each_time_unless_it_is_preserved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
