# Gathers the licences of Copra and of all that is built with it, for the installed tree and for games' bundles.

set(copra_licenses_dir ${PROJECT_BINARY_DIR}/licenses)

# Call it for each library that is compiled in, or that comes as a private copy.
function(copra_add_license name file)
    configure_file(${file} ${copra_licenses_dir}/${name}.txt COPYONLY NO_SOURCE_PERMISSIONS)
endfunction()

function(copra_add_license_text name text)
    file(CONFIGURE OUTPUT ${copra_licenses_dir}/${name}.txt CONTENT "@text@" @ONLY)
endfunction()

copra_add_license(Copra ${PROJECT_SOURCE_DIR}/LICENSE)
set_property(GLOBAL PROPERTY COPRA_LICENSES_DIR ${copra_licenses_dir})
