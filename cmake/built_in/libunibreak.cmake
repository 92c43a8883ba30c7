# libunibreak, for line breaks, graphemes and words. With the system's, text would wrap differently from one machine to
# the next.

copra_get_source(libunibreak unibreak_dir)
set(unibreak_sources
    eastasianwidthdef emojidef graphemebreak linebreak linebreakdata linebreakdef unibreakbase unibreakdef wordbreak)
list(TRANSFORM unibreak_sources REPLACE ".+" "${unibreak_dir}/src/\\0.c")
copra_build_in(copra_unibreak ${unibreak_sources})
target_include_directories(copra_unibreak SYSTEM PUBLIC ${unibreak_dir}/src)
copra_add_license(libunibreak ${unibreak_dir}/LICENCE)
