/* The text is the built-in font, on a sheet that is made for the display's own density. */
#include "inspector/brush.h"

#include "base/format.h"
#include "frame/overlay.h"
#include "scene/queue.h"

#define FONT_SIZE 13.0f
#define BASELINE 13.0f
#define WORD_GAP 7.0f
#define KEY_GAP 4.0f

static bool make_sheet(cop_inspector_brush *brush) {
    cop_resource_commands *commands = &brush->list->resources;
    brush->sheet = cop_ascii_sheet_plan(FONT_SIZE * brush->scale);
    cop_resource_command remove = {COP_RESOURCE_DELETE_TEXTURE, COP_OVERLAY_TEXTURE};
    cop_resource_command make = {COP_RESOURCE_MAKE_TEXTURE,
                                 COP_OVERLAY_TEXTURE,
                                 COP_TEXTURE_NEAREST,
                                 {0, 0, brush->sheet.width, brush->sheet.height}};
    return cop_array_push(brush->core, &commands->list, remove) && cop_array_push(brush->core, &commands->list, make) &&
           cop_ascii_sheet_write(brush->core, &brush->sheet, COP_OVERLAY_TEXTURE, commands);
}

void cop_brush_begin(cop_inspector_brush *brush, int32_t width, int32_t height, float scale) {
    cop_draw_list_clear(brush->core, brush->list);
    brush->list->width = width;
    brush->list->height = height;
    brush->scale = scale;
    if (brush->sheet_scale != scale) {
        brush->sheet_scale = make_sheet(brush) ? scale : 0;
    }
    brush->starved = brush->sheet_scale == 0;
}

static void end_line(cop_inspector_brush *brush) {
    if (brush->line[0]) {
        cop_notice(brush->core, "%s", brush->line);
        brush->line[0] = '\0';
    }
}

void cop_brush_end(cop_inspector_brush *brush) {
    end_line(brush);
    brush->logging = false;
}

static cop_rect to_pixels(const cop_inspector_brush *brush, cop_rect box) {
    float x = roundf(box.x * brush->scale);
    float y = roundf(box.y * brush->scale);
    return (cop_rect){x, y, roundf((box.x + box.width) * brush->scale) - x,
                      roundf((box.y + box.height) * brush->scale) - y};
}

void cop_paint_within(cop_inspector_brush *brush, cop_rect area) {
    cop_draw_list *list = brush->list;
    cop_rect pixels = to_pixels(brush, area);
    cop_pixel_rect clip = {(int32_t)pixels.x, (int32_t)pixels.y, (int32_t)pixels.width, (int32_t)pixels.height};
    cop_pass pass = {
        .view = COP_IDENTITY,
        .clip = cop_pixel_rect_intersection(clip, (cop_pixel_rect){0, 0, list->width, list->height}),
        .first_batch = list->batches.count,
    };
    brush->starved = brush->starved || !cop_array_push(brush->core, &list->passes, pass);
}

static void add_quad(cop_inspector_brush *brush, cop_instance quad, uint32_t texture, cop_pixel_rect texels,
                     cop_color color) {
    cop_draw_list *list = brush->list;
    brush->starved = brush->starved || !cop_array_reserve(brush->core, &list->instances, list->instances.count + 1) ||
                     !cop_array_reserve(brush->core, &list->batches, list->batches.count + 1);
    if (brush->starved) {
        return;
    }
    cop_pass *pass = &list->passes.items[list->passes.count - 1];
    cop_material material = cop_material_make(texture, COP_BLEND_NORMAL);
    if (pass->batch_count == 0 || list->batches.items[list->batches.count - 1].material != material) {
        list->batches.items[list->batches.count++] =
            (cop_batch){material, .first = list->instances.count, .transform = COP_IDENTITY, .color = COP_WHITE};
        pass->batch_count++;
    }
    quad.look = (cop_look){(uint16_t)texels.x, (uint16_t)texels.y, (uint16_t)(texels.x + texels.width),
                           (uint16_t)(texels.y + texels.height), cop_color_premultiply(color)};
    list->instances.items[list->instances.count++] = quad;
    list->batches.items[list->batches.count - 1].count++;
}

static void add_solid(cop_inspector_brush *brush, cop_instance quad, cop_color color) {
    add_quad(brush, quad, COP_OVERLAY_TEXTURE, (cop_pixel_rect){1, 1, 1, 1}, color);
}

static cop_instance upright(cop_rect pixels) {
    return (cop_instance){{pixels.width, 0}, {0, pixels.height}, {pixels.x, pixels.y}};
}

void cop_paint_box(cop_inspector_brush *brush, cop_rect box, cop_color color) {
    cop_rect pixels = to_pixels(brush, box);
    if (pixels.width > 0 && pixels.height > 0) {
        add_solid(brush, upright(pixels), color);
    }
}

void cop_paint_line(cop_inspector_brush *brush, cop_vec2 from, cop_vec2 to, float width, cop_color color) {
    cop_vec2 along = cop_vec2_scale(cop_vec2_subtract(to, from), brush->scale);
    float length = cop_vec2_length(along);
    if (length > 0 && isfinite(length)) {
        cop_vec2 ahead = cop_vec2_scale(along, roundf(width * brush->scale) / length);
        cop_vec2 aside = {-ahead.y, ahead.x};
        cop_vec2 origin =
            cop_vec2_subtract(cop_vec2_scale(from, brush->scale), cop_vec2_scale(cop_vec2_add(ahead, aside), 0.5f));
        add_solid(brush, (cop_instance){cop_vec2_add(along, ahead), aside, origin}, color);
    }
}

