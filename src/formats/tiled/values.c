/* Reads the plain values of Tiled's files, and hides where XML and JSON differ. */
#include "base/scan.h"
#include "formats/tiled/parser.h"

static const cop_value *element_from(const cop_value *value, const char *tag) {
    while (value && !(value->type == COP_VALUE_OBJECT && cop_value_is(value, tag))) {
        value = value->next;
    }
    return value;
}

const cop_value *cop_tiled_first(const cop_value *owner, const char *tag, const char *key) {
    if (cop_tiled_is_xml(owner)) {
        return element_from(owner->first, tag);
    }
    const cop_value *list = cop_value_get(owner, key);
    if (list && list->type != COP_VALUE_OBJECT) {
        list = cop_value_expect(list, COP_VALUE_ARRAY);
    }
    return cop_value_expect(cop_value_first(list), COP_VALUE_OBJECT);
}

const cop_value *cop_tiled_next(const cop_value *item) {
    if (item->document->reading->failed) {
        return NULL;
    }
    return cop_tiled_is_xml(item) ? element_from(item->next, item->name)
                                  : cop_value_expect(item->next, COP_VALUE_OBJECT);
}

size_t cop_tiled_count(const cop_value *first) {
    size_t count = 0;
    COP_TILED_EACH(item, first) {
        count++;
    }
    return count;
}

static const cop_value **slot_for(cop_tiled_index index, const char *name) {
    size_t at = (size_t)(cop_hash_string(name) % index.size);
    while (index.slots[at] && !cop_value_is(index.slots[at], name)) {
        at = (at + 1) % index.size;
    }
    return &index.slots[at];
}

cop_tiled_index cop_tiled_index_make(cop_map_builder *parser, const cop_value *object) {
    cop_tiled_index index = {0};
    if (cop_value_first(object)) {
        index.size = 2 * (size_t)object->count + 1;
        index.slots = (const cop_value **)cop_reading_scratch(parser->reading, index.size, sizeof(void *));
    }
    COP_FOR_CHILDREN(child, index.slots ? object : NULL) {
        const cop_value **slot = slot_for(index, child->name);
        *slot = *slot || child->type == COP_VALUE_NULL ? *slot : child;
    }
    return index;
}

const cop_value *cop_tiled_index_get(cop_tiled_index index, const char *name) {
    return index.slots ? *slot_for(index, name) : NULL;
}

const char *cop_tiled_class(cop_map_builder *parser, const cop_value *owner, const char *fallback) {
    return cop_builder_text(parser, owner, "class", cop_builder_text(parser, owner, "type", fallback));
}

bool cop_tiled_is_built_in(const char *path) {
    return strncmp(path, ":/", 2) == 0 || strncmp(path, "qrc:", 4) == 0 || strncmp(path, "ext:", 4) == 0;
}

/* A scheme has two characters or more, which tells it from a drive. */
static bool is_url(const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-.");
    return length >= 2 && text[length] == ':' && cop_lower_case(text[0]) >= 'a';
}

const char *cop_tiled_path(cop_map_builder *parser, const cop_value *named) {
    const char *text = cop_value_text(named, "");
    bool is_path = text[0] && !is_url(text) && !cop_tiled_is_built_in(text);
    return is_path ? cop_reading_path(parser->reading, named->document->path, text) : text;
}

int cop_tiled_word_index(const char *word, const char *words) {
    for (int index = 0; *words; index++) {
        size_t length = strcspn(words, ",");
        if (strncmp(word, words, length) == 0 && word[length] == '\0') {
            return index;
        }
        words += length + (words[length] ? strlen(", ") : 0);
    }
    return -1;
}

int cop_tiled_choice(const cop_value *owner, const char *name, const char *words) {
    const cop_value *value = cop_value_get(owner, name);
    const char *word = cop_value_text(value, "");
    int index = word[0] ? cop_tiled_word_index(word, words) : 0;
    if (index < 0) {
        cop_value_fail(value, "\"%s\" is \"%.40s\", and should be one of: %s", name, word, words);
    }
    return COP_MAX(index, 0);
}

const cop_value *cop_tiled_root(const cop_value *root, const char *kind) {
    const char *found = cop_tiled_is_xml(root) ? root->name : cop_get_text(root, "type", kind);
    if (root && (root->type != COP_VALUE_OBJECT || root->document->syntax == COP_SYNTAX_PLIST)) {
        cop_value_fail(root, "it is not a Tiled %s", kind);
    } else if (strcmp(found, kind) != 0) {
        cop_value_fail(root, "it is a \"%.40s\", and not a Tiled %s", found, kind);
    }
    return root && !root->document->reading->failed ? root : NULL;
}
