# Getting the pinned source of a library, and compiling one into the engine.

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scripts/pins.sh)

# Sets `result` to the folder of a library that scripts/pins.sh names. It is fetched again only if its pin changes.
function(copra_get_source name result)
    set(folder ${COPRA_DEPS_DIR}/sources/${name})
    execute_process(COMMAND bash ${PROJECT_SOURCE_DIR}/scripts/get-source ${name} ${folder} RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "Getting the source of ${name} failed. See \"Downloads\" in docs/building.md.")
    endif()
    set(${result} ${folder} PARENT_SCOPE)
endfunction()

# Makes a target of those files, whose objects go into both of the engine's libraries with their symbols hidden.
function(copra_build_in target)
    add_library(${target} OBJECT ${ARGN})
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_VISIBILITY_PRESET hidden EXPORT_COMPILE_COMMANDS OFF
        POSITION_INDEPENDENT_CODE ON)
    target_compile_definitions(${target} PRIVATE NDEBUG)
    target_compile_options(${target} PRIVATE -O2 -w -ffp-contract=off -fno-math-errno)
    # They call through function pointers of other types, which the other sanitizers would stop at.
    if(COPRA_SANITIZE MATCHES "address")
        target_compile_options(${target} PRIVATE -fsanitize=address)
    endif()
    set(copra_libraries ${copra_libraries} ${target} PARENT_SCOPE)
endfunction()
