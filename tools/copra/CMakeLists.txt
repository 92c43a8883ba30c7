# The target "copra" is the library.
file(GLOB sources CONFIGURE_DEPENDS *.c)
copra_add_program(copra_command ${sources})
set_target_properties(copra_command PROPERTIES OUTPUT_NAME copra)
