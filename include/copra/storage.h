/** @file
 *  Saved data: values by key, and whole files by name, in the user's own folder for the game.
 *
 *  A write leaves the old data or the new, whole, whenever the game or the machine stops. A file from a newer version
 *  is never overwritten, and a damaged one is set aside and reported. An engine whose display is not a window keeps
 *  all this in memory, unless it has a cop_engine_def::save_folder. */
#ifndef COPRA_STORAGE_H
#define COPRA_STORAGE_H

#include "types.h"

COP_BEGIN_C

/** The custom event for values or a save that could not be written, as on a full disk or in a browser that forbids it:
 *  the time to tell the player. It comes after the error, as the next frame that runs begins. */
#define COP_STORAGE_FAILED "copra: storage failed"

/** @name Values
 *  They are read from the disk on first use. Changes are written by themselves within about a second, on another
 *  thread, and also on a suspend and at the engine's end. A run of failures to do so is one error.
 *  A key is any text of 1 to 255 bytes.
 *
 *  What another tab or process of the game stores is taken in between frames. If this one then moves a number the same
 *  way but less far, without having read it again, the other's stays: so a record is not lost.
 *
 *  A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an
 *  integer can be read as a number. Text, bytes and keys that are returned last until this engine sets or removes
 *  that key.
 *  @{ */

/** These are what a key can hold: nothing, or what the setter of that name gave it. */
typedef enum cop_stored_type {
    COP_STORED_NOTHING,
    COP_STORED_INT,
    COP_STORED_NUMBER,
    COP_STORED_BOOL,
    COP_STORED_TEXT,
    COP_STORED_BYTES,
} cop_stored_type;

/** These replace what the key holds, of any type, in memory. Text and bytes are copied. A number must be finite. */
COP_API bool cop_storage_set_int(cop_engine engine, const char *key, int64_t value);
COP_API bool cop_storage_set_number(cop_engine engine, const char *key, double value);
COP_API bool cop_storage_set_bool(cop_engine engine, const char *key, bool value);
COP_API bool cop_storage_set_text(cop_engine engine, const char *key, const char *text);
COP_API bool cop_storage_set_bytes(cop_engine engine, const char *key, const void *bytes, size_t size);

/** These give the value exactly as it was set, or `fallback`. */
COP_API int64_t cop_storage_int(cop_engine engine, const char *key, int64_t fallback);
COP_API double cop_storage_number(cop_engine engine, const char *key, double fallback);
COP_API bool cop_storage_bool(cop_engine engine, const char *key, bool fallback);
COP_API const char *cop_storage_text(cop_engine engine, const char *key, const char *fallback);
/** The fallback is null, with a size of 0. The bytes are aligned for any integer or double. `size` may be null. */
COP_API const void *cop_storage_bytes(cop_engine engine, const char *key, size_t *size);

/** COP_STORED_NOTHING, with no error, if there is no such key. */
COP_API cop_stored_type cop_storage_type_of(cop_engine engine, const char *key);
/** Removing a key that is not there succeeds. */
COP_API bool cop_storage_remove(cop_engine engine, const char *key);
/** Removes every key. It leaves the saves alone. */
COP_API bool cop_storage_clear(cop_engine engine);
/** How many keys there are, for cop_storage_key(). */
COP_API size_t cop_storage_count(cop_engine engine);
/** Keys are in the order of strcmp. Null past the last. */
COP_API const char *cop_storage_key(cop_engine engine, size_t index);
/** Returns once the changes are on the disk, which takes milliseconds. Use it only where the game must know that. */
COP_API bool cop_storage_flush(cop_engine engine);
/** @} */

/** @name Saves
 *  A name is any text of 1 to 64 bytes, and never a path. `version` is the game's own number for the layout of its
 *  data, from 0 up.
 *  @{ */

/** All but the first two come with an error. */
typedef enum cop_save_status {
    COP_SAVE_OK,      /**< It has been read. */
    COP_SAVE_MISSING, /**< There is no save of that name. */
    COP_SAVE_NEWER,   /**< A newer game or a newer Copra wrote it. It is left as it is. */
    COP_SAVE_DAMAGED, /**< It has been set aside, so it is missing from now on. */
    COP_SAVE_FAILED,  /**< It could not be read, this time. */
} cop_save_status;

/** What cop_save_read() found. */
typedef struct cop_save {
    cop_save_status status; /**< Look at this first. */
    int32_t version;        /**< What it was written with. */
    /** Null unless all is well. They are aligned as by malloc, a zero byte follows them, and they last until the next
     *  read or the end of the frame. */
    const void *bytes;
    size_t size; /**< Without that zero. */
} cop_save;

/** What cop_save_list() found. */
typedef struct cop_save_names {
    const char *const *names; /**< In the order of strcmp. They last until the next listing or the end of the frame. */
    size_t count;
} cop_save_names;

/** Returns once the save is on the disk. It refuses to replace one with a higher version. */
COP_API bool cop_save_write(cop_engine engine, const char *name, int32_t version, const void *bytes, size_t size);
/** Reads a save of that version or a lower one. */
COP_API cop_save cop_save_read(cop_engine engine, const char *name, int32_t version);
/** It does not look inside. */
COP_API bool cop_save_exists(cop_engine engine, const char *name);
/** Removes it whatever its version. Removing one that is not there succeeds. */
COP_API bool cop_save_remove(cop_engine engine, const char *name);
/** Every save, whatever its version. It does not look inside them. */
COP_API cop_save_names cop_save_list(cop_engine engine);
/** @} */

COP_END_C
#endif