void cop_paint_outline(cop_inspector_brush *brush, const cop_instance *quad, float width, cop_color color) {
    cop_vec2 right = cop_vec2_add(quad->origin, quad->across);
    cop_vec2 corners[] = {quad->origin, right, cop_vec2_add(right, quad->down), cop_vec2_add(quad->origin, quad->down)};
    for (size_t i = 0; i < 4; i++) {
        cop_paint_line(brush, corners[i], corners[(i + 1) % 4], width, color);
    }
}

void cop_paint_arrow(cop_inspector_brush *brush, cop_vec2 middle, float length, cop_arrow_way way, cop_color color) {
    int layers = (int)roundf(length * brush->scale);
    float x = roundf(middle.x * brush->scale);
    float y = roundf(middle.y * brush->scale);
    for (int layer = 0; layer < layers; layer++) {
        float half = (float)(way == COP_ARROW_LEFT || way == COP_ARROW_UP ? layer + 1 : layers - layer);
        float along = (float)layer - floorf((float)layers / 2);
        cop_rect strip = way >= COP_ARROW_UP ? (cop_rect){x - half, y + along, 2 * half - 1, 1}
                                             : (cop_rect){x + along, y - half, 1, 2 * half - 1};
        add_solid(brush, upright(strip), color);
    }
}

void cop_paint_texture(cop_inspector_brush *brush, cop_rect box, uint32_t texture, int32_t width, int32_t height) {
    add_quad(brush, upright(to_pixels(brush, box)), texture, (cop_pixel_rect){0, 0, width, height}, COP_WHITE);
}

float cop_brush_measure(const cop_inspector_brush *brush, const char *text) {
    return cop_ascii_sheet_measure(&brush->sheet, text) / brush->scale;
}

/* Goes as far as fits before `limit`, and returns where it stopped. */
static float add_glyphs(cop_inspector_brush *brush, cop_vec2 corner, float limit, cop_color color, const char *text) {
    const cop_ascii_sheet *sheet = &brush->sheet;
    float x = roundf(corner.x * brush->scale);
    float y = roundf((corner.y + BASELINE) * brush->scale) - sheet->origin.y;
    float side = (float)sheet->cell;
    while (*text) {
        uint32_t cell = cop_ascii_sheet_next(&text);
        if (x + sheet->advances[cell] > limit * brush->scale + 1) {
            break;
        }
        if (cell != COP_ASCII_SPACE) {
            add_quad(brush, upright((cop_rect){x - sheet->origin.x, y, side, side}), COP_OVERLAY_TEXTURE,
                     cop_ascii_sheet_cell(sheet, cell), color);
        }
        x += sheet->advances[cell];
    }
    return x / brush->scale;
}

static void log_text(cop_inspector_brush *brush, float y, const char *text) {
    if (y != brush->line_y) {
        end_line(brush);
    }
    size_t used = strlen(brush->line);
    brush->line_y = y;
    cop_format(brush->line + used, sizeof brush->line - used, "%s%s", used ? "  " : "", text);
    for (char *each = brush->line + used; *each; each++) {
        if ((uint8_t)*each < ' ') {
            *each = ' ';
        }
    }
}

COP_PRINTF(5, 0)
static void add_text(cop_inspector_brush *brush, cop_text_room *room, bool at_right, cop_color color,
                     const char *format, va_list arguments) {
    char text[COP_LINE_SIZE];
    if (cop_vformat(text, sizeof text, format, arguments) <= 0) {
        return;
    }
    if (brush->logging) {
        log_text(brush, room->y, text);
    }
    float width = cop_brush_measure(brush, text);
    if (width > room->right - room->left) {
        float limit = room->right - cop_brush_measure(brush, "...");
        float end = add_glyphs(brush, (cop_vec2){room->left, room->y}, limit, color, text);
        add_glyphs(brush, (cop_vec2){end, room->y}, room->right, color, "...");
        room->left = room->right;
    } else if (at_right) {
        add_glyphs(brush, (cop_vec2){room->right - width, room->y}, room->right, color, text);
        room->right -= width + WORD_GAP;
    } else {
        room->left = add_glyphs(brush, (cop_vec2){room->left, room->y}, room->right, color, text) + WORD_GAP;
    }
}

void cop_paint_text(cop_inspector_brush *brush, cop_text_room *room, cop_color color, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_text(brush, room, false, color, format, arguments);
    va_end(arguments);
}

void cop_paint_text_right(cop_inspector_brush *brush, cop_text_room *room, cop_color color, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_text(brush, room, true, color, format, arguments);
    va_end(arguments);
}

void cop_paint_label(cop_inspector_brush *brush, cop_rect box, cop_color color, const char *label) {
    float margin = fmaxf((box.width - cop_brush_measure(brush, label)) / 2, 0);
    cop_text_room room = {box.x + margin, box.x + box.width, box.y + (box.height - COP_ROW_HEIGHT) / 2};
    cop_paint_text(brush, &room, color, "%s", label);
}

static float measure_key(const cop_inspector_brush *brush, const char *const *pair) {
    return cop_brush_measure(brush, pair[0]) + KEY_GAP + cop_brush_measure(brush, pair[1]);
}

void cop_paint_keys(cop_inspector_brush *brush, cop_text_room *room, cop_color color, const char *const *keys) {
    for (; *keys && measure_key(brush, keys) <= room->right - room->left; keys += 2) {
        cop_paint_text(brush, room, color, "%s", keys[0]);
        room->left -= WORD_GAP - KEY_GAP;
        cop_paint_text(brush, room, COP_INK_DIM, "%s", keys[1]);
    }
}

float cop_brush_measure_keys(const cop_inspector_brush *brush, const char *const *keys) {
    float width = 0;
    for (; *keys; keys += 2) {
        width += measure_key(brush, keys) + (keys[2] ? WORD_GAP : 0);
    }
    return width;
}
