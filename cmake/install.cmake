# Installs the headers, both libraries, the files for CMake and pkg-config, the licences, the command and the players
# that have been built. A private SDL goes too, into a folder of its own. No installed file names the prefix, so the tree
# can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Sets `result` to the way from one installed folder to another.
function(copra_path_between result from to)
    cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} NORMALIZE)
    cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} NORMALIZE)
    cmake_path(RELATIVE_PATH to BASE_DIRECTORY ${from} OUTPUT_VARIABLE path)
    set(${result} ${path} PARENT_SCOPE)
endfunction()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/copra)
set(private_dir ${CMAKE_INSTALL_LIBDIR}/copra)
# Bundles need these, and some systems strip share/doc.
set(licenses_dir ${CMAKE_INSTALL_DATADIR}/copra/licenses)
set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/copra TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/api/copra.json DESTINATION ${CMAKE_INSTALL_DATADIR}/copra RENAME api.json)
install(TARGETS copra EXPORT copra INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(copra_msvc_library)
    install(FILES ${copra_msvc_library} TYPE LIB OPTIONAL)
endif()
install(DIRECTORY ${copra_licenses_dir}/ DESTINATION ${licenses_dir})

if(TARGET copra_command)
    copra_path_between(bin_to_lib ${CMAKE_INSTALL_BINDIR} ${CMAKE_INSTALL_LIBDIR})
    # That is where a private SDL lies.
    set_target_properties(copra_command PROPERTIES INSTALL_RPATH ${origin}/${bin_to_lib}/copra)
    set_property(SOURCE ${PROJECT_SOURCE_DIR}/tools/copra/installed.c TARGET_DIRECTORY copra_command
        PROPERTY COMPILE_DEFINITIONS BIN_TO_LIB="${bin_to_lib}")
    install(TARGETS copra_command OPTIONAL)
    install(FILES ${PROJECT_SOURCE_DIR}/tools/copra/copra.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    # Lua is in the command and the players, and in no game in C.
    install(DIRECTORY ${PROJECT_BINARY_DIR}/lua/licenses/ DESTINATION ${CMAKE_INSTALL_DATADIR}/copra/lua-licenses)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/copra/players DESTINATION ${private_dir} OPTIONAL USE_SOURCE_PERMISSIONS)
endif()

# What a game that links the static library needs besides: packages of pkg-config's, and perhaps a private SDL.
set(static_packages ${copra_pc_requires})
set(private_sdl_name "")
set(pc_private_libs "")
if(COPRA_BUILD_LIBRARIES)
    set(static_packages "")
elseif(NOT copra_sdl_is_private)
    list(APPEND static_packages sdl3)
elseif(WIN32)
    file(GLOB private_libraries ${copra_private_sdl}/bin/*.dll)
    install(FILES ${private_libraries} TYPE BIN)
else()
    set(private_sdl_name ${CMAKE_SHARED_LIBRARY_PREFIX}SDL3${CMAKE_SHARED_LIBRARY_SUFFIX})
    file(GLOB private_libraries
        ${copra_private_sdl}/lib/libSDL3.so* ${copra_private_sdl}/lib/libiconv.so.*
        ${copra_private_sdl}/lib/libSDL3*.dylib ${copra_private_sdl}/lib/libiconv.*.dylib)
    install(FILES ${private_libraries} DESTINATION ${private_dir})
    set_target_properties(copra PROPERTIES INSTALL_RPATH ${origin}/copra)
    set(pc_private_libs "-L\${libdir}/copra -Wl,-rpath,\${libdir}/copra -lSDL3")
endif()

# pkg-config would ask for each of Requires.private even to link the shared library, so their flags are written out.
if(PKG_CONFIG_FOUND AND static_packages)
    pkg_check_modules(copra_static_packages QUIET ${static_packages})
endif()
list(JOIN copra_static_packages_LDFLAGS " " flags)
string(STRIP "${pc_private_libs} ${flags} -lm -pthread" pc_private_libs)
set(pc_rpath "")
if(NOT WIN32)
    set(pc_rpath " -Wl,-rpath,\${libdir}")
endif()
copra_path_between(pc_to_include ${CMAKE_INSTALL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/copra.pc.in copra.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/copra.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The build folder is a package as well, laid out as the installed one is, for games that are started from a checkout.
set(build_package_dir ${PROJECT_BINARY_DIR}/lib/cmake/copra)
set(config_functions_dir ${PROJECT_SOURCE_DIR}/cmake)
set(config_licenses_dir ${copra_licenses_dir})
set(config_private_dir ${copra_private_sdl}/lib)
configure_file(${CMAKE_CURRENT_LIST_DIR}/copra-config.cmake.in ${build_package_dir}/copra-config.cmake @ONLY)
# Most games need no change for a new major version, and the rest fail to compile.
write_basic_package_version_file(${build_package_dir}/copra-config-version.cmake COMPATIBILITY AnyNewerVersion)
export(TARGETS copra NAMESPACE copra:: FILE ${build_package_dir}/copra-targets.cmake)

set(config_functions_dir .)
copra_path_between(config_licenses_dir ${package_dir} ${licenses_dir})
copra_path_between(config_private_dir ${package_dir} ${private_dir})
configure_file(${CMAKE_CURRENT_LIST_DIR}/copra-config.cmake.in installed/copra-config.cmake @ONLY)
install(EXPORT copra NAMESPACE copra:: FILE copra-targets.cmake DESTINATION ${package_dir})
install(FILES
    ${PROJECT_BINARY_DIR}/installed/copra-config.cmake
    ${build_package_dir}/copra-config-version.cmake
    ${CMAKE_CURRENT_LIST_DIR}/bundle.cmake
    DESTINATION ${package_dir})
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/bundle DESTINATION ${package_dir})
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/windows DESTINATION ${package_dir} PATTERN engine.cmake EXCLUDE)
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/web DESTINATION ${package_dir} OPTIONAL USE_SOURCE_PERMISSIONS)

# Libraries that were built from their sources are inside the shared library, and the static one is no use without them.
if(NOT COPRA_BUILD_LIBRARIES)
    install(TARGETS copra_static EXPORT copra_static INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT copra_static NAMESPACE copra:: FILE copra-static.cmake DESTINATION ${package_dir})
    export(TARGETS copra_static NAMESPACE copra:: FILE ${build_package_dir}/copra-static.cmake)
endif()
