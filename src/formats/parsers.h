/* What the parsers behind document.h share. Each returns the root, or null once the reading has failed. */
#ifndef COP_FORMATS_PARSERS_H
#define COP_FORMATS_PARSERS_H

#include "formats/document.h"

/* `text` is from cop_decode_text. */
cop_value *cop_xml_parse(cop_document *document, const cop_file *text);
cop_value *cop_json_parse(cop_document *document, const cop_file *text);
cop_value *cop_plist_from_xml(cop_document *document, const cop_value *root);
cop_value *cop_plist_parse_binary(cop_document *document, const cop_file *file);

/* A value with no name and no text. It keeps to the limit on their number. */
cop_value *cop_value_make(cop_document *document, cop_value_type type, uint32_t line);
/* Fails the reading if `depth` is past the limit. */
bool cop_document_check_depth(cop_document *document, uint32_t depth, uint32_t line);

/* `last` is the parent's last child so far, or null. */
static inline void cop_value_append(cop_value *parent, cop_value **last, cop_value *child) {
    *(*last ? &(*last)->next : &parent->first) = child;
    *last = child;
    parent->count++;
}

#endif
