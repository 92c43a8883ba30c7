# It stands between the engine and its libraries, which needs the static library and a linker that can wrap calls.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(test_other_rasterisers test_other_rasterisers.c)
    target_link_libraries(test_other_rasterisers PRIVATE copra_internals PkgConfig::cmocka PkgConfig::copra_FREETYPE m)
    target_link_options(test_other_rasterisers PRIVATE
        LINKER:--wrap=FT_Render_Glyph,--wrap=cop_system_fonts_find)
    copra_set_flags(test_other_rasterisers)
    copra_add_test(test_other_rasterisers test_other_rasterisers)
endif()
