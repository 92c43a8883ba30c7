/* Reads one attachment: its vertices, with or without weights, and what its type has besides. */
#include "base/numbers.h"
#include "base/scan.h"
#include "formats/spine/parser.h"

/* A weighted vertex is a count, and then a bone, an x, a y and a weight that many times. */
enum { NUMBERS_IN_WEIGHT = 4 };

static bool is_index(double number, uint32_t count) {
    return number >= 0 && number < count && number == (uint32_t)number;
}

static bool read_positions(cop_spine_parser *self, cop_spine_numbers numbers, cop_spine_attachment *attachment) {
    cop_vec2 *positions = cop_reading_keep(self->reading, attachment->vertex_count, sizeof *positions);
    for (size_t i = 0; positions && i < attachment->vertex_count; i++) {
        positions[i] = (cop_vec2){(float)numbers.items[2 * i], 0 - (float)numbers.items[2 * i + 1]};
    }
    attachment->positions = positions;
    return true;
}

/* False if the numbers are not those of that many weighted vertices. */
static bool read_weights(cop_spine_parser *self, cop_spine_numbers numbers, uint32_t index) {
    cop_spine_attachment *attachment = &self->data->attachments[index];
    size_t room = (numbers.count - COP_MIN(numbers.count, attachment->vertex_count)) / NUMBERS_IN_WEIGHT;
    cop_spine_weight *weights = cop_reading_keep(self->reading, room, sizeof *weights);
    uint16_t *bones = cop_reading_keep(self->reading, COP_MIN(room, self->data->bone_count), sizeof *bones);
    if (self->reading->failed) {
        return false;
    }
    attachment->weights = weights;
    attachment->bones = bones;
    uint32_t at = 0;
    for (uint32_t vertex = 0; vertex < attachment->vertex_count; vertex++) {
        uint32_t left = (uint32_t)room - attachment->weight_count;
        if (left == 0 || !is_index(numbers.items[at] - 1, left)) {
            return false;
        }
        for (uint32_t count = (uint32_t)numbers.items[at++]; count > 0; count--, at += NUMBERS_IN_WEIGHT) {
            const double *item = &numbers.items[at];
            if (!is_index(item[0], self->data->bone_count)) {
                return false;
            }
            uint16_t bone = (uint16_t)item[0];
            weights[attachment->weight_count++] =
                (cop_spine_weight){{(float)item[1], 0 - (float)item[2]}, (float)item[3], bone, count == 1};
            if (self->last_users[bone] != index + 1) {
                self->last_users[bone] = index + 1;
                bones[attachment->bone_count++] = bone;
            }
        }
    }
    return at == numbers.count;
}

static void read_vertices(cop_spine_parser *self, uint32_t index, uint32_t count) {
    cop_spine_attachment *attachment = &self->data->attachments[index];
    const cop_value *list = cop_value_require(self->sources[index], "vertices");
    cop_spine_numbers numbers = cop_spine_number_list(list);
    if (count > COP_MAX_SPINE_VERTICES) {
        cop_value_fail(list, "\"%.80s\" has more than the limit of %d vertices", attachment->name,
                       COP_MAX_SPINE_VERTICES);
        return;
    }
    attachment->vertex_count = count;
    if (!(numbers.count == 2 * count ? read_positions(self, numbers, attachment)
                                     : read_weights(self, numbers, index))) {
        cop_value_fail(list, "the vertices of \"%.80s\" are neither %u positions, nor %u lists of bones and weights",
                       attachment->name, count, count);
    }
}

static void read_polygon(cop_spine_parser *self, uint32_t index) {
    const cop_value *count = cop_value_require(self->sources[index], "vertexCount");
    read_vertices(self, index, (uint32_t)cop_value_integer(count, 0, INT32_MAX, 0));
}

