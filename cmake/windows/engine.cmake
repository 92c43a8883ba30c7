# What the libraries need on Windows.

set_target_properties(copra PROPERTIES PREFIX "")
# The DLL then needs nothing but Windows' own, and holds only what the engine uses of the libraries inside it.
target_link_options(copra PRIVATE -static-libgcc LINKER:--gc-sections)
