#!/usr/bin/env bash
# Lambdas as callbacks, under AddressSanitizer, which sees each closure that leaks or is used after it is freed.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"
here=$COPRA_SOURCE/tests/cpp
flags=(-I"$COPRA_SOURCE/include" -Wall -Wextra -Wshadow -Wconversion -Wpedantic -Wno-missing-field-initializers -Werror)
link=(-L"$COPRA_BUILD/lib" "-Wl,-rpath,$COPRA_BUILD/lib" -lcopra)

c++ -std=c++17 -fsanitize=address "${flags[@]}" "$here/closures.cpp" "${link[@]}" -o closures
expect_status 0 ./closures
c++ -std=c++17 "${flags[@]}" "$here/throws.cpp" "${link[@]}" -o throws
expect_status 3 ./throws

# The overloads are templates, so one that no test calls has not even been compiled.
sed -n '/^} \/\/ namespace copra/,$p' "$COPRA_SOURCE/include/copra/cpp.h" | grep -oE 'cop_\w+\(' | sort -u >offered.txt
grep -oE 'cop_\w+\(' "$here/closures.cpp" | sort -u >called.txt
expect_in offered.txt "cop_button_create("
expect_equal "what closures.cpp lacks" "$(comm -23 offered.txt called.txt)" ""

if command -v clang++ >/dev/null; then
    clang++ -std=c++20 -fno-exceptions -fno-rtti "${flags[@]}" "$here/closures.cpp" "${link[@]}" -o closures
    expect_status 0 ./closures
    clang --driver-mode=cl /std:c++17 /W4 /WX -Wno-missing-field-initializers /Zs /I"$COPRA_SOURCE/include" \
        -imsvc "$COPRA_SOURCE/tests/cross/msvc/include" -- "$here/closures.cpp"
fi
