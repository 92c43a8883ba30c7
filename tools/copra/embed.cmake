# Writes the files in `folder` to the C file `output`, as starter.h declares them.
cmake_minimum_required(VERSION 3.22)

file(GLOB_RECURSE names RELATIVE "${folder}" "${folder}/*")
string(REPEAT "[0-9a-f]" 64 line)
set(arrays "")
set(rows "")
foreach(name IN LISTS names)
    file(READ "${folder}/${name}" bytes HEX)
    string(REGEX REPLACE "${line}" "\\0\n" bytes "${bytes}")
    string(REGEX REPLACE "[0-9a-f][0-9a-f]" "0x\\0," bytes "${bytes}")
    string(MAKE_C_IDENTIFIER "file_${name}" array)
    # Under its real name it would hide files of the starter from this repository.
    string(REGEX REPLACE "^gitignore$" ".gitignore" name "${name}")
    string(APPEND arrays "static const unsigned char ${array}[] = {\n${bytes}};\n")
    string(APPEND rows "    {\"${name}\", ${array}, sizeof ${array}},\n")
endforeach()
list(LENGTH names count)
file(WRITE "${output}" "#include \"starter.h\"\n${arrays}const starter_file starter_files[] = {\n${rows}};\n"
    "const size_t starter_file_count = ${count};\n")
