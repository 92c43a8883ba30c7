/* XML, JSON and property lists; character sets, base64 and inflating; paths. */
#include <stdio.h>
#include <zlib.h>

#include "formats/document.h"
#include "formats/encoding.h"
#include "formats/paths.h"
#include "inside.h"

static cop_reading reading = {.core = &core};

static void begin(void) {
    cop_reading_end(&reading);
    reading = cop_reading_begin(&core, (cop_source){0});
}

static int tear_down(void **state) {
    (void)state;
    begin();
    return memory.bytes == 0 ? 0 : -1;
}

/* From a block of just the right size, so that a sanitizer sees any read beyond it. */
static const cop_value *parse_bytes(const void *bytes, size_t size) {
    static uint8_t *copy;
    begin();
    free(copy);
    copy = calloc(size + 1, 1);
    memcpy(copy, bytes, size);
    return cop_document_parse(&reading, &(cop_file){"file", copy, size});
}

static const cop_value *parse(const char *text) {
    return parse_bytes(text, strlen(text));
}

#define assert_failure(part) assert_contains(reading.cause.text, part)

static const char xml[] = "<?xml version=\"1.0\"?>\n<!DOCTYPE a SYSTEM \"a.dtd\">\n<a b='1.5' c=\"x &amp; &#xE9;\">\n"
                          "one<d>in<![CDATA[<ner>]]></d>two\n<d yes='true'/></a>";
static const char json[] = "{\"a\": [1, -2.5e1, 3,], // note\n\"b\": \"\\u00e9\\ud83d\\ude00\\ufffd\\u0041\\n\",\n"
                           "/* x */ \"c\": [1, \"2\", null, {}], \"d\": null, \"e\": true, \"f\": 1.50}";
static const char plist[] = "<plist version='1.0'><dict><key>n</key><integer>-3</integer><key>list</key><array><true/>"
                            "<string>\xC3\xA9</string></array><key>d</key><data>AQID\n</data></dict></plist>";
/* The same list, by hand: a dictionary, its keys, -3, the array, true, "é" in UTF-16, and the data. */
static const char binary[] = "bplist00\xD3\1\2\3\4\5\x08"
                             "\x51n\x54list\x51"
                             "d\x13\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFD\xA2\6\7\x09\x61\0\xE9\x43\1\2\3"
                             "\x08\x0F\x11\x16\x18\x21\x24\x25\x28"
                             "\0\0\0\0\0\0\1\1\0\0\0\0\0\0\0\x09\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x2C";

TEST(xml_gives_attributes_elements_text_and_lines) {
    const cop_value *root = parse(xml);
    assert_true(cop_value_is(root, "a"));
    assert_true(cop_get_float(root, "b", 0) == 1.5f);
    assert_string_equal(cop_get_text(root, "c", ""), "x & \xC3\xA9");
    assert_string_equal(root->text, "\nonetwo\n");
    const cop_value *first = cop_value_get(root, "d");
    assert_string_equal(first->text, "in<ner>");
    assert_int_equal(first->line, 4);
    assert_int_equal(first->next->line, 5);
    assert_true(cop_get_bool(first->next, "yes", false));
    assert_false(reading.failed);
}

TEST(json_gives_values_and_lines) {
    const cop_value *root = parse(json);
    const cop_value *numbers = cop_value_expect(cop_value_get(root, "a"), COP_VALUE_NUMBERS);
    assert_int_equal(numbers->count, 3);
    assert_true(numbers->numbers[1] == -25);
    assert_string_equal(cop_get_text(root, "b", ""), "\u00E9\U0001F600\uFFFDA\n");
    assert_int_equal(cop_value_get(root, "c")->count, 4);
    assert_int_equal(cop_value_get(root, "c")->line, 3);
    assert_int_equal(cop_get_int(root, "d", 0, 9, 7), 7);
    assert_string_equal(cop_get_text(root, "e", ""), "true");
    assert_string_equal(cop_get_text(root, "f", ""), "1.50");
    assert_false(reading.failed);
}

TEST(a_property_list_is_the_same_in_xml_and_in_binary) {
    for (int i = 0; i < 2; i++) {
        const cop_value *root = i ? parse_bytes(binary, sizeof binary - 1) : parse(plist);
        assert_int_equal(cop_get_int(root, "n", -9, 9, 0), -3);
        const cop_value *first = cop_value_first(cop_value_get(root, "list"));
        assert_true(cop_value_bool(first, false));
        assert_string_equal(first->next->text, "\xC3\xA9");
        assert_int_equal(cop_value_get(root, "d")->count, 3);
        assert_memory_equal(cop_value_get(root, "d")->text, "\1\2\3", 3);
        assert_false(reading.failed);
    }
}

