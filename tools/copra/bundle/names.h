/* The names of files, as every system will have them. */
#ifndef COMMAND_BUNDLE_NAMES_H
#define COMMAND_BUNDLE_NAMES_H

#include "bundle/listing.h"

enum { GAME_NAME_SIZE = 96 };

bool is_utf8(const char *text);
bool is_hidden(const char *name);
/* An editor's backup, or what a file manager leaves. */
bool is_litter(const char *name);

/* Makes of any title a name for a game's program and folder. */
void name_game(const char *title, char name[GAME_NAME_SIZE]);
/* Says which name Windows could not have, if there is one. */
bool check_names_for_windows(const listing *files);

#endif
