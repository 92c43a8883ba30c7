/* The selected node: its properties, its running actions and its tasks. */
#include "base/format.h"
#include "inspector/parts.h"
#include "motion/actions.h"
#include "scene/camera.h"
#include "scene/style.h"
#include "scene/transform.h"

enum {
    VALUE_COLUMN = 96,
    TITLE_HEIGHT = COP_ROW_HEIGHT + 6,
    STEP_INDENT = 12,
    MOST_STEP_INDENTS = 6,
    METER_WIDTH = 56
};

typedef struct page {
    cop_inspector *self;
    cop_inspector_brush *brush;
    const cop_pane_scroller *scroller;
    uint32_t lines;
    cop_text_room room; /* Of the latest line. */
} page;

/* Returns whether the line shows. */
static bool next_line(page *out) {
    const cop_pane_scroller *scroller = out->scroller;
    uint32_t place = out->lines++ - scroller->first;
    out->room = cop_inspector_row(scroller->area, scroller->area.y + (float)place * COP_ROW_HEIGHT);
    /* The log has room for all of it. */
    return place <= scroller->room || out->brush->logging;
}

COP_PRINTF(3, 4) static void add_line(page *out, const char *name, const char *format, ...) {
    if (!next_line(out)) {
        return;
    }
    char value[COP_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    cop_vformat(value, sizeof value, format, arguments);
    va_end(arguments);
    float column = out->room.left + VALUE_COLUMN;
    cop_paint_text(out->brush, &out->room, COP_INK_DIM, "%s", name);
    out->room.left = fmaxf(out->room.left, column);
    cop_paint_text(out->brush, &out->room, COP_INK_TEXT, "%s", value);
}

static void add_heading(page *out, const char *name) {
    if (next_line(out)) {
        cop_text_room *room = &out->room;
        cop_paint_text(out->brush, room, COP_INK_BLUE, "%s", name);
        cop_paint_box(out->brush, (cop_rect){room->left, room->y + 9, room->right - room->left, 1}, COP_INK_RULE);
    }
}

/* To two places, and with no minus before a zero. */
static double tidy(float value) {
    return round((double)value * 100) / 100 + 0.0;
}

static void add_pair(page *out, const char *name, cop_vec2 value) {
    add_line(out, name, "%.9g, %.9g", tidy(value.x), tidy(value.y));
}

static void add_color(page *out, const char *name, cop_color color) {
    add_line(out, name, "%d, %d, %d", color.r, color.g, color.b);
    if (out->lines - 1 - out->scroller->first <= out->scroller->room) {
        cop_paint_box(out->brush, (cop_rect){out->room.left, out->room.y + 4, 10, 10}, cop_ink_faded(color, 255));
    }
}

static void add_state(page *out, cop_spot spot) {
    add_line(out, "state", "%s%s%s%s%s%s%s", cop_spot_stage(spot) == COP_STAGE_OUT ? "not running" : "running",
             cop_spot_flags(spot) & COP_FLAG_HIDDEN ? ", hidden" : "",
             cop_spot_flags(spot) & COP_FLAG_DISABLED ? ", disabled" : "",
             cop_spot_state(spot) & (COP_STATE_PAUSED | COP_STATE_FROZEN) ? ", paused" : "",
             cop_spot_state(spot) & COP_STATE_REAL_TIME ? ", real time" : "",
             cop_spot_state(spot) & COP_STATE_DEAF ? ", no input" : "",
             cop_spot_flags(spot) & COP_FLAG_INTERPOLATED ? ", interpolated" : "");
}

static void add_placement(page *out, cop_spot spot) {
    cop_vec2 position = cop_spot_position(spot);
    cop_transform world = cop_spot_world_transform(spot, false);
    add_pair(out, "position", position);
    if (world.tx != position.x || world.ty != position.y) {
        add_pair(out, "in the world", (cop_vec2){world.tx, world.ty});
    }
    add_line(out, "rotation", "%.9g", tidy(cop_spot_rotation(spot)));
    add_pair(out, "scale", cop_spot_scale(spot));
    if (cop_spot_flags(spot) & COP_FLAG_SKEWED) {
        add_pair(out, "skew", cop_spot_skew(spot));
    }
    add_line(out, "size", "%.9g x %.9g", tidy(cop_spot_size(spot).x), tidy(cop_spot_size(spot).y));
    add_pair(out, "anchor", cop_spot_anchor(spot));
    add_line(out, "z", "%d", (int)cop_spot_z(spot));
    if (cop_spot_flags(spot) & COP_FLAG_GLOBAL_Z) {
        add_line(out, "global z", "%g", (double)cop_spot_own_global_z(spot));
    }
    if (cop_spot_flags(spot) & COP_FLAG_CAMERA) {
        const cop_shot *shot = &((const cop_camera *)cop_spot_custom(spot))->shot;
        add_line(out, "looks at", "%.9g, %.9g, zoom %.9g", tidy(shot->center.x), tidy(shot->center.y),
                 tidy(shot->zoom));
    }
}

static void add_looks(page *out, cop_spot spot) {
    const cop_style *style = cop_spot_style(spot);
    char spare[COP_LINE_SIZE];
    add_line(out, "opacity", "%.9g", tidy(cop_spot_opacity(spot)));
    cop_color tint = cop_spot_tint(spot);
    if ((tint.r & tint.g & tint.b) != 255) {
        add_color(out, "tint", tint);
    }
    if (cop_spot_blend(spot) != COP_BLEND_NORMAL) {
        add_line(out, "blend", "%s", cop_blend_name(cop_spot_blend(spot)));
    }
    if (cop_spot_image(spot) && cop_spot_image(spot) != out->self->store->images->white) {
        add_line(out, "texture", "%s", cop_texture_rows_name(out->self, cop_spot_image(spot)->texture, spare));
    }
    if (style && style->layers) {
        add_line(out, "layers", "0x%X", (unsigned)style->layers);
    }
    if (cop_spot_flags(spot) & COP_FLAG_UNLIT) {
        add_line(out, "lit", "no");
    }
    if (style && (style->clips || style->mask.id)) {
        add_line(out, "clipped", "%s", style->mask.id ? "by a mask" : "to its box");
    }
    if (style && (style->shader || style->effect_count > 0)) {
        add_line(out, "shading", "%s%u effect%s", style->shader ? "a shader, " : "", (unsigned)style->effect_count,
                 cop_plural(style->effect_count));
    }
}

static void add_attachments(page *out, cop_spot spot) {
    unsigned listeners = 0;
    for (const cop_listener_data *each = cop_spot_attachment(spot, COP_ATTACHMENT_LISTENERS); each; each = each->next) {
        listeners++;
    }
    if (listeners > 0) {
        add_line(out, "listeners", "%u", listeners);
    }
    bool body = cop_spot_attachment(spot, COP_ATTACHMENT_BODY);
    bool hitbox = cop_spot_attachment(spot, COP_ATTACHMENT_HITBOX);
    if (body || hitbox) {
        add_line(out, "collides", "%s%s%s", body ? "as a body" : "", body && hitbox ? ", " : "",
                 hitbox ? "by a hitbox" : "");
    }
}

static void paint_meter(page *out, cop_ticks done, cop_ticks whole) {
    cop_rect track = {out->room.right - METER_WIDTH, out->room.y + 7, METER_WIDTH, 4};
    cop_paint_box(out->brush, track, COP_INK_RULE);
    track.width *= whole > 0 ? cop_clamp_unit((float)((double)done / (double)whole)) : 1;
    cop_paint_box(out->brush, track, COP_INK_GREEN);
    out->room.right -= METER_WIDTH + COP_PADDING;
}

static const char *name_of(const cop_op *op) {
    static const char *const names[COP_VERB_END] = {
        [COP_VERB_MOVE] = "move",         [COP_VERB_JUMP] = "jump",
        [COP_VERB_BEZIER] = "bezier",     [COP_VERB_SPLINE] = "spline",
        [COP_VERB_ROTATE] = "rotate",     [COP_VERB_SKEW] = "skew",
        [COP_VERB_SCALE] = "scale",       [COP_VERB_TINT] = "tint",
        [COP_VERB_FADE] = "fade",         [COP_VERB_FLASH] = "flash",
        [COP_VERB_BLINK] = "blink",       [COP_VERB_DELAY] = "delay",
        [COP_VERB_ANIMATE] = "animate",   [COP_VERB_TWEEN] = "tween",
        [COP_VERB_FLIP] = "flip",         [COP_VERB_SET_VISIBLE] = "show or hide",
        [COP_VERB_DESTROY] = "destroy",   [COP_VERB_TOGGLE_VISIBLE] = "toggle visible",
        [COP_VERB_CALL] = "call",         [COP_VERB_WAYPOINT] = "waypoint",
        [COP_VERB_SEQUENCE] = "sequence", [COP_VERB_TOGETHER] = "together",
        [COP_VERB_EASED] = "eased",
    };
    if (op->verb == COP_VERB_SEQUENCE && op->sequence.laps != 1) {
        return op->sequence.laps == COP_ENDLESS ? "forever" : "repeat";
    }
    return names[op->verb] ? names[op->verb] : "step";
}

static void paint_arguments(page *out, const cop_op *op, const float *values, cop_color color) {
    const char *how = op->absolute ? "to" : "by";
    if (op->verb == COP_VERB_MOVE || op->verb == COP_VERB_JUMP || op->verb == COP_VERB_BEZIER ||
        op->verb == COP_VERB_SKEW || op->verb == COP_VERB_SCALE) {
        cop_paint_text(out->brush, &out->room, color, "%s %.9g, %.9g", how, tidy(values[0]), tidy(values[1]));
    } else if (op->verb == COP_VERB_ROTATE || op->verb == COP_VERB_FADE) {
        cop_paint_text(out->brush, &out->room, color, "%s %.9g", how, tidy(values[0]));
    } else if (op->verb == COP_VERB_SEQUENCE && op->sequence.laps > 1) {
        cop_paint_text(out->brush, &out->room, color, "%d times", (int)op->sequence.laps);
    }
    if (op->backwards && !cop_op_is_group(op)) {
        cop_paint_text(out->brush, &out->room, color, "backwards");
    }
}

/* It recurses at most MOST_STEP_INDENTS deep. NOLINTNEXTLINE(misc-no-recursion) */
static void add_step(page *out, const cop_run *run, const cop_op *op, int depth) {
    bool is_group = cop_op_is_group(op);
    if (next_line(out)) {
        bool current = !is_group && op->phase == COP_OP_RUNNING;
        cop_color color = current ? COP_INK_GREEN : COP_INK_DIM;
        out->room.left += (float)(depth * STEP_INDENT);
        cop_paint_text(out->brush, &out->room, color, "%s", name_of(op));
        paint_arguments(out, op, cop_run_values(run, op), color);
        if (op->duration > 0 && op->duration < COP_TICKS_NEVER) {
            cop_paint_text_right(out->brush, &out->room, color, "%s%.2f s", current ? "now, " : "",
                                 cop_ticks_to_seconds(op->duration));
        }
    }
    if (is_group && depth < MOST_STEP_INDENTS) {
        for (const cop_op *child = op + 1; child < cop_op_after(op); child = cop_op_after(child)) {
            add_step(out, run, child, depth + 1);
        }
    }
}

static void add_action(page *out, const cop_run *run) {
    cop_ticks elapsed = cop_run_elapsed(out->self->director->actions, run);
    const cop_op *root = run->ops;
    if (next_line(out)) {
        cop_text_room *room = &out->room;
        if (root->duration < COP_TICKS_NEVER) {
            paint_meter(out, elapsed, root->duration);
            cop_paint_text(out->brush, room, COP_INK_TEXT, "%.2f of %.2f s", cop_ticks_to_seconds(elapsed),
                           cop_ticks_to_seconds(root->duration));
        } else {
            cop_paint_text(out->brush, room, COP_INK_TEXT, "%.2f s, endless", cop_ticks_to_seconds(elapsed));
        }
        if (cop_run_tag(run) != 0) {
            cop_paint_text(out->brush, room, COP_INK_DIM, "tag %d", (int)cop_run_tag(run));
        }
        if (run->speed != 1) {
            cop_paint_text(out->brush, room, COP_INK_DIM, "speed %g", (double)run->speed);
        }
        cop_paint_text(out->brush, room, COP_INK_AMBER, "%s", cop_run_is_halted(run) ? "paused" : "");
    }
    /* The sequence that the engine puts around the game's steps is not worth a line. */
    if (root->verb == COP_VERB_SEQUENCE && root->sequence.laps == 1) {
        for (const cop_op *child = root + 1; child < cop_op_after(root); child = cop_op_after(child)) {
            add_step(out, run, child, 1);
        }
    } else {
        add_step(out, run, root, 1);
    }
}

static void add_task(page *out, const cop_task_data *task) {
    static const char *const kinds[COP_TASK_KINDS] = {"fixed update",    "update",       "timer",
                                                      "built-in update", "draw beneath", "draw above"};
    cop_text_room *room = &out->room;
    if (!next_line(out)) {
        return;
    }
    cop_paint_text(out->brush, room, COP_INK_TEXT, "%s", kinds[task->kind]);
    if (task->kind == COP_TASK_TIMER) {
        paint_meter(out, task->waited, task->wait);
        cop_paint_text(out->brush, room, COP_INK_DIM, "in %.2f s", cop_ticks_to_seconds(task->wait - task->waited));
        if (task->calls_left != 1) {
            cop_paint_text(out->brush, room, COP_INK_DIM, "every %.2f s", cop_ticks_to_seconds(task->interval));
        }
        if (task->calls_left > 1) {
            cop_paint_text(out->brush, room, COP_INK_DIM, "%d left", (int)task->calls_left);
        }
    } else if (task->priority != 0) {
        cop_paint_text(out->brush, room, COP_INK_DIM, "priority %d", (int)task->priority);
    }
    cop_paint_text(out->brush, room, COP_INK_DIM, "%s", task->real_time ? "real time" : "");
    cop_paint_text(out->brush, room, COP_INK_AMBER, "%s", task->paused ? "paused" : "");
}

static void add_node(page *out, cop_spot spot) {
    add_placement(out, spot);
    add_looks(out, spot);
    add_state(out, spot);
    add_attachments(out, spot);

    const cop_actor *actor = cop_spot_attachment(spot, COP_ATTACHMENT_ACTIONS);
    const cop_task_data *tasks = cop_spot_attachment(spot, COP_ATTACHMENT_TASKS);
    if (actor && actor->count > 0) {
        add_heading(out, "Actions");
        const cop_actions *actions = out->self->director->actions;
        for (const cop_run *run = cop_run_at(actions, actor->newest); run; run = cop_run_at(actions, run->older)) {
            add_action(out, run);
        }
    }
    if (tasks) {
        add_heading(out, "Tasks");
        for (const cop_task_data *task = tasks; task; task = task->next) {
            add_task(out, task);
        }
    }
}

void cop_details_paint(cop_inspector *self, cop_rect area) {
    cop_pane_scroller *scroller = &self->scrollers[COP_SCROLLER_DETAILS];
    cop_rect title = cop_inspector_cut(&area, TITLE_HEIGHT);
    cop_text_room room = cop_inspector_row(title, title.y + 3);
    cop_spot spot;
    cop_paint_box(&self->brush, title, COP_INK_RAISED);
    if (!cop_store_locate(self->store, self->selected, &spot)) {
        unsigned nodes = self->store->live - COP_BUILT_IN_NODES;
        cop_paint_text(&self->brush, &room, COP_INK_DIM, "%u node%s. %s", nodes, cop_plural(nodes),
                       self->selected.id ? "The selected one is gone." : "Choose one, or pick it in the game.");
        return;
    }
    cop_tree_view_paint_title(self, spot, &room, false);
    cop_inspector_cut(&area, 3);
    page out = {self, &self->brush, scroller};
    cop_scroller_begin(self, scroller, area, scroller->count);
    add_node(&out, spot);
    /* Only now is its length known. If that leaves it scrolled too far, the next paint puts it right. */
    self->changed |= out.lines < scroller->count && scroller->first > 0;
    scroller->count = out.lines;
    cop_scroller_end(self, scroller);
}
