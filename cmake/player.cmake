# The target copra_player_bundle, which puts in lib/copra/players/PLATFORM all that "copra bundle" needs for the platform
# of this build: a bundle of copra_player with no game in it, and the commit that it was built from.

string(TOLOWER ${CMAKE_SYSTEM_NAME} platform)
if(EMSCRIPTEN)
    set(platform web)
elseif(NOT platform MATCHES "^(linux|windows)$" OR COPRA_SANITIZE)
    return()
endif()
set(player ${PROJECT_BINARY_DIR}/lib/copra/players/${platform})
set(lua_licenses ${PROJECT_BINARY_DIR}/lua/licenses)

if(EMSCRIPTEN)
    _copra_link_for_page(copra_player)
    set(templates page.html icon.png downloads.js keeper.js loader.js offline.js turning.js)
    list(TRANSFORM templates PREPEND ${PROJECT_SOURCE_DIR}/cmake/web/)
    add_custom_target(copra_player_bundle
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${player}
        COMMAND ${CMAKE_COMMAND} -E copy_directory ${copra_licenses_dir} ${lua_licenses} ${player}/licenses
        COMMAND ${CMAKE_COMMAND} -E copy ${templates} $<TARGET_FILE:copra_player>
            $<TARGET_FILE_DIR:copra_player>/copra-player.wasm ${player}
        VERBATIM)
else()
    _copra_bundle_for_desktop(copra_player "" "" ${player} ${copra_licenses_dir} ${lua_licenses} OFF)
endif()
if(NOT TARGET copra_player_bundle)
    return()
endif()
add_custom_command(TARGET copra_player_bundle POST_BUILD
    COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -Doutput=${player}/commit.h
        -P ${PROJECT_SOURCE_DIR}/tools/copra/commit.cmake
    VERBATIM)

# It fails if a library's licence cannot be found, which must not stop a build of everything. Those of dpkg are found, and
# so are those of libraries that were built here.
if(NOT ((WIN32 AND COPRA_BUILD_LIBRARIES) OR (EXISTS /var/lib/dpkg/status AND NOT CMAKE_CROSSCOMPILING)))
    set_target_properties(copra_player_bundle PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
