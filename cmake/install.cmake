# Installs the headers, both libraries, copra.pc and the command. A private SDL goes too, into a folder of its own.

install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/copra TYPE INCLUDE)
install(TARGETS copra copra_static)

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(tools/copra)
    file(RELATIVE_PATH bin_to_lib /${CMAKE_INSTALL_BINDIR} /${CMAKE_INSTALL_LIBDIR})
    set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
    set_target_properties(copra_command PROPERTIES INSTALL_RPATH ${origin}/${bin_to_lib})
    install(TARGETS copra_command OPTIONAL)
endif()

list(JOIN copra_pc_requires " " pc_requires)
set(pc_private_libs "-lm -pthread")
if(copra_sdl_is_private)
    file(GLOB private_libraries ${copra_private_sdl}/lib/libSDL3.so* ${copra_private_sdl}/lib/libiconv.so.*)
    install(FILES ${private_libraries} DESTINATION ${CMAKE_INSTALL_LIBDIR}/copra)
    set_target_properties(copra PROPERTIES INSTALL_RPATH "$ORIGIN/copra")
    string(PREPEND pc_private_libs "-L\${libdir}/copra -Wl,-rpath,\${libdir}/copra -lSDL3 ")
else()
    string(APPEND pc_requires " sdl3")
endif()

# The prefix is found from where the file lies, so the installed tree can be moved.
file(RELATIVE_PATH pc_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
configure_file(${CMAKE_CURRENT_LIST_DIR}/copra.pc.in copra.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/copra.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
