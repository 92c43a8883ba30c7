# Compiles the files of a folder into a target. Run as a script, it writes the C file for that.
cmake_minimum_required(VERSION 3.22)

if(CMAKE_SCRIPT_MODE_FILE)
    include("${CMAKE_CURRENT_LIST_DIR}/c_array.cmake")
    file(GLOB_RECURSE names RELATIVE "${folder}" "${folder}/*")
    set(arrays "")
    set(rows "")
    foreach(name IN LISTS names)
        copra_read_as_c_array("${folder}/${name}" bytes)
        string(MAKE_C_IDENTIFIER "file_${name}" array)
        string(APPEND arrays "static const unsigned char ${array}[] = ${bytes};\n")
        string(APPEND rows "    {\"${name}\", ${array}, sizeof ${array}},\n")
    endforeach()
    list(LENGTH names count)
    file(WRITE "${symbol}.c" "#include <stddef.h>\n#include \"${header}\"\n${arrays}"
        "static const embedded_file files[] = {\n${rows}    {0}};\nconst embedded_folder ${symbol} = {files, ${count}};\n")
    return()
endif()

# `symbol` is an embedded_folder, which `header` declares.
function(copra_embed_folder target symbol folder header)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    add_custom_command(OUTPUT ${symbol}.c
        COMMAND ${CMAKE_COMMAND} -Dfolder=${folder} -Dsymbol=${symbol} -Dheader=${header} -P ${script}
        DEPENDS ${script} ${files} VERBATIM)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
endfunction()
