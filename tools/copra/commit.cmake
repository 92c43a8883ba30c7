# Writes the commit of the checkout in `source` to the C header `output`, for "copra new" to pin. It is empty if the
# source is no checkout, even where it lies inside someone else's.
cmake_minimum_required(VERSION 3.22)

execute_process(COMMAND git "--git-dir=${source}/.git" rev-parse --verify --quiet HEAD
    OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
file(CONFIGURE OUTPUT "${output}" CONTENT "#define COPRA_COMMIT \"${commit}\"\n")
