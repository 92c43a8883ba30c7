# Where Copra lay on the machine where this game was started. Git ignores this file. Without it, CMake looks in the
# usual places, and in CMAKE_PREFIX_PATH.
set(copra_hint "@PACKAGE@")