static void read_mesh(cop_spine_parser *self, uint32_t index) {
    cop_spine_attachment *mesh = &self->data->attachments[index];
    const cop_value *value = self->sources[index];
    cop_spine_numbers pairs = cop_spine_number_list(cop_value_require(value, "uvs"));
    cop_spine_numbers corners = cop_spine_number_list(cop_value_require(value, "triangles"));
    if (pairs.count % 2 != 0 || corners.count % 3 != 0) {
        cop_value_fail(value, "the mesh \"%.80s\" should have its \"uvs\" in twos and its \"triangles\" in threes",
                       mesh->name);
    }
    read_vertices(self, index, pairs.count / 2);
    cop_vec2 *uvs = cop_reading_keep(self->reading, mesh->vertex_count, sizeof *uvs);
    uint16_t *indices = cop_reading_keep(self->reading, corners.count, sizeof *indices);
    if (self->reading->failed) {
        return;
    }
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        uvs[i] = (cop_vec2){(float)pairs.items[2 * i], (float)pairs.items[2 * i + 1]};
    }
    for (uint32_t i = 0; i < corners.count; i++) {
        if (!is_index(corners.items[i], mesh->vertex_count)) {
            cop_value_fail(cop_value_get(value, "triangles"), "a triangle of \"%.80s\" has the vertex %g, of %u in all",
                           mesh->name, corners.items[i], mesh->vertex_count);
            return;
        }
        indices[i] = (uint16_t)corners.items[i];
    }
    mesh->uvs = uvs;
    mesh->indices = indices;
    mesh->index_count = corners.count;
}

static void read_path(cop_spine_parser *self, uint32_t index) {
    cop_spine_attachment *path = &self->data->attachments[index];
    const cop_value *value = self->sources[index];
    read_polygon(self, index);
    path->closed = cop_get_bool(value, "closed", false);
    path->constant_speed = cop_get_bool(value, "constantSpeed", true);
    cop_spine_numbers numbers = cop_spine_number_list(cop_value_require(value, "lengths"));
    uint32_t knots = path->vertex_count / 3;
    if (path->vertex_count % 3 != 0 || numbers.count + !path->closed < knots) {
        cop_value_fail(value,
                       "the path \"%.80s\" should have three vertices for each knot, and a length for each curve",
                       path->name);
    }
    float *lengths = cop_reading_keep(self->reading, numbers.count, sizeof *lengths);
    for (uint32_t i = 0; lengths && i < numbers.count; i++) {
        lengths[i] = (float)numbers.items[i];
    }
    path->lengths = lengths;
}

static void read_point(cop_spine_parser *self, const cop_value *value, cop_spine_attachment *point) {
    cop_vec2 *positions = cop_reading_keep(self->reading, 2, sizeof *positions);
    if (positions) {
        positions[0] = (cop_vec2){cop_spine_float(value, "x", 0), 0 - cop_spine_float(value, "y", 0)};
        positions[1] = cop_vec2_add(positions[0], cop_cos_sin(0 - cop_spine_float(value, "rotation", 0)));
        point->positions = positions;
        point->vertex_count = 2;
    }
}

bool cop_spine_is_linked_mesh(const cop_value *source) {
    const char *type = cop_get_text(source, "type", "");
    return cop_same_word(type, "linkedmesh") || (cop_same_word(type, "mesh") && cop_value_get(source, "parent"));
}

void cop_spine_read_attachment(cop_spine_parser *self, uint32_t index) {
    static const char *const types[] = {"region", "mesh", "boundingbox", "clipping", "path", "point", NULL};
    cop_spine_data *data = self->data;
    cop_spine_attachment *attachment = &data->attachments[index];
    const cop_value *value = self->sources[index];
    float color[4];
    cop_spine_color(cop_value_get(value, "color"), color);
    attachment->color = (cop_color){cop_unit_to_byte(color[0]), cop_unit_to_byte(color[1]), cop_unit_to_byte(color[2]),
                                    cop_unit_to_byte(color[3])};
    if (cop_spine_is_linked_mesh(value)) {
        attachment->type = COP_SPINE_MESH;
        return;
    }
    attachment->type = (cop_spine_attachment_type)cop_spine_word(cop_value_get(value, "type"), types);
    const cop_value *end = cop_value_get(value, "end");
    switch (attachment->type) {
    case COP_SPINE_REGION: attachment->vertex_count = 4; break;
    case COP_SPINE_MESH: read_mesh(self, index); break;
    case COP_SPINE_BOUNDING_BOX: read_polygon(self, index); break;
    case COP_SPINE_PATH: read_path(self, index); break;
    case COP_SPINE_POINT: read_point(self, value, attachment); break;
    case COP_SPINE_CLIPPING:
        read_polygon(self, index);
        attachment->end_slot = end ? cop_spine_find(&data->slot_names, end, "slot") : -1;
        break;
    }
    data->most_vertices = COP_MAX(data->most_vertices, attachment->vertex_count);
}
