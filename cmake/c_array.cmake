# Sets `result` to a file's bytes, as the initialiser of a C array.
function(copra_read_as_c_array file result)
    file(READ "${file}" bytes HEX)
    string(REPEAT "." 64 line)
    string(REGEX REPLACE "${line}" "\\0\n" bytes "${bytes}")
    string(REGEX REPLACE "[0-9a-f][0-9a-f]" "0x\\0," bytes "${bytes}")
    set(${result} "{\n${bytes}}" PARENT_SCOPE)
endfunction()
