/* From the game's names to names that are safe on every system. Players' files are found by them, so they never change.
 */
#ifndef COP_STORAGE_NAMES_H
#define COP_STORAGE_NAMES_H

#include <stdbool.h>
#include <stddef.h>

enum { COP_FILE_NAME_SIZE = 256, COP_MAX_SAVE_NAME = 64 };

/* Returns false if the name is empty or too long. */
bool cop_name_folder(const char *name, char folder[COP_FILE_NAME_SIZE]);
/* `name` has from 1 to COP_MAX_SAVE_NAME bytes. */
void cop_name_save_file(const char *name, char file[COP_FILE_NAME_SIZE]);
/* Turns a file's name back into its save's, in place. Returns false if it is no save's. */
bool cop_name_of_save_file(char *file);

/* The size of the UTF-8 character at `text`, or 0 if it is malformed. */
size_t cop_character_size(const char *text);
/* Writes '%' and two hexadecimal digits, with no terminator. Returns 3. */
size_t cop_escape_byte(char byte, char *to);
/* Undoes that, in place. Any other '%' stays. */
void cop_unescape(char *text);

#endif