TEST(every_character_set_and_line_ending_gives_the_same_text) {
    static const char latin[] = "<a>\r\n\r<b c='\xE9'/></a>";
    for (unsigned form = 0; form < 4; form++) {
        uint8_t bytes[128] = {0};
        size_t unit = form & 1 ? 4 : 2;
        size_t size = 0;
        for (int i = -1; i < (int)strlen(latin); i++) {
            uint32_t character = i < 0 ? 0xFEFF : (uint8_t)latin[i];
            for (size_t part = 0; part < unit; part++) {
                bytes[size++] = (uint8_t)(character >> 8 * (form & 2 ? unit - 1 - part : part));
            }
        }
        const cop_value *b = cop_value_get(parse_bytes(bytes, size), "b");
        assert_string_equal(cop_get_text(b, "c", ""), "\u00E9");
        assert_int_equal(b->line, 3);
    }
}

TEST(a_declaration_names_the_character_set_unless_a_byte_order_mark_has) {
    static const char *const cases[][2] = {
        {"<?xml version='1.0' encoding='ISO-8859-1'?><a c='\xE9'/>", "\u00E9"},
        {"<?xml version='1.0' encoding='windows-1252'?><a c='\xE9\x80'/>", "\u00E9\u20AC"},
        {"<?xml version='1.0' encoding='windows-1251'?><a c='\xE9'/>", "\u0439"},
        {"<?xml version='1.0' encoding='CP437'?><a c='\x82'/>", "\u00E9"},
        {"<?xml version='1.0' encoding='utf-16'?><a c='\xC3\xA9'/>", "\u00E9"},
        {"<?xml version='1.0' encoding='unheard-of'?>\r\n<a c='e'/>", "e"},
        {"\xEF\xBB\xBF\n<?xml version='1.0' encoding='GBK'?><a c='\xC3\xA9'/>", "\u00E9"},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        assert_string_equal(cop_get_text(parse(cases[i][0]), "c", ""), cases[i][1]);
    }
    assert_null(parse_bytes("{\0}\0", 4));
    assert_failure("save it as UTF-8");
}

TEST(a_stray_byte_is_a_failure_only_in_text_that_is_used) {
    static const char *const texts[] = {
        "<!-- caf\xE9 --><a b='one' unused='\xFF'>\n<c>caf\xE9.png</c></a>",
        "/* caf\xE9 */ {\"b\": \"one\", \"unused\": \"\xFF\",\n\"c\": \"caf\xE9.png\"}",
        "<?xml version='1.0' encoding='US-ASCII'?><a b='one'>\n<c>caf\xE9.png</c></a>",
    };
    for (size_t i = 0; i < COP_COUNT_OF(texts); i++) {
        const cop_value *root = parse(texts[i]);
        assert_string_equal(cop_get_text(root, "b", ""), "one");
        assert_false(reading.failed);
        assert_string_equal(cop_get_text(root, "c", "fallback"), "fallback");
        assert_failure("line 2: \"caf\uFFFD.png\" holds a byte that is not UTF-8; save the file as UTF-8");
    }
    cop_value_name(cop_value_first(parse("{\"caf\xE9\": 1}")));
    assert_failure("save the file as UTF-8");
    /* Half of a surrogate pair. */
    cop_value_text(parse_bytes("\xFF\xFE<\0a\0>\0\0\xDC<\0/\0a\0>\0", 18), "");
    assert_failure("save the file as UTF-8");
    assert_string_equal(cop_get_text(parse("<a b='\uFFFD'/>"), "b", ""), "\uFFFD");
}

TEST(an_escape_that_is_no_character_is_a_failure_only_in_text_that_is_used) {
    static const char *const texts[] = {
        "{\"b\": \"one\",\n\"c\": \"a\\u0000.png\"}",
        "{\"b\": \"one\",\n\"c\": \"a\\ud800.png\"}",
        "{\"b\": \"one\",\n\"c\": \"a\\udc00.png\"}",
    };
    for (size_t i = 0; i < COP_COUNT_OF(texts); i++) {
        const cop_value *root = parse(texts[i]);
        assert_string_equal(cop_get_text(root, "b", ""), "one");
        assert_false(reading.failed);
        cop_get_text(root, "c", "");
        assert_failure("line 2: \"a\uFFFD.png\" holds \\u0000 or half of a surrogate pair");
    }
}

