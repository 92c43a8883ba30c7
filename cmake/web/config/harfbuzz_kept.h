/* What the engine needs back: opening files, variable fonts, line metrics, emoji sequences, fractions, and old kerning
 * tables. */
#undef HB_NO_OPEN
#undef HB_NO_ERRNO
#undef HB_NO_VAR
#undef HB_NO_METRICS
#undef HB_NO_EMOJI_SEQUENCES
#undef HB_NO_OT_SHAPE_FRACTIONS
#undef HB_NO_LEGACY
