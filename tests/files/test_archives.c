/* Zip archives as other programs leave them, and the ones that are refused. */
#include <string.h>
#include <zlib.h>

#include "support/disk.h"

/* Where things lie in an entry of the index, and in the last record. */
enum { FLAGS_AT = 8, METHOD_AT = 10, SIZE_AT = 24, FILE_TYPE_AT = 41, COMMENT_SIZE_FROM_END = 2 };

static zip archive;

static void pack_one(void) {
    put_text("one.tmp", "one one one one");
    PACK_ZIP(&archive, "one.txt", "one.tmp");
}

static uint8_t *find(const char *text) {
    size_t at = 0;
    while (at < archive.size && memcmp(archive.bytes + at, text, strlen(text)) != 0) {
        at++;
    }
    assert_true(at < archive.size);
    return archive.bytes + at;
}

static void mount(void) {
    restart((cop_engine_def){.assets = "nowhere"});
    assert_false(COP_IS_NULL(cop_mount_create(engine, &(cop_mount_def){.bytes = archive.bytes, .size = archive.size})));
}

static const char *text_of(const char *path) {
    const char *text = cop_file_load(engine, path).bytes;
    return text ? text : "(none)";
}

static void note_entry(const char *name, bool is_folder, void *user UNUSED) {
    note("%s%s", name, is_folder ? "/" : "");
}

static const char *listing(const char *folder) {
    assert_true(cop_folder_list(engine, folder, note_entry, NULL));
    return take_log();
}

static void assert_refused(const char *cause) {
    mount();
    assert_string_equal(text_of("one.txt"), "(none)");
    assert_error(cause);
}

TEST(an_archive_may_follow_a_program_and_end_in_a_comment) {
    static const char comment[] = "This is no record: PK\5\6 and enough text after it.";
    pack_one();
    archive.bytes[archive.size - COMMENT_SIZE_FROM_END] = sizeof comment;
    memcpy(archive.bytes + archive.size, comment, sizeof comment);
    archive.size += sizeof comment;
    memmove(archive.bytes + 1000, archive.bytes, archive.size);
    memset(archive.bytes, 'x', 1000);
    archive.size += 1000;
    mount();
    assert_string_equal(text_of("one.txt"), "one one one one");
}

TEST(folders_need_no_entries_and_names_that_no_path_reaches_are_left_out) {
    put_text("one.tmp", "one");
    put_text("nothing.tmp", "");
    PACK_ZIP(&archive, "a/b/c.txt", "one.tmp", "a.txt", "one.tmp", "a-b/d.txt", "one.tmp", "a\\e.txt", "one.tmp",
             "./f.txt", "one.tmp", "hollow/", "nothing.tmp", "a/", "nothing.tmp", "../up.txt", "one.tmp", "a/../g.txt",
             "one.tmp", "C:/h.txt", "one.tmp", "a//i.txt", "one.tmp");
    mount();
    assert_string_equal(listing(""), "a/ a-b/ a.txt f.txt hollow/");
    assert_string_equal(listing("a"), "b/ e.txt");
    assert_string_equal(listing("hollow"), "");
    assert_string_equal(text_of("a/e.txt"), "one");
}

TEST(a_link_is_left_out_and_the_later_of_two_files_with_one_name_is_read) {
    put_text("one.tmp", "one");
    put_text("two.tmp", "two");
    PACK_ZIP(&archive, "link", "one.tmp", "twice.txt", "one.tmp", "twice.txt", "two.tmp");
    find("PK\1\2")[FILE_TYPE_AT] = 0xA1;
    mount();
    assert_string_equal(listing(""), "twice.txt");
    assert_string_equal(text_of("twice.txt"), "two");
}

TEST(a_password_another_method_and_a_wrong_size_are_refused_by_name) {
    pack_one();
    find("PK\1\2")[FLAGS_AT] |= 1;
    assert_refused("the archive is encrypted");
    pack_one();
    find("PK\1\2")[METHOD_AT] = 14;
    assert_refused("it is packed by method 14");
    for (uint8_t size = 14; size <= 16; size += 2) {
        pack_one();
        find("PK\1\2")[SIZE_AT] = size;
        assert_refused("the archive is damaged");
    }
}

TEST(a_changed_byte_in_a_stored_file_is_found_by_its_check_sum) {
    put_text("one.tmp", "deflated");
    put_text("two.tmp", "stored");
    PACK_ZIP(&archive, "other.txt", "one.tmp", "one.txt", "two.tmp");
    *find("stored") = 'S';
    assert_refused("check sum is wrong");
    assert_string_equal(text_of("other.txt"), "deflated");
}