TEST(a_fault_is_given_with_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"", "\"file\": the file is empty"},
        {"hello", "line 1: it is not XML, JSON"},
        {"\n\n<a>\n<b></a>", "line 4: the XML is not valid: mismatched tag"},
        {"<a>\n<b", "line 2: the XML is not valid: the file ends too soon"},
        {"<!DOCTYPE a [\n<!ENTITY e SYSTEM 'other.xml'>]><a>&e;</a>", "line 2: it declares the entity \"e\""},
        {"<!DOCTYPE a SYSTEM 'a.dtd'><a>&e;</a>", "the entity \"e\" is not defined"},
        {"<?xml version='1.0' encoding='unheard-of'?><a b='\xD3\xCE'/>", "it is saved as unheard-of"},
        {"{\n\"a\": 1\n\"b\": 2}", "line 3: the JSON is not valid: there is '\"' where a comma or '}' should be"},
        {"{\"a\": \"c:\\dir\"}", "such as \\\\ for a backslash"},
        {"[1e999]", "where a value should be"},
        {"{} {}", "where the end of the file should be"},
        {"<plist><dict><key>a</key></dict></plist>", "the key \"a\" has no value"},
        {"<plist><data>!</data></plist>", "not base64"},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        assert_null(parse(cases[i][0]));
        assert_failure(cases[i][1]);
    }
    assert_int_equal(cop_get_int(parse("<a\n\nb='1,5'/>"), "b", 0, 9, 4), 4);
    assert_failure("\"b\" is \"1,5\", and should be a whole number from 0 to 9");
    cop_get_float(parse("{\n\"b\": 1e39}"), "b", 0);
    assert_failure("line 2: \"b\" is 1e+39, and should be a smaller number");
}

TEST(nesting_stops_at_its_limit) {
    static char text[4096];
    for (size_t depth = COP_MAX_DOCUMENT_DEPTH; depth <= COP_MAX_DOCUMENT_DEPTH + 1; depth++) {
        memset(text, '[', depth);
        memset(text + depth, ']', depth);
        assert_int_equal(parse_bytes(text, 2 * depth) != NULL, depth == COP_MAX_DOCUMENT_DEPTH);
        size_t size = 0;
        for (size_t i = 0; i < 2 * depth; i++) {
            size += (size_t)snprintf(text + size, sizeof text - size, "%s", i < depth ? "<a>" : "</a>");
        }
        assert_int_equal(parse(text) != NULL, depth == COP_MAX_DOCUMENT_DEPTH);
    }
    assert_failure("deeper than the limit of 256");
}

/* Each of 40 arrays holds the next one twice, which makes a tree of 2 to the 40th values. */
TEST(a_binary_list_that_shares_its_objects_without_end_is_refused_in_little_memory) {
    enum { ARRAYS = 40, TABLE = 8 + 3 * ARRAYS + 1, TRAILER = TABLE + ARRAYS + 1 };
    uint8_t bytes[TRAILER + 32] = "bplist00";
    for (size_t i = 0; i <= ARRAYS; i++) {
        memcpy(&bytes[8 + 3 * i], (uint8_t[]){0xA2, (uint8_t)(i + 1), (uint8_t)(i + 1)}, i < ARRAYS ? 3 : 0);
        bytes[TABLE + i] = (uint8_t)(8 + 3 * i);
    }
    bytes[TRAILER + 6] = bytes[TRAILER + 7] = 1;
    bytes[TRAILER + 15] = ARRAYS + 1;
    bytes[TRAILER + 31] = TABLE;
    memory.most_bytes = 0;
    assert_null(parse_bytes(bytes, sizeof bytes));
    assert_failure("repeats its objects");
    assert_true(memory.most_bytes < 4 << 20);
    bytes[9] = 0;
    assert_null(parse_bytes(bytes, sizeof bytes));
    assert_failure("deeper than the limit");
}

