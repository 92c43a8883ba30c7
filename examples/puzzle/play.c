/* A level being played: the grid, with a panel on each side of it, or in a tall window above and below. */
#include "game.h"
#include "grid.h"
#include "hand.h"
#include "sea.h"
#include "stage.h"

#define FLIGHT_SECONDS 0.55f

enum { FEW_MOVES = 3 };

typedef struct goal_view {
    cop_node icon, count, tick;
} goal_view;

typedef struct play {
    int index;
    cop_node stage, grid, hand;
    /* The rest are on the page. */
    cop_node moves, score, bar, stars[MAX_STARS];
    goal_view goals[MAX_GOALS];
} play;

static void show_numbers(const play *self) {
    const board *now = grid_board(self->grid);
    cop_label_printf(self->moves, "%d", now->moves_left);
    cop_label_set_color(self->moves, now->moves_left <= FEW_MOVES && !board_is_won(now) ? CORAL : WHITE);
    cop_label_printf(self->score, "%d", now->score);
    cop_progress_bar_set_value(self->bar, (float)now->score / (float)now->level->three_stars);
    const bool reached[MAX_STARS] = {board_is_won(now), now->score >= now->level->two_stars,
                                     now->score >= now->level->three_stars};
    for (int i = 0; i < MAX_STARS; i++) {
        cop_sprite_set_frame(self->stars[i], &(cop_frame){.frame = reached[i] ? "star" : "no_star"});
    }
    for (int i = 0; i < MAX_GOALS && now->level->goals[i].kind != NOTHING; i++) {
        int needs = board_needs(now, now->level->goals[i]);
        cop_label_printf(self->goals[i].count, "%d", needs);
        cop_node_set_opacity(self->goals[i].count, needs > 0 ? 1 : 0);
        cop_node_set_visible(self->goals[i].tick, needs == 0);
    }
}

static void score(cop_node scene, const cop_event *event, void *user) {
    (void)scene, (void)event;
    show_numbers(user);
}

/* What a goal wants flies to its icon. */
static void gather(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    const play *self = user;
    const gathering *gathered = event->custom.data;
    for (int i = 0; i < MAX_GOALS; i++) {
        if (levels[self->index].goals[i].kind != gathered->kind || cop_node_is_visible(self->goals[i].tick)) {
            continue;
        }
        cop_node icon = self->goals[i].icon;
        cop_vec2 from = cop_node_from_world(self->stage, gathered->position);
        cop_vec2 to = cop_node_from_world(self->stage, cop_node_to_world(icon, (cop_vec2){0}));
        cop_node flier = piece_create(self->stage, (piece){gathered->kind, NO_POWER}, from);
        cop_node_set_z(flier, 2);
        cop_node_set_scale(flier, (cop_vec2){0.7f, 0.7f});
        COP_RUN_ACTION(flier,
                       COP_TOGETHER(cop_ease(COP_EASE_IN_SINE, cop_jump_to(FLIGHT_SECONDS, to, 90, 1)),
                                    grow_to(FLIGHT_SECONDS, 0.5f, COP_EASE_IN_QUAD)),
                       cop_hide(),
                       COP_ON(icon, grow_to(0.05f, 1.25f, COP_EASE_LINEAR), grow_to(0.2f, 1, COP_EASE_OUT_BACK)),
                       cop_destroy_self());
    }
}

static record record_of(const board *finished) {
    return (record){board_stars(finished), finished->score};
}

/* The swap decides the whole turn, and the rest is show. So a win is kept now, with all of its bonus, and the player
 * loses nothing by leaving before the show is over. */
static void keep_any_win(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    const play *self = user;
    board outcome = board_after_turn(grid_board(self->grid));
    game_keep_record(event->engine, self->index, record_of(&outcome));
}

static void end(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    const play *self = user;
    result_open(event->engine, self->index, record_of(grid_board(self->grid)));
}

static void press_pause(cop_node node, void *user) {
    const play *self = user;
    if (cop_node_is_in_top_scene(node)) {
        pause_open(cop_node_engine(node), self->index);
    }
}

static void pause_if_away(cop_node scene, const cop_event *event, void *user) {
    if (event->lifecycle == COP_LIFECYCLE_FOCUS_LOST || event->lifecycle == COP_LIFECYCLE_SUSPEND) {
        press_pause(scene, user);
    }
}

static void press_hint(cop_node button, void *user) {
    (void)button;
    const play *self = user;
    hand_show_hint(self->hand);
}

/* A column under a small heading. */
static cop_node add_group(cop_node panel, text_id heading) {
    cop_node group =
        cop_column_create(panel, &(cop_layout_def){.gap = 2, .insets = {.bottom = 8}, .align = COP_PLACE_CENTER});
    cop_text_block_create(
        group, &(cop_text_block_def){.text = text_of(cop_node_engine(panel), heading), .role = COP_TEXT_ROLE_NOTE});
    return group;
}

static cop_node add_number(cop_node parent, const char *name, float font_size, cop_color color) {
    return cop_label_create(parent, &(cop_label_def){.font_size = font_size, .color = color, .name = name});
}

