/* Calls on lights and shadow casters. */
#include "table.h"

static const cop_light_def *light_def(void) {
    cop_light_type type = ENUM(COP_LIGHT_TEXTURED);
    cop_frame picture = type == COP_LIGHT_TEXTURED || odd() ? any_frame() : (cop_frame){0};
    cop_light_def def = {
        ORDERED,
        PICTURED(picture),
        .source = picture.source,
        .type = type,
        .position = PLACE.position,
        .scale = PLACE.scale,
        .rotation = RARE(angle()),
        .color = rare_color(),
        .given_intensity = {number(0, 3), coin()},
        .radius = RARE(length()),
        .falloff = RARE(number(0, 4)),
        .cone = RARE(number(0, 360)),
        .cone_fade = RARE(share()),
        .height = RARE(length()),
        .layer_mask = RARE((uint32_t)between(0, 7)),
        .no_shadows = one_in(4),
        .shadow_softness = RARE(number(0, 9)),
        .shadow_length = RARE(length()),
        .size = rare_vector(0, 99),
        .anchor = RARE(ENUM(COP_ANCHOR_BOTTOM_RIGHT)),
    };
    return COPY_OF_DEF(def);
}

static const cop_shadow_caster_def *caster_def(void) {
    cop_shadow_caster_def def = {
        .type = coin() ? COP_SHADOW_CASTER_AUTO : ENUM(COP_SHADOW_CASTER_HITBOX),
        .offset = rare_vector(-9, 9),
        .closed = coin(),
        .tiles = RARE(ENUM(COP_TILE_COLLISION_WHOLE)),
        .includes_one_way = coin(),
        .shades_itself = coin(),
    };
    if (def.type == COP_SHADOW_CASTER_POLYGON || def.type == COP_SHADOW_CASTER_POLYLINE || odd()) {
        def.point_count = (size_t)between(2, 9);
        def.points = points(def.point_count);
    } else if (one_in(3)) {
        def.size = extent();
        def.radius = RARE(length());
    }
    return COPY_OF_DEF(def);
}

static void add_caster(void) {
    cop_node node = one_in(3) ? node_of(LAYER) : any_node();
    SEE(cop_shadow_caster_add(node, caster_def()));
}

void call_lights(void) {
    MAKE(4, LIGHT, cop_light_create, light_def());
    GET(1, cop_light_type_of, node_of(LIGHT));
    DO(1, cop_light_set_intensity, node_of(LIGHT), number(0, 3));
    GET(1, cop_light_intensity, node_of(LIGHT));
    DO(1, cop_light_set_radius, node_of(LIGHT), length());
    GET(1, cop_light_radius, node_of(LIGHT));
    DO(1, cop_light_set_falloff, node_of(LIGHT), number(0, 4));
    GET(1, cop_light_falloff, node_of(LIGHT));
    DO(1, cop_light_set_cone, node_of(LIGHT), number(0, 360));
    GET(1, cop_light_cone, node_of(LIGHT));
    DO(1, cop_light_set_cone_fade, node_of(LIGHT), share());
    GET(1, cop_light_cone_fade, node_of(LIGHT));
    DO(1, cop_light_set_height, node_of(LIGHT), length());
    GET(1, cop_light_height, node_of(LIGHT));
    DO(1, cop_light_set_layer_mask, node_of(LIGHT), (uint32_t)between(0, 7));
    GET(1, cop_light_layer_mask, node_of(LIGHT));
    DO(1, cop_light_set_shadow_softness, node_of(LIGHT), number(0, 9));
    GET(1, cop_light_shadow_softness, node_of(LIGHT));
    DO(1, cop_light_set_shadow_length, node_of(LIGHT), length());
    GET(1, cop_light_shadow_length, node_of(LIGHT));
    DO(1, cop_light_set_shadows, node_of(LIGHT), coin());
    GET(1, cop_light_has_shadows, node_of(LIGHT));
    GET(1, cop_light_set_frame, node_of(LIGHT), lent_frame());
    SHOWS(1, see_frame, cop_light_frame, node_of(LIGHT));
    DO(2, cop_node_set_lit, any_node(), coin());
    GET(1, cop_node_is_lit, any_node());
    TRY(8, add_caster);
    DO(1, cop_shadow_caster_remove, any_node());
    GET(1, cop_node_has_shadow_caster, any_node());
}
