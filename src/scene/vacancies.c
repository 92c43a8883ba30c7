/* Grows the vacancies' bits, and searches them. */
#include "scene/vacancies.h"

bool cop_vacancies_reserve(cop_core *core, cop_vacancies *vacancies, uint32_t limit) {
    uint32_t words = limit / COP_VACANCY_BITS + 1;
    uint32_t groups = words / COP_VACANCY_BITS + 1;
    if (!cop_array_reserve(core, &vacancies->words, words) || !cop_array_reserve(core, &vacancies->groups, groups)) {
        return false;
    }
    while (vacancies->words.count < words) {
        vacancies->words.items[vacancies->words.count++] = 0;
    }
    while (vacancies->groups.count < groups) {
        vacancies->groups.items[vacancies->groups.count++] = 0;
    }
    return true;
}

void cop_vacancies_free(cop_core *core, cop_vacancies *vacancies) {
    cop_array_free(core, &vacancies->words);
    cop_array_free(core, &vacancies->groups);
}

void cop_vacancies_find_word(cop_vacancies *vacancies) {
    uint32_t group = vacancies->word / COP_VACANCY_BITS;
    uint64_t spent = UINT64_C(1) << vacancies->word % COP_VACANCY_BITS;
    vacancies->groups.items[group] &= ~spent;
    uint64_t later = vacancies->groups.items[group] & ~(spent - 1);
    while (!later) {
        group = group + 1 < vacancies->groups.count ? group + 1 : 0;
        later = vacancies->groups.items[group];
    }
    vacancies->word = group * COP_VACANCY_BITS + cop_lowest_bit(later);
}