static void add_task(play *self, cop_node panel) {
    self->moves = add_number(add_group(panel, TEXT_MOVES), "moves", 76, WHITE);
    cop_node row = cop_row_create(add_group(panel, TEXT_GOALS), &(cop_layout_def){.gap = 6});
    const goal *goals = levels[self->index].goals;
    for (int i = 0; i < MAX_GOALS && goals[i].kind != NOTHING; i++) {
        cop_node column = cop_column_create(row, &(cop_layout_def){.gap = COP_UI_NONE});
        goal_view *view = &self->goals[i];
        view->icon = piece_create(column, (piece){goals[i].kind, NO_POWER}, (cop_vec2){0});
        cop_node_set_size(view->icon, (cop_vec2){60, 60});
        view->count = add_number(column, "needs", 30, WHITE);
        view->tick = picture_create(view->icon, "tick", (cop_vec2){0, 52}, 0.85f);
    }
}

/* The bar runs to the score for three stars, and has a star at the score for each. The first needs only a win. */
static void add_score(play *self, cop_node panel, bool mirrored) {
    const float length = 160;
    const level *plan = &levels[self->index];
    cop_node group = add_group(panel, TEXT_SCORE);
    self->score = add_number(group, "score", 46, GOLD);
    self->bar = cop_progress_bar_create(group, &(cop_progress_bar_def){.size = {length, 20}});
    const float parts[MAX_STARS] = {0, (float)plan->two_stars / (float)plan->three_stars, 1};
    for (int i = 0; i < MAX_STARS; i++) {
        self->stars[i] = picture_create(self->bar, "no_star",
                                        (cop_vec2){(parts[i] - 0.5f) * (mirrored ? -length : length), -1}, 0.32f);
    }
}

static void compose(cop_node page, stage_shape shape) {
    play *self = cop_node_state(cop_node_scene(page));
    cop_engine engine = cop_node_engine(page);
    cop_node_set_position(self->grid, stage_place(shape, (cop_vec2){0}, (cop_vec2){0, 24}));

    cop_layout_def side = {.gap = 12, .size.x = shape.tall ? 664 : 250};
    side.position = stage_place(shape, (cop_vec2){-480, -332}, (cop_vec2){0, -614});
    side.anchor = COP_ANCHOR_TOP;
    cop_node first = cop_column_create(page, &side);
    side.position = stage_place(shape, (cop_vec2){480, -332}, (cop_vec2){0, 378});
    cop_node second = cop_column_create(page, &side);

    const cop_panel_def box = {.padding = shape.tall ? 28 : 20,
                               .align = shape.tall ? COP_PLACE_START : COP_PLACE_CENTER,
                               .horizontal = shape.tall,
                               .justify = COP_PLACE_STRETCH};
    const char *name = text_of(engine, (text_id)(TEXT_LEVEL_1 + self->index));
    banner_create(first, name, (cop_vec2){0}, shape.tall ? 48 : 33, WHITE);
    cop_node panel = cop_panel_create(first, &box);
    add_task(self, panel);
    add_score(self, panel, shape.mirrored);

    cop_node buttons = cop_row_create(second, NULL);
    cop_button_create(
        buttons,
        &(cop_button_def){
            .text = text_of(engine, TEXT_HINT), .on_press = press_hint, .user = self, .name = "hint", .grow = 1});
    cop_button_create(buttons, &(cop_button_def){.icon = {.sheet_file = SHEET, .frame = "pause"},
                                                 .on_press = press_pause,
                                                 .user = self,
                                                 .size.x = 90,
                                                 .name = "pause"});
    cop_text_block_create(cop_panel_create(second, &(cop_panel_def){.padding = 18}),
                          &(cop_text_block_def){.text = text_of(engine, (text_id)(TEXT_TIP_1 + self->index)),
                                                .role = shape.tall ? COP_TEXT_ROLE_BODY : COP_TEXT_ROLE_NOTE,
                                                .align = COP_ALIGN_CENTER});
    show_numbers(self);
}

cop_node play_create(cop_engine engine, int index) {
    cop_node scene = sea_scene_create(engine, (float)index / (LEVELS - 1));
    play *self = cop_node_add_state(scene, sizeof *self, NULL);
    self->index = index;
    self->stage = stage_create(scene, compose);
    self->grid = grid_create(self->stage, &levels[index], false);
    self->hand = hand_create(self->grid);
    cop_listen(scene, &(cop_listener_def){COP_EVENT_CUSTOM, GRID_SWAPPED, keep_any_win, self});
    cop_listen(scene, &(cop_listener_def){COP_EVENT_CUSTOM, GRID_SCORED, score, self});
    cop_listen(scene, &(cop_listener_def){COP_EVENT_CUSTOM, GRID_GATHERED, gather, self});
    cop_listen(scene, &(cop_listener_def){COP_EVENT_CUSTOM, GRID_ENDED, end, self});
    cop_listen(scene, &(cop_listener_def){COP_EVENT_LIFECYCLE, .fn = pause_if_away, .user = self});
    cop_control_listen(scene, &(cop_control_listener_def){"pause", press_pause, .user = self});
    return scene;
}
