# Writes the files in `folder` to the C file `output`, as starter.h declares them.
cmake_minimum_required(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/c_array.cmake")

file(GLOB_RECURSE names RELATIVE "${folder}" "${folder}/*")
set(arrays "")
set(rows "")
foreach(name IN LISTS names)
    copra_read_as_c_array("${folder}/${name}" bytes)
    string(MAKE_C_IDENTIFIER "file_${name}" array)
    # Under its real name it would hide files of the starter from this repository.
    string(REGEX REPLACE "^gitignore$" ".gitignore" name "${name}")
    string(APPEND arrays "static const unsigned char ${array}[] = ${bytes};\n")
    string(APPEND rows "    {\"${name}\", ${array}, sizeof ${array}},\n")
endforeach()
list(LENGTH names count)
file(WRITE "${output}" "#include \"starter.h\"\n${arrays}const starter_file starter_files[] = {\n${rows}};\n"
    "const size_t starter_file_count = ${count};\n")
