/* Finds a map's project, and lists its classes. */
#include "formats/tiled/project.h"

#include "formats/paths.h"
#include "platform/files.h"

/* In the order of cop_class_use. */
#define USES "property, map, layer, object, tile, tileset"

/* `folder` is "", or ends with a slash. Gives null if it has no such file. */
static const char *find_in_folder(cop_reading *reading, const char *folder) {
    static const char *const exports[] = {"propertytypes.json", "objecttypes.xml", "objecttypes.json"};
    const cop_source *source = &reading->source;
    char name[COP_PATH_SIZE];
    if (source->find_ending && source->find_ending(source->user, folder, ".tiled-project", name)) {
        return cop_reading_path(reading, folder, name);
    }
    for (size_t i = 0; i < COP_COUNT_OF(exports); i++) {
        /* They are not watched for, since a map would have three to poll in each folder above it. */
        if (cop_path_join(name, folder, exports[i]) && source->exists(source->user, name)) {
            return cop_reading_path(reading, folder, exports[i]);
        }
    }
    return NULL;
}

/* The nearest, from the folder of the tidy `path` up. What lies above a ".." has no name in the path. */
static const char *find_project(cop_reading *reading, const char *path) {
    char folder[COP_PATH_SIZE];
    if (!cop_path_copy_tidy(folder, sizeof folder, path)) {
        return NULL;
    }
    for (;;) {
        size_t length = cop_path_folder_length(folder);
        folder[length] = '\0';
        const char *found = find_in_folder(reading, folder);
        if (found || length == 0) {
            return found;
        }
        folder[length - 1] = '\0';
        size_t above = cop_path_folder_length(folder);
        if (strcmp(folder + above, "..") == 0 || (above == 0 && cop_path_is_rooted(path))) {
            return NULL;
        }
    }
}

/* A project holds its types, or before Tiled 1.9 may name a file of them. An export is nothing but their list. */
static const cop_value *first_type(const cop_value *root) {
    if (cop_tiled_is_xml(root)) {
        return cop_tiled_first(cop_tiled_root(root, "objecttypes"), "objecttype", "");
    }
    if (root && root->type == COP_VALUE_ARRAY) {
        return cop_value_expect(root->first, COP_VALUE_OBJECT);
    }
    return cop_tiled_first(cop_value_expect(root, COP_VALUE_OBJECT), "", "propertyTypes");
}

/* A bit for each use. One of the old object types has no "type", and an enum has no defaults. */
static unsigned uses_of(const cop_value *type) {
    const char *kind = cop_get_text(type, "type", "");
    if (kind[0] == '\0' && !cop_value_get(type, "values")) {
        return 1U << COP_CLASS_OF_OBJECT | 1U << COP_CLASS_OF_TILE;
    }
    const cop_value *listed = cop_value_expect(cop_value_get(type, "useAs"), COP_VALUE_ARRAY);
    unsigned uses = listed ? 0 : (1U << COP_CLASS_USES) - 1;
    COP_FOR_CHILDREN(word, listed) {
        int use = cop_tiled_word_index(cop_value_text(word, ""), USES);
        uses |= use >= 0 ? 1U << use : 0;
    }
    return strcmp(kind, "class") == 0 ? uses : 0;
}

static void list_classes(cop_map_builder *parser, const cop_value *first) {
    cop_tiled_project *project = parser->project;
    COP_TILED_EACH(type, first) {
        const char *name = cop_get_text(type, "name", "");
        unsigned uses = uses_of(type);
        int32_t index = (int32_t)project->class_count;
        if (uses != 0) {
            project->classes[project->class_count++].value = type;
        }
        for (int use = 0; use < COP_CLASS_USES; use++) {
            if ((uses >> use & 1) &&
                !cop_names_add(parser->reading->core, &project->names[use], name, strlen(name), index)) {
                cop_reading_fail_memory(parser->reading);
            }
        }
    }
}

static void read_project(cop_map_builder *parser, const char *path) {
    cop_reading *reading = parser->reading;
    cop_tiled_project *project = parser->project;
    const cop_value *root = cop_document_read(reading, path);
    const cop_value *own = first_type(root);
    const char *old_path = cop_tiled_path(parser, cop_value_get(root, "objectTypesFile"));
    /* Tiled itself says nothing if that file has gone. */
    const cop_value *old =
        cop_reading_exists(reading, old_path) ? first_type(cop_document_read(reading, old_path)) : NULL;
    project->classes =
        cop_reading_scratch(reading, cop_tiled_count(own) + cop_tiled_count(old) + 1, sizeof *project->classes);
    if (reading->failed) {
        return;
    }
    list_classes(parser, own);
    list_classes(parser, old);
    for (size_t i = 0; i < project->class_count && !reading->failed; i++) {
        cop_tiled_read_class(parser, &project->classes[i], 0);
    }
}

/* A map is usable without its project, so one that is damaged is only its `problem`. */
static void open_project(cop_map_builder *parser) {
    cop_reading *reading = parser->reading;
    parser->project = cop_reading_scratch(reading, 1, sizeof *parser->project);
    const char *path = parser->project ? find_project(reading, reading->paths.items[0]) : NULL;
    if (!path) {
        return;
    }
    read_project(parser, path);
    if (!reading->failed) {
        parser->map->info.project = cop_reading_keep_string(reading, path);
    } else if (!reading->starved) {
        cop_tiled_forget_classes(parser);
        cop_builder_forgive(parser);
    }
}

cop_project_class *cop_tiled_find_class(cop_map_builder *parser, const char *name, cop_class_use use) {
    if (!parser->project && name[0] != '\0' && !parser->reading->failed) {
        open_project(parser);
    }
    if (!parser->project || name[0] == '\0' || parser->reading->failed) {
        return NULL;
    }
    int32_t index = cop_names_find(&parser->project->names[use], name, strlen(name));
    return index >= 0 ? &parser->project->classes[index] : NULL;
}

const cop_map_properties *cop_tiled_defaults(cop_map_builder *parser, const char *name, cop_class_use use) {
    const cop_project_class *definition = cop_tiled_find_class(parser, name, use);
    return definition && definition->defaults->count > 0 ? definition->defaults : NULL;
}

void cop_tiled_forget_classes(cop_map_builder *parser) {
    cop_tiled_project *project = parser->project;
    if (!project) {
        return;
    }
    for (size_t i = 0; i < project->class_count; i++) {
        cop_names_free(parser->reading->core, &project->classes[i].members);
    }
    for (int use = 0; use < COP_CLASS_USES; use++) {
        cop_names_free(parser->reading->core, &project->names[use]);
    }
    *project = (cop_tiled_project){0};
}