TEST(a_document_that_is_cut_damaged_or_short_of_memory_parses_or_fails_cleanly) {
    const char *const samples[] = {xml, json, plist, binary};
    for (size_t i = 0; i < COP_COUNT_OF(samples); i++) {
        size_t size = samples[i] == binary ? sizeof binary - 1 : strlen(samples[i]);
        for (size_t at = 0; at < size; at++) {
            assert_null(parse_bytes(samples[i], at));
            assert_true(reading.failed);
            for (int bit = 0; bit < 8; bit++) {
                uint8_t damaged[512];
                memcpy(damaged, samples[i], size);
                damaged[at] ^= (uint8_t)(1 << bit);
                bool parsed = parse_bytes(damaged, size) != NULL;
                assert_int_equal(parsed, !reading.failed);
            }
        }
        for (long failing = 1; memory.failing_request = memory.requests + failing, !parse_bytes(samples[i], size);
             failing++) {
            assert_failure("out of memory");
        }
        memory.failing_request = 0;
    }
}

TEST(inflating_stops_at_its_limit) {
    static const uint8_t zeros[1 << 22];
    static uint8_t packed[1 << 13];
    uLongf size = sizeof packed;
    cop_file inflated;
    assert_int_equal(compress(packed, &size, zeros, sizeof zeros), Z_OK);
    assert_true(cop_is_compressed(&(cop_file){"file", packed, size}));
    assert_false(cop_is_compressed(&(cop_file){"file", (const uint8_t *)"x = 1", 5}));
    assert_true(cop_inflate(&reading, &(cop_file){"file", packed, size}, 0, sizeof zeros, &inflated));
    assert_int_equal(inflated.size, sizeof zeros);
    begin();
    memory.most_bytes = 0;
    assert_false(cop_inflate(&reading, &(cop_file){"file", packed, size}, 7, 1000, &inflated));
    assert_failure("line 7: the compressed data holds more than 1000 bytes");
    assert_true(memory.most_bytes < 10000);
    begin();
    assert_false(cop_inflate(&reading, &(cop_file){"file", packed, size - 5}, 0, sizeof zeros, &inflated));
    assert_failure("cut short");
}

TEST(base64_gives_the_vectors_of_its_standard) {
    static const char *const cases[][2] = {{"", ""}, {"Zg==", "f"}, {"Zm8", "fo"}, {" Zm9v\n YmFy ", "foobar"}};
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        cop_file bytes;
        assert_true(cop_decode_base64(&reading, "file", 1, cases[i][0], &bytes));
        assert_int_equal(bytes.size, strlen(cases[i][1]));
        assert_string_equal((const char *)bytes.bytes, cases[i][1]);
    }
}

TEST(a_named_path_starts_from_the_folder_of_the_file_that_names_it) {
    static const char *const cases[][3] = {
        {"a/b/map.tmx", "..\\art\\.\\c.png", "a/art/c.png"},
        {"map.tmx", "../../c.png", "../../c.png"},
        {"../a/map.tmx", "../../c.png", "../../c.png"},
        {"/a/map.tmx", "b//c.png", "/a/b/c.png"},
        {"a/map.tmx", "/b/c.png", "/b/c.png"},
        {"a/map.tmx", "C:\\b\\..\\c.png", "C:/c.png"},
        {"a/map.tmx", "..", "."},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        assert_string_equal(cop_reading_path(&reading, cases[i][0], cases[i][1]), cases[i][2]);
    }
    assert_string_equal(cop_reading_sibling(&reading, "v1.2/sheet", ".png"), "v1.2/sheet.png");
    assert_string_equal(cop_reading_sibling(&reading, "a.b.json", ".png"), "a.b.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(xml_gives_attributes_elements_text_and_lines),
        CASE(json_gives_values_and_lines),
        CASE(a_property_list_is_the_same_in_xml_and_in_binary),
        CASE(every_character_set_and_line_ending_gives_the_same_text),
        CASE(a_declaration_names_the_character_set_unless_a_byte_order_mark_has),
        CASE(a_stray_byte_is_a_failure_only_in_text_that_is_used),
        CASE(an_escape_that_is_no_character_is_a_failure_only_in_text_that_is_used),
        CASE(a_fault_is_given_with_its_line_and_cause),
        CASE(nesting_stops_at_its_limit),
        CASE(a_binary_list_that_shares_its_objects_without_end_is_refused_in_little_memory),
        CASE(a_document_that_is_cut_damaged_or_short_of_memory_parses_or_fails_cleanly),
        CASE(inflating_stops_at_its_limit),
        CASE(base64_gives_the_vectors_of_its_standard),
        CASE(a_named_path_starts_from_the_folder_of_the_file_that_names_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
