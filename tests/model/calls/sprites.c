/* Calls on textures, sprites, nine-slices, sheets and animations. */
#include "table.h"

cop_frame any_frame(void) {
    cop_frame frame = {.source = rare_area(), .length = RARE(number(0.5f, 2))};
    do {
        switch (between(0, 6)) {
        case 0: frame.frame = RARE(frame_name()); break;
        case 1:
        case 2: frame.image = path_of(COP_FILE_IMAGE); break;
        case 3: frame.texture = PICK(cop_texture, TEXTURE); break;
        case 4: frame.sheet = PICK(cop_sheet, SHEET); break;
        default: frame.sheet_file = path_of(COP_FILE_SHEET); break;
        }
    } while (odd());
    frame.frame = frame.sheet.id || frame.sheet_file ? RARE(frame_name()) : frame.frame;
    return frame;
}

const cop_sprite_def *sprite_def(void) {
    cop_frame picture = any_frame();
    cop_sprite_def def = {
        ANCHORED,
        BLENDED,
        PICTURED(picture),
        .source = picture.source,
        .size = rare_vector(1, 50),
        .flip_x = one_in(4),
        .flip_y = one_in(4),
        .animation = picture.sheet_file || odd() ? RARE(animation_name()) : NULL,
    };
    return COPY_OF_DEF(def);
}

static cop_insets insets(void) {
    return coin() ? (cop_insets){0} : (cop_insets){number(0, 2), number(0, 2), number(0, 2), number(0, 2)};
}

const cop_nine_slice_def *nine_slice_def(void) {
    cop_frame picture = any_frame();
    cop_nine_slice_def def = {
        ANCHORED,
        BLENDED,
        PICTURED(picture),
        .source = picture.source,
        .insets = insets(),
        .fill = ENUM(COP_SLICE_TILE_WHOLE),
        .border_scale = RARE(number(0.5f, 3)),
        .hollow = one_in(4),
        .size = coin() ? extent() : (cop_vec2){0, 0},
        .flip_x = one_in(4),
        .flip_y = one_in(4),
    };
    return COPY_OF_DEF(def);
}

static void make_texture(void) {
    cop_texture_def def = {
        .filter = ENUM(COP_FILTER_NEAREST), .no_atlas = one_in(4), .mipmaps = one_in(4), .repeat = one_in(4)};
    def.image = coin() ? path_of(COP_FILE_IMAGE) : NULL;
    if (!def.image || odd()) {
        def.width = side(one_in(20) ? 600 : 20);
        def.height = side(20);
        bool valid = def.width > 0 && def.width <= 600 && def.height > 0 && def.height <= 20;
        def.pixels = ROOM(cop_color, valid ? (size_t)def.width * (size_t)def.height : 1);
    }
    keep(TEXTURE, cop_texture_create(any_engine(), def_or_null(&def)).id);
}

static void on_play_frame(cop_node sprite, int32_t place, void *user) {
    SEE(place);
    react(user, sprite);
}

static void play_animation(void) {
    cop_node sprite = node_of(SPRITE);
    const cop_sprite_play_def *def =
        DEF(cop_sprite_play_def, .animation = coin() ? animation_name() : NULL,
            .sheet_file = coin() ? path_of(COP_FILE_SHEET) : NULL, .sheet = {SELDOM(pick(SHEET))},
            .given_speed = optional(number(0, 20)), .loops = integer(-1, 3),
            .order = ENUM(COP_PLAY_ORDER_PING_PONG_REVERSE), .restart = coin(), .on_frame = FN(on_play_frame),
            .on_loop = FN(on_node), .on_finish = FN(on_node), OWNED(sprite));
    SEE(cop_sprite_play_with(sprite, def));
}

static void read_insets(void) {
    cop_insets value = cop_nine_slice_insets(node_of(NINE_SLICE));
    see_floats(&value, sizeof value);
}

const cop_frame *lent_frame(void) {
    cop_frame frame = any_frame();
    return COPY_OF_DEF(frame);
}

