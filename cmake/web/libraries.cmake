# How cmake/cross.cmake builds the libraries for the web, where each kilobyte is downloaded by each player.

string(APPEND copra_cross_flags " -Os")

# The hash has the library built again when the header changes, and the copy keeps the checkout's path out of its flags.
function(copra_configure_for_web name)
    file(GLOB headers ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/config/${name}*.h)
    file(COPY ${headers} DESTINATION ${copra_cross_prefix}/config)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
    set(hashes "")
    foreach(header ${headers})
        file(MD5 ${header} hash)
        string(APPEND hashes ${hash})
    endforeach()
    set(folder ${copra_cross_prefix}/config)
    set(copra_cross_flags_${name} "-I\"${folder}\" -include \"${folder}/${name}.h\" -DCOP_CONFIG_${hashes}" PARENT_SCOPE)
endfunction()

copra_configure_for_web(freetype)
copra_configure_for_web(harfbuzz)
string(APPEND copra_cross_flags_harfbuzz " -Oz")
string(APPEND copra_cross_flags_expat " -Oz -DXML_MIN_SIZE")
set(copra_cross_flags_zstd "-DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT -DZSTD_NO_INLINE")
list(APPEND copra_cross_options_libjpeg-turbo -DWITH_ARITH_ENC=OFF)

# Only its files, its clock and its WAV loader are used: see src/platform/web.
set(copra_cross_flags_SDL3 "-Oz -DSDL_LEAN_AND_MEAN=1")
foreach(part VIDEO AUDIO JOYSTICK HAPTIC HIDAPI POWER SENSOR DIALOG)
    list(APPEND copra_cross_options_SDL3 -DSDL_${part}=OFF)
endforeach()
