// The files of ICU that the engine uses, unchanged.
#include "cmemory.cpp"
#include "ubidi.cpp"
#include "ubidi_props.cpp"
#include "ubidiln.cpp"
#include "utf_impl.cpp"
#include "utrie2.cpp"
// It has a private function of the same name as one in ubidi_props.cpp.
#define _enumPropertyStartsRange enumCaseStartsRange
// It includes umutex.h and uses no lock, and MinGW may have no std::mutex.
#define UMUTEX_H
#include "ucase.cpp"

// Those files name three functions of others, which would bring in most of ICU.
U_CAPI int32_t U_EXPORT2 u_strlen(const UChar *text) {
    int32_t length = 0;
    while (text[length]) {
        length++;
    }
    return length;
}

// Only for UBIDI_REORDER_RUNS_ONLY, which the engine never asks for.
U_CAPI int32_t U_EXPORT2 ubidi_writeReordered(UBiDi *, UChar *, int32_t, uint16_t, UErrorCode *error) {
    *error = U_UNSUPPORTED_ERROR;
    return 0;
}

// Only for FullCaseFoldingIterator, which is C++ and so out of the engine's reach.
icu::UnicodeString &icu::UnicodeString::setTo(UBool, icu::ConstChar16Ptr, int32_t) {
    abort();
}