void call_sprites(void) {
    KEEP(2, TEXTURE, cop_texture_load, any_engine(), path_of(COP_FILE_IMAGE));
    TRY_FOR(3, TEXTURE, make_texture);
    DO(3, cop_texture_release, PICK(cop_texture, TEXTURE));
    GET(1, cop_texture_is_alive, PICK(cop_texture, TEXTURE));
    GET(1, cop_texture_size, PICK(cop_texture, TEXTURE));
    MAKE(10, SPRITE, cop_sprite_create, sprite_def());
    MAKE(3, NODE, cop_rectangle_create, DEF(cop_rectangle_def, ANCHORED, BLENDED, .size = extent()));
    GET(3, cop_sprite_set_frame, node_of(SPRITE), lent_frame());
    GET(1, cop_sprite_frame_name, node_of(SPRITE));
    GET(1, cop_sprite_source, node_of(SPRITE));
    DO(1, cop_sprite_set_flip, node_of(SPRITE), coin(), coin());
    GET(1, cop_sprite_is_flipped_x, node_of(SPRITE));
    GET(1, cop_sprite_is_flipped_y, node_of(SPRITE));
    GET(2, cop_sprite_play, node_of(SPRITE), animation_name());
    TRY(6, play_animation);
    DO(1, cop_sprite_stop, node_of(SPRITE));
    DO(1, cop_sprite_set_paused, node_of(SPRITE), one_in(3));
    DO(1, cop_sprite_set_speed, node_of(SPRITE), number(0, 20));
    GET(1, cop_sprite_speed, node_of(SPRITE));
    GET(1, cop_sprite_is_paused, node_of(SPRITE));
    SHOWS(1, see_frame, cop_sprite_frame, node_of(SPRITE));
    GET(1, cop_sprite_seek, node_of(SPRITE), integer(0, 2));
    GET(1, cop_sprite_is_playing, node_of(SPRITE));
    GET(1, cop_sprite_animation, node_of(SPRITE));
    GET(1, cop_sprite_animation_index, node_of(SPRITE));
    MAKE(2, NINE_SLICE, cop_nine_slice_create, nine_slice_def());
    GET(1, cop_nine_slice_set_frame, node_of(NINE_SLICE), lent_frame());
    GET(1, cop_nine_slice_set_insets, node_of(NINE_SLICE), insets());
    TRY(1, read_insets);
    DO(1, cop_nine_slice_set_flip, node_of(NINE_SLICE), coin(), coin());
    GET(1, cop_nine_slice_is_flipped_x, node_of(NINE_SLICE));
    GET(1, cop_nine_slice_is_flipped_y, node_of(NINE_SLICE));
    SHOWS(1, see_frame, cop_nine_slice_frame, node_of(NINE_SLICE));
}

static cop_vec2 whole_units(int32_t low, int32_t high) {
    return odd() ? vector(0, 4) : (cop_vec2){(float)between(low, high), (float)between(low, high)};
}

static void make_sheet(void) {
    cop_sheet_def def = {.file = RARE(path_of(COP_FILE_SHEET)), .animations = SELDOM(path_of(COP_FILE_SHEET))};
    if (!def.file || odd()) {
        def.image = path_of(COP_FILE_IMAGE);
        def.cell_size = coin() ? whole_units(1, 4) : (cop_vec2){0, 0};
        def.columns = integer(0, 2);
        def.rows = integer(0, 2);
        def.margin = whole_units(0, one_in(4));
        def.spacing = whole_units(0, one_in(4));
        def.frame_count = RARE(integer(0, 3));
    }
    const char *const layers[] = {word("ink|group/top|absent"), odd() ? NULL : "back"};
    if (def.file && coin()) {
        def.file = odd() ? def.file : "indexed.aseprite";
        def.only_layers = def.hidden_layers = odd() ? NULL : layers;
        def.only_layer_count = between(odd() ? -1 : 0, 2);
        def.hidden_layer_count = between(0, 1);
    }
    keep(SHEET, cop_sheet_create(any_engine(), def_or_null(&def)).id);
}

static void add_animation(void) {
    const char *const frames[] = {frame_name(), frame_name()};
    bool by_names = one_in(3);
    const cop_animation_def *def = DEF(
        cop_animation_def, .name = animation_name(), .prefix = RARE(word("|green")), .frames = by_names ? frames : NULL,
        .first = RARE(integer(0, 2)), .frame_count = by_names ? between(-1, 2) : RARE(integer(0, 3)),
        .frame_rate = RARE(number(1, 100)), .order = ENUM(COP_PLAY_ORDER_PING_PONG_REVERSE), .loops = integer(-1, 2));
    SEE(cop_sheet_add_animation(PICK(cop_sheet, SHEET), def));
}

static void describe_sheet(void) {
    cop_sheet sheet = PICK(cop_sheet, SHEET);
    SEE(cop_sheet_describe(sheet).format);
    SEE(cop_sheet_page_at(sheet, integer(0, 0)).image);
    SEE(cop_sheet_frame_at(sheet, integer(0, 2)).name);
    SEE(cop_sheet_frame_at(sheet, integer(0, 0)).pivot);
    SEE(cop_sheet_slice_at(sheet, integer(0, 0)).name);
    cop_sheet_animation animation = cop_sheet_animation_at(sheet, integer(0, 1));
    see_floats(animation.durations, (size_t)animation.frame_count * sizeof(float));
}

void call_sheets(void) {
    KEEP(2, SHEET, cop_sheet_load, any_engine(), path_of(COP_FILE_SHEET));
    TRY_FOR(2, SHEET, make_sheet);
    DO(2, cop_sheet_release, PICK(cop_sheet, SHEET));
    GET(1, cop_sheet_is_alive, PICK(cop_sheet, SHEET));
    KEEP(1, TEXTURE, cop_sheet_texture, PICK(cop_sheet, SHEET), RARE(frame_name()));
    TRY(4, add_animation);
    TRY(1, describe_sheet);
    GET(1, cop_sheet_find_frame, PICK(cop_sheet, SHEET), frame_name());
    GET(1, cop_sheet_find_animation, PICK(cop_sheet, SHEET), animation_name());
    GET(1, cop_sheet_find_slice, PICK(cop_sheet, SHEET), frame_name(), integer(0, 2));
}
