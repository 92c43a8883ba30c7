# Games in Lua. Each folder uses those before it, and the engine's public API.
add_subdirectory(vm)
add_subdirectory(binding)
add_subdirectory(player)
