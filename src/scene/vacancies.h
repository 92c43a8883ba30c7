/* The indices that nodes have left. Only `scene` may use the names in this file.
 *
 * They are used again in rising order, round and round. So nodes that are made together, and are likely to be drawn and
 * changed together, lie near each other however long the game has run. */
#ifndef COP_SCENE_VACANCIES_H
#define COP_SCENE_VACANCIES_H

#include "base/core.h"
#include "base/numbers.h"

enum { COP_VACANCY_BITS = 64 };

/* A zeroed one is empty. */
typedef struct cop_vacancies {
    COP_ARRAY(uint64_t) words;  /* A bit for each index. */
    COP_ARRAY(uint64_t) groups; /* A bit for each word that is not zero, and perhaps for the current one. */
    uint32_t word;              /* The one that is being used up. */
    uint32_t count;
} cop_vacancies;

/* Makes room for the indices below `limit`. */
bool cop_vacancies_reserve(cop_core *core, cop_vacancies *vacancies, uint32_t limit);
void cop_vacancies_free(cop_core *core, cop_vacancies *vacancies);
/* Goes on to the next word that is not zero. There must be one. */
void cop_vacancies_find_word(cop_vacancies *vacancies);

static inline void cop_vacancies_add(cop_vacancies *vacancies, uint32_t index) {
    uint32_t word = index / COP_VACANCY_BITS;
    vacancies->words.items[word] |= UINT64_C(1) << index % COP_VACANCY_BITS;
    vacancies->groups.items[word / COP_VACANCY_BITS] |= UINT64_C(1) << word % COP_VACANCY_BITS;
    vacancies->count++;
}

/* There must be one. */
static inline uint32_t cop_vacancies_take(cop_vacancies *vacancies) {
    if (!vacancies->words.items[vacancies->word]) {
        cop_vacancies_find_word(vacancies);
    }
    uint64_t bits = vacancies->words.items[vacancies->word];
    vacancies->words.items[vacancies->word] = bits & (bits - 1);
    vacancies->count--;
    return vacancies->word * COP_VACANCY_BITS + cop_lowest_bit(bits);
}

#endif