TEST(an_archive_that_goes_while_it_is_mounted_gives_an_error) {
    pack_one();
    put_file("going.zip", archive.bytes, archive.size);
    cop_mount_create(engine, &(cop_mount_def){.path = "going.zip"});
    put_text("going.zip", "something else altogether, and long enough for a header");
    assert_string_equal(text_of("one.txt"), "(none)");
    assert_error("has changed since it was mounted");
}

static void mount_named(const char *name, bool flagged) {
    put_text("one.tmp", "one");
    PACK_ZIP(&archive, name, "one.tmp");
    find("PK\1\2")[FLAGS_AT + 1] = flagged ? 8 : 0;
    mount();
}

TEST(a_name_is_in_cp437_unless_it_is_flagged_or_is_utf8) {
    mount_named("caf\x82/\x8E\xE1\xA4.txt", false);
    assert_string_equal(listing(""), "café/");
    assert_string_equal(listing("café"), "Äßñ.txt");
    assert_string_equal(text_of("CAFÉ/Äßñ.txt"), "one");
    for (int flagged = 0; flagged < 2; flagged++) {
        mount_named("cafe\u0301-地図.txt", flagged);
        assert_string_equal(text_of("café-地図.txt"), "one");
    }
}

/* The field is packed as the end of the name, and then given a length of its own. */
static void mount_with_unicode_path(uint32_t check_sum) {
    enum { NAME_SIZE_AT = 28, FIELDS_SIZE_AT = 30, NAME_AT = 46, FIELD_SIZE = 4 + 5 + 6 };
    put_text("one.tmp", "one");
    PACK_ZIP(&archive, "??up..\1....地図", "one.tmp");
    uint8_t *entry = find("PK\1\2");
    entry[FLAGS_AT + 1] = 0;
    entry[NAME_SIZE_AT] = 2;
    entry[FIELDS_SIZE_AT] = FIELD_SIZE;
    entry[NAME_AT + 4] = FIELD_SIZE - 4;
    entry[NAME_AT + 5] = 0;
    for (int i = 0; i < 4; i++) {
        entry[NAME_AT + 7 + i] = (uint8_t)(check_sum >> 8 * i);
    }
    mount();
}

TEST(the_unicode_path_field_gives_the_name_unless_it_was_made_for_another) {
    uint32_t check_sum = (uint32_t)crc32(0, (const uint8_t *)"??", 2);
    mount_with_unicode_path(check_sum);
    assert_string_equal(listing(""), "地図");
    assert_string_equal(text_of("地図"), "one");
    mount_with_unicode_path(check_sum + 1);
    assert_string_equal(listing(""), "??");
}

TEST(a_folder_of_an_archive_can_be_mounted_and_outlasts_the_archives_mount) {
    put_text("one.tmp", "one");
    put_text("two.tmp", "two");
    PACK_ZIP(&archive, "Game/art/a.txt", "one.tmp", "Game/b.txt", "two.tmp", "Game2/c.txt", "one.tmp", "b.txt",
             "one.tmp");
    put_file("game.zip", archive.bytes, archive.size);
    const cop_mount_def sources[] = {{.path = "game.zip"}, {.bytes = archive.bytes, .size = archive.size}};
    for (size_t i = 0; i < 2; i++) {
        restart((cop_engine_def){0});
        cop_mount whole = cop_mount_create(engine, &sources[i]);
        cop_mount game = cop_mount_create(engine, &(cop_mount_def){.path = "game", .under = "x"});
        cop_mount_destroy(whole);
        assert_string_equal(listing("x"), "art/ b.txt");
        assert_string_equal(text_of("x/b.txt"), "two");
        cop_mount_create(engine, &(cop_mount_def){.path = "x/art", .under = "y"});
        cop_mount_destroy(game);
        assert_string_equal(listing("y"), "a.txt");
        assert_string_equal(text_of("y/a.txt"), "one");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(an_archive_may_follow_a_program_and_end_in_a_comment),
        CASE(folders_need_no_entries_and_names_that_no_path_reaches_are_left_out),
        CASE(a_link_is_left_out_and_the_later_of_two_files_with_one_name_is_read),
        CASE(a_password_another_method_and_a_wrong_size_are_refused_by_name),
        CASE(a_changed_byte_in_a_stored_file_is_found_by_its_check_sum),
        CASE(an_archive_that_goes_while_it_is_mounted_gives_an_error),
        CASE(a_name_is_in_cp437_unless_it_is_flagged_or_is_utf8),
        CASE(the_unicode_path_field_gives_the_name_unless_it_was_made_for_another),
        CASE(a_folder_of_an_archive_can_be_mounted_and_outlasts_the_archives_mount),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
