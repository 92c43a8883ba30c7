# Builds a library whose own build is not CMake's, or does not cross-compile, from a plain list of files.
# cmake/cross.cmake passes NAME, SOURCE_DIR, and SOURCES, HEADERS, INCLUDES and DEFINES as words with spaces between
# them. HEADER_FOLDER is for a library whose headers are included through a folder.
cmake_minimum_required(VERSION 3.22)
project(${NAME} LANGUAGES C CXX)

foreach(list SOURCES HEADERS INCLUDES DEFINES)
    separate_arguments(${list} UNIX_COMMAND "${${list}}")
endforeach()
list(TRANSFORM INCLUDES PREPEND ${SOURCE_DIR}/)
foreach(list SOURCES HEADERS)
    list(TRANSFORM ${list} PREPEND ${SOURCE_DIR}/)
    file(GLOB ${list} ${${list}})
endforeach()

if(NAME STREQUAL png)
    configure_file(${SOURCE_DIR}/scripts/pnglibconf.h.prebuilt pnglibconf.h COPYONLY)
    list(APPEND HEADERS ${PROJECT_BINARY_DIR}/pnglibconf.h)
endif()

add_library(${NAME} STATIC ${SOURCES})
target_compile_definitions(${NAME} PRIVATE ${DEFINES})
target_include_directories(${NAME} PRIVATE
    ${PROJECT_BINARY_DIR} ${INCLUDES} ${SOURCE_DIR}/include ${CMAKE_INSTALL_PREFIX}/include)
# So that a C compiler can link it, with no C++ library.
target_compile_options(${NAME} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions -fno-rtti -fno-threadsafe-statics>)
install(TARGETS ${NAME})
install(FILES ${HEADERS} DESTINATION include/${HEADER_FOLDER})
