/* Builds a tree from expat's events. No entity is ever fetched, and a file that declares one is refused. */
#include <expat.h>
#include <string.h>

#include "base/scan.h"
#include "formats/parsers.h"

typedef struct open_element {
    cop_value *value, *last_child;
    uint32_t text_start;
} open_element;

typedef struct builder {
    cop_document *document;
    cop_reading *reading;
    XML_Parser parser;
    uint32_t lines_before;
    cop_value *root;
    cop_bytes text; /* That of the open elements, one after the other. */
    uint32_t depth;
    open_element open[COP_MAX_DOCUMENT_DEPTH];
} builder;

static uint32_t line_now(const builder *self) {
    return self->lines_before + (uint32_t)XML_GetCurrentLineNumber(self->parser);
}

static const char *copy(builder *self, const char *text, size_t length) {
    const char *copied = length ? cop_arena_string(self->reading->core, &self->reading->scratch, text, length) : "";
    if (!copied) {
        cop_reading_fail_memory(self->reading);
    }
    return copied ? copied : "";
}

static void stop_if_failed(const builder *self) {
    if (self->reading->failed) {
        XML_StopParser(self->parser, XML_FALSE);
    }
}

static cop_value *add(builder *self, cop_value_type type, const char *name, uint32_t line) {
    cop_value *value = cop_value_make(self->document, type, line);
    if (!value) {
        return NULL;
    }
    value->name = copy(self, name, strlen(name));
    if (self->depth > 0) {
        cop_value_append(self->open[self->depth - 1].value, &self->open[self->depth - 1].last_child, value);
    } else {
        self->root = value;
    }
    return value;
}

static void XMLCALL begin_element(void *user, const char *name, const char **attributes) {
    builder *self = user;
    uint32_t line = line_now(self);
    cop_value *element = !self->reading->failed && cop_document_check_depth(self->document, self->depth + 1, line)
                             ? add(self, COP_VALUE_OBJECT, name, line)
                             : NULL;
    if (element) {
        self->open[self->depth++] = (open_element){element, NULL, self->text.count};
    }
    for (; element && attributes[0]; attributes += 2) {
        cop_value *attribute = add(self, COP_VALUE_STRING, attributes[0], line);
        if (attribute) {
            attribute->text = copy(self, attributes[1], strlen(attributes[1]));
        }
    }
    stop_if_failed(self);
}

static void XMLCALL end_element(void *user, const char *name) {
    builder *self = user;
    (void)name;
    if (!self->reading->failed) {
        const open_element *ended = &self->open[--self->depth];
        if (self->text.count > ended->text_start) {
            ended->value->text =
                copy(self, (const char *)self->text.items + ended->text_start, self->text.count - ended->text_start);
        }
        self->text.count = ended->text_start;
        stop_if_failed(self);
    }
}

static void XMLCALL add_text(void *user, const char *text, int length) {
    builder *self = user;
    uint8_t *room = cop_bytes_extend(self->reading->core, &self->text, (size_t)length);
    if (room) {
        memcpy(room, text, (size_t)length);
    } else {
        cop_reading_fail_memory(self->reading);
        stop_if_failed(self);
    }
}

static void XMLCALL refuse_entity(void *user, const char *name, int is_parameter, const char *value, int length,
                                  const char *base, const char *system_id, const char *public_id,
                                  const char *notation) {
    builder *self = user;
    (void)is_parameter, (void)value, (void)length, (void)base, (void)system_id, (void)public_id, (void)notation;
    cop_reading_fail(self->reading, self->document->path, line_now(self),
                     "it declares the entity \"%.60s\", and entities are not expanded; write its text in place", name);
    stop_if_failed(self);
}

static void XMLCALL refuse_skipped(void *user, const char *name, int is_parameter) {
    builder *self = user;
    (void)is_parameter;
    cop_reading_fail(self->reading, self->document->path, line_now(self), "the entity \"%.60s\" is not defined", name);
    stop_if_failed(self);
}

cop_value *cop_xml_parse(cop_document *document, const cop_file *text) {
    /* The text is UTF-8 by now, whatever its declaration says. */
    builder self = {.document = document, .reading = document->reading, .parser = XML_ParserCreate("UTF-8")};
    if (!self.parser) {
        cop_reading_fail_memory(self.reading);
        return NULL;
    }
    /* XML allows nothing before its declaration, but editors leave blank lines there. */
    const char *start = (const char *)text->bytes;
    for (; cop_is_space(*start); start++) {
        self.lines_before += *start == '\n';
    }
    XML_SetUserData(self.parser, &self);
    XML_SetElementHandler(self.parser, begin_element, end_element);
    XML_SetCharacterDataHandler(self.parser, add_text);
    XML_SetEntityDeclHandler(self.parser, refuse_entity);
    XML_SetSkippedEntityHandler(self.parser, refuse_skipped);
    int length = (int)((const char *)text->bytes + text->size - start);
    if (XML_Parse(self.parser, start, length, XML_TRUE) != XML_STATUS_OK) {
        enum XML_Error error = XML_GetErrorCode(self.parser);
        bool cut_short = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
        cop_reading_fail(self.reading, document->path, line_now(&self), "the XML is not valid: %s",
                         cut_short ? "the file ends too soon" : XML_ErrorString(error));
    }
    XML_ParserFree(self.parser);
    cop_array_free(self.reading->core, &self.text);
    return self.reading->failed ? NULL : self.root;
}
