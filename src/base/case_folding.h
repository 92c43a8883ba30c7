/* Unicode's full case folding, which no locale changes. */
#ifndef COP_BASE_CASE_FOLDING_H
#define COP_BASE_CASE_FOLDING_H

#include <stdint.h>

enum { COP_MAX_FOLDED = 3 };

/* Returns how many characters `character` folds to. */
int cop_fold_case(uint32_t character, uint32_t folded[COP_MAX_FOLDED]);

#endif
